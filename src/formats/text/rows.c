/* Putting a board's rows together. */
#include "formats/text/rows.h"

#include <stdlib.h>
#include <string.h>

#include "base/scan.h"
#include "base/unicode.h"
#include "formats/model/limits.h"
#include "formats/model/runlength.h"

/* More than the largest board, since indents and padding come off only before it is measured. */
enum { ROWS_MAX_BYTES = 4 * LEVEL_MAX_SQUARES };

static bool no_fault(const Rows *rows)
{
    return rows->problem.line == 0;
}

static void refuse_size(Rows *rows, uint32_t number)
{
    rows->too_large = true;
    problem_set(&rows->problem, number, "the board is larger than the limit of %d x %d",
                LEVEL_MAX_SIDE, LEVEL_MAX_SIDE);
}

static void refuse_tab(Rows *rows, uint32_t number, size_t column)
{
    if (no_fault(rows))
        problem_set(&rows->problem, number, "the tab in column %zu could be any width: use spaces",
                    column);
}

/* The character stays in the row, so that the player can see it there. */
static void add_unknown(Rows *rows, uint32_t character, uint32_t number, size_t column)
{
    const size_t start = rows->text.length;
    unicode_add(&rows->text, unicode_is_control(character) ? UNICODE_REPLACEMENT : character);
    if (character == '\t')
        refuse_tab(rows, number, column);
    else if (no_fault(rows))
        problem_set(&rows->problem, number, "unknown character '%s' in column %zu",
                    rows->text.bytes + start, column);
}

static void end_row(Rows *rows)
{
    Text *text = &rows->text;
    size_t length = text->length;
    while (length > 0 && text->bytes[length - 1] == ' ')
        length--;
    text_cut(text, length);
    text_add_char(text, '\n');
    rows->height++;
}

/* A single bar in the middle of a plain row is a piece of some other game, not the end of a row. */
static bool has_stray_bar(const char *start, const char *end)
{
    const char *bar = memchr(start, '|', (size_t)(end - start));
    if (!bar || bar == start || bar + 1 == end || memchr(bar + 1, '|', (size_t)(end - bar - 1)))
        return false;
    return !strchr("#*-_", bar[-1]) || !strchr("#*-_ ", bar[1]);
}

static void add_squares(Rows *rows, const char *at, const char *end, uint32_t number, size_t column)
{
    const bool bars_end_rows = at == rows->expanded.bytes || !has_stray_bar(at, end);
    for (const char *start = at; at < end; column++) {
        const char square = line_square(*at);
        if (square) {
            const size_t first = rows->text.length;
            size_t count = 1;
            while (at + count < end && line_square(at[count]) == at[count])
                count++;
            text_add_bytes(&rows->text, at, count); /* most rows are copied whole */
            rows->text.bytes[first] = square;
            at += count;
            column += count - 1;
        } else if (*at == '|' && bars_end_rows) {
            if (at++ > start && at < end) {
                end_row(rows);
                rows->packed = true;
            }
        } else {
            at += *at == UNKNOWN_MARK && at + 1 < end;
            add_unknown(rows, unicode_next(&at, end), number, column);
        }
    }
    end_row(rows);
}

/* Whether the line has counts or groups, and nothing that a board cannot have. */
static bool is_packed(const char *at, const char *end)
{
    bool packed = false;
    for (; at < end; at++) {
        if (line_square(*at) || *at == '|')
            continue;
        if (!strchr("0123456789()", *at))
            return false;
        packed = true;
    }
    return packed;
}

/* Names the first character that is wrong even for the run-length form, if there is one. */
static void refuse_unknown(Rows *rows, const char *at, const char *end, uint32_t number,
                           size_t column)
{
    for (; at < end && no_fault(rows); at++, column++) {
        if (line_square(*at) || strchr("0123456789()|", *at))
            continue;
        const size_t length = rows->text.length;
        at += *at == UNKNOWN_MARK && at + 1 < end;
        add_unknown(rows, unicode_next(&at, end), number, column);
        text_cut(&rows->text, length);
        return;
    }
}

/* Tabs may indent a board only if they indent all of its rows alike. */
static const char *take_indent(Rows *rows, const char *start, const char *end, uint32_t number)
{
    size_t tabs = 0;
    const char *past = start;
    for (const char *at = start; at < end && (*at == ' ' || *at == '\t'); at++) {
        if (*at == '\t') {
            tabs++;
            past = at + 1;
        }
    }
    if (rows->height == 0)
        rows->tabs = tabs;
    else if (tabs != rows->tabs && start < end)
        refuse_tab(rows, tabs > rows->tabs ? number : rows->line, 1);
    return past;
}

/* margins.c takes row numbers off where it can. Any that are left would pass for run-length counts,
 * so this notes whether every row starts with a number, and they go up or down in even steps. */
static void check_numbering(Rows *rows, const char *start, const char *end)
{
    start += strspn(start, " ");
    if (rows->numbered != rows->height || start >= end || *start < '0' || *start > '9')
        return;
    const char *past = start;
    uint64_t number;
    scan_number(&past, 10, &number);
    const uint64_t step = number - rows->number;
    if (rows->numbered == 0 || (step != 0 && (rows->numbered == 1 || step == rows->step)))
        rows->numbered++;
    rows->number = number;
    rows->step = step;
    rows->number_apart = *past == ' ' || *past == '.';
}

void rows_add(Rows *rows, const char *origin, const char *start, const char *end, uint32_t number)
{
    if (rows->line == 0) {
        text_cut(&rows->text, 0);
        rows->line = number;
        rows->problem.line = 0;
        rows->extra = rows->numbered = 0;
    }
    if (rows->too_large)
        return;
    rows->packed |= number != rows->line + rows->height;
    check_numbering(rows, start, end);
    start = take_indent(rows, start, end, number);
    const size_t length = (size_t)(end - start), column = (size_t)(start - origin) + 1;
    const size_t room = rows->text.length < ROWS_MAX_BYTES ? ROWS_MAX_BYTES - rows->text.length : 0;
    RunsResult result = length < room ? RUNS_MALFORMED : RUNS_TOO_LONG;
    text_cut(&rows->expanded, 0);
    if (is_packed(start, end))
        result = runlength_expand(&rows->expanded, start, length, room);

    if (result == RUNS_TOO_LONG || length >= room) {
        refuse_size(rows, number);
    } else if (result == RUNS_OK) {
        const Text *expanded = &rows->expanded;
        rows->extra += expanded->length > length ? expanded->length - length : 0;
        add_squares(rows, expanded->bytes, expanded->bytes + expanded->length, number, column);
    } else {
        if (result == RUNS_TOO_DEEP && no_fault(rows))
            problem_set(&rows->problem, number, GROUPS_TOO_DEEP);
        refuse_unknown(rows, start, end, number, column);
        add_squares(rows, start, end, number, column);
    }
}

void rows_tidy(Text *text)
{
    if (text->length == 0)
        return;
    size_t indent = SIZE_MAX, length = 0, kept = 0;
    for (const char *row = text->bytes; *row; row = strchr(row, '\n') + 1) {
        const size_t spaces = strspn(row, " ");
        if (row[spaces] != '\n' && spaces < indent)
            indent = spaces;
    }
    for (const char *row = text->bytes + strspn(text->bytes, "\n"); *row;) {
        const size_t size = scan_line_length(row) + 1, skip = size > 1 ? indent : 0;
        memmove(text->bytes + length, row + skip, size - skip);
        length += size - skip;
        row += size;
        if (size > 1)
            kept = length;
    }
    text_cut(text, kept);
}

static bool fits(const char *rows)
{
    for (size_t width = 0, height = 0; *rows; rows++) {
        height += *rows == '\n';
        width = *rows == '\n' ? 0 : width + (((unsigned char)*rows & 0xC0) != 0x80);
        if (width > LEVEL_MAX_SIDE || height > LEVEL_MAX_SIDE)
            return false;
    }
    return true;
}

size_t rows_finish(Rows *rows, Entry *entry)
{
    static const char nothing[] = "";
    if (rows->line == 0)
        rows_add(rows, nothing, nothing, nothing, entry->line);
    const size_t empty = strspn(text_string(&rows->text), "\n");
    rows_tidy(&rows->text);
    entry->warning = NULL;
    if (rows->numbered == rows->height && rows->height >= 3 && no_fault(rows)) {
        if (rows->number_apart)
            problem_set(&rows->problem, rows->line,
                        "the rows start with line numbers: take them off");
        else
            entry->warning = "the numbers before these rows were read as run-length counts";
    }
    if (!rows->too_large && !fits(text_string(&rows->text)))
        refuse_size(rows, rows->line);
    entry->rows = rows->too_large ? "" : text_string(&rows->text);
    entry->line = rows->line + (rows->packed || !*entry->rows ? 0 : (uint32_t)empty);
    entry->packed = rows->packed;
    entry->fault = no_fault(rows) ? NULL : rows->problem.cause;
    entry->fault_line = rows->problem.line;
    rows->line = 0;
    rows->height = 0;
    rows->packed = rows->too_large = false;
    return rows->extra;
}

void rows_free(Rows *rows)
{
    text_free(&rows->text);
    text_free(&rows->expanded);
}

/* Reads the board a row to a line, or with all its lines joined into one. */
static size_t take_lines(Rows *rows, Span board, bool as_one, Entry *entry)
{
    Text joined = {0};
    for (Line line = {.next = board.start, .next_number = board.line}; line.next < board.end;) {
        line = line_next(&line);
        if (line.kind == LINE_BLANK || line.kind == LINE_IGNORED)
            continue;
        if (as_one)
            text_add_bytes(&joined, line_content(&line), (size_t)(line.end - line_content(&line)));
        else
            rows_add(rows, line.origin, line.start, line.end, line.number);
    }
    if (joined.length > 0)
        rows_add(rows, joined.bytes, joined.bytes, joined.bytes + joined.length, board.line);
    text_free(&joined);
    return rows_finish(rows, entry);
}

/* A line ends a row. But mail wraps a long run-length board anywhere, so its lines are read as one
 * if only that gives a sound level. Every try counts toward the limit on input. */
size_t rows_read(Rows *rows, Span board, Entry *entry)
{
    size_t expansion = take_lines(rows, board, false, entry);
    if (board.end_line == board.line + 1 || !(line_at(board.start, 0).traits & HAS_ROWS) ||
        entry_is_sound(entry))
        return expansion;
    expansion += take_lines(rows, board, true, entry);
    return entry_is_sound(entry) ? expansion : expansion + take_lines(rows, board, false, entry);
}
