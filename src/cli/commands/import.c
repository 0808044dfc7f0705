/* cratecrawl import: takes the player's solutions and saved games from files into the store. */
#include "cli/commands/import.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "cli/batch/output.h"
#include "cli/batch/report.h"
#include "game/puzzle/import.h"
#include "store/packs/builtin.h"

typedef struct {
    size_t new, better, kept, invalid, not_stored;
} ImportCounts;

typedef struct {
    const Collection *collection;
    Importer *importer;
    Finder *finder;
    bool json;
    ImportCounts solutions, saved_games;
    size_t displaced; /* older solutions that made room for better ones */
    size_t unsaved;   /* levels whose record could not be written */
} ImportRun;

static void count_result(ImportCounts *counts, const ImportOutcome *outcome)
{
    const ImportResult result = outcome->result;
    if (result != IMPORT_INVALID && !outcome->stored) {
        counts->not_stored++;
        return;
    }
    counts->new += result == IMPORT_NEW;
    counts->better += result == IMPORT_BETTER;
    counts->kept += result == IMPORT_KEPT;
    counts->invalid += result == IMPORT_INVALID;
}

/* Here and below, `visit` is NULL for bare moves that fit no level. */
static void tell_json(Report *report, const Visit *visit, const Solution *solution,
                      const ImportOutcome *outcome)
{
    const bool valid = outcome->result != IMPORT_INVALID;
    json_t *json = json_object();
    jsonl_put(json, "level", visit ? jsonl_number(visit->index + 1) : json_null());
    jsonl_put(json, "result", jsonl_string(import_result_name(outcome->result)));
    jsonl_put(json, "stored", json_boolean(outcome->stored));
    jsonl_put(json, "saved_game", json_boolean(outcome->saved_game));
    jsonl_put(json, "moves", valid ? jsonl_number(outcome->score.moves) : json_null());
    jsonl_put(json, "pushes", valid ? jsonl_number(outcome->score.pushes) : json_null());
    jsonl_put(json, "provenance",
              jsonl_string(valid ? provenance_name(outcome->provenance) : NULL));
    jsonl_put(json, "problem", jsonl_string(valid ? NULL : outcome->problem.cause));
    jsonl_put(json, "file", jsonl_string(solution->file));
    jsonl_put(json, "line", jsonl_number(solution->line));
    if (visit)
        report_json(report, visit, json);
    else
        jsonl_write(&report->results, json);
}

static Status tell(ImportRun *run, Report *report, const Visit *visit, const Solution *solution,
                   const ImportOutcome *outcome)
{
    count_result(outcome->saved_game ? &run->saved_games : &run->solutions, outcome);
    run->displaced += outcome->displaced;
    if (run->json)
        tell_json(report, visit, solution, outcome);
    if (outcome->result != IMPORT_INVALID)
        return STATUS_OK;
    if (visit) {
        const char *file = visit->level ? solution->file : visit->entry.file;
        report_problem(report, visit, file, &outcome->problem);
    } else {
        problem_format(&report->messages, solution->file, solution->line, outcome->problem.cause);
        text_add_char(&report->messages, '\n');
    }
    return STATUS_NO;
}

static Status note_unsaved(ImportRun *run)
{
    run->unsaved++;
    return STATUS_TROUBLE;
}

/* Whether the level is from a built-in pack that was named only so that moves with no board can be
 * matched to it. The pack's own solutions are not the player's, and are not imported. */
static bool only_for_matching(const Visit *visit)
{
    for (size_t i = 0; collection_bare_count(visit->collection) > 0 && i < builtin_pack_count; i++)
        if (strcmp(visit->entry.file, builtin_packs[i].name) == 0)
            return true;
    return false;
}

static Status import_from_level(const Visit *visit, Report *report, void *context)
{
    ImportRun *run = context;
    const size_t count = visit->entry.solution_count;
    if (count == 0 || only_for_matching(visit))
        return STATUS_OK;
    ImportOutcome *outcomes = memory_new(count, sizeof *outcomes);
    const bool saved = import_level(run->importer, visit->index, outcomes);
    Status status = saved ? STATUS_OK : note_unsaved(run);
    for (size_t i = 0; saved && i < count; i++) {
        const Solution solution = collection_solution(visit->collection, visit->index, i);
        status = status_worse(status, tell(run, report, visit, &solution, &outcomes[i]));
    }
    free(outcomes);
    return status;
}

static Status import_bare_match(ImportRun *run, Report *report, Solution bare, const Match *match)
{
    ImportOutcome outcome;
    if (!import_match(run->importer, &bare, match, &outcome))
        return note_unsaved(run);
    bare.line = match->line;
    if (match->level != NO_LEVEL) {
        const Visit visit = {.collection = run->collection,
                             .index = match->level,
                             .entry = collection_entry(run->collection, match->level)};
        return tell(run, report, &visit, &bare, &outcome);
    }
    if (finder_exhausted(run->finder))
        problem_set(&outcome.problem, match->line, MATCHING_TOO_LONG);
    return tell(run, report, NULL, &bare, &outcome);
}

static Status import_bare(size_t number, Report *report, void *context)
{
    ImportRun *run = context;
    const Solution bare = collection_bare_solution(run->collection, number);
    Matches matches = {0};
    finder_match(run->finder, &bare, NO_LEVEL, &matches);
    Status status = STATUS_OK;
    for (size_t i = 0; i < matches.count; i++) {
        const Match *match = &matches.items[i];
        if (import_wants_match(&bare, match))
            status = status_worse(status, import_bare_match(run, report, bare, match));
    }
    matches_free(&matches);
    return status;
}

static void describe_counts(Text *out, const ImportCounts *counts, const char *noun)
{
    const size_t total =
        counts->new + counts->better + counts->kept + counts->invalid + counts->not_stored;
    if (total == 0)
        return;
    text_format(out, "%zu %s%s: %zu new, %zu better, %zu kept, %zu invalid", total, noun,
                total == 1 ? "" : "s", counts->new, counts->better, counts->kept, counts->invalid);
    if (counts->not_stored > 0)
        text_format(out, ", %zu not stored", counts->not_stored);
    text_add_char(out, '\n');
}

/* With --json the summary is a message, so that the output holds nothing but objects. */
static void print_summary(const ImportRun *run)
{
    Text summary = {0};
    describe_counts(&summary, &run->solutions, "solution");
    describe_counts(&summary, &run->saved_games, "saved game");
    if (run->solutions.not_stored > 0)
        text_format(&summary,
                    "Not stored: yours were as good, or the level was full at %d solutions.\n",
                    RECORD_SOLUTIONS);
    if (run->displaced > 0)
        text_format(&summary, "Dropped to make room for a new best: %zu of your older solutions.\n",
                    run->displaced);
    if (run->unsaved > 0)
        output_complain("not imported: the solutions of %zu level%s could not be saved",
                        run->unsaved, run->unsaved == 1 ? "" : "s");
    else if (summary.length == 0)
        output_complain("nothing to import: these levels come with no solutions or saved games");
    if (run->json)
        output_complain_lines(text_string(&summary));
    else
        output_send(&summary);
    text_free(&summary);
}

Status import_selection(const Selection *selection, Store *store, bool json)
{
    const Collection *collection = selection->collection;
    Progress *progress = progress_new(store);
    ImportRun run = {.collection = collection,
                     .importer = import_begin(progress, collection),
                     .finder = finder_new(collection, 0),
                     .json = json};
    Status status = selection_walk(selection, "importing", import_from_level, &run);
    status = status_worse(
        status, jobs_run(collection_bare_count(collection), 1, "matching", import_bare, &run));
    finder_free(run.finder);
    import_end(run.importer);
    progress_free(progress);
    output_store_notices(store);
    print_summary(&run);
    return status;
}

static Status command_import(const Options *options)
{
    Collection *collection = collection_new();
    collection_accept_bare(collection);
    Selection selection;
    if (!selection_load_into(&selection, collection, options))
        return STATUS_TROUBLE;
    if (collection_count(collection) == 0) {
        output_complain("these moves come with no board: name their levels as another SOURCE");
        selection_free(&selection);
        return STATUS_TROUBLE;
    }
    Store *store = store_open();
    const Status status = import_selection(&selection, store, options_given(options, OPTION_JSON));
    store_close(store);
    selection_free(&selection);
    return status;
}

const Subcommand subcommand_import = {
    .name = "import",
    .summary = "take in your solutions and saved games",
    .operands = OPERANDS_SOME_SOURCES,
    .options = {OPTION_LEVELS, OPTION_LEGEND, OPTION_ENCODING, OPTION_JSON},
    .run = command_import,
};
