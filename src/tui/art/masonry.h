/* Walls and floor, whose looks depend on the squares round them. */
#ifndef TUI_ART_MASONRY_H
#define TUI_ART_MASONRY_H

#include "tui/term/picture.h"

/* Where a square lies. Zeroed, it stands alone. */
typedef struct {
    bool walls[3][3]; /* by row and column, with the square itself in the middle */
    bool odd;         /* floor is chequered, so that squares can be counted */
} Surroundings;

/* These paint over the whole picture. */
void masonry_paint_wall(const Surroundings *round, Picture *picture);
void masonry_paint_floor(const Surroundings *round, Picture *picture);

#endif
