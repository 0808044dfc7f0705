/* Turning actions into the commands of a run, and keeping the run saved. */
#include "game/dungeon/dungeon_session.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "game/dungeon/dungeon_messages.h"
#include "game/dungeon/run_saving.h"
#include "game/dungeon/travel.h"

static DungeonSession *dungeon_of(Session *session)
{
    return (DungeonSession *)session;
}

static void show_floor(DungeonSession *dungeon)
{
    const DungeonRun *run = dungeon->run;
    session_drop_board(&dungeon->session);
    level_free(dungeon->puzzle);
    dungeon->visit = run->visit;
    dungeon->puzzle = floor_puzzle(&run->floor);
    session_set_board(&dungeon->session, &(SessionBoard){.level = run->floor.level,
                                                         .position = &run->position,
                                                         .history = run->history,
                                                         .puzzle = dungeon->puzzle});
}

static void replace_run(DungeonSession *dungeon, DungeonRun *run)
{
    session_drop_board(&dungeon->session);
    dungeon_run_free(dungeon->run);
    dungeon->run = run;
    dungeon->place = 0;
    dungeon->unsaved = false;
    show_floor(dungeon);
}

/* A run only goes forward: if another window has taken it further, this one follows. */
static bool catch_up(DungeonSession *dungeon, Outcome *outcome)
{
    DungeonRun *further = run_catch_up(dungeon->run, dungeon->session.context->store);
    if (!further)
        return false;
    replace_run(dungeon, further);
    outcome_say(outcome, dungeon_run_over(further) ? SAY_RUN_ENDED_ELSEWHERE : SAY_RUN_CAUGHT_UP);
    return true;
}

static bool is_ranked(const DungeonSession *dungeon)
{
    return dungeon->session.context->policy->daily_ended && run_is_daily(dungeon->run) &&
           !run_is_practice(dungeon->run);
}

static void report_daily(const DungeonSession *dungeon)
{
    const Policy *policy = dungeon->session.context->policy;
    const DungeonRun *run = dungeon->run;
    if (!is_ranked(dungeon) || !dungeon_run_over(run))
        return;
    Text saved = {0};
    dungeon_record_format(&saved, &run->record);
    policy->daily_ended(policy->context, dungeon_rule_set.name, saved.bytes);
    text_free(&saved);
}

static bool save(Session *session, Outcome *outcome)
{
    DungeonSession *dungeon = dungeon_of(session);
    if (dungeon->unsaved) {
        dungeon->unsaved = false;
        report_daily(dungeon); /* first: once saved as ended, a run is never opened again */
        dungeon->place = run_save(dungeon->run, session->context->store);
        catch_up(dungeon, outcome);
    }
    return progress_retry(session->context->progress);
}

static void begin_run(DungeonSession *dungeon, RunKey key, Outcome *outcome)
{
    replace_run(dungeon, run_open(dungeon->session.context->store, key));
    dungeon_say_greet(dungeon->run, outcome);
    dungeon->unsaved = true;
    session_save(&dungeon->session, outcome);
}

/* Follows up commands that were obeyed. */
static void settle(DungeonSession *dungeon, DungeonEffect effect, Outcome *outcome)
{
    Session *session = &dungeon->session;
    if (dungeon->visit != dungeon->run->visit)
        show_floor(dungeon);
    session_moved(session, effect.events && !(effect.events & EVENT_PUSHED));
    outcome->events |= effect.events;
    dungeon_say_tell(dungeon->run, effect, outcome);
    dungeon->unsaved = true;
    /* A bite is on disk before it is on the screen, so no way of leaving gives the heart back. */
    if (effect.events & (EVENT_BITTEN | EVENT_STAIRS))
        session_save(session, outcome);
}

static bool give(DungeonSession *dungeon, DungeonCommand order, Outcome *outcome)
{
    const DungeonEffect effect = dungeon_run_do(dungeon->run, order);
    if (effect.obeyed)
        settle(dungeon, effect, outcome);
    return effect.obeyed;
}

/* Rock and crates explain themselves, but the doorway looks as if a crate would fit through. */
static bool step(Session *session, Move move, Outcome *outcome)
{
    if (give(dungeon_of(session), (DungeonCommand)move, outcome))
        return true;
    const Level *level = session->level;
    const Square next = level_neighbour(level, session->position->player, move);
    if (move == MOVE_WAIT)
        outcome_say(outcome, SAY_WAIT_NEEDS_GOLD);
    else if (position_has_crate(session->position, next) &&
             level_has(level, level_neighbour(level, next, move), TILE_BARRED))
        outcome_say(outcome, SAY_CRATES_STAY_IN_VAULT);
    return false;
}

static void travel(Session *session, const char *route, Outcome *outcome)
{
    DungeonSession *dungeon = dungeon_of(session);
    const DungeonEffect effect = dungeon_run_travel(dungeon->run, route);
    if (effect.obeyed)
        settle(dungeon, effect, outcome);
    if (effect.stopped)
        outcome_say(outcome, SAY_STOPPED_FOR_BAT);
}

static bool rewind_by(Session *session, Command command, Outcome *outcome)
{
    const DungeonCommand order = command == COMMAND_UNDO        ? DUNGEON_UNDO
                                 : command == COMMAND_UNDO_PUSH ? DUNGEON_UNDO_PUSH
                                 : command == COMMAND_REDO      ? DUNGEON_REDO
                                                                : DUNGEON_RESTART;
    const bool obeyed = give(dungeon_of(session), order, outcome);
    if (obeyed && command == COMMAND_RESTART)
        outcome_say(outcome, SAY_FLOOR_RESTARTED);
    return obeyed;
}

static void go_back(Session *session, size_t snapshot, Outcome *outcome)
{
    DungeonSession *dungeon = dungeon_of(session);
    while (history_cursor(dungeon->run->history) > snapshot &&
           dungeon_run_do(dungeon->run, DUNGEON_UNDO).obeyed)
        continue;
    settle(dungeon, (DungeonEffect){.obeyed = true}, outcome);
}

/* A question takes no turn, but forfeits the vault's bonus. */
static bool may_ask(Session *session, Question question, Outcome *outcome)
{
    DungeonSession *dungeon = dungeon_of(session);
    if (question == QUESTION_SOLUTION) {
        outcome_say(outcome, SAY_NO_SOLUTION_IN_RUN);
        return false;
    }
    if (dungeon_run_stairs_open(dungeon->run) && !dungeon_run_shut_in(dungeon->run)) {
        outcome_say(outcome, SAY_STAIRS_OPEN_ALREADY);
        return false;
    }
    dungeon_run_do(dungeon->run, DUNGEON_QUESTION);
    dungeon->unsaved = true;
    session_changed(session);
    return true;
}

static void travel_to(DungeonSession *dungeon, Goal goal, Outcome *outcome)
{
    const DungeonRun *run = dungeon->run;
    Text route = {0};
    if (goal == GOAL_VAULT && !run->record.key.vaults)
        outcome_say(outcome, SAY_NO_VAULTS);
    else if (goal == GOAL_GOLD && run->state.gold_count == 0)
        outcome_say(outcome, SAY_NO_GOLD_LEFT);
    else if (!dungeon_run_route(run, goal, &route))
        outcome_say(outcome, SAY_NO_WAY_THERE);
    else if (route.length == 0)
        outcome_say(outcome, SAY_THERE_ALREADY);
    else
        travel(&dungeon->session, route.bytes, outcome);
    text_free(&route);
}

/* Unlike travel, pasted keys may fight. They stop at a bite, since they were meant for other bats.
 * Only what the last of them did is told. */
static void paste(DungeonSession *dungeon, const char *text, Outcome *outcome)
{
    if (is_ranked(dungeon)) {
        outcome_say(outcome, SAY_PASTE_RANKED);
        return;
    }
    if (text[strspn(text, "udlrUDLR. \t\r\n")]) {
        outcome_say(outcome, SAY_PASTE_NOT_MOVES);
        return;
    }
    const size_t said = outcome->said.count;
    for (Move move; *text && !(outcome->events & EVENT_BITTEN) && !dungeon_run_over(dungeon->run);
         text++) {
        if (move_from_letter(*text, &move)) {
            outcome->said.count = said;
            give(dungeon, (DungeonCommand)move, outcome);
        }
    }
}

static bool only_looks(const Action *action)
{
    return action->command == COMMAND_LOOK || action->kind == ACTION_INSPECT ||
           action->kind == ACTION_READ_ROW || action->kind == ACTION_READ_BOARD ||
           (action->kind == ACTION_COMMAND && action->command == COMMAND_NONE);
}

static bool act_in_run(DungeonSession *dungeon, const Action *action, Outcome *outcome)
{
    if (action->kind == ACTION_PASTE)
        paste(dungeon, action->text, outcome);
    else if (action->command == COMMAND_TO_VAULT)
        travel_to(dungeon, GOAL_VAULT, outcome);
    else if (action->command == COMMAND_TO_STAIRS)
        travel_to(dungeon, GOAL_STAIRS, outcome);
    else if (action->command == COMMAND_TO_GOLD)
        travel_to(dungeon, GOAL_GOLD, outcome);
    else
        return false;
    return true;
}

/* An action that finds the run further on was meant for another position, so it is dropped. */
static bool act(Session *session, const Action *action, Outcome *outcome)
{
    DungeonSession *dungeon = dungeon_of(session);
    if (only_looks(action))
        return false;
    if (action->command == COMMAND_BEST_RUNS)
        dungeon_say_best_runs(session->context, dungeon->run, dungeon->place, outcome);
    else if (action->command == COMMAND_BROWSE)
        outcome->choice = CHOICE_BROWSE_PACKS;
    else if (!dungeon_run_over(dungeon->run))
        return catch_up(dungeon, outcome) || act_in_run(dungeon, action, outcome);
    else if (action->command == COMMAND_RESTART)
        begin_run(dungeon, run_next_key(dungeon->run), outcome);
    else if (action->command != COMMAND_CANCEL)
        outcome_say(outcome, SAY_RUN_OVER);
    return true;
}

static void status(const Session *session, Outcome *outcome)
{
    dungeon_say_status(dungeon_session_read(session)->run, outcome);
}

static void prompt(const Session *session, Outcome *outcome)
{
    const DungeonSession *dungeon = dungeon_session_read(session);
    if (!dungeon_run_over(dungeon->run))
        return;
    const size_t first = outcome->said.count;
    dungeon_say_summary(dungeon->run, dungeon->place, outcome);
    messages_narrate_from(&outcome->said, first);
    outcome_say(outcome, SAY_RUN_OVER);
}

static void caution(const Session *session, Outcome *outcome)
{
    dungeon_say_danger(dungeon_session_read(session)->run, outcome);
}

static Phrase feature(const void *session, Square square)
{
    return dungeon_say_feature(dungeon_session_read(session)->run, square);
}

static void close_session(Session *session)
{
    DungeonSession *dungeon = dungeon_of(session);
    level_free(dungeon->puzzle);
    dungeon_run_free(dungeon->run);
    free(dungeon);
}

Session *dungeon_session_open(SessionContext *context, const RunKey *key, Outcome *outcome)
{
    static const SessionOps ops = {
        .scope = SCOPE_DUNGEON,
        .act = act,
        .step = step,
        .travel = travel,
        .rewind = rewind_by,
        .go_back = go_back,
        .may_ask = may_ask,
        .status = status,
        .prompt = prompt,
        .caution = caution,
        .feature = feature,
        .save = save,
        .close = close_session,
    };
    DungeonSession *dungeon = memory_new(1, sizeof *dungeon);
    session_init(&dungeon->session, &ops, context);
    begin_run(dungeon, key ? *key : run_default_key(context->store), outcome);
    return &dungeon->session;
}
