/* One running game's view of a folder of saves. Open two on one folder to have two windows. */
#ifndef SUPPORT_WINDOW_H
#define SUPPORT_WINDOW_H

#include "support/testing.h"

#include "game/puzzle/puzzle.h"

typedef struct {
    Store *store;
    Progress *progress;
    Puzzle puzzle;
} GameWindow;

/* Opens a board, written as for testing_level(). */
GameWindow window_open(const char *folder, const char *rows);

/* Ends the game as a kill does, with no last save. */
void window_kill(GameWindow *window);

/* Ends the game as quitting and hanging up do. */
void window_quit(GameWindow *window);

/* Saves and leaves the level, and opens a board in the same game. */
void window_switch(GameWindow *window, const char *rows);

/* Plays each letter as a move of the player's own, and fails the test if one is refused. */
void window_type(GameWindow *window, const char *moves);

/* Fails the test unless these moves led to the window's position. */
void assert_window_at(const GameWindow *window, const char *moves);

/* Makes every write to the folder fail, as on a full disk, or work again. */
void window_block_writes(const char *folder, bool blocked);

#endif
