/* Files and folders. A function that can fail returns 0, or else an errno value. */
#ifndef STORE_DISK_DISK_H
#define STORE_DISK_DISK_H

#include <stdbool.h>
#include <stdint.h>

#include "base/text.h"

/* Appends what is there, but stops with EFBIG once that is more than `limit` bytes. */
int disk_read_stream(int descriptor, size_t limit, Text *bytes);
int disk_read(const char *path, size_t limit, Text *bytes);

/* How a file is replaced. Zeroed, it is made for its owner alone, and whatever was there is lost.
 */
typedef struct {
    const char *temporary; /* the name to write under first; NULL for a new, hidden one */
    bool unsynced; /* do not wait for the disk. A loss of power just after may leave it empty */
    bool only_new; /* fail with EEXIST if there is such a file */
    /* For a file of the user's own: what it held when it was read. It keeps its mode and owner, and
     * if it has changed since, the result is ESTALE. */
    const Text *as_found;
} Replacement;

/* Writes and syncs another file, then renames it, so that a crash leaves the old file or the new.
 */
int disk_replace(const char *path, const char *bytes, size_t length, const Replacement *how);

/* A hash of a file's inode, size and time, which changes when it is written; 0 if it is missing. */
uint64_t disk_stamp(const char *path);

/* Takes a lock on a file, which is made if need be. It lasts until `*descriptor` is closed, or the
 * process ends. False if another holds it. Where there can be no lock, the descriptor is -1. */
bool disk_claim(const char *path, int *descriptor);

/* Makes the folders above a file, for their owner alone. */
int disk_make_parents(const char *path);

typedef struct {
    char **items;
    size_t count, capacity;
} Names;

/* The names in a folder, but for hidden ones, in natural order: "2" before "10". */
int disk_list(const char *folder, Names *names);

/* The same names, in no order. */
int disk_list_unsorted(const char *folder, Names *names);

/* Takes the name over. */
void names_add(Names *names, char *name);

void names_free(Names *names);

bool disk_is_folder(const char *path);
bool disk_is_file(const char *path);

/* Our folder under the one that an XDG variable names, or else under `fallback` in the home folder.
 * The caller frees it. NULL if there is neither. */
char *disk_own_folder(const char *variable, const char *fallback);

#endif
