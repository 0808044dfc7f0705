/* The tiles theme: asking the terminal, sending it pictures, and doing without. */
#include "support/testing.h"

#include <math.h>
#include <string.h>

#include <zlib.h>

#include "base/memory.h"
#include "support/game.h"
#include "support/graphics.h"
#include "tui/term/input.h"

static const char room[] = "#######|#@ $ .#|#     #|#######|";

static Game start_in(const char *config, const char *variable)
{
    Game game = game_prepare(room, config);
    game.launch.environment[0] = variable;
    game_launch(&game);
    return game;
}

static void hear(GraphicsQuery *query, const char *answers)
{
    Decoder *decoder = decoder_new("xterm-256color", true, 0);
    decoder_pass_replies(decoder, query);
    decoder_feed(decoder, answers, strlen(answers), 0);
    Input input;
    assert_false(decoder_next(decoder, 0, &input));
    decoder_free(decoder);
}

/* The verdict once all the time for answering has passed. */
static GraphicsSupport verdict_on(Multiplexer multiplexer, const char *answers)
{
    GraphicsQuery query = {0};
    Text questions = {0};
    graphics_query_begin(&query, multiplexer);
    double due = graphics_query_ask(&query, 0, &questions);
    hear(&query, answers);
    while (!isinf(due))
        due = graphics_query_ask(&query, due, &questions);
    text_free(&questions);
    return graphics_query_verdict(&query);
}

#define YES "\033_Gi=31;OK\033\\"
#define NAMED(name) "\033P>|" name "\033\\"
#define CELL "\033[6;20;10t"
#define END "\033[?62;c"

TEST(only_a_terminal_that_is_known_to_place_pictures_gets_them)
{
    static const struct {
        Multiplexer multiplexer;
        GraphicsSupport verdict;
        const char *answers;
    } cases[] = {
        {MULTIPLEXER_NONE, GRAPHICS_READY, KITTY_ANSWERS},
        {MULTIPLEXER_NONE, GRAPHICS_READY, YES NAMED("ghostty 1.1.3") CELL END},
        {MULTIPLEXER_NONE, GRAPHICS_READY, YES NAMED("kitty(1.0.0)") CELL END},
        {MULTIPLEXER_TMUX, GRAPHICS_READY, END NAMED("kitty(0.28.0)") CELL YES},
        {MULTIPLEXER_NONE, GRAPHICS_NO_PLACEHOLDERS, YES NAMED("kitty(0.26.5)") CELL END},
        {MULTIPLEXER_NONE, GRAPHICS_NO_PLACEHOLDERS, YES NAMED("WezTerm 20240203-110809") CELL END},
        {MULTIPLEXER_NONE, GRAPHICS_NO_PLACEHOLDERS, YES CELL END},
        {MULTIPLEXER_NONE, GRAPHICS_NO_CELL_SIZE, YES NAMED("kitty(0.41.1)") END},
        {MULTIPLEXER_NONE, GRAPHICS_NO_CELL_SIZE, YES NAMED("ghostty") "\033[6;99999;99999t" END},
        {MULTIPLEXER_NONE, GRAPHICS_NONE,
         NAMED("XTerm(379)") "\033[?64;1;2;6;9;15;16;17;18;21;22;28c"},
        {MULTIPLEXER_NONE, GRAPHICS_NONE, "\033_Gi=31;EINVAL:no\033\\" NAMED("ghostty") CELL END},
        {MULTIPLEXER_NONE, GRAPHICS_NO_ANSWER, ""},
        {MULTIPLEXER_TMUX, GRAPHICS_NO_PASSTHROUGH, ""},
        {MULTIPLEXER_UNKNOWN, GRAPHICS_NO_PASSTHROUGH, NAMED("tmux 3.5a") END},
        {MULTIPLEXER_UNKNOWN, GRAPHICS_NONE, END},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(verdict_on(cases[i].multiplexer, cases[i].answers), cases[i].verdict);
}

TEST(a_tmux_that_is_only_suspected_is_asked_its_name_first)
{
    GraphicsQuery query = {0};
    Text questions = {0};
    graphics_query_begin(&query, MULTIPLEXER_UNKNOWN);
    graphics_query_ask(&query, 0, &questions);
    assert_string_equal(questions.bytes, "\033[>q\033[16t\033[c");
    hear(&query, NAMED("tmux 3.5a") END);
    graphics_query_ask(&query, 0, &questions);
    assert_contains(questions.bytes, "\033Ptmux;\033\033_Gi=31,");
    hear(&query, KITTY_ANSWERS);
    assert_int_equal(graphics_query_verdict(&query), GRAPHICS_READY);
    text_free(&questions);
}

TEST(no_other_theme_asks_the_terminal_anything)
{
    Game game = start_in("theme = default\n", NULL);
    game_see(&game, "VVV", "The theme is now contrast.");
    assert_null(strstr(pty_output(game.pty), "\033_G"));
    assert_null(strstr(pty_output(game.pty), "\033[c"));
    game_see(&game, "V", "The theme is now tiles.");
    graphics_agree(game.pty);
    game_end(&game);
}

TEST(without_tiles_there_is_a_board_and_a_reason)
{
    static const struct {
        const char *variable, *answers, *reason, *board;
    } cases[] = {
        {NULL, END, "No tiles: this terminal has no kitty graphics.", "@▼  []  ◊"},
        {NULL, "", "No tiles: the terminal did not answer.", "@▼  []  ◊"},
        {"TMUX=/nowhere,1,0", "", "No tiles: tmux needs allow-passthrough on", "@▼  []  ◊"},
        {"NO_COLOR=1", "", "No tiles: they need UTF-8 and 256 colours", "@@· []· ◊"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Game game = start_in("theme = tiles\nsquares = normal\n", cases[i].variable);
        pty_type(game.pty, cases[i].answers);
        pty_expect(game.pty, cases[i].reason);
        pty_expect(game.pty, cases[i].board);
        pty_expect(game.pty, "Moves 0");
        assert_null(strstr(pty_output(game.pty), "a=T"));
        game_end(&game);
    }
}

TEST(an_answer_that_comes_late_is_taken_and_is_not_played)
{
    Game game = start_in("theme = tiles\n", NULL);
    pty_expect(game.pty, "did not answer");
    graphics_agree(game.pty);
    pty_expect_gone(game.pty, "No tiles");
    game_see(&game, "l", "Moves 1 ");
    game_end(&game);
}

static size_t count_in(const char *text, const char *part)
{
    size_t count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

/* The length of the pixels of the first picture in some output, which must be in one chunk. */
static uLongf unpacked_length(const char *output)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint8_t packed[4096], pixels[1 << 16];
    size_t length = 0;
    uint32_t bits = 0, count = 0;
    for (const char *at = strchr(strstr(output, "a=T"), ';') + 1; strchr(digits, *at); at++) {
        bits = bits << 6 | (uint32_t)(strchr(digits, *at) - digits);
        if ((count += 6) >= 8)
            packed[length++] = (uint8_t)(bits >> (count -= 8));
    }
    uLongf unpacked = sizeof pixels;
    assert_int_equal(uncompress(pixels, &unpacked, packed, length), Z_OK);
    return unpacked;
}

TEST(a_picture_is_sent_once_at_the_size_of_its_cells_and_freed_at_the_end)
{
    Game game = start_in("theme = tiles\nsquares = large\n", NULL);
    graphics_agree(game.pty);
    assert_contains(pty_output(game.pty), "s=40,v=40,c=4,r=2,q=2");
    assert_int_equal(unpacked_length(pty_output(game.pty)), 40 * 40 * 4);
    game_see(&game, "lh", "Moves 2");
    game_see(&game, "l", "Moves 3");
    game_see(&game, "h", "Moves 4");
    pty_finish_frame(game.pty);
    const size_t pictures = count_in(pty_output(game.pty), "a=T");
    game_see(&game, "l", "Moves 5");
    game_see(&game, "h", "Moves 6");
    pty_type(game.pty, "q");
    game_expect_exit(&game);
    assert_int_equal(count_in(pty_output(game.pty), "a=T"), pictures);
    assert_int_equal(count_in(pty_output(game.pty), "a=d"), pictures);
    game_end(&game);
}

TEST(a_redraw_sends_the_pictures_again_and_tmux_gets_them_wrapped)
{
    Game game = start_in("theme = tiles\n", "TMUX=/nowhere,1,0");
    graphics_agree(game.pty);
    const size_t before = pty_output_length(game.pty);
    pty_type(game.pty, "\f");
    graphics_await(game.pty, before, "\033Ptmux;\033\033_Ga=T");
    pty_type(game.pty, "q");
    pty_wait_exit(game.pty);
    const char *output = pty_output(game.pty);
    assert_int_equal(count_in(output, "\033_G"), count_in(output, "\033Ptmux;\033\033_G"));
    game_end(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_terminal_that_is_known_to_place_pictures_gets_them),
        cmocka_unit_test(a_tmux_that_is_only_suspected_is_asked_its_name_first),
        cmocka_unit_test(no_other_theme_asks_the_terminal_anything),
        cmocka_unit_test(without_tiles_there_is_a_board_and_a_reason),
        cmocka_unit_test(an_answer_that_comes_late_is_taken_and_is_not_played),
        cmocka_unit_test(a_picture_is_sent_once_at_the_size_of_its_cells_and_freed_at_the_end),
        cmocka_unit_test(a_redraw_sends_the_pictures_again_and_tmux_gets_them_wrapped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
