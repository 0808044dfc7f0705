/* The one file that puts outcomes into words. */
#include "game/words/words.h"

#include <assert.h>
#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    Tone tone;
    const char *text;
} phrases[PHRASE_COUNT] = {
    [SAY_NOTHING] = {TONE_PLAIN, ""},
#define PHRASE(id, tone, text) [SAY_##id] = {TONE_##tone, text},
#include "game/words/phrases.def"
#undef PHRASE
};

static const char *const ways[DIRECTIONS] = {"up", "down", "left", "right"};

enum { LETTERS = 26 };

Tone words_tone(const Message *message)
{
    return message->narrates ? TONE_NARRATION : phrases[message->phrase].tone;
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
    char *end;
    const long row = strtol(word, &end, 10);
    if (column == 0 || !isdigit((unsigned char)*word) || *end || row < 1 || row > LEVEL_MAX_SIDE)
        return false;
    *place = (Place){column - 1, (int32_t)row - 1};
    return true;
}

/* What goes before item `index` of a list, as in "A, B and C". */
static const char *joint(int32_t index, int32_t count, const char *before_last)
{
    return index == 0 ? "" : index + 1 < count ? ", " : before_last;
}

static void add_places(Text *text, const Message *message)
{
    const int32_t more = message->place_count - MESSAGE_PLACES;
    for (int32_t i = 0; i < message->place_count && i < MESSAGE_PLACES; i++) {
        text_add(text, joint(i, message->place_count, " and "));
        words_add_place(text, message->places[i]);
    }
    if (more > 0)
        text_format(text, " and %d more", more);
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

static void add_offset(Text *text, Place to, Place from)
{
    const int32_t across = to.column - from.column, down = to.row - from.row;
    if (across != 0)
        text_format(text, "%d %s", abs(across), ways[across < 0 ? MOVE_LEFT : MOVE_RIGHT]);
    if (down != 0)
        text_format(text, "%s%d %s", across != 0 ? " and " : "", abs(down),
                    ways[down < 0 ? MOVE_UP : MOVE_DOWN]);
    if (across == 0 && down == 0)
        text_add(text, phrases[SAY_HERE].text);
}

/* One blank: what stands between its braces. */
typedef struct {
    const char *start;
    size_t length;
} Blank;

/* If the blank starts with the prefix, takes that off it. */
static bool take_prefix(Blank *blank, const char *prefix)
{
    const size_t length = strlen(prefix);
    if (length > blank->length || strncmp(blank->start, prefix, length) != 0)
        return false;
    *blank = (Blank){blank->start + length, blank->length - length};
    return true;
}

/* The index that a trailing digit from 1 gives, or 0 without one. */
static size_t index_of(Blank blank)
{
    return blank.length > 0 ? (size_t)(*blank.start - '1') : 0;
}

static void add_number(Text *text, Blank style, int64_t number)
{
    if (take_prefix(&style, "|")) {
        const size_t one = strcspn(style.start, "|");
        if (number == 1)
            text_add_bytes(text, style.start, one);
        else
            text_add_bytes(text, style.start + one + 1, style.length - one - 1);
    } else if (take_prefix(&style, ":seconds")) {
        text_format(text, "%.1f", (double)number / 1000);
    } else if (take_prefix(&style, ":date")) {
        text_format(text, "%04" PRId64 "-%02" PRId64 "-%02" PRId64, number / 10000,
                    number / 100 % 100, number % 100);
    } else if (take_prefix(&style, ":ways")) {
        add_ways(text, number);
    } else {
        const int width = take_prefix(&style, ":") ? (int)strtol(style.start, NULL, 10) : 0;
        text_format(text, "%*" PRId64, width, number);
    }
}

static void add_phrase(Text *text, Phrase phrase, const Message *message, const Wording *wording);

static void add_part(Text *text, Phrase part, bool capital, const Message *message,
                     const Wording *wording)
{
    const size_t start = text->length;
    add_phrase(text, part, message, wording);
    if (capital && text->length > start)
        text->bytes[start] = (char)toupper((unsigned char)text->bytes[start]);
}

static void fill_blank(Text *text, Blank blank, const Message *message, const Wording *wording)
{
    if (take_prefix(&blank, "key:")) {
        const Command command = command_find(blank.start, blank.length);
        assert(command != COMMAND_NONE);
        wording->name_key(wording->context, command, text);
    } else if (take_prefix(&blank, "Press")) {
        text_add(text, wording->press);
    } else if (take_prefix(&blank, "places")) {
        add_places(text, message);
    } else if (take_prefix(&blank, "place")) {
        words_add_place(text, message->places[index_of(blank)]);
    } else if (take_prefix(&blank, "offset")) {
        add_offset(text, message->places[0], message->places[1]);
    } else if (take_prefix(&blank, "way")) {
        text_add(text, ways[message->way]);
    } else if (take_prefix(&blank, "Way")) {
        text_format(text, "%c%s", toupper((unsigned char)*ways[message->way]),
                    ways[message->way] + 1);
    } else if (take_prefix(&blank, "part")) {
        add_part(text, message->parts[index_of(blank)], false, message, wording);
    } else if (take_prefix(&blank, "Part")) {
        add_part(text, message->parts[index_of(blank)], true, message, wording);
    } else if (take_prefix(&blank, "text")) {
        const char *given = message->texts[index_of(blank)];
        text_add(text, given ? given : "");
    } else {
        assert(blank.length > 0 && index_of(blank) < MESSAGE_NUMBERS);
        add_number(text, (Blank){blank.start + 1, blank.length - 1},
                   message->numbers[index_of(blank)]);
    }
}

static void add_phrase(Text *text, Phrase phrase, const Message *message, const Wording *wording)
{
    for (const char *at = phrases[phrase].text; *at;) {
        const size_t plain = strcspn(at, "{");
        text_add_bytes(text, at, plain);
        at += plain;
        if (*at == '{') {
            const Blank blank = {at + 1, strcspn(at + 1, "}")};
            assert(blank.start[blank.length] == '}');
            fill_blank(text, blank, message, wording);
            at = blank.start + blank.length + 1;
        }
    }
}

void words_add(Text *text, const Message *message, const Wording *wording)
{
    add_phrase(text, message->phrase, message, wording);
}
