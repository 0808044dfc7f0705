/* Reading and replacing an author's file. */
#include "store/editing/level_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "formats/model/limits.h"
#include "store/disk/disk.h"
#include "store/packs/packs.h"

enum { MOST_LINKS = 40, LINK_BYTES = 4096, MOST_TEMPORARIES = 100 };

static LevelFileResult fail(Text *error, int code)
{
    text_add(error, strerror(code));
    return LEVEL_FILE_FAILED;
}

/* A grid of digits is plain text too, but its levels come with no lines to replace. */
static bool read_editable(LevelFile *file)
{
    const char *bytes = text_string(&file->bytes);
    if (document_why_not_editable(bytes, file->bytes.length, &file->options.encoding))
        return false;
    Text ignored = {0};
    const ReadResult result = document_read(file->collection, file->path, bytes, file->bytes.length,
                                            &file->options, &ignored);
    text_free(&ignored);
    return result == READ_NO_LEVELS ||
           (result == READ_OK && collection_entry(file->collection, 0).lines.first > 0);
}

LevelFileResult level_file_open(LevelFile *file, const char *path, const Encoding *encoding,
                                Text *error)
{
    *file = (LevelFile){0};
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return LEVEL_FILE_NOT_TEXT;
    file->path = memory_copy_string(path);
    file->options = (ReadOptions){.encoding = *encoding, .as_written = true};
    file->collection = collection_new();
    const int code = disk_read(path, INPUT_MAX_BYTES, &file->bytes);
    const LevelFileResult result = code != 0 && code != ENOENT ? fail(error, code)
                                   : read_editable(file)       ? LEVEL_FILE_OK
                                                               : LEVEL_FILE_NOT_TEXT;
    if (result == LEVEL_FILE_OK)
        text_add_bytes(&file->on_disk, text_string(&file->bytes), file->bytes.length);
    else
        level_file_close(file);
    return result;
}

void level_file_close(LevelFile *file)
{
    free(file->path);
    text_free(&file->bytes);
    text_free(&file->on_disk);
    if (file->collection)
        collection_free(file->collection);
    *file = (LevelFile){0};
}

static const char *last_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

/* The folder that holds a file, for the caller to free. */
static char *folder_of(const char *path)
{
    const size_t length = (size_t)(last_name(path) - path);
    return length > 0 ? memory_copy_bytes(path, length) : memory_copy_string(".");
}

/* realpath() alone will not do, as it fails on a link whose file is still to be made. */
char *level_file_resolve(const char *path)
{
    char *current = memory_copy_string(path), link[LINK_BYTES];
    ssize_t length;
    for (int i = 0; i < MOST_LINKS && (length = readlink(current, link, sizeof link - 1)) > 0;
         i++) {
        link[length] = '\0';
        char *folder = folder_of(current);
        free(current);
        current = *link == '/' ? memory_copy_string(link) : disk_join(folder, link);
        free(folder);
    }
    char *folder = folder_of(current), *real = realpath(folder, NULL);
    char *resolved = disk_join(real ? real : folder, last_name(current));
    free(real);
    free(folder);
    free(current);
    return resolved;
}

char *level_file_own_pack(void)
{
    char *folder = packs_own_folder();
    char *path = folder ? disk_join(folder, OWN_PACK_NAME ".sok") : NULL;
    free(folder);
    return path;
}

bool level_file_is_own_pack(const char *path)
{
    char *own = level_file_own_pack();
    char *a = own ? level_file_resolve(own) : NULL, *b = level_file_resolve(path);
    const bool same = a && strcmp(a, b) == 0;
    free(own);
    free(a);
    free(b);
    return same;
}

LevelFileResult level_file_open_own_pack(LevelFile *pack, const Encoding *encoding, Text *error)
{
    char *path = level_file_own_pack();
    const LevelFileResult result =
        path ? level_file_open(pack, path, encoding, error) : LEVEL_FILE_FAILED;
    if (!path)
        text_add(error, "there is no home folder to hold your own pack");
    else if (result == LEVEL_FILE_NOT_TEXT)
        text_add(error, "your own pack is not plain text");
    free(path);
    return result;
}

/* Creates a hidden file in the folder, and sets its path. Returns its descriptor, or -1. */
static int create_temporary(const char *folder, mode_t mode, Text *path)
{
    int descriptor = -1;
    for (int i = 0; i < MOST_TEMPORARIES && descriptor < 0 && (i == 0 || errno == EEXIST); i++) {
        text_cut(path, 0);
        text_format(path, "%s/.cratecrawl-%ld-%d", folder, (long)getpid(), i);
        descriptor = open(path->bytes, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    }
    return descriptor;
}

/* Only root can give a file away, so the group is tried alone as well. Returns whether it took. */
static bool copy_owner(int descriptor, const struct stat *old)
{
    return fchown(descriptor, old->st_uid, old->st_gid) == 0 ||
           fchown(descriptor, (uid_t)-1, old->st_gid) == 0;
}

/* Fills and closes a new file. `old` is NULL if it replaces none. Returns 0 or an errno value. */
static int fill(int descriptor, const Text *bytes, const struct stat *old)
{
    int code = 0;
    if (old) {
        copy_owner(descriptor, old);
        /* A file system without modes, such as FAT, may refuse. */
        if (fchmod(descriptor, old->st_mode & 07777) != 0 && errno != EPERM && errno != ENOTSUP)
            code = errno;
    }
    for (const char *at = bytes->bytes, *end = at + bytes->length; code == 0 && at < end;) {
        const ssize_t written = write(descriptor, at, (size_t)(end - at));
        at += written > 0 ? written : 0;
        code = written < 0 && errno != EINTR ? errno : 0;
    }
    if (code == 0 && fsync(descriptor) != 0)
        code = errno;
    if (close(descriptor) != 0 && code == 0)
        code = errno;
    return code;
}

/* It compares the bytes, since a clock can be too coarse and a mere touch harms nothing. A file
 * that has been deleted has nothing left to lose. */
static bool changed_on_disk(const char *path, const Text *expected)
{
    Text found = {0};
    const int code = disk_read(path, INPUT_MAX_BYTES, &found);
    const bool same = code == 0 && found.length == expected->length &&
                      memcmp(text_string(&found), text_string(expected), found.length) == 0;
    text_free(&found);
    return !same && code != ENOENT;
}

/* Makes the rename outlast a loss of power, where the file system can. */
static void sync_folder(const char *folder)
{
    const int descriptor = open(folder, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return;
    fsync(descriptor);
    close(descriptor);
}

/* The check for another's change comes last, to leave the least time for one to slip in. */
static LevelFileResult replace(const char *path, const Text *expected, const Text *bytes,
                               Text *error)
{
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        return LEVEL_FILE_CHANGED;
    if (exists && (!(old.st_mode & 0222) || access(path, W_OK) != 0))
        return LEVEL_FILE_READ_ONLY;
    char *folder = folder_of(path);
    Text temporary = {0};
    const int descriptor = create_temporary(folder, exists ? 0600 : 0666, &temporary);
    const int code = descriptor < 0 ? errno : fill(descriptor, bytes, exists ? &old : NULL);
    LevelFileResult result = LEVEL_FILE_OK;
    if (code != 0)
        result = code == EACCES || code == EROFS ? LEVEL_FILE_READ_ONLY : fail(error, code);
    else if (changed_on_disk(path, expected))
        result = LEVEL_FILE_CHANGED;
    else if (rename(temporary.bytes, path) != 0)
        result = fail(error, errno);
    if (result == LEVEL_FILE_OK)
        sync_folder(folder);
    else if (descriptor >= 0)
        unlink(temporary.bytes);
    text_free(&temporary);
    free(folder);
    return result;
}

LevelFileResult level_file_replace(LevelFile *file, const Text *bytes, Text *error)
{
    char *path = level_file_resolve(file->path);
    const LevelFileResult result = replace(path, &file->on_disk, bytes, error);
    free(path);
    if (result == LEVEL_FILE_OK) {
        text_cut(&file->on_disk, 0);
        text_add_bytes(&file->on_disk, text_string(bytes), bytes->length);
    }
    return result;
}
