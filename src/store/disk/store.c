/* The folder of saved data. */
#include "store/disk/store.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/path.h"
#include "base/unicode.h"
#include "store/disk/disk.h"
#include "store/disk/envelope.h"

enum { FILE_MAX_BYTES = 256 * 1024 * 1024, LOCK_PATIENCE_SECONDS = 5 };

typedef enum {
    LOCK_HELD,
    LOCK_BUSY,        /* another game, stopped in the midst of a save, will not let go */
    LOCK_UNAVAILABLE, /* as on some network file systems */
} Lock;

typedef struct {
    char *name, *text;
    StoreRetry *retry;
    const void *context;
} DeferredWrite;

struct Store {
    char *folder;
    Text notices; /* every one so far, each NUL-terminated */
    size_t told;  /* how many of those bytes have been handed out */
    size_t failures;
    bool bulk;
    StoreQuota *quota; /* or NULL */
    void *quota_context;
    DeferredWrite *deferred; /* oldest first */
    size_t deferred_count, deferred_capacity;
    int depth;      /* of nested store_lock() calls */
    int descriptor; /* of the lock file, or -1 */
    Lock lock;
    Text last_read;
};

Store *store_open_at(const char *folder)
{
    Store *store = memory_new(1, sizeof *store);
    store->folder = folder ? memory_copy_string(folder) : NULL;
    store->descriptor = -1;
    return store;
}

Store *store_open(void)
{
    Store *store = store_open_at(NULL);
    store->folder = disk_own_folder("XDG_STATE_HOME", ".local/state");
    return store;
}

void store_close(Store *store)
{
    if (!store)
        return;
    store_retry(store);
    while (store->deferred_count > 0)
        store_forget(store, store->deferred[0].name);
    free(store->deferred);
    free(store->folder);
    text_free(&store->notices);
    text_free(&store->last_read);
    free(store);
}

const char *store_folder(const Store *store)
{
    return store->folder;
}

/* Adds a notice, unless it has been given before. The path comes last, since a narrow window may
 * cut off the end. */
static void notify(Store *store, const char *what, const char *why, const char *path)
{
    Text notice = {0}, *all = &store->notices;
    text_format(&notice, "%s%s%s", what, why, *path ? ": " : "");
    unicode_add_clean(&notice, path, strlen(path));
    size_t at = 0;
    while (at < all->length && strcmp(all->bytes + at, notice.bytes) != 0)
        at += strlen(all->bytes + at) + 1;
    if (at == all->length)
        text_add_bytes(all, notice.bytes, notice.length + 1);
    text_free(&notice);
}

void store_notify(Store *store, const char *notice)
{
    notify(store, notice, "", "");
}

const char *store_notice(Store *store)
{
    if (store->told == store->notices.length)
        return NULL;
    const char *notice = store->notices.bytes + store->told;
    store->told += strlen(notice) + 1;
    return notice;
}

static bool fail(Store *store, const char *why)
{
    if (store->failures++ == 0)
        notify(store, "Not saving: ", why, store->folder ? store->folder : "");
    return false;
}

size_t store_failures(const Store *store)
{
    return store->failures;
}

/* The system drops the lock of a game that dies, but not of one that is suspended. If the last wait
 * for the lock ran out, this one does not wait at all, so that play stays responsive. */
static Lock take_lock(int descriptor, Lock last)
{
    const double deadline = clock_seconds() + (last == LOCK_BUSY ? 0 : LOCK_PATIENCE_SECONDS);
    while (fcntl(descriptor, F_SETLK, &(struct flock){.l_type = F_WRLCK}) != 0) {
        if (errno != EACCES && errno != EAGAIN && errno != EINTR)
            return LOCK_UNAVAILABLE;
        if (clock_seconds() >= deadline)
            return LOCK_BUSY;
        poll(NULL, 0, 1);
    }
    return LOCK_HELD;
}

void store_lock(Store *store)
{
    if (store->depth++ > 0 || !store->folder)
        return;
    char *path = path_join(store->folder, "lock");
    disk_make_parents(path);
    store->descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    store->lock =
        store->descriptor < 0 ? LOCK_UNAVAILABLE : take_lock(store->descriptor, store->lock);
    free(path);
}

void store_unlock(Store *store)
{
    if (--store->depth > 0 || store->descriptor < 0)
        return;
    close(store->descriptor);
    store->descriptor = -1;
}

/* Opening a pipe or a device that has a saved file's name could hang the game. */
static int read_file(const char *path, Text *bytes)
{
    text_cut(bytes, 0);
    if (access(path, F_OK) != 0)
        return ENOENT;
    return disk_is_file(path) ? disk_read(path, FILE_MAX_BYTES, bytes) : EINVAL;
}

StoreResult store_leave_alone(Store *store, const StoreFile *file)
{
    char *path = path_join(store->folder, file->name);
    notify(store, "Not saving over a file from a newer version", "", path);
    free(path);
    return STORE_OFF_LIMITS;
}

StoreResult store_read(Store *store, const StoreFile *file, Text *body, uint32_t *version)
{
    if (!store->folder)
        return STORE_ABSENT;
    char *path = path_join(store->folder, file->name);
    const int error = read_file(path, &store->last_read);
    StoreResult result = error == ENOENT ? STORE_ABSENT : STORE_OFF_LIMITS;
    if (error && error != ENOENT)
        notify(store, "Not saving over a file that cannot be read: ", strerror(error), path);
    if (!error) {
        switch (envelope_open(&store->last_read, file->kind, file->version, body, version)) {
        case ENVELOPE_SOUND:
            result = STORE_FOUND;
            break;
        case ENVELOPE_NEWER:
            store_leave_alone(store, file);
            break;
        case ENVELOPE_DAMAGED:
            result = store_set_aside(store, file);
            break;
        }
    }
    free(path);
    return result;
}

/* The first name of PATH.damaged, PATH.damaged-2 and so on that is free. */
static char *name_aside(const char *path)
{
    Text aside = {0};
    text_format(&aside, "%s.damaged", path);
    const size_t length = aside.length;
    for (unsigned number = 2; access(aside.bytes, F_OK) == 0; number++) {
        text_cut(&aside, length);
        text_format(&aside, "-%u", number);
    }
    return text_release(&aside);
}

StoreResult store_set_aside(Store *store, const StoreFile *file)
{
    if (!store->folder)
        return STORE_ABSENT;
    store_lock(store);
    char *path = path_join(store->folder, file->name), *aside = name_aside(path);
    Text now = {0};
    StoreResult result = STORE_OFF_LIMITS;

    /* Since it was read, another game may have moved it and saved a sound one in its place. */
    if (read_file(path, &now) == 0 && now.length == store->last_read.length &&
        memcmp(text_string(&now), text_string(&store->last_read), now.length) == 0) {
        if (store->lock != LOCK_BUSY && rename(path, aside) == 0) {
            notify(store, "A damaged save was set aside", "", aside);
            result = STORE_ABSENT;
        } else {
            notify(store, "Not saving over a damaged file", "", path);
        }
    }
    store_unlock(store);
    text_free(&now);
    free(path);
    free(aside);
    return result;
}

void store_set_bulk(Store *store, bool bulk)
{
    store->bulk = bulk;
}

void store_set_quota(Store *store, StoreQuota *quota, void *context)
{
    store->quota = quota;
    store->quota_context = context;
}

/* Returns NULL, or why the file could not be written. */
static const char *replace_file(Store *store, const char *name, const char *text, bool is_cache)
{
    char *path = path_join(store->folder, name);
    const char *refusal =
        store->quota ? store->quota(store->quota_context, path, strlen(text)) : NULL;
    if (refusal) {
        free(path);
        return refusal;
    }
    Text temporary = {0};

    /* With the lock held, every game can use the same temporary name. A file that a killed game
     * left behind is then simply written over. */
    store_lock(store);
    text_format(&temporary, "%s/saving", store->folder);
    if (store->lock != LOCK_HELD)
        text_format(&temporary, "-%jd", (intmax_t)getpid());
    int error = store->lock == LOCK_BUSY ? EBUSY : disk_make_parents(path);
    const bool unsynced = is_cache || (store->bulk && access(path, F_OK) != 0);
    if (!error)
        error = disk_replace(path, text, strlen(text),
                             &(Replacement){temporary.bytes, .unsynced = unsynced});
    store_unlock(store);

    text_free(&temporary);
    free(path);
    return !error ? NULL : error == EBUSY ? "another game holds the lock" : strerror(error);
}

bool store_export(Store *store, const char *name, const char *text)
{
    if (!store->folder)
        return fail(store, "neither HOME nor XDG_STATE_HOME is set");
    const char *why = replace_file(store, name, text, false);
    return !why || fail(store, why);
}

bool store_write(Store *store, const StoreFile *file, const char *body)
{
    Text bytes = {0};
    envelope_seal(&bytes, file->kind, file->version, body);
    const bool done = store_export(store, file->name, bytes.bytes);
    text_free(&bytes);
    return done;
}

void store_remove(Store *store, const StoreFile *file)
{
    if (!store->folder)
        return;
    char *path = path_join(store->folder, file->name);
    if (unlink(path) != 0 && errno != ENOENT)
        fail(store, strerror(errno));
    free(path);
}

void store_read_cache(Store *store, const StoreFile *file, Text *body)
{
    if (!store->folder)
        return;
    char *path = path_join(store->folder, file->name);
    Text bytes = {0};
    if (read_file(path, &bytes) == 0)
        envelope_open(&bytes, file->kind, file->version, body, NULL);
    text_free(&bytes);
    free(path);
}

void store_write_cache(Store *store, const StoreFile *file, const char *body)
{
    if (!store->folder)
        return;
    Text bytes = {0};
    envelope_seal(&bytes, file->kind, file->version, body);
    replace_file(store, file->name, bytes.bytes, true);
    text_free(&bytes);
}

static DeferredWrite *find_deferred(const Store *store, const char *name)
{
    for (size_t i = 0; i < store->deferred_count; i++)
        if (strcmp(store->deferred[i].name, name) == 0)
            return &store->deferred[i];
    return NULL;
}

const char *store_deferred(const Store *store, const char *name)
{
    const DeferredWrite *deferred = find_deferred(store, name);
    return deferred ? deferred->text : NULL;
}

void store_forget(Store *store, const char *name)
{
    DeferredWrite *deferred = find_deferred(store, name);
    if (!deferred)
        return;
    free(deferred->name);
    free(deferred->text);
    const size_t later = --store->deferred_count - (size_t)(deferred - store->deferred);
    memmove(deferred, deferred + 1, later * sizeof *deferred);
}

void store_defer(Store *store, const char *name, const char *text, StoreRetry *retry,
                 const void *context)
{
    const DeferredWrite deferred = {memory_copy_string(name), memory_copy_string(text), retry,
                                    context};
    store_forget(store, name);
    store->deferred = memory_grow(store->deferred, &store->deferred_capacity,
                                  store->deferred_count + 1, sizeof deferred);
    store->deferred[store->deferred_count++] = deferred;
}

bool store_retry(Store *store)
{
    DeferredWrite *writes = store->deferred;
    const size_t count = store->deferred_count;
    store->deferred = NULL;
    store->deferred_count = store->deferred_capacity = 0;
    for (size_t i = 0; i < count; i++) {
        writes[i].retry(store, writes[i].name, writes[i].text, writes[i].context);
        free(writes[i].name);
        free(writes[i].text);
    }
    free(writes);
    return store->deferred_count == 0;
}
