/* cratecrawl play: opens levels, or what was played last, in the game. */
#include <string.h>

#include "base/path.h"
#include "base/scan.h"
#include "base/unicode.h"
#include "cli/batch/output.h"
#include "cli/batch/selection.h"
#include "cli/commands/launch.h"
#include "game/puzzle/puzzle_session.h"
#include "store/disk/disk.h"
#include "store/packs/source.h"

static bool plays_piped_input(const Options *options)
{
    return options->operand_count == 0 && source_piped() && !options_given(options, OPTION_LINES);
}

/* What the browser calls these levels. */
static void add_name(Text *name, const Options *options)
{
    if (options->operand_count == 0)
        text_add(name,
                 plays_piped_input(options) ? words_plain(SAY_PIPED_NAME) : ALL_BUILT_IN_NAME);
    for (size_t i = 0; i < options->operand_count; i++) {
        const char *source = strcmp(options->operands[i], "-") == 0
                                 ? words_plain(SAY_PIPED_NAME)
                                 : path_name(options->operands[i]);
        text_add(name, i > 0 ? ", " : "");
        unicode_add_clean(name, source, strlen(source));
    }
}

static bool names_standard_input(const Options *options)
{
    for (size_t i = 0; i < options->operand_count; i++)
        if (strcmp(options->operands[i], "-") == 0)
            return true;
    return false;
}

/* Whether it will give the same levels when it is opened again, as a pipe will not. */
static bool can_be_read_again(const Pack *pack)
{
    return pack->builtin || pack->archive_length > 0 ||
           (!scan_starts(pack->path, "/dev/fd/") && strcmp(pack->path, "/dev/stdin") != 0 &&
            (disk_is_file(pack->path) || disk_is_folder(pack->path)));
}

/* Where the levels came from, or nothing if any were piped. */
static Packs find_sources(const Options *options)
{
    Packs sources = {0};
    if (plays_piped_input(options) || names_standard_input(options))
        return sources;
    for (size_t i = 0; options->operand_count == 0 && i < builtin_pack_count; i++)
        packs_add(&sources, pack_built_in(i));
    for (size_t i = 0; i < options->operand_count; i++) {
        Pack pack;
        const bool found = source_find(options->operands[i], &pack);
        packs_add(&sources, pack);
        if (!found || !can_be_read_again(&pack)) {
            packs_free(&sources);
            break;
        }
    }
    return sources;
}

/* The levels that the command line names. */
typedef struct {
    const Options *options;
    const ReadOptions *read_with;
} NamedLevels;

static Session *open_sources(SessionContext *context, Library *library, const void *argument,
                             Outcome *outcome)
{
    const NamedLevels *named = argument;
    const Packs sources = find_sources(named->options);
    if (sources.count > 0)
        library_set_sources(library, sources, named->read_with);
    return puzzle_session_open(context, library, outcome);
}

static Status command_play(const Options *options)
{
    const bool lines = options_given(options, OPTION_LINES);
    if (lines && names_standard_input(options)) {
        output_complain(
            "--lines reads commands from standard input, so the levels must be in a file");
        return STATUS_TROUBLE;
    }
    /* With no levels named or piped in, the library reopens what was played last. */
    if (options->operand_count == 0 && !plays_piped_input(options) &&
        !options_given(options, OPTION_LEVEL))
        return launch_game(&(Opening){0}, &(Policy){0}, lines);
    Selection selection;
    if (!selection_load(&selection, options))
        return STATUS_TROUBLE;
    Text name = {0};
    add_name(&name, options);
    const Opening opening = {.collection = selection.collection,
                             .name = text_string(&name),
                             .level = (size_t)options_number(options, OPTION_LEVEL),
                             .open = open_sources,
                             .argument = &(NamedLevels){options, &selection.read_with}};
    const Status status = launch_game(&opening, &(Policy){0}, lines);
    text_free(&name);
    return status;
}

const Subcommand subcommand_play = {
    .name = "play",
    .summary = "play levels",
    .operands = OPERANDS_SOURCES,
    .options = {OPTION_LEVEL, OPTION_LEGEND, OPTION_ENCODING, OPTION_LINES},
    .run = command_play,
};
