/* The folder of saved data, whose files are never seen half written.
 *
 * A file is a line that names its kind and version, a body of lines, and a line with a checksum.
 * No failure here stops a game: it becomes a notice for the player. */
#ifndef STORE_STORE_H
#define STORE_STORE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/text.h"

typedef struct Store Store;

/* Where a file is, and what it should be. */
typedef struct {
    const char *name; /* within the folder, such as "runs/current" */
    const char *kind; /* one word */
    uint32_t version; /* what this release writes, and the newest that it reads */
} StoreFile;

typedef enum {
    STORE_FOUND,
    STORE_ABSENT,     /* never written, or damaged and now set aside */
    STORE_OFF_LIMITS, /* from a newer release, or unreadable: it must not be written over */
} StoreResult;

/* The store in $XDG_STATE_HOME/cratecrawl, or in a given folder. These touch nothing on disk, and
 * succeed even with nowhere to save. */
Store *store_open(void);
Store *store_open_at(const char *folder);
void store_close(Store *store);

/* Holds other games off between a read and the write that depends on it. Calls may nest. */
void store_lock(Store *store);
void store_unlock(Store *store);

/* Appends the file's body. `version`, if not NULL, gets the version that wrote it. */
StoreResult store_read(Store *store, const StoreFile *file, Text *body, uint32_t *version);

/* Replaces the file, by write, fsync and rename. The body is whole lines. Read it first, to learn
 * whether it is off limits. */
bool store_write(Store *store, const StoreFile *file, const char *body);

/* The same for text that is the player's to use, which gets no first line or checksum. */
bool store_export(Store *store, const char *name, const char *text);

void store_remove(Store *store, const StoreFile *file);

/* For the file just read, if its body makes no sense: renames it and leaves a notice. Returns what
 * store_read() would have: STORE_ABSENT, or STORE_OFF_LIMITS if it could not be moved. */
StoreResult store_set_aside(Store *store, const StoreFile *file);

/* The next thing to tell the player, good until the next call, or NULL. Each comes once, and "Not
 * saving" once in the store's life. */
const char *store_notice(Store *store);

/* The folder, or NULL if there is nowhere to save. */
const char *store_folder(const Store *store);

#endif
