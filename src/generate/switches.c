/* A breadth-first search in which taking a crate up costs one, and carrying on with it nothing. */
#include "generate/switches.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum { UNSEEN = UINT8_MAX, FOLLOWED = -1, ANY_CRATE = -2 };

/* Appends to the work list, at `end`, the pulls of one crate from a position that have not been
 * followed yet, and marks them followed. Returns the new end. It avoids a branch that the processor
 * could not predict, at the price of writing one entry past that end. */
static inline Pull *take_pulls(const PullGraph *graph, int32_t position, int16_t crate, Pull *end)
{
    const Pull *last = graph->pulls + graph->first_pull[position + 1];
    for (Pull *pull = graph->pulls + graph->first_pull[position]; pull < last; pull++) {
        const int taken = crate == ANY_CRATE ? pull->from != FOLLOWED : pull->from == crate;
        *end = *pull;
        end += taken;
        pull->from = (int16_t)(pull->from | -taken);
    }
    return end;
}

void switches_count(PullGraph *graph, uint8_t *switches)
{
    memset(switches, UNSEEN, (size_t)graph->positions);
    memset(switches, 0, (size_t)graph->solved);
    int32_t *queue = memory_new((size_t)graph->positions + 1, sizeof *queue);
    int32_t next = 0, queued = 0;
    for (; queued < graph->solved; queued++)
        queue[queued] = queued;

    for (uint8_t count = 1; next < queued; count++) {
        Pull *end = graph->work;
        for (; next < queued; next++)
            end = take_pulls(graph, queue[next], ANY_CRATE, end);
        for (const Pull *pull = graph->work; pull < end; pull++) {
            /* From a position that needs fewer switches, every pull has been taken already. */
            if (switches[pull->result] < count)
                continue;
            queue[queued] = pull->result;
            queued += switches[pull->result] == UNSEEN;
            switches[pull->result] = count;
            end = take_pulls(graph, pull->result, pull->to, end);
        }
    }
    free(queue);
}
