/* For authors: the hardest start that the generator finds for a room that they have drawn. */
#ifndef GENERATE_STYLES_HARDEST_H
#define GENERATE_STYLES_HARDEST_H

#include "generate/generate.h"

typedef enum {
    HARDEST_FOUND,
    HARDEST_REFUSED, /* the reason has been appended to `objection` */
    HARDEST_CANCELLED,
} HardestResult;

/* Keeps the walls and targets of a surveyed level, and places the player and a crate for each
 * target. The room is the player's area: the crates in it are ignored, and whatever lies outside
 * it is kept. The result has the same size, and its `lines` is 0 unless that is proved.
 *
 * In a large or crowded room, some crates may be left on their targets.
 *
 * The work is bounded, at about a second, and the same room always gives the same start. Any thread
 * may call it; `cancel` may be NULL. Release what it found with generated_free(). */
HardestResult hardest_start(const Level *level, const atomic_bool *cancel, Generated *generated,
                            Text *objection);

#endif
