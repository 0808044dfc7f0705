/* cratecrawl generate: new levels, as .sok or JSON, with their solutions. */
#include <inttypes.h>

#include "cli/batch/output.h"
#include "cli/batch/report.h"
#include "generate/styles/caption.h"
#include "generate/styles/series.h"
#include "generate/styles/style.h"
#include "rules/move.h"

static void add_json(Text *out, uint32_t number, const Entry *entry, const Generated *generated,
                     const Recipe *recipe)
{
    const Level *level = generated->level;
    Position end;
    position_start(&end, level);
    move_replay(&end, level, generated->solution);
    json_t *json = json_object();
    jsonl_put(json, "level", jsonl_number(number));
    jsonl_put(json, "title", jsonl_string(entry->title));
    jsonl_put(json, "rows", jsonl_lines(entry->rows));
    jsonl_put(json, "crates", json_integer(level->crate_count));
    jsonl_put(json, "width", json_integer(level->width));
    jsonl_put(json, "height", json_integer(level->height));
    jsonl_put(json, "id", jsonl_id(level));
    jsonl_put(json, "seed", jsonl_number(recipe->seed));
    jsonl_put(json, "generator", jsonl_number(GENERATOR_VERSION));
    jsonl_put(json, "style", jsonl_string(style_name(recipe->style)));
    jsonl_put(json, "difficulty", jsonl_string(difficulty_name(recipe->difficulty)));
    jsonl_put_solution(json, generated->solution, (Score){end.moves, end.pushes});
    jsonl_write(out, json);
}

/* `recipe` is the one that makes this level alone. */
static void add_level(Text *out, bool json, uint32_t number, const Generated *generated,
                      const Recipe *recipe)
{
    Collection *collection = collection_new();
    caption_level(collection, generated, recipe);
    const Entry entry = collection_entry(collection, 0);
    const Solution solution = collection_solution(collection, 0, 0);
    if (json) {
        add_json(out, number, &entry, generated, recipe);
    } else {
        write_level(out, FORMAT_SOK, &entry);
        write_solution(out, FORMAT_SOK, &solution);
    }
    collection_free(collection);
}

static void give_up(const Recipe *recipe, uint32_t made)
{
    Text options = {0};
    caption_options(&options, recipe);
    if (made == 0)
        output_complain("found no level for %s; try a lower difficulty, another size or fewer "
                        "crates",
                        options.bytes);
    else
        output_complain("found only %" PRIu32 " different level%s for %s; try a larger size", made,
                        made == 1 ? "" : "s", options.bytes);
    text_free(&options);
}

static bool print_series(const Recipe *recipe, uint32_t count, bool json)
{
    Series series = {.recipe = *recipe};
    Meter meter = meter_start("generating", count);
    Text out = {0};
    if (!json) /* not write_start(): scripts compare a seed's output with an earlier release's */
        text_add(&out, "Title: Generated levels\n\n");
    bool sound = true;
    for (uint32_t made = 0; made < count && sound; made++) {
        Generated generated;
        Recipe alone;
        meter_show(&meter, made);
        sound = series_next(&series, &generated, &alone);
        meter_clear(&meter);
        if (sound) {
            add_level(&out, json, made + 1, &generated, &alone);
            generated_free(&generated);
            sound = output_send(&out);
        } else {
            give_up(recipe, made);
        }
    }
    text_free(&out);
    series_free(&series);
    return sound;
}

static Status command_generate(const Options *options)
{
    const Recipe recipe = {
        .seed = options_given(options, OPTION_SEED) ? options_number(options, OPTION_SEED)
                                                    : generate_fresh_seed(),
        .style = (LevelStyle)options_number(options, OPTION_STYLE),
        .difficulty = (Difficulty)options_number(options, OPTION_DIFFICULTY),
        .width = options->values[OPTION_SIZE].width,
        .height = options->values[OPTION_SIZE].height,
        .crates = (int32_t)options_number(options, OPTION_CRATES),
    };
    Text objection = {0};
    if (!generate_accepts(&recipe, &objection)) {
        output_complain("%s", objection.bytes);
        text_free(&objection);
        return STATUS_TROUBLE;
    }
    if (generate_is_unlikely(&recipe, &objection)) {
        /* A few seeds do give such a level, and a seed must keep giving the level that it always
         * has. So a seed that is named is still tried. */
        const bool seeded = options_given(options, OPTION_SEED);
        output_complain("%s; %s", objection.bytes,
                        seeded ? "trying this seed anyway, which may take 10 seconds"
                               : "try a lower difficulty, a wider size or fewer crates");
        text_free(&objection);
        if (!seeded)
            return STATUS_TROUBLE;
    }
    const bool made = print_series(&recipe, options_number(options, OPTION_COUNT),
                                   options_given(options, OPTION_JSON));
    return made ? STATUS_OK : STATUS_TROUBLE;
}

const Subcommand subcommand_generate = {
    .name = "generate",
    .summary = "make new levels, as .sok",
    .options = {OPTION_SEED, OPTION_COUNT, OPTION_STYLE, OPTION_DIFFICULTY, OPTION_SIZE,
                OPTION_CRATES, OPTION_JSON},
    .run = command_generate,
};
