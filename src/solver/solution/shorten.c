/* Shortening a solution. Each change replaces a stretch of the line by pushes that leave the same
 * crates and the same region, so the rest of the line still holds. */
#include "solver/solution/shorten.h"

#include <string.h>

#include "solver/board/macro.h"

enum { MAX_WORK = 400000, MAX_PASSES = 4 };

/* Pushes from `first` up to `end`, all of one crate. */
typedef struct {
    size_t first, end;
    Cell from, to;
    Cell player; /* after the last */
} PushRun;

typedef struct {
    const SearchContext *context;
    const Grid *grid;
    MacroGen *generator;
    PushList *line;
    PushList draft;
} Shortener;

static PushRun run_at(const Shortener *shortener, size_t first)
{
    const Push *pushes = shortener->line->pushes;
    PushRun run = {first, first, pushes[first].crate, pushes[first].crate, NO_CELL};
    for (; run.end < shortener->line->count && pushes[run.end].crate == run.to; run.end++) {
        run.player = run.to;
        run.to += shortener->grid->step[pushes[run.end].direction];
    }
    return run;
}

/* Plays some of the line's pushes and adds them to the draft. False if one cannot be made. */
static bool play(Shortener *shortener, SearchState *state, size_t first, size_t end)
{
    for (size_t i = first; i < end; i++) {
        const Push push = shortener->line->pushes[i];
        const int32_t step = shortener->grid->step[push.direction];
        if (bits_has(state->crates, push.crate + step))
            return false;
        if (state->player != push.crate - step) {
            state_settle(state, shortener->grid);
            work_spend(shortener->context->counter, flood_work(shortener->grid));
            if (!bits_has(state->reach, push.crate - step))
                return false;
        }
        state_move(state, state, shortener->grid, push.crate, push.crate + step, push.crate);
        push_list_add(&shortener->draft, shortener->context->pool, push);
    }
    return true;
}

/* Plays the shortest macro move from one cell to another, if any, and adds it to the draft. */
static bool macro(Shortener *shortener, SearchState *state, Cell from, Cell to)
{
    if (from == to)
        return true;
    state_settle(state, shortener->grid);
    const MacroList macros = macro_list_one(shortener->generator, state, from);
    for (int32_t i = 0; i < macros.count; i++) {
        if (macros.items[i].to == to) {
            push_list_add_macro(&shortener->draft, shortener->context, macros, i);
            macro_apply(shortener->context->course, state, state, &macros.items[i]);
            return true;
        }
    }
    return false;
}

/* Puts the draft in place of the pushes from `first` up to `end`, if the player ends where they
 * left the player and it is no longer than `most`. */
static bool adopt(Shortener *shortener, SearchState *state, size_t first, const PushRun *last,
                  size_t most)
{
    PushList *line = shortener->line;
    const size_t length = shortener->draft.count, tail = line->count - last->end;
    if (length > most || first + length + tail == 0)
        return false;
    state_settle(state, shortener->grid);
    if (!bits_has(state->reach, last->player))
        return false;
    if (length > 0)
        memcpy(line->pushes + first, shortener->draft.pushes, length * sizeof(Push));
    memmove(line->pushes + first + length, line->pushes + last->end, tail * sizeof(Push));
    line->count = first + length + tail;
    return true;
}

static SearchState *restart(Shortener *shortener, SearchState *trial, const SearchState *state)
{
    shortener->draft.count = 0;
    bits_copy(trial->crates, state->crates, shortener->grid->words);
    trial->hash = state->hash;
    trial->player = state->player;
    return trial;
}

/* Tries to do better than the run that starts at `state`. */
static bool improve(Shortener *shortener, const SearchState *state, const PushRun *run)
{
    SearchState trial;
    const size_t length = run->end - run->first;
    if (length > 2 && macro(shortener, restart(shortener, &trial, state), run->from, run->to) &&
        adopt(shortener, &trial, run->first, run, length - 1))
        return true;

    size_t again = run->end;
    while (again < shortener->line->count && shortener->line->pushes[again].crate != run->to)
        again++;
    work_spend(shortener->context->counter, (int32_t)((again - run->end) / 8 + 1));
    if (again == shortener->line->count)
        return false;
    const PushRun next = run_at(shortener, again);
    const size_t most = next.end - run->first;
    return (play(shortener, restart(shortener, &trial, state), run->end, again) &&
            macro(shortener, &trial, run->from, next.to) &&
            adopt(shortener, &trial, run->first, &next, most)) ||
           (macro(shortener, restart(shortener, &trial, state), run->from, next.to) &&
            play(shortener, &trial, run->end, again) &&
            adopt(shortener, &trial, run->first, &next, most));
}

void shorten(PushList *line, const SearchContext *context)
{
    const Search *search = context->search;
    WorkCounter *counter = context->counter;
    if (counter->stopped)
        return;
    Shortener shortener = {
        context, search->grid, macro_gen_new(context->pool, counter, context->course), line, {0}};
    const uint64_t limit = counter->work + MAX_WORK;
    bool improved = true;
    for (int32_t pass = 0; pass < MAX_PASSES && improved; pass++) {
        improved = false;
        SearchState state;
        restart(&shortener, &state, &search->root);
        for (size_t at = 0; at < line->count && counter->work < limit && !counter->stopped;) {
            const PushRun run = run_at(&shortener, at);
            if (improve(&shortener, &state, &run)) {
                improved = true;
                continue;
            }
            state_move(&state, &state, search->grid, run.from, run.to, run.player);
            at = run.end;
        }
    }
}
