/* Plain text to levels: each board, with the text that belongs to it above and below. */
#include "formats/text/sok.h"

#include <string.h>

#include "base/scan.h"
#include "base/unicode.h"
#include "formats/model/moves.h"
#include "formats/model/notes.h"
#include "formats/model/solution.h"
#include "formats/text/margins.h"
#include "formats/text/rows.h"
#include "formats/text/snapshots.h"
#include "formats/text/titles.h"

typedef struct {
    Collection *collection;
    const char *file;
    StrayScan *strays;
    TitleHabit habit;
    Rows rows;
    Text title, author, notes; /* of the level being read, or before that of the file */
    bool title_is_key;
    LevelLines lines;       /* of the level being read */
    const char *file_fault; /* NULL, or why none of the file's levels can be played */
    Trimmed trimmed;
    size_t next_doubt;
} SokReader;

/* The text between two boards, divided between them. */
typedef struct {
    Span tail;  /* what belongs to the board above */
    Span lead;  /* what belongs to the board below */
    Item title; /* the title line: in the tail if titles follow boards, else in the lead */
} GapParts;

static void set_label(Text *label, const Item *item)
{
    unicode_set_label(label, item->value, (size_t)(item->value_end - item->value));
}

static void forget_notes(SokReader *reader)
{
    text_cut(&reader->title, 0);
    text_cut(&reader->author, 0);
    text_cut(&reader->notes, 0);
    reader->title_is_key = false;
}

/* If a key is repeated the first one counts. The second is usually the heading of another file
 * that was joined on, and is kept as a note. */
static void take_key(SokReader *reader, const Item *item)
{
    if (item->value == item->value_end)
        return;
    if (item->kind == ITEM_TITLE && !reader->title_is_key) {
        set_label(&reader->title, item);
        reader->title_is_key = true;
        reader->lines.title = item->span.line;
    } else if (item->kind == ITEM_AUTHOR && reader->author.length == 0) {
        set_label(&reader->author, item);
        reader->lines.author = item->span.line;
    } else {
        item_add_notes(&reader->notes, item);
    }
}

/* Takes the title line, the keys and the notes in some lines. Returns whether moves are there. */
static bool take_notes(SokReader *reader, Span lines, const Item *title)
{
    bool moves = false;
    for (Item item = item_first(lines), next; item.kind != ITEM_END; item = next) {
        next = item_next(&item, lines);
        if (item.kind != ITEM_RULE && item.span.end_line > reader->lines.end)
            reader->lines.end = item.span.end_line;
        if (item.span.start == title->span.start) {
            if (!reader->title_is_key) {
                set_label(&reader->title, &item);
                reader->lines.title = item.span.line;
            }
        } else if (item.kind == ITEM_TITLE || item.kind == ITEM_AUTHOR) {
            take_key(reader, &item);
        } else if (item.kind == ITEM_MOVES || snapshots_titled_by(&item, &next)) {
            moves = true;
        } else if (!moves && item.kind != ITEM_RULE && item.kind != ITEM_OPTIMALITY) {
            item_add_notes(&reader->notes, &item);
        }
    }
    return moves;
}

/* Whether the item ends in moves that solve the level. */
static bool solves(const Item *item, const Entry *entry)
{
    Score score;
    Text moves = {0};
    const bool found =
        item->kind == ITEM_MOVES
            ? !moves_parse(&moves, item->value, (size_t)(item->value_end - item->value), NULL)
            : strays_at_end(&moves, item->value, item->value_end);
    Level *level = found ? entry_level(entry, &(Problem){0}) : NULL;
    const bool solved = level && solution_check(&(Solution){.moves = text_string(&moves)}, level,
                                                &score, &(Problem){0}, NULL);
    level_free(level);
    text_free(&moves);
    return solved;
}

/* Divides the text between two boards. `above` is NULL before the first board, and `last` is true
 * after the last. A word such as "Dull" is the next title unless it solves the level above. */
static GapParts divide_gap(const SokReader *reader, Span lines, const Entry *above, bool last)
{
    const TitleGap gap = titles_survey(lines, above == NULL);
    GapParts parts = {.tail = lines,
                      .lead = {lines.end, lines.end, lines.end_line, lines.end_line}};
    if (reader->habit == HABIT_AFTER) {
        parts.title = gap.after;
        return parts;
    }
    const Item *start = reader->habit == HABIT_KEYS_BEFORE ? &gap.paragraph : &gap.before;
    if (last || start->kind == ITEM_END || (above && solves(start, above)))
        return parts;
    if (reader->habit == HABIT_BEFORE)
        parts.title = gap.before;
    parts.lead.start = parts.tail.end = start->span.start;
    parts.lead.line = parts.tail.end_line = start->span.line;
    return parts;
}

/* Gives a level the warning, if any, that came of taking the margins off its board. */
static void take_doubt(SokReader *reader, Span board, Entry *entry)
{
    for (; reader->next_doubt < reader->trimmed.doubt_count; reader->next_doubt++) {
        const MarginDoubt *doubt = &reader->trimmed.doubts[reader->next_doubt];
        if (doubt->line < board.end_line && doubt->end_line > board.line)
            entry->warning = doubt->warning;
        if (doubt->end_line > board.end_line)
            break;
    }
}

/* Adds one level. On entry `parts` divides the text above its board; on return, the text below. */
static bool read_level(SokReader *reader, Span board, Span next, GapParts *parts)
{
    Entry entry = {.file = reader->file};
    const size_t expansion = rows_read(&reader->rows, board, &entry);

    forget_notes(reader);
    reader->lines = (LevelLines){.first = parts->lead.line,
                                 .end = board.end_line,
                                 .board = board.line,
                                 .board_end = board.end_line};
    take_notes(reader, parts->lead, &parts->title);
    *parts = divide_gap(reader, (Span){board.end, next.start, board.end_line, next.line}, &entry,
                        next.start == next.end);
    const bool moves = take_notes(reader, parts->tail, &parts->title);
    entry.title = text_string(&reader->title);
    entry.author = text_string(&reader->author);
    entry.notes = text_string(&reader->notes);
    entry.lines = reader->lines;
    take_doubt(reader, board, &entry);
    entry_inspect(&entry, reader->file_fault);
    reader->strays->nearest = collection_count(reader->collection);
    collection_add(reader->collection, &entry);
    const SnapshotSink sink = {reader->collection, reader->file, false, reader->strays};
    return collection_spend(reader->collection, expansion) &&
           (!moves || snapshots_read(&sink, item_first(parts->tail), parts->tail)) &&
           strays_scan_to(reader->strays, parts->tail.end_line);
}

/* "Collection:" is the .sok specification's key for the title of a file. It stays a note only if
 * "Title:" says something else. */
static void take_collection_key(SokReader *reader)
{
    const char *notes = text_string(&reader->notes), *value = notes_find(notes, "Collection");
    if (!value)
        return;
    Text name = {0};
    unicode_set_label(&name, value, scan_line_length(value));
    if (reader->title.length == 0)
        text_add(&reader->title, text_string(&name));
    if (strcmp(text_string(&name), text_string(&reader->title)) == 0) {
        const char *rest = strchr(value, '\n') + 1;
        size_t start = (size_t)(value - notes);
        while (start > 0 && notes[start - 1] != '\n')
            start--;
        const size_t length = strlen(rest);
        memmove(reader->notes.bytes + start, rest, length);
        text_cut(&reader->notes, start + length);
    }
    text_free(&name);
}

static bool read_boards(SokReader *reader, const char *text)
{
    Span board = span_of_board(text, 1);
    if (board.start == board.end)
        return true;
    reader->habit = titles_habit(text);
    GapParts parts = divide_gap(reader, (Span){text, board.start, 1, board.line}, NULL, false);
    take_notes(reader, parts.tail, &parts.title);
    take_collection_key(reader);
    reader->file_fault = notes_other_game(reader->notes.bytes);
    collection_describe(reader->collection, &(Heading){.title = text_string(&reader->title),
                                                       .author = text_string(&reader->author),
                                                       .notes = text_string(&reader->notes)});
    bool fits = true;
    while (fits && board.start != board.end) {
        const Span next = span_of_board(board.end, board.end_line);
        fits = read_level(reader, board, next, &parts);
        board = next;
    }
    return fits;
}

bool sok_read(Collection *collection, const char *file, const char *text, StrayScan *strays)
{
    SokReader reader = {.collection = collection, .file = file, .strays = strays};
    const bool fits = read_boards(&reader, margins_trim(&reader.trimmed, text));
    margins_free(&reader.trimmed);
    rows_free(&reader.rows);
    text_free(&reader.title);
    text_free(&reader.author);
    text_free(&reader.notes);
    return fits;
}
