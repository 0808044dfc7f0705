/* Reverse play: start from the solved position, and pull the crates back to where they began.
 *
 * It is played on a level in which the crates and the targets have changed places. A solution may
 * end with the player anywhere, so until the first pull the player may walk over crates to choose
 * where. In its LURD, a capital is a pull. */
#ifndef RULES_REVERSE_H
#define RULES_REVERSE_H

#include "base/text.h"
#include "rules/history.h"

extern const RuleSet reverse_rule_set;

static inline Rules reverse_rules(void)
{
    return (Rules){&reverse_rule_set, NULL};
}

/* The level to play backward, for the caller to free. */
Level *reverse_level(const Level *forward);

/* Reads a letter of a reverse game. False if it names no move. */
bool reverse_from_letter(char letter, Move *move);

/* The step in a direction that takes a crate along if one is there to be pulled. */
Move reverse_step_or_pull(const Position *position, const Level *level, Move direction);

/* Appends the forward moves that lead from the position at a reverse history's cursor to the win.
 */
void reverse_unwind(const History *history, Text *moves);

/* The forward level whose solutions are, read backward, the ways to pull the crates from `position`
 * to their start. `level` is the reverse one. The caller frees it. */
Level *reverse_remainder(const Level *level, const Position *position);

#endif
