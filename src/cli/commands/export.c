/* cratecrawl export: the player's own solutions, and on request their saved games, as .sok. */
#include "game/puzzle/export.h"
#include "cli/batch/output.h"
#include "cli/batch/selection.h"
#include "store/packs/source.h"

typedef struct {
    Exporter exporter;
    size_t levels_written;
} ExportRun;

static Status visit_level(const Visit *visit, Report *report, void *context)
{
    ExportRun *run = context;
    run->levels_written +=
        visit->level && export_level(&run->exporter, visit->collection, visit->index, visit->level,
                                     &report->results);
    return STATUS_OK;
}

static Status command_export(const Options *options)
{
    Selection selection;
    if (!selection_load(&selection, options))
        return STATUS_TROUBLE;
    Store *store = store_open();
    ExportRun run = {.exporter = {.progress = progress_new(store),
                                  .games = options_given(options, OPTION_GAMES)}};

    /* With no levels named, export every record. Each holds its board, so no file is needed. */
    if (options->operand_count == 0 && !source_piped() && !options_given(options, OPTION_LEVELS)) {
        progress_add_boards(run.exporter.progress, selection.collection);
        export_find_titles(&run.exporter, selection.collection, &selection.read_with.encoding);
    }
    const Status status = selection_walk(&selection, "exporting", visit_level, &run);
    output_store_notices(store);
    if (run.levels_written == 0)
        output_complain("nothing to export: none of these levels has been %s",
                        run.exporter.games ? "played" : "solved");
    export_end(&run.exporter);
    progress_free(run.exporter.progress);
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
