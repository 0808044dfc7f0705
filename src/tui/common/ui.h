/* What every screen shares, and the stack of screens. */
#ifndef TUI_COMMON_UI_H
#define TUI_COMMON_UI_H

#include "game/session/session.h"
#include "settings/settings.h"
#include "tui/common/board_view.h"
#include "tui/term/input.h"

typedef struct Ui Ui;

typedef struct {
    SceneSquare sample;
    const char *name;
} LegendEntry;

/* What a screen's help shows besides its keys. */
typedef struct {
    const char *title;
    const char *notes;         /* below the keys */
    const LegendEntry *legend; /* above them; it ends with a NULL name, and may be NULL itself */
    int (*draw_signs)(Ui *ui, int top); /* optional: another kind of legend; returns its rows */
    const Offer *everyday;              /* optional: a first page's keys, up to a NULL label */
} HelpTopic;

/* A screen. Only the top one is drawn and given input; `self` is what ui_push() was given. */
typedef struct {
    Scope scope;

    /* Draws a whole frame on the erased canvas, and sets where the cursor rests. It changes nothing
     * in the game, and says nothing. */
    void (*draw)(void *self, Ui *ui);

    /* `command` is what a key is bound to in the scope, else COMMAND_NONE. The message has been
     * cleared. Return false to leave it to the loop, which knows help, quit, theme, squares and
     * redraw. */
    bool (*input)(void *self, Ui *ui, const Input *input, Command command);

    /* Optional. Called before each frame, so also after a byte on `wake_fd`. It may set the
     * prompt. Returns the clock_seconds() at which to be called again, or INFINITY. */
    double (*tick)(void *self, Ui *ui, double now);

    void (*close)(void *self);

    const HelpTopic *help; /* NULL on a page, where any key goes back */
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

/* Words for the line above the keys. */
typedef struct {
    Text text;
    Tone tone;
    bool names_a_square;
} Remark;

/* It is typed over the message and the keys, whatever the screen. */
typedef struct {
    bool open;
    Text text, last; /* `last` is the line that was given before */
    Text hints;      /* how the text could go on */
} CommandLine;

enum { MAX_VIEWS = 8, MAX_BUTTONS = 16 };

#define LARGEST_LEGEND ((Size)3)

struct Ui {
    Canvas *canvas;
    bool wants_redraw;   /* of the whole screen, which may have been disturbed */
    bool remote;         /* the terminal is reached through SSH */
    Phrase why_no_tiles; /* as the player was last told */
    Theme theme;
    SizeRange sizes;
    Size legend_size; /* a screen with a board sets it to that of its squares, within reason */
    Settings settings;
    SessionContext *context;
    int cursor_x, cursor_y; /* where the terminal's cursor rests after the frame */
    Text clipboard;         /* what is put here is sent to the terminal's clipboard */
    Command for_the_board;  /* what the settings screen has the board beneath it carry out */
    Action for_the_game;    /* what a page that is closing has the session do */
    Choice choice;          /* what a screen leaves to the loop; see ui_choose() */

    /* The rest is for the files of this folder, and the loop. */
    View views[MAX_VIEWS];
    int view_count;
    int leaving; /* how many of the top views are to close */
    Button buttons[MAX_BUTTONS];
    int button_count;
    Remark message; /* lasts until the next input */
    Remark prompt;  /* shows while there is no message, and lasts one frame */
    CommandLine command_line;
    Text notice;
    bool wants_second_press; /* as an outcome of the latest input said */
    size_t notice_shown;     /* how many of its bytes have been in a frame */
    double notice_until;
};

/* Puts a screen on top. The Ui owns `self` from here on. */
void ui_push(Ui *ui, const ViewOps *ops, void *self);

/* Closes the top screen once its current operation returns. */
void ui_pop(Ui *ui);

/* Closes every screen likewise, which ends the program. */
void ui_quit(Ui *ui);

/* Returns a choice to the loop, which acts on it once the current operation returns. */
void ui_choose(Ui *ui, Choice choice);

/* Adds to the message. */
void ui_say(Ui *ui, Message message);

/* Adds to the prompt. */
void ui_prompt(Ui *ui, Message message);

/* The message, or if there is none, the prompt. */
const Remark *ui_remark(const Ui *ui);

/* Appends a message in words, with the keys as they are bound. */
void ui_words(const Ui *ui, Message message, Text *text);

/* Appends messages, but for narration, with `between` between them. */
void ui_all_words(const Ui *ui, const Messages *messages, const char *between, Text *text);

/* Adds a line to the notice, which is for faults. It shows above the message, and outlasts input
 * for long enough to be read. */
void ui_notify(Ui *ui, const char *line);

/* The name of a command's first key. */
KeyName ui_key(const Ui *ui, Command command);

void ui_rest_cursor(Ui *ui, int x, int y);

/* For the loop: the top screen. */
const View *ui_top(const Ui *ui);

/* For the loop: closes the screens that are to close. */
void ui_settle(Ui *ui);

void ui_free(Ui *ui);

#endif
