/* The tables of commands, settings and themes. */
#include "support/testing.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "settings/settings.h"
#include "support/program.h"
#include "support/scratch.h"
#include "tui/common/theme.h"

TEST(no_default_key_hides_another_and_each_name_reads_back)
{
    Bindings bindings;
    bindings_default(&bindings);
    for (Command command = COMMAND_UP; command < COMMAND_COUNT; command++) {
        assert_int_not_equal(bindings.keys[command][0], NO_KEY);
        for (const Key *key = bindings.keys[command]; *key != NO_KEY; key++) {
            assert_int_equal(key_parse(key_name(*key).text), *key);
            assert_false(*key < 0x80 && strchr("ABCDO[", *key));
            for (unsigned scope = SCOPE_PUZZLE; scope <= SCOPE_TESTING; scope *= 2)
                if (command_info(command)->scopes & scope)
                    assert_int_equal(bindings_find(&bindings, (Scope)scope, *key), command);
        }
    }
}

TEST(key_names_are_read_in_any_case)
{
    assert_int_equal(key_parse("ctrl-r"), KEY_CTRL | 'r');
    assert_int_equal(key_parse("Ctrl-H"), KEY_ERASE);
    assert_int_equal(key_parse("shift-a"), 'A');
    assert_int_equal(key_parse("f12"), KEY_FUNCTION + 11);
    assert_int_equal(key_parse("semicolon"), ';');
    static const char *const nonsense[] = {"", "F13", "Ctrl-", "Ctrl-1", "Alt-x", "zz"};
    for (size_t i = 0; i < COUNT_OF(nonsense); i++)
        assert_int_equal(key_parse(nonsense[i]), NO_KEY);
}

TEST(bad_lines_are_reported_by_number_and_the_rest_applies)
{
    char *folder = scratch_new(), *path = scratch_path(folder, "config");
    scratch_write(folder, "config",
                  "live = yes\n[screen]\ntheme = pink\nsquares = Large\ntime = 1\n[solver]\n"
                  "time = 0.5\nmemory = nan\ncolour = 3\n[input]\nescape-delay = 40\n"
                  "[keys]\nundo = c F2\nredo = y Hyper\nfly = f\nquit = Ctrl-C\nhint =\n");
    Config config = config_read(path);
    Settings settings;
    settings_read(&settings, &config);
    static const char *const faults[] = {
        ":3: theme must be default,", ":5: time belongs in [solver]", ":8: memory must be from",
        ":9: there is no setting",    ":14: there is no key called",  ":15: there is no command",
        ":16: Ctrl-C cannot be bound"};
    for (size_t i = 0; i < COUNT_OF(faults); i++)
        assert_contains(config.faults.bytes, faults[i]);
    assert_true(settings.live && !settings.dead_squares && !settings.clock);
    assert_int_equal(settings.squares, SQUARES_LARGE);
    assert_int_equal(settings.budget.seconds * 1000, 500);
    assert_int_equal(settings.budget.memory_mib, SOLVER_DEFAULT_MIB);
    assert_between(settings.terminal.escape_delay * 1000, 39, 40);
    static const struct {
        Key key;
        Command command;
    } bound[] = {
        {'c', COMMAND_UNDO}, {'z', COMMAND_NONE}, {'y', COMMAND_REDO}, {'t', COMMAND_NONE}};
    for (size_t i = 0; i < COUNT_OF(bound); i++)
        assert_int_equal(bindings_find(&settings.bindings, SCOPE_PUZZLE, bound[i].key),
                         bound[i].command);
    assert_int_equal(settings.bindings.keys[COMMAND_CHECK][0], NO_KEY);
    config_free(&config);
    free(path);
    scratch_free(folder);
}

static bool is_blank(Piece piece)
{
    return piece == PIECE_OUTSIDE || piece == PIECE_ROCK || piece == PIECE_FLOOR ||
           piece == PIECE_GROUND;
}

/* A small square has room only for a nest's count. The list beside the room names its kind. */
static bool may_be_alike(Piece a, Piece b, Size size)
{
    return !(piece_info(a)->scopes & piece_info(b)->scopes) || (is_blank(a) && is_blank(b)) ||
           (size == SIZE_SMALL && piece_info(a)->form == FORM_NEST &&
            piece_info(b)->form == FORM_NEST);
}

/* The theme has no colour, so all that can differ is the characters and their emphasis. */
static void check_glyphs(const Theme *theme, Size size)
{
    for (Piece piece = PIECE_OUTSIDE; piece < PIECE_COUNT; piece++) {
        const Glyph glyph = theme_glyph(theme, (SceneSquare){.piece = piece, .count = 3}, size);
        for (int row = 0; row < square_height(size); row++) {
            assert_int_equal(canvas_width(glyph.rows[row]), square_width(size));
            assert_true(theme->unicode || strlen(glyph.rows[row]) == (size_t)square_width(size));
        }
        for (Piece earlier = PIECE_OUTSIDE; earlier < piece; earlier++) {
            const Glyph other =
                theme_glyph(theme, (SceneSquare){.piece = earlier, .count = 3}, size);
            if (!may_be_alike(piece, earlier, size) && strcmp(glyph.rows[0], other.rows[0]) == 0 &&
                strcmp(glyph.rows[1], other.rows[1]) == 0 &&
                glyph.style.emphasis == other.style.emphasis)
                fail_msg("theme %d, size %d: '%s' and '%s' are both '%s'", theme->name, size,
                         piece_info(earlier)->name, piece_info(piece)->name, glyph.rows[0]);
        }
    }
}

TEST(every_piece_is_told_apart_by_its_glyph)
{
    const bool utf8 = setlocale(LC_CTYPE, "C.UTF-8") != NULL;
    for (ThemeName name = THEME_DEFAULT; name < THEME_TILES; name++) {
        for (int unicode = 0; unicode <= utf8; unicode++) {
            const Theme theme = {.name = name, .unicode = unicode};
            check_glyphs(&theme, SIZE_SMALL);
            check_glyphs(&theme, SIZE_NORMAL);
            if (theme_size(&theme) == SIZE_LARGE)
                check_glyphs(&theme, SIZE_LARGE);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_default_key_hides_another_and_each_name_reads_back),
        cmocka_unit_test(key_names_are_read_in_any_case),
        cmocka_unit_test(bad_lines_are_reported_by_number_and_the_rest_applies),
        cmocka_unit_test(every_piece_is_told_apart_by_its_glyph),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
