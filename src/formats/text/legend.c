/* Reading a legend. */
#include "formats/text/legend.h"

#include <string.h>

#include "base/memory.h"
#include "base/unicode.h"

static const struct {
    const char *name;
    char square;
} names[] = {{"wall", '#'},   {"floor", '-'},           {"target", '.'},          {"crate", '$'},
             {"player", '@'}, {"crate-on-target", '*'}, {"player-on-target", '+'}};

uint32_t legend_next_symbol(const char **at, const char *end)
{
    const uint32_t symbol = unicode_next(at, end);
    for (const char *past = *at; past < end; *at = past) {
        const uint32_t next = unicode_next(&past, end);
        if (next != 0xFE0E && next != 0xFE0F && (next < 0x1F3FB || next > 0x1F3FF))
            break;
    }
    return unicode_is_space(symbol) ? ' ' : symbol;
}

char legend_square(const Legend *legend, uint32_t symbol)
{
    for (size_t i = 0; i < legend->count; i++)
        if (legend->symbols[i] == symbol)
            return legend->squares[i];
    return '\0';
}

bool legend_names(const Legend *legend, uint32_t symbol)
{
    for (size_t i = 0; i < legend->given; i++)
        if (legend->symbols[i] == symbol)
            return true;
    return false;
}

/* Adds XSB's characters for the pieces that the legend leaves out, unless it has other uses for
 * them. Beside emoji a space is half a square wide, so there it is no floor. */
static void keep_xsb_characters(Legend *legend)
{
    static const char symbols[] = "#.$@*+-_ ", squares[] = "#.$@*+---";
    legend->given = legend->count;
    const char *wall = memchr(legend->squares, '#', legend->given);
    const bool wide = wall && legend->symbols[wall - legend->squares] >= 0x80;
    for (size_t i = 0; symbols[i]; i++) {
        if (memchr(legend->squares, squares[i], legend->given) ||
            legend_square(legend, (uint32_t)symbols[i]) || (wide && symbols[i] == ' '))
            continue;
        legend->symbols[legend->count] = (uint32_t)symbols[i];
        legend->squares[legend->count++] = squares[i];
    }
}

static char square_named(const char *name, size_t length)
{
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (strlen(names[i].name) == length && strncmp(names[i].name, name, length) == 0)
            return names[i].square;
    return '\0';
}

static const char *parse_item(Legend *legend, const char **at, const char *end)
{
    const size_t length = strcspn(*at, "=,");
    const char square = square_named(*at, length);
    if (!square || (*at)[length] != '=')
        return "is not NAME=CHARACTER, with a NAME of wall, floor, target, crate, player, "
               "crate-on-target or player-on-target";
    *at += length + 1;
    const uint32_t symbol = *at < end ? legend_next_symbol(at, end) : 0;
    if (!symbol || (*at < end && **at != ','))
        return "needs one character as its value";
    if (legend_square(legend, symbol))
        return "gives a character its second meaning";
    if (legend->count == LEGEND_MAX_SYMBOLS)
        return "is past the limit of 32 characters";
    legend->symbols[legend->count] = symbol;
    legend->squares[legend->count++] = square;
    return NULL;
}

bool legend_parse(Legend *legend, const char *text, Text *error)
{
    const char *end = text + strlen(text);
    *legend = (Legend){0};
    do {
        text += strspn(text, ", ");
        const char *item = text, *fault = parse_item(legend, &text, end);
        if (fault) {
            text_format(error, "'%.*s' %s", (int)strcspn(item, ","), item, fault);
            return false;
        }
    } while (text[strspn(text, ", ")]);
    keep_xsb_characters(legend);
    return true;
}
