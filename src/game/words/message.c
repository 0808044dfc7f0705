/* Making messages, and keeping lists of them. */
#include "game/words/message.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

void places_add(Places *places, Place place)
{
    if (places->count < MOST_PLACES_NAMED)
        places->items[places->count] = place;
    places->count++;
}

static void put(Message *message, Blank blank)
{
    assert(message->count < MOST_BLANKS);
    message->blanks[message->count++] = blank;
}

static void put_places(Message *message, Places places)
{
    const int32_t named = places.count < MOST_PLACES_NAMED ? places.count : MOST_PLACES_NAMED;
    put(message, (Blank){BLANK_PLACES, named, .number = places.count});
    for (int32_t i = 0; i < named; i++)
        put(message, (Blank){BLANK_PLACE, .place = places.items[i]});
}

static void put_part(Message *message, Message part)
{
    put(message, (Blank){BLANK_PART, part.count, .part = part.phrase});
    for (int32_t i = 0; i < part.count; i++)
        put(message, part.blanks[i]);
}

/* For each type that a blank may have, how a value is put into the message. */
#define PUT_int64_t(value) put(&message, (Blank){BLANK_NUMBER, .number = (value)})
#define PUT_size_t(value) PUT_int64_t((int64_t)(value))
#define PUT_String(value) put(&message, (Blank){BLANK_TEXT, .text = (value) ? (value) : ""})
#define PUT_Place(value) put(&message, (Blank){BLANK_PLACE, .place = (value)})
#define PUT_Places(value) put_places(&message, value)
#define PUT_Move(value) put(&message, (Blank){BLANK_WAY, .way = (value)})
#define PUT_Command(value) put(&message, (Blank){BLANK_COMMAND, .command = (value)})
#define PUT_Phrase(value) put(&message, (Blank){BLANK_PART, .part = (value)})
#define PUT_Message(value) put_part(&message, value)

/* EACH_BLANK(f, A, B) is f(A, name), f(B, another name), for up to nine types. */
#define EACH_1(f, type) f(type, last)
#define EACH_2(f, type, ...) f(type, blank2), EACH_1(f, __VA_ARGS__)
#define EACH_3(f, type, ...) f(type, blank3), EACH_2(f, __VA_ARGS__)
#define EACH_4(f, type, ...) f(type, blank4), EACH_3(f, __VA_ARGS__)
#define EACH_5(f, type, ...) f(type, blank5), EACH_4(f, __VA_ARGS__)
#define EACH_6(f, type, ...) f(type, blank6), EACH_5(f, __VA_ARGS__)
#define EACH_7(f, type, ...) f(type, blank7), EACH_6(f, __VA_ARGS__)
#define EACH_8(f, type, ...) f(type, blank8), EACH_7(f, __VA_ARGS__)
#define EACH_9(f, type, ...) f(type, blank9), EACH_8(f, __VA_ARGS__)
#define TENTH(a, b, c, d, e, f, g, h, i, tenth, ...) tenth
#define EACH_BLANK(f, ...)                                                                         \
    TENTH(__VA_ARGS__, EACH_9, EACH_8, EACH_7, EACH_6, EACH_5, EACH_4, EACH_3, EACH_2, EACH_1, 0)  \
    (f, __VA_ARGS__)

#define DECLARE_BLANK(type, name) type name
#define FILL_BLANK(type, name) PUT_##type(name)

#define PHRASE(...)
#define TEMPLATE(id, tone, text, ...)                                                              \
    Message SAY_##id(EACH_BLANK(DECLARE_BLANK, __VA_ARGS__))                                       \
    {                                                                                              \
        Message message = {.phrase = TEMPLATE_##id};                                               \
        EACH_BLANK(FILL_BLANK, __VA_ARGS__);                                                       \
        return message;                                                                            \
    }
#include "game/words/phrases.def"

Message message_itself(Message message)
{
    return message;
}

Message message_plain(Phrase phrase)
{
    return (Message){.phrase = phrase};
}

Message message_flagged(Message message, bool continues, bool narrates)
{
    message.continues |= continues;
    message.narrates |= narrates;
    return message;
}

bool message_names_a_square(Message message)
{
    for (int32_t i = 0; i < message.count; i++)
        if (message.blanks[i].kind == BLANK_PLACE)
            return true;
    return false;
}

static String keep_text(Messages *messages, String text)
{
    messages->texts = memory_grow(messages->texts, &messages->text_capacity,
                                  messages->text_count + 1, sizeof *messages->texts);
    return messages->texts[messages->text_count++] = memory_copy_string(text);
}

void messages_add(Messages *messages, Message message)
{
    for (Blank *blank = message.blanks; blank < message.blanks + message.count; blank++)
        if (blank->kind == BLANK_TEXT)
            blank->text = keep_text(messages, blank->text);
    messages->items =
        memory_grow(messages->items, &messages->capacity, messages->count + 1, sizeof message);
    messages->items[messages->count++] = message;
}

void messages_take(Messages *messages, Messages *more)
{
    for (size_t i = 0; i < more->count; i++)
        messages_add(messages, more->items[i]);
    messages_free(more);
}

void messages_move_back(Messages *messages, size_t first, size_t to)
{
    for (; first < messages->count; first++, to++) {
        const Message message = messages->items[first];
        memmove(messages->items + to + 1, messages->items + to, (first - to) * sizeof message);
        messages->items[to] = message;
    }
}

void messages_narrate_from(Messages *messages, size_t first)
{
    for (; first < messages->count; first++)
        messages->items[first].narrates = true;
}

void messages_free(Messages *messages)
{
    for (size_t i = 0; i < messages->text_count; i++)
        free(messages->texts[i]);
    free(messages->texts);
    free(messages->items);
    *messages = (Messages){0};
}
