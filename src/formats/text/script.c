/* Boards in string literals, as JavaScript, Python, C and the like have them. */
#include "formats/text/script.h"

#include <string.h>

#include "base/memory.h"
#include "formats/model/limits.h"
#include "formats/text/line.h"

/* Sets `rows` to the string that opens at `at`, and returns where it ends, if it has a wall and
 * nothing that a board would not. Otherwise NULL. */
static const char *read_literal(Text *rows, const char *at)
{
    const char quote = *at;
    text_cut(rows, 0);
    for (at++; *at != quote; at++) {
        if (*at == '\\' && (at[1] == 'n' || at[1] == 'r' || at[1] == '\n'))
            text_add(rows, *++at == 'n' ? "\n" : "");
        else if (*at && (line_square(*at) || strchr("0123456789()|\n", *at)))
            text_add_char(rows, *at);
        else
            return NULL;
    }
    return strchr(text_string(rows), '#') ? at + 1 : NULL;
}

static void add_line(PageText *page, const char *prefix, const char *at, size_t length,
                     uint32_t line)
{
    text_add(&page->text, prefix);
    text_add_bytes(&page->text, at, length);
    text_add_char(&page->text, '\n');
    page->source_lines = memory_grow(page->source_lines, &page->line_capacity, page->line_count + 1,
                                     sizeof *page->source_lines);
    page->source_lines[page->line_count++] = line;
}

/* Adds each line of some text, if it has anything on it. `step` is 1 if they are the source's
 * lines. */
static void add_lines(PageText *page, const char *prefix, const char *at, const char *end,
                      uint32_t line, uint32_t step)
{
    for (; at < end; line += step) {
        const char *newline = memchr(at, '\n', (size_t)(end - at)), *stop = newline ? newline : end;
        if (stop > at)
            add_line(page, prefix, at, (size_t)(stop - at), line);
        at = newline ? newline + 1 : end;
    }
}

static uint32_t count_lines(const char *at, const char *end)
{
    uint32_t count = 0;
    for (; at < end; at++)
        count += *at == '\n';
    return count;
}

/* Strings are rows of one board if they are added together, or are single rows in a list. */
static bool goes_on(const char *between, const char *next, const Text *rows)
{
    const char *row_end = strpbrk(text_string(rows), "\n|");
    return strspn(between, row_end && row_end[1] ? " \t\n+\\" : " \t\n+\\,") >=
           (size_t)(next - between);
}

bool script_to_text(PageText *page, const char *source)
{
    Text rows = {0};
    uint32_t line = 1;
    const char *done = source;
    for (const char *at = source;
         (at = strpbrk(at, "\"'`")) && page->text.length <= INPUT_MAX_BYTES;) {
        const char *past = read_literal(&rows, at);
        if (!past) {
            at++;
            continue;
        }
        if (!goes_on(done, at, &rows)) {
            add_line(page, "", "", 0, line);
            add_lines(page, ":: ", done, at, line, 1);
            add_line(page, "", "", 0, line);
        }
        line += count_lines(done, at);
        add_lines(page, "", rows.bytes, rows.bytes + rows.length, line, 0);
        line += count_lines(at, past);
        done = at = past;
    }
    text_free(&rows);
    if (done == source || page->text.length > INPUT_MAX_BYTES)
        return false;
    add_lines(page, ":: ", done, done + strlen(done), line, 1);
    return true;
}
