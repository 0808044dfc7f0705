/* The grammar of requests. */
#include "host/request.h"

#include <stdlib.h>
#include <string.h>

#include "base/date.h"
#include "base/memory.h"
#include "base/scan.h"
#include "game/library/run_kinds.h"

const char request_usage[] =
    "ask for nothing (to play), dungeon or nests [--daily | --seed N], nests --pact NAME, "
    "any of those with --lines, scores, export, import, settings, "
    "add NAME, remove NAME or name NAME";

enum { TAKES_LINES = 1, TAKES_NAME = 2 };

static const struct {
    const char *word;
    unsigned takes;
} forms[] = {
    [REQUEST_PLAY] = {"", TAKES_LINES},        [REQUEST_SCORES] = {"scores", 0},
    [REQUEST_EXPORT] = {"export", 0},          [REQUEST_IMPORT] = {"import", 0},
    [REQUEST_SETTINGS] = {"settings", 0},      [REQUEST_ADD] = {"add", TAKES_NAME},
    [REQUEST_REMOVE] = {"remove", TAKES_NAME}, [REQUEST_NAME] = {"name", TAKES_NAME},
};

/* Ends the word at `*rest` and steps past it. NULL if there is none. */
static const char *take_word(char **rest)
{
    char *word = *rest + strspn(*rest, " "), *end = word + strcspn(word, " ");
    *rest = *end ? end + 1 : end;
    *end = '\0';
    return *word ? word : NULL;
}

static bool read_seed(const char *digits, uint32_t *seed)
{
    return digits && scan_count(digits, UINT32_MAX, seed);
}

static bool take_option(HostRequest *request, const char *word, char **rest)
{
    const unsigned takes = forms[request->kind].takes;
    if (strcmp(word, "--lines") == 0) {
        request->lines = true;
        return takes & TAKES_LINES;
    }
    if (request->run_kind && request->run_kind->takes_pacts && scan_take(&word, "--pact")) {
        const char *name = scan_take(&word, "=") ? word : *word ? NULL : take_word(rest);
        request->pact = name && request->pact == NO_PACT ? pact_find(name) : NO_PACT;
        return request->pact != NO_PACT && !request->daily;
    }
    if (!request->run_kind || request->seeded)
        return false;
    request->seeded = true;
    if (strcmp(word, "--seed") == 0)
        return read_seed(take_word(rest), &request->seed);
    if (scan_take(&word, "--seed="))
        return read_seed(word, &request->seed);
    request->seed = date_today();
    request->daily = strcmp(word, "--daily") == 0;
    return request->daily && request->pact == NO_PACT;
}

static bool take_request(HostRequest *request, char *rest)
{
    const char *word = take_word(&rest);
    for (size_t kind = 0; word && kind < COUNT_OF(forms); kind++)
        if (strcmp(word, forms[kind].word) == 0)
            request->kind = (RequestKind)kind;
    request->run_kind = word ? run_kind_find(word) : NULL;
    if (request->kind != REQUEST_PLAY || request->run_kind)
        word = take_word(&rest);
    if (forms[request->kind].takes & TAKES_NAME) {
        if (word)
            memcpy(request->name, word, strlen(word) + 1);
        return word && !take_word(&rest);
    }
    while (word && take_option(request, word, &rest))
        word = take_word(&rest);
    return !word;
}

bool request_parse(HostRequest *request, const char *text)
{
    *request = (HostRequest){.kind = REQUEST_PLAY};
    char *words = memory_copy_string(text ? text : "");
    const bool sound = strlen(words) <= REQUEST_MAX_BYTES && take_request(request, words);
    free(words);
    return sound;
}

bool request_key(const HostRequest *request, RunKey *key)
{
    if (request->daily) {
        *key = run_daily_key(request->run_kind, request->seed);
    } else if (request->seeded || request->pact != NO_PACT) {
        *key = request->seeded ? run_key(request->seed) : run_next_key(request->run_kind, NULL);
        key->pact = request->pact;
    }
    return request->seeded || request->pact != NO_PACT;
}
