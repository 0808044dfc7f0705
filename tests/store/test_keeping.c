/* What a puzzle keeps: other windows' work, abandoned lines, provenance, and what a full disk
 * refused. */
#include "support/window.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "store/disk/preferences.h"
#include "support/scratch.h"

#define ROOM "#######|#@ $ .#|#     #|#######"
#define ROOM_ROWS "#######\n#@ $ .#\n#     #\n#######\n"
#define OTHER "#####|#@$.#|#####"

static void go_to_next_bookmark(GameWindow *window, BookmarkKind kind, const char *moves)
{
    const int number = puzzle_next_bookmark(&window->puzzle);
    assert_non_null(puzzle_bookmark(&window->puzzle, number));
    assert_int_equal(puzzle_bookmark(&window->puzzle, number)->kind, kind);
    puzzle_go_to_bookmark(&window->puzzle, number, SIZE_MAX);
    assert_window_at(window, moves);
}

static void finish(GameWindow *window, char *folder)
{
    window_kill(window);
    scratch_free(folder);
}

TEST(an_idle_window_that_is_hung_up_writes_nothing)
{
    char *folder = scratch_new();
    GameWindow idle = window_open(folder, ROOM);
    window_type(&idle, "d");
    puzzle_save(&idle.puzzle);
    GameWindow busy = window_open(folder, ROOM);
    window_type(&busy, "rr");
    puzzle_add_bookmark(&busy.puzzle, busy.puzzle.history, puzzle_provenance(&busy.puzzle));
    window_quit(&busy);

    window_block_writes(folder, true);
    puzzle_pause(&idle.puzzle);
    assert_true(puzzle_save(&idle.puzzle));
    window_switch(&idle, ROOM);
    assert_window_at(&idle, "drr");
    assert_int_equal(puzzle_bookmark_at(&idle.puzzle, idle.puzzle.history), 1);
    finish(&idle, folder);
}

TEST(the_other_windows_game_is_kept_with_its_redo)
{
    char *folder = scratch_new();
    GameWindow one = window_open(folder, ROOM), other = window_open(folder, ROOM);
    window_type(&other, "drrr");
    puzzle_travel(&other.puzzle, history_undo);
    window_quit(&other);
    window_type(&one, "r");
    puzzle_save(&one.puzzle);
    assert_int_equal(puzzle_take_news(&one.puzzle), NEWS_OTHER_GAME_KEPT);
    assert_int_equal(puzzle_take_news(&one.puzzle), 0);
    go_to_next_bookmark(&one, BOOKMARK_OTHER_GAME, "drr");
    puzzle_travel(&one.puzzle, history_redo);
    assert_window_at(&one, "drrr");
    finish(&one, folder);
}

TEST(twenty_bookmarks_from_two_windows_can_all_be_visited)
{
    char *folder = scratch_new();
    GameWindow windows[] = {window_open(folder, ROOM), window_open(folder, ROOM)};
    for (int i = 0; i < 2 * RECORD_BOOKMARKS; i++) {
        window_type(&windows[i % 2], i % 2 ? "du" : "rl");
        assert_int_equal(puzzle_add_bookmark(&windows[i % 2].puzzle, windows[i % 2].puzzle.history,
                                             puzzle_provenance(&windows[i % 2].puzzle)),
                         i / 2 + 1);
    }
    window_quit(&windows[0]);
    Puzzle *puzzle = &windows[1].puzzle;
    puzzle_save(puzzle);
    assert_int_equal(puzzle_take_news(puzzle), NEWS_BOOKMARKS_MERGED | NEWS_BOOKMARKS_OVERFLOWED);
    uint32_t visited = 0;
    for (int i = 0; i < 2 * RECORD_BOOKMARKS; i++) {
        puzzle_go_to_bookmark(puzzle, puzzle_next_bookmark(puzzle), SIZE_MAX);
        const uint32_t pairs = puzzle_position(puzzle)->moves / 2;
        visited |= 1U << (pairs - 1 + (history_move(puzzle->history, 0) == MOVE_DOWN ? 10 : 0));
    }
    assert_int_equal(visited, (1U << 20) - 1);
    finish(&windows[1], folder);
}

TEST(a_restart_and_a_move_keep_the_line)
{
    char *folder = scratch_new();
    GameWindow window = window_open(folder, ROOM);
    window_type(&window, "rRd");
    puzzle_travel(&window.puzzle, history_restart);
    window_switch(&window, ROOM);
    assert_int_equal(puzzle_play(&window.puzzle, "u", MOVES_OWN), 0);
    assert_int_equal(puzzle_take_news(&window.puzzle), 0);
    window_type(&window, "d");
    assert_int_equal(puzzle_take_news(&window.puzzle), NEWS_LINE_KEPT);
    window_switch(&window, ROOM);
    assert_null(puzzle_bookmark(&window.puzzle, 1));
    go_to_next_bookmark(&window, BOOKMARK_ABANDONED, "rRd");
    finish(&window, folder);
}

TEST(a_long_undo_keeps_the_line_and_a_short_one_does_not)
{
    char *folder = scratch_new();
    GameWindow window = window_open(folder, ROOM);
    window_type(&window, "dududududud");
    puzzle_seek(&window.puzzle, 2);
    window_type(&window, "rlrlrlrlrl");
    assert_int_equal(puzzle_next_bookmark(&window.puzzle), 0);
    puzzle_seek(&window.puzzle, 2);
    window_type(&window, "d");
    go_to_next_bookmark(&window, BOOKMARK_ABANDONED, "durlrlrlrlrl");
    finish(&window, folder);
}

TEST(many_short_tries_do_not_push_out_a_long_game)
{
    char *folder = scratch_new();
    GameWindow window = window_open(folder, ROOM);
    for (int i = 0; i < 50; i++)
        window_type(&window, "rl");
    for (int try = 0; try <= RECORD_KEPT_LINES; try++) {
        assert_false(puzzle_take_news(&window.puzzle) & NEWS_LINE_DROPPED);
        puzzle_travel(&window.puzzle, history_restart);
        for (int i = 0; i <= try; i++)
            window_type(&window, "du");
        window_type(&window, "r");
    }
    assert_true(puzzle_take_news(&window.puzzle) & NEWS_LINE_DROPPED);
    puzzle_save(&window.puzzle);
    assert_int_equal(puzzle_take_news(&window.puzzle), 0);
    assert_int_equal(puzzle_bookmark(&window.puzzle, RECORD_BOOKMARKS + 1)->cursor, 100);
    finish(&window, folder);
}

TEST(a_win_on_a_full_disk_is_written_once_there_is_room)
{
    for (int at_exit = 0; at_exit < 2; at_exit++) {
        char *folder = scratch_new();
        GameWindow window = window_open(folder, ROOM);
        window_block_writes(folder, true);
        window_type(&window, "rRR");
        window_switch(&window, OTHER);
        assert_int_equal(progress_mark(window.progress, ROOM_ROWS), MARK_SOLVED);
        window_switch(&window, ROOM);
        assert_string_equal(window.puzzle.record.unaided.by_moves.moves, "rRR");
        window_switch(&window, OTHER);
        assert_false(progress_retry(window.progress));
        window_block_writes(folder, false);
        if (at_exit)
            window_quit(&window);
        else
            window_type(&window, "R");

        GameWindow next = window_open(folder, ROOM);
        assert_string_equal(next.puzzle.record.unaided.by_moves.moves, "rRR");
        if (!at_exit)
            window_kill(&window);
        finish(&next, folder);
    }
}

TEST(taking_over_a_replay_keeps_its_provenance)
{
    for (Origin origin = MOVES_PASTED; origin <= MOVES_SOLVER; origin++) {
        const Provenance given = origin == MOVES_PASTED ? PROVENANCE_IMPORTED : PROVENANCE_AIDED;
        char *folder = scratch_new();
        GameWindow window = window_open(folder, ROOM);
        Puzzle *puzzle = &window.puzzle;
        puzzle_play(puzzle, "rRR", origin);
        window_switch(&window, ROOM);
        assert_int_equal(puzzle_provenance(puzzle), PROVENANCE_UNAIDED);
        const SavedSolution best = puzzle->record.overall.by_moves;
        puzzle_take_over(puzzle, best.moves, best.provenance);
        assert_int_equal(puzzle->finish.provenance, given);
        assert_int_equal(puzzle->record.solution_count, 1);
        assert_int_equal(puzzle->record.solutions[0].provenance, given);
        finish(&window, folder);
    }
}

TEST(undo_reopening_and_bookmarks_do_not_improve_provenance)
{
    char *folder = scratch_new();
    GameWindow window = window_open(folder, ROOM);
    Puzzle *puzzle = &window.puzzle;
    puzzle_play(puzzle, "rR", MOVES_PASTED);
    puzzle_travel(puzzle, history_undo);
    window_switch(&window, ROOM);
    window_type(&window, "rR");
    assert_int_equal(puzzle_provenance(puzzle), PROVENANCE_IMPORTED);

    puzzle_travel(puzzle, history_restart);
    window_type(&window, "d");
    assert_int_equal(puzzle_provenance(puzzle), PROVENANCE_UNAIDED);
    go_to_next_bookmark(&window, BOOKMARK_ABANDONED, "rR");
    assert_int_equal(puzzle_provenance(puzzle), PROVENANCE_IMPORTED);

    puzzle_aid(puzzle);
    const int number = puzzle_add_bookmark(puzzle, puzzle->history, puzzle_provenance(puzzle));
    window_type(&window, "R");
    window_switch(&window, ROOM);
    puzzle_go_to_bookmark(puzzle, number, SIZE_MAX);
    window_type(&window, "R");
    assert_int_equal(puzzle->finish.provenance, PROVENANCE_AIDED);

    window_switch(&window, ROOM);
    puzzle_play(puzzle, "rRR", MOVES_PASTED);
    assert_int_equal(puzzle->record.overall.by_moves.provenance, PROVENANCE_AIDED);
    finish(&window, folder);
}

TEST(a_hint_in_one_window_counts_for_the_same_line_in_another)
{
    static const struct {
        const char *moves;
        Provenance provenance;
    } cases[] = {{"rR", PROVENANCE_AIDED}, {"rRR", PROVENANCE_AIDED}, {"dr", PROVENANCE_UNAIDED}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char *folder = scratch_new();
        GameWindow hinted = window_open(folder, ROOM), other = window_open(folder, ROOM);
        window_type(&hinted, "r");
        puzzle_aid(&hinted.puzzle);
        window_quit(&hinted);
        window_type(&other, cases[i].moves);
        puzzle_save(&other.puzzle);
        assert_int_equal(puzzle_provenance(&other.puzzle), cases[i].provenance);
        window_switch(&other, ROOM);
        assert_int_equal(puzzle_provenance(&other.puzzle), cases[i].provenance);
        assert_null(other.puzzle.record.unaided.by_moves.moves);
        finish(&other, folder);
    }
}

TEST(a_deleted_solution_stays_deleted)
{
    char *folder = scratch_new();
    GameWindow one = window_open(folder, ROOM);
    window_type(&one, "durRR");
    assert_int_equal(puzzle_add_solution(&one.puzzle, "rrr", PROVENANCE_AIDED),
                     BETTER_MOVES | BETTER_PUSHES);
    GameWindow other = window_open(folder, ROOM);
    assert_int_equal(other.puzzle.record.solution_count, 2);
    puzzle_delete_solution(&one.puzzle, 1);
    window_type(&other, "d");
    window_quit(&other);
    window_switch(&one, ROOM);
    assert_int_equal(one.puzzle.record.solution_count, 1);
    assert_string_equal(one.puzzle.record.overall.by_moves.moves, "durRR");
    finish(&one, folder);
}

TEST(a_solution_counts_for_another_form_and_is_deleted_from_all)
{
    static const char mirrored[] = "#########|*#. $  ##|##   @ #|########";
    char *folder = scratch_new();
    GameWindow window = window_open(folder, ROOM);
    window_type(&window, "rRR");
    window_switch(&window, mirrored);
    assert_string_equal(window.puzzle.record.unaided.by_moves.moves, "uLL");
    window_type(&window, "u");
    puzzle_delete_solution(&window.puzzle, 0);
    assert_int_equal(window.puzzle.record.solution_count, 0);
    assert_int_equal(progress_mark(window.progress, ROOM_ROWS), MARK_NONE);
    window_switch(&window, ROOM);
    assert_int_equal(window.puzzle.record.solution_count, 0);
    assert_window_at(&window, "");
    finish(&window, folder);
}

static void set_reverse(GameWindow *window, const char *line, size_t cursor)
{
    record_set_reverse(&window->puzzle.record, line, cursor);
    window->puzzle.unsaved = true;
}

TEST(a_reverse_game_is_written_only_by_the_window_that_changed_it)
{
    char *folder = scratch_new();
    GameWindow one = window_open(folder, ROOM), other = window_open(folder, ROOM);
    set_reverse(&one, "[rrr]LL", 1);
    puzzle_save(&one.puzzle);
    window_type(&other, "d");
    window_switch(&other, ROOM);
    assert_string_equal(other.puzzle.record.reverse.line, "[rrr]LL");
    assert_int_equal(other.puzzle.record.reverse.cursor, 1);
    set_reverse(&other, "[d]r", 1);
    window_quit(&other);
    set_reverse(&one, "[rrr]LL", 2);
    puzzle_save(&one.puzzle);
    assert_int_equal(puzzle_take_news(&one.puzzle), NEWS_OTHER_REVERSE_KEPT);
    assert_string_equal(puzzle_next_reverse_line(&one.puzzle)->moves, "[d]r");
    finish(&one, folder);
}

static void assert_preference(Store *store, const char *name, const char *expected)
{
    char *value = preference_get(store, name);
    assert_string_equal(value ? value : "(unset)", expected);
    free(value);
}

TEST(each_window_writes_only_its_own_preferences)
{
    char *folder = scratch_new();
    Store *one = store_open_at(folder), *other = store_open_at(folder);
    assert_true(preference_set(one, "theme", "rogue"));
    window_block_writes(folder, true);
    assert_false(preference_set(one, "pack", "My levels"));
    assert_preference(one, "pack", "My levels");
    window_block_writes(folder, false);
    assert_true(preference_set(other, "theme", "plain"));
    assert_true(preference_set(other, "squares", "large"));
    assert_false(preference_set(other, "squares", "two\nlines"));
    store_close(one);
    assert_preference(other, "theme", "plain");
    assert_preference(other, "pack", "My levels");
    assert_preference(other, "squares", "large");
    assert_true(preference_set(other, "theme", NULL));
    assert_preference(other, "theme", "(unset)");
    store_close(other);
    scratch_free(folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_idle_window_that_is_hung_up_writes_nothing),
        cmocka_unit_test(the_other_windows_game_is_kept_with_its_redo),
        cmocka_unit_test(twenty_bookmarks_from_two_windows_can_all_be_visited),
        cmocka_unit_test(a_restart_and_a_move_keep_the_line),
        cmocka_unit_test(a_long_undo_keeps_the_line_and_a_short_one_does_not),
        cmocka_unit_test(many_short_tries_do_not_push_out_a_long_game),
        cmocka_unit_test(a_win_on_a_full_disk_is_written_once_there_is_room),
        cmocka_unit_test(taking_over_a_replay_keeps_its_provenance),
        cmocka_unit_test(undo_reopening_and_bookmarks_do_not_improve_provenance),
        cmocka_unit_test(a_hint_in_one_window_counts_for_the_same_line_in_another),
        cmocka_unit_test(a_deleted_solution_stays_deleted),
        cmocka_unit_test(a_solution_counts_for_another_form_and_is_deleted_from_all),
        cmocka_unit_test(a_reverse_game_is_written_only_by_the_window_that_changed_it),
        cmocka_unit_test(each_window_writes_only_its_own_preferences),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
