/* The browser's preview of the selected level or pack. */
#include <stdlib.h>
#include <string.h>

#include "base/unicode.h"
#include "tui/browser/browser_state.h"
#include "tui/common/badge.h"
#include "tui/common/frame.h"

enum { PATH_NEEDS_ROWS = 8 }; /* in a lower preview, the board has the path's row */

static void preview_board(Ui *ui, Rect area, const Entry *entry)
{
    Problem problem;
    Level *level = entry_level(entry, &problem);
    if (!level) {
        frame_paragraph(ui, &area, TONE_BAD, problem.cause, 3);
        frame_rows(ui, area, entry->rows);
        return;
    }
    Position start;
    position_start(&start, level);
    const Size largest = theme_paints(&ui->theme, LARGEST_LEGEND) ? LARGEST_LEGEND : SIZE_NORMAL;
    SceneBoard board = scene_board_of((Viewpoint){.level = level}, &start);
    board_view_draw(&(Viewport){0}, &board, ui->canvas, &ui->theme, area,
                    (SizeRange){SIZE_SMALL, size_at_most(ui->sizes.most, largest)});
    scene_board_free(&board);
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
    frame_paragraph(ui, &area, TONE_STRONG, titled ? item->title : item->name, 2);
    frame_paragraph(ui, &area, TONE_PLAIN, titled ? NULL : item->title, 2);
    frame_paragraph(ui, &area, TONE_PLAIN, item->author, 1);
    if (item->count > 0)
        frame_message(ui, &area, SAY_PACK_SIZE(item->count, item->solved), 1);
    const char *path = item->fault ? NULL : menu_path(browser->menu, row);
    if (path && area.height > PATH_NEEDS_ROWS)
        draw_path(ui, &area, path);
    if (item->rows) {
        preview_board(ui, area, &(Entry){.rows = item->rows});
    } else {
        frame_paragraph(ui, &area, TONE_PLAIN, "\n", 1);
        frame_paragraph(ui, &area, TONE_BAD, item->fault, area.height);
        frame_paragraph(ui, &area, TONE_PLAIN, menu_item_blurb(item), area.height);
        frame_paragraph(ui, &area, TONE_PLAIN, contents.bytes, area.height);
    }
    text_free(&contents);
}

static void preview_level(Browser *browser, Ui *ui, Rect area, size_t level)
{
    const Entry entry = collection_entry(browser->shelf->collection, level);
    const LevelResults results = catalogue_results(browser->catalogue, level);
    const char *title = catalogue_title(browser->shelf->collection, level);
    if (*title)
        frame_paragraph(ui, &area, TONE_STRONG, title, 2);
    else
        frame_message(ui, &area, SAY_LEVEL_NUMBER(level + 1), 1);
    frame_paragraph(ui, &area, TONE_PLAIN, entry.author, 1);
    frame_message(ui, &area, catalogue_size_words(&results), 1);
    frame_message(ui, &area, message_of(catalogue_grade_words(results.grade)), 2);
    frame_message(ui, &area, catalogue_best_words(&results), 3);
    if (results.par_by_pushes.pushes < results.par.pushes)
        frame_message(ui, &area, catalogue_par_words(results.par, results.par_by_pushes), 2);
    preview_board(ui, area, &entry);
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
