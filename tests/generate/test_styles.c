/* The warehouse and pattern styles: what they promise, and what they refuse. */
#include "support/testing.h"

#include <pthread.h>
#include <time.h>

#include "base/memory.h"
#include "generate/styles/floor_plan.h"
#include "generate/styles/parking.h"
#include "generate/styles/style.h"
#include "support/program.h"
#include "support/styled.h"

static Generated generate(Recipe recipe)
{
    Text objection = {0};
    assert_true(generate_accepts(&recipe, &objection));
    Generated generated;
    assert_true(generate_level(&recipe, NULL, &generated));
    assert_solves(generated.level, generated.solution);
    if (recipe.crates)
        assert_int_equal(generated.level->crate_count, recipe.crates);
    if (recipe.width) {
        assert_between(generated.level->width, 1, recipe.width);
        assert_between(generated.level->height, 1, recipe.height);
    }
    return generated;
}

TEST(warehouses_keep_their_promises)
{
    const Recipe recipes[] = {
        {.style = STYLE_WAREHOUSE, .seed = 1},
        {.style = STYLE_WAREHOUSE, .seed = 2, .width = 24, .height = 10, .crates = 13},
    };
    for (size_t i = 0; i < COUNT_OF(recipes); i++) {
        Generated generated = generate(recipes[i]);
        assert_warehouse(generated.level);
        generated_free(&generated);
    }
}

TEST(patterns_keep_their_promises)
{
    const Recipe recipes[] = {
        {.style = STYLE_PATTERN, .seed = 1},
        {.style = STYLE_PATTERN, .seed = 2},
        {.style = STYLE_PATTERN, .seed = 3},
        {.style = STYLE_PATTERN, .seed = 4, .width = 8, .height = 13},
        {.style = STYLE_PATTERN, .seed = 5, .width = 13, .height = 8, .crates = 5},
    };
    for (size_t i = 0; i < COUNT_OF(recipes); i++) {
        Generated generated = generate(recipes[i]);
        assert_pattern(generated.level);
        generated_free(&generated);
    }
}

TEST(what_a_style_cannot_do_is_refused_with_its_limits)
{
    const struct {
        Recipe recipe;
        const char *reason;
    } cases[] = {
        {{.style = STYLE_WAREHOUSE, .crates = 7}, "from 8 to 16 crates"},
        {{.style = STYLE_WAREHOUSE, .crates = 17}, "from 8 to 16 crates"},
        {{.style = STYLE_WAREHOUSE, .width = 24, .height = 19}, "from 10 to 18 high"},
        {{.style = STYLE_WAREHOUSE, .width = 12, .height = 12}, "8 crates needs 120 squares"},
        {{.style = STYLE_WAREHOUSE, .width = 14, .height = 14, .crates = 12}, "14x14 has 144"},
        {{.style = STYLE_PATTERN, .crates = 3}, "from 4 to 8 crates"},
        {{.style = STYLE_PATTERN, .width = 7, .height = 9}, "from 8 to 13 squares"},
        {{.style = STYLE_PATTERN, .width = 10, .height = 9, .crates = 5}, "needs an odd width"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Text objection = {0};
        assert_false(generate_accepts(&cases[i].recipe, &objection));
        assert_contains(objection.bytes, cases[i].reason);
        text_free(&objection);
    }
}

TEST(a_room_that_is_too_narrow_is_known_without_a_search)
{
    Recipe recipe = {.difficulty = DIFFICULTY_EXPERT, .width = 24, .height = 5, .crates = 10};
    Text objection = {0};
    assert_true(generate_is_unlikely(&recipe, &objection));
    assert_string_equal(objection.bytes, "24x5 is too narrow for 10 crates at difficulty expert");
    /* Seed 1 gives a level for each of these. */
    recipe.crates = 6;
    assert_false(generate_is_unlikely(&recipe, &objection));
    recipe = (Recipe){.difficulty = DIFFICULTY_EASY, .width = 24, .height = 5, .crates = 10};
    assert_false(generate_is_unlikely(&recipe, &objection));
    text_free(&objection);
}

static void *raise_soon(void *cancel)
{
    nanosleep(&(struct timespec){.tv_nsec = 20000000}, NULL);
    atomic_store((atomic_bool *)cancel, true);
    return NULL;
}

TEST(every_style_can_be_cancelled_from_another_thread)
{
    for (LevelStyle style = STYLE_ROOM; style <= STYLE_PATTERN; style++) {
        atomic_bool cancel = false;
        pthread_t thread;
        assert_int_equal(pthread_create(&thread, NULL, raise_soon, &cancel), 0);
        /* It makes levels until it is stopped, however late the other thread runs. */
        Generated generated;
        const Recipe recipe = {.style = style, .difficulty = DIFFICULTY_EXPERT};
        while (generate_level(&recipe, &cancel, &generated))
            generated_free(&generated);
        assert_true(cancel);
        pthread_join(thread, NULL);
    }
}

/* The parking search's report on a board, whose targets are filled in reading order. */
static ParkingReport park(const char *rows)
{
    Level *level = testing_level(rows);
    Plot plot;
    Warehouse warehouse = {0};
    Room *room = &warehouse.plan.room;
    assert_true(room_from_level(room, &plot, warehouse.crates, &warehouse.player, level));
    for (int32_t i = 0; i < level->target_count; i++)
        warehouse.plan.packing_order[i] = squares_member(room->targets, i);
    ParkingSearch *search = parking_new(&plot, 1000);
    const ParkingReport report = parking_solve(search, &warehouse, 1000);
    if (report.solved) {
        Generated draft = parking_draft(search);
        assert_solves(level, draft.solution);
        generated_free(&draft);
    }
    parking_free(search);
    level_free(level);
    return report;
}

TEST(parking_is_counted_only_where_a_crate_is_in_the_way)
{
    ParkingReport report = park("########|#..  $@#|###  $ #|  #    #|  ######");
    assert_true(report.solved);
    assert_int_equal(report.free_crates, 2);
    assert_int_equal(report.parked_crates, 0);

    /* One of the two has to be pushed up or down first. */
    report = park("    ######|    #    #|#####    #|#..  $$ @#|#####    #|    #    #|    ######");
    assert_true(report.solved);
    assert_int_equal(report.free_crates, 0);
    assert_int_equal(report.jams, 1);
    assert_int_equal(report.parked_crates, 1);
    assert_int_equal(report.parking_pushes, 1);

    assert_false(park("#########|#.. $$ @#|#########").solved);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(warehouses_keep_their_promises),
        cmocka_unit_test(patterns_keep_their_promises),
        cmocka_unit_test(what_a_style_cannot_do_is_refused_with_its_limits),
        cmocka_unit_test(a_room_that_is_too_narrow_is_known_without_a_search),
        cmocka_unit_test(every_style_can_be_cancelled_from_another_thread),
        cmocka_unit_test(parking_is_counted_only_where_a_crate_is_in_the_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
