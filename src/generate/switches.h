/* How often a solution must take up another crate, found from the graph that a search recorded.
 *
 * Counting the switches along some short solution would not do: it may go back and forth between
 * crates that could as well be sent home one after the other. */
#ifndef GENERATE_SWITCHES_H
#define GENERATE_SWITCHES_H

#include <stdint.h>

/* One line of pulls: it takes a crate between two squares, and leads to position `result`. */
typedef struct {
    int32_t result;
    int16_t from, to;
} Pull;

/* Positions 0 to solved - 1 are the solved ones, and all the others can be reached from them. */
typedef struct {
    int32_t positions, solved;
    Pull *pulls;         /* grouped by the position that they start from */
    int32_t *first_pull; /* where each position's group starts; one more marks the end */
    Pull *work;          /* spare room for one more pull than there are */
} PullGraph;

/* Sets, for each position, the fewest times that a crate is taken up on the way to it. This
 * overwrites the pulls, so it can be done only once. */
void switches_count(PullGraph *graph, uint8_t *switches);

#endif
