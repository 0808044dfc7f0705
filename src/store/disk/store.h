/* The folder of saved data, whose files are never seen half written.
 *
 * A file is a line that names its kind and version, a body of lines, and a line with a checksum.
 * No failure here stops a game: it becomes a notice for the player. */
#ifndef STORE_DISK_STORE_H
#define STORE_DISK_STORE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/text.h"

typedef struct Store Store;

/* Where a file is, and what it should be. */
typedef struct {
    const char *name; /* within the folder, such as "runs/unfinished" */
    const char *kind; /* one word */
    uint32_t version; /* what this release writes, and the newest that it reads */
} StoreFile;

typedef enum {
    STORE_FOUND,
    STORE_ABSENT,     /* never written, or damaged and now set aside */
    STORE_OFF_LIMITS, /* from a newer release, or unreadable: it must not be written over */
} StoreResult;

/* The store in $XDG_STATE_HOME/cratecrawl. Opening touches nothing on disk, and succeeds even when
 * there is nowhere to save. */
Store *store_open(void);

/* The store in a given folder, or for NULL, one that saves nothing. */
Store *store_open_at(const char *folder);

/* Makes a last try at any deferred writes. */
void store_close(Store *store);

/* Asked before a file is created or replaced. Returns NULL to allow that, or else why not. */
typedef const char *StoreQuota(void *context, const char *path, size_t length);

/* A write that the quota refuses fails like any other. `quota` may be NULL. */
void store_set_quota(Store *store, StoreQuota *quota, void *context);

/* Locks other games out between a read and the write that depends on it. Calls may nest. */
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

/* For writing thousands of files. While it is on, a write that creates a file does not wait for the
 * disk. A write that replaces a file always does, so nothing that was saved before is at risk. */
void store_set_bulk(Store *store, bool bulk);

/* Appends the body of a cache. A cache can be made again, so a fault in one leaves no notice. */
void store_read_cache(Store *store, const StoreFile *file, Text *body);

/* Replaces a cache if it can, and says nothing if it cannot. */
void store_write_cache(Store *store, const StoreFile *file, const char *body);

/* How many writes have failed so far. */
size_t store_failures(const Store *store);

/* Another try at a write that failed. If it fails again, it defers itself again. */
typedef void StoreRetry(Store *store, const char *name, const char *text, const void *context);

/* Keeps a copy of what could not be written, in place of anything deferred under the same name.
 * `context` is for `retry`, and must outlast the store. */
void store_defer(Store *store, const char *name, const char *text, StoreRetry *retry,
                 const void *context);

/* The text that is deferred under a name, or NULL. */
const char *store_deferred(const Store *store, const char *name);

/* Drops what is deferred under a name, because something newer takes its place. */
void store_forget(Store *store, const char *name);

/* Tries each deferred write again. Returns whether none is left. */
bool store_retry(Store *store);

/* For a file whose body shows that a newer release wrote it: leaves a notice, and returns
 * STORE_OFF_LIMITS. */
StoreResult store_leave_alone(Store *store, const StoreFile *file);

/* For the file just read, if its body makes no sense: renames it and leaves a notice. Returns what
 * store_read() would have: STORE_ABSENT, or STORE_OFF_LIMITS if it could not be moved. */
StoreResult store_set_aside(Store *store, const StoreFile *file);

/* Leaves a notice for the player. */
void store_notify(Store *store, const char *notice);

/* The next thing to tell the player, good until the next call, or NULL. Each notice is given once,
 * and only the first write that fails leaves one. */
const char *store_notice(Store *store);

/* The folder, or NULL if there is nowhere to save. */
const char *store_folder(const Store *store);

#endif
