/* Loading the levels that a command line names. */
#include "cli/selection.h"

#include <unistd.h>

#include "base/clock.h"
#include "cli/output.h"
#include "store/packs.h"
#include "store/source.h"

static bool load_sources(Collection *collection, const Options *options, Text *error)
{
    bool loaded = true;
    for (size_t i = 0; loaded && i < options->source_count; i++)
        loaded = source_load(collection, options->sources[i], &options->legend, error);
    if (options->source_count > 0)
        return loaded;
    if (source_piped())
        return source_load(collection, "-", &options->legend, error);
    for (size_t i = 0; loaded && i < builtin_pack_count; i++)
        loaded = pack_load(collection, &(Pack){.builtin = &builtin_packs[i]}, NULL, error);
    return loaded;
}

bool selection_load(Selection *selection, const Options *options)
{
    Collection *collection = collection_new();
    Text error = {0};
    if (load_sources(collection, options, &error)) {
        const size_t count = collection_count(collection);
        if (options->last_level <= count) {
            output_complain_lines(collection_warnings(collection));
            *selection = (Selection){.collection = collection,
                                     .first = options->first_level ? options->first_level - 1 : 0,
                                     .end = options->last_level ? options->last_level : count};
            return true;
        }
        text_format(&error, "there is no level %zu: the last is %zu",
                    options->first_level > count ? options->first_level : options->last_level,
                    count);
    }
    output_complain("%s", text_string(&error));
    text_free(&error);
    collection_free(collection);
    return false;
}

Status selection_walk(const Selection *selection, const char *verb, Visitor *visit, void *context)
{
    Meter meter = meter_start(verb, selection->end - selection->first);
    meter.next = clock_seconds() + 0.5; /* most walks are over sooner, and need none */
    Report report = {0};
    const bool to_terminal = isatty(STDOUT_FILENO);
    bool well = true, sent = true;
    for (size_t index = selection->first; sent && index < selection->end; index++) {
        meter_show(&meter, index - selection->first);
        Visit at = {.collection = selection->collection,
                    .index = index,
                    .entry = collection_entry(selection->collection, index)};
        Level *level = entry_level(&at.entry, &at.problem);
        at.level = level;
        well &= visit(&at, &report, context);
        level_free(level);
        if (report.messages.length > 0 || (to_terminal && report.results.length > 0))
            meter_clear(&meter);
        sent = output_send(&report.results);
        output_complain_lines(text_string(&report.messages));
        text_cut(&report.messages, 0);
    }
    meter_clear(&meter);
    text_free(&report.results);
    text_free(&report.messages);
    return !sent ? STATUS_TROUBLE : well ? STATUS_OK : STATUS_NO;
}

void report_problem(Report *report, const Visit *visit, const char *file, const Problem *problem)
{
    problem_format(&report->messages, file, problem->line, "");
    text_format(&report->messages, "level %zu: %s\n", visit->index + 1, problem->cause);
}
