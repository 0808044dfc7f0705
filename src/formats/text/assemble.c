/* Putting a board's lines together, even where they were broken in mid-row. */
#include "formats/text/assemble.h"

static bool is_sound(const Entry *entry)
{
    Problem problem;
    Level *level = entry_level(entry, &problem);
    const bool sound = level && level_enclosed(level);
    level_free(level);
    return sound;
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
        is_sound(entry))
        return expansion;
    expansion += take_lines(rows, board, true, entry);
    return is_sound(entry) ? expansion : expansion + take_lines(rows, board, false, entry);
}
