/* Reading solutions and saved games. */
#include "formats/text/snapshots.h"

#include <stdlib.h>
#include <string.h>

#include "base/unicode.h"
#include "formats/model/moves.h"
#include "formats/model/notes.h"

typedef struct {
    Text title, notes, written, moves, jump;
} SnapshotText;

bool snapshots_titled_by(const Item *item, const Item *next)
{
    return item->kind == ITEM_TEXT && next->kind == ITEM_MOVES &&
           (item_names_solution(item) || (item->after_blank && !next->after_blank));
}

bool snapshots_fill(const char *text)
{
    const Span lines = {text, text + strlen(text), 1, 0};
    bool moves = false, prose = false;
    for (Item item = item_first(lines); item.kind != ITEM_END; item = item_next(&item, lines)) {
        if (item.kind == ITEM_MOVES && !item_could_be_word(&item))
            return true;
        moves |= item.kind == ITEM_MOVES;
        prose |= item.kind != ITEM_MOVES && !item.commented;
    }
    return moves && !prose;
}

/* Takes the notes from `item` on, and returns the item that starts the next snapshot. */
static Item take_notes(Item item, Span lines, Solution *solution, Text *notes)
{
    while (item.kind != ITEM_END && item.kind != ITEM_MOVES) {
        const Item next = item_next(&item, lines);
        if (snapshots_titled_by(&item, &next))
            break;
        if (item.kind == ITEM_OPTIMALITY && !item_mentions(&item, "not")) {
            solution->fewest_moves |= item_mentions(&item, "move-optimal");
            solution->fewest_pushes |= item_mentions(&item, "push-optimal");
        } else if (item.kind == ITEM_TEXT || item.kind == ITEM_NOTE || item.kind == ITEM_COMMENT) {
            item_add_notes(notes, &item);
        }
        item = next;
    }
    return item;
}

static void add_steps(Text *text, int32_t distance, char back, char forth)
{
    for (int32_t i = 0; i < abs(distance); i++)
        text_add_char(text, (char)(distance < 0 ? back : forth));
}

/* Rewrites a jump to a square of the last level as the steps that lead there. */
static void spell_jump(const Collection *collection, Text *written)
{
    JumpSquare square;
    const char *rest = moves_jump_to_square(text_string(written), &square);
    if (!rest)
        return;
    const Entry entry = collection_entry(collection, collection_count(collection) - 1);
    Level *level = entry_level(&entry, &(Problem){0});
    Text spelled = {0};
    text_add_char(&spelled, '[');
    if (level) {
        add_steps(&spelled, square.column - 1 - level_column(level, level->player), 'l', 'r');
        add_steps(&spelled, square.row - 1 - level_row(level, level->player), 'u', 'd');
    }
    text_format(&spelled, "]%s", rest);
    level_free(level);
    text_free(written);
    *written = spelled;
}

static bool deliver(const SnapshotSink *sink, Solution *solution, SnapshotText *buffers)
{
    Collection *collection = sink->collection;
    if (!sink->bare)
        spell_jump(collection, &buffers->written);
    const char *written = text_string(&buffers->written);
    const size_t length = buffers->written.length;
    if (strpbrk(written, "{}")) {
        collection_warn_at(collection, solution->file, solution->line,
                           "skipped moves for several players");
        return true;
    }
    solution->reverse = strpbrk(written, "[]") != NULL;
    solution->fault = solution->reverse
                          ? moves_parse_reverse(&buffers->jump, &buffers->moves, written, length,
                                                &solution->cursor)
                          : moves_parse(&buffers->moves, written, length, &solution->cursor);
    if (solution->fault && (solution->reverse || strstr(solution->fault, "limit")))
        collection_warn_at(collection, solution->file, solution->line, solution->fault);
    solution->saved_game |= solution->reverse || strchr(written, '*');
    solution->title = text_string(&buffers->title);
    solution->notes = text_string(&buffers->notes);
    solution->moves = text_string(&buffers->moves);
    solution->jump = text_string(&buffers->jump);
    solution->found_by = solution->fewest_moves || solution->fewest_pushes
                             ? FOUND_BY_PROGRAM
                             : notes_found_by(solution->title, solution->notes);
    if (!solution->saved_game && strpbrk(written, " \t\n"))
        solution->parts = written;
    (sink->bare ? collection_add_bare : collection_add_solution)(collection, solution);
    const size_t expanded = buffers->moves.length + buffers->jump.length;
    return collection_spend(collection, expanded > length ? expanded - length : 0);
}

bool snapshots_read(const SnapshotSink *sink, Item item, Span lines)
{
    SnapshotText buffers = {0};
    Solution solution = {0};
    item = take_notes(item, lines, &solution, &buffers.notes);
    bool fits = true;
    while (fits && item.kind != ITEM_END) {
        text_cut(&buffers.title, 0);
        text_cut(&buffers.notes, 0);
        text_cut(&buffers.written, 0);
        text_cut(&buffers.moves, 0);
        text_cut(&buffers.jump, 0);
        solution = (Solution){.file = sink->file, .saved_game = item_names_saved_game(&item)};
        if (item.kind == ITEM_TEXT) {
            unicode_set_label(&buffers.title, item.value, (size_t)(item.value_end - item.value));
            item = item_next(&item, lines);
        }
        if (item.label)
            unicode_set_label(&buffers.title, item.label, (size_t)(item.label_end - item.label));
        solution.line = item.span.line;
        item_add_moves(&buffers.written, &item);
        fits = strays_scan_to(sink->strays, item.span.line);
        strays_skip_to(sink->strays, item.span.end_line);
        const Item next = item_next(&item, lines);

        /* A game that is played from both ends is saved as its two halves, with nothing between. */
        solution.saved_game |= next.kind == ITEM_MOVES && !next.after_blank && *next.value == '[';
        item = take_notes(next, lines, &solution, &buffers.notes);
        fits = fits && deliver(sink, &solution, &buffers);
    }
    text_free(&buffers.title);
    text_free(&buffers.notes);
    text_free(&buffers.written);
    text_free(&buffers.moves);
    text_free(&buffers.jump);
    return fits;
}
