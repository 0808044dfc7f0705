/* Importing saved games. */
#include "game/puzzle/import_games.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/scan.h"
#include "game/puzzle/titles.h"
#include "rules/reverse.h"

static bool begins_with(const char *moves, const char *start)
{
    return scan_starts(moves, start);
}

static ImportResult keep_line(Record *record, const Bookmark *line)
{
    if (bookmarks_cover(&record->bookmarks, line))
        return IMPORT_KEPT;
    if (bookmarks_full(&record->bookmarks))
        return IMPORT_INVALID;
    record_keep_line(record, line);
    return IMPORT_NEW;
}

/* A bookmark has no moves to redo, so the line's cursor must be at its end. */
static ImportResult set_bookmark(Record *record, const Bookmark *line, int wanted)
{
    if (bookmarks_find(&record->bookmarks, line->moves))
        return IMPORT_KEPT;
    const int number = record_set_bookmark(record, line->moves, line->provenance, wanted);
    if (number && line->name)
        record_name_bookmark(record, number, line->name);
    if (number)
        return IMPORT_NEW;
    return keep_line(record, &(Bookmark){line->moves, line->cursor, line->provenance,
                                         BOOKMARK_OVERFLOW, line->name});
}

static ImportResult add_untitled(Record *record, const Bookmark *line, size_t cursor)
{
    const Bookmark game = record_game_line(record, BOOKMARK_IMPORTED);
    const bool within_game = begins_with(game.moves, line->moves);
    free(game.moves);
    if (within_game)
        return IMPORT_KEPT;
    if (record->moves) {
        const ImportResult result = keep_line(record, line);
        return result == IMPORT_INVALID ? set_bookmark(record, line, 0) : result;
    }
    record->moves = memory_copy_string(line->moves);
    record->cursor = cursor;
    record->milliseconds = 0;
    record->provenance = provenance_worse(record->provenance, line->provenance);
    return IMPORT_NEW;
}

static ImportResult add_forward(Record *record, Bookmark *line, const char *title)
{
    const size_t cursor = line->cursor;
    if (cursor == 0)
        line->cursor = strlen(line->moves);
    const char *number = strstr(title, TITLE_BOOKMARK);
    if (number) {
        number += strlen(TITLE_BOOKMARK);
        const uint64_t wanted = scan_leading_number(number + strspn(number, " "), 10);
        return set_bookmark(record, line,
                            wanted >= 1 && wanted <= RECORD_BOOKMARKS ? (int)wanted : 0);
    }
    if (strstr(title, TITLE_EXTRA_BOOKMARK))
        line->kind = BOOKMARK_OVERFLOW;
    return line->kind == BOOKMARK_OVERFLOW || strstr(title, TITLE_KEPT_LINE)
               ? keep_line(record, line)
               : add_untitled(record, line, cursor);
}

static bool replays_forward(const Level *level, const Solution *given, ImportOutcome *outcome,
                            Text *played)
{
    const bool wins = solution_check(given, level, &outcome->score, &outcome->problem, played);
    return wins || (!given->fault && played->length == strlen(given->moves));
}

/* The jump may pass through walls, as other programs allow, so only where it ends matters. */
static bool replays_in_reverse(const Level *forward, const Solution *given, ImportOutcome *outcome)
{
    if (given->fault)
        return problem_set(&outcome->problem, given->line, "%s", given->fault);
    Level *level = reverse_level(forward);
    Position position;
    position_start(&position, level);
    const char *jump = given->jump, *moves = given->moves;
    Move move;
    for (; position.player != NO_SQUARE && move_from_letter(*jump, &move); jump++)
        position.player = level_neighbour(level, position.player, move);
    const bool landed = level_has(level, position.player, TILE_FLOOR);
    while (landed && reverse_from_letter(*moves, &move) &&
           move_apply(&position, level, reverse_rules(), move))
        moves++;
    level_free(level);
    outcome->score = (Score){position.moves, position.pushes};
    if (!landed)
        return problem_set(&outcome->problem, given->line, "the jump does not end on the floor");
    return !*moves || problem_set(&outcome->problem, given->line,
                                  "move %" PRIu32 " (%c) cannot be played in reverse",
                                  position.moves + 1, *moves);
}

static ImportResult add_reverse(Record *record, const SavedReverse *game, const char *title,
                                char *name)
{
    const bool is_line = strstr(title, TITLE_KEPT_LINE) != NULL;
    if (!is_line && !record->reverse.line) {
        record_set_reverse(record, game->line, game->cursor);
        record->reverse.provenance = provenance_worse(record->provenance, game->provenance);
        return IMPORT_NEW;
    }
    Bookmark line = record_reverse_as_line(game);
    line.name = name;
    return !is_line && begins_with(record->reverse.line, game->line) ? IMPORT_KEPT
                                                                     : keep_line(record, &line);
}

ImportResult import_game(Record *record, const Level *level, const Solution *given,
                         ImportOutcome *outcome)
{
    Text moves = {0};
    if (given->reverse ? !replays_in_reverse(level, given, outcome)
                       : !replays_forward(level, given, outcome, &moves)) {
        text_free(&moves);
        return IMPORT_INVALID;
    }
    if (given->reverse)
        text_format(&moves, "[%s]%s", given->jump, given->moves);
    const size_t cursor =
        given->cursor < outcome->score.moves ? given->cursor : outcome->score.moves;
    char *line = text_release(&moves), *name = titles_name_of(given);
    const ImportResult result =
        given->reverse
            ? add_reverse(record, &(SavedReverse){line, cursor, outcome->provenance}, given->title,
                          name)
            : add_forward(record,
                          &(Bookmark){line, cursor, outcome->provenance, BOOKMARK_IMPORTED, name},
                          given->title);
    free(line);
    free(name);
    if (result == IMPORT_INVALID)
        problem_set(&outcome->problem, given->line,
                    "the level already has the limit of %d kept lines", RECORD_KEPT_LINES);
    return result;
}
