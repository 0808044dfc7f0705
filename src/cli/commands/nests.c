/* cratecrawl nests: a run on the screen or in lines, or one position of it as text or JSON. */
#include <ctype.h>
#include <inttypes.h>

#include "base/date.h"
#include "cli/batch/jsonl.h"
#include "cli/batch/output.h"
#include "cli/commands/launch.h"
#include "game/nests/nests_kind.h"
#include "game/nests/nests_scene.h"

static bool names_a_run(const Options *options)
{
    return options_given(options, OPTION_SEED) || options_given(options, OPTION_DAILY) ||
           options_given(options, OPTION_PACT);
}

/* With no pact, it is under the first rules. */
static RunKey named_key(const Options *options)
{
    if (options_given(options, OPTION_DAILY))
        return run_daily_key(&nests_kind, date_today());
    RunKey key = options_given(options, OPTION_SEED) ? run_key(options_number(options, OPTION_SEED))
                                                     : run_next_key(&nests_kind, NULL);
    key.pact = options_number(options, OPTION_PACT);
    return key;
}

static bool at_floor_start(const NestsRun *run)
{
    return run->phase == NESTS_PLAYING && history_cursor(run->history) == 0;
}

/* NULL for no prize. */
static const char *prize_name(const Prize *prize)
{
    if (prize->tool != TOOL_NONE)
        return tool_name(prize->tool);
    return prize->hearts > 0 ? "heart" : prize->oil > 0 ? "oil" : NULL;
}

static json_t *json_count(int32_t count)
{
    return jsonl_number((uint64_t)count);
}

static json_t *json_monster(const Level *level, const Nest *nest)
{
    static const char *const directions[DIRECTIONS] = {
        [MOVE_UP] = "up", [MOVE_DOWN] = "down", [MOVE_LEFT] = "left", [MOVE_RIGHT] = "right"};
    json_t *json = json_object();
    jsonl_put(json, "kind", jsonl_string(monster_name((MonsterKind)nest->kind)));
    jsonl_put(json, "at", jsonl_square(level, nest->monster));
    jsonl_put(json, "nest", jsonl_square(level, nest->square));
    jsonl_put(json, "rest", json_count(nest->rest));
    jsonl_put(json, "aim", jsonl_string(nest->aiming ? directions[nest->aim] : NULL));
    return json;
}

static json_t *json_nest(const Level *level, const Nest *nest)
{
    json_t *json = json_object();
    jsonl_put(json, "kind", jsonl_string(monster_name((MonsterKind)nest->kind)));
    jsonl_put(json, "at", jsonl_square(level, nest->square));
    jsonl_put(json, "count", nest->monster == NOWHERE ? json_count(nest->count) : json_null());
    jsonl_put(json, "coin", json_boolean(nest->coin));
    return json;
}

static void put_room(json_t *json, const Level *level, const Position *position,
                     const NestsState *state)
{
    json_t *nests = json_array(), *monsters = json_array();
    for (const Nest *nest = state->nests; nest < state->nests + state->nest_count; nest++) {
        jsonl_append(nests, json_nest(level, nest));
        if (nest->monster != NOWHERE)
            jsonl_append(monsters, json_monster(level, nest));
    }
    jsonl_put(json, "map", jsonl_map(level));
    jsonl_put(json, "player", jsonl_square(level, position->player));
    jsonl_put(json, "crates", jsonl_crates(level, position));
    jsonl_put(json, "targets", jsonl_targets(level));
    jsonl_put(json, "nests", nests);
    jsonl_put(json, "monsters", monsters);
}

static json_t *json_stair(const NestsFloor *floor)
{
    Level *level = nests_floor_level(floor);
    const NestsState state = nests_floor_state(floor, (Supplies){0});
    Position start;
    position_start(&start, level);
    json_t *json = json_object();
    put_room(json, level, &start, &state);
    jsonl_put(json, "oil", json_count(floor->oil));
    jsonl_put(json, "par", json_count(nests_par(floor)));
    jsonl_put(json, "prize", jsonl_string(prize_name(&floor->prize)));
    level_free(level);
    return json;
}

static void add_json(Text *out, NestsRun *run)
{
    const Supplies *supplies = &run->state.supplies;
    json_t *json = json_object(), *tools = json_array();
    for (int32_t slot = 0; slot < TOOL_SLOTS && supplies->tools[slot] != TOOL_NONE; slot++)
        jsonl_append(tools, jsonl_string(tool_name((ToolKind)supplies->tools[slot])));
    jsonl_put(json, "seed", jsonl_number(run->record.key.seed));
    jsonl_put(json, "generator", jsonl_number(run->record.generator));
    jsonl_put(json, "floor", json_count(run->floor->number));
    put_room(json, run->level, &run->position, &run->state);
    jsonl_put(json, "hearts", json_count(supplies->hearts));
    jsonl_put(json, "oil", json_count(supplies->oil));
    jsonl_put(json, "purse", json_count(supplies->purse));
    jsonl_put(json, "tools", tools);
    jsonl_put(json, "choosing", json_boolean(run->phase == NESTS_CHOOSING));
    jsonl_put(json, "over", json_boolean(nests_run_over(run)));
    jsonl_put(json, "won", json_boolean(run->phase == NESTS_WON));
    jsonl_put(json, "score", jsonl_number(nests_run_result(run).score));
    const Pact pact = run->state.pact;
    jsonl_put(json, "rules", jsonl_number(nests_rules(&run->state).set->version));
    jsonl_put(json, "pact", jsonl_string(pact == NO_PACT ? NULL : pact_name(pact).text));
    jsonl_put(json, "floors", json_count(run->last_floor));
    jsonl_put(json, "par", json_count(nests_par(run->floor)));
    jsonl_put(json, "coins", jsonl_number(nests_run_result(run).gold));
    if (at_floor_start(run))
        jsonl_put(json, "proof", jsonl_string(run->floor->proof));
    if (run->phase == NESTS_CHOOSING) {
        json_t *stairs = json_array();
        for (Stair stair = STAIR_QUIET; stair <= STAIR_LOUD; stair++)
            jsonl_append(stairs, json_stair(nests_run_stair(run, stair)));
        jsonl_put(json, "stairs", stairs);
    }
    jsonl_write(out, json);
}

static void add_nest(Text *row, const Position *position, const Nest *nest)
{
    text_format(row, "  %c%d: %s nest, ", 'A' + nest->square % NESTS_WIDTH,
                nest->square / NESTS_WIDTH + 1, monster_name((MonsterKind)nest->kind));
    if (nest->monster != NOWHERE)
        text_add(row, "hatched");
    else if (position_has_crate(position, nest->square))
        text_add(row, "shut");
    else
        text_format(row, "count %d", nest->count);
    text_add(row, nest->coin ? ", coin" : "");
}

/* The room under the letters of its columns and beside the numbers of its rows, and the nests at
 * its side. */
static void add_room(Text *out, const Level *level, const Position *position,
                     const NestsState *state)
{
    SceneBoard board = nests_room_board(level, position, state);
    text_add(out, " ");
    for (int32_t column = 0; column < board.region.width; column++)
        text_format(out, " %c", 'A' + column);
    text_add_char(out, '\n');
    for (int32_t row = 0; row < board.region.height; row++) {
        text_format(out, "%d ", row + 1);
        scene_board_print_wide_row(&board, row, out);
        if (row > 0 && row <= state->nest_count)
            add_nest(out, position, &state->nests[row - 1]);
        text_add_char(out, '\n');
    }
    scene_board_free(&board);
}

static void add_legend(Text *out)
{
    text_add(out, "@ you  $ crate  x nest  ! a boar's line  ~ tar\n");
    for (int32_t kind = 0; kind < MONSTER_KINDS; kind++) {
        const PieceInfo *monster = piece_info(piece_of_monster(kind, FORM_MONSTER));
        text_format(out, "%s%c %s", kind > 0 ? "  " : "", monster->letter, monster->name);
    }
    text_add(out, ", in small letters while they rest\n");
}

static void add_stair(Text *out, const NestsFloor *floor)
{
    const char *prize = prize_name(&floor->prize);
    text_format(out, "\n%s stair  Oil %d  Prize %s\n",
                floor->stair == STAIR_LOUD ? "2: Loud" : "1: Quiet", floor->oil,
                prize ? prize : "none");
    Level *level = nests_floor_level(floor);
    const NestsState state = nests_floor_state(floor, (Supplies){0});
    Position start;
    position_start(&start, level);
    add_room(out, level, &start, &state);
    level_free(level);
}

static void add_text(Text *out, NestsRun *run)
{
    const Supplies *supplies = &run->state.supplies;
    text_format(out,
                "Floor %d  Hearts %d  Oil %d  %s %d  Score %" PRIu32 "  Seed %" PRIu32
                " (generator %" PRIu32 ")\n",
                run->floor->number, supplies->hearts, supplies->oil,
                run->state.second_rules ? "Coins" : "Gold", supplies->purse,
                nests_run_result(run).score, run->record.key.seed, run->record.generator);
    if (run->state.second_rules)
        text_format(out, "Pact %s  Par %d\n", pact_name(run->state.pact).text,
                    nests_par(run->floor));
    add_room(out, run->level, &run->position, &run->state);
    add_legend(out);
    if (at_floor_start(run))
        text_format(out, "Proof: %s\n", run->floor->proof);
    if (nests_run_over(run))
        text_add(out, run->phase == NESTS_WON ? "The run is won.\n" : "The run is over.\n");
    for (Stair stair = STAIR_QUIET; run->phase == NESTS_CHOOSING && stair <= STAIR_LOUD; stair++)
        add_stair(out, nests_run_stair(run, stair));
}

/* A run that the options name starts afresh, so that scripts see the same everywhere. */
static NestsRun *open_for_printing(const Options *options)
{
    NestsRun *run = names_a_run(options) ? NULL : launch_saved_run(&nests_kind).game;
    return run ? run : nests_kind.start(named_key(options), 1, false);
}

static Status print_position(const Options *options)
{
    NestsRun *run = open_for_printing(options);
    for (const char *key = options_text(options, OPTION_NESTS_KEYS); *key; key++)
        nests_run_do(run, (NestsCommand)tolower((unsigned char)*key));
    Text out = {0};
    (options_given(options, OPTION_JSON) ? add_json : add_text)(&out, run);
    output_send(&out);
    text_free(&out);
    nests_run_free(run);
    return STATUS_OK;
}

static Status command_nests(const Options *options)
{
    if (options_given(options, OPTION_PRINT) || options_given(options, OPTION_JSON))
        return print_position(options);
    if (options_given(options, OPTION_NESTS_KEYS)) {
        output_complain("--moves needs --print or --json");
        return STATUS_TROUBLE;
    }
    const RunKey key = named_key(options);
    const Opening opening = {.run_kind = &nests_kind,
                             .run_key = names_a_run(options) ? &key : NULL};
    return launch_game(&opening, &(Policy){0}, options_given(options, OPTION_LINES));
}

const Subcommand subcommand_nests = {
    .name = "nests",
    .summary = "play a roguelike run: cover the nests before their monsters get you",
    .options = {OPTION_SEED, OPTION_DAILY, OPTION_PACT, OPTION_LINES, OPTION_NESTS_KEYS,
                OPTION_PRINT, OPTION_JSON},
    .run = command_nests,
};
