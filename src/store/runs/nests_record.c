/* A run of nests as lines of "key value". */
#include "store/runs/nests_record.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/path.h"
#include "base/scan.h"
#include "store/disk/disk.h"
#include "store/disk/fields.h"

#define DAYS_FOLDER "nests/days"

/* Far more than any floor gives, and small enough that no sum of them overflows. */
enum { MOST_OIL = 10000, MOST_HEARTS = 9 };

/* Each rank has a table of best runs. So has each daily, whose one entry is that day's result. The
 * second version of each format has pacts, and a file that cannot have one keeps the first. */
static StoreFile file_of(RunFile which, RunKey key, char name[RUN_NAME_BYTES])
{
    const Pact pact = (Pact)key.pact;
    if (which == RUN_LIST)
        return (StoreFile){"nests/unfinished", "nests-runs", 2};
    if (which == RUN_BEST && pact == NO_PACT)
        return (StoreFile){"nests/best", "best-nests", 1};
    if (which == RUN_BEST && key.brief)
        snprintf(name, RUN_NAME_BYTES, DAYS_FOLDER "/%" PRIu32, key.seed);
    else if (which == RUN_BEST)
        snprintf(name, RUN_NAME_BYTES, "nests/best-rank-%" PRId32, pact_rank(pact));
    else
        snprintf(name, RUN_NAME_BYTES, "nests/%" PRIu32 "%s%s%s", key.seed, pact ? "-" : "",
                 pact_name(pact).text, key.brief ? "-daily" : "");
    return (StoreFile){name, which == RUN_BEST ? "best-nests" : "nests", pact == NO_PACT ? 1 : 2};
}

const RunFiles nests_files = {
    .file = file_of,
    .listed = {RUN_SEED, RUN_PACT, RUN_BRIEF},
    .best = {RUN_SEED, RUN_ATTEMPT, RUN_DAILY, RUN_WON, RUN_FLOOR, RUN_SCORE, RUN_TURNS, RUN_WOUNDS,
             RUN_HINTS, RUN_DATE, RUN_PACT, RUN_BRIEF, RUN_PAR, RUN_COINS},
    .order = {RUN_WON, RUN_FLOOR, RUN_SCORE, RUN_TURNS},
};

RunKey nests_run_key(NestsRecipe recipe)
{
    RunKey key = run_key(recipe.seed);
    key.pact = recipe.pact;
    key.brief = recipe.brief;
    return key;
}

uint32_t *nests_list_dailies(Store *store, size_t *count)
{
    Names names = {0};
    char *folder = store_folder(store) ? path_join(store_folder(store), DAYS_FOLDER) : NULL;
    if (folder)
        disk_list(folder, &names);
    free(folder);
    uint32_t *dates = memory_new(names.count + 1, sizeof *dates);
    *count = 0;
    for (size_t i = names.count; i-- > 0;)
        *count += strlen(names.items[i]) == strlen("YYYYMMDD") &&
                  scan_count(names.items[i], UINT32_MAX, &dates[*count]);
    names_free(&names);
    return dates;
}

void nests_record_free(NestsRecord *record)
{
    text_free(&record->log);
    *record = (NestsRecord){0};
}

static char square_letter(const NestsFloor *floor, Square square)
{
    if (square == floor->player)
        return '@';
    if (square_set_has(floor->crates, square))
        return '$';
    for (int32_t i = 0; i < floor->nest_count; i++)
        if (floor->nests[i].square == square)
            return (char)('1' + i);
    return square_set_has(floor->floor, square) ? '.' : '#';
}

static void add_floor(Text *body, const NestsFloor *floor)
{
    text_format(body, "floor %d\nloud %d\noil %d\n", floor->number, floor->stair == STAIR_LOUD,
                floor->oil);
    if (floor->prize.hearts > 0)
        text_format(body, "prize-hearts %d\n", floor->prize.hearts);
    if (floor->prize.oil > 0)
        text_format(body, "prize-oil %d\n", floor->prize.oil);
    if (floor->prize.tool != TOOL_NONE)
        text_format(body, "prize-tool %s\n", tool_name(floor->prize.tool));
    for (int32_t row = 0; row < NESTS_HEIGHT; row++) {
        text_add(body, "row ");
        for (int32_t column = 0; column < NESTS_WIDTH; column++)
            text_add_char(body, square_letter(floor, row * NESTS_WIDTH + column));
        text_add_char(body, '\n');
    }
    for (const Nest *nest = floor->nests; nest < floor->nests + floor->nest_count; nest++)
        text_format(body, "nest %s\ncount %d\nrefill %d\n", monster_name((MonsterKind)nest->kind),
                    nest->count, nest->refill);
    text_format(body, "proof %s\n", floor->proof);
}

void nests_record_format(Text *body, const NestsRecord *record)
{
    text_format(body, "seed %" PRIu32 "\nattempt %" PRIu32 "\ndaily %d\n", record->key.seed,
                record->key.attempt, record->key.daily);
    const RuleSet *rules = record->key.pact == NO_PACT ? &nests_first_rules : &nests_second_rules;
    text_format(body, "rules %s %" PRIu32 "\n", rules->name, rules->version);
    if (record->key.pact != NO_PACT)
        text_format(body, "pact %s\nbrief %d\n", pact_name(record->key.pact).text,
                    record->key.brief);
    text_format(body, "generator %" PRIu32 "\n", record->generator);
    for (int32_t i = 0; i < record->floor_count; i++)
        add_floor(body, &record->floors[i]);
    if (record->log.length > 0)
        text_format(body, "log %s\n", record->log.bytes);
}

static bool take_number(const char **at, const char *key, int32_t most, int32_t *number)
{
    uint32_t found;
    const bool sound = fields_take_count(at, key, (uint32_t)most, &found);
    *number = (int32_t)found;
    return sound;
}

static bool take_key(const char **at, NestsKey *key)
{
    int32_t daily = 0;
    const bool sound = fields_take_count(at, "seed", UINT32_MAX, &key->seed) &&
                       fields_take_count(at, "attempt", INT32_MAX, &key->attempt) &&
                       take_number(at, "daily", 1, &daily) && key->attempt > 0;
    key->daily = daily != 0;
    return sound;
}

/* Steps past the line only if it has this very value. */
static bool take_exactly(const char **at, const char *key, const char *value)
{
    const char *next = *at;
    char *found = fields_take(&next, "", key);
    const bool same = found && strcmp(found, value) == 0;
    free(found);
    if (same)
        *at = next;
    return same;
}

static bool take_prize(const char **at, Prize *prize)
{
    if (!take_number(at, "prize-hearts", MOST_HEARTS, &prize->hearts) ||
        !take_number(at, "prize-oil", MOST_OIL, &prize->oil))
        return false;
    for (int32_t tool = TOOL_NONE + 1; tool < TOOL_KINDS; tool++)
        if (take_exactly(at, "prize-tool", tool_name((ToolKind)tool)))
            prize->tool = (ToolKind)tool;
    return true;
}

static bool take_row(const char **at, NestsFloor *floor, int32_t row)
{
    char *text = fields_take(at, "", "row");
    bool sound = text && strlen(text) == NESTS_WIDTH;
    for (int32_t column = 0; sound && column < NESTS_WIDTH; column++)
        sound = nests_floor_put(floor, row * NESTS_WIDTH + column, text[column]);
    free(text);
    return sound;
}

static bool take_nest(const char **at, Nest *nest)
{
    while (nest->kind < MONSTER_KINDS &&
           !take_exactly(at, "nest", monster_name((MonsterKind)nest->kind)))
        nest->kind++;
    int32_t count, refill;
    if (nest->kind == MONSTER_KINDS || !take_number(at, "count", UINT8_MAX, &count) ||
        !take_number(at, "refill", UINT8_MAX, &refill))
        return false;
    nest->count = (uint8_t)count;
    nest->refill = (uint8_t)refill;
    return true;
}

static bool take_proof(const char **at, NestsFloor *floor)
{
    char *proof = fields_take(at, "", "proof");
    const bool sound = proof && strlen(proof) <= NESTS_MAX_PROOF && !proof[strspn(proof, "udlr.")];
    if (sound)
        snprintf(floor->proof, sizeof floor->proof, "%s", proof);
    free(proof);
    return sound;
}

/* The player can walk to every square of floor, and there is a crate for each nest. */
static bool is_playable(const NestsFloor *floor)
{
    if (floor->player == NOWHERE || floor->nest_count == 0)
        return false;
    Level *level = nests_floor_level(floor);
    bool playable = level->crate_count == floor->nest_count;
    for (Square square = 0; square < level_squares(level); square++)
        playable &= level_has(level, square, TILE_FLOOR) == square_set_has(floor->floor, square);
    level_free(level);
    return playable;
}

static bool take_floor(const char **at, NestsFloor *floor)
{
    int32_t loud = 0;
    bool sound = take_number(at, "floor", NESTS_FLOORS, &floor->number) &&
                 take_number(at, "loud", 1, &loud) &&
                 take_number(at, "oil", MOST_OIL, &floor->oil) && take_prize(at, &floor->prize);
    floor->stair = loud ? STAIR_LOUD : STAIR_QUIET;
    for (int32_t row = 0; sound && row < NESTS_HEIGHT; row++)
        sound = take_row(at, floor, row);
    for (int32_t i = 0; sound && i < MAX_NESTS; i++)
        if (floor->nests[i].square != NOWHERE)
            sound = floor->nest_count++ == i && take_nest(at, &floor->nests[i]);
    return sound && take_proof(at, floor) && is_playable(floor);
}

static bool take_rules(const char **at, const RuleSet *rules)
{
    char value[32];
    snprintf(value, sizeof value, "%s %" PRIu32, rules->name, rules->version);
    return take_exactly(at, "rules", value);
}

static bool take_pact(const char **at, NestsKey *key)
{
    char *name = fields_take(at, "", "pact");
    int32_t brief = 0;
    key->pact = name ? pact_find(name) : NO_PACT;
    free(name);
    const bool sound = key->pact != NO_PACT && take_number(at, "brief", 1, &brief);
    key->brief = brief != 0;
    return sound;
}

RunParse nests_record_parse(NestsRecord *record, const char *body)
{
    *record = (NestsRecord){0};
    bool sound = take_key(&body, &record->key) && scan_starts(body, "rules ");
    if (sound && take_rules(&body, &nests_second_rules))
        sound = take_pact(&body, &record->key);
    else if (sound && !take_rules(&body, &nests_first_rules))
        return RUN_RULES_UNKNOWN;
    sound = sound && fields_take_count(&body, "generator", UINT32_MAX, &record->generator);
    while (sound && record->floor_count < outline_floors(nests_recipe(record->key)) &&
           scan_starts(body, "floor ")) {
        NestsFloor *floor = &record->floors[record->floor_count++];
        floor->pact = record->key.pact;
        floor->second_rules = floor->pact != NO_PACT;
        sound = take_floor(&body, floor) && floor->number == record->floor_count;
    }
    char *log = fields_take(&body, "", "log");
    text_add(&record->log, log ? log : "");
    free(log);
    sound = sound && record->floor_count > 0 && !*body;
    if (!sound)
        nests_record_free(record);
    return sound ? RUN_PARSED : RUN_GARBLED;
}
