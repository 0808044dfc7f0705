/* cratecrawl edit */
#include <string.h>

#include "cli/batch/output.h"
#include "cli/batch/selection.h"
#include "cli/commands/launch.h"
#include "game/editor/editor_session.h"
#include "store/packs/source.h"

/* A source that nobody has taken over yet. */
typedef struct {
    EditorSource *source;
} Handover;

static Session *open_editor(SessionContext *context, Library *library, const void *argument,
                            Outcome *outcome)
{
    const Handover *handover = argument;
    Session *session = editor_session_open(context, library, handover->source, outcome);
    *handover->source = (EditorSource){0};
    return session;
}

/* Reads levels that cannot be rewritten. */
static bool open_levels(EditorSource *source, const char *name, const ReadOptions *read_with,
                        Text *error)
{
    Collection *levels = collection_new();
    if (!source_load(levels, name, read_with, error)) {
        collection_free(levels);
        return false;
    }
    editor_source_open_levels(source, levels, strcmp(name, "-") == 0 ? "piped levels" : name);
    return true;
}

/* `path` is NULL for the player's own pack. */
static bool open_file(EditorSource *source, const char *path, const ReadOptions *read_with,
                      Text *error)
{
    Text cause = {0};
    const LevelFileResult result =
        editor_source_open_file(source, path, &read_with->encoding, &cause);
    const bool other_kind = result == LEVEL_FILE_NOT_TEXT && path;
    if (result != LEVEL_FILE_OK && !other_kind)
        problem_format(error, path ? path : OWN_PACK_NAME, 0, text_string(&cause));
    text_free(&cause);
    return other_kind ? open_levels(source, path, read_with, error) : result == LEVEL_FILE_OK;
}

/* A name that is neither a file's nor a pack's is that of a new file. */
static bool open_named(EditorSource *source, const char *name, const ReadOptions *read_with,
                       Text *error)
{
    if (strcmp(name, "-") == 0)
        return open_levels(source, name, read_with, error);
    Pack pack = {0};
    const bool found = source_find(name, &pack);
    const bool opened = found && (!pack.path || pack.archive_length > 0)
                            ? open_levels(source, name, read_with, error)
                            : open_file(source, found ? pack.path : name, read_with, error);
    pack_free(&pack);
    return opened;
}

static bool open_source(EditorSource *source, const Options *options, Text *error)
{
    const char *name = options->operand_count > 0 ? options->operands[0]
                       : source_piped()           ? "-"
                                                  : NULL;
    const ReadOptions read_with = selection_read_options(options);
    if (!(name ? open_named(source, name, &read_with, error)
               : open_file(source, NULL, &read_with, error)))
        return false;
    const size_t count =
        collection_count(source->levels ? source->levels : source->file.collection);
    source->level = options_number(options, OPTION_LEVEL);
    if (source->level <= count || source->level == 1)
        return true;
    text_format(error, "there is no level %zu: %s has %zu", source->level, source->name, count);
    return false;
}

static Status command_edit(const Options *options)
{
    EditorSource source = {0};
    Text error = {0};
    Status status = STATUS_TROUBLE;
    if (open_source(&source, options, &error))
        status = launch_game(&(Opening){.open = open_editor, .argument = &(Handover){&source}},
                             &(Policy){0}, false);
    else
        output_complain("%s", text_string(&error));
    editor_source_close(&source);
    text_free(&error);
    return status;
}

const Subcommand subcommand_edit = {
    .name = "edit",
    .summary = "draw levels, with the solver at your side",
    .operands = OPERANDS_FILE,
    .options = {OPTION_LEVEL, OPTION_ENCODING},
    .run = command_edit,
};
