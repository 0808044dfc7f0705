/* The deadlock rules, applied from cheap to costly. */
#include "solver/deadlock/deadlock.h"

#include "solver/deadlock/corral.h"
#include "solver/deadlock/freeze.h"
#include "solver/deadlock/goal_side.h"
#include "solver/deadlock/matching.h"
#include "solver/deadlock/probe.h"

enum { FIRST_MEMOS = 256, MAX_MEMOS = 1 << 18, MAX_ROOMS = 32 };

/* A corral is probed once it has come up a few times, and again with more as it keeps doing so. */
enum { MAX_CORRAL_CRATES = 11, FIRST_HITS = 6, FIRST_BUDGET = 22, BUDGET_A_HIT = 3 };

/* Remembers a probe that did not end in "dead", by a hash. If two hashes collide, a probe is
 * skipped; that can miss a deadlock but never invent one. */
typedef struct {
    uint32_t check;
    uint16_t hits;
    uint16_t spent; /* the budget that was too small, in tens; UINT16_MAX if it is alive */
} ProbeMemo;

struct Deadlocks {
    Pool *pool;
    WorkCounter *counter;
    const Course *course;
    uint32_t rules;
    Patterns *patterns;
    Matcher *matcher;
    GoalSide *goal_side;
    Probe *probe;
    ProbeMemo *memos;
    uint32_t memo_count, memos_written;
    Reason reason;
    Word *culprits;
};

Deadlocks *deadlock_new(Pool *pool, WorkCounter *counter, const Course *course, uint32_t rules)
{
    Deadlocks *deadlocks = pool_new(pool, 1, sizeof *deadlocks);
    *deadlocks = (Deadlocks){.pool = pool, .counter = counter, .course = course, .rules = rules};
    deadlocks->culprits = grid_new_bits(pool, course->grid);
    deadlocks->patterns = patterns_new(pool, counter, course->grid);
    if (rules & RULE_MATCHING)
        deadlocks->matcher = matcher_new(pool, counter, course);
    /* A board that is too large for a table of distances is too large for this test. */
    if (rules & RULE_GOAL_SIDE && course->distances)
        deadlocks->goal_side = goal_side_new(pool, counter, course);
    if (rules & RULE_PATTERNS) {
        deadlocks->probe = probe_new(pool, counter, course, deadlocks->patterns);
        deadlocks->memo_count = FIRST_MEMOS;
        deadlocks->memos = pool_new(pool, FIRST_MEMOS, sizeof(ProbeMemo));
    }
    return deadlocks;
}

static bool record_deadlock(Deadlocks *deadlocks, Reason reason, const Word *culprits)
{
    deadlocks->reason = reason;
    bits_copy(deadlocks->culprits, culprits, deadlocks->course->grid->words);
    return true;
}

bool deadlock_after_push(Deadlocks *deadlocks, const SearchState *state, Cell moved)
{
    work_spend(deadlocks->counter, 3 + deadlocks->course->grid->words);
    return (deadlocks->rules & RULE_FREEZE &&
            freeze_kills(deadlocks->course, state->crates, moved)) ||
           patterns_match(deadlocks->patterns, state, moved);
}

bool deadlock_known(Deadlocks *deadlocks, const SearchState *state)
{
    const Word *crates = patterns_match(deadlocks->patterns, state, NO_CELL);
    return crates && record_deadlock(deadlocks, REASON_PATTERN, crates);
}

static ProbeMemo *find_memo(Deadlocks *deadlocks, uint32_t check)
{
    if (deadlocks->memos_written > deadlocks->memo_count / 2 && deadlocks->memo_count < MAX_MEMOS) {
        ProbeMemo *more =
            pool_new(deadlocks->pool, (size_t)deadlocks->memo_count * 4, sizeof *more);
        for (uint32_t i = 0; i < deadlocks->memo_count; i++)
            if (deadlocks->memos[i].check)
                more[deadlocks->memos[i].check & (deadlocks->memo_count * 4 - 1)] =
                    deadlocks->memos[i];
        pool_free(deadlocks->pool, deadlocks->memos);
        deadlocks->memos = more;
        deadlocks->memo_count *= 4;
    }
    ProbeMemo *memo = &deadlocks->memos[check & (deadlocks->memo_count - 1)];
    if (memo->check != check) {
        *memo = (ProbeMemo){.check = check};
        deadlocks->memos_written++;
    }
    return memo;
}

static uint32_t probe_check(const Grid *grid, const Word *crates, const Word *zone,
                            const Word *reach)
{
    uint64_t hash = 0;
    EACH_WORD (i, grid->words)
        hash = bits_mix(bits_mix(bits_mix(hash, crates[i]), zone[i]), zone[i] & reach[i]);
    return (uint32_t)(hash >> 32);
}

bool deadlock_in_subset(Deadlocks *deadlocks, const SearchState *state, const Word *crates,
                        const Word *zone, int32_t budget)
{
    if (!deadlocks->probe)
        return false;
    const Grid *grid = deadlocks->course->grid;
    work_spend(deadlocks->counter, 4 + grid->words);
    ProbeMemo *memo = find_memo(deadlocks, probe_check(grid, crates, zone, state->reach));
    if (memo->hits < UINT16_MAX)
        memo->hits++;
    if (budget == 0 && memo->hits >= FIRST_HITS)
        budget = FIRST_BUDGET;
    if (budget == 0)
        return false;
    if (budget < BUDGET_A_HIT * memo->hits)
        budget = BUDGET_A_HIT * memo->hits;
    if (memo->spent == UINT16_MAX || budget < 20 * memo->spent)
        return false;

    SearchState some;
    state_set(&some, grid, crates, state->player);
    const ProbeResult finding = probe_learn(deadlocks->probe, &some, zone, budget);
    if (finding == PROBE_DEAD)
        return record_deadlock(deadlocks, REASON_PATTERN, some.crates);
    if (finding == PROBE_ALIVE)
        memo->spent = UINT16_MAX;
    else
        memo->spent = (uint16_t)(budget / 10 < UINT16_MAX - 1 ? budget / 10 + 1 : UINT16_MAX - 1);
    return false;
}

/* Probes the crates in an area that the player cannot enter. */
static bool probe_area(Deadlocks *deadlocks, const SearchState *state, const Word *area)
{
    const Grid *grid = deadlocks->course->grid;
    Bits crates;
    bits_and(crates, area, state->crates, grid->words);
    if (deadlocks->course->finish == NO_CELL &&
        bits_within(crates, deadlocks->course->goals, grid->words))
        return false;
    return bits_count(crates, grid->words) <= MAX_CORRAL_CRATES &&
           deadlock_in_subset(deadlocks, state, crates, area, 0);
}

static bool probe_corrals(Deadlocks *deadlocks, const SearchState *state, Cell moved)
{
    const Grid *grid = deadlocks->course->grid;
    const int32_t words = grid->words;
    Bits shut, block, rooms, room, area;
    bits_minus(shut, grid->floor, state->reach, words);
    if (bits_within(shut, state->crates, words))
        return false;
    if (moved == NO_CELL)
        bits_copy(block, shut, words);
    else
        flood(grid, block, shut, moved);
    bits_minus(rooms, block, state->crates, words);
    int32_t tried = 0;
    for (Cell cell; tried < MAX_ROOMS && (cell = bits_first(rooms, words)) != NO_CELL; tried++) {
        corral_outline(grid, state, cell, room, area);
        bits_minus(rooms, rooms, room, words);
        work_spend(deadlocks->counter, flood_work(grid));
        /* Include the crates next to those that border the room: they often stop them moving. */
        grid_widen(grid, room, area);
        EACH_WORD (i, words)
            area[i] |= room[i] & state->crates[i];
        if ((moved == NO_CELL || bits_has(area, moved)) && probe_area(deadlocks, state, area))
            return true;
    }
    return tried > 0 && probe_area(deadlocks, state, block);
}

bool deadlock_in_position(Deadlocks *deadlocks, const SearchState *state, Cell moved)
{
    const Course *course = deadlocks->course;
    const int32_t words = course->grid->words;
    Bits frozen, culprits;
    EACH_WORD (i, words)
        culprits[i] = state->crates[i] & ~course->live[i] & ~course->goals[i];
    if (bits_first(culprits, words) != NO_CELL)
        return record_deadlock(deadlocks, REASON_DEAD_SQUARE, culprits);

    work_spend(deadlocks->counter, 4 * words);
    bits_clear(frozen, words);
    if (deadlocks->rules & RULE_FREEZE)
        freeze_find(course, state->crates, frozen);
    if (!bits_within(frozen, course->goals, words)) {
        freeze_blame(course, frozen, culprits);
        return record_deadlock(deadlocks, REASON_FROZEN, culprits);
    }
    if (deadlock_known(deadlocks, state))
        return true;
    if (deadlocks->matcher && matcher_fails(deadlocks->matcher, state->crates, frozen, culprits))
        return record_deadlock(deadlocks, REASON_MATCHING, culprits);
    if (deadlocks->goal_side && goal_side_fails(deadlocks->goal_side, state, frozen)) {
        bits_clear(culprits, words); /* explain.c looks for them */
        return record_deadlock(deadlocks, REASON_EXHAUSTED, culprits);
    }
    return deadlocks->probe && probe_corrals(deadlocks, state, moved);
}

void deadlock_movers(Deadlocks *deadlocks, const SearchState *state, Word *movers)
{
    if (deadlocks->rules & RULE_CORRAL)
        corral_movers(deadlocks->course, deadlocks->counter, state, true, movers);
    else
        bits_copy(movers, state->crates, deadlocks->course->grid->words);
}

Reason deadlock_reason(const Deadlocks *deadlocks)
{
    return deadlocks->reason;
}

const Word *deadlock_culprits(const Deadlocks *deadlocks)
{
    return deadlocks->culprits;
}
