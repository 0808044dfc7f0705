/* Choosing the next search, and taking in its result. */
#include "game/editor/checks.h"

#include <stdlib.h>

#include "base/memory.h"

enum { MOST_EFFORT = 32 };

/* Shortening runs after every change, so it gets less time than a verdict does. */
static const double shortening_seconds = 2;

static void search(void *self, const Budget *budget)
{
    CheckWork *work = self;
    Position start;
    position_start(&start, work->level);
    if (work->task == TASK_SOLVE) {
        Solver *solver = solver_new(work->level);
        work->answer = solver_ask(solver, &start, budget);
        solver_free(solver);
    } else if (work->task == TASK_SHORTEN) {
        work->best = optimizer_run(work->level, &start, work->solution, METRIC_MOVES,
                                   &(OptimizerBudget){budget->seconds, budget->memory_mib,
                                                      budget->positions, budget->watch});
    } else {
        hardest_start(work->level, &budget->watch->cancel, &work->offer.found,
                      &work->offer.objection);
    }
}

static void free_offer(HardestOffer *offer)
{
    generated_free(&offer->found);
    text_free(&offer->objection);
    *offer = (HardestOffer){0};
}

static void free_work(CheckWork *work)
{
    level_free(work->level);
    free(work->solution);
    answer_free(&work->answer);
    optimized_free(&work->best);
    free_offer(&work->offer);
    *work = (CheckWork){0};
}

void checks_set_board(EditorChecks *checks, const Level *level, bool playable)
{
    checks->job.watch.cancel = true;
    answer_free(&checks->results.answer);
    optimized_free(&checks->results.best);
    checks->results = (CheckResults){0};
    free_offer(&checks->offer);
    level_free(checks->level);
    checks->level = level ? level_copy(level) : NULL;
    checks->playable = playable;
    checks->wants_hardest = checks->shortened = false;
    checks->effort = 1;
}

void checks_try_harder(EditorChecks *checks)
{
    CheckResults *results = &checks->results;
    if (checks_task(checks) != TASK_NONE)
        return;
    if (checks->effort < (double)MOST_EFFORT)
        checks->effort *= 2;
    results->answered = results->answer.verdict != VERDICT_UNKNOWN;
    checks->shortened = results->best.optimal;
}

void checks_want_hardest(EditorChecks *checks, bool wanted)
{
    if (wanted != checks->wants_hardest)
        checks->job.watch.cancel = true;
    checks->wants_hardest = wanted && checks->level;
    free_offer(&checks->offer);
}

CheckTask checks_task(const EditorChecks *checks)
{
    if (checks->wants_hardest)
        return TASK_HARDEST;
    if (checks->playable && !checks->results.answered)
        return TASK_SOLVE;
    return checks_solution(checks) && !checks->shortened ? TASK_SHORTEN : TASK_NONE;
}

const char *checks_solution(const EditorChecks *checks)
{
    const CheckResults *results = &checks->results;
    return results->best.solution ? results->best.solution : results->answer.solution;
}

/* Moves a job's result into the checks. */
static void take_result(EditorChecks *checks, CheckWork *work)
{
    CheckResults *results = &checks->results;
    if (work->task == TASK_SOLVE) {
        answer_free(&results->answer);
        *results = (CheckResults){true, work->answer, .turned_away = checks->job.turned_away};
        work->answer = (Answer){0};
        checks->effort = results->answer.solution ? 1 : checks->effort;
    } else if (work->task == TASK_HARDEST) {
        checks->offer = work->offer;
        checks->offer.ready = true;
        checks->wants_hardest = false;
        work->offer = (HardestOffer){0};
    } else {
        checks->shortened = true;
        if (work->best.solution) {
            optimized_free(&results->best);
            results->best = work->best;
            work->best = (Optimized){0};
        }
    }
}

static void start_job(EditorChecks *checks, CheckTask task)
{
    const SessionContext *context = checks->context;
    CheckWork *work = &checks->work;
    *work = (CheckWork){task, .level = level_copy(checks->level)};
    Budget budget = context->budget;
    if (task == TASK_SHORTEN) {
        work->solution = memory_copy_string(checks_solution(checks));
        if (budget.seconds == 0 || budget.seconds > shortening_seconds)
            budget.seconds = shortening_seconds;
    }
    budget.seconds *= checks->effort;
    budget.positions *= (uint64_t)checks->effort;
    job_start(&checks->job,
              &(JobSetup){search, work, budget, context->policy, .wake_fd = context->wake_fd});
}

void checks_advance(EditorChecks *checks)
{
    if (job_done(&checks->job, 0)) {
        job_wait(&checks->job);
        if (!checks->job.watch.cancel)
            take_result(checks, &checks->work);
        free_work(&checks->work);
    }
    if (!checks->job.busy && checks_task(checks) != TASK_NONE)
        start_job(checks, checks_task(checks));
}

void checks_close(EditorChecks *checks)
{
    checks_set_board(checks, NULL, false);
    job_wait(&checks->job);
    free_work(&checks->work);
}
