/* The way back and the sub-levels behind it, by themselves, against exhaustive search. */
#include "support/testing.h"

#include "base/text.h"
#include "rules/move.h"
#include "solver/in_game.h"
#include "solver/rejoin/way_back.h"
#include "solver/team/sublevel.h"
#include "support/naive.h"
#include "support/rig.h"

enum { MOVES = 60 };

/* Plays at random, and keeps the level solvable. `game` gets the position after each move. */
static void play(const Naive *naive, Random *random, int32_t game[MOVES + 1], Text *moves)
{
    game[0] = 0;
    for (int32_t tries = 0; tries < 10 * MOVES && moves->length < MOVES; tries++) {
        const Move move = (Move)random_pick(random, DIRECTIONS);
        const int32_t next = naive->positions[game[moves->length]].next[move];
        if (next >= 0 && naive->positions[next].moves > 0 &&
            naive->positions[next].moves != NAIVE_NEVER) {
            text_add_char(moves, move_letter(move, false));
            game[moves->length] = next;
        }
    }
}

TEST(the_way_back_is_real_and_nearly_always_goes_as_far_as_any)
{
    int32_t claims = 0, furthest = 0, part_way = 0;
    for (uint32_t seed = 0; seed < 700; seed++) {
        Random random = {seed};
        Level *level = naive_level(&random);
        Naive naive = naive_explore(level);
        int32_t game[MOVES + 1];
        Text moves = {0};
        play(&naive, &random, game, &moves);
        Position position;
        position_start(&position, level);
        const bool starts_solved = position.crates_home == level->crate_count;
        move_replay(&position, level, text_string(&moves));

        Rig *rig = rig_new(level);
        const GameSoFar so_far = {&position, .moves = text_string(&moves)};
        const GameLines *lines = in_game_read(rig->pool, rig->grid, &so_far);
        const StrategySpec spec = {way_back_new,   0, FORWARD, RULE_ALL, .shares = {1, 1, 0},
                                   .quota = 200000};
        SearchState root;
        state_from_position(&root, rig->grid, &position);
        search_thread_begin(
            &rig->thread, &(SearchTask){rig->course, root.crates, root.player, lines, {{spec}, 1}},
            0);
        search_thread_run(&rig->thread, UINT64_MAX);
        const Search *search = rig->thread.search;
        assert_true(search->verdict == VERDICT_UNKNOWN || naive.positions[0].moves == NAIVE_NEVER);
        if (search->proofs.steps_kept < position.pushes && !starts_solved) {
            uint32_t to;
            assert_true(
                in_game_replay_way_back(rig->pool, rig->grid, &so_far, &search->proofs, &to));
            claims++;
            part_way += to > 0;
            furthest += to == 0 || !naive_reaches(&naive, game[moves.length], game[to - 1]);
        }
        rig_free(rig);
        text_free(&moves);
        naive_free(&naive);
        level_free(level);
    }
    assert_true(claims > 50 && part_way > 10);
    assert_true(furthest * 100 >= claims * 95);
}

/* With every crate loose it must find any way that there is, and with none it must prove nothing.
 */
TEST(a_sub_level_finds_only_real_ways_and_gives_no_verdict)
{
    int32_t found[2] = {0};
    for (uint32_t seed = 0; seed < 1000; seed++) {
        Random random = {seed / 2};
        Level *level = naive_level(&random);
        Naive naive = naive_explore(level);
        const int32_t ends[] = {random_pick(&random, naive.count) / 4,
                                random_pick(&random, naive.count)};
        Rig *rig = rig_new(level);
        SearchState states[2];
        for (int32_t i = 0; i < 2; i++) {
            Position position;
            naive_position(&naive, ends[i], &position);
            state_from_position(&states[i], rig->grid, &position);
        }
        const bool all_loose = seed % 2;
        search_thread_begin(
            &rig->thread, &(SearchTask){rig->course, states[0].crates, .player = states[0].player},
            0);
        const Sublevel sublevel = {
            &states[0], &states[1],
            all_loose ? rig->grid->floor : grid_new_bits(rig->pool, rig->grid), .work = 10000000};
        const StepLine line = {FORWARD, states[0].crates, states[0].player,
                               sublevel_solve(team_context(&rig->thread.team, FORWARD), &sublevel)};
        assert_int_equal(rig->thread.search->verdict, VERDICT_UNKNOWN);
        assert_false(rig->counter->stopped);
        if (line.steps.count > 0) {
            SearchState end;
            line_load(&line, rig->grid, line.steps.count, &end);
            assert_true(end.player == states[1].player &&
                        bits_equal(end.crates, states[1].crates, rig->grid->words));
            found[all_loose]++;
        } else if (all_loose && states[0].hash != states[1].hash) {
            assert_false(naive_reaches(&naive, ends[0], ends[1]));
        }
        rig_free(rig);
        naive_free(&naive);
        level_free(level);
    }
    assert_true(found[false] > 30 && found[true] > found[false]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_way_back_is_real_and_nearly_always_goes_as_far_as_any),
        cmocka_unit_test(a_sub_level_finds_only_real_ways_and_gives_no_verdict),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
