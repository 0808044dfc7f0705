/* A run as lines of "key value". */
#include "store/runs/dungeon_record.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/scan.h"
#include "store/disk/fields.h"

/* A floor's squares in the file: the terrain, and the crates as the hero found them. */
static const struct {
    char letter;
    uint8_t tile;
} letters[] = {
    {'#', TILE_WALL},   {'.', 0},           {'$', TILE_CRATE},
    {'x', TILE_TARGET}, {'+', TILE_BARRED}, {'*', TILE_CRATE | TILE_TARGET},
};

/* Every rule set that runs have been saved under, oldest first. None may ever be taken out. The
 * first is that of every file of version 1, and new runs get the last. */
static const RuleSet *const rule_sets[] = {&dungeon_rule_set};

static StoreFile file_of(RunFile which, RunKey key, char name[RUN_NAME_BYTES])
{
    if (which == RUN_LIST)
        return (StoreFile){"runs/unfinished", "runs", 1};
    if (which == RUN_BEST)
        return (StoreFile){key.vaults ? "runs/best" : "runs/best-no-vaults", "best-runs", 1};
    snprintf(name, RUN_NAME_BYTES, "runs/%s%" PRIu32 "-%" PRIu32 "%s",
             which == RUN_ENDED ? "ended/" : "", key.seed, key.first_floor,
             key.vaults ? "" : "-no-vaults");
    return (StoreFile){name, "run", DUNGEON_FILE_VERSION};
}

const RunFiles dungeon_files = {
    .file = file_of,
    .listed = {RUN_SEED, RUN_FIRST_FLOOR, RUN_VAULTS},
    .best = {RUN_SEED, RUN_FIRST_FLOOR, RUN_VAULTS, RUN_GENERATOR, RUN_FLOOR, RUN_GOLD, RUN_TURNS,
             RUN_BATS, RUN_DATE},
    .order = {RUN_FLOOR, RUN_GOLD, RUN_TURNS},
};

FloorVisit *dungeon_record_add(DungeonRecord *record, DungeonFloor floor, uint32_t generator)
{
    if (!record->rules)
        record->rules = rule_sets[COUNT_OF(rule_sets) - 1];
    record->visits =
        memory_grow(record->visits, &record->capacity, record->count + 1, sizeof(FloorVisit));
    record->visits[record->count] = (FloorVisit){.floor = floor, .generator = generator};
    return &record->visits[record->count++];
}

void dungeon_record_free(DungeonRecord *record)
{
    for (size_t i = 0; i < record->count; i++) {
        floor_free(&record->visits[i].floor);
        text_free(&record->visits[i].log);
    }
    free(record->visits);
    *record = (DungeonRecord){0};
}

static void add_square(Text *body, const char *key, const Level *level, Square square)
{
    text_format(body, "%s %d %d\n", key, level_column(level, square), level_row(level, square));
}

static void add_visit(Text *body, const FloorVisit *visit)
{
    const Level *level = visit->floor.level;
    const DungeonState *state = &visit->floor.start;
    text_format(body, "floor %" PRIu32 "\ngenerator %" PRIu32 "\nrandom %" PRIu32 "\n",
                visit->floor.number, visit->generator, state->random.state);
    for (Square square = 0; square < level_squares(level); square++) {
        if (level_column(level, square) == 0)
            text_add(body, "row ");
        for (size_t i = 0; i < COUNT_OF(letters); i++)
            if (letters[i].tile == (level->tiles[square] & ~TILE_FLOOR))
                text_add_char(body, letters[i].letter);
        if (level_column(level, square) == level->width - 1)
            text_add_char(body, '\n');
    }
    add_square(body, "hero", level, level->player);
    add_square(body, "stairs", level, level->stairs);
    for (int32_t i = 0; i < state->gold_count; i++)
        add_square(body, "gold", level, state->gold[i]);
    for (int32_t i = 0; i < state->bat_count; i++)
        add_square(body, "bat", level, state->bats[i]);
    if (visit->log.length > 0)
        text_format(body, "log %s\n", visit->log.bytes);
}

void dungeon_record_format(Text *body, const DungeonRecord *record)
{
    text_format(body, "seed %" PRIu32 "\nfirst-floor %" PRIu32 "\nvaults %d\n", record->key.seed,
                record->key.first_floor, record->key.vaults);
    text_format(body, "earlier-attempts %" PRIu32 "\nrule-set %s\nrules %" PRIu32 "\n",
                record->earlier_attempts, record->rules->name, record->rules->version);
    for (size_t i = 0; i < record->count; i++)
        add_visit(body, &record->visits[i]);
}

static bool take_number(const char **at, const char *key, uint32_t *number)
{
    return fields_take_count(at, key, UINT32_MAX, number);
}

static bool take_key(const char **at, RunKey *key)
{
    uint32_t vaults = 0;
    const bool sound = take_number(at, "seed", &key->seed) &&
                       take_number(at, "first-floor", &key->first_floor) &&
                       take_number(at, "vaults", &vaults) && key->first_floor > 0;
    key->vaults = vaults != 0;
    return sound;
}

static bool take_row(const char **at, Level *level, int32_t row)
{
    char *text = fields_take(at, "", "row");
    bool sound = text && strlen(text) == (size_t)level->width;
    for (int32_t column = 0; sound && column < level->width; column++) {
        size_t i = 0;
        while (i < COUNT_OF(letters) && letters[i].letter != text[column])
            i++;
        sound = i < COUNT_OF(letters);
        if (sound)
            level->tiles[level_square(level, column, row)] = letters[i].tile;
    }
    free(text);
    return sound;
}

/* Reads a line that names a square on which something can stand. Any other line is left unread,
 * and gives NO_SQUARE. */
static Square take_square(const char **at, const char *key, const Level *level)
{
    const char *next = *at;
    uint64_t column, row;
    if (!scan_take(&next, key) || !scan_take(&next, " ") || !scan_number(&next, 10, &column) ||
        !scan_take(&next, " ") || !scan_number(&next, 10, &row) || !scan_take(&next, "\n") ||
        column >= (uint64_t)level->width || row >= (uint64_t)level->height)
        return NO_SQUARE;
    const Square square = level_square(level, (int32_t)column, (int32_t)row);
    if (level_has(level, square, TILE_WALL | TILE_CRATE))
        return NO_SQUARE;
    *at = next;
    return square;
}

static int32_t take_squares(const char **at, const char *key, const Level *level, uint16_t *squares,
                            int32_t most)
{
    int32_t count = 0;
    for (Square square; count < most && (square = take_square(at, key, level)) != NO_SQUARE;)
        squares[count++] = (uint16_t)square;
    return count;
}

static bool take_floor(const char **at, DungeonFloor *floor)
{
    Level *level = floor->level;
    DungeonState *state = &floor->start;
    if (!take_number(at, "random", &state->random.state))
        return false;
    for (int32_t row = 0; row < level->height; row++)
        if (!take_row(at, level, row))
            return false;
    level->player = take_square(at, "hero", level);
    level->stairs = take_square(at, "stairs", level);
    if (level->player == NO_SQUARE || level->stairs == NO_SQUARE)
        return false;
    level_survey(level);
    state->gold_count = take_squares(at, "gold", level, state->gold, MAX_GOLD);
    state->bat_count = take_squares(at, "bat", level, state->bats, MAX_BATS);
    return level->crate_count == level->target_count &&
           (level->crate_count > 0) == (floor_door(floor) != NO_SQUARE);
}

static bool take_visit(const char **at, DungeonRecord *record)
{
    uint32_t number, generator;
    if (!take_number(at, "floor", &number) || !take_number(at, "generator", &generator) ||
        number != record->key.first_floor + record->count)
        return false;
    const int32_t width = record->key.vaults ? FLOOR_WIDTH_WITH_VAULT : FLOOR_WIDTH;
    const DungeonFloor floor = {.number = number, .level = level_new(width, FLOOR_HEIGHT)};
    FloorVisit *visit = dungeon_record_add(record, floor, generator);
    if (!take_floor(at, &visit->floor))
        return false;
    char *log = fields_take(at, "", "log");
    text_add(&visit->log, log ? log : "");
    free(log);
    return true;
}

static RunParse take_rules(const char **at, DungeonRecord *record, uint32_t file_version)
{
    char *name = file_version == 1 ? memory_copy_string(rule_sets[0]->name)
                                   : fields_take(at, "", "rule-set");
    uint32_t version = 0;
    const bool sound = name && take_number(at, "rules", &version) && version > 0;
    for (size_t i = 0; sound && i < COUNT_OF(rule_sets); i++)
        if (strcmp(name, rule_sets[i]->name) == 0 && version == rule_sets[i]->version)
            record->rules = rule_sets[i];
    free(name);
    if (!sound)
        return RUN_GARBLED;
    return record->rules ? RUN_PARSED : RUN_RULES_UNKNOWN;
}

RunParse dungeon_record_parse(DungeonRecord *record, const char *body, uint32_t version)
{
    *record = (DungeonRecord){0};
    RunParse result = RUN_GARBLED;
    if (take_key(&body, &record->key) &&
        take_number(&body, "earlier-attempts", &record->earlier_attempts))
        result = take_rules(&body, record, version);
    while (result == RUN_PARSED && (*body || record->count == 0))
        if (!take_visit(&body, record))
            result = RUN_GARBLED;
    if (result != RUN_PARSED)
        dungeon_record_free(record);
    return result;
}
