/* A record's list of solutions: which are worth keeping, and which are the best.
 *
 * Nothing here notes a change for the next save. Outside store/, use record_changes.h for that. */
#ifndef STORE_RECORDS_RECORD_SOLUTIONS_H
#define STORE_RECORDS_RECORD_SOLUTIONS_H

#include "store/records/record.h"

/* Replays `moves`. If they solve the level, fills in `solution`, whose moves the caller frees. */
bool solutions_replay(SavedSolution *solution, const Level *level, const char *moves,
                      Provenance provenance);

/* Whether a solution has fewer moves, or fewer pushes, than all the record's solutions whose
 * provenance is as good. The same moves again count only when they have now been played unaided, so
 * that pasting or importing an aided solution does not make it the player's own. */
bool solutions_improved_by(const Record *record, const SavedSolution *solution);

/* Whether the list has these moves, and not with help where this solution is unaided. */
bool solutions_has(const Record *record, const SavedSolution *solution);

/* Whether this is the list's best by moves or by pushes, of its provenance or better. */
bool solutions_has_as_best(const Record *record, const SavedSolution *solution);

/* How many of the list are not carried. There is room for RECORD_SOLUTIONS of those. */
size_t solutions_count_own(const Record *record);

/* Copies a solution in, unless the list has it already. A full list loses its oldest solution that
 * is not a best. */
void solutions_insert(Record *record, const SavedSolution *solution);

/* The same, but one that the list has already takes this one's name and date. */
void solutions_put(Record *record, const SavedSolution *solution);

/* Takes in a solution if it is an improvement, in place of those that it makes pointless, and its
 * time if that is a best. Returns the set of Better that says how the overall results improved. */
unsigned solutions_offer(Record *record, const SavedSolution *solution, uint64_t milliseconds);

/* Removes the solutions that have these moves. The best time is cleared once no solution is left,
 * and the unaided time once no unaided one is. */
void solutions_remove(Record *record, const char *moves);

#endif
