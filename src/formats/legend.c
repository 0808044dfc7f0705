/* Legends, and the grids that need one. */
#include "formats/legend.h"

#include <string.h>

#include "base/memory.h"
#include "formats/limits.h"
#include "formats/unicode.h"

static const struct {
    const char *name;
    char square;
} names[] = {{"wall", '#'},   {"floor", '-'},           {"target", '.'},          {"crate", '$'},
             {"player", '@'}, {"crate-on-target", '*'}, {"player-on-target", '+'}};

enum { NUMBER_MAX_DIGITS = 4, GRID_MIN_SIDE = 3 };

/* An emoji may be followed by a selector that says how to draw it, and is the same without. */
static uint32_t next_symbol(const char **at, const char *end)
{
    const uint32_t symbol = unicode_next(at, end);
    for (const char *past = *at; past < end; *at = past) {
        const uint32_t next = unicode_next(&past, end);
        if (next != 0xFE0E && next != 0xFE0F && (next < 0x1F3FB || next > 0x1F3FF))
            break;
    }
    return unicode_is_space(symbol) ? ' ' : symbol;
}

static char square_of(const Legend *legend, uint32_t symbol)
{
    for (size_t i = 0; i < legend->count; i++)
        if (legend->symbols[i] == symbol)
            return legend->squares[i];
    return '\0';
}

static char square_named(const char *name, size_t length)
{
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (strlen(names[i].name) == length && strncmp(names[i].name, name, length) == 0)
            return names[i].square;
    return '\0';
}

static const char *parse_item(Legend *legend, const char **at, const char *end)
{
    const size_t length = strcspn(*at, "=,");
    const char square = square_named(*at, length);
    if (!square || (*at)[length] != '=')
        return "is not NAME=CHARACTER, with a NAME of wall, floor, target, crate, player, "
               "crate-on-target or player-on-target";
    *at += length + 1;
    const uint32_t symbol = *at < end ? next_symbol(at, end) : 0;
    if (!symbol || (*at < end && **at != ','))
        return "needs one character as its value";
    if (square_of(legend, symbol))
        return "gives a character its second meaning";
    if (legend->count == LEGEND_MAX_SYMBOLS)
        return "is past the limit of 32 characters";
    legend->symbols[legend->count] = symbol;
    legend->squares[legend->count++] = square;
    return NULL;
}

bool legend_parse(Legend *legend, const char *text, Text *error)
{
    const char *end = text + strlen(text);
    *legend = (Legend){0};
    do {
        text += strspn(text, ", ");
        const char *item = text, *fault = parse_item(legend, &text, end);
        if (fault) {
            text_format(error, "'%.*s' %s", (int)strcspn(item, ","), item, fault);
            return false;
        }
    } while (text[strspn(text, ", ")]);
    return true;
}

/* Commas and spaces, and what spreadsheets, program source and mail put around squares. */
static bool is_separator(uint32_t symbol)
{
    return symbol < 0x80 && strchr(", \t;|[](){}\"'>", (int)symbol);
}

static const char *line_end(const char *line)
{
    return line + strcspn(line, "\n");
}

static const char *line_after(const char *line)
{
    const char *end = line_end(line);
    return *end ? end + 1 : end;
}

/* A short bare number is more likely a title, unless it fits the rows beside it. */
static bool is_number_title(const Legend *legend, const char *line, const char *previous)
{
    const size_t digits = strspn(line, "0123456789");
    if (digits == 0 || digits > NUMBER_MAX_DIGITS || line + digits != line_end(line))
        return false;
    const char same[] = {line[0], '\0'};
    if (digits < GRID_MIN_SIDE)
        return true;
    if (strspn(line, same) == digits && square_of(legend, (unsigned char)line[0]) == '#')
        return false;
    return strcspn(previous, "\n") != digits && strcspn(line_after(line), "\n") != digits;
}

/* A row is mostly in the legend, or has a wall at each end. */
static bool is_grid_row(const Legend *legend, const char *line, const char *previous)
{
    if ((*line == ';' && !square_of(legend, ';')) || is_number_title(legend, line, previous))
        return false;
    size_t known = 0, unknown = 0;
    char first = '\0', last = '\0';
    for (const char *at = line, *end = line_end(line); at < end;) {
        const uint32_t symbol = next_symbol(&at, end);
        const char square = square_of(legend, symbol);
        if (symbol == ' ' || (!square && is_separator(symbol)))
            continue;
        if (known + unknown == 0)
            first = square;
        last = square;
        known += square != '\0';
        unknown += square == '\0';
    }
    return known > unknown || (known >= 2 && first == '#' && last == '#');
}

static void translate_row(const Legend *legend, const char *at, const char *end, Text *out)
{
    bool clean = true;
    while (at < end) {
        const uint32_t symbol = next_symbol(&at, end);
        const char square = square_of(legend, symbol);
        if (square) {
            text_add_char(out, square);
        } else if (!is_separator(symbol)) {
            text_add_char(out, LEGEND_UNKNOWN);
            unicode_add(out, symbol);
            clean = false;
        }
    }
    if (clean)
        text_add_char(out, '|'); /* leaves no doubt that this is a row */
}

bool legend_translate(const Legend *legend, const char *text, Text *out)
{
    bool above = false, here = is_grid_row(legend, text, "");
    while (*text && out->length <= INPUT_MAX_BYTES) {
        const char *end = line_end(text), *next = line_after(text);
        const bool below = is_grid_row(legend, next, text);
        if (here && (above || below))
            translate_row(legend, text, end, out);
        else
            text_add_bytes(out, text, (size_t)(end - text));
        text_add_char(out, '\n');
        above = here;
        here = below;
        text = next;
    }
    return !*text;
}

/* How many different symbols a line has, or 0 if it is too short or too varied for a row. */
static size_t count_symbols(const char *line)
{
    uint32_t seen[COUNT_OF(names) + 1];
    size_t different = 0, total = 0;
    for (const char *end = line_end(line); line < end;) {
        const uint32_t symbol = next_symbol(&line, end);
        if (is_separator(symbol))
            continue;
        size_t i = 0;
        while (i < different && seen[i] != symbol)
            i++;
        if (i == COUNT_OF(seen))
            return 0;
        seen[i] = symbol;
        different += i == different;
        total++;
    }
    return total >= GRID_MIN_SIDE ? different : 0;
}

/* A grid has a top and a bottom of wall and floor, and between them a row with more in it. */
uint32_t legend_find_grid(const char *text)
{
    uint32_t top = 0;
    bool filled = false;
    for (uint32_t number = 1; *text; text = line_after(text), number++) {
        const size_t symbols = count_symbols(text);
        if (symbols == 0) {
            top = 0;
            filled = false;
        } else if (symbols > 2) {
            filled = top > 0;
        } else if (filled) {
            return top;
        } else if (top == 0) {
            top = number;
        }
    }
    return 0;
}
