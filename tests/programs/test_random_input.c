/* Seeded random keys, mouse reports, pastes and resizes: no crash, no hang, a sound terminal.
 * `make check-random-input` is the long run, under the sanitizers. */
#include "support/testing.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "support/pty.h"
#include "support/scratch.h"

enum { DEFAULT_EVENTS = 2000, EVENTS_A_SESSION = 500, CTRL_C = 0x03, CTRL_BACKSLASH = 0x1c };

#define ONE_OF(random, array) ((array)[random_pick(random, (int32_t)COUNT_OF(array))])

static const char *const terms[] = {"xterm-256color", "tmux-256color", "screen", "linux", "vt100"};
static const char *const locales[] = {"C.UTF-8", "C"};

/* With no key for it, neither a key nor a click on the line of keys can quit by chance. */
#define NO_QUIT "[keys]\nquit =\n"

static const char *const configs[] = {
    NO_QUIT,
    NO_QUIT "[input]\nescape-delay = 0\n[helpers]\nlive = on\ndead-squares = on\n",
    NO_QUIT "[input]\nescape-delay = 1\n[solver]\ntime = 0.01\nthreads = 2\n[screen]\nclock = on\n"
            "narrate = on\ncursor = on\nturn-to-fit = on\n",
};

/* Ordinary, unplayable, not enclosed, solved at the start, and larger than any window. */
static const char odd_levels[] = "箱\033[2J\n\n#######\n#     #\n#@$ $ #\n#   ..#\n#######\n\n"
                                 "#####\n#@$ #\n#####\n\n"
                                 "#-@$-.#\n#-----#\n\n"
                                 "#######\n#     #\n#@*   #\n#######\n\n"
                                 "200#|#@$195-.#|80(#198-#|)200#\n";

static const char *const special_keys[] = {
    "\033[A", "\033[B", "\033OC", "\033OD", "\033[1;2C", "\033[5~", "\033[6~", "\033[H",
    "\033[F", "\033OP", "\033",   "\033",   "\r",        "\r",      "\t",      "\177",
    " ",      "\022",   "\014",   "\032",   "é",         "箱",
};

/* Broken off, overlong or unasked for. */
static const char *const noise[] = {
    "\033[",
    "\033[M",
    "\033[<0;",
    "\033[201~",
    "\033O2",
    "\033[[",
    "\033]11;rgb:0/0/0\a",
    "\033[<0;99999999999;0M",
    "\033[1;2;3;4;5;6;7;8;9;10;11;12;13;14;15;16;17;18;19;20~",
};

static const char *const pastes[] = {
    "", "rrdlluR", "3(rd)2L", "99999999999r", "what is this?", "#####\r#@$.#\r#####\r", "##\n#@",
};

static void type_mouse(Pty *pty, Random *random)
{
    /* Each button, a drag, the wheel, and a click with Ctrl. */
    static const int buttons[] = {0, 0, 0, 1, 2, 32, 64, 65, 16};
    const int button = ONE_OF(random, buttons);
    const bool on_board = random_pick(random, 2);
    const int column = on_board ? 28 + random_pick(random, 24) : random_pick(random, 300);
    const int row = on_board ? 7 + random_pick(random, 10) : random_pick(random, 60);
    char report[64];
    snprintf(report, sizeof report, "\033[<%d;%d;%d%c", button, column, row,
             random_pick(random, 2) ? 'M' : 'm');
    pty_type(pty, report);
}

static void resize(Pty *pty, Random *random)
{
    static const int largest[][2] = {{2, 2}, {12, 6}, {40, 16}, {250, 70}};
    const int *const size = ONE_OF(random, largest);
    const int columns = random_pick(random, size[0] + 1);
    const int rows = random_pick(random, size[1] + 1);
    if (random_pick(random, 2))
        pty_resize(pty, columns, rows);
    else
        pty_resize(pty, 80, 24);
}

/* Any byte in the range, but for those that would end the session. */
static void type_byte(Pty *pty, Random *random, int32_t first, int32_t last)
{
    int32_t byte;
    do
        byte = first + random_pick(random, last - first + 1);
    while (byte == CTRL_C || byte == CTRL_BACKSLASH);
    pty_type_bytes(pty, &(char){(char)byte}, 1);
}

static void send_event(Pty *pty, Random *random)
{
    const int32_t percent = random_pick(random, 100);
    if (percent < 35) {
        pty_type_bytes(pty, &"hjkl"[random_pick(random, 4)], 1);
    } else if (percent < 65) {
        type_byte(pty, random, ' ', '~');
    } else if (percent < 67) {
        type_byte(pty, random, 0, UINT8_MAX);
    } else if (percent < 82) {
        pty_type(pty, ONE_OF(random, special_keys));
    } else if (percent < 83) {
        pty_type(pty, ONE_OF(random, noise));
    } else if (percent < 96) {
        type_mouse(pty, random);
    } else if (percent < 97) {
        pty_type(pty, "\033[200~");
        pty_type(pty, ONE_OF(random, pastes));
        pty_type(pty, "\033[201~");
    } else {
        resize(pty, random);
    }
}

/* The keys may have left a sequence or a paste unfinished. */
static bool quits(Pty *pty, const void *unused)
{
    (void)unused;
    if (!pty_running(pty))
        return true;
    pty_type(pty, "\033[201~\003");
    pty_pause(pty, 50);
    return false;
}

static void play_session(Launch launch, Random *random)
{
    launch.term = ONE_OF(random, terms);
    launch.locale = ONE_OF(random, locales);
    scratch_write(launch.home, "config/cratecrawl/config", ONE_OF(random, configs));
    Pty *pty = pty_start(&launch);
    pty_expect(pty, "help");
    for (int i = 0; i < EVENTS_A_SESSION; i++) {
        send_event(pty, random);
        if (random_pick(random, 4)) /* else it joins the next in a burst */
            pty_wait_read(pty);
    }
    if (!pty_running(pty))
        fail_msg("the game ended by itself, with %d:\n%s", pty_wait_exit(pty), pty_screen(pty));

    const bool by_signal = random_pick(random, 2);
    if (by_signal)
        pty_signal(pty, SIGTERM);
    else
        pty_expect_that(pty, quits, NULL, "Ctrl-C to quit");
    const int status = pty_wait_exit(pty);
    if (status != 0 && !(by_signal && status == STATUS_SIGNAL + SIGTERM))
        fail_msg("the game ended with %d:\n%s", status, pty_screen(pty));
    assert_true(pty_restored(pty));
    pty_free(pty);
}

static uint32_t number_from_environment(const char *name, uint32_t usual)
{
    const char *value = getenv(name);
    return value ? (uint32_t)strtoul(value, NULL, 10) : usual;
}

/* The sessions share a home, so each also opens what the ones before it saved. */
static void play_sessions(const Launch launches[2])
{
    const uint32_t sessions = number_from_environment("EVENTS", DEFAULT_EVENTS) / EVENTS_A_SESSION;
    const uint32_t first_seed = number_from_environment("SEED", 1);
    char *home = scratch_new();
    for (uint32_t seed = first_seed; seed - first_seed < sessions; seed++) {
        print_message("seed %lu\n", (unsigned long)seed);
        Launch launch = launches[seed % 2];
        launch.home = home;
        play_session(launch, &(Random){seed});
    }
    scratch_free(home);
}

TEST(the_puzzle_takes_any_input)
{
    play_sessions((Launch[]){{.arguments = "play"}, {.input = odd_levels}});
}

TEST(the_dungeon_takes_any_input)
{
    play_sessions((Launch[]){{.arguments = "dungeon"}, {.arguments = "dungeon --seed 7"}});
}

TEST(nests_takes_any_input)
{
    play_sessions((Launch[]){{.arguments = "nests"}, {.arguments = "nests --daily"}});
}

TEST(the_editor_takes_any_input)
{
    play_sessions(
        (Launch[]){{.arguments = "edit"}, {.script = "cd && exec \"$CRATECRAWL\" edit drawn.sok"}});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_puzzle_takes_any_input),
        cmocka_unit_test(the_dungeon_takes_any_input),
        cmocka_unit_test(nests_takes_any_input),
        cmocka_unit_test(the_editor_takes_any_input),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
