/* The browser's preview of the selected level or pack. */
#include <stdlib.h>
#include <string.h>

#include "base/unicode.h"
#include "tui/browser/browser_state.h"
#include "tui/common/badge.h"
#include "tui/common/frame.h"

enum { PATH_NEEDS_ROWS = 8 }; /* in a lower preview, the board has the path's row */

/* Draws wrapped lines at the top of the area, and takes their rows off it. The text may be NULL. */
static void caption(Ui *ui, Rect *area, Tone tone, const char *text, int most_rows)
{
    for (; text && *text && most_rows > 0 && area->height > 0;
         most_rows--, area->y++, area->height--) {
        char *line = frame_take_line(&text, area->width);
        frame_text(ui, area->x, area->y, area->x + area->width, tone, line);
        free(line);
    }
}

static void caption_words(Ui *ui, Rect *area, Message message, int most_rows)
{
    Text text = {0};
    ui_words(ui, message, &text);
    caption(ui, area, words_tone(message), text.bytes, most_rows);
    text_free(&text);
}

static void preview_board(Browser *browser, Ui *ui, Rect area, const Entry *entry)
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

/* Draws as much of the end of a path as fits on the area's last row, and takes that row off it. */
static void draw_path(Ui *ui, Rect *area, const char *path)
{
    Text clean = {0};
    unicode_add_clean(&clean, path, strlen(path));
    const char *start = text_string(&clean), *end = start + clean.length, *shown = start;
    const char *ellipsis = theme_symbol(&ui->theme, SYMBOL_ELLIPSIS);
    while (shown < end && canvas_width(shown) + canvas_width(ellipsis) > area->width)
        unicode_next(&shown, end);
    const int y = area->y + --area->height, right = area->x + area->width;
    const int x = frame_text(ui, area->x, y, right, TONE_QUIET, shown > start ? ellipsis : "");
    frame_text(ui, x, y, right, TONE_QUIET, shown);
    text_free(&clean);
}

static void preview_item(Browser *browser, Ui *ui, Rect area, size_t row)
{
    const MenuItem *item = menu_item_in_full(browser->menu, row);
    Text contents = {0};
    if (item->kind == ITEM_FOLDER)
        menu_add_contents(browser->menu, row, &contents);
    const bool titled = item->kind == ITEM_PACK && item->title;
    caption(ui, &area, TONE_STRONG, titled ? item->title : item->name, 2);
    caption(ui, &area, TONE_PLAIN, titled ? NULL : item->title, 2);
    caption(ui, &area, TONE_PLAIN, item->author, 1);
    if (item->count > 0)
        caption_words(ui, &area, SAY_PACK_SIZE(item->count, item->solved), 1);
    const char *path = item->fault ? NULL : menu_path(browser->menu, row);
    if (path && area.height > PATH_NEEDS_ROWS)
        draw_path(ui, &area, path);
    if (item->rows) {
        preview_board(browser, ui, area, &(Entry){.rows = item->rows});
    } else {
        caption(ui, &area, TONE_PLAIN, "\n", 1);
        caption(ui, &area, TONE_BAD, item->fault, area.height);
        caption(ui, &area, TONE_PLAIN, menu_item_blurb(item), area.height);
        caption(ui, &area, TONE_PLAIN, contents.bytes, area.height);
    }
    text_free(&contents);
}

static void preview_level(Browser *browser, Ui *ui, Rect area, size_t level)
{
    const Entry entry = collection_entry(browser->shelf->collection, level);
    const LevelResults results = catalogue_results(browser->catalogue, level);
    const char *title = catalogue_title(browser->shelf->collection, level);
    if (*title)
        caption(ui, &area, TONE_STRONG, title, 2);
    else
        caption_words(ui, &area, SAY_LEVEL_NUMBER(level + 1), 1);
    caption(ui, &area, TONE_PLAIN, entry.author, 1);
    caption_words(ui, &area, catalogue_size_words(&results), 1);
    caption_words(ui, &area, message_of(catalogue_grade_words(results.grade)), 2);
    caption_words(ui, &area, catalogue_best_words(&results), 3);
    preview_board(browser, ui, area, &entry);
}

void browser_preview(Browser *browser, Ui *ui, Rect area)
{
    const size_t row = browser->places[browser->pane].selected;
    if (row >= browser_rows(browser))
        return;
    if (browser->pane == BROWSE_PACKS)
        preview_item(browser, ui, area, row);
    else
        preview_level(browser, ui, area, catalogue_level(browser->catalogue, row));
}
