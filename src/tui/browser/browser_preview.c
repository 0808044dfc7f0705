/* The browser's preview of the selected level or pack. */
#include <stdlib.h>

#include "tui/browser/browser_state.h"
#include "tui/common/badge.h"
#include "tui/common/frame.h"

static const char dungeon_blurb[] =
    "Rooms, gold and bats. On each floor a vault of crates locks the stairs. You have three "
    "hearts, and nothing heals. How deep can you get?";

static const char endless_blurb[] =
    "Fresh levels, one after another, made as you play. Each is solvable, and shows the seed that "
    "makes it again.";

Facts browser_facts(const Standing *standing)
{
    Facts facts = {""};
    if (standing->playable)
        snprintf(facts.text, sizeof facts.text, "%dx%d, %d crate%s", standing->width,
                 standing->height, standing->crates, standing->crates == 1 ? "" : "s");
    return facts;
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
    const Collection *collection = shelf ? library_peek(browser->library, shelf) : NULL;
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

void browser_preview(Browser *browser, Ui *ui, Rect area)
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
        caption(ui, &area, TONE_QUIET, browser_facts(&standing).text, 1);
        const Badge *badge = badge_for(&standing);
        if (badge)
            caption(ui, &area, badge->tone, badge->words, 1);
        preview_level(browser, ui, area, &entry);
    }
}
