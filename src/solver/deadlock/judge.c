/* The deadlock rules, applied from cheap to costly. */
#include "solver/deadlock/judge.h"

#include "solver/deadlock/corral.h"
#include "solver/deadlock/freeze.h"
#include "solver/deadlock/matching.h"
#include "solver/deadlock/probe.h"

enum { FIRST_MEMOS = 256, MAX_MEMOS = 1 << 18, MAX_ROOMS = 32 };

/* A corral is probed once it has come up a few times, and again with more as it keeps doing so. */
enum { MAX_CORRAL_CRATES = 14, FIRST_HITS = 8, FIRST_BUDGET = 30, BUDGET_A_HIT = 3 };

/* A probe that did not end in "dead". A false match costs a proof, and never makes a wrong one. */
typedef struct {
    uint32_t check;
    uint16_t hits;
    uint16_t spent; /* the budget that was too small, in tens; UINT16_MAX if it is alive */
} Memo;

struct Judge {
    Pool *pool;
    Effort *effort;
    const Course *course;
    uint32_t rules;
    Patterns *patterns;
    Matcher *matcher;
    Probe *probe;
    Memo *memos;
    uint32_t memo_count, memos_written;
    Reason reason;
    Word *culprits;
};

Judge *judge_new(Pool *pool, Effort *effort, const Course *course, uint32_t rules)
{
    Judge *judge = pool_new(pool, 1, sizeof *judge);
    *judge = (Judge){.pool = pool, .effort = effort, .course = course, .rules = rules};
    judge->culprits = grid_new_bits(pool, course->grid);
    judge->patterns = patterns_new(pool, effort, course->grid);
    if (rules & RULE_MATCHING)
        judge->matcher = matcher_new(pool, effort, course);
    if (rules & RULE_PATTERNS) {
        judge->probe = probe_new(pool, effort, course, judge->patterns);
        judge->memo_count = FIRST_MEMOS;
        judge->memos = pool_new(pool, FIRST_MEMOS, sizeof(Memo));
    }
    return judge;
}

static bool convict(Judge *judge, Reason reason, const Word *culprits)
{
    judge->reason = reason;
    bits_copy(judge->culprits, culprits, judge->course->grid->words);
    return true;
}

bool judge_move(Judge *judge, const State *state, Cell moved)
{
    effort_spend(judge->effort, 3 + judge->course->grid->words);
    return (judge->rules & RULE_FREEZE && freeze_kills(judge->course, state->crates, moved)) ||
           patterns_match(judge->patterns, state, moved);
}

bool judge_recall(Judge *judge, const State *state)
{
    const Word *crates = patterns_match(judge->patterns, state, NO_CELL);
    return crates && convict(judge, REASON_PATTERN, crates);
}

static Memo *find_memo(Judge *judge, uint32_t check)
{
    if (judge->memos_written > judge->memo_count / 2 && judge->memo_count < MAX_MEMOS) {
        Memo *more = pool_new(judge->pool, (size_t)judge->memo_count * 4, sizeof *more);
        for (uint32_t i = 0; i < judge->memo_count; i++)
            if (judge->memos[i].check)
                more[judge->memos[i].check & (judge->memo_count * 4 - 1)] = judge->memos[i];
        pool_free(judge->pool, judge->memos);
        judge->memos = more;
        judge->memo_count *= 4;
    }
    Memo *memo = &judge->memos[check & (judge->memo_count - 1)];
    if (memo->check != check) {
        *memo = (Memo){.check = check};
        judge->memos_written++;
    }
    return memo;
}

static uint32_t probe_check(const Grid *grid, const Word *crates, const Word *zone,
                            const Word *reach)
{
    uint64_t hash = 0;
    EACH_WORD (i, grid->words) {
        const Word parts[] = {crates[i], zone[i], zone[i] & reach[i]};
        for (size_t part = 0; part < sizeof parts / sizeof *parts; part++)
            hash = (hash ^ hash >> 31 ^ parts[part] ^ parts[part] >> 27) * 0x9E3779B97F4A7C15U;
    }
    return (uint32_t)(hash >> 32);
}

bool judge_some(Judge *judge, const State *state, const Word *crates, const Word *zone,
                int32_t budget)
{
    if (!judge->probe)
        return false;
    const Grid *grid = judge->course->grid;
    effort_spend(judge->effort, 4 + grid->words);
    Memo *memo = find_memo(judge, probe_check(grid, crates, zone, state->reach));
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

    State some;
    state_set(&some, grid, crates, state->player);
    const Finding finding = probe_learn(judge->probe, &some, zone, budget);
    if (finding == PROBE_DEAD)
        return convict(judge, REASON_PATTERN, some.crates);
    if (finding == PROBE_ALIVE)
        memo->spent = UINT16_MAX;
    else
        memo->spent = (uint16_t)(budget / 10 < UINT16_MAX - 1 ? budget / 10 + 1 : UINT16_MAX - 1);
    return false;
}

/* Probes the crates in an area that the player cannot enter. */
static bool judge_area(Judge *judge, const State *state, const Word *area)
{
    const Grid *grid = judge->course->grid;
    Bits crates;
    bits_and(crates, area, state->crates, grid->words);
    if (judge->course->finish == NO_CELL && bits_within(crates, judge->course->goals, grid->words))
        return false;
    return bits_count(crates, grid->words) <= MAX_CORRAL_CRATES &&
           judge_some(judge, state, crates, area, 0);
}

static bool judge_corrals(Judge *judge, const State *state, Cell moved)
{
    const Grid *grid = judge->course->grid;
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
        effort_spend(judge->effort, flood_work(grid));
        /* The crates that touch the fence hold it in place. */
        grid_widen(grid, room, area);
        EACH_WORD (i, words)
            area[i] |= room[i] & state->crates[i];
        if ((moved == NO_CELL || bits_has(area, moved)) && judge_area(judge, state, area))
            return true;
    }
    return tried > 0 && judge_area(judge, state, block);
}

bool judge_position(Judge *judge, const State *state, Cell moved)
{
    const Course *course = judge->course;
    const int32_t words = course->grid->words;
    Bits frozen, culprits;
    EACH_WORD (i, words)
        culprits[i] = state->crates[i] & ~course->live[i] & ~course->goals[i];
    if (bits_first(culprits, words) != NO_CELL)
        return convict(judge, REASON_DEAD_SQUARE, culprits);

    effort_spend(judge->effort, 4 * words);
    bits_clear(frozen, words);
    if (judge->rules & RULE_FREEZE)
        freeze_find(course, state->crates, frozen);
    if (!bits_within(frozen, course->goals, words)) {
        freeze_blame(course, frozen, culprits);
        return convict(judge, REASON_FROZEN, culprits);
    }
    if (judge_recall(judge, state))
        return true;
    if (judge->matcher && matcher_fails(judge->matcher, state->crates, frozen, culprits))
        return convict(judge, REASON_MATCHING, culprits);
    return judge->probe && judge_corrals(judge, state, moved);
}

void judge_movers(Judge *judge, const State *state, Word *movers)
{
    if (judge->rules & RULE_CORRAL)
        corral_movers(judge->course, judge->effort, state, true, movers);
    else
        bits_copy(movers, state->crates, judge->course->grid->words);
}

Reason judge_reason(const Judge *judge)
{
    return judge->reason;
}

const Word *judge_culprits(const Judge *judge)
{
    return judge->culprits;
}
