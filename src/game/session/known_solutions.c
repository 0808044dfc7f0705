/* Known solutions, and joining one from the current position. */
#include "game/session/known_solutions.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "game/session/route.h"
#include "rules/move.h"
#include "rules/reverse.h"

enum { MOST_FOUND = 12 };

/* A search of this many positions takes long enough to be noticed. */
enum { HARD_WON_POSITIONS = 20000 };

typedef struct {
    Position *from;
    char *moves;
    Polish polish;
    bool given; /* it is kept for good */
    bool whole; /* it starts where the level does */
} KnownSolution;

struct KnownSolutions {
    const Level *level;
    KnownSolution *known; /* the oldest first */
    size_t count, capacity;
    char *hard_won;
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
    free(solutions->hard_won);
    free(solutions);
}

static void make_room(KnownSolutions *solutions)
{
    size_t found = 0;
    for (size_t index = solutions->count; index-- > 0;)
        if (!solutions->known[index].given && ++found > MOST_FOUND)
            forget(solutions, index);
    solutions->known = memory_grow(solutions->known, &solutions->capacity, solutions->count + 1,
                                   sizeof *solutions->known);
}

static bool has_whole(const KnownSolutions *solutions, const char *moves, Polish polish)
{
    for (size_t i = 0; i < solutions->count; i++) {
        const KnownSolution *known = &solutions->known[i];
        if (known->whole && known->polish >= polish && strcmp(known->moves, moves) == 0)
            return true;
    }
    return false;
}

static void note(KnownSolutions *solutions, const Position *from, const char *moves, Polish polish,
                 bool given)
{
    const Level *level = solutions->level;
    Position start, end;
    position_start(&start, level);
    position_copy(&end, from ? from : &start, level);
    const size_t length = move_replay(&end, level, moves);
    if (!position_solved(&end, level) || (!from && !given && has_whole(solutions, moves, polish)))
        return;
    make_room(solutions);
    KnownSolution *known = &solutions->known[solutions->count++];
    *known = (KnownSolution){memory_new(1, sizeof start), memory_copy_bytes(moves, length), polish,
                             given, !from};
    position_copy(known->from, from ? from : &start, level);
}

void known_solutions_give(KnownSolutions *solutions, const char *moves, Polish polish)
{
    note(solutions, NULL, moves, polish, true);
}

void known_solutions_add(KnownSolutions *solutions, const Position *from, const char *moves,
                         Polish polish)
{
    note(solutions, from, moves, polish, false);
}

void known_solutions_learn(KnownSolutions *solutions, const Answer *answer)
{
    if (!answer->whole_solution)
        return;
    known_solutions_add(solutions, NULL, answer->whole_solution, POLISH_NONE);
    if (answer->positions >= HARD_WON_POSITIONS) {
        free(solutions->hard_won);
        solutions->hard_won = memory_copy_string(answer->whole_solution);
    }
}

char *known_solutions_take_hard_won(KnownSolutions *solutions)
{
    char *moves = solutions->hard_won;
    solutions->hard_won = NULL;
    return moves;
}

bool known_solutions_any(const KnownSolutions *solutions)
{
    return solutions->count > 0;
}

/* Before its first pull, a reverse game can be won exactly if the level can. */
GameCopy *game_copy_new(const KnownSolutions *solutions, const History *history, size_t snapshot,
                        bool reverse)
{
    GameCopy *copy = memory_new(1, sizeof *copy);
    history_read(history, snapshot, &copy->position);
    Text moves = {0};
    if (!reverse)
        history_spell(history, snapshot, &moves);
    else if (copy->position.pushes > 0)
        reverse_unwind(history, snapshot, &moves);
    else
        position_start(&copy->position, solutions->level);
    copy->moves = memory_copy_string(text_string(&moves));
    text_free(&moves);

    copy->solutions = memory_new(solutions->count + 1, sizeof *copy->solutions);
    size_t count = 0;
    for (size_t i = 0; i < solutions->count; i++)
        if (solutions->known[i].whole)
            copy->solutions[count++] = memory_copy_string(solutions->known[i].moves);
    copy->game = (GameSoFar){&copy->position, reverse && copy->position.pushes > 0, copy->moves,
                             (const char *const *)copy->solutions, count};
    return copy;
}

void game_copy_free(GameCopy *copy)
{
    if (!copy)
        return;
    for (size_t i = 0; i < copy->game.solution_count; i++)
        free(copy->solutions[i]);
    free(copy->solutions);
    free(copy->moves);
    free(copy);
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
