/* One question to a fresh solver. */
#include "support/ask.h"

#include "support/testing.h"

Answer ask_position(const Level *level, const Position *position, Budget budget)
{
    Solver *solver = solver_new(level);
    const Answer answer = solver_ask(solver, position, &budget);
    solver_free(solver);
    return answer;
}

Answer ask_start(const Level *level, Budget budget)
{
    Position start;
    position_start(&start, level);
    Answer answer = ask_position(level, &start, budget);
    answer_free(&answer);
    return answer;
}

Answer ask_solved(const Level *level, Method method)
{
    const Answer answer = ask_start(level, (Budget){.method = method});
    assert_int_equal(answer.verdict, VERDICT_SOLVABLE);
    return answer;
}
