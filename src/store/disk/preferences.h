/* Small choices that the game remembers from one start to the next, such as the theme.
 *
 * A name is one word, and a value is one line. */
#ifndef STORE_DISK_PREFERENCES_H
#define STORE_DISK_PREFERENCES_H

#include "store/disk/store.h"

/* The value, for the caller to free, or NULL if it has not been set. */
char *preference_get(Store *store, const char *name);

/* Sets one value, or unsets it for NULL, and leaves all others as they are on disk. False if the
 * value has a line end, or could not be written; a failed write is deferred. */
bool preference_set(Store *store, const char *name, const char *value);

#endif
