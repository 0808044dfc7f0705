/* The cheapest pairing, by the Hungarian method. Goals keep their prices from one position to the
 * next, so only the crates that moved need a new augmenting path. */
#include "solver/search/assignment.h"

/* Dearer than any real pairing. Prices drift, and are reset long before they could overflow. */
enum { UNREACHABLE = 1 << 24, PRICE_LIMIT = 1 << 26, MAX_GOALS = 200 };

struct Assignment {
    WorkCounter *counter;
    const Course *course;
    bool exact;
    int32_t total;
    Cell owner[MAX_GOALS]; /* for each goal, its crate or NO_CELL */
    int32_t price[MAX_GOALS];
    int32_t *paid; /* for the cell of each crate last solved, its distance plus its goal's price */
};

static void reset(Assignment *assignment)
{
    for (int32_t goal = 0; goal < MAX_GOALS; goal++) {
        assignment->owner[goal] = NO_CELL;
        assignment->price[goal] = 0;
    }
}

Assignment *assignment_new(Pool *pool, WorkCounter *counter, const Course *course)
{
    Assignment *assignment = pool_new(pool, 1, sizeof *assignment);
    assignment->counter = counter;
    assignment->course = course;
    assignment->exact = course->distances && course->goal_count <= MAX_GOALS;
    if (assignment->exact)
        assignment->paid = pool_new(pool, (size_t)course->grid->cells, sizeof *assignment->paid);
    reset(assignment);
    return assignment;
}

static int32_t priced(const Assignment *assignment, const Distance *row, int32_t goal)
{
    return (row[goal] == FAR ? UNREACHABLE : row[goal]) + assignment->price[goal];
}

/* Dijkstra's search from a crate to a free goal. False if there is no way to one. */
static bool augment(Assignment *assignment, Cell crate)
{
    const int32_t count = assignment->course->goal_count;
    int32_t cost[MAX_GOALS], via[MAX_GOALS], open[MAX_GOALS];
    for (int32_t goal = 0; goal < count; goal++) {
        cost[goal] = INT32_MAX;
        open[goal] = goal;
    }
    int32_t left = count, reached = -1, base = 0;
    for (Cell from = crate; from != NO_CELL; from = assignment->owner[reached]) {
        const Distance *row = course_distances(assignment->course, from);
        if (reached >= 0)
            base = cost[reached] - priced(assignment, row, reached);
        int32_t best = -1, lowest = INT32_MAX;
        for (int32_t i = 0; i < left; i++) {
            const int32_t goal = open[i];
            if (row[goal] != FAR && base + priced(assignment, row, goal) < cost[goal]) {
                cost[goal] = base + priced(assignment, row, goal);
                via[goal] = reached;
            }
            if (cost[goal] < lowest ||
                (cost[goal] == lowest && best >= 0 && assignment->owner[goal] == NO_CELL)) {
                lowest = cost[goal];
                best = i;
            }
        }
        work_spend(assignment->counter, 1 + left / 3);
        if (best < 0)
            return false;
        reached = open[best];
        open[best] = open[--left];
        open[left] = reached;
    }
    for (int32_t i = left; i < count; i++)
        assignment->price[open[i]] += cost[reached] - cost[open[i]];
    for (; via[reached] >= 0; reached = via[reached])
        assignment->owner[reached] = assignment->owner[via[reached]];
    assignment->owner[reached] = crate;
    return true;
}

static int32_t solve_exactly(Assignment *assignment, const Word *crates)
{
    const Course *course = assignment->course;
    for (int32_t goal = 0; goal < course->goal_count; goal++)
        if (assignment->price[goal] > PRICE_LIMIT)
            reset(assignment);
    Bits unpaired;
    bits_copy(unpaired, crates, course->grid->words);
    for (int32_t goal = 0; goal < course->goal_count; goal++) {
        Cell *owner = &assignment->owner[goal];
        if (*owner != NO_CELL && bits_has(crates, *owner))
            bits_remove(unpaired, *owner);
        else
            *owner = NO_CELL;
    }
    EACH_CELL (crate, unpaired, course->grid->words)
        if (!augment(assignment, crate))
            return NO_ASSIGNMENT;
    int32_t total = 0;
    for (int32_t goal = 0; goal < course->goal_count; goal++) {
        const Cell crate = assignment->owner[goal];
        const int32_t distance = course_distances(course, crate)[goal];
        assignment->paid[crate] = distance + assignment->price[goal];
        total += distance;
    }
    return total;
}

int32_t assignment_solve(Assignment *assignment, const Word *crates)
{
    const Course *course = assignment->course;
    work_spend(assignment->counter, 2 + course->goal_count / 2);
    if (assignment->exact)
        return assignment->total = solve_exactly(assignment, crates);
    int64_t total = 0;
    EACH_CELL (crate, crates, course->grid->words)
        total += course->nearest[crate];
    return assignment->total = total < UNREACHABLE ? (int32_t)total : UNREACHABLE;
}

/* What a crate on this cell pays for its best goal. */
static int32_t best_offer(const Assignment *assignment, Cell cell)
{
    if (!assignment->exact)
        return assignment->course->nearest[cell];
    const Distance *row = course_distances(assignment->course, cell);
    int32_t best = INT32_MAX;
    for (int32_t goal = 0; goal < assignment->course->goal_count; goal++) {
        const int32_t offer = priced(assignment, row, goal);
        best = row[goal] != FAR && offer < best ? offer : best;
    }
    return best;
}

int32_t assignment_after(const Assignment *assignment, Cell from, Cell to)
{
    const int32_t before =
        assignment->exact ? assignment->paid[from] : assignment->course->nearest[from];
    const int64_t bound = (int64_t)assignment->total - before + best_offer(assignment, to);
    return bound < 0 ? 0 : bound < UNREACHABLE ? (int32_t)bound : UNREACHABLE;
}
