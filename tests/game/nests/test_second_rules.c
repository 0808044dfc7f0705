/* Runs under a pact, behind the session: the offer, ranks, hints, watching and the daily. */
#include "support/nests_room.h"

#include <stdio.h>

#include "base/date.h"
#include "base/memory.h"
#include "game/nests/nests_kind.h"
#include "game/nests/nests_messages.h"
#include "game/nests/nests_state.h"
#include "game/nests/way_out.h"
#include "game/run/run_saving.h"
#include "support/sitting.h"

static const SittingSetup latest = {.opening.run_kind = &nests_kind};

static Sitting *sit_at(uint32_t seed, const char *pact)
{
    const RunKey key = nests_run_key((NestsRecipe){seed, pact_find(pact), false});
    return sitting_open(&(SittingSetup){.opening = {.run_kind = &nests_kind, .run_key = &key}});
}

static const NestsSession *nests_of(const Sitting *sitting)
{
    return nests_session_read(sitting->application.session);
}

static const NestsRun *run_of(const Sitting *sitting)
{
    return nests_of(sitting)->base.run.game;
}

static const char *clear_floor(Sitting *sitting)
{
    const NestsFloor floor = *run_of(sitting)->floor;
    return sitting_say(sitting, floor.proof);
}

static const char *win(Sitting *sitting)
{
    for (clear_floor(sitting); !nests_run_over(run_of(sitting)); clear_floor(sitting))
        sitting_say(sitting, "quiet");
    return sitting->said.bytes;
}

TEST(a_new_run_offers_two_pacts_and_saves_only_the_one_that_is_taken)
{
    Sitting *sitting = sitting_open(&latest);
    const PactOffer offer = nests_of(sitting)->offer;
    assert_int_equal(offer.floors[0].pact & offer.floors[1].pact, NO_PACT);
    assert_says(sitting, "up", "Rank 2 is earned by a win at rank 1.");
    assert_says(sitting, "right", pact_name(offer.floors[1].pact).text);
    assert_says(sitting, "confirm", "Floor 1 of 9. Hearts 3.");
    sitting_reopen(sitting, &latest);
    assert_int_equal(run_of(sitting)->record.key.pact, offer.floors[1].pact);
    assert_int_equal(run_of(sitting)->record.key.seed, offer.seed);
    assert_says(sitting, "give-up;give-up;restart", "Choose a pact");
    sitting_reopen(sitting, &latest);
    assert_true(nests_of(sitting)->offering);
    sitting_close(sitting);
}

TEST(each_win_earns_a_rank_with_one_more_bane_up_to_three)
{
    Sitting *sitting = sitting_open(&latest);
    for (int32_t wins = 0; wins <= PACT_RANKS; wins++) {
        sitting_say(sitting, "confirm");
        assert_int_equal(pact_rank(run_of(sitting)->state.pact), wins < PACT_RANKS ? wins + 1 : 3);
        assert_contains(win(sitting), "You win!");
        assert_int_equal(strstr(sitting->said.bytes, "is open to you") != NULL, wins < 2);
        assert_says(sitting, "best-runs", pact_name(run_of(sitting)->state.pact).text);
        sitting_say(sitting, "restart");
    }
    sitting_say(sitting, "down;down;confirm");
    assert_int_equal(pact_rank(run_of(sitting)->state.pact), 1);
    sitting_close(sitting);
}

TEST(half_of_the_oil_is_spilt_on_the_stairs_and_there_are_no_tools)
{
    Sitting *sitting = sit_at(3, "lid-echo");
    assert_says(sitting, "first-tool", "no tools under a pact");
    assert_contains(clear_floor(sitting), "par is");
    const int32_t left = run_of(sitting)->state.supplies.oil;
    sitting_say(sitting, "quiet");
    assert_int_equal(run_of(sitting)->state.supplies.oil, left / 2 + run_of(sitting)->floor->oil);
    sitting_close(sitting);
}

TEST(hints_alone_clear_floors_without_a_wound_under_either_rules)
{
    static const char *const pacts[] = {"", "tusk-still", "stamp-rage-echo-heavy"};
    for (uint32_t i = 0; i < sizeof pacts / sizeof *pacts; i++) {
        Sitting *sitting = sit_at(i + 1, pacts[i]);
        NestsRun *run = nests_of(sitting)->run;
        while (run->floor->number < 5) {
            run->state.supplies.oil = 500;
            assert_says(sitting, "hint", "That is safe");
            assert_says(sitting, "hint", "That is safe");
            assert_int_equal(run->state.supplies.oil, 500 - NESTS_HINT_OIL);
            sitting_say(sitting, "confirm");
            if (run->phase == NESTS_CHOOSING)
                sitting_say(sitting, "loud");
        }
        assert_int_equal(nests_run_result(run).wounds, 0);
        sitting_close(sitting);
    }
}

TEST(a_hint_is_not_paid_for_again_after_quitting)
{
    Sitting *sitting = sit_at(3, "thud-echo");
    sitting_say(sitting, "hint");
    sitting_reopen(sitting, &latest);
    assert_says(sitting, "hint", "That is safe");
    assert_int_equal(run_of(sitting)->hints, 1);
    sitting_close(sitting);
}

/* The boar aims along the passage just as the player steps into it. */
TEST(a_cornered_player_is_told_how_far_back_the_way_out_is)
{
    NestsFloor floor = nests_room("o@.....|...####|.$.####");
    floor.second_rules = true;
    floor.pact = BOON_LID | BANE_HEAVY;
    floor.nests[0].count = 2;
    NestsRun *run = nests_run_start((NestsKey){.attempt = 1}, &floor);
    nests_give(run, "rrr");
    assert_true(nests_say_cornered(run));
    assert_int_equal(way_out_turns_back(run), 1);
    nests_run_free(run);
}

TEST(a_hint_that_is_not_found_costs_nothing)
{
    Sitting *sitting = sitting_open(&latest);
    sitting_say(sitting, "lessons;next;next;llll");
    const int32_t oil = run_of(sitting)->state.supplies.oil;
    sitting_say(sitting, "left");
    assert_says(sitting, "hint", "No safe way was found");
    assert_int_equal(run_of(sitting)->state.supplies.oil, oil - 1);
    assert_int_equal(run_of(sitting)->hints, 0);
    sitting_close(sitting);
}

TEST(one_key_steps_through_the_player_s_line_and_par_s_and_changes_nothing)
{
    Sitting *sitting = sit_at(3, "thud-echo");
    const NestsFloor floor = *run_of(sitting)->floor;
    assert_says(sitting, "replay", "once the floor is over");
    sitting_say(sitting, "wait;undo");
    clear_floor(sitting);
    const size_t logged = run_of(sitting)->record.log.length;
    for (int line = 0; line < 2; line++) {
        for (int32_t turn = 0; turn <= nests_par(&floor); turn++) {
            char caption[64];
            snprintf(caption, sizeof caption, "%s line: floor 1, turn %d of %d.",
                     line == 0 ? "Your" : "Par's", turn, nests_par(&floor));
            assert_says(sitting, "replay", caption);
        }
        assert_int_equal(nests_of(sitting)->run->phase, NESTS_WON);
    }
    assert_says(sitting, "left;jump 2", "Par's line: floor 1, turn 2 of");
    assert_says(sitting, "give-up;give-up;quiet", "You are watching.");
    assert_says(sitting, "cancel", "Choose a stair.");
    assert_int_equal(run_of(sitting)->record.log.length, logged);
    assert_says(sitting, "quiet;give-up;give-up;replay", "Your line: floor 2, turn 0 of 0.");
    sitting_close(sitting);
}

TEST(the_daily_has_three_floors_a_line_to_share_and_a_place_in_the_calendar)
{
    Sitting *sitting = sit_at(3, "thud-echo");
    const PactName pact = pact_name(outline_daily(date_today()).pact);
    assert_says(sitting, "calendar", "None yet.");
    assert_says(sitting, "wait;daily", "Floor 1 of 3.");
    const NestsFloor first = *run_of(sitting)->floor;
    sitting_say(sitting, (char[]){first.proof[0], '\0'});
    sitting_say(sitting, "undo");
    clear_floor(sitting);
    assert_says(sitting, "replay", "waits until the run is over");
    sitting_say(sitting, "quiet");
    assert_contains(win(sitting), "It is in your calendar.");
    char line[128];
    snprintf(line, sizeof line, "03-01 %s +1 +0 +0, %d/9 coins\n", pact.text,
             run_of(sitting)->state.supplies.purse);
    assert_says(sitting, "share", line);
    assert_says(sitting, "replay", "Your line: floor 1");

    assert_says(sitting, "cancel;daily", "Practice");
    assert_says(sitting, "give-up;give-up;share", " x - -, 0/9 coins (practice)");
    snprintf(line, sizeof line, "2024-03-01, %s: won, 1 over par", pact.text);
    assert_says(sitting, "calendar", line);
    assert_says(sitting, "restart", "Choose a pact, for");

    sitting_reopen(sitting, &(SittingSetup){.opening.run_kind = &nests_kind, .real_time = true});
    assert_int_equal(run_of(sitting)->record.key.seed, 3);
    assert_int_equal(run_of(sitting)->turns, 1);
    assert_says(sitting, "calendar",
                "Fri       Sat       Sun\n                                         1 +1      2");
    sitting_close(sitting);
}

/* Each seed goes in and out of the offer, the lessons, the daily and the replays. */
TEST(after_random_commands_every_saved_run_replays)
{
    static const char *const commands[] = {
        "up",        "down",      "left",
        "right",     "wait",      "uldr",
        "undo",      "redo",      "check",
        "hint",      "confirm",   "confirm",
        "cancel",    "look",      "board",
        "go D4",     "loud",      "quiet",
        "share",     "replay",    "replay",
        "jump 3",    "lessons",   "next",
        "previous",  "calendar",  "daily",
        "best-runs", "restart",   "back",
        "solve",     "paste ud.", "give-up;give-up",
    };
    for (uint32_t seed = 1; seed <= 4; seed++) {
        Random random = {seed};
        Sitting *sitting = sit_at(seed, "tusk-echo");
        for (int32_t i = 1; i <= 200; i++) {
            sitting_say(sitting, commands[random_pick(&random, (int32_t)COUNT_OF(commands))]);
            if (i % 20 == 0)
                clear_floor(sitting);
            if (i % 50 == 0) {
                sitting_reopen(sitting, &latest);
                assert_null(strstr(sitting->said.bytes, "damaged"));
                assert_true(run_is_genuine(nests_of(sitting)->base.run));
            }
        }
        sitting_close(sitting);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_run_offers_two_pacts_and_saves_only_the_one_that_is_taken),
        cmocka_unit_test(each_win_earns_a_rank_with_one_more_bane_up_to_three),
        cmocka_unit_test(half_of_the_oil_is_spilt_on_the_stairs_and_there_are_no_tools),
        cmocka_unit_test(hints_alone_clear_floors_without_a_wound_under_either_rules),
        cmocka_unit_test(a_hint_is_not_paid_for_again_after_quitting),
        cmocka_unit_test(a_cornered_player_is_told_how_far_back_the_way_out_is),
        cmocka_unit_test(a_hint_that_is_not_found_costs_nothing),
        cmocka_unit_test(one_key_steps_through_the_player_s_line_and_par_s_and_changes_nothing),
        cmocka_unit_test(the_daily_has_three_floors_a_line_to_share_and_a_place_in_the_calendar),
        cmocka_unit_test(after_random_commands_every_saved_run_replays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
