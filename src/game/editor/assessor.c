/* Searches in the background. A job owns all that its thread reads and writes. */
#include "game/editor/assessor.h"

#include <stdlib.h>

#include "base/memory.h"

enum { MOST_EFFORT = 32 };

/* Shortening runs after every change, so it gets less time than a verdict does. */
static const double shortening_seconds = 2;

struct AssessorJob {
    AssessorTask task;
    const Policy *policy;
    Level *level;
    char *solution; /* to be shortened */
    Budget budget;
    Watch watch;

    bool turned_away;
    Answer answer;
    Optimized best;
    HardestOffer offer;
};

static void search(AssessorJob *job)
{
    const Budget *budget = &job->budget;
    Position start;
    position_start(&start, job->level);
    if (job->task == TASK_SOLVE) {
        Solver *solver = solver_new(job->level);
        job->answer = solver_ask(solver, &start, budget);
        solver_free(solver);
    } else if (job->task == TASK_SHORTEN) {
        job->best = optimizer_run(job->level, &start, job->solution, METRIC_MOVES,
                                  &(OptimizerBudget){budget->seconds, budget->memory_mib,
                                                     budget->positions, &job->watch});
    } else {
        hardest_start(job->level, &job->watch.cancel, &job->offer.found, &job->offer.objection);
    }
}

static void run_job(void *self)
{
    AssessorJob *job = self;
    job->turned_away = !policy_begin_search(job->policy, &job->watch.cancel);
    if (job->turned_away)
        return;
    search(job);
    policy_end_search(job->policy);
}

static void free_offer(HardestOffer *offer)
{
    generated_free(&offer->found);
    text_free(&offer->objection);
    *offer = (HardestOffer){0};
}

static void free_job(AssessorJob *job)
{
    level_free(job->level);
    free(job->solution);
    answer_free(&job->answer);
    optimized_free(&job->best);
    free_offer(&job->offer);
    free(job);
}

static void cancel(Assessor *assessor)
{
    if (assessor->job)
        assessor->job->watch.cancel = true;
}

void assessor_set_board(Assessor *assessor, const Level *level, bool playable)
{
    cancel(assessor);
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
        cancel(assessor);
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
static void take_result(Assessor *assessor, AssessorJob *job)
{
    Assessment *assessment = &assessor->assessment;
    if (job->task == TASK_SOLVE) {
        answer_free(&assessment->answer);
        *assessment = (Assessment){true, job->answer, .turned_away = job->turned_away};
        job->answer = (Answer){0};
        assessor->effort = assessment->answer.solution ? 1 : assessor->effort;
    } else if (job->task == TASK_HARDEST) {
        assessor->offer = job->offer;
        assessor->offer.ready = true;
        assessor->wants_hardest = false;
        job->offer = (HardestOffer){0};
    } else {
        assessor->shortened = true;
        if (job->best.solution) {
            optimized_free(&assessment->best);
            assessment->best = job->best;
            job->best = (Optimized){0};
        }
    }
}

static void start_job(Assessor *assessor, AssessorTask task)
{
    const SessionContext *context = assessor->context;
    AssessorJob *job = assessor->job = memory_new(1, sizeof *job);
    job->task = task;
    job->policy = context->policy;
    job->level = level_copy(assessor->level);
    Budget budget = context->budget;
    if (task == TASK_SHORTEN) {
        job->solution = memory_copy_string(assessor_solution(assessor));
        if (budget.seconds == 0 || budget.seconds > shortening_seconds)
            budget.seconds = shortening_seconds;
    }
    budget.seconds *= assessor->effort;
    budget.positions *= (uint64_t)assessor->effort;
    job->budget = policy_limit(context->policy, budget);
    job->budget.watch = &job->watch;
    worker_start(&assessor->worker, run_job, job, context->wake_fd);
}

static void end_job(Assessor *assessor)
{
    worker_finish(&assessor->worker);
    if (!assessor->job->watch.cancel)
        take_result(assessor, assessor->job);
    free_job(assessor->job);
    assessor->job = NULL;
}

void assessor_advance(Assessor *assessor)
{
    if (assessor->job && worker_done(&assessor->worker, 0))
        end_job(assessor);
    if (!assessor->job && assessor_task(assessor) != TASK_NONE)
        start_job(assessor, assessor_task(assessor));
}

void assessor_close(Assessor *assessor)
{
    assessor_set_board(assessor, NULL, false);
    if (assessor->job)
        end_job(assessor);
}
