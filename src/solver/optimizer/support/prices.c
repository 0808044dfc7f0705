/* The Hungarian method: crates are assigned one by one, each along a shortest augmenting path. */
#include "solver/optimizer/support/prices.h"

#include <assert.h>
#include <stdbool.h>

enum { NOBODY = PRICES_MAX_GOALS };

typedef struct {
    const int32_t *costs;
    size_t goals;
    int32_t *prices;
    size_t holder[PRICES_MAX_GOALS]; /* each goal's crate, which has no cheaper goal; or NOBODY */
} PricedAssignment;

/* Dijkstra's search from a new crate to a free goal, by way of goals whose holders move on. */
typedef struct {
    int32_t distance[PRICES_MAX_GOALS];
    size_t previous[PRICES_MAX_GOALS]; /* the goal whose holder would come here, or NOBODY */
    bool settled[PRICES_MAX_GOALS];
} AugmentingPaths;

static int32_t priced_cost(const PricedAssignment *assignment, size_t crate, size_t goal)
{
    return assignment->costs[crate * assignment->goals + goal] + assignment->prices[goal];
}

/* Lets the holder of `left` try each other goal, or the new crate if `left` is NOBODY. Settles
 * and returns the nearest goal. */
static size_t settle_next(const PricedAssignment *assignment, AugmentingPaths *paths,
                          size_t new_crate, size_t left)
{
    const size_t crate = left == NOBODY ? new_crate : assignment->holder[left];
    const int32_t so_far =
        left == NOBODY ? 0 : paths->distance[left] - priced_cost(assignment, crate, left);
    size_t nearest = NOBODY;
    for (size_t goal = 0; goal < assignment->goals; goal++) {
        if (paths->settled[goal])
            continue;
        const int32_t distance = so_far + priced_cost(assignment, crate, goal);
        if (left == NOBODY || distance < paths->distance[goal]) {
            paths->distance[goal] = distance;
            paths->previous[goal] = left;
        }
        if (nearest == NOBODY || paths->distance[goal] < paths->distance[nearest])
            nearest = goal;
    }
    assert(nearest != NOBODY);
    paths->settled[nearest] = true;
    return nearest;
}

static void assign(PricedAssignment *assignment, size_t crate)
{
    AugmentingPaths paths = {0};
    size_t end = NOBODY;
    do
        end = settle_next(assignment, &paths, crate, end);
    while (assignment->holder[end] != NOBODY);

    for (size_t goal = 0; goal < assignment->goals; goal++)
        if (paths.settled[goal])
            assignment->prices[goal] += paths.distance[end] - paths.distance[goal];
    for (; paths.previous[end] != NOBODY; end = paths.previous[end])
        assignment->holder[end] = assignment->holder[paths.previous[end]];
    assignment->holder[end] = crate;
}

void prices_find(const int32_t *costs, size_t crates, size_t goals, int32_t *prices)
{
    assert(crates <= goals && goals <= PRICES_MAX_GOALS);
    PricedAssignment assignment = {.costs = costs, .goals = goals, .prices = prices};
    for (size_t goal = 0; goal < goals; goal++) {
        prices[goal] = 0;
        assignment.holder[goal] = NOBODY;
    }
    for (size_t crate = 0; crate < crates; crate++)
        assign(&assignment, crate);
}
