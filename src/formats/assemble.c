/* Putting a board's lines together, and noticing where they were wrongly broken. */
#include "formats/assemble.h"

typedef enum {
    OPEN_TOP = 1 << MOVE_UP,
    OPEN_BOTTOM = 1 << MOVE_DOWN,
    UNPLAYABLE = 1 << DIRECTIONS,
} Flaw;

/* A bit for each direction in which the player can reach the edge, or UNPLAYABLE. */
static unsigned find_flaws(const Entry *entry)
{
    Problem problem;
    Level *level = entry_level(entry, &problem);
    unsigned flaws = level ? 0 : UNPLAYABLE;
    for (Square square = 0; level && square < level_squares(level); square++) {
        if (!level_has(level, square, TILE_FLOOR))
            continue;
        for (Move direction = MOVE_UP; direction <= MOVE_RIGHT; direction++)
            if (level_neighbour(level, square, direction) == NO_SQUARE)
                flaws |= 1U << direction;
    }
    level_free(level);
    return flaws;
}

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
size_t assemble_board(Rows *rows, Span board, Entry *entry)
{
    size_t expansion = take_lines(rows, board, false, entry);
    if (board.end_line == board.line + 1 || !(line_at(board.start, 0).traits & HAS_ROWS) ||
        !find_flaws(entry))
        return expansion;
    expansion += take_lines(rows, board, true, entry);
    return find_flaws(entry) ? expansion + take_lines(rows, board, false, entry) : expansion;
}

void assemble_check_edges(Collection *collection, const char *text, Span board, const Entry *entry)
{
    static const char warning[] = "this line parts an open board from what may be a row of it";
    const uint32_t above = scan_cut_above(text, board), below = scan_cut_below(board);
    const unsigned flaws = above || below ? find_flaws(entry) : 0;
    if (above && (flaws & OPEN_TOP))
        collection_warn_at(collection, entry->file, above, warning);
    if (below && (flaws & OPEN_BOTTOM))
        collection_warn_at(collection, entry->file, below, warning);
}
