/* Laying an outcome's messages out in lines. */
#include "lines/sentences.h"

/* Bare, since a screen reader would say "quote" before and after. */
static void name_command(const void *context, Command command, Text *name)
{
    (void)context;
    text_add(name, command_info(command)->name);
}

static void end_line(Text *lines)
{
    if (lines->length > 0 && lines->bytes[lines->length - 1] != '\n')
        text_add_char(lines, '\n');
}

void sentences_add(Text *lines, const Outcome *outcome)
{
    static const Wording wording = {"Type", name_command, NULL};
    if (outcome->page != SAY_NOTHING)
        text_format(lines, "%s:\n", words_plain(outcome->page));
    for (size_t i = 0; i < outcome->said.count; i++) {
        if (i > 0 && outcome->said.items[i].continues)
            text_add_char(lines, ' ');
        else
            end_line(lines);
        words_add(lines, outcome->said.items[i], &wording);
    }
    end_line(lines);
    text_add(lines, text_string(&outcome->clipboard));
    end_line(lines);
}
