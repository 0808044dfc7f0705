/* The endless supply: a series of generated levels, made in the background. */
#ifndef GAME_LIBRARY_ENDLESS_H
#define GAME_LIBRARY_ENDLESS_H

#include "formats/model/collection.h"
#include "game/session/policy.h"
#include "generate/generate.h"
#include "store/disk/store.h"

typedef struct Endless Endless;

/* The series starts at the level last remembered, or else anywhere. A byte is written to `wake_fd`
 * whenever endless_supply() has a level to add. Making a level counts as a search to the policy. */
Endless *endless_new(LevelStyle style, Difficulty difficulty, Store *store, const Policy *policy,
                     int wake_fd);
void endless_free(Endless *endless);

/* Adds the level that is ready, if any, to a collection that holds only this series, and starts on
 * another if that has fewer than `wanted`. It never waits. */
void endless_supply(Endless *endless, Collection *collection, size_t wanted);

/* Stops work on the next level, for now. */
void endless_rest(Endless *endless);

/* Saves which level is being played. */
void endless_remember(Endless *endless, size_t index);

#endif
