/* Real pictures in cells of text, by kitty's Unicode placeholders.
 *
 * Each picture is sent once, under a number. It then shows wherever there is a special character
 * with that number for its ink. To curses that is ordinary text, so panels can cover it, and only
 * the cells that change are sent. */
#ifndef TUI_TERM_TILES_H
#define TUI_TERM_TILES_H

#include "tui/term/graphics_query.h"
#include "tui/term/picture.h"

typedef struct Tiles Tiles;

/* `salt` should differ between games, since those in the panes of one window share its numbers. */
Tiles *tiles_new(Multiplexer multiplexer, CellSize cell, unsigned salt);
void tiles_free(Tiles *tiles);

/* Draws the picture so that it fills these cells, of which there may be 16 each way. Returns false,
 * with nothing drawn, if the frame has more different pictures than there are numbers. */
bool tiles_draw(Tiles *tiles, const Picture *picture, Canvas *canvas, Rect cells);

/* Ends a frame. Appends what the terminal needs to be sent before it. */
void tiles_end_frame(Tiles *tiles, Text *commands);

/* Has each picture sent again when it is next drawn, for cells of this size. */
void tiles_forget(Tiles *tiles, CellSize cell);

/* Appends the commands that make the terminal free the pictures. */
void tiles_release(Tiles *tiles, Text *commands);

#endif
