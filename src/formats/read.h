/* Bytes to levels. The format, compression and encoding are told by content.
 *
 * Unless a function here returns READ_OK, it leaves the collection's levels as they were, and
 * appends "NAME:LINE: what is wrong", without a newline, to `error`. Options may be NULL. */
#ifndef FORMATS_READ_H
#define FORMATS_READ_H

#include "formats/bytes/unpack.h"
#include "formats/document.h"

/* Adds the levels in `bytes`, which messages call `name`. An archive is read as a folder is. */
ReadResult read_levels(Collection *collection, const char *name, const char *bytes, size_t length,
                       const ReadOptions *options, Text *error);

/* Appends, as plain letters, the moves in pasted or piped text that has no board: bare LURD, or a
 * solution with its title and notes. Of several it takes the first, and of a saved game the moves
 * that have been played. Returns NULL, or what is wrong with nothing appended. */
const char *read_moves(Text *moves, const char *bytes, size_t length);

/* Somewhere that holds files by path: the disk, or an archive. */
typedef struct {
    bool (*has)(const void *context, const char *path);
    /* Appends a file's bytes. Returns NULL, or what went wrong. */
    const char *(*fetch)(const void *context, const char *path, Text *bytes);
    const void *context;
} FileTree;

/* The members of an archive, which must outlast the result. */
FileTree read_archive_tree(const Unpacked *archive);

/* Adds the levels of one file. The moves in NAME.sol are added to NAME.sok or NAME.xsb. */
ReadResult read_file(Collection *collection, const FileTree *tree, const char *path,
                     const ReadOptions *options, Text *error);

/* Adds the levels of the files in the folder called `name`. Files with no level are passed over,
 * and broken ones too, with a warning. It fails only if none has a level. */
ReadResult read_folder(Collection *collection, const FileTree *tree, const char *name,
                       char *const *paths, size_t count, const ReadOptions *options, Text *error);

#endif
