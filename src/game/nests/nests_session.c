/* Turning actions into the commands of a run of nests. */
#include "game/nests/nests_session.h"

#include <stdlib.h>
#include <string.h>

#include "base/date.h"
#include "game/nests/lessons.h"
#include "game/nests/nests_messages.h"
#include "game/nests/nests_prompts.h"
#include "game/nests/nests_results.h"
#include "game/nests/nests_scene.h"
#include "game/nests/pact_offer.h"
#include "game/nests/safe_hint.h"
#include "game/nests/watching.h"

static NestsSession *nests_of(Session *session)
{
    return (NestsSession *)session;
}

/* Entering runs and floors */

/* The session must have no board, since that could be one of the rooms that this replaces. */
static void show_floor(RunSession *base)
{
    NestsSession *nests = (NestsSession *)base;
    const NestsRun *run = nests->run = base->run.game;
    watching_clear(&nests->watch);
    text_free(&nests->hint);
    nests->offering = false;
    nests->lesson = 0;
    if (run->floor->number < run->last_floor && !nests_run_over(run) && !base->visiting)
        landing_begin(&nests->landing, nests_recipe(run->record.key), run->floor->number + 1,
                      nests->base.session.context);
    nests_show_run(nests);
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
    const size_t first = outcome->said.count;
    if (run->record.log.length > 0)
        outcome_say(outcome, SAY_RUN_RESUMED);
    else
        greet_floor(run, outcome);
    if (run->state.second_rules && run->record.log.length == 0 &&
        !lessons_begun(session->session.context->store)) {
        messages_narrate_from(&outcome->said, first); /* the screen has room for one line */
        outcome_say(outcome, SAY_LESSONS_OFFERED);
    }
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

/* A hint holds for as long as the player keeps to it. */
static void follow_hint(Text *hint, NestsCommand command)
{
    const bool kept = hint->length > 0 && hint->bytes[0] == (char)command;
    if (kept)
        memmove(hint->bytes, hint->bytes + 1, hint->length - 1);
    text_cut(hint, kept ? hint->length - 1 : 0);
}

static void play(NestsSession *nests, Move move, Outcome *outcome)
{
    const NestsEffect effect = nests_run_do(nests->run, nests_command_for(move));
    nests->confirmable = 0;
    follow_hint(&nests->hint, nests_command_for(move));
    outcome->events |= effect.events;
    run_session_moved(&nests->base, !(effect.events & EVENT_PUSHED));
    nests_say_tell(nests->run, move, effect, outcome);
    if (nests->run->phase == NESTS_CHOOSING)
        nests_show_stair(nests, STAIR_QUIET);
    if (nests->run->phase == NESTS_WON && nests->lesson > 0)
        lessons_pass(nests);
    /* A wound is on disk before it is on the screen, so no way of leaving gives the heart back. */
    if (effect.wounds > 0 || effect.events & EVENT_SOLVED)
        run_session_save_now(&nests->base, outcome);
}

static bool step(Session *session, Move move, Outcome *outcome)
{
    NestsSession *nests = nests_of(session);
    NestsSnapshot after;
    const Events events = nests_run_foresee(nests->run, move, &after);
    if (!events) {
        nests_say_refusal(nests->run, move, outcome);
        return false;
    }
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
        outcome_say(outcome, nests->run->state.second_rules ? SAY_NO_TOOLS : SAY_NO_SUCH_TOOL);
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
    if (obeyed) {
        text_free(&((NestsSession *)session)->hint);
        run_session_moved(session, false);
    }
    return obeyed;
}

static void go_back(Session *session, size_t snapshot, Outcome *outcome)
{
    text_free(&nests_of(session)->hint);
    run_session_go_back(session, snapshot, outcome);
}

/* Returns whether the oil was there, and the floor is still the one on show. */
static bool pay(NestsSession *nests, NestsCommand command, Outcome *outcome)
{
    const uint32_t board = nests->base.session.board_number;
    if (!nests_run_do(nests->run, command).obeyed) {
        outcome_say(outcome, SAY_QUESTION_NEEDS_OIL(command == NESTS_PAY_HINT ? NESTS_HINT_OIL
                                                                              : NESTS_CHECK_OIL,
                                                    nests->run->state.supplies.oil));
        return false;
    }
    run_session_save_now(&nests->base, outcome);
    return nests->base.session.board_number == board;
}

/* A question burns oil, unless it only repeats or follows up what the player has paid for. */
static bool may_ask(Session *session, Question question, Outcome *outcome)
{
    if (question != QUESTION_SOLUTION)
        return session->help.verdict_known || pay(nests_of(session), NESTS_PAY_CHECK, outcome);
    outcome_say(outcome, SAY_NO_SOLUTION_IN_NESTS(NESTS_HINT_OIL));
    return false;
}

/* Only a hint that is found is paid for, and only once, even if the game was left in between. */
static void give_hint(NestsSession *nests, Outcome *outcome)
{
    const Text *log = &nests->run->record.log;
    const bool paid = log->length > 0 && log->bytes[log->length - 1] == NESTS_PAY_HINT;
    Text found = {0};
    if (nests->hint.length == 0 && !safe_hint_find(nests->run, &found))
        outcome_say(outcome, SAY_NO_SAFE_HINT);
    else if (found.length > 0 && (paid || pay(nests, NESTS_PAY_HINT, outcome)))
        text_add(&nests->hint, found.bytes);
    if (nests->hint.length > 0)
        safe_hint_say(nests->hint.bytes, &outcome->said);
    text_free(&found);
}

/* The dark may still wound, and then it stops for a second press, as any move does. */
static void take_hint(NestsSession *nests, Outcome *outcome)
{
    Move move;
    while (move_from_letter(*text_string(&nests->hint), &move) &&
           step(&nests->base.session, move, outcome))
        continue;
}

/* Actions, by the run's phase */

static bool act_on_floor(NestsSession *nests, const Action *action, Outcome *outcome)
{
    if (action->command == COMMAND_FIRST_TOOL)
        use_tool(nests, MOVE_FIRST_TOOL, outcome);
    else if (action->command == COMMAND_SECOND_TOOL)
        use_tool(nests, MOVE_SECOND_TOOL, outcome);
    else if (action->command == COMMAND_HINT)
        give_hint(nests, outcome);
    else if (action->command == COMMAND_CONFIRM && nests->hint.length > 0)
        take_hint(nests, outcome);
    else if (action->command == COMMAND_QUIET_STAIR || action->command == COMMAND_LOUD_STAIR)
        outcome_say(outcome, SAY_NO_STAIRS_YET);
    else
        return false;
    return true;
}

static void act_on_landing(NestsSession *nests, const Action *action, Outcome *outcome)
{
    const Move way = nests_way_of(action);
    if (move_is_step(way))
        nests_show_stair(nests, way == MOVE_UP || way == MOVE_LEFT ? STAIR_QUIET : STAIR_LOUD);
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

/* The commands that mean the same wherever the player is. */
static bool go_elsewhere(NestsSession *nests, const Action *action, Outcome *outcome)
{
    RunSession *base = &nests->base;
    if (action->command == COMMAND_DAILY)
        run_session_begin(base, run_daily_key(base->run.kind, date_today()), outcome);
    else if (action->command == COMMAND_CALENDAR)
        nests_say_calendar(base->session.context, outcome);
    else if (action->command == COMMAND_LESSONS && nests->lesson == 0)
        lessons_open(nests, outcome);
    else if (action->command == COMMAND_REPLAY)
        watching_open(nests, action->number, outcome);
    else if (action->command == COMMAND_SHARE && !base->visiting)
        share(nests, outcome);
    else
        return false;
    return true;
}

static bool act_here(NestsSession *nests, const Action *action, Outcome *outcome)
{
    if ((nests->offering && pact_offer_act(nests, action, outcome)) ||
        (nests->lesson > 0 && lessons_act(nests, action, outcome)))
        return true;
    const bool used = run_session_act(&nests->base.session, action, outcome);
    Phrase unused;
    const uint32_t day =
        action->command == COMMAND_BEST_RUNS ? watching_shared_day(nests, &unused) : 0;
    if (day != 0) {
        messages_say(&outcome->said, nests->base.session.context->real_time ? SAY_PRESS_A_ROW(day)
                                                                            : SAY_TYPE_A_ROW(day));
        messages_move_back(&outcome->said, outcome->said.count - 1, 0);
        outcome->page_rows = COMMAND_REPLAY;
    }
    return used;
}

static bool act(Session *session, const Action *action, Outcome *outcome)
{
    NestsSession *nests = nests_of(session);
    nests->confirmable = nests->warned;
    nests->warned = 0;
    if (nests->watch.run && action->number > 0 && action->command == COMMAND_REPLAY)
        watching_open(nests, action->number, outcome);
    else if (nests->watch.run)
        return watching_act(nests, action, outcome);
    else if (!go_elsewhere(nests, action, outcome))
        return act_here(nests, action, outcome);
    return true;
}

static bool in_play(const Session *session)
{
    const NestsSession *nests = nests_session_read(session);
    return nests->run->phase == NESTS_PLAYING && !nests->offering && !nests->watch.run;
}

static void close_session(Session *session)
{
    landing_clear(&nests_of(session)->landing);
    watching_clear(&nests_of(session)->watch);
    text_free(&nests_of(session)->hint);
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
            .go_back = go_back,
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
    .begin_new = pact_offer_open,
    .greet = greet,
    .act = act_in_run,
    .rewind = rewind_by,
    .paste = paste,
    .best_title = nests_say_best_title,
    .best_heading = nests_say_best_heading,
    .best_row = nests_say_best_run,
};
