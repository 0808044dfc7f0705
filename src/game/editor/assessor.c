/* Choosing the next search, and taking in its result. */
#include "game/editor/assessor.h"

#include <stdlib.h>

#include "base/memory.h"

enum { MOST_EFFORT = 32 };

/* Shortening runs after every change, so it gets less time than a verdict does. */
static const double shortening_seconds = 2;

static void search(void *self, const Budget *budget)
{
    AssessorWork *work = self;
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

static void free_work(AssessorWork *work)
{
    level_free(work->level);
    free(work->solution);
    answer_free(&work->answer);
    optimized_free(&work->best);
    free_offer(&work->offer);
    *work = (AssessorWork){0};
}

void assessor_set_board(Assessor *assessor, const Level *level, bool playable)
{
    assessor->job.watch.cancel = true;
    answer_free(&assessor->assessment.answer);
    optimized_free(&assessor->assessment.best);
    assessor->assessment = (Assessment){0};
    free_offer(&assessor->offer);
    level_free(assessor->level);
    assessor->level = level ? level_copy(level) : NULL;
    assessor->playable = playable;
    assessor->wants_hardest = assessor->shortened = false;
    assessor->effort = 1;
}

void assessor_try_harder(Assessor *assessor)
{
    Assessment *assessment = &assessor->assessment;
    if (assessor_task(assessor) != TASK_NONE)
        return;
    if (assessor->effort < (double)MOST_EFFORT)
        assessor->effort *= 2;
    assessment->answered = assessment->answer.verdict != VERDICT_UNKNOWN;
    assessor->shortened = assessment->best.optimal;
}

void assessor_want_hardest(Assessor *assessor, bool wanted)
{
    if (wanted != assessor->wants_hardest)
        assessor->job.watch.cancel = true;
    assessor->wants_hardest = wanted && assessor->level;
    free_offer(&assessor->offer);
}

AssessorTask assessor_task(const Assessor *assessor)
{
    if (assessor->wants_hardest)
        return TASK_HARDEST;
    if (assessor->playable && !assessor->assessment.answered)
        return TASK_SOLVE;
    return assessor_solution(assessor) && !assessor->shortened ? TASK_SHORTEN : TASK_NONE;
}

const char *assessor_solution(const Assessor *assessor)
{
    const Assessment *assessment = &assessor->assessment;
    return assessment->best.solution ? assessment->best.solution : assessment->answer.solution;
}

/* Moves a job's result into the assessor. */
static void take_result(Assessor *assessor, AssessorWork *work)
{
    Assessment *assessment = &assessor->assessment;
    if (work->task == TASK_SOLVE) {
        answer_free(&assessment->answer);
        *assessment = (Assessment){true, work->answer, .turned_away = assessor->job.turned_away};
        work->answer = (Answer){0};
        assessor->effort = assessment->answer.solution ? 1 : assessor->effort;
    } else if (work->task == TASK_HARDEST) {
        assessor->offer = work->offer;
        assessor->offer.ready = true;
        assessor->wants_hardest = false;
        work->offer = (HardestOffer){0};
    } else {
        assessor->shortened = true;
        if (work->best.solution) {
            optimized_free(&assessment->best);
            assessment->best = work->best;
            work->best = (Optimized){0};
        }
    }
}

static void start_job(Assessor *assessor, AssessorTask task)
{
    const SessionContext *context = assessor->context;
    AssessorWork *work = &assessor->work;
    *work = (AssessorWork){task, .level = level_copy(assessor->level)};
    Budget budget = context->budget;
    if (task == TASK_SHORTEN) {
        work->solution = memory_copy_string(assessor_solution(assessor));
        if (budget.seconds == 0 || budget.seconds > shortening_seconds)
            budget.seconds = shortening_seconds;
    }
    budget.seconds *= assessor->effort;
    budget.positions *= (uint64_t)assessor->effort;
    job_start(&assessor->job,
              &(JobSetup){search, work, budget, context->policy, .wake_fd = context->wake_fd});
}

void assessor_advance(Assessor *assessor)
{
    if (job_done(&assessor->job, 0)) {
        job_wait(&assessor->job);
        if (!assessor->job.watch.cancel)
            take_result(assessor, &assessor->work);
        free_work(&assessor->work);
    }
    if (!assessor->job.busy && assessor_task(assessor) != TASK_NONE)
        start_job(assessor, assessor_task(assessor));
}

void assessor_close(Assessor *assessor)
{
    assessor_set_board(assessor, NULL, false);
    job_wait(&assessor->job);
    free_work(&assessor->work);
}
