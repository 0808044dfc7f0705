/* The screen as a grid of cells to draw on. The only user of curses. */
#ifndef TUI_TERM_CANVAS_H
#define TUI_TERM_CANVAS_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "base/text.h"

typedef struct {
    int x, y, width, height;
} Rect;

static inline bool rect_fits(Rect rect, Rect room)
{
    return rect.width <= room.width && rect.height <= room.height;
}

static inline bool rect_holds(Rect rect, int x, int y)
{
    return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

/* Each can be read on both dark and light backgrounds, or is meant as a background itself. */
typedef enum {
    COLOUR_DEFAULT,
    COLOUR_BLACK, /* from here: among the 8 basic colours, which take fewest bytes to send */
    COLOUR_RED,
    COLOUR_GREEN,
    COLOUR_MAGENTA,
    COLOUR_CYAN,
    COLOUR_INK, /* from here: among the 256, with a basic colour for terminals that lack them */
    COLOUR_PAPER,
    COLOUR_SLATE,
    COLOUR_SHADOW,
    COLOUR_STONE,
    COLOUR_WOOD,
    COLOUR_LEAF,
    COLOUR_SKY,
    COLOUR_ROSE,
    COLOUR_BLOOD,
    COLOUR_AMBER,
    COLOUR_LEMON,
    COLOUR_PLUM,
    COLOUR_NAVY,
    COLOUR_MINT, /* only on COLOUR_FLOOR */
    COLOUR_LIME,
    COLOUR_DUSK,
    COLOUR_FLOOR,
    COLOUR_NUMBERED, /* from here: the 256 by their numbers, if canvas_has_all_colours() */
    COLOUR_LAST = COLOUR_NUMBERED + UINT8_MAX,
} Colour;

typedef enum {
    EMPHASIS_BOLD = 1 << 0,
    EMPHASIS_REVERSE = 1 << 1,
    EMPHASIS_UNDERLINE = 1 << 2,
    EMPHASIS_DIM = 1 << 3, /* some terminals show it as ordinary text */
} Emphasis;

/* Zeroed, it is the terminal's ordinary text. */
typedef struct {
    Colour ink, ground; /* foreground and background */
    unsigned emphasis;  /* Emphasis flags */
} Style;

typedef struct Canvas Canvas;

/* Takes over the screen of a usable terminal. NULL on failure. */
Canvas *canvas_open(const char *term, FILE *tty, bool colour);
void canvas_close(Canvas *canvas);

/* Gives the screen back to the shell, until the next canvas_show(). */
void canvas_leave(Canvas *canvas);

void canvas_resize(Canvas *canvas, int width, int height);
Rect canvas_bounds(const Canvas *canvas);
bool canvas_has_colour(const Canvas *canvas);
bool canvas_has_all_colours(const Canvas *canvas);

/* Starts a frame: all cells are blank, and the cursor is hidden where it last rested. */
void canvas_erase(Canvas *canvas);

/* Says where the terminal's cursor rests once this frame is shown. Screen readers follow it even
 * when it is hidden. A cell off the screen stands for the nearest one on it. */
void canvas_place_cursor(Canvas *canvas, int x, int y, bool visible);

/* Ends a frame, and sends what differs from the last one. */
void canvas_show(Canvas *canvas);

/* Whether the shell has the screen, which the next canvas_show() will take back. */
bool canvas_is_left(const Canvas *canvas);

/* Makes the next canvas_show() send everything, for when the screen may have been disturbed. */
void canvas_forget(Canvas *canvas);

/* Draws UTF-8 text that ends before column `end`, and returns the column after it. What the
 * terminal could not show, or would obey, is drawn as '?'. Anything off the screen is dropped. */
int canvas_text(Canvas *canvas, int x, int y, int end, Style style, const char *text);
int canvas_format(Canvas *canvas, int x, int y, int end, Style style, const char *format, ...)
    PRINTF_LIKE(6, 7);

void canvas_fill(Canvas *canvas, Rect area, Style style);

/* How many columns the text takes. */
int canvas_width(const char *text);

/* How many leading bytes of the text fit in `width` columns. */
size_t canvas_fit(const char *text, int width);

#endif
