/* The levels of the collection being edited: going between them, adding, moving and deleting. */
#ifndef GAME_EDITOR_ARRANGING_H
#define GAME_EDITOR_ARRANGING_H

#include "game/editor/editor_state.h"

/* Returns whether the command is one of those. */
bool arranging_command(Editor *editor, Command command, Outcome *outcome);

/* Whole levels are added after the one on show. Other XSB becomes a block to place. */
void arranging_paste(Editor *editor, const char *text, size_t length, Outcome *outcome);

#endif
