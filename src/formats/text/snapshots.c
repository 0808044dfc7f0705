/* Reading solutions and saved games. */
#include "formats/text/snapshots.h"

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

static bool deliver(Collection *collection, Solution *solution, SnapshotText *buffers,
                    SnapshotSink add)
{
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
    add(collection, solution);
    const size_t expanded = buffers->moves.length + buffers->jump.length;
    return collection_spend(collection, expanded > length ? expanded - length : 0);
}

bool snapshots_read(Collection *collection, const char *file, Item item, Span lines,
                    SnapshotSink add)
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
        solution = (Solution){.file = file, .saved_game = item_names_saved_game(&item)};
        if (item.kind == ITEM_TEXT) {
            unicode_set_label(&buffers.title, item.value, (size_t)(item.value_end - item.value));
            item = item_next(&item, lines);
        }
        solution.line = item.span.line;
        item_add_moves(&buffers.written, &item);
        item = take_notes(item_next(&item, lines), lines, &solution, &buffers.notes);
        fits = deliver(collection, &solution, &buffers, add);
    }
    text_free(&buffers.title);
    text_free(&buffers.notes);
    text_free(&buffers.written);
    text_free(&buffers.moves);
    text_free(&buffers.jump);
    return fits;
}
