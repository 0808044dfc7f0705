/* A string that grows. */
#include "base/text.h"

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* Lengthens the text, and returns where the new bytes go. */
static char *extend(Text *text, size_t length)
{
    text->bytes = memory_grow(text->bytes, &text->capacity, text->length + length + 1, 1);
    text->length += length;
    text->bytes[text->length] = '\0';
    return text->bytes + text->length - length;
}

void text_add_bytes(Text *text, const char *bytes, size_t length)
{
    if (length > 0)
        memcpy(extend(text, length), bytes, length);
}

void text_add(Text *text, const char *string)
{
    text_add_bytes(text, string, strlen(string));
}

void text_add_char(Text *text, char character)
{
    *extend(text, 1) = character;
}

void text_format_list(Text *text, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    const int length = vsnprintf(NULL, 0, format, arguments);
    if (length > 0)
        vsnprintf(extend(text, (size_t)length), (size_t)length + 1, format, again);
    va_end(again);
}

void text_format(Text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_format_list(text, format, arguments);
    va_end(arguments);
}

void text_cut(Text *text, size_t length)
{
    if (length < text->length) {
        text->length = length;
        text->bytes[length] = '\0';
    }
}

const char *text_string(const Text *text)
{
    return text->bytes ? text->bytes : "";
}

char *text_release(Text *text)
{
    char *bytes = text->bytes ? text->bytes : memory_copy_string("");
    *text = (Text){0};
    return bytes;
}

void text_free(Text *text)
{
    free(text->bytes);
    *text = (Text){0};
}

void text_add_base64(Text *text, const void *bytes, size_t length)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < length; at += 3) {
        uint32_t group = 0;
        for (size_t i = 0; i < 3; i++)
            group = group << 8 | (at + i < length ? ((const uint8_t *)bytes)[at + i] : 0U);
        for (size_t i = 0; i < 4; i++)
            text_add_bytes(text, at + i <= length ? &digits[group >> (18 - 6 * i) & 63] : "=", 1);
    }
}
