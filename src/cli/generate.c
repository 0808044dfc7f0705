/* cratecrawl generate: new levels, as .sok with their solutions. */
#include <inttypes.h>

#include "cli/commands.h"
#include "cli/output.h"
#include "generate/caption.h"
#include "generate/series.h"

static void add_level(Text *out, const Generated *generated, const Recipe *recipe)
{
    Collection *collection = collection_new();
    caption_level(collection, generated, recipe);
    const Entry entry = collection_entry(collection, 0);
    const Solution solution = collection_solution(collection, 0, 0);
    write_level(out, FORMAT_SOK, &entry);
    write_solution(out, FORMAT_SOK, &solution);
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

static bool print_series(const Recipe *recipe, uint32_t count)
{
    Series series = {.recipe = *recipe};
    Meter meter = meter_start("generating", count);
    Text out = {0};
    write_start(&out, FORMAT_SOK, &(Heading){.title = "Generated levels"});
    bool sound = true;
    for (uint32_t made = 0; made < count && sound; made++) {
        Generated generated;
        Recipe alone;
        meter_show(&meter, made);
        sound = series_next(&series, &generated, &alone);
        meter_clear(&meter);
        if (sound) {
            add_level(&out, &generated, &alone);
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
