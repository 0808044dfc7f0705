/* An author's file is never harmed, and their work is never lost. */
#include "support/testing.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/disk/disk.h"
#include "support/editing.h"
#include "support/scratch.h"

#define ONE "; One\r\n#####\r\n#@$.#\r\n#####\r\n\r\n"
#define WIDER_ONE "; One\r\n######\r\n#@ $.#\r\n######\r\n\r\n"
#define TWO "; Two\r\n######\r\n#@$ .#\r\n######\r\n"
#define OWN_PACK "XDG_DATA_HOME/cratecrawl/levels/my-levels.sok"

/* An editor on the file "set.xsb" in a folder of its own. */
typedef struct {
    char *folder, *path;
    Sitting *sitting;
} Desk;

static Desk open_desk(const char *contents)
{
    Desk desk = {.folder = scratch_new()};
    desk.path = scratch_path(desk.folder, "set.xsb");
    if (contents)
        scratch_write(desk.folder, "set.xsb", contents);
    desk.sitting = editing_open(desk.path, NULL);
    return desk;
}

static void assert_holds(const char *folder, const char *name, const char *expected)
{
    char *found = scratch_read(folder, name);
    assert_non_null(found);
    assert_string_equal(found, expected);
    free(found);
}

/* Checks what the file holds, and that no temporary file is left beside it. */
static void close_desk(Desk *desk, const char *expected)
{
    sitting_close(desk->sitting);
    assert_holds(desk->folder, "set.xsb", expected);
    assert_int_equal(unlink(desk->path), 0);
    assert_int_equal(rmdir(desk->folder), 0);
    free(desk->folder);
    free(desk->path);
}

TEST(a_new_file_starts_from_a_room_and_is_made_only_by_saving)
{
    Desk desk = open_desk(NULL);
    assert_contains(text_string(&desk.sitting->said), "Solvable");
    assert_null(scratch_read(desk.folder, "set.xsb"));
    editing_type(desk.sitting, "kk{{j{{");
    sitting_do(desk.sitting, (Action){ACTION_DESCRIBE, .text = " Mine \nMe\n"});
    assert_contains(editing_type(desk.sitting, "S"), "Saved: set.xsb");
    close_desk(&desk, "#########\n# @ $ . #\n#########\nTitle: Mine\nAuthor: Me\n");
}

TEST(a_test_play_and_the_solvers_solution_can_be_saved_and_outlast_a_quit)
{
    Desk desk = open_desk(WIDER_ONE TWO);
    editing_type(desk.sitting, "tlhll");
    assert_says(desk.sitting, "keep-solution", "your test play");
    editing_type(desk.sitting, "tn");
    assert_says(desk.sitting, "keep-solution;keep-solution", "the solver's solution");
    editing_reopen(desk.sitting, desk.path);
    editing_type(desk.sitting, "SSRS");
    close_desk(&desk, WIDER_ONE "Solution\r\nrlrR\r\n\r\n" TWO "\r\nSolution (solver)\r\nRR\r\n");
}

TEST(a_solution_is_kept_though_another_ends_with_the_same_moves)
{
    Desk desk = open_desk(WIDER_ONE TWO);
    editing_type(desk.sitting, "tlhll");
    assert_says(desk.sitting, "keep-solution", "your test play");
    editing_type(desk.sitting, "ttll");
    assert_says(desk.sitting, "keep-solution;keep-solution", "your test play");
    editing_type(desk.sitting, "tS");
    close_desk(&desk, WIDER_ONE "Solution\r\nrlrR\r\n\r\nSolution\r\nrR\r\n\r\n" TWO);
}

TEST(the_collection_can_be_given_a_title_and_another)
{
    Desk desk = open_desk(ONE TWO);
    sitting_say(desk.sitting, "name First");
    editing_reopen(desk.sitting, desk.path);
    editing_type(desk.sitting, "SR");
    assert_holds(desk.folder, "set.xsb", "Collection: First\r\nTitle: First\r\n\r\n" ONE TWO);
    sitting_say(desk.sitting, "name Second;name Third;undo;save");
    close_desk(&desk, "Collection: Second\r\nTitle: Second\r\n\r\n" ONE TWO);
}

TEST(the_list_of_levels_is_that_of_the_file_being_edited)
{
    Desk desk = open_desk(ONE TWO);
    assert_says(desk.sitting, "browse", "2. Two");
    close_desk(&desk, ONE TWO);
}

TEST(undo_goes_back_past_a_save_to_the_very_bytes)
{
    Desk desk = open_desk(ONE "Solution\r\nR\r\n\r\n" TWO);
    assert_contains(editing_type(desk.sitting, ">S"), "1 solution that no longer works");
    editing_type(desk.sitting, ")NSzzzS");
    close_desk(&desk, ONE "Solution\r\nR\r\n\r\n" TWO);
}

TEST(saving_replaces_the_file_behind_any_links_and_keeps_its_mode)
{
    Desk desk = open_desk(ONE TWO);
    char *near = scratch_path(desk.sitting->home, "near");
    char *far = scratch_path(desk.sitting->home, "far");
    struct stat before, after;
    assert_int_equal(symlink(desk.path, near) | symlink("near", far) | chmod(desk.path, 0754) |
                         stat(desk.path, &before),
                     0);
    editing_reopen(desk.sitting, far);
    editing_type(desk.sitting, ">S");
    assert_int_equal(stat(desk.path, &after), 0);
    assert_int_equal(after.st_mode, before.st_mode);
    assert_int_not_equal(after.st_ino, before.st_ino);
    assert_true(lstat(far, &after) == 0 && S_ISLNK(after.st_mode));
    assert_true(lstat(near, &after) == 0 && S_ISLNK(after.st_mode));
    free(near);
    free(far);
    close_desk(&desk, WIDER_ONE TWO);
}

TEST(a_read_only_file_is_left_alone_and_the_own_pack_offered)
{
    Desk desk = open_desk(ONE TWO);
    assert_int_equal(chmod(desk.path, 0444), 0);
    assert_contains(editing_type(desk.sitting, ">S"), "is read-only");
    assert_contains(editing_type(desk.sitting, "W"), "1 level into your own pack");
    assert_holds(desk.sitting->home, OWN_PACK, "######\n#@ $.#\n######\nTitle: One\n");
    close_desk(&desk, ONE TWO);
}

TEST(a_change_on_disk_is_not_overwritten_and_can_be_merged)
{
    Desk desk = open_desk(ONE TWO);
    editing_type(desk.sitting, ">");
    scratch_write(desk.folder, "set.xsb", TWO "\r\n" ONE);
    assert_contains(editing_type(desk.sitting, "S"), "has changed on disk");
    assert_holds(desk.folder, "set.xsb", TWO "\r\n" ONE);
    assert_contains(editing_type(desk.sitting, "RS"), "Saved");
    assert_holds(desk.folder, "set.xsb", TWO "\r\n" WIDER_ONE);

    editing_type(desk.sitting, "l<");
    scratch_write(desk.folder, "set.xsb", TWO);
    assert_contains(editing_type(desk.sitting, "R"), "yours is at the end");
    editing_type(desk.sitting, "S");
    close_desk(&desk, TWO "\r\n; One\r\n#####\r\n#@$.#\r\n#####\r\n");
}

/* A limit on the size of files makes a write fail part of the way, as a full disk does. */
TEST(a_full_disk_leaves_the_file_whole_and_the_work_in_hand)
{
    Desk desk = open_desk(ONE TWO);
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){20, usual.rlim_max}), 0);
    const char *said = editing_type(desk.sitting, ">S");
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &usual), 0);
    assert_contains(said, "Not saved");
    assert_holds(desk.folder, "set.xsb", ONE TWO);
    editing_type(desk.sitting, "S");
    close_desk(&desk, WIDER_ONE TWO);
}

TEST(unsaved_work_comes_back_until_it_is_saved_or_undone)
{
    Desk desk = open_desk(ONE TWO);
    editing_type(desk.sitting, ">)N");
    for (int i = 0; i < 2; i++) {
        editing_reopen(desk.sitting, desk.path);
        assert_contains(text_string(&desk.sitting->said), "Recovered");
        assert_int_equal(editing_state(desk.sitting)->edits.current, 2);
    }
    editing_type(desk.sitting, "p");
    editing_expect(desk.sitting, "######|#@ $.#|######");
    editing_type(desk.sitting, "z");
    editing_reopen(desk.sitting, desk.path);
    assert_null(strstr(text_string(&desk.sitting->said), "Recovered"));

    editing_type(desk.sitting, ")S>");
    editing_reopen(desk.sitting, desk.path);
    editing_type(desk.sitting, "S");
    editing_reopen(desk.sitting, desk.path);
    assert_null(strstr(text_string(&desk.sitting->said), "Recovered"));
    close_desk(&desk, TWO "\r\n; One\r\n######\r\n#@ $.#\r\n######\r\n");
}

TEST(two_windows_keep_their_unsaved_work_apart)
{
    Desk desk = open_desk(ONE TWO);
    Sitting *other = editing_open(desk.path, &(SittingSetup){.beside = desk.sitting});
    editing_type(other, ">");
    editing_type(desk.sitting, "n>");
    sitting_close(other);
    for (int i = 0; i < 2; i++) {
        editing_reopen(desk.sitting, desk.path);
        editing_type(desk.sitting, "S");
    }
    close_desk(&desk, WIDER_ONE "; Two\r\n#######\r\n#@ $ .#\r\n#######\r\n");
}

static void check_sample(const char *path)
{
    Sitting *sitting = sitting_with(NULL);
    char *sample = scratch_read(".", path);
    scratch_write(sitting->home, "XDG_STATE_HOME/cratecrawl/unsaved/0000000000000000-1", sample);
    scratch_write(sitting->home, OWN_PACK, ONE TWO);
    editing_reopen(sitting, NULL);
    editing_type(sitting, "S");
    assert_holds(sitting->home, OWN_PACK,
                 TWO
                 "\r\n; Uno\r\n######\r\n#@ $.#\r\n######\r\nAuthor: Me\r\nComment:\r\nA note\r\n"
                 "Comment-End:\r\n");
    free(sample);
    sitting_close(sitting);
}

TEST(unsaved_work_in_each_format_opens)
{
    check_sample("tests/samples/unsaved-1");
    check_sample("tests/samples/unsaved-2");
}

static void choose(Sitting *sitting, Choice choice)
{
    Outcome outcome = {0};
    application_choose(&sitting->application, choice, &outcome);
    outcome_clear(&outcome);
}

TEST(piped_levels_go_into_the_own_pack_once_and_play_goes_on_there)
{
    Sitting *sitting = sitting_with("One|#####|#@$.#|#####||Solution|R||Two|######|#@$ .#|######");
    choose(sitting, CHOICE_EDITOR);
    editing_type(sitting, ">S>S");
    assert_holds(sitting->home, OWN_PACK,
                 "#######\n#@  $.#\n#######\nTitle: One\nComment:\n" OLD_SOLUTIONS_HEADING
                 "Solution\nR\nComment-End:\n");
    editing_type(sitting, "q");
    choose(sitting, CHOICE_LEVEL);
    sitting_expect_board(sitting, "#######|#@  $.#|#######");
    choose(sitting, CHOICE_EDITOR);
    assert_contains(editing_type(sitting, "l<S"), "Saved: my-levels.sok");
    sitting_close(sitting);
}

static const char *refuse_when_full(void *full, const char *path, size_t length)
{
    (void)path;
    (void)length;
    return *(const bool *)full ? "your space is full" : NULL;
}

TEST(on_a_host_only_the_own_pack_is_written_and_no_path_is_said)
{
    Desk desk = open_desk(ONE TWO);
    Collection *levels = collection_new();
    Text error = {0};
    assert_int_equal(read_levels(levels, desk.path, ONE TWO, strlen(ONE TWO), NULL, &error),
                     READ_OK);
    bool full = true;
    sitting_reopen(desk.sitting, &(SittingSetup){.opening = {.collection = levels, .name = "set"},
                                                 .policy = {.hides_paths = true,
                                                            .context = &full,
                                                            .refuse_write = refuse_when_full}});
    choose(desk.sitting, CHOICE_EDITOR);
    assert_contains(editing_type(desk.sitting, ">S"), "your space is full");
    assert_null(strchr(text_string(&desk.sitting->said), '/'));
    assert_null(scratch_read(desk.sitting->home, OWN_PACK));
    full = false;
    assert_contains(editing_type(desk.sitting, "S"), "into your own pack");
    assert_null(strchr(text_string(&desk.sitting->said), '/'));
    editing_type(desk.sitting, "q");
    choose(desk.sitting, CHOICE_LEVEL);
    choose(desk.sitting, CHOICE_EDITOR);
    assert_contains(editing_type(desk.sitting, ">S"), "Saved: my-levels.sok");
    assert_holds(desk.sitting->home, OWN_PACK, "#######\n#@  $.#\n#######\nTitle: One\n");
    close_desk(&desk, ONE TWO);
}

TEST(what_went_into_the_own_pack_stays_there_after_reading_again)
{
    Desk desk = open_desk(ONE TWO);
    editing_type(desk.sitting, ">WRW");
    assert_holds(desk.sitting->home, OWN_PACK,
                 "######\n#@ $.#\n######\nTitle: One\n\n#####\n#@$.#\n#####\nTitle: One\n");
    editing_reopen(desk.sitting, NULL);
    assert_contains(editing_type(desk.sitting, ">W"), "Saved: my-levels.sok");
    assert_holds(desk.sitting->home, OWN_PACK,
                 "#######\n#@  $.#\n#######\nTitle: One\n\n#####\n#@$.#\n#####\nTitle: One\n");
    close_desk(&desk, ONE TWO);
}

TEST(an_author_added_from_outside_stays)
{
    Desk desk = open_desk(ONE TWO);
    editing_type(desk.sitting, "n>");
    scratch_write(desk.folder, "set.xsb", ONE TWO "Author: Bob\r\n");
    editing_type(desk.sitting, "SRS");
    close_desk(&desk, ONE "; Two\r\n#######\r\n#@ $ .#\r\n#######\r\nAuthor: Bob\r\n");
}

TEST(a_second_window_leaves_the_first_ones_work_alone)
{
    Desk desk = open_desk(ONE TWO);
    editing_type(desk.sitting, ">R");
    Sitting *other = editing_open(desk.path, &(SittingSetup){.beside = desk.sitting});
    assert_contains(other->said.bytes, "Another window has unsaved changes");
    assert_contains(editing_type(other, "z"), "othing to undo");
    sitting_close(other);
    editing_reopen(desk.sitting, desk.path);
    editing_type(desk.sitting, "S");
    close_desk(&desk, WIDER_ONE TWO);
}

TEST(work_on_levels_with_no_file_comes_back_with_those_levels_alone)
{
    static const char *const sources[] = {"#####|#@$.#|#####", "######|#@$ .#|######"};
    Sitting *sitting = sitting_with(sources[0]);
    choose(sitting, CHOICE_EDITOR);
    editing_type(sitting, ">");
    for (int i = 1; i >= 0; i--) {
        sitting_reopen(sitting, &(SittingSetup){.levels = sources[i]});
        choose(sitting, CHOICE_EDITOR);
        assert_int_equal(edits_unsaved(&editing_state(sitting)->edits), i == 0);
    }
    sitting_close(sitting);
}

TEST(a_save_says_what_will_go_before_it_goes)
{
    static const char remarked[] = "#####\n#@$.#\n#   #  spare room\n#####\n";
    Desk desk = open_desk(remarked);
    assert_contains(editing_type(desk.sitting, "j{S"), "line 3 would lose the remark");
    assert_holds(desk.folder, "set.xsb", remarked);
    editing_type(desk.sitting, "S");
    close_desk(&desk, "#####\n#@$.#\n#####\n");
}

TEST(leaving_asks_first_if_the_work_cannot_be_kept)
{
    bool full = true;
    Sitting *sitting = sitting_open(
        &(SittingSetup){.levels = "#####|#@$.#|#####",
                        .policy = {.context = &full, .refuse_write = refuse_when_full}});
    choose(sitting, CHOICE_EDITOR);
    assert_contains(editing_type(sitting, ">q"), "cannot be kept");
    assert_contains(editing_type(sitting, ">E"), "cannot be kept");
    assert_null(strstr(editing_type(sitting, "E"), "cannot be kept"));
    full = false;
    assert_null(strstr(editing_type(sitting, ">q"), "cannot be kept"));
    sitting_close(sitting);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_file_starts_from_a_room_and_is_made_only_by_saving),
        cmocka_unit_test(a_test_play_and_the_solvers_solution_can_be_saved_and_outlast_a_quit),
        cmocka_unit_test(a_solution_is_kept_though_another_ends_with_the_same_moves),
        cmocka_unit_test(the_collection_can_be_given_a_title_and_another),
        cmocka_unit_test(the_list_of_levels_is_that_of_the_file_being_edited),
        cmocka_unit_test(undo_goes_back_past_a_save_to_the_very_bytes),
        cmocka_unit_test(saving_replaces_the_file_behind_any_links_and_keeps_its_mode),
        cmocka_unit_test(a_read_only_file_is_left_alone_and_the_own_pack_offered),
        cmocka_unit_test(a_change_on_disk_is_not_overwritten_and_can_be_merged),
        cmocka_unit_test(a_full_disk_leaves_the_file_whole_and_the_work_in_hand),
        cmocka_unit_test(unsaved_work_comes_back_until_it_is_saved_or_undone),
        cmocka_unit_test(two_windows_keep_their_unsaved_work_apart),
        cmocka_unit_test(unsaved_work_in_each_format_opens),
        cmocka_unit_test(piped_levels_go_into_the_own_pack_once_and_play_goes_on_there),
        cmocka_unit_test(on_a_host_only_the_own_pack_is_written_and_no_path_is_said),
        cmocka_unit_test(what_went_into_the_own_pack_stays_there_after_reading_again),
        cmocka_unit_test(an_author_added_from_outside_stays),
        cmocka_unit_test(a_second_window_leaves_the_first_ones_work_alone),
        cmocka_unit_test(work_on_levels_with_no_file_comes_back_with_those_levels_alone),
        cmocka_unit_test(a_save_says_what_will_go_before_it_goes),
        cmocka_unit_test(leaving_asks_first_if_the_work_cannot_be_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
