/* The game on a pseudo-terminal. */
#include "support/game.h"

#include "support/testing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "support/scratch.h"

static char *with_newlines(const char *text)
{
    char *copy = memory_copy_string(text);
    for (char *bar = copy; (bar = strchr(bar, '|'));)
        *bar = '\n';
    return copy;
}

Game game_prepare(const char *levels, const char *config)
{
    Game game = {.home = scratch_new(), .levels = with_newlines(levels)};
    game.launch = (Launch){.input = game.levels, .home = game.home};
    Text file = {0};
    text_format(&file, "theme = plain\n%s", config);
    scratch_write(game.home, "config/cratecrawl/config", file.bytes);
    text_free(&file);
    return game;
}

void game_launch(Game *game)
{
    if (game->pty)
        pty_free(game->pty);
    game->pty = pty_start(&game->launch);
    pty_expect(game->pty, "q quit");
}

Game game_start(const char *levels, const char *config)
{
    Game game = game_prepare(levels, config);
    game_launch(&game);
    return game;
}

void game_see(Game *game, const char *keys, const char *text)
{
    char *picture = with_newlines(text);
    if (*keys) {
        pty_finish_frame(game->pty);
        if (pty_find(game->pty, picture, NULL, NULL))
            fail_msg("'%s' is showing before the keys, so it would prove nothing", text);
    }
    pty_type(game->pty, keys);
    pty_expect(game->pty, picture);
    free(picture);
}

void game_mouse(Game *game, char what, int column, int row)
{
    char report[48];
    snprintf(report, sizeof report, "\033[<%d;%d;%d%c", what == 'd' ? 32 : 0, column + 1, row + 1,
             what == 'm' ? 'm' : 'M');
    pty_type(game->pty, report);
}

void game_click(Game *game, int column, int row)
{
    game_mouse(game, 'M', column, row);
    game_mouse(game, 'm', column, row);
}

void game_expect_exit(Game *game)
{
    assert_int_equal(pty_wait_exit(game->pty), 0);
    assert_true(pty_restored(game->pty));
}

void game_end(Game *game)
{
    if (pty_running(game->pty)) {
        pty_type(game->pty, "\003");
        game_expect_exit(game);
    }
    pty_free(game->pty);
    scratch_free(game->home);
    free(game->levels);
}
