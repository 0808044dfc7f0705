/* Known solutions, and joining one from the current position. */
#include "game/session/known_solutions.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "game/session/route.h"
#include "rules/move.h"

enum { MOST_FROM_MIDWAY = 6 };

typedef struct {
    Position *from;
    char *moves;
    Polish polish;
} KnownSolution;

struct KnownSolutions {
    const Level *level;
    KnownSolution *known; /* the oldest first */
    size_t count, capacity;
};

KnownSolutions *known_solutions_new(const Level *level)
{
    KnownSolutions *solutions = memory_new(1, sizeof *solutions);
    solutions->level = level;
    return solutions;
}

static void forget(KnownSolutions *solutions, size_t index)
{
    KnownSolution *known = &solutions->known[index];
    free(known->from);
    free(known->moves);
    memmove(known, known + 1, (--solutions->count - index) * sizeof *known);
}

void known_solutions_free(KnownSolutions *solutions)
{
    if (!solutions)
        return;
    while (solutions->count > 0)
        forget(solutions, solutions->count - 1);
    free(solutions->known);
    free(solutions);
}

static void make_room(KnownSolutions *solutions)
{
    size_t from_midway = 0;
    for (size_t index = solutions->count; index-- > 0;)
        if (solutions->known[index].from->moves > 0 && ++from_midway >= MOST_FROM_MIDWAY)
            forget(solutions, index);
    solutions->known = memory_grow(solutions->known, &solutions->capacity, solutions->count + 1,
                                   sizeof *solutions->known);
}

void known_solutions_teach(KnownSolutions *solutions, const Position *from, const char *moves,
                           Polish polish)
{
    Position end;
    position_copy(&end, from, solutions->level);
    const size_t length = move_replay(&end, solutions->level, moves);
    if (!position_solved(&end, solutions->level))
        return;
    make_room(solutions);
    KnownSolution *known = &solutions->known[solutions->count++];
    *known = (KnownSolution){memory_new(1, sizeof *from), memory_copy_bytes(moves, length), polish};
    position_copy(known->from, from, solutions->level);
}

/* Where a solution can be joined: just before its last push from this arrangement of crates. */
typedef struct {
    const char *rest; /* NULL if it never has that arrangement */
    Square stand;
} Junction;

static Junction find_junction(const Level *level, const KnownSolution *known,
                              const Position *position)
{
    Junction junction = {NULL, NO_SQUARE};
    Position along;
    position_copy(&along, known->from, level);
    Move move;
    for (const char *rest = known->moves; move_from_letter(*rest, &move); rest++) {
        if (position_has_crate(&along, level_neighbour(level, along.player, move)) &&
            along.crates_home == position->crates_home &&
            position_same_crates(&along, position, level))
            junction = (Junction){rest, along.player};
        move_apply(&along, level, plain_rules(), move);
    }
    return junction;
}

bool known_solutions_best(const KnownSolutions *solutions, const Position *position, Text *moves,
                          Polish *polish)
{
    bool found = false;
    for (size_t i = 0; i < solutions->count; i++) {
        const KnownSolution *known = &solutions->known[i];
        const Junction junction = find_junction(solutions->level, known, position);
        Text joined = {0};
        if (junction.rest &&
            route_walk(solutions->level, position, BY_PUSHING, junction.stand, &joined)) {
            text_add(&joined, junction.rest);
            if (!found || joined.length < moves->length ||
                (joined.length == moves->length && known->polish > *polish)) {
                text_cut(moves, 0);
                text_add(moves, joined.bytes);
                *polish = known->polish;
                found = true;
            }
        }
        text_free(&joined);
    }
    return found;
}

bool solution_first_trip(const Level *level, const Position *position, const char *solution,
                         Trip *trip)
{
    Position along;
    position_copy(&along, position, level);
    const char *first = NULL, *last = NULL;
    Move move;
    for (const char *at = solution; move_from_letter(*at, &move); at++) {
        const Square stand = along.player;
        if (!(move_apply(&along, level, plain_rules(), move) & EVENT_PUSHED))
            continue;
        if (first && along.player != trip->destination)
            break;
        if (!first) {
            first = at;
            *trip = (Trip){.crate = along.player, .stand = stand, .first_push = move};
        }
        trip->destination = level_neighbour(level, along.player, move);
        last = at;
    }
    if (first)
        text_add_bytes(&trip->moves, first, (size_t)(last - first) + 1);
    return first != NULL;
}
