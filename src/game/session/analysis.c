/* Questions to the solver.
 *
 * The worker thread has its own copy of all that it needs, so the game may move on under it.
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
#include "game/session/route.h"
#include "game/session/worker.h"

/* Each "Unknown" doubles the time for that position, up to this many times the first. */
enum { MOST_EFFORT = 16, PROBES_PER_BUDGET = 3 };

/* The search for the last solvable position. All are counted in pushes made. */
typedef struct {
    int32_t probe;                   /* what is being asked about */
    int32_t solvable, dead;          /* the nearest known; -1 and one past the end if none */
    int32_t first_doubt, last_doubt; /* around the unknown answers between them; -1 if none */
} Bracket;

struct Adviser {
    const Level *level;
    const History *history;
    Budget first_budget;
    int wake_fd;
    Text lessons; /* solutions not yet taught, a line each */

    Question question;
    size_t cursor;
    int32_t pushes;
    Position asked; /* kept after the answer, to recognise a second asking */
    int effort;
    bool unknown; /* the last answer was, and was about `asked` */
    double started_at;
    uint64_t earlier_positions;
    Advice advice;
    Bracket bracket;

    /* While the worker is busy these are its own, but for the watch. */
    Worker worker;
    Solver *solver;
    Position start, probed;
    char *teaching;
    Budget budget;
    Watch watch;
    Answer answer;
};

Adviser *adviser_new(const Level *level, const History *history, Budget budget, int wake_fd)
{
    Adviser *adviser = memory_new(1, sizeof *adviser);
    adviser->level = level;
    adviser->history = history;
    adviser->first_budget = budget;
    adviser->wake_fd = wake_fd;
    adviser->solver = solver_new(level);
    history_read(history, 0, &adviser->start);
    return adviser;
}

void adviser_free(Adviser *adviser)
{
    if (!adviser)
        return;
    adviser_cancel(adviser);
    solver_free(adviser->solver);
    text_free(&adviser->lessons);
    free(adviser);
}

void adviser_teach(Adviser *adviser, const char *solution)
{
    text_format(&adviser->lessons, "%s\n", solution);
}

static void search(void *self)
{
    Adviser *adviser = self;
    char *rest = NULL;
    for (const char *lesson = strtok_r(adviser->teaching, "\n", &rest); lesson;
         lesson = strtok_r(NULL, "\n", &rest))
        solver_teach(adviser->solver, &adviser->start, lesson);
    free(adviser->teaching);
    adviser->answer = solver_ask(adviser->solver, &adviser->probed, &adviser->budget);
}

static void start_search(Adviser *adviser, size_t snapshot, double share)
{
    history_read(adviser->history, snapshot, &adviser->probed);
    adviser->teaching = text_release(&adviser->lessons);
    adviser->budget = adviser->first_budget;
    adviser->budget.seconds *= adviser->effort * share;
    adviser->budget.positions *= (uint64_t)adviser->effort;
    adviser->budget.watch = &adviser->watch;
    adviser->watch.cancel = false;
    adviser->watch.positions = 0;
    worker_start(&adviser->worker, search, adviser, adviser->wake_fd);
}

void adviser_cancel(Adviser *adviser)
{
    if (adviser->question == QUESTION_NONE)
        return;
    adviser->watch.cancel = true;
    worker_finish(&adviser->worker);
    answer_free(&adviser->answer);
    answer_free(&adviser->advice.answer);
    adviser->question = QUESTION_NONE;
}

static bool still_as_asked(const Adviser *adviser)
{
    const Position *now = history_position(adviser->history);
    if (!position_same_crates(now, &adviser->asked, adviser->level))
        return false;
    if (adviser->question != QUESTION_LIVE)
        return now->player == adviser->asked.player && now->pushes == adviser->asked.pushes &&
               history_cursor(adviser->history) == adviser->cursor;
    Text walk = {0};
    const bool same_area = route_walk(adviser->level, now, adviser->asked.player, &walk);
    text_free(&walk);
    return same_area;
}

void adviser_ask(Adviser *adviser, Question question)
{
    adviser_cancel(adviser);
    if (!adviser->unknown || !still_as_asked(adviser))
        adviser->effort = 1;
    else if (adviser->effort < MOST_EFFORT)
        adviser->effort *= 2;
    adviser->unknown = false;
    adviser->question = question;
    adviser->cursor = history_cursor(adviser->history);
    position_copy(&adviser->asked, history_position(adviser->history), adviser->level);
    adviser->started_at = clock_seconds();
    adviser->earlier_positions = 0;
    adviser->advice = (Advice){.question = question, .back_to = adviser->cursor};
    adviser->pushes = (int32_t)(adviser->asked.pushes - adviser->start.pushes);
    adviser->bracket = (Bracket){adviser->pushes, -1, adviser->pushes + 1, -1, -1};
    start_search(adviser, adviser->cursor, 1);
}

Question adviser_question(const Adviser *adviser)
{
    return adviser->question;
}

uint64_t adviser_positions(const Adviser *adviser)
{
    return adviser->earlier_positions + adviser->watch.positions;
}

double adviser_seconds(const Adviser *adviser)
{
    return clock_seconds() - adviser->started_at;
}

/* The last snapshot, up to the cursor, with this many pushes made. */
static size_t snapshot_with(const Adviser *adviser, int32_t pushes)
{
    size_t index = 0;
    while (index < adviser->cursor && (!history_pushed(adviser->history, index) || pushes-- > 0))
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
static void conclude(Adviser *adviser)
{
    const Bracket *bracket = &adviser->bracket;
    Advice *advice = &adviser->advice;
    advice->last_solvable = bracket->solvable;
    advice->first_dead = bracket->dead <= adviser->pushes ? bracket->dead : -1;
    if (bracket->solvable >= 0)
        advice->back_to = snapshot_with(adviser, bracket->solvable);
    else if (advice->first_dead > 0)
        advice->back_to = snapshot_with(adviser, advice->first_dead - 1);
}

/* Takes the worker's answer, and returns whether it completes the advice. */
static bool collect(Adviser *adviser)
{
    worker_finish(&adviser->worker);
    const Verdict verdict = adviser->answer.verdict;
    adviser->earlier_positions += adviser->answer.positions;
    adviser->watch.positions = 0;
    if (adviser->bracket.probe == adviser->pushes) {
        adviser->advice.answer = adviser->answer;
        adviser->answer = (Answer){0};
        adviser->unknown = verdict == VERDICT_UNKNOWN && adviser->question != QUESTION_LIVE;
    }
    answer_free(&adviser->answer);
    if (adviser->question != QUESTION_BACK)
        return true;
    if (!narrow(&adviser->bracket, adviser->pushes, verdict)) {
        conclude(adviser);
        return true;
    }
    /* The position just before a dead one could settle the matter, so it gets a whole budget. */
    const Bracket *bracket = &adviser->bracket;
    start_search(adviser, snapshot_with(adviser, bracket->probe),
                 bracket->probe + 1 == bracket->dead ? 1 : 1.0 / PROBES_PER_BUDGET);
    return false;
}

bool adviser_take(Adviser *adviser, double patience, Advice *advice)
{
    if (adviser->question != QUESTION_NONE && !still_as_asked(adviser))
        adviser_cancel(adviser);
    const double deadline = clock_seconds() + patience;
    while (worker_done(&adviser->worker, deadline - clock_seconds())) {
        if (collect(adviser)) {
            *advice = adviser->advice;
            adviser->advice = (Advice){0};
            adviser->question = QUESTION_NONE;
            return true;
        }
    }
    return false;
}

bool adviser_hint(const Level *level, const Position *position, const char *solution, Hint *hint)
{
    Position walked;
    position_copy(&walked, position, level);
    Move move;
    for (size_t i = 0; move_from_letter(solution[i], &move); i++) {
        if (move_apply(&walked, level, plain_rules(), move) & EVENT_PUSHED) {
            *hint = (Hint){walked.player, move};
            return true;
        }
    }
    return false;
}
