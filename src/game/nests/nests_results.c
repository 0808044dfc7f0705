/* Choosing the words for results. */
#include "game/nests/nests_results.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/calendar.h"
#include "base/date.h"
#include "game/nests/nests_messages.h"

Message nests_say_fate(const NestsRun *run)
{
    const int32_t floor = run->floor->number;
    if (run->phase == NESTS_WON)
        return message_of(run->record.key.brief ? SAY_FATE_DAILY_WON : SAY_FATE_WON);
    if (run->state.supplies.hearts > 0)
        return SAY_FATE_GAVE_UP(floor);
    const Nest *killer = nests_find_attacker(&run->state);
    if (!killer)
        return SAY_FATE_DARK(floor);
    return killer->deed == DEED_BIT
               ? SAY_FATE_BITTEN(monster_name((MonsterKind)killer->kind), floor)
               : SAY_FATE_GORED(floor);
}

void nests_say_summary(const RunSession *session, Messages *said)
{
    const RunResult result = run_result(session->run);
    const int32_t rank = pact_rank((Pact)result.key.pact);
    messages_say(said, SAY_END_COUNTS(result.turns, result.wounds, result.hints));
    messages_say(said, SAY_END_SCORE(result.score));
    if (result.key.brief && !result.practice)
        messages_say(said, SAY_IN_THE_CALENDAR);
    else
        messages_say(said, run_session_rank(session));
    if (result.won && !result.practice && !result.key.brief && rank > 0 && rank < PACT_RANKS)
        messages_say(said, SAY_RANK_EARNED(rank + 1));
}

/* A floor that was cleared has its turns over par, the one that was not an x, and the rest a dash.
 */
static void share_under_a_pact(const NestsRun *run, Text *line)
{
    const RunResult result = nests_run_result(run);
    const uint32_t seed = result.key.seed;
    if (result.key.brief)
        text_format(line, "%02" PRIu32 "-%02" PRIu32, seed / 100 % 100, seed % 100);
    else
        text_format(line, "seed %" PRIu32, seed);
    text_format(line, " %s", pact_name(run->record.key.pact).text);
    for (int32_t i = 0; i < run->last_floor; i++) {
        if (nests_run_has_cleared(run, i))
            text_format(line, " %+" PRId32, nests_run_over_par(run, i));
        else
            text_add(line,
                     run->phase == NESTS_LOST && i == run->record.floor_count - 1 ? " x" : " -");
    }
    words_add(line,
              SAY_SHARED_COINS(result.gold, nests_run_all_coins(run),
                               message_if(result.hints > 0, SAY_SHARED_HINTS(result.hints)),
                               result.practice ? SAY_SHARED_PRACTICE : SAY_NOTHING),
              NULL);
}

void nests_say_share_line(const NestsRun *run, Text *line)
{
    if (run->state.second_rules) {
        share_under_a_pact(run, line);
        return;
    }
    const RunResult result = nests_run_result(run);
    char stairs[NESTS_FLOORS] = "none";
    for (int32_t i = 1; i < run->record.floor_count; i++) {
        stairs[i - 1] = run->record.floors[i].stair == STAIR_LOUD ? 'L' : 'q';
        stairs[i] = '\0';
    }
    const Message message = SAY_SHARED_LINE(
        result.daily ? SAY_SHARED_DAILY(result.key.seed) : SAY_SHARED_SEED(result.key.seed),
        result.practice ? SAY_SHARED_PRACTICE : SAY_NOTHING,
        result.won            ? message_of(SAY_SHARED_WIN)
        : nests_run_over(run) ? SAY_SHARED_DEATH(result.floor)
                              : SAY_SHARED_UNFINISHED(result.floor),
        result.score, stairs, result.wounds, result.hints);
    words_add(line, message, NULL);
}

Phrase nests_say_best_title(RunKey key)
{
    static const Phrase by_rank[PACT_RANKS + 1] = {SAY_BEST_NESTS_TITLE, SAY_BEST_RANK_1_TITLE,
                                                   SAY_BEST_RANK_2_TITLE, SAY_BEST_RANK_3_TITLE};
    return key.brief ? SAY_BEST_DAILY_TITLE : by_rank[pact_rank((Pact)key.pact)];
}

Phrase nests_say_best_heading(RunKey key)
{
    return key.pact == NO_PACT ? SAY_BEST_NESTS_HEADING : SAY_BEST_PACTS_HEADING;
}

void nests_say_best_run(size_t place, const RunResult *result, Phrase mark, Messages *said)
{
    const Message floor =
        result->won ? message_of(SAY_BEST_NESTS_WON) : SAY_BEST_NESTS_FLOOR(result->floor);
    const PactName pact = pact_name((Pact)result->key.pact);
    const Message seed =
        SAY_BEST_NESTS_SEED(result->key.seed, result->daily ? SAY_BEST_NESTS_DAILY : SAY_NOTHING);
    messages_say(said,
                 result->key.pact == NO_PACT
                     ? SAY_BEST_NESTS_RUN(place, floor, result->score, result->turns,
                                          result->wounds, result->hints, result->date, seed, mark)
                     : SAY_BEST_PACT_RUN(place, floor, result->score, result->turns, result->gold,
                                         pact.text, result->key.seed, mark));
}

/* The calendar */

static bool load_day(Store *store, uint32_t date, RunResult *result)
{
    const BestRuns best = run_best_load(store, &nests_files, nests_run_key(outline_daily(date)));
    *result = best.runs[0];
    return best.count > 0;
}

static void add_day(Store *store, uint32_t date, Text *grid)
{
    RunResult result;
    char outcome[16] = "";
    if (!load_day(store, date, &result))
        snprintf(outcome, sizeof outcome, "%s", date == date_today() ? "today" : "");
    else if (result.won)
        snprintf(outcome, sizeof outcome, "%+" PRId64, (int64_t)result.turns - result.par);
    else
        snprintf(outcome, sizeof outcome, "x%" PRIu32, result.floor);
    text_format(grid, "%2" PRIu32 " %-7s", date % 100, outcome);
}

static void say_month(Store *store, uint32_t month, Outcome *outcome)
{
    enum { DAY_WIDTH = 10, SUNDAY = 6 };
    const uint32_t first = month * 100 + 1;
    Text grid = {0};
    text_format(&grid, "%" PRIu32 "-%02" PRIu32 "\n%s\n%*s", month / 100, month % 100,
                words_plain(SAY_WEEKDAYS), DAY_WIDTH * calendar_weekday(first), "");
    for (uint32_t date = first; date < first + (uint32_t)calendar_days_in_month(first); date++) {
        if (date > first && calendar_weekday(date - 1) == SUNDAY)
            text_add_char(&grid, '\n');
        add_day(store, date, &grid);
    }
    text_add_char(&grid, '\n');
    outcome_say(outcome, SAY_TEXT(grid.bytes));
    text_free(&grid);
}

static void say_day(Store *store, uint32_t date, Outcome *outcome)
{
    RunResult result;
    if (!load_day(store, date, &result))
        return;
    const int64_t over = (int64_t)result.turns - result.par;
    const PactName pact = pact_name((Pact)result.key.pact);
    outcome_say(outcome, SAY_DAY_RESULT(date, pact.text,
                                        !result.won ? SAY_SHARED_DEATH(result.floor)
                                        : over < 0  ? SAY_WON_UNDER_PAR(-over)
                                                    : SAY_WON_OVER_PAR(over),
                                        result.gold));
}

void nests_say_calendar(const SessionContext *context, Outcome *outcome)
{
    size_t count;
    uint32_t *dates = nests_list_dailies(context->store, &count);
    uint32_t month = date_today() / 100;
    outcome->page = SAY_CALENDAR_TITLE;
    if (context->real_time) {
        outcome_say(outcome, SAY_CALENDAR_KEY);
        say_month(context->store, month, outcome);
    } else if (count == 0) {
        outcome_say(outcome, SAY_NO_DAILIES_YET);
    }
    for (size_t i = 0; i < count; i++) {
        if (!context->real_time)
            say_day(context->store, dates[i], outcome);
        else if (dates[i] / 100 < month)
            say_month(context->store, month = dates[i] / 100, outcome);
    }
    free(dates);
}
