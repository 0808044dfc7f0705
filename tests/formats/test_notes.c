/* Titles, authors, notes and solutions: the text around boards. */
#include "support/levels.h"

#include <string.h>

#include "base/memory.h"
#include "formats/model/solution.h"
#include "support/roundtrip.h"

#define TITLED(one, two) SMALL_ROWS " \"" one "\"\n" BENT_ROWS " \"" two "\"\n"

TEST(a_title_line_stands_alone)
{
    assert_levels("One\n" SMALL "a note\n\nTwo\n\n" BENT "a note\n", TITLED("One", "Two"));
    assert_levels("One\n" SMALL "\ntwo lines\nof notes\n" BENT,
                  SMALL_ROWS " \"One\"\n" BENT_ROWS "\n");
    assert_levels("One\n===\n" SMALL "\nTwo\n---\n\n" BENT, TITLED("One", "Two"));
}

TEST(a_numbered_title_may_have_a_motto_or_a_heading_beside_it)
{
    assert_levels("; A set\n; 1\n" SMALL "\nLevel 2\n'Round the bend'\n" BENT,
                  TITLED("1", "Level 2"));
}

TEST(titles_follow_their_boards_in_some_files)
{
    assert_levels("; A set\n; of two\n\n" SMALL "; One\n\n" BENT "; Two\n", TITLED("One", "Two"));
    assert_levels("; A set\n\n" SMALL "; One\n\n" BENT "; Two\n", TITLED("One", "Two"));
    assert_levels(SMALL "One\n" BENT "Two\n", TITLED("One", "Two"));
    assert_levels(SMALL "\nTwo\n" BENT, SMALL_ROWS "\n" BENT_ROWS " \"Two\"\n");
}

TEST(a_solution_or_a_key_does_not_set_that_habit)
{
    assert_levels(SMALL "\nTwo\n" BENT "\nSolution\nRR\n",
                  SMALL_ROWS "\n" BENT_ROWS " \"Two\" solved 1\n");
    assert_levels(SMALL "Author: A\n\n" BENT "Date: today\n", SMALL_ROWS " by A\n" BENT_ROWS "\n");
}

TEST(keys_win_over_title_lines)
{
    assert_levels("1\n" SMALL "title : One\n\n2\n" BENT "\nSolution\nrr\n\nTITLE:Two\n",
                  SMALL_ROWS " \"One\"\n" BENT_ROWS " \"Two\" solved 1\n");
    assert_levels("Level 1: One\n" SMALL "Title:\n\nBonus: Two\n" BENT,
                  TITLED("Level 1: One", "Bonus: Two"));
}

TEST(keys_lead_their_boards_in_some_files)
{
    assert_levels("Title: Set\n\nTitle: One\nAuthor: A\n" SMALL "\nTitle: Two\n\n" BENT,
                  SMALL_ROWS " \"One\" by A\n" BENT_ROWS " \"Two\"\n");
}

TEST(keys_before_the_first_board_are_the_collections)
{
    Collection *collection = levels_read("Title: Set\n; Author: A\nFree to all.\n\n" SMALL);
    const Heading heading = collection_heading(collection);
    assert_string_equal(heading.title, "Set");
    assert_string_equal(heading.notes, "Free to all.\n");
    assert_collection(collection, SMALL_ROWS " by A\n");
}

TEST(notes_are_kept_without_their_markers)
{
    Collection *collection =
        levels_read("One\n" SMALL "Tip: push\nComment:\n  Title: not a key\n\nR\nComment-End:\n");
    assert_string_equal(collection_entry(collection, 0).notes,
                        "Tip: push\n  Title: not a key\n\nR\n");
    assert_collection(collection, SMALL_ROWS " \"One\"\n");
}

TEST(titles_are_shown_never_obeyed)
{
    assert_levels("; a\033]0;x\007b\tc\xC2\x9B"
                  "d\xE2\x80\xAE"
                  "e\n" SMALL,
                  SMALL_ROWS " \"a]0;xb cde\"\n");
}

TEST(moves_come_in_any_case_and_wrapping)
{
    assert_levels(BENT "\nSolution\nrr\n\nSolution\n2\n(\nR\n)\n\nSolution: R R\n\n> r\n> r\n",
                  BENT_ROWS " solved 4\n");
    assert_levels(BENT "Solution:\n\nRRlll\n", BENT_ROWS " solved 1\n");
}

TEST(a_word_of_moves_is_a_solution_if_it_solves_and_else_a_title)
{
    assert_levels(BENT "\nrr\n\n" SMALL, BENT_ROWS " solved 1\n" SMALL_ROWS "\n");
    assert_levels(BENT "\nLulu\n\n" SMALL, BENT_ROWS "\n" SMALL_ROWS " \"Lulu\"\n");
}

TEST(saved_games_are_solutions_only_once_won)
{
    Collection *collection = levels_read(BENT "\nR*R\n\nSaved game\nR\n");
    assert_int_equal(collection_entry(collection, 0).solution_count, 2);
    assert_string_equal(collection_solution(collection, 0, 0).moves, "RR");
    assert_int_equal(collection_solution(collection, 0, 0).cursor, 1);
    assert_collection(collection, BENT_ROWS "\n");
    assert_levels(BENT "\nSaved game\nRR\n", BENT_ROWS " solved 1\n");
}

TEST(moves_for_several_players_are_skipped_aloud)
{
    assert_levels(BENT "\n{r}RR\n\nRR\n",
                  BENT_ROWS " solved 1\npack:7: skipped moves for several players\n");
}

TEST(reverse_play_is_read_and_written_but_is_no_solution)
{
    Collection *collection =
        levels_read(BENT "\nSolution\n[4r]l[]L*L[u]d\n\n[]RR\n\n[rr]\n\n[r]]L\n");
    const Solution reverse = collection_solution(collection, 0, 0);
    assert_true(reverse.reverse && reverse.saved_game);
    assert_string_equal(reverse.jump, "rrrrl");
    assert_string_equal(reverse.moves, "LLud");
    assert_int_equal(reverse.cursor, 1);
    assert_null(roundtrip_check(collection, FORMAT_SOK));
    assert_null(roundtrip_check(collection, FORMAT_RLE));
    assert_collection(collection, BENT_ROWS "\npack:14: a jump's bracket has no partner\n");
}

TEST(a_solution_says_who_found_it)
{
    static const struct {
        const char *text;
        FoundBy found_by;
    } cases[] = {{SMALL "\nSolution 1/1\nR\n", FOUND_BY_PLAYER},
                 {SMALL "\nSolution (unaided)\nR\nFound with no solver.\n", FOUND_BY_PLAYER},
                 {SMALL "\nSolution 1/1 (aided)\nR\n", FOUND_WITH_HELP},
                 {SMALL "\nSolution 1/1/1/1/1 (YASS 2.1)\nR\n", FOUND_BY_PROGRAM},
                 {SMALL "\nSolution\nR\nOptimizer: Any\n", FOUND_BY_PROGRAM},
                 {SMALL "\nSolution\nR\nOptimality: Move-optimal\n", FOUND_BY_PROGRAM}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Collection *collection = levels_read(cases[i].text);
        assert_int_equal(collection_solution(collection, 0, 0).found_by, cases[i].found_by);
        collection_free(collection);
    }
}

TEST(the_specifications_key_names_the_collection)
{
    Collection *collection = levels_read("Free\nCOLLECTION: Set\nto all\n\nOne\n" SMALL);
    assert_string_equal(collection_heading(collection).title, "Set");
    assert_string_equal(collection_heading(collection).notes, "Free\nto all\n");
    collection_free(collection);
}

static void check_pasted(const char *text, const char *expected)
{
    Text moves = {0};
    assert_int_equal(read_moves(&moves, text, strlen(text)) == NULL, *expected != '\0');
    assert_string_equal(text_string(&moves), expected);
    text_free(&moves);
}

TEST(pasted_moves_may_have_a_title_and_notes)
{
    check_pasted("2r\nU", "rrU");
    check_pasted("\xEF\xBB\xBFSolution 3/1 (aided)\r\nrr\r\nU\r\nDate: today\r\n\r\nSolution\r\nl",
                 "rrU");
    check_pasted("Snapshot\n[]L\n\nSnapshot\nr*U\n", "r");
    check_pasted("That one was\nDull\n", "");
    check_pasted(SMALL "\nSolution\nR\n", "");
    check_pasted("Solution\n(rr\n", "");
}

TEST(a_file_with_no_board_gives_bare_solutions_where_they_are_accepted)
{
    const char *text = "Solution\nrr\n\nSolution (aided)\nl\nu\n";
    assert_refused(text, strlen(text), "no levels found");
    Collection *collection = collection_new();
    Text error = {0};
    collection_accept_bare(collection);
    assert_int_equal(read_levels(collection, "a", text, strlen(text), NULL, &error), READ_OK);
    assert_int_equal(collection_bare_count(collection), 2);
    assert_string_equal(collection_bare_solution(collection, 1).moves, "lu");
    assert_int_equal(collection_bare_solution(collection, 1).line, 5);
    assert_collection(collection, "");
}

static Par par_of(const char *text)
{
    Collection *collection = levels_read(text);
    Level *level = testing_level(BENT_ROWS);
    Par par = {0};
    assert_true(solution_par(collection, 0, level, &par) > 0);
    level_free(level);
    collection_free(collection);
    return par;
}

TEST(par_is_the_best_solution_and_is_proved_only_if_that_one_says_so)
{
    Par par = par_of(BENT "\nduRR\nOptimality: Push-optimal\n\nRR\n");
    assert_int_equal(par.by_moves.moves, 2);
    assert_int_equal(par.by_pushes.moves, 2);
    assert_true(par.fewest_pushes && !par.fewest_moves);
    par = par_of(BENT "\nduRR\nOptimality: Move-optimal\n\nRR\n");
    assert_false(par.fewest_moves);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_title_line_stands_alone),
        cmocka_unit_test(a_numbered_title_may_have_a_motto_or_a_heading_beside_it),
        cmocka_unit_test(titles_follow_their_boards_in_some_files),
        cmocka_unit_test(a_solution_or_a_key_does_not_set_that_habit),
        cmocka_unit_test(keys_win_over_title_lines),
        cmocka_unit_test(keys_lead_their_boards_in_some_files),
        cmocka_unit_test(keys_before_the_first_board_are_the_collections),
        cmocka_unit_test(notes_are_kept_without_their_markers),
        cmocka_unit_test(titles_are_shown_never_obeyed),
        cmocka_unit_test(moves_come_in_any_case_and_wrapping),
        cmocka_unit_test(a_word_of_moves_is_a_solution_if_it_solves_and_else_a_title),
        cmocka_unit_test(saved_games_are_solutions_only_once_won),
        cmocka_unit_test(moves_for_several_players_are_skipped_aloud),
        cmocka_unit_test(reverse_play_is_read_and_written_but_is_no_solution),
        cmocka_unit_test(a_solution_says_who_found_it),
        cmocka_unit_test(the_specifications_key_names_the_collection),
        cmocka_unit_test(pasted_moves_may_have_a_title_and_notes),
        cmocka_unit_test(a_file_with_no_board_gives_bare_solutions_where_they_are_accepted),
        cmocka_unit_test(par_is_the_best_solution_and_is_proved_only_if_that_one_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
