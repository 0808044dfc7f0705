/* The parts that screens are made of. */
#include "tui/common/frame.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/scan.h"
#include "tui/common/square_view.h"

enum { MARGIN = 1, TIP_GAP = 2, MAX_NOTICE_ROWS = 6, MAX_MESSAGE_ROWS = 4 };
enum { PANEL_SIDE = 3 }; /* the outline and two blanks */

/* A very short window gives up the keys, then the message, to keep some of the board. */
Rect frame_body(const Ui *ui)
{
    const Rect screen = canvas_bounds(ui->canvas);
    const int footer = screen.height >= 6 ? 2 : screen.height >= 4 ? 1 : 0;
    return (Rect){0, 1, screen.width, screen.height - 1 - footer};
}

int frame_text(Ui *ui, int x, int y, int end, Tone tone, const char *text)
{
    const Style style = theme_style(&ui->theme, tone);
    if (canvas_width(text) <= end - x)
        return canvas_text(ui->canvas, x, y, end, style, text);
    const char *ellipsis = theme_symbol(&ui->theme, SYMBOL_ELLIPSIS);
    x = canvas_text(ui->canvas, x, y, end - canvas_width(ellipsis), style, text);
    return canvas_text(ui->canvas, x, y, end, style, ellipsis);
}

int frame_words(Ui *ui, int x, int y, int end, Tone tone, Message message)
{
    Text words = {0};
    ui_words(ui, message, &words);
    x = frame_text(ui, x, y, end, tone, text_string(&words));
    text_free(&words);
    return x;
}

void frame_words_right(Ui *ui, int y, int end, Message message)
{
    Text words = {0};
    ui_words(ui, message, &words);
    frame_text(ui, end - canvas_width(text_string(&words)), y, end, words_tone(message),
               text_string(&words));
    text_free(&words);
}

char *frame_take_line(const char **text, int width)
{
    const size_t whole = scan_line_length(*text);
    char *line = memory_copy_bytes(*text, whole);
    size_t length = canvas_fit(line, width > 2 ? width : 2);
    if (length < whole) {
        size_t space = length;
        while (space > 0 && line[space] != ' ')
            space--;
        length = space > 0 ? space : length;
    }
    line[length] = '\0';
    *text += length + ((*text)[length] == ' ' || (*text)[length] == '\n');
    return line;
}

void frame_paragraph(Ui *ui, Rect *area, Tone tone, const char *text, int most_rows)
{
    for (; text && *text && most_rows > 0 && area->height > 0;
         most_rows--, area->y++, area->height--) {
        char *line = frame_take_line(&text, area->width);
        frame_text(ui, area->x, area->y, area->x + area->width, tone, line);
        free(line);
    }
}

void frame_message(Ui *ui, Rect *area, Message message, int most_rows)
{
    Text words = {0};
    if (words_tone(message) != TONE_NARRATION)
        ui_words(ui, message, &words);
    frame_paragraph(ui, area, words_tone(message), words.bytes, most_rows);
    text_free(&words);
}

void frame_messages(Ui *ui, Rect *area, const Messages *messages)
{
    for (size_t i = 0; i < messages->count; i++)
        frame_message(ui, area, messages->items[i], area->height);
}

void frame_rows(Ui *ui, Rect area, const char *rows)
{
    int width = 0, height = 0;
    for (const char *rest = rows; *rest && height < area.height; height++) {
        char *line = frame_take_line(&rest, INT_MAX);
        width = canvas_width(line) > width ? canvas_width(line) : width;
        free(line);
    }
    const int x = area.x + (width < area.width ? (area.width - width) / 2 : 0);
    for (int row = 0; row < height; row++) {
        char *line = frame_take_line(&rows, INT_MAX);
        frame_text(ui, x, area.y + (area.height - height) / 2 + row, area.x + area.width,
                   TONE_PLAIN, line);
        free(line);
    }
}

/* Draws wrapped text that ends on row `bottom`, and returns the row above it. Only the opening
 * words take the tone, since a whole line of colour is hard to read on some backgrounds. */
static int draw_upward(Ui *ui, const char *text, int bottom, int most_rows, Tone tone)
{
    const int width = canvas_bounds(ui->canvas).width;
    char *lines[MAX_NOTICE_ROWS];
    bool opens[MAX_NOTICE_ROWS];
    int count = 0;
    for (const char *rest = text; *rest && count < most_rows && count < bottom; count++) {
        opens[count] = rest == text || rest[-1] == '\n';
        lines[count] = frame_take_line(&rest, width - 2 * MARGIN);
    }
    for (int i = 0; i < count; i++) {
        const int y = bottom - count + 1 + i;
        canvas_fill(ui->canvas, (Rect){0, y, width, 1}, (Style){0});
        canvas_text(ui->canvas, MARGIN, y, width, (Style){0}, lines[i]);
        lines[i][opens[i] ? strcspn(lines[i], ":;.!") : 0] = '\0';
        canvas_text(ui->canvas, MARGIN, y, width, theme_style(&ui->theme, tone), lines[i]);
        free(lines[i]);
    }
    return bottom - count;
}

KeyName frame_key_name(const Ui *ui, Command command)
{
    const Bindings *bindings = &ui->settings.bindings;
    if (bindings->keys[command][0] == NO_KEY)
        return (KeyName){""};
    if (bindings->keys[command][0] == KEY_ESCAPE)
        return (KeyName){"Esc"};
    if (command != COMMAND_UP)
        return ui_key(ui, command);
    Text names = {0};
    bool arrows = true;
    for (Move direction = MOVE_UP; direction <= MOVE_RIGHT; direction++) {
        arrows &=
            bindings->keys[COMMAND_UP + (unsigned)direction][0] == KEY_ARROW_UP + (Key)direction;
        text_format(&names, "%s%s", direction == MOVE_UP ? "" : "/",
                    ui_key(ui, COMMAND_UP + (unsigned)direction).text);
    }
    KeyName name;
    snprintf(name.text, sizeof name.text, "%s", arrows ? "arrows" : text_string(&names));
    text_free(&names);
    return name;
}

static int tip_width(const Ui *ui, const Offer *tip)
{
    const int key = canvas_width(frame_key_name(ui, tip->command).text);
    return key == 0 ? 0 : key + 1 + canvas_width(tip->label) + TIP_GAP;
}

static void draw_tips(Ui *ui, int y, int width, const Offer *tips, size_t count)
{
    const size_t first_kept = count > 2 ? count - 2 : 0;
    int room = width - MARGIN + TIP_GAP, x = MARGIN;
    for (size_t i = first_kept; i < count; i++)
        room -= tip_width(ui, &tips[i]);
    for (size_t i = 0; i < count; i++) {
        const int needed = tip_width(ui, &tips[i]);
        if (needed == 0 || (i < first_kept && (room -= needed) < 0))
            continue;
        if (tips[i].command != COMMAND_UP && ui->button_count < MAX_BUTTONS)
            ui->buttons[ui->button_count++] = (Button){
                {x, y, needed - TIP_GAP, 1}, ui->settings.bindings.keys[tips[i].command][0]};
        x = canvas_text(ui->canvas, x, y, width, theme_style(&ui->theme, TONE_KEY),
                        frame_key_name(ui, tips[i].command).text);
        x = canvas_text(ui->canvas, x + 1, y, width, (Style){0}, tips[i].label) + TIP_GAP;
    }
}

void frame_footer(Ui *ui, const Offer *tips, size_t count)
{
    const Rect screen = canvas_bounds(ui->canvas), body = frame_body(ui);
    int y = body.y + body.height;
    ui->button_count = 0;
    if (y + 1 < screen.height)
        draw_tips(ui, y + 1, screen.width, tips, count);
    y = y < screen.height ? y : screen.height - 1;
    const Remark *remark = ui_remark(ui);
    y = draw_upward(ui, text_string(&remark->text), y, MAX_MESSAGE_ROWS, remark->tone);
    draw_upward(ui, text_string(&ui->notice), y, MAX_NOTICE_ROWS, TONE_DOUBT);
}

Key frame_key_at(const Ui *ui, int x, int y)
{
    for (int i = 0; i < ui->button_count; i++)
        if (rect_holds(ui->buttons[i].place, x, y))
            return ui->buttons[i].key;
    return NO_KEY;
}

static void draw_symbol(Ui *ui, int x, int y, Symbol symbol)
{
    canvas_text(ui->canvas, x, y, x + 1, theme_style(&ui->theme, TONE_QUIET),
                theme_symbol(&ui->theme, symbol));
}

Rect frame_panel_extent(int width, int height)
{
    return (Rect){0, 0, width + 2 * PANEL_SIDE, height + 2};
}

Rect frame_panel(Ui *ui, Rect area, int width, int height, Tone tone, const char *title)
{
    const Rect extent = frame_panel_extent(width, height);
    width = extent.width < area.width ? extent.width : area.width;
    height = extent.height < area.height ? extent.height : area.height;
    const int left = area.x + (area.width - width) / 2, top = area.y + (area.height - height) / 2;
    const int right = left + width - 1, bottom = top + height - 1;
    if (width <= 2 * PANEL_SIDE || height <= 2)
        return (Rect){left, top, 0, 0};
    canvas_fill(ui->canvas, (Rect){left, top, width, height}, (Style){0});
    for (int x = left; x <= right; x++) {
        draw_symbol(ui, x, top,
                    x == left    ? SYMBOL_TOP_LEFT
                    : x == right ? SYMBOL_TOP_RIGHT
                                 : SYMBOL_RULE);
        draw_symbol(ui, x, bottom,
                    x == left    ? SYMBOL_BOTTOM_LEFT
                    : x == right ? SYMBOL_BOTTOM_RIGHT
                                 : SYMBOL_RULE);
    }
    for (int y = top + 1; y < bottom; y++) {
        draw_symbol(ui, left, y, SYMBOL_BAR);
        draw_symbol(ui, right, y, SYMBOL_BAR);
    }
    canvas_format(ui->canvas, left + PANEL_SIDE - 1, top, right, theme_style(&ui->theme, tone),
                  " %s ", title);
    return (Rect){left + PANEL_SIDE, top + 1, width - 2 * PANEL_SIDE, height - 2};
}

int frame_legend(Ui *ui, int x, int y, SceneSquare sample, Size size, const char *name)
{
    x = square_view_draw_sample(ui->canvas, &ui->theme, sample, size, x, y);
    return canvas_text(ui->canvas, x + 1, y + (square_height(size) - 1) / 2,
                       canvas_bounds(ui->canvas).width, (Style){0}, name);
}
