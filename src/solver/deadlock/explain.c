/* Explains a dead position. */
#include "solver/deadlock/explain.h"

#include "solver/board/table.h"
#include "solver/deadlock/deadlock.h"
#include "solver/deadlock/freeze.h"
#include "solver/deadlock/goal_side.h"
#include "solver/deadlock/matching.h"

enum { PROBE_BUDGET = 1000, FEW_CRATES = 3, MAX_EXPLORING_WORK = 300000 };

/* An exhausted search blames no crate. A short search for the few that are at fault often does. */
static void find_culprits(Explanation *why, Pool *pool, WorkCounter *counter, const Course *course,
                          const SearchState *state)
{
    const Grid *grid = course->grid;
    Deadlocks *deadlocks = deadlock_new(pool, counter, course, RULE_ALL & ~RULE_GOAL_SIDE);
    if (!deadlock_in_position(deadlocks, state, NO_CELL) &&
        !deadlock_in_subset(deadlocks, state, state->crates, grid->floor, PROBE_BUDGET))
        return;
    const bool blames_all = deadlock_reason(deadlocks) == REASON_PATTERN &&
                            bits_equal(deadlock_culprits(deadlocks), state->crates, grid->words);
    if (blames_all && course->goal_count > FEW_CRATES)
        return;
    why->reason = deadlock_reason(deadlocks);
    bits_copy(why->culprits, deadlock_culprits(deadlocks), grid->words);
}

static void set_stake(Explanation *why, Stake stake, const Word *squares, int32_t words)
{
    why->stake = bits_first(squares, words) == NO_CELL ? STAKE_NONE : stake;
    bits_copy(why->squares, squares, words);
}

/* Finds the targets that too few crates can reach, and whether frozen crates are the cause. */
static void explain_matching(Explanation *why, Pool *pool, WorkCounter *counter,
                             const Course *course, const SearchState *state)
{
    const int32_t words = course->grid->words;
    Matcher *matcher = matcher_new(pool, counter, course);
    Bits frozen, targets;
    bits_clear(frozen, words);
    if (!matcher_fails(matcher, state->crates, frozen, NULL)) {
        freeze_find(course, state->crates, frozen);
        why->reason = REASON_WALLED_OFF;
        /* Blame only the frozen crates that the failure needs. */
        Bits all;
        bits_copy(all, frozen, words);
        EACH_CELL (crate, all, words) {
            if (counter->stopped)
                break;
            bits_remove(frozen, crate);
            if (!matcher_fails(matcher, state->crates, frozen, NULL))
                bits_add(frozen, crate);
        }
        bits_copy(why->culprits, frozen, words);
    }
    matcher_short_goals(matcher, state->crates, frozen, targets);
    set_stake(why, STAKE_TARGETS, targets, words);
}

/* If the goal-side test fails because of some frozen crates, blames as few of them as it can. */
static void explain_goal_side(Explanation *why, Pool *pool, WorkCounter *counter,
                              const Course *course, const SearchState *state)
{
    const int32_t words = course->grid->words;
    GoalSide *side = goal_side_new(pool, counter, course);
    Bits all, needed;
    freeze_find(course, state->crates, all);
    if (!bits_within(all, course->goals, words) || !goal_side_fails(side, state, all))
        return;
    bits_copy(needed, all, words);
    EACH_CELL (crate, all, words) {
        if (counter->stopped)
            break;
        bits_remove(needed, crate);
        if (!goal_side_fails(side, state, needed))
            bits_add(needed, crate);
    }
    if (bits_first(needed, words) != NO_CELL && !counter->stopped) {
        why->reason = REASON_FILLED_TOO_SOON;
        bits_copy(why->culprits, needed, words);
    }
}

/* What can happen to a few crates, with the others gone, if no push jams one. */
typedef struct {
    Bits walked;  /* the cells that the player can ever stand on */
    Bits covered; /* the cells that one of the crates can ever stand on */
    bool movable; /* whether there is any such push */
} Prospects;

/* Visits every such position. False if there are too many. */
static bool explore(Prospects *prospects, Pool *pool, const Course *course, const Word *crates,
                    Cell player)
{
    const Grid *grid = course->grid;
    const int32_t words = grid->words;
    StateTable seen;
    table_init(&seen, pool, grid);
    SearchState state, next;
    state_set(&state, grid, crates, player);
    NodeId added;
    table_add(&seen, &state, NO_NODE, &added);
    int32_t work = 0;
    for (NodeId node = 0; node < seen.count; node++) {
        table_load(&seen, node, &state);
        bits_or(prospects->walked, prospects->walked, state.reach, words);
        bits_or(prospects->covered, prospects->covered, state.crates, words);
        EACH_DIRECTION (direction) {
            Bits pushable;
            course_steps(course, &state, direction, pushable);
            EACH_CELL (crate, pushable, words) {
                if ((work += flood_work(grid)) > MAX_EXPLORING_WORK)
                    return false;
                course_step(course, &next, &state, crate, direction);
                if (freeze_kills(course, next.crates, crate + grid->step[direction]))
                    continue;
                prospects->movable = true;
                state_settle(&next, grid);
                table_add(&seen, &next, node, &added);
            }
        }
    }
    return true;
}

/* The other crates can only be in the way. So floor that the player never reaches without them is
 * out of reach with them too, and none of them can be pushed onto it. */
static void explain_pattern(Explanation *why, Pool *pool, const Course *course,
                            const SearchState *state)
{
    const Grid *grid = course->grid;
    const int32_t words = grid->words;
    const Word *crates = why->reason == REASON_PATTERN ? why->culprits : state->crates;
    Prospects prospects = {0};
    if (!explore(&prospects, pool, course, crates, state->player))
        return;
    Bits shut, targets;
    EACH_WORD (i, words) {
        shut[i] = grid->floor[i] & ~prospects.walked[i] & ~state->crates[i];
        targets[i] = shut[i] & grid->targets[i] & ~prospects.covered[i];
    }
    if (bits_count(shut, words) > bits_count(prospects.walked, words)) {
        why->reason = REASON_PLAYER_SHUT;
        set_stake(why, STAKE_REGION, prospects.walked, words);
    } else if (bits_first(targets, words) != NO_CELL) {
        why->reason = REASON_TARGET_SHUT;
        set_stake(why, STAKE_TARGETS, targets, words);
    } else {
        set_stake(why, STAKE_REGION, shut, words);
        if (!prospects.movable && why->reason == REASON_PATTERN)
            why->reason = REASON_ALL_PUSHES_JAM;
        else if (why->stake == STAKE_REGION)
            why->reason = REASON_REGION_SHUT;
    }
}

void explain_deadlock(Explanation *why, Pool *pool, WorkCounter *counter, const Course *course,
                      const SearchState *state)
{
    if (why->reason == REASON_EXHAUSTED)
        find_culprits(why, pool, counter, course, state);
    if (why->reason == REASON_MATCHING)
        explain_matching(why, pool, counter, course, state);
    else if (why->reason == REASON_PATTERN || why->reason == REASON_EXHAUSTED)
        explain_pattern(why, pool, course, state);
    if ((why->reason == REASON_PATTERN || why->reason == REASON_EXHAUSTED) &&
        why->stake == STAKE_NONE && course->distances)
        explain_goal_side(why, pool, counter, course, state);
}
