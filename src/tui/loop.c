/* The event loop. */
#include "tui/loop.h"

#include <math.h>

#include "base/clock.h"
#include "tui/command_line.h"
#include "tui/common/frame.h"
#include "tui/common/present.h"
#include "tui/looks.h"
#include "tui/screens.h"
#include "tui/second_press.h"

/* In seconds. A lone key is drawn at once. Keys that follow sooner than the gap share a frame, but
 * under a flood of them the screen still moves. */
static const double frame_gap = 0.015, longest_frame_gap = 0.25;
enum { BURST_BYTES = 16 };

typedef struct {
    Ui ui;
    Application *application;
    Terminal *terminal;
    Link *link;
    SecondPress second_press;
    bool stale; /* something has happened since the last frame */
    double stale_since;
    double next_frame_at; /* at the earliest */
} Loop;

static void suspend(Loop *loop)
{
    if (loop->ui.context->policy->forbids_suspend) {
        ui_say(&loop->ui, message_of(SAY_NO_SUSPEND));
        return;
    }
    screens_pause(&loop->ui, loop->application);
    terminal_leave(loop->terminal);
    signals_stop_job();
    signals_take(SIGNAL_CONTINUE);
    /* A job that is killed while stopped wakes in the background, with no right to the terminal. */
    if (signals_take(SIGNAL_END))
        ui_quit(&loop->ui);
    else
        terminal_take(loop->terminal);
}

static void settle(Loop *loop)
{
    screens_settle(&loop->ui, loop->application);
    for (const char *notice; (notice = store_notice(loop->ui.context->store));)
        ui_notify(&loop->ui, notice);
}

static void clear_words(Ui *ui, const Input *input, double now)
{
    /* The end of a click is not news enough to wipe what its start said. */
    if (input->kind != INPUT_RELEASE && input->kind != INPUT_DRAG)
        text_cut(&ui->message.text, 0);
    const bool dismissed =
        bindings_find(&ui->settings.bindings, ui_top(ui)->ops->scope, input->key) == COMMAND_CANCEL;
    if (ui->notice_shown == ui->notice.length && (now >= ui->notice_until || dismissed))
        text_cut(&ui->notice, ui->notice_shown = 0);
}

static void dispatch(Loop *loop, const Input *input, double now)
{
    Ui *ui = &loop->ui;
    if (input->key != KEY_INTERRUPT && input->key != KEY_STOP)
        clear_words(ui, input, now);
    if (input->key == KEY_INTERRUPT)
        screens_quit(ui, loop->application);
    else if (input->key == KEY_STOP)
        suspend(loop);
    else if (input->kind == INPUT_PASTE_STALLED)
        ui_say(ui, message_of(SAY_PASTE_STALLED));
    else if (input->kind == INPUT_PASTE_ABANDONED)
        ui_say(ui, message_of(SAY_PASTE_ABANDONED));
    else if (input->kind == INPUT_PASTE_TOO_LONG)
        ui_say(ui, SAY_PASTE_TOO_LONG(PASTE_MAX_MIB));
    else
        screens_input(ui, loop->application, input);
    settle(loop);
    second_press_note(&loop->second_press, input->key, ui->wants_second_press);
    ui->wants_second_press = false;
}

static void release_second_press(Loop *loop, double now, bool at_once)
{
    const Key key = second_press_release(&loop->second_press, at_once ? (double)INFINITY : now);
    if (key != NO_KEY && loop->ui.view_count > 0)
        dispatch(loop, &(Input){.kind = INPUT_KEY, .key = key}, now);
}

static void take_input(Loop *loop, const Input *input, double now)
{
    const Key tip =
        input->kind == INPUT_PRESS ? frame_key_at(&loop->ui, input->x, input->y) : NO_KEY;
    if (second_press_holds_back(&loop->second_press, input->key, now))
        return;
    release_second_press(loop, now, true);
    if (loop->ui.view_count > 0)
        dispatch(loop, tip == NO_KEY ? input : &(Input){.kind = INPUT_KEY, .key = tip}, now);
}

static void handle_signals(Loop *loop)
{
    if (signals_take(SIGNAL_CONTINUE))
        terminal_take(loop->terminal);
    if (signals_take(SIGNAL_RESIZE))
        terminal_measure(loop->terminal);
    if (signals_take(SIGNAL_STOP))
        suspend(loop);
}

/* Sleeps until something happens or the deadline comes, and deals with it. */
static void await(Loop *loop, double deadline, bool wants_to_write)
{
    LinkInput read;
    link_wait(loop->link, WAIT_FOR_INPUT | (wants_to_write ? WAIT_FOR_OUTPUT : 0U), deadline,
              &read);
    const double now = clock_seconds();
    if (read.length >= BURST_BYTES)
        loop->next_frame_at = now + frame_gap;
    decoder_feed(loop->terminal->decoder, read.bytes, read.length, now);
    Input input;
    while (loop->ui.view_count > 0 && decoder_next(loop->terminal->decoder, now, &input))
        take_input(loop, &input, now);
    release_second_press(loop, now, false);
    if (loop->link->state != LINK_OPEN || loop->link->input_ended)
        ui_quit(&loop->ui);
    else if (loop->ui.view_count > 0)
        handle_signals(loop);
    settle(loop);
    if (!loop->stale)
        loop->stale_since = now;
    loop->stale = true;
}

static void draw(Loop *loop)
{
    Ui *ui = &loop->ui;
    if (ui->wants_redraw)
        terminal_forget(loop->terminal);
    ui->wants_redraw = false;
    canvas_erase(ui->canvas);
    ui_rest_cursor(ui, 1, 0);
    ui_top(ui)->ops->draw(ui_top(ui)->self, ui);
    command_line_draw(ui);
    canvas_place_cursor(ui->canvas, ui->cursor_x, ui->cursor_y, ui->settings.cursor);
    const bool unsaved = session_unsaved(loop->application->session);
    if (!terminal_show(loop->terminal, text_string(&ui->clipboard), unsaved))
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
    text_cut(&ui->prompt.text, 0);
    double deadline = looks_follow_terminal(ui, loop->terminal, now);
    if (view.ops->tick)
        deadline = clock_sooner(deadline, view.ops->tick(view.self, ui, now));
    const bool screen_changes =
        ui->choice != CHOICE_NONE || ui->leaving > 0 || ui_top(ui)->self != view.self;
    settle(loop);
    if (screen_changes)
        return;

    const double frame_at =
        clock_sooner(loop->next_frame_at, loop->stale_since + longest_frame_gap);
    if (now < frame_at)
        deadline = clock_sooner(deadline, frame_at);
    else if (link_can_send(loop->link))
        draw(loop);
    deadline = clock_sooner(deadline, decoder_deadline(loop->terminal->decoder));
    deadline = clock_sooner(deadline, second_press_deadline(&loop->second_press));
    await(loop, deadline, loop->stale && now >= frame_at);
}

void loop_run(const LoopSetup *setup, Text *unseen)
{
    Terminal *terminal = setup->terminal;
    Loop loop = {
        .ui = {.canvas = terminal->canvas,
               .remote = terminal->remote,
               .theme = {.unicode = terminal->unicode,
                         .colour = canvas_has_colour(terminal->canvas),
                         .all_colours = canvas_has_all_colours(terminal->canvas)},
               .settings = *setup->settings,
               .context = &setup->application->context},
        .application = setup->application,
        .terminal = terminal,
        .link = terminal->link,
        .stale = true,
    };
    if (*setup->notice)
        ui_notify(&loop.ui, setup->notice);
    screens_start(&loop.ui, loop.application);
    present_outcome(&loop.ui, setup->greeting);
    settle(&loop);
    while (loop.ui.view_count > 0)
        turn(&loop);

    /* What the last save has to say would otherwise never be seen. */
    text_cut(&loop.ui.message.text, 0);
    screens_pause(&loop.ui, loop.application);
    text_add(unseen, text_string(&loop.ui.notice) + loop.ui.notice_shown);
    if (loop.link->state == LINK_IDLE)
        ui_say(&loop.ui, SAY_IDLE_TOO_LONG((int64_t)loop.link->idle_seconds));
    if (loop.ui.message.text.length > 0)
        text_format(unseen, "%s\n", loop.ui.message.text.bytes);
    ui_free(&loop.ui);
}
