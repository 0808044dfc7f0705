/* Placing solutions. The collection's strings move as it grows, so all is decided before anything
 * is added to it. */
#include "formats/model/placing.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "formats/model/finder.h"
#include "rules/move.h"

enum { CHANCE_MAX_MOVES = 3 };

/* A solution that a level has or is to get. */
typedef struct {
    size_t level, order;
    const char *moves;
    size_t length; /* of the moves up to the win */
    Text strings;  /* for one that is to be added: its moves, title and notes. Otherwise empty. */
    Solution solution;
} Placement;

/* A level's solution that does not win with its last move. */
typedef struct {
    size_t level, number;
    bool wins; /* with an earlier one */
} Misfit;

typedef struct {
    Collection *collection;
    size_t first;
    bool *solved; /* for each level from `first`: whether one of its own solutions wins */
    Placement *placements;
    size_t placement_count, placement_capacity, added;
    Misfit *misfits;
    size_t misfit_count, misfit_capacity;
} Placing;

static Placement *note_placement(Placing *placing, size_t level, const char *moves, size_t length)
{
    placing->placements = memory_grow(placing->placements, &placing->placement_capacity,
                                      placing->placement_count + 1, sizeof(Placement));
    Placement *placement = &placing->placements[placing->placement_count];
    *placement = (Placement){
        .level = level, .order = placing->placement_count++, .moves = moves, .length = length};
    return placement;
}

/* Plans to give a level these moves, with what was said of the solution that they come from. */
static void plan(Placing *placing, const Solution *from, size_t level, const char *moves,
                 uint32_t line)
{
    Text strings = {0};
    text_format(&strings, "%s%c%s%c%s", moves, '\0', from->title, '\0', from->notes);
    Placement *placement = note_placement(placing, level, strings.bytes, strlen(moves));
    placement->strings = strings;
    const char *title = strings.bytes + placement->length + 1;
    const bool whole = strcmp(moves, from->moves) == 0;
    placement->solution = (Solution){.title = title,
                                     .notes = title + strlen(title) + 1,
                                     .moves = strings.bytes,
                                     .line = line,
                                     .cursor = placement->length,
                                     .fewest_moves = whole && from->fewest_moves,
                                     .fewest_pushes = whole && from->fewest_pushes,
                                     .found_by = from->found_by};
    placing->added++;
}

static void check_solution(Placing *placing, size_t index, size_t number, const Level *level,
                           const Position *start)
{
    const Solution solution = collection_solution(placing->collection, index, number);
    size_t played = 0;
    bool wins = false;
    if (level && !solution.reverse) {
        Position position;
        position_copy(&position, start, level);
        played = move_replay(&position, level, solution.moves);
        wins = position_solved(&position, level);
    }
    placing->solved[index - placing->first] |= wins;
    if (wins)
        note_placement(placing, index, solution.moves, played);
    if (!solution.saved_game && (!wins || solution.moves[played] != '\0')) {
        placing->misfits = memory_grow(placing->misfits, &placing->misfit_capacity,
                                       placing->misfit_count + 1, sizeof(Misfit));
        placing->misfits[placing->misfit_count++] = (Misfit){index, number, wins};
    }
}

static void check_level(Placing *placing, size_t index)
{
    const Entry entry = collection_entry(placing->collection, index);
    Level *level = entry.solution_count > 0 ? entry_level(&entry, &(Problem){0}) : NULL;
    Position start;
    if (level)
        position_start(&start, level);
    for (size_t i = 0; i < entry.solution_count; i++)
        check_solution(placing, index, i, level, &start);
    level_free(level);
}

/* Whether a solution that was written under one level is meant for another, which it solves. Very
 * few moves can do that by chance, so they must be in a list at the end of the file. */
static bool is_meant_for(const Placing *placing, Misfit misfit, const Match *match)
{
    const bool in_final_list =
        misfit.level + 1 == collection_count(placing->collection) &&
        collection_entry(placing->collection, misfit.level).solution_count > 1;
    return !misfit.wins && !placing->solved[match->level - placing->first] &&
           (strlen(match->moves) > CHANCE_MAX_MOVES || in_final_list);
}

/* A part that solves nothing stays with the level, where it is reported as a wrong solution. */
static void place_misfit(Placing *placing, Finder *finder, Misfit misfit, Matches *matches)
{
    const Solution solution = collection_solution(placing->collection, misfit.level, misfit.number);
    if (!finder_match(finder, &solution, misfit.level, matches))
        return;
    if (matches->count == 1 && matches->items->level != misfit.level &&
        !is_meant_for(placing, misfit, matches->items))
        return;
    if (!misfit.wins)
        collection_drop_solution(placing->collection, misfit.level, misfit.number);
    for (size_t i = 0; i < matches->count; i++) {
        const Match *match = &matches->items[i];
        if (match->level != NO_LEVEL || !misfit.wins)
            plan(placing, &solution, match->level == NO_LEVEL ? misfit.level : match->level,
                 match->moves, match->line);
    }
}

static void place_stray(Placing *placing, Finder *finder, const Solution *stray, Matches *matches)
{
    finder_match(finder, stray, stray->nearest, matches);
    for (size_t i = 0; i < matches->count; i++) {
        const Match *match = &matches->items[i];
        if (match->level != NO_LEVEL)
            plan(placing, stray, match->level, match->moves, match->line);
    }
}

static int compare_sizes(size_t a, size_t b)
{
    return (a > b) - (a < b);
}

static int compare_moves(const Placement *a, const Placement *b)
{
    if (a->level != b->level || a->length != b->length)
        return a->level != b->level ? compare_sizes(a->level, b->level)
                                    : compare_sizes(a->length, b->length);
    return strncasecmp(a->moves, b->moves, a->length);
}

/* Of equal moves, those that the level has already come first. */
static int by_moves(const void *one, const void *other)
{
    const Placement *a = one, *b = other;
    const int order = compare_moves(a, b),
              fresh = (a->strings.length > 0) - (b->strings.length > 0);
    return order != 0 ? order : fresh != 0 ? fresh : compare_sizes(a->order, b->order);
}

static int by_order(const void *one, const void *other)
{
    return compare_sizes(((const Placement *)one)->order, ((const Placement *)other)->order);
}

/* Adds what was planned, but no moves to a level that has them already. */
static void carry_out(Placing *placing, const char *file)
{
    Placement *placements = placing->placements;
    const size_t count = placing->placement_count;
    qsort(placements, count, sizeof *placements, by_moves);
    for (size_t i = count - 1; i > 0; i--)
        if (compare_moves(&placements[i - 1], &placements[i]) == 0)
            text_free(&placements[i].strings);
    qsort(placements, count, sizeof *placements, by_order);
    for (Placement *placement = placements; placement < placements + count; placement++) {
        placement->solution.file = file;
        if (placement->strings.length > 0)
            collection_insert_solution(placing->collection, placement->level, &placement->solution);
        text_free(&placement->strings);
    }
    collection_order_solutions(placing->collection, placing->first);
}

/* Returns false if there was too much to try. */
static bool place_all(Placing *placing, size_t first_bare)
{
    Finder *finder = finder_new(placing->collection, placing->first);
    Matches matches = {0};
    for (size_t i = 0; i < placing->misfit_count; i++)
        place_misfit(placing, finder, placing->misfits[i], &matches);
    for (size_t i = first_bare; i < collection_bare_count(placing->collection); i++) {
        const Solution bare = collection_bare_solution(placing->collection, i);
        if (bare.stray)
            place_stray(placing, finder, &bare, &matches);
    }
    const bool complete = !finder_exhausted(finder);
    matches_free(&matches);
    finder_free(finder);
    return complete;
}

void placing_settle(Collection *collection, const char *file, size_t first_level, size_t first_bare)
{
    const size_t end = collection_count(collection);
    Placing placing = {.collection = collection,
                       .first = first_level,
                       .solved = memory_new(end - first_level, sizeof(bool))};
    for (size_t i = first_level; i < end; i++)
        check_level(&placing, i);
    const bool complete = place_all(&placing, first_bare);
    collection_drop_strays(collection, first_bare);
    if (placing.added > 0)
        carry_out(&placing, file);
    if (!complete)
        collection_warn_at(collection, file, 0, "some solutions may be missed: " MATCHING_TOO_LONG);
    free(placing.solved);
    free(placing.placements);
    free(placing.misfits);
}
