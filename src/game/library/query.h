/* The words of a search. A text matches if it has each of them, in any order and either case. */
#ifndef GAME_LIBRARY_QUERY_H
#define GAME_LIBRARY_QUERY_H

#include <stdbool.h>

#include "base/text.h"

typedef struct {
    Text words; /* in small letters, each ended by a zero byte */
} Query;

Query query_new(const char *words);
void query_free(Query *query);

/* Appends text in small letters, which is the form that is matched. Lines stay lines. */
void query_fold(Text *folded, const char *text);

/* Whether each word is in one or the other of two folded texts. */
bool query_matches(const Query *query, const char *folded, const char *more);

#endif
