/* Questions to the solver.
 *
 * The job has its own copy of all that it needs, so the game may move on under it.
 * Looking for the last solvable position goes back over the pushes made in strides that double,
 * and then bisects. That is sound because every position before a solvable one is solvable, and
 * every one after a dead one is dead. It starts from the end because the fatal push is usually
 * recent, and because proving a position solvable is dearer the further it is from the win. */
#include "game/session/solver_job.h"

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

struct SolverJob {
    SolverJobSetup setup;

    Question question;
    size_t cursor;
    int32_t pushes;
    Position asked; /* kept after the answer, to recognise a second asking */
    int time_factor;
    bool unknown; /* the last answer was "Unknown", and was about `asked` */
    double started_at;
    uint64_t earlier_positions;
    Reply reply;
    Bracket bracket;

    /* While the job is busy these are its own. */
    Job job;
    Solver *solver;
    Position probed;
    GameCopy *game; /* NULL in a roguelike */
    Answer answer;
};

SolverJob *solver_job_new(const SolverJobSetup *setup)
{
    SolverJob *solver_job = memory_new(1, sizeof *solver_job);
    solver_job->setup = *setup;
    solver_job->solver = solver_new(setup->level);
    return solver_job;
}

void solver_job_free(SolverJob *solver_job)
{
    if (!solver_job)
        return;
    solver_job_cancel(solver_job);
    solver_free(solver_job->solver);
    game_copy_free(solver_job->game);
    free(solver_job);
}

static void search(void *self, const Budget *budget)
{
    SolverJob *solver_job = self;
    const SolverJobSetup *setup = &solver_job->setup;
    solver_job->answer =
        solver_job->game ? solver_ask_in_game(solver_job->solver, &solver_job->game->game, budget)
                         : solver_ask(solver_job->solver, &solver_job->probed, budget);
    if (setup->policy->frees_searches) {
        solver_free(solver_job->solver);
        solver_job->solver = solver_new(setup->level);
    }
}

static void start_search(SolverJob *solver_job, size_t snapshot, double share)
{
    const SolverJobSetup *setup = &solver_job->setup;
    history_read(setup->history, snapshot, &solver_job->probed);
    game_copy_free(solver_job->game);
    solver_job->game = setup->play == PLAY_OTHER
                           ? NULL
                           : game_copy_new(setup->solutions, setup->history, snapshot,
                                           setup->play == PLAY_REVERSE);
    Budget budget = setup->budget;
    budget.seconds *= solver_job->time_factor * share;
    budget.positions *= (uint64_t)solver_job->time_factor;
    job_start(&solver_job->job,
              &(JobSetup){search, solver_job, budget, setup->policy, .wake_fd = setup->wake_fd});
}

void solver_job_cancel(SolverJob *solver_job)
{
    if (solver_job->question == QUESTION_NONE)
        return;
    job_stop(&solver_job->job);
    known_solutions_learn(solver_job->setup.solutions, &solver_job->answer);
    answer_free(&solver_job->answer);
    answer_free(&solver_job->reply.answer);
    solver_job->question = QUESTION_NONE;
}

static bool still_as_asked(const SolverJob *solver_job)
{
    const Position *now = history_position(solver_job->setup.history);
    if (!position_same_crates(now, &solver_job->asked, solver_job->setup.level))
        return false;
    if (solver_job->question != QUESTION_LIVE)
        return now->player == solver_job->asked.player && now->pushes == solver_job->asked.pushes &&
               history_cursor(solver_job->setup.history) == solver_job->cursor;
    Text walk = {0};
    const bool same_area =
        route_walk(solver_job->setup.level, now, BY_PUSHING, solver_job->asked.player, &walk);
    text_free(&walk);
    return same_area;
}

void solver_job_ask(SolverJob *solver_job, Question question)
{
    solver_job_cancel(solver_job);
    if (!solver_job->unknown || !still_as_asked(solver_job))
        solver_job->time_factor = 1;
    else if (solver_job->time_factor < MOST_TIME_FACTOR)
        solver_job->time_factor *= 2;
    solver_job->unknown = false;
    solver_job->question = question;
    solver_job->cursor = history_cursor(solver_job->setup.history);
    position_copy(&solver_job->asked, history_position(solver_job->setup.history),
                  solver_job->setup.level);
    solver_job->started_at = clock_seconds();
    solver_job->earlier_positions = 0;
    solver_job->reply = (Reply){.question = question, .back_to = solver_job->cursor};
    Position start;
    history_read(solver_job->setup.history, 0, &start);
    solver_job->pushes = (int32_t)(solver_job->asked.pushes - start.pushes);
    solver_job->bracket = (Bracket){solver_job->pushes, -1, solver_job->pushes + 1, -1, -1};
    start_search(solver_job, solver_job->cursor, 1);
}

Question solver_job_question(const SolverJob *solver_job)
{
    return solver_job->question;
}

uint64_t solver_job_positions(const SolverJob *solver_job)
{
    return solver_job->earlier_positions + solver_job->job.watch.positions;
}

double solver_job_seconds(const SolverJob *solver_job)
{
    return clock_seconds() - solver_job->started_at;
}

/* The last snapshot, up to the cursor, with this many pushes made. */
static size_t snapshot_with(const SolverJob *solver_job, int32_t pushes)
{
    size_t index = 0;
    while (index < solver_job->cursor &&
           (!history_pushed(solver_job->setup.history, index) || pushes-- > 0))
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
static void conclude(SolverJob *solver_job)
{
    const Bracket *bracket = &solver_job->bracket;
    Reply *reply = &solver_job->reply;
    reply->last_solvable = bracket->solvable;
    reply->first_dead = bracket->dead <= solver_job->pushes ? bracket->dead : -1;
    if (reply->first_dead > 0)
        reply->lost_at = snapshot_with(solver_job, reply->first_dead - 1) + 1;
    if (bracket->solvable >= 0)
        reply->back_to = snapshot_with(solver_job, bracket->solvable);
    else if (reply->first_dead > 0)
        reply->back_to = reply->lost_at - 1;
}

/* Takes the job's answer, and returns whether it completes the reply. */
static bool collect(SolverJob *solver_job)
{
    job_wait(&solver_job->job);
    const Verdict verdict = solver_job->answer.verdict;
    known_solutions_learn(solver_job->setup.solutions, &solver_job->answer);
    solver_job->earlier_positions += solver_job->answer.positions;
    solver_job->job.watch.positions = 0;
    if (solver_job->bracket.probe == solver_job->pushes) {
        solver_job->reply.answer = solver_job->answer;
        solver_job->reply.turned_away = solver_job->job.turned_away;
        solver_job->answer = (Answer){0};
        solver_job->unknown = verdict == VERDICT_UNKNOWN && solver_job->question != QUESTION_LIVE;
    }
    answer_free(&solver_job->answer);
    if (solver_job->question < QUESTION_BACK)
        return true;
    if (!narrow(&solver_job->bracket, solver_job->pushes, verdict)) {
        conclude(solver_job);
        return true;
    }
    /* The position just before a dead one could settle the matter, so it gets a whole budget. */
    const Bracket *bracket = &solver_job->bracket;
    start_search(solver_job, snapshot_with(solver_job, bracket->probe),
                 bracket->probe + 1 == bracket->dead ? 1 : 1.0 / (double)PROBES_PER_BUDGET);
    return false;
}

bool solver_job_take(SolverJob *solver_job, double patience, Reply *reply)
{
    if (solver_job->question != QUESTION_NONE && !still_as_asked(solver_job))
        solver_job_cancel(solver_job);
    const double deadline = clock_seconds() + patience;
    while (job_done(&solver_job->job, deadline - clock_seconds())) {
        if (collect(solver_job)) {
            *reply = solver_job->reply;
            solver_job->reply = (Reply){0};
            solver_job->question = QUESTION_NONE;
            return true;
        }
    }
    return false;
}
