/* The board of a Scene, turned as the player sees it. */
#ifndef GAME_SCENE_SCENE_BOARD_H
#define GAME_SCENE_SCENE_BOARD_H

#include "base/text.h"
#include "game/scene/square.h"
#include "game/scene/viewpoint.h"
#include "rules/position.h"

/* Zeroed, there is none. */
typedef struct {
    Region region;
    SceneSquare *squares; /* those of the region, row by row */
    Region frame;         /* the level itself; a shape that is being drawn may reach beyond it */
    uint32_t number;      /* changes whenever another board takes the place of this one */
    Place here;           /* the player, or the cursor while the keys move that */
    Place focus;          /* to be kept in view */
    bool has_cursor;
    Place cursor;
    Region selection;
    bool on_plane; /* it is being drawn, and may grow on any side */
    bool gripped;  /* the mouse is drawing on it, so it must not be resized */
} SceneBoard;

/* A board of nothing but outside. */
SceneBoard scene_board_blank(Region region);

/* The walls, targets, crates and player of a position. */
SceneBoard scene_board_of(Viewpoint viewpoint, const Position *position);

void scene_board_free(SceneBoard *board);

/* Beyond the region, all is outside. */
SceneSquare scene_board_at(const SceneBoard *board, Place place);

/* One of the level's squares, to be changed. */
SceneSquare *scene_board_square(const SceneBoard *board, Viewpoint viewpoint, Square square);

/* Gives a mark to each of the level's squares for which `marked` is set. It may be NULL. */
void scene_board_mark(const SceneBoard *board, Viewpoint viewpoint, const bool *marked,
                      SquareMark mark);

/* Marks where crates go in the first `count` of some moves. */
void scene_board_mark_way(const SceneBoard *board, Viewpoint viewpoint, Square player,
                          const char *moves, size_t count);

/* Appends the rows as text, with a letter for each square. */
void scene_board_print(const SceneBoard *board, Text *rows);

/* Appends one row, with two letters for each square: what stands there, and what is beneath it. */
void scene_board_print_wide_row(const SceneBoard *board, int32_t row, Text *line);

#endif
