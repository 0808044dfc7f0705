/* Turning actions into the commands of a run of nests. */
#include "game/nests/nests_session.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "game/nests/describe.h"
#include "game/nests/ending.h"
#include "game/nests/nests_messages.h"
#include "game/nests/saving.h"
#include "game/nests/upkeep.h"
#include "generate/generate.h"

static NestsSession *nests_of(Session *session)
{
    return (NestsSession *)session;
}

/* Entering runs and floors */

static void greet_floor(const NestsRun *run, Outcome *outcome)
{
    outcome_say(outcome, SAY_FLOOR_ENTERED(run->floor->number, strlen(run->floor->proof)));
    const size_t first = outcome->said.count;
    nests_say_lessons(run, outcome);
    messages_narrate_from(&outcome->said, first);
}

static void begin_run(NestsSession *nests, NestsRun *run, Outcome *outcome)
{
    upkeep_replace_run(nests, run);
    if (run->record.key.attempt > 1)
        outcome_say(outcome, SAY_NESTS_PRACTICE);
    if (run->record.log.length > 0)
        outcome_say(outcome, SAY_RUN_RESUMED);
    else
        greet_floor(run, outcome);
    upkeep_save_now(nests, outcome);
}

static void descend(NestsSession *nests, Stair stair, Outcome *outcome)
{
    session_drop_board(&nests->session);
    outcome->events |= nests_run_descend(nests->run, &nests->landing.rooms[stair].floor).events;
    upkeep_show_floor(nests);
    greet_floor(nests->run, outcome);
    upkeep_save_now(nests, outcome);
}

/* Turns */

/* Whether the command is being given a second time running. If not, the next action may be that. */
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
    nests->unsaved = true;
    outcome->events |= effect.events;
    session_moved(&nests->session, !(effect.events & EVENT_PUSHED));
    nests_say_tell(nests->run, move, effect, outcome);
    if (nests->run->phase == NESTS_CHOOSING)
        upkeep_show_stair(nests, STAIR_QUIET);
    /* A wound is on disk before it is on the screen, so no way of leaving gives the heart back. */
    if (effect.wounds > 0 || effect.events & EVENT_SOLVED)
        upkeep_save_now(nests, outcome);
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

/* Pasted moves may fight, but they stop short of a wound, and at the end of the floor. */
static void paste(NestsSession *nests, const char *text, Outcome *outcome)
{
    if (upkeep_is_ranked(nests)) {
        outcome_say(outcome, SAY_PASTE_RANKED);
        return;
    }
    if (text[strspn(text, "udlrUDLR. \t\r\n")]) {
        outcome_say(outcome, SAY_PASTE_NOT_MOVES);
        return;
    }
    const uint32_t board = nests->session.board_number;
    const size_t said = outcome->said.count;
    nests->confirmable = 0;
    for (Move move; *text && !nests->warned && nests->session.board_number == board; text++) {
        if (move_from_letter(*text, &move)) {
            outcome->said.count = said;
            step(&nests->session, move, outcome);
        }
    }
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
        step(&nests->session, move, outcome);
}

/* Undo and questions */

static bool give_rewind(NestsSession *nests, NestsCommand command)
{
    if (!nests_run_do(nests->run, command).obeyed)
        return false;
    nests->unsaved = true;
    session_moved(&nests->session, false);
    return true;
}

static bool rewind_by(Session *session, Command command, Outcome *outcome)
{
    const bool obeyed =
        give_rewind(nests_of(session), command == COMMAND_UNDO        ? NESTS_UNDO
                                       : command == COMMAND_UNDO_PUSH ? NESTS_UNDO_PUSH
                                       : command == COMMAND_REDO      ? NESTS_REDO
                                                                      : NESTS_RESTART);
    if (obeyed && command == COMMAND_RESTART)
        outcome_say(outcome, SAY_NESTS_RESTARTED);
    return obeyed;
}

static void go_back(Session *session, size_t snapshot, Outcome *outcome)
{
    NestsSession *nests = nests_of(session);
    (void)outcome;
    while (history_cursor(nests->run->history) > snapshot && give_rewind(nests, NESTS_UNDO))
        continue;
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
    upkeep_save_now(nests, outcome);
    return session->board_number == board;
}

/* Actions, by the run's phase */

static bool act_on_floor(NestsSession *nests, const Action *action, Outcome *outcome)
{
    if (action->kind == ACTION_PASTE)
        paste(nests, action->text, outcome);
    else if (action->command == COMMAND_FIRST_TOOL)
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
        upkeep_show_stair(nests, way == MOVE_UP || way == MOVE_LEFT ? STAIR_QUIET : STAIR_LOUD);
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
    session_drop_board(&nests->session);
    nests_run_do(nests->run, NESTS_GIVE_UP);
    upkeep_show_floor(nests);
    upkeep_save_now(nests, outcome);
}

static bool act_in_run(NestsSession *nests, const Action *action, Outcome *outcome)
{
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
    ending_share_line(nests->run, &line);
    /* A front end without a screen prints the clipboard anyway. */
    if (nests->session.context->real_time)
        outcome_say(outcome, SAY_TEXT(line.bytes));
    text_add_char(&line, '\n');
    session_copy(&nests->session, SAY_YOUR_RESULT, line.bytes, outcome);
    text_free(&line);
}

static bool only_looks(const Action *action)
{
    if (action->kind == ACTION_COMMAND)
        return action->command == COMMAND_LOOK || action->command == COMMAND_NONE;
    return action->kind == ACTION_INSPECT || action->kind == ACTION_READ_ROW ||
           action->kind == ACTION_READ_BOARD;
}

/* An action that finds the run further on was meant for another position, so it is dropped. */
static bool act(Session *session, const Action *action, Outcome *outcome)
{
    NestsSession *nests = nests_of(session);
    nests->confirmable = nests->warned;
    nests->warned = 0;
    if (only_looks(action))
        return false;
    if (action->command == COMMAND_BEST_RUNS)
        ending_best_runs(session->context, nests->place, outcome);
    else if (action->command == COMMAND_BROWSE)
        outcome->choice = CHOICE_BROWSE_PACKS;
    else if (action->command == COMMAND_SHARE)
        share(nests, outcome);
    else if (!nests_run_over(nests->run))
        return upkeep_catch_up(nests, outcome) || act_in_run(nests, action, outcome);
    else if (action->command == COMMAND_RESTART)
        begin_run(nests, nests_open(session->context->store, generate_fresh_seed()), outcome);
    else
        outcome_say(outcome, nests->run->phase == NESTS_WON ? SAY_NESTS_WON : SAY_NESTS_LOST);
    return true;
}

static void close_session(Session *session)
{
    NestsSession *nests = nests_of(session);
    landing_clear(&nests->landing);
    nests_run_free(nests->run);
    free(nests);
}

Session *nests_session_open(SessionContext *context, const uint32_t *seed, Outcome *outcome)
{
    static const SessionOps ops = {
        .scope = SCOPE_NESTS,
        .act = act,
        .step = step,
        .travel = travel,
        .rewind = rewind_by,
        .go_back = go_back,
        .may_ask = may_ask,
        .status = describe_status,
        .prompt = describe_prompt,
        .caution = describe_caution,
        .feature = describe_feature,
        .save = upkeep_save,
        .close = close_session,
    };
    NestsSession *nests = memory_new(1, sizeof *nests);
    session_init(&nests->session, &ops, context);
    NestsRun *run = seed ? NULL : nests_open_latest(context->store);
    begin_run(nests, run ? run : nests_open(context->store, seed ? *seed : generate_fresh_seed()),
              outcome);
    return &nests->session;
}
