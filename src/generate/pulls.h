/* The backward search: from a solved room, pull crates to the farthest positions.
 *
 * Distance is counted in lines. A line is a straight run of pushes on one crate, so each line
 * after the first is a turn or a switch of crates. The search is breadth-first from every solved
 * position, so the distance that it reports is exact, even if it stops early. */
#ifndef GENERATE_PULLS_H
#define GENERATE_PULLS_H

#include "generate/room.h"

enum { MAX_LINES = 120 };

typedef struct {
    Square crate; /* where it stands before the pushes */
    Move direction;
    int32_t length;
} PushLine;

/* The most promising start that a search found, in the room's squares. */
typedef struct {
    Squares crates;
    Squares region; /* where the player may stand; it holds the door, if there is one */
    int32_t merit;  /* grows with lines and switches, and falls with crates_home */
    int32_t crates_home;
    int32_t line_count; /* 0 if no crate can be pulled at all */
    PushLine lines[MAX_LINES];
    int32_t positions; /* how many the search stored */
} Farthest;

/* Memory for searches of up to `capacity` positions each, in rooms on one plot. */
typedef struct Pulls Pulls;

Pulls *pulls_new(const Plot *plot, int32_t capacity);
void pulls_free(Pulls *pulls);

/* Searches a room no further than `max_lines`, itself at most MAX_LINES, and describes the start
 * with the most merit. To save work, a merit below `needed` may be overstated. */
void pulls_search(Pulls *pulls, const Room *room, int32_t max_lines, int32_t needed,
                  Farthest *farthest);

/* The rest is for callers that choose the start, or steer the search, themselves. Positions are
 * numbered from 0 in the order found, and the solved ones come first. */

/* A position that the search has stored. Its sets last until the next search begins. */
typedef struct {
    const uint64_t *crates, *region;
    int32_t lines;    /* from the solved position */
    int32_t switches; /* how often a crate is taken up on the way */
    int32_t crates_home;
} Pulled;

/* Forgets the last search, and stores the solved positions. The room must outlive the search. */
void pulls_begin(Pulls *pulls, const Room *room);

/* Stores the new positions that are one line of pulls from this one, as far as there is space. */
void pulls_expand(Pulls *pulls, int32_t position);

/* Begins a search, and carries it on breadth-first to `max_lines`, or until it has `max_positions`,
 * which is at most the capacity. */
void pulls_explore(Pulls *pulls, const Room *room, int32_t max_lines, int32_t max_positions);

/* Lowers each position's switches to the fewest by any way that pulls_explore() saw. Call it at
 * most once for each search. */
void pulls_minimize_switches(Pulls *pulls);

int32_t pulls_count(const Pulls *pulls);
Pulled pulls_position(const Pulls *pulls, int32_t position);

/* Writes the lines of pushes that solve a position, and returns how many there are. */
int32_t pulls_solution(const Pulls *pulls, int32_t position, PushLine *lines);

#endif
