/* A newcomer's first game, on the bare binary. The package trial plays the installed one by it. */
#include "support/testing.h"

#include <string.h>

#include "formats/model/solution.h"
#include "store/packs/packs.h"
#include "support/ask.h"
#include "support/levels.h"
#include "support/pty.h"

static Collection *teaching_pack(void)
{
    const BuiltinPack *pack = &builtin_packs[0];
    assert_string_equal(pack->name, "first-steps");
    Collection *collection = collection_new();
    Text error = {0};
    assert_int_equal(
        read_levels(collection, pack->name, (const char *)pack->bytes, pack->length, NULL, &error),
        READ_OK);
    assert_int_equal(collection_count(collection), 12);
    return collection;
}

TEST(every_lesson_has_a_title_a_tip_and_the_shortest_par)
{
    Collection *collection = teaching_pack();
    for (size_t i = 0; i < collection_count(collection); i++) {
        const Entry entry = collection_entry(collection, i);
        assert_true(*entry.title);
        assert_contains(entry.notes, "Tip: ");
        Level *level = levels_playable(collection, i);
        Par par;
        assert_int_equal(solution_par(collection, i, level, &par), 1);
        assert_true(par.fewest_moves);
        assert_int_equal(par.by_moves.moves, ask_solved(level, METHOD_FEWEST_MOVES).moves);
        level_free(level);
    }
    collection_free(collection);
}

static void type_moves(Pty *pty, const char *moves)
{
    static const char letters[] = "lurdLURD", keys[] = "hkljhklj";
    for (; *moves; moves++)
        pty_type_bytes(pty, keys + (strchr(letters, *moves) - letters), 1);
}

TEST(the_lessons_play_through_from_the_first_screen)
{
    Collection *collection = teaching_pack();
    Pty *pty = pty_start(&(Launch){.script = "cd && exec \"$CRATECRAWL\""});
    for (size_t i = 0; i < collection_count(collection); i++) {
        pty_expect(pty, collection_entry(collection, i).title);
        pty_expect(pty, "Moves 0");
        pty_expect_gone(pty, "Solved");
        type_moves(pty, collection_solution(collection, i, 0).moves);
        pty_expect(pty, "Solved");
        pty_type(pty, i + 1 < collection_count(collection) ? "n" : "q");
    }
    assert_int_equal(pty_wait_exit(pty), 0);
    assert_true(pty_restored(pty));
    pty_free(pty);
    collection_free(collection);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_lesson_has_a_title_a_tip_and_the_shortest_par),
        cmocka_unit_test(the_lessons_play_through_from_the_first_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
