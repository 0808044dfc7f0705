/* Times an import and the marks of a large library, in a store that it makes in the folder given.
 * The baselines are a bare write of each file, and a bare parse of each board. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/path.h"
#include "formats/model/board.h"
#include "game/puzzle/import.h"
#include "rules/random.h"
#include "store/disk/disk.h"

enum { LEVELS = 50000, SOLVED = 5000, WIDTH = 16, HEIGHT = 12, PACING = 150 };

/* A crate to push along the top row, with walls strewn below to make each board different. */
static void make_board(Text *rows, Random *random)
{
    text_add(rows, "################\n#@ $          .#\n");
    for (int row = 2; row < HEIGHT; row++) {
        for (int column = 0; column < WIDTH; column++) {
            const bool edge = column == 0 || column == WIDTH - 1 || row == HEIGHT - 1;
            text_add_char(rows, edge || random_pick(random, 5) == 0 ? '#' : ' ');
        }
        text_add_char(rows, '\n');
    }
}

static Collection *make_library(void)
{
    Collection *library = collection_new();
    collection_describe(library, &(Heading){0});
    Random random = {1};
    Text rows = {0}, moves = {0};
    for (int i = 0; i < PACING; i++)
        text_add(&moves, "rl");
    text_add(&moves, "rRRRRRRRRRRR");
    for (int i = 0; i < LEVELS; i++) {
        text_cut(&rows, 0);
        make_board(&rows, &random);
        collection_add(library, &(Entry){.rows = rows.bytes});
        if (i < SOLVED)
            collection_add_solution(library, &(Solution){.moves = moves.bytes});
    }
    text_free(&rows);
    text_free(&moves);
    return library;
}

/* Prints the time since `*start`, and sets that to now. */
static void report(const char *what, size_t count, double *start)
{
    printf("%-44s %6zu %9.1f ms\n", what, count, (clock_seconds() - *start) * 1000);
    *start = clock_seconds();
}

static size_t import_all(Store *store, const Collection *library, ImportResult expected)
{
    Progress *progress = progress_new(store);
    Importer *importer = import_begin(progress, library);
    size_t count = 0;
    ImportOutcome outcome;
    for (size_t i = 0; i < SOLVED; i++)
        count += import_level(importer, i, &outcome) && outcome.result == expected;
    import_end(importer);
    progress_free(progress);
    return count;
}

static size_t write_bare_files(const char *folder, const Collection *library)
{
    char *temporary = path_join(folder, "bare/new");
    disk_make_parents(temporary);
    Text path = {0};
    size_t count = 0;
    for (size_t i = 0; i < SOLVED; i++) {
        text_cut(&path, 0);
        text_format(&path, "%s/bare/%zu", folder, i);
        const char *rows = collection_entry(library, i).rows;
        count += !disk_replace(path.bytes, rows, strlen(rows),
                               &(Replacement){temporary, .unsynced = true});
    }
    text_free(&path);
    free(temporary);
    return count;
}

static size_t count_solved(Store *store, const BoardKey *keys)
{
    Progress *progress = progress_new(store);
    size_t count = 0;
    for (size_t i = 0; i < LEVELS; i++)
        count += progress_mark_by_key(progress, keys[i]) == MARK_SOLVED;
    progress_free(progress);
    return count;
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("usage: saves FOLDER\n", stderr);
        return 2;
    }
    Collection *library = make_library();
    Store *store = store_open_at(argv[1]);
    BoardKey *keys = memory_new(LEVELS, sizeof *keys);
    double start = clock_seconds();
    report("baseline: write and rename files", write_bare_files(argv[1], library), &start);
    report("import new solutions", import_all(store, library, IMPORT_NEW), &start);
    report("import them again", import_all(store, library, IMPORT_KEPT), &start);

    Problem problem;
    for (size_t i = 0; i < LEVELS; i++)
        level_free(board_parse(collection_entry(library, i).rows, &problem));
    report("baseline: parse boards", LEVELS, &start);
    for (size_t i = 0; i < LEVELS; i++)
        keys[i] = board_key(collection_entry(library, i).rows);
    report("compute their keys", LEVELS, &start);
    report("mark them by key, with the index; solved", count_solved(store, keys), &start);
    store_remove(store, &(StoreFile){.name = "index"});
    report("the same without the index", count_solved(store, keys), &start);

    free(keys);
    store_close(store);
    collection_free(library);
    return 0;
}
