/* Progress on disk: found by its board, and never written over when it is not understood. */
#include "support/levels.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "store/disk/preferences.h"
#include "store/records/progress.h"
#include "support/program.h"
#include "support/scratch.h"

#define BENT_FILE "boards/ec7b11b164d336c5-0"
#define SMALL_FILE "boards/8b4b1afd0534a3cd-0"
#define PLACE_FILE "packs/57850fcfe86889bd"

/* What release 1.0 saved. It must open in every later one, so it is never to be made again. */
#define SAMPLE "tests/samples/records-1"

typedef struct {
    Store *store;
    Progress *progress;
} Saves;

static Saves open_saves(const char *folder)
{
    Store *store = store_open_at(folder);
    return (Saves){store, progress_new(store)};
}

/* Fails the test unless the one notice so far holds `notice`, or for NULL, there is none. */
static void close_saves(Saves saves, const char *notice)
{
    if (notice) {
        const char *told = store_notice(saves.store);
        assert_non_null(told);
        assert_contains(told, notice);
    }
    assert_null(store_notice(saves.store));
    progress_free(saves.progress);
    store_close(saves.store);
}

static bool solve(Saves saves, const char *rows, const char *moves, Provenance provenance)
{
    Level *level = testing_level(rows);
    Record record = {0};
    assert_true(record_add_solution(&record, level, moves, 0, provenance));
    const bool saved = progress_save(saves.progress, level, &record);
    record_free(&record);
    level_free(level);
    return saved;
}

static void assert_best(Saves saves, const char *rows, const char *moves)
{
    Level *level = testing_level(rows);
    Record record = progress_load(saves.progress, level);
    assert_string_equal(record.overall.by_moves.moves ? record.overall.by_moves.moves : "", moves);
    record_free(&record);
    level_free(level);
}

static void assert_file(const char *folder, const char *name, const char *contents)
{
    char *found = scratch_read(folder, name);
    assert_non_null(found);
    assert_string_equal(found, contents);
    free(found);
}

static void copy_sample(const char *folder, const char *name, const char *as)
{
    char *contents = scratch_read(SAMPLE, name);
    scratch_write(folder, as, contents);
    free(contents);
}

TEST(what_version_1_saved_opens_whole)
{
    char *folder = scratch_new();
    copy_sample(folder, BENT_FILE, BENT_FILE);
    copy_sample(folder, PLACE_FILE, PLACE_FILE);
    const Saves saves = open_saves(folder);
    Level *level = testing_level(BENT);
    Record record = progress_load(saves.progress, level);
    assert_int_equal(record.milliseconds, 4200);
    assert_int_equal(record.provenance, PROVENANCE_AIDED);
    assert_string_equal(record.bookmarks.items[3].moves, "dr");
    assert_string_equal(record.overall.by_pushes.moves, "RR");
    assert_int_equal(record.overall.milliseconds, 1500);
    assert_int_equal(record.unaided.by_moves.score.moves, 4);
    assert_int_equal(record.unaided.milliseconds, 9000);

    History *history = record_history(&record, level);
    assert_board(level, history_position(history), BENT_ROWS);
    history_undo(history);
    assert_board(level, history_position(history), "  ####|###  #|# @$.#|#  ###|####");
    assert_int_equal(history_length(history), 6);

    Collection *pack = levels_read(SMALL "\n" BENT);
    assert_int_equal(progress_last_level(saves.progress, pack), 1);
    collection_free(pack);
    history_free(history);
    record_free(&record);
    level_free(level);
    close_saves(saves, NULL);
    scratch_free(folder);
}

/* Fails the test unless the board's one solution has this provenance, before and after a save. */
static void check_migration(const char *file, const char *rows, Provenance provenance)
{
    char *folder = scratch_new();
    copy_sample(folder, file, file);
    const Saves saves = open_saves(folder);
    Level *level = testing_level(rows);
    for (int round = 0; round < 2; round++) {
        Record record = progress_load(saves.progress, level);
        assert_int_equal(record.solution_count, 1);
        assert_int_equal(record.solutions[0].provenance, provenance);
        assert_true(progress_save(saves.progress, level, &record));
        record_free(&record);
    }
    level_free(level);
    close_saves(saves, NULL);
    scratch_free(folder);
}

/* These levels were won in release 1.0 by keys, by a paste, and by the solver. */
TEST(version_1_results_get_their_true_provenance)
{
    check_migration("boards/6c02fd213060cb13-0", "#######|#@ $ .#|#     #|#######",
                    PROVENANCE_UNAIDED);
    check_migration("boards/ec8ab3261a33d8e3-0", "########|#@ $  .#|#      #|########",
                    PROVENANCE_IMPORTED);
    check_migration("boards/a75aa534c5d8fb73-0", "#########|#@ $   .#|#       #|#########",
                    PROVENANCE_AIDED);
}

TEST(a_version_1_bookmark_is_unaided_unless_its_record_shows_help)
{
    char *folder = scratch_new();
    copy_sample(folder, "boards/3ca53bf949f7f67b-0", "boards/3ca53bf949f7f67b-0");
    copy_sample(folder, BENT_FILE, BENT_FILE);
    const Saves saves = open_saves(folder);
    Level *unhelped = testing_level("##########|#@ $    .#|#        #|##########");
    Level *helped = testing_level(BENT);
    Record record = progress_load(saves.progress, unhelped);
    assert_int_equal(record.provenance, PROVENANCE_UNAIDED);
    assert_string_equal(record.bookmarks.items[0].moves, "rR");
    assert_int_equal(record.bookmarks.items[0].provenance, PROVENANCE_UNAIDED);
    record_free(&record);
    record = progress_load(saves.progress, helped);
    assert_int_equal(record.bookmarks.items[3].provenance, PROVENANCE_AIDED);
    record_free(&record);
    level_free(unhelped);
    level_free(helped);
    close_saves(saves, NULL);
    scratch_free(folder);
}

TEST(a_version_1_solution_counts_for_the_mirrored_board)
{
    static const char mirrored[] = "####\n#  ###\n#. $ #\n### @#\n  ####\n";
    char *folder = scratch_new();
    copy_sample(folder, BENT_FILE, BENT_FILE);
    const Saves saves = open_saves(folder);
    assert_int_equal(progress_mark(saves.progress, mirrored), MARK_SOLVED);
    assert_best(saves, mirrored, "uLL");
    close_saves(saves, NULL);
    scratch_free(folder);
}

/* Opens the samples, with the record from `record_folder`, and saves that again. Returns the saved
 * text, which the caller frees. */
static char *open_and_save_sample(const char *record_folder)
{
    static const char *const names[] = {BENT_FILE, "preferences"};
    char *folder = scratch_new(), *samples[COUNT_OF(names)];
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        samples[i] = scratch_read(i == 0 ? record_folder : "tests/samples/records-2", names[i]);
        scratch_write(folder, names[i], samples[i]);
    }
    const Saves saves = open_saves(folder);
    Level *level = testing_level(BENT);
    Record record = progress_load(saves.progress, level);
    assert_int_equal(record.provenance, PROVENANCE_IMPORTED);
    assert_string_equal(record.reverse.line, "[rr]LL");
    assert_int_equal(record.bookmarks.items[RECORD_BOOKMARKS].cursor, 3);
    assert_int_equal(record.bookmarks.items[RECORD_BOOKMARKS + 3].kind, BOOKMARK_IMPORTED);
    assert_int_equal(record.overall.by_moves.provenance, PROVENANCE_AIDED);
    assert_string_equal(record.unaided.by_moves.moves, "drluRR");
    assert_true(progress_save(saves.progress, level, &record));
    char *pack = preference_get(saves.store, "pack");
    assert_string_equal(pack, "My levels");
    assert_file(folder, "preferences", samples[1]);
    char *saved = scratch_read(folder, BENT_FILE);
    for (size_t i = 0; i < COUNT_OF(names); i++)
        free(samples[i]);
    free(pack);
    record_free(&record);
    level_free(level);
    close_saves(saves, NULL);
    scratch_free(folder);
    return saved;
}

TEST(what_versions_2_and_3_saved_opens_whole_and_is_written_the_same)
{
    char *sample = scratch_read("tests/samples/records-3", BENT_FILE),
         *saved = open_and_save_sample("tests/samples/records-3");
    assert_string_equal(saved, sample);
    free(sample);
    free(saved);

    sample = scratch_read("tests/samples/records-2", BENT_FILE);
    saved = open_and_save_sample("tests/samples/records-2");
    *strstr(sample, "\nend ") = *strstr(saved, "\nend ") = '\0';
    assert_string_equal(strchr(saved, '\n'), strchr(sample, '\n'));
    free(sample);
    free(saved);
}

TEST(a_record_belongs_to_its_board_however_that_is_laid_out)
{
    char *folder = scratch_new();
    const Saves saves = open_saves(folder);
    assert_true(solve(saves, "|  #####  |  #@$.#|  #####|", "r", PROVENANCE_UNAIDED));
    assert_best(saves, SMALL, "R");
    assert_best(saves, BENT, "");
    close_saves(saves, NULL);
    scratch_free(folder);
}

TEST(boards_with_one_hash_are_never_mixed)
{
    char *folder = scratch_new(), *other = scratch_read(SAMPLE, BENT_FILE);
    scratch_write(folder, SMALL_FILE, other);
    const Saves saves = open_saves(folder);
    assert_int_equal(progress_mark(saves.progress, SMALL), MARK_NONE);
    assert_best(saves, SMALL, "");
    assert_true(solve(saves, SMALL, "r", PROVENANCE_UNAIDED));
    assert_best(saves, SMALL, "R");
    assert_file(folder, SMALL_FILE, other);
    close_saves(saves, NULL);
    free(other);
    scratch_free(folder);
}

TEST(a_worse_result_never_replaces_a_better_one)
{
    char *folder = scratch_new();
    const Saves one = open_saves(folder), other = open_saves(folder);
    assert_true(solve(one, BENT, "rr", PROVENANCE_UNAIDED));
    assert_true(solve(other, BENT, "durr", PROVENANCE_UNAIDED));
    assert_best(one, BENT, "RR");
    close_saves(one, NULL);
    close_saves(other, NULL);
    scratch_free(folder);
}

TEST(marks_follow_the_saves)
{
    char *folder = scratch_new();
    copy_sample(folder, BENT_FILE, BENT_FILE);
    const Saves saves = open_saves(folder);
    assert_int_equal(progress_mark(saves.progress, BENT), MARK_SOLVED);
    assert_int_equal(progress_mark(saves.progress, SMALL), MARK_NONE);
    solve(saves, SMALL, "r", PROVENANCE_AIDED);
    assert_int_equal(progress_mark(saves.progress, SMALL), MARK_SOLVED_AIDED);
    solve(saves, SMALL, "r", PROVENANCE_UNAIDED);
    assert_int_equal(progress_mark(saves.progress, SMALL), MARK_SOLVED);
    close_saves(saves, NULL);
    scratch_free(folder);
}

TEST(remembered_keys_are_those_computed_afresh)
{
    BoardKeyMemo memo = {0};
    Text rows = {0};
    for (int i = 0; i < 1200; i++) {
        text_cut(&rows, 0);
        text_format(&rows, "#@%*s$%*s.#\n", i % 30, "", i % 600 / 30, "");
        assert_int_equal(board_key_remembered(&memo, rows.bytes).id, board_key(rows.bytes).id);
    }
    assert_int_equal(memo.count, 600);
    text_free(&rows);
    board_key_memo_free(&memo);
}

TEST(each_pack_has_its_own_last_level)
{
    char *folder = scratch_new();
    const Saves saves = open_saves(folder);
    Collection *pack = levels_read(SMALL "\n" BENT), *other = levels_read(SMALL "\n" SMALL);
    progress_set_last_level(saves.progress, pack, 1);
    assert_int_equal(progress_last_level(saves.progress, pack), 1);
    assert_int_equal(progress_last_level(saves.progress, other), 0);
    Collection *grown = levels_read(SMALL "\n" BENT "\n" SMALL);
    assert_int_equal(progress_last_level(saves.progress, grown), 1);
    collection_free(grown);
    collection_free(pack);
    collection_free(other);
    close_saves(saves, NULL);
    scratch_free(folder);
}

static void check_set_aside(const char *damaged)
{
    char *folder = scratch_new();
    scratch_write(folder, BENT_FILE, damaged);
    scratch_write(folder, BENT_FILE ".damaged", "an earlier one");
    const Saves saves = open_saves(folder);
    assert_best(saves, BENT, "");
    assert_file(folder, BENT_FILE ".damaged", "an earlier one");
    assert_file(folder, BENT_FILE ".damaged-2", damaged);
    close_saves(saves, "set aside");
    scratch_free(folder);
}

TEST(a_record_cut_short_or_changed_anywhere_is_set_aside)
{
    char *sample = scratch_read(SAMPLE, BENT_FILE);
    for (char *at = sample; *at; at++) {
        const char was = *at;
        *at = '\0';
        check_set_aside(sample);
        *at = '?';
        check_set_aside(sample);
        *at = was;
    }
    free(sample);
}

TEST(a_sealed_record_that_makes_no_sense_is_set_aside_before_a_save)
{
    char *folder = scratch_new();
    const Saves saves = open_saves(folder);
    assert_true(store_write(saves.store, &(StoreFile){BENT_FILE, "record", 1}, "nonsense\n"));
    char *sealed = scratch_read(folder, BENT_FILE);
    assert_true(solve(saves, BENT, "rr", PROVENANCE_UNAIDED));
    assert_file(folder, BENT_FILE ".damaged", sealed);
    assert_best(saves, BENT, "RR");
    close_saves(saves, BENT_FILE ".damaged");
    free(sealed);
    scratch_free(folder);
}

TEST(a_record_from_a_newer_version_is_left_alone)
{
    static const char newer[] = "cratecrawl record 4\nwho knows what\n";
    char *folder = scratch_new();
    scratch_write(folder, BENT_FILE, newer);
    const Saves saves = open_saves(folder);
    assert_best(saves, BENT, "");
    assert_false(solve(saves, BENT, "rr", PROVENANCE_UNAIDED));
    assert_true(solve(saves, SMALL, "r", PROVENANCE_UNAIDED));
    assert_file(folder, BENT_FILE, newer);
    close_saves(saves, "newer version");
    scratch_free(folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_version_1_saved_opens_whole),
        cmocka_unit_test(version_1_results_get_their_true_provenance),
        cmocka_unit_test(a_version_1_bookmark_is_unaided_unless_its_record_shows_help),
        cmocka_unit_test(a_version_1_solution_counts_for_the_mirrored_board),
        cmocka_unit_test(what_versions_2_and_3_saved_opens_whole_and_is_written_the_same),
        cmocka_unit_test(a_record_belongs_to_its_board_however_that_is_laid_out),
        cmocka_unit_test(boards_with_one_hash_are_never_mixed),
        cmocka_unit_test(a_worse_result_never_replaces_a_better_one),
        cmocka_unit_test(marks_follow_the_saves),
        cmocka_unit_test(remembered_keys_are_those_computed_afresh),
        cmocka_unit_test(each_pack_has_its_own_last_level),
        cmocka_unit_test(a_record_cut_short_or_changed_anywhere_is_set_aside),
        cmocka_unit_test(a_sealed_record_that_makes_no_sense_is_set_aside_before_a_save),
        cmocka_unit_test(a_record_from_a_newer_version_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
