/* The beam search. After each turn it keeps the lines of play that are nearest to solving the bare
 * puzzle. */
#include "generate/nests/beam.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "rules/move.h"

typedef struct {
    NestsSnapshot snapshot;
    int32_t distance;
    uint8_t parent, move; /* the line in the layer before, and the Move that led on from it */
} BeamLine;

/* The lines that are kept after some number of turns. */
typedef struct {
    BeamLine *lines;
    uint8_t order[BEAM_WIDE]; /* their indexes, nearest first; of equals, the first found */
    int32_t count, width;
} BeamLayer;

typedef struct {
    const Level *level;
    const MoveTable *table;
    const PushPlan *plan;
    BeamLayer layers[NESTS_MAX_PROOF + 1];
} Beam;

static bool same_nest(const Nest *a, const Nest *b)
{
    return a->monster == b->monster && a->count == b->count && a->rest == b->rest &&
           a->aiming == b->aiming && (!a->aiming || a->aim == b->aim);
}

static bool same_game(const NestsSnapshot *a, const NestsSnapshot *b)
{
    bool same = a->player == b->player && a->crates == b->crates;
    for (int32_t i = 0; same && i < a->state.nest_count; i++)
        same = same_nest(&a->state.nests[i], &b->state.nests[i]);
    return same;
}

/* Adds a line in its place, unless it is there already. A full layer loses its farthest line. */
static void keep(BeamLayer *layer, const BeamLine *line)
{
    int32_t place = layer->count;
    while (place > 0 && layer->lines[layer->order[place - 1]].distance > line->distance)
        place--;
    if (place == layer->width)
        return;
    for (int32_t i = place - 1; i >= 0; i--) {
        const BeamLine *other = &layer->lines[layer->order[i]];
        if (other->distance != line->distance)
            break;
        if (same_game(&other->snapshot, &line->snapshot))
            return;
    }
    const uint8_t index =
        layer->count < layer->width ? (uint8_t)layer->count++ : layer->order[layer->width - 1];
    memmove(layer->order + place + 1, layer->order + place, (size_t)(layer->count - 1 - place));
    layer->order[place] = index;
    layer->lines[index] = *line;
}

static bool follows_plan(const PushPlan *plan, const NestsSnapshot *snapshot)
{
    return !plan || snapshot->pushes == 0 || snapshot->crates == plan->crates[snapshot->pushes - 1];
}

/* Fills a layer from the one before it, with lines that can still end within `turns_left`. */
static void advance(Beam *beam, int32_t turn, int32_t turns_left)
{
    const BeamLayer *before = &beam->layers[turn - 1];
    for (int32_t i = 0; i < before->count; i++) {
        for (Move move = MOVE_UP; move <= MOVE_WAIT; move++) {
            BeamLine line = {before->lines[before->order[i]].snapshot, 0, before->order[i],
                             (uint8_t)move};
            const Events events = nests_snapshot_play(&line.snapshot, beam->level, move);
            if (!events || events & EVENT_BITTEN || !follows_plan(beam->plan, &line.snapshot))
                continue;
            line.distance =
                move_table_distance(beam->table, line.snapshot.crates, line.snapshot.player);
            if (line.distance <= turns_left)
                keep(&beam->layers[turn], &line);
        }
    }
}

static void write_proof(const Beam *beam, int32_t length, char *proof)
{
    proof[length] = '\0';
    uint8_t index = beam->layers[length].order[0];
    for (int32_t turn = length; turn > 0; turn--) {
        const BeamLine *line = &beam->layers[turn].lines[index];
        proof[turn - 1] = move_letter((Move)line->move, false);
        index = line->parent;
    }
}

static NestsSnapshot start_of(const NestsFloor *floor, const Level *level)
{
    Position start;
    position_start(&start, level);
    const NestsState state = nests_floor_state(floor, (Supplies){0});
    return nests_snapshot(&start, &state);
}

int32_t beam_prove(const NestsFloor *floor, const NestsSnapshot *from, BeamSearch search,
                   char proof[NESTS_MAX_PROOF + 1])
{
    const int32_t most_turns = search.most_turns;
    Level *level = nests_floor_level(floor);
    Beam *beam = memory_new(1, sizeof *beam);
    BeamLine *lines = memory_new((size_t)(most_turns + 1) * search.width, sizeof *lines);
    beam->level = level;
    beam->table = search.table;
    beam->plan = search.plan;
    for (int32_t turn = 0; turn <= most_turns; turn++) {
        beam->layers[turn].lines = lines + (size_t)turn * search.width;
        beam->layers[turn].width = (int32_t)search.width;
    }

    BeamLine first = {.snapshot = from ? *from : start_of(floor, level)};
    first.snapshot.state.supplies = (Supplies){.hearts = 1, .oil = most_turns};
    keep(&beam->layers[0], &first);

    int32_t length = 0;
    for (int32_t turn = 1; turn <= most_turns && length == 0; turn++) {
        advance(beam, turn, most_turns - turn);
        const BeamLayer *layer = &beam->layers[turn];
        if (layer->count > 0 && layer->lines[layer->order[0]].distance == 0)
            length = turn;
    }
    write_proof(beam, length, proof);
    free(lines);
    free(beam);
    level_free(level);
    return length;
}
