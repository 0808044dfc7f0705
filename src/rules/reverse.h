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

/* The move to make in a direction: a pull if there is a crate behind the player, or else a step. */
Move reverse_step_or_pull(const Position *position, const Level *level, Move direction);

/* Appends all of a reverse history as .sok has it: the steps before the first pull in brackets, and
 * then the rest. Returns how many steps are in the brackets. */
size_t reverse_write(const History *history, Text *line);

/* Appends the forward moves that lead from one of a reverse history's snapshots to the win. */
void reverse_unwind(const History *history, size_t snapshot, Text *moves);

#endif
