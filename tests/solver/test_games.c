/* Questions about games under way: rejoining a solution, and reverse play. */
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "rules/reverse.h"
#include "support/ask.h"
#include "support/departure.h"
#include "support/naive.h"

static void assert_wins(const Level *level, const Position *from, const char *moves)
{
    Position position = *from;
    assert_int_equal(move_replay(&position, level, moves), strlen(moves));
    assert_true(position_solved(&position, level));
}

/* Asks a fresh solver, and checks every solution in the answer. */
static Answer ask_game(const Level *level, const GameSoFar *game, uint64_t positions)
{
    Solver *solver = solver_new(level);
    Answer answer = solver_ask_in_game(solver, game, &(Budget){.positions = positions});
    solver_free(solver);
    Position start;
    position_start(&start, level);
    if (answer.verdict == VERDICT_SOLVABLE || answer.whole_solution)
        assert_wins(level, &start, answer.whole_solution);
    if (answer.verdict == VERDICT_SOLVABLE && !game->reverse)
        assert_wins(level, game->position, answer.solution);
    answer_free(&answer);
    return answer;
}

/* Wanders from one of a level's positions to another, and returns its number. */
static int32_t wander(const Naive *naive, int32_t index, int32_t steps, Random *random, Text *moves)
{
    for (; steps > 0 && naive->positions[index].moves != 0; steps--) {
        const Move move = (Move)random_pick(random, DIRECTIONS);
        const int32_t next = naive->positions[index].next[move];
        if (next < 0 || naive->positions[next].moves == 0 ||
            (naive->positions[next].moves == NAIVE_NEVER && random_pick(random, 12) > 0))
            continue;
        text_add_char(moves, move_letter(move, false));
        index = next;
    }
    return index;
}

static bool can_reach(const Naive *naive, const Position *to)
{
    for (int32_t index = 0; index < naive->count; index++) {
        Position position;
        naive_position(naive, index, &position);
        if (position.player == to->player && position_same_crates(&position, to, naive->level))
            return true;
    }
    return false;
}

TEST(with_a_known_solution_every_verdict_agrees_with_exhaustive_search)
{
    int32_t verdicts[3] = {0};
    for (uint32_t seed = 0; seed < 600; seed++) {
        Random random = {seed};
        Level *level = seed % 3 ? naive_level(&random) : naive_wide_level(&random);
        Naive naive = naive_explore_up_to(level, 12000);
        Position position;
        position_start(&position, level);
        Answer known = ask_position(level, &position, (Budget){.positions = 20000});
        const char *solutions[] = {"uuddlr", known.solution ? known.solution : ""};
        for (uint32_t game = 0; game < 4 && naive.count > 0; game++) {
            Text moves = {0};
            const int32_t index = wander(&naive, 0, 120, &random, &moves);
            naive_position(&naive, index, &position);
            const Verdict truth =
                naive.positions[index].moves == NAIVE_NEVER ? VERDICT_DEAD : VERDICT_SOLVABLE;
            const GameSoFar so_far = {&position, false, text_string(&moves), solutions, 2};
            assert_int_equal(ask_game(level, &so_far, 0).verdict, truth);
            const Verdict hurried = ask_game(level, &so_far, 2 + 8 * game).verdict;
            assert_true(hurried == truth || hurried == VERDICT_UNKNOWN);
            verdicts[hurried]++;
            text_free(&moves);
        }
        answer_free(&known);
        naive_free(&naive);
        level_free(level);
    }
    for (size_t i = 0; i < COUNT_OF(verdicts); i++)
        assert_true(verdicts[i] > 20);
}

/* Pulls at random, and returns the position. */
static Position pull_about(const Level *level, Random *random, Text *unwound)
{
    Level *reversed = reverse_level(level);
    Position position;
    position_start(&position, reversed);
    History *history = history_new(reversed, &position, reverse_rules());
    for (int32_t steps = random_pick(random, 80); steps > 0; steps--) {
        const Move way = (Move)random_pick(random, DIRECTIONS);
        history_play(history, reverse_step_or_pull(history_position(history), reversed, way),
                     false);
    }
    position = *history_position(history);
    reverse_unwind(history, history_cursor(history), unwound);
    history_free(history);
    level_free(reversed);
    return position;
}

TEST(so_does_every_verdict_in_reverse_play)
{
    int32_t solvable = 0, dead = 0;
    for (uint32_t seed = 1000; seed < 1900; seed++) {
        Random random = {seed};
        Level *level = naive_level(&random);
        Naive naive = naive_explore(level);
        Position start;
        position_start(&start, level);
        Answer known = ask_position(level, &start, (Budget){0});
        const char *solution = known.solution ? known.solution : "";
        Text moves = {0};
        const Position pulled = pull_about(level, &random, &moves);
        if (pulled.pushes > 0 && level->exit == NO_SQUARE &&
            start.crates_home < level->crate_count &&
            !position_same_crates(&pulled, &start, level)) {
            const Verdict verdict =
                ask_game(level, &(GameSoFar){&pulled, true, moves.bytes, &solution, 1}, 0).verdict;
            /* The exhaustive search stops at a win, which a reverse game may pass through. */
            if (can_reach(&naive, &pulled))
                assert_int_equal(verdict, VERDICT_SOLVABLE);
            solvable += verdict == VERDICT_SOLVABLE;
            dead += verdict == VERDICT_DEAD;
        }
        text_free(&moves);
        answer_free(&known);
        naive_free(&naive);
        level_free(level);
    }
    assert_true(solvable > 30 && dead > 30);
}

typedef struct {
    Level *level;
    char *solution;
} Solved;

static Solved laborious_level(uint32_t seed)
{
    Level *level = naive_pulled_level(&(Random){seed}, 24, 16, 40);
    Position start;
    position_start(&start, level);
    const Answer answer = ask_position(level, &start, (Budget){0});
    assert_int_equal(answer.verdict, VERDICT_SOLVABLE);
    return (Solved){level, answer.solution};
}

TEST(a_game_that_leaves_a_solution_is_led_back_to_it)
{
    enum { GAMES = 24, FEW_POSITIONS = 6000 };
    const Solved solved = laborious_level(8);
    const char *solution = solved.solution;
    Random random = {1};
    int32_t unaided = 0;
    for (int32_t i = 0; i < GAMES; i++) {
        Departure left =
            departure_make(solved.level, solution, (DepartureKind)(i % DEPARTURES), &random);
        assert_wins(solved.level, &left.position, left.witness.bytes);
        GameSoFar game = {&left.position, false, text_string(&left.moves), &solution, 1};
        const GameSoFar reverse = {&left.position, true, left.witness.bytes, &solution, 1};
        assert_int_equal(ask_game(solved.level, &game, FEW_POSITIONS).verdict, VERDICT_SOLVABLE);
        assert_int_equal(ask_game(solved.level, &reverse, FEW_POSITIONS).verdict, VERDICT_SOLVABLE);
        game.solution_count = 0;
        unaided += ask_game(solved.level, &game, FEW_POSITIONS).verdict == VERDICT_SOLVABLE;
        departure_free(&left);
    }
    assert_true(unaided < GAMES / 2);
    free(solved.solution);
    level_free(solved.level);
}

TEST(no_solution_is_too_long_to_be_known)
{
    Level *level = testing_level("#######|#     #|#@$  .#|#######");
    Position position;
    position_start(&position, level);
    Text moves = {0};
    for (int32_t i = 0; i < 50000; i++)
        text_add(&moves, "RurrdLulld");
    text_add(&moves, "RRR");
    const char *solution = moves.bytes;
    const Answer answer = ask_game(level, &(GameSoFar){&position, false, "", &solution, 1}, 0);
    assert_int_equal(answer.pushes, 3);
    assert_int_equal(answer.positions, 0);
    text_free(&moves);
    level_free(level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_a_known_solution_every_verdict_agrees_with_exhaustive_search),
        cmocka_unit_test(so_does_every_verdict_in_reverse_play),
        cmocka_unit_test(a_game_that_leaves_a_solution_is_led_back_to_it),
        cmocka_unit_test(no_solution_is_too_long_to_be_known),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
