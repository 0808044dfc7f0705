/* What the sessions of all kinds of run share: opening, saving, catching up, undo and pasting. */
#ifndef GAME_RUN_RUN_SESSION_H
#define GAME_RUN_RUN_SESSION_H

#include "game/run/run.h"
#include "game/session/session_kind.h"

/* Each kind has this as the first member of its session. */
typedef struct {
    Session session;
    Run run;
    size_t place; /* in the table of best runs, once the run is over; or 0 */
    bool unsaved;
    bool visiting; /* the run is only on show, as a lesson is, and is never saved */
} RunSession;

/* How one kind of run is played. */
struct RunPlay {
    SessionOps ops;
    size_t size; /* of its session */
    struct {
        char undo, undo_push, redo, restart;
    } letters;
    int32_t hearts; /* at the start */
    Phrase restarted;
    Phrase lost, won; /* what is said to any action once the run is over */

    /* Gives the session, which has no board, that of its run. */
    void (*show)(RunSession *session);
    /* Optional. Takes the place of beginning a run with a fresh key, for a kind that asks first. */
    void (*begin_new)(RunSession *session, Outcome *outcome);
    void (*greet)(const RunSession *session, Outcome *outcome);
    /* As SessionOps.act, while the run is not over and this window is up to date. */
    bool (*act)(RunSession *session, const Action *action, Outcome *outcome);
    /* Gives one of the letters above, and tells what came of it. Returns whether it was obeyed. */
    bool (*rewind)(RunSession *session, char letter, Outcome *outcome);
    /* Plays a pasted move. Returns whether the next may follow. */
    bool (*paste)(RunSession *session, Move move, Outcome *outcome);
    /* The page of best runs: its title, its heading and a row. */
    Phrase (*best_title)(RunKey key);
    Phrase (*best_heading)(RunKey key);
    void (*best_row)(size_t place, const RunResult *result, Phrase mark, Messages *said);
};

/* Opens the run as run_open() does. With no key it is the run played last, or else a new one. */
Session *run_session_open(SessionContext *context, const RunKind *kind, const RunKey *key,
                          Outcome *outcome);

/* Each of these three saves the run on show, and puts another in its place: the one with this key,
 * the unfinished one played last or else a new one, or a game that is only visited. */
void run_session_begin(RunSession *session, RunKey key, Outcome *outcome);
void run_session_resume(RunSession *session, Outcome *outcome);
void run_session_visit(RunSession *session, void *game, Outcome *outcome);

/* For a kind's SessionOps. */
bool run_session_act(Session *session, const Action *action, Outcome *outcome);
bool run_session_rewind(Session *session, Command command, Outcome *outcome);
void run_session_go_back(Session *base, size_t snapshot, Outcome *outcome);
bool run_session_save(Session *session, Outcome *outcome);
void run_session_close(Session *session);

/* Commands have been obeyed. `walked` is as for session_moved(). */
void run_session_moved(RunSession *session, bool walked);

/* The run has changed in a way that must not wait to be saved. */
void run_session_save_now(RunSession *session, Outcome *outcome);

/* Sets the scene's floor, hearts, gold and seed. */
void run_session_show(const RunSession *session, const char *seed_label, int32_t hearts,
                      int32_t gold, Scene *scene);

/* How a run that is over ranks. */
Message run_session_rank(const RunSession *session);

#endif
