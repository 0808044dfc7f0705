/* cratecrawl play */
#include <string.h>

#include "base/unicode.h"
#include "cli/output.h"
#include "cli/selection.h"
#include "store/source.h"
#include "tui/loop.h"
#include "tui/puzzle/play.h"

typedef struct {
    Collection *collection; /* NULL once the screen has taken it over */
    Text name;
    size_t level;
} Opening;

/* What the browser calls these levels. */
static void add_name(Text *name, const Options *options)
{
    if (options->operand_count == 0)
        text_add(name, source_piped() ? "piped levels" : "all built-in levels");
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

static void start(Ui *ui, void *context)
{
    Opening *opening = context;
    play_open(ui, opening->collection, text_string(&opening->name), opening->level);
    opening->collection = NULL;
}

static Status command_play(const Options *options)
{
    Selection selection;
    if (!selection_load(&selection, options))
        return STATUS_TROUBLE;
    Opening opening = {.collection = selection.collection,
                       .level = options_number(options, OPTION_LEVEL)};
    add_name(&opening.name, options);
    Text complaints = {0};
    const bool played = loop_run(start, &opening, &complaints);
    output_complain_lines(text_string(&complaints));
    text_free(&complaints);
    collection_free(opening.collection);
    text_free(&opening.name);
    return played ? STATUS_OK : STATUS_TROUBLE;
}

const Subcommand subcommand_play = {
    .name = "play",
    .summary = "play levels",
    .operands = OPERANDS_SOURCES,
    .options = {OPTION_LEVEL, OPTION_LEGEND, OPTION_LINES},
    .run = command_play,
};
