/* Generated levels: what they promise, and the parts that they are made with. */
#include "support/testing.h"

#include <ctype.h>
#include <string.h>

#include "base/memory.h"
#include "generate/draft.h"
#include "generate/shape.h"
#include "generate/styles/series.h"
#include "generate/switches.h"
#include "rules/move.h"
#include "support/ask.h"

static int32_t count_lines(const char *solution)
{
    int32_t lines = 0;
    for (const char *at = solution; *at; at++)
        lines += isupper((unsigned char)*at) && (at == solution || at[-1] != *at);
    return lines;
}

/* No solution may have fewer lines than claimed, so neither may the solver's shortest ones. */
static void check_lines(const Generated *generated, const Position *start, Method method)
{
    Answer answer = ask_position(generated->level, start, (Budget){.method = method});
    assert_int_equal(answer.verdict, VERDICT_SOLVABLE);
    assert_true(count_lines(answer.solution) >= generated->lines);
    answer_free(&answer);
}

static void check(Recipe recipe, uint32_t seeds, int32_t crates, int32_t least_lines)
{
    for (recipe.seed = 0; recipe.seed < seeds; recipe.seed++) {
        Generated generated;
        assert_true(generate_level(&recipe, NULL, &generated));
        const Level *level = generated.level;
        assert_int_equal(level->crate_count, crates);
        assert_int_equal(level->target_count, crates);
        if (recipe.width) {
            assert_int_equal(level->width, recipe.width);
            assert_int_equal(level->height, recipe.height);
        }
        const Survey survey = draft_survey(&generated);
        assert_between(survey.corridor, 0, 3);
        assert_between(survey.unused, 0, 1 + survey.area / 10);

        Position position;
        position_start(&position, level);
        assert_int_equal(position.crates_home, 0);
        assert_true(generated.lines >= least_lines);
        assert_int_equal(count_lines(generated.solution), generated.lines);
        check_lines(&generated, &position, METHOD_FEWEST_PUSHES);
        check_lines(&generated, &position, METHOD_FEWEST_MOVES);
        assert_int_equal(move_replay(&position, level, generated.solution),
                         strlen(generated.solution));
        assert_true(position_solved(&position, level));
        generated_free(&generated);
    }
}

TEST(each_difficulty_keeps_its_promises)
{
    check((Recipe){.difficulty = DIFFICULTY_EASY}, 60, 2, 4);
    check((Recipe){.difficulty = DIFFICULTY_MEDIUM}, 6, 3, 9);
    check((Recipe){.difficulty = DIFFICULTY_HARD, .width = 10, .height = 10}, 1, 4, 16);
}

TEST(sizes_and_crates_are_met_exactly)
{
    check((Recipe){.width = 5, .height = 5}, 20, 1, 2);
    check((Recipe){.width = 24, .height = 5}, 10, 2, 4);
    check((Recipe){.width = 5, .height = 24, .crates = 1}, 10, 1, 2);
    check((Recipe){.width = 13, .height = 12}, 10, 2, 4);
    check((Recipe){.width = 24, .height = 24}, 5, 2, 4);
    check((Recipe){.width = 8, .height = 8, .crates = 4}, 1, 4, 8);
}

TEST(a_cancelled_search_gives_nothing)
{
    const atomic_bool cancel = true;
    Generated generated;
    assert_false(generate_level(&(Recipe){.difficulty = DIFFICULTY_EXPERT}, &cancel, &generated));
}

static uint64_t fingerprint(const char *rows)
{
    Level *level = testing_level(rows);
    const uint64_t result = shape_fingerprint(level);
    level_free(level);
    return result;
}

TEST(a_level_is_known_again_turned_mirrored_or_shifted)
{
    const uint64_t first = fingerprint("######|#@$ .#|#  ###|####");
    assert_int_equal(fingerprint("######|#. $@#|###  #|  ####"), first);
    assert_int_equal(fingerprint("####|#@ #|#$ #|# ##|#.#|###"), first);
    assert_int_equal(fingerprint("#######|#######|##@ ###|## $ .#|#######"), first);
    assert_int_not_equal(fingerprint("######|#@ $.#|#  ###|####"), first);
}

TEST(a_series_never_repeats_and_ends_when_the_room_has_no_more)
{
    Series series = {.recipe = {.width = 6, .height = 5, .crates = 1}};
    uint64_t seen[100];
    size_t count = 0;
    Generated generated;
    for (Recipe alone; series_next(&series, &generated, &alone); count++) {
        assert_true(count < COUNT_OF(seen));
        seen[count] = shape_fingerprint(generated.level);
        for (size_t i = 0; i < count; i++)
            assert_int_not_equal(seen[i], seen[count]);
        generated_free(&generated);
    }
    assert_true(count > 1);
    series_free(&series);
}

TEST(a_cancelled_series_loses_no_level)
{
    atomic_bool cancel = true;
    Series series = {.recipe = {.seed = 5}, .cancel = &cancel};
    Generated generated;
    Recipe alone;
    assert_false(series_next(&series, &generated, &alone));
    cancel = false;
    assert_true(series_next(&series, &generated, &alone));
    assert_int_equal(alone.seed, 5);
    generated_free(&generated);
    series_free(&series);
}

TEST(the_survey_finds_corridors_and_unused_floor)
{
    char solution[] = "rrrrR";
    const Generated draft = {testing_level("##########|#@    $. #|#####    #|    ######"), solution,
                             1};
    const Survey survey = draft_survey(&draft);
    assert_int_equal(survey.area, 12);
    assert_int_equal(survey.corridor, 4);
    assert_int_equal(survey.unused, 5);
    level_free(draft.level);
}

TEST(switches_are_the_fewest_by_any_way)
{
    /* Crates at 10 and 20. Position 4 is reached as A B A, through 1 and 2, or as A A B. */
    Pull pulls[] = {{1, 10, 11}, {2, 20, 21}, {3, 11, 12}, {4, 11, 12}, {4, 20, 21}};
    Pull work[COUNT_OF(pulls) + 1];
    int32_t first_pull[] = {0, 1, 3, 4, 5, 5};
    uint8_t switches[5];
    switches_count(&(PullGraph){5, 1, pulls, first_pull, work}, switches);
    assert_memory_equal(switches, ((uint8_t[]){0, 1, 2, 1, 2}), sizeof switches);
}

TEST(the_flood_fill_agrees_with_the_rules_at_every_size)
{
    Random random = {1};
    for (int i = 0; i < 300; i++) {
        const int32_t width = 3 + random_pick(&random, 20), height = 3 + random_pick(&random, 20);
        const Plot plot = plot_new(width, height);
        Level *level = level_new(width, height);
        level->player = random_pick(&random, width * height);
        Squares open = {0}, region;
        for (Square square = 0; square < width * height; square++) {
            squares_put(open, square, random_pick(&random, 3) > 0 || square == level->player);
            level->tiles[square] = squares_have(open, square) ? 0 : TILE_WALL;
        }
        level_survey(level);
        squares_flood(&plot, open, level->player, region);
        for (Square square = 0; square < width * height; square++)
            assert_int_equal(squares_have(region, square), level_has(level, square, TILE_FLOOR));
        level_free(level);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_difficulty_keeps_its_promises),
        cmocka_unit_test(sizes_and_crates_are_met_exactly),
        cmocka_unit_test(a_cancelled_search_gives_nothing),
        cmocka_unit_test(a_level_is_known_again_turned_mirrored_or_shifted),
        cmocka_unit_test(a_series_never_repeats_and_ends_when_the_room_has_no_more),
        cmocka_unit_test(a_cancelled_series_loses_no_level),
        cmocka_unit_test(the_survey_finds_corridors_and_unused_floor),
        cmocka_unit_test(switches_are_the_fewest_by_any_way),
        cmocka_unit_test(the_flood_fill_agrees_with_the_rules_at_every_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
