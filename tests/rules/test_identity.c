/* Which boards are one puzzle, and carrying solutions between them. */
#include "support/testing.h"

#include <stdlib.h>

#include "base/memory.h"
#include "rules/identity.h"
#include "rules/move.h"
#include "rules/orientation.h"

#define ROOM "######|#@$ .#|#  ###|####"

static PuzzleId id_of(const char *rows)
{
    Level *level = testing_level(rows);
    const PuzzleId id = identity_of(level);
    level_free(level);
    return id;
}

TEST(an_id_never_changes)
{
    assert_string_equal(identity_text(id_of(ROOM)).text, "341156bb48b6b307");
}

TEST(decoration_and_the_place_in_a_region_do_not_count)
{
    assert_int_equal(id_of(" ####|#@$ .#|#  ##| ##"), id_of(ROOM));
    assert_int_equal(id_of("*#######|$#@$ .#.|##  ####|########"), id_of(ROOM));
    assert_int_equal(id_of("######|# $ .#|# @###|####"), id_of(ROOM));
}

TEST(any_change_to_the_puzzle_counts)
{
    static const char *const boards[] = {
        ROOM,
        "######|# $@.#|#  ###|####", /* the player is on the crate's other side */
        "######|#@$. #|#  ###|####",
        "######|#@ $.#|#  ###|####",
        "######|#@$ .#|#   ##|#####",
        "######|#@$ .#|# *###|####",
    };
    for (size_t i = 0; i < COUNT_OF(boards); i++)
        for (size_t j = 0; j < i; j++)
            assert_int_not_equal(id_of(boards[i]), id_of(boards[j]));
}

TEST(every_orientation_of_any_board_has_one_id)
{
    for (uint32_t seed = 0; seed < 300; seed++) {
        Random random = {seed};
        const int32_t width = 5 + random_pick(&random, 9);
        Level *level = testing_random_level(&random, width, 7, 2);
        for (int32_t i = 0; i < ORIENTATION_COUNT; i++) {
            Level *oriented = orientation_level(orientation_at(i), level);
            assert_int_equal(identity_of(oriented), identity_of(level));
            level_free(oriented);
        }
        level_free(level);
    }
}

/* Carries the moves to each orientation of `to`, where they must be `expected`, oriented. */
static void check_carry(const char *from, const char *moves, const char *to, const char *expected)
{
    Level *source = testing_level(from), *target = testing_level(to);
    for (int32_t i = 0; i < ORIENTATION_COUNT; i++) {
        Level *oriented = orientation_level(orientation_at(i), target);
        char *carried = identity_carry(source, oriented, moves);
        assert_int_equal(carried != NULL, expected != NULL);
        if (carried && expected) {
            orientation_letters(orientation_inverse(orientation_at(i)), carried);
            assert_string_equal(carried, expected);
        }
        free(carried);
        level_free(oriented);
    }
    level_free(source);
    level_free(target);
}

TEST(a_solution_is_carried_to_every_form)
{
    check_carry(ROOM, "drluRR", ROOM, "drluRR");
    check_carry(ROOM, "drluRR", "  ######|  # $ .#|### @###|* ####", "luRR");
    check_carry(ROOM, "R", ROOM, NULL);
    check_carry(ROOM, "RR", "######|#@$ .#|######", NULL);
}

TEST(a_symmetric_board_keeps_the_opening_walk)
{
    static const char symmetric[] = "######|#@   #|#  $.#|#    #|######";
    check_carry(symmetric, "ddurR", symmetric, "ddurR");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_id_never_changes),
        cmocka_unit_test(decoration_and_the_place_in_a_region_do_not_count),
        cmocka_unit_test(any_change_to_the_puzzle_counts),
        cmocka_unit_test(every_orientation_of_any_board_has_one_id),
        cmocka_unit_test(a_solution_is_carried_to_every_form),
        cmocka_unit_test(a_symmetric_board_keeps_the_opening_walk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
