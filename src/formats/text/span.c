/* Finding boards: which lines that might be rows are rows, and which rows go together.
 *
 * A doubtful line is counted as a row. If that is wrong, its unknown characters are reported,
 * whereas a row mistaken for text would silently leave a different level. */
#include "formats/text/span.h"

/* Lines that follow one another, and what they hold between them. */
typedef struct {
    Span span;
    unsigned traits;
    unsigned first, last; /* the traits of its first and last lines */
    size_t walled;        /* how many rows have a wall */
} LineRun;

static bool is_doubtful(const Line *line)
{
    return line->kind == LINE_IGNORED || line->kind == LINE_FILLER || line->kind == LINE_LOOSE;
}

static LineRun run_of(const Line *line)
{
    return (LineRun){.span = {line->origin, line->next, line->number, line->next_number},
                     .traits = line->traits,
                     .first = line->traits,
                     .last = line->traits,
                     .walled = line->traits & HAS_ROWS   ? 3U
                               : line->traits & HAS_WALL ? 1U
                                                         : 0U};
}

static void join(LineRun *run, LineRun more)
{
    if (!run->span.start) {
        *run = more;
    } else if (more.span.start) {
        run->span.end = more.span.end;
        run->span.end_line = more.span.end_line;
        run->traits |= more.traits;
        run->last = more.last;
        run->walled += more.walled;
    }
}

static bool has(unsigned traits, unsigned wanted)
{
    return (traits & wanted) == wanted;
}

/* A banner or a rule is not a level, but a room with something missing is one, and unplayable. */
static bool is_board(const LineRun *run)
{
    if (run->traits & HAS_UNKNOWN)
        return run->walled >= 2 && (run->traits & HAS_PIECE);
    if (has(run->traits, HAS_PLAYER | HAS_CRATE))
        return run->walled > 0 || !(run->traits & HAS_COUNTS) || (run->traits & IS_BARRED);
    if (run->traits & HAS_PIECE)
        return run->walled >= 2;
    return run->walled >= 3 && (run->first & run->last & (IS_SOLID | HAS_ROWS));
}

/* Some pastes put a blank line after every line. */
static bool is_double_spaced(Line line)
{
    if (line.traits & (HAS_PLAYER | HAS_ROWS))
        return false;
    for (int row = 1; row < 3; row++) {
        line = line_next(&line);
        if (line.kind != LINE_BLANK)
            return false;
        line = line_next(&line);
        if (line.kind != LINE_ROW || (line.traits & HAS_ROWS))
            return false;
    }
    line = line_next(&line);
    return line.kind == LINE_BLANK || line.kind == LINE_END;
}

static bool player_follows(Line line)
{
    for (; line.kind == LINE_ROW; line = line_next(&line))
        if (line.traits & HAS_PLAYER)
            return true;
    return false;
}

/* Whether the doubtful lines between a board and the next row are text that parts two boards. */
static bool parts(const LineRun *board, const LineRun *between, const Line *row)
{
    if (!between->span.start) /* run-length boards, one to a line, need nothing between them */
        return (board->traits & HAS_PLAYER) && has(row->traits, HAS_ROWS | HAS_PLAYER) &&
               (board->last & HAS_ROWS);
    if (between->traits & IS_BARRED)
        return false;
    const bool end_walls = board->last & row->traits & IS_END_WALL;
    const bool written =
        (between->traits & HAS_UNKNOWN) || has(between->traits, HAS_COUNTS | HAS_PIECE);
    if (end_walls && ((between->traits & HAS_WORDS) || (written && (board->traits & HAS_PIECE))))
        return true;
    return (written || ((board->last | row->traits) & IS_END_WALL)) &&
           (board->traits & HAS_PLAYER) && player_follows(*row);
}

/* Steps over doubtful lines, and returns them all. `loose` gets those up to the last one that
 * could be the top or bottom row of an open board. */
static LineRun take_doubtful(Line *line, LineRun *loose)
{
    LineRun all = {0};
    *loose = all;
    for (; is_doubtful(line); *line = line_next(line)) {
        join(&all, run_of(line));
        if (line->kind == LINE_LOOSE)
            *loose = all;
    }
    return all;
}

/* Adds the row at `line`, and all that go with it, to the board. Leaves `line` past them. */
static void take_rows(LineRun *board, Line *line)
{
    const bool spaced = !board->span.start && is_double_spaced(*line);
    for (;;) {
        join(board, run_of(line));
        *line = line_next(line);
        if (spaced && line->kind == LINE_BLANK)
            *line = line_next(line);
        LineRun loose;
        const LineRun between = take_doubtful(line, &loose);
        if (line->kind != LINE_ROW) {
            if (!(board->last & IS_END_WALL))
                join(board, loose);
            return;
        }
        if (parts(board, &between, line))
            return;
        join(board, between);
    }
}

Span span_of_board(const char *at, uint32_t number)
{
    Line line = line_at(at, number);
    while (line.kind != LINE_END) {
        if (line.kind != LINE_ROW && line.kind != LINE_LOOSE) {
            line_skip_empty(&line.next, &line.next_number);
            line = line_next(&line);
            continue;
        }
        LineRun board;
        const LineRun above = take_doubtful(&line, &board);
        if (line.kind == LINE_ROW) {
            board = line.traits & IS_END_WALL ? (LineRun){0} : above;
            take_rows(&board, &line);
        }
        if (is_board(&board))
            return board.span;
    }
    return (Span){line.origin, line.origin, line.number, line.number};
}
