/* Drawing the browser: its list, heading and keys, and the room left for a preview. */
#include <inttypes.h>

#include "base/memory.h"
#include "tui/browser/browser_state.h"
#include "tui/common/badge.h"
#include "tui/common/frame.h"

enum { INDENT = 4, GAP = 2, SCORE_WIDTH = 9, TALLY_WIDTH = 12, LEAST_FOR_TITLES = 22 };

/* The list is as wide as its rows need, within these bounds, and the preview gets the rest. */
enum { LEAST_LIST = 36, MOST_LIST = 80, LEAST_PREVIEW = 24, DIVIDER = 4 };

/* Shows a few rows beyond the selection, and otherwise jumps, to spare a slow link. */
static void scroll(ListPlace *place, size_t rows, size_t shown)
{
    const size_t margin = shown / 8;
    if (place->selected < place->top + margin || place->selected + margin >= place->top + shown)
        place->top = place->selected > shown / 2 ? place->selected - shown / 2 : 0;
    if (place->top + shown > rows)
        place->top = rows > shown ? rows - shown : 0;
}

/* One row of the list, or its heading. */
typedef struct {
    Ui *ui;
    int y, end;
    bool selected;
} Row;

static int put(const Row *row, int x, int end, Tone tone, const char *text)
{
    return frame_text(row->ui, x, row->y, end, row->selected ? TONE_SELECTED : tone, text);
}

/* Returns where what is to its left must end. */
static int put_right(const Row *row, int end, Tone tone, const char *text)
{
    const int x = end - canvas_width(text);
    put(row, x, end, tone, text);
    return x - 1;
}

static int put_score(const Row *row, int end, Tone tone, Score score)
{
    char text[32];
    snprintf(text, sizeof text, "%" PRIu32 ":%" PRIu32, score.moves, score.pushes);
    return put_right(row, end, tone, text);
}

/* How many columns of scores there is room for: the best, and then par if any level has one. */
static int score_columns(const Browser *browser)
{
    const int columns = browser->has_pars ? 2 : 1;
    return browser->list.width >= LEAST_FOR_TITLES + columns * SCORE_WIDTH ? columns : 0;
}

static int number_width(const Collection *collection)
{
    return snprintf(NULL, 0, "%zu", collection_count(collection));
}

static void draw_level_row(Browser *browser, const Row *row, size_t level)
{
    const Collection *collection = browser->shelf->collection;
    const Standing standing = catalogue_standing(browser->catalogue, level);
    const Badge *badge = badge_for(&standing);
    if (badge)
        put(row, 2, row->end, badge->tone, theme_symbol(&row->ui->theme, badge->symbol));
    char number[32];
    snprintf(number, sizeof number, "%*zu", number_width(collection), level + 1);
    const int x = put(row, INDENT, row->end, TONE_PLAIN, number) + GAP;

    /* The title runs on into the columns that are empty. */
    const int columns = score_columns(browser);
    int end = row->end;
    if (columns == 2 && standing.par.moves > 0)
        end = put_score(row, row->end, TONE_PLAIN, standing.par);
    if (columns > 0 && standing.best.moves > 0)
        end = put_score(row, row->end - (columns - 1) * SCORE_WIDTH, TONE_STRONG, standing.best);
    const char *title = catalogue_title(collection, level);
    put(row, x, end, *title ? TONE_PLAIN : TONE_QUIET,
        *title ? title : browser_facts(&standing).text);
}

static void draw_pack_row(Browser *browser, const Row *row, size_t index)
{
    if (index == browser->library->count) {
        put(row, INDENT, row->end, TONE_PLAIN, "the dungeon");
        return;
    }
    Shelf *shelf = &browser->library->shelves[index];
    const Collection *collection = library_peek(browser->library, shelf);
    int end = row->end;
    if (collection) {
        if (browser->solved[index] == 0)
            browser->solved[index] = 1 + catalogue_solved(collection, browser->library->progress);
        const size_t solved = browser->solved[index] - 1, count = collection_count(collection);
        char tally[48];
        snprintf(tally, sizeof tally, "%zu of %zu", solved, count);
        end = put_right(row, end, solved > 0 ? TONE_PLAIN : TONE_QUIET, tally);
        if (solved == count)
            put(row, 2, end, TONE_GOOD, theme_symbol(&row->ui->theme, SYMBOL_SOLVED));
    }
    put(row, INDENT, end, TONE_PLAIN, shelf->name);
}

static void draw_list(Browser *browser, Ui *ui)
{
    const Rect list = browser->list;
    ListPlace *place = &browser->places[browser->pane];
    const size_t rows = browser_rows(browser), shown = list.height > 0 ? (size_t)list.height : 0;
    scroll(place, rows, shown);
    for (size_t i = 0; i < shown && place->top + i < rows; i++) {
        const size_t index = place->top + i;
        const Row row = {ui, list.y + (int)i, list.width - 1, index == place->selected};
        if (row.selected)
            canvas_fill(ui->canvas, (Rect){1, row.y, list.width - 1, 1},
                        theme_style(&ui->theme, TONE_SELECTED));
        if (browser->pane == BROWSE_PACKS)
            draw_pack_row(browser, &row, index);
        else
            draw_level_row(browser, &row, catalogue_level(browser->catalogue, index));
        /* Reverse video is not the only sign, since some terminals and screen readers lack it. */
        if (row.selected) {
            put(&row, 1, 2, TONE_SELECTED, ">");
            ui_rest_cursor(ui, 1, row.y);
        }
    }
    if (rows == 0)
        frame_text(ui, INDENT, list.y, list.width, TONE_PLAIN, "No title or author matches.");
}

static void draw_heading(const Browser *browser, Ui *ui)
{
    const Row row = {ui, 0, browser->list.width - 1, false};
    if (browser->pane == BROWSE_PACKS) {
        put(&row, 1, put_right(&row, row.end, TONE_QUIET, "solved"), TONE_STRONG, "Packs");
        return;
    }
    const int columns = score_columns(browser);
    int end = row.end;
    if (columns == 2)
        put_right(&row, end, TONE_QUIET, "par");
    if (columns > 0)
        end = put_right(&row, end - (columns - 1) * SCORE_WIDTH, TONE_QUIET, "best");
    put(&row, put(&row, 1, end, TONE_QUIET, "Packs > "), end, TONE_STRONG, browser->shelf->name);
}

static void draw_footer(const Browser *browser, Ui *ui)
{
    static const KeyTip packs[] = {{COMMAND_CONFIRM, "open"},
                                   {COMMAND_UP, "choose"},
                                   {COMMAND_CANCEL, "back"},
                                   {COMMAND_QUIT, "quit"}};
    static const KeyTip levels[] = {
        {COMMAND_CONFIRM, "play"},  {COMMAND_BROWSE, "packs, endless, dungeon"},
        {COMMAND_SEARCH, "search"}, {COMMAND_HELP, "help"},
        {COMMAND_CANCEL, "back"},   {COMMAND_QUIT, "quit"}};
    static const KeyTip typing[] = {{COMMAND_CONFIRM, "play"}, {COMMAND_CANCEL, "cancel"}};
    if (browser->pane == BROWSE_PACKS) {
        frame_footer(ui, packs, COUNT_OF(packs));
        return;
    }
    if (browser->prompt == PROMPT_NONE)
        frame_footer(ui, levels, COUNT_OF(levels));
    else
        frame_footer(ui, typing, COUNT_OF(typing));
}

static int wanted_width(const Browser *browser)
{
    int width = 0;
    if (browser->pane == BROWSE_LEVELS)
        width = number_width(browser->shelf->collection) + GAP + browser->title_width +
                (browser->has_pars ? 2 : 1) * SCORE_WIDTH;
    for (size_t i = 0; browser->pane == BROWSE_PACKS && i < browser->library->count; i++) {
        const int row = canvas_width(browser->library->shelves[i].name) + TALLY_WIDTH;
        width = row > width ? row : width;
    }
    width += INDENT + 1;
    return width < LEAST_LIST ? LEAST_LIST : width > MOST_LIST ? MOST_LIST : width;
}

void browser_draw(void *self, Ui *ui)
{
    Browser *browser = self;
    const Rect body = frame_body(ui);
    const int room = body.width - DIVIDER - LEAST_PREVIEW, wanted = wanted_width(browser);
    const bool previews = room >= LEAST_LIST;
    const int width = !previews ? body.width : wanted < room ? wanted : room;
    browser->list = (Rect){0, body.y, width, body.height};
    draw_heading(browser, ui);
    draw_list(browser, ui);
    if (previews) {
        const int bottom = body.y + body.height;
        for (int y = 0; y < bottom; y++)
            frame_text(ui, width + 1, y, body.width, TONE_QUIET,
                       theme_symbol(&ui->theme, SYMBOL_BAR));
        browser_preview(browser, ui,
                        (Rect){width + DIVIDER - 1, 0, body.width - width - DIVIDER, bottom});
    }
    draw_footer(browser, ui);
}
