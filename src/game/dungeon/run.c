/* A run: turns, what undo leaves alone, the vault's bonus, and the stairs. */
#include "game/dungeon/run.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "generate/floor.h"
#include "generate/generate.h"

/* The log's letter for each RunCommand. */
static const char log_letters[] = "udlr.zZyR?";

static Rules rules_of(Run *run)
{
    return (Rules){run->record.rules, &run->state};
}

static void enter(Run *run, size_t visit)
{
    if (visit > 0)
        run->earlier = run_score(run);
    run->visit = visit;
    run->floor = run->record.visits[visit].floor;
    floor_enter(&run->floor, run->state.hearts, run->state.purse, &run->position, &run->state);
    history_free(run->history);
    run->history = history_new(run->floor.level, &run->position, rules_of(run));
    text_cut(&run->undone, 0);
}

static Effect take_turn(Run *run, Move move)
{
    const Level *level = run->floor.level;
    const DungeonState *state = &run->state;
    const int32_t hearts = state->hearts;
    Effect effect = {.events = move_apply(&run->position, level, rules_of(run), move)};
    if (!effect.events)
        return effect;
    effect.obeyed = true;
    effect.bites = hearts - state->hearts;
    effect.bonus = effect.events & EVENT_BONUS ? level->crate_count : 0;
    history_record(run->history, &run->position, state, move, false);
    return effect;
}

/* Moves the history's cursor, and restores everything but the hearts to how it was there. */
static Effect rewind_by(Run *run, bool (*move_cursor)(History *))
{
    const size_t from = history_cursor(run->history);
    if (!move_cursor(run->history))
        return (Effect){0};
    const size_t to = history_cursor(run->history);
    for (size_t index = from; index > to; index--)
        text_add_char(&run->undone, move_letter(history_move(run->history, index - 1), false));
    if (to > from)
        text_cut(&run->undone, run->undone.length - (to - from));

    const Position *restored = history_position(run->history);
    dungeon_restore(&run->state, history_state(run->history),
                    restored->pushes < run->position.pushes);
    position_copy(&run->position, restored, run->floor.level);
    return (Effect){.obeyed = true};
}

/* The turn is played afresh, since its snapshot may hold a bonus that has since been forfeited. */
static Effect redo(Run *run)
{
    if (history_restarted_from(run->history))
        return rewind_by(run, history_redo);
    Move move;
    if (run->undone.length == 0 ||
        !move_from_letter(run->undone.bytes[run->undone.length - 1], &move))
        return (Effect){0};
    const Effect effect = take_turn(run, move);
    if (effect.obeyed)
        text_cut(&run->undone, run->undone.length - 1);
    return effect;
}

static Effect obey(Run *run, RunCommand command)
{
    if (run_over(run))
        return (Effect){0};
    switch (command) {
    case RUN_UNDO:
        return rewind_by(run, history_undo);
    case RUN_UNDO_PUSH:
        return rewind_by(run, history_undo_push);
    case RUN_REDO:
        return redo(run);
    case RUN_RESTART:
        return rewind_by(run, history_restart);
    case RUN_QUESTION:
        run->state.bonus_open = false;
        return (Effect){.obeyed = true};
    }
    const Effect effect = take_turn(run, (Move)command);
    if (effect.obeyed)
        text_cut(&run->undone, 0);
    return effect;
}

static void descend(Run *run)
{
    const RunKey key = run->record.key;
    const uint32_t number = key.first_floor + (uint32_t)run->record.count;
    const Floor floor = floor_generate(key.seed, number, key.vaults, NULL);
    run_record_add(&run->record, floor, GENERATOR_VERSION);
    enter(run, run->record.count - 1);
}

Effect run_command(Run *run, RunCommand command)
{
    const bool was_open = run_stairs_open(run);
    Effect effect = obey(run, command);
    effect.opened = !was_open && run_stairs_open(run);
    effect.locked = was_open && !run_stairs_open(run);
    if (effect.obeyed)
        text_add_char(&run->record.visits[run->visit].log, log_letters[command]);
    if (effect.events & EVENT_STAIRS)
        descend(run);
    return effect;
}

static Run *begin(RunRecord record)
{
    Run *run = memory_new(1, sizeof *run);
    run->record = record;
    run->state.hearts = RUN_HEARTS;
    return run;
}

Run *run_new(RunKey key)
{
    Run *run = begin((RunRecord){.key = key});
    descend(run);
    return run;
}

/* Every command must be obeyed, and every visit but the last must end on the stairs. */
static bool replay_visit(Run *run, size_t visit)
{
    enter(run, visit);
    Effect effect = {0};
    for (const char *at = text_string(&run->record.visits[visit].log); *at; at++) {
        const char *letter = strchr(log_letters, *at);
        if (!letter || effect.events & EVENT_STAIRS)
            return false;
        effect = obey(run, (RunCommand)(letter - log_letters));
        if (!effect.obeyed)
            return false;
    }
    return ((effect.events & EVENT_STAIRS) != 0) == (visit + 1 < run->record.count);
}

Run *run_replay(RunRecord *record)
{
    Run *run = begin(*record);
    *record = (RunRecord){0};
    for (size_t visit = 0; visit < run->record.count; visit++) {
        if (!replay_visit(run, visit)) {
            run_free(run);
            return NULL;
        }
    }
    return run;
}

bool run_had_help(const Run *run)
{
    for (size_t i = 0; i < run->record.count; i++)
        if (strchr(text_string(&run->record.visits[i].log), log_letters[RUN_QUESTION]))
            return true;
    return false;
}

void run_free(Run *run)
{
    if (!run)
        return;
    history_free(run->history);
    run_record_free(&run->record);
    text_free(&run->undone);
    free(run);
}

RunScore run_score(const Run *run)
{
    const DungeonState *state = &run->state;
    return (RunScore){
        .key = run->record.key,
        .generator = run->record.visits[run->visit].generator,
        .floor = run->floor.number,
        .gold = (uint32_t)state->purse,
        .turns = run->earlier.turns + run->position.moves,
        .bats = run->earlier.bats + (uint32_t)(run->floor.start.bat_count - state->bat_count),
    };
}
