/* A square of a Scene as a picture. */
#ifndef TUI_ART_PAINTER_H
#define TUI_ART_PAINTER_H

#include "game/scene/square.h"
#include "tui/art/masonry.h"

/* A square, and all else that its looks depend on. */
typedef struct {
    SceneSquare square;
    Surroundings round;
    bool pointed, selected;
} SquareInView;

typedef struct {
    Picture picture;
    const char *sign; /* a character for a mark that is too fine to paint at this size, or "" */
    Style sign_style;
    bool warns;         /* it needs a ! in its corner */
    Pixel piece_colour; /* of whatever stands there, for the ground of a number written on it */
} Painting;

/* `side` is even, from 4 to PICTURE_MOST_SIDE. */
Painting painter_paint(const SquareInView *view, int side);

#endif
