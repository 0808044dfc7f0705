/* cratecrawl export: the player's own solutions, as .sok. */
#include <inttypes.h>
#include <string.h>

#include "base/memory.h"
#include "cli/output.h"
#include "cli/selection.h"
#include "formats/write.h"
#include "store/progress.h"
#include "store/source.h"

typedef struct {
    Progress *progress;
    size_t solved;
} Export;

static void write_best(Text *out, const Best *best, bool aided)
{
    Text title = {0};
    text_format(&title, "Solution %" PRIu32 "/%" PRIu32 "%s", best->score.moves, best->score.pushes,
                aided ? " (aided)" : "");
    write_solution(out, FORMAT_SOK, &(Solution){.title = title.bytes, .moves = best->moves});
    text_free(&title);
}

/* Each different solution once. The unaided come first, so that what is left had help. */
static void write_bests(Text *out, const Record *record)
{
    const Best *bests[] = {&record->unaided.by_moves, &record->unaided.by_pushes,
                           &record->overall.by_moves, &record->overall.by_pushes};
    for (size_t i = 0; i < COUNT_OF(bests); i++) {
        bool fresh = bests[i]->moves != NULL;
        for (size_t earlier = 0; fresh && earlier < i; earlier++)
            fresh = !bests[earlier]->moves || strcmp(bests[earlier]->moves, bests[i]->moves) != 0;
        if (fresh)
            write_best(out, bests[i], i >= 2);
    }
}

static Status export_level(const Visit *visit, Report *report, void *context)
{
    Export *export = context;
    if (!visit->level || progress_mark(export->progress, visit->entry.rows) < MARK_SOLVED_AIDED)
        return STATUS_OK;
    Record record = progress_load(export->progress, visit->level);
    write_level(&report->results, FORMAT_SOK, &visit->entry);
    write_bests(&report->results, &record);
    record_free(&record);
    export->solved++;
    return STATUS_OK;
}

static Status command_export(const Options *options)
{
    Selection selection;
    if (!selection_load(&selection, options))
        return STATUS_TROUBLE;
    Store *store = store_open();
    Export export = {.progress = progress_new(store)};

    /* With no levels named, all are meant: a record holds its board, wherever that came from. */
    if (options->operand_count == 0 && !source_piped() && !options_given(options, OPTION_LEVELS)) {
        progress_add_boards(export.progress, selection.collection);
    }
    const Status status = selection_walk(&selection, "exporting", export_level, &export);
    output_store_notices(store);
    if (export.solved == 0)
        output_complain("nothing to export: none of these levels has been solved");
    progress_free(export.progress);
    store_close(store);
    selection_free(&selection);
    return status;
}

const Subcommand subcommand_export = {
    .name = "export",
    .summary = "write your own solutions, as .sok",
    .operands = OPERANDS_SOURCES,
    .options = {OPTION_LEVELS, OPTION_LEGEND},
    .run = command_export,
};
