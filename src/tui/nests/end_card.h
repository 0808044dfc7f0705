/* The card that stands beside the room when a run is over: a picture, the way down, the score. */
#ifndef TUI_NESTS_END_CARD_H
#define TUI_NESTS_END_CARD_H

#include "game/nests/nests_state.h"
#include "tui/common/ui.h"

/* The picture is left out of an area that is too short for it. */
void end_card_draw(Ui *ui, const NestsSession *nests, Rect area);

#endif
