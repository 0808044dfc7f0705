/* A solution as a list of pushes: from the search's chain of positions, and on to LURD. */
#ifndef SOLVER_SOLUTION_PUSH_LIST_H
#define SOLVER_SOLUTION_PUSH_LIST_H

#include "solver/board/macro.h"
#include "solver/search/search.h"

void push_list_add_macro(PushList *line, const SearchContext *context, MacroList macros,
                         int32_t index);

/* The steps that lead from the first position of a node's line to the node, in the context's way.
 */
PushList push_list_follow(const SearchContext *context, const StateTable *table, NodeId node);

/* The pushes of a search that has a solution. The context's course must be forward. */
PushList push_list_trace(const SearchContext *context);

/* A forward line in LURD, with shortest walks, which ends on `finish` unless that is NO_CELL. The
 * string belongs to the pool. */
char *line_spell(const StepLine *line, Pool *pool, const Grid *grid, Cell finish);

#endif
