/* Finding a hint with the generator's beam search, and showing it. */
#include "game/nests/safe_hint.h"

#include "generate/nests/beam.h"
#include "rules/move.h"

enum { MOST_DETOUR = 40, MOST_TURNS_HINTED = 16 };

static Events play_letter(NestsSnapshot *game, const Level *level, char letter, Move *move)
{
    move_from_letter(letter, move);
    return nests_snapshot_play(game, level, *move);
}

/* A trip ends with the last push before another crate is moved. */
static size_t first_trip_length(const NestsRun *run, const char *way)
{
    NestsSnapshot game = nests_snapshot(&run->position, &run->state);
    game.state.supplies.oil = NESTS_MAX_PROOF;
    Square crate = NOWHERE;
    size_t length = 0;
    for (size_t i = 0; way[i]; i++) {
        Move move;
        if (!(play_letter(&game, run->level, way[i], &move) & EVENT_PUSHED))
            continue;
        if (crate != NOWHERE && game.player != crate)
            break;
        crate = nests_neighbour(game.player, move);
        length = i + 1;
    }
    return length < MOST_TURNS_HINTED ? length : MOST_TURNS_HINTED;
}

bool safe_hint_find(const NestsRun *run, Text *commands)
{
    const SquareSet targets = nests_floor_targets(run->floor);
    if (!move_table_has_room(run->floor->floor, targets))
        return false;
    const NestsSnapshot now = nests_snapshot(&run->position, &run->state);
    MoveTable *table = move_table_new();
    move_table_fill(table, run->floor->floor, targets);
    const int32_t most = move_table_distance(table, now.crates, now.player) + MOST_DETOUR;
    const BeamSearch search = {table, NULL, most < NESTS_MAX_PROOF ? most : NESTS_MAX_PROOF,
                               BEAM_WIDE};
    char way[NESTS_MAX_PROOF + 1];
    const bool found = beam_prove(run->floor, &now, search, way) > 0;
    if (found)
        text_add_bytes(commands, way, first_trip_length(run, way));
    move_table_free(table);
    return found;
}

void safe_hint_say(const char *commands, Messages *said)
{
    static const char *const names[] = {"up", "down", "left", "right", "wait"};
    Text words = {0};
    for (size_t times; *commands; commands += times) {
        Move move;
        move_from_letter(*commands, &move);
        times = strspn(commands, (char[]){*commands, '\0'});
        text_format(&words, "%s%s", words.length > 0 ? ", " : "", names[move]);
        if (times > 1)
            text_format(&words, " %zu", times);
    }
    messages_say(said, SAY_SAFE_HINT(text_string(&words)));
    text_free(&words);
}

void safe_hint_mark(const NestsRun *run, const char *commands, const SceneBoard *board)
{
    NestsSnapshot game = nests_snapshot(&run->position, &run->state);
    SceneSquare *end = NULL;
    for (Move move; *commands; commands++) {
        const bool pushed = play_letter(&game, run->level, *commands, &move) & EVENT_PUSHED;
        SceneSquare *square = &board->squares[game.player];
        square->marks |= pushed && !end ? MARK_HINT : MARK_WAY;
        if (pushed && !end)
            square->way = move;
        if (pushed)
            end = &board->squares[nests_neighbour(game.player, move)];
    }
    if (end)
        end->marks |= MARK_WAY_END;
}
