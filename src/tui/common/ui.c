/* The stack of screens, and the words on show. */
#include "tui/common/ui.h"

#include <assert.h>

#include "base/clock.h"

static const double notice_seconds = 4;

const View *ui_top(const Ui *ui)
{
    assert(ui->view_count > 0);
    return &ui->views[ui->view_count - 1];
}

void ui_push(Ui *ui, const ViewOps *ops, void *self)
{
    assert(ui->view_count < MAX_VIEWS && ui->leaving == 0);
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

void ui_choose(Ui *ui, Choice choice)
{
    ui->choice = choice;
}

void ui_settle(Ui *ui)
{
    for (; ui->leaving > 0; ui->leaving--, ui->view_count--)
        ui_top(ui)->ops->close(ui_top(ui)->self);
}

KeyName ui_key(const Ui *ui, Command command)
{
    const Key key = ui->settings.bindings.keys[command][0];
    KeyName name = key_name(key);
    if (key == NO_KEY)
        snprintf(name.text, sizeof name.text, "(%s: no key)", command_info(command)->name);
    return name;
}

static void name_key(const void *ui, Command command, Text *name)
{
    text_add(name, ui_key(ui, command).text);
}

void ui_words(const Ui *ui, Message message, Text *text)
{
    words_add(text, message, &(Wording){"Press", name_key, ui});
}

void ui_all_words(const Ui *ui, const Messages *messages, const char *between, Text *text)
{
    const size_t start = text->length;
    for (size_t i = 0; i < messages->count; i++) {
        Message message = messages->items[i];
        if (words_tone(message) == TONE_NARRATION)
            continue;
        if (text->length > start)
            text_add(text, message.continues ? " " : between);
        ui_words(ui, message, text);
    }
}

/* The first message gives the remark its tone. */
static void add_remark(const Ui *ui, Remark *remark, Message message)
{
    if (words_tone(message) == TONE_NARRATION && !ui->settings.narrate)
        return;
    remark->names_a_square =
        (remark->names_a_square && remark->text.length > 0) || message_names_a_square(message);
    if (remark->text.length == 0)
        remark->tone = words_tone(message);
    else
        text_add_char(&remark->text, ' ');
    ui_words(ui, message, &remark->text);
}

void ui_say(Ui *ui, Message message)
{
    add_remark(ui, &ui->message, message);
}

void ui_prompt(Ui *ui, Message message)
{
    add_remark(ui, &ui->prompt, message);
}

const Remark *ui_remark(const Ui *ui)
{
    return ui->message.text.length > 0 ? &ui->message : &ui->prompt;
}

void ui_notify(Ui *ui, const char *line)
{
    text_format(&ui->notice, "%s\n", line);
    ui->notice_until = clock_seconds() + notice_seconds;
}

void ui_rest_cursor(Ui *ui, int x, int y)
{
    ui->cursor_x = x;
    ui->cursor_y = y;
}

void ui_free(Ui *ui)
{
    text_free(&ui->message.text);
    text_free(&ui->prompt.text);
    text_free(&ui->notice);
    text_free(&ui->command_line.text);
    text_free(&ui->command_line.last);
    text_free(&ui->command_line.hints);
    text_free(&ui->clipboard);
}
