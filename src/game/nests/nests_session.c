/* Turning actions into the commands of a run of nests. */
#include "game/nests/nests_session.h"

#include <stdlib.h>
#include <string.h>

#include "game/nests/nests_messages.h"
#include "game/nests/nests_scene.h"

static NestsSession *nests_of(Session *session)
{
    return (NestsSession *)session;
}

/* Entering runs and floors */

/* While the player is choosing: selects a stair, and makes its room the session's board. */
static void show_stair(NestsSession *nests, Stair stair)
{
    landing_finish(&nests->landing);
    const RoomPreview *room = &nests->landing.rooms[stair];
    nests->selected = stair;
    session_set_board(&nests->base.session,
                      &(SessionBoard){.level = room->level,
                                      .position = history_position(room->history),
                                      .history = room->history});
}

/* The session must have no board, since that could be one of the rooms that this replaces. */
static void show_floor(RunSession *base)
{
    NestsSession *nests = (NestsSession *)base;
    const NestsRun *run = nests->run = base->run.game;
    if (run->floor->number < NESTS_FLOORS && !nests_run_over(run))
        landing_begin(&nests->landing, run->record.key.seed, run->floor->number + 1,
                      nests->base.session.context);
    if (run->phase == NESTS_CHOOSING)
        show_stair(nests, STAIR_QUIET);
    else
        session_set_board(&nests->base.session, &(SessionBoard){.level = run->level,
                                                                .position = &run->position,
                                                                .history = run->history});
}

static void greet_floor(const NestsRun *run, Outcome *outcome)
{
    outcome_say(outcome, SAY_FLOOR_ENTERED(run->floor->number, strlen(run->floor->proof)));
    const size_t first = outcome->said.count;
    nests_say_lessons(run, &outcome->said);
    messages_narrate_from(&outcome->said, first);
}

static void greet(const RunSession *session, Outcome *outcome)
{
    const NestsRun *run = session->run.game;
    if (run->record.key.attempt > 1)
        outcome_say(outcome, SAY_NESTS_PRACTICE);
    if (run->record.log.length > 0)
        outcome_say(outcome, SAY_RUN_RESUMED);
    else
        greet_floor(run, outcome);
}

static void descend(NestsSession *nests, Stair stair, Outcome *outcome)
{
    session_drop_board(&nests->base.session);
    outcome->events |= nests_run_descend(nests->run, &nests->landing.rooms[stair].floor).events;
    show_floor(&nests->base);
    greet_floor(nests->run, outcome);
    run_session_save_now(&nests->base, outcome);
}

/* Turns */

/* Whether the last action was this command too. If not, it is noted, so that it can be repeated. */
static bool confirmed(NestsSession *nests, NestsCommand command, Outcome *outcome)
{
    const bool again = nests->confirmable == command;
    nests->confirmable = 0;
    nests->warned = again ? 0 : command;
    outcome->wants_second_press = !again;
    return again;
}

static void play(NestsSession *nests, Move move, Outcome *outcome)
{
    const NestsEffect effect = nests_run_do(nests->run, nests_command_for(move));
    nests->confirmable = 0;
    outcome->events |= effect.events;
    run_session_moved(&nests->base, !(effect.events & EVENT_PUSHED));
    nests_say_tell(nests->run, move, effect, outcome);
    if (nests->run->phase == NESTS_CHOOSING)
        show_stair(nests, STAIR_QUIET);
    /* A wound is on disk before it is on the screen, so no way of leaving gives the heart back. */
    if (effect.wounds > 0 || effect.events & EVENT_SOLVED)
        run_session_save_now(&nests->base, outcome);
}

static bool step(Session *session, Move move, Outcome *outcome)
{
    NestsSession *nests = nests_of(session);
    NestsSnapshot after;
    const Events events = nests_run_foresee(nests->run, move, &after);
    if (!events)
        return false;
    if (events & NESTS_WOUND_EVENTS && !confirmed(nests, nests_command_for(move), outcome)) {
        nests_say_warn(nests->run, &after, outcome);
        return false;
    }
    play(nests, move, outcome);
    return true;
}

/* A route takes no account of monsters, so it stops short of a wound, a swat or a swap. */
static void travel(Session *session, const char *route, Outcome *outcome)
{
    NestsSession *nests = nests_of(session);
    for (Move move; move_from_letter(*route, &move); route++) {
        NestsSnapshot after;
        const Events events = nests_run_foresee(nests->run, move, &after);
        if (events & (NESTS_WOUND_EVENTS | EVENT_SWATTED | EVENT_SWAPPED)) {
            outcome_say(outcome, SAY_STOPPED_FOR_MONSTER);
            return;
        }
        if (events)
            play(nests, move, outcome);
        if (!events || events & EVENT_SOLVED)
            return;
    }
}

/* Pasted moves stop short of a wound, and at the end of the floor. */
static bool paste(RunSession *base, Move move, Outcome *outcome)
{
    NestsSession *nests = (NestsSession *)base;
    const uint32_t board = base->session.board_number;
    nests->confirmable = 0;
    step(&base->session, move, outcome);
    return !nests->warned && base->session.board_number == board;
}

static void use_tool(NestsSession *nests, Move move, Outcome *outcome)
{
    const Supplies *supplies = &nests->run->state.supplies;
    const ToolKind tool = (ToolKind)supplies->tools[move - MOVE_FIRST_TOOL];
    if (tool == TOOL_NONE)
        outcome_say(outcome, SAY_NO_SUCH_TOOL);
    else if (supplies->purse < tool_price(tool))
        outcome_say(outcome,
                    SAY_TOOL_NEEDS_GOLD(tool_name(tool), tool_price(tool), supplies->purse));
    else
        step(&nests->base.session, move, outcome);
}

/* Undo and questions */

static bool rewind_by(RunSession *session, char letter, Outcome *outcome)
{
    (void)outcome;
    const bool obeyed = nests_run_do(session->run.game, (NestsCommand)letter).obeyed;
    if (obeyed)
        run_session_moved(session, false);
    return obeyed;
}

/* A question burns oil, unless it only repeats or follows up what the player has paid for. */
static bool may_ask(Session *session, Question question, Outcome *outcome)
{
    NestsSession *nests = nests_of(session);
    const bool hint = question == QUESTION_HINT;
    if (question == QUESTION_SOLUTION) {
        outcome_say(outcome, SAY_NO_SOLUTION_IN_NESTS(NESTS_HINT_OIL));
        return false;
    }
    const SolverHelp *help = &session->help;
    if (help->verdict_known && (!hint || help->hinting || help->verdict == VERDICT_DEAD))
        return true;
    if (!nests_run_do(nests->run, hint ? NESTS_PAY_HINT : NESTS_PAY_CHECK).obeyed) {
        outcome_say(outcome, SAY_QUESTION_NEEDS_OIL(hint ? NESTS_HINT_OIL : NESTS_CHECK_OIL,
                                                    nests->run->state.supplies.oil));
        return false;
    }
    const uint32_t board = session->board_number;
    run_session_save_now(&nests->base, outcome);
    return session->board_number == board;
}

/* Actions, by the run's phase */

static bool act_on_floor(NestsSession *nests, const Action *action, Outcome *outcome)
{
    if (action->command == COMMAND_FIRST_TOOL)
        use_tool(nests, MOVE_FIRST_TOOL, outcome);
    else if (action->command == COMMAND_SECOND_TOOL)
        use_tool(nests, MOVE_SECOND_TOOL, outcome);
    else if (action->command == COMMAND_QUIET_STAIR || action->command == COMMAND_LOUD_STAIR)
        outcome_say(outcome, SAY_NO_STAIRS_YET);
    else
        return false;
    return true;
}

static void act_on_landing(NestsSession *nests, const Action *action, Outcome *outcome)
{
    Move way = MOVE_WAIT;
    if (action->kind == ACTION_MOVES && action->length == 1)
        move_from_letter(*action->text, &way);
    else
        command_step(action->command, &way);
    if (move_is_step(way))
        show_stair(nests, way == MOVE_UP || way == MOVE_LEFT ? STAIR_QUIET : STAIR_LOUD);
    else if (action->command == COMMAND_CONFIRM)
        descend(nests, nests->selected, outcome);
    else if (action->command == COMMAND_QUIET_STAIR || action->command == COMMAND_LOUD_STAIR)
        descend(nests, action->command == COMMAND_LOUD_STAIR ? STAIR_LOUD : STAIR_QUIET, outcome);
    else
        outcome_say(outcome, SAY_CHOOSE_STAIR);
}

static void give_up(NestsSession *nests, Outcome *outcome)
{
    if (!confirmed(nests, NESTS_GIVE_UP, outcome)) {
        outcome_say(outcome, SAY_CONFIRM_GIVING_UP);
        return;
    }
    session_drop_board(&nests->base.session);
    nests_run_do(nests->run, NESTS_GIVE_UP);
    show_floor(&nests->base);
    run_session_save_now(&nests->base, outcome);
}

static bool act_in_run(RunSession *base, const Action *action, Outcome *outcome)
{
    NestsSession *nests = (NestsSession *)base;
    if (action->command == COMMAND_GIVE_UP)
        give_up(nests, outcome);
    else if (nests->run->phase == NESTS_CHOOSING)
        act_on_landing(nests, action, outcome);
    else
        return act_on_floor(nests, action, outcome);
    return true;
}

static void share(const NestsSession *nests, Outcome *outcome)
{
    Text line = {0};
    nests_say_share_line(nests->run, &line);
    /* A front end without a screen prints the clipboard anyway. */
    if (nests->base.session.context->real_time)
        outcome_say(outcome, SAY_TEXT(line.bytes));
    text_add_char(&line, '\n');
    session_copy(&nests->base.session, SAY_YOUR_RESULT, line.bytes, outcome);
    text_free(&line);
}

static bool act(Session *session, const Action *action, Outcome *outcome)
{
    NestsSession *nests = nests_of(session);
    nests->confirmable = nests->warned;
    nests->warned = 0;
    if (action->command != COMMAND_SHARE)
        return run_session_act(session, action, outcome);
    share(nests, outcome);
    return true;
}

static bool in_play(const Session *session)
{
    return nests_session_read(session)->run->phase == NESTS_PLAYING;
}

static void close_session(Session *session)
{
    landing_clear(&nests_of(session)->landing);
    run_session_close(session);
}

const RunPlay nests_play = {
    .ops =
        {
            .scope = SCOPE_NESTS,
            .act = act,
            .step = step,
            .travel = travel,
            .rewind = run_session_rewind,
            .go_back = run_session_go_back,
            .may_ask = may_ask,
            .status = nests_status,
            .prompt = nests_prompt,
            .caution = nests_caution,
            .furnish = nests_furnish,
            .scene = nests_scene,
            .in_play = in_play,
            .save = run_session_save,
            .close = close_session,
        },
    .size = sizeof(NestsSession),
    .letters = {NESTS_UNDO, NESTS_UNDO_PUSH, NESTS_REDO, NESTS_RESTART},
    .hearts = NESTS_START_HEARTS,
    .restarted = SAY_NESTS_RESTARTED,
    .lost = SAY_NESTS_LOST,
    .won = SAY_NESTS_WON,
    .show = show_floor,
    .greet = greet,
    .act = act_in_run,
    .rewind = rewind_by,
    .paste = paste,
    .best_title = nests_say_best_title,
    .best_heading = SAY_BEST_NESTS_HEADING,
    .best_row = nests_say_best_run,
};
