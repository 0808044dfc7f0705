/* A solution as a list of pushes: from the search's chain of positions, and on to LURD. */
#ifndef SOLVER_SOLUTION_PUSH_LIST_H
#define SOLVER_SOLUTION_PUSH_LIST_H

#include "solver/board/macro.h"
#include "solver/search/search.h"

typedef struct {
    Cell crate;
    Move direction;
} Push;

/* A zeroed PushList is empty. */
typedef struct {
    Push *pushes;
    size_t count, capacity;
} PushList;

void push_list_add(PushList *line, Pool *pool, Push push);
void push_list_add_macro(PushList *line, const SearchContext *context, MacroList macros,
                         int32_t index);

/* The pushes of a search that has a solution. The context's course must be forward. */
PushList push_list_trace(const SearchContext *context);

/* The line in LURD from the search's root, with shortest walks, ending on the exit if there is one.
 * The string belongs to the context's pool. */
char *push_list_spell(const PushList *line, const SearchContext *context);

#endif
