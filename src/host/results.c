/* Replaying results. */
#include "host/results.h"

#include <stdlib.h>
#include <string.h>

#include "base/date.h"
#include "formats/model/solution.h"
#include "game/dungeon/dungeon_run.h"
#include "game/nests/nests_run.h"
#include "generate/floor.h"
#include "generate/generate.h"

void results_enter_level(Store *host, const BuiltInLevels *built_in, const PlayerId *player,
                         const Level *level, const char *moves)
{
    const PuzzleId id = identity_of(level);
    Level *original = built_in_find(built_in, id);
    char *carried = original ? identity_carry(level, original, moves) : NULL;
    Score score;
    Problem problem;
    if (carried && solution_check(&(Solution){.moves = carried}, original, &score, &problem, NULL))
        ranking_enter(host, (RankingId){RANKED_LEVEL, id},
                      &(RankingRow){*player, {score.moves, score.pushes}});
    free(carried);
    level_free(original);
}

static bool is_open_daily(uint32_t seed)
{
    return seed == date_today() || seed == date_yesterday();
}

/* The record's commands on the floors that its seed makes. NULL if they do not fit. */
static DungeonRun *replay_on_true_floors(const DungeonRecord *claimed)
{
    DungeonRecord record = {.key = claimed->key};
    for (size_t i = 0; i < claimed->count; i++) {
        const DungeonFloor floor = floor_generate(record.key.seed, (uint32_t)i + 1, true, NULL);
        text_add(&dungeon_record_add(&record, floor, GENERATOR_VERSION)->log,
                 text_string(&claimed->visits[i].log));
    }
    return dungeon_run_replay(&record);
}

static void enter_dungeon(Store *host, const PlayerId *player, const char *saved)
{
    DungeonRecord claimed;
    if (dungeon_record_parse(&claimed, saved, DUNGEON_FILE_VERSION) != RUN_PARSED)
        return;
    const RunKey key = claimed.key;
    const bool ranks = is_open_daily(key.seed) && key.first_floor == 1 && key.vaults &&
                       claimed.earlier_attempts == 0;
    DungeonRun *run = ranks ? replay_on_true_floors(&claimed) : NULL;
    Text replayed = {0};
    if (run)
        dungeon_record_format(&replayed, &run->record);
    if (run && strcmp(text_string(&replayed), saved) == 0 && dungeon_run_over(run) &&
        !dungeon_run_had_help(run)) {
        const RunScore score = run_score(run);
        ranking_enter(host, (RankingId){RANKED_DUNGEON, key.seed},
                      &(RankingRow){*player, {score.floor, score.gold, score.turns}});
    }
    text_free(&replayed);
    dungeon_run_free(run);
    dungeon_record_free(&claimed);
}

static bool nests_has_ended(const NestsRecord *record)
{
    NestsRun *run = nests_run_replay(record);
    const bool ended = run && nests_run_over(run);
    nests_run_free(run);
    return ended;
}

static void enter_nests(Store *host, const PlayerId *player, const char *saved)
{
    NestsRecord record;
    if (!nests_record_parse(&record, saved))
        return;
    const NestsKey key = record.key;
    NestsResult result;
    if (is_open_daily(key.seed) && key.daily && key.attempt == 1 && nests_has_ended(&record) &&
        nests_run_verify(&record, &result) && result.hints == 0)
        ranking_enter(host, (RankingId){RANKED_NESTS, key.seed},
                      &(RankingRow){*player,
                                    {result.won, (uint32_t)result.floor, (uint32_t)result.score,
                                     (uint32_t)result.turns}});
    nests_record_free(&record);
}

void results_enter_daily(Store *host, const PlayerId *player, const char *rule_set,
                         const char *saved)
{
    if (strcmp(rule_set, dungeon_rule_set.name) == 0)
        enter_dungeon(host, player, saved);
    else if (strcmp(rule_set, nests_rule_set.name) == 0)
        enter_nests(host, player, saved);
}
