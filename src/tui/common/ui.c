/* The stack of screens, and what they say to the player. */
#include "tui/common/ui.h"

#include <assert.h>
#include <math.h>
#include <stdarg.h>

#include "base/clock.h"

/* A second leaves as long again for the disk, within the two that a move may go unsaved. */
static const double save_delay = 1, notice_seconds = 4;

enum { MAX_MESSAGE = 1024 };

const View *ui_top(const Ui *ui)
{
    assert(ui->view_count > 0);
    return &ui->views[ui->view_count - 1];
}

void ui_save(Ui *ui)
{
    ui->save_at = INFINITY;
    if (ui->view_count > 0 && ui_top(ui)->ops->save)
        ui_top(ui)->ops->save(ui_top(ui)->self, ui);
}

void ui_pause(Ui *ui)
{
    if (ui->view_count > 0 && ui_top(ui)->ops->pause)
        ui_top(ui)->ops->pause(ui_top(ui)->self, ui);
    ui_save(ui);
}

void ui_resume(Ui *ui)
{
    if (ui->view_count > 0 && ui_top(ui)->ops->resume)
        ui_top(ui)->ops->resume(ui_top(ui)->self, ui);
}

void ui_push(Ui *ui, const ViewOps *ops, void *self)
{
    assert(ui->view_count < MAX_VIEWS && ui->leaving == 0);
    ui_pause(ui);
    ui->views[ui->view_count++] = (View){ops, self};
}

void ui_pop(Ui *ui)
{
    if (ui->leaving < ui->view_count)
        ui->leaving++;
}

void ui_quit(Ui *ui)
{
    ui->leaving = ui->view_count;
}

void ui_settle(Ui *ui)
{
    while (ui->leaving > 0) {
        ui_pause(ui);
        ui_top(ui)->ops->close(ui_top(ui)->self);
        ui->view_count--;
        if (--ui->leaving == 0)
            ui_resume(ui);
    }
    for (const char *notice; (notice = store_notice(ui->store));)
        ui_notify(ui, "%s", notice);
}

void ui_changed(Ui *ui)
{
    if (isinf(ui->save_at))
        ui->save_at = clock_seconds() + save_delay;
}

static void add_formatted(Text *text, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

static void add_formatted(Text *text, const char *format, va_list arguments)
{
    char line[MAX_MESSAGE];
    vsnprintf(line, sizeof line, format, arguments);
    text_add(text, line);
}

void ui_say(Ui *ui, Tone tone, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_cut(&ui->message, 0);
    add_formatted(&ui->message, format, arguments);
    va_end(arguments);
    ui->message_tone = tone;
}

void ui_notify(Ui *ui, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_formatted(&ui->notice, format, arguments);
    va_end(arguments);
    text_add_char(&ui->notice, '\n');
    ui->notice_until = clock_seconds() + notice_seconds;
}

KeyName ui_key(const Ui *ui, Command command)
{
    const Key key = ui->settings.bindings.keys[command][0];
    KeyName name = key_name(key);
    if (key == NO_KEY)
        snprintf(name.text, sizeof name.text, "(%s: no key)", command_info(command)->name);
    return name;
}
