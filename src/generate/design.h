/* Designing a level to meet a brief, or list of requirements: reshape a room a little, search it
 * backward, and keep the change if the puzzle got better. Levels and vaults both come from here. */
#ifndef GENERATE_DESIGN_H
#define GENERATE_DESIGN_H

#include "generate/generate.h"
#include "generate/room.h"

typedef struct {
    int32_t width, height; /* of the room, without the outer wall */
    Square door;           /* as in Room */
    Symmetry symmetry;
    int32_t crates;
    int32_t min_lines, max_lines;
    int32_t min_area, max_area;
    bool spread; /* reward pushes that range over the whole room */
    bool gather; /* reward targets side by side, which makes the order of packing matter */
    int32_t search_positions;  /* the most for one room */
    int32_t effort;            /* the work allowed, as positions searched in all rooms together */
    const atomic_bool *cancel; /* may be NULL */
} DesignBrief;

/* Spends the brief's effort and gives the best level that met it: enough lines, no crate starting
 * on a target, next to no unused floor and no long corridor. False if none did, or if cancelled. */
bool design_level(const DesignBrief *brief, Random *random, Generated *generated);

#endif
