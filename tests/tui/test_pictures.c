/* What squares look like, and where the board goes. */
#include "support/testing.h"

#include <string.h>

#include "base/memory.h"
#include "support/game.h"
#include "support/sitting.h"
#include "tui/art/sprite.h"
#include "tui/common/square_view.h"

#define SQUARE(...)                                                                                \
    {                                                                                              \
#__VA_ARGS__,                                                                              \
        {                                                                                          \
            __VA_ARGS__                                                                            \
        }                                                                                          \
    }

typedef struct {
    const char *name;
    SceneSquare square;
} Sample;

static const Sample everywhere[] = {
    SQUARE(.ground = PIECE_FLOOR),
    SQUARE(.ground = PIECE_WALL),
    SQUARE(.piece = PIECE_CRATE),
    SQUARE(.piece = PIECE_PLAYER),
    SQUARE(.piece = PIECE_CRATE, .ground = PIECE_TARGET),
    SQUARE(.piece = PIECE_CRATE, .marks = MARK_BLAMED),
    SQUARE(.piece = PIECE_CRATE, .marks = MARK_SELECTED),
    SQUARE(.piece = PIECE_CRATE, .marks = MARK_HINT, .way = MOVE_UP),
    SQUARE(.piece = PIECE_CRATE, .marks = MARK_HINT, .way = MOVE_LEFT),
    SQUARE(.marks = MARK_REACH),
    SQUARE(.marks = MARK_WAY_END),
};

static const Sample in_puzzles_and_the_editor[] = {
    SQUARE(.ground = PIECE_TARGET),
    SQUARE(.ground = PIECE_TARGET, .piece = PIECE_PLAYER),
    SQUARE(.ground = PIECE_TARGET, .marks = MARK_REACH),
    SQUARE(.ground = PIECE_TARGET, .marks = MARK_AT_STAKE),
    SQUARE(.piece = PIECE_CRATE, .marks = MARK_UNUSED),
    SQUARE(.piece = PIECE_UNKNOWN),
    SQUARE(.marks = MARK_DEAD),
    SQUARE(.marks = MARK_AT_STAKE),
    SQUARE(.marks = MARK_UNUSED),
    SQUARE(.marks = MARK_GAP),
    SQUARE(.marks = MARK_IMAGE),
};

static const Sample in_the_dungeon[] = {
    SQUARE(.ground = PIECE_TARGET),
    SQUARE(.ground = PIECE_GOLD),
    SQUARE(.ground = PIECE_DOORWAY),
    SQUARE(.ground = PIECE_STAIRS_OPEN),
    SQUARE(.ground = PIECE_STAIRS_LOCKED),
    SQUARE(.piece = PIECE_DUNGEON_BAT),
    SQUARE(.piece = PIECE_DUNGEON_BAT, .ground = PIECE_TARGET),
    SQUARE(.piece = PIECE_PLAYER, .pose = POSE_FALLEN),
    SQUARE(.marks = MARK_UNSAFE),
};

static const Sample in_nests[] = {
    SQUARE(.ground = PIECE_TAR),
    SQUARE(.ground = PIECE_BAT_NEST, .count = 3),
    SQUARE(.ground = PIECE_BAT_NEST, .count = 3, .marks = MARK_UNSAFE),
    SQUARE(.ground = PIECE_BAT_NEST, .count = 3, .piece = PIECE_PLAYER),
    SQUARE(.ground = PIECE_BAT_NEST, .count = 3, .piece = PIECE_BOAR, .number = 1),
    SQUARE(.piece = PIECE_BAT, .number = 1),
    SQUARE(.piece = PIECE_BEETLE, .number = 1),
    SQUARE(.piece = PIECE_BOAR, .number = 1),
    SQUARE(.piece = PIECE_BOAR, .number = 1, .marks = MARK_UNSAFE),
    SQUARE(.piece = PIECE_CRATE, .marks = MARK_UNSAFE),
    SQUARE(.marks = MARK_UNSAFE),
    SQUARE(.marks = MARK_CHARGE, .way = MOVE_LEFT),
    SQUARE(.marks = MARK_CHARGE, .way = MOVE_UP),
    SQUARE(.marks = MARK_BELL),
};

/* These differ in what is written on them, which the painter knows nothing of. */
static const Sample numbered[] = {
    SQUARE(.ground = PIECE_BAT_NEST, .count = 3),
    SQUARE(.ground = PIECE_BAT_NEST, .count = 4),
    SQUARE(.ground = PIECE_BOAR_NEST, .count = 4),
    SQUARE(.ground = PIECE_BOAR_NEST, .marks = MARK_HATCHED, .nest_number = 1),
    SQUARE(.ground = PIECE_BOAR_NEST, .marks = MARK_HATCHED, .nest_number = 2),
    SQUARE(.ground = PIECE_BAT_NEST, .count = 3, .piece = PIECE_PLAYER),
    SQUARE(.ground = PIECE_BAT_NEST, .count = 4, .piece = PIECE_PLAYER),
    SQUARE(.piece = PIECE_BEETLE, .number = 1),
    SQUARE(.piece = PIECE_BEETLE, .number = 2),
    SQUARE(.piece = PIECE_BEETLE, .number = 2, .pose = POSE_RESTING),
};

static Painting painting_of(SceneSquare square, int side)
{
    return painter_paint(&(SquareInView){.square = square}, side);
}

/* Whether changing the colours of one could give the other. */
static bool are_one_shape(const Painting *a, const Painting *b)
{
    const int side = a->picture.side;
    for (int i = 0; i < side * side; i++)
        for (int j = 0; j < i; j++)
            if ((a->picture.pixels[i / side][i % side] == a->picture.pixels[j / side][j % side]) !=
                (b->picture.pixels[i / side][i % side] == b->picture.pixels[j / side][j % side]))
                return false;
    return strcmp(a->sign, b->sign) == 0 && a->warns == b->warns;
}

static void check_shapes(const Sample *own, size_t own_count, int side)
{
    const size_t common = COUNT_OF(everywhere);
    for (size_t i = 0; i < common + own_count; i++) {
        const Sample *one = i < common ? &everywhere[i] : &own[i - common];
        const Painting painting = painting_of(one->square, side);
        for (size_t j = 0; j < i; j++) {
            const Sample *other = j < common ? &everywhere[j] : &own[j - common];
            const Painting earlier = painting_of(other->square, side);
            if (are_one_shape(&painting, &earlier))
                fail_msg("at %d pixels {%s} is {%s} in other colours", side, one->name,
                         other->name);
        }
    }
}

TEST(no_picture_is_told_from_another_by_colour_alone)
{
    for (Size size = SIZE_LARGE; size <= SIZE_LARGEST; size++) {
        const int side = square_width(size);
        check_shapes(in_puzzles_and_the_editor, COUNT_OF(in_puzzles_and_the_editor), side);
        check_shapes(in_the_dungeon, COUNT_OF(in_the_dungeon), side);
        check_shapes(in_nests, COUNT_OF(in_nests), side);
    }
}

static void check_glyphs(const Sample *samples, size_t count, const Theme *theme, Size size)
{
    for (size_t i = 0; i < count; i++) {
        const Glyph one = theme_glyph(theme, samples[i].square, size);
        for (size_t j = 0; j < i; j++) {
            const Glyph other = theme_glyph(theme, samples[j].square, size);
            if (memcmp(one.rows, other.rows, sizeof one.rows) == 0 &&
                one.style.emphasis == other.style.emphasis)
                fail_msg("theme %d, size %d: {%s} looks like {%s}", theme->name, size,
                         samples[i].name, samples[j].name);
        }
    }
}

TEST(nor_is_any_state_of_nests_or_the_editor_in_glyphs)
{
    for (ThemeName name = THEME_DEFAULT; name < THEME_TILES; name++) {
        const Theme theme = {.name = name};
        const Size most = theme_size(&theme) < SIZE_LARGE ? SIZE_NORMAL : SIZE_LARGE;
        for (Size size = SIZE_NORMAL; size <= most; size++) {
            check_glyphs(in_puzzles_and_the_editor, COUNT_OF(in_puzzles_and_the_editor), &theme,
                         size);
            check_glyphs(in_nests, COUNT_OF(in_nests), &theme, size);
            check_glyphs(numbered, COUNT_OF(numbered), &theme, size);
        }
    }
}

TEST(every_letter_of_every_sprite_has_a_colour)
{
    static const char *const sprites[][14] = {
#define SPRITE(id, ...) {__VA_ARGS__},
#include "tui/art/sprites.def"
#undef SPRITE
    };
    static const int sides[] = {4, 6, 8, 10, 14};
    for (size_t i = 0; i < COUNT_OF(sprites); i++) {
        for (size_t drawing = 0, left = 0; drawing < COUNT_OF(sides); drawing++) {
            Picture picture = {.side = sides[drawing]};
            sprite_stamp((Sprite)(i + 1), (Stamp){HUE_WOOD, .way = MOVE_RIGHT}, &picture);
            for (int y = 0; y < picture.side; y++) {
                assert_int_equal(strlen(sprites[i][y]), 46);
                for (int x = 0; x < picture.side; x++)
                    assert_int_equal(picture.pixels[y][x] == PIXEL_CLEAR,
                                     strchr(". ", sprites[i][y][left + (size_t)x]) != NULL);
            }
            left += (size_t)picture.side + 1;
        }
    }
}

TEST(walls_join_up_and_crates_stand_apart)
{
    for (int side = 6; side <= PICTURE_MOST_SIDE; side += 2) {
        SquareInView wall = {.square.ground = PIECE_WALL};
        const Pixel rim = painter_paint(&wall, side).picture.pixels[1][side - 1];
        wall.round.walls[1][2] = true;
        assert_int_not_equal(painter_paint(&wall, side).picture.pixels[1][side - 1], rim);
        assert_int_equal(painter_paint(&wall, side).picture.pixels[0][side - 1], rim);
    }
    for (int side = 4; side <= PICTURE_MOST_SIDE; side += 2) {
        enum { FIRST_GREY = 232, LAST_DARK_GREY = 237 };
        const Picture crate = painting_of((SceneSquare){.piece = PIECE_CRATE}, side).picture;
        for (int i = 0; i < side; i++) {
            assert_between(crate.pixels[side - 1][i], FIRST_GREY, LAST_DARK_GREY);
            assert_between(crate.pixels[i][side - 1], FIRST_GREY, LAST_DARK_GREY);
        }
    }
}

static int way_faced(Sitting *sitting, const char *commands)
{
    sitting_say(sitting, commands);
    Scene scene;
    session_scene(sitting->application.session, &scene);
    const SceneSquare player = scene_board_at(&scene.board, scene.board.here);
    scene_free(&scene);
    return player.pose == POSE_TURNED ? (int)player.way : -1;
}

TEST(the_player_faces_the_way_last_moved)
{
    Sitting *sitting = sitting_with("######|#@$ .#|#    #|######");
    assert_int_equal(way_faced(sitting, "look"), -1);
    assert_int_equal(way_faced(sitting, "right"), MOVE_RIGHT);
    assert_int_equal(way_faced(sitting, "down;left"), MOVE_LEFT);
    assert_int_equal(way_faced(sitting, "undo"), MOVE_DOWN);
    assert_int_equal(way_faced(sitting, "turn"), MOVE_LEFT);
    assert_int_equal(way_faced(sitting, "restart"), -1);
    sitting_close(sitting);
}

/* On the screen */

static Game start(const char *levels, const char *config, int columns, int rows)
{
    Game game = game_prepare(levels, config);
    game.launch.columns = columns;
    game.launch.rows = rows;
    game_launch(&game);
    return game;
}

/* How many columns of a row have a ground of their own. */
static int painted_width(const Game *game, int row)
{
    int width = 0;
    pty_finish_frame(game->pty);
    for (int column = 0; column < game->launch.columns; column++)
        width += pty_cell(game->pty, column, row).background != DEFAULT_COLOUR;
    return width;
}

TEST(squares_grow_with_the_window_and_keep_their_size_after_a_win)
{
    static const char level[] = "#######|#@$.  #|#     #|#     #|#     #|#     #|#######|";
    static const struct {
        int columns, rows, square;
    } windows[] = {{80, 18, 4},   {80, 24, 6},   {100, 31, 8},
                   {160, 48, 12}, {200, 70, 16}, {44, 24, 6}};
    for (size_t i = 0; i < COUNT_OF(windows); i++) {
        Game game = start(level, "theme = default\n", windows[i].columns, windows[i].rows);
        assert_int_equal(painted_width(&game, windows[i].rows / 2), 7 * windows[i].square);
        game_see(&game, "l", "Solved");
        assert_int_equal(painted_width(&game, windows[i].rows / 2), 7 * windows[i].square);
        game_end(&game);
    }
}

TEST(a_board_that_fills_the_window_has_its_results_along_its_foot)
{
    Game game =
        start("############|#@$.       #|#          #|#          #|#          #|#          #|"
              "############|Solution|R|",
              "theme = default\n", 80, 24);
    game_see(&game, "l", "moves 1  on par|best -  par 1");
    assert_int_equal(painted_width(&game, 18), 12 * 6);
    game_end(&game);
}

TEST(spare_width_has_par_the_bests_and_the_verdict)
{
    Game game = start("######|#@$ .#|#    #|######|Solution|RR|", "theme = default\n", 100, 24);
    game_see(&game, "", "moves      -    2|pushes     -    2");
    game_see(&game, "c", "verdict  Solvable");
    game_see(&game, "llrjlk", "verdict  not asked");
    game_see(&game, "", "moves      2    2");
    game_end(&game);
}

TEST(a_screen_reader_and_ssh_keep_the_letters)
{
    static const char level[] = "######|#@$ .#|#    #|######|";
    Game game = start(level, "theme = default\ncursor = on\n", 160, 48);
    game_see(&game, "", "(@@)");
    pty_finish_frame(game.pty);
    assert_false(pty_find(game.pty, "verdict", NULL, NULL));
    game_end(&game);

    game = game_prepare(level, "theme = default\n");
    game.launch.environment[0] = "SSH_TTY=/dev/pts/0";
    game_launch(&game);
    game_see(&game, "j", "██@▼· · · ██");
    game_see(&game, "ffff", "▀▀▀▀");
    game_end(&game);
}

TEST(each_monster_has_the_number_of_its_row)
{
    static const char *const looks[][2] = {{"theme = default\n", "#1"},
                                           {"theme = default\nsquares = normal\n", "E1"},
                                           {"glyphs = ascii\ntheme = default\n", "}o1{"},
                                           {"", "1 Beetle, F4"}};
    for (size_t i = 0; i < COUNT_OF(looks); i++) {
        Game game = game_prepare("", looks[i][0]);
        game.launch.arguments = "nests --seed 7";
        game.launch.input = NULL;
        game.pty = pty_start(&game.launch);
        game_see(&game, "", "1 Beetle nest");
        pty_type(game.pty, i == 0 ? "..." : "..");
        pty_expect(game.pty, looks[i][1]);
        game_end(&game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_picture_is_told_from_another_by_colour_alone),
        cmocka_unit_test(nor_is_any_state_of_nests_or_the_editor_in_glyphs),
        cmocka_unit_test(every_letter_of_every_sprite_has_a_colour),
        cmocka_unit_test(walls_join_up_and_crates_stand_apart),
        cmocka_unit_test(the_player_faces_the_way_last_moved),
        cmocka_unit_test(squares_grow_with_the_window_and_keep_their_size_after_a_win),
        cmocka_unit_test(a_board_that_fills_the_window_has_its_results_along_its_foot),
        cmocka_unit_test(spare_width_has_par_the_bests_and_the_verdict),
        cmocka_unit_test(a_screen_reader_and_ssh_keep_the_letters),
        cmocka_unit_test(each_monster_has_the_number_of_its_row),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
