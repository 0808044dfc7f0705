/* Reading and replacing an author's file. */
#include "store/editing/level_file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/path.h"
#include "formats/model/limits.h"
#include "store/disk/disk.h"
#include "store/packs/packs.h"

enum { MOST_LINKS = 40, LINK_BYTES = 4096 };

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

/* realpath() alone will not do, as it fails on a link whose file is still to be made. */
char *level_file_resolve(const char *path)
{
    char *current = memory_copy_string(path), link[LINK_BYTES];
    ssize_t length;
    for (int i = 0; i < MOST_LINKS && (length = readlink(current, link, sizeof link - 1)) > 0;
         i++) {
        link[length] = '\0';
        char *folder = path_folder(current);
        free(current);
        current = *link == '/' ? memory_copy_string(link) : path_join(folder, link);
        free(folder);
    }
    char *folder = path_folder(current), *real = realpath(folder, NULL);
    char *resolved = path_join(real ? real : folder, path_name(current));
    free(real);
    free(folder);
    free(current);
    return resolved;
}

char *level_file_own_pack(void)
{
    char *folder = packs_own_folder();
    char *path = folder ? path_join(folder, OWN_PACK_NAME ".sok") : NULL;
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

static LevelFileResult replace(const char *path, const Text *expected, const Text *bytes,
                               Text *error)
{
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        return LEVEL_FILE_CHANGED;
    if (exists && (!(old.st_mode & 0222) || access(path, W_OK) != 0))
        return LEVEL_FILE_READ_ONLY;
    const int code =
        disk_replace(path, text_string(bytes), bytes->length, &(Replacement){.as_found = expected});
    if (code == EACCES || code == EROFS)
        return LEVEL_FILE_READ_ONLY;
    return code == 0 ? LEVEL_FILE_OK : code == ESTALE ? LEVEL_FILE_CHANGED : fail(error, code);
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
