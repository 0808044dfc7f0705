/* Dungeon floors: their layout, their vaults and their proofs. */
#include "support/crawl.h"

#include <stdlib.h>
#include <string.h>

#include "generate/floor.h"
#include "generate/proof.h"
#include "generate/vault.h"
#include "support/ask.h"

static void take(bool *taken, const Level *level, Square square)
{
    assert_true(level_has(level, square, TILE_FLOOR));
    assert_false(taken[square]);
    taken[square] = true;
}

static int32_t squares_apart(const Level *level, Square a, Square b)
{
    return abs(level_column(level, a) - level_column(level, b)) +
           abs(level_row(level, a) - level_row(level, b));
}

static void check_layout(const DungeonFloor *floor)
{
    const Level *level = floor->level;
    bool taken[FLOOR_WIDTH_WITH_VAULT * FLOOR_HEIGHT] = {false};
    for (Square square = 0; square < level_squares(level); square++) {
        /* The survey marks as floor only what the hero can reach. */
        assert_true(level_has(level, square, TILE_WALL | TILE_FLOOR));
        for (Move direction = MOVE_UP; direction <= MOVE_RIGHT; direction++)
            if (level_neighbour(level, square, direction) == NO_SQUARE)
                assert_true(level_has(level, square, TILE_WALL));
        if (level_has(level, square, TILE_CRATE | TILE_TARGET))
            take(taken, level, square);
    }
    take(taken, level, level->player);
    take(taken, level, level->stairs);
    for (int32_t i = 0; i < floor->start.gold_count; i++)
        take(taken, level, floor->start.gold[i]);
    for (int32_t i = 0; i < floor->start.bat_count; i++) {
        take(taken, level, floor->start.bats[i]);
        assert_true(squares_apart(level, floor->start.bats[i], level->player) > 2);
    }
}

TEST(base_floors_are_sound)
{
    for (uint32_t seed = 1; seed <= 300; seed++) {
        for (uint32_t number = 1; number <= 3; number++) {
            FloorReport report;
            DungeonFloor floor = floor_generate(seed, number, false, &report);
            assert_true(report.rooms >= 4);
            check_layout(&floor);
            floor_free(&floor);
        }
    }
}

static void check_base_is_kept(const DungeonFloor *floor, uint32_t seed, int32_t dropped)
{
    DungeonFloor base = floor_generate(seed, floor->number, false, NULL);
    const DungeonState with = floor->start, without = base.start;
    assert_int_equal(with.random.state, without.random.state);
    assert_int_equal(with.bat_count + dropped, without.bat_count);
    for (Square square = 0; square < level_squares(base.level); square++) {
        const Square wide = level_square(floor->level, level_column(base.level, square),
                                         level_row(base.level, square));
        assert_true(!level_has(base.level, square, TILE_FLOOR) ||
                    level_has(floor->level, wide, TILE_FLOOR));
        assert_int_equal(wide == floor->level->player, square == base.level->player);
        assert_int_equal(wide == floor->level->stairs, square == base.level->stairs);
        assert_int_equal(dungeon_find_gold(&with, wide), dungeon_find_gold(&without, square));
        const int32_t bat = dungeon_find_bat(&without, square);
        assert_int_equal(dungeon_find_bat(&with, wide), bat < with.bat_count ? bat : -1);
    }
    floor_free(&base);
}

static void check_vault(const DungeonFloor *floor)
{
    Level *level = floor_puzzle(floor);
    Position position;
    position_start(&position, level);
    Answer answer = ask_position(level, &position, (Budget){.method = METHOD_FEWEST_PUSHES});
    assert_int_equal(answer.verdict, VERDICT_SOLVABLE);
    assert_true(answer.pushes >= VAULT_MIN_LINES);
    answer_free(&answer);

    /* With its one doorway walled up, no crate or target can be reached. */
    level->tiles[level->exit] = TILE_WALL;
    level_survey(level);
    assert_int_equal(level->crate_count + level->target_count, 0);
    level_free(level);
}

static void check_proof(const DungeonFloor *floor, const char *proof)
{
    assert_int_equal(strspn(proof, "udlr"), strlen(proof));
    Position position;
    DungeonState state;
    floor_enter(floor, DUNGEON_HEARTS, 0, &position, &state);
    for (Move move; move_from_letter(*proof, &move); proof++) {
        const Events events = move_apply(&position, floor->level, dungeon_rules(&state), move);
        assert_true(events && !(events & EVENT_BITTEN));
        assert_int_equal((events & EVENT_STAIRS) != 0, proof[1] == '\0');
    }
    assert_int_equal(position.player, floor->level->stairs);
}

/* Returns the vault's difficulty. */
static int32_t check_floor(uint32_t seed, uint32_t number)
{
    FloorReport report;
    DungeonFloor floor = floor_generate(seed, number, true, &report);
    assert_int_equal(floor.level->crate_count, number <= 2 ? 2 : number <= 5 ? 3 : 4);
    check_layout(&floor);
    check_base_is_kept(&floor, seed, report.bats_dropped);
    check_vault(&floor);
    check_proof(&floor, report.proof);
    free(report.proof);
    floor_free(&floor);
    return report.lines;
}

TEST(vault_floors_are_sound_and_their_proofs_replay)
{
    for (uint32_t seed = 1; seed <= 120; seed++)
        check_floor(seed, 1 + seed % 3);
    check_floor(UINT32_MAX, 1000000);
}

TEST(deeper_vaults_are_harder)
{
    int32_t before = 0;
    for (uint32_t number = 1; number <= 16; number += number < 7 ? 1 : 3) {
        const int32_t lines = check_floor(0, number) + check_floor(1, number);
        assert_true(lines > before);
        before = lines;
    }
}

static Verdict verdict_of(const Level *level, const Position *position, Method method)
{
    Answer answer = ask_position(level, position, (Budget){.method = method, .positions = 500000});
    answer_free(&answer);
    return answer.verdict;
}

TEST(the_solver_settles_any_position_in_a_vault)
{
    int32_t counts[VERDICT_DEAD + 1] = {0};
    Random random = {1};
    for (uint32_t seed = 1; seed <= 4; seed++) {
        DungeonFloor floor = floor_generate(seed, 6, true, NULL);
        Level *level = floor_puzzle(&floor);
        level->player = level->exit;
        for (uint32_t walk = 0; walk < 20; walk++) {
            Position position;
            position_start(&position, level);
            for (int32_t i = 0; i < 10000 && position.pushes < walk % 5; i++)
                move_apply(&position, level, plain_rules(), (Move)random_pick(&random, DIRECTIONS));
            const Verdict verdict = verdict_of(level, &position, METHOD_FASTEST);
            assert_int_equal(verdict, verdict_of(level, &position, METHOD_BFS));
            counts[verdict]++;
        }
        level_free(level);
        floor_free(&floor);
    }
    assert_int_equal(counts[VERDICT_UNKNOWN], 0);
    assert_true(counts[VERDICT_SOLVABLE] > 0 && counts[VERDICT_DEAD] > 0);
}

TEST(a_floor_that_must_bite_has_no_proof)
{
    DungeonRun *fair = crawl_start("@..b=+.$x"), *unfair = crawl_start("@.b.=+.$x");
    char *proof = proof_find(&fair->floor, "rRl", 8);
    check_proof(&fair->floor, proof);
    assert_null(proof_find(&unfair->floor, "rRl", 8));
    free(proof);
    dungeon_run_free(fair);
    dungeon_run_free(unfair);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(base_floors_are_sound),
        cmocka_unit_test(vault_floors_are_sound_and_their_proofs_replay),
        cmocka_unit_test(deeper_vaults_are_harder),
        cmocka_unit_test(the_solver_settles_any_position_in_a_vault),
        cmocka_unit_test(a_floor_that_must_bite_has_no_proof),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
