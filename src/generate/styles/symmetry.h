/* The symmetries that a pattern may have, and what they do to the squares of a plot. */
#ifndef GENERATE_STYLES_SYMMETRY_H
#define GENERATE_STYLES_SYMMETRY_H

#include "generate/squares.h"

typedef enum {
    SYMMETRY_KIND_MIRROR, /* left and right */
    SYMMETRY_KIND_HALF_TURN,
    SYMMETRY_KIND_TWO_MIRRORS,  /* left and right, and top and bottom */
    SYMMETRY_KIND_QUARTER_TURN, /* only on a square plot */
} SymmetryKind;

enum { SYMMETRY_MAX_ORDER = 4 };

/* The orientations that leave a pattern as it is. A square and its images make up its orbit. */
typedef struct {
    const Plot *plot;
    SymmetryKind kind;
    int32_t order; /* how many there are; the first changes nothing */
    int16_t images[SYMMETRY_MAX_ORDER][ROOM_MAX_SQUARES];
} SymmetryGroup;

/* False if the plot does not have that symmetry. The plot must outlive the group. */
bool symmetry_group(SymmetryGroup *group, const Plot *plot, SymmetryKind kind);

/* Whether a set of `count` squares can be made of whole orbits. */
bool symmetry_allows(const SymmetryGroup *group, int32_t count);

int32_t symmetry_orbit_size(const SymmetryGroup *group, Square square);

/* Adds a square's whole orbit to a set, or takes it out. */
void symmetry_put(const SymmetryGroup *group, uint64_t *set, Square square, bool member);

/* How many of the group's orientations leave a set as it is: from 1 to the order. */
int32_t symmetry_count_kept(const SymmetryGroup *group, const uint64_t *set);

#endif
