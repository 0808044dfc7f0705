/* cratecrawl dungeon: a run on the screen, or one position of it as text or JSON. */
#include <inttypes.h>
#include <stdlib.h>

#include "base/date.h"
#include "cli/batch/jsonl.h"
#include "cli/batch/output.h"
#include "cli/commands/launch.h"
#include "cli/options/subcommand.h"
#include "game/dungeon/dungeon_kind.h"
#include "game/dungeon/dungeon_scene.h"
#include "game/dungeon/travel.h"
#include "generate/floor.h"
#include "generate/generate.h"

static bool names_a_run(const Options *options)
{
    return options_given(options, OPTION_SEED) || options_given(options, OPTION_DAILY) ||
           options_given(options, OPTION_FLOOR) || options_given(options, OPTION_NO_VAULTS);
}

static RunKey named_key(const Options *options)
{
    return (RunKey){
        .seed = options_given(options, OPTION_SEED)    ? options_number(options, OPTION_SEED)
                : options_given(options, OPTION_DAILY) ? date_today()
                                                       : generate_fresh_seed(),
        .first_floor = options_number(options, OPTION_FLOOR),
        .vaults = !options_given(options, OPTION_NO_VAULTS),
    };
}

static void add_text(Text *out, const DungeonRun *run, const char *proof)
{
    const RunResult tally = dungeon_run_result(run);
    text_format(out,
                "Floor %" PRIu32 "  Hearts %d  Gold %" PRIu32 "  Seed %" PRIu32
                " (generator %" PRIu32 ")%s\n",
                tally.floor, run->state.hearts, tally.gold, tally.key.seed, tally.generator,
                dungeon_run_over(run) ? "  The run is over" : "");
    SceneBoard board = scene_board_of((Viewpoint){.level = run->floor.level}, &run->position);
    dungeon_furnish(run, &board);
    scene_board_print(&board, out);
    scene_board_free(&board);
    text_format(out, "@ you  b bat  g gold  > stairs%s\n",
                tally.key.vaults ? "  = locked  $ crate  x target  * crate on target" : "");
    if (proof)
        text_format(out, "Proof: %s\n", proof);
}

static json_t *square_list(const Level *level, const uint16_t *squares, int32_t count)
{
    json_t *list = json_array();
    for (int32_t i = 0; i < count; i++)
        jsonl_append(list, jsonl_square(level, squares[i]));
    return list;
}

static void add_json(Text *out, const DungeonRun *run, const char *proof)
{
    const Level *level = run->floor.level;
    const DungeonState *state = &run->state;
    const RunResult tally = dungeon_run_result(run);
    json_t *json = json_object();
    jsonl_put(json, "seed", jsonl_number(tally.key.seed));
    jsonl_put(json, "floor", jsonl_number(tally.floor));
    jsonl_put(json, "hearts", json_integer(state->hearts));
    jsonl_put(json, "purse", jsonl_number(tally.gold));
    jsonl_put(json, "over", json_boolean(dungeon_run_over(run)));
    jsonl_put(json, "player", jsonl_square(level, run->position.player));
    jsonl_put(json, "stairs", jsonl_square(level, level->stairs));
    jsonl_put(json, "gold", square_list(level, state->gold, state->gold_count));
    jsonl_put(json, "bats", square_list(level, state->bats, state->bat_count));
    jsonl_put(json, "map", jsonl_map(level));
    if (tally.key.vaults) {
        jsonl_put(json, "crates", jsonl_crates(level, &run->position));
        jsonl_put(json, "targets", jsonl_targets(level));
        jsonl_put(json, "door", jsonl_square(level, floor_door(&run->floor)));
        jsonl_put(json, "generator", jsonl_number(tally.generator));
    }
    if (proof)
        jsonl_put(json, "proof", jsonl_string(proof));
    jsonl_write(out, json);
}

static DungeonRun *open_fresh(const Options *options, char **proof)
{
    DungeonRecord record = {.key = named_key(options)};
    FloorReport report;
    dungeon_record_add(
        &record,
        floor_generate(record.key.seed, record.key.first_floor, record.key.vaults, &report),
        GENERATOR_VERSION);
    *proof = report.proof;
    return dungeon_run_replay(&record);
}

static Status print_position(const Options *options)
{
    char *proof = NULL;
    /* A run that the options name starts afresh, so that scripts see the same everywhere. */
    DungeonRun *run = names_a_run(options) ? NULL : launch_saved_run(&dungeon_kind).game;
    if (!run)
        run = open_fresh(options, &proof);
    const char *keys = options_text(options, OPTION_KEYS);
    dungeon_run_play(run, keys);
    Text out = {0};
    (options_given(options, OPTION_JSON) ? add_json : add_text)(&out, run, *keys ? NULL : proof);
    output_send(&out);
    text_free(&out);
    free(proof);
    dungeon_run_free(run);
    return STATUS_OK;
}

static Status command_dungeon(const Options *options)
{
    if (options_given(options, OPTION_PRINT) || options_given(options, OPTION_JSON))
        return print_position(options);
    if (options_given(options, OPTION_KEYS)) {
        output_complain("--moves needs --print or --json");
        return STATUS_TROUBLE;
    }
    const RunKey key = named_key(options);
    const Opening opening = {.run_kind = &dungeon_kind,
                             .run_key = names_a_run(options) ? &key : NULL};
    return launch_game(&opening, &(Policy){0}, options_given(options, OPTION_LINES));
}

const Subcommand subcommand_dungeon = {
    .name = "dungeon",
    .summary = "play the roguelike dungeon",
    .options = {OPTION_SEED, OPTION_DAILY, OPTION_FLOOR, OPTION_NO_VAULTS, OPTION_LINES,
                OPTION_KEYS, OPTION_PRINT, OPTION_JSON},
    .run = command_dungeon,
};
