/* Saving, for every kind of run: each test goes through them all. */
#include "support/crawl.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/date.h"
#include "base/memory.h"
#include "game/dungeon/travel.h"
#include "game/library/run_kinds.h"
#include "game/run/run_saving.h"
#include "support/scratch.h"
#include "support/sitting.h"
#include "support/window.h"

/* Walks for the stairs, and takes the first bite on the way over and over. */
static void die_in_dungeon(Run run)
{
    while (!run_result(run).over) {
        Text route = {0};
        assert_true(dungeon_run_route(run.game, GOAL_STAIRS, &route));
        text_cut(&route, 1);
        if (crawl_give(run.game, route.bytes).bites > 0)
            crawl_give(run.game, "zyzy");
        text_free(&route);
    }
}

static void give_up_nests(Run run)
{
    assert_true(run.kind->obey(run.game, 'q'));
}

/* What a test needs to know of each of run_kinds. */
static const struct {
    char idle; /* a command that can be given a few times at the start */
    bool vaults;
    const char *rules, *other_rules;
    void (*end)(Run run);
} ways[RUN_KINDS] = {
    {'c', true, "rules nests 1\n", "rules nests 9\n", give_up_nests},
    {'?', false, "rules 1\n", "rules 9\n", die_in_dungeon},
};

typedef struct {
    size_t index;
    const RunKind *kind;
    char *folder;
    Store *store;
} Home;

/* Zeroed, it has yet to come to the first kind. Each kind gets an empty store. */
static bool next_kind(Home *home)
{
    if (home->kind) {
        store_close(home->store);
        scratch_free(home->folder);
        home->index++;
    }
    if (home->index == RUN_KINDS)
        return false;
    home->kind = run_kinds[home->index];
    home->folder = scratch_new();
    home->store = store_open_at(home->folder);
    return true;
}

static void start_again(Home *home)
{
    store_close(home->store);
    home->store = store_open_at(home->folder);
}

static RunKey key_of(const Home *home, uint32_t seed)
{
    return (RunKey){seed, 1, .vaults = ways[home->index].vaults};
}

/* Opens the seed's run, and gives it so many more commands. */
static Run play(const Home *home, uint32_t seed, int commands)
{
    const Run run = run_open(home->store, home->kind, key_of(home, seed));
    for (int i = 0; i < commands; i++)
        assert_true(run.kind->obey(run.game, ways[home->index].idle));
    return run;
}

static Run play_to_end(const Home *home, uint32_t seed)
{
    const Run run = play(home, seed, 0);
    ways[home->index].end(run);
    return run;
}

/* Saves the run, frees it, and returns its place. */
static size_t leave(const Home *home, Run run)
{
    const size_t place = run_save(home->store, run);
    run_free(run);
    return place;
}

/* Fails the test unless the run is that attempt, with so many commands. It frees the run. */
static void expect(const Home *home, Run run, uint32_t attempt, size_t commands)
{
    assert_non_null(run.game);
    assert_int_equal(run_result(run).attempt, attempt);
    char *body = run_format(run);
    const char *log = strstr(body, "\nlog ");
    const char idle[] = {ways[home->index].idle, '\0'};
    assert_int_equal(log ? strspn(log + strlen("\nlog "), idle) : 0, commands);
    free(body);
    run_free(run);
}

static size_t count_best(const Home *home)
{
    return run_best_load(home->store, home->kind->files, key_of(home, 0)).count;
}

/* Writes a run's body to a file of seed 2, whatever is there. */
static void plant(const Home *home, RunFile which, uint32_t versions_ahead, const char *body)
{
    char name[RUN_NAME_BYTES];
    StoreFile file = home->kind->files->file(which, key_of(home, 2), name);
    file.version += versions_ahead;
    assert_true(store_write(home->store, &file, body));
}

static char *read_unfinished(const Home *home)
{
    char name[RUN_NAME_BYTES];
    return scratch_read(home->folder,
                        home->kind->files->file(RUN_UNFINISHED, key_of(home, 2), name).name);
}

TEST(the_run_played_last_opens_and_an_ended_one_is_ranked_once)
{
    for (Home home = {0}; next_kind(&home);) {
        assert_null(run_open_latest(home.store, home.kind).game);
        leave(&home, play(&home, 1, 1));
        leave(&home, play(&home, 2, 2));
        expect(&home, run_open_latest(home.store, home.kind), 1, 2);

        const Run ended = play_to_end(&home, 2);
        assert_int_equal(run_save(home.store, ended), 1);
        assert_int_equal(leave(&home, ended), 1);
        assert_int_equal(count_best(&home), 1);
        expect(&home, run_open_latest(home.store, home.kind), 1, 1);
        expect(&home, play(&home, 2, 0), 2, 0);
        assert_null(store_notice(home.store));
    }
}

TEST(a_window_that_is_behind_catches_up_and_overwrites_nothing)
{
    for (Home home = {0}; next_kind(&home);) {
        const Run behind = play(&home, 2, 1);
        assert_null(run_catch_up(home.store, behind).game);
        leave(&home, play(&home, 2, 3));
        run_save(home.store, behind);
        expect(&home, run_catch_up(home.store, behind), 1, 3);

        leave(&home, play_to_end(&home, 2));
        run_save(home.store, behind);
        const Run ended = run_catch_up(home.store, behind);
        assert_true(run_result(ended).over);

        leave(&home, play(&home, 2, 2));
        assert_int_equal(leave(&home, ended), 1);
        expect(&home, run_open_latest(home.store, home.kind), 2, 2);
        run_free(behind);
    }
}

TEST(only_the_first_attempt_at_a_daily_is_ranked)
{
    for (Home home = {0}; next_kind(&home);) {
        for (uint32_t attempt = 1; attempt <= 3; attempt++) {
            const Run run = play_to_end(&home, date_today());
            const RunResult result = run_result(run);
            assert_true(result.daily);
            assert_int_equal(result.practice, attempt > 1);
            assert_false(run_seed_is_date(run_next_key(home.kind, &result.key).seed));
            assert_int_equal(leave(&home, run), attempt == 1);
        }
        assert_int_equal(count_best(&home), 1);
    }
}

TEST(an_end_that_was_written_just_before_a_kill_is_ranked_later)
{
    for (Home home = {0}; next_kind(&home);) {
        leave(&home, play(&home, 2, 1));
        const Run ended = play_to_end(&home, 2);
        char *body = run_format(ended);
        plant(&home, RUN_ENDED, 0, body);
        assert_null(run_open_latest(home.store, home.kind).game);
        assert_int_equal(count_best(&home), 1);
        free(body);
        run_free(ended);
    }
}

TEST(what_could_not_be_written_is_written_later)
{
    for (Home home = {0}; next_kind(&home);) {
        leave(&home, play(&home, 2, 1));
        window_block_writes(home.folder, true);
        leave(&home, play(&home, 1, 3));
        leave(&home, play_to_end(&home, 2));
        leave(&home, play(&home, 2, 2));
        expect(&home, play(&home, 1, 0), 1, 3);
        window_block_writes(home.folder, false);

        start_again(&home);
        assert_int_equal(count_best(&home), 1);
        expect(&home, play(&home, 1, 0), 1, 3);
        expect(&home, play(&home, 2, 0), 2, 2);
    }
}

TEST(moves_outlast_a_failed_save_and_a_change_of_game)
{
    for (size_t i = 0; i < RUN_KINDS; i++) {
        const RunKey key = run_key(3);
        const SittingSetup setup = {.opening = {.run_kind = run_kinds[i], .run_key = &key}};
        Sitting *sitting = sitting_open(&setup);
        const char *folder = store_folder(sitting->application.context.store);
        window_block_writes(folder, true);
        sitting_say(sitting, "up; down; left; right");
        char *before = memory_copy_string(sitting_say(sitting, "look"));
        sitting_say(sitting, "level 1");
        window_block_writes(folder, false);
        sitting_reopen(sitting, &setup);
        assert_contains(sitting->said.bytes, "goes on where you left it");
        assert_string_equal(sitting_say(sitting, "look"), before);
        free(before);
        sitting_close(sitting);
    }
}

TEST(a_run_of_other_rules_or_a_newer_format_is_left_alone)
{
    for (Home home = {0}; next_kind(&home);) {
        for (uint32_t versions_ahead = 0; versions_ahead <= 1; versions_ahead++) {
            const Run run = {home.kind, home.kind->start(key_of(&home, 2), 1, false)};
            char *body = run_format(run);
            const char *rules =
                versions_ahead ? ways[home.index].rules : ways[home.index].other_rules;
            char *line = strstr(body, ways[home.index].rules);
            for (size_t i = 0; rules[i]; i++)
                line[i] = rules[i];
            plant(&home, RUN_UNFINISHED, versions_ahead, body);
            start_again(&home);

            char *before = read_unfinished(&home);
            leave(&home, play(&home, 2, 1));
            leave(&home, play_to_end(&home, 2));
            assert_contains(store_notice(home.store), "newer version");
            char *after = read_unfinished(&home);
            assert_string_equal(after, before);
            free(after);
            free(before);
            free(body);
            run_free(run);
        }
    }
}

TEST(a_log_that_does_not_replay_is_set_aside)
{
    static const char *const logs[] = {"z", "!", "U"};
    for (Home home = {0}; next_kind(&home);) {
        for (size_t i = 0; i < COUNT_OF(logs); i++) {
            const Run run = play(&home, 2, 0);
            Text body = {0};
            run.kind->format(run.game, &body);
            text_format(&body, "log %s\n", logs[i]);
            plant(&home, RUN_UNFINISHED, 0, body.bytes);
            expect(&home, play(&home, 2, 0), 1, 0);
            assert_contains(store_notice(home.store), ".damaged");
            text_free(&body);
            run_free(run);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_run_played_last_opens_and_an_ended_one_is_ranked_once),
        cmocka_unit_test(a_window_that_is_behind_catches_up_and_overwrites_nothing),
        cmocka_unit_test(only_the_first_attempt_at_a_daily_is_ranked),
        cmocka_unit_test(an_end_that_was_written_just_before_a_kill_is_ranked_later),
        cmocka_unit_test(what_could_not_be_written_is_written_later),
        cmocka_unit_test(moves_outlast_a_failed_save_and_a_change_of_game),
        cmocka_unit_test(a_run_of_other_rules_or_a_newer_format_is_left_alone),
        cmocka_unit_test(a_log_that_does_not_replay_is_set_aside),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
