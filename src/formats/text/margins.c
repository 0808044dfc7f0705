/* Boards with something beside their rows.
 *
 * No style of numbering or quoting is known here by name. A line is split into a left margin, a row
 * and a right margin, and a block of such lines can then be read in three ways: as it stands, with
 * its rows left in their columns, or with each row moved left by the width of its margin. The
 * reading that gives a playable, enclosed level is taken. If several do and they are different
 * puzzles, the level gets a warning. If none does, the text stays, and the reader reports what is
 * wrong in it.
 */
#include "formats/text/margins.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/scan.h"
#include "formats/model/board.h"
#include "formats/text/rows.h"

enum { BLOCK_MIN_LINES = 3, BLOCK_MAX_LINES = LEVEL_MAX_SIDE, LINE_MAX_BYTES = 8 * LEVEL_MAX_SIDE };

#define PLAIN_SQUARES "#@+$*.-_ "
#define FLOORS " -_"
#define DIGITS "0123456789"

/* What may touch a row. Any other character there is more likely a piece of some other game. */
#define DELIMITERS DIGITS " \t\"'`,;:|()[]<>{}=/\\"

typedef struct {
    Line line;
    const char *margin_end;    /* the left margin runs from the line's start to here */
    const char *row, *row_end; /* without the floor that indents it */
    bool left, right;          /* that margin holds something that no board could */
    bool delimited; /* the left margin ends in a quote, bar or tab, which is where the row begins */
} SplitLine;

/* Consecutive lines that each have a row in them. */
typedef struct {
    SplitLine lines[BLOCK_MAX_LINES];
    size_t count;
    size_t with_left, with_margin, delimited; /* how many lines are so */
} MarginBlock;

typedef enum { AS_IT_STANDS, IN_COLUMNS, MOVED_LEFT, READINGS } BlockReading;

/* Splitting a line. */

static bool is_one_of(char character, const char *set)
{
    return character && strchr(set, character);
}

/* "b" and "p" are squares, but not in a word such as "Box". */
static bool is_square(const char *at)
{
    return line_square(*at) &&
           !(line_is_letter(*at) && line_is_letter(at[1]) && !line_square(at[1]));
}

/* The # in "Level #2" is no wall. */
static bool is_wall(const Line *line, const char *at)
{
    return *at == '#' && !(is_one_of(at[1], DIGITS) && (at == line->start || at[-1] == ' '));
}

static const char *find_wall(const Line *line, const char *at)
{
    while (at < line->end && !is_wall(line, at))
        at++;
    return at < line->end ? at : NULL;
}

static bool all_squares(const char *at, const char *end)
{
    while (at < end && line_square(*at))
        at++;
    return at == end;
}

/* A row in quotes is just what they hold, perhaps with a \n at its end. */
static bool split_at_quotes(SplitLine *split)
{
    const Line *line = &split->line;
    const char *open = line->start + strcspn(line->start, "\"'#\n");
    if (open >= line->end || *open == '#')
        return false;
    const char *close = open + 1;
    while (close < line->end && line_square(*close))
        close++;
    if (close == open + 1 || close[strncmp(close, "\\n", 2) == 0 ? 2 : 0] != *open ||
        (!memchr(open, '#', (size_t)(close - open)) && find_wall(line, close)))
        return false;
    split->margin_end = open + 1;
    split->row = open + 1 + strspn(open + 1, " ");
    split->row_end = close;
    split->left = split->right = split->delimited = true;
    return true;
}

/* Any other row runs from its first wall, or crate on a target, to its last. */
static bool split_at_walls(SplitLine *split)
{
    const Line *line = &split->line;
    const char *row = find_wall(line, line->start), *end = row;
    if (!row)
        return false;
    const char *at = row;
    for (; at < line->end && is_square(at); at++)
        if (*at == '*' || is_wall(line, at))
            end = at + 1;
    split->right = at < line->end;
    if (split->right && (find_wall(line, end) || !is_one_of(*end, DELIMITERS "-_")))
        return false;
    for (at = row; at > line->start && line_square(at[-1]); at--)
        if (at[-1] == '*')
            row = at - 1;
    const char *content = line_content(line);
    split->left = content < row && !all_squares(content, row);
    if (split->left && !is_one_of(row[-1], DELIMITERS ".-_"))
        return false;
    split->row = split->margin_end = row;
    split->row_end = split->right ? end : line->end;
    while (split->margin_end > line->start && is_one_of(split->margin_end[-1], FLOORS))
        split->margin_end--;
    split->delimited = split->margin_end > line->start && is_one_of(split->margin_end[-1], "|\t");

    /* "# Title" and "## Title" are Markdown's headings. */
    return !(split->right && row == line->start && end - row <= 2);
}

/* False if the line has no row in it. */
static bool split_line(SplitLine *split, const Line *line)
{
    *split = (SplitLine){.line = *line};
    const size_t length = (size_t)(line->end - line->start);
    if (line->kind == LINE_END || line->kind == LINE_BLANK || line->kind == LINE_COMMENT ||
        line->kind == LINE_IGNORED || length > LINE_MAX_BYTES || *line_content(line) == ';' ||
        line_has_key(line) || memchr(line->start, UNKNOWN_MARK, length))
        return false;
    return split_at_quotes(split) || split_at_walls(split);
}

/* Reading a block. */

static size_t column_of(const SplitLine *split, const char *at)
{
    size_t column = 0;
    for (const char *byte = split->line.start; byte < at; byte++)
        column += ((unsigned char)*byte & 0xC0) != 0x80;
    return column;
}

/* The rows can stay in their columns only if no margin reaches in among them. */
static bool margins_line_up(const MarginBlock *block)
{
    size_t widest = 0, leftmost = SIZE_MAX, gap = 1;
    for (const SplitLine *split = block->lines; split < block->lines + block->count; split++) {
        const size_t margin = column_of(split, split->margin_end),
                     row = column_of(split, split->row);
        widest = margin > widest ? margin : widest;
        leftmost = row < leftmost ? row : leftmost;
        gap = split->left && row == margin ? 0 : gap;
    }
    return leftmost >= widest + gap;
}

static void write_reading(Text *out, const MarginBlock *block, BlockReading reading)
{
    for (const SplitLine *split = block->lines; split < block->lines + block->count; split++) {
        const Line *line = &split->line;
        const char *start = block->with_left > 0 ? split->margin_end : line->start;
        if (reading == IN_COLUMNS)
            text_format(out, "%*s", (int)column_of(split, start), "");
        if (reading == AS_IT_STANDS)
            text_add_bytes(out, line->start, (size_t)(line->end - line->start));
        else
            text_add_bytes(out, start, (size_t)(split->row_end - start));
        text_add_char(out, '\n');
    }
}

/* Appends the player's area of the first board in some lines, if that board is playable and
 * enclosed. Two readings are the same puzzle if they append the same. */
static bool describe_puzzle(Text *puzzle, const char *lines)
{
    const Span board = span_of_board(lines, 1);
    if (board.start == board.end)
        return false;
    Rows rows = {0};
    Entry entry = {0};
    Problem problem;
    rows_read(&rows, board, &entry);
    Level *level = entry_level(&entry, &problem);
    const bool sound = level && level_enclosed(level) && !entry.warning;
    for (Square square = 0, first = NO_SQUARE; sound && square < level_squares(level); square++) {
        if (!level_has(level, square, TILE_FLOOR))
            continue;
        first = first == NO_SQUARE ? square : first;
        const int32_t place[] = {level_row(level, square) - level_row(level, first),
                                 level_column(level, square) - level_column(level, first),
                                 level->tiles[square], square == level->player};
        text_add_bytes(puzzle, (const char *)place, sizeof place);
    }
    level_free(level);
    rows_free(&rows);
    return sound;
}

/* Whether some character in a left margin passes the test. */
static bool margins_hold(const MarginBlock *block, bool (*test)(const char *))
{
    for (const SplitLine *split = block->lines; split < block->lines + block->count; split++)
        for (const char *at = split->line.start; at < split->margin_end; at++)
            if (test(at))
                return true;
    return false;
}

static bool is_digit(const char *at)
{
    return is_one_of(*at, DIGITS);
}

/* A number that touches a square, as in "3#" or "2-", is how the run-length form looks. */
static bool is_count(const char *at)
{
    return is_digit(at) && is_one_of(at[1], "#*-_(");
}

/* From U+1000 on, a character may be two columns wide, so what follows cannot be placed for sure.
 */
static bool has_unknown_width(const char *at)
{
    return (unsigned char)*at >= 0xE1;
}

/* Whether every line has a left margin. The "b" and "p" of rows lettered a, b, c pass for squares.
 */
static bool all_have_margins(const MarginBlock *block)
{
    for (const SplitLine *split = block->lines; split < block->lines + block->count; split++)
        if (!split->left && split->margin_end <= line_content(&split->line))
            return false;
    return block->with_left > 0;
}

/* Lists the readings worth trying, the likeliest first, and returns how many there are. */
static size_t list_readings(const MarginBlock *block, BlockReading order[READINGS])
{
    const bool every_row = all_have_margins(block);
    size_t count = 0;
    if (!every_row)
        order[count++] = AS_IT_STANDS;
    if (block->with_left == block->count || !margins_hold(block, is_count)) {
        if (block->with_left > 0 && block->delimited < block->count && margins_line_up(block))
            order[count++] = IN_COLUMNS;
        order[count++] = MOVED_LEFT;
    }
    if (every_row)
        order[count++] = AS_IT_STANDS;
    return count;
}

/* With no sound reading, a board that is numbered or quoted throughout still loses its margins, so
 * that the message is about its real fault. */
static BlockReading choose_for_broken(const MarginBlock *block)
{
    bool player = false;
    for (const SplitLine *split = block->lines; split < block->lines + block->count; split++)
        player |= split->row + strcspn(split->row, "@+$\n") < split->row_end;
    return player && block->with_left == block->count && !margins_hold(block, is_count) &&
                   (block->delimited == block->count || margins_hold(block, is_digit))
               ? MOVED_LEFT
               : AS_IT_STANDS;
}

/* Returns the reading to take, and sets a warning if there is doubt about it. */
static BlockReading choose(const MarginBlock *block, const char **warning)
{
    BlockReading order[READINGS], chosen = READINGS;
    const size_t count = list_readings(block, order);
    Text lines = {0}, first = {0}, other = {0};
    for (size_t i = 0; i < count; i++) {
        text_cut(&lines, 0);
        text_cut(&other, 0);
        write_reading(&lines, block, order[i]);
        if (!describe_puzzle(chosen == READINGS ? &first : &other, lines.bytes))
            continue;
        if (chosen == READINGS)
            chosen = order[i];
        else if (other.length != first.length ||
                 memcmp(text_string(&other), text_string(&first), first.length) != 0)
            *warning = "what stands beside these rows lets them be read as more than one puzzle: "
                       "take it off";
    }
    text_free(&lines);
    text_free(&first);
    text_free(&other);
    if (chosen == READINGS)
        return choose_for_broken(block);
    if (chosen != AS_IT_STANDS && block->with_left > 0 && !*warning &&
        (!all_have_margins(block) ||
         (block->delimited < block->count && margins_hold(block, has_unknown_width))))
        *warning = "text to the left of this board was taken off: are its rows still lined up?";
    return chosen;
}

/* Going through the text. */

/* Reads the block that starts at `line`, which may be empty, and returns the line after it. */
static Line take_block(MarginBlock *block, Line line)
{
    block->count = block->with_left = block->with_margin = block->delimited = 0;
    for (; block->count < BLOCK_MAX_LINES && split_line(&block->lines[block->count], &line);
         line = line_next(&line)) {
        const SplitLine *split = &block->lines[block->count++];
        block->with_left += split->left;
        block->with_margin += split->left || split->right;
        block->delimited += split->delimited;
    }
    return line;
}

/* Steps over the plain lines that most files consist of, much faster than take_block() would. Stops
 * at the start of a block that may have margins, at a comment, or at the end. */
static Line skip_plain_lines(const char *at, uint32_t number)
{
    const char *block = at;
    uint32_t block_number = number;
    for (; *at; number++) {
        const char *other = at + strspn(at, PLAIN_SQUARES), *end = other + scan_line_length(other);
        const size_t length = (size_t)(end - at);
        const bool row = memchr(at, '#', length) != NULL;
        const bool alone = at == block && (!*end || end[1] == '\n'); /* too short for a block */
        if (other < end && *at != ';') {
            if (!alone && (row || other + strcspn(other, "\"'\n") < end))
                return line_at(block, block_number);
            if (line_marks_comment(at))
                break;
        }
        at = *end ? end + 1 : end;
        if (!row || other < end) {
            block = at;
            block_number = number + 1;
        }
    }
    return line_at(at, number);
}

static void add_doubt(Trimmed *trimmed, MarginDoubt doubt)
{
    trimmed->doubts = memory_grow(trimmed->doubts, &trimmed->doubt_capacity,
                                  trimmed->doubt_count + 1, sizeof doubt);
    trimmed->doubts[trimmed->doubt_count++] = doubt;
}

const char *margins_trim(Trimmed *trimmed, const char *text)
{
    MarginBlock *block = memory_new(1, sizeof *block);
    const char *copied = text;
    for (Line line = skip_plain_lines(text, 1); line.kind != LINE_END;) {
        const Line after = take_block(block, line);
        const char *warning = NULL;
        const BlockReading reading = block->count >= BLOCK_MIN_LINES && block->with_margin > 0
                                         ? choose(block, &warning)
                                         : AS_IT_STANDS;
        if (reading != AS_IT_STANDS) {
            text_add_bytes(&trimmed->text, copied, (size_t)(line.origin - copied));
            write_reading(&trimmed->text, block, reading);
            copied = after.origin;
        }
        if (warning)
            add_doubt(trimmed, (MarginDoubt){line.number, after.number, warning});
        line = block->count > 0 ? skip_plain_lines(after.origin, after.number)
                                : skip_plain_lines(line.next, line.next_number);
    }
    free(block);
    if (copied == text)
        return text;
    text_add(&trimmed->text, copied);
    return trimmed->text.bytes;
}

void margins_free(Trimmed *trimmed)
{
    text_free(&trimmed->text);
    free(trimmed->doubts);
}
