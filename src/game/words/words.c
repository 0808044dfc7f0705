/* The one file that puts messages into words. */
#include "game/words/words.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/scan.h"

static const struct {
    Tone tone;
    const char *text;
} phrases[PHRASE_COUNT] = {
    [SAY_NOTHING] = {TONE_PLAIN, ""},
#define PHRASE(id, tone, text) [SAY_##id] = {TONE_##tone, text},
#define TEMPLATE(id, tone, text, ...) [TEMPLATE_##id] = {TONE_##tone, text},
#include "game/words/phrases.def"
};

static const char *const ways[DIRECTIONS] = {"up", "down", "left", "right"};

enum { LETTERS = 26 };

Tone words_tone(Message message)
{
    return message.narrates ? TONE_NARRATION : phrases[message.phrase].tone;
}

const char *words_plain(Phrase phrase)
{
    return phrases[phrase].text;
}

void words_add_place(Text *text, Place place)
{
    if (place.column >= LETTERS)
        text_add_char(text, (char)('A' + place.column / LETTERS - 1));
    text_format(text, "%c%d", 'A' + place.column % LETTERS, place.row + 1);
}

bool words_read_place(const char *word, Place *place)
{
    int32_t column = 0;
    for (; isalpha((unsigned char)*word) && column <= LETTERS; word++)
        column = column * LETTERS + toupper((unsigned char)*word) - 'A' + 1;
    uint32_t row;
    if (column == 0 || !scan_count(word, LEVEL_MAX_SIDE, &row) || row == 0)
        return false;
    *place = (Place){column - 1, (int32_t)row - 1};
    return true;
}

/* What goes before item `index` of a list, as in "A, B and C". */
static const char *joint(int32_t index, int32_t count, const char *before_last)
{
    return index == 0 ? "" : index + 1 < count ? ", " : before_last;
}

static void add_places(Text *text, const Blank *list)
{
    for (int32_t i = 0; i < list->span; i++) {
        text_add(text, joint(i, (int32_t)list->number, " and "));
        words_add_place(text, list[1 + i].place);
    }
    if (list->number > list->span)
        text_format(text, " and %" PRId64 " more", list->number - list->span);
}

/* `set` has a bit for each Move. */
static void add_ways(Text *text, int64_t set)
{
    int32_t count = 0, index = 0;
    for (Move way = MOVE_UP; way <= MOVE_RIGHT; way++)
        count += (set >> way & 1) != 0;
    for (Move way = MOVE_UP; way <= MOVE_RIGHT; way++)
        if (set >> way & 1)
            text_format(text, "%s%s", joint(index++, count, " or "), ways[way]);
}

static void add_offset(Text *text, Place offset)
{
    const int32_t across = offset.column, down = offset.row;
    if (across != 0)
        text_format(text, "%d %s", abs(across), ways[across < 0 ? MOVE_LEFT : MOVE_RIGHT]);
    if (down != 0)
        text_format(text, "%s%d %s", across != 0 ? " and " : "", abs(down),
                    ways[down < 0 ? MOVE_UP : MOVE_DOWN]);
    if (across == 0 && down == 0)
        text_add(text, "here");
}

/* A style is what follows the digit of a blank, up to and with its closing brace. */
static void add_number(Text *text, int64_t number, const char *style)
{
    if (*style == '|') {
        const char *word = number == 1 ? style + 1 : strchr(style + 1, '|') + 1;
        text_add_bytes(text, word, strcspn(word, "|}"));
    } else if (scan_starts(style, ":seconds}")) {
        text_format(text, "%.1f", (double)number / 1000);
    } else if (scan_starts(style, ":date}")) {
        text_format(text, "%04" PRId64 "-%02" PRId64 "-%02" PRId64, number / 10000,
                    number / 100 % 100, number % 100);
    } else if (scan_starts(style, ":ways}")) {
        add_ways(text, number);
    } else {
        text_format(text, "%*" PRId64, *style == ':' ? style[1] - '0' : 0, number);
    }
}

static void add_phrase(Text *text, Phrase phrase, const Blank *blanks, const Wording *wording);

static void add_blank(Text *text, const Blank *blank, const char *style, const Wording *wording)
{
    const size_t start = text->length;
    switch (blank->kind) {
    case BLANK_NUMBER:
        add_number(text, blank->number, style);
        break;
    case BLANK_TEXT:
        text_add(text, blank->text);
        break;
    case BLANK_PLACE:
        (scan_starts(style, ":offset}") ? add_offset : words_add_place)(text, blank->place);
        break;
    case BLANK_PLACES:
        add_places(text, blank);
        break;
    case BLANK_WAY:
        text_add(text, ways[blank->way]);
        break;
    case BLANK_COMMAND:
        wording->name_key(wording->context, blank->command, text);
        break;
    case BLANK_PART:
        add_phrase(text, blank->part, blank + 1, wording);
        break;
    }
    if (scan_starts(style, ":capital}") && text->length > start)
        text->bytes[start] = (char)toupper((unsigned char)text->bytes[start]);
}

/* `inside` is what follows an opening brace. */
static void fill_braces(Text *text, const char *inside, const Blank *blanks, const Wording *wording)
{
    if (scan_take(&inside, "key:")) {
        wording->name_key(wording->context, command_find(inside, strcspn(inside, "}")), text);
    } else if (scan_starts(inside, "Press}")) {
        text_add(text, wording->press);
    } else {
        for (char digit = '1'; digit < *inside; digit++)
            blanks += 1 + blanks->span;
        add_blank(text, blanks, inside + 1, wording);
    }
}

static void add_phrase(Text *text, Phrase phrase, const Blank *blanks, const Wording *wording)
{
    for (const char *at = phrases[phrase].text; *at;) {
        const size_t plain = strcspn(at, "{");
        text_add_bytes(text, at, plain);
        at += plain;
        if (*at == '{') {
            fill_braces(text, at + 1, blanks, wording);
            at = strchr(at, '}') + 1;
        }
    }
}

void words_add(Text *text, Message message, const Wording *wording)
{
    add_phrase(text, message.phrase, message.blanks, wording);
}
