/* A session from the inside, for the kinds of game: puzzle, dungeon, nests and editor.
 *
 * What they share is done for them: steps, travel, pointing, undo, the solver's help, describing
 * the board, and when to save. Each adds the rest through a table of operations. */
#ifndef GAME_SESSION_SESSION_KIND_H
#define GAME_SESSION_SESSION_KIND_H

#include "game/session/pointer.h"
#include "game/session/session.h"
#include "game/session/solver_help.h"

/* One kind of game. Those marked optional may be NULL. Directions here are the level's. */
typedef struct {
    Scope scope;
    Handling handling;

    /* Sees each action first, and returns whether it has dealt with it. */
    bool (*act)(Session *session, const Action *action, Outcome *outcome);

    /* Plays one step or wait. Returns whether it was played. */
    bool (*step)(Session *session, Move move, Outcome *outcome);

    /* Plays a route that the game found for the player. */
    void (*travel)(Session *session, const char *route, Outcome *outcome);

    /* Carries out undo, redo or restart, or one of the first two by a push. Returns whether
     * anything changed. */
    bool (*rewind)(Session *session, Command command, Outcome *outcome);

    /* Goes to another snapshot of the history. */
    void (*go_back)(Session *session, size_t snapshot, Outcome *outcome);

    /* Whether the player may ask this now. It takes any price, or says why not. */
    bool (*may_ask)(Session *session, Question question, Outcome *outcome);

    /* Optional. A question has just been answered, and the answer is in the outcome. */
    void (*answered)(Session *session, Question question, Outcome *outcome);

    /* Optional. Does what time or another thread has made due, and returns as session_tick(). */
    double (*tick)(Session *session, double now, Outcome *outcome);

    /* Optional. Whether work of its own is under way that the player is waiting for. */
    bool (*busy)(const Session *session);

    /* Says what the top line of a screen shows: which level or floor this is, and the counters. */
    void (*status)(const Session *session, Outcome *outcome);

    /* Optional. As session_prompt() and session_caution(). */
    void (*prompt)(const Session *session, Outcome *outcome);
    void (*caution)(const Session *session, Outcome *outcome);

    /* Optional. Adds to the board what only this kind of game has on it, such as bats. */
    void (*furnish)(const Session *session, SceneBoard *board);
    /* Fills in the scene. If the session has a board, that is there already. */
    void (*scene)(const Session *session, Scene *scene);
    /* Whether the player can move just now, and so can point. NULL if it takes the mouse itself. */
    bool (*in_play)(const Session *session);

    /* Optional. The player has stopped looking, so clocks and playback stop. */
    void (*pause)(Session *session);

    /* Optional. As session_may_leave(). */
    bool (*may_leave)(Session *session, Outcome *outcome);

    /* Writes what is new. Returns false if that failed, and should be tried again. */
    bool (*save)(Session *session, Outcome *outcome);

    /* Frees the session, which has been saved and has no board any more. */
    void (*close)(Session *session);
} SessionOps;

/* A route that has been played, while the Scene catches up with it. */
typedef struct {
    size_t from, to; /* snapshots of the history */
    size_t shown;    /* the one in the Scene; once it is `to`, there is nothing to catch up with */
    double began;
} Glide;

/* Each kind of game has this as the first member of its own state. */
struct Session {
    const SessionOps *ops;
    SessionContext *context;
    const Level *level;       /* NULL while there is no board to play on */
    const Position *position; /* the one on show, which during a replay is the replay's */
    const History *shown;     /* the moves that led to it */
    uint32_t board_number;    /* changes whenever another board takes the place of this one */
    Scope inner_scope;        /* of a mode with keys of its own, such as the editor's test; or 0 */
    bool ending_hidden;       /* the player has put the results aside, to see the board */
    bool *dead_squares;       /* NULL until they are wanted */
    Pointer pointer;
    Glide glide;
    SolverHelp help;
    double save_at; /* by clock_seconds(), or INFINITY when all is saved */
};

/* The session must have a board. */
Viewpoint session_viewpoint(const Session *session);

void session_init(Session *session, const SessionOps *ops, SessionContext *context);

/* The board that a session plays on. All of it must last until the session has another or none. */
typedef struct {
    const Level *level;
    const Position *position;
    const History *history;
    const Level *puzzle; /* what the solver is asked about, if that is not `level` */
    PlayKind play;
    KnownSolutions *solutions; /* for the solver's level, if they are to outlast this board */
} SessionBoard;

void session_set_board(Session *session, const SessionBoard *board);
void session_drop_board(Session *session);

/* Puts the position at a history's cursor on show. The history must be of the same board. */
void session_show(Session *session, const History *history);

/* The position has changed. `walked` says that no crate can have moved. */
void session_moved(Session *session, bool walked);

/* Finds the level's dead squares, if the player wants them and they are not known yet. */
void session_find_dead_squares(Session *session, const Level *level);

/* There is something new, to be saved within a second. */
void session_changed(Session *session);

/* Saves at once. */
void session_save(Session *session, Outcome *outcome);

/* To move or, while a hint is on show, to follow it. */
Offer session_first_offer(const Session *session);

/* Asks a question as if the player had. */
void session_ask(Session *session, Question question, Outcome *outcome);

/* Adds to a page of results the tables that are shared with other players, if there are any. */
void session_add_shared_tables(const SessionContext *context, Outcome *outcome);

/* Gives text to the clipboard and says so. `what` is a phrase that names it. */
void session_copy(const Session *session, Phrase what, const char *text, Outcome *outcome);

#endif
