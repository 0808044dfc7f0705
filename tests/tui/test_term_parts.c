/* The parts of tui/term that need no game: the cursor, emphasis, the clipboard and waiting. Also
 * the emulated terminal that other tests rely on. */
#include "support/testing.h"

#include <fcntl.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "support/display.h"
#include "tui/term/clipboard.h"
#include "tui/term/terminal.h"

/* A canvas that draws into a file, which is played back on a display. */
typedef struct {
    FILE *file;
    off_t played;
    Canvas *canvas;
    Display *display;
} Replay;

static Replay replay_open(const char *term)
{
    Replay replay = {.file = tmpfile(), .display = display_new(false)};
    replay.canvas = canvas_open(term, replay.file, true);
    assert_non_null(replay.canvas);
    canvas_resize(replay.canvas, 40, 10);
    display_resize(replay.display, 40, 10);
    return replay;
}

static void replay_close(Replay *replay)
{
    canvas_close(replay->canvas);
    display_free(replay->display);
    fclose(replay->file);
}

/* Shows a frame, and returns how many bytes it took. */
static ssize_t show(Replay *replay, Style style, const char *text, DisplayCursor cursor)
{
    canvas_erase(replay->canvas);
    canvas_place_cursor(replay->canvas, cursor.column, cursor.row, cursor.visible);
    canvas_text(replay->canvas, 2, 8, 40, style, text);
    canvas_show(replay->canvas);
    char bytes[4096];
    const ssize_t length = pread(fileno(replay->file), bytes, sizeof bytes, replay->played);
    assert_between(length, 0, sizeof bytes - 1);
    replay->played += length;
    display_write(replay->display, bytes, (size_t)length);
    return length;
}

static void assert_cursor(const Replay *replay, DisplayCursor expected)
{
    const DisplayCursor cursor = display_cursor(replay->display);
    assert_int_equal(cursor.column, expected.column);
    assert_int_equal(cursor.row, expected.row);
    assert_int_equal(cursor.visible, expected.visible);
}

TEST(the_cursor_rests_where_it_is_placed_and_costs_little)
{
    static const char *const terms[] = {"xterm-256color", "screen", "linux"};
    static const DisplayCursor first = {5, 3, false}, second = {30, 6, false}, seen = {30, 6, true};
    for (size_t i = 0; i < COUNT_OF(terms); i++) {
        Replay replay = replay_open(terms[i]);
        show(&replay, (Style){0}, "one", first);
        assert_cursor(&replay, first);
        show(&replay, (Style){0}, "two", first);
        assert_cursor(&replay, first);
        assert_between(show(&replay, (Style){0}, "two", second), 1, strlen("\033[7;31H"));
        assert_cursor(&replay, second);
        assert_int_equal(show(&replay, (Style){0}, "two", second), 0);
        show(&replay, (Style){0}, "two", seen);
        assert_cursor(&replay, seen);
        assert_int_equal(show(&replay, (Style){0}, "two", seen), 0);

        canvas_leave(replay.canvas);
        show(&replay, (Style){0}, "two", seen);
        assert_cursor(&replay, seen);
        show(&replay, (Style){0}, "two", (DisplayCursor){99, -1, false});
        assert_cursor(&replay, (DisplayCursor){39, 0, false});
        canvas_leave(replay.canvas);
        show(&replay, (Style){0}, "two", first);
        assert_cursor(&replay, first);
        replay_close(&replay);
    }
}

TEST(underline_and_dim_reach_the_terminal)
{
    Replay replay = replay_open("xterm-256color");
    show(&replay, (Style){.emphasis = EMPHASIS_UNDERLINE}, "x", (DisplayCursor){0});
    assert_true(display_cell(replay.display, 2, 8).underline);
    const off_t start = replay.played;
    show(&replay, (Style){.emphasis = EMPHASIS_DIM}, "x", (DisplayCursor){0});
    char sent[128] = {0}; /* libvterm does not keep track of dim */
    assert_true(pread(fileno(replay.file), sent, sizeof sent - 1, start) > 0);
    assert_non_null(strstr(sent, "2mx"));
    replay_close(&replay);
}

TEST(a_copy_takes_the_route_that_the_terminal_needs)
{
    assert_int_equal(clipboard_route("xterm", false, false), CLIPBOARD_DIRECT);
    assert_int_equal(clipboard_route("linux", false, false), CLIPBOARD_NONE);
    assert_int_equal(clipboard_route("screen", false, true), CLIPBOARD_DIRECT);
    assert_int_equal(clipboard_route("xterm", true, false), CLIPBOARD_GNU_SCREEN);
    assert_int_equal(clipboard_route("screen", false, false), CLIPBOARD_SCREEN_OR_TMUX);
    Text request = {0};
    clipboard_add_request(&request, CLIPBOARD_NONE, "rrUl");
    clipboard_add_request(&request, CLIPBOARD_DIRECT, "rrUl");
    assert_string_equal(request.bytes, "\033]52;c;cnJVbA==\a");
    text_free(&request);
}

TEST(gnu_screen_gets_a_long_copy_in_pieces_that_it_can_hold)
{
    static const ClipboardRoute routes[] = {CLIPBOARD_GNU_SCREEN, CLIPBOARD_SCREEN_OR_TMUX};
    char moves[701] = {0};
    memset(moves, 'r', sizeof moves - 1);
    for (size_t i = 0; i < COUNT_OF(routes); i++) {
        Text direct = {0}, wrapped = {0}, passed_on = {0};
        clipboard_add_request(&direct, CLIPBOARD_DIRECT, moves);
        clipboard_add_request(&wrapped, routes[i], moves);
        for (const char *at = wrapped.bytes, *end; *at; at = end + 2) {
            assert_memory_equal(at, "\033P", 2);
            end = strstr(at, "\033\\");
            assert_between(end - at, 3, 255);
            text_add_bytes(&passed_on, at + 2, (size_t)(end - at - 2));
        }
        assert_string_equal(passed_on.bytes, direct.bytes);
        text_free(&direct);
        text_free(&wrapped);
        text_free(&passed_on);
    }
}

static int escape_milliseconds(bool remote, double setting)
{
    const TerminalOptions options = {.escape_delay = setting};
    return (int)lround(1000 * terminal_escape_delay(&(Terminal){.remote = remote}, &options));
}

TEST(escape_waits_longer_over_ssh_unless_it_is_set)
{
    assert_int_equal(escape_milliseconds(false, ESCAPE_DELAY_AUTO), 50);
    assert_int_equal(escape_milliseconds(true, ESCAPE_DELAY_AUTO), 250);
    assert_int_equal(escape_milliseconds(true, 0), 0);
    assert_int_equal(escape_milliseconds(false, 0.4), 400);
}

static void write_text(Display *display, const char *text)
{
    display_write(display, text, strlen(text));
}

TEST(the_display_survives_shrinking_past_its_cursor)
{
    Display *display = display_new(true);
    display_resize(display, 80, 24);
    write_text(display, "\033[24Hbottom\033[20;24r\033[22;70H\0337\033[2H\033[");
    display_resize(display, 10, 3);
    write_text(display, "K\033[2J\033[Htop\0338\033[K\033[2H\342\226");
    write_text(display, "\210");
    assert_true(display_find(display, "█", NULL, NULL));
    display_free(display);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_cursor_rests_where_it_is_placed_and_costs_little),
        cmocka_unit_test(underline_and_dim_reach_the_terminal),
        cmocka_unit_test(a_copy_takes_the_route_that_the_terminal_needs),
        cmocka_unit_test(gnu_screen_gets_a_long_copy_in_pieces_that_it_can_hold),
        cmocka_unit_test(escape_waits_longer_over_ssh_unless_it_is_set),
        cmocka_unit_test(the_display_survives_shrinking_past_its_cursor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
