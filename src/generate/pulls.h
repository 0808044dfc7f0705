/* The backward search: from a solved room, pull crates to the farthest positions.
 *
 * Distance is counted in lines. A line is a straight run of pushes on one crate, so each line
 * after the first is a turn or a switch of crates. The search is breadth-first from every solved
 * position, so the distance that it reports is exact, even if it stops early. */
#ifndef GENERATE_PULLS_H
#define GENERATE_PULLS_H

#include "generate/generate.h"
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

/* Searches no further than `max_lines`, itself at most MAX_LINES. A merit below `needed` may be
 * overstated. */
void pulls_search(Pulls *pulls, const Room *room, int32_t max_lines, int32_t needed,
                  Farthest *farthest);

#endif
