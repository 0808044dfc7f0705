/* cratecrawl play */
#include <string.h>

#include "base/unicode.h"
#include "cli/launch.h"
#include "cli/output.h"
#include "cli/selection.h"
#include "store/source.h"

/* What the browser calls these levels. */
static void add_name(Text *name, const Options *options)
{
    if (options->operand_count == 0)
        text_add(name, source_piped() && !options_given(options, OPTION_LINES)
                           ? "piped levels"
                           : "all built-in levels");
    for (size_t i = 0; i < options->operand_count; i++) {
        const char *source = options->operands[i], *slash = strrchr(source, '/');
        if (strcmp(source, "-") == 0)
            source = "piped levels";
        else if (slash && slash[1] != '\0')
            source = slash + 1;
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

static Status command_play(const Options *options)
{
    const bool lines = options_given(options, OPTION_LINES);
    if (lines && names_standard_input(options)) {
        output_complain(
            "--lines reads commands from standard input, so the levels must be in a file");
        return STATUS_TROUBLE;
    }
    Selection selection;
    if (!selection_load(&selection, options))
        return STATUS_TROUBLE;
    Text name = {0};
    add_name(&name, options);
    const Opening opening = {.collection = selection.collection,
                             .name = text_string(&name),
                             .level = (size_t)options_number(options, OPTION_LEVEL)};
    const Status status = launch_game(&opening, &(Policy){0}, lines);
    text_free(&name);
    return status;
}

const Subcommand subcommand_play = {
    .name = "play",
    .summary = "play levels",
    .operands = OPERANDS_SOURCES,
    .options = {OPTION_LEVEL, OPTION_LEGEND, OPTION_LINES},
    .run = command_play,
};
