/* Boards for tests. */
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "formats/model/board.h"

static void replace(char *string, char from, char to)
{
    for (string = strchr(string, from); string; string = strchr(string, from))
        *string = to;
}

Level *testing_level(const char *rows)
{
    char *lines = memory_copy_string(rows);
    replace(lines, '|', '\n');
    Problem problem;
    Level *level = board_parse(lines, &problem);
    free(lines);
    if (!level)
        fail_msg("%s: %s", rows, problem.cause);
    return level;
}

void assert_board(const Level *level, const Position *position, const char *rows)
{
    Text text = {0};
    board_format(&text, level, position);
    text_cut(&text, text.length - 1);
    replace(text.bytes, '\n', '|');
    assert_string_equal(text.bytes, rows);
    text_free(&text);
}

static Square random_inner_square(Random *random, const Level *level)
{
    const int32_t column = 1 + random_pick(random, level->width - 2);
    return level_square(level, column, 1 + random_pick(random, level->height - 2));
}

static void strew(Random *random, Level *level, Tile tile, int32_t count)
{
    for (int32_t tries = 0; count > 0 && tries < 20 * level_squares(level); tries++) {
        const Square square = random_inner_square(random, level);
        if (!(level->tiles[square] & (TILE_WALL | tile)) &&
            (square != level->player || tile == TILE_TARGET)) {
            level->tiles[square] |= (uint8_t)tile;
            count--;
        }
    }
}

Level *testing_random_level(Random *random, int32_t width, int32_t height, int32_t crates)
{
    for (;;) {
        Level *level = level_new(width, height);
        memset(level->tiles, TILE_WALL, (size_t)level_squares(level));
        for (int32_t row = 1; row < height - 1; row++)
            memset(level->tiles + level_square(level, 1, row), 0, (size_t)width - 2);
        level->player = random_inner_square(random, level);
        strew(random, level, TILE_WALL, random_pick(random, (width - 2) * (height - 2) / 4 + 1));
        strew(random, level, TILE_CRATE, crates);
        strew(random, level, TILE_TARGET, crates);
        level_survey(level);
        if (level->crate_count == crates && level->target_count == crates)
            return level;
        level_free(level);
    }
}

void assert_contains(const char *whole, const char *part)
{
    if (!strstr(whole, part))
        fail_msg("\"%s\" is not in:\n%s", part, whole);
}

void testing_between(intmax_t value, intmax_t low, intmax_t high, const char *file, int line)
{
    if (value < low || value > high)
        fail_msg("%s:%d: %jd is not between %jd and %jd", file, line, value, low, high);
}
