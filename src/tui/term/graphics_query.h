/* Finding out whether the terminal can show tiles: pictures that stand in cells of text, by kitty's
 * Unicode placeholders. Nothing waits for the answer, and one that comes late is still taken. */
#ifndef TUI_TERM_GRAPHICS_QUERY_H
#define TUI_TERM_GRAPHICS_QUERY_H

#include <stdbool.h>
#include <stdint.h>

#include "base/text.h"
#include "tui/term/sequence.h"

typedef enum {
    GRAPHICS_UNASKED,
    GRAPHICS_ASKING,
    GRAPHICS_READY,
    GRAPHICS_NO_ANSWER,
    GRAPHICS_NO_PASSTHROUGH,  /* nothing came back through tmux */
    GRAPHICS_NONE,            /* it has no kitty graphics */
    GRAPHICS_NO_PLACEHOLDERS, /* it has, but is not known to put them in cells */
    GRAPHICS_NO_CELL_SIZE,
} GraphicsSupport;

/* In pixels, or 0. */
typedef struct {
    int width, height;
} CellSize;

/* What stands between the game and the terminal. */
typedef enum { MULTIPLEXER_NONE, MULTIPLEXER_UNKNOWN, MULTIPLEXER_TMUX } Multiplexer;

/* Zeroed, nothing has been asked. */
typedef struct {
    Multiplexer multiplexer;
    int tries_left;
    bool asked, timed_out;
    double next_at; /* when to ask, or to stop waiting */
    bool has_graphics, has_placeholders, answered;
    CellSize cell;
} GraphicsQuery;

void graphics_query_begin(GraphicsQuery *query, Multiplexer multiplexer);

/* Takes the size of a cell from the terminal's driver, unless it is absurd. */
void graphics_query_note_cell(GraphicsQuery *query, int64_t width, int64_t height);

/* Appends any questions that are due, and returns when to be called again, or INFINITY. */
double graphics_query_ask(GraphicsQuery *query, double now, Text *questions);

/* Takes any complete sequence from the terminal, and passes over those that are not answers. */
void graphics_query_hear(GraphicsQuery *query, const KeySequence *sequence);

GraphicsSupport graphics_query_verdict(const GraphicsQuery *query);

/* Appends a command for the terminal itself, wrapped if it has to pass through tmux. */
void graphics_add_command(Text *out, Multiplexer multiplexer, const char *command);

#endif
