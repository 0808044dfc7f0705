/* Making a Scene's board, marking it and printing it. */
#include "game/scene/scene_board.h"

#include <ctype.h>
#include <stdlib.h>

#include "base/memory.h"
#include "formats/model/board.h"
#include "rules/move.h"

SceneBoard scene_board_blank(Region region)
{
    SceneBoard board = {.region = region, .frame = region};
    board.squares = memory_new((size_t)region_size(region), sizeof *board.squares);
    for (int32_t i = 0; i < region_size(region); i++)
        board.squares[i].ground = PIECE_OUTSIDE;
    return board;
}

SceneBoard scene_board_of(Viewpoint viewpoint, const Position *position)
{
    const Level *level = viewpoint.level;
    SceneBoard board = scene_board_blank(
        (Region){{0, 0}, viewpoint_width(viewpoint), viewpoint_height(viewpoint)});
    for (Square square = 0; square < level_squares(level); square++) {
        const char character = board_character(level, position, square);
        const bool inside = level_has(level, square, TILE_FLOOR | TILE_WALL);
        SceneSquare *seen = scene_board_square(&board, viewpoint, square);
        if (inside || character != ' ')
            *seen = square_of_xsb(character);
        seen->marks = inside ? 0 : MARK_WALLED_OFF;
    }
    if (position_has_crate(position, position->player))
        scene_board_square(&board, viewpoint, position->player)->marks |= MARK_ON_CRATE;
    board.here = board.focus = viewpoint_place(viewpoint, position->player);
    return board;
}

void scene_board_free(SceneBoard *board)
{
    free(board->squares);
    *board = (SceneBoard){0};
}

SceneSquare scene_board_at(const SceneBoard *board, Place place)
{
    return region_holds(board->region, place) ? board->squares[region_index(board->region, place)]
                                              : (SceneSquare){.ground = PIECE_OUTSIDE};
}

SceneSquare *scene_board_square(const SceneBoard *board, Viewpoint viewpoint, Square square)
{
    const Place place = place_add(board->frame.corner, viewpoint_place(viewpoint, square));
    return &board->squares[region_index(board->region, place)];
}

void scene_board_mark(const SceneBoard *board, Viewpoint viewpoint, const bool *marked,
                      SquareMark mark)
{
    for (Square square = 0; marked && square < level_squares(viewpoint.level); square++)
        if (marked[square] && level_has(viewpoint.level, square, TILE_FLOOR))
            scene_board_square(board, viewpoint, square)->marks |= mark;
}

void scene_board_mark_way(const SceneBoard *board, Viewpoint viewpoint, Square player,
                          const char *moves, size_t count)
{
    SceneSquare *crate = NULL;
    for (Move move; count > 0 && move_from_letter(*moves, &move); moves++, count--) {
        player = level_neighbour(viewpoint.level, player, move);
        if (*moves != move_letter(move, true))
            continue;
        crate =
            scene_board_square(board, viewpoint, level_neighbour(viewpoint.level, player, move));
        crate->marks |= MARK_WAY;
    }
    if (crate)
        crate->marks |= MARK_WAY_END;
}

void scene_board_print(const SceneBoard *board, Text *rows)
{
    for (int32_t i = 0; i < region_size(board->region); i++) {
        text_add_char(rows, piece_info(square_piece(board->squares[i]))->letter);
        if ((i + 1) % board->region.width == 0)
            text_add_char(rows, '\n');
    }
}

void scene_board_print_wide_row(const SceneBoard *board, int32_t row, Text *line)
{
    for (Place place = {0, row}; place.column < board->region.width; place.column++) {
        const SceneSquare square = scene_board_at(board, place);
        const bool charged =
            square.marks & MARK_CHARGE && piece_info(square.ground)->form != FORM_NEST;
        const char letter =
            piece_info(square.ground == PIECE_WALL ? PIECE_WALL : square.piece)->letter;
        text_format(line, "%c%c", square.pose == POSE_RESTING ? tolower(letter) : letter,
                    piece_info(charged ? PIECE_CHARGE_UP : square.ground)->letter);
    }
}
