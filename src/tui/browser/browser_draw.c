/* Drawing the browser: its list, heading and keys, and the room left for a preview. */
#include <inttypes.h>
#include <stdio.h>

#include "base/memory.h"
#include "tui/browser/browser_state.h"
#include "tui/common/badge.h"
#include "tui/common/frame.h"

enum { INDENT = 4, GAP = 2, SCORE_WIDTH = 10, LEAST_FOR_TITLES = 22 };

/* The list is as wide as its rows need, within these bounds, and the preview gets the rest. */
enum { LEAST_LIST = 36, PACK_LIST = 46, MOST_LIST = 80, LEAST_PREVIEW = 24, DIVIDER = 4 };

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

/* Results are padded for a sign of where they came from, so that their digits line up. */
static int put_score(const Row *row, int end, Tone tone, Score score, const char *sign)
{
    char text[32];
    snprintf(text, sizeof text, "%" PRIu32 ":%" PRIu32 "%1s", score.moves, score.pushes, sign);
    return put_right(row, end + 1, tone, text);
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
    const LevelResults results = catalogue_results(browser->catalogue, level);
    const Badge badge = badge_for(&row->ui->theme, results.grade);
    put(row, 2, row->end, badge.tone, badge.sign);
    char number[32];
    snprintf(number, sizeof number, "%*zu", number_width(collection), level + 1);
    const int x = put(row, INDENT, row->end, TONE_PLAIN, number) + GAP;

    /* The title runs on into the columns that are empty. */
    const int columns = score_columns(browser);
    int end = row->end;
    if (columns == 2 && results.par.moves > 0)
        end = put_score(row, row->end, TONE_PLAIN, results.par, "");
    if (columns > 0 && results.best.moves > 0)
        end = put_score(row, row->end - (columns - 1) * SCORE_WIDTH, TONE_STRONG, results.best,
                        badge_source_sign(results.best_from));
    const char *title = catalogue_title(collection, level);
    const Message size = catalogue_size_words(&results);
    if (*title)
        put(row, x, end, TONE_PLAIN, title);
    else
        frame_words(row->ui, x, row->y, end, row->selected ? TONE_SELECTED : words_tone(size),
                    size);
}

static void draw_pack_row(const Row *row, const MenuItem *item)
{
    const Theme *theme = &row->ui->theme;
    int end = row->end;
    if (item->count > 0) {
        Text tally = {0};
        ui_words(row->ui, SAY_PACK_TALLY(item->solved, item->count), &tally);
        end = put_right(row, end, item->solved > 0 ? TONE_PLAIN : TONE_QUIET, tally.bytes);
        text_free(&tally);
    }
    const bool finished = item->count > 0 && item->solved == item->count;
    const Badge badge = badge_for(theme, item->fault ? GRADE_UNPLAYABLE
                                         : finished  ? GRADE_SOLVED
                                                     : GRADE_UNTOUCHED);
    put(row, 2, end, badge.tone, badge.sign);

    const bool leads_on = item->kind == ITEM_FOLDER || item->kind == ITEM_ENDLESS_LIST;
    const bool is_run = item->kind == ITEM_RUN;
    const Tone tone = leads_on || is_run ? TONE_STRONG : TONE_PLAIN;
    int x = put(row, INDENT, end, tone, item->name);
    x = put(row, x, end, tone, leads_on ? "/" : "") + (*item->name ? GAP : 0);
    if (item->title && x + GAP * GAP < end)
        put(row, x, end, TONE_QUIET, item->title);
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
            draw_pack_row(&row, menu_item(browser->menu, index));
        else
            draw_level_row(browser, &row, catalogue_level(browser->catalogue, index));
        /* Reverse video is not the only sign, since some terminals and screen readers lack it. */
        if (row.selected) {
            put(&row, 1, 2, TONE_SELECTED, ">");
            ui_rest_cursor(ui, 1, row.y);
        }
    }
    if (rows > 0 || (browser->pane == BROWSE_PACKS && menu_searching(browser->menu)))
        return;
    const bool searched = browser->searches[browser->pane].length > 0;
    const bool filtered =
        browser->library->arrangements[browser->pane == BROWSE_PACKS].filter != FILTER_NONE;
    frame_text(ui, INDENT, list.y, list.width, TONE_PLAIN,
               words_plain(searched   ? SAY_NO_MATCH
                           : filtered ? SAY_NONE_PASSES
                                      : SAY_EMPTY_FOLDER));
    ui_rest_cursor(ui, INDENT, list.y);
}

static void draw_heading(const Browser *browser, Ui *ui)
{
    const Row row = {ui, 0, browser->list.width - 1, false};
    const bool packs = browser->pane == BROWSE_PACKS;
    const int columns = packs ? 0 : score_columns(browser);
    int end = row.end;
    if (packs && !browser->library->place.endless)
        end = put_right(&row, end, TONE_QUIET, words_plain(SAY_SOLVED_HEADING));
    if (columns == 2)
        put_right(&row, end, TONE_QUIET, words_plain(SAY_PAR_HEADING));
    if (columns > 0)
        end = put_right(&row, end - (columns - 1) * SCORE_WIDTH, TONE_QUIET,
                        words_plain(SAY_BEST_HEADING));

    const char *inner = !packs ? browser->shelf->name
                        : browser->searches[BROWSE_PACKS].length > 0
                            ? words_plain(SAY_SEARCH_HEADING)
                            : menu_folder_name(browser->menu);
    const int x =
        put(&row, 1, end, inner ? TONE_QUIET : TONE_STRONG, words_plain(SAY_PACKS_HEADING));
    if (inner)
        put(&row, put(&row, x, end, TONE_QUIET, " > "), end, TONE_STRONG, inner);
}

static void draw_footer(const Browser *browser, Ui *ui)
{
    static const Offer packs[] = {{COMMAND_CONFIRM, "open"},      {COMMAND_UP, "choose"},
                                  {COMMAND_SEARCH, "search all"}, {COMMAND_RECENT, "recent"},
                                  {COMMAND_HELP, "help"},         {COMMAND_CANCEL, "back"},
                                  {COMMAND_QUIT, "quit"}};
    static const Offer levels[] = {
        {COMMAND_CONFIRM, "play"},  {COMMAND_BROWSE, "packs, nests, endless"},
        {COMMAND_SEARCH, "search"}, {COMMAND_HELP, "help"},
        {COMMAND_CANCEL, "back"},   {COMMAND_QUIT, "quit"}};
    static const Offer typing[] = {{COMMAND_CONFIRM, "open"}, {COMMAND_CANCEL, "cancel"}};
    if (browser->prompt != PROMPT_NONE)
        frame_footer(ui, typing, COUNT_OF(typing));
    else if (browser->pane == BROWSE_PACKS)
        frame_footer(ui, packs, COUNT_OF(packs));
    else
        frame_footer(ui, levels, COUNT_OF(levels));
}

static void rest_cursor_in_prompt(const Browser *browser, Ui *ui, Rect body)
{
    const Message prompt = browser_prompt(browser, "");
    Text text = {0};
    ui_words(ui, prompt, &text);
    ui_rest_cursor(ui, 1 + canvas_width(text_string(&text)), body.y + body.height);
    text_free(&text);
}

/* Packs are only read as they come into view, so their list cannot be fitted to them. */
static int wanted_width(const Browser *browser, int window)
{
    int width = window / 2 > PACK_LIST ? window / 2 : PACK_LIST;
    if (browser->pane == BROWSE_LEVELS)
        width = INDENT + number_width(browser->shelf->collection) + GAP + browser->title_width +
                (browser->has_pars ? 2 : 1) * SCORE_WIDTH + 1;
    return width < LEAST_LIST ? LEAST_LIST : width > MOST_LIST ? MOST_LIST : width;
}

void browser_draw(void *self, Ui *ui)
{
    Browser *browser = self;
    const Rect body = frame_body(ui);
    const int room = body.width - DIVIDER - LEAST_PREVIEW,
              wanted = wanted_width(browser, body.width);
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
    if (browser->prompt != PROMPT_NONE)
        rest_cursor_in_prompt(browser, ui, body);
}
