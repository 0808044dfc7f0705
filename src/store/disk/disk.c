/* Files and folders. */
#include "store/disk/disk.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/natural.h"
#include "base/path.h"
#include "store/disk/hash.h"

enum { CHUNK_BYTES = 64 * 1024, MOST_TEMPORARIES = 100 };

int disk_read_stream(int descriptor, size_t limit, Text *bytes)
{
    for (size_t total = 0; total <= limit;) {
        char chunk[CHUNK_BYTES];
        const ssize_t length = read(descriptor, chunk, sizeof chunk);
        if (length == 0)
            return 0;
        if (length > 0) {
            text_add_bytes(bytes, chunk, (size_t)length);
            total += (size_t)length;
        } else if (errno == EAGAIN) { /* whoever made the pipe left it non-blocking */
            poll(&(struct pollfd){.fd = descriptor, .events = POLLIN}, 1, -1);
        } else if (errno != EINTR) {
            return errno;
        }
    }
    return EFBIG;
}

int disk_read(const char *path, size_t limit, Text *bytes)
{
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY);
    if (descriptor < 0)
        return errno;
    const int error = disk_read_stream(descriptor, limit, bytes);
    close(descriptor);
    return error;
}

/* Creates the file that is to take the place of one in `folder`, and sets its path. Returns its
 * descriptor, or -1. */
static int create_temporary(const char *folder, const Replacement *how, mode_t mode, Text *path)
{
    if (how->temporary) {
        text_add(path, how->temporary);
        return open(path->bytes, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, mode);
    }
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

/* Fills and closes a new file. It gets the owner and mode of `like`, unless that is NULL. */
static int fill(int descriptor, const char *bytes, size_t length, const struct stat *like,
                bool synced)
{
    int error = 0;
    if (like) {
        copy_owner(descriptor, like);
        /* A file system without modes, such as FAT, may refuse. */
        if (fchmod(descriptor, like->st_mode & 07777) != 0 && errno != EPERM && errno != ENOTSUP)
            error = errno;
    }
    for (size_t done = 0; !error && done < length;) {
        const ssize_t written = write(descriptor, bytes + done, length - done);
        if (written >= 0)
            done += (size_t)written;
        else if (errno != EINTR)
            error = errno;
    }
    if (!error && synced && fsync(descriptor) != 0)
        error = errno;
    return close(descriptor) != 0 && !error ? errno : error;
}

/* It compares the bytes, since a clock can be too coarse and a mere touch harms nothing. A file
 * that has been deleted has nothing left to lose. */
static bool changed_on_disk(const char *path, const Text *expected)
{
    Text found = {0};
    const int code = disk_read(path, expected->length, &found);
    const bool same = code == 0 && found.length == expected->length &&
                      memcmp(text_string(&found), text_string(expected), found.length) == 0;
    text_free(&found);
    return !same && code != ENOENT;
}

/* Takes a name that must be free. Where the file system has no hard links, the name is first
 * claimed by an empty file. */
static int publish(const char *temporary, const char *path)
{
    if (link(temporary, path) == 0) {
        unlink(temporary);
        return 0;
    }
    const int claim = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (claim < 0)
        return errno;
    close(claim);
    return rename(temporary, path) == 0 ? 0 : errno;
}

/* Makes a rename outlast a loss of power. Not every file system can, so failing is no error. */
static void sync_folder(const char *folder)
{
    const int descriptor = open(folder, O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

/* The check for another's change comes last, to leave the least time for one to slip in. */
int disk_replace(const char *path, const char *bytes, size_t length, const Replacement *how)
{
    struct stat old;
    const bool keeps_mode = how->as_found && stat(path, &old) == 0;
    char *folder = path_folder(path);
    Text temporary = {0};
    const int descriptor =
        create_temporary(folder, how, how->as_found && !keeps_mode ? 0666 : 0600, &temporary);
    int error = descriptor < 0
                    ? errno
                    : fill(descriptor, bytes, length, keeps_mode ? &old : NULL, !how->unsynced);
    if (!error && how->as_found && changed_on_disk(path, how->as_found))
        error = ESTALE;
    else if (!error && how->only_new)
        error = publish(temporary.bytes, path);
    else if (!error && rename(temporary.bytes, path) != 0)
        error = errno;
    if (error && descriptor >= 0)
        unlink(temporary.bytes);
    else if (!error && !how->unsynced)
        sync_folder(folder);
    text_free(&temporary);
    free(folder);
    return error;
}

uint64_t disk_stamp(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return 0;
#ifdef __APPLE__
    const struct timespec time = status.st_mtimespec;
#else
    const struct timespec time = status.st_mtim;
#endif
    uint64_t hash = hash_number(HASH_START, (uint64_t)status.st_ino);
    hash = hash_number(hash, (uint64_t)status.st_size);
    hash = hash_number(hash, (uint64_t)time.tv_sec);
    return hash_number(hash, (uint64_t)time.tv_nsec);
}

int disk_make_parents(const char *path)
{
    char *copy = memory_copy_string(path);
    int error = 0;
    for (char *slash = strchr(copy + 1, '/'); slash && !error; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (!disk_is_folder(copy) && mkdir(copy, 0700) != 0 && errno != EEXIST)
            error = errno;
        *slash = '/';
    }
    free(copy);
    return error;
}

static int compare_naturally(const void *left, const void *right)
{
    return natural_compare(*(char *const *)left, *(char *const *)right);
}

int disk_list_unsorted(const char *folder, Names *names)
{
    DIR *stream = opendir(folder);
    if (!stream)
        return errno;
    for (const struct dirent *entry; (entry = readdir(stream));) {
        if (entry->d_name[0] == '.')
            continue;
        names->items =
            memory_grow(names->items, &names->capacity, names->count + 1, sizeof(char *));
        names->items[names->count++] = memory_copy_string(entry->d_name);
    }
    closedir(stream);
    return 0;
}

int disk_list(const char *folder, Names *names)
{
    const int error = disk_list_unsorted(folder, names);
    if (names->count > 0)
        qsort(names->items, names->count, sizeof(char *), compare_naturally);
    return error;
}

void names_add(Names *names, char *name)
{
    names->items = memory_grow(names->items, &names->capacity, names->count + 1, sizeof name);
    names->items[names->count++] = name;
}

void names_free(Names *names)
{
    for (size_t i = 0; i < names->count; i++)
        free(names->items[i]);
    free(names->items);
    *names = (Names){0};
}

bool disk_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool disk_is_file(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

/* The XDG specification says to ignore a relative path. */
char *disk_own_folder(const char *variable, const char *fallback)
{
    const char *base = getenv(variable);
    if (base && base[0] == '/')
        return path_join(base, "cratecrawl");
    const char *home = getenv("HOME");
    if (!home || !*home)
        return NULL;
    char *under_home = path_join(home, fallback), *folder = path_join(under_home, "cratecrawl");
    free(under_home);
    return folder;
}

/* Unlike fcntl()'s, this kind of lock belongs to the descriptor, and not to the whole process. */
bool disk_claim(const char *path, int *descriptor)
{
    disk_make_parents(path);
    *descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (*descriptor < 0 || flock(*descriptor, LOCK_EX | LOCK_NB) == 0)
        return true;
    const bool held = errno == EWOULDBLOCK;
    close(*descriptor);
    *descriptor = -1;
    return !held;
}
