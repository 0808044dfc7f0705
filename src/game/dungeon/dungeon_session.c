/* Turning actions into the commands of a dungeon run. */
#include "game/dungeon/dungeon_session.h"

#include "game/dungeon/dungeon_messages.h"
#include "game/dungeon/dungeon_scene.h"
#include "game/dungeon/travel.h"

typedef struct {
    RunSession base;
    size_t visit;  /* which of the run's floors the session's board is */
    Level *puzzle; /* that floor as the solver sees it */
} DungeonSession;

static void show_floor(RunSession *base)
{
    DungeonSession *dungeon = (DungeonSession *)base;
    const DungeonRun *run = base->run.game;
    session_drop_board(&base->session);
    level_free(dungeon->puzzle);
    dungeon->visit = run->visit;
    dungeon->puzzle = floor_puzzle(&run->floor);
    session_set_board(&base->session, &(SessionBoard){.level = run->floor.level,
                                                      .position = &run->position,
                                                      .history = run->history,
                                                      .puzzle = dungeon->puzzle});
}

static void greet(const RunSession *session, Outcome *outcome)
{
    dungeon_say_greet(session->run.game, outcome);
}

/* Follows up commands, if they were obeyed, and returns whether they were. */
static bool settle(RunSession *session, DungeonEffect effect, Outcome *outcome)
{
    const DungeonRun *run = session->run.game;
    if (!effect.obeyed)
        return false;
    if (((DungeonSession *)session)->visit != run->visit)
        show_floor(session);
    run_session_moved(session, effect.events && !(effect.events & EVENT_PUSHED));
    outcome->events |= effect.events;
    dungeon_say_tell(run, effect, outcome);
    /* A bite is on disk before it is on the screen, so no way of leaving gives the heart back. */
    if (effect.events & (EVENT_BITTEN | EVENT_STAIRS))
        run_session_save_now(session, outcome);
    return true;
}

static bool give(RunSession *session, char letter, Outcome *outcome)
{
    return settle(session, dungeon_run_do(session->run.game, (DungeonCommand)letter), outcome);
}

/* Pasted moves stop at a bite, since they were meant for other bats. */
static bool paste(RunSession *session, Move move, Outcome *outcome)
{
    give(session, move_letter(move, false), outcome);
    return !(outcome->events & EVENT_BITTEN);
}

/* The session says what blocks a step. It cannot tell why a crate will not go through a doorway. */
static bool step(Session *session, Move move, Outcome *outcome)
{
    if (give((RunSession *)session, move_letter(move, false), outcome))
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
    const DungeonEffect effect = dungeon_run_travel(dungeon_run_of(session), route);
    settle((RunSession *)session, effect, outcome);
    if (effect.stopped)
        outcome_say(outcome, SAY_STOPPED_FOR_BAT);
}

/* A question takes no turn, but forfeits the vault's bonus. */
static bool may_ask(Session *session, Question question, Outcome *outcome)
{
    DungeonRun *run = dungeon_run_of(session);
    if (question == QUESTION_SOLUTION) {
        outcome_say(outcome, SAY_NO_SOLUTION_IN_RUN);
        return false;
    }
    if (dungeon_run_stairs_open(run) && !dungeon_run_shut_in(run)) {
        outcome_say(outcome, SAY_STAIRS_OPEN_ALREADY);
        return false;
    }
    dungeon_run_do(run, DUNGEON_QUESTION);
    ((RunSession *)session)->unsaved = true;
    session_changed(session);
    return true;
}

static void travel_to(RunSession *session, Goal goal, Outcome *outcome)
{
    const DungeonRun *run = session->run.game;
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
        travel(&session->session, route.bytes, outcome);
    text_free(&route);
}

static bool act(RunSession *session, const Action *action, Outcome *outcome)
{
    if (action->command == COMMAND_TO_VAULT)
        travel_to(session, GOAL_VAULT, outcome);
    else if (action->command == COMMAND_TO_STAIRS)
        travel_to(session, GOAL_STAIRS, outcome);
    else if (action->command == COMMAND_TO_GOLD)
        travel_to(session, GOAL_GOLD, outcome);
    else
        return false;
    return true;
}

static void status(const Session *session, Outcome *outcome)
{
    dungeon_say_status(dungeon_run_of(session), outcome);
}

static void prompt(const Session *session, Outcome *outcome)
{
    if (!dungeon_run_over(dungeon_run_of(session)))
        return;
    const size_t first = outcome->said.count;
    dungeon_say_summary((const RunSession *)session, &outcome->said);
    messages_narrate_from(&outcome->said, first);
    outcome_say(outcome, SAY_RUN_OVER);
}

static void caution(const Session *session, Outcome *outcome)
{
    dungeon_say_danger(dungeon_run_of(session), &outcome->said);
}

static void furnish(const Session *session, SceneBoard *board)
{
    dungeon_furnish(dungeon_run_of(session), board);
}

static bool in_play(const Session *session)
{
    return !dungeon_run_over(dungeon_run_of(session));
}

static void close_session(Session *session)
{
    level_free(((DungeonSession *)session)->puzzle);
    run_session_close(session);
}

const RunPlay dungeon_play = {
    .ops =
        {
            .scope = SCOPE_DUNGEON,
            .act = run_session_act,
            .step = step,
            .travel = travel,
            .rewind = run_session_rewind,
            .go_back = run_session_go_back,
            .may_ask = may_ask,
            .status = status,
            .prompt = prompt,
            .caution = caution,
            .furnish = furnish,
            .scene = dungeon_scene,
            .in_play = in_play,
            .save = run_session_save,
            .close = close_session,
        },
    .size = sizeof(DungeonSession),
    .letters = {DUNGEON_UNDO, DUNGEON_UNDO_PUSH, DUNGEON_REDO, DUNGEON_RESTART},
    .hearts = DUNGEON_HEARTS,
    .restarted = SAY_FLOOR_RESTARTED,
    .lost = SAY_RUN_OVER,
    .show = show_floor,
    .greet = greet,
    .act = act,
    .rewind = give,
    .paste = paste,
    .best_title = dungeon_say_best_title,
    .best_heading = dungeon_say_best_heading,
    .best_row = dungeon_say_best_run,
};
