/* Sets a slice up for the beam search: its direction, and the weight of each push. */
#include "solver/optimizer/vicinity/vicinity.h"

/* Turns pushes into the pulls that undo them, or back. */
static void turn_round(CrateLines *lines)
{
    crate_lines_reverse(lines);
    for (size_t i = 0; i < lines->count; i++) {
        const CrateLine line = lines->items[i];
        lines->items[i] =
            (CrateLine){line.to, line.from, (uint8_t)move_opposite((Move)line.direction)};
    }
}

/* What a crate adds to a position's rank by standing on a place. */
static int32_t place_rank(const PushGraph *graph, const VicinityParams *params, uint64_t salt,
                          SliceSquare place)
{
    const uint64_t noise = hash_key(salt + place) % (uint64_t)(params->rank_noise + 1);
    return params->potential_rank * graph->potential[place] + (int32_t)noise;
}

static void weigh_pushes(PushWeight *weights, const PushGraph *graph, const VicinityParams *params,
                         Random *random)
{
    const uint64_t salt = random_next(random);
    for (size_t place = 1; place < graph->slice->places; place++) {
        for (Move direction = MOVE_UP; direction <= MOVE_RIGHT; direction++) {
            if (graph->edges[place][direction].stand == NO_PLACE)
                continue;
            const SliceSquare from = (SliceSquare)place, to = graph->slice->next[place][direction];
            weights[place * DIRECTIONS + direction] = (PushWeight){
                params->beam.step_cost + params->push_cost +
                    (uint64_t)random_pick(random, params->cost_noise + 1),
                RANK_PER_STEP + params->push_rank + place_rank(graph, params, salt, to) -
                    place_rank(graph, params, salt, from),
            };
        }
    }
}

static bool search(Slice *slice, const VicinityParams *params, Random *random, Quota *quota,
                   PushGraph *graph, PushWeight *weights)
{
    const bool backward = params->backward;
    const BeamCourse course = {
        .graph = graph,
        .weights = weights,
        .first_crates = backward ? slice->last_crates : slice->first_crates,
        .first_player = backward ? slice->last_player : slice->first_player,
        .last_player = backward ? slice->first_player : slice->last_player,
    };
    const PlaceBits *goals = backward ? slice->first_crates : slice->last_crates;
    quota_spend(quota, push_graph_build(graph, slice, backward, course.first_crates, goals));
    weigh_pushes(weights, graph, params, random);
    if (backward)
        turn_round(&slice->lines);
    const bool fitted = vicinity_beam_search(&course, &params->beam, quota, &slice->lines);
    if (backward)
        turn_round(&slice->lines);
    return fitted;
}

bool vicinity_search(Slice *slice, const VicinityParams *params, Random *random, Quota *quota)
{
    PushGraph *graph = quota_alloc(quota, 1, sizeof *graph);
    PushWeight *weights = quota_alloc(quota, slice->places * DIRECTIONS, sizeof *weights);
    const bool fitted = graph && weights && search(slice, params, random, quota, graph, weights);
    quota_free(quota, graph);
    quota_free(quota, weights);
    return fitted;
}
