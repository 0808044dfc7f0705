/* Finding a board's rows among whatever else is on their lines. */
#include "formats/board_layout.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/unicode.h"
#include "formats/model/runlength.h"
#include "formats/text/line.h"

static char square_of(uint32_t character)
{
    if (character >= 0x80)
        return NOT_A_SQUARE;
    return (char)(line_square((char)character) ? line_square((char)character) : (char)character);
}

char **layout_split_rows(const char *rows, size_t *count)
{
    char **split = (char **)memory_new(strlen(rows) + 1, sizeof *split);
    for (*count = 0; *rows; rows++) {
        Text row = {0};
        for (const char *end = strchr(rows, '\n'); rows < end;)
            text_add_char(&row, square_of(unicode_next(&rows, end)));
        split[(*count)++] = text_release(&row);
    }
    return split;
}

static BoardLine read_line(const Splice *splice, uint32_t number)
{
    BoardLine line = {.number = number};
    splice_read_exactly(splice, number, &line.text);
    const char *text = text_string(&line.text), *end = text + strcspn(text, "\r\n");
    line.starts = memory_new((size_t)(end - text) + 1, sizeof *line.starts);
    for (const char *at = text; at < end;) {
        line.starts[line.squares.length] = (size_t)(at - text);
        const uint32_t character = decode_next(&at, end);
        if (character)
            text_add_char(&line.squares, square_of(character));
    }
    line.starts[line.squares.length] = (size_t)(end - text);
    return line;
}

/* The row may also be the start of a remark, or stand in one. So the place where the row above
 * starts is tried first. */
static bool find_plain(RowPlace *row, size_t likely)
{
    const char *squares = text_string(&row->line->squares);
    const size_t length = strlen(row->squares);
    const char *found =
        likely <= row->line->squares.length && strncmp(squares + likely, row->squares, length) == 0
            ? squares + likely
            : strstr(squares, row->squares);
    if (!found)
        return false;
    row->start = (size_t)(found - squares);
    row->end = row->start + length;
    return true;
}

/* Whether the characters from `start` to the next bar are the row, in run-length form or not. */
static bool find_packed(RowPlace *row, size_t start)
{
    const char *squares = text_string(&row->line->squares);
    row->start = start;
    row->end = start + strspn(squares + start, "#@+$*. 0123456789()");
    while (row->end > start && squares[row->end] != '|' &&
           layout_character(row->line, row->end - 1) == ' ')
        row->end--;
    Text plain = {0};
    const bool expands =
        runlength_expand(&plain, squares + start, row->end - start, LEVEL_MAX_SQUARES) == RUNS_OK;
    while (plain.length > 0 && plain.bytes[plain.length - 1] == ' ')
        text_cut(&plain, plain.length - 1);
    row->packed = expands && row->end > start && strcmp(text_string(&plain), row->squares) == 0;
    text_free(&plain);
    return row->packed;
}

/* Finds the rows that are on one line, from `rows` on. Returns how many there are. */
static size_t find_on_line(const BoardLine *line, RowPlace *rows, size_t count, size_t likely)
{
    const char *squares = text_string(&line->squares), *bar = strchr(squares, '|');
    if (!squares[strspn(squares, " \t>")] && !strpbrk(text_string(&line->text), "-_"))
        return 0;
    if (strncmp(squares + strspn(squares, " \t>"), "::", 2) == 0)
        return 0;
    rows->line = line;
    if (!(bar && strchr(bar, '#')) && !strpbrk(squares, "0123456789") && find_plain(rows, likely))
        return 1;
    size_t start = 0, found = 0;
    while (squares[start] && !find_packed(rows, start) &&
           strchr(" \t>\"'", layout_character(line, start)))
        start++;
    if (!rows->packed)
        return find_plain(rows, likely);
    for (found = 1; found < count && squares[rows[found - 1].end] == '|'; found++) {
        rows[found].line = line;
        if (!find_packed(&rows[found], rows[found - 1].end + 1))
            break;
    }
    for (size_t i = 0; i < found; i++)
        rows[i].shares_line = found > 1;
    const char *first = squares + rows->start;
    rows->packed = found > 1 || strcspn(first, "0123456789") < rows->end - rows->start;
    return rows->packed ? found : find_plain(rows, likely);
}

/* Where a board shows only one of the two spellings, that serves for both. */
static void find_spelling(BoardLayout *layout)
{
    for (const RowPlace *row = layout->rows; row < layout->rows + layout->row_count; row++) {
        bool within = false;
        for (size_t i = row->start; i < row->end; i++) {
            const char square = row->line->squares.bytes[i],
                       character = layout_character(row->line, i);
            within |= strchr("#@+$*.", square) != NULL;
            if (square == ' ')
                *(within ? &layout->floor : &layout->outside) =
                    (char)(strchr("-_", character) ? character : ' ');
        }
    }
    const bool packed = layout->row_count > 0 && layout->rows->packed;
    if (!layout->floor)
        layout->floor = (char)(layout->outside ? layout->outside : packed ? '-' : ' ');
    if (!layout->outside)
        layout->outside = (char)(packed ? layout->floor : ' ');
}

bool layout_find(BoardLayout *layout, const Splice *splice, const Entry *entry)
{
    *layout = (BoardLayout){.line_count = entry->lines.board_end - entry->lines.board};
    char **rows = layout_split_rows(entry->rows, &layout->row_count);
    layout->rows = memory_new(layout->row_count, sizeof *layout->rows);
    for (size_t i = 0; i < layout->row_count; i++)
        layout->rows[i].squares = rows[i];
    free((void *)rows);
    layout->lines = memory_new(layout->line_count, sizeof *layout->lines);
    size_t found = 0;
    for (size_t i = 0; i < layout->line_count; i++) {
        layout->lines[i] = read_line(splice, entry->lines.board + (uint32_t)i);
        if (found < layout->row_count)
            found +=
                find_on_line(&layout->lines[i], &layout->rows[found], layout->row_count - found,
                             found > 0 ? layout->rows[found - 1].start : SIZE_MAX);
    }
    if (found == 0 || found < layout->row_count)
        return false;
    find_spelling(layout);
    return true;
}

void layout_free(BoardLayout *layout)
{
    for (size_t i = 0; i < layout->line_count; i++) {
        text_free(&layout->lines[i].text);
        text_free(&layout->lines[i].squares);
        free(layout->lines[i].starts);
    }
    for (size_t i = 0; i < layout->row_count; i++)
        free(layout->rows[i].squares);
    free(layout->lines);
    free(layout->rows);
}
