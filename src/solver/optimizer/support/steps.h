/* A sequence of steps and pushes: the form in which the optimizer holds a solution. */
#ifndef SOLVER_OPTIMIZER_SUPPORT_STEPS_H
#define SOLVER_OPTIMIZER_SUPPORT_STEPS_H

#include "rules/position.h"

/* A direction, plus STEP_PUSHES if a crate moves. */
typedef uint8_t Step;
enum { STEP_PUSHES = DIRECTIONS };

/* A zeroed Steps is empty and ready for use. */
typedef struct {
    Step *items;
    size_t count, capacity;
    size_t pushes;
} Steps;

static inline Move step_direction(Step step)
{
    return (Move)(step % DIRECTIONS);
}

static inline bool step_pushes(Step step)
{
    return step >= STEP_PUSHES;
}

/* The count that is minimized in the high half, and the tie-break in the low. So lengths add and
 * compare as plain numbers. */
typedef uint64_t SolutionLength;

static inline SolutionLength solution_length(size_t moves, size_t pushes, bool by_pushes)
{
    return by_pushes ? (uint64_t)pushes << 32 | moves : (uint64_t)moves << 32 | pushes;
}

static inline uint32_t length_without_tie_break(SolutionLength length)
{
    return (uint32_t)(length >> 32);
}

static inline SolutionLength steps_length(const Steps *steps, bool by_pushes)
{
    return solution_length(steps->count, steps->pushes, by_pushes);
}

void steps_add(Steps *steps, Move direction, bool pushes);

/* Appends the steps of `source` from index `first` up to, but not including, `end`. */
void steps_append(Steps *steps, const Steps *source, size_t first, size_t end);

/* Makes `steps` a copy of `source`. */
void steps_copy(Steps *steps, const Steps *source);

/* Frees `steps` and puts `source` in its place, which leaves `source` empty. */
void steps_take(Steps *steps, Steps *source);

void steps_free(Steps *steps);

/* Plays the steps from index `first` up to, but not including, `end`. They must be legal. */
void steps_play(const Steps *steps, size_t first, size_t end, Position *position,
                const Level *level);

/* Plays LURD letters through the move function, and appends those up to the winning move.
 * Returns whether they solve the level. */
bool steps_read(Steps *steps, const char *letters, const Position *start, const Level *level);

/* The steps as LURD letters, for the caller to free. */
char *steps_letters(const Steps *steps);

#endif
