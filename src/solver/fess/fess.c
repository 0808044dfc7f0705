/* The bookkeeping of feature-space search. A heap item's key is a bit for being deferred, then the
 * cost, and then the rating. Its detail is the macro move. */
#include "solver/fess/fess.h"

enum { FIRST_OFFER = 8, MAX_COST = (1 << (63 - RATING_BITS)) - 1 };
enum { TO_SHIFT = 2, FROM_SHIFT = TO_SHIFT + FESS_CELL_BITS };
#define REMINDER UINT32_MAX
#define DEFERRED ((uint64_t)1 << 63)

void fess_init(Fess *fess, Pool *pool, WorkCounter *counter, const Grid *grid,
               const FessParams *params)
{
    *fess = (Fess){
        .pool = pool, .counter = counter, .grid = grid, .params = params, .best = NO_FESS_NODE};
}

/* A new feature cell has the next turn. */
static int32_t find_feature_cell(Fess *fess, Rating features)
{
    for (int32_t i = fess->feature_cell_count; i-- > 0;)
        if (fess->feature_cells[i].features == features)
            return i;
    fess->feature_cells = pool_grow(fess->pool, fess->feature_cells, &fess->feature_cell_capacity,
                                    (size_t)fess->feature_cell_count + 1, sizeof(FeatureCell));
    FeatureCell *feature_cell = &fess->feature_cells[fess->feature_cell_count];
    *feature_cell = (FeatureCell){.features = features};
    feature_cell->filled = grid_new_bits(fess->pool, fess->grid);
    feature_cell->emptied = grid_new_bits(fess->pool, fess->grid);
    fess->rotation = fess->feature_cell_count;
    return fess->feature_cell_count++;
}

static void descend(Fess *fess, FessNode *added, const FessChoice *choice)
{
    const FessParams *params = fess->params;
    const FessNode *parent = &fess->nodes[choice->index];
    added->parent = choice->index;
    added->from = choice->from;
    added->to = choice->to;
    if (!params->cell_by_own_rating && parent->best < added->best)
        added->best = parent->best;
    const bool stays = ((parent->best ^ added->best) & params->feature_cell_mask) == 0;
    added->feature_cell = stays ? parent->feature_cell
                                : find_feature_cell(fess, added->best & params->feature_cell_mask);
    if (params->costs_add_up && stays)
        added->cost = choice->cost;
}

int32_t fess_add(Fess *fess, const FessChoice *choice, NodeId node, const SearchState *state,
                 Rating rating)
{
    FessNode added = {.rating = rating, .best = rating, .node = node, .parent = NO_FESS_NODE};
    if (choice)
        descend(fess, &added, choice);
    else
        added.feature_cell = find_feature_cell(fess, rating & fess->params->feature_cell_mask);
    const FeatureCell *feature_cell = &fess->feature_cells[added.feature_cell];
    EACH_WORD (i, fess->grid->words) {
        feature_cell->filled[i] |= state->crates[i];
        feature_cell->emptied[i] |= ~state->crates[i];
    }
    if (fess->best == NO_FESS_NODE || rating < fess->nodes[fess->best].rating)
        fess->best = fess->node_count;
    fess->nodes = pool_grow(fess->pool, fess->nodes, &fess->node_capacity,
                            (size_t)fess->node_count + 1, sizeof added);
    fess->nodes[fess->node_count] = added;
    return fess->node_count++;
}

static uint32_t pack_move(Cell from, Cell to, Move direction)
{
    return (uint32_t)from << FROM_SHIFT | (uint32_t)to << TO_SHIFT | direction;
}

static uint32_t pack_macro(const MacroMove *macro)
{
    return pack_move(macro->from, macro->to, macro->direction);
}

static void enqueue(Fess *fess, int32_t index, uint32_t cost, Rating rating, uint32_t detail)
{
    cost += fess->nodes[index].cost;
    const uint64_t key = (uint64_t)(cost < MAX_COST ? cost : MAX_COST) << RATING_BITS | rating;
    heap_push(&fess->feature_cells[fess->nodes[index].feature_cell].queue, fess->pool,
              (HeapItem){key, (uint32_t)index, detail});
    work_spend(fess->counter, 3);
}

void fess_advise(Fess *fess, int32_t index, const MacroMove *macro)
{
    enqueue(fess, index, 0, macro->rating, pack_macro(macro));
}

void fess_remind(Fess *fess, int32_t index)
{
    enqueue(fess, index, 1, fess->nodes[index].rating, REMINDER);
}

/* Lists the `wanted` best macro moves in order; of equals, the earlier. Returns how many there are.
 */
static int32_t rank(MacroList macros, int32_t *ranking, int32_t wanted)
{
    int32_t length = 0;
    for (int32_t i = 0; i < macros.count; i++) {
        const Rating rating = macros.items[i].rating;
        if (length == wanted && rating >= macros.items[ranking[wanted - 1]].rating)
            continue;
        int32_t at = length < wanted ? length++ : wanted - 1;
        for (; at > 0 && macros.items[ranking[at - 1]].rating > rating; at--)
            ranking[at] = ranking[at - 1];
        ranking[at] = i;
    }
    return length;
}

void fess_offer(Fess *fess, int32_t index, MacroList macros)
{
    const int32_t first = fess->nodes[index].offered, end = first == 0 ? FIRST_OFFER : 3 * first;
    fess->ranking = pool_grow(fess->pool, fess->ranking, &fess->ranking_capacity, (size_t)end + 1,
                              sizeof *fess->ranking);
    const int32_t length = rank(macros, fess->ranking, end + 1);
    work_spend(fess->counter, macros.count / 4 + length * (1 + length / 16));
    for (int32_t i = first; i < length; i++) {
        const MacroMove *macro = &macros.items[fess->ranking[i]];
        enqueue(fess, index, 1, macro->rating, i < end ? pack_macro(macro) : REMINDER);
    }
    fess->nodes[index].offered = end;
}

static FeatureCell *next_feature_cell(Fess *fess)
{
    fess->favour = !fess->favour;
    if (fess->favour && fess->best != NO_FESS_NODE) {
        FeatureCell *feature_cell = &fess->feature_cells[fess->nodes[fess->best].feature_cell];
        if (feature_cell->queue.count > 0)
            return feature_cell;
    }
    for (int32_t tried = 0; tried < fess->feature_cell_count; tried++) {
        FeatureCell *feature_cell = &fess->feature_cells[fess->rotation];
        fess->rotation = (fess->rotation > 0 ? fess->rotation : fess->feature_cell_count) - 1;
        if (feature_cell->queue.count > 0)
            return feature_cell;
    }
    return NULL;
}

bool fess_next(Fess *fess, FessChoice *choice)
{
    FeatureCell *feature_cell = next_feature_cell(fess);
    if (!feature_cell)
        return false;
    const HeapItem item = heap_pop(&feature_cell->queue);
    work_spend(fess->counter, 10);
    *choice = (FessChoice){
        .index = (int32_t)item.node,
        .from = item.detail == REMINDER ? NO_CELL : (Cell)(item.detail >> FROM_SHIFT),
        .to = (Cell)(item.detail >> TO_SHIFT & FESS_MAX_CELLS),
        .direction = (Move)(item.detail % DIRECTIONS),
        .cost = (uint32_t)(item.key >> RATING_BITS & MAX_COST),
        .deferred = (item.key & DEFERRED) != 0,
        .rating = item.key & (((Rating)1 << RATING_BITS) - 1),
    };
    return true;
}

bool fess_defer(Fess *fess, const FessChoice *choice, const Word *crates)
{
    if (choice->deferred)
        return false;
    if (!fess->novelty)
        fess->novelty = novelty_new(fess->pool, fess->grid);
    const FessNode *node = &fess->nodes[choice->index];
    const Rating gist = rating_gist(choice->rating);
    const uint32_t plateau = (uint32_t)(cell_key(node->feature_cell) ^ cell_key((Cell)gist) >> 32);
    work_spend(fess->counter, 4);
    if (novelty_record_pairs(fess->novelty, plateau, crates, choice->to) ||
        choice->cost == node->cost || gist < rating_gist(node->best))
        return false;
    const HeapItem item = {DEFERRED | (uint64_t)choice->cost << RATING_BITS | choice->rating,
                           (uint32_t)choice->index,
                           pack_move(choice->from, choice->to, choice->direction)};
    heap_push(&fess->feature_cells[node->feature_cell].queue, fess->pool, item);
    return true;
}

/* Advisors. */

enum { MAX_TRIES = 20 };

/* Notes in each macro move which advisors want it. Returns all that want any. */
static uint32_t mark_wanted(const Fess *fess, const Consultation *consultation)
{
    const FessParams *params = fess->params;
    const FeatureCell *feature_cell =
        &fess->feature_cells[fess->nodes[consultation->index].feature_cell];
    const Rating before = fess->nodes[consultation->index].rating;
    Rating masks[FEATURES];
    for (Feature feature = 0; feature < FEATURES; feature++)
        masks[feature] = scale_mask(&params->scale, feature);
    uint32_t all = 0;
    for (int32_t i = 0; i < consultation->macros.count; i++) {
        MacroMove *macro = &consultation->macros.items[i];
        macro->advisors = 0;
        if ((macro->rating & masks[FEATURE_LEFT]) > (before & masks[FEATURE_LEFT]))
            continue;
        const bool better = macro->rating < before;
        uint32_t wanting =
            (uint32_t)macro->opens << ADVISOR_OPENING |
            (uint32_t)!bits_has(feature_cell->filled, macro->to) << ADVISOR_NEW_CELL |
            (uint32_t)!bits_has(feature_cell->emptied, macro->from) << ADVISOR_NEW_CRATE |
            (uint32_t)better << ADVISOR_BETTER |
            (uint32_t)(better && macro->from == consultation->next_crate) << ADVISOR_NEXT_CRATE;
#pragma GCC unroll 16
        for (Feature feature = 0; feature < FEATURES; feature++)
            wanting |= (uint32_t)((macro->rating & masks[feature]) < (before & masks[feature]))
                       << feature;
        macro->advisors = wanting & params->advisors & (macro->regions > 0 ? params->bold : ~0U);
        all |= macro->advisors;
    }
    work_spend(fess->counter, consultation->macros.count);
    return all;
}

static MacroMove *best_wanted(MacroList macros, uint32_t advisors)
{
    MacroMove *best = NULL;
    for (int32_t i = 0; i < macros.count; i++)
        if (macros.items[i].advisors & advisors && (!best || macros.items[i].rating < best->rating))
            best = &macros.items[i];
    return best;
}

void fess_consult(Fess *fess, const Consultation *consultation)
{
    uint32_t waiting = mark_wanted(fess, consultation);
    for (int32_t tries = 0; waiting && tries < MAX_TRIES; tries++) {
        MacroMove *macro = best_wanted(consultation->macros, waiting);
        work_spend(fess->counter, consultation->macros.count / 8);
        if (!macro)
            break;
        if (consultation->is_worth_trying(consultation->user, consultation->state, macro)) {
            fess_advise(fess, consultation->index, macro);
            waiting &= ~macro->advisors;
        }
        macro->advisors = 0;
    }
}
