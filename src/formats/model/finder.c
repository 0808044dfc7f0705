/* Matching moves to levels.
 *
 * Moves say where the player walks, as seen from the start, and where the last crate ends up. For
 * each such place an index has the set of levels with floor or a target there. The moves are
 * replayed only on the few levels that are in all of their sets. */
#include "formats/model/finder.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "formats/model/moves.h"
#include "rules/move.h"

enum {
    WINDOW = 16, /* the side of the square around the start that the index covers */
    PLACES = WINDOW * WINDOW,
    GROUP_LEVELS = 64,
};

/* The index for 64 levels, each of which has a bit in every set. */
typedef struct {
    uint64_t floor[PLACES];   /* only within the window */
    uint64_t targets[PLACES]; /* from anywhere, wrapped around into the window */
} LevelGroup;

struct Finder {
    const Collection *collection;
    size_t first, count;
    LevelGroup *groups; /* NULL until it is needed */
    Level **levels;     /* those that moves have been replayed on */
    size_t steps;
};

/* The places that some moves need. */
typedef struct {
    uint8_t floor[PLACES];
    size_t floor_count;
    uint8_t target;
} Footprint;

Finder *finder_new(const Collection *collection, size_t first)
{
    Finder *finder = memory_new(1, sizeof *finder);
    const size_t count = collection_count(collection) - first;
    *finder = (Finder){collection, first, count, .levels = memory_new(count, sizeof(Level *))};
    return finder;
}

void finder_free(Finder *finder)
{
    for (size_t i = 0; i < finder->count; i++)
        level_free(finder->levels[i]);
    free((void *)finder->levels);
    free(finder->groups);
    free(finder);
}

bool finder_exhausted(const Finder *finder)
{
    return finder->steps > MATCHING_MAX_STEPS;
}

static uint8_t place_of(int32_t across, int32_t down)
{
    return (uint8_t)((uint32_t)down % WINDOW * WINDOW + (uint32_t)across % WINDOW);
}

static bool in_window(int32_t across, int32_t down)
{
    return abs(across) < WINDOW / 2 && abs(down) < WINDOW / 2;
}

static Level *parse_level(const Finder *finder, size_t index)
{
    const Entry entry = collection_entry(finder->collection, finder->first + index);
    return entry_level(&entry, &(Problem){0});
}

static void index_level(LevelGroup *group, uint64_t bit, const Level *level)
{
    for (Square square = 0; square < level_squares(level); square++) {
        if (!level_has(level, square, TILE_FLOOR))
            continue;
        const int32_t across = level_column(level, square) - level_column(level, level->player);
        const int32_t down = level_row(level, square) - level_row(level, level->player);
        if (in_window(across, down))
            group->floor[place_of(across, down)] |= bit;
        if (level_has(level, square, TILE_TARGET))
            group->targets[place_of(across, down)] |= bit;
    }
}

static void build_index(Finder *finder)
{
    finder->groups = memory_new(finder->count / GROUP_LEVELS + 1, sizeof *finder->groups);
    for (size_t i = 0; i < finder->count; i++) {
        Level *level = parse_level(finder, i);
        if (level)
            index_level(&finder->groups[i / GROUP_LEVELS], (uint64_t)1 << i % GROUP_LEVELS, level);
        level_free(level);
    }
}

static Footprint trace(const char *moves)
{
    static const int32_t step_across[DIRECTIONS] = {0, 0, -1, 1}, step_down[DIRECTIONS] = {-1, 1};
    Footprint footprint = {0};
    bool visited[PLACES] = {false};
    int32_t across = 0, down = 0;
    for (Move move; move_from_letter(*moves, &move); moves++) {
        across += step_across[move];
        down += step_down[move];
        const uint8_t place = place_of(across, down);
        if (in_window(across, down) && !visited[place]) {
            visited[place] = true;
            footprint.floor[footprint.floor_count++] = place;
        }
        footprint.target = place_of(across + step_across[move], down + step_down[move]);
    }
    return footprint;
}

/* All the moves must be used, or a long solution would match any trivial level by its first few. */
static bool solves(Finder *finder, size_t index, const char *moves)
{
    enum { STEPS_TO_SET_UP = 32 };
    if (!finder->levels[index])
        finder->levels[index] = parse_level(finder, index);
    const Level *level = finder->levels[index];
    if (!level)
        return false;
    Position position;
    position_start(&position, level);
    const size_t played = move_replay(&position, level, moves);
    finder->steps += STEPS_TO_SET_UP + (size_t)level_squares(level) + played;
    return moves[played] == '\0' && position_solved(&position, level);
}

static size_t find_level(Finder *finder, const char *moves, size_t nearest)
{
    if (!*moves || finder_exhausted(finder))
        return NO_LEVEL;
    if (nearest - finder->first < finder->count && solves(finder, nearest - finder->first, moves))
        return nearest;
    if (!finder->groups)
        build_index(finder);
    const Footprint footprint = trace(moves);
    for (size_t start = 0; start < finder->count && !finder_exhausted(finder);
         start += GROUP_LEVELS) {
        const LevelGroup *group = &finder->groups[start / GROUP_LEVELS];
        uint64_t fitting = group->targets[footprint.target];
        for (size_t i = 0; fitting && i < footprint.floor_count; i++)
            fitting &= group->floor[footprint.floor[i]];
        finder->steps += 1 + footprint.floor_count;
        for (size_t index = start; fitting; index++, fitting >>= 1)
            if ((fitting & 1) && solves(finder, index, moves))
                return finder->first + index;
    }
    return NO_LEVEL;
}

static void cut_matches(Matches *matches, size_t count)
{
    while (matches->count > count)
        free(matches->items[--matches->count].moves);
}

void matches_free(Matches *matches)
{
    cut_matches(matches, 0);
    free(matches->items);
    *matches = (Matches){0};
}

/* Takes over the moves. */
static bool add_match(Finder *finder, Matches *matches, char *moves, uint32_t line, size_t nearest)
{
    const size_t level = find_level(finder, moves, nearest);
    matches->items =
        memory_grow(matches->items, &matches->capacity, matches->count + 1, sizeof(Match));
    matches->items[matches->count++] = (Match){moves, line, level};
    return level != NO_LEVEL;
}

/* A number and a blank at the start of a line, as in "12 rrUU", count the lines and not the moves.
 */
static const char *past_line_number(const char *part)
{
    const char *past = part + strspn(part, " \t");
    past += strspn(past, "0123456789");
    return *past == ' ' || *past == '\t' ? past : part;
}

/* Returns whether at least half of the parts solve a level. */
static bool add_parts(Finder *finder, Matches *matches, const Solution *solution, size_t nearest)
{
    size_t solving = 0, expanded = 0;
    uint32_t line = solution->line;
    for (const char *part = solution->parts; part && *part && expanded <= MOVES_MAX;) {
        part = past_line_number(part);
        const size_t length = strcspn(part, ",\n");
        Text moves = {0};
        if (moves_parse(&moves, part, length, NULL) || moves.length > 0) {
            expanded += moves.length;
            solving += add_match(finder, matches, text_release(&moves), line, nearest);
        }
        text_free(&moves);
        line += part[length] == '\n';
        part += length + (part[length] != '\0');
    }
    return solving > 0 && 2 * solving >= matches->count && expanded <= MOVES_MAX;
}

bool finder_match(Finder *finder, const Solution *solution, size_t nearest, Matches *matches)
{
    cut_matches(matches, 0);
    const char *moves = solution->reverse ? "" : solution->moves;
    if (add_match(finder, matches, memory_copy_string(moves), solution->line, nearest))
        return true;
    Matches parts = {0};
    const bool divided = add_parts(finder, &parts, solution, nearest);
    if (divided) {
        matches_free(matches);
        *matches = parts;
    } else {
        matches_free(&parts);
    }
    return divided;
}
