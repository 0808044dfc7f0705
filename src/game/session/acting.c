/* What every kind of game does with an action, and with the passing of time. */
#include <math.h>

#include "base/clock.h"
#include "game/session/showing.h"

/* In seconds. A search's progress is shown seldom, to spare a slow link. */
static const double progress_interval = 0.25;

/* Likewise. A short route takes a step's time for each step, and a long one is hurried. */
static const double glide_step = 0.02, longest_glide = 0.3;

/* Acts on an answer that has just come. */
static void heed(Session *session, Question answered, Outcome *outcome)
{
    if (answered == QUESTION_NONE)
        return;
    const size_t back_to = session->help.reply.back_to;
    if (answered == QUESTION_BACK && back_to != history_cursor(session->help.setup.history))
        session->ops->go_back(session, back_to, outcome);
    if (session->ops->answered)
        session->ops->answered(session, answered, outcome);
}

void session_ask(Session *session, Question question, Outcome *outcome)
{
    const bool repeated = question == solver_help_question(&session->help);
    if (repeated || session->ops->may_ask(session, question, outcome))
        heed(session,
             solver_help_ask(&session->help, question, session_viewpoint(session), outcome),
             outcome);
}

/* Plays the route, and frees it. */
static void travel(Session *session, Text *route, Outcome *outcome)
{
    const uint32_t board = session->board_number;
    const bool glides = session->context->animates && session->help.setup.play != PLAY_OTHER;
    const size_t from = glides ? history_cursor(session->help.setup.history) : 0;
    if (route->length > 0)
        session->ops->travel(session, route->bytes, outcome);
    if (glides && session->board_number == board)
        session->glide =
            (Glide){from, history_cursor(session->help.setup.history), from, clock_seconds()};
    text_free(route);
}

/* If a step is refused without a word, says what is in the way. */
static bool step(Session *session, Move way, Outcome *outcome)
{
    const size_t said = outcome->said.count;
    if (session->ops->step(session, viewpoint_move(session_viewpoint(session), way), outcome))
        return true;
    if (outcome->said.count == said && move_is_step(way))
        showing_blocked(session, way, outcome);
    return false;
}

/* Moves that were typed ahead stop at anything that the typist cannot have meant to go past. */
static void play_typed(Session *session, const char *moves, Outcome *outcome)
{
    const uint32_t board = session->board_number;
    size_t played = 0;
    for (Move way; move_from_letter(moves[played], &way) && step(session, way, outcome);) {
        played++;
        if (outcome->events & EVENT_BITTEN || session->board_number != board)
            break;
    }
    if (played > 0 && moves[played])
        outcome_say(outcome, SAY_TYPED_MOVES_STOPPED(played));
}

static void rewind_by(Session *session, Command command, Outcome *outcome)
{
    const bool in_run = session->ops->scope & (SCOPE_DUNGEON | SCOPE_NESTS);
    if (session->ops->rewind(session, command, outcome))
        return;
    if (command == COMMAND_REDO || command == COMMAND_REDO_PUSH)
        outcome_say(outcome, SAY_NOTHING_TO_REDO);
    else if (command == COMMAND_RESTART)
        outcome_say(outcome, in_run ? SAY_AT_THE_FLOOR_START : SAY_AT_THE_START);
    else
        outcome_say(outcome, in_run ? SAY_NOTHING_TO_UNDO_ON_FLOOR : SAY_NOTHING_TO_UNDO);
}

static bool run_command(Session *session, Command command, Outcome *outcome)
{
    static const Question questions[COMMAND_COUNT] = {[COMMAND_CHECK] = QUESTION_CHECK,
                                                      [COMMAND_BACK] = QUESTION_BACK,
                                                      [COMMAND_HINT] = QUESTION_HINT,
                                                      [COMMAND_SOLUTION] = QUESTION_SOLUTION};
    Text route = {0};
    Move way = MOVE_WAIT;
    if (command_step(command, &way) || command == COMMAND_WAIT) {
        step(session, way, outcome);
    } else if (command_run(command, &way)) {
        route_straight(session->level, session->position,
                       viewpoint_move(session_viewpoint(session), way), &route);
    } else if (command == COMMAND_UNDO || command == COMMAND_UNDO_PUSH || command == COMMAND_REDO ||
               command == COMMAND_REDO_PUSH || command == COMMAND_RESTART) {
        rewind_by(session, command, outcome);
    } else if (questions[command] != QUESTION_NONE) {
        session_ask(session, questions[command], outcome);
    } else if (command == COMMAND_CONFIRM && session->help.hinting) {
        solver_help_hint_route(&session->help, &route);
    } else if (command == COMMAND_CANCEL) {
        if (solver_help_question(&session->help) > QUESTION_LIVE)
            outcome_say(outcome, SAY_CANCELLED);
        solver_help_cancel(&session->help);
    } else {
        return false;
    }
    travel(session, &route, outcome);
    return true;
}

static void go(Session *session, const Action *action, Outcome *outcome)
{
    const Level *level = session->level;
    const Position *position = session->position;
    const Handling handling = session->ops->handling;
    const Square square = viewpoint_square(session_viewpoint(session), action->place);
    const Square destination = viewpoint_square(session_viewpoint(session), action->destination);
    const size_t said = outcome->said.count;
    Text route = {0};
    if (action->kind == ACTION_WALK) {
        if (!level_has(level, square, TILE_FLOOR))
            outcome_say(outcome, SAY_NOT_FLOOR);
        else if (!route_walk(level, position, handling, square, &route))
            outcome_say(outcome, SAY_NO_WALK);
    } else if (!position_has_crate(position, square)) {
        outcome_say(outcome, SAY_NO_CRATE_THERE(action->place));
    } else if (!route_send(level, position, handling, square, destination, &route)) {
        outcome_say(outcome, SAY_NO_WAY_FOR_CRATE);
    }
    outcome->impossible = outcome->said.count > said;
    travel(session, &route, outcome);
}

static bool act_on_board(Session *session, const Action *action, Outcome *outcome)
{
    if (showing_describe(session, action, outcome))
        return true;
    if (action->kind == ACTION_MOVES)
        play_typed(session, action->text, outcome);
    else if (action->kind == ACTION_WALK || action->kind == ACTION_SEND)
        go(session, action, outcome);
    else
        return action->kind == ACTION_COMMAND && run_command(session, action->command, outcome);
    return true;
}

static bool carry_out(Session *session, const Action *action, Outcome *outcome)
{
    return !command_has(action->command, FLAG_FRONT_END) &&
           (session->ops->act(session, action, outcome) ||
            (session->level && act_on_board(session, action, outcome)));
}

/* The pointer keeps what it holds if that cannot go where it was sent. */
static bool point_or_carry_out(Session *session, Action action, Outcome *outcome)
{
    const bool in_play = session->level && session->ops->in_play(session);
    const bool cancels = action.command == COMMAND_CANCEL;
    session->ending_hidden = !in_play && session->ending_hidden != cancels;
    if (!in_play || !session->context->real_time)
        pointer_let_go(&session->pointer);
    else if (pointer_take(&session->pointer,
                          &(PointedBoard){session_viewpoint(session), session->position,
                                          session->ops->handling,
                                          session->help.setup.play == PLAY_FORWARD},
                          &action, outcome))
        return true;
    const bool used = !action_is_mouse(&action) && carry_out(session, &action, outcome);
    if ((action.kind == ACTION_WALK || action.kind == ACTION_SEND) && !outcome->impossible)
        pointer_let_go(&session->pointer);
    return used;
}

static bool dispatch(Session *session, const Action *action, Outcome *outcome)
{
    const unsigned scopes =
        session->ops->scope | session_scope(session) | (action->number > 0 ? SCOPE_HISTORY : 0U);
    if (action->command != COMMAND_NONE && !(command_info(action->command)->scopes & scopes))
        return false;
    if (action->command == COMMAND_DEAD_SQUARES) {
        bool *shown = &session->context->dead_squares;
        *shown = !*shown;
        outcome_say(outcome, SAY_SHADING_SWITCHED(*shown ? SAY_ON : SAY_OFF));
        return true;
    }
    return session->ops->in_play ? point_or_carry_out(session, *action, outcome)
                                 : carry_out(session, action, outcome);
}

void session_do(Session *session, const Action *action, Outcome *outcome)
{
    if (action->kind != ACTION_RELEASE && action->kind != ACTION_DRAG)
        session->glide = (Glide){0};
    Beforehand before;
    showing_note(session, outcome, &before);
    outcome->ignored = !dispatch(session, action, outcome);
    showing_narrate(session, &before, outcome);
}

/* Returns when it next moves on. */
static double glide_on(Glide *glide, double now)
{
    if (glide->shown == glide->to)
        return INFINITY;
    const double steps = (double)(glide->to - glide->from);
    const double length = clock_sooner(steps * glide_step, longest_glide);
    const double done = 1 + (now > glide->began ? now - glide->began : 0) / length * steps;
    glide->shown = done >= steps ? glide->to : glide->from + (size_t)done;
    return clock_sooner(now + glide_step, glide->began + length);
}

double session_tick(Session *session, double now, Outcome *outcome)
{
    Beforehand before;
    showing_note(session, outcome, &before);
    if (session->level)
        heed(session, solver_help_take(&session->help, session_viewpoint(session), outcome),
             outcome);
    double due = session->ops->tick ? session->ops->tick(session, now, outcome) : (double)INFINITY;
    if (now >= session->save_at)
        session_save(session, outcome);
    showing_narrate(session, &before, outcome);
    if (solver_help_question(&session->help) > QUESTION_LIVE)
        due = clock_sooner(due, now + progress_interval);
    return clock_sooner(clock_sooner(due, glide_on(&session->glide, now)), session->save_at);
}

bool session_busy(const Session *session)
{
    return solver_help_question(&session->help) != QUESTION_NONE ||
           (session->ops->busy && session->ops->busy(session));
}
