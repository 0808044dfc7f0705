/* From records to .sok. */
#include "game/puzzle/export.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "formats/model/moves.h"
#include "formats/write.h"
#include "game/puzzle/titles.h"
#include "store/disk/hash.h"
#include "store/packs/pack_walk.h"

/* A board whose own file is not at hand. */
struct FoundTitle {
    uint64_t board; /* first, for hash_compare() */
    char *title, *collection;
};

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

/* A name is left as it is, since what is read back counts as imported without being told. */
static void write_saved_solution(Text *out, const SavedSolution *solution)
{
    Text title = {0}, notes = {0};
    if (solution->name)
        text_add(&title, solution->name);
    else
        text_format(&title, "Solution %" PRIu32 "/%" PRIu32, solution->score.moves,
                    solution->score.pushes);
    if (solution->date)
        text_format(&notes, "Date: %s\n", solution->date);
    const bool untold = solution->name && solution->provenance == PROVENANCE_IMPORTED;
    write_titled(out, &title, untold ? PROVENANCE_UNAIDED : solution->provenance,
                 (Solution){.moves = solution->moves, .notes = notes.bytes});
    text_free(&notes);
}

static void write_solutions(Text *out, const Record *record)
{
    const size_t count = record->solution_count;
    SavedSolution *sorted = memory_new(count, sizeof *sorted);
    for (size_t i = 0; i < count; i++)
        sorted[i] = record->solutions[i];
    qsort(sorted, count, sizeof *sorted, compare_solutions);
    for (const SavedSolution *solution = sorted; solution < sorted + count; solution++) {
        write_saved_solution(out, solution);
    }
    free(sorted);
}

/* A title starts with "Savegame" or "Snapshot": other programs drop saved games with any other. */
static void write_game(Text *out, const char *name, const Bookmark *game)
{
    Text title = {0}, jump = {0}, moves = {0};
    text_format(&title, "%s%s%s", name, game->name ? " " : "", game->name ? game->name : "");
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

static uint64_t hash_board(const Entry *entry)
{
    return hash_string(HASH_START, entry->rows);
}

static struct FoundTitle *find_board(const Exporter *exporter, uint64_t board)
{
    return exporter->found_count == 0 ? NULL
                                      : bsearch(&board, exporter->found, exporter->found_count,
                                                sizeof *exporter->found, hash_compare);
}

/* The summary has only hashes, so the pack is read if one of them is wanted. */
static void find_in_pack(const Exporter *exporter, const Pack *pack, const PackSummary *summary,
                         const Encoding *encoding)
{
    Collection *levels = NULL;
    Text unheard = {0};
    for (size_t i = 0; i < summary->count; i++) {
        struct FoundTitle *found = find_board(exporter, summary->keys[i].board);
        if (!found || found->title)
            continue;
        if (!levels)
            pack_load(levels = collection_new(), pack, &(ReadOptions){.encoding = *encoding},
                      &unheard);
        Record record = {0};
        if (i < collection_count(levels))
            titles_note_level(&record, levels, i);
        *found = (struct FoundTitle){found->board, memory_copy_if_any(record.title),
                                     memory_copy_if_any(record.collection)};
        record_free(&record);
    }
    text_free(&unheard);
    collection_free(levels);
}

void export_find_titles(Exporter *exporter, const Collection *collection, const Encoding *encoding)
{
    exporter->names_collections = true;
    for (size_t i = 0; i < collection_count(collection); i++) {
        const Entry entry = collection_entry(collection, i);
        if (*entry.title)
            continue;
        exporter->found = memory_grow(exporter->found, &exporter->found_capacity,
                                      exporter->found_count + 1, sizeof *exporter->found);
        exporter->found[exporter->found_count++] = (struct FoundTitle){.board = hash_board(&entry)};
    }
    if (exporter->found_count == 0)
        return;
    qsort(exporter->found, exporter->found_count, sizeof *exporter->found, hash_compare);
    PackCache *cache = pack_cache_new(true, encoding);
    PackWalk walk = {.queue = packs_find()};
    Text unheard = {0};
    for (const Pack *pack; (pack = pack_walk_next(&walk, cache));) {
        PackSummary summary;
        if (pack->folder || !pack_cache_summary(cache, pack, &summary, &unheard))
            continue;
        find_in_pack(exporter, pack, &summary, encoding);
        pack_summary_free(&summary);
    }
    text_free(&unheard);
    pack_walk_free(&walk);
    pack_cache_free(cache);
}

static void write_with_collection(Text *out, const Exporter *exporter, Entry entry,
                                  const Record *record)
{
    const struct FoundTitle *found =
        record->title ? NULL : find_board(exporter, hash_board(&entry));
    const char *collection = found && found->collection ? found->collection : record->collection;
    if (!*entry.title)
        entry.title = found ? found->title : record->title;
    Text notes = {0};
    if (collection && !notes_find(entry.notes, "Collection"))
        text_format(&notes, "Collection: %s\n", collection);
    text_add(&notes, entry.notes);
    entry.notes = text_string(&notes);
    write_level(out, FORMAT_SOK, &entry);
    text_free(&notes);
}

bool export_level(const Exporter *exporter, const Collection *collection, size_t index,
                  const Level *level, Text *out)
{
    const Entry entry = collection_entry(collection, index);
    Record record = progress_load(exporter->progress, level);
    Text moves = {0};
    write_solutions(&moves, &record);
    if (exporter->games)
        write_games(&moves, &record);
    const bool any = moves.length > 0;
    if (any && !record.collection && *entry.file)
        titles_note_level(&record, collection, index);
    if (any && exporter->names_collections)
        write_with_collection(out, exporter, entry, &record);
    else if (any)
        write_level(out, FORMAT_SOK, &entry);
    text_add(out, text_string(&moves));
    text_free(&moves);
    record_free(&record);
    return any;
}

void export_end(Exporter *exporter)
{
    for (size_t i = 0; i < exporter->found_count; i++) {
        free(exporter->found[i].title);
        free(exporter->found[i].collection);
    }
    free(exporter->found);
}
