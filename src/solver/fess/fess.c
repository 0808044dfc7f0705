/* The bookkeeping of feature-space search. A ticket's key is the cost and then the rating, and its
 * detail is the haul. */
#include "solver/fess/fess.h"

enum { FIRST_OFFER = 6, MAX_COST = (1 << (64 - RATING_BITS)) - 1 };
enum { TO_SHIFT = 2, FROM_SHIFT = TO_SHIFT + FESS_CELL_BITS };
#define REMINDER UINT32_MAX

void fess_init(Fess *fess, Pool *pool, Effort *effort, const Grid *grid, const Manner *manner)
{
    *fess = (Fess){
        .pool = pool, .effort = effort, .grid = grid, .manner = manner, .best_spot = NO_SPOT};
}

/* A new niche has the next turn. */
static int32_t find_niche(Fess *fess, Rating features)
{
    for (int32_t i = fess->niche_count; i-- > 0;)
        if (fess->niches[i].features == features)
            return i;
    fess->niches = pool_grow(fess->pool, fess->niches, &fess->niche_capacity,
                             (size_t)fess->niche_count + 1, sizeof(Niche));
    Niche *niche = &fess->niches[fess->niche_count];
    *niche = (Niche){.features = features};
    niche->filled = grid_new_bits(fess->pool, fess->grid);
    niche->emptied = grid_new_bits(fess->pool, fess->grid);
    fess->rotation = fess->niche_count;
    return fess->niche_count++;
}

static void descend(Fess *fess, Spot *spot, const Choice *choice)
{
    const Manner *manner = fess->manner;
    const Spot *parent = &fess->spots[choice->spot];
    spot->parent = choice->spot;
    spot->from = choice->from;
    spot->to = choice->to;
    if (!manner->files_setbacks && parent->best < spot->best)
        spot->best = parent->best;
    const bool stays = ((parent->best ^ spot->best) & manner->niche_mask) == 0;
    spot->niche = stays ? parent->niche : find_niche(fess, spot->best & manner->niche_mask);
    if (manner->tallying == TALLY_PATH || (manner->tallying == TALLY_NICHE && stays))
        spot->cost = choice->cost;
}

int32_t fess_add(Fess *fess, const Choice *choice, Node node, const State *state, Rating rating)
{
    Spot spot = {.rating = rating, .best = rating, .node = node, .parent = NO_SPOT};
    if (choice)
        descend(fess, &spot, choice);
    else
        spot.niche = find_niche(fess, rating & fess->manner->niche_mask);
    const Niche *niche = &fess->niches[spot.niche];
    EACH_WORD (i, fess->grid->words) {
        niche->filled[i] |= state->crates[i];
        niche->emptied[i] |= ~state->crates[i];
    }
    if (fess->best_spot == NO_SPOT || rating < fess->spots[fess->best_spot].rating)
        fess->best_spot = fess->spot_count;
    fess->spots = pool_grow(fess->pool, fess->spots, &fess->spot_capacity,
                            (size_t)fess->spot_count + 1, sizeof spot);
    fess->spots[fess->spot_count] = spot;
    return fess->spot_count++;
}

static uint32_t pack_haul(const Haul *haul)
{
    return (uint32_t)haul->from << FROM_SHIFT | (uint32_t)haul->to << TO_SHIFT | haul->direction;
}

static void enqueue(Fess *fess, int32_t spot, uint32_t cost, Rating rating, uint32_t detail)
{
    cost += fess->spots[spot].cost;
    const uint64_t key = (uint64_t)(cost < MAX_COST ? cost : MAX_COST) << RATING_BITS | rating;
    heap_push(&fess->niches[fess->spots[spot].niche].queue, fess->pool,
              (Ticket){key, (uint32_t)spot, detail});
    effort_spend(fess->effort, 3);
}

void fess_advise(Fess *fess, int32_t spot, const Haul *haul)
{
    enqueue(fess, spot, 0, haul->rating, pack_haul(haul));
}

/* Lists the `wanted` best hauls in order; of equals, the earlier. Returns how many there are. */
static int32_t rank(Hauls hauls, int32_t *ranking, int32_t wanted)
{
    int32_t length = 0;
    for (int32_t i = 0; i < hauls.count; i++) {
        const Rating rating = hauls.items[i].rating;
        if (length == wanted && rating >= hauls.items[ranking[wanted - 1]].rating)
            continue;
        int32_t at = length < wanted ? length++ : wanted - 1;
        for (; at > 0 && hauls.items[ranking[at - 1]].rating > rating; at--)
            ranking[at] = ranking[at - 1];
        ranking[at] = i;
    }
    return length;
}

void fess_offer(Fess *fess, int32_t spot, Hauls hauls)
{
    const int32_t first = fess->spots[spot].offered, end = first == 0 ? FIRST_OFFER : 3 * first;
    fess->ranking = pool_grow(fess->pool, fess->ranking, &fess->ranking_capacity, (size_t)end + 1,
                              sizeof *fess->ranking);
    const int32_t length = rank(hauls, fess->ranking, end + 1);
    effort_spend(fess->effort, hauls.count / 4 + length * (1 + length / 16));
    for (int32_t i = first; i < length; i++) {
        const Haul *haul = &hauls.items[fess->ranking[i]];
        enqueue(fess, spot, 1, haul->rating, i < end ? pack_haul(haul) : REMINDER);
    }
    fess->spots[spot].offered = end;
}

static Niche *next_niche(Fess *fess)
{
    fess->favour = !fess->favour;
    if (fess->favour && fess->best_spot != NO_SPOT) {
        Niche *niche = &fess->niches[fess->spots[fess->best_spot].niche];
        if (niche->queue.count > 0)
            return niche;
    }
    for (int32_t tried = 0; tried < fess->niche_count; tried++) {
        Niche *niche = &fess->niches[fess->rotation];
        fess->rotation = (fess->rotation > 0 ? fess->rotation : fess->niche_count) - 1;
        if (niche->queue.count > 0)
            return niche;
    }
    return NULL;
}

bool fess_next(Fess *fess, Choice *choice)
{
    Niche *niche = next_niche(fess);
    if (!niche)
        return false;
    const Ticket ticket = heap_pop(&niche->queue);
    effort_spend(fess->effort, 10);
    *choice = (Choice){
        .spot = (int32_t)ticket.node,
        .from = ticket.detail == REMINDER ? NO_CELL : (Cell)(ticket.detail >> FROM_SHIFT),
        .to = (Cell)(ticket.detail >> TO_SHIFT & FESS_MAX_CELLS),
        .direction = (Move)(ticket.detail % DIRECTIONS),
        .cost = (uint32_t)(ticket.key >> RATING_BITS),
        .rating = ticket.key & (((Rating)1 << RATING_BITS) - 1),
    };
    return true;
}
