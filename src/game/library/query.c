/* Matching the words of a search. */
#include "game/library/query.h"

#include <string.h>
#include <wctype.h>

#include "base/unicode.h"

Query query_new(const char *words)
{
    Query query = {0};
    query_fold(&query.words, words);
    for (size_t i = 0; i < query.words.length; i++)
        if (query.words.bytes[i] == ' ')
            query.words.bytes[i] = '\0';
    return query;
}

void query_free(Query *query)
{
    text_free(&query->words);
}

void query_fold(Text *folded, const char *text)
{
    for (const char *end = text + strlen(text); text < end;) {
        /* Runs of ASCII are nearly all that there is, and are folded in place. */
        size_t run = 0;
        while (text + run < end && (unsigned char)text[run] < 0x80)
            run++;
        text_add_bytes(folded, text, run);
        for (size_t i = folded->length - run; i < folded->length; i++)
            if (folded->bytes[i] >= 'A' && folded->bytes[i] <= 'Z')
                folded->bytes[i] = (char)(folded->bytes[i] - 'A' + 'a');
        text += run;
        if (text < end)
            unicode_add(folded, (uint32_t)towlower((wint_t)unicode_next(&text, end)));
    }
}

bool query_matches(const Query *query, const char *folded, const char *more)
{
    const Text *words = &query->words;
    for (size_t at = 0; at < words->length; at += strlen(words->bytes + at) + 1)
        if (!strstr(folded, words->bytes + at) && !strstr(more, words->bytes + at))
            return false;
    return true;
}
