/* The session: an action goes in, and an outcome comes out.
 *
 * Every front end plays through these few functions, and holds no policy of its own. What all kinds
 * of game share is here: steps, travel, undo, the solver's help, describing the board, and when to
 * save. Each kind (puzzle, dungeon, nests, editor) adds the rest through a table of operations. */
#ifndef GAME_SESSION_SESSION_H
#define GAME_SESSION_SESSION_H

#include "formats/bytes/decode.h"
#include "game/session/look.h"
#include "game/session/route.h"
#include "game/session/solver_help.h"
#include "store/records/progress.h"

/* What every session is given. It outlives them, so the player's choices carry over. */
typedef struct {
    Store *store;
    Progress *progress;
    const Policy *policy;
    Encoding encoding; /* of level files that are not Unicode */
    Budget budget;     /* for a first question to the solver */
    int wake_fd;    /* gets a byte, from any thread, whenever session_tick() has something to do */
    bool real_time; /* the player watches as moves are played, and their games are timed */
    bool live;      /* ask the solver after each push */
    Orientation view; /* how the player has turned and mirrored puzzles */
} SessionContext;

typedef struct Session Session;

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

    /* Carries out undo, undo-push, redo or restart. Returns whether anything changed. */
    bool (*rewind)(Session *session, Command command, Outcome *outcome);

    /* Goes back to an earlier snapshot of the history. */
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

    /* Optional. As in Scenery, with the session as its context. */
    Phrase (*feature)(const void *session, Square square);

    /* Optional. The player has stopped looking, so clocks and playback stop. */
    void (*pause)(Session *session);

    /* Optional. Whether the player may quit. If that would lose work, it warns once instead. */
    bool (*may_leave)(Session *session, Outcome *outcome);

    /* Writes what is new. Returns false if that failed, and should be tried again. */
    bool (*save)(Session *session, Outcome *outcome);

    /* Frees the session, which has been saved and has no board any more. */
    void (*close)(Session *session);
} SessionOps;

/* Each kind of game has this as the first member of its own state. Front ends may read it. */
struct Session {
    const SessionOps *ops;
    SessionContext *context;
    const Level *level;       /* NULL while there is no board to play on */
    const Position *position; /* the one on show, which during a replay is the replay's */
    uint32_t board_number;    /* changes whenever another board takes the place of this one */
    bool sideways;            /* the front end has given the view a quarter turn to fit a window */
    SolverHelp help;
    double save_at; /* by clock_seconds(), or INFINITY when all is saved */
};

/* For front ends. Each of these adds to the outcome that it is given. */

void session_do(Session *session, const Action *action, Outcome *outcome);

/* Call it after a byte on `wake_fd`, and by the time that it last returned, which may be INFINITY.
 */
double session_tick(Session *session, double now, Outcome *outcome);

/* Whether an answer is still to come, which session_tick() will bring. */
bool session_busy(const Session *session);

/* Says what holds for as long as nothing else is said: "Solved", or the progress of a search. */
void session_prompt(const Session *session, Outcome *outcome);

/* Narrates what a player who cannot see the screen needs to know on coming to a board. It goes
 * in before the message with index `at`. */
void session_introduce(const Session *session, size_t at, Outcome *outcome);

/* Says which moves would be wounded, if any. */
void session_caution(const Session *session, Outcome *outcome);

/* Stops the clock and saves. Call it when the player leaves, if only for a page of help. */
void session_pause(Session *session, Outcome *outcome);

/* Saves the session and frees it. */
void session_close(Session *session, Outcome *outcome);

/* The session must have a board. */
Viewpoint session_viewpoint(const Session *session);
Scenery session_scenery(const Session *session);

/* For the kinds of game. */

void session_init(Session *session, const SessionOps *ops, SessionContext *context);

/* The board that a session plays on. All of it must last until the session has another or none. */
typedef struct {
    const Level *level;
    const Position *position;
    const History *history;
    const Level *puzzle; /* what the solver is asked about, if that is not `level` */
    Oracle *oracle;      /* see AnalysisSetup */
} SessionBoard;

void session_set_board(Session *session, const SessionBoard *board);
void session_drop_board(Session *session);

/* The position has changed. `walked` says that no crate can have moved. */
void session_moved(Session *session, bool walked);

/* There is something new, to be saved within a second. */
void session_changed(Session *session);

/* Saves at once. */
void session_save(Session *session, Outcome *outcome);

/* Asks a question as if the player had. */
void session_ask(Session *session, Question question, Outcome *outcome);

/* Adds to a page of results the tables that are shared with other players, if there are any. */
void session_add_shared_tables(const SessionContext *context, Outcome *outcome);

/* Gives text to the clipboard and says so. `what` is a phrase that names it. */
void session_copy(const Session *session, Phrase what, const char *text, Outcome *outcome);

#endif
