/* Positions are sorted into cells by how many crates are at home and how much floor is shut off
 * from the player. The cells take turns, and each expands the position whose crates are farthest
 * out. So a line that blocks the way back to the targets cannot crowd out those that do not. */
#include "generate/styles/scatter.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "generate/styles/delivery.h"

/* Shut-off floor is classed as 0 squares, 1, 2 to 3, 4 to 7 and so on. */
enum { SHUT_OFF_CLASSES = 8 };

/* The merit of a start. Its lines may wander, so they say nothing of how hard it is. Distances do,
 * and so do crates that cannot be delivered one at a time. */
enum { DISTANCE_MERIT = 4, STUCK_MERIT = 20, HOME_COST = 100 };

/* The most lines in a solution. */
enum { MAX_DEPTH = 4000 };

typedef struct {
    int32_t position;
    int32_t distance; /* of all its crates */
} ScatterEntry;

/* A binary heap, with the greatest distance first. */
typedef struct {
    ScatterEntry *entries;
    size_t count, capacity;
} ScatterCell;

typedef struct {
    const Room *room;
    Pulls *pulls;
    int16_t distances[ROOM_MAX_SQUARES]; /* pushes to the nearest target, on an empty floor */
    int32_t target_count;
    ScatterCell *cells;
    int32_t filed; /* the positions before this one have been put in their cells */
    int32_t best, best_merit;
} ScatterSearch;

static void measure_distances(ScatterSearch *search)
{
    const Room *room = search->room;
    const Plot *plot = room->plot;
    Square queue[ROOM_MAX_SQUARES];
    int32_t count = 0;
    Squares seen;
    memcpy(seen, room->targets, sizeof seen);
    for (Square target = squares_next(plot, seen, 0); target != NO_SQUARE;
         target = squares_next(plot, seen, target + 1))
        queue[count++] = target;
    for (int32_t i = 0; i < count; i++) {
        for (Move direction = MOVE_UP; direction <= MOVE_RIGHT; direction++) {
            const Square next = plot_neighbour(plot, queue[i], direction);
            if (next == NO_SQUARE || squares_have(seen, next) || !squares_have(room->floor, next) ||
                !squares_have_neighbour(plot, room->floor, next, direction))
                continue;
            squares_flip(seen, next);
            search->distances[next] = (int16_t)(search->distances[queue[i]] + 1);
            queue[count++] = next;
        }
    }
}

static int32_t total_distance(const ScatterSearch *search, const uint64_t *crates)
{
    const Plot *plot = search->room->plot;
    int32_t total = 0;
    for (Square crate = squares_next(plot, crates, 0); crate != NO_SQUARE;
         crate = squares_next(plot, crates, crate + 1))
        total += search->distances[crate];
    return total;
}

static void cell_add(ScatterCell *cell, ScatterEntry entry)
{
    cell->entries = memory_grow(cell->entries, &cell->capacity, cell->count + 1, sizeof entry);
    size_t slot = cell->count++;
    for (; slot > 0 && cell->entries[(slot - 1) / 2].distance < entry.distance;
         slot = (slot - 1) / 2)
        cell->entries[slot] = cell->entries[(slot - 1) / 2];
    cell->entries[slot] = entry;
}

static ScatterEntry cell_take(ScatterCell *cell)
{
    ScatterEntry *entries = cell->entries;
    const ScatterEntry first = entries[0], last = entries[--cell->count];
    size_t slot = 0;
    for (size_t child = 1; child < cell->count; slot = child, child = 2 * child + 1) {
        child += child + 1 < cell->count && entries[child + 1].distance > entries[child].distance;
        if (entries[child].distance <= last.distance)
            break;
        entries[slot] = entries[child];
    }
    entries[slot] = last;
    return first;
}

static void file_new_positions(ScatterSearch *search)
{
    const Plot *plot = search->room->plot;
    const int32_t open = squares_count(plot, search->room->floor) - search->target_count;
    for (; search->filed < pulls_count(search->pulls); search->filed++) {
        const Pulled pulled = pulls_position(search->pulls, search->filed);
        const int32_t shut_off = open - squares_count(plot, pulled.region);
        int32_t class = 0;
        while (shut_off >> class > 0 && class < SHUT_OFF_CLASSES - 1)
            class ++;
        cell_add(&search->cells[pulled.crates_home * SHUT_OFF_CLASSES + class],
                 (ScatterEntry){search->filed, total_distance(search, pulled.crates)});
    }
}

static void expand(ScatterSearch *search, ScatterEntry entry)
{
    const Room *room = search->room;
    const Pulled pulled = pulls_position(search->pulls, entry.position);
    int32_t merit = DISTANCE_MERIT * entry.distance - HOME_COST * pulled.crates_home;
    if (pulled.lines > 0 && merit + STUCK_MERIT * search->target_count > search->best_merit) {
        const Square player = squares_next(room->plot, pulled.region, 0);
        merit += STUCK_MERIT * delivery_count_stuck(room, pulled.crates, player);
        if (merit > search->best_merit) {
            search->best = entry.position;
            search->best_merit = merit;
        }
    }
    if (pulled.lines < MAX_DEPTH)
        pulls_expand(search->pulls, entry.position);
    file_new_positions(search);
}

int32_t scatter_search(Pulls *pulls, const Room *room, int32_t capacity, const atomic_bool *cancel)
{
    ScatterSearch search = {
        .room = room,
        .pulls = pulls,
        .target_count = squares_count(room->plot, room->targets),
        .best_merit = INT32_MIN,
    };
    const int32_t cell_count = (search.target_count + 1) * SHUT_OFF_CLASSES;
    search.cells = memory_new((size_t)cell_count, sizeof *search.cells);
    measure_distances(&search);
    pulls_begin(pulls, room);
    file_new_positions(&search);
    int32_t expansions_left = capacity / 4;
    for (bool busy = true; busy && expansions_left > 0 && pulls_count(pulls) < capacity &&
                           !generate_cancelled(cancel);) {
        busy = false;
        for (int32_t i = cell_count - 1; i >= 0; i--) {
            if (search.cells[i].count > 0) {
                expand(&search, cell_take(&search.cells[i]));
                busy = true;
                expansions_left--;
            }
        }
    }
    for (int32_t i = 0; i < cell_count; i++)
        free(search.cells[i].entries);
    free(search.cells);
    return search.best;
}
