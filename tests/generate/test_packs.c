/* The graded packs that are built in. */
#include "support/testing.h"

#include <stdlib.h>

#include "base/memory.h"
#include "formats/model/solution.h"
#include "generate/shape.h"
#include "store/packs.h"
#include "support/ask.h"
#include "support/levels.h"
#include "support/program.h"

/* The lessons come before them. */
enum { GRADED_PACKS = 3, PACK_LEVELS = 40, GRADED_LEVELS = GRADED_PACKS * PACK_LEVELS };

static int read_graded_packs(void **state)
{
    assert_int_equal(builtin_pack_count, 1 + GRADED_PACKS);
    Collection *collection = collection_new();
    for (size_t i = 1; i <= GRADED_PACKS; i++) {
        const BuiltinPack *pack = &builtin_packs[i];
        Text error = {0};
        assert_int_equal(read_levels(collection, pack->name, (const char *)pack->bytes,
                                     pack->length, NULL, &error),
                         READ_OK);
        assert_int_equal(collection_count(collection), i * PACK_LEVELS);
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
        Level *level = levels_playable(*state, i);
        Par par;
        solution_par(*state, i, level, &par);
        assert_true(par.fewest_moves && par.fewest_pushes);
        assert_int_equal(par.by_moves.moves, ask_solved(level, METHOD_FEWEST_MOVES).moves);
        assert_int_equal(par.by_pushes.pushes, ask_solved(level, METHOD_FEWEST_PUSHES).pushes);
        level_free(level);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_file_says_how_it_was_made_and_its_licence),
        cmocka_unit_test(no_two_levels_share_a_title_or_a_shape),
        cmocka_unit_test(every_solution_replays),
        cmocka_unit_test(a_par_marked_shortest_is_shortest),
    };
    return cmocka_run_group_tests(tests, read_graded_packs, free_packs);
}
