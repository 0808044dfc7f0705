/* What the screens of all sessions share: input to actions, and a Scene to a frame. */
#ifndef TUI_COMMON_BOARD_SCREEN_H
#define TUI_COMMON_BOARD_SCREEN_H

#include "tui/common/ui.h"

typedef struct BoardScreen BoardScreen;

/* How one kind of game is put on the screen. */
typedef struct {
    const HelpTopic *help;
    /* Draws all but the message and the line of keys. */
    void (*draw)(BoardScreen *screen, Ui *ui, const Scene *scene);
    /* Optional. These are as in ViewOps, and take the place of the two functions below. */
    bool (*input)(void *screen, Ui *ui, const Input *input, Command command);
    double (*tick)(void *screen, Ui *ui, double now);
} ScreenLayout;

struct BoardScreen {
    Session *session; /* the application's */
    const ScreenLayout *layout;
    ViewOps ops;
    Viewport viewport;
    Rect spots[2 * MOST_ENTRIES]; /* where the layout last drew things that can be clicked */
};

/* The session must outlast the screen. */
void board_screen_open(Ui *ui, Session *session, const ScreenLayout *layout);

bool board_screen_input(void *screen, Ui *ui, const Input *input, Command command);
double board_screen_tick(void *self, Ui *ui, double now);

/* The command of a key; or undo and redo, for the wheel. */
Command board_screen_wheel(const Input *input, Command command);

/* The index of the spot that has been pressed, or -1. */
int board_screen_spot(const BoardScreen *screen, const Input *input);

/* Draws the scene's board, and rests the cursor on it. */
void board_screen_draw(BoardScreen *screen, Ui *ui, const Scene *scene, Rect area);

#endif
