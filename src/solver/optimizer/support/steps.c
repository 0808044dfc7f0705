/* Sequences of steps: building, playing, and converting to and from LURD. */
#include "solver/optimizer/support/steps.h"

#include <stdlib.h>

#include "base/memory.h"
#include "rules/move.h"

void steps_add(Steps *steps, Move direction, bool pushes)
{
    steps->items = memory_grow(steps->items, &steps->capacity, steps->count + 1, sizeof(Step));
    steps->items[steps->count++] = (Step)(pushes ? direction + STEP_PUSHES : direction);
    steps->pushes += pushes;
}

void steps_append(Steps *steps, const Steps *source, size_t first, size_t end)
{
    steps->items =
        memory_grow(steps->items, &steps->capacity, steps->count + end - first, sizeof(Step));
    for (size_t i = first; i < end; i++) {
        steps->items[steps->count++] = source->items[i];
        steps->pushes += step_pushes(source->items[i]);
    }
}

void steps_copy(Steps *steps, const Steps *source)
{
    steps->count = steps->pushes = 0;
    steps_append(steps, source, 0, source->count);
}

void steps_take(Steps *steps, Steps *source)
{
    free(steps->items);
    *steps = *source;
    *source = (Steps){0};
}

void steps_free(Steps *steps)
{
    free(steps->items);
    *steps = (Steps){0};
}

void steps_play(const Steps *steps, size_t first, size_t end, Position *position,
                const Level *level)
{
    for (size_t i = first; i < end; i++)
        move_apply(position, level, plain_rules(), step_direction(steps->items[i]));
}

bool steps_read(Steps *steps, const char *letters, const Position *start, const Level *level)
{
    Position position;
    position_copy(&position, start, level);
    for (; !position_solved(&position, level); letters++) {
        Move move;
        if (!move_from_letter(*letters, &move))
            return false;
        const Events events = move_apply(&position, level, plain_rules(), move);
        if (!events)
            return false;
        steps_add(steps, move, (events & EVENT_PUSHED) != 0);
    }
    return true;
}

char *steps_letters(const Steps *steps)
{
    char *letters = memory_new(steps->count + 1, 1);
    for (size_t i = 0; i < steps->count; i++)
        letters[i] = move_letter(step_direction(steps->items[i]), step_pushes(steps->items[i]));
    return letters;
}
