/* Finding, keeping and reopening packs, and following a file as it changes. */
#include "support/testing.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "store/disk/disk.h"
#include "support/scratch.h"
#include "support/sitting.h"

#define OWN "XDG_DATA_HOME/cratecrawl/levels/"
#define SHARED "XDG_DATA_DIRS/cratecrawl/levels/"
#define SHORT "#####\n#@$.#\n#####\n"
#define LONG "######\n#@$ .#\n######\n"
#define LONGER "#######\n#@$  .#\n#######\n"
#define THREE SHORT "Title: Dawn\n\n" LONG "Title: Noon\nAuthor: Otter\n\n" LONGER "Title: Dusk\n"

static const SittingSetup bare = {0};

static Sitting *with_packs(const SittingSetup *setup)
{
    Sitting *sitting = sitting_open(setup);
    scratch_write(sitting->home, OWN "day.sok", THREE);
    scratch_write(sitting->home, OWN "set/one.xsb", SHORT);
    scratch_write(sitting->home, OWN "set/two.xsb", LONG);
    scratch_write(sitting->home, OWN "set/inner/deep.xsb", LONGER "Title: Ébène\n");
    scratch_write(sitting->home, OWN "wrong.xsb", "no levels\n");
    scratch_write(sitting->home, SHARED "day.xsb", LONGER);
    return sitting;
}

/* Writes a tar file of two members. */
static void write_archive(const Sitting *sitting, const char *name)
{
    enum { BLOCK = 512, MODE = 100, SIZE = 124, SUM = 148, SUM_WIDTH = 8, TYPE = 156, MAGIC = 257 };
    static const char *const members[][2] = {{"easy/first.sok", THREE}, {"last.xsb", LONG}};
    char blocks[6][BLOCK] = {{0}};
    for (size_t i = 0; i < 2; i++) {
        char *header = blocks[2 * i];
        snprintf(header, MODE, "%s", members[i][0]);
        snprintf(header + MODE, SUM_WIDTH, "0000644");
        snprintf(header + SIZE, SUM - SIZE, "%011zo", strlen(members[i][1]));
        header[TYPE] = '0';
        memcpy(header + MAGIC, (char[]){'u', 's', 't', 'a', 'r', 0, '0', '0'}, 8);
        memset(header + SUM, ' ', SUM_WIDTH);
        uint16_t sum = 0;
        for (size_t at = 0; at < BLOCK; at++)
            sum = (uint16_t)(sum + header[at]);
        snprintf(header + SUM, SUM_WIDTH, "%06o", (unsigned)sum);
        snprintf(blocks[2 * i + 1], BLOCK, "%s", members[i][1]);
    }
    scratch_write_bytes(sitting->home, name, blocks, sizeof blocks);
}

TEST(folders_and_archives_nest_and_each_file_is_a_pack)
{
    Sitting *sitting = with_packs(&bare);
    write_archive(sitting, OWN "Levels.tar");
    assert_says(sitting, "packs", "1. nests: a roguelike.\n2. today's nests");
    assert_says(sitting, "packs 13", "classic dungeon: a roguelike.\nType");
    assert_says(sitting, "pack set", "2. inner: a folder: 0 of 1 solved.\n3. one: 0 of 1 solved.");
    assert_says(sitting, "pack 1", "Level 1 of 2");
    assert_says(sitting, "r;pack set", "one: 1 of 1 solved");
    assert_says(sitting, "pack inner;pack deep", "Ébène");
    assert_says(sitting, "pack levels.tar",
                "1. easy: a folder: 1 of 3 solved.\n2. last: 0 of 1 solved.");
    assert_says(sitting, "pack easy", "first: 1 of 3 solved");
    assert_says(sitting, "pack 1;level 3", "Dusk");
    assert_says(sitting, "pack day (2)", "Level 1 of 1");
    assert_says(sitting, "pack day", "Level 3 of 3");
    assert_says(sitting, "level 4", "go from 1 to 3");
    assert_says(sitting, "pack 999", "The list goes from 1 to");
    assert_says(sitting, "pack night", "no pack called night");
    assert_says(sitting, "pack wrong", "/wrong.xsb: no levels found");
    sitting_close(sitting);
}

TEST(a_search_covers_names_titles_and_authors_everywhere)
{
    Sitting *sitting = with_packs(&bare);
    write_archive(sitting, OWN "Levels.tar");
    char *loop = scratch_path(sitting->home, OWN "set/inner/back");
    assert_int_equal(symlink("..", loop), 0);
    free(loop);
    assert_says(sitting, "search DEEP inner", "of 1:\n1. set/inner/deep");
    assert_says(sitting, "search bène", "Ébène, set/inner/deep, level 1");
    assert_says(sitting, "search otter", "2. Noon, Levels.tar/easy/first, level 2");
    assert_says(sitting, "pack 2", "Level 2 of 3, Noon");
    assert_says(sitting, "search otter tar", "1 to 1 of 1");
    assert_says(sitting, "search otter dusk", "No title or author matches");
    sitting_close(sitting);
}

static void spoil_cache(const Sitting *sitting, const char *kind, const char *bytes)
{
    char *cache = scratch_path(sitting->home, "XDG_CACHE_HOME/cratecrawl");
    char *folder = scratch_path(cache, kind);
    Names files = {0};
    disk_list(folder, &files);
    assert_true(files.count > 0);
    for (size_t i = 0; i < files.count; i++)
        scratch_write(folder, files.items[i], bytes);
    names_free(&files);
    free(folder);
    free(cache);
}

TEST(the_cache_changes_no_answer)
{
    Sitting *sitting = with_packs(&bare);
    for (int round = 0; round < 4; round++) {
        assert_says(sitting, "pack set", "two: 0 of 1 solved");
        assert_says(sitting, "search otter", "Noon, day, level 2");
        if (round == 1) {
            spoil_cache(sitting, "boards", "cratecrawl boards 1\n12");
            spoil_cache(sitting, "titles", "");
        } else if (round == 2) {
            setenv("XDG_CACHE_HOME", "/dev/null/nowhere", 1);
        }
    }
    sitting_reopen(sitting, &bare);
    scratch_write(sitting->home, OWN "set/two.xsb", THREE);
    assert_says(sitting, "pack set", "two: 0 of 3 solved");
    assert_says(sitting, "search otter", "Noon, set/two, level 2");
    sitting_close(sitting);
}

TEST(the_pack_and_level_last_played_are_reopened)
{
    Sitting *sitting = with_packs(&bare);
    assert_string_equal(sitting->application.library.current->name, "all built-in levels");
    write_archive(sitting, OWN "Levels.tar");
    sitting_say(sitting, "pack Levels.tar;pack easy;pack first;level 2");
    sitting_reopen(sitting, &(SittingSetup){.levels = LONGER});
    sitting_reopen(sitting, &bare);
    assert_contains(text_string(&sitting->said), "Level 2 of 3, Noon");
    scratch_write(sitting->home, OWN "Levels.tar", "spoilt");
    sitting_reopen(sitting, &bare);
    assert_contains(text_string(&sitting->said), "Cannot reopen the pack last played");
    assert_string_equal(sitting->application.library.current->name, "all built-in levels");
    sitting_close(sitting);
}

static void expect_seed(const Sitting *sitting, uint32_t seed)
{
    char title[32];
    snprintf(title, sizeof title, "Seed %lu,", (unsigned long)seed);
    assert_contains(text_string(&sitting->said), title);
}

static bool count_search(void *count, const atomic_bool *cancel)
{
    (void)cancel;
    ++*(atomic_int *)count;
    return true;
}

TEST(the_endless_supply_carries_on_from_a_saved_seed)
{
    atomic_int searches = 0;
    Sitting *sitting = sitting_open(
        &(SittingSetup){.policy = {.begin_search = count_search, .context = &searches}});
    char *sample = scratch_read("tests/samples", "endless-1");
    scratch_write(sitting->home, "XDG_STATE_HOME/cratecrawl/endless-easy", sample);
    free(sample);
    sitting_say(sitting, "pack endless levels;pack 1");
    expect_seed(sitting, 42);
    assert_true(searches > 0);
    sitting_say(sitting, "next");
    sitting_reopen(sitting, &bare);
    expect_seed(sitting, generate_next_seed(42));
    assert_says(sitting, "pack endless levels;pack endless easy patterns;notes", "--style pattern");
    sitting_close(sitting);
}

TEST(keeping_never_overwrites_and_goes_on_in_the_new_pack)
{
    Sitting *sitting = sitting_with(THREE "Solution|RRR|");
    scratch_write(sitting->home, OWN "piped.sok", SHORT);
    assert_says(sitting, "level 2;r;keep", "called piped-2");
    sitting_expect_board(sitting, "######|# @$.#|######");
    assert_says(sitting, "keep", "Only piped or pasted");
    assert_never_says(sitting, "search test", "1. test");
    sitting_reopen(sitting, &bare);
    assert_contains(text_string(&sitting->said), "Level 2 of 3, Noon");
    assert_says(sitting, "level 3;rrr;levels", "solved unaided in par moves");
    assert_says(sitting, "pack piped", "Level 1 of 1");
    sitting_do(sitting, (Action){ACTION_PASTE, .text = LONG, .length = strlen(LONG)});
    assert_says(sitting, "keep", "called pasted");
    sitting_close(sitting);
}

static const char *refuse(void *context, const char *path, size_t length)
{
    (void)context;
    (void)length;
    return strstr(path, ".sok") ? "there is no room" : NULL;
}

TEST(a_policy_hides_paths_and_may_refuse_to_keep)
{
    Sitting *sitting = with_packs(
        &(SittingSetup){.levels = LONG, .policy = {.hides_paths = true, .refuse_write = refuse}});
    scratch_write(sitting->home, OWN "bad.zip", "junk");
    assert_says(sitting, "keep", "Cannot keep the levels: there is no room.");
    assert_says(sitting, "pack wrong", "Cannot open it: wrong.xsb: no levels");
    assert_says(sitting, "pack bad.zip", "Cannot open it: bad.zip: ");
    sitting_say(sitting, "pack day");
    assert_null(sitting->application.library.watch);
    assert_null(library_level_path(&sitting->application.library));
    sitting_close(sitting);
}

TEST(only_an_unaided_solution_earns_par)
{
    Sitting *sitting = sitting_with("######|#@$ .#|#    #|######|Solution|RR|");
    assert_says(sitting, "paste RR;levels", "solution imported. Best 2 moves, 2 pushes (imported)");
    assert_says(sitting, "restart;durr;levels", ": solved. Best 2 moves, 2 pushes (imported)");
    assert_contains(text_string(&sitting->said), "unaided, 4 moves");
    assert_says(sitting, "restart;rr;levels", "in par moves");
    sitting_close(sitting);
}

/* Waits to be woken, as an idle game does, and returns what it then says. */
static const char *await_news(Sitting *sitting)
{
    enum { PATIENCE_MILLISECONDS = 60000 };
    const FileWatch *watch = sitting->application.library.watch;
    for (char byte; !watch_fired(watch);) {
        assert_int_equal(
            poll(&(struct pollfd){sitting->wake[0], POLLIN, 0}, 1, PATIENCE_MILLISECONDS), 1);
        assert_int_equal(read(sitting->wake[0], &byte, 1), 1);
    }
    return sitting_say(sitting, "cancel");
}

TEST(a_file_that_changes_is_read_again_on_the_same_level)
{
    Sitting *sitting = with_packs(&bare);
    char *real = scratch_path(sitting->home, "work/real.sok"),
         *draft = scratch_path(sitting->home, "work/draft"),
         *link = scratch_path(sitting->home, OWN "linked.sok");
    scratch_write(sitting->home, "work/real.sok", THREE);
    assert_int_equal(symlink(real, link), 0);
    sitting_say(sitting, "pack linked;level 2;r");

    scratch_write(sitting->home, "work/real.sok", LONGER "\n" THREE);
    assert_contains(await_news(sitting), "Level 3 of 4, Noon");
    sitting_expect_board(sitting, "######|# @$.#|######");

    scratch_write(sitting->home, "work/draft", "######\n#.$ @#\n######\nTitle: Noon\n\n" SHORT);
    assert_int_equal(rename(draft, real), 0);
    assert_contains(await_news(sitting), "read again");
    sitting_expect_board(sitting, "######|#.$ @#|######");

    static const char *const broken[] = {"", "######\n#.$  #\n######\nTitle: Noon\n"};
    for (size_t i = 0; i < 2; i++) {
        scratch_write(sitting->home, "work/real.sok", broken[i]);
        assert_contains(await_news(sitting), "the old levels stay");
        sitting_expect_board(sitting, "######|#.$ @#|######");
    }
    scratch_write(sitting->home, "work/real.sok", THREE);
    assert_contains(await_news(sitting), "Level 2 of 3, Noon");

    Library *library = &sitting->application.library;
    assert_string_equal(library_level_path(library), link);
    assert_false(library_open_file(library, real, 3));
    assert_true(library_open_file(library, real, 2));
    assert_says(sitting, "cancel", "Dusk");
    free(real);
    free(draft);
    free(link);
    sitting_close(sitting);
}

TEST(a_file_is_followed_through_a_hard_link_and_a_new_folder)
{
    Sitting *sitting = with_packs(&bare);
    char *folder = scratch_path(sitting->home, OWN "work"),
         *file = scratch_path(sitting->home, OWN "work/real.sok"),
         *draft = scratch_path(sitting->home, "draft");
    scratch_write(sitting->home, OWN "work/real.sok", THREE);
    assert_true(library_open_file(&sitting->application.library, file, 1));
    assert_says(sitting, "cancel", "Noon");

    scratch_write(sitting->home, "draft", LONGER "\n" THREE);
    assert_true(unlink(file) == 0 && link(draft, file) == 0);
    assert_contains(await_news(sitting), "Level 3 of 4, Noon");

    assert_true(unlink(file) == 0 && rmdir(folder) == 0);
    scratch_write(sitting->home, OWN "work/real.sok", THREE);
    assert_contains(await_news(sitting), "Level 2 of 3, Noon");
    free(folder);
    free(file);
    free(draft);
    sitting_close(sitting);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(folders_and_archives_nest_and_each_file_is_a_pack),
        cmocka_unit_test(a_search_covers_names_titles_and_authors_everywhere),
        cmocka_unit_test(the_cache_changes_no_answer),
        cmocka_unit_test(the_pack_and_level_last_played_are_reopened),
        cmocka_unit_test(the_endless_supply_carries_on_from_a_saved_seed),
        cmocka_unit_test(keeping_never_overwrites_and_goes_on_in_the_new_pack),
        cmocka_unit_test(a_policy_hides_paths_and_may_refuse_to_keep),
        cmocka_unit_test(only_an_unaided_solution_earns_par),
        cmocka_unit_test(a_file_that_changes_is_read_again_on_the_same_level),
        cmocka_unit_test(a_file_is_followed_through_a_hard_link_and_a_new_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
