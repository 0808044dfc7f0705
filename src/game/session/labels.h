/* Labels of one or two letters, none of which starts another, for choosing squares by key. */
#ifndef GAME_SESSION_LABELS_H
#define GAME_SESSION_LABELS_H

#include "game/scene/viewpoint.h"
#include "rules/position.h"

typedef struct {
    Square square;
    char letters[3];
} SquareLabel;

enum { LABEL_LETTERS = 26, MOST_LABELS = LABEL_LETTERS * LABEL_LETTERS };

/* Labels the squares for which `wanted` is set, as far as there are labels, and returns how many.
 * They go in the order of reading, but crates and targets come first, and so have the short ones.
 */
size_t labels_assign(Viewpoint viewpoint, const Position *position, const bool *wanted,
                     SquareLabel labels[MOST_LABELS]);

#endif
