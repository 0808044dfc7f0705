/* The browser's keys and clicks. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/unicode.h"
#include "tui/browser/browser_state.h"
#include "tui/common/page.h"

enum { MAX_SEARCH = 200, MAX_DIGITS = 9 };

size_t browser_rows(const Browser *browser)
{
    return browser->pane == BROWSE_PACKS ? browser->library->count + 1
                                         : catalogue_rows(browser->catalogue);
}

static void measure_levels(Browser *browser, const Collection *collection)
{
    browser->title_width = USUAL_FACTS_WIDTH;
    browser->has_pars = false;
    for (size_t level = 0; level < collection_count(collection); level++) {
        const Entry entry = collection_entry(collection, level);
        /* No text is wider than it has bytes, and those are quicker to count. */
        if (strlen(entry.title) > (size_t)browser->title_width &&
            canvas_width(entry.title) > browser->title_width)
            browser->title_width = canvas_width(entry.title);
        browser->has_pars |= entry.solution_count > 0;
    }
}

static void list_levels(Browser *browser, Shelf *shelf)
{
    catalogue_free(browser->catalogue);
    browser->catalogue = catalogue_new(shelf->collection, browser->library->progress);
    browser->shelf = shelf;
    measure_levels(browser, shelf->collection);
    browser->pane = BROWSE_LEVELS;
    browser->places[BROWSE_LEVELS] =
        (ListPlace){catalogue_row(browser->catalogue, shelf->index), 0};
    text_cut(&browser->search, 0);
}

static void choose_level(Browser *browser, Ui *ui, Shelf *shelf, size_t index)
{
    library_choose(browser->library, shelf, index);
    ui_choose(ui, CHOICE_LEVEL);
}

static void choose(Browser *browser, Ui *ui)
{
    Library *library = browser->library;
    const size_t row = browser->places[browser->pane].selected;
    Text error = {0};
    if (browser->pane == BROWSE_LEVELS) {
        if (browser_rows(browser) > 0)
            choose_level(browser, ui, browser->shelf, catalogue_level(browser->catalogue, row));
    } else if (row == library->count) {
        ui_choose(ui, CHOICE_DUNGEON);
    } else if (!library_load(library, &library->shelves[row], &error)) {
        ui_say(ui, (Message){SAY_CANNOT_OPEN, .texts = {text_string(&error)}});
    } else if (library->shelves[row].endless) {
        choose_level(browser, ui, &library->shelves[row], library->shelves[row].index);
    } else {
        list_levels(browser, &library->shelves[row]);
    }
    text_free(&error);
}

/* The selection stays on its level, or as near as the search allows. */
static void apply_search(Browser *browser)
{
    ListPlace *place = &browser->places[BROWSE_LEVELS];
    const size_t level = catalogue_level(browser->catalogue, place->selected);
    catalogue_search(browser->catalogue, text_string(&browser->search));
    const bool searching = browser->search.length > 0;
    *place = (ListPlace){searching ? 0 : catalogue_row(browser->catalogue, level), 0};
}

static void end_search(Browser *browser)
{
    if (browser->search.length > 0) {
        text_cut(&browser->search, 0);
        apply_search(browser);
    }
}

static void erase_character(Text *text)
{
    size_t length = text->length;
    while (length > 0 && ((unsigned char)text->bytes[--length] & 0xC0) == 0x80)
        continue;
    text_cut(text, length);
}

/* Returns whether the key was part of what is being typed. */
static bool type(Browser *browser, Key key)
{
    const bool digit = key >= '0' && key <= '9';
    if (browser->prompt == PROMPT_NONE && digit && browser->pane == BROWSE_LEVELS) {
        end_search(browser);
        text_cut(&browser->number, 0);
        browser->prompt = PROMPT_NUMBER;
    }
    const bool searching = browser->prompt == PROMPT_SEARCH;
    Text *typed = searching ? &browser->search : &browser->number;
    if (browser->prompt == PROMPT_NONE ||
        (key != KEY_ERASE && !(searching ? key_is_text(key) : digit)))
        return false;
    if (key == KEY_ERASE && typed->length == 0)
        browser->prompt = PROMPT_NONE;
    else if (key == KEY_ERASE)
        erase_character(typed);
    else if (typed->length < (searching ? MAX_SEARCH : MAX_DIGITS))
        unicode_add(typed, (uint32_t)key);

    const size_t number = strtoul(text_string(&browser->number), NULL, 10);
    if (searching)
        apply_search(browser);
    else if (number > 0)
        browser->places[BROWSE_LEVELS].selected = catalogue_row(browser->catalogue, number - 1);
    return true;
}

static void paste(Browser *browser, const Input *input)
{
    const char *at = input->paste;
    for (int count = 0; at && count < MAX_SEARCH && *at; count++)
        type(browser, (Key)unicode_next(&at, input->paste + input->paste_length));
}

static void move_selection(Browser *browser, long by)
{
    ListPlace *place = &browser->places[browser->pane];
    place->selected = page_move_selection(place->selected, by, browser_rows(browser));
}

/* A click selects a row, and a click on the selected row opens it. */
static void click(Browser *browser, Ui *ui, int x, int y)
{
    ListPlace *place = &browser->places[browser->pane];
    const Rect list = browser->list;
    if (y == 0) {
        browser->pane = BROWSE_PACKS;
        return;
    }
    const size_t row = place->top + (size_t)(y - list.y);
    if (!rect_holds(list, x, y) || row >= browser_rows(browser))
        return;
    if (row == place->selected)
        choose(browser, ui);
    place->selected = row;
}

static bool run_command(Browser *browser, Ui *ui, Command command, Prompt ended)
{
    const bool levels = browser->pane == BROWSE_LEVELS;
    switch (command) {
    case COMMAND_CONFIRM:
    case COMMAND_RIGHT:
        choose(browser, ui);
        return true;
    case COMMAND_LEFT:
        browser->pane = BROWSE_PACKS;
        return true;
    case COMMAND_BROWSE:
        if (levels)
            browser->pane = BROWSE_PACKS;
        else
            ui_pop(ui);
        return true;
    case COMMAND_SEARCH:
        browser->prompt = levels ? PROMPT_SEARCH : PROMPT_NONE;
        return true;
    case COMMAND_CANCEL:
        if (levels && browser->search.length > 0)
            end_search(browser);
        else if (ended == PROMPT_NONE)
            ui_pop(ui);
        return true;
    default:
        return false;
    }
}

static bool take_input(void *self, Ui *ui, const Input *input, Command command)
{
    Browser *browser = self;
    if (input->kind == INPUT_PASTE) {
        paste(browser, input);
        return true;
    }
    if (type(browser, input->key))
        return true;
    const Prompt prompt = browser->prompt;
    const long by = page_scroll(input, command, browser->list.height);
    if (by == 0 || prompt == PROMPT_NUMBER)
        browser->prompt = PROMPT_NONE;
    if (by != 0)
        move_selection(browser, by);
    else if (input->kind == INPUT_PRESS)
        click(browser, ui, input->x, input->y);
    else
        return run_command(browser, ui, input->kind == INPUT_RIGHT_CLICK ? COMMAND_CANCEL : command,
                           prompt);
    return true;
}

static double tick(void *self, Ui *ui, double now)
{
    (void)now;
    const Browser *browser = self;
    if (browser->prompt == PROMPT_NUMBER)
        ui_stand(ui, (Message){SAY_NUMBER_PROMPT, .texts = {text_string(&browser->number)}});
    else if (browser->pane == BROWSE_LEVELS &&
             (browser->prompt == PROMPT_SEARCH || browser->search.length > 0))
        ui_stand(ui, (Message){SAY_SEARCH_PROMPT, .numbers = {(int64_t)browser_rows(browser)},
                               .texts = {text_string(&browser->search),
                                         browser->prompt == PROMPT_SEARCH ? "_" : ""}});
    else if (browser->pane == BROWSE_LEVELS)
        ui_stand(ui, (Message){.phrase = SAY_LEVEL_LIST_TIP});
    return INFINITY;
}

static void close_browser(void *self)
{
    Browser *browser = self;
    catalogue_free(browser->catalogue);
    text_free(&browser->search);
    text_free(&browser->number);
    free(browser->solved);
    free(browser);
}

void browser_open(Ui *ui, Library *library, BrowserPane pane)
{
    static const ViewOps ops = {.scope = SCOPE_LIST,
                                .draw = browser_draw,
                                .input = take_input,
                                .tick = tick,
                                .close = close_browser};
    Browser *browser = memory_new(1, sizeof *browser);
    browser->library = library;
    browser->solved = memory_new(library->count, sizeof *browser->solved);
    browser->places[BROWSE_PACKS].selected = (size_t)(library->current - library->shelves);
    ui_push(ui, &ops, browser);
    if (pane == BROWSE_LEVELS && collection_count(library->current->collection) > 0)
        list_levels(browser, library->current);
}
