/* Pages of text. */
#include "tui/common/page.h"

#include <stdlib.h>

#include "base/memory.h"
#include "tui/common/frame.h"

enum { WHEEL_ROWS = 3, TO_THE_END = 1 << 30, TEXT_WIDTH = 78 };

typedef struct {
    const char *title;
    PageBody *body;
    void *contents;
    Command opens_rows;
    int scrolled, hidden; /* rows above the window, and outside it in all */
} TextPage;

long page_scroll(const Input *input, Command command, int rows)
{
    const long page = rows > 1 ? rows - 1 : 1;
    if (input->kind == INPUT_WHEEL_UP || input->kind == INPUT_WHEEL_DOWN)
        return input->kind == INPUT_WHEEL_UP ? -WHEEL_ROWS : WHEEL_ROWS;
    switch (command) {
    case COMMAND_UP:
    case COMMAND_PREVIOUS:
        return -1;
    case COMMAND_DOWN:
    case COMMAND_NEXT:
        return 1;
    case COMMAND_PAGE_UP:
        return -page;
    case COMMAND_PAGE_DOWN:
        return page;
    case COMMAND_FIRST:
        return -TO_THE_END;
    case COMMAND_LAST:
        return TO_THE_END;
    default:
        return 0;
    }
}

size_t page_move_selection(size_t selected, long by, size_t count)
{
    const long last = (long)count - 1, row = (long)selected + by;
    return (size_t)(row < 0 || last < 0 ? 0 : row > last ? last : row);
}

/* With no message to show, a page has that row too. */
int page_rows(const Ui *ui)
{
    return canvas_bounds(ui->canvas).height - 2;
}

static void draw(void *self, Ui *ui)
{
    TextPage *page = self;
    const Rect screen = canvas_bounds(ui->canvas);
    const int excess = page->body(ui, page->contents, 1 - page->scrolled) - page_rows(ui);
    page->hidden = excess > 0 ? excess : 0;
    if (page->scrolled > page->hidden) {
        page->scrolled = page->hidden;
        canvas_erase(ui->canvas);
        page->body(ui, page->contents, 1 - page->scrolled);
    }
    canvas_fill(ui->canvas, (Rect){0, 0, screen.width, 1}, (Style){0});
    canvas_fill(ui->canvas, (Rect){0, screen.height - 1, screen.width, 1}, (Style){0});
    frame_text(ui, 1, 0, screen.width, TONE_STRONG, page->title);
    const Offer tips[] = {
        {page->scrolled < page->hidden ? COMMAND_CONFIRM : COMMAND_NONE, "more"},
        {page->hidden > 0 ? COMMAND_UP : COMMAND_NONE, "scroll"},
        {COMMAND_CANCEL, "back"},
        {COMMAND_QUIT, "quit"},
    };
    frame_footer(ui, tips, COUNT_OF(tips));
}

static bool take_input(void *self, Ui *ui, const Input *input, Command command)
{
    TextPage *page = self;
    if (command == COMMAND_QUIT ||
        (command_has(command, FLAG_FRONT_END) && command != COMMAND_HELP))
        return false;
    if (page->opens_rows != COMMAND_NONE && input->key >= '0' && input->key <= '9') {
        ui->for_the_game = (Action){.command = page->opens_rows,
                                    .number = input->key == '0' ? 10 : (size_t)input->key - '0'};
        ui_pop(ui);
        return true;
    }
    if (command == COMMAND_CONFIRM && page->scrolled < page->hidden)
        command = COMMAND_PAGE_DOWN;
    const long by = page_scroll(input, command, page_rows(ui)), to = page->scrolled + by;
    if (by != 0)
        page->scrolled = to < 0 ? 0 : to > page->hidden ? page->hidden : (int)to;
    else if (input->kind == INPUT_KEY || input->kind == INPUT_RIGHT_CLICK)
        ui_pop(ui);
    return true;
}

static void close_page(void *self)
{
    TextPage *page = self;
    free(page->contents);
    free(page);
}

void page_open(Ui *ui, const char *title, PageBody *body, void *contents)
{
    static const ViewOps ops = {
        .scope = SCOPE_LIST, .draw = draw, .input = take_input, .close = close_page};
    TextPage *page = memory_new(1, sizeof *page);
    *page = (TextPage){.title = title, .body = body, .contents = contents};
    ui_push(ui, &ops, page);
}

void page_open_rows_by(Ui *ui, Command command)
{
    ((TextPage *)ui_top(ui)->self)->opens_rows = command;
}

int page_paragraphs(Ui *ui, const char *text, int top)
{
    const int end = canvas_bounds(ui->canvas).width;
    int rows = 0;
    for (; *text; rows++) {
        char *line = frame_take_line(&text, end - 2 < TEXT_WIDTH ? end - 2 : TEXT_WIDTH);
        canvas_text(ui->canvas, 1, top + rows, end, (Style){0}, line);
        free(line);
    }
    return rows;
}

static int draw_text(Ui *ui, const void *text, int top)
{
    return 1 + page_paragraphs(ui, text, top + 1);
}

void page_open_text(Ui *ui, const char *title, const char *text)
{
    page_open(ui, title, draw_text, memory_copy_string(text));
}
