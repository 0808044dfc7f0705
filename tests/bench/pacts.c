/* The second rules of nests, played by bots. cratecrawl(7) has the figures.
 *
 *   pacts PART FIRST LAST    plays those seeds; PART is skill, ranks, daily or pacts */
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "bench/nests_bot.h"

enum { MOST_BOTS = 6, THREADS = 2 };

typedef struct {
    double wins, score, coins, wounds, turns, oil, dark, past_floor_2;
} PactTotals;

/* Some bots on the same runs. */
typedef struct {
    const NestsBot *bots; /* up to one with no name */
    Pact pact;            /* or NO_PACT, for the seeds to go through all those of `rank` */
    int32_t rank;
    bool brief;
    uint32_t first, last;

    atomic_uint next;
    pthread_mutex_t lock;
    PactTotals totals[MOST_BOTS];
    double slowest_first, slowest; /* milliseconds to make a floor */
} PactTrial;

static double larger(double a, double b)
{
    return a > b ? a : b;
}

static void add_report(PactTotals *totals, const BotReport *report)
{
    totals->wins += report->result.won;
    totals->score += report->result.score;
    totals->coins += report->gold;
    totals->wounds += report->result.wounds;
    totals->turns += report->result.turns;
    totals->oil += report->oil_left / (double)report->result.floor;
    totals->dark += report->went_dark;
    totals->past_floor_2 += report->result.floor > 2;
}

static void *play_seeds(void *untyped)
{
    PactTrial *trial = untyped;
    BotWorld world = {0};
    for (uint32_t seed; (seed = trial->first + trial->next++) <= trial->last;) {
        const int32_t turn = (int32_t)seed % pact_count(trial->rank);
        bot_world_begin(&world,
                        (NestsRecipe){seed, trial->pact ? trial->pact : pact_at(trial->rank, turn),
                                      trial->brief});
        for (size_t i = 0; trial->bots[i].name; i++) {
            const BotReport report = nests_bot_play(&trial->bots[i], &world);
            pthread_mutex_lock(&trial->lock);
            add_report(&trial->totals[i], &report);
            trial->slowest_first = larger(trial->slowest_first, world.milliseconds[0][STAIR_QUIET]);
            for (int32_t j = 0; j < NESTS_FLOORS * STAIRS; j++)
                trial->slowest = larger(trial->slowest, world.milliseconds[j / STAIRS][j % STAIRS]);
            pthread_mutex_unlock(&trial->lock);
        }
    }
    bot_world_free(&world);
    return NULL;
}

static void run_trial(PactTrial trial, const char *name)
{
    pthread_t threads[THREADS];
    pthread_mutex_init(&trial.lock, NULL);
    for (size_t i = 0; i < THREADS; i++)
        if (pthread_create(&threads[i], NULL, play_seeds, &trial) != 0)
            abort();
    for (size_t i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);
    pthread_mutex_destroy(&trial.lock);
    const double runs = trial.last - trial.first + 1;
    for (size_t i = 0; trial.bots[i].name; i++) {
        const PactTotals *sum = &trial.totals[i];
        printf("%-11s %-18s %4.0f%% %5.0f%% %5.0f %5.1f %6.1f %5.0f %4.0f %4.0f%% %4.0f %4.0f\n",
               name, trial.bots[i].name, 100 * sum->wins / runs, 100 * sum->past_floor_2 / runs,
               sum->score / runs, sum->coins / runs, sum->wounds / runs, sum->turns / runs,
               sum->oil / runs, 100 * sum->dark / runs, trial.slowest_first, trial.slowest);
    }
    fflush(stdout);
}

static const NestsBot by_skill[] = {
    {"1 turn ahead", .depth = 1},
    {"3 turns ahead", .depth = 3},
    {"5 turns ahead", .depth = 5},
    {"3, without boon", .depth = 3, .forgets_boon = true},
    {"3, farming", .depth = 3, .hunt = HUNT_FOR_EVER},
    {"3, shunning coins", .depth = 3, .hunt = HUNT_NEVER},
    {.name = NULL},
};

static const NestsBot by_rank[] = {
    {"3 turns ahead", .depth = 3}, {"5 turns ahead", .depth = 5}, {.name = NULL}};

static const NestsBot by_day[] = {
    {"3 turns ahead", .depth = 3}, {"3, blundering", .depth = 3, .blunders = true}, {.name = NULL}};

static const NestsBot by_pact[] = {{"3 turns ahead", .depth = 3},
                                   {"3, without boon", .depth = 3, .forgets_boon = true},
                                   {.name = NULL}};

int main(int argc, char **argv)
{
    const uint32_t first = argc == 4 ? (uint32_t)strtoul(argv[2], NULL, 10) : 0;
    const uint32_t last = argc == 4 ? (uint32_t)strtoul(argv[3], NULL, 10) : 0;
    if (first == 0 || last < first) {
        fputs("usage: pacts skill|ranks|daily|pacts FIRST LAST\n", stderr);
        return 2;
    }
    printf("%-30s %5s %6s %5s %5s %6s %5s %4s %5s %9s\n", "", "wins", "past 2", "score", "coins",
           "wounds", "turns", "oil", "dark", "first, any");
    if (strcmp(argv[1], "skill") == 0)
        run_trial((PactTrial){by_skill, .rank = 1, .first = first, .last = last}, "rank 1");
    for (int32_t rank = 2; strcmp(argv[1], "ranks") == 0 && rank <= PACT_RANKS; rank++)
        run_trial((PactTrial){by_rank, .rank = rank, .first = first, .last = last},
                  rank == 2 ? "rank 2" : "rank 3");
    if (strcmp(argv[1], "daily") == 0)
        run_trial((PactTrial){by_day, .rank = 1, .brief = true, .first = first, .last = last},
                  "daily");
    for (int32_t i = 0; strcmp(argv[1], "pacts") == 0 && i < pact_count(1); i++)
        run_trial((PactTrial){by_pact, pact_at(1, i), 1, .first = first, .last = last},
                  pact_name(pact_at(1, i)).text);
    return 0;
}
