/* A floor's vault: where it goes, and the puzzle in it. */
#ifndef GENERATE_VAULT_H
#define GENERATE_VAULT_H

#include "generate/generate.h"
#include "rules/random.h"

/* The block of rock that a vault is cut from, its walls included. */
enum { VAULT_SIDE = 8 };

/* No vault takes fewer lines than this, and so none takes fewer pushes. */
enum { VAULT_MIN_LINES = 6 };

typedef struct {
    Square corner; /* the block's top left */
    Square door;   /* in the block's edge */
    Move outward;
    int32_t tunnel; /* squares to dig from the door to meet the floor */
} Site;

/* The site with the shortest walk to the stairs. A floor widened for a vault always has one. */
Site vault_site(const Level *level);

/* Designs a vault for floor `number` and cuts it into a copy of the level. The solution starts and
 * ends in the doorway. */
Generated vault_build(const Level *level, const Site *site, uint32_t number, Random *random);

#endif
