/* Plain text to levels: each board, with the text that belongs to it above and below. */
#include "formats/text/sok.h"

#include "base/unicode.h"
#include "formats/model/moves.h"
#include "formats/model/solution.h"
#include "formats/text/rows.h"
#include "formats/text/snapshots.h"
#include "formats/text/titles.h"

typedef struct {
    Collection *collection;
    const char *file;
    TitleHabit habit;
    Rows rows;
    Text title, author, notes; /* of the level in hand, or at first of the file */
    bool title_is_key;
} SokReader;

/* The text between two boards, shared out. */
typedef struct {
    Span tail;  /* what belongs to the board above */
    Span lead;  /* what belongs to the board below */
    Item title; /* the title line in the one or the other, by the file's habit */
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

/* Of two keys the first holds: the second is the heading of a file that was joined on. */
static void take_key(SokReader *reader, const Item *item)
{
    if (item->value == item->value_end)
        return;
    if (item->kind == ITEM_TITLE && !reader->title_is_key) {
        set_label(&reader->title, item);
        reader->title_is_key = true;
    } else if (item->kind == ITEM_AUTHOR && reader->author.length == 0) {
        set_label(&reader->author, item);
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
        if (item.span.start == title->span.start) {
            if (!reader->title_is_key)
                set_label(&reader->title, &item);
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

static bool solves(const Item *item, const Entry *entry)
{
    Problem problem;
    Score score;
    Text moves = {0};
    Level *level = entry_level(entry, &problem);
    const bool solved =
        level && !moves_parse(&moves, item->value, (size_t)(item->value_end - item->value), NULL) &&
        solution_check(&(Solution){.moves = text_string(&moves)}, level, &score, &problem, NULL);
    level_free(level);
    text_free(&moves);
    return solved;
}

/* `above` is the level above the lines, if any, and `last` says that none is below. */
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
    if (last || start->kind == ITEM_END ||
        (start->kind == ITEM_MOVES && above && solves(start, above)))
        return parts;
    if (reader->habit == HABIT_BEFORE)
        parts.title = gap.before;
    parts.lead.start = parts.tail.end = start->span.start;
    parts.lead.line = parts.tail.end_line = start->span.line;
    return parts;
}

/* `parts` comes in for the text above the board, and goes out for the text below it. */
static bool read_level(SokReader *reader, Span board, Span next, GapParts *parts)
{
    Entry entry = {.file = reader->file};
    const size_t expansion = rows_read(&reader->rows, board, &entry);

    forget_notes(reader);
    take_notes(reader, parts->lead, &parts->title);
    *parts = divide_gap(reader, (Span){board.end, next.start, board.end_line, next.line}, &entry,
                        next.start == next.end);
    const bool moves = take_notes(reader, parts->tail, &parts->title);
    entry_warn_if_open(&entry);
    entry.title = text_string(&reader->title);
    entry.author = text_string(&reader->author);
    entry.notes = text_string(&reader->notes);
    collection_add(reader->collection, &entry);
    return collection_spend(reader->collection, expansion) &&
           (!moves || snapshots_read(reader->collection, reader->file, item_first(parts->tail),
                                     parts->tail, collection_add_solution));
}

bool sok_read(Collection *collection, const char *file, const char *text)
{
    Span board = scan_board(text, 1);
    if (board.start == board.end)
        return true;
    SokReader reader = {.collection = collection, .file = file, .habit = titles_habit(text)};
    GapParts parts = divide_gap(&reader, (Span){text, board.start, 1, board.line}, NULL, false);
    take_notes(&reader, parts.tail, &parts.title);
    collection_describe(collection, &(Heading){.title = text_string(&reader.title),
                                               .author = text_string(&reader.author),
                                               .notes = text_string(&reader.notes)});
    bool fits = true;
    while (fits && board.start != board.end) {
        const Span next = scan_board(board.end, board.end_line);
        fits = read_level(&reader, board, next, &parts);
        board = next;
    }
    rows_free(&reader.rows);
    text_free(&reader.title);
    text_free(&reader.author);
    text_free(&reader.notes);
    return fits;
}
