/* One board in plain XSB. */
#include "formats/model/board.h"
#include "base/scan.h"

#include <string.h>

static bool measure(const char *rows, int32_t *width, int32_t *height, Problem *problem)
{
    *width = *height = 0;
    while (*rows) {
        const size_t length = scan_line_length(rows);
        if (length > LEVEL_MAX_SIDE || *height == LEVEL_MAX_SIDE)
            return problem_set(problem, (uint32_t)*height + 1, "the board is larger than %d x %d",
                               LEVEL_MAX_SIDE, LEVEL_MAX_SIDE);
        if ((int32_t)length > *width)
            *width = (int32_t)length;
        ++*height;
        rows = scan_next_line(rows);
    }
    return *width > 0 || problem_set(problem, 1, "the board is empty");
}

static bool fill(Level *level, const char *rows, Problem *problem)
{
    static const char characters[] = " #.$*@+";
    static const uint8_t tiles[] = {
        0, TILE_WALL, TILE_TARGET, TILE_CRATE, TILE_CRATE | TILE_TARGET, 0, TILE_TARGET};
    for (int32_t row = 0, column = 0; *rows; rows++) {
        if (*rows == '\n') {
            row++;
            column = 0;
            continue;
        }
        const Square square = level_square(level, column++, row);
        const char *known = strchr(characters, *rows);
        if (!known)
            return problem_set(problem, (uint32_t)row + 1, "unknown character in column %d",
                               column);
        level->tiles[square] = tiles[known - characters];
        if (*rows == '@' || *rows == '+') {
            if (level->player != NO_SQUARE)
                return problem_set(problem, (uint32_t)row + 1, "more than one player");
            level->player = square;
        }
    }
    return level->player != NO_SQUARE || problem_set(problem, 1, "no player");
}

static bool survey(Level *level, Problem *problem)
{
    level_survey(level);
    if (level->crate_count == 0)
        return problem_set(problem, 1, "no crates in the player's area");
    if (level->crate_count != level->target_count)
        return problem_set(problem, 1, "%d crate%s but %d target%s", level->crate_count,
                           level->crate_count == 1 ? "" : "s", level->target_count,
                           level->target_count == 1 ? "" : "s");
    return true;
}

Level *board_parse(const char *rows, Problem *problem)
{
    int32_t width, height;
    if (!measure(rows, &width, &height, problem))
        return NULL;
    Level *level = level_new(width, height);
    if (fill(level, rows, problem) && survey(level, problem))
        return level;
    level_free(level);
    return NULL;
}

char board_character(const Level *level, const Position *position, Square square)
{
    const bool target = level_has(level, square, TILE_TARGET);
    const bool crate = level_has(level, square, TILE_FLOOR) ? position_has_crate(position, square)
                                                            : level_has(level, square, TILE_CRATE);
    if (level_has(level, square, TILE_WALL))
        return '#';
    if (square == position->player)
        return target ? '+' : '@';
    if (crate)
        return target ? '*' : '$';
    return target ? '.' : ' ';
}

void board_format(Text *rows, const Level *level, const Position *position)
{
    for (int32_t row = 0; row < level->height; row++) {
        char line[LEVEL_MAX_SIDE];
        size_t length = 0;
        for (int32_t column = 0; column < level->width; column++) {
            line[column] = board_character(level, position, level_square(level, column, row));
            if (line[column] != ' ')
                length = (size_t)column + 1;
        }
        text_add_bytes(rows, line, length);
        text_add_char(rows, '\n');
    }
}

bool board_looks_hexagonal(const char *rows)
{
    const size_t indent = strspn(rows, " ");
    if (strncmp(rows + indent, "# #", 3) != 0)
        return false;
    size_t row = 0, column = 0;
    for (; *rows; rows++) {
        if (*rows != ' ' && *rows != '\n' && (row + column) % 2 != indent % 2)
            return false;
        row += *rows == '\n';
        column = *rows == '\n' ? 0 : column + 1;
    }
    return row >= 3;
}
