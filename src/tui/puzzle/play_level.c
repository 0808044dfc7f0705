/* The puzzle screen's comings and goings: opening a level, introducing it, and leaving it. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "game/library/catalogue.h"
#include "tui/browser/browser.h"
#include "tui/common/page.h"
#include "tui/puzzle/play_state.h"

void play_leave_level(Sitting *sitting)
{
    play_watch_stop(&sitting->playback);
    counsel_close(&sitting->counsel);
    puzzle_close(&sitting->puzzle);
    free(sitting->dead_squares);
    memset(sitting, 0, sizeof *sitting);
}

/* A level may teach by a line of its notes that starts "Tip:". */
static void greet(const Sitting *sitting, Ui *ui, const Entry *entry)
{
    const Best *best = &sitting->puzzle.record.overall.by_moves;
    const char *tip = strstr(entry->notes, "Tip:");
    if (history_cursor(sitting->puzzle.history) > 0)
        ui_say(ui, TONE_PLAIN, "As you left it. %s restarts.", ui_key(ui, COMMAND_RESTART).text);
    else if (best->moves)
        ui_say(ui, TONE_STRONG, "Your best: %" PRIu32 " move%s, %" PRIu32 " push%s. %s replays it.",
               best->score.moves, best->score.moves == 1 ? "" : "s", best->score.pushes,
               best->score.pushes == 1 ? "" : "es", ui_key(ui, COMMAND_REPLAY).text);
    else if (sitting->shelf->endless)
        ui_say(ui, TONE_PLAIN, "A fresh %s level. %s brings another.",
               difficulty_name(sitting->shelf->difficulty), ui_key(ui, COMMAND_NEXT).text);
    else if (tip && (tip == entry->notes || tip[-1] == '\n'))
        ui_say(ui, TONE_STRONG, "%.*s", (int)strcspn(tip, "\n"), tip);
}

static void enter_level(Play *play, Ui *ui)
{
    Sitting *sitting = &play->sitting;
    const Collection *collection = sitting->shelf->collection;
    const Entry entry = collection_entry(collection, sitting->index);
    Level *level = entry_level(&entry, &sitting->problem);
    if (!level)
        return;
    Puzzle *puzzle = &sitting->puzzle;
    puzzle_open(puzzle, level, ui->progress);
    counsel_open(&sitting->counsel, ui, level, puzzle->history);
    board_view_set(&sitting->board, level, puzzle_position(puzzle));
    Par par;
    if (solution_par(collection, sitting->index, level, &par) > 0) {
        adviser_teach(sitting->counsel.adviser, par.moves);
        sitting->par = par;
        sitting->par.moves = NULL;
    }
    if (puzzle->record.overall.by_moves.moves)
        adviser_teach(sitting->counsel.adviser, puzzle->record.overall.by_moves.moves);
    greet(sitting, ui, &entry);
}

void play_follow_library(Play *play, Ui *ui)
{
    Sitting *sitting = &play->sitting;
    const Shelf *shelf = play->library.current;
    const bool arrived = library_supply(&play->library);
    if (sitting->shelf == shelf && sitting->index == shelf->index && sitting->arrived == arrived)
        return;
    puzzle_pause(&sitting->puzzle);
    puzzle_save(&sitting->puzzle);
    play_leave_level(sitting);
    sitting->shelf = shelf;
    sitting->index = shelf->index;
    sitting->arrived = arrived;
    if (arrived)
        enter_level(play, ui);
    play->remembered = false;
    ui_changed(ui);
}

void play_turn_level(Play *play, Ui *ui, bool forward)
{
    Shelf *shelf = play->library.current;
    const bool last = !shelf->endless && shelf->index + 1 == collection_count(shelf->collection);
    if (forward && last && play->sitting.puzzle.level && puzzle_solved(&play->sitting.puzzle)) {
        browser_open(ui, &play->library, BROWSE_PACKS, false);
        ui_say(ui, TONE_PLAIN, "That was the last level here. Choose what to play next.");
    } else if (forward ? last : shelf->index == 0) {
        ui_say(ui, TONE_PLAIN, "This is the %s level. %s finds others.", forward ? "last" : "first",
               ui_key(ui, COMMAND_BROWSE).text);
    } else if (!forward || play->sitting.arrived) {
        library_choose(&play->library, shelf, forward ? shelf->index + 1 : shelf->index - 1);
        play_follow_library(play, ui);
    }
}

void play_show_notes(const Sitting *sitting, Ui *ui)
{
    const Entry entry = collection_entry(sitting->shelf->collection, sitting->index);
    const Heading heading = collection_heading(sitting->shelf->collection);
    Text text = {0};
    text_format(&text, "Level %zu of %s\n", sitting->index + 1, sitting->shelf->name);
    if (*catalogue_title(sitting->shelf->collection, sitting->index))
        text_format(&text, "Title: %s\n", entry.title);
    if (*entry.author)
        text_format(&text, "Author: %s\n", entry.author);
    if (*entry.file)
        text_format(&text, "From: %s:%" PRIu32 "\n", entry.file, entry.line);
    if (sitting->par.by_moves.moves > 0)
        text_format(&text, "Par: %" PRIu32 " moves%s, %" PRIu32 " pushes%s\n",
                    sitting->par.by_moves.moves, sitting->par.fewest_moves ? " (the fewest)" : "",
                    sitting->par.by_pushes.pushes,
                    sitting->par.fewest_pushes ? " (the fewest)" : "");
    text_format(&text, "\n%s%s%s\n%s", entry.notes, *entry.notes ? "\n" : "", heading.title,
                heading.notes);
    page_open_text(ui, "About this level", text.bytes);
    text_free(&text);
}
