/* A record as lines of "key value", which cratecrawl(5) describes. */
#include "store/record_text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "formats/model/board.h"
#include "store/fields.h"

static void add_moves(Text *body, const char *prefix, const char *key, const char *moves)
{
    if (moves)
        text_format(body, "%s%s %s\n", prefix, key, moves);
}

static void add_number(Text *body, const char *prefix, const char *key, uint64_t number)
{
    if (number > 0)
        text_format(body, "%s%s %" PRIu64 "\n", prefix, key, number);
}

static void add_results(Text *body, const char *prefix, const Results *results)
{
    add_moves(body, prefix, "moves", results->by_moves.moves);
    add_moves(body, prefix, "pushes", results->by_pushes.moves);
    add_number(body, prefix, "time", results->milliseconds);
}

void record_format(Text *body, const Record *record, const char *rows)
{
    for (; *rows; rows += strcspn(rows, "\n") + 1)
        text_format(body, "row %.*s\n", (int)strcspn(rows, "\n"), rows);
    add_moves(body, "", "game", record->moves);
    add_number(body, "", "cursor", record->cursor);
    add_number(body, "", "restarted-from", record->restarted_from);
    add_number(body, "", "time", record->milliseconds);
    add_number(body, "", "aided", record->aided);
    for (size_t i = 0; i < RECORD_BOOKMARKS; i++)
        if (record->bookmarks[i])
            text_format(body, "bookmark-%zu %s\n", i, record->bookmarks[i]);
    add_results(body, "best-", &record->overall);
    add_results(body, "unaided-", &record->unaided);
}

static bool take_best(const char **at, const char *prefix, const char *key, const Level *level,
                      Best *best)
{
    char *moves = fields_take(at, prefix, key);
    const bool sound = !moves || best_replay(best, level, moves);
    free(moves);
    return sound;
}

static bool take_results(const char **at, const char *prefix, const Level *level, Results *results)
{
    return take_best(at, prefix, "moves", level, &results->by_moves) &&
           take_best(at, prefix, "pushes", level, &results->by_pushes) &&
           !results->by_moves.moves == !results->by_pushes.moves &&
           fields_take_number(at, prefix, "time", &results->milliseconds);
}

/* Whether all of a game's moves can be played, and are at least `count`. */
static bool replays(const char *moves, const Level *level, uint64_t count)
{
    Position position;
    position_start(&position, level);
    for (const char *at = moves; at && *at; at++) {
        at += *at == RECORD_JOINED;
        Move move;
        if (!move_from_letter(*at, &move) || !move_apply(&position, level, plain_rules(), move))
            return false;
    }
    return position.moves >= count;
}

static bool take_game(const char **at, const Level *level, Record *record)
{
    uint64_t cursor, restarted_from, aided;
    record->moves = fields_take(at, "", "game");
    if (!fields_take_number(at, "", "cursor", &cursor) ||
        !fields_take_number(at, "", "restarted-from", &restarted_from) ||
        !fields_take_number(at, "", "time", &record->milliseconds) ||
        !fields_take_number(at, "", "aided", &aided) ||
        !replays(record->moves, level, cursor > restarted_from ? cursor : restarted_from))
        return false;
    record->cursor = (size_t)cursor;
    record->restarted_from = (size_t)restarted_from;
    record->aided = aided > 0;
    for (size_t i = 0; i < RECORD_BOOKMARKS; i++) {
        record->bookmarks[i] = fields_take(at, "bookmark-", (char[]){(char)('0' + i), '\0'});
        if (record->bookmarks[i] && !replays(record->bookmarks[i], level, 0))
            return false;
    }
    return true;
}

bool record_parse(Record *record, Text *rows, const char *body)
{
    for (char *row; (row = fields_take(&body, "", "row")); free(row))
        text_format(rows, "%s\n", row);
    Problem problem;
    Level *level = board_parse(text_string(rows), &problem);
    const bool sound = level && take_game(&body, level, record) &&
                       take_results(&body, "best-", level, &record->overall) &&
                       take_results(&body, "unaided-", level, &record->unaided) && !*body;
    level_free(level);
    if (!sound)
        record_free(record);
    return sound;
}
