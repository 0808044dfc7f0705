/* The solutions known for one level, and the best way on from a position by any of them. Hints and
 * the played solution come from here. */
#ifndef GAME_SESSION_KNOWN_SOLUTIONS_H
#define GAME_SESSION_KNOWN_SOLUTIONS_H

#include "base/text.h"
#include "rules/position.h"

/* How much work has gone into making a solution short. */
typedef enum { POLISH_NONE, POLISH_SOME, POLISH_FULL } Polish;

typedef struct KnownSolutions KnownSolutions;

/* The level must outlive them. */
KnownSolutions *known_solutions_new(const Level *level);
void known_solutions_free(KnownSolutions *solutions);

/* Notes a solution that starts from `from`, unless it is wrong. Those from the level's start are
 * kept for good, and of the others only the latest few. */
void known_solutions_teach(KnownSolutions *solutions, const Position *from, const char *moves,
                           Polish polish);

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
