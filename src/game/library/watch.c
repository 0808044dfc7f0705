/* A thread that waits for a file to change. The file's stamp says whether it has. On Linux, inotify
 * says when it is worth a look; otherwise the thread looks a few times a second. */
#include "game/library/watch.h"

#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "game/session/job.h"
#include "store/disk/disk.h"

enum {
    LOOK_MILLISECONDS = 250,
    QUIET_MILLISECONDS = 50, /* a save often takes several steps, so a change must last this long */
    FOR_EVER = -1,
};

struct FileWatch {
    char *path;
    uint64_t stamp;
    int events; /* -1, or a descriptor that is readable when something happens in the folder */
    int stop[2];
    pthread_t owner;
    Job job;
};

#ifdef __linux__
#include <libgen.h>
#include <sys/inotify.h>

static bool subscribe_to_folder(const FileWatch *watch, const char *file)
{
    char *copy = memory_copy_string(file);
    const int handle = inotify_add_watch(watch->events, dirname(copy),
                                         IN_CLOSE_WRITE | IN_MOVE | IN_DELETE | IN_MOVE_SELF);
    free(copy);
    return handle >= 0;
}

/* Returns whether `events` will tell of the next change. It cannot while the file is missing. A
 * symbolic link may change in its own folder, or in that of the file behind it. */
static bool subscribe(FileWatch *watch)
{
    if (watch->events < 0)
        watch->events = inotify_init1(IN_CLOEXEC);
    char *real = subscribe_to_folder(watch, watch->path) ? realpath(watch->path, NULL) : NULL;
    const bool subscribed = real && subscribe_to_folder(watch, real);
    free(real);
    return subscribed;
}
#else
#define subscribe(watch) false
#endif

/* Sleeps until the time is up or there are events, which it drops. False if it is told to stop. */
static bool doze(const FileWatch *watch, int events, int milliseconds)
{
    struct pollfd waits[] = {{watch->stop[0], POLLIN, 0}, {events, POLLIN, 0}};
    char dropped[4096];
    poll(waits, COUNT_OF(waits), milliseconds);
    return !waits[0].revents && (!waits[1].revents || read(events, dropped, sizeof dropped) > 0);
}

static void await_change(void *self, const Budget *budget)
{
    (void)budget;
    FileWatch *watch = self;
    /* A job that gets no thread runs on its caller's, which must not be put to sleep. */
    if (pthread_equal(pthread_self(), watch->owner))
        return;
    uint64_t previous = watch->stamp;
    for (bool wanted = true; wanted;) {
        const bool subscribed = subscribe(watch);
        const uint64_t stamp = disk_stamp(watch->path);
        if (stamp == 0 || stamp == watch->stamp)
            wanted = doze(watch, watch->events, subscribed && stamp ? FOR_EVER : LOOK_MILLISECONDS);
        else
            wanted = stamp != previous && doze(watch, -1, QUIET_MILLISECONDS);
        previous = stamp;
    }
}

FileWatch *watch_new(const char *path, int wake_fd)
{
    static const Policy unrestricted = {0};
    FileWatch *watch = memory_new(1, sizeof *watch);
    *watch = (FileWatch){.path = memory_copy_string(path),
                         .stamp = disk_stamp(path),
                         .events = -1,
                         .stop = {-1, -1},
                         .owner = pthread_self()};
    if (pipe(watch->stop) == 0)
        job_start(&watch->job, &(JobSetup){await_change, watch, .policy = &unrestricted,
                                           .light = true, .wake_fd = wake_fd});
    return watch;
}

static void close_if_open(int descriptor)
{
    if (descriptor >= 0)
        close(descriptor);
}

void watch_free(FileWatch *watch)
{
    if (!watch)
        return;
    close_if_open(watch->stop[1]);
    job_wait(&watch->job);
    close_if_open(watch->stop[0]);
    close_if_open(watch->events);
    free(watch->path);
    free(watch);
}

const char *watch_path(const FileWatch *watch)
{
    return watch->path;
}

bool watch_fired(const FileWatch *watch)
{
    return watch->job.threaded ? job_done(&watch->job, 0) : disk_stamp(watch->path) != watch->stamp;
}
