/* A draft is a level that is being considered. These build one, and measure what makes it dull. */
#ifndef GENERATE_DRAFT_H
#define GENERATE_DRAFT_H

#include "generate/generate.h"
#include "generate/pulls.h"

/* Builds the level that has these crates and this player in the room, and spells out its solution
 * by playing the lines through the move function. They must solve it. */
Generated draft_play(const Room *room, const uint64_t *crates, Square player, const PushLine *lines,
                     int32_t line_count);

/* As draft_play(), for a search's farthest position. `player` is a square of its region. A vault's
 * solution ends in the doorway. */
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
