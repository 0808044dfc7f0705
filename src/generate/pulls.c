/* The backward search. A position is a set of crates and the region that the player can reach. */
#include "generate/pulls.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "generate/switches.h"

/* A crate that starts at home may never have to move, so it costs more than a few lines earn. */
enum { LINE_MERIT = 4, SWITCH_MERIT = 10, HOME_COST = 45 };

/* Space for the graph's edges: several times the usual number for each position. A search that
 * needs more stops early, as it does when it has no space for positions. */
enum { PULLS_PER_POSITION = 8 };

typedef struct {
    int32_t parent;
    int16_t from, to; /* the last line pulled a crate between these squares */
    int16_t lines;
    uint8_t direction, crates_home;
} PullNode;

struct Pulls {
    const Plot *plot;
    const Room *room;
    PullNode *nodes;   /* in the order found, which makes them the queue too */
    uint64_t *sets;    /* for each node its crates, then its region */
    uint8_t *switches; /* for each node: at first along its parents, in the end the fewest */
    int32_t count, capacity;
    PullGraph graph;
    int32_t pull_count;

    /* A hash table of `first_entry` + node. Lower entries are left from earlier searches and count
     * as empty, which spares clearing the table for each of thousands of small searches. */
    uint32_t *table;
    uint32_t table_mask, first_entry;
};

Pulls *pulls_new(const Plot *plot, int32_t capacity)
{
    Pulls *pulls = memory_new(1, sizeof *pulls);
    pulls->plot = plot;
    pulls->capacity = capacity;
    pulls->nodes = memory_new((size_t)capacity, sizeof *pulls->nodes);
    pulls->sets = memory_new((size_t)capacity * 2 * (size_t)plot->words, sizeof *pulls->sets);
    pulls->switches = memory_new((size_t)capacity, sizeof *pulls->switches);
    pulls->graph.pulls = memory_new((size_t)capacity * PULLS_PER_POSITION, sizeof(Pull));
    pulls->graph.work = memory_new((size_t)capacity * PULLS_PER_POSITION + 1, sizeof(Pull));
    pulls->graph.first_pull = memory_new((size_t)capacity + 1, sizeof(int32_t));
    size_t slots = 1;
    while (slots < 4 * (size_t)capacity)
        slots *= 2;
    pulls->table = memory_new(slots, sizeof *pulls->table);
    pulls->table_mask = (uint32_t)slots - 1;
    pulls->first_entry = 1;
    return pulls;
}

void pulls_free(Pulls *pulls)
{
    free(pulls->nodes);
    free(pulls->sets);
    free(pulls->switches);
    free(pulls->graph.pulls);
    free(pulls->graph.work);
    free(pulls->graph.first_pull);
    free(pulls->table);
    free(pulls);
}

UNROLLED uint64_t *crates_of(const Pulls *pulls, int32_t words, int32_t node)
{
    return pulls->sets + node * 2 * words;
}

UNROLLED uint64_t *region_of(const Pulls *pulls, int32_t words, int32_t node)
{
    return crates_of(pulls, words, node) + words;
}

/* Returns the node of a position, adding it at the end if it is new; or -1 if there is no room.
 * Only the crates are hashed, and the player is looked for in the stored region, so that a
 * position seen before costs no flood fill. */
UNROLLED int32_t find_or_add(Pulls *pulls, int32_t words, const uint64_t *crates, Square player)
{
    uint64_t hash = 0;
    for (int32_t word = 0; word < words; word++)
        hash = (hash ^ crates[word] ^ crates[word] >> 29) * UINT64_C(0x9E3779B97F4A7C15);
    uint32_t slot = (uint32_t)(hash >> 40) & pulls->table_mask;
    for (; pulls->table[slot] >= pulls->first_entry; slot = (slot + 1) & pulls->table_mask) {
        const int32_t node = (int32_t)(pulls->table[slot] - pulls->first_entry);
        if (memcmp(crates_of(pulls, words, node), crates, (size_t)words * sizeof *crates) == 0 &&
            squares_have(region_of(pulls, words, node), player))
            return node;
    }
    if (pulls->count == pulls->capacity)
        return -1;

    const int32_t node = pulls->count++;
    pulls->table[slot] = pulls->first_entry + (uint32_t)node;
    Squares open;
    for (int32_t word = 0; word < words; word++) {
        crates_of(pulls, words, node)[word] = crates[word];
        open[word] = pulls->room->floor[word] & ~crates[word];
    }
    squares_flood(pulls->plot, open, player, region_of(pulls, words, node));
    return node;
}

/* Adds the positions got by pulling the crate on `from` one square or more in a direction, for as
 * long as it comes onto `runway`. */
UNROLLED void pull(Pulls *pulls, int32_t words, int32_t parent, Square from, Move direction,
                   const uint64_t *runway)
{
    const PullNode *before = &pulls->nodes[parent];
    const uint64_t *targets = pulls->room->targets;
    const int32_t stride = pulls->plot->strides[direction];
    Squares crates;
    memcpy(crates, crates_of(pulls, words, parent), (size_t)words * sizeof *crates);
    for (Square to = from + stride; squares_have(runway, to); to += stride) {
        if (pulls->pull_count == pulls->capacity * PULLS_PER_POSITION)
            return;
        squares_flip(crates, to - stride);
        squares_flip(crates, to);
        const int32_t known = pulls->count;
        const int32_t found = find_or_add(pulls, words, crates, to + stride);
        if (found < 0)
            return;
        pulls->graph.pulls[pulls->pull_count++] = (Pull){found, (int16_t)from, (int16_t)to};
        if (found < known)
            continue;
        pulls->switches[found] = (uint8_t)(pulls->switches[parent] + (before->to != from));
        pulls->nodes[found] = (PullNode){
            .parent = parent,
            .from = (int16_t)from,
            .to = (int16_t)to,
            .direction = (uint8_t)direction,
            .lines = (int16_t)(before->lines + 1),
            .crates_home = (uint8_t)(before->crates_home - squares_have(targets, from) +
                                     squares_have(targets, to)),
        };
    }
}

UNROLLED void expand_toward(Pulls *pulls, int32_t words, int32_t parent, Move direction)
{
    const uint64_t *crates = crates_of(pulls, words, parent);
    const uint64_t *region = region_of(pulls, words, parent);

    /* Where the player can stand and step back. The door leads nowhere, so no crate enters it. */
    Squares runway;
    for (int32_t word = 0; word < words; word++)
        runway[word] = region[word] & squares_facing(pulls->plot, words, region, word, direction);

    for (int32_t word = 0; word < words; word++) {
        uint64_t bits = crates[word] & squares_facing(pulls->plot, words, runway, word, direction);
        for (; bits; bits &= bits - 1)
            pull(pulls, words, parent, word * 64 + __builtin_ctzll(bits), direction, runway);
    }
}

UNROLLED void expand(Pulls *pulls, int32_t words, int32_t parent)
{
    expand_toward(pulls, words, parent, MOVE_UP);
    expand_toward(pulls, words, parent, MOVE_DOWN);
    expand_toward(pulls, words, parent, MOVE_LEFT);
    expand_toward(pulls, words, parent, MOVE_RIGHT);
}

/* Starts from every region that the player could finish in. In a vault that is the door's alone. */
void pulls_begin(Pulls *pulls, const Room *room)
{
    const Plot *plot = room->plot;
    pulls->room = room;
    pulls->first_entry += (uint32_t)pulls->count;
    pulls->count = pulls->pull_count = 0;
    const PullNode solved = {
        .parent = -1,
        .to = NO_SQUARE,
        .crates_home = (uint8_t)squares_count(plot, room->targets),
    };
    for (Square square = 0; square < plot->width * plot->height; square++)
        if (squares_have(room->floor, square) && !squares_have(room->targets, square) &&
            (room->door == NO_SQUARE || square == room->door))
            pulls->nodes[find_or_add(pulls, plot->words, room->targets, square)] = solved;
    pulls->graph.solved = pulls->count;
    memset(pulls->switches, 0, (size_t)pulls->count);
}

void pulls_expand(Pulls *pulls, int32_t position)
{
    const int32_t words = pulls->plot->words;
    if (words == 1)
        expand(pulls, 1, position);
    else if (words == 2)
        expand(pulls, 2, position);
    else
        expand(pulls, words, position);
}

void pulls_explore(Pulls *pulls, const Room *room, int32_t max_lines, int32_t max_positions)
{
    pulls_begin(pulls, room);
    for (int32_t node = 0; node < pulls->count; node++) {
        pulls->graph.first_pull[node] = pulls->pull_count;
        if (pulls->nodes[node].lines < max_lines && pulls->count < max_positions)
            pulls_expand(pulls, node);
    }
    pulls->graph.positions = pulls->count;
    pulls->graph.first_pull[pulls->count] = pulls->pull_count;
}

void pulls_minimize_switches(Pulls *pulls)
{
    switches_count(&pulls->graph, pulls->switches);
}

int32_t pulls_count(const Pulls *pulls)
{
    return pulls->count;
}

Pulled pulls_position(const Pulls *pulls, int32_t position)
{
    return (Pulled){
        .crates = crates_of(pulls, pulls->plot->words, position),
        .region = region_of(pulls, pulls->plot->words, position),
        .lines = pulls->nodes[position].lines,
        .switches = pulls->switches[position],
        .crates_home = pulls->nodes[position].crates_home,
    };
}

/* Following parents undoes the pulls, last first, which is the order of the pushes. */
int32_t pulls_solution(const Pulls *pulls, int32_t position, PushLine *lines)
{
    int32_t count = 0;
    for (const PullNode *node = &pulls->nodes[position]; node->parent >= 0;
         node = &pulls->nodes[node->parent])
        lines[count++] = (PushLine){
            .crate = node->to,
            .direction = move_opposite((Move)node->direction),
            .length = (node->to - node->from) / pulls->plot->strides[node->direction],
        };
    return count;
}

static int32_t merit(const Pulls *pulls, int32_t node)
{
    return LINE_MERIT * pulls->nodes[node].lines + SWITCH_MERIT * pulls->switches[node] -
           HOME_COST * pulls->nodes[node].crates_home;
}

static int32_t best_start(const Pulls *pulls)
{
    const Square door = pulls->room->door;
    int32_t best = 0;
    for (int32_t node = 1; node < pulls->count; node++)
        if (merit(pulls, node) > merit(pulls, best) &&
            (door == NO_SQUARE || squares_have(region_of(pulls, pulls->plot->words, node), door)))
            best = node;
    return best;
}

void pulls_search(Pulls *pulls, const Room *room, int32_t max_lines, int32_t needed,
                  Farthest *farthest)
{
    pulls_explore(pulls, room, max_lines, pulls->capacity);

    /* Finding the fewest switches costs as much as the search did, and can only lower the merit. */
    int32_t best = best_start(pulls);
    if (merit(pulls, best) >= needed) {
        pulls_minimize_switches(pulls);
        best = best_start(pulls);
    }
    const Pulled start = pulls_position(pulls, best);
    const size_t bytes = (size_t)pulls->plot->words * sizeof(uint64_t);
    memcpy(farthest->crates, start.crates, bytes);
    memcpy(farthest->region, start.region, bytes);
    farthest->merit = merit(pulls, best);
    farthest->crates_home = start.crates_home;
    farthest->positions = pulls->count;
    farthest->line_count = pulls_solution(pulls, best, farthest->lines);
}
