/* Slots as locks on the bytes of a file. */
#include "host/slots.h"

#include <assert.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"

struct Slots {
    int descriptor;
    uint32_t count;
    pthread_mutex_t mutex; /* guards what follows */
    uint32_t *held; /* a process may lock a byte twice, so it has to know which are its own */
    size_t held_count, held_capacity;
};

Slots *slots_open(const char *path, uint32_t count)
{
    const int descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (descriptor < 0)
        return NULL;
    Slots *slots = memory_new(1, sizeof *slots);
    slots->descriptor = descriptor;
    slots->count = count;
    pthread_mutex_init(&slots->mutex, NULL);
    return slots;
}

void slots_close(Slots *slots)
{
    if (!slots)
        return;
    close(slots->descriptor);
    pthread_mutex_destroy(&slots->mutex);
    free(slots->held);
    free(slots);
}

static bool set_lock(const Slots *slots, uint32_t slot, short type)
{
    struct flock lock = {.l_type = type, .l_whence = SEEK_SET, .l_start = slot, .l_len = 1};
    return fcntl(slots->descriptor, F_SETLK, &lock) == 0;
}

static bool is_held(const Slots *slots, uint32_t slot)
{
    for (size_t i = 0; i < slots->held_count; i++)
        if (slots->held[i] == slot)
            return true;
    return false;
}

bool slots_take(Slots *slots)
{
    pthread_mutex_lock(&slots->mutex);
    uint32_t slot = 0;
    while (slot < slots->count && (is_held(slots, slot) || !set_lock(slots, slot, F_WRLCK)))
        slot++;
    if (slot < slots->count) {
        slots->held =
            memory_grow(slots->held, &slots->held_capacity, slots->held_count + 1, sizeof slot);
        slots->held[slots->held_count++] = slot;
    }
    pthread_mutex_unlock(&slots->mutex);
    return slot < slots->count;
}

void slots_release(Slots *slots)
{
    pthread_mutex_lock(&slots->mutex);
    assert(slots->held_count > 0);
    set_lock(slots, slots->held[--slots->held_count], F_UNLCK);
    pthread_mutex_unlock(&slots->mutex);
}
