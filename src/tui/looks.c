/* Choosing the theme and the sizes of squares. */
#include "tui/looks.h"

#include <assert.h>

static_assert(SQUARES_LARGE - SQUARES_SMALL == SIZE_LARGE, "SquareSize follows the order of Size");

static SizeRange sizes_for(const Ui *ui)
{
    const SquareSize squares = ui->settings.squares;
    const Size best = theme_size(&ui->theme);
    if (ui->theme.thrifty)
        return (SizeRange){SIZE_SMALL, size_at_most(best, SIZE_NORMAL)};
    if (squares == SQUARES_AUTO || squares == SQUARES_FILL)
        return (SizeRange){SIZE_SMALL, best};
    const Size size =
        size_at_most((Size)(squares - SQUARES_SMALL), best < SIZE_LARGE ? SIZE_NORMAL : SIZE_LARGE);
    return (SizeRange){size, size};
}

/* Pictures and animation cost more bytes, so over SSH they have to be asked for. */
void looks_apply(Ui *ui)
{
    const Settings *settings = &ui->settings;
    ui->context->animates =
        settings->animate == ANIMATE_AUTO ? !ui->remote : settings->animate == ANIMATE_ON;
    ui->theme.name = settings->theme == THEME_TILES ? THEME_DEFAULT : settings->theme;
    ui->theme.lettered = settings->cursor || settings->narrate;
    ui->theme.thrifty = ui->remote && settings->squares == SQUARES_AUTO && !ui->theme.tiles;
    ui->sizes = sizes_for(ui);
    ui->legend_size = size_at_most(ui->sizes.most, SIZE_NORMAL);
}

void looks_change(Ui *ui, Command command)
{
    Settings *settings = &ui->settings;
    if (command == COMMAND_THEME) {
        settings->theme = (ThemeName)((settings->theme + 1) % THEME_COUNT);
        ui_say(ui, SAY_THEME_CHOSEN(settings_theme_word(settings->theme)));
    } else {
        settings->squares = (SquareSize)((settings->squares + SQUARES_COUNT - 1) % SQUARES_COUNT);
        ui_say(ui, SAY_SQUARES_CHOSEN(settings_squares_word(settings->squares)));
    }
    looks_apply(ui);
    settings_remember(settings, ui->context->store);
}

static Phrase why_no_tiles(const Ui *ui, const Terminal *terminal)
{
    static const Phrase reasons[] = {[GRAPHICS_NO_ANSWER] = SAY_TILES_NO_ANSWER,
                                     [GRAPHICS_NO_PASSTHROUGH] = SAY_TILES_NO_PASSTHROUGH,
                                     [GRAPHICS_NONE] = SAY_TILES_NO_GRAPHICS,
                                     [GRAPHICS_NO_PLACEHOLDERS] = SAY_TILES_NO_PLACEHOLDERS,
                                     [GRAPHICS_NO_CELL_SIZE] = SAY_TILES_NO_CELL_SIZE};
    if (ui->settings.theme != THEME_TILES)
        return SAY_NOTHING;
    if (!ui->theme.unicode || !ui->theme.all_colours)
        return SAY_TILES_NEED_COLOUR;
    return reasons[graphics_query_verdict(&terminal->graphics)];
}

double looks_follow_terminal(Ui *ui, Terminal *terminal, double now)
{
    const bool wanted =
        ui->settings.theme == THEME_TILES && ui->theme.unicode && ui->theme.all_colours;
    const double due = terminal_want_tiles(terminal, wanted, now);
    const Phrase reason = why_no_tiles(ui, terminal);
    if (reason != ui->why_no_tiles && reason != SAY_NOTHING) {
        ui_say(ui, SAY_NO_TILES(reason));
        ui->wants_redraw = true; /* it may have printed a question that it did not understand */
    } else if (ui->why_no_tiles != SAY_NOTHING && terminal->tiles) {
        text_cut(&ui->message.text, 0); /* the answer came after all */
    }
    ui->why_no_tiles = reason;
    if (ui->theme.tiles != terminal->tiles) {
        ui->theme.tiles = terminal->tiles;
        looks_apply(ui);
    }
    return due;
}
