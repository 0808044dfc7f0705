/* What an answer says of a dead position must be true. */
#include "support/testing.h"

#include <stdlib.h>

#include "base/memory.h"
#include "solver/deadlock/freeze.h"
#include "support/ask.h"
#include "support/naive.h"
#include "support/rig.h"

static bool is_at_stake(const Answer *answer, Square square)
{
    for (int32_t i = 0; i < answer->stake_count; i++)
        if (answer->stake_squares[i] == square)
            return true;
    return false;
}

/* Holds the answer against a position that can be reached without jamming a crate. */
static void check_claims(const Answer *answer, const Position *position)
{
    int32_t filled = 0;
    for (int32_t i = 0; i < answer->stake_count; i++)
        filled += position_has_crate(position, answer->stake_squares[i]);
    if (answer->stake == STAKE_TARGETS)
        assert_true(answer->reason == REASON_TARGET_SHUT ? filled == 0
                                                         : filled < answer->stake_count);
    if (answer->stake == STAKE_REGION)
        assert_int_equal(is_at_stake(answer, position->player),
                         answer->reason == REASON_PLAYER_SHUT);
    if (answer->reason == REASON_ALL_PUSHES_JAM || answer->reason == REASON_WALLED_OFF ||
        answer->reason == REASON_FROZEN || answer->reason == REASON_FILLED_TOO_SOON)
        for (int32_t i = 0; i < answer->culprit_count; i++)
            assert_true(position_has_crate(position, answer->culprits[i]));
}

/* Whether the push that led to a position jammed a crate. */
static bool jams(const Rig *rig, const Position *after, Move push)
{
    SearchState state;
    state_from_position(&state, rig->grid, after);
    const Cell from = grid_cell(rig->grid, after->player);
    return !bits_has(rig->course->can[push], from) ||
           freeze_kills(rig->course, state.crates, from + rig->grid->step[push]);
}

static void check_all_that_can_follow(const Rig *rig, const Naive *naive, int32_t root,
                                      const Answer *answer)
{
    bool *seen = memory_new((size_t)naive->count, sizeof *seen);
    int32_t *pending = memory_new((size_t)naive->count, sizeof *pending);
    pending[0] = root;
    seen[root] = true;
    for (int32_t count = 1; count > 0;) {
        const NaivePosition *here = &naive->positions[pending[--count]];
        EACH_DIRECTION (move) {
            const int32_t next = here->next[move];
            if (next < 0 || seen[next])
                continue;
            Position position;
            naive_position(naive, next, &position);
            if (naive->positions[next].crates != here->crates && jams(rig, &position, move))
                continue;
            check_claims(answer, &position);
            seen[next] = true;
            pending[count++] = next;
        }
    }
    free(pending);
    free(seen);
}

TEST(every_reason_and_stake_is_true_of_all_that_can_follow)
{
    int32_t reasons[REASON_EXHAUSTED + 1] = {0};
    for (uint32_t seed = 0; seed < 600; seed++) {
        Random random = {seed};
        Level *level = naive_level(&random);
        Naive naive = naive_explore(level);
        Rig *rig = rig_new(level);
        Solver *solver = solver_new(level);
        /* Positions that one move has just lost, as a player's are. */
        for (int32_t i = 0, asked = 0; i < naive.count * DIRECTIONS && asked < 40; i++) {
            const NaivePosition *before = &naive.positions[i / DIRECTIONS];
            const int32_t index = before->next[i % DIRECTIONS];
            if (index < 0 || before->moves == NAIVE_NEVER ||
                naive.positions[index].moves != NAIVE_NEVER)
                continue;
            Position position;
            naive_position(&naive, index, &position);
            const Answer answer = solver_ask(solver, &position, &(Budget){0});
            assert_int_equal(answer.verdict, VERDICT_DEAD);
            assert_true(*answer_reason(&answer) != '\0');
            assert_int_equal(answer.stake == STAKE_NONE, answer.stake_count == 0);
            if (answer.reason != REASON_DEAD_SQUARE)
                check_all_that_can_follow(rig, &naive, index, &answer);
            reasons[answer.reason]++;
            asked++;
        }
        solver_free(solver);
        rig_free(rig);
        naive_free(&naive);
        level_free(level);
    }
    for (Reason reason = REASON_DEAD_SQUARE; reason <= REASON_PATTERN; reason++)
        assert_between(reasons[reason], 5, INT32_MAX);
}

static void check_stake(const char *rows, Reason reason, Stake stake, int32_t count, int32_t column,
                        int32_t row)
{
    Level *level = testing_level(rows);
    const Answer answer = ask_start(level, (Budget){0});
    assert_int_equal(answer.reason, reason);
    assert_int_equal(answer.stake, stake);
    assert_int_equal(answer.stake_count, count);
    assert_int_equal(answer.stake_squares[0], level_square(level, column, row));
    level_free(level);
}

TEST(dead_positions_show_what_is_at_stake)
{
    check_stake("##########|#@  $ $..#|# $.######|#   #|#####", REASON_TARGET_SHUT, STAKE_TARGETS,
                2, 7, 1);
    check_stake("#########|#@ $ **.#|#    ####|######", REASON_WALLED_OFF, STAKE_TARGETS, 1, 7, 1);
}

/* The table of a search that ran out of positions can leave no room to look for culprits. */
TEST(a_dead_verdict_has_a_reason_however_little_memory_is_left)
{
    Level *level = level_new(LEVEL_MAX_SIDE, 100);
    level->tiles[level_square(level, 1, 0)] = level->tiles[level_square(level, 9, 0)] = TILE_CRATE;
    level->tiles[level_square(level, 5, 0)] = level->tiles[level_square(level, 5, 5)] = TILE_TARGET;
    level->tiles[level_square(level, 12, 0)] = TILE_WALL;
    level->player = 0;
    level_survey(level);
    int32_t dead = 0;
    for (uint32_t mib = 1; mib <= 16; mib++) {
        const Answer answer = ask_start(level, (Budget){.method = METHOD_BFS, .memory_mib = mib});
        assert_int_equal(answer.verdict == VERDICT_DEAD, *answer_reason(&answer) != '\0');
        dead += answer.verdict == VERDICT_DEAD;
    }
    assert_between(dead, 1, 15);
    level_free(level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_reason_and_stake_is_true_of_all_that_can_follow),
        cmocka_unit_test(dead_positions_show_what_is_at_stake),
        cmocka_unit_test(a_dead_verdict_has_a_reason_however_little_memory_is_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
