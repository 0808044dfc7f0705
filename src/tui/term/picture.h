/* A small square picture, in the colours that every 256-colour terminal has. */
#ifndef TUI_TERM_PICTURE_H
#define TUI_TERM_PICTURE_H

#include "tui/term/canvas.h"

/* A number in the terminal's palette, from 16 on: the first 16 vary from terminal to terminal. */
typedef uint8_t Pixel;

enum { PIXEL_CLEAR = 0, PICTURE_MOST_SIDE = 16 };

typedef struct {
    int side;
    Pixel pixels[PICTURE_MOST_SIDE][PICTURE_MOST_SIDE]; /* by row, then column */
} Picture;

/* A clear pixel has the terminal's own background. */
Colour pixel_colour(Pixel pixel);

/* Draws it in half blocks, so that a cell holds two pixels, one above the other. */
void picture_draw(const Picture *picture, Canvas *canvas, int x, int y);

#endif
