/* A table's file: lines of "row ID FIGURE FIGURE FIGURE FIGURE". */
#include "host/ranking.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "store/fields.h"

static const struct {
    bool more_is_better[RANKING_FIGURES];
    bool first_stands;
} kinds[] = {
    [RANKED_LEVEL] = {{false, false}, false},
    [RANKED_DUNGEON] = {{true, true, false}, true},
    [RANKED_NESTS] = {{true, true, true, false}, true},
};

typedef struct {
    char text[48];
} RankingName;

static RankingName name_of(RankingId id)
{
    RankingName name;
    if (id.kind == RANKED_LEVEL)
        snprintf(name.text, sizeof name.text, "tables/level-%016" PRIx64, id.subject);
    else
        snprintf(name.text, sizeof name.text, "tables/%s-%" PRIu64,
                 id.kind == RANKED_NESTS ? "nests" : "dungeon", id.subject);
    return name;
}

static StoreFile file_of(const RankingName *name)
{
    return (StoreFile){name->text, "table", 1};
}

static void format_row(Text *body, const RankingRow *row)
{
    text_format(body, "row %s", row->player.text);
    for (size_t i = 0; i < RANKING_FIGURES; i++)
        text_format(body, " %" PRIu32, row->figures[i]);
    text_add_char(body, '\n');
}

static bool take_figure(const char **at, uint32_t *figure)
{
    if (**at != ' ' || !isdigit((unsigned char)(*at)[1]))
        return false;
    char *end;
    const unsigned long long number = strtoull(*at, &end, 10);
    *figure = (uint32_t)number;
    *at = end;
    return number <= UINT32_MAX;
}

static bool take_row(const char **at, RankingRow *row)
{
    char *value = fields_take(at, "", "row");
    const char *rest = value;
    bool sound = value && players_take_id(&rest, &row->player);
    for (size_t i = 0; sound && i < RANKING_FIGURES; i++)
        sound = take_figure(&rest, &row->figures[i]);
    sound = sound && !*rest;
    free(value);
    return sound;
}

StoreResult ranking_load(Store *host, RankingId id, Ranking *ranking)
{
    const RankingName name = name_of(id);
    const StoreFile file = file_of(&name);
    Text body = {0};
    StoreResult result = store_read(host, &file, &body, NULL);
    ranking->count = 0;
    for (const char *at = text_string(&body); result == STORE_FOUND && *at;) {
        if (ranking->count == RANKING_MAX_ROWS ||
            !take_row(&at, &ranking->rows[ranking->count++])) {
            result = store_set_aside(host, &file);
            ranking->count = 0;
        }
    }
    text_free(&body);
    return result;
}

static bool is_better(RankedKind kind, const RankingRow *a, const RankingRow *b)
{
    for (size_t i = 0; i < RANKING_FIGURES; i++)
        if (a->figures[i] != b->figures[i])
            return (a->figures[i] > b->figures[i]) == kinds[kind].more_is_better[i];
    return false;
}

/* Returns whether the table changed. */
static bool insert(Ranking *ranking, RankedKind kind, const RankingRow *row)
{
    RankingRow *rows = ranking->rows;
    size_t place = 0, leaving = 0;
    while (place < ranking->count && !is_better(kind, row, &rows[place]))
        place++;
    while (leaving < ranking->count && strcmp(rows[leaving].player.text, row->player.text) != 0)
        leaving++;
    if (leaving < ranking->count) {
        if (leaving < place || kinds[kind].first_stands)
            return false;
    } else if (place == RANKING_MAX_ROWS) {
        return false;
    } else if (ranking->count == RANKING_MAX_ROWS) {
        leaving--;
    } else {
        ranking->count++;
    }
    memmove(rows + place + 1, rows + place, (leaving - place) * sizeof *rows);
    rows[place] = *row;
    return true;
}

/* `text` is what defer() made. */
static void retry(Store *host, const char *name, const char *text)
{
    (void)name;
    char *end;
    RankingId id = {.kind = (RankedKind)strtoul(text, &end, 10)};
    id.subject = strtoull(end, &end, 10);
    const char *at = end + 1;
    RankingRow row;
    if (take_row(&at, &row))
        ranking_enter(host, id, &row);
}

/* The text is its own name, so that no deferred row takes the place of a better one. */
static void defer(Store *host, RankingId id, const RankingRow *row)
{
    Text text = {0};
    text_format(&text, "%d %" PRIu64 "\n", (int)id.kind, id.subject);
    format_row(&text, row);
    store_defer(host, text.bytes, retry, text.bytes);
    text_free(&text);
}

void ranking_enter(Store *host, RankingId id, const RankingRow *row)
{
    Ranking ranking;
    store_lock(host);
    if (ranking_load(host, id, &ranking) != STORE_OFF_LIMITS && insert(&ranking, id.kind, row)) {
        const RankingName name = name_of(id);
        const StoreFile file = file_of(&name);
        Text body = {0};
        for (size_t i = 0; i < ranking.count; i++)
            format_row(&body, &ranking.rows[i]);
        if (!store_write(host, &file, text_string(&body)))
            defer(host, id, row);
        text_free(&body);
    }
    store_unlock(host);
}
