/* A run of nests. */
#include "game/nests/nests_run.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "generate/nests/floors.h"

static const NestsCommand move_commands[] = {
    [MOVE_UP] = NESTS_UP,
    [MOVE_DOWN] = NESTS_DOWN,
    [MOVE_LEFT] = NESTS_LEFT,
    [MOVE_RIGHT] = NESTS_RIGHT,
    [MOVE_WAIT] = NESTS_WAIT,
    [MOVE_FIRST_TOOL] = NESTS_FIRST_TOOL,
    [MOVE_SECOND_TOOL] = NESTS_SECOND_TOOL,
};

NestsCommand nests_command_for(Move move)
{
    assert((size_t)move < COUNT_OF(move_commands));
    return move_commands[move];
}

ToolKind nests_run_tool_to_drop(const NestsRun *run)
{
    return (ToolKind)run->state.supplies.tools[run->tools_won % TOOL_SLOTS];
}

static FloorAccount *account_of(NestsRun *run)
{
    return &run->accounts[run->record.floor_count - 1];
}

void nests_run_line(const NestsRun *run, int32_t index, Text *line)
{
    const bool current = index == run->record.floor_count - 1;
    if (!current)
        text_add(line, text_string(&run->accounts[index].line));
    for (size_t i = 0; current && i < history_cursor(run->history); i++)
        text_add_char(line, (char)nests_command_for(history_move(run->history, i)));
}

bool nests_run_has_cleared(const NestsRun *run, int32_t index)
{
    const int32_t last = run->record.floor_count - 1;
    return index < last || (index == last && position_solved(&run->position, run->level));
}

int32_t nests_run_over_par(const NestsRun *run, int32_t index)
{
    return run->accounts[index].turns - nests_par(&run->record.floors[index]);
}

int32_t nests_run_all_coins(const NestsRun *run)
{
    size_t coins = 0;
    for (int32_t number = 1; number <= run->last_floor; number++)
        coins += strlen(outline_for(nests_recipe(run->record.key), number, STAIR_QUIET).monsters);
    return (int32_t)coins;
}

int32_t nests_oil_on_entering(int32_t left, const NestsFloor *floor)
{
    return (floor->second_rules ? left / 2 : left) + floor->oil + floor->prize.oil;
}

static void enter(NestsRun *run, const NestsFloor *floor)
{
    NestsRecord *record = &run->record;
    if (record->floor_count > 0)
        nests_run_line(run, record->floor_count - 1, &account_of(run)->line);
    record->floors[record->floor_count] = *floor;
    run->floor = &record->floors[record->floor_count++];

    Supplies supplies = account_of(run)->entered = run->state.supplies;
    supplies.oil = nests_oil_on_entering(supplies.oil, floor);
    supplies.dark_turns = 0;
    supplies.hearts += floor->prize.hearts;
    if (supplies.hearts > NESTS_MOST_HEARTS)
        supplies.hearts = NESTS_MOST_HEARTS;
    if (floor->prize.tool != TOOL_NONE)
        supplies.tools[run->tools_won++ % TOOL_SLOTS] = (uint8_t)floor->prize.tool;

    history_free(run->history);
    level_free(run->level);
    run->level = nests_floor_level(floor);
    run->state = nests_floor_state(floor, supplies);
    position_start(&run->position, run->level);
    run->history = history_new(run->level, &run->position, nests_rules(&run->state));
    run->phase = NESTS_PLAYING;
}

NestsRun *nests_run_visit(NestsKey key, const NestsFloor *floor, Supplies supplies)
{
    NestsRun *run = memory_new(1, sizeof *run);
    run->record.key = key;
    run->record.generator = NESTS_GENERATOR_VERSION;
    run->state.supplies = supplies;
    run->last_floor = floor->number;
    enter(run, floor);
    return run;
}

NestsRun *nests_run_start(NestsKey key, const NestsFloor *first)
{
    NestsRun *run = nests_run_visit(key, first, (Supplies){.hearts = NESTS_START_HEARTS});
    run->last_floor = outline_floors(nests_recipe(key));
    return run;
}

NestsRun *nests_run_new(NestsKey key)
{
    const NestsFloor first = nests_floor_generate(nests_recipe(key), 1, STAIR_QUIET);
    return nests_run_start(key, &first);
}

void nests_run_free(NestsRun *run)
{
    if (!run)
        return;
    history_free(run->history);
    level_free(run->level);
    for (int32_t i = 0; i < NESTS_FLOORS; i++)
        text_free(&run->accounts[i].line);
    nests_record_free(&run->record);
    free(run);
}

const NestsFloor *nests_run_stair(NestsRun *run, Stair stair)
{
    assert(run->phase == NESTS_CHOOSING);
    const int32_t number = run->floor->number + 1;
    if (run->stairs[stair].number != number)
        run->stairs[stair] = nests_floor_generate(nests_recipe(run->record.key), number, stair);
    return &run->stairs[stair];
}

static NestsCommand stair_command(Stair stair)
{
    return stair == STAIR_LOUD ? NESTS_LOUD_STAIR : NESTS_QUIET_STAIR;
}

NestsEffect nests_run_descend(NestsRun *run, const NestsFloor *floor)
{
    assert(run->phase == NESTS_CHOOSING && floor->number == run->floor->number + 1);
    text_add_char(&run->record.log, (char)stair_command(floor->stair));
    enter(run, floor);
    return (NestsEffect){.obeyed = true, .events = EVENT_STAIRS};
}

/* Returns whether that healed a wound. */
static bool clear_floor(NestsRun *run)
{
    run->phase = run->floor->number == run->last_floor ? NESTS_WON : NESTS_CHOOSING;
    const bool heals = run->phase == NESTS_CHOOSING &&
                       (run->floor->number % NESTS_HEALING_FLOORS == 0 || run->record.key.brief) &&
                       run->state.supplies.hearts < NESTS_START_HEARTS;
    run->state.supplies.hearts += heals;
    return heals;
}

static NestsEffect take_turn(NestsRun *run, Move move)
{
    const int32_t hearts = run->state.supplies.hearts;
    const Events events = move_apply(&run->position, run->level, nests_rules(&run->state), move);
    if (!events)
        return (NestsEffect){0};
    NestsEffect effect = {true, events, .wounds = hearts - run->state.supplies.hearts};
    history_record(run->history, &run->position, &run->state, move, false);
    run->turns++;
    account_of(run)->turns++;
    account_of(run)->wounds += effect.wounds;
    if (events & EVENT_DIED)
        run->phase = NESTS_LOST;
    else if (events & EVENT_SOLVED)
        effect.healed = clear_floor(run);
    return effect;
}

/* Moves the history's cursor, and with it everything but the hearts and the lamp. So redo is free:
 * its turns have been paid for once. */
static NestsEffect rewind_by(NestsRun *run, bool (*move_cursor)(History *))
{
    if (!move_cursor(run->history))
        return (NestsEffect){0};
    nests_restore(&run->state, history_state(run->history));
    position_copy(&run->position, history_position(run->history), run->level);
    return (NestsEffect){.obeyed = true};
}

static NestsEffect pay_oil(NestsRun *run, int32_t oil, int32_t *times_paid)
{
    if (run->state.supplies.oil < oil)
        return (NestsEffect){0};
    run->state.supplies.oil -= oil;
    ++*times_paid;
    return (NestsEffect){.obeyed = true};
}

static NestsEffect obey_on_floor(NestsRun *run, NestsCommand command)
{
    for (size_t move = 0; move < COUNT_OF(move_commands); move++)
        if (move_commands[move] == command)
            return take_turn(run, (Move)move);
    switch (command) {
    case NESTS_UNDO:
        return rewind_by(run, history_undo);
    case NESTS_UNDO_PUSH:
        return rewind_by(run, history_undo_push);
    case NESTS_REDO:
        return rewind_by(run, history_redo);
    case NESTS_RESTART:
        return rewind_by(run, history_restart);
    case NESTS_PAY_CHECK:
        return pay_oil(run, NESTS_CHECK_OIL, &run->checks);
    case NESTS_PAY_HINT:
        return pay_oil(run, NESTS_HINT_OIL, &run->hints);
    default:
        return (NestsEffect){0};
    }
}

NestsEffect nests_run_do(NestsRun *run, NestsCommand command)
{
    NestsEffect effect = {0};
    if (command == NESTS_GIVE_UP && !nests_run_over(run)) {
        run->phase = NESTS_LOST;
        effect.obeyed = true;
    } else if (run->phase == NESTS_PLAYING) {
        effect = obey_on_floor(run, command);
    } else if (run->phase == NESTS_CHOOSING) {
        for (Stair stair = STAIR_QUIET; stair <= STAIR_LOUD; stair++)
            if (command == stair_command(stair))
                return nests_run_descend(run, nests_run_stair(run, stair));
    }
    if (effect.obeyed)
        text_add_char(&run->record.log, (char)command);
    return effect;
}

Events nests_run_foresee(const NestsRun *run, Move move, NestsSnapshot *after)
{
    *after = nests_snapshot(&run->position, &run->state);
    return run->phase == NESTS_PLAYING ? nests_snapshot_play(after, run->level, move) : 0;
}

/* Obeys one command of a record's log. A stair leads to the record's own next floor. */
static bool replay_command(NestsRun *run, const NestsRecord *record, NestsCommand command)
{
    if (command != NESTS_QUIET_STAIR && command != NESTS_LOUD_STAIR)
        return nests_run_do(run, command).obeyed;
    const int32_t next = run->record.floor_count;
    return run->phase == NESTS_CHOOSING && next < record->floor_count &&
           command == stair_command(record->floors[next].stair) &&
           nests_run_descend(run, &record->floors[next]).obeyed;
}

NestsRun *nests_run_replay(const NestsRecord *record)
{
    NestsRun *run = nests_run_start(record->key, &record->floors[0]);
    run->record.generator = record->generator;
    const char *at = text_string(&record->log);
    while (*at && replay_command(run, record, (NestsCommand)*at))
        at++;
    if (!*at && run->record.floor_count == record->floor_count)
        return run;
    nests_run_free(run);
    return NULL;
}

NestsPoints nests_run_points(const NestsRun *run)
{
    const Supplies *supplies = &run->state.supplies;
    const bool lost = run->phase == NESTS_LOST;
    return (NestsPoints){
        (run->state.second_rules ? POINTS_PER_COIN : POINTS_PER_GOLD) * supplies->purse,
        lost ? 0 : supplies->oil / OIL_PER_POINT, lost ? 0 : POINTS_PER_HEART * supplies->hearts};
}

RunResult nests_run_result(const NestsRun *run)
{
    const NestsKey key = run->record.key;
    const NestsPoints points = nests_run_points(run);
    const bool second_rules = run->state.second_rules;
    int32_t wounds = 0, par = 0;
    for (int32_t i = 0; i < run->record.floor_count; i++) {
        wounds += run->accounts[i].wounds;
        par += nests_par(&run->record.floors[i]);
    }
    return (RunResult){
        .key = nests_run_key(nests_recipe(key)),
        .attempt = key.attempt,
        .daily = key.daily,
        .practice = key.attempt > 1,
        .over = nests_run_over(run),
        .won = run->phase == NESTS_WON,
        .generator = run->record.generator,
        .floor = (uint32_t)run->floor->number,
        .score = (uint32_t)(points.gold + points.oil + points.hearts),
        .turns = (uint32_t)run->turns,
        .wounds = (uint32_t)wounds,
        .gold = second_rules ? (uint32_t)run->state.supplies.purse : 0,
        .par = second_rules ? (uint32_t)par : 0,
        .hints = (uint32_t)run->hints,
    };
}
