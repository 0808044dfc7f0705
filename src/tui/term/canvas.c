/* Drawing with curses. */
#include "tui/term/canvas.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include <curses.h>
#include <term.h>

#include "base/memory.h"
#include "base/unicode.h"

struct Canvas {
    SCREEN *screen;
    bool colour;
    int cursor_x, cursor_y;
    bool cursor_shown;
};

enum { OWN_COLOUR = -1, RICH_COLOURS = 256 };

/* Numbers in the standard palettes of 256 colours and of 8. We never redefine one. */
static const struct {
    short rich, basic;
} palette[COLOUR_NUMBERED] = {
    [COLOUR_DEFAULT] = {OWN_COLOUR, OWN_COLOUR},
    [COLOUR_BLACK] = {COLOR_BLACK, COLOR_BLACK},
    [COLOUR_RED] = {COLOR_RED, COLOR_RED},
    [COLOUR_GREEN] = {COLOR_GREEN, COLOR_GREEN},
    [COLOUR_MAGENTA] = {COLOR_MAGENTA, COLOR_MAGENTA},
    [COLOUR_CYAN] = {COLOR_CYAN, COLOR_CYAN},
    [COLOUR_INK] = {16, COLOR_BLACK},
    [COLOUR_PAPER] = {231, COLOR_WHITE},
    [COLOUR_SLATE] = {60, COLOR_BLUE},
    [COLOUR_SHADOW] = {239, COLOR_BLUE},
    [COLOUR_STONE] = {244, OWN_COLOUR},
    [COLOUR_WOOD] = {179, COLOR_YELLOW},
    [COLOUR_LEAF] = {71, COLOR_GREEN},
    [COLOUR_SKY] = {32, COLOR_CYAN},
    [COLOUR_ROSE] = {167, COLOR_RED},
    [COLOUR_BLOOD] = {160, COLOR_RED},
    [COLOUR_AMBER] = {172, COLOR_YELLOW},
    [COLOUR_LEMON] = {220, COLOR_YELLOW},
    [COLOUR_PLUM] = {134, COLOR_MAGENTA},
    [COLOUR_NAVY] = {20, COLOR_BLUE},
    [COLOUR_MINT] = {120, COLOR_GREEN},
    [COLOUR_LIME] = {106, COLOR_YELLOW},
    [COLOUR_DUSK] = {95, COLOR_RED},
    [COLOUR_FLOOR] = {236, OWN_COLOUR},
};

Canvas *canvas_open(const char *term, FILE *tty, bool colour)
{
    SCREEN *screen = newterm(term, tty, tty);
    if (!screen)
        return NULL;
    Canvas *canvas = memory_new(1, sizeof *canvas);
    canvas->screen = screen;
    canvas->colour = colour && has_colors() && start_color() == OK && use_default_colors() == OK;
    raw();
    noecho();
    nonl();
    typeahead(-1);
    curs_set(0);
    return canvas;
}

void canvas_leave(Canvas *canvas)
{
    set_term(canvas->screen);
    if (isendwin())
        return;
    /* With no alternate screen to leave, the shell's prompt would be printed over our last line. */
    if (!exit_ca_mode) {
        move(LINES - 1, 0);
        clrtoeol();
        refresh();
    }
    endwin();
}

void canvas_close(Canvas *canvas)
{
    canvas_leave(canvas);
    delscreen(canvas->screen);
    free(canvas);
}

void canvas_resize(Canvas *canvas, int width, int height)
{
    set_term(canvas->screen);
    resize_term(height, width);
}

Rect canvas_bounds(const Canvas *canvas)
{
    set_term(canvas->screen);
    return (Rect){0, 0, COLS, LINES};
}

bool canvas_has_colour(const Canvas *canvas)
{
    return canvas->colour;
}

bool canvas_has_all_colours(const Canvas *canvas)
{
    return canvas->colour && COLORS == RICH_COLOURS;
}

bool canvas_is_left(const Canvas *canvas)
{
    set_term(canvas->screen);
    return isendwin();
}

void canvas_erase(Canvas *canvas)
{
    set_term(canvas->screen);
    erase();
    canvas->cursor_shown = false;
}

void canvas_place_cursor(Canvas *canvas, int x, int y, bool visible)
{
    canvas->cursor_x = x;
    canvas->cursor_y = y;
    canvas->cursor_shown = visible;
}

static int nearest_below(int value, int limit)
{
    const int capped = value < limit ? value : limit - 1;
    return capped > 0 ? capped : 0;
}

void canvas_show(Canvas *canvas)
{
    /* curses sends nothing for a cursor that is already as asked. */
    move(nearest_below(canvas->cursor_y, LINES), nearest_below(canvas->cursor_x, COLS));
    refresh();
    curs_set(canvas->cursor_shown);
}

void canvas_forget(Canvas *canvas)
{
    set_term(canvas->screen);
    clearok(curscr, TRUE);
}

static int colour_number(Colour colour)
{
    if (colour >= COLOUR_NUMBERED)
        return (int)colour - COLOUR_NUMBERED;
    return COLORS == RICH_COLOURS ? palette[colour].rich : palette[colour].basic;
}

static short pair_for(const Canvas *canvas, Style style)
{
    const int ink = colour_number(style.ink), ground = colour_number(style.ground);
    if (!canvas->colour || (ink == OWN_COLOUR && ground == OWN_COLOUR))
        return 0;
    const int pair = alloc_pair(ink, ground);
    return (short)(pair > 0 ? pair : 0);
}

static void set_style(const Canvas *canvas, Style style)
{
    const attr_t attributes = (style.emphasis & EMPHASIS_BOLD ? WA_BOLD : 0) |
                              (style.emphasis & EMPHASIS_REVERSE ? WA_REVERSE : 0) |
                              (style.emphasis & EMPHASIS_UNDERLINE ? WA_UNDERLINE : 0) |
                              (style.emphasis & EMPHASIS_DIM ? WA_DIM : 0);
    (attr_set)(attributes, pair_for(canvas, style), NULL);
}

/* Reads a character as it will be shown, and returns its width. */
static int next_character(const char **text, const char *end, wchar_t *shown)
{
    const uint32_t character = unicode_next(text, end);
    const bool encodable = character < 0x80 || MB_CUR_MAX > 1;
    const int width = encodable ? wcwidth((wchar_t)character) : -1;
    *shown = width < 0 ? L'?' : (wchar_t)character;
    return width < 0 ? 1 : width;
}

int canvas_text(Canvas *canvas, int x, int y, int end, Style style, const char *text)
{
    const char *text_end = text + strlen(text);
    const int start = x;
    end = end < COLS ? end : COLS;
    set_style(canvas, style);
    while (text < text_end) {
        wchar_t character;
        const int width = next_character(&text, text_end, &character);
        if (x + width > end)
            break;
        /* A combining mark joins the cell before it, which must be one of ours. */
        if (x >= 0 && y >= 0 && y < LINES && (width > 0 || x > start))
            mvaddnwstr(y, x, &character, 1);
        x += width;
    }
    return x;
}

int canvas_format(Canvas *canvas, int x, int y, int end, Style style, const char *format, ...)
{
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return canvas_text(canvas, x, y, end, style, text);
}

void canvas_fill(Canvas *canvas, Rect area, Style style)
{
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            canvas_text(canvas, x, y, x + 1, style, " ");
}

int canvas_width(const char *text)
{
    const char *end = text + strlen(text);
    int width = 0;
    wchar_t character;
    while (text < end)
        width += next_character(&text, end, &character);
    return width;
}

size_t canvas_fit(const char *text, int width)
{
    const char *end = text + strlen(text), *fits = text;
    wchar_t character;
    for (const char *at = text; at < end; fits = at)
        if ((width -= next_character(&at, end, &character)) < 0)
            break;
    return (size_t)(fits - text);
}
