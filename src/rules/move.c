/* The one move function. */
#include "rules/move.h"

#include <string.h>

#include "rules/bats.h"

static const char step_letters[] = "udlr.";
static const char push_letters[] = "UDLR.";

/* Takes item `index`, if there is one, out of a list and keeps the order of the rest. */
static bool take(uint16_t *squares, int32_t *count, int32_t index)
{
    if (index < 0)
        return false;
    --*count;
    memmove(squares + index, squares + index + 1, (size_t)(*count - index) * sizeof *squares);
    squares[*count] = 0;
    return true;
}

static bool remove_bat(Position *position, Square square)
{
    Crawl *crawl = &position->crawl;
    return take(crawl->bats, &crawl->bat_count, position_find_bat(position, square));
}

static Events push_crate(Position *position, const Level *level, Square crate, Move direction)
{
    const Square behind = level_neighbour(level, crate, direction);
    if (!level_has(level, behind, TILE_FLOOR) || level_has(level, behind, TILE_BARRED) ||
        position_has_crate(position, behind))
        return 0;
    position_set_crate(position, level, crate, false);
    position_set_crate(position, level, behind, true);
    position->pushes++;
    return EVENT_PUSHED | (remove_bat(position, behind) ? EVENT_CRUSHED : 0U);
}

static Events step(Position *position, const Level *level, Move direction)
{
    const Square next = level_neighbour(level, position->player, direction);
    if (!level_has(level, next, TILE_FLOOR))
        return 0;
    if (remove_bat(position, next))
        return EVENT_SWATTED;

    Events events = 0;
    if (position_has_crate(position, next)) {
        events = push_crate(position, level, next, direction);
        if (!events)
            return 0;
    }
    position->player = next;

    Crawl *crawl = &position->crawl;
    if (take(crawl->gold, &crawl->gold_count, position_find_gold(position, next))) {
        crawl->purse++;
        events |= EVENT_GOLD;
    }
    if (next == level->stairs && position->crates_home == level->crate_count)
        events |= EVENT_STAIRS;
    return events | EVENT_STEPPED;
}

static Events pay_to_wait(Crawl *crawl)
{
    if (crawl->purse == 0)
        return 0;
    crawl->purse--;
    return EVENT_WAITED;
}

Events move_apply(Position *position, const Level *level, Move move)
{
    if (level->stairs != NO_SQUARE && position->crawl.hearts == 0)
        return 0;
    const bool was_solved = position_solved(position, level);
    Events events = move == MOVE_WAIT ? pay_to_wait(&position->crawl) : step(position, level, move);
    if (!events)
        return 0;
    position->moves++;
    if (!was_solved && position_solved(position, level))
        events |= EVENT_SOLVED;
    if (!(events & EVENT_STAIRS) && bats_act(position, level))
        events |= EVENT_BITTEN | (position->crawl.hearts == 0 ? EVENT_DIED : 0U);
    return events;
}

char move_letter(Move move, bool pushed)
{
    return (pushed ? push_letters : step_letters)[move];
}

bool move_from_letter(char letter, Move *move)
{
    for (Move candidate = MOVE_UP; candidate <= MOVE_WAIT; candidate++) {
        if (letter == step_letters[candidate] || letter == push_letters[candidate]) {
            *move = candidate;
            return true;
        }
    }
    return false;
}

size_t move_replay(Position *position, const Level *level, const char *letters)
{
    size_t played = 0;
    Move move;
    while (!position_solved(position, level) && move_from_letter(letters[played], &move) &&
           move_apply(position, level, move))
        played++;
    return played;
}
