/* A best-first search: positions with more crates delivered come first, and then the oldest. */
#include "generate/styles/parking.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "generate/draft.h"
#include "generate/styles/delivery.h"

enum { NO_NODE = -1 };

/* Storing a position takes about as long as this many steps of a delivery's search. */
enum { POSITION_WORK = 8 };

typedef struct {
    Squares loose; /* the crates that have not been delivered */
    Squares region;
    int32_t parent;
    int32_t next_queued, next_in_bucket;
    int32_t delivered;
    /* What led here: one push of this crate, or its delivery if `delivered` has grown. */
    Square crate;
    Move direction;
    int32_t pushes;
} ParkingNode;

typedef struct {
    int32_t first, last;
} ParkingQueue;

struct ParkingSearch {
    const Plot *plot;
    const Warehouse *warehouse;
    int32_t crate_count;
    Squares alive;                                /* the floor, less its dead squares */
    Squares unfilled[FLOOR_PLAN_MAX_TARGETS + 1]; /* the floor left after so many deliveries */
    ParkingQueue queues[FLOOR_PLAN_MAX_TARGETS];  /* by the number of crates delivered */
    ParkingNode *nodes;
    int32_t count, limit;
    int32_t *buckets; /* a hash table: the first node of each chain */
    uint32_t bucket_count;
    int32_t solved; /* a node, or NO_NODE */
    int32_t work;
};

ParkingSearch *parking_new(const Plot *plot, int32_t capacity)
{
    ParkingSearch *search = memory_new(1, sizeof *search);
    search->plot = plot;
    search->nodes = memory_new((size_t)capacity, sizeof *search->nodes);
    for (search->bucket_count = 1; search->bucket_count < (uint32_t)capacity;)
        search->bucket_count *= 2;
    search->buckets = memory_new(search->bucket_count, sizeof *search->buckets);
    return search;
}

void parking_free(ParkingSearch *search)
{
    free(search->nodes);
    free(search->buckets);
    free(search);
}

static void find_open(const ParkingSearch *search, const ParkingNode *node, uint64_t *open)
{
    for (int32_t word = 0; word < search->plot->words; word++)
        open[word] = search->unfilled[node->delivered][word] & ~node->loose[word];
}

/* Stores a position, with the player's region filled in. NULL if it is known or there is no room.
 */
static ParkingNode *store(ParkingSearch *search, const ParkingNode *position, Square player)
{
    const size_t bytes = (size_t)search->plot->words * sizeof(uint64_t);
    uint64_t hash = 0;
    for (int32_t word = 0; word < search->plot->words; word++)
        hash = (hash ^ hash >> 29 ^ position->loose[word]) * UINT64_C(0x9E3779B97F4A7C15);
    int32_t *bucket = &search->buckets[(hash >> 40) & (search->bucket_count - 1)];
    for (int32_t i = *bucket; i != NO_NODE; i = search->nodes[i].next_in_bucket)
        if (squares_have(search->nodes[i].region, player) &&
            memcmp(search->nodes[i].loose, position->loose, bytes) == 0)
            return NULL;
    if (search->count == search->limit)
        return NULL;

    ParkingNode *node = &search->nodes[search->count];
    *node = *position;
    node->next_in_bucket = *bucket;
    *bucket = search->count++;
    search->work += POSITION_WORK;
    Squares open;
    find_open(search, node, open);
    squares_flood(search->plot, open, player, node->region);
    return node;
}

/* Looks for the delivery of one crate to the next target. */
static Delivery try_crate(ParkingSearch *search, const ParkingNode *node, Square crate,
                          PushLine *lines)
{
    Squares open, goal = {0};
    find_open(search, node, open);
    squares_flip(goal, search->warehouse->plan.packing_order[node->delivered]);
    const Delivery delivery = delivery_find(
        &(DeliveryRequest){search->plot, open, node->region, search->alive, goal, crate}, lines);
    search->work += delivery.work;
    return delivery;
}

/* `sources` was found with this crate still in the way. So a delivery joins it one square from the
 * crate, or two squares if the player has to stand where the crate was. */
static bool may_be_delivered(const Plot *plot, const uint64_t *open, const uint64_t *sources,
                             Square crate)
{
    for (Move direction = MOVE_UP; direction <= MOVE_RIGHT; direction++) {
        const Square next = plot_neighbour(plot, crate, direction);
        if (next != NO_SQUARE && squares_have(open, next) &&
            (squares_have(sources, next) || squares_have_neighbour(plot, sources, next, direction)))
            return true;
    }
    return false;
}

/* Finds a crate that can be delivered, and sets `crate`. If there is none, gives no pushes. */
static Delivery find_delivery(ParkingSearch *search, const ParkingNode *node, Square *crate)
{
    const Plot *plot = search->plot;
    Squares open, goal = {0}, sources;
    find_open(search, node, open);
    squares_flip(goal, search->warehouse->plan.packing_order[node->delivered]);
    delivery_sources(plot, open, goal, sources);
    for (*crate = squares_next(plot, node->loose, 0); *crate != NO_SQUARE;
         *crate = squares_next(plot, node->loose, *crate + 1)) {
        if (!may_be_delivered(plot, open, sources, *crate))
            continue;
        const Delivery delivery = try_crate(search, node, *crate, NULL);
        if (delivery.pushes > 0)
            return delivery;
    }
    return (Delivery){0};
}

static void enqueue(ParkingSearch *search, ParkingNode *node)
{
    ParkingQueue *queue = &search->queues[node->delivered];
    const int32_t index = (int32_t)(node - search->nodes);
    node->next_queued = NO_NODE;
    if (queue->first == NO_NODE)
        queue->first = index;
    else
        search->nodes[queue->last].next_queued = index;
    queue->last = index;
}

/* Stores a position, makes every delivery that is possible, and queues the jam that is left. */
static void visit(ParkingSearch *search, ParkingNode position, Square player)
{
    for (ParkingNode *node; (node = store(search, &position, player));) {
        position.parent = (int32_t)(node - search->nodes);
        if (node->delivered == search->crate_count) {
            search->solved = position.parent;
            return;
        }
        const Delivery delivery = find_delivery(search, node, &position.crate);
        if (delivery.pushes == 0) {
            enqueue(search, node);
            return;
        }
        squares_flip(position.loose, position.crate);
        position.delivered++;
        position.pushes = delivery.pushes;
        player = delivery.player;
    }
}

/* Whether a crate is part of 2 x 2 squares with no open floor, where it can never move again. */
static bool is_frozen(const Plot *plot, const uint64_t *open, Square crate)
{
    for (Move vertical = MOVE_UP; vertical <= MOVE_DOWN; vertical++) {
        const Square next = plot_neighbour(plot, crate, vertical);
        if (next != NO_SQUARE && squares_have(open, next))
            continue;
        for (Move sideways = MOVE_LEFT; sideways <= MOVE_RIGHT; sideways++)
            if (!squares_have_neighbour(plot, open, crate, sideways) &&
                (next == NO_SQUARE || !squares_have_neighbour(plot, open, next, sideways)))
                return true;
    }
    return false;
}

/* Tries each single push. No crate is parked on a target, since only deliveries fill those. */
static void expand(ParkingSearch *search, int32_t index)
{
    const Plot *plot = search->plot;
    const ParkingNode *node = &search->nodes[index];
    Squares open;
    find_open(search, node, open);
    for (Square crate = squares_next(plot, node->loose, 0); crate != NO_SQUARE;
         crate = squares_next(plot, node->loose, crate + 1)) {
        squares_flip(open, crate);
        for (Move direction = MOVE_UP; direction <= MOVE_RIGHT; direction++) {
            const Square ahead = plot_neighbour(plot, crate, direction);
            if (search->solved != NO_NODE ||
                !squares_have_neighbour(plot, node->region, crate, move_opposite(direction)) ||
                ahead == NO_SQUARE || !squares_have(open, ahead) ||
                !squares_have(search->alive, ahead) ||
                squares_have(search->warehouse->plan.room.targets, ahead) ||
                is_frozen(plot, open, ahead))
                continue;
            ParkingNode next = *node;
            squares_flip(next.loose, crate);
            squares_flip(next.loose, ahead);
            next.parent = index;
            next.crate = crate;
            next.direction = direction;
            next.pushes = 1;
            visit(search, next, crate);
        }
        squares_flip(open, crate);
    }
}

/* False if a crate starts where it could never be delivered from. */
static bool begin(ParkingSearch *search, const Warehouse *warehouse, int32_t limit)
{
    const Plot *plot = search->plot;
    const Room *room = &warehouse->plan.room;
    search->warehouse = warehouse;
    search->crate_count = squares_count(plot, warehouse->crates);
    search->count = search->work = 0;
    search->limit = limit;
    search->solved = NO_NODE;
    memset(search->buckets, NO_NODE, search->bucket_count * sizeof *search->buckets);
    memcpy(search->unfilled[0], room->floor, sizeof room->floor);
    for (int32_t i = 0; i < search->crate_count; i++) {
        memcpy(search->unfilled[i + 1], search->unfilled[i], sizeof room->floor);
        squares_flip(search->unfilled[i + 1], warehouse->plan.packing_order[i]);
        search->queues[i].first = NO_NODE;
    }
    delivery_sources(plot, room->floor, room->targets, search->alive);

    ParkingNode start = {.parent = NO_NODE};
    memcpy(start.loose, warehouse->crates, sizeof start.loose);
    Squares open;
    find_open(search, &start, open);
    for (Square crate = squares_next(plot, start.loose, 0); crate != NO_SQUARE;
         crate = squares_next(plot, start.loose, crate + 1))
        if (!squares_have(search->alive, crate) || is_frozen(plot, open, crate))
            return false;
    visit(search, start, warehouse->player);
    return true;
}

/* Goes through the solution from its end. */
static void measure(const ParkingSearch *search, ParkingReport *report)
{
    Squares parked = {0}; /* the crates that later pushes of this jam move */
    bool jammed = false;
    for (const ParkingNode *node = &search->nodes[search->solved]; node->parent != NO_NODE;
         node = &search->nodes[node->parent]) {
        report->pushes += node->pushes;
        if (node->delivered > search->nodes[node->parent].delivered) {
            report->free_crates++;
            memset(parked, 0, sizeof parked);
            jammed = false;
            continue;
        }
        const Square ahead = node->crate + search->plot->strides[node->direction];
        report->free_crates = 0;
        report->jams += !jammed;
        report->parking_pushes++;
        report->parked_crates += !squares_have(parked, ahead);
        squares_put(parked, ahead, false);
        squares_put(parked, node->crate, true);
        jammed = true;
    }
}

ParkingReport parking_solve(ParkingSearch *search, const Warehouse *warehouse, int32_t limit)
{
    int32_t delivered = begin(search, warehouse, limit) ? search->crate_count - 1 : -1;
    while (delivered >= 0 && search->solved == NO_NODE && search->count < limit) {
        ParkingQueue *queue = &search->queues[delivered];
        if (queue->first == NO_NODE) {
            delivered--;
            continue;
        }
        const int32_t index = queue->first;
        queue->first = search->nodes[index].next_queued;
        expand(search, index);
        delivered = search->crate_count - 1;
    }
    ParkingReport report = {
        .solved = search->solved != NO_NODE, .positions = search->count, .work = search->work};
    if (report.solved)
        measure(search, &report);
    return report;
}

Generated parking_draft(ParkingSearch *search)
{
    ParkingReport report = {0};
    measure(search, &report);
    PushLine *lines = memory_new((size_t)report.pushes, sizeof *lines);
    PushLine *line = lines + report.pushes;
    for (const ParkingNode *node = &search->nodes[search->solved]; node->parent != NO_NODE;
         node = &search->nodes[node->parent]) {
        const ParkingNode *parent = &search->nodes[node->parent];
        line -= node->pushes;
        if (node->delivered > parent->delivered)
            try_crate(search, parent, node->crate, line);
        else
            *line = (PushLine){node->crate, node->direction, 1};
    }
    const Warehouse *warehouse = search->warehouse;
    Room room = warehouse->plan.room;
    for (int32_t word = 0; word < search->plot->words; word++)
        room.targets[word] &= ~search->unfilled[search->crate_count][word];
    Generated draft = draft_play(&room, warehouse->crates, warehouse->player, lines, report.pushes);
    draft.lines = 0;
    free(lines);
    return draft;
}
