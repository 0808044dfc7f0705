/* Drawing on a sketch with a brush: squares, lines and rectangles, and their symmetric images. */
#ifndef GAME_EDITOR_SHAPES_H
#define GAME_EDITOR_SHAPES_H

#include "game/editor/sketch.h"

typedef enum {
    DRAW_FREELY,
    DRAW_LEFT_AND_RIGHT,
    DRAW_TOP_AND_BOTTOM,
    DRAW_BOTH_MIRRORS,
    DRAW_HALF_TURN,
    DRAW_QUARTER_TURNS,
    DRAW_SYMMETRIES,
} DrawSymmetry;

typedef struct {
    char piece; /* an XSB character */
    DrawSymmetry symmetry;
    Region about; /* the symmetry is about the middle of this */
} Brush;

enum { MOST_IMAGES = 4 };

/* The places that the brush draws on when it is put to one, which comes first. Returns how many. */
int32_t shapes_images(const Brush *brush, Place place, Place images[MOST_IMAGES]);

/* There is only ever one player, so drawing it moves it, and it has no images. */
void shapes_dot(Sketch *sketch, const Brush *brush, Place place);

void shapes_line(Sketch *sketch, const Brush *brush, Place from, Place to);
void shapes_rectangle(Sketch *sketch, const Brush *brush, Region region, bool filled);

/* Puts a block down over whatever is there. Its player is left out if the sketch keeps its own. */
void shapes_stamp(Sketch *sketch, const Sketch *block);

#endif
