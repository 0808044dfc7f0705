/* `dungeon --print` and `--json`, and the base game against its test vectors. */
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "support/refusal.h"
#include "support/scratch.h"

/* A key's value in one flat JSON object, without blanks. No value here holds a bracket or comma in
 * a string. The caller frees it. */
static char *value_of(const char *json, const char *key)
{
    Text value = {0};
    text_format(&value, "\"%s\":", key);
    const char *at = strstr(json, value.bytes);
    assert_non_null(at);
    at += value.length;
    text_cut(&value, 0);
    for (int depth = 0; depth > 0 || !strchr(",}", *at); at++) {
        depth += (*at == '[') - (*at == ']');
        if (*at != ' ')
            text_add_char(&value, *at);
    }
    return text_release(&value);
}

static void assert_value(const char *json, const char *key, const char *expected)
{
    char *value = value_of(json, key);
    assert_string_equal(value, expected);
    free(value);
}

static char *print(const char *arguments)
{
    ProgramResult outcome = program_run(&(Launch){.arguments = arguments});
    assert_string_equal(outcome.err, "");
    assert_int_equal(outcome.status, 0);
    char *out = memory_copy_string(outcome.out);
    program_result_free(&outcome);
    return out;
}

static void check_vector(const char *vector)
{
    static const char *const inputs[][2] = {
        {"seed", "seed"}, {"floor", "from_floor"}, {"moves", "moves"}};
    static const char *const keys[] = {"seed",   "floor",  "hearts", "purse", "over",
                                       "player", "stairs", "gold",   "bats",  "map"};
    Text arguments = {0};
    text_add(&arguments, "dungeon --no-vaults --print --json");
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        char *value = value_of(vector, inputs[i][1]);
        text_format(&arguments, " --%s %s", inputs[i][0], value);
        free(value);
    }
    char *json = print(arguments.bytes);
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        char *expected = value_of(vector, keys[i]);
        assert_value(json, keys[i], expected);
        free(expected);
    }
    free(json);
    text_free(&arguments);
}

TEST(the_base_game_matches_every_vector)
{
    char *vectors = scratch_read(".", "tests/cli/dungeon-vectors.jsonl"), *rest;
    int count = 0;
    for (char *line = strtok_r(vectors, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        check_vector(line);
        count++;
    }
    assert_int_equal(count, 15);
    free(vectors);
}

TEST(the_printed_proof_leads_down)
{
    char *first = print("dungeon --seed 4294967295 --floor 3 --json");
    char *proof = value_of(first, "proof");
    Text arguments = {0};
    text_format(&arguments, "dungeon --seed 4294967295 --floor 3 --json --moves %s", proof);
    char *second = print(arguments.bytes);
    assert_value(second, "floor", "4");
    assert_value(second, "hearts", "3");
    assert_contains(second, "\"crates\"");
    assert_contains(second, "\"targets\"");
    assert_null(strstr(second, "\"proof\""));
    free(first);
    free(second);
    free(proof);
    text_free(&arguments);
}

TEST(the_daily_seed_is_the_date_in_utc)
{
    /* Midnight may fall between any two of the three, but not between both pairs. */
    ProgramResult outcome = program_run(&(Launch){
        .script = "a=$(date -u +%Y%m%d); d=$($CRATECRAWL dungeon --daily --print); "
                  "b=$(date -u +%Y%m%d); echo \"$d\" | grep -e \"Seed $a \" -e \"Seed $b \"",
        .environment = {"TZ=EAST-14"}});
    assert_int_equal(outcome.status, 0);
    program_result_free(&outcome);
}

TEST(bad_usage_is_refused)
{
    static const char *const cases[][2] = {
        {"dungeon --seed 1 --moves ud", "--moves needs --print"},
        {"dungeon --seed 1 --moves uxd --print", "the keys are"},
        {"dungeon --floor 0 --print", "--floor"},
        {"dungeon --seed 1", "terminal"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_program_refuses(&(Launch){.arguments = cases[i][0]}, cases[i][1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_base_game_matches_every_vector),
        cmocka_unit_test(the_printed_proof_leads_down),
        cmocka_unit_test(the_daily_seed_is_the_date_in_utc),
        cmocka_unit_test(bad_usage_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
