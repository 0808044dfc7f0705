/* The counters on the top line of a run. */
#ifndef TUI_COMMON_COUNTERS_H
#define TUI_COMMON_COUNTERS_H

#include "tui/common/ui.h"

/* From this width on there is room for a run's whole top line. */
enum { ROOMY_COLUMNS = 78 };

/* Draws a counter, if the scene has it, with room kept for so many digits. Returns the column at
 * which the next may start. A window narrower than `wordy` has only the first letter of its label.
 */
int counters_draw(Ui *ui, int x, Counter counter, int wordy, int digits);

/* Draws a heart for each that is left, and an empty one for each that is lost, if there is room. */
int counters_draw_hearts(Ui *ui, int x, Counter hearts);

#endif
