/* Looking for keys and words in notes. */
#include "formats/model/notes.h"

#include <stdbool.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/scan.h"

const char *notes_find(const char *notes, const char *key)
{
    const size_t length = strlen(key);
    for (const char *line = notes; line && *line; line = scan_next_line(line)) {
        if (strncasecmp(line, key, length) != 0)
            continue;
        const char *colon = line + length + strspn(line + length, " ");
        if (*colon == ':')
            return colon + 1 + strspn(colon + 1, " ");
    }
    return NULL;
}

const char *notes_other_game(const char *notes)
{
    static const struct {
        const char *name, *fault;
    } games[] = {{"Hexoban", HEXOBAN_FAULT},
                 {"Trioban", "this is a Trioban level, and only square boards can be played"},
                 {"Octoban", "this is an Octoban level, and only square boards can be played"}};
    const char *game = notes_find(notes, "Game");
    for (size_t i = 0; game && i < COUNT_OF(games); i++)
        if (strncasecmp(game, games[i].name, strlen(games[i].name)) == 0)
            return games[i].fault;
    return NULL;
}

static bool is_letter(char character)
{
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

/* Whether the text has one of the words, in any case. Only whole words count: "unaided" does not
 * say "aided". Neither does "not aided". */
static bool has_word(const char *text, const char *const *words, size_t count)
{
    bool denied = false;
    for (const char *at = text ? text : ""; *at;) {
        size_t length = 0;
        while (is_letter(at[length]))
            length++;
        for (size_t i = 0; length > 0 && !denied && i < count; i++)
            if (strncasecmp(at, words[i], length) == 0 && !words[i][length])
                return true;
        if (length > 0 || *at == '\n')
            denied = (length == 2 || length == 3) && strncasecmp(at, "not", length) == 0;
        at += length > 0 ? length : 1;
    }
    return false;
}

FoundBy notes_found_by(const char *title, const char *notes)
{
    static const char *const programs[] = {"solver",     "optimizer", "optimiser", "optimized",
                                           "optimised",  "yass",      "yaso",      "festival",
                                           "sokolution", "takaken",   "boxsearch", "curry"};
    static const char *const help[] = {"aided"};
    if (has_word(title, programs, COUNT_OF(programs)) ||
        has_word(notes, programs, COUNT_OF(programs)))
        return FOUND_BY_PROGRAM;
    return has_word(title, help, COUNT_OF(help)) || has_word(notes, help, COUNT_OF(help))
               ? FOUND_WITH_HELP
               : FOUND_BY_PLAYER;
}
