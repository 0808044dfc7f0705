/* What is particular to saved dungeon runs. game/run/ tests what all kinds share. */
#include "support/crawl.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "game/dungeon/dungeon_kind.h"
#include "game/dungeon/travel.h"
#include "game/run/run_saving.h"
#include "generate/floor.h"
#include "support/scratch.h"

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
    static const char letters[] = "udlr.zZyR?";
    for (int i = 0; i < count; i++) {
        const int32_t orders =
            random_pick(random, 8) == 0 ? (int32_t)sizeof letters - 1 : DIRECTIONS;
        dungeon_run_do(run, (DungeonCommand)letters[random_pick(random, orders)]);
    }
}

static void assert_same(const DungeonRun *a, const DungeonRun *b)
{
    assert_int_equal(a->floor.number, b->floor.number);
    assert_memory_equal(&a->position, &b->position, position_size(a->floor.level));
    assert_string_equal(text_string(&a->undone), text_string(&b->undone));
    assert_int_equal(a->state.bonus_open, b->state.bonus_open);
    assert_int_equal(dungeon_run_result(a).turns, dungeon_run_result(b).turns);
}

TEST(any_run_resumes_and_goes_on_exactly)
{
    Home home = home_new();
    for (uint32_t seed = 0; seed < 12; seed++) {
        const RunKey key = {seed, 1, .vaults = seed % 3 != 0};
        DungeonRun *played = run_open(home.store, &dungeon_kind, key).game;
        if (key.vaults)
            go_down(played);
        Random random = {seed};
        give_at_random(played, &random, 150);
        if (dungeon_run_over(played)) {
            dungeon_run_free(played);
            continue;
        }
        run_save(home.store, (Run){&dungeon_kind, played});

        DungeonRun *resumed = run_open(home.store, &dungeon_kind, key).game;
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
    DungeonRun *run = run_open_latest(home.store, &dungeon_kind).game;
    const RunResult tally = dungeon_run_result(run);
    assert_int_equal(tally.key.seed, 7);
    assert_int_equal(tally.floor, 2);
    assert_int_equal(tally.gold, 0);
    assert_int_equal(tally.turns, 74);
    assert_int_equal(run->state.hearts, 2);
    assert_int_equal(run->position.player, level_square(run->floor.level, 10, 8));
    const BestRuns best = run_best_load(home.store, &dungeon_files, run_key(0));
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
    DungeonRun *run = run_open(home.store, &dungeon_kind, run_key(7)).game;
    assert_int_equal(run->record.earlier_attempts, 2);
    assert_ptr_equal(run->record.rules, &dungeon_rule_set);
    assert_int_equal(dungeon_run_result(run).turns, 74);
    run_save(copy.store, (Run){&dungeon_kind, run});
    char *written = scratch_read(copy.folder, "runs/7-1");
    assert_string_equal(written, sample);
    free(written);
    free(sample);
    dungeon_run_free(run);
    home_free(&home);
    home_free(&copy);
}

TEST(best_runs_go_by_depth_then_gold_then_turns)
{
    Home home = home_new();
    const RunKey key = {1, 1, .vaults = true};
    for (uint32_t i = 0; i < BEST_RUNS; i++)
        assert_int_equal(run_best_add(home.store, &dungeon_files,
                                      &(RunResult){.key = key, .floor = 2, .gold = i}),
                         1);
    assert_int_equal(
        run_best_add(home.store, &dungeon_files, &(RunResult){.key = key, .floor = 1, .gold = 99}),
        0);
    assert_int_equal(
        run_best_add(home.store, &dungeon_files, &(RunResult){.key = key, .floor = 3, .turns = 9}),
        1);
    assert_int_equal(
        run_best_add(home.store, &dungeon_files, &(RunResult){.key = key, .floor = 3, .turns = 10}),
        2);
    assert_int_equal(run_best_add(home.store, &dungeon_files,
                                  &(RunResult){.key = {1, 50, .vaults = true}, .floor = 50}),
                     0);
    const BestRuns best = run_best_load(home.store, &dungeon_files, run_key(0));
    assert_int_equal(best.count, BEST_RUNS);
    assert_int_equal(best.runs[BEST_RUNS - 1].gold, 2);
    home_free(&home);
}

TEST(a_garbled_run_is_refused_or_can_be_played)
{
    static const char bytes[] = "0123456789 \n#.$x+*udlrz-";
    DungeonRun *sound = dungeon_run_new(run_key(5));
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

TEST(of_two_windows_that_have_parted_the_deeper_stands)
{
    Home home = home_new();
    const Run deep = run_open(home.store, &dungeon_kind, run_key(7));
    const Run shallow = run_open(home.store, &dungeon_kind, run_key(7));
    crawl_give(shallow.game, "??");
    run_save(home.store, shallow);
    go_down(deep.game);
    assert_null(run_catch_up(home.store, deep).game);
    run_save(home.store, deep);

    const Run followed = run_catch_up(home.store, shallow);
    assert_same(followed.game, deep.game);
    run_free(followed);
    run_free(shallow);
    run_free(deep);
    home_free(&home);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_run_resumes_and_goes_on_exactly),
        cmocka_unit_test(the_samples_open),
        cmocka_unit_test(a_run_of_version_2_opens_and_is_written_the_same),
        cmocka_unit_test(best_runs_go_by_depth_then_gold_then_turns),
        cmocka_unit_test(a_garbled_run_is_refused_or_can_be_played),
        cmocka_unit_test(of_two_windows_that_have_parted_the_deeper_stands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
