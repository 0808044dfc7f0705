/* What the editor tells its author about the board on show. */
#ifndef GAME_EDITOR_EDITOR_MESSAGES_H
#define GAME_EDITOR_EDITOR_MESSAGES_H

#include "game/editor/editor_state.h"

/* What is wrong with the board, or the solver's verdict on it. Its texts last until the next
 * action. */
Message editor_say_verdict(const Editor *editor);

/* For each of the level's squares, whether it is floor that the best solution never touches, or
 * holds a crate that it never moves. The caller frees it. NULL if there is no solution. */
bool *editor_find_unused(const Editor *editor);

/* Says what the mode is waiting for, or else what the marks on the board stand for. */
void editor_say_prompt(const Editor *editor, Outcome *outcome);

/* The name of a kind of symmetry. */
Phrase editor_say_symmetry(DrawSymmetry symmetry);

#endif
