/* Saved runs and the tables of best runs. */
#include "support/crawl.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "game/dungeon/run_saving.h"
#include "game/dungeon/travel.h"
#include "generate/floor.h"
#include "store/runs/run_files.h"
#include "support/program.h"
#include "support/scratch.h"
#include "support/window.h"

enum { DAILY_SEED = 20261225 };

typedef struct {
    char *folder;
    Store *store;
} Home;

static Home home_new(void)
{
    char *folder = scratch_new();
    return (Home){folder, store_open_at(folder)};
}

static void home_free(Home *home)
{
    store_close(home->store);
    scratch_free(home->folder);
}

static void go_down(DungeonRun *run)
{
    FloorReport report;
    DungeonFloor floor = floor_generate(run->record.key.seed, run->floor.number, true, &report);
    dungeon_run_play(run, report.proof);
    assert_int_equal(run->floor.number, floor.number + 1);
    free(report.proof);
    floor_free(&floor);
}

static void give_at_random(DungeonRun *run, Random *random, int count)
{
    for (int i = 0; i < count; i++) {
        const int32_t orders = random_pick(random, 8) == 0 ? DUNGEON_QUESTION + 1 : DIRECTIONS;
        dungeon_run_do(run, (DungeonCommand)random_pick(random, orders));
    }
}

static void assert_same(const DungeonRun *a, const DungeonRun *b)
{
    assert_int_equal(a->floor.number, b->floor.number);
    assert_memory_equal(&a->position, &b->position, position_size(a->floor.level));
    assert_string_equal(text_string(&a->undone), text_string(&b->undone));
    assert_int_equal(a->state.bonus_open, b->state.bonus_open);
    assert_int_equal(run_score(a).turns, run_score(b).turns);
}

TEST(any_run_resumes_and_goes_on_exactly)
{
    Home home = home_new();
    for (uint32_t seed = 0; seed < 12; seed++) {
        const RunKey key = {seed, 1, seed % 3 != 0};
        DungeonRun *played = run_open(home.store, key);
        if (key.vaults)
            go_down(played);
        Random random = {seed};
        give_at_random(played, &random, 150);
        run_file_save(home.store, RUN_UNFINISHED, &played->record);

        DungeonRun *resumed = run_open(home.store, key);
        assert_same(played, resumed);
        give_at_random(played, &(Random){random.state}, 100);
        give_at_random(resumed, &random, 100);
        assert_same(played, resumed);
        dungeon_run_free(played);
        dungeon_run_free(resumed);
    }
    assert_null(store_notice(home.store));
    home_free(&home);
}

static void copy_sample(const Home *home, const char *name)
{
    char *bytes = scratch_read("tests/samples/dungeon-1", name);
    scratch_write(home->folder, name, bytes);
    free(bytes);
}

/* These files were written by version 1 of their formats, and must open in every later release. */
TEST(the_samples_open)
{
    Home home = home_new();
    copy_sample(&home, "runs/unfinished");
    copy_sample(&home, "runs/7-1");
    copy_sample(&home, "runs/best");
    DungeonRun *run = run_open(home.store, run_default_key(home.store));
    const RunScore tally = run_score(run);
    assert_int_equal(tally.key.seed, 7);
    assert_int_equal(tally.floor, 2);
    assert_int_equal(tally.gold, 0);
    assert_int_equal(tally.turns, 74);
    assert_int_equal(run->state.hearts, 2);
    assert_int_equal(run->position.player, level_square(run->floor.level, 10, 8));
    const BestRuns best = run_best_load(home.store, true);
    assert_int_equal(best.count, 2);
    assert_int_equal(best.runs[0].floor, 2);
    assert_int_equal(best.runs[1].key.seed, 5);
    assert_null(store_notice(home.store));
    dungeon_run_free(run);
    home_free(&home);
}

TEST(a_run_of_version_2_opens_and_is_written_the_same)
{
    Home home = home_new(), copy = home_new();
    char *sample = scratch_read("tests/samples/dungeon-2", "runs/7-1");
    scratch_write(home.folder, "runs/7-1", sample);
    DungeonRun *run = run_open(home.store, (RunKey){7, 1, true});
    assert_int_equal(run->record.earlier_attempts, 2);
    assert_ptr_equal(run->record.rules, &dungeon_rule_set);
    assert_int_equal(run_score(run).turns, 74);
    run_save(run, copy.store);
    char *written = scratch_read(copy.folder, "runs/7-1");
    assert_string_equal(written, sample);
    free(written);
    free(sample);
    dungeon_run_free(run);
    home_free(&home);
    home_free(&copy);
}

static void save_new(const Home *home, uint32_t seed, const char *orders)
{
    DungeonRun *run = run_open(home->store, (RunKey){seed, 1, false});
    crawl_give(run, orders);
    run_save(run, home->store);
    dungeon_run_free(run);
}

/* Walks for the stairs, and takes the first bite on the way over and over. */
static void die(DungeonRun *run)
{
    while (!dungeon_run_over(run)) {
        Text route = {0};
        assert_true(dungeon_run_route(run, GOAL_STAIRS, &route));
        text_cut(&route, 1);
        if (crawl_give(run, route.bytes).bites > 0)
            crawl_give(run, "zyzy");
        text_free(&route);
    }
}

TEST(starting_another_run_loses_none_and_death_ends_one)
{
    Home home = home_new();
    save_new(&home, 1, "l");
    save_new(&home, 2, "l");
    assert_int_equal(run_default_key(home.store).seed, 2);

    DungeonRun *run = run_open(home.store, run_default_key(home.store));
    die(run);
    assert_int_equal(run_save(run, home.store), 1);
    assert_int_equal(run_save(run, home.store), 1);
    dungeon_run_free(run);
    assert_int_equal(run_best_load(home.store, false).count, 1);
    assert_int_equal(run_best_load(home.store, true).count, 0);
    assert_null(scratch_read(home.folder, "runs/2-1-no-vaults"));

    run = run_open(home.store, run_default_key(home.store));
    assert_int_equal(run->record.key.seed, 1);
    assert_int_equal(run->position.moves, 1);
    dungeon_run_free(run);
    home_free(&home);
}

/* Fails the test unless the run is behind `ahead`, and returns it caught up. */
static DungeonRun *catch_up(DungeonRun *run, const DungeonRun *ahead, Store *store)
{
    assert_int_equal(run_save(run, store), 0);
    DungeonRun *further = run_catch_up(run, store);
    assert_non_null(further);
    assert_same(further, ahead);
    assert_int_equal(further->state.hearts, ahead->state.hearts);
    assert_null(run_catch_up(further, store));
    dungeon_run_free(run);
    return further;
}

TEST(a_window_that_is_behind_catches_up)
{
    Home home = home_new();
    const RunKey key = {7, 1, true};
    DungeonRun *ahead = run_open(home.store, key), *behind = run_open(home.store, key);
    go_down(ahead);
    run_save(ahead, home.store);
    crawl_give(behind, "?");
    behind = catch_up(behind, ahead, home.store);

    crawl_give(ahead, "??");
    assert_null(run_catch_up(ahead, home.store));
    run_save(ahead, home.store);
    behind = catch_up(behind, ahead, home.store);
    dungeon_run_free(ahead);
    dungeon_run_free(behind);
    home_free(&home);
}

TEST(a_death_reaches_the_other_window_and_spares_the_next_attempt)
{
    Home home = home_new();
    const RunKey key = {2, 1, false};
    DungeonRun *dead = run_open(home.store, key), *behind = run_open(home.store, key);
    die(dead);
    run_save(dead, home.store);
    save_new(&home, 2, "l");
    behind = catch_up(behind, dead, home.store);
    assert_int_equal(run_save(behind, home.store), 1);
    assert_int_equal(run_best_load(home.store, false).count, 1);

    DungeonRun *next = run_open(home.store, key);
    assert_int_equal(next->record.earlier_attempts, 1);
    assert_int_equal(next->position.moves, 1);
    assert_false(run_is_practice(next));
    dungeon_run_free(next);
    dungeon_run_free(dead);
    dungeon_run_free(behind);
    home_free(&home);
}

TEST(only_the_first_attempt_at_a_daily_is_ranked)
{
    Home home = home_new();
    const RunKey key = {DAILY_SEED, 1, false};
    for (uint32_t attempt = 0; attempt < 3; attempt++) {
        DungeonRun *run = run_open(home.store, key);
        assert_true(run_is_daily(run));
        assert_int_equal(run_is_practice(run), attempt > 0);
        die(run);
        assert_int_equal(run_save(run, home.store), attempt == 0);
        DungeonRun *next = dungeon_run_new(run_next_key(run));
        assert_false(run_is_daily(next));
        dungeon_run_free(next);
        dungeon_run_free(run);
    }
    home_free(&home);
}

TEST(a_death_on_a_full_disk_is_written_later)
{
    Home home = home_new();
    const RunKey key = {2, 1, false};
    save_new(&home, 2, "l");
    window_block_writes(home.folder, true);
    DungeonRun *run = run_open(home.store, key);
    die(run);
    run_save(run, home.store);
    dungeon_run_free(run);
    save_new(&home, 2, "??");
    window_block_writes(home.folder, false);
    store_close(home.store);

    home.store = store_open_at(home.folder);
    assert_int_equal(run_best_load(home.store, false).count, 1);
    run = run_open(home.store, key);
    assert_int_equal(run->record.earlier_attempts, 1);
    assert_string_equal(text_string(&run->record.visits[0].log), "??");
    dungeon_run_free(run);
    home_free(&home);
}

TEST(a_run_under_unknown_rules_is_left_alone)
{
    Home home = home_new();
    const StoreFile file = {"runs/1-1-no-vaults", "run", DUNGEON_FILE_VERSION};
    assert_true(store_write(home.store, &file,
                            "seed 1\nfirst-floor 1\nvaults 0\nrule-set dungeon\nrules 99\n"));
    save_new(&home, 1, "l");
    assert_contains(store_notice(home.store), "newer version");
    char *kept = scratch_read(home.folder, file.name);
    assert_contains(kept, "rules 99");
    free(kept);
    home_free(&home);
}

TEST(best_runs_go_by_depth_then_gold_then_turns)
{
    Home home = home_new();
    const RunKey key = {1, 1, true};
    for (uint32_t i = 0; i < BEST_RUNS; i++)
        assert_int_equal(run_best_add(home.store, &(RunScore){.key = key, .floor = 2, .gold = i}),
                         1);
    assert_int_equal(run_best_add(home.store, &(RunScore){.key = key, .floor = 1, .gold = 99}), 0);
    assert_int_equal(run_best_add(home.store, &(RunScore){.key = key, .floor = 3, .turns = 9}), 1);
    assert_int_equal(run_best_add(home.store, &(RunScore){.key = key, .floor = 3, .turns = 10}), 2);
    assert_int_equal(run_best_add(home.store, &(RunScore){.key = {1, 50, true}, .floor = 50}), 0);
    const BestRuns best = run_best_load(home.store, true);
    assert_int_equal(best.count, BEST_RUNS);
    assert_int_equal(best.runs[BEST_RUNS - 1].gold, 2);
    home_free(&home);
}

TEST(a_log_that_does_not_replay_is_set_aside)
{
    static const char *const logs[] = {"z", "!", "."};
    for (size_t i = 0; i < COUNT_OF(logs); i++) {
        Home home = home_new();
        const RunKey key = {1, 1, false};
        DungeonRun *run = dungeon_run_new(key);
        text_add(&run->record.visits[0].log, logs[i]);
        run_save(run, home.store);
        dungeon_run_free(run);
        dungeon_run_free(run_open(home.store, key));
        assert_contains(store_notice(home.store), "1-1-no-vaults.damaged");
        home_free(&home);
    }
}

TEST(a_run_from_a_newer_release_is_left_alone)
{
    Home home = home_new();
    const StoreFile newer = {"runs/1-1-no-vaults", "run", DUNGEON_FILE_VERSION + 1};
    assert_true(store_write(home.store, &newer, "something new\n"));
    DungeonRun *run = run_open(home.store, (RunKey){1, 1, false});
    die(run);
    run_save(run, home.store);
    assert_contains(store_notice(home.store), "newer version");
    char *kept = scratch_read(home.folder, newer.name);
    assert_contains(kept, "something new");
    free(kept);
    dungeon_run_free(run);
    home_free(&home);
}

TEST(a_garbled_run_is_refused_or_can_be_played)
{
    static const char bytes[] = "0123456789 \n#.$x+*udlrz-";
    DungeonRun *sound = dungeon_run_new((RunKey){5, 1, true});
    go_down(sound);
    Random random = {1};
    int refused = 0, played = 0;
    for (int i = 0; i < 1500; i++) {
        Text body = {0};
        dungeon_record_format(&body, &sound->record);
        const int32_t at = random_pick(&random, (int32_t)body.length);
        body.bytes[at] = bytes[random_pick(&random, sizeof bytes)];
        DungeonRecord record;
        DungeonRun *run =
            dungeon_record_parse(&record, body.bytes, DUNGEON_FILE_VERSION) == RUN_PARSED
                ? dungeon_run_replay(&record)
                : NULL;
        if (run)
            give_at_random(run, &random, 20);
        ++*(run ? &played : &refused);
        dungeon_run_free(run);
        text_free(&body);
    }
    assert_true(refused > 0 && played > 0);
    dungeon_run_free(sound);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_run_resumes_and_goes_on_exactly),
        cmocka_unit_test(the_samples_open),
        cmocka_unit_test(a_run_of_version_2_opens_and_is_written_the_same),
        cmocka_unit_test(starting_another_run_loses_none_and_death_ends_one),
        cmocka_unit_test(a_window_that_is_behind_catches_up),
        cmocka_unit_test(a_death_reaches_the_other_window_and_spares_the_next_attempt),
        cmocka_unit_test(only_the_first_attempt_at_a_daily_is_ranked),
        cmocka_unit_test(a_death_on_a_full_disk_is_written_later),
        cmocka_unit_test(a_run_under_unknown_rules_is_left_alone),
        cmocka_unit_test(best_runs_go_by_depth_then_gold_then_turns),
        cmocka_unit_test(a_log_that_does_not_replay_is_set_aside),
        cmocka_unit_test(a_run_from_a_newer_release_is_left_alone),
        cmocka_unit_test(a_garbled_run_is_refused_or_can_be_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
