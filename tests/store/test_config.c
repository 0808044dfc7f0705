/* The config file: settings with their lines, and bad lines by number. */
#include "support/testing.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "store/disk/config.h"
#include "support/scratch.h"

/* `summary` has "LINE section.name=value" for each setting, then each fault without its path. */
static void check(const char *contents, const char *summary)
{
    char *folder = scratch_new();
    if (contents)
        scratch_write(folder, "cratecrawl/config", contents);
    setenv("XDG_CONFIG_HOME", folder, 1);
    Config config = config_load();
    Text found = {0};
    for (size_t i = 0; i < config.count; i++) {
        const Setting *setting = &config.settings[i];
        text_format(&found, "%" PRIu32 " %s.%s=%s\n", setting->line, setting->section,
                    setting->name, setting->value);
    }
    for (const char *at = text_string(&config.faults); *at; at = strchr(at, '\n') + 1) {
        assert_memory_equal(at, config.path, strlen(config.path));
        at += strlen(config.path);
        text_add_bytes(&found, at, strcspn(at, "\n") + 1);
    }
    assert_string_equal(text_string(&found), summary);
    text_free(&found);
    config_free(&config);
    scratch_free(folder);
}

TEST(no_file_is_no_fault)
{
    check(NULL, "");
}

TEST(settings_have_their_sections_and_lines)
{
    check("\xEF\xBB\xBFtheme=plain\r\n# note\r\n\r\n[Keys] ; note\r\n  Undo = U z ; "
          "note\r\n\tredo: y",
          "1 .theme=plain\n5 keys.undo=U z\n6 keys.redo=y\n");
}

TEST(every_bad_line_is_named_and_the_rest_applies)
{
    check("[screen]\nwhat\n[keys\n= 3\ntheme = \033plain\n",
          "5 screen.theme=plain\n"
          ":2: expected 'name = value' or '[section]'\n"
          ":3: expected 'name = value' or '[section]'\n"
          ":4: expected 'name = value' or '[section]'\n");
}

TEST(a_setting_on_the_line_of_a_heading_is_reported)
{
    check("[screen] theme = rogue\nclock = on\n[keys]]\n[input] # note\n[solver]; note\n",
          "2 screen.clock=on\n"
          ":1: what follows the ']' is ignored: put it on a line of its own\n"
          ":3: what follows the ']' is ignored: put it on a line of its own\n");
}

TEST(hash_and_semicolon_stay_keys_where_they_were)
{
    check("[keys]\nundo = #\nredo = y #\nhint=;\nquit = q # ; note\ncheck = ; no key\n",
          "2 keys.undo=#\n3 keys.redo=y #\n4 keys.hint=;\n5 keys.quit=q #\n6 keys.check=\n");
}

TEST(a_mark_that_may_be_key_or_comment_is_reported)
{
    check("[keys]\nundo = u # z\nredo = # y\nright = l ;\n",
          "2 keys.undo=u # z\n3 keys.redo=# y\n4 keys.right=l\n"
          ":2: this '#' is read as a key: write Hash for the key, or ';' for a comment\n"
          ":3: this '#' is read as a key: write Hash for the key, or ';' for a comment\n"
          ":4: this ';' is read as a comment: write Semicolon for the key\n");
}

TEST(outside_keys_either_mark_starts_a_comment)
{
    check("theme = rogue # dark\nclock = on ;\nname = a#b\n",
          "1 .theme=rogue\n2 .clock=on\n3 .name=a#b\n");
}

TEST(a_long_line_is_not_read_as_two)
{
    Text contents = {0};
    text_format(&contents, "; %300s\na = %300s\nc = 3\n", "x = 1", "b = 2");
    check(contents.bytes, "3 .c=3\n:2: the line is longer than 190 bytes\n");
    text_free(&contents);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_file_is_no_fault),
        cmocka_unit_test(settings_have_their_sections_and_lines),
        cmocka_unit_test(every_bad_line_is_named_and_the_rest_applies),
        cmocka_unit_test(a_setting_on_the_line_of_a_heading_is_reported),
        cmocka_unit_test(hash_and_semicolon_stay_keys_where_they_were),
        cmocka_unit_test(a_mark_that_may_be_key_or_comment_is_reported),
        cmocka_unit_test(outside_keys_either_mark_starts_a_comment),
        cmocka_unit_test(a_long_line_is_not_read_as_two),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
