/* The form is one text with a caret. Its first line is the title, its second the author, and the
 * rest are the notes. */
#include "tui/editor/details_form.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/scan.h"
#include "base/unicode.h"
#include "formats/bytes/decode.h"
#include "tui/common/frame.h"
#include "tui/common/present.h"

enum { TITLE_LINE, AUTHOR_LINE, NOTES_LINE };
enum { LABEL_COLUMNS = 9, FIRST_ROW = 2 };

typedef struct {
    Session *session;
    Text text;
    size_t caret; /* a byte offset, always between characters */
} DetailsForm;

static size_t line_start(const DetailsForm *form, size_t at)
{
    while (at > 0 && form->text.bytes[at - 1] != '\n')
        at--;
    return at;
}

static size_t line_end(const DetailsForm *form, size_t at)
{
    return at + scan_line_length(form->text.bytes + at);
}

static int line_number(const DetailsForm *form, size_t at)
{
    int number = 0;
    while (at-- > 0)
        number += form->text.bytes[at] == '\n';
    return number;
}

/* The offset one character before or after the caret, or the caret's own at either end. */
static size_t beside_caret(const DetailsForm *form, bool after)
{
    size_t at = form->caret;
    if (at == (after ? form->text.length : 0))
        return at;
    do
        at = after ? at + 1 : at - 1;
    while ((form->text.bytes[at] & 0xC0) == 0x80);
    return at;
}

/* Puts `with` in the place of the bytes from `start` to `end`, and the caret after it. */
static void replace(DetailsForm *form, size_t start, size_t end, const char *with)
{
    char *rest = memory_copy_string(form->text.bytes + end);
    text_cut(&form->text, start);
    text_add(&form->text, with);
    form->caret = form->text.length;
    text_add(&form->text, rest);
    free(rest);

    Outcome unheard = {0};
    session_do(form->session, &(Action){ACTION_DESCRIBE, .text = form->text.bytes}, &unheard);
    outcome_clear(&unheard);
}

/* The line ends after the title and the author cannot be erased. */
static void erase(DetailsForm *form, size_t start, size_t end)
{
    if (start < end && (form->text.bytes[start] != '\n' || line_number(form, start) >= NOTES_LINE))
        replace(form, start, end, "");
}

static void change_line(DetailsForm *form, bool down)
{
    const size_t start = line_start(form, form->caret), end = line_end(form, form->caret);
    if (down ? end < form->text.length : start > 0)
        form->caret = down ? line_end(form, end + 1) : start - 1;
}

static void insert(DetailsForm *form, const char *bytes, size_t length)
{
    Text decoded = {0}, clean = {0};
    decode_text(&decoded, bytes, length);
    if (line_number(form, form->caret) < NOTES_LINE) {
        unicode_add_clean(&clean, text_string(&decoded), decoded.length);
    } else {
        unicode_add_lines(&clean, text_string(&decoded));
        text_cut(&clean, clean.length - 1);
    }
    replace(form, form->caret, form->caret, text_string(&clean));
    text_free(&decoded);
    text_free(&clean);
}

static void type(DetailsForm *form, Key key)
{
    Text character = {0};
    unicode_add(&character, (uint32_t)key);
    if (!unicode_is_control((uint32_t)key))
        replace(form, form->caret, form->caret, character.bytes);
    text_free(&character);
}

static bool take_input(void *self, Ui *ui, const Input *input, Command command)
{
    DetailsForm *form = self;
    const Key key = input->kind == INPUT_KEY ? input->key : NO_KEY;
    const size_t caret = form->caret;
    if (input->kind == INPUT_PASTE)
        insert(form, input->paste, input->paste_length);
    else if (key == KEY_RETURN && line_number(form, caret) >= NOTES_LINE)
        replace(form, caret, caret, "\n");
    else if (key == KEY_RETURN || key == KEY_TAB || key == KEY_ARROW_DOWN || key == KEY_ARROW_UP)
        change_line(form, key != KEY_ARROW_UP);
    else if (key == KEY_ARROW_LEFT || key == KEY_ARROW_RIGHT)
        form->caret = beside_caret(form, key == KEY_ARROW_RIGHT);
    else if (key == KEY_TOP || key == (KEY_CTRL | 'a'))
        form->caret = line_start(form, caret);
    else if (key == KEY_BOTTOM || key == (KEY_CTRL | 'e'))
        form->caret = line_end(form, caret);
    else if (key == KEY_ERASE)
        erase(form, beside_caret(form, false), caret);
    else if (key == KEY_DELETE)
        erase(form, caret, beside_caret(form, true));
    else if (key == (KEY_CTRL | 'u'))
        erase(form, line_start(form, caret), caret);
    else if (key_is_text(key))
        type(form, key);
    else if (key == KEY_ESCAPE || command == COMMAND_CANCEL || command == COMMAND_SAVE)
        ui_pop(ui);
    if (command == COMMAND_SAVE && !key_is_text(key))
        present_action(ui, form->session, (Action){.command = command});
    return command != COMMAND_REDRAW || key_is_text(key);
}

/* The caret's line is scrolled sideways as far as it must be. */
static void draw_line(const DetailsForm *form, Ui *ui, size_t start, int y)
{
    const int width = canvas_bounds(ui->canvas).width - 1;
    const size_t end = line_end(form, start);
    char *line = memory_copy_bytes(form->text.bytes + start, end - start);
    const char *shown = line;
    if (form->caret >= start && form->caret <= end) {
        const int column = canvas_width(line) - canvas_width(line + (form->caret - start));
        if (column >= width - LABEL_COLUMNS)
            shown += canvas_fit(line, column - (width - LABEL_COLUMNS) / 2);
        ui_rest_cursor(ui, LABEL_COLUMNS + column - canvas_width(line) + canvas_width(shown), y);
    }
    frame_text(ui, LABEL_COLUMNS, y, width, TONE_PLAIN, shown);
    free(line);
}

/* The terminal's cursor is hidden unless the player has asked for it, so the caret is drawn. */
static void draw_caret(const DetailsForm *form, Ui *ui)
{
    const bool at_end = form->caret == line_end(form, form->caret);
    char *under = at_end ? memory_copy_string(" ")
                         : memory_copy_bytes(form->text.bytes + form->caret,
                                             beside_caret(form, true) - form->caret);
    frame_text(ui, ui->cursor_x, ui->cursor_y, ui->cursor_x + 2, TONE_SELECTED, under);
    free(under);
}

static void draw(void *self, Ui *ui)
{
    static const char *const labels[] = {"Title", "Author", "Notes"};
    const DetailsForm *form = self;
    const Rect body = frame_body(ui);
    frame_text(ui, 1, 0, body.width, TONE_STRONG, "About this level");
    const int rows = body.y + body.height - FIRST_ROW, caret_line = line_number(form, form->caret);
    const int first = caret_line < rows ? 0 : caret_line - rows + 1;
    int line = 0;
    for (size_t start = 0; start <= form->text.length && line < first + rows; line++) {
        if (line >= first && line <= NOTES_LINE)
            frame_text(ui, 1, FIRST_ROW + line - first, LABEL_COLUMNS, TONE_QUIET, labels[line]);
        if (line >= first)
            draw_line(form, ui, start, FIRST_ROW + line - first);
        start = line_end(form, start) + 1;
    }
    draw_caret(form, ui);
    const Offer tips[] = {{COMMAND_APPLY, "next line"}, {COMMAND_CANCEL, "done"}};
    frame_footer(ui, tips, COUNT_OF(tips));
}

/* The session goes on keeping what has been typed. Its prompt is about the board. */
static double tick(void *self, Ui *ui, double now)
{
    const DetailsForm *form = self;
    Outcome outcome = {0};
    const double due = session_tick(form->session, now, &outcome);
    present_outcome(ui, &outcome);
    return due;
}

static void close_form(void *self)
{
    DetailsForm *form = self;
    text_free(&form->text);
    free(form);
}

void details_form_open(Ui *ui, Session *session)
{
    static const ViewOps ops = {SCOPE_EDITOR, draw, take_input, tick, close_form, NULL};
    Scene scene;
    session_scene(session, &scene);
    DetailsForm *form = memory_new(1, sizeof *form);
    form->session = session;
    text_add(&form->text, scene.text);
    form->caret = strlen(scene.title);
    scene_free(&scene);
    ui_push(ui, &ops, form);
}
