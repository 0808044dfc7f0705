/* What every screen shares, and the stack of screens. */
#ifndef TUI_COMMON_UI_H
#define TUI_COMMON_UI_H

#include "store/progress.h"
#include "tui/common/board_view.h"
#include "tui/common/settings.h"
#include "tui/term/input.h"

typedef struct Ui Ui;

/* A screen. Only the top one is drawn and given input; `self` is what ui_push() was given. */
typedef struct {
    Scope scope;

    /* Draws a whole frame on the erased canvas. Called once for a burst of input. */
    void (*draw)(void *self, Ui *ui);

    /* `command` is what a key is bound to in the scope, else COMMAND_NONE. The message has been
     * cleared. Return false to leave it to the loop, which knows help, quit, theme, squares and
     * redraw. */
    bool (*input)(void *self, Ui *ui, const Input *input, Command command);

    /* Optional. Called before each frame, so also after a byte on `wake_fd`. Returns the
     * clock_seconds() at which to be called again, or INFINITY. */
    double (*tick)(void *self, Ui *ui, double now);

    /* Optional. Called before another screen covers this one, before a suspend, and before
     * `close`: so on quit, hang-up and SIGTERM too. */
    void (*pause)(void *self, Ui *ui);

    /* Optional. Called after each `pause`, and a second after ui_changed(). */
    void (*save)(void *self, Ui *ui);

    /* Optional. Called when the screen is back, after being covered or suspended. */
    void (*resume)(void *self, Ui *ui);

    void (*close)(void *self);
} ViewOps;

typedef struct {
    const ViewOps *ops;
    void *self;
} View;

/* An entry in the line of keys, where a click does what the key does. */
typedef struct {
    Rect place;
    Key key;
} Button;

enum { MAX_VIEWS = 8, MAX_BUTTONS = 16 };

struct Ui {
    Canvas *canvas;
    Theme theme;
    SizeRange sizes;
    Size legend_size; /* for help; a screen may set it to that of its board */
    Settings settings;
    Store *store; /* the loop shows its notices */
    Progress *progress;
    int wake_fd;    /* a byte written here, by any thread, brings a tick and a frame */
    Text clipboard; /* what is put here is sent to the terminal's clipboard */

    /* The rest is for ui.c, frame.c and loop.c. */
    View views[MAX_VIEWS];
    int view_count;
    int leaving; /* how many of the top views are to close */
    Button buttons[MAX_BUTTONS];
    int button_count;
    Text message, notice;
    Tone message_tone;
    size_t notice_shown; /* how many of its bytes have been in a frame */
    double notice_until, save_at;
};

/* Puts a screen on top. The Ui owns `self` from here on. */
void ui_push(Ui *ui, const ViewOps *ops, void *self);

/* Closes the top screen once its current operation returns. With none left the program ends. */
void ui_pop(Ui *ui);
void ui_quit(Ui *ui);

/* Sets the message, which lasts until the next input. */
void ui_say(Ui *ui, Tone tone, const char *format, ...) PRINTF_LIKE(3, 4);

/* Adds a line to the notice, which is for faults. It shows above the message, and outlasts input
 * for long enough to be read. */
void ui_notify(Ui *ui, const char *format, ...) PRINTF_LIKE(2, 3);

/* The top screen has something new to save. */
void ui_changed(Ui *ui);

/* The name of a command's first key, to quote in a message. */
KeyName ui_key(const Ui *ui, Command command);

/* The earlier of two deadlines. */
static inline double ui_sooner(double a, double b)
{
    return a < b ? a : b;
}

/* For the loop: the top screen, and doing what ui_pop() and ui_changed() have asked for. */
const View *ui_top(const Ui *ui);
void ui_settle(Ui *ui);
void ui_save(Ui *ui);
void ui_pause(Ui *ui);
void ui_resume(Ui *ui);

#endif
