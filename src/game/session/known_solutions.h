/* The solutions known for one level, and the best way on from a position by any of them. Hints and
 * the played solution come from here, and the solver rejoins them. */
#ifndef GAME_SESSION_KNOWN_SOLUTIONS_H
#define GAME_SESSION_KNOWN_SOLUTIONS_H

#include "base/text.h"
#include "rules/history.h"
#include "solver/solver.h"

/* How much work has gone into making a solution short. */
typedef enum { POLISH_NONE, POLISH_SOME, POLISH_FULL } Polish;

typedef struct KnownSolutions KnownSolutions;

/* The level must outlive them. */
KnownSolutions *known_solutions_new(const Level *level);
void known_solutions_free(KnownSolutions *solutions);

/* Notes a solution from the level's start for good, unless it is wrong. */
void known_solutions_give(KnownSolutions *solutions, const char *moves, Polish polish);

/* Notes one that the solver or the optimizer has found. Only the latest dozen are kept. `from` is
 * NULL for the level's start. */
void known_solutions_add(KnownSolutions *solutions, const Position *from, const char *moves,
                         Polish polish);

/* Notes an answer's whole solution, if it has one. */
void known_solutions_learn(KnownSolutions *solutions, const Answer *answer);

/* The latest whole solution that took a real search, if that has not been taken yet; or NULL. The
 * caller frees it. */
char *known_solutions_take_hard_won(KnownSolutions *solutions);

bool known_solutions_any(const KnownSolutions *solutions);

/* A game with its own copy of all that the solver reads, so that the real one may move on. */
typedef struct {
    GameSoFar game;
    Position position;
    char *moves, **solutions;
} GameCopy;

/* The game up to one of a history's snapshots, with the solutions that are known. The history
 * starts as the level does, or if `reverse`, as its reverse game does. */
GameCopy *game_copy_new(const KnownSolutions *solutions, const History *history, size_t snapshot,
                        bool reverse);
void game_copy_free(GameCopy *copy);

/* The shortest way to win that follows a known solution, after a walk if need be. False if no known
 * solution passes through this arrangement of crates. `moves` is replaced. */
bool known_solutions_best(const KnownSolutions *solutions, const Position *position, Text *moves,
                          Polish *polish);

/* One crate's journey: the pushes that a solution gives it before it turns to another crate. */
typedef struct {
    Square crate, destination;
    Square stand; /* where the player makes the first push from */
    Move first_push;
    Text moves; /* from the first push to the last; the caller frees it */
} Trip;

/* The first trip of a solution. False if the solution has no push. */
bool solution_first_trip(const Level *level, const Position *position, const char *solution,
                         Trip *trip);

#endif
