/* A string that grows. A zeroed Text is empty and ready for use. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdarg.h>
#include <stddef.h>

#ifdef __GNUC__
#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))
#else
#define PRINTF_LIKE(string, first)
#endif

typedef struct {
    char *bytes; /* NUL-terminated; NULL until something is added */
    size_t length;
    size_t capacity;
} Text;

void text_add_bytes(Text *text, const char *bytes, size_t length);
void text_add(Text *text, const char *string);
void text_add_char(Text *text, char character);
void text_format(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);
void text_format_list(Text *text, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

void text_add_base64(Text *text, const void *bytes, size_t length);

/* Keeps the first `length` bytes, if there are more. */
void text_cut(Text *text, size_t length);

/* The contents, never NULL, valid until the next change. */
const char *text_string(const Text *text);

/* Hands the contents to the caller, who frees them, and leaves the Text empty. */
char *text_release(Text *text);

void text_free(Text *text);

#endif
