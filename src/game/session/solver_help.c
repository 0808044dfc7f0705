/* From a question to its answer: the verdict, then a shorter solution, then the hint. */
#include "game/session/solver_help.h"

#include "game/session/route.h"
#include "game/session/solver_messages.h"

/* In seconds. Most answers come within the patience, so they neither flicker nor race the next key.
 * The live indicator has less, as it holds up every push. */
static const double patience = 0.04, live_patience = 0.01;

/* How long a hint or a played solution waits to be shortened, and how long that goes on after. */
static const double hint_seconds = 0.3, solution_seconds = 1, background_seconds = 3;

void solver_help_open(SolverHelp *help, const SolverJobSetup *setup)
{
    *help = (SolverHelp){.setup = *setup, .owns_solutions = !setup->solutions};
    if (help->owns_solutions)
        help->setup.solutions = known_solutions_new(setup->level);
    help->solver_job = solver_job_new(&help->setup);
}

static const Position *current(const SolverHelp *help)
{
    return history_position(help->setup.history);
}

/* Ends any shortening, and keeps what it has found. */
static void collect_shortener(SolverHelp *help)
{
    if (!help->shortener)
        return;
    Position from;
    position_copy(&from, optimizer_job_origin(help->shortener), help->setup.level);
    Optimized result = optimizer_job_finish(help->shortener);
    help->shortener = NULL;
    Polish polish = help->polish_in_hand;
    if (result.optimal || result.limit == LIMIT_NONE)
        polish = POLISH_FULL;
    else if (result.limit == LIMIT_CANCELLED)
        polish = result.seconds >= hint_seconds ? POLISH_SOME : POLISH_NONE;
    if (result.solution && help->setup.play == PLAY_FORWARD) {
        text_add(&help->moves_before, result.solution);
        known_solutions_add(help->setup.solutions, NULL, help->moves_before.bytes, POLISH_NONE);
    }
    if (result.solution)
        known_solutions_add(help->setup.solutions, &from, result.solution, polish);
    text_free(&help->moves_before);
    optimized_free(&result);
}

static void start_shortener(SolverHelp *help, const char *solution, double seconds, Polish polish)
{
    const SolverJobSetup *setup = &help->setup;
    help->polish_in_hand = polish;
    if (setup->play == PLAY_FORWARD)
        history_spell(setup->history, history_cursor(setup->history), &help->moves_before);
    help->shortener = optimizer_job_start(&(OptimizerJobSetup){
        .level = setup->level,
        .start = current(help),
        .solution = solution,
        .budget = {.seconds = seconds, .memory_mib = setup->budget.memory_mib},
        .policy = setup->policy,
        .wake_fd = setup->wake_fd,
    });
}

static void drop_reply(SolverHelp *help)
{
    answer_free(&help->reply.answer);
    help->reply = (Reply){0};
    help->awaiting_shortener = QUESTION_NONE;
}

void solver_help_cancel(SolverHelp *help)
{
    if (!help->solver_job)
        return;
    solver_job_cancel(help->solver_job);
    drop_reply(help);
    help->hinting = false;
    text_free(&help->hint.moves);
}

void solver_help_close(SolverHelp *help)
{
    solver_help_cancel(help);
    collect_shortener(help);
    solver_job_free(help->solver_job);
    if (help->owns_solutions)
        known_solutions_free(help->setup.solutions);
    text_free(&help->solution);
    *help = (SolverHelp){0};
}

Question solver_help_question(const SolverHelp *help)
{
    if (help->awaiting_shortener != QUESTION_NONE || !help->solver_job)
        return help->awaiting_shortener;
    return solver_job_question(help->solver_job);
}

void solver_help_moved(SolverHelp *help, bool walked)
{
    if (!walked) {
        solver_help_cancel(help);
        help->verdict_known = false;
        return;
    }
    if (solver_help_question(help) > QUESTION_LIVE)
        solver_job_cancel(help->solver_job);
    drop_reply(help);
}

/* Sets `solution` to the best that is known, the solver's own included. */
static Polish choose_solution(SolverHelp *help)
{
    Polish polish = POLISH_FULL;
    if (!known_solutions_best(help->setup.solutions, current(help), &help->solution, &polish)) {
        /* No push is left: all that remains is the walk to the exit. */
        text_cut(&help->solution, 0);
        text_add(&help->solution, help->reply.answer.solution);
    }
    return polish;
}

static void give_hint(SolverHelp *help, Viewpoint viewpoint, Outcome *outcome)
{
    help->hinting = solution_first_trip(help->setup.level, current(help),
                                        text_string(&help->solution), &help->hint);
    if (help->hinting)
        solver_say_hint(&help->hint, viewpoint, outcome);
    else
        outcome_say(outcome, SAY_HINT_NOTHING_LEFT);
}

/* Answers a question about a solvable position from the best solution known now. */
static Question deliver(SolverHelp *help, Question question, Viewpoint viewpoint, Outcome *outcome)
{
    help->awaiting_shortener = QUESTION_NONE;
    const Polish polish = choose_solution(help);
    if (question == QUESTION_HINT)
        give_hint(help, viewpoint, outcome);
    if (polish != POLISH_FULL && question != QUESTION_SOLUTION && !help->shortener)
        start_shortener(help, text_string(&help->solution), background_seconds, POLISH_FULL);
    return question;
}

static Question take_shortener(SolverHelp *help, double wait, Viewpoint viewpoint, Outcome *outcome)
{
    if (!help->shortener || !optimizer_job_done(help->shortener, wait))
        return QUESTION_NONE;
    collect_shortener(help);
    const Question question = help->awaiting_shortener;
    return question == QUESTION_NONE ? question : deliver(help, question, viewpoint, outcome);
}

/* Follows up the reply that a position is solvable. */
static Question use_solution(SolverHelp *help, double wait, Viewpoint viewpoint, Outcome *outcome)
{
    const Question question = help->reply.question;
    Polish polish;
    if (!known_solutions_best(help->setup.solutions, current(help), &help->solution, &polish) ||
        help->reply.answer.moves < help->solution.length)
        known_solutions_add(help->setup.solutions, current(help), help->reply.answer.solution,
                            POLISH_NONE);
    if (question == QUESTION_LIVE || question >= QUESTION_BACK)
        return question;
    if (question == QUESTION_CHECK || choose_solution(help) != POLISH_NONE)
        return deliver(help, question, viewpoint, outcome);
    help->awaiting_shortener = question;
    collect_shortener(help);
    start_shortener(help, text_string(&help->solution),
                    question == QUESTION_HINT ? hint_seconds : solution_seconds, POLISH_SOME);
    return take_shortener(help, wait, viewpoint, outcome);
}

static Question take(SolverHelp *help, double wait, Viewpoint viewpoint, Outcome *outcome)
{
    if (!help->solver_job)
        return QUESTION_NONE;
    if (solver_job_question(help->solver_job) == QUESTION_NONE)
        return take_shortener(help, 0, viewpoint, outcome);
    if (!solver_job_take(help->solver_job, wait, &help->reply))
        return QUESTION_NONE;
    help->verdict_known = true;
    help->verdict = help->reply.answer.verdict;
    solver_say_reply(&help->reply, &help->setup, viewpoint, outcome);
    if (help->verdict == VERDICT_SOLVABLE && help->setup.play != PLAY_REVERSE)
        return use_solution(help, wait, viewpoint, outcome);
    return help->reply.question;
}

Question solver_help_ask(SolverHelp *help, Question question, Viewpoint viewpoint, Outcome *outcome)
{
    /* An impatient second press must not start the clock again. */
    if (question == solver_help_question(help))
        return take(help, 0, viewpoint, outcome);
    solver_help_cancel(help);
    /* A search gets the processor and the memory to itself. */
    collect_shortener(help);
    solver_job_ask(help->solver_job, question);
    return take(help, question == QUESTION_LIVE ? live_patience : patience, viewpoint, outcome);
}

Question solver_help_take(SolverHelp *help, Viewpoint viewpoint, Outcome *outcome)
{
    return take(help, 0, viewpoint, outcome);
}

void solver_help_progress(const SolverHelp *help, Outcome *outcome)
{
    if (help->awaiting_shortener != QUESTION_NONE)
        outcome_say(outcome, SAY_SHORTENING_SOLUTION);
    else if (solver_help_question(help) > QUESTION_LIVE)
        outcome_say(outcome, SAY_SEARCHING((int64_t)solver_job_positions(help->solver_job),
                                           (int64_t)(solver_job_seconds(help->solver_job) * 1000)));
}

void solver_help_hint_route(const SolverHelp *help, Text *moves)
{
    if (route_walk(help->setup.level, current(help), BY_PUSHING, help->hint.stand, moves))
        text_add(moves, help->hint.moves.bytes);
}
