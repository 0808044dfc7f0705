/* What is particular to saved runs of nests. game/run/ tests what all kinds share. */
#include "support/nests_room.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "game/nests/nests_kind.h"
#include "game/run/run.h"
#include "support/scratch.h"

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
    int32_t deepest = 0;
    for (uint32_t seed = 1; seed <= 6; seed++) {
        NestsRun *run = nests_run_new((NestsKey){.seed = seed, .attempt = 1});
        play_at_random(run, &(Random){seed});
        char *body = run_format((Run){&nests_kind, run});
        const Run again = run_read(&nests_kind, body);
        assert_same_run(run, again.game);
        assert_true(run_is_genuine(again));

        deepest = run->floor->number > deepest ? run->floor->number : deepest;
        free(body);
        run_free(again);
        nests_run_free(run);
    }
    assert_true(deepest >= 4);
}

TEST(a_record_with_a_richer_floor_or_a_false_command_does_not_verify)
{
    NestsRun *run = nests_run_new((NestsKey){.seed = 1, .attempt = 1});
    nests_give(run, ".");
    run->record.floors[0].oil++;
    assert_false(run_is_genuine((Run){&nests_kind, run}));
    run->record.floors[0].oil--;
    assert_true(run_is_genuine((Run){&nests_kind, run}));
    text_add(&run->record.log, "2");
    assert_false(run_is_genuine((Run){&nests_kind, run}));
    assert_null(nests_run_replay(&run->record));
    nests_run_free(run);
}

TEST(wins_rank_first_and_deaths_by_floor)
{
    char *folder = scratch_new();
    Store *store = store_open_at(folder);
    for (uint32_t seed = 0; seed < BEST_RUNS; seed++)
        run_best_add(store, &nests_files, &(RunResult){run_key(seed), .floor = 5, .score = 90});
    const RunResult win = {run_key(20), .won = true, .floor = 9, .score = 1};
    const RunResult deep = {run_key(21), .floor = 9, .score = 50};
    const RunResult rich = {run_key(22), .floor = 4, .score = 500};
    assert_int_equal(run_best_add(store, &nests_files, &deep), 1);
    assert_int_equal(run_best_add(store, &nests_files, &win), 1);
    assert_int_equal(run_best_add(store, &nests_files, &deep), 2);
    assert_int_equal(run_best_add(store, &nests_files, &rich), 0);
    assert_int_equal(run_best_load(store, &nests_files, run_key(0)).runs[2].floor, 5);
    store_close(store);
    scratch_free(folder);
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
            NestsRun *damaged = nests_record_parse(&record, body.bytes) == RUN_PARSED
                                    ? nests_run_replay(&record)
                                    : NULL;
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
        cmocka_unit_test(wins_rank_first_and_deaths_by_floor),
        cmocka_unit_test(no_damage_to_a_record_gets_past_the_parser),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
