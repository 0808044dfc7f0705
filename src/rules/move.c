/* The one move function. */
#include "rules/move.h"

#include <assert.h>

static const char step_letters[] = "udlr.";
static const char push_letters[] = "UDLR.";

Events move_apply(Position *position, const Level *level, Rules rules, Move move)
{
    const bool was_solved = rules.set->solved(position, level);
    const Events events = rules.set->turn(position, level, rules.state, move);
    if (!events)
        return 0;
    position->moves++;
    return !was_solved && rules.set->solved(position, level) ? events | EVENT_SOLVED : events;
}

char move_letter(Move move, bool pushed)
{
    assert(move <= MOVE_WAIT);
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
           move_apply(position, level, plain_rules(), move))
        played++;
    return played;
}
