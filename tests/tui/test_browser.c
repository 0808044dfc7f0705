/* Finding one's way between levels, packs, the endless supply and the dungeon. */
#include "support/testing.h"

#include "base/text.h"
#include "support/game.h"
#include "support/scratch.h"

static Game start_with(int count)
{
    Text pack = {0};
    for (int i = 1; i <= count; i++)
        text_format(&pack, "#@$.%*s#|Title: %s %d|Solution|R||", i, "", i % 10 ? "Room" : "Hall",
                    i);
    Game game = game_prepare(pack.bytes, "");
    scratch_write(game.home, "data/cratecrawl/levels/mine.xsb", "######\n#.$ @#\n######\n");
    scratch_write(game.home, "data/cratecrawl/levels/wrong.xsb", "no levels\n");
    game_launch(&game);
    text_free(&pack);
    return game;
}

TEST(previews_marks_and_results)
{
    Game game = start_with(3);
    game_see(&game, "lno", "★ 1  Room 1");
    game_see(&game, "", "1:1       1:1");
    game_see(&game, "", "#@$.  #");
    pty_expect_cursor(game.pty, 1, 2);
    game_see(&game, "j", "#@$.   #");
    game_see(&game, "\r", "Level 3 of 3");
    game_see(&game, "okk", "Packs");
    game_see(&game, "\033", "Level 3 of 3");
    game_end(&game);
}

TEST(jumps_to_a_number_and_searches)
{
    Game game = start_with(120);
    game_see(&game, "o82\r", "Level 82 of 120");
    game_see(&game, "o/hall", "(12 found)");
    game_see(&game, "q", "No title or author matches");
    game_see(&game, "\r/\177 11\r", "Level 110 of 120");
    game_see(&game, "o999\r", "Level 120 of 120");
    game_end(&game);
}

TEST(a_click_selects_and_a_second_opens)
{
    Game game = start_with(5);
    game_see(&game, "o", "Room 5");
    game_click(&game, 10, 4);
    game_click(&game, 10, 4);
    game_see(&game, "", "Level 4 of 5");
    game_end(&game);
}

TEST(reaches_installed_packs)
{
    Game game = start_with(1);
    game_see(&game, "ooGk\r", "Cannot open it");
    game_see(&game, "k", "1 level, 0 solved");
    game_see(&game, "\r\rhh", "#*@  #");
    game_see(&game, "oo", "1 level, 1 solved");
    game_see(&game, "gjjj\r\r", "Room 1");
    game_end(&game);
}

TEST(letters_in_a_search_of_the_packs_are_never_commands)
{
    Game game = start_with(12);
    game_see(&game, "oo/qoW?", "Search: qoW?_ (0 found)");
    pty_expect_cursor(game.pty, 13, 22);
    game_see(&game, "\177\177\177\177piped hall", "piped levels, level 10");
    game_see(&game, "\r", "Level 10 of 12");
    game_end(&game);
}

TEST(a_kept_pack_and_a_named_file_are_reopened)
{
    Game game = start_with(3);
    game_see(&game, "noW", "Kept: the pack is called piped");
    game_see(&game, "\r", "Level 2 of 3");
    static const char *const runs[][2] = {{"", "Level 2 of 3"},
                                          {"--level 2", "Level 2 of 204"},
                                          {"mine mine", "Level 1 of 2"},
                                          {"", "Level 1 of 2"}};
    for (size_t i = 0; i < sizeof runs / sizeof *runs; i++) {
        pty_type(game.pty, "q");
        game_expect_exit(&game);
        game.launch = (Launch){.arguments = runs[i][0], .home = game.home};
        game_launch(&game);
        game_see(&game, "", runs[i][1]);
    }
    game_end(&game);
}

TEST(reaches_the_endless_supply)
{
    Game game = start_with(1);
    game_see(&game, "oogjj\r\r", "A fresh easy level");
    game_see(&game, "", ", generator ");
    game_see(&game, "n", "Level 2  Seed ");
    game_see(&game, "c", " Solvable");
    game_see(&game, "oo", "endless expert patterns");
    game_see(&game, "h", "classic dungeon");
    game_end(&game);
}

TEST(reaches_the_runs_and_comes_back)
{
    Game game = start_with(1);
    game_see(&game, "oogj\r", "Floor 1");
    game_see(&game, "o", "Packs");
    game_see(&game, "g\r", "Oil");
    game_see(&game, "o\r\r", "Level 1 of 1");
    game_end(&game);
}

TEST(the_list_takes_the_room_that_it_needs_and_the_preview_the_rest)
{
    Game game = game_start("#@$.#|Title: A title of some length|Solution|R|", "");
    game_see(&game, "lo", "A title of some length       1:1       1:1");
    game_end(&game);

    game = game_prepare("###################|#@$.              #|###################|",
                        "theme = default\n");
    game.launch.locale = "C";
    game_launch(&game);
    game_see(&game, "o", "19x3, 1 crate");
    game_see(&game, "", "#####################################");
    game_see(&game, "?", "~ solved with help");
    game_end(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(previews_marks_and_results),
        cmocka_unit_test(jumps_to_a_number_and_searches),
        cmocka_unit_test(a_click_selects_and_a_second_opens),
        cmocka_unit_test(reaches_installed_packs),
        cmocka_unit_test(reaches_the_endless_supply),
        cmocka_unit_test(reaches_the_runs_and_comes_back),
        cmocka_unit_test(letters_in_a_search_of_the_packs_are_never_commands),
        cmocka_unit_test(a_kept_pack_and_a_named_file_are_reopened),
        cmocka_unit_test(the_list_takes_the_room_that_it_needs_and_the_preview_the_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
