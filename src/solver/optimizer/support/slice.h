/* A slice: a stretch of a solution, on a compact board of just the floor around it.
 *
 * Searching a slice costs the same however large the level is and however long the solution. For
 * most levels one slice holds all of both. */
#ifndef SOLVER_OPTIMIZER_SUPPORT_SLICE_H
#define SOLVER_OPTIMIZER_SUPPORT_SLICE_H

#include "solver/optimizer/support/steps.h"

/* A floor square of a slice, numbered from 1. Walls and all that is left out are NO_PLACE. */
typedef uint16_t SliceSquare;
enum { NO_PLACE = 0, SLICE_MAX_PLACES = 4096 };

/* A set of places is an array of these, with a bit for each place. */
typedef uint64_t PlaceBits;
enum { PLACES_PER_WORD = 64, SLICE_MAX_WORDS = SLICE_MAX_PLACES / PLACES_PER_WORD };

/* One crate, moved some squares in a straight line. */
typedef struct {
    SliceSquare from, to;
    uint8_t direction; /* a Move */
} CrateLine;

/* A zeroed CrateLines is empty. Release it with free(lines.items). */
typedef struct {
    CrateLine *items;
    size_t count, capacity;
} CrateLines;

typedef struct {
    const Level *level;
    SliceSquare *place_of; /* for each of the level's squares */

    size_t places; /* NO_PLACE included */
    size_t words;  /* in a set of places */
    Square square_of[SLICE_MAX_PLACES];
    SliceSquare next[SLICE_MAX_PLACES][DIRECTIONS];

    size_t crate_count;
    PlaceBits first_crates[SLICE_MAX_WORDS], last_crates[SLICE_MAX_WORDS];
    SliceSquare first_player;
    SliceSquare last_player; /* NO_PLACE if the player may end anywhere */
    CrateLines lines;        /* what the solution does in between */
} Slice;

/* How much of a solution goes into one slice. */
typedef struct {
    size_t pushes;
    size_t places; /* from 8 to SLICE_MAX_PLACES */
} SliceSize;

static inline bool places_have(const PlaceBits *set, SliceSquare place)
{
    return (set[place / PLACES_PER_WORD] >> (place % PLACES_PER_WORD) & 1) != 0;
}

static inline void places_toggle(PlaceBits *set, SliceSquare place)
{
    set[place / PLACES_PER_WORD] ^= (PlaceBits)1 << (place % PLACES_PER_WORD);
}

static inline void places_move(PlaceBits *set, CrateLine line)
{
    places_toggle(set, line.from);
    places_toggle(set, line.to);
}

/* Writes the members of a set in rising order, and returns how many there are. */
size_t places_list(const PlaceBits *set, size_t words, SliceSquare *list);

/* A well-mixed number for hashing: a set's hash is the exclusive or of its members' keys. */
static inline uint64_t hash_key(uint64_t number)
{
    number = (number + 1) * 0x9E3779B97F4A7C15U;
    number = (number ^ number >> 32) * 0xD6E8FEB86659FD93U;
    return number ^ number >> 32;
}

void crate_lines_add(CrateLines *lines, CrateLine line);

/* Puts the lines in the opposite order, and leaves each as it is. */
void crate_lines_reverse(CrateLines *lines);

/* An empty slice, to be cut any number of times. The level must outlive it. */
Slice *slice_new(const Level *level);
void slice_free(Slice *slice);

/* Fills the slice with as many steps as fit, from index `first` on. `position` is the one before
 * that step. Returns the index after the last step taken. */
size_t slice_cut(Slice *slice, const Steps *solution, size_t first, const Position *position,
                 SliceSize size);

/* Fills the slice with the whole board and no steps. It ends on the level's exit, if there is one.
 * False if the board has too much floor. */
bool slice_cut_board(Slice *slice, const Position *position);

static inline bool slice_has(const Slice *slice, SliceSquare place, Tile tile)
{
    return level_has(slice->level, slice->square_of[place], tile);
}

#endif
