/* cratecrawl dungeon: a run on the screen, or one position of it as text or JSON. */
#include <inttypes.h>
#include <stdlib.h>

#include "cli/commands.h"
#include "cli/json.h"
#include "cli/output.h"
#include "game/run_picture.h"
#include "game/run_saving.h"
#include "game/run_travel.h"
#include "generate/floor.h"
#include "generate/generate.h"
#include "store/run_files.h"
#include "tui/dungeon/dungeon.h"
#include "tui/loop.h"

static bool names_a_run(const Options *options)
{
    return options->given & (OPTION_BIT(OPTION_SEED) | OPTION_BIT(OPTION_DAILY) |
                             OPTION_BIT(OPTION_FLOOR) | OPTION_BIT(OPTION_NO_VAULTS));
}

static RunKey named_key(const Options *options)
{
    return (RunKey){
        .seed = options_given(options, OPTION_SEED)    ? options->seed
                : options_given(options, OPTION_DAILY) ? run_today()
                                                       : generate_fresh_seed(),
        .first_floor = options->floor,
        .vaults = !options_given(options, OPTION_NO_VAULTS),
    };
}

static void add_text(Text *out, const Run *run, const char *proof)
{
    const Tally tally = run_tally(run);
    text_format(out,
                "Floor %" PRIu32 "  Hearts %d  Gold %" PRIu32 "  Seed %" PRIu32
                " (generator %" PRIu32 ")%s\n",
                tally.floor, run->state.hearts, tally.gold, tally.key.seed, tally.generator,
                run_over(run) ? "  The run is over" : "");
    run_picture(out, run);
    run_picture_legend(out, run);
    if (proof)
        text_format(out, "Proof: %s\n", proof);
}

static void add_json_list(Text *json, const char *key, const Level *level, const uint16_t *squares,
                          int32_t count)
{
    json_begin_array(json, key);
    for (int32_t i = 0; i < count; i++)
        json_square(json, NULL, level, squares[i]);
    json_end_array(json);
}

static void add_json_vault(Text *json, const Run *run)
{
    const Level *level = run->floor.level;
    json_begin_array(json, "crates");
    for (Square square = 0; square < level_squares(level); square++)
        if (position_has_crate(&run->position, square))
            json_square(json, NULL, level, square);
    json_end_array(json);
    json_begin_array(json, "targets");
    for (Square square = 0; square < level_squares(level); square++)
        if (level_has(level, square, TILE_TARGET))
            json_square(json, NULL, level, square);
    json_end_array(json);
    json_square(json, "door", level, floor_door(&run->floor));
}

static void add_json(Text *json, const Run *run, const char *proof)
{
    const Level *level = run->floor.level;
    const DungeonState *state = &run->state;
    const Tally tally = run_tally(run);
    Text map = {0};
    run_picture_terrain(&map, run);
    json_begin(json);
    json_integer(json, "seed", tally.key.seed);
    json_integer(json, "floor", tally.floor);
    json_integer(json, "hearts", (uint64_t)state->hearts);
    json_integer(json, "purse", tally.gold);
    json_bool(json, "over", run_over(run));
    json_square(json, "player", level, run->position.player);
    json_square(json, "stairs", level, level->stairs);
    add_json_list(json, "gold", level, state->gold, state->gold_count);
    add_json_list(json, "bats", level, state->bats, state->bat_count);
    json_lines(json, "map", map.bytes);
    if (tally.key.vaults) {
        add_json_vault(json, run);
        json_integer(json, "generator", tally.generator);
    }
    if (proof)
        json_string(json, "proof", proof);
    json_end(json);
    text_free(&map);
}

/* The unfinished run played last, or NULL. */
static Run *open_saved(void)
{
    Store *store = store_open();
    RunKey key;
    Run *run = run_file_latest(store, &key) ? run_open(store, key) : NULL;
    for (const char *notice; (notice = store_notice(store));)
        output_complain("%s", notice);
    store_close(store);
    return run;
}

static Run *open_fresh(const Options *options, char **proof)
{
    RunRecord record = {.key = named_key(options)};
    FloorReport report;
    run_record_add(&record,
                   floor_generate(record.key.seed, options->floor, record.key.vaults, &report),
                   GENERATOR_VERSION);
    *proof = report.proof;
    return run_replay(&record);
}

static Status print_position(const Options *options)
{
    char *proof = NULL;
    /* A run that the options name starts afresh, so that scripts see the same everywhere. */
    Run *run = names_a_run(options) ? NULL : open_saved();
    if (!run)
        run = open_fresh(options, &proof);
    run_play(run, text_string(&options->moves));
    Text out = {0};
    (options_given(options, OPTION_JSON) ? add_json : add_text)(
        &out, run, options->moves.length == 0 ? proof : NULL);
    output_send(&out);
    text_free(&out);
    free(proof);
    run_free(run);
    return STATUS_OK;
}

static void start(Ui *ui, void *context)
{
    const RunKey *key = context;
    dungeon_view_open_run(ui, key ? *key : run_default_key(ui->store));
}

Status command_dungeon(const Options *options)
{
    if (options_given(options, OPTION_PRINT) || options_given(options, OPTION_JSON))
        return print_position(options);
    if (options_given(options, OPTION_KEYS)) {
        output_complain("--moves needs --print or --json");
        return STATUS_TROUBLE;
    }
    RunKey key = named_key(options);
    Text complaints = {0};
    const bool played = loop_run(start, names_a_run(options) ? &key : NULL, &complaints);
    output_complain_lines(text_string(&complaints));
    text_free(&complaints);
    return played ? STATUS_OK : STATUS_TROUBLE;
}
