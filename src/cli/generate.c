/* cratecrawl generate: new levels, as .sok with their solutions. */
#include <inttypes.h>

#include "cli/commands.h"
#include "cli/output.h"
#include "formats/board.h"
#include "generate/series.h"

/* The options, but for the seed, that make the same level again. */
static void describe_recipe(Text *text, const Recipe *recipe)
{
    text_format(text, "--difficulty %s", difficulty_name(recipe->difficulty));
    if (recipe->width)
        text_format(text, " --size %dx%d", recipe->width, recipe->height);
    if (recipe->crates)
        text_format(text, " --crates %d", recipe->crates);
}

static void add_level(Text *out, const Generated *generated, const Recipe *recipe, uint32_t seed)
{
    Text title = {0}, notes = {0}, rows = {0};
    text_format(&title, "Seed %" PRIu32 " (%s, generator %d)", seed,
                difficulty_name(recipe->difficulty), GENERATOR_VERSION);
    text_format(&notes, "Made by: cratecrawl generate --seed %" PRIu32 " ", seed);
    describe_recipe(&notes, recipe);
    text_format(&notes, "\nFewest lines: %d\n", generated->lines);
    Position position;
    position_start(&position, generated->level);
    board_format(&rows, generated->level, &position);
    write_level(out, FORMAT_SOK,
                &(Entry){.title = title.bytes, .notes = notes.bytes, .rows = rows.bytes});
    write_solution(out, FORMAT_SOK, &(Solution){.moves = generated->solution});
    text_free(&title);
    text_free(&notes);
    text_free(&rows);
}

static void give_up(const Recipe *recipe, uint32_t made)
{
    Text options = {0};
    describe_recipe(&options, recipe);
    if (made == 0)
        output_complain("found no level for %s; try a lower difficulty, another size or fewer "
                        "crates",
                        options.bytes);
    else
        output_complain("found only %" PRIu32 " different level%s for %s; try a larger size", made,
                        made == 1 ? "" : "s", options.bytes);
    text_free(&options);
}

static bool print_series(const Recipe *recipe, uint32_t count)
{
    Series series = {.recipe = *recipe};
    Meter meter = meter_start("generating", count);
    Text out = {0};
    write_start(&out, FORMAT_SOK, &(Heading){.title = "Generated levels"});
    bool sound = true;
    for (uint32_t made = 0; made < count && sound; made++) {
        Generated generated;
        uint32_t seed;
        meter_show(&meter, made);
        sound = series_next(&series, &generated, &seed);
        meter_clear(&meter);
        if (sound) {
            add_level(&out, &generated, recipe, seed);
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

Status command_generate(const Options *options)
{
    const Recipe recipe = {
        .seed = options_given(options, OPTION_SEED) ? options->seed : generate_fresh_seed(),
        .difficulty = (Difficulty)options->difficulty,
        .width = options->width,
        .height = options->height,
        .crates = options->crates,
    };
    Text objection = {0};
    if (!generate_accepts(&recipe, &objection)) {
        output_complain("%s", objection.bytes);
        text_free(&objection);
        return STATUS_TROUBLE;
    }
    return print_series(&recipe, options->count) ? STATUS_OK : STATUS_TROUBLE;
}
