/* Importing solutions and saved games, and the marks that follow from them. */
#include "support/levels.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "game/puzzle/import.h"
#include "support/scratch.h"
#include "support/window.h"

#define ROOM "#######\n#@ $ .#\n#     #\n#######\n"
#define ROOM_LINE "#######|#@ $ .#|#     #|#######"
#define MIRRORED "#######\n#. $ @#\n#     #\n#######\n"

/* Imports a file as a new process would, and checks the first letters of the results. */
static void import_text(const char *folder, const char *text, const char *expected)
{
    Store *store = store_open_at(folder);
    Progress *progress = progress_new(store);
    Collection *collection = levels_read(text);
    Importer *importer = import_begin(progress, collection);
    Text results = {0};
    for (size_t i = 0; i < collection_count(collection); i++) {
        const size_t count = collection_entry(collection, i).solution_count;
        ImportOutcome *outcomes = memory_new(count, sizeof *outcomes);
        assert_true(import_level(importer, i, outcomes));
        for (size_t j = 0; j < count; j++)
            text_add_char(&results, import_result_name(outcomes[j].result)[0]);
        free(outcomes);
    }
    assert_string_equal(text_string(&results), expected);
    text_free(&results);
    import_end(importer);
    collection_free(collection);
    progress_free(progress);
    assert_null(store_notice(store));
    store_close(store);
}

static Mark mark_in(const char *folder, const char *rows)
{
    Store *store = store_open_at(folder);
    Progress *progress = progress_new(store);
    const Mark mark = progress_mark(progress, rows);
    progress_free(progress);
    assert_null(store_notice(store));
    store_close(store);
    return mark;
}

TEST(each_solution_is_replayed_and_a_second_import_writes_nothing)
{
    static const char file[] = ROOM "\nSolution\ndurRR\n\nSolution\nrRR\n\nSolution\nrlrlrRR\n\n"
                                    "Solution\nrR\n\n" MIRRORED "\nSolution\nlLL\n";
    char *folder = scratch_new();
    import_text(folder, file, "nbkik");
    assert_int_equal(mark_in(folder, MIRRORED), MARK_SOLVED);
    window_block_writes(folder, true);
    import_text(folder, file, "kkkik");
    scratch_free(folder);
}

TEST(aided_stays_aided)
{
    char *folder = scratch_new();
    import_text(folder, ROOM "\nSolution 3/2 (aided)\nrRR\n", "n");
    import_text(folder, ROOM "\nSolution\nrRR\n", "k");
    import_text(folder, MIRRORED "\nSolution\nlLL\n", "k");
    assert_int_equal(mark_in(folder, ROOM), MARK_SOLVED_AIDED);
    import_text(folder, ROOM "\nSolution\ndurRR\n", "b");
    assert_int_equal(mark_in(folder, ROOM), MARK_SOLVED);
    scratch_free(folder);
}

TEST(the_generators_solution_is_not_the_players)
{
#define GENERATED ROOM "Comment:\nMade by: cratecrawl generate --seed 1\nComment-End:\n"
    char *folder = scratch_new();
    import_text(folder, GENERATED "\nSolution\nrRR\n", "n");
    assert_int_equal(mark_in(folder, ROOM), MARK_SOLVED_AIDED);
    import_text(folder, GENERATED "\nSolution 5/2\ndurRR\n", "b");
    assert_int_equal(mark_in(folder, ROOM), MARK_SOLVED);
    scratch_free(folder);
}

TEST(every_solution_of_a_record_comes_back_into_an_empty_store)
{
    char *folder = scratch_new(), *empty = scratch_new();
    GameWindow before = window_open(folder, ROOM_LINE);
    const Record *record = &before.puzzle.record;
    puzzle_add_solution(&before.puzzle, "durRR", PROVENANCE_IMPORTED);
    puzzle_add_solution(&before.puzzle, "rRR", PROVENANCE_AIDED);
    window_type(&before, "rlrlrRR");
    assert_int_equal(record->solution_count, 3);
    Text file = {0};
    text_add(&file, ROOM);
    for (size_t i = 0; i < record->solution_count; i++)
        text_format(&file, "\nSolution (%s)\n%s\n",
                    provenance_name(record->solutions[i].provenance), record->solutions[i].moves);
    import_text(empty, file.bytes, "nbk");

    GameWindow after = window_open(empty, ROOM_LINE);
    assert_int_equal(after.puzzle.record.solution_count, 3);
    for (size_t i = 0; i < 3; i++) {
        const SavedSolution *solution = &after.puzzle.record.solutions[i];
        assert_string_equal(solution->moves, record->solutions[i].moves);
        assert_int_equal(solution->provenance, i == 1 ? PROVENANCE_AIDED : PROVENANCE_IMPORTED);
    }
    text_free(&file);
    window_kill(&before);
    window_kill(&after);
    scratch_free(folder);
    scratch_free(empty);
}

TEST(a_full_list_of_solutions_keeps_its_best)
{
    char *folder = scratch_new();
    Text file = {0}, results = {0};
    text_add(&file, ROOM);
    for (int i = 0; i < RECORD_SOLUTIONS + 5; i++) {
        text_format(&file, "\nSolution\n%d(du)rRR\n", i + 1);
        text_add_char(&results, i == 0 ? 'n' : 'k');
    }
    import_text(folder, file.bytes, results.bytes);
    GameWindow window = window_open(folder, ROOM_LINE);
    assert_int_equal(window.puzzle.record.solution_count, RECORD_SOLUTIONS);
    assert_string_equal(window.puzzle.record.overall.by_moves.moves, "durRR");
    window_kill(&window);
    text_free(&file);
    text_free(&results);
    scratch_free(folder);
}

TEST(saved_games_become_the_game_and_then_kept_lines)
{
    static const char file[] = ROOM "\nSnapshot\ndr*rr\n\nSnapshot\nrRd\n\nSnapshot\nruu\n";
    char *folder = scratch_new();
    import_text(folder, file, "nni");
    import_text(folder, file, "kki");
    assert_int_equal(mark_in(folder, ROOM), MARK_STARTED);
    assert_int_equal(mark_in(folder, MIRRORED), MARK_NONE);
    GameWindow window = window_open(folder, ROOM_LINE);
    assert_window_at(&window, "dr");
    assert_int_equal(puzzle_provenance(&window.puzzle), PROVENANCE_IMPORTED);
    puzzle_go_to_bookmark(&window.puzzle, puzzle_next_bookmark(&window.puzzle), SIZE_MAX);
    assert_window_at(&window, "rRd");
    window_kill(&window);
    scratch_free(folder);
}

TEST(a_reverse_game_is_imported_and_stays_imported_after_a_forward_win)
{
    static const char file[] = ROOM "\nSnapshot\n[rrr]U\n\nSnapshot\n[rrr]L\n";
    char *folder = scratch_new();
    import_text(folder, file, "in");
    import_text(folder, file, "ik");
    GameWindow window = window_open(folder, ROOM_LINE);
    window_type(&window, "rRR");
    assert_int_equal(window.puzzle.finish.provenance, PROVENANCE_UNAIDED);
    window_switch(&window, ROOM_LINE);
    assert_string_equal(window.puzzle.record.reverse.line, "[rrr]L");
    puzzle_end_reverse(&window.puzzle);
    puzzle_jump(&window.puzzle, "rRR");
    assert_int_equal(window.puzzle.finish.provenance, PROVENANCE_IMPORTED);
    window_kill(&window);
    scratch_free(folder);
}

TEST(marks_are_right_whatever_the_state_of_the_index)
{
    char *folder = scratch_new();
    Text file = {0}, results = {0};
    for (int length = 1; length <= 40; length++) {
        text_format(&file, "%d#|#@$%d-.#|%d#\n\nSolution\n%dR\n\n", length + 5, length, length + 5,
                    length + 1);
        text_add_char(&results, 'n');
    }
    text_add(&file, ROOM "\nSolution (aided)\nrRR\n");
    text_add_char(&results, 'n');
    import_text(folder, file.bytes, results.bytes);
    char *index = scratch_read(folder, "index");
    assert_non_null(index);
    assert_int_equal(mark_in(folder, MIRRORED), MARK_SOLVED_AIDED);

    import_text(folder, ROOM "\nSolution\ndurRR\n", "b");
    scratch_write(folder, "index", index);
    assert_int_equal(mark_in(folder, MIRRORED), MARK_SOLVED);
    index[strlen(index) / 2] = '\0';
    scratch_write(folder, "index", index);
    assert_int_equal(mark_in(folder, MIRRORED), MARK_SOLVED);
    free(index);
    text_free(&file);
    text_free(&results);
    scratch_free(folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_solution_is_replayed_and_a_second_import_writes_nothing),
        cmocka_unit_test(aided_stays_aided),
        cmocka_unit_test(the_generators_solution_is_not_the_players),
        cmocka_unit_test(every_solution_of_a_record_comes_back_into_an_empty_store),
        cmocka_unit_test(a_full_list_of_solutions_keeps_its_best),
        cmocka_unit_test(saved_games_become_the_game_and_then_kept_lines),
        cmocka_unit_test(a_reverse_game_is_imported_and_stays_imported_after_a_forward_win),
        cmocka_unit_test(marks_are_right_whatever_the_state_of_the_index),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
