/* What every kind of game does with an action. */
#include "game/session/session.h"

#include <math.h>

#include "base/clock.h"

/* In seconds. A move may go unsaved for two, so the first of these leaves one for the disk. A
 * search's progress is shown seldom, to spare a slow link. */
static const double save_delay = 1, retry_delay = 10, progress_interval = 0.25;

void session_init(Session *session, const SessionOps *ops, SessionContext *context)
{
    *session = (Session){.ops = ops, .context = context, .save_at = INFINITY};
}

void session_drop_board(Session *session)
{
    solver_help_close(&session->help);
    session->level = NULL;
    session->position = NULL;
    session->board_number++;
}

void session_set_board(Session *session, const SessionBoard *board)
{
    const SessionContext *context = session->context;
    session_drop_board(session);
    session->level = board->level;
    session->position = board->position;
    solver_help_open(&session->help,
                     &(SolverJobSetup){.level = board->puzzle ? board->puzzle : board->level,
                                       .history = board->history,
                                       .oracle = board->oracle,
                                       .budget = context->budget,
                                       .policy = context->policy,
                                       .wake_fd = context->wake_fd});
}

Viewpoint session_viewpoint(const Session *session)
{
    if (session->ops->scope != SCOPE_PUZZLE)
        return (Viewpoint){.level = session->level};
    const Orientation fit = {.quarter_turns = session->sideways};
    return (Viewpoint){session->level, orientation_compose(fit, session->context->view)};
}

Scenery session_scenery(const Session *session)
{
    return (Scenery){session_viewpoint(session), session->position, session->ops->feature, session};
}

void session_changed(Session *session)
{
    session->save_at = clock_sooner(session->save_at, clock_seconds() + save_delay);
}

void session_moved(Session *session, bool walked)
{
    solver_help_moved(&session->help, walked);
    session_changed(session);
}

void session_save(Session *session, Outcome *outcome)
{
    session->save_at = INFINITY;
    if (!session->ops->save(session, outcome))
        session->save_at = clock_seconds() + retry_delay;
}

void session_pause(Session *session, Outcome *outcome)
{
    if (session->ops->pause)
        session->ops->pause(session);
    session_save(session, outcome);
}

void session_close(Session *session, Outcome *outcome)
{
    session_pause(session, outcome);
    session_drop_board(session);
    session->ops->close(session);
}

/* A terminal never says whether it took the text, so it goes to a file as well. */
void session_copy(const Session *session, Phrase what, const char *text, Outcome *outcome)
{
    static const char file[] = "copied.txt";
    const SessionContext *context = session->context;
    text_add(&outcome->clipboard, text);
    const bool filed = !context->policy->hides_paths && store_export(context->store, file, text);
    outcome_say(outcome, filed ? SAY_COPIED_TO_FILE(what, store_folder(context->store), file)
                               : SAY_COPIED(what));
}

void session_add_shared_tables(const SessionContext *context, Outcome *outcome)
{
    const Policy *policy = context->policy;
    if (!policy->shared_tables)
        return;
    Text lines = {0};
    policy->shared_tables(policy->context, &lines);
    outcome_say(outcome, SAY_NOTHING);
    outcome_say(outcome, SAY_TEXT(text_string(&lines)));
    text_free(&lines);
}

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
    if (route->length > 0)
        session->ops->travel(session, route->bytes, outcome);
    text_free(route);
}

/* If a step is refused without a word, says what is in the way. */
static bool step(Session *session, Move way, Outcome *outcome)
{
    const size_t said = outcome->said.count;
    const Move direction = viewpoint_move(session_viewpoint(session), way);
    if (session->ops->step(session, direction, outcome))
        return true;
    if (outcome->said.count > said || !move_is_step(way))
        return false;
    const Scenery scenery = session_scenery(session);
    const Square next = level_neighbour(session->level, session->position->player, direction);
    if (position_has_crate(session->position, next) && session->ops->handling == BY_PUSHING)
        outcome_say(outcome, SAY_CRATE_BLOCKED(look_name(
                                 &scenery, level_neighbour(session->level, next, direction))));
    else
        outcome_say(outcome, SAY_BLOCKED(look_name(&scenery, next), way));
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
    if (command == COMMAND_REDO)
        outcome_say(outcome, SAY_NOTHING_TO_REDO);
    else if (command == COMMAND_RESTART)
        outcome_say(outcome, in_run ? SAY_AT_THE_FLOOR_START : SAY_AT_THE_START);
    else
        outcome_say(outcome, in_run ? SAY_NOTHING_TO_UNDO_ON_FLOOR : SAY_NOTHING_TO_UNDO);
}

static void look(const Session *session, Outcome *outcome)
{
    const Scenery scenery = session_scenery(session);
    outcome->page = SAY_LOOK_TITLE;
    session->ops->status(session, outcome);
    look_around(&scenery, outcome);
    look_list(&scenery, outcome);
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
               command == COMMAND_RESTART) {
        rewind_by(session, command, outcome);
    } else if (questions[command] != QUESTION_NONE) {
        session_ask(session, questions[command], outcome);
    } else if (command == COMMAND_CONFIRM && session->help.hinting) {
        solver_help_hint_route(&session->help, &route);
    } else if (command == COMMAND_CANCEL) {
        if (solver_help_question(&session->help) > QUESTION_LIVE)
            outcome_say(outcome, SAY_CANCELLED);
        solver_help_cancel(&session->help);
    } else if (command == COMMAND_LOOK) {
        look(session, outcome);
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
    const size_t said = outcome->said.count;
    Text route = {0};
    if (action->kind == ACTION_WALK) {
        if (!level_has(level, action->square, TILE_FLOOR))
            outcome_say(outcome, SAY_NOT_FLOOR);
        else if (!route_walk(level, position, handling, action->square, &route))
            outcome_say(outcome, SAY_NO_WALK);
    } else if (!position_has_crate(position, action->square)) {
        outcome_say(outcome, SAY_NO_CRATE_THERE(
                                 viewpoint_place(session_viewpoint(session), action->square)));
    } else if (!route_send(level, position, handling, action->square, action->destination,
                           &route)) {
        outcome_say(outcome, SAY_NO_WAY_FOR_CRATE);
    }
    outcome->impossible = outcome->said.count > said;
    travel(session, &route, outcome);
}

static void read_rows(const Session *session, const Action *action, Outcome *outcome)
{
    const Scenery scenery = session_scenery(session);
    const int32_t rows = viewpoint_height(scenery.viewpoint);
    if (action->kind == ACTION_READ_ROW && (action->number < 1 || action->number > (size_t)rows))
        outcome_say(outcome, SAY_NO_SUCH_ROW(rows));
    for (int32_t row = 0; row < rows; row++)
        if (action->kind == ACTION_READ_BOARD || action->number == (size_t)row + 1)
            look_row(&scenery, row, outcome);
}

static bool act_on_board(Session *session, const Action *action, Outcome *outcome)
{
    const Scenery scenery = session_scenery(session);
    switch (action->kind) {
    case ACTION_COMMAND:
        return run_command(session, action->command, outcome);
    case ACTION_MOVES:
        play_typed(session, action->text, outcome);
        return true;
    case ACTION_WALK:
    case ACTION_SEND:
        go(session, action, outcome);
        return true;
    case ACTION_INSPECT:
        look_at(&scenery, action->square, outcome);
        return true;
    case ACTION_READ_ROW:
    case ACTION_READ_BOARD:
        read_rows(session, action, outcome);
        return true;
    case ACTION_PASTE:
        break;
    }
    return false;
}

/* How things stood before an action, so that what it changed can be told. */
typedef struct {
    uint32_t board_number;
    size_t said;
    Position position;
} Beforehand;

static void note_beforehand(const Session *session, const Outcome *outcome, Beforehand *before)
{
    before->board_number = session->board_number;
    before->said = outcome->said.count;
    if (session->level)
        position_copy(&before->position, session->position, session->level);
}

static void narrate(const Session *session, const Beforehand *before, Outcome *outcome)
{
    const size_t first = outcome->said.count;
    if (session->board_number != before->board_number) {
        session_introduce(session, first, outcome);
    } else if (session->level) {
        const Scenery scenery = session_scenery(session);
        const Position *then = &before->position, *now = session->position;
        look_changes(&scenery, then, outcome);
        const Message counters = message_flagged(
            SAY_MOVES_NOW(now->moves,
                          message_if(now->pushes != then->pushes, SAY_PUSHES_NOW(now->pushes)),
                          message_if(now->crates_home != then->crates_home,
                                     SAY_HOME_NOW(now->crates_home, session->level->crate_count))),
            outcome->said.count > first, true);
        if (now->moves != then->moves || now->pushes != then->pushes)
            outcome_say(outcome, counters);
    }
    messages_move_back(&outcome->said, first, before->said);
}

void session_introduce(const Session *session, size_t at, Outcome *outcome)
{
    const size_t first = outcome->said.count;
    session->ops->status(session, outcome);
    if (session->level) {
        const Viewpoint viewpoint = session_viewpoint(session);
        outcome_say(outcome,
                    SAY_BOARD_INTRODUCED(viewpoint_width(viewpoint), viewpoint_height(viewpoint),
                                         viewpoint_place(viewpoint, session->position->player)));
    }
    messages_narrate_from(&outcome->said, first);
    messages_move_back(&outcome->said, first, at);
}

void session_do(Session *session, const Action *action, Outcome *outcome)
{
    Beforehand before;
    note_beforehand(session, outcome, &before);
    const unsigned scopes = session->ops->scope | (action->number > 0 ? SCOPE_SOLUTIONS : 0U);
    const bool in_scope = action->kind != ACTION_COMMAND || action->command == COMMAND_NONE ||
                          command_info(action->command)->scopes & scopes;
    outcome->ignored = !(in_scope && (session->ops->act(session, action, outcome) ||
                                      (session->level && act_on_board(session, action, outcome))));
    narrate(session, &before, outcome);
}

double session_tick(Session *session, double now, Outcome *outcome)
{
    Beforehand before;
    note_beforehand(session, outcome, &before);
    if (session->level)
        heed(session, solver_help_take(&session->help, session_viewpoint(session), outcome),
             outcome);
    double due = session->ops->tick ? session->ops->tick(session, now, outcome) : (double)INFINITY;
    if (now >= session->save_at)
        session_save(session, outcome);
    narrate(session, &before, outcome);
    if (solver_help_question(&session->help) > QUESTION_LIVE)
        due = clock_sooner(due, now + progress_interval);
    return clock_sooner(due, session->save_at);
}

bool session_busy(const Session *session)
{
    return solver_help_question(&session->help) != QUESTION_NONE ||
           (session->ops->busy && session->ops->busy(session));
}

void session_prompt(const Session *session, Outcome *outcome)
{
    if (solver_help_question(&session->help) > QUESTION_LIVE)
        solver_help_progress(&session->help, outcome);
    else if (session->ops->prompt)
        session->ops->prompt(session, outcome);
}

void session_caution(const Session *session, Outcome *outcome)
{
    if (session->ops->caution)
        session->ops->caution(session, outcome);
}
