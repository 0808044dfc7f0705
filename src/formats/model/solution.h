/* Checking the solutions that come with a level, through the one move function. */
#ifndef FORMATS_MODEL_SOLUTION_H
#define FORMATS_MODEL_SOLUTION_H

#include "formats/model/collection.h"

typedef struct {
    uint32_t moves, pushes;
} Score;

/* The counts by which YASC and JSoko rank solutions that tie on moves and pushes. */
typedef struct {
    uint32_t box_lines;        /* straight runs of pushes */
    uint32_t box_changes;      /* pushes of another crate than the last, the first included */
    uint32_t pushing_sessions; /* runs of pushes with no step between them */
    uint32_t player_lines;     /* straight runs of moves */
} FinerCounts;

/* What to beat: the best of a level's valid solutions. */
typedef struct {
    Score by_moves, by_pushes;
    bool fewest_moves, fewest_pushes; /* by_moves or by_pushes is proved shortest */
    const char *moves;                /* those of by_moves; they belong to the collection */
} Par;

/* Plays the moves from the start, up to the win. Sets the score as far as they got, and unless
 * they win, the problem. If `played` is not NULL it gets those moves, with pushes in capitals. */
bool solution_check(const Solution *solution, const Level *level, Score *score, Problem *problem,
                    Text *played);

/* `played` is LURD with the pushes, and only those, in capitals. */
FinerCounts solution_finer_counts(const char *played);

/* Whether the moves are offered as a solution, right or wrong. A saved game is one only if it has
 * been played to the win. The level may be NULL. */
bool solution_is_offered(const Solution *solution, const Level *level);

/* Returns how many valid solutions level `index` has, and if any, sets the par. */
size_t solution_par(const Collection *collection, size_t index, const Level *level, Par *par);

/* Whether `a` has fewer moves than `b`, or as many and fewer pushes. */
bool score_fewer_moves(Score a, Score b);

/* Whether `a` has fewer pushes than `b`, or as many and fewer moves. */
bool score_fewer_pushes(Score a, Score b);

#endif
