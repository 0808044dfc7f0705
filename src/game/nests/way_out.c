/* Looking back along the floor's history, and a little way forward from each place in it. */
#include "game/nests/way_out.h"

enum { MOST_TURNS_BACK = 9, TURNS_TO_SURVIVE = 8 };

static bool survives(const NestsSnapshot *game, const Level *level, int32_t turns)
{
    for (Move move = MOVE_UP; turns > 0 && move <= MOVE_WAIT; move++) {
        NestsSnapshot next = *game;
        const Events events = nests_snapshot_play(&next, level, move);
        if (events && !(events & EVENT_BITTEN) &&
            (events & EVENT_SOLVED || survives(&next, level, turns - 1)))
            return true;
    }
    return turns == 0;
}

size_t way_out_turns_back(const NestsRun *run)
{
    History *history = history_copy(run->history);
    const size_t now = history_cursor(history);
    size_t found = 0;
    for (size_t back = 1; found == 0 && back <= now && back <= MOST_TURNS_BACK; back++) {
        history_seek(history, now - back);
        NestsSnapshot game = nests_snapshot(history_position(history), history_state(history));
        game.state.supplies = (Supplies){.hearts = 1, .oil = TURNS_TO_SURVIVE};
        found = survives(&game, run->level, TURNS_TO_SURVIVE) ? back : 0;
    }
    history_free(history);
    return found;
}
