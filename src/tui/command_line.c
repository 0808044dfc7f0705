/* Typing a line, and showing its answer. */
#include "tui/command_line.h"

#include <string.h>

#include "base/unicode.h"
#include "grammar/completion.h"
#include "tui/common/frame.h"
#include "tui/common/present.h"

enum { MOST_HINTS = 40, MOST_LINES_IN_A_MESSAGE = 3 };

static void complete(CommandLine *line, const Application *application, Scope scope)
{
    Completions completions = completion_list(application, scope, text_string(&line->text));
    completion_extend(&completions, &line->text);
    names_free(&completions.names);
}

static void list_hints(CommandLine *line, const Application *application, Scope scope)
{
    text_cut(&line->hints, 0);
    if (line->text.length == 0)
        return;
    Completions completions = completion_list(application, scope, line->text.bytes);
    for (size_t i = 0; i < completions.names.count && i < MOST_HINTS; i++)
        text_format(&line->hints, "%s  ", completions.names.items[i]);
    names_free(&completions.names);
}

void command_line_open(Ui *ui, const Application *application, Scope scope, const char *text)
{
    CommandLine *line = &ui->command_line;
    line->open = true;
    text_cut(&line->text, 0);
    text_add(&line->text, text);
    list_hints(line, application, scope);
}

/* An answer of many lines is a list, and gets a page. */
static Command obey(Ui *ui, Application *application)
{
    CommandLine *line = &ui->command_line;
    const char *typed = text_string(&line->text);
    if (!typed[strspn(typed, " ")])
        return COMMAND_NONE;
    text_cut(&line->last, 0);
    text_add(&line->last, typed);
    Outcome outcome = {0};
    const Command command = requests_obey(application, line->text.bytes, &outcome);
    size_t lines = 0;
    for (size_t i = 0; i < outcome.said.count; i++)
        lines +=
            !outcome.said.items[i].continues && words_tone(outcome.said.items[i]) != TONE_NARRATION;
    if (outcome.page == SAY_NOTHING && outcome.choice == CHOICE_NONE &&
        lines > MOST_LINES_IN_A_MESSAGE)
        outcome.page = SAY_ANSWER_TITLE;
    present_outcome(ui, &outcome);
    return command;
}

static void erase_word(Text *text)
{
    unicode_erase_last(text);
    while (text->length > 0 && !strchr(" /", text->bytes[text->length - 1]))
        unicode_erase_last(text);
}

static void edit(CommandLine *line, Key key)
{
    if (key == KEY_ERASE) {
        unicode_erase_last(&line->text);
    } else if (key == (KEY_CTRL | 'w')) {
        erase_word(&line->text);
    } else if (key == (KEY_CTRL | 'u') || key == KEY_ARROW_UP) {
        text_cut(&line->text, 0);
        text_add(&line->text, key == KEY_ARROW_UP ? text_string(&line->last) : "");
    } else if (key_is_text(key) && !unicode_is_control((uint32_t)key)) {
        unicode_add(&line->text, (uint32_t)key);
    }
}

Command command_line_input(Ui *ui, Application *application, Scope scope, const Input *input)
{
    CommandLine *line = &ui->command_line;
    const Key key = input->kind == INPUT_KEY ? input->key : NO_KEY;
    if (key == KEY_RETURN || key == KEY_ESCAPE || (key == KEY_ERASE && line->text.length == 0) ||
        input->kind == INPUT_RIGHT_CLICK) {
        line->open = false;
        return key == KEY_RETURN ? obey(ui, application) : COMMAND_NONE;
    }
    if (input->kind == INPUT_PASTE)
        unicode_add_clean(&line->text, input->paste, input->paste_length);
    else if (key == KEY_TAB)
        complete(line, application, scope);
    else
        edit(line, key);
    list_hints(line, application, scope);
    return COMMAND_NONE;
}

void command_line_draw(Ui *ui)
{
    const CommandLine *line = &ui->command_line;
    if (!line->open)
        return;
    const Rect screen = canvas_bounds(ui->canvas);
    const int y = screen.height > 1 ? screen.height - 2 : 0;
    const char *shown = text_string(&line->text), *end = shown + line->text.length;
    for (const char *tail =
             end - (line->text.length > 4 * (size_t)screen.width ? 4 * (size_t)screen.width
                                                                 : line->text.length);
         shown < tail;)
        unicode_next(&shown, end);
    while (shown < end && canvas_width(shown) > screen.width - 4)
        unicode_next(&shown, end);
    ui->button_count = 0;
    canvas_fill(ui->canvas, (Rect){0, y, screen.width, 2}, (Style){0});
    const int x = frame_text(ui, frame_text(ui, 1, y, screen.width, TONE_KEY, ":"), y, screen.width,
                             TONE_PLAIN, shown);
    frame_text(ui, x, y, screen.width, TONE_SELECTED, " ");
    ui_rest_cursor(ui, x, y);
    frame_text(ui, 1, y + 1, screen.width, TONE_QUIET,
               line->text.length > 0 ? text_string(&line->hints)
                                     : words_plain(SAY_COMMAND_LINE_TIP));
}
