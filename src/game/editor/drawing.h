/* The editor's tools: the brush, lines, rectangles and blocks, by key and by mouse. */
#ifndef GAME_EDITOR_DRAWING_H
#define GAME_EDITOR_DRAWING_H

#include "game/editor/editor_state.h"

/* A piece as XSB has it, and the command that draws it. */
typedef struct {
    Command command;
    char piece;
} PaletteEntry;

enum { PALETTE_PIECES = 7 };

extern const PaletteEntry drawing_palette[PALETTE_PIECES];

/* If the command draws a piece, puts that on the brush. */
bool drawing_take_piece(Editor *editor, Command command);

/* Returns whether the command is one of the tools', or moves the cursor. */
bool drawing_command(Editor *editor, Command command, Outcome *outcome);

void drawing_mouse(Editor *editor, ActionKind act, Place place, Outcome *outcome);

/* Takes over a block, which then moves with the cursor until it is put down. */
void drawing_place(Editor *editor, Sketch block);

/* The board as it would be if the line, rectangle or placing under way were finished now. The
 * caller frees it. */
Sketch drawing_preview(const Editor *editor);

/* The selection, or the block that is being placed. It is empty if there is neither. */
Region drawing_marked(const Editor *editor);

#endif
