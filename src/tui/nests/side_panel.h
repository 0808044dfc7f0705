/* The text of the nests screen: the status line, and the panel beside the room. */
#ifndef TUI_NESTS_SIDE_PANEL_H
#define TUI_NESTS_SIDE_PANEL_H

#include "game/nests/nests_run.h"
#include "tui/common/ui.h"

/* The columns that the panel's longest line takes. */
enum { SIDE_PANEL_WIDTH = 36 };

/* Draws the top line: floor, hearts, oil, gold and seed. */
void side_panel_draw_status(Ui *ui, const NestsRun *run);

/* Draws what each nest will do, the moves that would be wounded, and the tools. It fits itself to
 * the height, and draws glyphs at the size of the room's squares. */
void side_panel_draw(Ui *ui, const NestsRun *run, const BoardView *view, Rect area);

/* Draws an outcome's messages but for narration, each in its own tone and wrapped, as far as there
 * is room. Returns the row after them. It clears the outcome. */
int side_panel_draw_messages(Ui *ui, Outcome *outcome, Rect area);

#endif
