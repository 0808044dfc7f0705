/* What the config file may say, and the defaults. settings.def has a row for each setting. */
#ifndef SETTINGS_SETTINGS_H
#define SETTINGS_SETTINGS_H

#include "formats/bytes/decode.h"
#include "settings/bindings.h"
#include "solver/solver.h"
#include "store/disk/config.h"
#include "store/disk/store.h"

typedef enum {
    THEME_DEFAULT,
    THEME_ROGUE,
    THEME_PLAIN,
    THEME_CONTRAST,
    THEME_TILES,
    THEME_COUNT
} ThemeName;

/* Whether to draw with characters beyond ASCII. AUTO goes by the locale and the terminal's type. */
typedef enum { CHARSET_AUTO, CHARSET_UNICODE, CHARSET_ASCII } Charset;

/* Short at a local terminal, and long over SSH, where an arrow key's bytes may arrive apart. */
#define ESCAPE_DELAY_AUTO (-1.0)

typedef struct {
    Charset glyphs;
    bool mouse;
    double escape_delay; /* seconds until a lone ESC byte is the Escape key, or ESCAPE_DELAY_AUTO */
} TerminalOptions;

typedef enum {
    SQUARES_AUTO,
    SQUARES_FILL, /* as large as fit, which is AUTO too except over SSH */
    SQUARES_SMALL,
    SQUARES_NORMAL,
    SQUARES_LARGE,
    SQUARES_COUNT
} SquareSize;

/* AUTO is on, except over SSH. */
typedef enum { ANIMATE_AUTO, ANIMATE_ON, ANIMATE_OFF } Animate;

typedef struct {
    ThemeName theme;
    SquareSize squares;
    Animate animate;
    bool clock, cursor, narrate, turn_to_fit, live, dead_squares, think;
    Budget budget; /* for a first question to the solver */
    Encoding encoding;
    TerminalOptions terminal;
    Bindings bindings;
    /* As the config file has them, whatever has been chosen by key since. */
    ThemeName configured_theme;
    SquareSize configured_squares;
    bool configured_clock, configured_live, configured_dead_squares;
} Settings;

/* The defaults, changed by each good line of the config. A bad line becomes one of its faults. */
void settings_read(Settings *settings, Config *config);

/* Saves the theme and the size of squares as the player's choice. */
void settings_remember(const Settings *settings, Store *store);

/* The same for "clock", "live" or "dead-squares". */
void settings_remember_switch(const Settings *settings, const char *name, Store *store);

/* Brings those choices back, unless the config file has been changed to say otherwise since. */
void settings_recall(Settings *settings, Store *store);

/* The name of each setting outside [keys], counting from 0, and then NULL. */
const char *settings_name(size_t index);

/* As the config file has them. */
const char *settings_theme_word(ThemeName theme);
const char *settings_squares_word(SquareSize squares);

#endif
