/* Comparing two solutions. They are cut wherever both have just pushed into the same position.
 * Positions are told apart by a hash, since a rare mistake would only move a cut. */
#include "game/puzzle/shortcuts.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "rules/move.h"

typedef struct {
    uint64_t hash;
    size_t moves;
} Milestone;

static uint64_t mix(uint64_t value)
{
    value = (value + 1) * UINT64_C(0x9E3779B97F4A7C15);
    return (value ^ value >> 29) * UINT64_C(0xBF58476D1CE4E5B9);
}

/* The position after each push but the winning one. The caller frees the list. */
static Milestone *list_milestones(const Level *level, const char *solution, size_t *count)
{
    Milestone *milestones = memory_new(strlen(solution), sizeof *milestones);
    Position position;
    position_start(&position, level);
    uint64_t crates = 0;
    *count = 0;
    for (Move move; move_from_letter(*solution, &move); solution++) {
        const Events events = move_apply(&position, level, plain_rules(), move);
        if (!(events & EVENT_PUSHED) || events & EVENT_SOLVED)
            continue;
        const Square player = position.player;
        crates ^= mix((uint64_t)player) ^ mix((uint64_t)level_neighbour(level, player, move));
        milestones[(*count)++] =
            (Milestone){crates ^ mix((uint64_t)player + LEVEL_MAX_SQUARES), position.moves};
    }
    return milestones;
}

static int compare_hashes(const void *left, const void *right)
{
    const Milestone *a = left, *b = right;
    return (a->hash > b->hash) - (a->hash < b->hash);
}

static int64_t moves_saved(const Shortcut *shortcut)
{
    return (int64_t)(shortcut->long_to - shortcut->long_from) -
           (int64_t)(shortcut->short_to - shortcut->short_from);
}

static int compare_shortcuts(const void *left, const void *right)
{
    const Shortcut *a = left, *b = right;
    if (moves_saved(a) != moves_saved(b))
        return moves_saved(a) > moves_saved(b) ? -1 : 1;
    return a->long_from < b->long_from ? -1 : 1;
}

/* Ends the stretch here, keeps it if it saves anything, and starts the next. */
static void cut(Shortcuts *shortcuts, Shortcut *stretch, size_t long_moves, size_t short_moves)
{
    *stretch = (Shortcut){stretch->long_to, long_moves, stretch->short_to, short_moves};
    if (moves_saved(stretch) > 0)
        shortcuts->items[shortcuts->count++] = *stretch;
}

Shortcuts shortcuts_find(const Level *level, const char *longer, const char *shorter)
{
    size_t long_count, short_count;
    Milestone *along_long = list_milestones(level, longer, &long_count);
    Milestone *along_short = list_milestones(level, shorter, &short_count);
    qsort(along_long, long_count, sizeof *along_long, compare_hashes);
    Shortcuts shortcuts = {memory_new(short_count + 1, sizeof *shortcuts.items), 0};
    Shortcut stretch = {0};
    for (size_t i = 0; i < short_count; i++) {
        const Milestone *same =
            bsearch(&along_short[i], along_long, long_count, sizeof *same, compare_hashes);
        if (same && same->moves > stretch.long_to)
            cut(&shortcuts, &stretch, same->moves, along_short[i].moves);
    }
    cut(&shortcuts, &stretch, strlen(longer), strlen(shorter));
    qsort(shortcuts.items, shortcuts.count, sizeof *shortcuts.items, compare_shortcuts);
    free(along_long);
    free(along_short);
    return shortcuts;
}
