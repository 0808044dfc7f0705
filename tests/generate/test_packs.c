/* The graded packs that are built in. */
#include "support/testing.h"

#include <stdlib.h>

#include "base/memory.h"
#include "formats/model/solution.h"
#include "generate/shape.h"
#include "store/packs/packs.h"
#include "support/ask.h"
#include "support/ideas.h"
#include "support/levels.h"
#include "support/pty.h"
#include "support/scratch.h"
#include "support/styled.h"

/* Packs of lessons come before and after them. They are three packs of rooms, one of warehouses and
 * one of patterns. */
enum { GRADED_PACKS = 5, ROOM_PACKS = 3, ROOM_PACK_LEVELS = 40, STYLE_PACK_LEVELS = 30 };
enum {
    FIRST_WAREHOUSE = ROOM_PACKS * ROOM_PACK_LEVELS,
    FIRST_PATTERN = FIRST_WAREHOUSE + STYLE_PACK_LEVELS,
    GRADED_LEVELS = FIRST_PATTERN + STYLE_PACK_LEVELS,
};

static int read_graded_packs(void **state)
{
    assert_int_equal(builtin_pack_count, 2 + GRADED_PACKS);
    Collection *collection = collection_new();
    for (size_t i = 1; i <= GRADED_PACKS; i++) {
        const BuiltinPack *pack = &builtin_packs[i];
        const size_t before = collection_count(collection);
        Text error = {0};
        assert_int_equal(read_levels(collection, pack->name, (const char *)pack->bytes,
                                     pack->length, NULL, &error),
                         READ_OK);
        assert_int_equal(collection_count(collection) - before,
                         i <= ROOM_PACKS ? ROOM_PACK_LEVELS : STYLE_PACK_LEVELS);
    }
    *state = collection;
    return 0;
}

static int free_packs(void **state)
{
    collection_free(*state);
    return 0;
}

static void each_file_says_how_it_was_made_and_its_licence(void **state)
{
    for (size_t i = 1; i <= GRADED_PACKS; i++) {
        char *text =
            memory_copy_bytes((const char *)builtin_packs[i].bytes, builtin_packs[i].length);
        assert_contains(text, "generator, version 1");
        assert_contains(text, "MIT licence");
        free(text);
    }
    for (size_t i = 0; i < GRADED_LEVELS; i++)
        assert_contains(collection_entry(*state, i).notes, "Made by: cratecrawl generate --seed ");
}

static void no_two_levels_share_a_title_or_a_shape(void **state)
{
    uint64_t shapes[GRADED_LEVELS];
    for (size_t i = 0; i < GRADED_LEVELS; i++) {
        Level *level = levels_playable(*state, i);
        shapes[i] = shape_fingerprint(level);
        level_free(level);
        const char *title = collection_entry(*state, i).title;
        assert_true(*title);
        for (size_t earlier = 0; earlier < i; earlier++) {
            assert_true(shapes[i] != shapes[earlier]);
            assert_string_not_equal(title, collection_entry(*state, earlier).title);
        }
    }
}

static void every_solution_replays(void **state)
{
    for (size_t i = 0; i < GRADED_LEVELS; i++) {
        Level *level = levels_playable(*state, i);
        Par par;
        const size_t valid = solution_par(*state, i, level, &par);
        assert_true(valid > 0);
        assert_int_equal(valid, collection_entry(*state, i).solution_count);
        level_free(level);
    }
}

static void a_par_marked_shortest_is_shortest(void **state)
{
    for (size_t i = 0; i < GRADED_LEVELS; i++) {
        /* A warehouse is too large to prove in a test. */
        if (i >= FIRST_WAREHOUSE && i < FIRST_PATTERN)
            continue;
        Level *level = levels_playable(*state, i);
        Par par;
        solution_par(*state, i, level, &par);
        assert_true(par.fewest_moves && par.fewest_pushes);
        assert_int_equal(par.by_moves.moves, ask_solved(level, METHOD_FEWEST_MOVES).moves);
        assert_int_equal(par.by_pushes.pushes, ask_solved(level, METHOD_FEWEST_PUSHES).pushes);
        level_free(level);
    }
}

static void the_warehouses_are_long_and_in_rising_order(void **state)
{
    int32_t crates = 0;
    for (size_t i = FIRST_WAREHOUSE; i < FIRST_PATTERN; i++) {
        Level *level = levels_playable(*state, i);
        assert_warehouse(level);
        assert_true(level->crate_count >= crates);
        crates = level->crate_count;
        Par par;
        solution_par(*state, i, level, &par);
        assert_true(par.by_pushes.pushes >= 100);
        level_free(level);
    }
}

static void the_patterns_are_symmetric_and_cannot_be_solved_crate_by_crate(void **state)
{
    for (size_t i = FIRST_PATTERN; i < GRADED_LEVELS; i++) {
        Level *level = levels_playable(*state, i);
        assert_pattern(level);
        level_free(level);
    }
}

/* The first release wrote this file when it was left on level 77 of its 132. */
TEST(the_place_that_the_first_release_saved_is_kept)
{
    char *home = scratch_new();
    char *place = scratch_read("tests/samples/places-1", "packs/3c092bdb20cc03ba");
    assert_non_null(place);
    scratch_write(home, "state/cratecrawl/packs/3c092bdb20cc03ba", place);
    Pty *pty = pty_start(&(Launch){.home = home});
    pty_expect(pty, "Level 77 of 204");
    pty_expect(pty, "Hoist");
    pty_type(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_free(pty);
    free(place);
    scratch_free(home);
}

TEST(no_further_lesson_can_be_won_without_its_idea)
{
    const BuiltinPack *pack = &builtin_packs[builtin_pack_count - 1];
    Collection *lessons = collection_new();
    Text error = {0};
    read_levels(lessons, pack->name, (const char *)pack->bytes, pack->length, NULL, &error);
    assert_int_equal(collection_count(lessons), IDEAS);
    for (Idea idea = IDEA_TURN_ROUND; idea < IDEAS; idea++) {
        Level *level = levels_playable(lessons, idea);
        Solver *solver = solver_new(level);
        assert_true(ideas_can_do_without(level, IDEAS, solver));
        assert_false(ideas_can_do_without(level, idea, solver));
        Par par;
        solution_par(lessons, idea, level, &par);
        assert_true(par.fewest_moves && par.fewest_pushes);
        assert_int_equal(par.by_moves.moves, ask_solved(level, METHOD_FEWEST_MOVES).moves);
        assert_int_equal(par.by_pushes.pushes, ask_solved(level, METHOD_FEWEST_PUSHES).pushes);
        solver_free(solver);
        level_free(level);
    }
    collection_free(lessons);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_file_says_how_it_was_made_and_its_licence),
        cmocka_unit_test(no_two_levels_share_a_title_or_a_shape),
        cmocka_unit_test(every_solution_replays),
        cmocka_unit_test(a_par_marked_shortest_is_shortest),
        cmocka_unit_test(the_warehouses_are_long_and_in_rising_order),
        cmocka_unit_test(the_patterns_are_symmetric_and_cannot_be_solved_crate_by_crate),
        cmocka_unit_test(the_place_that_the_first_release_saved_is_kept),
        cmocka_unit_test(no_further_lesson_can_be_won_without_its_idea),
    };
    return cmocka_run_group_tests(tests, read_graded_packs, free_packs);
}
