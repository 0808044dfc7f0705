/* What can be done with a run of any kind. */
#include "game/run/run.h"

#include "base/scan.h"
#include "generate/generate.h"

#include <stdlib.h>
#include <string.h>

Run run_read(const RunKind *kind, const char *body)
{
    char name[RUN_NAME_BYTES];
    Run run = {kind, NULL};
    kind->read(body, kind->files->file(RUN_UNFINISHED, run_key(0), name).version, &run.game);
    return run;
}

char *run_format(Run run)
{
    Text body = {0};
    run.kind->format(run.game, &body);
    return text_release(&body);
}

void run_free(Run run)
{
    if (run.game)
        run.kind->free(run.game);
}

/* Every command of a body, for the caller to free. */
static char *whole_log(const char *body)
{
    static const char key[] = "\nlog ";
    Text log = {0};
    for (const char *line = body; (line = strstr(line, key));) {
        line += strlen(key);
        text_add_bytes(&log, line, scan_line_length(line));
    }
    return text_release(&log);
}

bool run_continues(const char *body, const char *earlier)
{
    const char *floors = strstr(body, "\nfloor ");
    char *log = whole_log(body), *earlier_log = whole_log(earlier);
    const bool continues = floors && strncmp(body, earlier, (size_t)(floors - body) + 1) == 0 &&
                           scan_starts(log, earlier_log);
    free(log);
    free(earlier_log);
    return continues;
}

bool run_is_genuine(Run run)
{
    const RunResult claim = run_result(run);
    const Run fresh = {run.kind, run.kind->start(claim.key, claim.attempt, claim.daily)};
    char *claimed = run_format(run), *log = whole_log(claimed);
    for (const char *letter = log; *letter; letter++)
        fresh.kind->obey(fresh.game, *letter);
    /* A refused command is missing from the new log, so one comparison covers floors and log. */
    char *played = run_format(fresh);
    const bool same = strcmp(claimed, played) == 0;
    free(claimed);
    free(log);
    free(played);
    run_free(fresh);
    return same;
}

RunKey run_daily_key(const RunKind *kind, uint32_t date)
{
    return kind->daily_key ? kind->daily_key(date) : run_key(date);
}

bool run_seed_is_date(uint32_t seed)
{
    const uint32_t year = seed / 10000, month = seed / 100 % 100, day = seed % 100;
    return year >= 2000 && year <= 2999 && month >= 1 && month <= 12 && day >= 1 && day <= 31;
}

RunKey run_next_key(const RunKind *kind, const RunKey *last)
{
    const bool follows = last && kind->seeds_in_turn && !run_seed_is_date(last->seed);
    RunKey key = run_key(follows ? last->seed + 1 : generate_fresh_seed());
    key.vaults = !last || last->vaults;
    while (run_seed_is_date(key.seed))
        key.seed = generate_fresh_seed();
    return key;
}
