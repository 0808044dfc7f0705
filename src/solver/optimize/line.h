/* A solution as a list of pushes: from the search's chain of positions, and on to LURD. */
#ifndef SOLVER_OPTIMIZE_LINE_H
#define SOLVER_OPTIMIZE_LINE_H

#include "solver/board/hauls.h"
#include "solver/search/search.h"

typedef struct {
    Cell crate;
    Move direction;
} Push;

/* A zeroed Line is empty. */
typedef struct {
    Push *pushes;
    size_t count, capacity;
} Line;

void line_add(Line *line, Pool *pool, Push push);
void line_add_haul(Line *line, const Seeker *seeker, Hauls hauls, int32_t index);

/* The pushes of a search that has a solution. The seeker's course must be forward. */
Line line_trace(const Seeker *seeker);

/* The line in LURD from the search's root, with shortest walks, ending on the exit if there is one.
 * The string belongs to the seeker's pool. */
char *line_spell(const Line *line, const Seeker *seeker);

#endif
