/* Compressed files and archives, unpacked in memory: gzip, xz, bzip2 and zstd; zip, tar and 7z. */
#ifndef FORMATS_BYTES_UNPACK_H
#define FORMATS_BYTES_UNPACK_H

#include "formats/bytes/decode.h"
#include "formats/model/limits.h"
#include "formats/model/problem.h"

/* One file, with all compression undone. */
typedef struct {
    char *path; /* the archive's name, a slash, and the name inside: "Levels.zip/easy/1.sok" */
    Text bytes;
    char *fault; /* NULL, or why this file could not be unpacked */
} ArchiveMember;

/* The files of an archive, in natural order. An archive inside it counts as a folder. Hidden files,
 * links and the folders themselves are left out. */
typedef struct {
    ArchiveMember *members;
    size_t count, capacity;
    bool is_archive; /* false for a compressed file, whose one member has the file's own name */
    Text warnings;   /* lines of "FILE: what" */
} Unpacked;

/* Whether the bytes are a compressed file or an archive. */
bool unpack_detect(const char *bytes, size_t length);

/* Unpacks the file called `name`, within `room` and the other limits of limits.h. False, with the
 * problem and nothing to free, if it is damaged as a whole or passes a limit. `encoding` is that of
 * the text on the system that packed it. It sets the locale meanwhile, so only the main thread may
 * call it. */
bool unpack(Unpacked *unpacked, const char *name, const char *bytes, size_t length, InputLimit room,
            const Encoding *encoding, Problem *problem);

/* The member with this path, or NULL. */
const ArchiveMember *unpack_find(const Unpacked *unpacked, const char *path);

void unpack_free(Unpacked *unpacked);

#endif
