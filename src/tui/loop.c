/* The event loop. */
#include "tui/loop.h"

#include <errno.h>
#include <math.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "tui/common/frame.h"
#include "tui/help.h"
#include "tui/term/signals.h"
#include "tui/term/terminal.h"

/* A lone key is drawn at once. Keys that follow sooner than this share a frame, but under a flood
 * the screen still moves. */
static const double frame_gap = 0.015, longest_frame_gap = 0.25;
enum { BURST_BYTES = 16 };

typedef struct {
    Ui ui;
    Terminal terminal;
    Waker waker;
    bool stale; /* something has happened since the last frame */
    double stale_since;
    double next_frame_at; /* at the earliest */
} Loop;

/* Large squares cost twice the bytes, so over SSH they have to be asked for. */
static void apply_looks(Ui *ui)
{
    ui->theme.name = ui->settings.theme;
    const Size best = theme_size(&ui->theme);
    if (ui->settings.squares == SQUARES_AUTO) {
        const bool remote = getenv("SSH_CONNECTION") || getenv("SSH_TTY");
        ui->sizes = (SizeRange){SIZE_SMALL, remote && best == SIZE_LARGE ? SIZE_NORMAL : best};
    } else {
        Size size = (Size)(ui->settings.squares - SQUARES_SMALL);
        size = size == SIZE_LARGE && best != SIZE_LARGE ? SIZE_NORMAL : size;
        ui->sizes = (SizeRange){size, size};
    }
    ui->legend_size = ui->sizes.most == SIZE_SMALL ? SIZE_SMALL : SIZE_NORMAL;
}

static void say_setting(Ui *ui, const char *name, const char *word)
{
    apply_looks(ui);
    ui_say(ui, TONE_PLAIN, "Now %s = %s. Put that in the config file to keep it.", name, word);
}

static void run_common(Ui *ui, Command command)
{
    Settings *settings = &ui->settings;
    switch (command) {
    case COMMAND_HELP:
        help_open(ui, ui_top(ui)->ops->scope);
        break;
    case COMMAND_QUIT:
        ui_quit(ui);
        break;
    case COMMAND_THEME:
        settings->theme = (ThemeName)((settings->theme + 1) % THEME_COUNT);
        say_setting(ui, "theme", settings_theme_word(settings->theme));
        break;
    case COMMAND_SQUARES:
        settings->squares = (Squares)((settings->squares + SQUARES_COUNT - 1) % SQUARES_COUNT);
        say_setting(ui, "squares", settings_squares_word(settings->squares));
        break;
    case COMMAND_REDRAW:
        canvas_forget(ui->canvas);
        break;
    default:
        break;
    }
}

static void suspend(Loop *loop)
{
    ui_pause(&loop->ui);
    terminal_leave(&loop->terminal);
    signals_stop_job();
    signals_take(SIGNAL_CONTINUE);
    /* A job that is killed while stopped wakes in the background, with no right to the terminal. */
    if (signals_take(SIGNAL_END)) {
        ui_quit(&loop->ui);
        return;
    }
    terminal_take(&loop->terminal);
    ui_resume(&loop->ui);
}

static void dispatch(Loop *loop, const Input *input, double now)
{
    Ui *ui = &loop->ui;
    const View view = *ui_top(ui);
    const Command command = bindings_find(&ui->settings.bindings, view.ops->scope, input->key);
    if (input->key == KEY_INTERRUPT) {
        ui_quit(ui);
    } else if (input->key == KEY_STOP) {
        suspend(loop);
    } else {
        /* The end of a click is not news enough to wipe what its start said. */
        if (input->kind != INPUT_RELEASE && input->kind != INPUT_DRAG)
            text_cut(&ui->message, 0);
        if (ui->notice_shown == ui->notice.length &&
            (now >= ui->notice_until || command == COMMAND_CANCEL))
            text_cut(&ui->notice, ui->notice_shown = 0);
        if (!view.ops->input(view.self, ui, input, command))
            run_common(ui, command);
    }
    ui_settle(ui);
}

/* Returns false once the terminal has gone. */
static bool read_terminal(Loop *loop)
{
    char bytes[4096];
    const ssize_t length = read(loop->terminal.fd, bytes, sizeof bytes);
    if (length <= 0)
        return length < 0 && (errno == EINTR || errno == EAGAIN);
    const double now = clock_seconds();
    decoder_feed(loop->terminal.decoder, bytes, (size_t)length, now);
    if (length >= BURST_BYTES)
        loop->next_frame_at = now + frame_gap;
    return true;
}

static void handle_signals(Loop *loop)
{
    signals_drain(&loop->waker);
    if (signals_take(SIGNAL_END)) {
        ui_quit(&loop->ui);
        return;
    }
    if (signals_take(SIGNAL_CONTINUE))
        terminal_take(&loop->terminal);
    if (signals_take(SIGNAL_RESIZE))
        terminal_measure(&loop->terminal);
    if (signals_take(SIGNAL_STOP))
        suspend(loop);
}

/* Sleeps until something happens or the deadline comes, and deals with it. */
static void await(Loop *loop, double deadline, bool wants_to_write)
{
    struct pollfd watched[] = {
        {.fd = loop->terminal.fd, .events = wants_to_write ? POLLIN | POLLOUT : POLLIN},
        {.fd = loop->waker.read_fd, .events = POLLIN},
    };
    const double wait = ui_sooner(deadline - clock_seconds(), 3600);
    poll(watched, 2, isinf(deadline) ? -1 : wait > 0 ? (int)(wait * 1000) + 1 : 0);

    const bool gone =
        watched[0].revents & POLLIN ? !read_terminal(loop) : watched[0].revents & ~POLLOUT;
    const double now = clock_seconds();
    Input input;
    while (loop->ui.view_count > 0 && decoder_next(loop->terminal.decoder, now, &input)) {
        const Key tip =
            input.kind == INPUT_PRESS ? frame_key_at(&loop->ui, input.x, input.y) : NO_KEY;
        dispatch(loop, tip == NO_KEY ? &input : &(Input){.kind = INPUT_KEY, .key = tip}, now);
    }
    if (gone)
        ui_quit(&loop->ui);
    else if (loop->ui.view_count > 0)
        handle_signals(loop);
    ui_settle(&loop->ui);
    if (!loop->stale)
        loop->stale_since = now;
    loop->stale = true;
}

static void draw(Loop *loop)
{
    Ui *ui = &loop->ui;
    canvas_erase(ui->canvas);
    ui_top(ui)->ops->draw(ui_top(ui)->self, ui);
    const bool unsaved = !isinf(ui->save_at);
    if (!terminal_show(&loop->terminal, text_string(&ui->clipboard), unsaved))
        return;
    text_free(&ui->clipboard);
    ui->notice_shown = ui->notice.length;
    loop->stale = false;
    loop->next_frame_at = clock_seconds() + frame_gap;
}

/* One turn of the loop. While the link is stalled no frame is drawn, and all else goes on. */
static void turn(Loop *loop)
{
    Ui *ui = &loop->ui;
    const View view = *ui_top(ui);
    const double now = clock_seconds();
    double deadline = view.ops->tick ? view.ops->tick(view.self, ui, now) : (double)INFINITY;
    if (now >= ui->save_at)
        ui_save(ui);
    ui_settle(ui);
    if (ui->view_count == 0 || ui_top(ui)->self != view.self)
        return;

    const double frame_at = ui_sooner(loop->next_frame_at, loop->stale_since + longest_frame_gap);
    if (now < frame_at)
        deadline = ui_sooner(deadline, frame_at);
    else if (terminal_ready(&loop->terminal))
        draw(loop);
    deadline =
        ui_sooner(deadline, ui_sooner(ui->save_at, decoder_deadline(loop->terminal.decoder)));
    await(loop, deadline, loop->stale && now >= frame_at);
}

static void run(Loop *loop, void (*start)(Ui *ui, void *context), void *context)
{
    Ui *ui = &loop->ui;
    ui->canvas = loop->terminal.canvas;
    ui->theme = (Theme){.unicode = loop->terminal.unicode, .colour = canvas_has_colour(ui->canvas)};
    ui->store = store_open();
    ui->progress = progress_new(ui->store);
    ui->wake_fd = loop->waker.write_fd;
    apply_looks(ui);

    start(ui, context);
    ui_settle(ui);
    while (ui->view_count > 0)
        turn(loop);

    terminal_close(&loop->terminal);
    progress_free(ui->progress);
    store_close(ui->store);
}

bool loop_run(void (*start)(Ui *ui, void *context), void *context, Text *complaints)
{
    Loop loop = {.ui.save_at = INFINITY, .stale = true};
    if (!signals_catch(&loop.waker)) {
        text_format(complaints, "cannot make a pipe: %s\n", strerror(errno));
        return false;
    }
    Config config = config_load();
    settings_read(&loop.ui.settings, &config);
    Text remark = {0};
    const bool usable = terminal_open(&loop.terminal, &loop.ui.settings, &remark);
    if (usable) {
        if (remark.length > 0)
            ui_notify(&loop.ui, "%s", remark.bytes);
        if (config.faults.length > 0)
            ui_notify(&loop.ui, "%.*s", (int)config.faults.length - 1, config.faults.bytes);
        run(&loop, start, context);
        /* The config's faults are repeated where they stay in view while the file is mended. */
        text_add(complaints, text_string(&config.faults));
        text_add(complaints, text_string(&loop.ui.notice) + loop.ui.notice_shown);
    } else {
        text_format(complaints, "%s\n", remark.bytes);
    }
    signals_release(&loop.waker);
    config_free(&config);
    text_free(&remark);
    text_free(&loop.ui.message);
    text_free(&loop.ui.notice);
    text_free(&loop.ui.clipboard);
    return usable;
}
