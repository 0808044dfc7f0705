/* Every terminal, slow links, and leaving the shell sound. */
#include "support/testing.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "support/game.h"
#include "support/scratch.h"

enum { STEP_BYTES = 120 };

static const char room[] =
    "##########|#        #|#@ $ . . #|#   $    #|#        #|##########|Title: Café|";
static const char *const terms[] = {"xterm-256color", "tmux-256color", "screen", "linux", "vt100"};

static Game start_on(const char *term, const char *locale, const char *variable)
{
    Game game = game_prepare(room, "theme = default\n");
    game.launch.term = term;
    game.launch.locale = locale;
    game.launch.environment[0] = "SSH_CONNECTION=192.0.2.1 1 192.0.2.2 22";
    game.launch.environment[1] = variable;
    game_launch(&game);
    return game;
}

static bool only_ascii(const char *bytes)
{
    while (*bytes && (unsigned char)*bytes < 0x80)
        bytes++;
    return *bytes == '\0';
}

TEST(plays_on_each_terminal_in_each_locale)
{
    for (size_t i = 0; i < 2 * COUNT_OF(terms); i++) {
        const bool utf8 = i % 2, blocks = utf8 && strcmp(terms[i / 2], "linux") != 0;
        Game game = start_on(terms[i / 2], utf8 ? "C.UTF-8" : "C", NULL);
        game_see(&game, "", utf8 ? "Café" : "Caf?");
        game_see(&game, "\033[C\033OC", "Moves 2");
        game_see(&game, "", blocks ? "[]◊ · ◊ · ██" : "##- - @@[]x - x - ##");
        game_see(&game, "lc", "olvable");
        game_see(&game, "?", "can I still win?");
        game_see(&game, "\033o", "Packs >");
        game_see(&game, "\033", "{}");
        assert_true(utf8 || only_ascii(pty_output(game.pty)));
        assert_null(strstr(pty_output(game.pty), "\033]")); /* as a change of palette would be */
        game_end(&game);
    }
}

TEST(over_ssh_a_move_is_cheap_and_idleness_is_free)
{
    for (size_t i = 0; i < COUNT_OF(terms); i++) {
        Game game = start_on(terms[i], NULL, NULL);
        const size_t start = pty_output_length(game.pty);
        int moves = 0;
        for (const char *key = "kljlllkljhhj"; *key; key++) {
            char counter[32];
            snprintf(counter, sizeof counter, "Moves %d", ++moves);
            game_see(&game, (char[]){*key, '\0'}, counter);
        }
        assert_between(pty_output_length(game.pty) - start, 1, moves * STEP_BYTES);
        game_see(&game, "p", "finds others.");
        pty_finish_frame(game.pty);
        const size_t sent = pty_output_length(game.pty);
        pty_pause(game.pty, i == 0 ? 1500 : 0);
        assert_int_equal(pty_output_length(game.pty), sent);
        game_end(&game);
    }
}

TEST(a_burst_of_keys_is_not_drawn_key_by_key)
{
    Game game = start_on(NULL, NULL, NULL);
    Text keys = {0};
    for (int i = 0; i < 500; i++)
        text_add(&keys, "kj");
    const size_t start = pty_output_length(game.pty);
    game_see(&game, keys.bytes, "Moves 1000");
    assert_between(pty_output_length(game.pty) - start, 1, 10 * STEP_BYTES);
    text_free(&keys);
    game_end(&game);
}

TEST(an_arrow_that_arrives_in_pieces_is_one_move)
{
    Game game = game_start(room, "escape-delay = 5000\n");
    pty_type_slowly(game.pty, "\033[C\033OB");
    game_see(&game, "", "# @ $    #");
    game_see(&game, "", "Moves 2");
    game_end(&game);
}

TEST(the_tail_of_a_stalled_paste_is_not_keys)
{
    Game game = game_start(room, "");
    game_see(&game, "l\033[200~d", "Moves 1");
    game_see(&game, "", "A paste is still arriving.");
    pty_type(game.pty, "lu\033[201~");
    game_see(&game, "", "Moves 4");
    game_see(&game, "", "#@ $ . . #");
    game_end(&game);
}

/* A key ends a paste only after a silence, which a game that was not being run may miss. So it is
 * pressed until the text shows, or with no text until the game ends. */
static void press_after_pauses(Pty *pty, const char *key, const char *text)
{
    for (int tries = 0; tries < PATIENCE_SECONDS; tries++) {
        pty_pause(pty, 500);
        if (text ? pty_find(pty, text, NULL, NULL) : !pty_running(pty))
            return;
        pty_type(pty, key);
        pty_pause(pty, 500);
    }
    fail_msg("%s", "the paste did not end");
}

TEST(escape_and_ctrl_c_get_out_of_an_endless_paste)
{
    Game game = game_start(room, "");
    game_see(&game, "l\033[200~rr", "Moves 1");
    press_after_pauses(game.pty, "\033", "The paste was given up.");
    game_see(&game, "j\033[200~rr", "Moves 2");
    press_after_pauses(game.pty, "\003", NULL);
    game_expect_exit(&game);
    game_end(&game);
}

TEST(no_color_is_honoured)
{
    for (int plain = 0; plain < 2; plain++) {
        Game game = start_on(NULL, NULL, plain ? "NO_COLOR=1" : "NO_COLOR=");
        int x, y;
        pty_locate(game.pty, "[]", &x, &y);
        assert_int_equal(pty_cell(game.pty, x, y).background == DEFAULT_COLOUR, plain);
        assert_int_equal(strstr(pty_output(game.pty), "\033[38;") == NULL, plain);
        assert_int_equal(pty_cell(game.pty, 0, 5).background, DEFAULT_COLOUR);
        game_end(&game);
    }
}

TEST(an_unknown_terminal_falls_back_with_a_note)
{
    Game game = start_on("made-up-256color", NULL, NULL);
    game_see(&game, "l", "Moves 1");
    game_see(&game, "", "TERM=made-up-256color is not known here; using xterm");
    game_end(&game);
}

TEST(an_unusable_terminal_is_left_untouched)
{
    static const char *const variables[] = {"TERM", "TERM=", "TERM=dumb"};
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        Pty *pty = pty_start(&(Launch){.environment = {variables[i]}});
        assert_int_equal(pty_wait_exit(pty), 2);
        const char *output = pty_output(pty);
        assert_contains(output, "cratecrawl: TERM");
        assert_contains(output, "--lines");
        assert_null(strchr(output, '\033'));
        assert_string_equal(strchr(output, '\n'), "\n");
        assert_true(pty_restored(pty));
        pty_free(pty);
    }
    ProgramResult outcome = program_run(&(Launch){0});
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.err, "no terminal");
    assert_contains(outcome.err, "--lines");
    program_result_free(&outcome);
}

TEST(a_file_or_a_dash_plays_and_stdout_stays_empty)
{
    Game game = game_prepare(room, "");
    game.launch.arguments = "- >$HOME/out";
    game_launch(&game);
    pty_type(game.pty, "lq");
    game_expect_exit(&game);
    char *out = scratch_read(game.home, "out");
    assert_string_equal(out, "");
    free(out);

    scratch_write(game.home, "pack.xsb", game.levels);
    game.launch = (Launch){.arguments = "first-steps $HOME/pack.xsb --level 13", .home = game.home};
    game_launch(&game);
    game_see(&game, "", "# @$ . . #");
    game_end(&game);
}

TEST(every_screen_survives_any_size)
{
    static const int sizes[][2] = {{1, 1}, {0, 0}, {3, 2}, {200, 1}, {2, 70}, {20, 5}, {300, 90}};
    static const char *const screens[] = {"l", "?", "xo", "o",
                                          "\033\033[200~RRRRlllldRRurrdLdlU\033[201~"};
    Game game = start_on(NULL, NULL, NULL);
    for (size_t screen = 0; screen < COUNT_OF(screens); screen++) {
        pty_type(game.pty, screens[screen]);
        for (size_t i = 0; i < COUNT_OF(sizes); i++) {
            pty_resize(game.pty, sizes[i][0], sizes[i][1]);
            pty_type(game.pty, "\f");
            pty_wait_read(game.pty);
            pty_pause(game.pty, 20); /* usually time for a frame; no check depends on it */
        }
        pty_resize(game.pty, 80, 24);
        game_see(&game, "", "q quit");
    }
    game_end(&game);
}

static bool is_restored(Pty *pty, const void *unused)
{
    (void)unused;
    return pty_restored(pty);
}

TEST(ctrl_z_stops_the_whole_pipeline_and_fg_carries_on)
{
    Game game = game_prepare(room, "");
    scratch_write(game.home, "pack.xsb", game.levels);
    game.launch = (Launch){
        .script =
            "set -m; $CRATECRAWL $HOME/pack.xsb | cat; echo stopped; read line; fg >/dev/null",
        .home = game.home};
    game_launch(&game);
    game_see(&game, "l\032", "stopped");
    pty_expect_that(game.pty, is_restored, NULL, "a sound terminal");
    game_see(&game, "\n", "# @$ . . #");
    game_see(&game, "l", "#  @$. . #");
    pty_type(game.pty, "q");
    game_expect_exit(&game);
    game_end(&game);
}

TEST(the_prompt_gets_a_clean_line_where_there_is_no_alternate_screen)
{
    static const char *const consoles[] = {"linux", "vt100"};
    for (size_t i = 0; i < COUNT_OF(consoles); i++) {
        Game game = game_prepare(room, "");
        game.launch = (Launch){
            .script = "$CRATECRAWL; printf 'prompt>'", .term = consoles[i], .home = game.home};
        game_launch(&game);
        game_see(&game, "q", "prompt>");
        game_expect_exit(&game);
        assert_contains(pty_screen(game.pty), "\nprompt>\n");
        game_end(&game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plays_on_each_terminal_in_each_locale),
        cmocka_unit_test(over_ssh_a_move_is_cheap_and_idleness_is_free),
        cmocka_unit_test(a_burst_of_keys_is_not_drawn_key_by_key),
        cmocka_unit_test(an_arrow_that_arrives_in_pieces_is_one_move),
        cmocka_unit_test(the_tail_of_a_stalled_paste_is_not_keys),
        cmocka_unit_test(escape_and_ctrl_c_get_out_of_an_endless_paste),
        cmocka_unit_test(no_color_is_honoured),
        cmocka_unit_test(an_unknown_terminal_falls_back_with_a_note),
        cmocka_unit_test(an_unusable_terminal_is_left_untouched),
        cmocka_unit_test(a_file_or_a_dash_plays_and_stdout_stays_empty),
        cmocka_unit_test(every_screen_survives_any_size),
        cmocka_unit_test(ctrl_z_stops_the_whole_pipeline_and_fg_carries_on),
        cmocka_unit_test(the_prompt_gets_a_clean_line_where_there_is_no_alternate_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
