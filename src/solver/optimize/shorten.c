/* Shortening a solution. Each change replaces a stretch of the line by pushes that leave the same
 * crates and the same region, so the rest of the line still holds. */
#include "solver/optimize/shorten.h"

#include <string.h>

#include "solver/board/hauls.h"

enum { MAX_WORK = 400000, MAX_PASSES = 4 };

/* Pushes from `first` up to `end`, all of one crate. */
typedef struct {
    size_t first, end;
    Cell from, to;
    Cell player; /* after the last */
} Run;

typedef struct {
    const Seeker *seeker;
    const Grid *grid;
    Hauler *hauler;
    Line *line;
    Line draft;
} Editor;

static Run run_at(const Editor *editor, size_t first)
{
    const Push *pushes = editor->line->pushes;
    Run run = {first, first, pushes[first].crate, pushes[first].crate, NO_CELL};
    for (; run.end < editor->line->count && pushes[run.end].crate == run.to; run.end++) {
        run.player = run.to;
        run.to += editor->grid->step[pushes[run.end].direction];
    }
    return run;
}

/* Plays some of the line's pushes and adds them to the draft. False if one cannot be made. */
static bool play(Editor *editor, State *state, size_t first, size_t end)
{
    for (size_t i = first; i < end; i++) {
        const Push push = editor->line->pushes[i];
        const int32_t step = editor->grid->step[push.direction];
        if (bits_has(state->crates, push.crate + step))
            return false;
        if (state->player != push.crate - step) {
            state_settle(state, editor->grid);
            effort_spend(editor->seeker->effort, flood_work(editor->grid));
            if (!bits_has(state->reach, push.crate - step))
                return false;
        }
        state_move(state, state, editor->grid, push.crate, push.crate + step, push.crate);
        line_add(&editor->draft, editor->seeker->pool, push);
    }
    return true;
}

/* Plays the shortest haul from one cell to another, if any, and adds it to the draft. */
static bool haul(Editor *editor, State *state, Cell from, Cell to)
{
    if (from == to)
        return true;
    Bits crate;
    bits_clear(crate, editor->grid->words);
    bits_add(crate, from);
    state_settle(state, editor->grid);
    const Hauls hauls = hauler_list(editor->hauler, state, crate);
    for (int32_t i = 0; i < hauls.count; i++) {
        if (hauls.items[i].to == to) {
            line_add_haul(&editor->draft, editor->seeker, hauls, i);
            haul_apply(editor->seeker->course, state, state, &hauls.items[i]);
            return true;
        }
    }
    return false;
}

/* Puts the draft in place of the pushes from `first` up to `end`, if the player ends where they
 * left the player and it is no longer than `most`. */
static bool adopt(Editor *editor, State *state, size_t first, const Run *last, size_t most)
{
    Line *line = editor->line;
    const size_t length = editor->draft.count, tail = line->count - last->end;
    if (length > most || first + length + tail == 0)
        return false;
    state_settle(state, editor->grid);
    if (!bits_has(state->reach, last->player))
        return false;
    if (length > 0)
        memcpy(line->pushes + first, editor->draft.pushes, length * sizeof(Push));
    memmove(line->pushes + first + length, line->pushes + last->end, tail * sizeof(Push));
    line->count = first + length + tail;
    return true;
}

static State *restart(Editor *editor, State *trial, const State *state)
{
    editor->draft.count = 0;
    bits_copy(trial->crates, state->crates, editor->grid->words);
    trial->hash = state->hash;
    trial->player = state->player;
    return trial;
}

/* Tries to do better than the run that starts at `state`. */
static bool improve(Editor *editor, const State *state, const Run *run)
{
    State trial;
    const size_t length = run->end - run->first;
    if (length > 2 && haul(editor, restart(editor, &trial, state), run->from, run->to) &&
        adopt(editor, &trial, run->first, run, length - 1))
        return true;

    size_t again = run->end;
    while (again < editor->line->count && editor->line->pushes[again].crate != run->to)
        again++;
    effort_spend(editor->seeker->effort, (int32_t)((again - run->end) / 8 + 1));
    if (again == editor->line->count)
        return false;
    const Run next = run_at(editor, again);
    const size_t most = next.end - run->first;
    return (play(editor, restart(editor, &trial, state), run->end, again) &&
            haul(editor, &trial, run->from, next.to) &&
            adopt(editor, &trial, run->first, &next, most)) ||
           (haul(editor, restart(editor, &trial, state), run->from, next.to) &&
            play(editor, &trial, run->end, again) &&
            adopt(editor, &trial, run->first, &next, most));
}

void shorten(Line *line, const Seeker *seeker)
{
    const Search *search = seeker->search;
    Effort *effort = seeker->effort;
    if (effort->stopped)
        return;
    Editor editor = {
        seeker, search->grid, hauler_new(seeker->pool, effort, seeker->course), line, {0}};
    const uint64_t limit = effort->work + MAX_WORK;
    bool improved = true;
    for (int32_t pass = 0; pass < MAX_PASSES && improved; pass++) {
        improved = false;
        State state;
        restart(&editor, &state, &search->root);
        for (size_t at = 0; at < line->count && effort->work < limit && !effort->stopped;) {
            const Run run = run_at(&editor, at);
            if (improve(&editor, &state, &run)) {
                improved = true;
                continue;
            }
            state_move(&state, &state, search->grid, run.from, run.to, run.player);
            at = run.end;
        }
    }
}
