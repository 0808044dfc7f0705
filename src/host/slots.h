/* A limit on how many of something may go on at once, across all the processes of a host.
 *
 * Each slot is a lock on one byte of a file. The system drops a process's locks however it ends, so
 * a kill leaves no slot taken. Any thread may take or release a slot. */
#ifndef HOST_SLOTS_H
#define HOST_SLOTS_H

#include <stdbool.h>
#include <stdint.h>

typedef struct Slots Slots;

/* Makes the file if need be. A process must open each file only once. NULL, with errno set, if it
 * cannot be opened. */
Slots *slots_open(const char *path, uint32_t count);

/* Releases any slots that are held. It takes NULL too. */
void slots_close(Slots *slots);

/* Takes a free slot. False, without waiting, if there is none. */
bool slots_take(Slots *slots);

/* Releases one of the slots that were taken. */
void slots_release(Slots *slots);

#endif
