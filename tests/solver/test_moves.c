/* The solver's floods, steps and macro moves, against the move function. */
#include "support/testing.h"

#include <stdlib.h>

#include "base/memory.h"
#include "rules/move.h"
#include "solver/board/macro.h"
#include "support/naive.h"
#include "support/rig.h"

/* Where the move function lets the player walk, from `start`, without pushing. */
static void walk_everywhere(const Grid *grid, const Position *start, Word *reach)
{
    const Level *level = grid->level;
    Square *pending = memory_new((size_t)level_squares(level), sizeof *pending);
    Position position;
    position_copy(&position, start, level);
    bits_clear(reach, grid->words);
    bits_add(reach, grid_cell(grid, start->player));
    pending[0] = start->player;
    for (int32_t count = 1; count > 0;) {
        const Square from = pending[--count];
        EACH_DIRECTION (move) {
            position.player = from;
            if (position_has_crate(&position, level_neighbour(level, from, move)) ||
                !move_apply(&position, level, plain_rules(), move) ||
                bits_has(reach, grid_cell(grid, position.player)))
                continue;
            bits_add(reach, grid_cell(grid, position.player));
            pending[count++] = position.player;
        }
    }
    free(pending);
}

/* No outer wall, and up to two squares in five blocked: regions are ragged and touch the edge. */
static Level *strewn_level(Random *random, int32_t width, int32_t height)
{
    Level *level = level_new(width, height);
    const int32_t walls = random_pick(random, 30);
    for (Square square = 0; square < level_squares(level); square++) {
        const int32_t roll = random_pick(random, 100);
        level->tiles[square] = roll < walls        ? TILE_WALL
                               : roll < walls + 10 ? TILE_CRATE | TILE_TARGET
                                                   : 0;
    }
    level->player = random_pick(random, level_squares(level));
    level->tiles[level->player] = 0;
    level_survey(level);
    return level;
}

TEST(floods_are_right_at_every_size)
{
    static const int32_t sides[] = {1, 2, 7, 20, 31, 61, 62, 63, 64, 65, 127, 128, 200, 255, 256};
    Random random = {1};
    for (size_t i = 0; i < COUNT_OF(sides) * COUNT_OF(sides); i++) {
        Level *level =
            strewn_level(&random, sides[i % COUNT_OF(sides)], sides[i / COUNT_OF(sides)]);
        MemoryBudget budget = {.limit = SIZE_MAX};
        Pool pool = {.budget = &budget};
        const Grid *grid = grid_new(&pool, level);
        Position position;
        SearchState settled;
        Bits reach;
        position_start(&position, level);
        state_from_position(&settled, grid, &position);
        walk_everywhere(grid, &position, reach);
        assert_memory_equal(settled.reach, reach, (size_t)grid->words * sizeof(Word));
        pool_drain(&pool);
        level_free(level);
    }
}

static int32_t count_regions(const Grid *grid, const Word *crates)
{
    Bits open, region;
    bits_minus(open, grid->floor, crates, grid->words);
    int32_t count = 0;
    for (Cell cell; (cell = bits_first(open, grid->words)) != NO_CELL; count++) {
        flood(grid, region, open, cell);
        bits_minus(open, open, region, grid->words);
    }
    return count;
}

/* Adds to `found` every position that the move function reaches from `position` by pushing the
 * crate on `crate` alone, over squares that are not dead. */
static void push_everywhere(const Rig *rig, const Position *position, Square crate,
                            StateTable *found)
{
    const Level *level = rig->grid->level;
    Bits reach;
    walk_everywhere(rig->grid, position, reach);
    EACH_DIRECTION (move) {
        const Square stand = level_neighbour(level, crate, move_opposite(move));
        if (!level_has(level, stand, TILE_FLOOR) || !bits_has(reach, grid_cell(rig->grid, stand)) ||
            !bits_has(rig->course->can[move], grid_cell(rig->grid, crate)))
            continue;
        Position *next = memory_new(1, sizeof *next);
        SearchState *after = memory_new(1, sizeof *after);
        position_copy(next, position, level);
        next->player = stand;
        NodeId node;
        if (move_apply(next, level, plain_rules(), move)) {
            state_from_position(after, rig->grid, next);
            if (table_add(found, after, NO_NODE, &node))
                push_everywhere(rig, next, level_neighbour(level, crate, move), found);
        }
        free(after);
        free(next);
    }
}

static int32_t check_macros(Rig *rig, MacroGen *generator, const Position *position, Cell crate)
{
    const Grid *grid = rig->grid;
    SearchState before, after;
    state_from_position(&before, grid, position);
    StateTable found;
    table_init(&found, rig->pool, grid);
    NodeId node;
    table_add(&found, &before, NO_NODE, &node);
    push_everywhere(rig, position, grid_square(grid, crate), &found);

    const Connectivity connectivity = macro_connectivity(generator, &before);
    assert_int_equal(connectivity.regions, count_regions(grid, before.crates));
    Bits mover = {0};
    bits_add(mover, crate);
    const MacroList macros = macro_list(generator, &before, mover);
    assert_int_equal(macros.count, found.count - 1);
    for (int32_t i = 0; i < macros.count; i++) {
        macro_apply(rig->course, &after, &before, &macros.items[i]);
        state_settle(&after, grid);
        assert_int_not_equal(table_find(&found, &after), NO_NODE);
        assert_int_equal(connectivity.regions + macros.items[i].regions,
                         count_regions(grid, after.crates));
        assert_int_equal(connectivity.cuts + macros.items[i].cuts,
                         macro_connectivity(generator, &after).cuts);
    }
    return macros.count;
}

TEST(macros_are_exactly_what_the_move_function_allows)
{
    int32_t macros = 0;
    for (uint32_t seed = 0; seed < 150; seed++) {
        Random random = {seed};
        Level *level =
            strewn_level(&random, 5 + random_pick(&random, 9), 5 + random_pick(&random, 7));
        Rig *rig = rig_new(level);
        MacroGen *generator = macro_gen_new(rig->pool, rig->counter, rig->course);
        Position position;
        position_start(&position, level);
        EACH_CELL (crate, rig->grid->targets, rig->grid->words)
            macros += check_macros(rig, generator, &position, crate);
        rig_free(rig);
        level_free(level);
    }
    assert_true(macros > 5000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(floods_are_right_at_every_size),
        cmocka_unit_test(macros_are_exactly_what_the_move_function_allows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
