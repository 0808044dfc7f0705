/* Thinking while the player thinks, and what a question gains from it. Questions here get so few
 * positions that they can be answered only from what is known. */
#include "support/testing.h"

#include <math.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "formats/model/board.h"
#include "game/puzzle/puzzle_state.h"
#include "support/ask.h"
#include "support/departure.h"
#include "support/naive.h"
#include "support/program.h"
#include "support/sitting.h"

/* Long enough for every search here, whatever the machine. */
static const double ample = 1e6;

static const OpenLevel *open_level(const Sitting *sitting)
{
    return &puzzle_session_read(sitting->application.session)->open;
}

/* Frees the level. */
static char *rows_of(Level *level)
{
    Position start;
    position_start(&start, level);
    Text rows = {0};
    board_format(&rows, level, &start);
    level_free(level);
    return text_release(&rows);
}

static char *laborious_rows(void)
{
    return rows_of(naive_pulled_level(&(Random){8}, 24, 16, 40));
}

/* Ticks as if the player had paused, and returns whether a search is under way then. */
static bool pause_a_moment(Sitting *sitting)
{
    Outcome outcome = {0};
    for (int32_t i = 0; i < 2; i++)
        session_tick(sitting->application.session, clock_seconds() + 0.4 * i, &outcome);
    assert_int_equal(outcome.said.count, 0);
    outcome_clear(&outcome);
    return open_level(sitting)->thinking.thought != NULL;
}

static void let_it_think(Sitting *sitting)
{
    while (pause_a_moment(sitting)) {
        assert_false(session_busy(sitting->application.session));
        assert_int_equal(
            poll(&(struct pollfd){sitting->wake[0], POLLIN, 0}, 1, 10 * PATIENCE_SECONDS * 1000),
            1);
        for (char bytes[64]; read(sitting->wake[0], bytes, sizeof bytes) > 0;)
            continue;
    }
    assert_true(isinf(open_level(sitting)->thinking.due));
}

static void play(Sitting *sitting, const char *moves)
{
    sitting_do(sitting, (Action){.kind = ACTION_MOVES, .text = moves, .length = strlen(moves)});
}

TEST(a_solution_is_found_unasked_and_kept_and_is_no_help)
{
    char *rows = laborious_rows();
    SittingSetup setup = {.levels = rows, .positions = 1};
    Sitting *sitting = sitting_open(&setup);
    assert_false(pause_a_moment(sitting));
    assert_says(sitting, "check", "Unknown:");

    setup.think_seconds = ample;
    sitting_reopen(sitting, &setup);
    let_it_think(sitting);
    assert_says(sitting, "check", "Solvable:");

    sitting_reopen(sitting, &setup);
    assert_false(pause_a_moment(sitting));
    assert_says(sitting, "check", "Solvable:");
    assert_int_equal(puzzle_provenance(&open_level(sitting)->puzzle), PROVENANCE_UNAIDED);
    assert_int_equal(open_level(sitting)->puzzle.record.solution_count, 0);
    sitting_close(sitting);
    free(rows);
}

TEST(a_search_that_found_nothing_is_not_made_again)
{
    char *rows = rows_of(naive_pulled_level(&(Random){0}, 30, 22, 120));
    SittingSetup setup = {.levels = rows, .think_seconds = 1e-9};
    Sitting *sitting = sitting_open(&setup);
    let_it_think(sitting);
    setup.think_seconds = ample;
    sitting_reopen(sitting, &setup);
    assert_false(pause_a_moment(sitting));
    sitting_close(sitting);
    free(rows);
}

/* The search would take all day, and the test with it if anything waited. */
TEST(nothing_waits_for_it)
{
    char *rows = rows_of(naive_pulled_level(&(Random){0}, 60, 44, 500));
    Sitting *sitting =
        sitting_open(&(SittingSetup){.levels = rows, .positions = 1, .think_seconds = ample});
    assert_true(pause_a_moment(sitting));
    assert_says(sitting, "check", "Unknown:");
    sitting_say(sitting, "reverse;reverse");
    sitting_close(sitting);
    free(rows);
}

TEST(a_solution_is_kept_alive_in_both_ways_of_playing)
{
    char *rows = laborious_rows();
    Sitting *sitting =
        sitting_open(&(SittingSetup){.levels = rows, .positions = 1, .think_seconds = ample});
    let_it_think(sitting);
    const OpenLevel *open = open_level(sitting);
    Text solution = {0};
    Polish polish;
    assert_true(
        known_solutions_best(open->solutions, puzzle_position(&open->puzzle), &solution, &polish));
    Departure left = departure_make(open->puzzle.level, solution.bytes, DEPART_DRIFT, &(Random){5});
    play(sitting, text_string(&left.moves));
    assert_false(known_solutions_best(open->solutions, &left.position, &solution, &polish));
    let_it_think(sitting);
    assert_true(known_solutions_best(open->solutions, &left.position, &solution, &polish));
    assert_says(sitting, "check", "Solvable:");
    assert_says(sitting, "undo-push;check", "Solvable:");
    assert_says(sitting, "reverse;check", "Solvable:");
    departure_free(&left);
    text_free(&solution);
    sitting_close(sitting);
    free(rows);
}

/* A level that is too hard for the searches here, entered through a porch with two more crates. */
static char *rows_with_porch(void)
{
    static const char porch[] = "########|"
                                "# .    #|"
                                "# $    #|"
                                "# @$ . #|"
                                "#      #|"
                                "#      #|";
    char *rows = rows_of(naive_pulled_level(&(Random){0}, 30, 22, 120));
    char *player = strpbrk(rows, "@+");
    *player = *player == '@' ? ' ' : '.';
    memset(rows + 1, ' ', 6);
    Text whole = {0};
    text_format(&whole, "%s%s", porch, rows);
    free(rows);
    return text_release(&whole);
}

TEST(an_unknown_says_since_when_nothing_has_been_lost)
{
    char *rows = rows_with_porch();
    Sitting *sitting = sitting_open(&(SittingSetup){.levels = rows, .positions = 15000});
    assert_never_says(sitting, "check", "Nothing has been lost");
    assert_says(sitting, "r;check", "Nothing has been lost since the start.");
    /* A crate that is against the top wall can never come back. */
    assert_says(sitting, "lurdr;check", "Nothing has been lost since move 3.");
    assert_contains(sitting->said.bytes, "Unknown:");
    sitting_close(sitting);
    free(rows);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_solution_is_found_unasked_and_kept_and_is_no_help),
        cmocka_unit_test(a_search_that_found_nothing_is_not_made_again),
        cmocka_unit_test(nothing_waits_for_it),
        cmocka_unit_test(an_unknown_says_since_when_nothing_has_been_lost),
        cmocka_unit_test(a_solution_is_kept_alive_in_both_ways_of_playing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
