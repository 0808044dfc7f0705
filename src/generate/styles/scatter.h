/* A backward search for rooms too large to search in full: it pulls the crates far from home. */
#ifndef GENERATE_STYLES_SCATTER_H
#define GENERATE_STYLES_SCATTER_H

#include "generate/generate.h"
#include "generate/pulls.h"

/* Begins a search, and stores up to `capacity` positions, which is what `pulls` was made for.
 * Returns the position that makes the best start, or 0 if no crate can be pulled. */
int32_t scatter_search(Pulls *pulls, const Room *room, int32_t capacity, const atomic_bool *cancel);

#endif
