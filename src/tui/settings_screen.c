/* Each row stands for a command, which takes its setting to the next value. */
#include "tui/settings_screen.h"

#include <stdlib.h>

#include "base/memory.h"
#include "tui/common/frame.h"
#include "tui/common/page.h"

enum { NAME_WIDTH = 24, VALUE_WIDTH = 10, KEY_WIDTH = 3 };

static const struct SettingRow {
    Command command;
    const char *name;
} all_rows[] = {{COMMAND_THEME, "Theme"},
                {COMMAND_SQUARES, "Size of squares"},
                {COMMAND_CLOCK, "Clock"},
                {COMMAND_LIVE, "Check after each push"},
                {COMMAND_DEAD_SQUARES, "Shade dead squares"},
                {COMMAND_TURN, "View turned"},
                {COMMAND_MIRROR, "View mirrored"}};

typedef struct {
    const struct SettingRow *rows[COUNT_OF(all_rows)]; /* those that this kind of game has */
    size_t count, selected;
    Rect inside; /* where they were last drawn */
} SettingsScreen;

static const char *value_of(const Ui *ui, Command command)
{
    static const char *const turns[] = {"no", "right", "half", "left"};
    const SessionContext *context = ui->context;
    if (command == COMMAND_THEME || command == COMMAND_SQUARES)
        return command == COMMAND_THEME ? settings_theme_word(ui->settings.theme)
                                        : settings_squares_word(ui->settings.squares);
    if (command == COMMAND_TURN)
        return turns[context->view.quarter_turns];
    const bool on = command == COMMAND_CLOCK          ? ui->settings.clock
                    : command == COMMAND_LIVE         ? context->live
                    : command == COMMAND_DEAD_SQUARES ? context->dead_squares
                                                      : context->view.mirrored;
    return words_plain(on ? SAY_ON : SAY_OFF);
}

/* The panel keeps to the left, so that most of the board stays in view. */
static void draw(void *self, Ui *ui)
{
    static const Offer tips[] = {
        {COMMAND_UP, "choose"}, {COMMAND_CONFIRM, "change"}, {COMMAND_CANCEL, "back"}};
    SettingsScreen *screen = self;
    ui->views[0].ops->draw(ui->views[0].self, ui);
    Rect area = frame_body(ui);
    canvas_fill(ui->canvas, (Rect){0, area.y + area.height, area.width, 2}, (Style){0});
    const Rect extent =
        frame_panel_extent(NAME_WIDTH + VALUE_WIDTH + KEY_WIDTH, (int)screen->count);
    area.width = extent.width < area.width ? extent.width : area.width;
    area.height = extent.height < area.height ? extent.height : area.height;
    const Rect inside = screen->inside = frame_panel(ui, area, NAME_WIDTH + VALUE_WIDTH + KEY_WIDTH,
                                                     (int)screen->count, TONE_STRONG, "Settings");
    const int end = inside.x + inside.width;
    for (int i = 0; i < inside.height; i++) {
        const struct SettingRow *row = screen->rows[i];
        const bool selected = (size_t)i == screen->selected;
        const int y = inside.y + i;
        frame_text(ui, inside.x, y, end, selected ? TONE_SELECTED : TONE_PLAIN, row->name);
        frame_text(ui, inside.x + NAME_WIDTH, y, end, TONE_STRONG, value_of(ui, row->command));
        frame_text(ui, inside.x + NAME_WIDTH + VALUE_WIDTH, y, end, TONE_KEY,
                   ui_key(ui, row->command).text);
        if (selected) {
            frame_text(ui, inside.x - 1, y, end, TONE_PLAIN, ">");
            ui_rest_cursor(ui, inside.x - 1, y);
        }
    }
    frame_footer(ui, tips, COUNT_OF(tips));
}

static bool take_input(void *self, Ui *ui, const Input *input, Command command)
{
    SettingsScreen *screen = self;
    const long by = page_scroll(input, command, (int)screen->count);
    const bool pressed = input->kind == INPUT_PRESS,
               on_a_row = pressed && rect_holds(screen->inside, input->x, input->y);
    const Command on_board =
        bindings_find(&ui->settings.bindings, ui->views[0].ops->scope, input->key);
    screen->selected = on_a_row ? (size_t)(input->y - screen->inside.y)
                                : page_move_selection(screen->selected, by, screen->count);
    for (size_t i = 0; by == 0 && i < screen->count; i++)
        if (screen->rows[i]->command == on_board)
            ui->for_the_board = screen->rows[screen->selected = i]->command;
    if (on_a_row || command == COMMAND_CONFIRM || command == COMMAND_RIGHT ||
        command == COMMAND_LEFT)
        ui->for_the_board = screen->rows[screen->selected]->command;
    else if (pressed || input->kind == INPUT_RIGHT_CLICK || command == COMMAND_CANCEL ||
             on_board == COMMAND_SETTINGS)
        ui_pop(ui);
    return command != COMMAND_QUIT && command != COMMAND_REDRAW && command != COMMAND_COMMAND_LINE;
}

static double tick(void *self, Ui *ui, double now)
{
    (void)self;
    return ui->views[0].ops->tick(ui->views[0].self, ui, now);
}

void settings_screen_open(Ui *ui)
{
    static const ViewOps ops = {SCOPE_LIST, draw, take_input, tick, free, NULL};
    SettingsScreen *screen = memory_new(1, sizeof *screen);
    for (size_t i = 0; i < COUNT_OF(all_rows); i++)
        if (command_info(all_rows[i].command)->scopes & ui->views[0].ops->scope)
            screen->rows[screen->count++] = &all_rows[i];
    ui_push(ui, &ops, screen);
}

/* By their own keys these three last only until the game ends. */
void settings_screen_changed(Ui *ui, Command command)
{
    Settings *settings = &ui->settings;
    settings->live = ui->context->live;
    settings->dead_squares = ui->context->dead_squares;
    if (command == COMMAND_CLOCK || command == COMMAND_LIVE || command == COMMAND_DEAD_SQUARES)
        settings_remember_switch(settings, command_info(command)->name, ui->context->store);
    text_cut(&ui->message.text, 0);
}
