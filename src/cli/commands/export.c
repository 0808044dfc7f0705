/* cratecrawl export: the player's own solutions, and on request their saved games, as .sok. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "cli/batch/output.h"
#include "cli/batch/selection.h"
#include "formats/model/moves.h"
#include "formats/write.h"
#include "game/puzzle/import_games.h"
#include "store/packs/source.h"
#include "store/records/progress.h"

typedef struct {
    Progress *progress;
    bool games;
    size_t levels_written;
} Export;

/* Writes the moves under a title that ends by saying where they came from. Frees `title`. */
static void write_titled(Text *out, Text *title, Provenance provenance, Solution solution)
{
    if (provenance != PROVENANCE_UNAIDED)
        text_format(title, " (%s)", provenance_name(provenance));
    solution.title = title->bytes;
    write_solution(out, FORMAT_SOK, &solution);
    text_free(title);
}

/* Sorts by provenance, with the unaided first, and then by length, with the shortest first. */
static int compare_solutions(const void *one, const void *other)
{
    const SavedSolution *a = one, *b = other;
    if (a->provenance != b->provenance)
        return provenance_worse(a->provenance, b->provenance) == b->provenance ? -1 : 1;
    const int order = score_fewer_moves(b->score, a->score) - score_fewer_moves(a->score, b->score);
    return order != 0 ? order : strcmp(a->moves, b->moves);
}

static void write_solutions(Text *out, const Record *record)
{
    const size_t count = record->solution_count;
    SavedSolution *sorted = memory_new(count, sizeof *sorted);
    for (size_t i = 0; i < count; i++)
        sorted[i] = record->solutions[i];
    qsort(sorted, count, sizeof *sorted, compare_solutions);
    for (const SavedSolution *solution = sorted; solution < sorted + count; solution++) {
        Text title = {0};
        text_format(&title, "Solution %" PRIu32 "/%" PRIu32, solution->score.moves,
                    solution->score.pushes);
        write_titled(out, &title, solution->provenance, (Solution){.moves = solution->moves});
    }
    free(sorted);
}

/* A title starts with "Savegame" or "Snapshot": other programs drop saved games with any other. */
static void write_game(Text *out, const char *name, const Bookmark *game)
{
    Text title = {0}, jump = {0}, moves = {0};
    text_add(&title, name);
    Solution solution = {.moves = game->moves, .saved_game = true, .cursor = game->cursor};
    if (game->kind == BOOKMARK_REVERSE) {
        size_t length = 0;
        moves_parse_reverse(&jump, &moves, game->moves, strlen(game->moves), &length);
        const size_t cursor = record_line_as_reverse(game).cursor;
        solution = (Solution){.moves = text_string(&moves),
                              .saved_game = true,
                              .cursor = cursor < length ? cursor : length,
                              .reverse = true,
                              .jump = text_string(&jump)};
    }
    write_titled(out, &title, game->provenance, solution);
    text_free(&jump);
    text_free(&moves);
}

/* Kept lines come before bookmarks, since an import keeps no line that a bookmark lies beyond. */
static void write_games(Text *out, const Record *record)
{
    const Bookmark game = record_game_line(record, BOOKMARK_ABANDONED),
                   *items = record->bookmarks.items;
    write_game(out, "Savegame", &game);
    free(game.moves);
    for (int i = RECORD_BOOKMARKS; i < LAST_BOOKMARK && items[i].moves; i++)
        write_game(out,
                   items[i].kind == BOOKMARK_OVERFLOW ? "Snapshot " TITLE_EXTRA_BOOKMARK
                                                      : "Snapshot " TITLE_KEPT_LINE,
                   &items[i]);
    for (int i = 0; i < RECORD_BOOKMARKS; i++) {
        Text title = {0};
        text_format(&title, "Snapshot " TITLE_BOOKMARK "%d)", i + 1);
        if (items[i].moves)
            write_game(out, title.bytes, &items[i]);
        text_free(&title);
    }
    if (record->reverse.line) {
        Bookmark reverse = record_reverse_as_line(&record->reverse);
        reverse.cursor = record->reverse.cursor > 0 ? reverse.cursor : 0;
        write_game(out, "Snapshot", &reverse);
    }
}

static Status export_level(const Visit *visit, Report *report, void *context)
{
    Export *export = context;
    if (!visit->level)
        return STATUS_OK;
    Record record = progress_load(export->progress, visit->level);
    Text moves = {0};
    write_solutions(&moves, &record);
    if (export->games)
        write_games(&moves, &record);
    if (moves.length > 0) {
        write_level(&report->results, FORMAT_SOK, &visit->entry);
        text_add(&report->results, moves.bytes);
        export->levels_written++;
    }
    text_free(&moves);
    record_free(&record);
    return STATUS_OK;
}

static Status command_export(const Options *options)
{
    Selection selection;
    if (!selection_load(&selection, options))
        return STATUS_TROUBLE;
    Store *store = store_open();
    Export export = {.progress = progress_new(store),
                     .games = options_given(options, OPTION_GAMES)};

    /* With no levels named, export every record. Each holds its board, so no file is needed. */
    if (options->operand_count == 0 && !source_piped() && !options_given(options, OPTION_LEVELS))
        progress_add_boards(export.progress, selection.collection);
    const Status status = selection_walk(&selection, "exporting", export_level, &export);
    output_store_notices(store);
    if (export.levels_written == 0)
        output_complain("nothing to export: none of these levels has been %s",
                        export.games ? "played" : "solved");
    progress_free(export.progress);
    store_close(store);
    selection_free(&selection);
    return status;
}

const Subcommand subcommand_export = {
    .name = "export",
    .summary = "write your own solutions, as .sok",
    .operands = OPERANDS_SOURCES,
    .options = {OPTION_LEVELS, OPTION_GAMES, OPTION_LEGEND, OPTION_ENCODING},
    .run = command_export,
};
