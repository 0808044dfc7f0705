/* The table by which runs of nests are saved, replayed and offered. */
#include "game/nests/nests_kind.h"

#include "game/nests/nests_session.h"

static RunKey daily_key(uint32_t date)
{
    return nests_run_key(outline_daily(date));
}

static void *start(RunKey key, uint32_t attempt, bool daily)
{
    return nests_run_new((NestsKey){key.seed, attempt, daily && (key.brief || key.pact == NO_PACT),
                                    (Pact)key.pact, key.brief});
}

static RunParse read_body(const char *body, uint32_t version, void **game)
{
    (void)version; /* the body names its rules */
    NestsRecord record;
    const RunParse parse = nests_record_parse(&record, body);
    *game = parse == RUN_PARSED ? nests_run_replay(&record) : NULL;
    nests_record_free(&record);
    return parse == RUN_PARSED && !*game ? RUN_GARBLED : parse;
}

static void format(const void *game, Text *body)
{
    nests_record_format(body, &((const NestsRun *)game)->record);
}

static void free_game(void *game)
{
    nests_run_free(game);
}

static bool obey(void *game, char letter)
{
    return nests_run_do(game, (NestsCommand)letter).obeyed;
}

static RunResult result(const void *game)
{
    return nests_run_result(game);
}

const RunKind nests_kind = {
    .name = "nests",
    .title = "Nests",
    .label = "nests",
    .about = "The roguelike. Every target is a nest that hatches a monster, and a crate shuts it. "
             "Choose a pact, and clear nine floors to win.",
    .help = "play nests, the roguelike",
    .files = &nests_files,
    .play = &nests_play,
    .takes_pacts = true,
    .daily_key = daily_key,
    .start = start,
    .read = read_body,
    .format = format,
    .free = free_game,
    .obey = obey,
    .result = result,
};
