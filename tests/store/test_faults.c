/* Saving under real faults: kills, rival games, full disks and folders that cannot be written. */
#include "support/levels.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "store/disk/disk.h"
#include "store/records/progress.h"
#include "support/program.h"
#include "support/scratch.h"

enum { KILLS = 300, RIVAL_ROUNDS = 40, NOBODY = 65534, CANNOT_TRY = 77 };

typedef struct {
    char *folder;
    Store *store;
    Progress *progress;
    Level *level;
} Fixture;

static int set_up(void **state)
{
    Fixture *fixture = *state = test_malloc(sizeof *fixture);
    fixture->folder = scratch_new();
    fixture->store = store_open_at(fixture->folder);
    fixture->progress = progress_new(fixture->store);
    fixture->level = testing_level(BENT);
    return 0;
}

static int tear_down(void **state)
{
    Fixture *fixture = *state;
    level_free(fixture->level);
    progress_free(fixture->progress);
    store_close(fixture->store);
    scratch_free(fixture->folder);
    test_free(fixture);
    return 0;
}

/* Saves a game whose clock and length both say `stamp`, so that half of two would show. */
static bool save_game(const Fixture *fixture, uint64_t stamp)
{
    Text moves = {0};
    for (uint64_t i = 0; i < stamp % 1000 + 1; i++)
        text_add(&moves, "drlu");
    Record record = {.moves = text_release(&moves), .milliseconds = stamp};
    const bool saved = progress_save(fixture->progress, fixture->level, &record);
    record_free(&record);
    return saved;
}

static uint64_t load_game(const Fixture *fixture)
{
    Record record = progress_load(fixture->progress, fixture->level);
    const uint64_t stamp = record.milliseconds;
    assert_non_null(record.moves);
    assert_int_equal(strlen(record.moves), 4 * (stamp % 1000 + 1));
    record_free(&record);
    return stamp;
}

static pid_t start_child(void)
{
    const pid_t child = fork();
    assert_true(child >= 0);
    return child;
}

/* Tells the pipe of each save as soon as it is done. */
static _Noreturn void save_until_killed(const Fixture *fixture, uint64_t stamp, int pipe_end)
{
    while (save_game(fixture, ++stamp) && write(pipe_end, "", 1) == 1)
        continue;
    _exit(1);
}

TEST(a_kill_at_any_moment_leaves_the_old_record_or_the_new)
{
    const Fixture *fixture = *state;
    Random random = {1};
    uint64_t stamp = 1;
    assert_true(save_game(fixture, stamp));
    for (int round = 0; round < KILLS; round++) {
        int ends[2];
        char byte;
        assert_int_equal(pipe(ends), 0);
        const pid_t child = start_child();
        if (child == 0)
            save_until_killed(fixture, stamp, ends[1]);
        close(ends[1]);
        assert_int_equal(read(ends[0], &byte, 1), 1);
        nanosleep(&(struct timespec){.tv_nsec = random_pick(&random, 2000000)}, NULL);
        kill(child, SIGKILL);
        assert_int_equal(program_wait(child), STATUS_SIGNAL + SIGKILL);
        for (stamp++; read(ends[0], &byte, 1) == 1;)
            stamp++;
        close(ends[0]);

        const uint64_t found = load_game(fixture);
        assert_between(found, stamp, stamp + 1);
        stamp = found;
    }
    assert_null(store_notice(fixture->store));

    Names names = {0};
    assert_true(save_game(fixture, 1));
    assert_int_equal(disk_list(fixture->folder, &names), 0);
    assert_int_equal(names.count, 2); /* the boards and the lock: no litter */
    names_free(&names);
}

/* Saves ever better times, as an aided player or not, and checks that the last is still there. */
static _Noreturn void race(const Fixture *fixture, bool aided)
{
    for (uint64_t time = RIVAL_ROUNDS; time > 0; time--) {
        const uint64_t mine = aided ? time : 1000 + time;
        Record record = {0};
        record_add_solution(&record, fixture->level, aided ? "rr" : "durr", mine,
                            aided ? PROVENANCE_AIDED : PROVENANCE_UNAIDED);
        while (!progress_save(fixture->progress, fixture->level, &record))
            continue; /* only on a machine so loaded that the lock was not to be had */
        record_free(&record);
        record = progress_load(fixture->progress, fixture->level);
        if ((aided ? record.overall : record.unaided).milliseconds != mine)
            _exit(1);
        record_free(&record);
    }
    _exit(0);
}

TEST(two_games_at_once_keep_each_others_results)
{
    const Fixture *fixture = *state;
    pid_t children[2];
    for (int i = 0; i < 2; i++)
        if ((children[i] = start_child()) == 0)
            race(fixture, i == 0);
    assert_int_equal(program_wait(children[0]), 0);
    assert_int_equal(program_wait(children[1]), 0);
    Record record = progress_load(fixture->progress, fixture->level);
    assert_string_equal(record.overall.by_moves.moves, "RR");
    assert_int_equal(record.overall.milliseconds, 1);
    assert_string_equal(record.unaided.by_moves.moves, "duRR");
    assert_int_equal(record.unaided.milliseconds, 1001);
    record_free(&record);
}

/* Whether saves fail, with one notice between them that gives this reason. */
static bool says_once(const Fixture *fixture, const char *reason)
{
    if (save_game(fixture, 500) || save_game(fixture, 501))
        return false;
    const char *notice = store_notice(fixture->store);
    return notice && strstr(notice, "Not saving") && strstr(notice, reason) &&
           !store_notice(fixture->store);
}

TEST(a_disk_that_fills_in_mid_write_leaves_the_old_record)
{
    const Fixture *fixture = *state;
    assert_true(save_game(fixture, 1));
    const pid_t child = start_child();
    if (child == 0) {
        signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){300, 300});
        _exit(!says_once(fixture, "too large"));
    }
    assert_int_equal(program_wait(child), 0);
    assert_int_equal(load_game(fixture), 1);
}

TEST(saving_goes_on_once_a_full_disk_has_room)
{
    const Fixture *fixture = *state;
    if (access("/dev/full", W_OK) != 0)
        skip();
    assert_true(save_game(fixture, 1));
    char *temporary = scratch_path(fixture->folder, "saving");
    assert_int_equal(symlink("/dev/full", temporary), 0);
    free(temporary);
    assert_false(save_game(fixture, 2));
    assert_contains(store_notice(fixture->store), "No space left");
    assert_int_equal(load_game(fixture), 1);
    assert_true(save_game(fixture, 3));
    assert_int_equal(load_game(fixture), 3);
}

TEST(a_read_only_folder_is_told_of_once)
{
    const Fixture *fixture = *state;
    assert_int_equal(chmod(fixture->folder, 0555), 0);
    const pid_t child = start_child();
    if (child == 0) {
        if ((geteuid() == 0 && setuid(NOBODY) != 0) || access(fixture->folder, W_OK) == 0)
            _exit(CANNOT_TRY);
        _exit(!says_once(fixture, "denied"));
    }
    const int status = program_wait(child);
    assert_int_equal(chmod(fixture->folder, 0700), 0);
    if (status == CANNOT_TRY)
        skip();
    assert_int_equal(status, 0);
}

TEST(a_game_stopped_while_it_saves_does_not_hang_another)
{
    const Fixture *fixture = *state;
    assert_true(save_game(fixture, 1));
    store_lock(fixture->store);
    const pid_t child = start_child();
    if (child == 0) {
        Fixture rival = {.store = store_open_at(fixture->folder), .level = fixture->level};
        rival.progress = progress_new(rival.store);
        _exit(!says_once(&rival, "another game"));
    }
    assert_int_equal(program_wait(child), 0);
    store_unlock(fixture->store);
    assert_int_equal(load_game(fixture), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_kill_at_any_moment_leaves_the_old_record_or_the_new,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(two_games_at_once_keep_each_others_results, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_disk_that_fills_in_mid_write_leaves_the_old_record,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(saving_goes_on_once_a_full_disk_has_room, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_read_only_folder_is_told_of_once, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_game_stopped_while_it_saves_does_not_hang_another, set_up,
                                        tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
