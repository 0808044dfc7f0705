/* A bucket queue for each group of a beam search. */
#include "solver/optimizer/vicinity/shortlist.h"

#include <string.h>

void shortlist_restart(Shortlist *shortlist, size_t group_count, size_t width)
{
    shortlist->group_count = group_count;
    shortlist->width = width;
    shortlist->count = 1;
    for (size_t i = 0; i < group_count; i++) {
        ShortlistGroup *group = &shortlist->groups[i];
        if (group->lowest <= group->highest)
            memset(&group->first[group->lowest], 0,
                   (size_t)(group->highest - group->lowest + 1) * sizeof group->first[0]);
        group->lowest = group->cutoff = SHORTLIST_RANKS;
        group->highest = 0;
        group->kept = 0;
    }
}

void shortlist_free(Shortlist *shortlist)
{
    quota_free(shortlist->quota, shortlist->items);
}

bool shortlist_reserve(Shortlist *shortlist, size_t count)
{
    BeamCandidate *items = quota_grow(shortlist->quota, shortlist->items, &shortlist->capacity,
                                      shortlist->count + count, sizeof *items);
    if (items)
        shortlist->items = items;
    return items != NULL;
}

bool shortlist_take(Shortlist *shortlist, BeamCandidate *candidate, size_t *group_index)
{
    for (size_t i = 0; i < shortlist->group_count; i++) {
        ShortlistGroup *group = &shortlist->groups[i];
        for (; group->lowest < group->cutoff; group->lowest++) {
            uint32_t *first = &group->first[group->lowest];
            if (*first != 0) {
                *candidate = shortlist->items[*first];
                *first = candidate->next;
                *group_index = i;
                return true;
            }
        }
    }
    return false;
}

void shortlist_keep(Shortlist *shortlist, size_t group_index)
{
    ShortlistGroup *group = &shortlist->groups[group_index];
    if (group_index == 0)
        return;
    group->kept++;
    if (group->kept == shortlist->width)
        group->cutoff = group->lowest;
    else if (group->kept == shortlist_most_kept(shortlist->width))
        group->cutoff = 0;
}
