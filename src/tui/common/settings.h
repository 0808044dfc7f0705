/* What the config file may say, and the defaults. */
#ifndef TUI_COMMON_SETTINGS_H
#define TUI_COMMON_SETTINGS_H

#include "solver/solver.h"
#include "store/config.h"
#include "tui/common/command.h"
#include "tui/common/theme.h"

/* After the first, these are in the order of Size. */
typedef enum { SQUARES_AUTO, SQUARES_SMALL, SQUARES_NORMAL, SQUARES_LARGE, SQUARES_COUNT } Squares;

typedef enum { GLYPHS_AUTO, GLYPHS_UNICODE, GLYPHS_ASCII } Glyphs;

typedef struct {
    ThemeName theme;
    Squares squares;
    Glyphs glyphs;
    bool clock, live, dead_squares, mouse;
    Budget budget;       /* for a first question to the solver */
    double escape_delay; /* in seconds */
    Bindings bindings;
} Settings;

/* The defaults, changed by each good line of the config. A bad line becomes one of its faults. */
void settings_read(Settings *settings, Config *config);

/* The name of each setting outside [keys], counting from 0, and then NULL. */
const char *settings_name(size_t index);

/* As the config file has them. */
const char *settings_theme_word(ThemeName theme);
const char *settings_squares_word(Squares squares);

#endif
