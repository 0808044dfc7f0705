/* Which lines are rows, and which rows make a board. */
#include "support/levels.h"

#include <string.h>

#include "base/memory.h"
#include "formats/model/notes.h"

static const char *const lookalikes[] = {
    "500+", "#50 (3)", "7",    "12.",  "--", "-----",      "****",     "...",
    "#3",   "#3.",     "## 2", "====", "p",  "b.",         "Level #3", "### Level 2 ###",
    "+++",  "3*",      "(1)",  "Dull", "U2", "me@home.org"};

TEST(text_that_looks_like_a_row_is_a_title_wherever_it_stands)
{
    static const char *const layouts[][2] = {{"\n", "\n"}, {"\n", ""}, {"", ""}};
    for (size_t i = 0; i < COUNT_OF(lookalikes); i++) {
        for (size_t j = 0; j < COUNT_OF(layouts); j++) {
            const char *title = lookalikes[i], *above = layouts[j][0], *below = layouts[j][1];
            Text text = {0}, summary = {0};
            text_format(&text, "%s\n%s" SMALL "%s%s\n%s" BENT, title, below, above, title, below);
            text_format(&summary, SMALL_ROWS " \"%s\"\n" BENT_ROWS " \"%s\"\n", title, title);
            assert_levels(text.bytes, summary.bytes);
            text_free(&text);
            text_free(&summary);
        }
    }
}

TEST(banners_and_rules_are_not_levels)
{
    assert_levels("##########\n# My set #\n##########\n\n; 1\n" SMALL, SMALL_ROWS " \"1\"\n");
    assert_levels("########\n#      #\n# v1.0 #\n########\n\n; 1\n" SMALL, SMALL_ROWS " \"1\"\n");
    assert_levels("#\n#\n#\n\n; 1\n" SMALL, SMALL_ROWS " \"1\"\n");
    assert_levels("#  # ###\n####  #\n#  # ###\n\n; 1\n" SMALL, SMALL_ROWS " \"1\"\n");
    assert_levels("# wall\n@ player\n$ crate\n. target\n\n; 1\n" SMALL, SMALL_ROWS " \"1\"\n");
    assert_levels("; 1\n" SMALL "\n##########\n\n; 2\n" BENT,
                  SMALL_ROWS " \"1\"\n" BENT_ROWS " \"2\"\n");
}

TEST(boards_in_comments_are_not_levels)
{
    assert_levels(SMALL "Comment:\nAn earlier draft:\n\n" BENT "\ncomment_end:\n", SMALL_ROWS "\n");
    assert_levels(":: #####\n:: #@$.#\n:: #####\n" BENT, BENT_ROWS "\n");
}

TEST(a_comment_with_no_end_is_one_line)
{
    assert_levels(SMALL "Comment: easy\n\n" BENT "Comment:\nless so\nComment-End:\n",
                  SMALL_ROWS "\n" BENT_ROWS "\n");
}

TEST(empty_rows_count_only_inside_a_board)
{
    assert_levels("--\n  #\n-\n_ _\n" SMALL "----\n", "  #|||" SMALL_ROWS " \"--\"\n");
}

TEST(open_boards_keep_their_outer_rows)
{
    assert_levels(" .\n#$ #\n#@ #\n####\n", " .|#$ #|#@ #|####\n" OPEN_AT(1));
    assert_levels("####\n#@ #\n#$ #\n .\n", "####|#@ #|#$ #| .\n" OPEN_AT(1));
    assert_levels("#####\n@ $ .\n#####\n", "#####|@ $ .|#####\n" OPEN_AT(1));
    assert_levels("*****\n*@$.*\n*****\n", "*****|*@$.*|*****\n" OPEN_AT(1));
    assert_levels("#@$.#\n", "#@$.#\n" OPEN_AT(1));
}

TEST(decoration_outside_the_walls_is_kept)
{
    assert_levels(" * *\n" SMALL "  *\n", " * *|" SMALL_ROWS "|  *\n");
}

TEST(an_unknown_character_never_splits_or_trims_a_board)
{
    assert_levels("##%##\n#@$.#\n#####\n",
                  "##%##|#@$.#|##### ! line 1: unknown character '%' in column 3\n");
    assert_levels("#####\n#@$.#\n##é##\n",
                  "#####|#@$.#|##é## ! line 3: unknown character 'é' in column 3\n");
    assert_levels("#####\n#@$.#\n~~ ~#\n#   #\n#####\n",
                  "#####|#@$.#|~~ ~#|#   #|##### ! line 3: unknown character '~' in column 1\n");
    assert_levels("#####\n#@$.#\n#ice#\n#####\n",
                  "#####|#@$.#|#ice#|##### ! line 3: unknown character 'i' in column 2\n");
    assert_levels("#####\n#@$.#\n%%%%%\n#   #\n#####\n",
                  "#####|#@$.#|%%%%%|#   #|##### ! line 3: unknown character '%' in column 1\n");
    assert_levels("######\n#@$|.#\n######\n",
                  "######|#@$|.#|###### ! line 2: unknown character '|' in column 4\n");
    assert_levels("x###x\nx#@$#\nx###x\n\n" SMALL,
                  "x###x|x#@$#|x###x ! line 1: unknown character 'x' in column 1\n" SMALL_ROWS
                  "\n");
}

TEST(a_broken_board_keeps_its_number)
{
    assert_levels("#####\n#   #\n#####\n\n" SMALL,
                  "#####|#   #|##### ! line 1: no player\n" SMALL_ROWS "\n");
    assert_levels(SMALL "\n#####\n#@$", SMALL_ROWS "\n#####|#@$ ! line 5: 1 crate but 0 targets\n");
    assert_levels("#####\n#@  #\n#####\n",
                  "#####|#@  #|##### ! line 1: no crates in the player's area\n");
}

TEST(a_board_that_a_paste_left_open_is_pointed_out)
{
    assert_levels("#####\n\n#@$.#\n#####\n", "#@$.#|##### \"#####\"\n" OPEN_AT(3));
    assert_levels("#####\n#@$.#\n\n#####\n", "#####|#@$.#\n" OPEN_AT(1));
    assert_levels("####\n###  #\n#@$ .#\n######\n", "####|###  #|#@$ .#|######\n" OPEN_AT(1));
    assert_levels("Try: #####\n#@$.#\n#####\n", "#@$.#|##### \"Try: #####\"\n" OPEN_AT(2));
}

TEST(pastes_give_the_same_board)
{
    static const char *const pastes[] = {
        "\t#####\n\t#@$.#\n\t#####\n",
        "<html><body><pre class=\"map\">#####\n#@$.#\n#####</pre></body></html>\n",
        "<p>#####<br />\n#@$.#<BR/>\n#####</p>\n",
        "[code=text]#####\n#@$.#\n#####[/code]\n",
        "#####  \t\n#@$.# \n#####   ",
        "> > #####\n> > #@$.#\n> > #####\n",
        "~~~text\n#####\n#@$.#\n#####\n~~~\n",
        "[code]#####\n#@$.#\n#####[/code]\n",
        "<pre>\n#####<br>\n#@$.#<br>\n#####<br>\n</pre>\n",
        "  \"#####\",\n  \"#@$.#\",\n  \"#####\"\n",
        "#####\n\n#@$.#\n\n#####\n\n",
        "#####\n:: ignored\n#@$.#\n#####\n",
    };
    for (size_t i = 0; i < COUNT_OF(pastes); i++)
        assert_levels(pastes[i], SMALL_ROWS "\n");
}

TEST(row_numbers_are_not_counts)
{
    assert_levels("; A\n\n   ABCDE\n  +-----\n 9|#####\n10|#@$.#\n11|#####\n", SMALL_ROWS "\n");
    assert_levels("1 #####\n2 #@$.#\n3 #####\n", SMALL_ROWS "\n");
}

TEST(a_level_for_another_grid_is_unplayable)
{
    assert_levels(" # #\n# @ #\n # $ #\n  # . #\n   # #\n",
                  " # #|# @ #| # $ #|  # . #|   # # ! line 1: " HEXOBAN_FAULT "\n");
    assert_levels("Game: hexoban\n\n" SMALL, SMALL_ROWS " ! line 3: " HEXOBAN_FAULT "\n");
    assert_levels(SMALL "Game: Sokoban\n", SMALL_ROWS "\n");
}

TEST(tabs_of_unknown_width_are_not_guessed)
{
    assert_levels("\t###\n#####\n#@$.#\n#####\n",
                  "###|" SMALL_ROWS
                  " ! line 1: the tab in column 1 could be any width: use spaces\n");
    assert_levels("######\n#@$\t.#\n######\n",
                  "######|#@$\xEF\xBF\xBD.#|######"
                  " ! line 2: the tab in column 4 could be any width: use spaces\n");
}

TEST(run_length_rows_mix_with_plain_ones)
{
    assert_levels("2-4#|\n###  #\n#@$-.#|#2-3#\n4#\n", BENT_ROWS "\n");
    assert_levels("7#|2(#2(-.)-#|)#@4$#|7#", "#######|# . . #|# . . #|#@$$$$#|#######\n");
    assert_levels("5#|#@$.#|5#\n6#|#@$-.#|6#\n", SMALL_ROWS "\n######|#@$ .#|######\n");
    assert_levels("\n5#|#@$@#|5#\n", "#####|#@$@#|##### ! line 2: more than one player\n");
}

TEST(a_run_length_board_may_be_wrapped_anywhere)
{
    static const char board[] = "--4#|3#--10#|#@$10-.#|#--12#|4#";
    for (int width = 14; width < (int)sizeof board - 1; width++) {
        Text text = {0};
        text_format(&text, "%.*s\n%s\n", width, board, board + width);
        assert_levels(text.bytes, "  ####|###  ##########|#@$          .#|#  ############|####\n");
        text_free(&text);
    }
}

#define DIGITS "wall=1,floor=0,target=2,crate=3,player=4"

static void check_grid(const char *legend, const char *text, const char *summary)
{
    assert_collection(levels_read_bytes(text, strlen(text), legend), summary);
}

TEST(grids_come_with_any_separators)
{
    static const char *const grids[] = {
        "001111\n111001\n143021\n100111\n111100\n",
        "  1111\n111001\n143021\n100111\n1111\n",
        "    1 1 1 1\n1 1 1 0 0 1\n1 4 3 0 2 1\n1 0 0 1 1 1\n1 1 1 1\n",
        ",,1,1,1,1\n1,1,1,,,1\n1,4,3,,2,1\n1,,,1,1,1\n1,1,1,1,,\n",
        "[[0, 0, 1, 1, 1, 1],\n [1,1,1,0,0,1],\n [1,4,3,0,2,1],\n [1,0,0,1,1,1],\n [1,1,1,1]]\n",
    };
    for (size_t i = 0; i < COUNT_OF(grids); i++)
        check_grid(DIGITS, grids[i], BENT_ROWS "\n");
}

TEST(grids_come_as_spreadsheets_and_programs_write_them)
{
    static const char *const grids[] = {
        "sep=;\n1;1;1;1;1\n1;4;3;2;1\n1;1;1;1;1\n;;;;\n",
        "1.0,1.0,1.0,1.0,1.0\n1.0,4.0,3.0,2.0,1.0\n1.0,1.0,1.0,1.0,1.0\n",
        "[[1. 1. 1. 1. 1.]\n [1. 4. 3. 2. 1.]\n [1. 1. 1. 1. 1.]]\n",
        "1E+00,1,1,1,1\n1,4.000e+00,3,2,1\n1,1,1,1,1\n",
    };
    for (size_t i = 0; i < COUNT_OF(grids); i++)
        check_grid(DIGITS, grids[i], SMALL_ROWS "\n");
    check_grid(DIGITS,
               "One,,,,\n1,1,1,1,1\n1,4,3,2,1\n1,1,1,1,1\n,,,,\n"
               "2,,,,\n1,1,1,1,1\n1,4,3,2,1\n1,1,1,1,1\n",
               SMALL_ROWS " \"One\"\n" SMALL_ROWS " \"2\"\n");
    check_grid(DIGITS, "1,1,1,1,1\n1,4,3,2.5,1\n1,1,1,1,1\n",
               "#####|#@$..5#|##### ! line 2: unknown character '.' in column 5\n");
}

TEST(grids_keep_their_titles)
{
    check_grid(DIGITS, "1\n11111\n14321\n11111\n101\n11111\n14321\n11111\n",
               SMALL_ROWS " \"1\"\n" SMALL_ROWS " \"101\"\n");
}

TEST(a_legend_outranks_xsb)
{
    check_grid("wall=X,floor=.,target=#,crate=,,player=$", "XXXXXX\nX$,.#X\nXXXXXX\n",
               "######|#@$ .#|######\n");
    check_grid(DIGITS, "111111\n1432.1\n111111\n",
               "######|#@$..#|###### ! line 2: unknown character '.' in column 5\n");
    check_grid(DIGITS, "111111\n143271\n111111\n",
               "######|#@$.7#|###### ! line 2: unknown character '7' in column 5\n");
    check_grid(DIGITS, SMALL, SMALL_ROWS "\n");
}

TEST(emoji_are_the_same_with_or_without_a_selector)
{
    check_grid("wall=⬛\xEF\xB8\x8F,target=⭕,crate=📦,player=🙂",
               "⬛⬛⬛⬛⬛\n⬛🙂📦⭕\xEF\xB8\x8F⬛\n⬛⬛⬛⬛⬛\n",
               SMALL_ROWS "\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_that_looks_like_a_row_is_a_title_wherever_it_stands),
        cmocka_unit_test(banners_and_rules_are_not_levels),
        cmocka_unit_test(boards_in_comments_are_not_levels),
        cmocka_unit_test(a_comment_with_no_end_is_one_line),
        cmocka_unit_test(empty_rows_count_only_inside_a_board),
        cmocka_unit_test(open_boards_keep_their_outer_rows),
        cmocka_unit_test(decoration_outside_the_walls_is_kept),
        cmocka_unit_test(an_unknown_character_never_splits_or_trims_a_board),
        cmocka_unit_test(a_broken_board_keeps_its_number),
        cmocka_unit_test(a_board_that_a_paste_left_open_is_pointed_out),
        cmocka_unit_test(pastes_give_the_same_board),
        cmocka_unit_test(row_numbers_are_not_counts),
        cmocka_unit_test(a_level_for_another_grid_is_unplayable),
        cmocka_unit_test(tabs_of_unknown_width_are_not_guessed),
        cmocka_unit_test(run_length_rows_mix_with_plain_ones),
        cmocka_unit_test(a_run_length_board_may_be_wrapped_anywhere),
        cmocka_unit_test(grids_come_with_any_separators),
        cmocka_unit_test(grids_come_as_spreadsheets_and_programs_write_them),
        cmocka_unit_test(grids_keep_their_titles),
        cmocka_unit_test(a_legend_outranks_xsb),
        cmocka_unit_test(emoji_are_the_same_with_or_without_a_selector),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
