/* The table of best runs of nests. */
#include "store/runs/nests_best.h"

static const StoreFile table_file = {"nests/best", "best-nests", 1};

static void add_result(Text *body, const NestsResult *result)
{
    nests_key_format(body, result->key);
    text_format(body, "won %d\nfloor %d\nscore %d\nturns %d\nwounds %d\nhints %d\ndate %d\n",
                result->won, result->floor, result->score, result->turns, result->wounds,
                result->hints, result->date);
}

static bool take_result(const char **at, NestsResult *result)
{
    int32_t won = 0;
    const bool sound = nests_key_parse(&result->key, at) && nests_take_number(at, "won", 1, &won) &&
                       nests_take_number(at, "floor", NESTS_FLOORS, &result->floor) &&
                       nests_take_number(at, "score", INT32_MAX, &result->score) &&
                       nests_take_number(at, "turns", INT32_MAX, &result->turns) &&
                       nests_take_number(at, "wounds", INT32_MAX, &result->wounds) &&
                       nests_take_number(at, "hints", INT32_MAX, &result->hints) &&
                       nests_take_number(at, "date", INT32_MAX, &result->date);
    result->won = won != 0;
    return sound;
}

static StoreResult load(Store *store, NestsBest *best)
{
    *best = (NestsBest){0};
    Text body = {0};
    StoreResult found = store_read(store, &table_file, &body, NULL);
    const char *at = text_string(&body);
    bool sound = true;
    while (sound && *at)
        sound = best->count < NESTS_BEST_RUNS && take_result(&at, &best->runs[best->count++]);
    if (!sound) {
        best->count = 0;
        found = store_set_aside(store, &table_file);
    }
    text_free(&body);
    return found;
}

NestsBest nests_best_load(Store *store)
{
    NestsBest best;
    load(store, &best);
    return best;
}

bool nests_result_better(const NestsResult *a, const NestsResult *b)
{
    if (a->won != b->won)
        return a->won;
    if (a->floor != b->floor)
        return a->floor > b->floor;
    return a->score != b->score ? a->score > b->score : a->turns < b->turns;
}

/* Returns the result's place from 1, or 0. Only first attempts are ranked, so an entry with the
 * same seed is the same run. */
static size_t enter(Store *store, const NestsBest *best, const NestsResult *result)
{
    size_t place = 0;
    for (size_t i = 0; i < best->count; i++) {
        if (best->runs[i].key.seed == result->key.seed)
            return i + 1;
        place += !nests_result_better(result, &best->runs[i]);
    }
    if (place == NESTS_BEST_RUNS)
        return 0;
    Text body = {0};
    for (size_t i = 0, old = 0; i <= best->count && i < NESTS_BEST_RUNS; i++)
        add_result(&body, i == place ? result : &best->runs[old++]);
    const bool written = store_write(store, &table_file, body.bytes);
    text_free(&body);
    return written ? place + 1 : 0;
}

size_t nests_best_add(Store *store, const NestsResult *result)
{
    if (result->key.attempt > 1)
        return 0;
    NestsBest best;
    store_lock(store);
    const size_t place = load(store, &best) == STORE_OFF_LIMITS ? 0 : enter(store, &best, result);
    store_unlock(store);
    return place;
}
