/* The bot: a waypoint to walk to, and a shallow search for the safest way to get on. */
#include "bench/bot.h"

#include <stdlib.h>

#include "generate/distance.h"
#include "generate/floor.h"

/* In steps toward the waypoint. */
enum { BITE_COST = 1000, SWAT_WORTH = 6, REFUSED = INT32_MIN / 2 };

/* After this many turns on one errand it stops dodging, as a player would. */
enum { PATIENCE = 150 };

typedef struct {
    const Bot *bot;
    const Level *level;
    Square goal;
    Move push; /* to make on arriving, or MOVE_WAIT for none */
    Distances distances;
} Errand;

/* The pushes are those of the floor's proof, so a run does not depend on the solver's choices. */
static char *proof_of(const DungeonRun *run)
{
    FloorReport report;
    DungeonFloor floor = floor_generate(run->record.key.seed, run->floor.number, true, &report);
    floor_free(&floor);
    return report.proof;
}

static void find_next_push(Errand *errand, const DungeonRun *run, const char *proof)
{
    Position position;
    DungeonState state;
    floor_enter(&run->floor, 1, 0, &position, &state);
    for (Move move; move_from_letter(*proof, &move); proof++) {
        const Square stand = position.player;
        move_apply(&position, errand->level, dungeon_rules(&state), move);
        if (position.pushes > run->position.pushes) {
            errand->goal = stand;
            errand->push = move;
            return;
        }
    }
}

static void choose_errand(Errand *errand, const DungeonRun *run, const char *proof)
{
    const Position *position = &run->position;
    const Level *level = errand->level = run->floor.level;
    errand->push = MOVE_WAIT;
    errand->goal = level->stairs;
    distance_measure(&errand->distances, level, position, position->player);
    if (run->state.gold_count > 0) {
        const int16_t *steps = errand->distances.steps;
        errand->goal = run->state.gold[0];
        for (int32_t i = 1; i < run->state.gold_count; i++)
            if (steps[run->state.gold[i]] < steps[errand->goal])
                errand->goal = run->state.gold[i];
    } else {
        find_next_push(errand, run, proof);
    }
    distance_measure(&errand->distances, level, position, errand->goal);
}

static bool ends_errand(Events events)
{
    return events & (EVENT_PUSHED | EVENT_GOLD | EVENT_STAIRS);
}

/* What a move is worth with the best play for `foresight` turns in all. */
static int32_t worth(const Errand *errand, const Position *from, DungeonState state, Move move,
                     int32_t foresight)
{
    Position position;
    position_copy(&position, from, errand->level);
    state.random.state ^= 0x5EED;
    const Events events = move_apply(&position, errand->level, dungeon_rules(&state), move);
    if (!events || (move == MOVE_WAIT && !errand->bot->waits) ||
        (events & EVENT_PUSHED && !(from->player == errand->goal && move == errand->push)))
        return REFUSED;

    const int16_t *steps = errand->distances.steps;
    int32_t value = events & EVENT_PUSHED ? 1 : steps[from->player] - steps[position.player];
    value += events & EVENT_SWATTED ? SWAT_WORTH : 0;
    if (foresight > 0 && events & EVENT_BITTEN)
        value -= BITE_COST;
    int32_t best = REFUSED;
    for (Move next = MOVE_UP; next <= MOVE_WAIT && foresight > 1 && !ends_errand(events); next++) {
        const int32_t later = worth(errand, &position, state, next, foresight - 1);
        best = later > best ? later : best;
    }
    /* Gains count for more the sooner they come, or it would put them off for ever. */
    return value * (foresight + 1) + (best == REFUSED ? foresight * foresight : best);
}

static Move choose_move(const Errand *errand, const DungeonRun *run, int32_t foresight)
{
    Move best = MOVE_UP;
    int32_t most = REFUSED;
    for (Move move = MOVE_UP; move <= MOVE_WAIT; move++) {
        const int32_t value = worth(errand, &run->position, run->state, move, foresight);
        if (value > most) {
            most = value;
            best = move;
        }
    }
    return best;
}

static void play_floor(const Bot *bot, DungeonRun *run)
{
    char *proof = proof_of(run);
    Errand errand = {.bot = bot};
    for (const size_t stay = run->visit; !dungeon_run_over(run) && run->visit == stay;) {
        choose_errand(&errand, run, proof);
        Events events = 0;
        for (int32_t turn = 0; !dungeon_run_over(run) && !ends_errand(events); turn++) {
            const int32_t foresight = turn < PATIENCE ? bot->foresight : 0;
            events = dungeon_run_move(run, choose_move(&errand, run, foresight)).events;
        }
    }
    free(proof);
}

void bot_play(const Bot *bot, DungeonRun *run, uint32_t last_floor)
{
    while (!dungeon_run_over(run) && run->floor.number <= last_floor)
        play_floor(bot, run);
}
