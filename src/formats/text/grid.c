/* Grids of numbers, letters or emoji. */
#include "formats/text/grid.h"

#include <string.h>

#include "base/memory.h"
#include "base/scan.h"
#include "base/unicode.h"
#include "formats/model/limits.h"
#include "formats/text/span.h"

enum { NUMBER_MAX_DIGITS = 4, GRID_MIN_SIDE = 3, ROW_MAX_SYMBOLS = 8, FIRST_EMOJI = 0x2300 };

/* Commas and spaces, and what spreadsheets, program source and mail put around squares. */
static bool is_separator(uint32_t symbol)
{
    return symbol < 0x80 && strchr(", \t;|[](){}\"'>", (int)symbol);
}

static const char *line_end(const char *line)
{
    return line + scan_line_length(line);
}

/* A spreadsheet pads titles and blank lines with empty cells. */
static const char *unpadded_end(const Legend *legend, const char *line)
{
    const char *end = line_end(line);
    while (end > line && strchr(",;\t", end[-1]) && !legend_square(legend, (uint32_t)end[-1]))
        end--;
    return end;
}

static const char *line_after(const char *line)
{
    const char *end = line_end(line);
    return *end ? end + 1 : end;
}

/* Steps past the next symbol of a line. A digit that a program wrote as "1.0" or "1.00e+00" is
 * that digit, unless the legend has a use for the point. */
static uint32_t next_symbol(const Legend *legend, const char *line, const char **at,
                            const char *end)
{
    const bool starts_cell = *at == line || is_separator((unsigned char)(*at)[-1]);
    const uint32_t symbol = legend_next_symbol(at, end);
    if (!starts_cell || symbol < '0' || symbol > '9' || legend_names(legend, '.'))
        return symbol;
    const char *past = *at;
    if (*past == '.')
        past += 1 + strspn(past + 1, "0");
    const char *exponent = line_match(past, end, "e+0");
    if (exponent)
        past = exponent + strspn(exponent, "0");
    if (past == end || is_separator((unsigned char)*past))
        *at = past;
    return symbol;
}

/* A short bare number is more likely a title, unless it fits the rows beside it. */
static bool is_number_title(const Legend *legend, const char *line, const char *previous)
{
    const size_t digits = strspn(line, "0123456789");
    if (digits == 0 || digits > NUMBER_MAX_DIGITS || line + digits != unpadded_end(legend, line))
        return false;
    const char same[] = {line[0], '\0'};
    if (digits < GRID_MIN_SIDE)
        return true;
    if (strspn(line, same) == digits && legend_square(legend, (unsigned char)line[0]) == '#')
        return false;
    return scan_line_length(previous) != digits && scan_line_length(line_after(line)) != digits;
}

/* A row is mostly in the legend, or has a wall at each end, or more walls than a title would. */
static bool is_grid_row(const Legend *legend, const char *line, const char *previous)
{
    if ((*line == ';' && !legend_square(legend, ';')) || is_number_title(legend, line, previous))
        return false;
    size_t known = 0, unknown = 0, walls = 0;
    char first = '\0', last = '\0';
    for (const char *at = line, *end = line_end(line); at < end;) {
        const uint32_t symbol = next_symbol(legend, line, &at, end);
        const char square = legend_square(legend, symbol);
        if (symbol == ' ' || (!square && is_separator(symbol)))
            continue;
        if (known + unknown == 0)
            first = square;
        last = square;
        walls += square == '#';
        known += square != '\0';
        unknown += square == '\0';
    }
    return known > unknown || walls >= 4 || (walls >= 2 && first == '#' && last == '#');
}

/* A line with no row above or below it is a row only if all of it is in the legend. */
static bool is_lone_row(const Legend *legend, const char *line)
{
    size_t known = 0;
    for (const char *at = line, *end = line_end(line); at < end;) {
        const uint32_t symbol = next_symbol(legend, line, &at, end);
        if (legend_square(legend, symbol))
            known++;
        else if (!is_separator(symbol))
            return false;
    }
    return known > NUMBER_MAX_DIGITS;
}

/* The comma, semicolon or tab that separates a row's cells, or 0. An empty cell is then floor. */
static uint32_t find_delimiter(const Legend *legend, const char *at, const char *end)
{
    for (const char *delimiter = ",;\t"; *delimiter; delimiter++)
        if (!legend_square(legend, (uint32_t)*delimiter) &&
            memchr(at, *delimiter, (size_t)(end - at)))
            return (uint32_t)*delimiter;
    return 0;
}

/* How many squares an indent stands for. A square takes two columns if it is an emoji, or if
 * the squares have spaces between them. */
static size_t measure_indent(const char *line)
{
    const size_t spaces = strspn(line, " ");
    const char *first = line + spaces;
    return (unsigned char)first[0] >= 0x80 || first[1] == ' ' ? spaces / 2 : spaces;
}

/* Whether two squares of a row touch. Blanks in its grid then do not part squares, but are floor.
 * Not so among emoji, which are wider than a blank. */
static bool is_dense(const Legend *legend, const char *line)
{
    bool after_square = false;
    for (const char *at = line, *end = line_end(line); at < end;) {
        const uint32_t symbol = next_symbol(legend, line, &at, end);
        const bool square = symbol != ' ' && symbol < FIRST_EMOJI && legend_square(legend, symbol);
        if (square && after_square)
            return true;
        after_square = square;
    }
    return false;
}

/* Takes off what stands around a dense row, such as quotes and a comma, but not its indent. */
static void strip_dense(const Legend *legend, const char **start, const char **end)
{
    for (const char *at = *start; at < *end && is_separator((unsigned char)*at) &&
                                  (*at == ' ' || !legend_square(legend, (unsigned char)*at));
         at++)
        *start = *at == ' ' ? *start : at + 1;
    while (*end > *start && is_separator((unsigned char)(*end)[-1]) &&
           !legend_square(legend, (unsigned char)(*end)[-1]))
        --*end;
}

static void translate_row(const Legend *legend, const char *line, bool dense, Text *out)
{
    const char *at = line, *end = line_end(line);
    if (dense)
        strip_dense(legend, &at, &end);
    const uint32_t delimiter = find_delimiter(legend, at, end);
    if (!dense && !delimiter && !legend_square(legend, ' ') && !memchr(at, '[', (size_t)(end - at)))
        text_format(out, "%*s", (int)measure_indent(at), "");
    bool clean = true;
    for (size_t cell = out->length; at < end;) {
        const uint32_t symbol = next_symbol(legend, line, &at, end);
        const char square = legend_square(legend, symbol);
        if (symbol == ' ' && delimiter && !legend_names(legend, symbol))
            continue;
        if (square) {
            text_add_char(out, square);
        } else if (symbol == ' ' && dense) {
            text_add_char(out, ' ');
        } else if (symbol == delimiter) {
            text_add(out, out->length == cell ? "-" : "");
            cell = out->length;
        } else if (!is_separator(symbol)) {
            text_add_char(out, UNKNOWN_MARK);
            unicode_add(out, symbol);
            clean = false;
        }
    }
    if (clean)
        text_add_char(out, '|'); /* leaves no doubt that this is a row */
}

/* A spreadsheet may start its file with "sep=;", to name its delimiter. */
static bool names_delimiter(const char *line, const char *end)
{
    const char *delimiter = line_match(line, end, "sep=");
    return delimiter && end - delimiter == 1;
}

/* A row that has only XSB's own characters, and no cells, reads rightly as it is. */
static bool needs_translation(const Legend *legend, const char *line, const char *end)
{
    for (const char *at = line; at < end;)
        if (legend_names(legend, next_symbol(legend, line, &at, end)))
            return true;
    return find_delimiter(legend, line, end) && !memchr(line, '"', (size_t)(end - line));
}

static void add_text_line(const Legend *legend, const char *line, Text *out)
{
    if (!names_delimiter(line, line_end(line)))
        text_add_bytes(out, line, (size_t)(unpadded_end(legend, line) - line));
}

/* Translates every line that could be a row. */
static bool translate_lines(const Legend *legend, const char *text, Text *out)
{
    bool above = false, here = is_grid_row(legend, text, ""), dense = false;
    while (*text && out->length <= INPUT_MAX_BYTES) {
        const char *end = line_end(text), *next = line_after(text);
        const bool below = is_grid_row(legend, next, text);
        dense = here && (above ? dense : is_dense(legend, text));
        if (here && (above || below || is_lone_row(legend, text)) &&
            needs_translation(legend, text, end))
            translate_row(legend, text, dense, out);
        else
            add_text_line(legend, text, out);
        text_add_char(out, '\n');
        above = here;
        here = below;
        text = next;
    }
    return !*text;
}

/* Whether a translated line is a row of nothing but floor. */
static bool is_bare_floor(const char *line)
{
    const size_t squares = strspn(line, " -_");
    return squares >= NUMBER_MAX_DIGITS && line[squares] == '|';
}

/* A translated line that turns out to be in no board, such as a rule of stars, is put back. But
 * the floor around a board is no text, and becomes an empty line. */
bool grid_translate(const Legend *legend, const char *text, Text *out)
{
    Text translated = {0};
    const bool fits = translate_lines(legend, text, &translated);
    Span board = span_of_board(text_string(&translated), 1);
    const char *row = text_string(&translated);
    for (uint32_t number = 1; fits && *text;
         text = line_after(text), row = line_after(row), number++) {
        if (number == board.end_line && board.start != board.end)
            board = span_of_board(board.end, board.end_line);
        if (number == board.line)
            text_add_bytes(out, board.start, (size_t)(board.end - board.start));
        if (number < board.line || number >= board.end_line) {
            add_text_line(legend, is_bare_floor(row) ? "" : text, out);
            text_add_char(out, '\n');
        }
    }
    text_free(&translated);
    return fits;
}

/* How many different symbols a line has, or 0 if it is too short or too varied for a row. */
static size_t count_symbols(const char *line)
{
    static const Legend none;
    uint32_t seen[ROW_MAX_SYMBOLS];
    size_t different = 0, total = 0;
    for (const char *at = line, *end = line_end(line); at < end;) {
        const uint32_t symbol = next_symbol(&none, line, &at, end);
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
uint32_t grid_find(const char *text)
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
