/* The floors of nests: their proofs, their seeds, and the solver's answers while they are played.
 */
#include "support/nests_room.h"

#include <stdlib.h>
#include <string.h>

#include "generate/nests/floors.h"
#include "generate/nests/move_table.h"
#include "rules/move.h"
#include "solver/solver.h"
#include "support/ask.h"

static void check_proof(const NestsFloor *floor)
{
    NestsFloor bare = *floor;
    bare.prize = (Prize){0};
    NestsRun *run = nests_run_start((NestsKey){.attempt = 1}, &bare);
    for (const char *key = floor->proof; *key; key++) {
        assert_non_null(strchr("udlr.", *key));
        assert_true(run->state.supplies.oil > 0);
        const NestsEffect effect = nests_run_do(run, (NestsCommand)*key);
        assert_true(effect.obeyed);
        assert_int_equal(effect.wounds, 0);
    }
    assert_true(position_solved(&run->position, run->level));
    nests_run_free(run);
}

static void check_monsters(const NestsFloor *floor)
{
    int32_t kinds[MONSTER_KINDS] = {0};
    for (int32_t i = 0; i < floor->nest_count; i++)
        kinds[floor->nests[i].kind]++;
    assert_int_equal(floor->nest_count, floor->number <= 2 ? 2 : floor->number <= 6 ? 3 : 4);
    assert_between(kinds[MONSTER_BAT], floor->number == 2, floor->number >= 2);
    assert_between(kinds[MONSTER_BOAR], floor->number == 4, floor->number >= 4 ? 2 : 0);
}

TEST(every_proof_replays_unhurt_within_the_floor_s_oil)
{
    static const uint32_t seeds[] = {0, 20270101, UINT32_MAX};
    for (size_t i = 0; i < sizeof seeds / sizeof *seeds; i++) {
        int32_t tools[TOOL_KINDS] = {0};
        for (int32_t number = 1; number <= NESTS_FLOORS; number++) {
            for (int32_t stair = 0; stair < (number == 1 ? 1 : STAIRS); stair++) {
                const NestsFloor floor =
                    nests_floor_generate((NestsRecipe){.seed = seeds[i]}, number, (Stair)stair);
                const Prize *prize = &floor.prize;
                check_proof(&floor);
                check_monsters(&floor);
                assert_int_equal((prize->hearts > 0) + (prize->oil > 0) +
                                     (prize->tool != TOOL_NONE),
                                 stair == STAIR_LOUD);
                assert_true(prize->tool == TOOL_NONE || ++tools[prize->tool] == 1);
            }
        }
    }
}

static bool has_kind(const NestsFloor *floor, MonsterKind kind)
{
    bool found = false;
    for (int32_t i = 0; i < floor->nest_count; i++)
        found |= floor->nests[i].kind == kind;
    return found;
}

/* The index of a pact among those of all the ranks, from 0; NO_PACT after the last. */
static Pact any_pact(int32_t index)
{
    int32_t rank = 1;
    for (; rank < PACT_RANKS && index >= pact_count(rank); rank++)
        index -= pact_count(rank);
    return pact_at(rank, index);
}

TEST(every_proof_replays_unhurt_under_its_pact)
{
    int32_t first_kinds[MONSTER_KINDS] = {0};
    for (int32_t i = 0; any_pact(i) != NO_PACT; i++) {
        const NestsRecipe recipe = {(uint32_t)i * 7919, any_pact(i), i % 5 == 0};
        const int32_t numbers[] = {1, 2 + i % (outline_floors(recipe) - 1), outline_floors(recipe)};
        for (size_t j = 0; j < sizeof numbers / sizeof *numbers; j++) {
            const Stair stair = j > 0 && i % 2 ? STAIR_LOUD : STAIR_QUIET;
            const NestsFloor floor = nests_floor_generate(recipe, numbers[j], stair);
            assert_int_equal(floor.pact, recipe.pact);
            assert_int_equal(floor.prize.tool, TOOL_NONE);
            assert_int_equal(floor.prize.hearts > 0 || floor.prize.oil > 0, stair == STAIR_LOUD);
            check_proof(&floor);
            if (floor.number > 1 && recipe.pact & (BOON_TUSK | BANE_HEAVY))
                assert_true(has_kind(&floor, MONSTER_BOAR));
            for (MonsterKind kind = MONSTER_BAT; kind <= MONSTER_BOAR; kind++)
                assert_true(floor.number < NESTS_FLOORS || has_kind(&floor, kind));
            first_kinds[floor.nests[0].kind] += floor.number == 1 && !recipe.brief;
        }
    }
    for (int32_t kind = 0; kind < MONSTER_KINDS; kind++)
        assert_true(first_kinds[kind] > 0);
}

TEST(a_floor_is_as_long_as_planned_by_the_solver_s_count)
{
    for (int32_t number = 2; number <= 7; number++) {
        const Stair stair = number % 2 ? STAIR_LOUD : STAIR_QUIET;
        const NestsFloor floor = nests_floor_generate((NestsRecipe){.seed = 5}, number, stair);
        Level *level = nests_floor_level(&floor);
        assert_int_equal(ask_solved(level, METHOD_FEWEST_MOVES).moves,
                         18 + 4 * number + (stair == STAIR_LOUD ? 8 : 0));
        level_free(level);
    }
}

/* The turn must move the player and the crates as the plain rules do, or not at all. */
static void take_random_turn(NestsRun *run, Random *random)
{
    const Move move = (Move)random_pick(random, MOVE_SECOND_TOOL + 1);
    Position expected;
    position_copy(&expected, &run->position, run->level);
    if (nests_run_do(run, nests_command_for(move)).events & EVENT_STEPPED)
        assert_true(move_apply(&expected, run->level, plain_rules(), move));
    assert_int_equal(run->position.player, expected.player);
    assert_true(position_same_crates(&run->position, &expected, run->level));

    SquareSet taken = nests_crates(&run->position) | square_set_of(run->position.player);
    for (int32_t i = 0; i < run->state.nest_count; i++) {
        const Square monster = run->state.nests[i].monster;
        assert_true(monster == NOWHERE || square_set_has(run->state.floor & ~taken, monster));
        taken |= square_set_of(monster);
    }
}

/* The move table is an exhaustive search of the bare crates, and shares no code with the solver. */
TEST(through_random_play_the_solver_agrees_with_exhaustive_search)
{
    enum { FIRST_RULES_SEEDS = 12, ALL_PACTS = 49 };
    MoveTable *table = move_table_new();
    int32_t living = 0, dead = 0;
    for (uint32_t seed = 1; seed <= FIRST_RULES_SEEDS + ALL_PACTS; seed++) {
        const Pact pact =
            seed > FIRST_RULES_SEEDS ? any_pact((int32_t)seed - FIRST_RULES_SEEDS - 1) : NO_PACT;
        Random random = {seed};
        NestsFloor floor = nests_floor_generate((NestsRecipe){seed, pact, false},
                                                1 + (int32_t)seed % 7, STAIR_QUIET);
        floor.prize.tool = pact == NO_PACT ? (ToolKind)(1 + seed % (TOOL_KINDS - 1)) : TOOL_NONE;
        move_table_fill(table, floor.floor, nests_floor_targets(&floor));
        NestsRun *run = nests_run_start((NestsKey){.attempt = 1}, &floor);
        Solver *solver = solver_new(run->level);
        for (int32_t turn = 0; turn < (pact == NO_PACT ? 300 : 120) && run->phase == NESTS_PLAYING;
             turn++) {
            run->state.supplies.hearts = run->state.supplies.purse = MAX_NESTS + 2;
            take_random_turn(run, &random);
            const bool solvable = move_table_distance(table, nests_crates(&run->position),
                                                      run->position.player) != MOVE_TABLE_DEAD;
            Answer answer = solver_ask(solver, &run->position, &(Budget){0});
            assert_int_equal(answer.verdict, solvable ? VERDICT_SOLVABLE : VERDICT_DEAD);
            answer_free(&answer);
            ++*(solvable ? &living : &dead);
            if (!solvable && random_pick(&random, 16) == 0)
                nests_run_do(run, NESTS_UNDO_PUSH);
        }
        solver_free(solver);
        nests_run_free(run);
    }
    assert_true(living > 300 && dead > 300);
    move_table_free(table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_proof_replays_unhurt_within_the_floor_s_oil),
        cmocka_unit_test(a_floor_is_as_long_as_planned_by_the_solver_s_count),
        cmocka_unit_test(through_random_play_the_solver_agrees_with_exhaustive_search),
        cmocka_unit_test(every_proof_replays_unhurt_under_its_pact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
