/* Moves that win are a solution, however they are labelled and wherever they stand. */
#include "support/levels.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "formats/model/board.h"
#include "formats/model/finder.h"
#include "formats/model/solution.h"
#include "rules/move.h"

#define NOOK "  #####\n###   #\n#. $  #\n###  @#\n  #####\n"
#define HALL "########\n#@ $  .#\n########\n"

/* Checks how many valid solutions each level has, as a digit, with a ! for each that is wrong. */
static void check(const char *text, const char *expected)
{
    Collection *collection = levels_read(text);
    Text found = {0};
    for (size_t i = 0; i < collection_count(collection); i++) {
        Level *level = levels_playable(collection, i);
        Par par;
        const size_t valid = solution_par(collection, i, level, &par);
        text_format(&found, "%zu", valid);
        for (size_t j = valid; j < collection_entry(collection, i).solution_count; j++)
            text_add_char(&found, '!');
        level_free(level);
    }
    if (strcmp(text_string(&found), expected) != 0)
        fail_msg("%s and not %s for:\n%s", text_string(&found), expected, text);
    text_free(&found);
    collection_free(collection);
}

TEST(any_label_and_any_spelling_will_do)
{
    static const char *const lines[] = {"Best: luLL",
                                        "; record (4/2) luLL",
                                        "lurd=lull",
                                        "Lösung: lu2L",
                                        "Solution 1 (4 moves): luLL",
                                        "Steps: left, up, left, left",
                                        "L U L L",
                                        "path = ['l', 'u', 'l', 'l']",
                                        "←↑←←",
                                        "7,luLL,4,2",
                                        "Comment:\nTry luLL.\nComment-End:",

                                        "(luLL)",
                                        "Best: luLL\n\nSolution\nluLL"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        Text text = {0};
        text_format(&text, NOOK "\n%s\n\n" HALL, lines[i]);
        check(text.bytes, "10");
        text_free(&text);
    }
    check(NOOK "\nMy best: udududududududlu\nLL\n", "1");
}

TEST(words_and_moves_that_do_not_win_stay_notes)
{
    check(NOOK "Note: a lull in the dull day, luL at best\n", "0");
    check(SMALL "\nDrawn by R. Smith, all right\n\n" SMALL, "00");
    assert_levels(NOOK "\nBest: luLL\n\n" SMALL,
                  "  #####|###   #|#. $  #|###  @#|  ##### solved 1\n" SMALL_ROWS "\n");
}

TEST(solutions_may_stand_above_their_boards_or_all_at_the_end)
{
    check("Solution: luLL\n\n" NOOK "\nSolution: rRRR\n\n" HALL, "11");
    check(NOOK "\n" SMALL "\n" HALL "\nSolution 1: luLL\nSolution 2: R\nSolution 3: rRRR\n", "111");
    check(NOOK "\n" SMALL "\n" HALL "\nluLL\nR\nrRRR\n", "111");
    check(NOOK "\n" SMALL "\n" HALL "\n1 luLL\n2 R\n3 rRRR\n", "111");
    check(NOOK "\n" SMALL "\n" HALL "\nluLL\nR\nrRRd\n", "110!");
    check(NOOK "\nluLL\nulLL\n", "2");
}

TEST(a_wrong_solution_stays_wrong_if_it_may_fit_elsewhere_by_chance)
{
    check(HALL "\nSolution\nR\n\n" SMALL, "0!0");
    check(HALL "\nSolution\nluLL\n\n" NOOK "\nSolution\nulLL\n", "0!1");
}

TEST(every_format_gives_up_its_solutions)
{
    check("<SokobanLevels><Level><L>#####</L><L>#@$.#</L><L>#####</L><Best>R</Best></Level></"
          "SokobanLevels>",
          "1");
    check("<html><pre>" HALL "</pre><p>Answer: rRRR</p></html>", "1");
    check("var level = {map: '#####\\n#@$.#\\n#####', answer: 'R'};", "1");
    check("{\"levels\": [\"5#|#@$.#|5#\"], \"answers\": {\"1\": \"R\"}}", "1");
    check("[{\"rows\": \"5#|#@$.#|5#\"}, {\"best\": {\"keys\": [\"right\"]}, \"rows\": "
          "\"5#|#@$.#|5#\"}]",
          "01");
    check("{\"rows\": \"5#|#@$.#|5#\", \"solution\": \"right\"}", "1");
}

TEST(a_label_says_whether_there_was_help)
{
    Collection *collection = levels_read(NOOK "Solver moves: luLL\nMine: ulLL\n");
    assert_int_equal(collection_solution(collection, 0, 0).found_by, FOUND_BY_PROGRAM);
    assert_int_equal(collection_solution(collection, 0, 1).found_by, FOUND_BY_PLAYER);
    assert_int_equal(collection_solution(collection, 0, 1).line, 7);
    collection_free(collection);
}

static size_t first_solved_by(const Collection *collection, const char *moves)
{
    for (size_t i = 0; i < collection_count(collection); i++) {
        Level *level = levels_playable(collection, i);
        Position position;
        position_start(&position, level);
        const bool solved =
            !moves[move_replay(&position, level, moves)] && position_solved(&position, level);
        level_free(level);
        if (solved)
            return i;
    }
    return NO_LEVEL;
}

TEST(the_finder_agrees_with_trying_every_level)
{
    Random random = {5};
    Collection *collection = collection_new();
    for (int i = 0; i < 150; i++) {
        Level *level = testing_random_level(&random, 5 + random_pick(&random, 2), 5, 1);
        Position start;
        position_start(&start, level);
        Text rows = {0};
        board_format(&rows, level, &start);
        collection_add(collection, &(Entry){.rows = rows.bytes});
        text_free(&rows);
        level_free(level);
    }
    collection_add(collection, &(Entry){.rows = "@                   $ ."});
    Finder *finder = finder_new(collection, 0);
    Matches matches = {0};
    size_t found = 0;
    for (int i = 0; i < 400; i++) {
        char moves[8] = "";
        for (int32_t length = random_pick(&random, 5); length >= 0; length--)
            moves[length] = "lurd"[random_pick(&random, 4)];
        found += finder_match(finder, &(Solution){.moves = moves}, NO_LEVEL, &matches);
        assert_int_equal(matches.items->level, first_solved_by(collection, moves));
    }
    assert_true(found > 20);
    finder_match(finder, &(Solution){.moves = "rrrrrrrrrrrrrrrrrrrRR"}, NO_LEVEL, &matches);
    assert_int_equal(matches.items->level, 150);
    matches_free(&matches);
    finder_free(finder);
    collection_free(collection);
}

TEST(numbers_that_end_in_d_are_not_millions_of_moves)
{
    Text text = {0};
    text_add(&text, SMALL);
    for (int i = 0; i < 20; i++)
        text_add(&text, "Checksum: 9821937d\n");
    check(text.bytes, "0");
    text_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_label_and_any_spelling_will_do),
        cmocka_unit_test(words_and_moves_that_do_not_win_stay_notes),
        cmocka_unit_test(solutions_may_stand_above_their_boards_or_all_at_the_end),
        cmocka_unit_test(a_wrong_solution_stays_wrong_if_it_may_fit_elsewhere_by_chance),
        cmocka_unit_test(every_format_gives_up_its_solutions),
        cmocka_unit_test(a_label_says_whether_there_was_help),
        cmocka_unit_test(the_finder_agrees_with_trying_every_level),
        cmocka_unit_test(numbers_that_end_in_d_are_not_millions_of_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
