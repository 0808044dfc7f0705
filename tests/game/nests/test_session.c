/* Nests behind the session, played by the commands of --lines. */
#include "support/nests_room.h"

#include <string.h>

#include "base/date.h"
#include "base/memory.h"
#include "game/nests/nests_kind.h"
#include "game/nests/nests_results.h"
#include "game/nests/nests_session.h"
#include "game/run/run_saving.h"
#include "support/sitting.h"

/* Saves a run in the room, if there is one, so that the session goes on with it. */
typedef struct {
    uint32_t seed;
    const char *room;
    ToolKind tool;
} RunStart;

static Session *open_run(SessionContext *context, Library *library, const void *argument,
                         Outcome *outcome)
{
    const RunStart *start = argument;
    (void)library;
    if (start->room) {
        NestsFloor floor = nests_room(start->room);
        floor.prize.tool = start->tool;
        NestsRun *run = nests_run_start((NestsKey){.seed = start->seed, .attempt = 1}, &floor);
        run_save(context->store, (Run){&nests_kind, run});
        nests_run_free(run);
    }
    const RunKey key = run_key(start->seed);
    return run_session_open(context, &nests_kind, &key, outcome);
}

static Sitting *sit(RunStart start, const Sitting *beside)
{
    return sitting_open(
        &(SittingSetup){.opening = {.open = open_run, .argument = &start}, .beside = beside});
}

static Sitting *sit_in(const char *room)
{
    return sit((RunStart){.room = room}, NULL);
}

static const NestsRun *run_of(const Sitting *sitting)
{
    return nests_session_read(sitting->application.session)->run;
}

static const Supplies *supplies_of(const Sitting *sitting)
{
    return &run_of(sitting)->state.supplies;
}

TEST(a_wounding_move_needs_a_second_press_straight_after_the_first)
{
    Sitting *sitting = sit_in("@b.$");
    assert_says(sitting, "wait", "Bat at C2 bites if beside.");
    assert_says(sitting, "wait", "Careful: the bat would bite you.");
    assert_says(sitting, "look; wait", "Careful");
    assert_int_equal(supplies_of(sitting)->hearts, 3);
    assert_says(sitting, "wait", "The bat bites you! Hearts 2.");
    assert_says(sitting, "wait", "Careful");
    assert_says(sitting, "....", "One heart is left.");
    assert_says(sitting, "....", "that would be your death");
    assert_says(sitting, "wait", "Bitten by a bat on floor 1.");
    sitting_close(sitting);
}

TEST(travel_and_pastes_stop_short_of_a_wound)
{
    Sitting *sitting = sit_in("@...b$");
    assert_says(sitting, "go F2", "You stop");
    assert_says(sitting, "restart; paste ........", "Careful");
    assert_says(sitting, "paste .", "Careful");
    assert_int_equal(supplies_of(sitting)->hearts, 3);
    sitting_close(sitting);
}

TEST(the_words_say_what_each_monster_will_do)
{
    Sitting *sitting = sit_in("@...o$|.#####|.x.$..");
    assert_says(sitting, "wait", "Boar at F2 aims if in line. Beetle nest at C4 hatches");
    assert_says(sitting, "wait", "Boar at F2 charges left.");
    assert_contains(sitting->said.bytes, "You are wounded if you step right, or wait.");
    assert_says(sitting, "down", "Boar at B2 rests.");
    assert_says(sitting, "look F2", "F2: boar nest");
    sitting_close(sitting);
}

TEST(a_cornered_player_is_told_so)
{
    Sitting *sitting = sit_in("@e$");
    assert_says(sitting, "wait", "Cornered");
    sitting_close(sitting);
}

TEST(a_question_is_paid_for_once)
{
    Sitting *sitting = sit_in("@.$x.");
    assert_says(sitting, "check; check", "Solvable");
    assert_int_equal(supplies_of(sitting)->oil, ROOM_OIL - NESTS_CHECK_OIL);
    assert_says(sitting, "hint; hint", "Hint");
    assert_says(sitting, "solution", "No solution is played");
    assert_int_equal(supplies_of(sitting)->oil, ROOM_OIL - NESTS_CHECK_OIL - NESTS_HINT_OIL);
    assert_says(sitting, "confirm", "Floor 1 is cleared!");
    sitting_close(sitting);

    sitting = sit_in("x@$..");
    assert_says(sitting, "r; check", "Not solvable");
    assert_int_equal(supplies_of(sitting)->oil, ROOM_OIL - 1 - NESTS_CHECK_OIL);
    sitting_close(sitting);
}

TEST(tools_say_why_they_cannot_be_used)
{
    Sitting *sitting = sit((RunStart){.room = "@$b.|$x..", .tool = TOOL_TAR}, NULL);
    assert_says(sitting, "second-tool", "You have no such tool");
    assert_says(sitting, "first-tool", "The tar costs 1 gold, and you have 0.");
    assert_says(sitting, ".r", "crushes the bat");
    assert_says(sitting, "first-tool", "You spread tar");
    sitting_close(sitting);
}

TEST(both_stairs_can_be_looked_at_before_one_is_taken)
{
    Sitting *sitting = sit_in("@$x");
    assert_says(sitting, "loud", "The stairs open when");
    assert_says(sitting, "rrr", "Loud stair: Nests: bat, beetle.");
    assert_says(sitting, "right; look", "This is the room of floor 2. Loud stair.");
    assert_says(sitting, "undo", "Choose a stair.");
    assert_says(sitting, "confirm", "A bat never rests.");
    assert_int_equal(run_of(sitting)->floor->stair, STAIR_LOUD);
    sitting_close(sitting);
}

TEST(a_run_is_won_by_its_proofs_and_each_monster_is_introduced_once)
{
    Sitting *sitting = sit((RunStart){.seed = 11}, NULL);
    int32_t introductions = 0;
    for (int32_t number = 1; number <= NESTS_FLOORS; number++) {
        const char *said = sitting->said.bytes;
        introductions += !!strstr(said, "A beetle moves") + !!strstr(said, "A bat never") +
                         !!strstr(said, "A boar aims");
        sitting_say(sitting, run_of(sitting)->floor->proof);
        if (number < NESTS_FLOORS)
            sitting_say(sitting, number == 2 ? "loud" : "quiet");
    }
    assert_int_equal(introductions, MONSTER_KINDS);
    assert_contains(sitting->said.bytes, "You win!");
    assert_says(sitting, "share", "cratecrawl nests seed 11: won, ");
    assert_contains(sitting->said.bytes, "Stairs qLqqqqqq. 0 wounds, 0 hints.");
    assert_says(sitting, "best-runs", "11  this run");
    assert_says(sitting, "restart", "Choose a pact");
    sitting_close(sitting);
}

TEST(a_second_window_cannot_take_a_wound_back)
{
    Sitting *first = sit_in("@b.$"), *second = sit((RunStart){0}, first);
    sitting_say(first, "wait; wait; wait");
    assert_says(second, "right", "Caught up");
    assert_int_equal(supplies_of(second)->hearts, 2);
    sitting_say(second, "give-up; give-up");
    assert_says(first, "right", "this run has ended in another window");
    sitting_close(second);
    sitting_close(first);
}

static void count_report(void *count, const char *kind_name, const char *saved)
{
    assert_string_equal(kind_name, "nests");
    const Run run = run_read(&nests_kind, saved);
    assert_true(run.game && run_is_genuine(run));
    run_free(run);
    ++*(int *)count;
}

TEST(only_the_first_attempt_at_the_daily_is_reported)
{
    int reports = 0;
    const RunStart start = {.seed = date_today()};
    const SittingSetup setup = {.opening = {.open = open_run, .argument = &start},
                                .policy = {.context = &reports, .daily_ended = count_report}};
    Sitting *sitting = sitting_open(&setup);
    assert_says(sitting, "paste .", "takes no pasted moves");
    sitting_say(sitting, "give-up; give-up");
    sitting_reopen(sitting, &setup);
    assert_contains(sitting->said.bytes, "Practice");
    assert_says(sitting, "give-up; give-up; share", "(practice): fell on floor 1");
    sitting_close(sitting);
    assert_int_equal(reports, 1);
}

TEST(after_random_commands_the_saved_run_is_the_one_that_was_played)
{
    static const char *const commands[] = {
        "up",         "down",        "left",      "right",     "wait",      "wait",
        "uldr",       "undo",        "redo",      "back",      "undo-push", "check",
        "hint",       "confirm",     "look",      "board",     "go D4",     "loud",
        "send D4 E4", "second-tool", "share",     "run-right", "quiet",     "first-tool",
        "cancel",     "give-up",     "best-runs", "paste ud.", "restart",
    };
    for (uint32_t seed = 1; seed <= 4; seed++) {
        Random random = {seed};
        Sitting *sitting = sit((RunStart){.seed = seed}, NULL);
        for (int32_t i = 0; i < 250 && !nests_run_over(run_of(sitting)); i++) {
            if (i % 50 == 49) {
                sitting_say(sitting, "restart");
                sitting_say(sitting, run_of(sitting)->floor->proof);
            } else {
                sitting_say(sitting, commands[random_pick(&random, (int32_t)COUNT_OF(commands))]);
            }
        }
        Outcome unheard = {0};
        session_pause(sitting->application.session, &unheard);
        outcome_clear(&unheard);
        const NestsRecord *played = &run_of(sitting)->record;
        NestsRun *saved =
            run_open(sitting->application.context.store, &nests_kind, run_key(seed)).game;
        if (nests_run_over(run_of(sitting)))
            assert_int_equal(saved->record.key.attempt, 2);
        else
            assert_string_equal(text_string(&saved->record.log), text_string(&played->log));
        assert_true(run_is_genuine((Run){&nests_kind, saved}));
        nests_run_free(saved);
        sitting_close(sitting);
    }
}

TEST(the_longest_row_of_the_best_runs_fits_80_columns)
{
    RunResult result = {.key.seed = UINT32_MAX,
                        .floor = 9,
                        .score = 99999,
                        .turns = 99999,
                        .wounds = 99,
                        .hints = 99,
                        .date = 20240301};
    Messages rows = {0};
    nests_say_best_run(10, &result, SAY_THIS_RUN, &rows);
    result.key.pact = pact_find("stamp-echo-still-heavy");
    nests_say_best_run(10, &result, SAY_THIS_RUN, &rows);
    result.key = run_key(20240301);
    result.daily = true;
    nests_say_best_run(10, &result, SAY_THIS_RUN, &rows);
    for (size_t i = 0; i < rows.count; i++) {
        Text row = {0};
        words_add(&row, rows.items[i], NULL);
        assert_between(row.length, 60, 78);
        text_free(&row);
    }
    messages_free(&rows);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_longest_row_of_the_best_runs_fits_80_columns),
        cmocka_unit_test(a_wounding_move_needs_a_second_press_straight_after_the_first),
        cmocka_unit_test(travel_and_pastes_stop_short_of_a_wound),
        cmocka_unit_test(the_words_say_what_each_monster_will_do),
        cmocka_unit_test(a_cornered_player_is_told_so),
        cmocka_unit_test(a_question_is_paid_for_once),
        cmocka_unit_test(tools_say_why_they_cannot_be_used),
        cmocka_unit_test(both_stairs_can_be_looked_at_before_one_is_taken),
        cmocka_unit_test(a_run_is_won_by_its_proofs_and_each_monster_is_introduced_once),
        cmocka_unit_test(a_second_window_cannot_take_a_wound_back),
        cmocka_unit_test(only_the_first_attempt_at_the_daily_is_reported),
        cmocka_unit_test(after_random_commands_the_saved_run_is_the_one_that_was_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
