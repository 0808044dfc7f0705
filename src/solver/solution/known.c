/* The positions along known solutions. */
#include "solver/solution/known.h"

#include "rules/move.h"
#include "solver/board/course.h"

/* Copying this much for each question takes about a millisecond. */
enum { MAX_BYTES = 1 << 20 };

void known_add(StateTable *known, const Position *position, const char *solution)
{
    const Grid *grid = known->grid;
    StateTable line;
    table_init(&line, known->pool, grid);
    SearchState state;
    state_from_position(&state, grid, position);
    NodeId last = table_append(&line, &state, NO_NODE);
    Cell player = grid_cell(grid, position->player);
    bool fits = true;
    for (Move move; fits && move_from_letter(*solution, &move); solution++) {
        player += grid->step[move];
        if (bits_has(state.crates, player)) {
            state_move(&state, &state, grid, player, player + grid->step[move], player);
            state_settle(&state, grid);
            last = table_append(&line, &state, last);
            fits = line.count * line.entry_bytes <= MAX_BYTES;
        }
    }
    if (fits && (known->count + line.count) * line.entry_bytes > MAX_BYTES)
        table_clear(known);
    for (NodeId after = NO_NODE; fits && last != NO_NODE; last = table_entry(&line, last)->parent) {
        table_recall(&line, last, &state);
        table_add(known, &state, after, &after);
    }
    table_free(&line);
}

void known_share(const StateTable *known, StateTable *table)
{
    SearchState state;
    for (NodeId node = 0, copy; node < known->count; node++) {
        table_recall(known, node, &state);
        table_add(table, &state, table_entry(known, node)->parent, &copy);
        table_entry(table, copy)->tag = BACKWARD;
    }
}
