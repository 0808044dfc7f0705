/* Warnings and travel. */
#include "game/dungeon/travel.h"

#include "game/session/route.h"

/* A bat in sight is near if walking to it would take no more than a step round a corner extra. */
enum { NEAR_STEPS = BAT_SIGHT + 2 };

Events dungeon_run_foresee(const DungeonRun *run, Move move)
{
    Position next;
    position_copy(&next, &run->position, run->floor.level);
    DungeonState state = run->state;
    return move_apply(&next, run->floor.level, dungeon_rules(&state), move);
}

static bool is_bat_near(const DungeonRun *run)
{
    const Level *level = run->floor.level;
    const Position *position = &run->position;
    bool near = false;
    for (int32_t i = 0; i < run->state.bat_count && !near; i++) {
        const Square bat = run->state.bats[i];
        Text way = {0};
        near = dungeon_bat_sees(level, bat, position->player) &&
               route_walk(level, position, BY_PUSHING, bat, &way) && way.length <= NEAR_STEPS;
        text_free(&way);
    }
    return near;
}

static bool route_to_gold(const DungeonRun *run, Text *moves)
{
    Text best = {0};
    for (int32_t i = 0; i < run->state.gold_count; i++) {
        Text way = {0};
        if (route_walk(run->floor.level, &run->position, BY_PUSHING, run->state.gold[i], &way) &&
            (best.length == 0 || way.length < best.length)) {
            text_cut(&best, 0);
            text_add(&best, text_string(&way));
        }
        text_free(&way);
    }
    const bool found = best.length > 0;
    text_add(moves, text_string(&best));
    text_free(&best);
    return found;
}

bool dungeon_run_route(const DungeonRun *run, Goal goal, Text *moves)
{
    if (goal == GOAL_GOLD)
        return route_to_gold(run, moves);
    const Square to = goal == GOAL_VAULT ? floor_door(&run->floor) : run->floor.level->stairs;
    return to != NO_SQUARE && route_walk(run->floor.level, &run->position, BY_PUSHING, to, moves);
}

bool dungeon_run_shut_in(const DungeonRun *run)
{
    Text way = {0};
    const bool found = dungeon_run_route(run, GOAL_STAIRS, &way);
    text_free(&way);
    return !found;
}

static void add_effect(DungeonEffect *sum, DungeonEffect effect)
{
    sum->obeyed = true;
    sum->events |= effect.events;
    sum->bonus += effect.bonus;
    if (effect.opened || effect.locked) {
        sum->opened = effect.opened;
        sum->locked = effect.locked;
    }
}

DungeonEffect dungeon_run_travel(DungeonRun *run, const char *moves)
{
    DungeonEffect sum = {0};
    for (Move move; !sum.stopped && move_from_letter(*moves, &move); moves++) {
        sum.stopped = dungeon_run_foresee(run, move) & (EVENT_BITTEN | EVENT_SWATTED) ||
                      (sum.obeyed && is_bat_near(run));
        if (!sum.stopped)
            add_effect(&sum, dungeon_run_move(run, move));
    }
    return sum;
}

void dungeon_run_play(DungeonRun *run, const char *keys)
{
    for (Move move; move_from_letter(*keys, &move); keys++)
        dungeon_run_move(run, move);
}
