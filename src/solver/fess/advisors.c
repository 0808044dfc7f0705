/* Advisors. */
#include "solver/fess/advisors.h"

enum { MAX_TRIES = 20 };

/* Notes in each haul which advisors want it. Returns all that want any. */
static uint32_t canvass(const Fess *fess, const Brief *brief)
{
    const Manner *manner = fess->manner;
    const Niche *niche = &fess->niches[fess->spots[brief->spot].niche];
    const Rating before = fess->spots[brief->spot].rating;
    Rating masks[FEATURES];
    for (Feature feature = 0; feature < FEATURES; feature++)
        masks[feature] = scale_mask(&manner->scale, feature);
    uint32_t all = 0;
    for (int32_t i = 0; i < brief->hauls.count; i++) {
        Haul *haul = &brief->hauls.items[i];
        haul->advisors = 0;
        if ((haul->rating & masks[FEATURE_LEFT]) > (before & masks[FEATURE_LEFT]))
            continue;
        const bool better = haul->rating < before;
        uint32_t wanting = (uint32_t)haul->opens << ADVISOR_OPENING |
                           (uint32_t)!bits_has(niche->filled, haul->to) << ADVISOR_NEW_CELL |
                           (uint32_t)!bits_has(niche->emptied, haul->from) << ADVISOR_NEW_CRATE |
                           (uint32_t)better << ADVISOR_BETTER |
                           (uint32_t)(better && haul->from == brief->next_crate)
                               << ADVISOR_NEXT_CRATE;
        for (Feature feature = 0; feature < FEATURES; feature++)
            wanting |= (uint32_t)((haul->rating & masks[feature]) < (before & masks[feature]))
                       << feature;
        haul->advisors = wanting & manner->advisors & (haul->regions > 0 ? manner->bold : ~0U);
        all |= haul->advisors;
    }
    effort_spend(fess->effort, brief->hauls.count);
    return all;
}

static Haul *best_wanted(Hauls hauls, uint32_t advisors)
{
    Haul *best = NULL;
    for (int32_t i = 0; i < hauls.count; i++)
        if (hauls.items[i].advisors & advisors && (!best || hauls.items[i].rating < best->rating))
            best = &hauls.items[i];
    return best;
}

void advisors_consult(Fess *fess, const Brief *brief)
{
    uint32_t waiting = canvass(fess, brief);
    for (int32_t tries = 0; waiting && tries < MAX_TRIES; tries++) {
        Haul *haul = best_wanted(brief->hauls, waiting);
        effort_spend(fess->effort, brief->hauls.count / 8);
        if (!haul)
            break;
        if (brief->is_fruitful(brief->context, brief->state, haul)) {
            fess_advise(fess, brief->spot, haul);
            waiting &= ~haul->advisors;
        }
        haul->advisors = 0;
    }
}
