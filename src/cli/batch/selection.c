/* Loading the levels that a command line names, and walking through them. */
#include "cli/batch/selection.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "cli/batch/output.h"
#include "settings/settings.h"
#include "store/packs/source.h"

/* The config's other faults are no concern of a command that reads levels. */
static Encoding configured_encoding(void)
{
    Config config = config_load();
    Settings settings;
    settings_read(&settings, &config);
    for (char *rest = config.faults.bytes, *line; rest && (line = strtok_r(rest, "\n", &rest));)
        if (strstr(line, ": encoding "))
            output_complain("%s", line);
    config_free(&config);
    return settings.encoding;
}

ReadOptions selection_read_options(const Options *options)
{
    const OptionValue *given = &options->values[OPTION_ENCODING];
    return (ReadOptions){.legend = options->values[OPTION_LEGEND].legend,
                         .encoding = given->given ? given->encoding : configured_encoding()};
}

static bool load_sources(Collection *collection, const Options *options,
                         const ReadOptions *read_with, Text *error)
{
    bool loaded = true;
    for (size_t i = 0; loaded && i < options->operand_count; i++)
        loaded = source_load(collection, options->operands[i], read_with, error);
    if (options->operand_count > 0)
        return loaded;
    /* With --lines, standard input holds the player's commands. */
    if (source_piped() && !options_use_input(options) && !options_given(options, OPTION_LINES))
        return source_load(collection, "-", read_with, error);
    return source_load_built_in(collection, error);
}

static bool check_exists(size_t number, size_t count, Text *error)
{
    if (number > count)
        text_format(error, "there is no level %zu: the last is %zu", number, count);
    return number <= count;
}

/* A level that the list names more than once is chosen where it is first named. */
static bool choose_levels(Selection *selection, const OptionValue *list, Text *error)
{
    const size_t count = collection_count(selection->collection);
    for (size_t i = 0; i < list->range_count; i++)
        if (!check_exists(list->ranges[i].first, count, error) ||
            !check_exists(list->ranges[i].last, count, error))
            return false;

    bool *chosen = memory_new(count, sizeof *chosen);
    selection->indexes = memory_new(count, sizeof *selection->indexes);
    for (size_t i = 0; i < list->range_count; i++) {
        const LevelRange range = list->ranges[i];
        for (size_t index = range.first - 1; index < (range.last ? range.last : count); index++) {
            if (!chosen[index])
                selection->indexes[selection->index_count++] = index;
            chosen[index] = true;
        }
    }
    free(chosen);
    return true;
}

bool selection_load(Selection *selection, const Options *options)
{
    return selection_load_into(selection, collection_new(), options);
}

bool selection_load_into(Selection *selection, Collection *collection, const Options *options)
{
    *selection = (Selection){.collection = collection,
                             .read_with = selection_read_options(options),
                             .jobs = options_number(options, OPTION_JOBS)};
    const OptionValue *list = &options->values[OPTION_LEVELS];
    Text error = {0};
    if (load_sources(collection, options, &selection->read_with, &error) &&
        check_exists(options_number(options, OPTION_LEVEL), collection_count(collection), &error) &&
        (!list->given || choose_levels(selection, list, &error))) {
        output_complain_lines(collection_warnings(collection));
        return true;
    }
    output_complain("%s", text_string(&error));
    text_free(&error);
    selection_free(selection);
    return false;
}

void selection_free(Selection *selection)
{
    collection_free(selection->collection);
    free(selection->indexes);
}

size_t selection_count(const Selection *selection)
{
    return selection->indexes ? selection->index_count : collection_count(selection->collection);
}

size_t selection_index(const Selection *selection, size_t chosen)
{
    return selection->indexes ? selection->indexes[chosen] : chosen;
}

typedef struct {
    const Selection *selection;
    Visitor *visitor;
    void *context;
} SelectionWalk;

static Status visit_level(size_t chosen, Report *report, void *context)
{
    const SelectionWalk *walk = context;
    const Collection *collection = walk->selection->collection;
    const size_t index = selection_index(walk->selection, chosen);
    Visit visit = {
        .collection = collection, .index = index, .entry = collection_entry(collection, index)};
    Level *level = entry_level(&visit.entry, &visit.problem);
    visit.level = level;
    const Status status = walk->visitor(&visit, report, walk->context);
    level_free(level);
    return status;
}

Status selection_walk(const Selection *selection, const char *verb, Visitor *visit, void *context)
{
    SelectionWalk walk = {selection, visit, context};
    return jobs_run(selection_count(selection), selection->jobs, verb, visit_level, &walk);
}
