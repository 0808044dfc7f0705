/* A thread that sleeps until the system reports a change to a file. */
#include "game/library/watch.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#if defined(__linux__)
#include <sys/inotify.h>
#elif defined(__APPLE__) || defined(__FreeBSD__) || defined(__OpenBSD__) || defined(__NetBSD__) || \
    defined(__DragonFly__)
#define HAS_KQUEUE
#include <sys/types.h>

#include <sys/event.h>
#endif

#include "base/memory.h"
#include "game/session/worker.h"
#include "store/disk.h"

/* A save often takes several steps, so the watch fires only after this long with no further one. */
enum { QUIET_MILLISECONDS = 50 };

/* A name in a folder. A file has two if it is reached by a link: the link's, and its own. */
typedef struct {
    char *folder, *name;
    bool is_link;
    int handle; /* the system's, for the folder */
} WatchedName;

struct FileWatch {
    char *path;
    uint64_t stamp;
    WatchedName names[2];
    size_t name_count;
    int events; /* a descriptor that is readable when the system has something to report */
    int file;   /* for kqueue */
    int stop[2];
    pthread_t owner;
    Worker worker;
};

static void close_if_open(int descriptor)
{
    if (descriptor >= 0)
        close(descriptor);
}

/* Each system has these three. subscribe() returns whether it worked. take_events() reads what is
 * waiting, and returns whether any of it concerns the file. */

#if defined(__linux__)

/* A new file is not ready until it is closed, but a new link is. */
static uint32_t events_wanted(const WatchedName *name)
{
    return IN_CLOSE_WRITE | IN_MOVED_TO | (name->is_link ? IN_CREATE : 0U);
}

static bool subscribe(FileWatch *watch)
{
    watch->events = inotify_init1(IN_CLOEXEC | IN_NONBLOCK);
    bool subscribed = watch->events >= 0;
    for (size_t i = 0; subscribed && i < watch->name_count; i++) {
        WatchedName *name = &watch->names[i];
        name->handle =
            inotify_add_watch(watch->events, name->folder, events_wanted(name) | IN_MASK_ADD);
        subscribed = name->handle >= 0;
    }
    return subscribed;
}

static bool take_events(const FileWatch *watch)
{
    char bytes[4096];
    const ssize_t length = read(watch->events, bytes, sizeof bytes);
    bool concerned = false;
    struct inotify_event event;
    for (ssize_t at = 0; at < length; at += (ssize_t)(sizeof event + event.len)) {
        memcpy(&event, bytes + at, sizeof event);
        concerned |= (event.mask & IN_Q_OVERFLOW) != 0;
        for (const WatchedName *name = watch->names; name < watch->names + watch->name_count;
             name++)
            concerned |= event.wd == name->handle && (event.mask & events_wanted(name)) &&
                         event.len > 0 && strcmp(bytes + at + sizeof event, name->name) == 0;
    }
    return concerned;
}

static void unsubscribe(const FileWatch *watch)
{
    close_if_open(watch->events);
}

#elif defined(HAS_KQUEUE)

/* Returns the descriptor, which must stay open, or -1. */
static int add_vnode(int queue, const char *path)
{
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    struct kevent change;
    EV_SET(&change, descriptor, EVFILT_VNODE, EV_ADD | EV_CLEAR,
           NOTE_WRITE | NOTE_EXTEND | NOTE_DELETE | NOTE_RENAME, 0, 0);
    if (descriptor >= 0 && kevent(queue, &change, 1, NULL, 0, NULL) == 0)
        return descriptor;
    close_if_open(descriptor);
    return -1;
}

static bool subscribe(FileWatch *watch)
{
    watch->events = kqueue();
    watch->file = add_vnode(watch->events, watch->path);
    for (size_t i = 0; i < watch->name_count; i++)
        watch->names[i].handle = add_vnode(watch->events, watch->names[i].folder);
    return watch->names[0].handle >= 0;
}

/* An event on a folder does not say which of its files it was for. */
static bool take_events(const FileWatch *watch)
{
    struct kevent events[8];
    kevent(watch->events, NULL, 0, events, COUNT_OF(events), &(struct timespec){0});
    const uint64_t stamp = disk_stamp(watch->path);
    return stamp != 0 && stamp != watch->stamp;
}

static void unsubscribe(const FileWatch *watch)
{
    close_if_open(watch->events);
    close_if_open(watch->file);
    for (size_t i = 0; i < watch->name_count; i++)
        close_if_open(watch->names[i].handle);
}

#else

static bool subscribe(FileWatch *watch)
{
    (void)watch;
    return false;
}

static bool take_events(const FileWatch *watch)
{
    (void)watch;
    return false;
}

static void unsubscribe(const FileWatch *watch)
{
    (void)watch;
}

#endif

static void await_change(void *self)
{
    const FileWatch *watch = self;
    /* A worker that gets no thread runs on its caller's, which must not be put to sleep. */
    if (pthread_equal(pthread_self(), watch->owner))
        return;
    for (bool changed = false;;) {
        struct pollfd waits[] = {{watch->stop[0], POLLIN, 0}, {watch->events, POLLIN, 0}};
        const int ready = poll(waits, COUNT_OF(waits), changed ? QUIET_MILLISECONDS : -1);
        if (ready < 0 && errno == EINTR)
            continue;
        if (ready <= 0 || waits[0].revents)
            return;
        changed |= take_events(watch);
    }
}

static void add_name(FileWatch *watch, const char *path, bool is_link)
{
    const char *slash = strrchr(path, '/');
    watch->names[watch->name_count++] =
        (WatchedName){.folder = slash ? memory_copy_bytes(path, (size_t)(slash - path) + 1)
                                      : memory_copy_string("."),
                      .name = memory_copy_string(slash ? slash + 1 : path),
                      .is_link = is_link,
                      .handle = -1};
}

FileWatch *watch_new(const char *path, int wake_fd)
{
    FileWatch *watch = memory_new(1, sizeof *watch);
    *watch = (FileWatch){.path = memory_copy_string(path),
                         .stamp = disk_stamp(path),
                         .events = -1,
                         .file = -1,
                         .stop = {-1, -1},
                         .owner = pthread_self()};
    struct stat status;
    const bool is_link = lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
    add_name(watch, path, is_link);
    char *target = is_link ? realpath(path, NULL) : NULL;
    if (target)
        add_name(watch, target, false);
    free(target);
    if (subscribe(watch) && pipe(watch->stop) == 0)
        worker_start(&watch->worker, await_change, watch, wake_fd);
    return watch;
}

void watch_free(FileWatch *watch)
{
    if (!watch)
        return;
    close_if_open(watch->stop[1]);
    worker_finish(&watch->worker);
    close_if_open(watch->stop[0]);
    unsubscribe(watch);
    for (size_t i = 0; i < watch->name_count; i++) {
        free(watch->names[i].folder);
        free(watch->names[i].name);
    }
    free(watch->path);
    free(watch);
}

const char *watch_path(const FileWatch *watch)
{
    return watch->path;
}

bool watch_fired(const FileWatch *watch)
{
    return watch->worker.threaded ? worker_done(&watch->worker, 0)
                                  : disk_stamp(watch->path) != watch->stamp;
}
