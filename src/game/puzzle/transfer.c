/* The import and export commands of the game, which sum up in a sentence. */
#include "game/puzzle/transfer.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "game/puzzle/export.h"
#include "game/puzzle/import.h"
#include "game/puzzle/levels.h"
#include "store/disk/disk.h"
#include "store/packs/source.h"

typedef struct {
    size_t taken, no_better, invalid;
    bool unsaved;
    Messages fault; /* of the first that was invalid */
} ImportTally;

static void count(ImportTally *tally, const Solution *given, const ImportOutcome *outcome)
{
    if (outcome->result != IMPORT_INVALID)
        ++*(outcome->result != IMPORT_KEPT && outcome->stored ? &tally->taken : &tally->no_better);
    else if (tally->invalid++ == 0)
        messages_say(&tally->fault,
                     SAY_FIRST_INVALID(given->file, given->line, outcome->problem.cause));
}

static void import_levels(Progress *progress, const Collection *file, ImportTally *tally)
{
    Importer *importer = import_begin(progress, file);
    for (size_t index = 0; index < collection_count(file); index++) {
        const size_t solutions = collection_entry(file, index).solution_count;
        ImportOutcome *outcomes = memory_new(solutions, sizeof *outcomes);
        tally->unsaved |= !import_level(importer, index, outcomes);
        for (size_t i = 0; i < solutions; i++) {
            const Solution given = collection_solution(file, index, i);
            count(tally, &given, &outcomes[i]);
        }
        free(outcomes);
    }
    import_end(importer);
}

static void import_bare(Progress *progress, const Collection *file, const Collection *pack,
                        ImportTally *tally)
{
    Importer *importer = import_begin(progress, pack);
    Finder *finder = finder_new(pack, 0);
    for (size_t i = 0; i < collection_bare_count(file); i++) {
        Solution bare = collection_bare_solution(file, i);
        Matches matches = {0};
        finder_match(finder, &bare, NO_LEVEL, &matches);
        for (size_t n = 0; n < matches.count; n++) {
            const Match *match = &matches.items[n];
            ImportOutcome outcome;
            if (!import_wants_match(&bare, match))
                continue;
            tally->unsaved |= !import_match(importer, &bare, match, &outcome);
            bare.line = match->line;
            count(tally, &bare, &outcome);
        }
        matches_free(&matches);
    }
    finder_free(finder);
    import_end(importer);
}

void transfer_import(PuzzleSession *play, const char *source, Outcome *outcome)
{
    const SessionContext *context = play->session.context;
    Collection *file = collection_new();
    collection_accept_bare(file);
    Text error = {0};
    ImportTally tally = {0};
    session_pause(&play->session, outcome);
    if (source_load(file, source, &(ReadOptions){.encoding = context->encoding}, &error)) {
        import_levels(context->progress, file, &tally);
        if (collection_bare_count(file) > 0)
            import_bare(context->progress, file, play->open.shelf->collection, &tally);
        outcome_say(outcome, tally.taken + tally.no_better + tally.invalid > 0
                                 ? SAY_IMPORTED(tally.taken, tally.no_better, tally.invalid)
                                 : message_of(SAY_NOTHING_TO_IMPORT));
    } else {
        outcome_say(outcome, SAY_CANNOT_OPEN(text_string(&error)));
    }
    if (tally.unsaved)
        outcome_say(outcome, SAY_IMPORT_NOT_SAVED);
    messages_take(&outcome->said, &tally.fault);
    if (tally.taken > 0)
        levels_reopen(play, outcome);
    text_free(&error);
    collection_free(file);
}

void transfer_export(PuzzleSession *play, const char *path, Outcome *outcome)
{
    const Collection *pack = play->open.shelf->collection;
    const Exporter exporter = {
        .progress = play->session.context->progress, .games = true, .names_collections = true};
    session_pause(&play->session, outcome);
    Text sok = {0};
    size_t written = 0;
    for (size_t index = 0; index < collection_count(pack); index++) {
        const Entry entry = collection_entry(pack, index);
        Problem problem;
        Level *level = progress_mark(exporter.progress, entry.rows) > MARK_NONE
                           ? entry_level(&entry, &problem)
                           : NULL;
        written += level && export_level(&exporter, pack, index, level, &sok);
        level_free(level);
    }
    const int failure =
        written > 0 ? disk_replace(path, sok.bytes, sok.length, &(Replacement){.only_new = true})
                    : 0;
    outcome_say(outcome, failure       ? SAY_CANNOT_EXPORT(path, strerror(failure))
                         : written > 0 ? SAY_EXPORTED(written, path)
                                       : message_of(SAY_NOTHING_TO_EXPORT));
    text_free(&sok);
}
