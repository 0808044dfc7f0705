/* The game on a pseudo-terminal, in the theme that shows a board as a level file has it. */
#ifndef SUPPORT_GAME_H
#define SUPPORT_GAME_H

#include "support/pty.h"

typedef struct {
    char *home;
    char *levels;
    Launch launch;
    Pty *pty;
} Game;

/* Pipes in the levels, which may have | for a newline, and waits for the first screen. `config`
 * follows a first line that chooses the plain theme. */
Game game_start(const char *levels, const char *config);

/* The same in two steps, between which `launch` may be changed. The second may be repeated, to
 * play again with what has been saved. */
Game game_prepare(const char *levels, const char *config);
void game_launch(Game *game);

/* Types the keys, and waits for the text, which may have | between the rows of a picture. If there
 * are keys, the text must not be showing before them. */
void game_see(Game *game, const char *keys, const char *text);

/* A mouse report at a cell of the screen: a press of the left button for 'M', its
 * release for 'm', and a drag for 'd'. */
void game_mouse(Game *game, char what, int column, int row);
void game_click(Game *game, int column, int row);

/* Waits for a clean exit with a sound terminal. */
void game_expect_exit(Game *game);

/* Quits if the game still runs, checking its exit, and frees everything. */
void game_end(Game *game);

#endif
