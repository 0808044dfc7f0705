/* From a question to its answer: the verdict, then a shorter solution, then the hint. */
#include "game/session/advice.h"

#include "game/session/route.h"
#include "game/session/verdicts.h"

/* In seconds. Most answers come within the patience, so they neither flicker nor race the next key.
 * The live indicator has less, as it holds up every push. */
static const double patience = 0.04, live_patience = 0.01;

/* How long a hint or a played solution waits to be shortened, and how long that goes on after. */
static const double hint_seconds = 0.3, solution_seconds = 1, background_seconds = 3;

void advice_open(Advice *advice, const AnalysisSetup *setup)
{
    *advice = (Advice){
        .setup = *setup, .analysis = analysis_new(setup), .guide = guide_new(setup->level)};
}

static const Position *current(const Advice *advice)
{
    return history_position(advice->setup.history);
}

/* Ends any shortening, and keeps what it has found. */
static void collect_shortener(Advice *advice)
{
    if (!advice->shortener)
        return;
    Position from;
    position_copy(&from, shortener_origin(advice->shortener), advice->setup.level);
    Optimized result = shortener_finish(advice->shortener);
    advice->shortener = NULL;
    Polish polish = advice->polish_in_hand;
    if (result.optimal || result.limit == LIMIT_NONE)
        polish = POLISH_FULL;
    else if (result.limit == LIMIT_CANCELLED)
        polish = result.seconds >= hint_seconds ? POLISH_SOME : POLISH_NONE;
    if (result.solution)
        guide_teach(advice->guide, &from, result.solution, polish);
    optimized_free(&result);
}

static void start_shortener(Advice *advice, const char *solution, double seconds, Polish polish)
{
    const AnalysisSetup *setup = &advice->setup;
    advice->polish_in_hand = polish;
    advice->shortener = shortener_start(&(ShorteningSetup){
        .level = setup->level,
        .start = current(advice),
        .solution = solution,
        .budget = {.seconds = seconds, .memory_mib = setup->budget.memory_mib},
        .policy = setup->policy,
        .wake_fd = setup->wake_fd,
    });
}

static void drop_finding(Advice *advice)
{
    answer_free(&advice->finding.answer);
    advice->finding = (Finding){0};
    advice->awaiting_shortener = QUESTION_NONE;
}

void advice_cancel(Advice *advice)
{
    if (!advice->analysis)
        return;
    analysis_cancel(advice->analysis);
    drop_finding(advice);
    advice->hinting = false;
    text_free(&advice->hint.moves);
}

void advice_close(Advice *advice)
{
    advice_cancel(advice);
    collect_shortener(advice);
    analysis_free(advice->analysis);
    guide_free(advice->guide);
    text_free(&advice->solution);
    *advice = (Advice){0};
}

void advice_teach(Advice *advice, const char *solution, Polish polish)
{
    Position start;
    history_read(advice->setup.history, 0, &start);
    analysis_teach(advice->analysis, solution);
    guide_teach(advice->guide, &start, solution, polish);
}

Question advice_question(const Advice *advice)
{
    if (advice->awaiting_shortener != QUESTION_NONE || !advice->analysis)
        return advice->awaiting_shortener;
    return analysis_question(advice->analysis);
}

void advice_moved(Advice *advice, bool walked)
{
    if (!walked) {
        advice_cancel(advice);
        advice->verdict_known = false;
        return;
    }
    if (advice_question(advice) > QUESTION_LIVE)
        analysis_cancel(advice->analysis);
    drop_finding(advice);
}

/* Sets `solution` to the best that is known, the solver's own included. */
static Polish choose_solution(Advice *advice)
{
    Polish polish = POLISH_FULL;
    if (!guide_best(advice->guide, current(advice), &advice->solution, &polish)) {
        /* No push is left: all that remains is the walk to the exit. */
        text_cut(&advice->solution, 0);
        text_add(&advice->solution, advice->finding.answer.solution);
    }
    return polish;
}

static void give_hint(Advice *advice, Viewpoint viewpoint, Outcome *outcome)
{
    advice->hinting = guide_first_trip(advice->setup.level, current(advice),
                                       text_string(&advice->solution), &advice->hint);
    if (advice->hinting)
        verdicts_say_hint(&advice->hint, viewpoint, outcome);
    else
        outcome_say(outcome, SAY_HINT_NOTHING_LEFT);
}

/* Answers a question about a solvable position from the best solution known now. */
static Question deliver(Advice *advice, Question question, Viewpoint viewpoint, Outcome *outcome)
{
    advice->awaiting_shortener = QUESTION_NONE;
    const Polish polish = choose_solution(advice);
    if (question == QUESTION_HINT)
        give_hint(advice, viewpoint, outcome);
    if (polish != POLISH_FULL && question != QUESTION_SOLUTION && !advice->shortener)
        start_shortener(advice, text_string(&advice->solution), background_seconds, POLISH_FULL);
    return question;
}

static Question take_shortener(Advice *advice, double wait, Viewpoint viewpoint, Outcome *outcome)
{
    if (!advice->shortener || !shortener_done(advice->shortener, wait))
        return QUESTION_NONE;
    collect_shortener(advice);
    const Question question = advice->awaiting_shortener;
    return question == QUESTION_NONE ? question : deliver(advice, question, viewpoint, outcome);
}

/* Follows up the finding that a position is solvable. */
static Question use_solution(Advice *advice, double wait, Viewpoint viewpoint, Outcome *outcome)
{
    const Question question = advice->finding.question;
    Polish polish;
    if (!guide_best(advice->guide, current(advice), &advice->solution, &polish) ||
        advice->finding.answer.moves < advice->solution.length)
        guide_teach(advice->guide, current(advice), advice->finding.answer.solution, POLISH_NONE);
    if (question == QUESTION_LIVE || question == QUESTION_BACK)
        return question;
    if (question == QUESTION_CHECK || choose_solution(advice) != POLISH_NONE)
        return deliver(advice, question, viewpoint, outcome);
    advice->awaiting_shortener = question;
    collect_shortener(advice);
    start_shortener(advice, text_string(&advice->solution),
                    question == QUESTION_HINT ? hint_seconds : solution_seconds, POLISH_SOME);
    return take_shortener(advice, wait, viewpoint, outcome);
}

static Question take(Advice *advice, double wait, Viewpoint viewpoint, Outcome *outcome)
{
    if (!advice->analysis)
        return QUESTION_NONE;
    if (analysis_question(advice->analysis) == QUESTION_NONE)
        return take_shortener(advice, 0, viewpoint, outcome);
    if (!analysis_take(advice->analysis, wait, &advice->finding))
        return QUESTION_NONE;
    advice->verdict_known = true;
    advice->verdict = advice->finding.answer.verdict;
    verdicts_say(&advice->finding, &advice->setup, viewpoint, outcome);
    if (advice->verdict == VERDICT_SOLVABLE && !advice->setup.oracle)
        return use_solution(advice, wait, viewpoint, outcome);
    return advice->finding.question;
}

Question advice_ask(Advice *advice, Question question, Viewpoint viewpoint, Outcome *outcome)
{
    /* An impatient second press must not start the clock again. */
    if (question == advice_question(advice))
        return take(advice, 0, viewpoint, outcome);
    advice_cancel(advice);
    /* A search gets the processor and the memory to itself. */
    collect_shortener(advice);
    Polish polish;
    const bool known = guide_best(advice->guide, current(advice), &advice->solution, &polish);
    analysis_ask(advice->analysis, question, known ? advice->solution.bytes : NULL);
    return take(advice, question == QUESTION_LIVE ? live_patience : patience, viewpoint, outcome);
}

Question advice_take(Advice *advice, Viewpoint viewpoint, Outcome *outcome)
{
    return take(advice, 0, viewpoint, outcome);
}

void advice_progress(const Advice *advice, Outcome *outcome)
{
    if (advice->awaiting_shortener != QUESTION_NONE)
        outcome_say(outcome, SAY_SHORTENING_SOLUTION);
    else if (advice_question(advice) > QUESTION_LIVE)
        outcome_say(outcome, SAY_SEARCHING((int64_t)analysis_positions(advice->analysis),
                                           (int64_t)(analysis_seconds(advice->analysis) * 1000)));
}

void advice_hint_route(const Advice *advice, Text *moves)
{
    if (route_walk(advice->setup.level, current(advice), BY_PUSHING, advice->hint.stand, moves))
        text_add(moves, advice->hint.moves.bytes);
}
