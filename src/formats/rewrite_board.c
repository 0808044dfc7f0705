/* The new rows are paired with the old ones, as diff pairs lines. Each old row then has its changed
 * squares replaced, and a row that is new takes its quoting from a neighbour. */
#include "formats/rewrite_board.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "formats/board_layout.h"
#include "formats/document.h"
#include "formats/model/runlength.h"
#include "formats/text/line.h"
#include "formats/write.h"

enum { REMARK_GAP = 2 }; /* the blanks that are left between a row and a remark */

typedef struct {
    Splice *splice;
    BoardLayout layout;
    char **rows; /* the new ones */
    size_t count;

    const BoardLine *line; /* the one being written */
    size_t done;           /* how many of its characters have been dealt with */
    Text text;             /* what they have become */
} BoardPatch;

static void note_loss(Splice *splice, uint32_t line, const char *what)
{
    if (splice->loss.line == 0)
        problem_set(&splice->loss, line, "%s", what);
}

/* Pairing rows */

static char square_at(const char *row, size_t length, size_t column)
{
    return (char)(column < length ? row[column] : ' ');
}

static size_t count_differences(const char *a, const char *b)
{
    const size_t a_length = strlen(a), b_length = strlen(b);
    size_t count = 0;
    for (size_t i = 0; i < a_length || i < b_length; i++)
        count += square_at(a, a_length, i) != square_at(b, b_length, i);
    return count;
}

/* A board whose leftmost square is erased starts further right. Its rows get back the indent that
 * most of them have lost, so that those need not move. */
static void restore_indent(BoardPatch *patch)
{
    size_t votes[LEVEL_MAX_SIDE + 1] = {0}, indent = 0;
    for (size_t i = 0; i < patch->count; i++) {
        for (size_t j = 0; j < patch->layout.row_count; j++) {
            const char *row = patch->rows[i], *old = patch->layout.rows[j].squares;
            const size_t now = strspn(row, " "), before = strspn(old, " ");
            if (strcmp(row + now, old + before) == 0)
                votes[before > now ? before - now : 0]++;
        }
    }
    for (size_t i = 0; i < COUNT_OF(votes); i++)
        indent = votes[i] > votes[indent] ? i : indent;
    for (size_t i = 0; i < patch->count; i++) {
        Text row = {0};
        text_format(&row, "%*s%s", *patch->rows[i] ? (int)indent : 0, "", patch->rows[i]);
        free(patch->rows[i]);
        patch->rows[i] = text_release(&row);
    }
}

/* The least change that pairs all of the shorter list of rows with some of the longer. costs[i][j]
 * is for the old rows from i on and the new from j on. The caller frees it. */
static size_t *pairing_costs(const BoardPatch *patch)
{
    const size_t old = patch->layout.row_count, width = patch->count + 1;
    size_t *costs = memory_new((old + 1) * width, sizeof *costs);
    for (size_t i = old; i-- > 0;) {
        for (size_t j = patch->count; j-- > 0;) {
            size_t *cost = &costs[i * width + j];
            *cost =
                count_differences(patch->layout.rows[i].squares, patch->rows[j]) + cost[width + 1];
            if (old - i > patch->count - j && cost[width] < *cost)
                *cost = cost[width];
            if (old - i < patch->count - j && cost[1] < *cost)
                *cost = cost[1];
        }
    }
    return costs;
}

/* Writing lines */

static void add_characters(Text *text, const BoardLine *line, size_t first, size_t end)
{
    text_add_bytes(text, line->text.bytes + line->starts[first],
                   line->starts[end] - line->starts[first]);
}

static void copy_to(BoardPatch *patch, size_t end)
{
    if (patch->done == 0 && patch->text.length == 0)
        text_add_bytes(&patch->text, text_string(&patch->line->text), patch->line->starts[0]);
    if (end > patch->done)
        add_characters(&patch->text, patch->line, patch->done, end);
    patch->done = end;
}

static void next_line(BoardPatch *patch)
{
    text_cut(&patch->text, 0);
    patch->done = 0;
    patch->line++;
}

/* Ends each line before this one. */
static void go_to_line(BoardPatch *patch, const BoardLine *line)
{
    for (; patch->line < line; next_line(patch)) {
        const BoardLine *old = patch->line;
        copy_to(patch, old->squares.length);
        text_add(&patch->text, text_string(&old->text) + old->starts[old->squares.length]);
        if (strcmp(text_string(&patch->text), text_string(&old->text)) == 0)
            splice_copy(patch->splice, old->number, old->number + 1);
        else
            splice_write_exactly(patch->splice, &patch->text);
    }
}

static char spell(const BoardLayout *layout, const char *row, size_t column)
{
    const size_t length = strlen(row);
    if (square_at(row, length, column) != ' ')
        return row[column];
    return (char)(column < strspn(row, " ") || column >= length ? layout->outside : layout->floor);
}

static void add_whole_row(Text *text, const BoardLayout *layout, const char *row, bool packed)
{
    Text plain = {0};
    for (size_t i = 0; row[i]; i++)
        text_add_char(&plain, spell(layout, row, i));
    if (!*row)
        text_add_char(&plain, '-');
    if (packed)
        runlength_pack(text, plain.bytes, plain.length);
    else
        text_add(text, plain.bytes);
    text_free(&plain);
}

static bool has_remark(const RowPlace *old)
{
    for (size_t i = old->end; i < old->line->squares.length; i++) {
        const char character = layout_character(old->line, i);
        if (line_is_letter(character) || (character >= '0' && character <= '9') ||
            (unsigned char)character >= 0x80)
            return true;
    }
    return false;
}

/* How much of the floor after a row it may grow into. */
static size_t measure_padding(const RowPlace *old)
{
    const size_t padding = strspn(old->line->squares.bytes + old->end, " ");
    return !has_remark(old) ? padding : padding > REMARK_GAP ? padding - REMARK_GAP : 0;
}

/* Each square stays in its column. Floor at the end is written only if something follows it. */
static void overwrite(BoardPatch *patch, const RowPlace *old, const char *row)
{
    const size_t length = strlen(row), room = old->end - old->start + measure_padding(old);
    const bool ends_line = old->end == old->line->squares.length;
    for (size_t i = 0; i < length || (i < room && !ends_line); i++) {
        const size_t index = old->start + i;
        if (i < room && old->line->squares.bytes[index] == square_at(row, length, i))
            add_characters(&patch->text, old->line, index, index + 1);
        else
            text_add_char(&patch->text,
                          (char)(length == 0 && i == 0 ? '-' : spell(&patch->layout, row, i)));
    }
    if (length == 0 && ends_line)
        text_add_char(&patch->text, '-');
    patch->done = old->start + room;
}

/* A row that has gained or lost a column keeps the squares on either side of that. */
static void change_row(BoardPatch *patch, const RowPlace *old, const char *row)
{
    go_to_line(patch, old->line);
    copy_to(patch, old->start);
    if (strcmp(old->squares, row) == 0) {
        copy_to(patch, old->end);
        return;
    }
    const size_t before = strlen(old->squares), now = strlen(row);
    const size_t shorter = before < now ? before : now, longer = before + now - shorter;
    size_t head = 0, tail = 0;
    while (head < shorter && old->squares[head] == row[head])
        head++;
    while (head + tail < shorter && old->squares[before - 1 - tail] == row[now - 1 - tail])
        tail++;
    if (old->packed) {
        add_whole_row(&patch->text, &patch->layout, row, true);
        patch->done = old->end;
    } else if (count_differences(old->squares, row) <= longer - head - tail) {
        overwrite(patch, old, row);
    } else {
        copy_to(patch, old->start + head);
        for (size_t i = head; i < now - tail; i++)
            text_add_char(&patch->text, spell(&patch->layout, row, i));
        patch->done = old->end - tail;
        copy_to(patch, old->end);
    }
}

static void remove_row(BoardPatch *patch, const RowPlace *old)
{
    go_to_line(patch, old->line);
    if (!old->shares_line) {
        if (has_remark(old))
            note_loss(patch->splice, old->line->number, "the remark beside a row that you removed");
        next_line(patch);
        return;
    }
    const bool is_first = patch->done <= old->start && !strchr(text_string(&patch->text), '#');
    if (is_first)
        copy_to(patch, old->start);
    patch->done = old->end + (is_first && old->line->squares.bytes[old->end] == '|');
}

/* `next` is the old row that it goes before, which is one past the last for the bottom. */
static void insert_row(BoardPatch *patch, const RowPlace *next, const char *row)
{
    const BoardLayout *layout = &patch->layout;
    const RowPlace *model = next > layout->rows ? next - 1 : next;
    go_to_line(patch, model->line + (model != next && !model->shares_line));
    if (model->shares_line) {
        if (model == next)
            copy_to(patch, model->start);
        text_add(&patch->text, model == next ? "" : "|");
        add_whole_row(&patch->text, layout, row, true);
        text_add(&patch->text, model == next ? "|" : "");
        return;
    }
    Text line = {0};
    add_characters(&line, model->line, 0, model->start);
    add_whole_row(&line, layout, row, model->packed);
    if (!has_remark(model))
        add_characters(&line, model->line, model->end, model->line->squares.length);
    splice_write_exactly(patch->splice, &line);
    text_free(&line);
}

static void write_patched(BoardPatch *patch)
{
    restore_indent(patch);
    const BoardLayout *layout = &patch->layout;
    size_t *costs = pairing_costs(patch);
    const size_t old = layout->row_count, width = patch->count + 1;
    patch->line = layout->lines;
    for (size_t i = 0, j = 0; i < old || j < patch->count;) {
        const size_t *cost = &costs[i * width + j];
        if (i < old && j < patch->count &&
            *cost == count_differences(layout->rows[i].squares, patch->rows[j]) + cost[width + 1])
            change_row(patch, &layout->rows[i++], patch->rows[j++]);
        else if (old - i > patch->count - j)
            remove_row(patch, &layout->rows[i++]);
        else
            insert_row(patch, layout->rows + i, patch->rows[j++]);
    }
    go_to_line(patch, layout->lines + layout->line_count);
    free(costs);
}

/* Whether what has been added to the splice since it had this length is a board with these rows. */
static bool reads_back(const Splice *splice, size_t start, const char *rows)
{
    Text text = {0}, error = {0};
    decode_exactly(&text, &splice->form, splice->out.bytes + start, splice->out.length - start);
    Collection *read = collection_new();
    const bool same = document_read(read, "", text_string(&text), text.length,
                                    &(ReadOptions){.as_written = true}, &error) == READ_OK &&
                      collection_count(read) == 1 &&
                      strcmp(collection_entry(read, 0).rows, rows) == 0;
    collection_free(read);
    text_free(&text);
    text_free(&error);
    return same;
}

static void add_afresh(Text *text, const Entry *old, const char *rows)
{
    const bool one_line = old->packed && old->lines.board_end == old->lines.board + 1;
    write_level(text, one_line ? FORMAT_RLE : FORMAT_SOK, &(Entry){.rows = rows});
    text_cut(text, text->length - 1);
}

/* Nothing is lost by this if the old rows were written just as we would write them. */
static void write_afresh(Splice *splice, const Entry *old, const char *rows)
{
    Text text = {0}, lines = {0};
    add_afresh(&text, old, old->rows);
    for (uint32_t line = old->lines.board; line < old->lines.board_end; line++)
        text_format(&lines, "%s\n", splice_line(splice, line));
    if (strcmp(text_string(&text), text_string(&lines)) != 0)
        note_loss(splice, old->lines.board,
                  "how this board is spelled, and anything beside its rows");
    text_cut(&text, 0);
    add_afresh(&text, old, rows);
    splice_write(splice, text_string(&text));
    text_free(&text);
    text_free(&lines);
}

void rewrite_board(Splice *splice, const Entry *old, const char *rows)
{
    const size_t start = splice->out.length;
    const Problem earlier_loss = splice->loss;
    BoardPatch patch = {.splice = splice};
    patch.rows = layout_split_rows(rows, &patch.count);
    const bool found = layout_find(&patch.layout, splice, old);
    if (found)
        write_patched(&patch);
    if (!found || !reads_back(splice, start, rows)) {
        text_cut(&splice->out, start);
        splice->loss = earlier_loss;
        write_afresh(splice, old, rows);
    }
    for (size_t i = 0; i < patch.count; i++)
        free(patch.rows[i]);
    free((void *)patch.rows);
    layout_free(&patch.layout);
    text_free(&patch.text);
}
