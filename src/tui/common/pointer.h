/* Pointing at the board, by mouse or by cursor: walk to a square, or send a crate to one. */
#ifndef TUI_COMMON_POINTER_H
#define TUI_COMMON_POINTER_H

#include "tui/common/ui.h"

/* Zeroed, it is idle. */
typedef struct {
    bool aiming;  /* the keys move `cursor`, not the player */
    bool holding; /* `crate` is selected, and `reach` is where it can go */
    bool dragging;
    Square cursor, crate;
    bool reach[LEVEL_MAX_SQUARES];
} Pointer;

/* Offer each input here first; true means that it was used. What the player chooses goes to the
 * session as an action. `view` was last drawn with the session's board. */
bool pointer_input(Pointer *pointer, Ui *ui, Session *session, const BoardView *view,
                   const Input *input, Command command);

/* Makes it idle. */
void pointer_let_go(Pointer *pointer);

/* Shows the cursor, the selected crate and its reach. Call it after board_view_set(). */
void pointer_mark(const Pointer *pointer, BoardView *view);

/* Draws the footer, with the pointer's own keys, if the pointer is in use. */
bool pointer_footer(const Pointer *pointer, Ui *ui);

#endif
