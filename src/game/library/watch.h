/* Noticing that a file has been saved.
 *
 * It follows the file's name, so a save that renames a new file into place is seen, and so is a
 * save to the file behind a symbolic link, or into a folder that was removed and made again. */
#ifndef GAME_LIBRARY_WATCH_H
#define GAME_LIBRARY_WATCH_H

#include <stdbool.h>

typedef struct FileWatch FileWatch;

/* A byte is written to `wake_fd` when the watch fires. */
FileWatch *watch_new(const char *path, int wake_fd);

void watch_free(FileWatch *watch);

const char *watch_path(const FileWatch *watch);

/* Whether the file may have changed. A watch fires only once: make a new one to go on. */
bool watch_fired(const FileWatch *watch);

#endif
