/* `cratecrawl nests` itself: its JSON, its catalogue of floors, an old save, and its screen. */
#include "support/nests_room.h"

#include <jansson.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "generate/nests/floors.h"
#include "support/pty.h"
#include "support/scratch.h"

static json_t *position_after(const char *moves)
{
    Text arguments = {0};
    text_format(&arguments, "nests --seed 7 --print --json --moves '%s'", moves);
    ProgramResult output = program_run(&(Launch){.arguments = arguments.bytes});
    assert_int_equal(output.status, 0);
    json_t *json = json_loads(output.out, 0, NULL);
    assert_non_null(json);
    program_result_free(&output);
    text_free(&arguments);
    return json;
}

static json_int_t number_in(const json_t *json, const char *key)
{
    assert_true(json_is_integer(json_object_get(json, key)));
    return json_integer_value(json_object_get(json, key));
}

TEST(a_script_can_follow_the_proofs_down_the_stairs)
{
    Text moves = {0};
    for (int32_t number = 1; number <= 3; number++) {
        json_t *start = position_after(text_string(&moves));
        assert_int_equal(number_in(start, "floor"), number);
        assert_int_equal(json_array_size(json_object_get(start, "map")), NESTS_HEIGHT);
        assert_int_equal(json_array_size(json_object_get(start, "monsters")), 0);
        const char *proof = json_string_value(json_object_get(start, "proof"));
        text_add(&moves, proof);

        json_t *end = position_after(moves.bytes);
        assert_true(json_is_true(json_object_get(end, "choosing")));
        assert_true(json_equal(json_object_get(end, "crates"), json_object_get(end, "targets")));
        assert_int_equal(number_in(end, "oil"), number_in(start, "oil") - (int)strlen(proof));
        assert_int_equal(number_in(end, "hearts"), number_in(start, "hearts"));
        assert_int_equal(json_array_size(json_object_get(end, "stairs")), STAIRS);
        assert_null(json_object_get(end, "proof"));
        text_add(&moves, number == 1 ? "2" : "1");
        json_decref(start);
        json_decref(end);
    }
    text_free(&moves);
}

TEST(a_script_needs_no_second_press)
{
    json_t *json = position_after("........................................");
    assert_true(json_is_true(json_object_get(json, "over")));
    assert_true(json_is_false(json_object_get(json, "won")));
    assert_int_equal(number_in(json, "hearts"), 0);
    json_decref(json);
}

/* If this fails, NESTS_GENERATOR_VERSION must rise, and the catalogue take its number. */
TEST(seeds_give_the_floors_in_the_catalogue)
{
    static const struct {
        NestsRecipe recipe;
        Stair stair;
    } runs[] = {
        {{.seed = 0}, STAIR_QUIET},
        {{.seed = UINT32_MAX}, STAIR_LOUD},
        {{.seed = 20270101}, STAIR_LOUD},
        {{0, BOON_LID | BANE_ECHO, false}, STAIR_QUIET},
        {{UINT32_MAX, BOON_TUSK | BANE_RAGE | BANE_STILL | BANE_HEAVY, false}, STAIR_LOUD},
        {{20270101, BOON_STAMP | BANE_STILL, true}, STAIR_LOUD},
    };
    Text made = {0};
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        const NestsRecipe recipe = runs[i].recipe;
        NestsRecord record = {{recipe.seed, 1, false, recipe.pact, recipe.brief},
                              NESTS_GENERATOR_VERSION,
                              .floor_count = 0};
        for (int32_t number = 1; number <= outline_floors(recipe); number++)
            record.floors[record.floor_count++] =
                nests_floor_generate(recipe, number, number == 1 ? STAIR_QUIET : runs[i].stair);
        nests_record_format(&made, &record);
    }
    char *catalogue = scratch_read(".", "tests/generate/nests-catalogue-1.txt");
    assert_string_equal(made.bytes, catalogue);
    free(catalogue);
    text_free(&made);
}

TEST(a_save_of_version_1_opens_whole)
{
    static const char script[] = "mkdir -p \"$XDG_STATE_HOME\" && cp -R tests/samples/nests-1 "
                                 "\"$XDG_STATE_HOME/cratecrawl\" &&"
                                 "echo best-runs | \"$CRATECRAWL\" nests --lines";
    ProgramResult output = program_run(&(Launch){.script = script});
    assert_string_equal(output.err, "");
    assert_contains(output.out, "Floor 6 of 9. Hearts 3. Oil 156. Gold 2. Seed 203");
    assert_contains(output.out, "uses the bell");
    assert_contains(output.out, "2026-12-25  5");
    program_result_free(&output);
}

TEST(a_save_of_version_2_opens_whole)
{
    static const char script[] =
        "mkdir -p \"$XDG_STATE_HOME\" && cp -R tests/samples/nests-2 "
        "\"$XDG_STATE_HOME/cratecrawl\" &&"
        "printf '%s\\n' best-runs calendar give-up give-up restart | \"$CRATECRAWL\" nests --lines";
    ProgramResult output = program_run(&(Launch){.script = script});
    assert_string_equal(output.err, "");
    assert_contains(output.out, "Floor 3 of 9. Hearts 3.");
    assert_contains(output.out, "Pact thud-still. Seed 12 (generator 1).");
    assert_contains(output.out, "lid-echo, 11");
    assert_contains(output.out, "won, 0 over par");
    assert_contains(output.out, "Choose a pact of rank 2.");
    program_result_free(&output);
}

TEST(json_tells_the_rules_and_a_wrong_pact_is_refused_with_the_names)
{
    static const char *const answers[][2] = {
        {"--seed 7", "\"rules\": 1, \"pact\": null, \"floors\": 9, \"par\": 23, \"coins\": 0"},
        {"--seed 7 --pact lid-echo", "\"rules\": 2, \"pact\": \"lid-echo\", \"floors\": 9,"},
        {"--daily", "\"floors\": 3,"},
        {"--seed 7 --pact lid-rage", "The pacts are lid-echo, lid-still, lid-heavy, thud-rage,"},
        {"--daily --pact lid-echo", "--daily"},
    };
    for (size_t i = 0; i < COUNT_OF(answers); i++) {
        Text arguments = {0};
        text_format(&arguments, "nests --json %s", answers[i][0]);
        ProgramResult output = program_run(&(Launch){.arguments = arguments.bytes});
        assert_int_equal(output.status, i < 3 ? 0 : 2);
        assert_contains(i < 3 ? output.out : output.err, answers[i][1]);
        program_result_free(&output);
        text_free(&arguments);
    }
}

static void type_moves(Pty *pty, const char *moves)
{
    static const char letters[] = "udlr.", keys[] = "kjhl.";
    for (; *moves; moves++)
        pty_type_bytes(pty, &keys[strchr(letters, *moves) - letters], 1);
}

TEST(a_run_is_played_to_victory_on_the_screen_in_ascii)
{
    Pty *pty = pty_start(&(Launch){.arguments = "nests --seed 7", .locale = "C"});
    pty_expect(pty, "A beetle moves or bites");
    pty_expect(pty, "1 Beetle nest\nhatches in 2");
    int column, row;
    pty_locate(pty, "(@@)", &column, &row);
    pty_expect_cursor(pty, column, row);
    for (int32_t number = 1; number <= NESTS_FLOORS; number++) {
        type_moves(pty, nests_floor_generate((NestsRecipe){.seed = 7}, number,
                                             number == 2 ? STAIR_LOUD : STAIR_QUIET)
                            .proof);
        if (number == NESTS_FLOORS)
            break;
        pty_expect(pty, "> Quiet stair");
        pty_type(pty, number == 1 ? "l\r" : "\r");
        pty_expect(pty, "Unsafe:");
    }
    pty_expect(pty, "V I C T O R Y");
    pty_expect(pty, "Stair       L  q  q  q  q  q  q  q");
    pty_type(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
    assert_true(pty_restored(pty));
    pty_free(pty);
}

TEST(a_kill_does_not_undo_a_wound)
{
    char *home = scratch_new();
    Pty *pty = pty_start(&(Launch){.arguments = "nests --seed 9", .home = home});
    pty_expect(pty, "Hearts 3");
    pty_type(pty, ".5.5"); /* two keys for waiting, as one that repeats would confirm nothing */
    pty_expect(pty, "Hearts 2");
    pty_signal(pty, SIGKILL);
    pty_wait_exit(pty);
    pty_free(pty);

    pty = pty_start(&(Launch){.arguments = "nests", .home = home});
    pty_expect(pty, "Hearts 2");
    pty_type(pty, ".5.5.5.5.5");
    pty_expect(pty, "R.I.P.");
    pty_expect(pty, "Bitten by a beetle on floor 1.");
    pty_free(pty);
    scratch_free(home);
}

static void give_random_input(Pty *pty, Random *random)
{
    static const char keys[] = "hjklhjkl..zZyrctTbg\t\r\rxv<>YQS;VfHL?";
    Text click = {0};
    const int x = 1 + random_pick(random, 80), y = 1 + random_pick(random, 20);
    switch (random_pick(random, 12)) {
    case 0:
        pty_resize(pty, 1 + random_pick(random, 110), 1 + random_pick(random, 36));
        break;
    case 1:
        text_format(&click, "\033[<0;%d;%dM\033[<0;%d;%dm", x, y, x, y);
        pty_type(pty, click.bytes);
        text_free(&click);
        break;
    default:
        pty_type_bytes(pty, &keys[random_pick(random, sizeof keys - 1)], 1);
    }
    pty_wait_read(pty);
}

/* The games start on the first floor, at the stairs, and on a floor with boars and tools. */
TEST(random_keys_clicks_and_resizes_do_no_harm)
{
    for (uint32_t seed = 1; seed <= 3; seed++) {
        char *home = scratch_new();
        scratch_write(home, "config/cratecrawl/config", "[keys]\nquit =\nbrowse =\n");
        Pty *pty = pty_start(&(Launch){.arguments = "nests --seed 7", .home = home});
        pty_expect(pty, "Floor 1");
        for (uint32_t number = 1; number < 2 * seed - 1; number++) {
            type_moves(pty, nests_floor_generate((NestsRecipe){.seed = 7}, (int32_t)number,
                                                 number == 1 ? STAIR_QUIET : STAIR_LOUD)
                                .proof);
            pty_type(pty, number + 2 < 2 * seed || seed == 3 ? ">" : "");
        }
        Random random = {seed};
        for (int32_t i = 0; i < 400; i++)
            give_random_input(pty, &random);
        assert_true(pty_running(pty));
        pty_signal(pty, SIGTERM);
        assert_int_equal(pty_wait_exit(pty), 0);
        assert_true(pty_restored(pty));
        pty_free(pty);
        scratch_free(home);
    }
}

TEST(a_run_under_a_pact_survives_a_kill_and_ends_on_the_screen)
{
    char *home = scratch_new();
    const NestsRecipe recipe = {7, BOON_LID | BANE_ECHO | BANE_STILL | BANE_HEAVY, false};
    Pty *pty = pty_start(
        &(Launch){.arguments = "nests --seed 7 --pact lid-echo-still-heavy", .home = home});
    pty_expect(pty, "Echo: a push hatches empty nests\nStill: no waiting\nHeavy: no swapping");
    type_moves(pty, nests_floor_generate(recipe, 1, STAIR_QUIET).proof);
    pty_type(pty, "<");
    pty_expect(pty, "Floor 2 of 9");
    pty_signal(pty, SIGKILL);
    pty_free(pty);

    pty = pty_start(&(Launch){.arguments = "nests", .home = home});
    pty_expect(pty, "Floor 2 of 9");
    for (int32_t number = 2; number <= NESTS_FLOORS; number++) {
        if (number == NESTS_FLOORS)
            pty_expect(pty, "The brood chamber");
        type_moves(pty, nests_floor_generate(recipe, number, STAIR_QUIET).proof);
        pty_type(pty, "<");
    }
    pty_expect(pty, "Over par 0  0  0  0  0  0  0  0  0");
    pty_expect(pty, "Your best run yet!");
    pty_type(pty, "r");
    pty_expect(pty, "Pact of ");
    pty_free(pty);
    scratch_free(home);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_script_can_follow_the_proofs_down_the_stairs),
        cmocka_unit_test(a_script_needs_no_second_press),
        cmocka_unit_test(seeds_give_the_floors_in_the_catalogue),
        cmocka_unit_test(a_save_of_version_1_opens_whole),
        cmocka_unit_test(a_run_is_played_to_victory_on_the_screen_in_ascii),
        cmocka_unit_test(a_kill_does_not_undo_a_wound),
        cmocka_unit_test(random_keys_clicks_and_resizes_do_no_harm),
        cmocka_unit_test(a_save_of_version_2_opens_whole),
        cmocka_unit_test(json_tells_the_rules_and_a_wrong_pact_is_refused_with_the_names),
        cmocka_unit_test(a_run_under_a_pact_survives_a_kill_and_ends_on_the_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
