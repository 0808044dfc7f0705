/* A level being played, and the library that it comes from. */
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#include "formats/read.h"
#include "game/library/catalogue.h"
#include "game/puzzle/puzzle.h"
#include "support/scratch.h"

static const char room[] = "#######|#@ $ .#|#     #|#######";

typedef struct {
    char *folder;
    Store *store;
    Progress *progress;
    Puzzle puzzle;
} Desk;

static Desk set_up(void)
{
    Desk desk = {.folder = scratch_new()};
    desk.store = store_open_at(desk.folder);
    desk.progress = progress_new(desk.store);
    puzzle_open(&desk.puzzle, testing_level(room), desk.progress);
    return desk;
}

static void reopen(Desk *desk)
{
    puzzle_save(&desk->puzzle);
    puzzle_close(&desk->puzzle);
    puzzle_open(&desk->puzzle, testing_level(room), desk->progress);
}

static void tear_down(Desk *desk)
{
    assert_null(store_notice(desk->store));
    puzzle_close(&desk->puzzle);
    progress_free(desk->progress);
    store_close(desk->store);
    scratch_free(desk->folder);
}

static void assert_moves(const Puzzle *puzzle, const char *expected)
{
    Text moves = {0};
    puzzle_moves(puzzle, &moves);
    assert_string_equal(text_string(&moves), expected);
    text_free(&moves);
}

TEST(a_route_is_one_step_of_undo)
{
    Desk desk = set_up();
    assert_int_equal(puzzle_play(&desk.puzzle, "r", MOVES_OWN), 1);
    assert_int_equal(puzzle_play(&desk.puzzle, "drrd", MOVES_OWN), 3);
    assert_moves(&desk.puzzle, "rdrr");
    reopen(&desk);
    assert_true(puzzle_travel(&desk.puzzle, history_undo));
    assert_moves(&desk.puzzle, "r");
    tear_down(&desk);
}

TEST(a_win_is_saved_at_once_and_compared_with_the_best)
{
    Desk desk = set_up();
    Puzzle *puzzle = &desk.puzzle;
    assert_int_equal(puzzle_play(puzzle, "durRRl", MOVES_OWN), 5);
    assert_int_equal(puzzle->finish.by_moves.moves, 0);
    assert_false(puzzle->unsaved);
    reopen(&desk);
    assert_moves(puzzle, "");
    puzzle_play(puzzle, "rRR", MOVES_OWN);
    assert_int_equal(puzzle->finish.score.moves, 3);
    assert_int_equal(puzzle->finish.by_moves.moves, 5);
    assert_true(puzzle->finish.better & BETTER_MOVES);
    tear_down(&desk);
}

TEST(aid_outlasts_a_restart_and_a_reopening_but_not_the_win)
{
    Desk desk = set_up();
    Puzzle *puzzle = &desk.puzzle;
    puzzle_aid(puzzle);
    reopen(&desk);
    puzzle_play(puzzle, "r", MOVES_OWN);
    puzzle_travel(puzzle, history_restart);
    puzzle_play(puzzle, "rRR", MOVES_OWN);
    reopen(&desk);
    assert_string_equal(puzzle->record.overall.by_moves.moves, "rRR");
    assert_null(puzzle->record.unaided.by_moves.moves);
    puzzle_play(puzzle, "durRR", MOVES_OWN);
    assert_string_equal(puzzle->record.unaided.by_moves.moves, "durRR");
    tear_down(&desk);
}

TEST(a_bookmark_on_another_line_keeps_the_position_left)
{
    Desk desk = set_up();
    Puzzle *puzzle = &desk.puzzle;
    puzzle_play(puzzle, "rR", MOVES_OWN);
    assert_int_equal(puzzle_add_bookmark(puzzle, puzzle->history, puzzle_provenance(puzzle)), 1);
    puzzle_play(puzzle, "d", MOVES_OWN);
    assert_int_equal(puzzle_go_to_bookmark(puzzle, 1, SIZE_MAX), 0);
    assert_int_equal(history_length(puzzle->history), 3);
    puzzle_travel(puzzle, history_restart);
    puzzle_play(puzzle, "drr", MOVES_OWN);
    reopen(&desk);
    assert_int_equal(puzzle_go_to_bookmark(puzzle, 1, SIZE_MAX), 2);
    assert_moves(puzzle, "rR");
    assert_int_equal(puzzle_bookmark_at(puzzle, puzzle->history), 1);
    assert_int_equal(puzzle_next_bookmark(puzzle), RECORD_BOOKMARKS + 1);
    assert_string_equal(puzzle_bookmark(puzzle, 2)->moves, "drr");
    tear_down(&desk);
}

TEST(the_catalogue_searches_and_knows_results)
{
    static const char pack[] = "#####\n#@$.#\n#####\nTitle: 1\nAuthor: Otter\n\n"
                               "#######\n#@ $ .#\n#     #\n#######\nTitle: Long Room\n"
                               "Solution\nrRR\n\n#####\n#@$ #\n#####\nTitle: Broken room\n";
    Desk desk = set_up();
    Collection *collection = collection_new();
    Text error = {0};
    assert_int_equal(read_levels(collection, "pack", pack, strlen(pack), NULL, &error), READ_OK);
    puzzle_play(&desk.puzzle, "durRR", MOVES_OWN);
    Catalogue *catalogue = catalogue_new(collection, desk.progress);
    const LevelResults standing = catalogue_results(catalogue, 1);
    assert_int_equal(standing.mark, MARK_SOLVED);
    assert_int_equal(standing.best.moves, 5);
    assert_int_equal(standing.par.moves, 3);
    assert_false(catalogue_results(catalogue, 2).playable);
    assert_int_equal(catalogue_solved(collection, desk.progress), 1);
    assert_string_equal(catalogue_title(collection, 0), "");

    catalogue_search(catalogue, "ROOM", (Arrangement){0});
    assert_int_equal(catalogue_rows(catalogue), 2);
    assert_int_equal(catalogue_row(catalogue, 2), 1);
    catalogue_search(catalogue, "room  lo", (Arrangement){0});
    assert_int_equal(catalogue_rows(catalogue), 1);
    catalogue_search(catalogue, "otter", (Arrangement){0});
    assert_int_equal(catalogue_level(catalogue, 0), 0);
    catalogue_free(catalogue);
    collection_free(collection);
    tear_down(&desk);
}

TEST(given_moves_set_no_time_until_the_game_is_begun_again)
{
    Desk desk = set_up();
    Puzzle *puzzle = &desk.puzzle;
    puzzle_play(puzzle, "rR", MOVES_PASTED);
    reopen(&desk);
    puzzle_play(puzzle, "R", MOVES_OWN);
    assert_int_equal(puzzle->record.overall.milliseconds, 0);

    puzzle_travel(puzzle, history_restart);
    puzzle_play(puzzle, "d", MOVES_OWN);
    puzzle_take_over(puzzle, "rRR", PROVENANCE_UNAIDED);
    assert_int_equal(puzzle->record.overall.milliseconds, 0);

    puzzle_travel(puzzle, history_restart);
    puzzle_play(puzzle, "rR", MOVES_OWN);
    reopen(&desk);
    puzzle_play(puzzle, "R", MOVES_OWN);
    assert_true(puzzle->record.overall.milliseconds > 0);
    tear_down(&desk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_route_is_one_step_of_undo),
        cmocka_unit_test(a_win_is_saved_at_once_and_compared_with_the_best),
        cmocka_unit_test(aid_outlasts_a_restart_and_a_reopening_but_not_the_win),
        cmocka_unit_test(a_bookmark_on_another_line_keeps_the_position_left),
        cmocka_unit_test(the_catalogue_searches_and_knows_results),
        cmocka_unit_test(given_moves_set_no_time_until_the_game_is_begun_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
