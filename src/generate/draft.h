/* A draft: a room and its farthest position made into a level, and what is dull about it. */
#ifndef GENERATE_DRAFT_H
#define GENERATE_DRAFT_H

#include "generate/pulls.h"

/* Builds the level with the player on `player`, a square of the farthest position's region, and
 * plays its solution through the move function. A vault's solution ends in the doorway. */
Generated draft_build(const Room *room, const Farthest *farthest, Square player);

typedef struct {
    int32_t area;        /* squares of floor */
    int32_t unused;      /* those that the solution never visits, with the player or a crate */
    int32_t corridor;    /* the longest straight passage one square wide, with no target in it */
    int32_t stair_steps; /* in walls that run on the diagonal */
    int32_t moves;
    int32_t columns, rows; /* how many of each see a push */
    int32_t target_pairs;  /* targets side by side */
} Survey;

Survey draft_survey(const Generated *draft);

#endif
