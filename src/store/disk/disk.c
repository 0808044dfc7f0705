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
#include "store/disk/hash.h"

enum { CHUNK_BYTES = 64 * 1024 };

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

static int write_file(const char *path, const char *text, bool synced)
{
    const int descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    if (descriptor < 0)
        return errno;
    int error = 0;
    for (size_t done = 0, total = strlen(text); !error && done < total;) {
        const ssize_t length = write(descriptor, text + done, total - done);
        if (length >= 0)
            done += (size_t)length;
        else if (errno != EINTR)
            error = errno;
    }
    if (!error && synced && fsync(descriptor) != 0)
        error = errno;
    return close(descriptor) != 0 && !error ? errno : error;
}

/* Makes a rename outlast a loss of power. Not every file system can, so failing is no error. */
static void sync_parent(const char *path)
{
    const char *slash = strrchr(path, '/');
    char *folder =
        slash ? memory_copy_bytes(path, (size_t)(slash - path) + 1) : memory_copy_string(".");
    const int descriptor = open(folder, O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
    free(folder);
}

static int replace(const char *path, const char *temporary, const char *text, bool synced)
{
    int error = write_file(temporary, text, synced);
    if (!error && rename(temporary, path) != 0)
        error = errno;
    if (error)
        unlink(temporary);
    else if (synced)
        sync_parent(path);
    return error;
}

int disk_replace(const char *path, const char *temporary, const char *text)
{
    return replace(path, temporary, text, true);
}

int disk_replace_unsynced(const char *path, const char *temporary, const char *text)
{
    return replace(path, temporary, text, false);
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

char *disk_join(const char *folder, const char *name)
{
    Text path = {0};
    text_add(&path, folder);
    if (path.length > 0 && path.bytes[path.length - 1] != '/')
        text_add_char(&path, '/');
    text_add(&path, name);
    return text_release(&path);
}

/* The XDG specification says to ignore a relative path. */
char *disk_own_folder(const char *variable, const char *fallback)
{
    const char *base = getenv(variable);
    if (base && base[0] == '/')
        return disk_join(base, "cratecrawl");
    const char *home = getenv("HOME");
    if (!home || !*home)
        return NULL;
    char *under_home = disk_join(home, fallback), *folder = disk_join(under_home, "cratecrawl");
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
