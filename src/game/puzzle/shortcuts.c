/* A window of a few trips slides along the solution, and the optimizer looks for a shorter way
 * between its ends. The windows start small, so that a saving is shown in the least that holds it.
 */
#include "game/puzzle/shortcuts.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/memory.h"
#include "game/session/route.h"
#include "rules/stride.h"
#include "solver/optimizer.h"

enum { FIRST_WINDOW = 25, LAST_WINDOW = 100 }; /* in moves */
enum { POSITIONS_A_WINDOW = 10000, MIB_A_WINDOW = 32 };

typedef struct {
    const char *solution;
    History *history;
    bool *taken; /* for each move, whether it is in a shortcut */
    const Budget *budget;
    double deadline;
    Shortcuts found;
} ShortcutSearch;

/* The level of getting from one snapshot to another, with the crates that stay put as walls. */
static Level *cut_out(const History *history, size_t from, size_t to)
{
    const Level *whole = history_level(history);
    Level *level = level_new(whole->width, whole->height);
    Position start, end;
    history_read(history, from, &start);
    history_read(history, to, &end);
    for (Square square = 0; square < level_squares(whole); square++)
        if (!level_has(whole, square, TILE_FLOOR) || position_has_crate(&start, square))
            level->tiles[square] = TILE_WALL;
    for (size_t snapshot = from; snapshot < to; snapshot++) {
        const Square crate =
            history_pushed(history, snapshot) ? stride_crate(history, snapshot) : NO_SQUARE;
        if (position_has_crate(&start, crate))
            level->tiles[crate] = TILE_CRATE;
    }
    for (Square square = 0; square < level_squares(whole); square++)
        if (position_has_crate(&end, square) && !level_has(level, square, TILE_WALL))
            level->tiles[square] |= TILE_TARGET;
    level->player = start.player;
    level->exit = to < history_length(history) ? end.player : NO_SQUARE;
    level_survey(level);
    return level;
}

/* The caller frees the result. If the crates end as they began, a walk may do. */
static char *shorten(const ShortcutSearch *search, size_t from, size_t to)
{
    Level *level = cut_out(search->history, from, to);
    Position start;
    position_start(&start, level);
    Text moves = {0};
    if (start.crates_home < level->crate_count || level->exit == NO_SQUARE ||
        !route_walk(level, &start, BY_PUSHING, level->exit, &moves)) {
        text_add_bytes(&moves, search->solution + from, to - from);
        Optimized result = optimizer_run(
            level, &start, moves.bytes, METRIC_MOVES,
            &(OptimizerBudget){0, MIB_A_WINDOW, POSITIONS_A_WINDOW, search->budget->watch});
        if (result.solution) {
            text_cut(&moves, 0);
            text_add(&moves, result.solution);
        }
        optimized_free(&result);
    }
    level_free(level);
    return text_release(&moves);
}

/* What both ways start or end with is no part of the shortcut. */
static void try_window(ShortcutSearch *search, size_t from, size_t to)
{
    char *shorter = shorten(search, from, to);
    size_t first = 0, end = strlen(shorter);
    if (end < to - from) {
        for (; first < end && shorter[first] == search->solution[from]; from++)
            first++;
        for (; end > first && shorter[end - 1] == search->solution[to - 1]; to--)
            end--;
        Shortcuts *found = &search->found;
        found->items =
            memory_grow(found->items, &found->capacity, found->count + 1, sizeof *found->items);
        found->items[found->count++] =
            (Shortcut){from, to, memory_copy_bytes(shorter + first, end - first)};
        memset(search->taken + from, true, to - from);
    }
    free(shorter);
}

static bool has_time(const ShortcutSearch *search)
{
    const Watch *watch = search->budget->watch;
    return !(watch && watch->cancel) &&
           (search->budget->seconds == 0 || clock_seconds() < search->deadline);
}

/* A trip that is longer than the largest window is one by itself. */
static void slide(ShortcutSearch *search, size_t size)
{
    const History *history = search->history;
    const size_t length = history_length(history);
    size_t tried_to = 0;
    for (size_t from = 0; from < length && has_time(search);
         from = stride_on(history, from, STRIDE_TRIP)) {
        size_t to = from;
        for (size_t next; to < length; to = next) {
            next = stride_on(history, to, STRIDE_TRIP);
            if (memchr(search->taken + to, true, next - to) ||
                (next - from > size && (to > from || size < LAST_WINDOW)))
                break;
        }
        if (to > from && to > tried_to) {
            const size_t count = search->found.count;
            try_window(search, from, to);
            tried_to = search->found.count > count ? 0 : to;
        }
    }
}

size_t shortcut_saving(const Shortcut *shortcut)
{
    return shortcut->to - shortcut->from - strlen(shortcut->moves);
}

static int compare_shortcuts(const void *left, const void *right)
{
    const Shortcut *a = left, *b = right;
    if (shortcut_saving(a) != shortcut_saving(b))
        return shortcut_saving(a) > shortcut_saving(b) ? -1 : 1;
    return (a->from > b->from) - (a->from < b->from);
}

Shortcuts shortcuts_find(const Level *level, const char *solution, const Budget *budget)
{
    ShortcutSearch search = {solution, history_of_moves(level, solution),
                             memory_new(strlen(solution), sizeof(bool)), budget,
                             .deadline = clock_seconds() + budget->seconds};
    for (size_t size = FIRST_WINDOW; size <= LAST_WINDOW; size *= 2)
        slide(&search, size);
    if (search.found.count > 0)
        qsort(search.found.items, search.found.count, sizeof(Shortcut), compare_shortcuts);
    history_free(search.history);
    free(search.taken);
    return search.found;
}

void shortcuts_free(Shortcuts *shortcuts)
{
    for (size_t i = 0; i < shortcuts->count; i++)
        free(shortcuts->items[i].moves);
    free(shortcuts->items);
    *shortcuts = (Shortcuts){0};
}
