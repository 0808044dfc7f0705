/* Saved runs of nests: the record, second windows, practice, the table, and the stored samples. */
#include "support/nests_room.h"

#include <stdlib.h>
#include <string.h>

#include "base/date.h"
#include "base/memory.h"
#include "game/nests/saving.h"
#include "store/runs/nests_files.h"
#include "support/scratch.h"

typedef struct {
    char *folder;
    Store *store;
} Place;

static Place place_new(void)
{
    char *folder = scratch_new();
    return (Place){folder, store_open_at(folder)};
}

static void place_free(Place place)
{
    store_close(place.store);
    scratch_free(place.folder);
}

static size_t play_and_save(Store *store, uint32_t seed, const char *commands)
{
    NestsRun *run = nests_open(store, seed);
    nests_give(run, commands);
    const size_t place = nests_save(store, run);
    nests_run_free(run);
    return place;
}

static void assert_same_run(const NestsRun *a, const NestsRun *b)
{
    Text first = {0}, second = {0};
    nests_record_format(&first, &a->record);
    nests_record_format(&second, &b->record);
    assert_string_equal(first.bytes, second.bytes);
    assert_int_equal(a->phase, b->phase);
    assert_int_equal(a->position.player, b->position.player);
    assert_true(position_same_crates(&a->position, &b->position, a->level));
    assert_memory_equal(a->state.nests, b->state.nests, sizeof a->state.nests);
    assert_int_equal(a->state.supplies.hearts, b->state.supplies.hearts);
    assert_int_equal(a->state.supplies.oil, b->state.supplies.oil);
    assert_int_equal(nests_run_result(a).score, nests_run_result(b).score);
    text_free(&first);
    text_free(&second);
}

/* Random commands, and now and then a restart and the proof, so that runs get somewhere. */
static void play_at_random(NestsRun *run, Random *random)
{
    static const char letters[] = "udlrudlr.ab122zzpyxch";
    for (int32_t i = 0; i < 60; i++) {
        nests_run_do(run, (NestsCommand)letters[random_pick(random, sizeof letters - 1)]);
        if (random_pick(random, 12) == 0) {
            nests_run_do(run, NESTS_RESTART);
            nests_give(run, run->floor->proof);
        }
    }
}

TEST(random_runs_open_as_they_were_left_and_verify)
{
    const Place place = place_new();
    int32_t deepest = 0;
    for (uint32_t seed = 1; seed <= 6; seed++) {
        NestsRun *run = nests_open(place.store, seed);
        play_at_random(run, &(Random){seed});
        nests_save(place.store, run);
        NestsRecord saved;
        assert_int_equal(nests_file_load(place.store, seed, &saved), STORE_FOUND);
        NestsRun *again = nests_run_replay(&saved);
        assert_same_run(run, again);
        NestsResult verified;
        assert_true(nests_run_verify(&saved, &verified));
        assert_int_equal(verified.score, nests_run_result(run).score);
        deepest = run->floor->number > deepest ? run->floor->number : deepest;
        nests_record_free(&saved);
        nests_run_free(again);
        nests_run_free(run);
    }
    assert_true(deepest >= 4);
    place_free(place);
}

TEST(a_record_with_a_richer_floor_or_a_false_command_does_not_verify)
{
    NestsRun *run = nests_run_new((NestsKey){.seed = 1, .attempt = 1});
    NestsResult result;
    nests_give(run, ".");
    run->record.floors[0].oil++;
    assert_false(nests_run_verify(&run->record, &result));
    run->record.floors[0].oil--;
    assert_true(nests_run_verify(&run->record, &result));
    text_add(&run->record.log, "2");
    assert_false(nests_run_verify(&run->record, &result));
    assert_null(nests_run_replay(&run->record));
    nests_run_free(run);
}

TEST(a_window_that_is_behind_catches_up_and_overwrites_nothing)
{
    const Place place = place_new();
    NestsRun *behind = nests_open(place.store, 7);
    assert_null(nests_catch_up(place.store, behind));
    play_and_save(place.store, 7, "...");
    nests_give(behind, "c");
    nests_save(place.store, behind);
    NestsRun *caught_up = nests_catch_up(place.store, behind);
    assert_string_equal(caught_up->record.log.bytes, "...");
    nests_give(caught_up, ".");
    assert_null(nests_catch_up(place.store, caught_up));
    nests_run_free(caught_up);

    play_and_save(place.store, 7, "q");
    nests_save(place.store, behind);
    caught_up = nests_catch_up(place.store, behind);
    assert_int_equal(caught_up->phase, NESTS_LOST);
    assert_null(nests_open_latest(place.store));
    nests_run_free(caught_up);
    nests_run_free(behind);
    place_free(place);
}

TEST(only_the_first_attempt_at_a_daily_is_ranked)
{
    const Place place = place_new();
    const uint32_t today = date_today();
    assert_int_equal(play_and_save(place.store, today, ".q"), 1);
    NestsRun *practice = nests_open(place.store, today);
    assert_int_equal(practice->record.key.attempt, 2);
    nests_give(practice, practice->floor->proof);
    nests_give(practice, "1q");
    assert_int_equal(nests_save(place.store, practice), 0);
    const NestsBest best = nests_best_load(place.store);
    assert_int_equal(best.count, 1);
    assert_int_equal(best.runs[0].floor, 1);
    assert_true(best.runs[0].key.daily);
    nests_run_free(practice);
    place_free(place);
}

TEST(the_latest_unfinished_run_is_the_one_that_opens)
{
    const Place place = place_new();
    play_and_save(place.store, 1, ".");
    play_and_save(place.store, 2, ".");
    play_and_save(place.store, 3, "q");
    NestsRun *run = nests_open_latest(place.store);
    assert_int_equal(run->record.key.seed, 2);

    /* As if killed straight after the death was written. */
    nests_give(run, "q");
    assert_true(nests_file_write(place.store, &run->record));
    nests_run_free(run);
    run = nests_open_latest(place.store);
    assert_int_equal(run->record.key.seed, 1);
    assert_int_equal(nests_best_load(place.store).count, 2);
    nests_run_free(run);
    place_free(place);
}

TEST(wins_rank_first_and_deaths_by_floor)
{
    const Place place = place_new();
    for (uint32_t seed = 0; seed < NESTS_BEST_RUNS; seed++)
        nests_best_add(place.store, &(NestsResult){{seed, 1, false}, .floor = 5, .score = 90});
    const NestsResult win = {{20, 1, false}, .won = true, .floor = 9, .score = 1};
    const NestsResult deep = {{21, 1, false}, .floor = 9, .score = 50};
    const NestsResult rich = {{22, 1, false}, .floor = 4, .score = 500};
    assert_int_equal(nests_best_add(place.store, &deep), 1);
    assert_int_equal(nests_best_add(place.store, &win), 1);
    assert_int_equal(nests_best_add(place.store, &deep), 2);
    assert_int_equal(nests_best_add(place.store, &rich), 0);
    assert_int_equal(nests_best_load(place.store).runs[2].floor, 5);
    place_free(place);
}

TEST(a_damaged_save_is_set_aside_and_a_newer_one_left_alone)
{
    static const char newer[] = "cratecrawl nests 2\nwho knows\n";
    const Place place = place_new();
    scratch_write(place.folder, "nests/1", "cratecrawl nests 1\nseed 1\n");
    scratch_write(place.folder, "nests/2", newer);
    for (uint32_t seed = 1; seed <= 2; seed++) {
        play_and_save(place.store, seed, ".");
        assert_non_null(store_notice(place.store));
    }
    char *kept = scratch_read(place.folder, "nests/2");
    assert_string_equal(kept, newer);
    free(kept);
    place_free(place);
}

/* Whatever a changed byte makes of a record, it is refused or it can be played. */
TEST(no_damage_to_a_record_gets_past_the_parser)
{
    NestsRun *run = nests_run_new((NestsKey){.seed = 3, .attempt = 1});
    nests_give(run, run->floor->proof);
    nests_give(run, "2..");
    Text body = {0};
    nests_record_format(&body, &run->record);
    int32_t refused = 0, played = 0;
    for (size_t at = 0; at < body.length; at++) {
        const char original = body.bytes[at];
        for (const char *other = "#.$@149\n"; *other; other++) {
            body.bytes[at] = *other;
            NestsRecord record;
            NestsRun *damaged =
                nests_record_parse(&record, body.bytes) ? nests_run_replay(&record) : NULL;
            if (damaged)
                nests_give(damaged, "uldr..x");
            ++*(damaged ? &played : &refused);
            nests_run_free(damaged);
            nests_record_free(&record);
        }
        body.bytes[at] = original;
    }
    assert_true(played > 0 && refused > played);
    text_free(&body);
    nests_run_free(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_runs_open_as_they_were_left_and_verify),
        cmocka_unit_test(a_record_with_a_richer_floor_or_a_false_command_does_not_verify),
        cmocka_unit_test(a_window_that_is_behind_catches_up_and_overwrites_nothing),
        cmocka_unit_test(only_the_first_attempt_at_a_daily_is_ranked),
        cmocka_unit_test(the_latest_unfinished_run_is_the_one_that_opens),
        cmocka_unit_test(wins_rank_first_and_deaths_by_floor),
        cmocka_unit_test(a_damaged_save_is_set_aside_and_a_newer_one_left_alone),
        cmocka_unit_test(no_damage_to_a_record_gets_past_the_parser),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
