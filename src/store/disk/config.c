/* The config file, through inih.
 *
 * inih names only the first bad line of what it is given, and takes an indented line for more of
 * the one before. So it is given one line at a time, under the section that is open. */
#include "store/disk/config.h"

#include <errno.h>
#include <ini.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/path.h"
#include "base/scan.h"
#include "base/unicode.h"
#include "formats/bytes/decode.h"
#include "formats/model/collection.h"
#include "store/disk/disk.h"

/* inih cuts longer lines short, unless it was built otherwise. */
enum { CONFIG_MAX_BYTES = 1024 * 1024, LINE_MAX_BYTES = 190, FAULT_BYTES = 512 };

static const char blanks[] = " \t\r\v\f";

typedef struct {
    Config *config;
    char *section;
    uint32_t line;
} ConfigReader;

static void add_fault(Config *config, uint32_t line, const char *what)
{
    problem_format(&config->faults, config->path, line, "");
    unicode_add_clean(&config->faults, what, strlen(what));
    text_add_char(&config->faults, '\n');
}

void config_reject(Config *config, const Setting *setting, const char *format, ...)
{
    char what[FAULT_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(what, sizeof what, format, arguments);
    va_end(arguments);
    add_fault(config, setting->line, what);
}

static char *copy_label(const char *string)
{
    Text label = {0};
    unicode_set_label(&label, string, strlen(string));
    return text_release(&label);
}

static char *copy_lower(const char *string)
{
    char *copy = copy_label(string);
    for (char *at = copy; *at; at++)
        if (*at >= 'A' && *at <= 'Z')
            *at = (char)(*at - 'A' + 'a');
    return copy;
}

static int take_section(void *data, const char *section, const char *name, const char *value)
{
    (void)name, (void)value;
    ConfigReader *reader = data;
    if (!*section) /* a bad heading leaves the last one open */
        return 0;
    free(reader->section);
    reader->section = copy_lower(section);
    return 1;
}

static int take_setting(void *data, const char *section, const char *name, const char *value)
{
    (void)section;
    const ConfigReader *reader = data;
    Config *config = reader->config;
    if (!*name || !value)
        return 0;
    config->settings =
        memory_grow(config->settings, &config->capacity, config->count + 1, sizeof(Setting));
    config->settings[config->count++] = (Setting){.section = memory_copy_string(reader->section),
                                                  .name = copy_lower(name),
                                                  .value = copy_label(value),
                                                  .line = reader->line};
    return 1;
}

static bool starts_comment(char character)
{
    return character == '#' || character == ';';
}

/* Where `mark` first follows a blank, or NULL. */
static const char *after_blank(const char *line, char mark)
{
    for (const char *at = line; (at = strchr(at, mark)); at++)
        if (at > line && strchr(blanks, at[-1]))
            return at;
    return NULL;
}

static bool only_blanks(const char *text)
{
    return text[strspn(text, blanks)] == '\0';
}

static bool parse(ConfigReader *reader, const char *text, ini_handler take)
{
    const bool good = ini_parse_string(text, take, reader) == 0;
    if (!good)
        add_fault(reader->config, reader->line, "expected 'name = value' or '[section]'");
    return good;
}

/* inih names a section only along with a setting in it, so the heading is given an empty one. It
 * also skips whatever follows the ']'. */
static void read_heading(ConfigReader *reader, Text *line)
{
    text_add(line, "\n=");
    if (!parse(reader, line->bytes, take_section))
        return;
    const char *rest = strchr(line->bytes, ']') + 1;
    rest += strspn(rest, blanks);
    if (*rest != '\n' && !starts_comment(*rest))
        add_fault(reader->config, reader->line,
                  "what follows the ']' is ignored: put it on a line of its own");
}

/* '#' and ';' are keys too. In a list of keys '#' is always the key, and ';' after a blank always
 * starts a comment. Where the writer may well have meant the other, we say so. */
static void read_keys(ConfigReader *reader, const Text *line)
{
    Config *config = reader->config;
    const size_t count = config->count;
    if (!parse(reader, line->bytes, take_setting) || config->count == count)
        return;
    const char *keys = config->settings[count].value;
    const char *hash = *keys == '#' ? keys : after_blank(keys, '#');
    const char *comment = after_blank(line->bytes, ';');
    if (hash && !only_blanks(hash + 1))
        add_fault(config, reader->line,
                  "this '#' is read as a key: write Hash for the key, or ';' for a comment");
    else if (comment && only_blanks(comment + 1))
        add_fault(config, reader->line,
                  "this ';' is read as a comment: write Semicolon for the key");
}

static void read_setting(ConfigReader *reader, Text *line)
{
    const char *comment = after_blank(line->bytes, '#');
    if (comment)
        text_cut(line, (size_t)(comment - line->bytes));
    parse(reader, line->bytes, take_setting);
}

static void read_line(ConfigReader *reader, const char *at, size_t length)
{
    if (strspn(at, blanks) >= length || starts_comment(*at))
        return;
    if (length > LINE_MAX_BYTES) {
        add_fault(reader->config, reader->line, "the line is longer than 190 bytes");
        return;
    }
    Text line = {0};
    text_add_bytes(&line, at, length);
    if (*at == '[')
        read_heading(reader, &line);
    else if (strcmp(reader->section, "keys") == 0)
        read_keys(reader, &line);
    else
        read_setting(reader, &line);
    text_free(&line);
}

static void read_lines(Config *config, const char *at)
{
    ConfigReader reader = {.config = config, .section = memory_copy_string("")};
    while (*at) {
        at += strspn(at, blanks);
        const size_t length = scan_line_length(at);
        reader.line++;
        read_line(&reader, at, length);
        at = scan_next_line(at);
    }
    free(reader.section);
}

Config config_read(const char *path)
{
    Config config = {.path = memory_copy_string(path)};
    Text bytes = {0}, text = {0};
    const int error = disk_read(path, CONFIG_MAX_BYTES, &bytes);
    const char *fault =
        error ? strerror(error) : decode_text(&text, text_string(&bytes), bytes.length);
    if (!fault)
        read_lines(&config, text_string(&text));
    else if (error != ENOENT && error != ENOTDIR)
        add_fault(&config, 0, fault);
    text_free(&bytes);
    text_free(&text);
    return config;
}

Config config_load(void)
{
    char *folder = disk_own_folder("XDG_CONFIG_HOME", ".config");
    char *path = folder ? path_join(folder, "config") : memory_copy_string("");
    const Config config = config_read(path);
    free(path);
    free(folder);
    return config;
}

void config_free(Config *config)
{
    for (size_t i = 0; i < config->count; i++) {
        free(config->settings[i].section);
        free(config->settings[i].name);
        free(config->settings[i].value);
    }
    free(config->settings);
    free(config->path);
    text_free(&config->faults);
    *config = (Config){0};
}
