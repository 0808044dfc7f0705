/* The queue of a beam search: it hands out about `width` of the best-ranked candidates in each of
 * several groups, and drops the rest. */
#ifndef SOLVER_OPTIMIZER_VICINITY_SHORTLIST_H
#define SOLVER_OPTIMIZER_VICINITY_SHORTLIST_H

#include "solver/optimizer/support/quota.h"
#include "solver/optimizer/support/slice.h"

enum { SHORTLIST_GROUPS = 4, SHORTLIST_RANKS = 1024 };

/* A position that has not been built yet: a node of the beam, and what changes. */
typedef struct {
    uint32_t parent;
    uint32_t next; /* the shortlist's own: the next of the same group and rank */
    uint16_t walk;
    CrateLine line; /* `from` is NO_PLACE if nothing changes */
    bool old;       /* the parent is in the layer before */
} BeamCandidate;

typedef struct {
    uint32_t first[SHORTLIST_RANKS]; /* a list for each rank; 0 ends it */
    int32_t lowest, highest;         /* all the lists outside these ranks are empty */
    int32_t cutoff;                  /* this rank and worse ones are dropped */
    size_t kept;
} ShortlistGroup;

/* Zero it, set the quota, and call shortlist_restart(). */
typedef struct {
    Quota *quota;
    size_t width, group_count;
    ShortlistGroup groups[SHORTLIST_GROUPS];
    BeamCandidate *items; /* from index 1 */
    size_t count, capacity;
} Shortlist;

/* Empties it. Group 0 has no limit on its width. */
void shortlist_restart(Shortlist *shortlist, size_t group_count, size_t width);
void shortlist_free(Shortlist *shortlist);

/* Makes room for this many more calls of shortlist_add(). False if there is no memory. */
bool shortlist_reserve(Shortlist *shortlist, size_t count);

/* Lower ranks are better. Those out of range count as the nearest that is in it. */
static inline void shortlist_add(Shortlist *shortlist, size_t group_index, int32_t rank,
                                 BeamCandidate candidate)
{
    if (group_index >= shortlist->group_count)
        return;
    ShortlistGroup *group = &shortlist->groups[group_index];
    rank = rank < 0 ? 0 : rank < SHORTLIST_RANKS ? rank : SHORTLIST_RANKS - 1;
    if (rank >= group->cutoff)
        return;
    group->lowest = rank < group->lowest ? rank : group->lowest;
    group->highest = rank > group->highest ? rank : group->highest;
    candidate.next = group->first[rank];
    group->first[rank] = (uint32_t)shortlist->count;
    shortlist->items[shortlist->count++] = candidate;
}

/* Takes the best candidate from the lowest group that has one. False if none is left. */
bool shortlist_take(Shortlist *shortlist, BeamCandidate *candidate, size_t *group_index);

/* Counts the candidate that was just taken against its group's width. */
void shortlist_keep(Shortlist *shortlist, size_t group_index);

/* A full group still hands out candidates that beat the last one it kept, since the best often
 * come late, from higher groups. This is the most that it keeps in all. */
static inline size_t shortlist_most_kept(size_t width)
{
    return 2 * width;
}

#endif
