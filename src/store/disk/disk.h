/* Files and folders. A function that can fail returns 0, or else an errno value. */
#ifndef STORE_DISK_DISK_H
#define STORE_DISK_DISK_H

#include <stdbool.h>
#include <stdint.h>

#include "base/text.h"

/* Appends what is there, but stops with EFBIG once that is more than `limit` bytes. */
int disk_read_stream(int descriptor, size_t limit, Text *bytes);
int disk_read(const char *path, size_t limit, Text *bytes);

/* Writes and syncs `temporary`, then renames it, so that a crash leaves the old file or the new. */
int disk_replace(const char *path, const char *temporary, const char *text);

/* As disk_replace(), but without waiting for the disk. The file is whole even if the program is
 * killed, but a loss of power in the next moments may leave it empty. */
int disk_replace_unsynced(const char *path, const char *temporary, const char *text);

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

void names_free(Names *names);

bool disk_is_folder(const char *path);
bool disk_is_file(const char *path);

/* The paths that follow are for the caller to free. */
char *disk_join(const char *folder, const char *name);

/* Our folder under the one that an XDG variable names, or else under `fallback` in the home folder.
 * NULL if there is neither. */
char *disk_own_folder(const char *variable, const char *fallback);

#endif
