/* What the screens with a board share: input to actions, and the solver's marks on the picture. */
#ifndef TUI_COMMON_BOARD_SCREEN_H
#define TUI_COMMON_BOARD_SCREEN_H

#include "tui/common/pointer.h"

/* Zeroed but for the session, it is ready for use. The session is the application's. */
typedef struct {
    Session *session;
    uint32_t board_number; /* of the session's board that the rest is about */
    bool panel_hidden;     /* the player has put the results aside, to see the board */
    Pointer pointer;
    BoardView view;
} BoardScreen;

/* As ViewOps has it. `pointing` says whether the pointer may be used just now. */
bool board_screen_input(BoardScreen *screen, Ui *ui, const Input *input, Command command,
                        bool pointing);

/* As ViewOps has it. */
double board_screen_tick(BoardScreen *screen, Ui *ui, double now);

/* Starts a frame's picture from the session's board. Change any looks, then draw it. */
BoardView *board_screen_begin(BoardScreen *screen);

/* Marks the pushes of some moves from the position on show, up to `count` moves: the squares that
 * crates pass over, and where the last one ends. */
void board_screen_mark_way(BoardScreen *screen, Square player, const char *moves, size_t count);

/* Adds the solver's marks and the pointer's, draws the picture, and rests the cursor on it. */
void board_screen_draw(BoardScreen *screen, Ui *ui, Rect area);

#endif
