/* A run: turns, what undo leaves alone, the vault's bonus, and the stairs. */
#include "game/dungeon/dungeon_run.h"

#include <stdlib.h>

#include "base/memory.h"
#include "game/run/run.h"
#include "generate/floor.h"
#include "generate/generate.h"

static Rules rules_of(DungeonRun *run)
{
    return (Rules){run->record.rules, &run->state};
}

static void enter(DungeonRun *run, size_t visit)
{
    if (visit > 0) {
        const RunResult so_far = dungeon_run_result(run);
        run->earlier_turns = so_far.turns;
        run->earlier_bats = so_far.bats;
    }
    run->visit = visit;
    run->floor = run->record.visits[visit].floor;
    floor_enter(&run->floor, run->state.hearts, run->state.purse, &run->position, &run->state);
    history_free(run->history);
    run->history = history_new(run->floor.level, &run->position, rules_of(run));
    text_cut(&run->undone, 0);
}

static DungeonEffect take_turn(DungeonRun *run, Move move)
{
    const Level *level = run->floor.level;
    const DungeonState *state = &run->state;
    const int32_t hearts = state->hearts;
    DungeonEffect effect = {.events = move_apply(&run->position, level, rules_of(run), move)};
    if (!effect.events)
        return effect;
    effect.obeyed = true;
    effect.bites = hearts - state->hearts;
    effect.bonus = effect.events & EVENT_BONUS ? level->crate_count : 0;
    history_record(run->history, &run->position, state, move, false);
    return effect;
}

/* Moves the history's cursor, and restores everything but the hearts to how it was there. */
static DungeonEffect rewind_by(DungeonRun *run, bool (*move_cursor)(History *))
{
    const size_t from = history_cursor(run->history);
    if (!move_cursor(run->history))
        return (DungeonEffect){0};
    const size_t to = history_cursor(run->history);
    for (size_t index = from; index > to; index--)
        text_add_char(&run->undone, move_letter(history_move(run->history, index - 1), false));
    if (to > from)
        text_cut(&run->undone, run->undone.length - (to - from));

    const Position *restored = history_position(run->history);
    dungeon_restore(&run->state, history_state(run->history),
                    restored->pushes < run->position.pushes);
    position_copy(&run->position, restored, run->floor.level);
    return (DungeonEffect){.obeyed = true};
}

/* The turn is played afresh, since its snapshot may hold a bonus that has since been forfeited. */
static DungeonEffect redo(DungeonRun *run)
{
    if (history_restarted_from(run->history))
        return rewind_by(run, history_redo);
    Move move;
    if (run->undone.length == 0 ||
        !move_from_letter(run->undone.bytes[run->undone.length - 1], &move))
        return (DungeonEffect){0};
    const DungeonEffect effect = take_turn(run, move);
    if (effect.obeyed)
        text_cut(&run->undone, run->undone.length - 1);
    return effect;
}

static DungeonEffect obey(DungeonRun *run, DungeonCommand command)
{
    if (dungeon_run_over(run))
        return (DungeonEffect){0};
    switch (command) {
    case DUNGEON_UNDO:
        return rewind_by(run, history_undo);
    case DUNGEON_UNDO_PUSH:
        return rewind_by(run, history_undo_push);
    case DUNGEON_REDO:
        return redo(run);
    case DUNGEON_RESTART:
        return rewind_by(run, history_restart);
    case DUNGEON_QUESTION:
        run->state.bonus_open = false;
        run->questions++;
        return (DungeonEffect){.obeyed = true};
    }
    Move move;
    if (!move_from_letter((char)command, &move) || (char)command != move_letter(move, false))
        return (DungeonEffect){0};
    const DungeonEffect effect = take_turn(run, move);
    if (effect.obeyed)
        text_cut(&run->undone, 0);
    return effect;
}

static void descend(DungeonRun *run)
{
    const RunKey key = run->record.key;
    const uint32_t number = key.first_floor + (uint32_t)run->record.count;
    const DungeonFloor floor = floor_generate(key.seed, number, key.vaults, NULL);
    dungeon_record_add(&run->record, floor, GENERATOR_VERSION);
    enter(run, run->record.count - 1);
}

DungeonEffect dungeon_run_do(DungeonRun *run, DungeonCommand command)
{
    const bool was_open = dungeon_run_stairs_open(run);
    DungeonEffect effect = obey(run, command);
    effect.opened = !was_open && dungeon_run_stairs_open(run);
    effect.locked = was_open && !dungeon_run_stairs_open(run);
    if (effect.obeyed)
        text_add_char(&run->record.visits[run->visit].log, (char)command);
    if (effect.events & EVENT_STAIRS)
        descend(run);
    return effect;
}

static DungeonRun *begin(DungeonRecord record)
{
    DungeonRun *run = memory_new(1, sizeof *run);
    run->record = record;
    run->state.hearts = DUNGEON_HEARTS;
    return run;
}

DungeonRun *dungeon_run_new(RunKey key)
{
    DungeonRun *run = begin((DungeonRecord){.key = key});
    descend(run);
    return run;
}

/* Every command must be obeyed, and every visit but the last must end on the stairs. */
static bool replay_visit(DungeonRun *run, size_t visit)
{
    enter(run, visit);
    DungeonEffect effect = {0};
    for (const char *at = text_string(&run->record.visits[visit].log); *at; at++) {
        if (effect.events & EVENT_STAIRS)
            return false;
        effect = obey(run, (DungeonCommand)*at);
        if (!effect.obeyed)
            return false;
    }
    return ((effect.events & EVENT_STAIRS) != 0) == (visit + 1 < run->record.count);
}

DungeonRun *dungeon_run_replay(DungeonRecord *record)
{
    DungeonRun *run = begin(*record);
    *record = (DungeonRecord){0};
    for (size_t visit = 0; visit < run->record.count; visit++) {
        if (!replay_visit(run, visit)) {
            dungeon_run_free(run);
            return NULL;
        }
    }
    return run;
}

void dungeon_run_free(DungeonRun *run)
{
    if (!run)
        return;
    history_free(run->history);
    dungeon_record_free(&run->record);
    text_free(&run->undone);
    free(run);
}

RunResult dungeon_run_result(const DungeonRun *run)
{
    const DungeonRecord *record = &run->record;
    const bool daily = run_seed_is_date(record->key.seed) && record->key.first_floor == 1;
    return (RunResult){
        .key = record->key,
        .attempt = record->earlier_attempts + 1,
        .daily = daily,
        .practice = daily && record->earlier_attempts > 0,
        .over = dungeon_run_over(run),
        .generator = record->visits[run->visit].generator,
        .floor = run->floor.number,
        .gold = (uint32_t)run->state.purse,
        .turns = run->earlier_turns + run->position.moves,
        .bats = run->earlier_bats + (uint32_t)(run->floor.start.bat_count - run->state.bat_count),
        .hints = run->questions,
    };
}
