/* Checks on levels in the generator's styles. */
#include "support/styled.h"

#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "rules/move.h"
#include "rules/orientation.h"

/* Takes the crate to a target and removes it, if that can be done without moving another. A state
 * of the search is crate * squares + player. */
static bool take_away(Position *position, const Level *level, Square crate)
{
    const int32_t squares = level_squares(level);
    bool *seen = memory_new((size_t)squares * (size_t)squares, sizeof *seen);
    int32_t *queue = memory_new((size_t)squares * (size_t)squares, sizeof *queue);
    int32_t count = 0;
    queue[count++] = crate * squares + position->player;
    seen[queue[0]] = true;
    Position others, trial;
    position_copy(&others, position, level);
    position_set_crate(&others, level, crate, false);
    bool taken = false;
    for (int32_t i = 0; i < count && !taken; i++) {
        const Square at = queue[i] / squares;
        others.player = queue[i] % squares;
        taken = level_has(level, at, TILE_TARGET);
        for (Move move = MOVE_UP; move <= MOVE_RIGHT; move++) {
            position_copy(&trial, &others, level);
            position_set_crate(&trial, level, at, true);
            const bool pushed = move_apply(&trial, level, plain_rules(), move) & EVENT_PUSHED;
            const int32_t next =
                (pushed ? level_neighbour(level, at, move) : at) * squares + trial.player;
            if ((!pushed || trial.player == at) && !seen[next]) {
                seen[next] = true;
                queue[count++] = next;
            }
        }
    }
    if (taken)
        position_copy(position, &others, level);
    free(seen);
    free(queue);
    return taken;
}

int32_t styled_count_stuck(const Level *level)
{
    Position position;
    position_start(&position, level);
    int32_t left = level->crate_count;
    for (int32_t before = -1; left != before;) {
        before = left;
        for (Square square = 0; square < level_squares(level); square++)
            left -= position_has_crate(&position, square) && take_away(&position, level, square);
    }
    return left;
}

void assert_solves(const Level *level, const char *solution)
{
    Position position;
    position_start(&position, level);
    assert_int_equal(move_replay(&position, level, solution), strlen(solution));
    assert_true(position_solved(&position, level));
}

/* How many targets are joined to the first by other targets. */
static int32_t first_block_of_targets(const Level *level)
{
    Level *block = level_new(level->width, level->height);
    for (Square square = level_squares(level) - 1; square >= 0; square--) {
        block->tiles[square] = level_has(level, square, TILE_TARGET) ? TILE_TARGET : TILE_WALL;
        if (block->tiles[square] == TILE_TARGET)
            block->player = square;
    }
    level_survey(block);
    const int32_t count = block->target_count;
    level_free(block);
    return count;
}

void assert_warehouse(const Level *level)
{
    assert_true(level_enclosed(level));
    assert_between(level->crate_count, 8, 16);
    assert_int_equal(level->target_count, level->crate_count);
    assert_int_equal(first_block_of_targets(level), level->target_count);
    /* On 80 x 24, a square takes two columns and the game needs some lines of its own. */
    assert_between(level->width, 1, 40);
    assert_between(level->height, 1, 18);
    Position start;
    position_start(&start, level);
    assert_int_equal(start.crates_home, 0);
    assert_true(2 * styled_count_stuck(level) >= level->crate_count);
}

void assert_pattern(const Level *level)
{
    assert_true(level_enclosed(level));
    assert_between(level->width, 1, 13);
    assert_between(level->height, 1, 13);
    assert_int_equal(level->target_count, level->crate_count);
    bool symmetric = false;
    for (int32_t i = 1; i < ORIENTATION_COUNT; i++) {
        Level *image = orientation_level(orientation_at(i), level);
        symmetric |= image->width == level->width &&
                     memcmp(image->tiles, level->tiles, (size_t)level_squares(level)) == 0;
        level_free(image);
    }
    assert_true(symmetric);
    assert_true(styled_count_stuck(level) > 0);
}
