/* Writing levels. Anything that a reader could take two ways is spelled so that it cannot. */
#include "formats/write.h"

#include <string.h>
#include <strings.h>

#include "base/scan.h"
#include "formats/json_levels.h"
#include "formats/model/notes.h"
#include "formats/model/runlength.h"
#include "formats/read.h"
#include "formats/text/html.h"
#include "formats/text/item.h"
#include "formats/text/strays.h"

enum { MOVES_PER_LINE = 70 };

static bool is_set(const char *string)
{
    return string && *string;
}

static void add_xml(Text *out, const char *bytes, size_t length)
{
    static const char special[] = "&<>\"";
    static const char *const entities[] = {"&amp;", "&lt;", "&gt;", "&quot;"};
    for (size_t i = 0; i < length; i++) {
        const char *found = strchr(special, bytes[i]);
        if (found)
            text_add(out, entities[found - special]);
        else
            text_add_char(out, bytes[i]);
    }
}

/* Appends the value between `before` and `after`, or nothing if it is empty. */
static void add_xml_field(Text *out, const char *before, const char *value, const char *after)
{
    if (!is_set(value))
        return;
    text_add(out, before);
    add_xml(out, value, strlen(value));
    text_add(out, after);
}

static void add_slc_level(Text *out, const Entry *entry)
{
    size_t width;
    const size_t height = scan_count_lines(entry->rows, &width);
    text_add(out, "    <Level Id=\"");
    add_xml_field(out, "", entry->title, "");
    text_format(out, "\" Width=\"%zu\" Height=\"%zu\"", width, height);
    add_xml_field(out, " Copyright=\"", entry->author, "\"");
    text_add(out, ">\n");
    for (const char *row = entry->rows; *row; row = scan_next_line(row)) {
        text_add(out, "      <L>");
        add_xml(out, row, scan_line_length(row));
        text_add(out, "</L>\n");
    }
    text_add(out, "    </Level>\n");
}

static void add_key(Text *out, const char *key, const char *value)
{
    if (is_set(value))
        text_format(out, "%s: %s\n", key, value);
}

/* Notes go inside a comment, so that none of their lines can pass for a title, a row or moves. */
static void add_notes(Text *out, const char *notes)
{
    if (!is_set(notes))
        return;
    text_add(out, "Comment:\n");
    while (*notes) {
        const size_t length = scan_line_length(notes);
        if (line_marks_comment(notes))
            text_add(out, "; ");
        text_add_bytes(out, notes, length);
        text_add_char(out, '\n');
        notes = scan_next_line(notes);
    }
    text_add(out, "Comment-End:\n");
}

/* Writes the keys and notes of a level or a file. By the .sok specification a lone line of text is
 * the title of the next board, so a lone key is followed by an empty comment. */
static void add_keys(Text *out, const char *title, const char *author, const char *notes)
{
    add_key(out, "Title", title);
    add_key(out, "Author", author);
    add_notes(out, notes);
    if (is_set(title) != is_set(author) && !is_set(notes))
        text_add(out, "Comment:\nComment-End:\n");
}

/* Appends a line of `prefix` and `title`, if it would read back as plain text that says the same.
 * For a solution's title, that includes whether it names a saved game. */
static bool add_title_line(Text *out, const char *prefix, const char *title, bool of_solution)
{
    if (!is_set(title) || *title == '<') /* that could make the file pass for XML */
        return false;
    const size_t start = out->length;
    text_format(out, "%s%s\n", prefix, title);
    const Span span = {out->bytes + start, out->bytes + out->length, 1, 2};
    const Item item = item_first(span);
    const LineKind kind = line_at(span.start, 1).kind;
    Text moves = {0};
    const bool has_moves = !of_solution && strays_at_end(&moves, span.start, span.end);
    text_free(&moves);
    const bool safe =
        !has_moves && (kind == LINE_TEXT || kind == LINE_FILLER) && item.kind == ITEM_TEXT &&
        (size_t)(item.value_end - item.value) == strlen(title) && !json_levels_detect(span.start) &&
        !html_detect(span.start) && !(of_solution && item_names_saved_game(&item));
    if (!safe)
        text_cut(out, start);
    return safe;
}

/* A row with no wall could pass for text or for a gap between boards, so it gets a bar at its end.
 */
static void add_plain_board(Text *out, const char *rows)
{
    const char *player = strpbrk(rows, "@+");
    const bool one_player = !player || !strpbrk(player + 1, "@+");
    for (const char *row = rows; *row; row = scan_next_line(row)) {
        const size_t length = scan_line_length(row);
        text_add_bytes(out, length > 0 ? row : "-", length > 0 ? length : 1);
        if (!memchr(row, '#', length) && (length > 0 || !one_player))
            text_add_char(out, '|');
        text_add_char(out, '\n');
    }
}

static void add_packed_board(Text *out, const char *rows)
{
    const size_t start = out->length;
    size_t height = 0;
    for (const char *row = rows; *row; row = scan_next_line(row)) {
        const size_t length = scan_line_length(row);
        if (height++ > 0)
            text_add_char(out, '|');
        runlength_pack(out, length > 0 ? row : " ", length > 0 ? length : 1);
    }
    for (size_t i = start; i < out->length; i++)
        if (out->bytes[i] == ' ')
            out->bytes[i] = '-';
    text_add(out, height >= 3 && out->bytes[out->length - 1] == '#' ? "\n" : "|\n");
}

void write_start(Text *out, Format format, const Heading *heading)
{
    if (format == FORMAT_SLC) {
        text_add(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<SokobanLevels>\n");
        add_xml_field(out, "  <Title>", heading->title, "</Title>\n");
        add_xml_field(out, "  <Description>\n", heading->notes, "  </Description>\n");
        text_add(out, "  <LevelCollection");
        add_xml_field(out, " Copyright=\"", heading->author, "\"");
        text_add(out, ">\n");
        return;
    }
    if (is_set(heading->title)) { /* the specification's key, and the one that many files use */
        add_key(out, "Collection", heading->title);
        add_key(out, "Title", heading->title);
        add_key(out, "Author", heading->author);
        add_notes(out, heading->notes);
    } else {
        add_keys(out, NULL, heading->author, heading->notes);
    }
    if (is_set(heading->title) || is_set(heading->author) || is_set(heading->notes))
        text_add_char(out, '\n');
}

void write_level(Text *out, Format format, const Entry *entry)
{
    if (format == FORMAT_SLC) {
        add_slc_level(out, entry);
        return;
    }
    const bool titled = add_title_line(out, format == FORMAT_XSB ? "; " : "", entry->title, false);
    if (titled && format != FORMAT_XSB)
        text_add_char(out, '\n');
    if (format == FORMAT_RLE && !entry->fault)
        add_packed_board(out, entry->rows);
    else
        add_plain_board(out, entry->rows);
    const char *notes = format == FORMAT_XSB ? NULL : entry->notes;
    const bool lone_author = is_set(entry->author) && !is_set(notes);
    add_keys(out, !titled || lone_author ? entry->title : NULL, entry->author, notes);
    text_add_char(out, '\n');
}

static void add_moves(Text *out, Format format, const Solution *solution)
{
    const size_t length = strlen(solution->moves);
    if (solution->reverse)
        text_format(out, "[%s]%s", solution->jump ? solution->jump : "", length > 0 ? "" : "\n");
    for (size_t start = 0; start < length; start += MOVES_PER_LINE) {
        const size_t end = length - start > MOVES_PER_LINE ? start + MOVES_PER_LINE : length;
        const bool marked = solution->saved_game && solution->cursor >= start &&
                            (solution->cursor < end || end == length);
        const size_t mark = marked && solution->cursor < end ? solution->cursor : end;
        void (*const add)(Text *, const char *, size_t) =
            format == FORMAT_RLE ? runlength_pack : text_add_bytes;
        add(out, solution->moves + start, mark - start);
        if (marked)
            text_add_char(out, '*');
        add(out, solution->moves + mark, end - mark);
        text_add_char(out, '\n');
    }
}

/* JSoko drops moves titled "Saved game", but knows "Snapshot". The title also says what help a
 * solution had, if nothing else does. */
static void add_solution_title(Text *out, const Solution *solution)
{
    const bool saved = solution->saved_game || solution->reverse;
    const char *title = solution->title;
    if (title &&
        (strncasecmp(title, "saved game", 10) == 0 || strncasecmp(title, "save game", 9) == 0))
        title = NULL;
    if (!add_title_line(out, "", title, !saved)) {
        title = NULL;
        text_add(out, saved ? "Snapshot\n" : "Solution\n");
    }
    if (!solution->fewest_moves && !solution->fewest_pushes &&
        solution->found_by > notes_found_by(title, solution->notes)) {
        text_cut(out, out->length - 1);
        text_add(out, solution->found_by == FOUND_BY_PROGRAM ? " (solver)\n" : " (aided)\n");
    }
}

void write_solution(Text *out, Format format, const Solution *solution)
{
    if (format == FORMAT_XSB || format == FORMAT_SLC ||
        !(is_set(solution->moves) || (solution->reverse && is_set(solution->jump))))
        return;
    add_solution_title(out, solution);
    add_moves(out, format, solution);
    if (solution->fewest_moves || solution->fewest_pushes)
        text_format(out, "Optimality: %s%s%s\n", solution->fewest_moves ? "Move-optimal" : "",
                    solution->fewest_moves && solution->fewest_pushes ? ", " : "",
                    solution->fewest_pushes ? "Push-optimal" : "");
    add_notes(out, solution->notes);
    text_add_char(out, '\n');
}

void write_end(Text *out, Format format)
{
    if (format == FORMAT_SLC)
        text_add(out, "  </LevelCollection>\n</SokobanLevels>\n");
}

bool write_holds(Format format, const Entry *entry)
{
    Text text = {0}, error = {0};
    write_start(&text, format, &(Heading){0});
    write_level(&text, format, entry);
    write_end(&text, format);
    Collection *copy = collection_new();
    bool same = read_levels(copy, "", text.bytes, text.length, &(ReadOptions){.as_written = true},
                            &error) == READ_OK &&
                collection_count(copy) == 1 && *entry->rows;
    if (same) {
        const Entry read = collection_entry(copy, 0);
        same = strcmp(read.rows, entry->rows) == 0 && !read.fault == !entry->fault;
    }
    collection_free(copy);
    text_free(&text);
    text_free(&error);
    return same;
}
