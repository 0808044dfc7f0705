/* Filtering and sorting a list. */
#include "game/library/arrangement.h"

#include <stdlib.h>
#include <strings.h>

static int compare_indexes(const void *left, const void *right)
{
    const ListKey *a = left, *b = right;
    return (a->index > b->index) - (a->index < b->index);
}

static int compare_titles(const void *left, const void *right)
{
    const ListKey *a = left, *b = right;
    const int order = strcasecmp(a->title, b->title);
    return order != 0 ? order : compare_indexes(a, b);
}

static int compare_sizes(const void *left, const void *right)
{
    const ListKey *a = left, *b = right;
    return a->size != b->size ? (a->size > b->size) - (a->size < b->size) : compare_indexes(a, b);
}

/* What is nearest to being finished comes first, and what is finished last. */
static int compare_progress(const void *left, const void *right)
{
    const ListKey *a = left, *b = right;
    const double first = a->done < 1 ? a->done : -1, second = b->done < 1 ? b->done : -1;
    return first > second ? -1 : first < second ? 1 : compare_indexes(a, b);
}

static bool passes(ListFilter filter, double done)
{
    return filter == FILTER_NONE ||
           (filter == FILTER_SOLVED ? done >= 1
                                    : done < 1 && (filter == FILTER_UNSOLVED || done > 0));
}

size_t arrangement_apply(Arrangement arrangement, ListKey *keys, size_t count)
{
    static int (*const compare[ORDERS])(const void *,
                                        const void *) = {[ORDER_GIVEN] = compare_indexes,
                                                         [ORDER_TITLE] = compare_titles,
                                                         [ORDER_SIZE] = compare_sizes,
                                                         [ORDER_PROGRESS] = compare_progress};
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (passes(arrangement.filter, keys[i].done))
            keys[kept++] = keys[i];
    qsort(keys, kept, sizeof *keys, compare[arrangement.order]);
    return kept;
}

Message arrangement_words(Arrangement arrangement)
{
    static const Phrase filters[FILTERS] = {SAY_LISTS_ALL, SAY_LISTS_UNSOLVED, SAY_LISTS_STARTED,
                                            SAY_LISTS_SOLVED};
    static const Phrase orders[ORDERS] = {SAY_NOTHING, SAY_BY_TITLE, SAY_BY_SIZE, SAY_BY_PROGRESS};
    return message_if(!arrangement_is_plain(arrangement),
                      SAY_ARRANGED(filters[arrangement.filter], orders[arrangement.order]));
}
