/* What the files of the dungeon's screen share. */
#ifndef TUI_DUNGEON_DUNGEON_STATE_H
#define TUI_DUNGEON_DUNGEON_STATE_H

#include "game/run_travel.h"
#include "tui/common/counsel.h"
#include "tui/common/pointer.h"

typedef struct {
    Run *run;
    bool unsaved;
    size_t place; /* in the table of best runs, once the run is over; or 0 */
    bool summary_hidden;

    /* These start afresh on each floor. */
    size_t stay;
    Level *puzzle; /* the floor as the solver sees it: solved only with the hero back in the door */
    Counsel counsel;
    Pointer pointer;
    BoardView board;
} Dungeon;

/* dungeon_draw.c */
void dungeon_draw(void *self, Ui *ui);
void dungeon_show_best_runs(const Dungeon *dungeon, Ui *ui);

/* dungeon_words.c: these set the message. */
void dungeon_greet(const Run *run, Ui *ui);
void dungeon_narrate(const Run *run, Ui *ui, Effect effect);

/* Appends which moves would be bitten, or nothing if none would. */
void dungeon_warn(const Run *run, Text *warning);

#endif
