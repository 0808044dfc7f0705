/* The browser's keys and clicks. */
#include "tui/browser/browser.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/scan.h"
#include "base/unicode.h"
#include "game/library/save_pack.h"
#include "tui/browser/browser_state.h"
#include "tui/common/badge.h"
#include "tui/common/frame.h"
#include "tui/common/page.h"
#include "tui/common/present.h"

enum { MAX_SEARCH = 200, MAX_DIGITS = 9 };

/* How long a search of the packs, or the adding up of folders, goes on between frames. */
static const double search_seconds = 0.03;

size_t browser_rows(const Browser *browser)
{
    return browser->pane == BROWSE_PACKS ? menu_rows(browser->menu)
                                         : catalogue_rows(browser->catalogue);
}

static Arrangement *arrangement_of(const Browser *browser, BrowserPane pane)
{
    return &browser->library->arrangements[pane == BROWSE_PACKS];
}

static void measure_levels(Browser *browser, const Collection *collection)
{
    browser->title_width = USUAL_SIZE_WIDTH;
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
    if (!arrangement_is_plain(*arrangement_of(browser, BROWSE_LEVELS)))
        catalogue_search(browser->catalogue, "", *arrangement_of(browser, BROWSE_LEVELS));
    measure_levels(browser, shelf->collection);
    browser->pane = BROWSE_LEVELS;
    browser->places[BROWSE_LEVELS] =
        (ListPlace){catalogue_row(browser->catalogue, shelf->index), 0};
    text_cut(&browser->searches[BROWSE_LEVELS], 0);
}

/* The list of packs has gone to another place. */
static void select_afresh(Browser *browser, size_t row)
{
    browser->places[BROWSE_PACKS] = (ListPlace){row, 0};
    text_cut(&browser->searches[BROWSE_PACKS], 0);
}

/* Shows the list of packs as it was left, or else where `shelf` is in it. */
static void list_packs(Browser *browser, const Shelf *shelf)
{
    catalogue_free(browser->catalogue);
    browser->catalogue = NULL;
    browser->pane = BROWSE_PACKS;
    if (!browser->menu) {
        browser->menu = menu_new(browser->library);
        if (!arrangement_is_plain(*arrangement_of(browser, BROWSE_PACKS)))
            menu_arrange(browser->menu, *arrangement_of(browser, BROWSE_PACKS));
        select_afresh(browser, menu_go_to_shelf(browser->menu, shelf));
    }
}

static void choose_item(Browser *browser, Ui *ui, size_t row)
{
    const MenuItemKind kind = menu_item(browser->menu, row)->kind;
    Outcome outcome = {0};
    Shelf *shelf = menu_open(browser->menu, row, &outcome);
    if (shelf)
        list_levels(browser, shelf);
    else if ((kind == ITEM_FOLDER || kind == ITEM_ENDLESS_LIST) && outcome.said.count == 0)
        select_afresh(browser, 0);
    present_outcome(ui, &outcome);
}

static void choose(Browser *browser, Ui *ui)
{
    const size_t row = browser->places[browser->pane].selected;
    /* Enter may come hard on the heels of the words, before anything has been found. */
    while (browser->pane == BROWSE_PACKS && browser_rows(browser) == 0 &&
           menu_searching(browser->menu))
        menu_continue(browser->menu, search_seconds);
    if (row >= browser_rows(browser))
        return;
    if (browser->pane == BROWSE_PACKS) {
        choose_item(browser, ui, row);
    } else {
        library_choose(browser->library, browser->shelf, catalogue_level(browser->catalogue, row));
        ui_choose(ui, CHOICE_LEVEL);
    }
}

/* The shelf that is listed or selected, if it needs keeping; otherwise the one being played. */
static Shelf *shelf_to_keep(Browser *browser)
{
    const size_t row = browser->places[BROWSE_PACKS].selected;
    Shelf *shelf = browser->pane == BROWSE_LEVELS ? browser->shelf
                   : row < browser_rows(browser)  ? menu_item(browser->menu, row)->shelf
                                                  : NULL;
    return shelf && save_pack_needed(shelf) ? shelf : browser->library->current;
}

static void keep(Browser *browser, Ui *ui)
{
    Outcome outcome = {0};
    Shelf *kept = save_pack(browser->library, shelf_to_keep(browser), &outcome);
    if (kept) {
        menu_free(browser->menu);
        browser->menu = NULL;
        if (browser->pane == BROWSE_LEVELS)
            list_levels(browser, kept);
        else
            list_packs(browser, kept);
    }
    present_outcome(ui, &outcome);
}

static void apply_search(Browser *browser)
{
    ListPlace *place = &browser->places[browser->pane];
    const char *words = text_string(&browser->searches[browser->pane]);
    if (browser->pane == BROWSE_PACKS) {
        menu_search(browser->menu, words);
        *place = (ListPlace){0};
        return;
    }
    /* When a search ends, the selection stays on its level. */
    const size_t level = catalogue_level(browser->catalogue, place->selected);
    catalogue_search(browser->catalogue, words, *arrangement_of(browser, BROWSE_LEVELS));
    *place = (ListPlace){*words ? 0 : catalogue_row(browser->catalogue, level), 0};
}

/* Returns whether there was one. */
static bool end_search(Browser *browser)
{
    if (browser->searches[browser->pane].length == 0)
        return false;
    text_cut(&browser->searches[browser->pane], 0);
    apply_search(browser);
    return true;
}

static void rearrange(Browser *browser, Command command)
{
    Arrangement *arrangement = arrangement_of(browser, browser->pane);
    if (command == COMMAND_FILTER)
        arrangement->filter = (ListFilter)((arrangement->filter + 1) % FILTERS);
    else
        arrangement->order = (ListOrder)((arrangement->order + 1) % ORDERS);
    if (browser->pane == BROWSE_PACKS)
        menu_arrange(browser->menu, *arrangement);
    else
        apply_search(browser);
    if (browser->pane == BROWSE_PACKS || command == COMMAND_ORDER)
        browser->places[browser->pane] = (ListPlace){0};
}

static void go_up(Browser *browser)
{
    if (browser->pane == BROWSE_LEVELS)
        list_packs(browser, browser->shelf);
    else if (!end_search(browser) && menu_folder_name(browser->menu))
        select_afresh(browser, menu_go_up(browser->menu));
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
    Text *typed = searching ? &browser->searches[browser->pane] : &browser->number;
    if (browser->prompt == PROMPT_NONE ||
        (key != KEY_ERASE && !(searching ? key_is_text(key) : digit)))
        return false;
    if (key == KEY_ERASE && typed->length == 0) {
        browser->prompt = PROMPT_NONE;
        return true;
    }
    if (key == KEY_ERASE)
        unicode_erase_last(typed);
    else if (typed->length < (searching ? MAX_SEARCH : MAX_DIGITS))
        unicode_add(typed, (uint32_t)key);

    const size_t number = (size_t)scan_leading_number(text_string(&browser->number), 10);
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
        go_up(browser);
        return;
    }
    const size_t row = place->top + (size_t)(y - list.y);
    if (!rect_holds(list, x, y) || row >= browser_rows(browser))
        return;
    if (row == place->selected)
        choose(browser, ui);
    else
        place->selected = row;
}

static bool run_command(Browser *browser, Ui *ui, Command command, Prompt ended)
{
    switch (command) {
    case COMMAND_CONFIRM:
    case COMMAND_RIGHT:
        choose(browser, ui);
        return true;
    case COMMAND_LEFT:
        go_up(browser);
        return true;
    case COMMAND_BROWSE:
        if (browser->pane == BROWSE_LEVELS)
            go_up(browser);
        else if (menu_folder_name(browser->menu))
            select_afresh(browser, menu_go_to_top(browser->menu));
        else
            ui_pop(ui);
        return true;
    case COMMAND_SEARCH:
        browser->prompt = PROMPT_SEARCH;
        return true;
    case COMMAND_FILTER:
    case COMMAND_ORDER:
        rearrange(browser, command);
        return true;
    case COMMAND_RECENT:
        list_packs(browser, library_current(browser->library));
        select_afresh(browser, menu_go_to_recent(browser->menu));
        return true;
    case COMMAND_KEEP:
        keep(browser, ui);
        return true;
    case COMMAND_CANCEL:
        if (!end_search(browser) && ended == PROMPT_NONE)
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

Message browser_prompt(const Browser *browser, const char *mark)
{
    const Text *search = &browser->searches[browser->pane];
    if (browser->prompt == PROMPT_NUMBER)
        return SAY_NUMBER_PROMPT(text_string(&browser->number), mark);
    if (browser->prompt == PROMPT_SEARCH || search->length > 0)
        return SAY_SEARCH_PROMPT(text_string(search), mark);
    return message_of(SAY_NOTHING);
}

static Message found_count(const Browser *browser)
{
    const bool packs = browser->pane == BROWSE_PACKS;
    const size_t rows = browser_rows(browser), unlisted = packs ? menu_unlisted(browser->menu) : 0;
    return SAY_FOUND_COUNT(rows + unlisted, packs && menu_searching(browser->menu)
                                                ? message_of(SAY_FOUND_SO_FAR)
                                            : unlisted > 0 ? SAY_FOUND_UNLISTED(rows)
                                                           : message_of(SAY_NOTHING));
}

static Phrase tip(const Browser *browser, const Ui *ui)
{
    if (browser->pane == BROWSE_LEVELS)
        return save_pack_needed(browser->shelf) ? SAY_KEEP_TIP : SAY_LEVEL_LIST_TIP;
    if (menu_folder_name(browser->menu))
        return SAY_FOLDER_TIP;
    const size_t shown = (size_t)frame_body(ui).height;
    return browser_rows(browser) > shown && browser->places[BROWSE_PACKS].selected > shown / 2
               ? SAY_TOP_TIP
               : SAY_NOTHING;
}

static double tick(void *self, Ui *ui, double now)
{
    Browser *browser = self;
    const bool packs = browser->pane == BROWSE_PACKS;
    if (packs)
        menu_continue(browser->menu, search_seconds);
    const Message prompt = browser_prompt(browser, browser->prompt == PROMPT_NONE ? "" : "_");
    const Message arranged = arrangement_words(*arrangement_of(browser, browser->pane));
    ui_prompt(ui, prompt.phrase != SAY_NOTHING     ? prompt
                  : arranged.phrase != SAY_NOTHING ? arranged
                                                   : message_of(tip(browser, ui)));
    if (browser->prompt != PROMPT_NUMBER && browser->searches[browser->pane].length > 0)
        ui_prompt(ui, found_count(browser));
    return packs && (menu_searching(browser->menu) || menu_tally(browser->menu, search_seconds))
               ? now
               : (double)INFINITY;
}

static void close_browser(void *self)
{
    Browser *browser = self;
    catalogue_free(browser->catalogue);
    menu_free(browser->menu);
    text_free(&browser->searches[BROWSE_PACKS]);
    text_free(&browser->searches[BROWSE_LEVELS]);
    text_free(&browser->number);
    free(browser);
}

void browser_open(Ui *ui, Library *library, BrowserPane pane)
{
    static const HelpTopic help = {
        .title = "Help: choosing a level",
        .notes = "Type a number to jump to that level. Moving left leads to the packs, with nests, "
                 "its daily and the endless levels at the top. A search from there covers every "
                 "pack.\n\n"
                 "Results are moves:pushes, with ~ or i after one that came with help or from an "
                 "import. Par is the best solution that came with the level.",
        .draw_signs = badge_draw_legend};
    static const ViewOps ops = {.scope = SCOPE_LIST,
                                .draw = browser_draw,
                                .input = take_input,
                                .tick = tick,
                                .close = close_browser,
                                .help = &help};
    Browser *browser = memory_new(1, sizeof *browser);
    browser->library = library;
    ui_push(ui, &ops, browser);
    Shelf *shelf = library_current(library);
    if (pane == BROWSE_LEVELS && collection_count(shelf->collection) > 0)
        list_levels(browser, shelf);
    else
        list_packs(browser, shelf);
}
