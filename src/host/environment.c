/* Replacing the environment. */
#include "host/environment.h"

#include <ctype.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/scan.h"

enum { TERM_MAX_BYTES = 64 };

extern char **environ;

static const char *value_of(const char *variable)
{
    const char *value = getenv(variable);
    return value ? value : "";
}

/* TERM names a file in the terminfo database, so it has to be one plain word. Any other becomes a
 * type that no database has, and the game then falls back as it does for an unknown terminal. */
static const char *checked_term(void)
{
    const char *term = value_of("TERM");
    for (size_t i = 0; term[i]; i++)
        if (i == TERM_MAX_BYTES ||
            !(isalnum((unsigned char)term[i]) || (i > 0 && strchr("+-._", term[i]))))
            return "invalid";
    return term;
}

/* A locale's name is a path too, so all that is taken from it is whether the terminal shows UTF-8.
 * Those set up for Chinese, Japanese or Korean often draw our glyphs two columns wide. */
static bool shows_unicode(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    static const char *const wide[] = {"zh", "ja", "ko_"};
    const char *locale = "";
    for (size_t i = 0; i < COUNT_OF(variables) && !*locale; i++)
        locale = value_of(variables[i]);
    for (size_t i = 0; i < COUNT_OF(wide); i++)
        if (scan_starts(locale, wide[i]))
            return false;
    const char *dot = strchr(locale, '.'), *codeset = dot ? dot + 1 : locale;
    return strncasecmp(codeset, "UTF-8", 5) == 0 || strncasecmp(codeset, "UTF8", 4) == 0;
}

void environment_replace(void)
{
    char *term = memory_copy_string(checked_term());
    const char *const variables[][2] = {
        {"TERM", term},
        {"LC_ALL", shows_unicode() ? "C.UTF-8" : "C"},
        {"NO_COLOR", *value_of("NO_COLOR") ? "1" : ""},
        {"SSH_CONNECTION", "remote"}, /* Escape then allows for a slow link */
        {"HOME", "."},
        /* Nothing can be read or made under a device: there are no shared packs, and no cache. */
        {"XDG_DATA_DIRS", "/dev/null"},
        {"XDG_CACHE_HOME", "/dev/null"},
    };
    if (environ)
        environ[0] = NULL;
    for (size_t i = 0; i < COUNT_OF(variables); i++)
        setenv(variables[i][0], variables[i][1], 1);
    free(term);
}
