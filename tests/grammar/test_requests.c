/* Files, packs and completion, as --lines and the command line have them. */
#include "support/levels.h"

#include <stdlib.h>

#include "game/puzzle/export.h"
#include "grammar/completion.h"
#include "support/scratch.h"
#include "support/sitting.h"

#define PACKS "XDG_DATA_HOME/cratecrawl/levels/"
#define THREE "; A\n" SMALL "\n; Broken\n#####\n#@$ #\n#####\n\n; C\n" BENT

static const char *with_path(Sitting *sitting, const char *word, const char *name)
{
    Text line = {0};
    text_format(&line, "%s %s/%s", word, sitting->home, name);
    sitting_say(sitting, line.bytes);
    text_free(&line);
    return text_string(&sitting->said);
}

static void expect_completed(const Sitting *sitting, const char *typed, const char *ending)
{
    Text line = {0};
    text_add(&line, typed);
    Completions completions = completion_list(&sitting->application, SCOPE_PUZZLE, typed);
    completion_extend(&completions, &line);
    assert_string_equal(line.bytes + strlen(typed), ending);
    names_free(&completions.names);
    text_free(&line);
}

TEST(the_next_unsolved_level_passes_over_the_solved_and_the_broken)
{
    Sitting *sitting = sitting_with(THREE);
    assert_says(sitting, "next-unsolved", "Level 3 of 3");
    assert_says(sitting, "rr;next-unsolved", "Level 1 of 3");
    assert_says(sitting, "next-unsolved", "the only level");
    assert_says(sitting, "r;next-unsolved", "Every level here is solved");
    sitting_close(sitting);
}

TEST(a_file_can_be_opened_imported_and_exported)
{
    Sitting *sitting = sitting_with(SMALL);
    scratch_write(sitting->home, "set.xsb", THREE);
    scratch_write(sitting->home, "moves.lurd", "RR\n");
    assert_contains(with_path(sitting, "open", "none.xsb"), "none.xsb: No such file");
    assert_contains(with_path(sitting, "open", "set.xsb"), "Level 1 of 3, A");
    assert_contains(with_path(sitting, "export", "out.sok"), "has been played");
    sitting_say(sitting, "level 3");
    assert_contains(with_path(sitting, "import", "moves.lurd"), "Imported: 1 new or better");
    assert_says(sitting, "solutions", "yours, imported");
    assert_contains(with_path(sitting, "export", "set.xsb"), "File exists");
    assert_contains(with_path(sitting, "export", "out.sok"), "for 1 level");
    char *written = scratch_read(sitting->home, "out.sok");
    assert_contains(written, "Collection: set\nComment-End:\n\nSolution 2/2 (imported)\nRR\n");
    free(written);
    sitting_close(sitting);
}

TEST(a_host_names_no_file)
{
    Sitting *sitting =
        sitting_open(&(SittingSetup){.levels = SMALL, .policy = {.hides_paths = true}});
    scratch_write(sitting->home, "set.xsb", THREE);
    sitting_say(sitting, "r");
    assert_contains(with_path(sitting, "open", "set.xsb"), "Files cannot be named");
    assert_contains(with_path(sitting, "import", "set.xsb"), "Files cannot be named");
    assert_contains(with_path(sitting, "export", "out.sok"), "Files cannot be named");
    assert_null(scratch_read(sitting->home, "out.sok"));
    assert_never_says(sitting, "help", "FILE");
    expect_completed(sitting, "imp", "");
    expect_completed(sitting, "open man/cratecrawl-h", "");
    sitting_close(sitting);
}

TEST(words_packs_and_files_are_completed_as_far_as_they_agree)
{
    Sitting *sitting = sitting_with(SMALL);
    expect_completed(sitting, "his", "tory ");
    expect_completed(sitting, "op", "");
    expect_completed(sitting, "opt", "imize");
    expect_completed(sitting, "draw", "");
    expect_completed(sitting, "pack ni", "ght-shift");
    expect_completed(sitting, "open ma", "n/");
    expect_completed(sitting, "open man/cratecrawl-h", "ost.8");
    sitting_close(sitting);
}

TEST(folders_have_totals_and_the_packs_last_played_are_listed)
{
    Sitting *sitting = sitting_open(&(SittingSetup){0});
    scratch_write(sitting->home, PACKS "maps/one.xsb", THREE);
    scratch_write(sitting->home, PACKS "maps/deep/two.xsb", BENT);
    sitting_say(sitting, "open two;rr;pack depot;open two");
    assert_says(sitting, "packs", "maps: a folder: 2 of 4 solved.");
    sitting_reopen(sitting, &(SittingSetup){0});
    assert_says(sitting, "recent", "1. maps/deep/two: 1 of 1 solved.\n2. depot");
    assert_says(sitting, "pack 2", "Opened depot");
    sitting_close(sitting);
}

/* Such records were written by earlier releases. */
TEST(a_record_with_no_title_is_exported_with_that_of_an_installed_level)
{
    Sitting *sitting = sitting_with(SMALL);
    scratch_write(sitting->home, PACKS "maps/one.xsb", THREE);
    Exporter exporter = {.progress = sitting->application.context.progress};
    Level *level = testing_level(BENT);
    Record record = {0};
    record_add_solution(&record, level, "RR", 0, PROVENANCE_UNAIDED);
    assert_true(progress_save(exporter.progress, level, &record));
    Collection *boards = collection_new();
    progress_add_boards(exporter.progress, boards);
    export_find_titles(&exporter, boards, &(Encoding){0});
    Text out = {0};
    assert_true(export_level(&exporter, boards, 0, level, &out));
    assert_contains(out.bytes, "C\n\n" BENT "Comment:\nCollection: one\n");
    text_free(&out);
    export_end(&exporter);
    collection_free(boards);
    record_free(&record);
    level_free(level);
    sitting_close(sitting);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_next_unsolved_level_passes_over_the_solved_and_the_broken),
        cmocka_unit_test(a_file_can_be_opened_imported_and_exported),
        cmocka_unit_test(a_host_names_no_file),
        cmocka_unit_test(words_packs_and_files_are_completed_as_far_as_they_agree),
        cmocka_unit_test(folders_have_totals_and_the_packs_last_played_are_listed),
        cmocka_unit_test(a_record_with_no_title_is_exported_with_that_of_an_installed_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
