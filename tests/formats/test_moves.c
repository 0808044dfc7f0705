/* Moves as text. */
#include "support/testing.h"

#include <string.h>

#include "formats/model/limits.h"
#include "formats/model/moves.h"
#include "support/program.h"

static void check(const char *text, const char *expected)
{
    Text moves = {0};
    assert_null(moves_parse(&moves, text, strlen(text), NULL));
    assert_string_equal(text_string(&moves), expected);
    text_free(&moves);
}

static void check_refused(const char *text, const char *part)
{
    Text moves = {0};
    const char *fault = moves_parse(&moves, text, strlen(text), NULL);
    assert_non_null(fault);
    assert_contains(fault, part);
    assert_int_equal(moves.length, 0);
    text_free(&moves);
}

TEST(counts_and_groups_expand)
{
    check("", "");
    check("lURd", "lURd");
    check("3r2(u2(Ld))(l)", "rrruLdLduLdLdl");
    check(" 1\r\n2 r\n", "rrrrrrrrrrrr");
    check("999999999(999999999())r", "r");
}

TEST(what_is_not_moves_is_refused)
{
    check_refused("rrx", "letters");
    check_refused("r*r", "letters");
    check_refused("r3", "count");
    check_refused("0r", "count");
    check_refused("2(r", "bracket");
    check_refused("r)", "bracket");
}

TEST(ten_million_moves_is_the_limit)
{
    Text moves = {0};
    assert_null(moves_parse(&moves, "5000000(lr)", 11, NULL));
    assert_int_equal(moves.length, MOVES_MAX);
    text_free(&moves);
    check_refused("5000000(lr)l", "10 million");
    check_refused("4294967297r", "10 million");
    check_refused("65536(65536(65536(65536r)))", "10 million");
}

TEST(groups_nest_32_deep)
{
    check("((((((((((((((((((((((((((((((((r))))))))))))))))))))))))))))))))", "r");
    check_refused("(((((((((((((((((((((((((((((((((r)))))))))))))))))))))))))))))))))", "32");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counts_and_groups_expand),
        cmocka_unit_test(what_is_not_moves_is_refused),
        cmocka_unit_test(ten_million_moves_is_the_limit),
        cmocka_unit_test(groups_nest_32_deep),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
