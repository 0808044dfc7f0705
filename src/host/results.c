/* Replaying results. */
#include "host/results.h"

#include <stdlib.h>

#include "base/date.h"
#include "formats/model/solution.h"
#include "game/library/run_kinds.h"

void results_enter_level(Store *host, const BuiltInLevels *built_in, const PlayerId *player,
                         const Level *level, const char *moves)
{
    const PuzzleId id = identity_of(level);
    Level *original = built_in_find(built_in, id);
    char *carried = original ? identity_carry(level, original, moves) : NULL;
    Score score;
    Problem problem;
    if (carried && solution_check(&(Solution){.moves = carried}, original, &score, &problem, NULL))
        ranking_enter(host, (RankingId){.subject = id},
                      &(RankingRow){*player, {score.moves, score.pushes}});
    free(carried);
    level_free(original);
}

/* The run whose seed is the date has a table too, where that is not the kind's daily. */
static bool may_rank(const RunKind *kind, const RunResult *result)
{
    const uint32_t seed = result->key.seed;
    return (seed == date_today() || seed == date_yesterday()) && result->daily &&
           (run_key_equal(result->key, run_key(seed)) ||
            run_key_equal(result->key, run_daily_key(kind, seed))) &&
           result->attempt == 1 && result->over && result->hints == 0;
}

void results_enter_daily(Store *host, const PlayerId *player, const char *kind_name,
                         const char *saved)
{
    const RunKind *kind = run_kind_find(kind_name);
    const Run run = kind ? run_read(kind, saved) : (Run){0};
    if (!run.game)
        return;
    const RunResult result = run_result(run);
    if (may_rank(kind, &result) && run_is_genuine(run)) {
        RankingRow row = {.player = *player};
        for (size_t i = 0; i < RANKING_FIGURES && kind->files->order[i] != RUN_NO_FIELD; i++)
            row.figures[i] = run_field(&result, kind->files->order[i]);
        const RankingId id = {kind, result.key.seed, result.key.brief};
        if (id.brief)
            ranking_keep_run(host, id, player, saved);
        ranking_enter(host, id, &row);
    }
    run_free(run);
}
