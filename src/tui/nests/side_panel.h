/* The panel beside a room of nests. It fits itself to the height that it is given. */
#ifndef TUI_NESTS_SIDE_PANEL_H
#define TUI_NESTS_SIDE_PANEL_H

#include "tui/common/ui.h"

/* The columns that the panel's longest line takes. */
enum { SIDE_PANEL_WIDTH = 36 };

/* What each nest will do, the moves that would be wounded, and the tools. `size` is that of the
 * room's squares. */
void side_panel_draw(Ui *ui, const Scene *scene, Size size, Rect area);

/* Once the run is over: a picture, the way down, and the score. */
void side_panel_draw_ending(Ui *ui, const SceneEnding *ending, Rect area);

#endif
