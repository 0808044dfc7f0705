/* The tables of best runs. */
#include "store/run_best.h"

#include <inttypes.h>

static StoreFile table_file(bool vaults)
{
    return (StoreFile){vaults ? "runs/best" : "runs/best-no-vaults", "best-runs", 1};
}

static void add_tally(Text *body, const Tally *tally)
{
    run_key_format(body, tally->key);
    text_format(body,
                "generator %" PRIu32 "\nfloor %" PRIu32 "\ngold %" PRIu32 "\nturns %" PRIu32
                "\nbats %" PRIu32 "\ndate %" PRIu32 "\n",
                tally->generator, tally->floor, tally->gold, tally->turns, tally->bats,
                tally->date);
}

static bool take_tally(const char **at, Tally *tally)
{
    return run_key_parse(&tally->key, at) && run_take_number(at, "generator", &tally->generator) &&
           run_take_number(at, "floor", &tally->floor) &&
           run_take_number(at, "gold", &tally->gold) &&
           run_take_number(at, "turns", &tally->turns) &&
           run_take_number(at, "bats", &tally->bats) && run_take_number(at, "date", &tally->date);
}

static StoreResult load(Store *store, const StoreFile *file, BestRuns *best)
{
    *best = (BestRuns){0};
    Text body = {0};
    StoreResult result = store_read(store, file, &body, NULL);
    bool sound = true;
    for (const char *at = text_string(&body); sound && *at; best->count++)
        sound = best->count < BEST_RUNS && take_tally(&at, &best->runs[best->count]);
    if (!sound) {
        best->count = 0;
        result = store_set_aside(store, file);
    }
    text_free(&body);
    return result;
}

BestRuns run_best_load(Store *store, bool vaults)
{
    const StoreFile file = table_file(vaults);
    BestRuns best;
    load(store, &file, &best);
    return best;
}

static bool is_better(const Tally *a, const Tally *b)
{
    if (a->floor != b->floor)
        return a->floor > b->floor;
    return a->gold != b->gold ? a->gold > b->gold : a->turns < b->turns;
}

static bool is_same(const Tally *a, const Tally *b)
{
    return run_key_equal(a->key, b->key) && !is_better(a, b) && !is_better(b, a);
}

static void insert(Store *store, const StoreFile *file, const BestRuns *best, size_t place,
                   const Tally *tally)
{
    Text body = {0};
    for (size_t i = 0; i <= best->count && i < BEST_RUNS; i++)
        add_tally(&body, i == place ? tally : &best->runs[i < place ? i : i - 1]);
    store_write(store, file, body.bytes);
    text_free(&body);
}

size_t run_best_add(Store *store, const Tally *tally)
{
    if (tally->key.first_floor != 1)
        return 0;
    const StoreFile file = table_file(tally->key.vaults);
    BestRuns best;
    store_lock(store);
    const bool writable = load(store, &file, &best) != STORE_OFF_LIMITS;
    size_t place = 0;
    while (place < best.count && !is_better(tally, &best.runs[place]) &&
           !is_same(tally, &best.runs[place]))
        place++;
    const bool placed = writable && place < BEST_RUNS;
    if (placed && (place == best.count || !is_same(tally, &best.runs[place])))
        insert(store, &file, &best, place, tally);
    store_unlock(store);
    return placed ? place + 1 : 0;
}
