/* The names of keys. */
#include "settings/key.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/unicode.h"

/* The first name of a key is the one shown. "Hash" and "Semicolon" are for the config file, where
 * those characters start a comment. */
static const struct {
    Key key;
    const char *name;
} names[] = {
    {KEY_ARROW_UP, "Up"},
    {KEY_ARROW_DOWN, "Down"},
    {KEY_ARROW_LEFT, "Left"},
    {KEY_ARROW_RIGHT, "Right"},
    {KEY_RETURN, "Enter"},
    {KEY_RETURN, "Return"},
    {KEY_ESCAPE, "Escape"},
    {KEY_ESCAPE, "Esc"},
    {KEY_TAB, "Tab"},
    {KEY_ERASE, "Backspace"},
    {KEY_DELETE, "Delete"},
    {KEY_INSERT, "Insert"},
    {KEY_TOP, "Home"},
    {KEY_BOTTOM, "End"},
    {KEY_PAGE_UP, "PageUp"},
    {KEY_PAGE_DOWN, "PageDown"},
    {' ', "Space"},
    {'#', "#"},
    {'#', "Hash"},
    {';', ";"},
    {';', "Semicolon"},
};

bool key_is_text(Key key)
{
    return (key >= ' ' && key < 0x7F) || (key >= 0xA0 && key < KEY_FIRST_NAMED);
}

Key key_with_ctrl(Key letter)
{
    switch (letter) {
    case 'h':
        return KEY_ERASE;
    case 'i':
        return KEY_TAB;
    case 'j':
    case 'm':
        return KEY_RETURN;
    default:
        return letter | KEY_CTRL;
    }
}

Key key_on_latin_layout(Key key)
{
    /* Each row of the keyboard without and with Shift, and then the Ukrainian letters. */
    static const struct {
        const char *cyrillic, *latin;
    } rows[] = {
        {"ёЁ№", "`~#"},
        {"йцукенгшщзхъ", "qwertyuiop[]"},
        {"ЙЦУКЕНГШЩЗХЪ", "QWERTYUIOP{}"},
        {"фывапролджэ", "asdfghjkl;'"},
        {"ФЫВАПРОЛДЖЭ", "ASDFGHJKL:\""},
        {"ячсмитьбю", "zxcvbnm,."},
        {"ЯЧСМИТЬБЮ", "ZXCVBNM<>"},
        {"іїєІЇЄ", "s]'S}\""},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const char *at = rows[i].cyrillic, *end = at + strlen(at);
        for (const char *latin = rows[i].latin; at < end; latin++)
            if ((Key)unicode_next(&at, end) == key)
                return *latin;
    }
    return NO_KEY;
}

static void add_bare_name(Text *name, Key key)
{
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (names[i].key == key) {
            text_add(name, names[i].name);
            return;
        }
    }
    if (key >= KEY_FUNCTION)
        text_format(name, "F%d", key - KEY_FUNCTION + 1);
    else
        unicode_add(name, (uint32_t)key);
}

KeyName key_name(Key key)
{
    Key bare = key & ~(KEY_SHIFT | KEY_CTRL);
    if ((key & KEY_CTRL) && bare >= 'a' && bare <= 'z')
        bare += 'A' - 'a';
    Text text = {0};
    add_bare_name(&text, bare);
    KeyName name;
    snprintf(name.text, sizeof name.text, "%s%s%s", key & KEY_CTRL ? "Ctrl-" : "",
             key & KEY_SHIFT ? "Shift-" : "", text_string(&text));
    text_free(&text);
    return name;
}

static Key parse_bare(const char *name)
{
    const char *end = name + strlen(name), *after = name;
    if (name == end)
        return NO_KEY;
    const Key character = (Key)unicode_next(&after, end);
    if (after == end)
        return key_is_text(character) ? character : NO_KEY;
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (strcasecmp(name, names[i].name) == 0)
            return names[i].key;
    for (Key key = KEY_FUNCTION; key < KEY_FUNCTION + KEY_FUNCTION_COUNT; key++)
        if (strcasecmp(name, key_name(key).text) == 0)
            return key;
    return NO_KEY;
}

static bool skip(const char **name, const char *prefix)
{
    const bool found = strncasecmp(*name, prefix, strlen(prefix)) == 0;
    if (found)
        *name += strlen(prefix);
    return found;
}

Key key_parse(const char *name)
{
    const bool ctrl = skip(&name, "Ctrl-"), shift = skip(&name, "Shift-");
    Key key = parse_bare(name);
    if (key >= KEY_FIRST_NAMED)
        return key | (ctrl ? KEY_CTRL : 0) | (shift ? KEY_SHIFT : 0);
    if (!ctrl && !shift)
        return key;
    if (key >= 'A' && key <= 'Z')
        key += 'a' - 'A';
    if (key < 'a' || key > 'z' || (ctrl && shift))
        return NO_KEY;
    return shift ? key + 'A' - 'a' : key_with_ctrl(key);
}
