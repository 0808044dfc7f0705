/* The table by which dungeon runs are saved, replayed and offered. */
#include "game/dungeon/dungeon_kind.h"

#include "game/dungeon/dungeon_session.h"

static void *start(RunKey key, uint32_t attempt, bool daily)
{
    (void)daily; /* here the seed alone says so */
    DungeonRun *run = dungeon_run_new(key);
    run->record.earlier_attempts = attempt - 1;
    return run;
}

static RunParse read_body(const char *body, uint32_t version, void **game)
{
    DungeonRecord record;
    const RunParse parse = dungeon_record_parse(&record, body, version);
    *game = parse == RUN_PARSED ? dungeon_run_replay(&record) : NULL;
    return parse == RUN_PARSED && !*game ? RUN_GARBLED : parse;
}

static void format(const void *game, Text *body)
{
    dungeon_record_format(body, &((const DungeonRun *)game)->record);
}

static void free_game(void *game)
{
    dungeon_run_free(game);
}

static bool obey(void *game, char letter)
{
    return dungeon_run_do(game, (DungeonCommand)letter).obeyed;
}

static RunResult result(const void *game)
{
    return dungeon_run_result(game);
}

/* Death stands, or else the later floor, or else the fewer hearts, or else the longer log. */
static bool outranks(const void *ours, const void *saved)
{
    const DungeonRun *a = ours, *b = saved;
    if (dungeon_run_over(a))
        return true;
    if (a->floor.number != b->floor.number)
        return a->floor.number > b->floor.number;
    if (a->state.hearts != b->state.hearts)
        return a->state.hearts < b->state.hearts;
    return a->record.visits[a->visit].log.length > b->record.visits[b->visit].log.length;
}

const RunKind dungeon_kind = {
    .name = "dungeon",
    .title = "Dungeon",
    .label = "classic dungeon",
    .about = "Rooms, gold and bats. On each floor a vault of crates locks the stairs. You have "
             "three hearts, and nothing heals.",
    .help = "play the classic dungeon",
    .classic = true,
    .seeds_in_turn = true,
    .files = &dungeon_files,
    .play = &dungeon_play,
    .start = start,
    .read = read_body,
    .format = format,
    .free = free_game,
    .obey = obey,
    .result = result,
    .outranks = outranks,
};
