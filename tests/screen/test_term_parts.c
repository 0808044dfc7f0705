/* The parts of tui/term that need no game: the cursor, emphasis, the clipboard and waiting. Also
 * the emulated terminal that other tests rely on. */
#include "support/testing.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "support/display.h"
#include "tui/term/canvas.h"
#include "tui/term/clipboard.h"
#include "tui/term/descriptors.h"

/* A canvas that draws into a file, which is played back on a display. */
typedef struct {
    FILE *file;
    off_t played;
    Canvas *canvas;
    Display *display;
} Bench;

static Bench bench_open(const char *term)
{
    Bench bench = {.file = tmpfile(), .display = display_new(false)};
    bench.canvas = canvas_open(term, bench.file, true);
    assert_non_null(bench.canvas);
    canvas_resize(bench.canvas, 40, 10);
    display_resize(bench.display, 40, 10);
    return bench;
}

static void bench_close(Bench *bench)
{
    canvas_close(bench->canvas);
    display_free(bench->display);
    fclose(bench->file);
}

/* Shows a frame, and returns how many bytes it took. */
static ssize_t show(Bench *bench, Style style, const char *text, DisplayCursor cursor)
{
    canvas_erase(bench->canvas);
    canvas_place_cursor(bench->canvas, cursor.column, cursor.row, cursor.visible);
    canvas_text(bench->canvas, 2, 8, 40, style, text);
    canvas_show(bench->canvas);
    char bytes[4096];
    const ssize_t length = pread(fileno(bench->file), bytes, sizeof bytes, bench->played);
    assert_in_range(length, 0, sizeof bytes - 1);
    bench->played += length;
    display_write(bench->display, bytes, (size_t)length);
    return length;
}

static void assert_cursor(const Bench *bench, DisplayCursor expected)
{
    const DisplayCursor cursor = display_cursor(bench->display);
    assert_int_equal(cursor.column, expected.column);
    assert_int_equal(cursor.row, expected.row);
    assert_int_equal(cursor.visible, expected.visible);
}

TEST(the_cursor_rests_where_it_is_placed_and_costs_little)
{
    static const char *const terms[] = {"xterm-256color", "screen", "linux"};
    static const DisplayCursor first = {5, 3, false}, second = {30, 6, false}, seen = {30, 6, true};
    for (size_t i = 0; i < COUNT_OF(terms); i++) {
        Bench bench = bench_open(terms[i]);
        show(&bench, (Style){0}, "one", first);
        assert_cursor(&bench, first);
        show(&bench, (Style){0}, "two", first);
        assert_cursor(&bench, first);
        assert_in_range(show(&bench, (Style){0}, "two", second), 1, strlen("\033[7;31H"));
        assert_cursor(&bench, second);
        assert_int_equal(show(&bench, (Style){0}, "two", second), 0);
        show(&bench, (Style){0}, "two", seen);
        assert_cursor(&bench, seen);
        assert_int_equal(show(&bench, (Style){0}, "two", seen), 0);

        canvas_leave(bench.canvas);
        show(&bench, (Style){0}, "two", seen);
        assert_cursor(&bench, seen);
        show(&bench, (Style){0}, "two", (DisplayCursor){99, -1, false});
        assert_cursor(&bench, (DisplayCursor){39, 0, false});
        canvas_leave(bench.canvas);
        show(&bench, (Style){0}, "two", first);
        assert_cursor(&bench, first);
        bench_close(&bench);
    }
}

TEST(underline_and_dim_reach_the_terminal)
{
    Bench bench = bench_open("xterm-256color");
    show(&bench, (Style){.emphasis = EMPHASIS_UNDERLINE}, "x", (DisplayCursor){0});
    assert_true(display_cell(bench.display, 2, 8).underline);
    const off_t start = bench.played;
    show(&bench, (Style){.emphasis = EMPHASIS_DIM}, "x", (DisplayCursor){0});
    char sent[128] = {0}; /* libvterm does not keep track of dim */
    assert_true(pread(fileno(bench.file), sent, sizeof sent - 1, start) > 0);
    assert_non_null(strstr(sent, "2mx"));
    bench_close(&bench);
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
            assert_in_range(end - at, 3, 255);
            text_add_bytes(&passed_on, at + 2, (size_t)(end - at - 2));
        }
        assert_string_equal(passed_on.bytes, direct.bytes);
        text_free(&direct);
        text_free(&wrapped);
        text_free(&passed_on);
    }
}

TEST(a_wait_tells_which_descriptors_are_ready)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    WatchedDescriptor watched[] = {{.fd = -1}, {.fd = ends[0]}};
    descriptors_wait(watched, COUNT_OF(watched), 0.001);
    assert_false(watched[0].ready || watched[1].ready);
    assert_true(descriptors_writable(ends[1]));
    close(ends[1]);
    descriptors_wait(watched, COUNT_OF(watched), INFINITY);
    assert_true(!watched[0].ready && watched[1].ready);
    close(ends[0]);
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
        cmocka_unit_test(a_wait_tells_which_descriptors_are_ready),
        cmocka_unit_test(the_display_survives_shrinking_past_its_cursor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
