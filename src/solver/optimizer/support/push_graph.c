/* Builds the graph of a lone crate's pushes, with its dead squares and distances. */
#include "solver/optimizer/support/push_graph.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "solver/optimizer/support/prices.h"

/* Pricing takes a search of the board for each goal. With more goals times places than this, or
 * more than PRICES_MAX_GOALS, every price is left at 0, which gives a weaker bound. */
enum { MOST_PRICED_DISTANCES = 1 << 16 };

/* Visiting this many places takes about as long as looking at one position. */
enum { PLACES_PER_WORK = 64 };

static PushEdge edge_at(const Slice *slice, bool backward, SliceSquare crate, Move direction)
{
    const SliceSquare to = slice->next[crate][direction];
    const PushEdge edge = backward ? (PushEdge){to, slice->next[to][direction]}
                                   : (PushEdge){slice->next[crate][move_opposite(direction)], to};
    const bool barred = slice_has(slice, backward ? crate : to, TILE_BARRED);
    return edge.clear == NO_PLACE || barred ? (PushEdge){0} : edge;
}

/* The fewest pushes from each place to any of the goals. */
static void measure(const PushGraph *graph, const SliceSquare *goals, size_t goal_count,
                    uint16_t *distance)
{
    const Slice *slice = graph->slice;
    SliceSquare queue[SLICE_MAX_PLACES];
    for (size_t place = 0; place < slice->places; place++)
        distance[place] = DEAD_DISTANCE;
    size_t count = 0;
    for (; count < goal_count; count++) {
        queue[count] = goals[count];
        distance[goals[count]] = 0;
    }
    for (size_t head = 0; head < count; head++) {
        for (Move direction = MOVE_UP; direction <= MOVE_RIGHT; direction++) {
            const SliceSquare from = slice->next[queue[head]][move_opposite(direction)];
            if (graph->edges[from][direction].stand != NO_PLACE &&
                distance[from] == DEAD_DISTANCE) {
                distance[from] = (uint16_t)(distance[queue[head]] + 1);
                queue[count++] = from;
            }
        }
    }
}

static void price_goals(PushGraph *graph, const PlaceBits *crate_set, const SliceSquare *goals,
                        size_t goal_count)
{
    const size_t places = graph->slice->places;
    SliceSquare crates[PRICES_MAX_GOALS];
    const size_t crate_count = places_list(crate_set, graph->slice->words, crates);
    uint16_t *distances = memory_new(goal_count * places, sizeof *distances);
    int32_t *costs = memory_new(crate_count * goal_count, sizeof *costs);
    for (size_t goal = 0; goal < goal_count; goal++) {
        measure(graph, &goals[goal], 1, &distances[goal * places]);
        for (size_t crate = 0; crate < crate_count; crate++) {
            const uint16_t distance = distances[goal * places + crates[crate]];
            costs[crate * goal_count + goal] = distance == DEAD_DISTANCE ? PRICES_NEVER : distance;
        }
    }
    int32_t prices[PRICES_MAX_GOALS];
    prices_find(costs, crate_count, goal_count, prices);
    for (size_t place = 0; place < places; place++)
        graph->potential[place] = PRICES_NEVER;
    for (size_t goal = 0; goal < goal_count; goal++) {
        graph->total_price += prices[goal];
        for (size_t place = 0; place < places; place++) {
            const uint16_t distance = distances[goal * places + place];
            if (distance != DEAD_DISTANCE && distance + prices[goal] < graph->potential[place])
                graph->potential[place] = distance + prices[goal];
        }
    }
    free(costs);
    free(distances);
}

uint64_t push_graph_build(PushGraph *graph, const Slice *slice, bool backward,
                          const PlaceBits *crates, const PlaceBits *goals)
{
    graph->slice = slice;
    graph->backward = backward;
    memcpy(graph->goals, goals, slice->words * sizeof *goals);
    for (size_t place = 0; place < slice->places; place++)
        for (Move direction = MOVE_UP; direction <= MOVE_RIGHT; direction++)
            graph->edges[place][direction] =
                edge_at(slice, backward, (SliceSquare)place, direction);

    SliceSquare goal_list[SLICE_MAX_PLACES];
    const size_t goal_count = places_list(goals, slice->words, goal_list);
    measure(graph, goal_list, goal_count, graph->nearest);
    for (size_t place = 0; place < slice->places; place++) {
        graph->potential[place] = graph->nearest[place];
        for (Move direction = MOVE_UP; direction <= MOVE_RIGHT; direction++)
            if (graph->nearest[slice->next[place][direction]] == DEAD_DISTANCE)
                graph->edges[place][direction] = (PushEdge){0};
    }

    graph->total_price = 0;
    const bool priced =
        goal_count <= PRICES_MAX_GOALS && goal_count * slice->places <= MOST_PRICED_DISTANCES;
    if (priced)
        price_goals(graph, crates, goal_list, goal_count);
    return 1 + slice->places * (4 + (priced ? goal_count : 0)) / PLACES_PER_WORK;
}

static bool blocks(const PlaceBits *crates, SliceSquare place)
{
    return place == NO_PLACE || places_have(crates, place);
}

static bool off_goal(const PushGraph *graph, SliceSquare wall_or_crate)
{
    return wall_or_crate != NO_PLACE && !places_have(graph->goals, wall_or_crate);
}

bool push_graph_frozen(const PushGraph *graph, const PlaceBits *crates, SliceSquare moved)
{
    if (graph->backward)
        return false;
    const Slice *slice = graph->slice;
    for (Move vertical = MOVE_UP; vertical <= MOVE_DOWN; vertical++) {
        const SliceSquare above = slice->next[moved][vertical];
        if (!blocks(crates, above))
            continue;
        for (Move horizontal = MOVE_LEFT; horizontal <= MOVE_RIGHT; horizontal++) {
            /* Between two walls the far corner reads as a wall, and rightly: nothing that stands
             * there can help the moved crate. */
            const SliceSquare beside = slice->next[moved][horizontal];
            const SliceSquare corner =
                above != NO_PLACE ? slice->next[above][horizontal] : slice->next[beside][vertical];
            if (blocks(crates, beside) && blocks(crates, corner) &&
                (off_goal(graph, moved) || off_goal(graph, above) || off_goal(graph, beside) ||
                 off_goal(graph, corner)))
                return true;
        }
    }
    return false;
}
