/* Reading and comparing public keys. */
#include "host/key.h"

#include <string.h>

#include "base/memory.h"
#include "base/scan.h"
#include "store/disk/disk.h"

enum { AUTH_MAX_BYTES = 64 * 1024 };

#define ALPHANUMERIC "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"

static const char blanks[] = " \t\r\n";

/* The length of the key that the text starts with, or 0 if it starts with none. */
static size_t measure_key(const char *text)
{
    const size_t type = strspn(text, ALPHANUMERIC "-@._");
    if (type == 0 || text[type] != ' ')
        return 0;
    const size_t data = strspn(text + type + 1, ALPHANUMERIC "+/="), length = type + 1 + data;
    return data > 0 && (!text[length] || strchr(blanks, text[length])) ? length : 0;
}

char *key_read(const char *path)
{
    static const char method[] = "publickey ";
    Text file = {0};
    char *key = NULL;
    if (path && disk_is_file(path) && disk_read(path, AUTH_MAX_BYTES, &file) == 0) {
        for (const char *line = text_string(&file); *line && !key; line = scan_next_line(line)) {
            if (!scan_starts(line, method))
                continue;
            const size_t length = measure_key(line + strlen(method));
            if (length > 0)
                key = memory_copy_bytes(line + strlen(method), length);
        }
    }
    text_free(&file);
    return key;
}

static bool line_has_word(const char *line, const char *word)
{
    while (*(line += strspn(line, " \t\r")) && *line != '\n' && *line != '#') {
        const size_t length = strcspn(line, blanks);
        if (length == strlen(word) && memcmp(line, word, length) == 0)
            return true;
        line += length;
    }
    return false;
}

/* The base64 part is enough, since it encodes the type too. */
bool key_listed(const char *key, const char *list)
{
    const char *space = strchr(key, ' ');
    for (const char *line = list; space && *line; line = scan_next_line(line))
        if (line_has_word(line, space + 1))
            return true;
    return false;
}
