/* The questions about graphics, and what the answers mean. */
#include "tui/term/graphics_query.h"

#include <math.h>

#include "base/scan.h"

/* tmux drops what is sent while it is still starting, so we ask twice. */
enum { TRIES = 2, MOST_CELL_PIXELS = 256, FIRST_KITTY_WITH_PLACEHOLDERS = 28 };
static const double patience = 1;

static const char ask_graphics[] = "\033_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\033\\";
static const char ask_name[] = "\033[>q", ask_cell_size[] = "\033[16t";
/* Every terminal answers this one, so once it has, no other answer is to come. */
static const char ask_attributes[] = "\033[c";

void graphics_query_begin(GraphicsQuery *query, Multiplexer multiplexer)
{
    *query = (GraphicsQuery){multiplexer, TRIES, .asked = true, .cell = query->cell};
}

void graphics_query_note_cell(GraphicsQuery *query, int64_t width, int64_t height)
{
    if (width > 0 && width <= MOST_CELL_PIXELS && height > 0 && height <= MOST_CELL_PIXELS)
        query->cell = (CellSize){(int)width, (int)height};
}

void graphics_add_command(Text *out, Multiplexer multiplexer, const char *command)
{
    if (multiplexer != MULTIPLEXER_TMUX) {
        text_add(out, command);
        return;
    }
    text_add(out, "\033Ptmux;");
    for (; *command; command++) {
        if (*command == BYTE_ESC)
            text_add_char(out, BYTE_ESC);
        text_add_char(out, *command);
    }
    text_add(out, "\033\\");
}

double graphics_query_ask(GraphicsQuery *query, double now, Text *questions)
{
    if (graphics_query_verdict(query) != GRAPHICS_ASKING)
        return INFINITY;
    if (now < query->next_at)
        return query->next_at;
    query->timed_out = query->tries_left == 0;
    if (query->timed_out)
        return INFINITY;
    /* A multiplexer would take the question about graphics for a title. */
    if (query->multiplexer != MULTIPLEXER_UNKNOWN)
        graphics_add_command(questions, query->multiplexer, ask_graphics);
    graphics_add_command(questions, query->multiplexer, ask_name);
    graphics_add_command(questions, query->multiplexer, ask_cell_size);
    graphics_add_command(questions, query->multiplexer, ask_attributes);
    query->tries_left--;
    return query->next_at = now + patience;
}

/* Several terminals say yes to graphics, and then draw an empty box for each placeholder. No
 * question tells them apart, so we go by the name, which is as "kitty(0.41.1)". */
static bool has_placeholders(const char *name)
{
    if (scan_take(&name, "kitty(0."))
        return scan_leading_number(name, 10) >= FIRST_KITTY_WITH_PLACEHOLDERS;
    return scan_starts(name, "kitty(") || scan_starts(name, "ghostty");
}

static void hear_cell_size(GraphicsQuery *query, const char *at)
{
    uint64_t height, width;
    if (scan_number(&at, 10, &height) && scan_take(&at, ";") && scan_number(&at, 10, &width) &&
        *at == 't')
        graphics_query_note_cell(query, (int64_t)width, (int64_t)height);
}

void graphics_query_hear(GraphicsQuery *query, const KeySequence *sequence)
{
    const char *at = sequence->bytes;
    if (!query->asked)
        return;
    if (scan_starts(at, "\033P>|tmux") && query->multiplexer != MULTIPLEXER_TMUX)
        graphics_query_begin(query, MULTIPLEXER_TMUX);
    else if (scan_take(&at, "\033P>|"))
        query->has_placeholders = has_placeholders(at);
    else if (scan_starts(at, "\033_Gi=31;OK"))
        query->has_graphics = true;
    else if (scan_take(&at, "\033[6;"))
        hear_cell_size(query, at);
    else if (scan_starts(at, "\033[?") && at[sequence->length - 1] == 'c')
        query->answered = true;
}

GraphicsSupport graphics_query_verdict(const GraphicsQuery *query)
{
    const bool in_tmux = query->multiplexer == MULTIPLEXER_TMUX;
    if (!query->asked)
        return GRAPHICS_UNASKED;
    if (query->has_graphics && query->has_placeholders && query->cell.width > 0)
        return GRAPHICS_READY;
    /* The last answer may be tmux's own, so there only time tells. */
    if (!query->timed_out && (in_tmux || !query->answered))
        return GRAPHICS_ASKING;
    if (query->has_graphics)
        return query->has_placeholders ? GRAPHICS_NO_CELL_SIZE : GRAPHICS_NO_PLACEHOLDERS;
    return in_tmux ? GRAPHICS_NO_PASSTHROUGH : query->answered ? GRAPHICS_NONE : GRAPHICS_NO_ANSWER;
}
