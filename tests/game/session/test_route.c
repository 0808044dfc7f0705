/* Route finding, against a search that tries every move. */
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "game/session/route.h"
#include "rules/move.h"

static void check_walk(const char *rows, Square to, Square stairs, const char *expected)
{
    Level *level = testing_level(rows);
    Position position;
    position_start(&position, level);
    level->stairs = stairs;
    Text moves = {0};
    assert_int_equal(route_walk(level, &position, BY_PUSHING, to, &moves), expected != NULL);
    assert_string_equal(text_string(&moves), expected ? expected : "");
    text_free(&moves);
    level_free(level);
}

TEST(walks_round_crates_and_never_through)
{
    check_walk("@$ .|    ", 2, NO_SQUARE, "drru");
    check_walk("@$ .", 2, NO_SQUARE, NULL);
    check_walk("@$ .", 1, NO_SQUARE, NULL);
    check_walk("@$ .", 0, NO_SQUARE, "");
}

TEST(open_stairs_are_entered_only_on_purpose)
{
    check_walk("@  *|    ", 2, 1, "drru");
    check_walk("@  *|    ", 1, 1, "r");
    check_walk("@  $.|     ", 2, 1, "rr");
}

/* A state is the crate's square times the number of squares, plus the player's. Returns the state
 * after a move that pushes no other crate, or -1. */
static int32_t state_after(const Level *level, const Position *start, Square crate, int32_t state,
                           Move move)
{
    const int32_t squares = level_squares(level);
    Position next;
    position_copy(&next, start, level);
    position_set_crate(&next, level, crate, false);
    position_set_crate(&next, level, state / squares, true);
    next.player = state % squares;
    if (!(move_apply(&next, level, plain_rules(), move) & EVENT_PUSHED))
        return state / squares * squares + next.player;
    return next.player == state / squares
               ? level_neighbour(level, next.player, move) * squares + next.player
               : -1;
}

/* The fewest pushes that bring one crate to each square, or -1. */
static int32_t *fewest_pushes(const Level *level, const Position *start, Square crate)
{
    const int32_t squares = level_squares(level);
    int32_t *cost = memory_new((size_t)squares * (size_t)squares, sizeof *cost);
    int32_t *fewest = memory_new((size_t)squares, sizeof *fewest);
    memset(fewest, -1, (size_t)squares * sizeof *fewest);
    cost[crate * squares + start->player] = 1;
    for (bool changed = true; changed;) {
        changed = false;
        for (int32_t state = 0; state < squares * squares; state++) {
            for (Move move = MOVE_UP; cost[state] && move <= MOVE_RIGHT; move++) {
                const int32_t next = state_after(level, start, crate, state, move);
                const int32_t paid = cost[state] + (next / squares != state / squares);
                if (next >= 0 && (cost[next] == 0 || paid < cost[next])) {
                    cost[next] = paid;
                    changed = true;
                }
            }
            if (cost[state] &&
                (fewest[state / squares] < 0 || cost[state] <= fewest[state / squares]))
                fewest[state / squares] = cost[state] - 1;
        }
    }
    free(cost);
    return fewest;
}

/* Returns how many squares the crate can be sent to. */
static int check_crate(const Level *level, const Position *start, Square crate)
{
    int32_t *fewest = fewest_pushes(level, start, crate);
    bool *reach = memory_new((size_t)level_squares(level), sizeof *reach);
    int reached = 0;
    route_reach(level, start, BY_PUSHING, crate, reach);
    for (Square to = 0; to < level_squares(level); to++) {
        Text moves = {0};
        assert_int_equal(reach[to], fewest[to] > 0);
        assert_int_equal(route_send(level, start, BY_PUSHING, crate, to, &moves), reach[to]);
        Position end;
        position_copy(&end, start, level);
        Move move;
        for (size_t i = 0; i < moves.length; i++)
            assert_true(move_from_letter(moves.bytes[i], &move) &&
                        move_apply(&end, level, plain_rules(), move));
        if (reach[to]) {
            assert_int_equal(end.pushes, fewest[to]);
            position_set_crate(&end, level, to, false);
            position_set_crate(&end, level, crate, true);
            reached++;
        }
        assert_true(position_same_crates(&end, start, level));
        text_free(&moves);
    }
    route_movable(level, start, BY_PUSHING, reach);
    assert_int_equal(reach[crate], reached > 0);
    free(reach);
    free(fewest);
    return reached;
}

TEST(a_crate_goes_wherever_it_can_in_the_fewest_pushes)
{
    Random random = {7};
    int reached = 0;
    for (int round = 0; round < 100; round++) {
        Level *level = testing_random_level(&random, 9, 8, 3);
        level->tiles[random_pick(&random, level_squares(level))] |= TILE_BARRED;
        Position start;
        position_start(&start, level);
        for (Square crate = 0; crate < level_squares(level); crate++)
            if (position_has_crate(&start, crate))
                reached += check_crate(level, &start, crate);
        level_free(level);
    }
    assert_true(reached > 1000);
}

TEST(crosses_the_largest_board_without_zigzags)
{
    Level *level = level_new(LEVEL_MAX_SIDE, LEVEL_MAX_SIDE);
    const Square crate = level_square(level, 1, 1), corner = LEVEL_MAX_SQUARES - 1;
    level->player = 1;
    level->tiles[crate] = TILE_CRATE;
    level->tiles[corner] = TILE_TARGET;
    level_survey(level);
    Position position;
    position_start(&position, level);
    Text moves = {0};
    assert_true(route_send(level, &position, BY_PUSHING, crate, corner, &moves));
    const size_t pushes = 2 * (LEVEL_MAX_SIDE - 2), most_turning = 6;
    assert_between(move_replay(&position, level, moves.bytes), pushes, pushes + most_turning);
    assert_true(position_solved(&position, level));
    text_free(&moves);
    level_free(level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walks_round_crates_and_never_through),
        cmocka_unit_test(open_stairs_are_entered_only_on_purpose),
        cmocka_unit_test(a_crate_goes_wherever_it_can_in_the_fewest_pushes),
        cmocka_unit_test(crosses_the_largest_board_without_zigzags),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
