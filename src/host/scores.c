/* Putting the shared tables into words. */
#include "host/scores.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/date.h"
#include "game/library/run_kinds.h"
#include "host/key.h"
#include "host/roster.h"

enum { LEADERS_OF_A_DAY = 10, LEADERS_OF_A_LEVEL = 3 };

typedef struct {
    Store *host;
    const PlayerId *viewer;
    Roster roster;
    Text bans;
    Text *lines;
} Scoreboard;

static bool is_shown(const Scoreboard *board, const PlayerId *player)
{
    char *key = players_key(board->host, player);
    const bool shown = key && !key_listed(key, text_string(&board->bans));
    free(key);
    return shown;
}

static const char *name_of(const Scoreboard *board, const PlayerId *player)
{
    const char *name = roster_name(&board->roster, player);
    return name ? name : "(no name)";
}

static void add_count(Text *lines, uint32_t count, const char *one, const char *many)
{
    text_format(lines, "%" PRIu32 " %s", count, count == 1 ? one : many);
}

static void add_figures(Text *lines, const RunKind *kind, const uint32_t *figures)
{
    if (!kind) {
        add_count(lines, figures[0], "move, ", "moves, ");
        add_count(lines, figures[1], "push", "pushes");
    }
    bool won = false;
    for (size_t i = 0; kind && i < RANKING_FIGURES; i++) {
        const RunField field = kind->files->order[i];
        if (field == RUN_WON)
            won = figures[i];
        else if (field == RUN_FLOOR && won)
            text_add(lines, "won, ");
        else if (field == RUN_FLOOR || field == RUN_SCORE)
            text_format(lines, "%s %" PRIu32 ", ", field == RUN_FLOOR ? "floor" : "score",
                        figures[i]);
        else if (field == RUN_GOLD)
            text_format(lines, "%" PRIu32 " gold, ", figures[i]);
        else if (field == RUN_TURNS)
            add_count(lines, figures[i], "turn", "turns");
    }
}

static bool is_viewer(const Scoreboard *board, const RankingRow *row)
{
    return strcmp(row->player.text, board->viewer->text) == 0;
}

/* Appends nothing, not even the heading, for a table that has no row to show. */
static void add_table(const Scoreboard *board, RankingId id, const char *heading, size_t leaders)
{
    Ranking ranking;
    ranking_load(board->host, id, &ranking);
    size_t viewer_end = ranking.count, place = 0;
    while (viewer_end > 0 && !is_viewer(board, &ranking.rows[viewer_end - 1]))
        viewer_end--;
    for (size_t i = 0; i < ranking.count && (place < leaders || i < viewer_end); i++) {
        const RankingRow *row = &ranking.rows[i];
        if (!is_shown(board, &row->player) || (++place > leaders && !is_viewer(board, row)))
            continue;
        if (place == 1)
            text_format(board->lines, "%s\n", heading);
        text_format(board->lines, "%4zu  %-*s  ", place, PLAYER_NAME_MAX,
                    name_of(board, &row->player));
        add_figures(board->lines, id.kind, row->figures);
        text_add(board->lines, is_viewer(board, row) ? " (you)\n" : "\n");
    }
}

static void add_daily(const Scoreboard *board, RankingId id, const char *remark)
{
    const uint32_t date = (uint32_t)id.subject;
    Text heading = {0};
    text_format(&heading, "%s, %" PRIu32 "-%02" PRIu32 "-%02" PRIu32 "%s", id.kind->title,
                date / 10000, date / 100 % 100, date % 100, remark);
    add_table(board, id, heading.bytes, LEADERS_OF_A_DAY);
    text_free(&heading);
}

static void add_day(const Scoreboard *board, uint32_t date)
{
    for (size_t i = 0; i < RUN_KINDS; i++) {
        const RankingId id = ranking_of_daily(run_kinds[i], date);
        add_daily(board, id, "");
        if (id.brief)
            add_daily(board, (RankingId){id.kind, date, false}, ", by the first rules");
    }
}

static void add_level(const Scoreboard *board, const BuiltInLevel *level, const char *title)
{
    Text heading = {0};
    text_format(&heading, "%s %zu: %s", level->pack, level->number, title);
    add_table(board, (RankingId){.subject = level->id}, heading.bytes, LEADERS_OF_A_LEVEL);
    text_free(&heading);
}

static void end_section(Text *lines, size_t start)
{
    if (lines->length == start)
        text_add(lines, "None yet.\n");
}

bool scores_find_row(Store *host, RankingId id, size_t place, PlayerId *player, Text *name)
{
    Scoreboard board = {.host = host, .roster = roster_load(host)};
    Ranking ranking;
    players_read_bans(host, &board.bans);
    ranking_load(host, id, &ranking);
    bool found = false;
    for (size_t i = 0; i < ranking.count && !found; i++) {
        *player = ranking.rows[i].player;
        found = is_shown(&board, player) && --place == 0;
    }
    if (found)
        text_add(name, name_of(&board, player));
    text_free(&board.bans);
    roster_free(&board.roster);
    return found;
}

void scores_describe(Store *host, const BuiltInLevels *built_in, const PlayerId *viewer,
                     Text *lines)
{
    Scoreboard board = {host, viewer, roster_load(host), .lines = lines};
    players_read_bans(host, &board.bans);

    text_add(lines, "Daily runs on this host: first attempts, without the solver's help\n");
    size_t start = lines->length;
    add_day(&board, date_today());
    add_day(&board, date_yesterday());
    end_section(lines, start);

    text_add(lines, "\nBest unaided solutions on this host\n");
    start = lines->length;
    for (size_t i = 0; i < collection_count(built_in->collection); i++)
        add_level(&board, &built_in->levels[i], collection_entry(built_in->collection, i).title);
    end_section(lines, start);

    text_free(&board.bans);
    roster_free(&board.roster);
}
