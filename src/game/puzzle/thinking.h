/* Thinking while the player thinks, so that a later question is answered at once.
 *
 * A level with no known solution gets one long search, and each new arrangement of the crates a
 * short one, which keeps a solution alive. Nothing is ever said of it, and nothing waits for it. */
#ifndef GAME_PUZZLE_THINKING_H
#define GAME_PUZZLE_THINKING_H

#include "game/session/session.h"
#include "game/session/solver_help.h"

typedef struct Thought Thought;

typedef struct {
    const SessionContext *context;
    KnownSolutions *solutions;
    uint64_t board;
    bool sought; /* the level has had its long search */

    Thought *thought; /* the search under way, or NULL */
    Position seen;    /* at the last tick */
    double due;       /* when the next search may start; INFINITY if none is wanted */
} Thinking;

/* Adds what was found at an earlier time to the solutions. `rows` are the level's own. */
void thinking_open(Thinking *thinking, const SessionContext *context, const Level *level,
                   const char *rows, KnownSolutions *solutions);

/* Takes in what has been found, and starts a search on the help's game if one is due. Returns as
 * session_tick() does. */
double thinking_tick(Thinking *thinking, const SolverHelp *help, double now);

/* A zeroed Thinking may be closed too. */
void thinking_close(Thinking *thinking);

#endif
