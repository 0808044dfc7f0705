/* The dungeon in the real program, on a terminal of 80 x 24. */
#include "support/crawl.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "game/dungeon/travel.h"
#include "support/game.h"

static void launch(Game *game, const char *arguments)
{
    game->launch.input = NULL;
    game->launch.arguments = arguments;
    game_launch(game);
}

static Game start(const char *arguments)
{
    Game game = game_prepare("", "");
    launch(&game, arguments);
    return game;
}

/* Walks base game 1 to the brink of its first bite, and returns the key that takes it. */
static const char *walk_to_a_bite(Game *game)
{
    static const char *const keys[DIRECTIONS] = {"k", "j", "h", "l"};
    DungeonRun *run = dungeon_run_new((RunKey){1, 1, .vaults = false});
    for (;;) {
        Text route = {0};
        Move move = MOVE_UP;
        assert_true(dungeon_run_route(run, GOAL_STAIRS, &route) &&
                    move_from_letter(*route.bytes, &move));
        text_free(&route);
        if (dungeon_run_foresee(run, move) & EVENT_BITTEN) {
            dungeon_run_free(run);
            return keys[move];
        }
        dungeon_run_move(run, move);
        pty_type(game->pty, keys[move]);
    }
}

TEST(the_first_screen_has_the_status_a_legend_and_the_keys)
{
    Game game = start("dungeon --seed 4294967295");
    game_see(&game, "", "Floor 1  Hearts 3");
    game_see(&game, "", "Gold 0  Home 0/2");
    game_see(&game, "", "Seed 4294967295 (generator");
    game_see(&game, "", "@ you  B bat  % gold  > stairs  = locked  $ crate");
    game_see(&game, "", "The stairs are locked");
    game_see(&game, "", "q quit");
    game_see(&game, ".", "Waiting costs 1 gold, and you have none.");
    pty_resize(game.pty, 30, 10);
    game_see(&game, "", "F1 H3 G0 S4294967295");
    game_end(&game);
}

static bool is_highlighted(Pty *pty, const void *glyph)
{
    int column, row;
    return pty_find(pty, glyph, &column, &row) && pty_cell(pty, column, row).reverse;
}

TEST(a_player_without_a_colour_is_highlighted)
{
    Game game = start("dungeon --seed 1");
    pty_expect_that(game.pty, is_highlighted, "@", "the player in reverse video");
    game_end(&game);
}

TEST(the_legend_has_the_glyphs_of_large_squares)
{
    Game game = game_prepare("", "theme = contrast\n");
    game.launch.columns = 170;
    game.launch.rows = 50;
    launch(&game, "dungeon --seed 1");
    game_see(&game, "", "(@@) you");
    game_end(&game);
}

TEST(a_bite_is_warned_of_and_no_way_out_gives_the_heart_back)
{
    Game game = start("dungeon --seed 1 --no-vaults");
    const char *bite = walk_to_a_bite(&game);
    game_see(&game, "", "A bat bites if you step ");
    game_see(&game, bite, "A bat bites you!");
    pty_signal(game.pty, SIGKILL);
    pty_wait_exit(game.pty);

    launch(&game, "dungeon");
    game_see(&game, "", "Hearts 2");
    game_see(&game, "", "Your run goes on where you left it.");
    game_see(&game, "z", "A bat bites if you step ");
    pty_hang_up(game.pty);
    pty_wait_exit(game.pty);

    launch(&game, "dungeon --seed 1 --no-vaults");
    game_see(&game, "", "Hearts 2");
    game_see(&game, "y", "One heart is left.");
    game_end(&game);
}

TEST(death_brings_a_summary_a_place_and_the_next_seed)
{
    Game game = start("dungeon --seed 1 --no-vaults");
    game_see(&game, walk_to_a_bite(&game), "Hearts 2");
    game_see(&game, "zyzy", "The bats got you on floor 3.");
    game_see(&game, "", "Your best run yet!");
    game_see(&game, "", "Hearts 0");
    game_see(&game, "S", "this run");
    game_see(&game, "\r", "The run is over");
    game_see(&game, "r", "Seed 2 ");
    game_see(&game, "", "Hearts 3");
    game_end(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_screen_has_the_status_a_legend_and_the_keys),
        cmocka_unit_test(a_player_without_a_colour_is_highlighted),
        cmocka_unit_test(the_legend_has_the_glyphs_of_large_squares),
        cmocka_unit_test(a_bite_is_warned_of_and_no_way_out_gives_the_heart_back),
        cmocka_unit_test(death_brings_a_summary_a_place_and_the_next_seed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
