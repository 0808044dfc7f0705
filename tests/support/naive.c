/* Exhaustive search with no cleverness at all. */
#include "support/naive.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "rules/move.h"
#include "support/testing.h"

enum { SLOTS = 1 << 17 };

/* Changes a position of the level into a known one. */
static void set_up(const Naive *naive, const NaivePosition *known, Position *position)
{
    for (int32_t i = 0; i < naive->floor_count; i++)
        position_set_crate(position, naive->level, naive->floor[i], known->crates >> i & 1);
    position->player = known->player;
    position->pushes = known->pushed;
}

bool naive_reaches(const Naive *naive, int32_t from, int32_t to)
{
    bool *seen = memory_new((size_t)naive->count, sizeof *seen);
    int32_t *queue = memory_new((size_t)naive->count, sizeof *queue);
    queue[0] = from;
    seen[from] = true;
    for (int32_t next = 0, length = 1; next < length; next++) {
        for (int32_t move = 0; move < DIRECTIONS; move++) {
            const int32_t after = naive->positions[queue[next]].next[move];
            if (after >= 0 && !seen[after]) {
                seen[after] = true;
                queue[length++] = after;
            }
        }
    }
    const bool reached = seen[to];
    free(queue);
    free(seen);
    return reached;
}

void naive_position(const Naive *naive, int32_t index, Position *position)
{
    const NaivePosition *known = &naive->positions[index];
    position_start(position, naive->level);
    set_up(naive, known, position);
}

static int32_t find_or_add(Naive *naive, int32_t *slots, size_t *capacity, const Position *position)
{
    NaivePosition key = {.player = position->player, .pushed = position->pushes > 0};
    for (int32_t i = 0; i < naive->floor_count; i++)
        key.crates |= (uint64_t)position_has_crate(position, naive->floor[i]) << i;
    key.moves = key.pushes = position_solved(position, naive->level) ? 0 : NAIVE_NEVER;
    uint64_t at = (key.crates * 0x9E3779B97F4A7C15U >> 40) + (uint64_t)key.player * 977;
    for (; slots[at % SLOTS]; at++) {
        const NaivePosition *known = &naive->positions[slots[at % SLOTS] - 1];
        if (known->crates == key.crates && known->player == key.player &&
            known->pushed == key.pushed)
            return slots[at % SLOTS] - 1;
    }
    assert_true(naive->count < SLOTS - 1);
    naive->positions =
        memory_grow(naive->positions, capacity, (size_t)naive->count + 1, sizeof key);
    naive->positions[naive->count] = key;
    slots[at % SLOTS] = ++naive->count;
    return naive->count - 1;
}

static bool lower(int32_t *value, int32_t next, int32_t cost)
{
    if (next == NAIVE_NEVER || next + cost >= *value)
        return false;
    *value = next + cost;
    return true;
}

static void count_back(Naive *naive)
{
    for (bool changed = true; changed;) {
        changed = false;
        for (int32_t i = naive->count; i-- > 0;) {
            NaivePosition *here = &naive->positions[i];
            for (int32_t move = 0; move < DIRECTIONS; move++) {
                if (here->next[move] < 0)
                    continue;
                const NaivePosition *next = &naive->positions[here->next[move]];
                changed |= lower(&here->moves, next->moves, 1);
                changed |= lower(&here->pushes, next->pushes, next->crates != here->crates);
            }
        }
    }
}

Naive naive_explore(const Level *level)
{
    return naive_explore_up_to(level, INT32_MAX);
}

Naive naive_explore_up_to(const Level *level, int32_t most)
{
    Naive naive = {.level = level};
    for (Square square = 0; square < level_squares(level); square++) {
        if (level_has(level, square, TILE_FLOOR)) {
            assert_true(naive.floor_count < 64);
            naive.floor[naive.floor_count++] = square;
        }
    }
    int32_t *slots = memory_new(SLOTS, sizeof *slots);
    size_t capacity = 0;
    Position position, next;
    position_start(&position, level);
    find_or_add(&naive, slots, &capacity, &position);
    for (int32_t i = 0; i < naive.count && naive.count <= most; i++) {
        set_up(&naive, &naive.positions[i], &position);
        for (Move move = MOVE_UP; move <= MOVE_RIGHT; move++) {
            position_copy(&next, &position, level);
            const int32_t index = move_apply(&next, level, plain_rules(), move)
                                      ? find_or_add(&naive, slots, &capacity, &next)
                                      : -1;
            naive.positions[i].next[move] = index;
        }
    }
    free(slots);
    if (naive.count > most)
        naive.count = 0;
    count_back(&naive);
    return naive;
}

void naive_free(Naive *naive)
{
    free(naive->positions);
}

static bool is_open(const Level *level, Square square)
{
    return level_has(level, square, TILE_FLOOR) && !level_has(level, square, TILE_CRATE);
}

static Square random_open_square(const Level *level, Random *random)
{
    for (;;) {
        const Square square = random_pick(random, level_squares(level));
        if (is_open(level, square))
            return square;
    }
}

static void pull_about(Level *level, Random *random, int32_t steps)
{
    for (Square square = 0; square < level_squares(level); square++) {
        level->tiles[square] &= (uint8_t)~TILE_CRATE;
        if (level_has(level, square, TILE_TARGET))
            level->tiles[square] |= TILE_CRATE;
    }
    level->player = random_open_square(level, random);
    while (steps-- > 0) {
        const Move move = (Move)random_pick(random, DIRECTIONS);
        const Square to = level_neighbour(level, level->player, move);
        const Square behind = level_neighbour(level, level->player, move_opposite(move));
        if (!is_open(level, to))
            continue;
        if (level_has(level, behind, TILE_CRATE) && random_pick(random, 4) > 0) {
            level->tiles[behind] &= (uint8_t)~TILE_CRATE;
            level->tiles[level->player] |= TILE_CRATE;
        }
        level->player = to;
    }
}

/* Moves the targets to the squares that a random walk comes to first. */
static void gather_targets(Level *level, Random *random)
{
    for (Square square = 0; square < level_squares(level); square++)
        level->tiles[square] &= (uint8_t)~TILE_TARGET;
    Square square = level->player;
    for (int32_t left = level->target_count; left > 0;) {
        left -= !level_has(level, square, TILE_TARGET);
        level->tiles[square] |= TILE_TARGET;
        const Square next = level_neighbour(level, square, (Move)random_pick(random, DIRECTIONS));
        square = level_has(level, next, TILE_FLOOR) ? next : square;
    }
}

static Level *small_level(Random *random, const int32_t shape[3], bool goal_room)
{
    Level *level = testing_random_level(random, shape[0], shape[1], shape[2]);
    if (goal_room)
        gather_targets(level, random);
    pull_about(level, random, goal_room ? 600 : 150);
    if (random_pick(random, 5) == 0) {
        level->tiles[random_pick(random, level_squares(level))] |= TILE_BARRED;
        level->exit = random_open_square(level, random);
    }
    return level;
}

Level *naive_level(Random *random)
{
    static const int32_t shapes[][3] = {{6, 6, 2}, {7, 6, 2}, {6, 6, 3}, {7, 6, 3}, {8, 5, 3},
                                        {7, 7, 2}, {6, 6, 4}, {9, 6, 2}, {8, 6, 3}, {7, 5, 4}};
    return small_level(random, shapes[random_pick(random, (int32_t)COUNT_OF(shapes))], false);
}

Level *naive_goal_room_level(Random *random)
{
    static const int32_t shapes[][3] = {{7, 7, 4}, {8, 6, 4}, {7, 7, 5}, {8, 6, 5}, {8, 7, 6}};
    return small_level(random, shapes[random_pick(random, (int32_t)COUNT_OF(shapes))], true);
}

Level *naive_wide_level(Random *random)
{
    static const int32_t shapes[][3] = {{7, 6, 3}, {7, 6, 4}, {7, 6, 5}, {8, 6, 5}, {7, 6, 6},
                                        {7, 7, 6}, {7, 7, 7}, {8, 6, 7}, {7, 7, 8}, {9, 6, 8}};
    static const int32_t widths[] = {13, 20, 31, 32, 40, 62, 63, 64, 70, 130};
    Level *small =
        small_level(random, shapes[random_pick(random, (int32_t)COUNT_OF(shapes))], false);
    Level *level =
        level_new(widths[random_pick(random, (int32_t)COUNT_OF(widths))], small->height + 2);
    const int32_t left = random_pick(random, level->width - small->width + 1);
    memset(level->tiles, TILE_WALL, (size_t)level_squares(level));
    for (Square from = 0; from < level_squares(small); from++) {
        const Square to =
            level_square(level, left + level_column(small, from), 1 + level_row(small, from));
        level->tiles[to] = small->tiles[from];
        level->player = from == small->player ? to : level->player;
        level->exit = from == small->exit ? to : level->exit;
    }
    level_free(small);
    level_survey(level);
    /* The solver crops a board to its floor. These two squares, out of reach, keep it wide. */
    level->tiles[0] = level->tiles[level_squares(level) - 1] = TILE_FLOOR;
    return level;
}

Level *naive_pulled_level(Random *random, int32_t width, int32_t height, int32_t crates)
{
    Level *level = testing_random_level(random, width, height, crates);
    pull_about(level, random, 40 * level_squares(level));
    return level;
}
