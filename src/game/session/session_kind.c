/* A session's board, and when it is saved. */
#include "game/session/session_kind.h"

#include <math.h>
#include <stdlib.h>

#include "base/clock.h"
#include "base/memory.h"

/* In seconds. A move may go unsaved for two, so the first of these leaves one for the disk. */
static const double save_delay = 1, retry_delay = 10;

void session_init(Session *session, const SessionOps *ops, SessionContext *context)
{
    *session = (Session){.ops = ops, .context = context, .save_at = INFINITY};
}

void session_drop_board(Session *session)
{
    solver_help_close(&session->help);
    pointer_let_go(&session->pointer);
    session->glide = (Glide){0};
    free(session->dead_squares);
    session->dead_squares = NULL;
    session->ending_hidden = false;
    session->level = NULL;
    session->position = NULL;
    session->shown = NULL;
    session->board_number++;
}

void session_set_board(Session *session, const SessionBoard *board)
{
    const SessionContext *context = session->context;
    session_drop_board(session);
    session->level = board->level;
    session->position = board->position;
    session->shown = board->history;
    solver_help_open(&session->help,
                     &(SolverJobSetup){.level = board->puzzle ? board->puzzle : board->level,
                                       .history = board->history,
                                       .play = board->play,
                                       .solutions = board->solutions,
                                       .budget = context->budget,
                                       .policy = context->policy,
                                       .wake_fd = context->wake_fd});
}

void session_show(Session *session, const History *history)
{
    session->position = history_position(history);
    session->shown = history;
}

Viewpoint session_viewpoint(const Session *session)
{
    if (session->ops->scope != SCOPE_PUZZLE)
        return (Viewpoint){.level = session->level};
    const Orientation fit = {.quarter_turns = session->context->sideways};
    return (Viewpoint){session->level, orientation_compose(fit, session->context->view)};
}

Scope session_scope(const Session *session)
{
    return session->inner_scope ? session->inner_scope : session->ops->scope;
}

void session_find_dead_squares(Session *session, const Level *level)
{
    if (!session->context->dead_squares || session->dead_squares)
        return;
    session->dead_squares = memory_new((size_t)level_squares(level), sizeof(bool));
    solver_dead_squares(level, session->dead_squares);
}

bool session_unsaved(const Session *session)
{
    return !isinf(session->save_at);
}

bool session_may_leave(Session *session, Outcome *outcome)
{
    return !session->ops->may_leave || session->ops->may_leave(session, outcome);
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
