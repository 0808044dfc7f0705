/* The tables of best runs. */
#include "store/runs/run_best.h"

#include <inttypes.h>

static StoreFile table_file(bool vaults)
{
    return (StoreFile){vaults ? "runs/best" : "runs/best-no-vaults", "best-runs", 1};
}

static void add_score(Text *body, const RunScore *score)
{
    run_key_format(body, score->key);
    text_format(body,
                "generator %" PRIu32 "\nfloor %" PRIu32 "\ngold %" PRIu32 "\nturns %" PRIu32
                "\nbats %" PRIu32 "\ndate %" PRIu32 "\n",
                score->generator, score->floor, score->gold, score->turns, score->bats,
                score->date);
}

static bool take_score(const char **at, RunScore *score)
{
    return run_key_parse(&score->key, at) && run_take_number(at, "generator", &score->generator) &&
           run_take_number(at, "floor", &score->floor) &&
           run_take_number(at, "gold", &score->gold) &&
           run_take_number(at, "turns", &score->turns) &&
           run_take_number(at, "bats", &score->bats) && run_take_number(at, "date", &score->date);
}

static StoreResult load(Store *store, const StoreFile *file, BestRuns *best)
{
    *best = (BestRuns){0};
    Text body = {0};
    StoreResult result = store_read(store, file, &body, NULL);
    bool sound = true;
    for (const char *at = text_string(&body); sound && *at; best->count++)
        sound = best->count < BEST_RUNS && take_score(&at, &best->runs[best->count]);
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

static bool is_better(const RunScore *a, const RunScore *b)
{
    if (a->floor != b->floor)
        return a->floor > b->floor;
    return a->gold != b->gold ? a->gold > b->gold : a->turns < b->turns;
}

static bool is_same(const RunScore *a, const RunScore *b)
{
    return run_key_equal(a->key, b->key) && !is_better(a, b) && !is_better(b, a);
}

static void insert(Store *store, const StoreFile *file, const BestRuns *best, size_t place,
                   const RunScore *score)
{
    Text body = {0};
    for (size_t i = 0; i <= best->count && i < BEST_RUNS; i++)
        add_score(&body, i == place ? score : &best->runs[i < place ? i : i - 1]);
    store_write(store, file, body.bytes);
    text_free(&body);
}

size_t run_best_add(Store *store, const RunScore *score)
{
    if (score->key.first_floor != 1)
        return 0;
    const StoreFile file = table_file(score->key.vaults);
    BestRuns best;
    store_lock(store);
    const bool writable = load(store, &file, &best) != STORE_OFF_LIMITS;
    size_t place = 0;
    while (place < best.count && !is_better(score, &best.runs[place]) &&
           !is_same(score, &best.runs[place]))
        place++;
    const bool placed = writable && place < BEST_RUNS;
    if (placed && (place == best.count || !is_same(score, &best.runs[place])))
        insert(store, &file, &best, place, score);
    store_unlock(store);
    return placed ? place + 1 : 0;
}
