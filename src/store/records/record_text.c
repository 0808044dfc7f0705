/* A record as lines of "key value", which cratecrawl(5) describes. */
#include "store/records/record_text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/scan.h"
#include "formats/model/board.h"
#include "store/disk/fields.h"
#include "store/records/record_solutions.h"

/* The key of each kind of kept line. */
static const char *const kept_keys[] = {
    [BOOKMARK_ABANDONED] = "abandoned",     [BOOKMARK_OTHER_GAME] = "other-game",
    [BOOKMARK_OVERFLOW] = "extra-bookmark", [BOOKMARK_IMPORTED] = "saved-game",
    [BOOKMARK_REVERSE] = "reverse-line",
};

/* Writing */

static void add_number(Text *body, const char *key, uint64_t number)
{
    if (number > 0)
        text_format(body, "%s %" PRIu64 "\n", key, number);
}

static void add_words(Text *body, const char *key, const char *words)
{
    if (words)
        text_format(body, "%s %s\n", key, words);
}

static void add_provenance(Text *body, const char *key, Provenance provenance)
{
    if (provenance != PROVENANCE_UNAIDED)
        text_format(body, "%s %s\n", key, provenance_name(provenance));
}

static void add_games(Text *body, const Record *record)
{
    if (record->moves)
        text_format(body, "game %s\n", record->moves);
    add_number(body, "cursor", record->cursor);
    add_number(body, "restarted-from", record->restarted_from);
    add_number(body, "time", record->milliseconds);
    add_provenance(body, "provenance", record->provenance);
    if (record->reverse.line)
        text_format(body, "reverse %s\n", record->reverse.line);
    add_number(body, "reverse-cursor", record->reverse.cursor);
    add_provenance(body, "reverse-provenance", record->reverse.provenance);
}

static void add_bookmark(Text *body, const Bookmark *bookmark, int index)
{
    const char *provenance = provenance_name(bookmark->provenance);
    if (bookmark->kind == BOOKMARK_SET)
        text_format(body, "bookmark-%d %s %s\n", index, provenance, bookmark->moves);
    else
        text_format(body, "%s %s %s\n", kept_keys[bookmark->kind], provenance, bookmark->moves);
    add_number(body, "undone", strlen(bookmark->moves) - bookmark->cursor);
    add_words(body, "name", bookmark->name);
}

void record_format(Text *body, const Record *record, const char *rows)
{
    for (; *rows; rows = scan_next_line(rows))
        text_format(body, "row %.*s\n", (int)scan_line_length(rows), rows);
    add_words(body, "title", record->title);
    add_words(body, "collection", record->collection);
    add_games(body, record);
    for (int i = 0; i < LAST_BOOKMARK; i++)
        if (record->bookmarks.items[i].moves)
            add_bookmark(body, &record->bookmarks.items[i], i);
    for (size_t i = 0; i < record->solution_count; i++) {
        const SavedSolution *solution = &record->solutions[i];
        if (solution->carried)
            continue;
        text_format(body, "solution %s %s\n", provenance_name(solution->provenance),
                    solution->moves);
        add_words(body, "name", solution->name);
        add_words(body, "date", solution->date);
    }
    add_number(body, "best-time", record->overall.milliseconds);
    add_number(body, "unaided-time", record->unaided.milliseconds);
}

/* Reading, in any version. Each take_ function steps `at` past its lines, and returns whether they
 * are sound. A line that is missing is sound. */

/* Whether all the moves can be played, and are at least `count`. */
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
    uint64_t cursor, restarted_from;
    record->moves = fields_take(at, "", "game");
    if (!fields_take_number(at, "", "cursor", &cursor) ||
        !fields_take_number(at, "", "restarted-from", &restarted_from) ||
        !fields_take_number(at, "", "time", &record->milliseconds) ||
        !replays(record->moves, level, cursor > restarted_from ? cursor : restarted_from))
        return false;
    record->cursor = (size_t)cursor;
    record->restarted_from = (size_t)restarted_from;
    return true;
}

static char *take_bookmark_value(const char **at, int index)
{
    return fields_take(at, "bookmark-", (char[]){(char)('0' + index), '\0'});
}

/* Completes a bookmark that has its moves. Reverse play is not replayed here. */
static bool check_bookmark(Bookmark *bookmark, const Level *level, uint64_t undone)
{
    const size_t length = strlen(bookmark->moves);
    bookmark->cursor = length - (size_t)undone;
    return undone <= length &&
           (bookmark->kind == BOOKMARK_REVERSE || replays(bookmark->moves, level, length));
}

/* The name and the date that `at` goes on with, if any, are taken as the solution's. */
static bool add_solution(Record *record, const Level *level, const char *moves,
                         Provenance provenance, const char **at)
{
    SavedSolution solution;
    if (!solutions_replay(&solution, level, moves, provenance))
        return false;
    solution.name = at ? fields_take(at, "", "name") : NULL;
    solution.date = at ? fields_take(at, "", "date") : NULL;
    solutions_insert(record, &solution);
    saved_solution_free(&solution);
    return true;
}

/* Reading versions 2 and 3, which differ only in that 2 has no reverse lines, titles, names or
 * dates */

/* Takes the provenance off the front of "PROVENANCE MOVES", which leaves the moves. */
static bool split_provenance(char *value, Provenance *provenance)
{
    char *space = strchr(value, ' ');
    if (!space)
        return false;
    *space = '\0';
    const bool known = provenance_from_name(value, provenance);
    memmove(value, space + 1, strlen(space + 1) + 1);
    return known;
}

static bool take_provenance(const char **at, const char *key, Provenance *provenance)
{
    char *name = fields_take(at, "", key);
    const bool sound = !name || provenance_from_name(name, provenance);
    free(name);
    return sound;
}

static bool take_reverse(const char **at, SavedReverse *reverse)
{
    uint64_t cursor;
    reverse->line = fields_take(at, "", "reverse");
    if (!fields_take_number(at, "", "reverse-cursor", &cursor) ||
        !take_provenance(at, "reverse-provenance", &reverse->provenance))
        return false;
    reverse->cursor = (size_t)cursor;
    return cursor <= (reverse->line ? strlen(reverse->line) : 0);
}

static void take_kept_value(const char **at, Bookmark *line)
{
    for (size_t kind = BOOKMARK_ABANDONED; kind < COUNT_OF(kept_keys) && !line->moves; kind++) {
        line->moves = fields_take(at, "", kept_keys[kind]);
        line->kind = (BookmarkKind)kind;
    }
}

static bool take_bookmarks(const char **at, const Level *level, Bookmarks *bookmarks)
{
    for (int i = 0; i < LAST_BOOKMARK; i++) {
        Bookmark *bookmark = &bookmarks->items[i];
        if (i < RECORD_BOOKMARKS)
            bookmark->moves = take_bookmark_value(at, i);
        else
            take_kept_value(at, bookmark);
        uint64_t undone = 0;
        if (bookmark->moves &&
            !(split_provenance(bookmark->moves, &bookmark->provenance) &&
              (i < RECORD_BOOKMARKS || fields_take_number(at, "", "undone", &undone)) &&
              check_bookmark(bookmark, level, undone)))
            return false;
        bookmark->name = bookmark->moves ? fields_take(at, "", "name") : NULL;
    }
    return true;
}

static bool take_solutions(const char **at, const Level *level, Record *record)
{
    bool sound = true;
    for (char *moves; sound && (moves = fields_take(at, "", "solution")); free(moves)) {
        Provenance provenance;
        sound = split_provenance(moves, &provenance) &&
                add_solution(record, level, moves, provenance, at);
    }
    return sound && fields_take_number(at, "", "best-time", &record->overall.milliseconds) &&
           fields_take_number(at, "", "unaided-time", &record->unaided.milliseconds);
}

static bool take_version_2(const char **at, const Level *level, Record *record)
{
    record->title = fields_take(at, "", "title");
    record->collection = fields_take(at, "", "collection");
    return take_game(at, level, record) && take_provenance(at, "provenance", &record->provenance) &&
           take_reverse(at, &record->reverse) && take_bookmarks(at, level, &record->bookmarks) &&
           take_solutions(at, level, record);
}

/* Reading version 1. It recorded only whether a game had had help, and nothing about a bookmark. */

typedef struct {
    char *by_moves, *by_pushes;
    uint64_t milliseconds;
} ResultsVersion1;

static bool take_old_results(const char **at, const char *prefix, ResultsVersion1 *results)
{
    results->by_moves = fields_take(at, prefix, "moves");
    results->by_pushes = fields_take(at, prefix, "pushes");
    return !results->by_moves == !results->by_pushes &&
           fields_take_number(at, prefix, "time", &results->milliseconds);
}

static bool add_old_results(Record *record, const Level *level, const ResultsVersion1 *results,
                            Provenance provenance)
{
    return !results->by_moves ||
           (add_solution(record, level, results->by_moves, provenance, NULL) &&
            add_solution(record, level, results->by_pushes, provenance, NULL));
}

/* The provenance of what version 1 called unaided. Version 1 left a game untimed after a paste, a
 * replay or a jump to a bookmark. So on a board with no bookmarks, an untimed game's moves must
 * have been pasted or replayed. */
static Provenance old_unaided(const Record *record, uint64_t milliseconds)
{
    bool has_bookmarks = false;
    for (int i = 0; i < RECORD_BOOKMARKS; i++)
        has_bookmarks |= record->bookmarks.items[i].moves != NULL;
    return milliseconds > 0 || has_bookmarks ? PROVENANCE_UNAIDED : PROVENANCE_IMPORTED;
}

/* Where a record shows any help, a bookmark counts as aided unless it lies on the way of an unaided
 * solution. */
static Provenance old_bookmark_provenance(const Record *record, const char *moves)
{
    Provenance provenance = record->provenance;
    for (size_t i = 0; i < record->solution_count; i++) {
        const SavedSolution *solution = &record->solutions[i];
        if (solution->provenance == PROVENANCE_UNAIDED && scan_starts(solution->moves, moves))
            return PROVENANCE_UNAIDED;
        provenance = provenance_worse(provenance, solution->provenance);
    }
    return provenance;
}

/* The unaided results are added first, so a best that is not among them is left as aided. */
static bool take_old_solutions(const char **at, const Level *level, Record *record)
{
    ResultsVersion1 best = {0}, unaided = {0};
    const bool sound =
        take_old_results(at, "best-", &best) && take_old_results(at, "unaided-", &unaided) &&
        add_old_results(record, level, &unaided, old_unaided(record, unaided.milliseconds)) &&
        add_old_results(record, level, &best, PROVENANCE_AIDED);
    record->overall.milliseconds = best.milliseconds;
    record->unaided.milliseconds = unaided.milliseconds;
    free(best.by_moves);
    free(best.by_pushes);
    free(unaided.by_moves);
    free(unaided.by_pushes);
    return sound;
}

static bool take_version_1(const char **at, const Level *level, Record *record)
{
    Bookmark *bookmarks = record->bookmarks.items;
    uint64_t aided;
    if (!take_game(at, level, record) || !fields_take_number(at, "", "aided", &aided))
        return false;
    for (int i = 0; i < RECORD_BOOKMARKS; i++) {
        bookmarks[i].moves = take_bookmark_value(at, i);
        if (bookmarks[i].moves && !check_bookmark(&bookmarks[i], level, 0))
            return false;
    }
    if (!take_old_solutions(at, level, record))
        return false;
    if (aided)
        record->provenance = PROVENANCE_AIDED;
    else if (record->moves)
        record->provenance = old_unaided(record, record->milliseconds);
    for (int i = 0; i < RECORD_BOOKMARKS; i++)
        if (bookmarks[i].moves)
            bookmarks[i].provenance = old_bookmark_provenance(record, bookmarks[i].moves);
    return true;
}

bool record_parse(Record *record, Text *rows, const char *body, uint32_t version)
{
    for (char *row; (row = fields_take(&body, "", "row")); free(row))
        text_format(rows, "%s\n", row);
    Problem problem;
    Level *level = board_parse(text_string(rows), &problem);
    const bool sound =
        level && (version == 1 ? take_version_1 : take_version_2)(&body, level, record) && !*body;
    level_free(level);
    if (sound)
        record_mark_saved(record);
    else
        record_free(record);
    return sound;
}
