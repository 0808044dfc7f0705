/* Drawing the browser: a list on the left, and a preview of the selected row on the right. */
#include <inttypes.h>
#include <stdlib.h>

#include "base/memory.h"
#include "tui/browser_state.h"
#include "tui/frame.h"

enum { LEAST_LIST = 46, MOST_LIST = 64, LEAST_PREVIEW = 16, SCORE_WIDTH = 9 };

static const char dungeon_blurb[] = "Rooms, gold and bats. On each floor a vault of crates locks "
                                    "the stairs. You have three hearts, "
                                    "and nothing heals. How deep can you get?";

static const char endless_blurb[] =
    "Fresh levels, one after another, made as you play. Each is solvable, and shows the seed that "
    "makes it again.";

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

static void put_score(const Row *row, int end, Tone tone, Score score)
{
    char text[32];
    snprintf(text, sizeof text, "%" PRIu32 ":%" PRIu32, score.moves, score.pushes);
    if (score.moves > 0)
        put_right(row, end, tone, text);
}

static void put_mark(const Row *row, int x, const Standing *standing)
{
    const Theme *theme = &row->ui->theme;
    if (!standing->playable)
        put(row, x, row->end, TONE_BAD, "!");
    else if (standing->mark == MARK_STARTED)
        put(row, x, row->end, TONE_PLAIN, theme_symbol(theme, SYMBOL_STARTED));
    else if (standing->mark == MARK_SOLVED_AIDED)
        put(row, x, row->end, TONE_DOUBT, "~");
    else if (standing->mark == MARK_SOLVED)
        put(row, x, row->end, TONE_GOOD,
            theme_symbol(theme,
                         standing->best.moves <= standing->par.moves ? SYMBOL_PAR : SYMBOL_SOLVED));
}

typedef struct {
    char text[80];
} Facts;

static Facts facts_of(const Standing *standing, const char *more)
{
    Facts facts = {""};
    if (standing->playable)
        snprintf(facts.text, sizeof facts.text, "%dx%d, %d crate%s%s", standing->width,
                 standing->height, standing->crates, standing->crates == 1 ? "" : "s", more);
    return facts;
}

static void draw_level_row(Browser *browser, const Row *row, size_t level)
{
    const Collection *collection = browser->shelf->collection;
    const Standing standing = catalogue_standing(browser->catalogue, level);
    char number[32];
    const int digits = snprintf(NULL, 0, "%zu", collection_count(collection));
    snprintf(number, sizeof number, "%*zu", digits, level + 1);
    put_mark(row, 2, &standing);
    const int x = put(row, 4, row->end, TONE_PLAIN, number);
    const bool scores = row->end >= LEAST_LIST;
    const int taken = !scores ? 0 : standing.best.moves ? 2 : standing.par.moves ? 1 : 0;
    const char *title = catalogue_title(collection, level);
    put(row, x + 2, row->end - taken * SCORE_WIDTH, *title ? TONE_PLAIN : TONE_QUIET,
        *title ? title : facts_of(&standing, "").text);
    if (scores) {
        put_score(row, row->end - SCORE_WIDTH, TONE_STRONG, standing.best);
        put_score(row, row->end, TONE_PLAIN, standing.par);
    }
}

/* Built-in packs are small enough to open just to be counted and shown. */
static const Collection *peek(Browser *browser, Shelf *shelf)
{
    Text error = {0};
    if (shelf->pack && shelf->pack->builtin)
        library_load(browser->library, shelf, &error);
    text_free(&error);
    return shelf->kind == SHELF_ENDLESS ? NULL : shelf->collection;
}

static void draw_pack_row(Browser *browser, const Row *row, size_t index)
{
    if (index == browser->library->count) {
        put(row, 4, row->end, TONE_PLAIN, "the dungeon");
        return;
    }
    Shelf *shelf = &browser->library->shelves[index];
    const Collection *collection = peek(browser, shelf);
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
    put(row, 4, end, TONE_PLAIN, shelf->name);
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
        if (row.selected)
            put(&row, 1, 2, TONE_SELECTED, ">");
    }
    if (rows == 0)
        frame_text(ui, 4, list.y, list.width, TONE_PLAIN, "No title or author matches.");
}

/* Draws wrapped lines at the top of the area, and takes their rows off it. */
static void caption(Ui *ui, Rect *area, Tone tone, const char *text, int most_rows)
{
    for (; *text && most_rows > 0 && area->height > 0; most_rows--, area->y++, area->height--) {
        char *line = frame_take_line(&text, area->width);
        frame_text(ui, area->x, area->y, area->x + area->width, tone, line);
        free(line);
    }
}

static const char *standing_words(const Standing *standing)
{
    static const char *const words[] = {[MARK_NONE] = "",
                                        [MARK_STARTED] = ", started",
                                        [MARK_SOLVED_AIDED] = ", done with help",
                                        [MARK_SOLVED] = ", done unaided"};
    return standing->mark == MARK_SOLVED && standing->best.moves <= standing->par.moves
               ? ", done at par"
               : words[standing->mark];
}

static void preview_level(Browser *browser, Ui *ui, Rect area, const Entry *entry)
{
    Problem problem;
    Level *level = entry_level(entry, &problem);
    if (!level) {
        caption(ui, &area, TONE_BAD, problem.cause, 3);
        frame_rows(ui, area, entry->rows);
        return;
    }
    Position start;
    position_start(&start, level);
    BoardView *preview = &browser->preview;
    board_view_set(preview, level, &start);
    preview->first_column = preview->first_row = 0;
    board_view_draw(
        preview, ui->canvas, &ui->theme, area,
        (SizeRange){SIZE_SMALL, ui->sizes.most == SIZE_SMALL ? SIZE_SMALL : SIZE_NORMAL});
    level_free(level);
}

static void preview_pack(Browser *browser, Ui *ui, Rect area, size_t index)
{
    Shelf *shelf = index < browser->library->count ? &browser->library->shelves[index] : NULL;
    const Collection *collection = shelf ? peek(browser, shelf) : NULL;
    const Heading heading = collection ? collection_heading(collection) : (Heading){"", "", ""};
    const bool titled = *heading.title && shelf->kind == SHELF_PACK;
    caption(ui, &area, TONE_STRONG,
            titled  ? heading.title
            : shelf ? shelf->name
                    : "The dungeon",
            2);
    if (collection) {
        const Entry entry = collection_entry(collection, shelf->index);
        caption(ui, &area, TONE_QUIET, heading.author, 1);
        preview_level(browser, ui, area, &entry);
        return;
    }
    caption(ui, &area, TONE_PLAIN, "\n", 1);
    caption(ui, &area, TONE_PLAIN,
            !shelf        ? dungeon_blurb
            : shelf->pack ? shelf->pack->path
                          : endless_blurb,
            area.height);
}

static void draw_preview(Browser *browser, Ui *ui, Rect area)
{
    const size_t row = browser->places[browser->pane].selected;
    if (browser->pane == BROWSE_PACKS) {
        preview_pack(browser, ui, area, row);
    } else if (browser_rows(browser) > 0) {
        const size_t level = catalogue_level(browser->catalogue, row);
        const Entry entry = collection_entry(browser->shelf->collection, level);
        const Standing standing = catalogue_standing(browser->catalogue, level);
        const char *title = catalogue_title(browser->shelf->collection, level);
        char label[32];
        snprintf(label, sizeof label, "Level %zu", level + 1);
        caption(ui, &area, TONE_STRONG, *title ? title : label, 2);
        caption(ui, &area, TONE_PLAIN, entry.author, 1);
        caption(ui, &area, TONE_QUIET, facts_of(&standing, standing_words(&standing)).text, 1);
        preview_level(browser, ui, area, &entry);
    }
}

static void draw_heading(const Browser *browser, Ui *ui)
{
    const Row row = {ui, 0, browser->list.width - 1, false};
    if (browser->pane == BROWSE_PACKS) {
        put(&row, 1, put_right(&row, row.end, TONE_QUIET, "solved"), TONE_STRONG, "Packs");
        return;
    }
    int end = row.end;
    if (row.end >= LEAST_LIST) {
        put_right(&row, end, TONE_QUIET, "par");
        end = put_right(&row, end - SCORE_WIDTH, TONE_QUIET, "best");
    }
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
    if (browser->prompt == PROMPT_NUMBER)
        ui_say(ui, TONE_STRONG, "Go to level: %s_", text_string(&browser->number));
    else if (browser->prompt == PROMPT_SEARCH || browser->search.length > 0)
        ui_say(ui, TONE_STRONG, "Search: %s%s  (%zu found)", text_string(&browser->search),
               browser->prompt == PROMPT_SEARCH ? "_" : "", browser_rows(browser));
    else if (ui->message.length == 0)
        ui_say(ui, TONE_PLAIN, "Type a number to jump to it. Results are moves:pushes.");
    if (browser->prompt == PROMPT_NONE)
        frame_footer(ui, levels, COUNT_OF(levels));
    else
        frame_footer(ui, typing, COUNT_OF(typing));
}

void browser_draw(void *self, Ui *ui)
{
    Browser *browser = self;
    const Rect body = frame_body(ui);
    int width = body.width * 11 / 20;
    width = width <= LEAST_LIST ? LEAST_LIST + 1 : width > MOST_LIST ? MOST_LIST : width;
    const Rect preview = {width + 3, body.y, body.width - width - 4, body.height};
    browser->list =
        (Rect){0, body.y, preview.width < LEAST_PREVIEW ? body.width : width, body.height};
    draw_heading(browser, ui);
    draw_list(browser, ui);
    if (preview.width >= LEAST_PREVIEW) {
        for (int y = 0; y < body.y + body.height; y++)
            frame_text(ui, width + 1, y, body.width, TONE_QUIET,
                       theme_symbol(&ui->theme, SYMBOL_BAR));
        draw_preview(browser, ui, (Rect){preview.x, 0, preview.width, body.y + body.height});
    }
    draw_footer(browser, ui);
}
