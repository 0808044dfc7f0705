/* "Still solvable?" and the rest of the solver's help, on the screen. */
#include "support/testing.h"

#include "base/text.h"
#include "support/game.h"

static const char room[] = "########|#      #|#@ $ . #|#      #|########|";

/* A hall with a crate on every other square, and far too many for any search to get home. */
static Game start_hard(const char *config)
{
    Text level = {0};
    for (int row = 0; row < 61; row++) {
        for (int column = 0; column < 61; column++) {
            const bool crate =
                row % 2 == 0 && column % 2 == 0 && row > 1 && row < 59 && column > 1 && column < 59;
            const bool target = row % 2 == 1 && row <= 57 && column >= 31 && column <= 59;
            const bool edge = row % 60 == 0 || column % 60 == 0;
            text_add(&level, edge                      ? "#"
                             : row == 1 && column == 1 ? "@"
                             : crate                   ? "$"
                             : target                  ? "."
                                                       : " ");
        }
        text_add(&level, "|");
    }
    Game game = game_start(level.bytes, config);
    text_free(&level);
    return game;
}

TEST(answers_before_and_after_a_fatal_push)
{
    Game game = game_start(room, "");
    game_see(&game, "c", " Solvable");
    game_see(&game, "jllk", "#  $   #|#  @ . #");
    pty_finish_frame(game.pty);
    assert_false(pty_find(game.pty, "olvable", NULL, NULL));
    game_see(&game, "c", " Not solvable: a crate");
    game_see(&game, "", "#  X   #");
    game_see(&game, "l", "#  $   #|#   @. #");
    game_end(&game);
}

TEST(a_hint_draws_the_way_and_stays_while_the_player_walks)
{
    Game game = game_start(room, "");
    game_see(&game, "tt", "#@ }oO #");
    game_see(&game, "k", "#@     #|#  }oO #");
    game_see(&game, "\r", "Solved, with help");
    game_end(&game);
}

TEST(a_dead_position_marks_the_targets_at_stake)
{
    Game game = game_start("#########|#.  $ $ #|#   @  .#|#       #|#########|", "");
    game_see(&game, "c", "#.  X X #|#   @  x#");
    game_end(&game);
}

TEST(the_solution_plays_with_pause_step_and_speed)
{
    enum { PUSHES = 250 };
    Text level = {0};
    text_format(&level, "#@$%*s.#|", PUSHES - 1, "");
    Game game = game_start(level.bytes, "");
    text_free(&level);
    game_see(&game, "TT", "at 8 a second");
    game_see(&game, " --", "at 2 a second. Paused.");
    for (int push = 0; push < PUSHES; push++) /* back to the start, however far it has got */
        pty_type(game.pty, "H");
    game_see(&game, "llh", "Moves 1 ");
    game_see(&game, "++++++++ ", "Solved, with help");
    game_end(&game);
}

TEST(the_live_indicator_and_shading_are_off_until_asked_for)
{
    Game game = game_start(room, "");
    game_see(&game, "ll", "#      #|#  @$. #");
    pty_finish_frame(game.pty);
    assert_false(pty_find(game.pty, "olvable", NULL, NULL));
    game_see(&game, "i", " Solvable");
    game_see(&game, "jlk", "Not solvable");
    game_see(&game, "z", " Solvable");
    game_see(&game, "X", "#------#|#-  $.-#|#---@--#");
    game_end(&game);
}

TEST(keys_work_during_a_search_and_cancel_it)
{
    Game game = start_hard("time = 3600\n");
    game_see(&game, "c", "Searching");
    game_see(&game, "\033", "Cancelled");
    game_see(&game, "c", "Searching");
    game_see(&game, "l", "Moves 1");
    pty_expect_gone(game.pty, "Searching");
    game_see(&game, "c", "Searching");
    game_end(&game);
}

TEST(a_spent_budget_is_unknown)
{
    Game game = start_hard("time = 0.001\n");
    game_see(&game, "c", " Unknown");
    game_end(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(answers_before_and_after_a_fatal_push),
        cmocka_unit_test(a_hint_draws_the_way_and_stays_while_the_player_walks),
        cmocka_unit_test(a_dead_position_marks_the_targets_at_stake),
        cmocka_unit_test(the_solution_plays_with_pause_step_and_speed),
        cmocka_unit_test(the_live_indicator_and_shading_are_off_until_asked_for),
        cmocka_unit_test(keys_work_during_a_search_and_cancel_it),
        cmocka_unit_test(a_spent_budget_is_unknown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
