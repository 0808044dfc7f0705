/* Questions to the solver.
 *
 * The job has its own copy of all that it needs, so the game may move on under it.
 * Looking for the last solvable position goes back over the pushes made in strides that double,
 * and then bisects. That is sound because every position before a solvable one is solvable, and
 * every one after a dead one is dead. It starts from the end because the fatal push is usually
 * recent, and because proving a position solvable is dearer the further it is from the win. */
#include "game/session/analysis.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/text.h"
#include "game/session/job.h"
#include "game/session/route.h"

/* Each "Unknown" doubles the time for that position, up to this many times the first. */
enum { MOST_TIME_FACTOR = 16, PROBES_PER_BUDGET = 3 };

/* The search for the last solvable position. All are counted in pushes made. */
typedef struct {
    int32_t probe;                   /* what is being asked about */
    int32_t solvable, dead;          /* the nearest known; -1 and one past the end if none */
    int32_t first_doubt, last_doubt; /* around the unknown answers between them; -1 if none */
} Bracket;

struct Analysis {
    AnalysisSetup setup;
    Text lessons; /* solutions not yet taught, a line each */

    Question question;
    size_t cursor;
    int32_t pushes;
    Position asked; /* kept after the answer, to recognise a second asking */
    int time_factor;
    bool unknown; /* the last answer was "Unknown", and was about `asked` */
    double started_at;
    uint64_t earlier_positions;
    Finding finding;
    Bracket bracket;

    /* While the job is busy these are its own. */
    Job job;
    Solver *solver;
    Position start, probed;
    char *teaching, *known;
    Answer answer;
};

Analysis *analysis_new(const AnalysisSetup *setup)
{
    Analysis *analysis = memory_new(1, sizeof *analysis);
    analysis->setup = *setup;
    analysis->solver = solver_new(setup->level);
    history_read(setup->history, 0, &analysis->start);
    return analysis;
}

void analysis_free(Analysis *analysis)
{
    if (!analysis)
        return;
    analysis_cancel(analysis);
    solver_free(analysis->solver);
    text_free(&analysis->lessons);
    free(analysis->teaching);
    free(analysis->known);
    free(analysis);
}

void analysis_teach(Analysis *analysis, const char *solution)
{
    text_format(&analysis->lessons, "%s\n", solution);
}

static void teach_solver(Analysis *analysis)
{
    char *rest = NULL;
    for (const char *lesson = strtok_r(analysis->teaching, "\n", &rest); lesson;
         lesson = strtok_r(NULL, "\n", &rest))
        solver_teach(analysis->solver, &analysis->start, lesson);
    free(analysis->teaching);
    if (analysis->known)
        solver_teach(analysis->solver, &analysis->probed, analysis->known);
    free(analysis->known);
    analysis->teaching = analysis->known = NULL;
}

static void search(void *self, const Budget *budget)
{
    Analysis *analysis = self;
    const AnalysisSetup *setup = &analysis->setup;
    teach_solver(analysis);
    analysis->answer = setup->oracle ? setup->oracle(setup->level, &analysis->probed, budget)
                                     : solver_ask(analysis->solver, &analysis->probed, budget);
    if (setup->policy->frees_searches) {
        solver_free(analysis->solver);
        analysis->solver = solver_new(setup->level);
    }
}

static void start_search(Analysis *analysis, size_t snapshot, double share)
{
    const AnalysisSetup *setup = &analysis->setup;
    history_read(setup->history, snapshot, &analysis->probed);
    /* A job that was turned away has left its lessons. A solver that is freed after each question
     * has to be taught them all again for the next. */
    const bool relearns = setup->policy->frees_searches;
    if (analysis->teaching && !relearns)
        text_add(&analysis->lessons, analysis->teaching);
    free(analysis->teaching);
    analysis->teaching = memory_copy_string(text_string(&analysis->lessons));
    if (!relearns)
        text_free(&analysis->lessons);
    Budget budget = setup->budget;
    budget.seconds *= analysis->time_factor * share;
    budget.positions *= (uint64_t)analysis->time_factor;
    job_start(&analysis->job,
              &(JobSetup){search, analysis, budget, setup->policy, .wake_fd = setup->wake_fd});
}

void analysis_cancel(Analysis *analysis)
{
    if (analysis->question == QUESTION_NONE)
        return;
    job_stop(&analysis->job);
    answer_free(&analysis->answer);
    answer_free(&analysis->finding.answer);
    analysis->question = QUESTION_NONE;
}

static bool still_as_asked(const Analysis *analysis)
{
    const Position *now = history_position(analysis->setup.history);
    if (!position_same_crates(now, &analysis->asked, analysis->setup.level))
        return false;
    if (analysis->question != QUESTION_LIVE)
        return now->player == analysis->asked.player && now->pushes == analysis->asked.pushes &&
               history_cursor(analysis->setup.history) == analysis->cursor;
    Text walk = {0};
    const bool same_area =
        route_walk(analysis->setup.level, now, BY_PUSHING, analysis->asked.player, &walk);
    text_free(&walk);
    return same_area;
}

void analysis_ask(Analysis *analysis, Question question, const char *known)
{
    analysis_cancel(analysis);
    free(analysis->known);
    analysis->known = known ? memory_copy_string(known) : NULL;
    if (!analysis->unknown || !still_as_asked(analysis))
        analysis->time_factor = 1;
    else if (analysis->time_factor < MOST_TIME_FACTOR)
        analysis->time_factor *= 2;
    analysis->unknown = false;
    analysis->question = question;
    analysis->cursor = history_cursor(analysis->setup.history);
    position_copy(&analysis->asked, history_position(analysis->setup.history),
                  analysis->setup.level);
    analysis->started_at = clock_seconds();
    analysis->earlier_positions = 0;
    analysis->finding = (Finding){.question = question, .back_to = analysis->cursor};
    analysis->pushes = (int32_t)(analysis->asked.pushes - analysis->start.pushes);
    analysis->bracket = (Bracket){analysis->pushes, -1, analysis->pushes + 1, -1, -1};
    start_search(analysis, analysis->cursor, 1);
}

Question analysis_question(const Analysis *analysis)
{
    return analysis->question;
}

uint64_t analysis_positions(const Analysis *analysis)
{
    return analysis->earlier_positions + analysis->job.watch.positions;
}

double analysis_seconds(const Analysis *analysis)
{
    return clock_seconds() - analysis->started_at;
}

/* The last snapshot, up to the cursor, with this many pushes made. */
static size_t snapshot_with(const Analysis *analysis, int32_t pushes)
{
    size_t index = 0;
    while (index < analysis->cursor &&
           (!history_pushed(analysis->setup.history, index) || pushes-- > 0))
        index++;
    return index;
}

/* Takes in a verdict and chooses the next probe. False if there is nothing more to ask. */
static bool narrow(Bracket *bracket, int32_t pushes, Verdict verdict)
{
    const int32_t probe = bracket->probe;
    if (verdict == VERDICT_SOLVABLE)
        bracket->solvable = probe;
    else if (verdict == VERDICT_DEAD)
        bracket->dead = probe;
    else if (bracket->last_doubt < 0)
        bracket->first_doubt = bracket->last_doubt = probe;
    else
        *(probe > bracket->last_doubt ? &bracket->last_doubt : &bracket->first_doubt) = probe;
    if (bracket->last_doubt < bracket->solvable || bracket->first_doubt > bracket->dead)
        bracket->first_doubt = bracket->last_doubt = -1;

    int32_t low = bracket->solvable, high = bracket->dead;
    if (bracket->last_doubt >= 0 && high - bracket->last_doubt > 1)
        low = bracket->last_doubt;
    else if (bracket->last_doubt >= 0)
        high = bracket->first_doubt;
    const int32_t middle = low + (high - low) / 2, stride = pushes + 1 - high;
    const bool all_dead = bracket->solvable < 0 && bracket->last_doubt < 0;
    bracket->probe = all_dead && high - stride > middle ? high - stride : middle;
    return high - low > 1;
}

/* With no position proved solvable, the best on offer is the last one not proved dead. */
static void conclude(Analysis *analysis)
{
    const Bracket *bracket = &analysis->bracket;
    Finding *finding = &analysis->finding;
    finding->last_solvable = bracket->solvable;
    finding->first_dead = bracket->dead <= analysis->pushes ? bracket->dead : -1;
    if (bracket->solvable >= 0)
        finding->back_to = snapshot_with(analysis, bracket->solvable);
    else if (finding->first_dead > 0)
        finding->back_to = snapshot_with(analysis, finding->first_dead - 1);
}

/* Takes the job's answer, and returns whether it completes the finding. */
static bool collect(Analysis *analysis)
{
    job_wait(&analysis->job);
    const Verdict verdict = analysis->answer.verdict;
    analysis->earlier_positions += analysis->answer.positions;
    analysis->job.watch.positions = 0;
    if (analysis->bracket.probe == analysis->pushes) {
        analysis->finding.answer = analysis->answer;
        analysis->finding.turned_away = analysis->job.turned_away;
        analysis->answer = (Answer){0};
        analysis->unknown = verdict == VERDICT_UNKNOWN && analysis->question != QUESTION_LIVE;
    }
    answer_free(&analysis->answer);
    if (analysis->question != QUESTION_BACK)
        return true;
    if (!narrow(&analysis->bracket, analysis->pushes, verdict)) {
        conclude(analysis);
        return true;
    }
    /* The position just before a dead one could settle the matter, so it gets a whole budget. */
    const Bracket *bracket = &analysis->bracket;
    start_search(analysis, snapshot_with(analysis, bracket->probe),
                 bracket->probe + 1 == bracket->dead ? 1 : 1.0 / (double)PROBES_PER_BUDGET);
    return false;
}

bool analysis_take(Analysis *analysis, double patience, Finding *finding)
{
    if (analysis->question != QUESTION_NONE && !still_as_asked(analysis))
        analysis_cancel(analysis);
    const double deadline = clock_seconds() + patience;
    while (job_done(&analysis->job, deadline - clock_seconds())) {
        if (collect(analysis)) {
            *finding = analysis->finding;
            analysis->finding = (Finding){0};
            analysis->question = QUESTION_NONE;
            return true;
        }
    }
    return false;
}
