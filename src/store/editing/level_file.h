/* An author's file of levels: reading it for editing, and replacing it without risk. */
#ifndef STORE_EDITING_LEVEL_FILE_H
#define STORE_EDITING_LEVEL_FILE_H

#include "formats/document.h"

typedef struct {
    char *path;
    ReadOptions options;
    Text bytes;             /* as they were read; empty if there was no file */
    Collection *collection; /* the levels in those bytes */
    Text on_disk;           /* what was last read or written, and so what should still be there */
} LevelFile;

typedef enum {
    LEVEL_FILE_OK,
    LEVEL_FILE_NOT_TEXT,  /* it is not a plain text file, so it cannot be rewritten */
    LEVEL_FILE_CHANGED,   /* someone else has written it since it was read */
    LEVEL_FILE_READ_ONLY, /* by its own permissions, or its folder's */
    LEVEL_FILE_FAILED,
} LevelFileResult;

/* Reads a file, which need not exist or have any level. With LEVEL_FILE_FAILED, the reason has been
 * appended to `error`, without the path. Only with LEVEL_FILE_OK is there anything to close. */
LevelFileResult level_file_open(LevelFile *file, const char *path, const Encoding *encoding,
                                Text *error);

/* Leaves it zeroed. It may be zeroed already. */
void level_file_close(LevelFile *file);

/* Replaces the file, by write, fsync and rename. It keeps its mode, its owner where that is
 * allowed, and any symbolic links to it. The LevelFile's own bytes and collection stay as they were
 * read, so revisions can go on referring to them.
 *
 * On any failure the file is untouched. With LEVEL_FILE_FAILED, the reason has been appended to
 * `error`, without the path. */
LevelFileResult level_file_replace(LevelFile *file, const Text *bytes, Text *error);

/* The absolute path that a path leads to, whether or not a file is there yet. The caller frees it.
 */
char *level_file_resolve(const char *path);

/* The path of the player's own pack, for the caller to free; NULL if they have no home folder. */
char *level_file_own_pack(void);

bool level_file_is_own_pack(const char *path);

/* As level_file_open(), but any failure has its reason in `error`. */
LevelFileResult level_file_open_own_pack(LevelFile *pack, const Encoding *encoding, Text *error);

#define OWN_PACK_NAME "my-levels"

#endif
