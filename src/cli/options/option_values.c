/* Reading each kind of value that options take. */
#include "cli/options/option_values.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "formats/model/moves.h"
#include "formats/read.h"
#include "rules/level.h"
#include "rules/pact.h"

static const double most_seconds = 1e9;

/* Steps past a number. False if there is none, or it is not from `least` to `most`. */
static bool take_number(const char **at, uint64_t least, uint64_t most, uint64_t *number)
{
    const char *start = *at;
    for (*number = 0; **at >= '0' && **at <= '9'; ++*at) {
        if (*number > most / 10)
            return false;
        *number = *number * 10 + (uint64_t)(**at - '0');
    }
    return *at > start && *number >= least && *number <= most;
}

/* Steps past the next character if it is one of `characters`. */
static bool take_character(const char **at, const char *characters)
{
    if (!**at || !strchr(characters, **at))
        return false;
    ++*at;
    return true;
}

static void refuse_numbers(Text *fault, const char *text, const char *wanted, uint64_t least,
                           uint64_t most)
{
    text_format(fault, "'%s' is not %s, in whole numbers from %" PRIu64 " to %" PRIu64, text,
                wanted, least, most);
}

void option_read_number(OptionValue *value, const OptionRow *row, const char *text, Text *fault)
{
    const char *at = text;
    if (!take_number(&at, row->least, row->most, &value->number) || *at)
        refuse_numbers(fault, text, row->shown, row->least, row->most);
}

void option_read_choice(OptionValue *value, const OptionRow *row, const char *text, Text *fault)
{
    for (const OptionChoice *choice = row->choices; choice->word; choice++) {
        if (strcmp(text, choice->word) == 0) {
            value->number = (uint64_t)choice->value;
            return;
        }
    }
    text_format(fault, "'%s' is not %s", text, row->choices[1].word ? "one of " : "");
    option_show_value(fault, row);
}

void option_read_size(OptionValue *value, const OptionRow *row, const char *text, Text *fault)
{
    const char *at = text;
    uint64_t width, height;
    if (take_number(&at, 1, LEVEL_MAX_SIDE, &width) && take_character(&at, "xX") &&
        take_number(&at, 1, LEVEL_MAX_SIDE, &height) && !*at) {
        value->width = (int32_t)width;
        value->height = (int32_t)height;
    } else {
        refuse_numbers(fault, text, row->shown, 1, LEVEL_MAX_SIDE);
    }
}

void option_read_seconds(OptionValue *value, const OptionRow *row, const char *text, Text *fault)
{
    (void)row;
    char *end;
    value->seconds = strtod(text, &end);
    if (*end || !(value->seconds > 0 && value->seconds <= most_seconds))
        text_format(fault, "'%s' is not a number of seconds above 0", text);
}

/* Steps past N, N-M, N- or -M. */
static bool take_range(const char **at, LevelRange *range)
{
    const bool open_start = **at == '-';
    uint64_t first = 1, last = 0;
    if (!open_start && !take_number(at, 1, INT32_MAX, &first))
        return false;
    if (!take_character(at, "-"))
        last = first;
    else if ((open_start || (**at && **at != ',')) && !take_number(at, first, INT32_MAX, &last))
        return false;
    *range = (LevelRange){(size_t)first, (size_t)last};
    return true;
}

void option_read_levels(OptionValue *value, const OptionRow *row, const char *text, Text *fault)
{
    (void)row;
    free(value->ranges);
    value->ranges = memory_new(strlen(text) / 2 + 1, sizeof *value->ranges);
    value->range_count = 0;
    const char *at = text;
    bool sound;
    do
        sound = take_range(&at, &value->ranges[value->range_count++]);
    while (sound && take_character(&at, ","));
    if (!sound || *at) {
        refuse_numbers(fault, text, "a list such as 1,3,5-8,10-", 1, INT32_MAX);
        text_add(fault, ", the lower first");
    }
}

void option_read_legend(OptionValue *value, const OptionRow *row, const char *text, Text *fault)
{
    (void)row;
    legend_parse(&value->legend, text, fault);
}

void option_read_encoding(OptionValue *value, const OptionRow *row, const char *text, Text *fault)
{
    (void)row;
    if (!decode_choose(&value->encoding, text))
        text_format(fault, "'%s' is no encoding that iconv knows, such as GBK", text);
}

void option_read_pact(OptionValue *value, const OptionRow *row, const char *text, Text *fault)
{
    (void)row;
    value->number = pact_find(text);
    if (value->number != NO_PACT)
        return;
    text_format(fault, "'%s' is no pact. The pacts are", text);
    for (int32_t i = 0; i < pact_count(1); i++)
        text_format(fault, "%s %s", i > 0 ? "," : "", pact_name(pact_at(1, i)).text);
    text_add(fault, "; and those with two or three banes in that order, as in thud-rage-still");
}

void option_read_moves(OptionValue *value, const OptionRow *row, const char *text, Text *fault)
{
    (void)row;
    text_cut(&value->text, 0);
    const char *wrong = value->from_input ? read_moves(&value->text, text, strlen(text))
                                          : moves_parse(&value->text, text, strlen(text), NULL);
    if (wrong)
        text_add(fault, wrong);
}

void option_read_word(OptionValue *value, const OptionRow *row, const char *text, Text *fault)
{
    (void)row;
    (void)fault;
    text_cut(&value->text, 0);
    text_add(&value->text, text);
}

void option_read_keys(OptionValue *value, const OptionRow *row, const char *text, Text *fault)
{
    text_cut(&value->text, 0);
    for (const char *at = text; *at; at++) {
        if (strchr(row->keys, *at)) {
            text_add_char(&value->text, *at);
        } else if (!strchr(" \t\r\n", *at)) {
            text_format(fault, "the keys are %s", row->keys_in_words);
            return;
        }
    }
}

void option_show_value(Text *out, const OptionRow *row)
{
    if (row->shown)
        text_add(out, row->shown);
    for (const OptionChoice *choice = row->choices; choice->word; choice++)
        text_format(out, "%s%s", choice == row->choices ? "" : "|", choice->word);
}

void option_value_free(OptionValue *value)
{
    text_free(&value->text);
    free(value->ranges);
}
