/* The config file, through inih.
 *
 * inih names only the first bad line of what it is given, and takes an indented line for more of
 * the one before. So it is given one line at a time, under the section that is open. */
#include "store/config.h"

#include <errno.h>
#include <ini.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/unicode.h"
#include "formats/bytes/decode.h"
#include "formats/model/collection.h"
#include "store/disk.h"

/* inih cuts longer lines short, unless it was built otherwise. */
enum { CONFIG_MAX_BYTES = 1024 * 1024, LINE_MAX_BYTES = 190, FAULT_BYTES = 512 };

typedef struct {
    Config *config;
    char *section;
    uint32_t line;
} Reader;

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
    Reader *reader = data;
    if (!*section) /* a bad heading leaves the last one open */
        return 0;
    free(reader->section);
    reader->section = copy_lower(section);
    return 1;
}

static int take_setting(void *data, const char *section, const char *name, const char *value)
{
    (void)section;
    const Reader *reader = data;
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

/* inih tells of a section only along with a setting in it, so a heading gets an empty one. */
static void read_line(Reader *reader, const char *at, size_t length)
{
    if (*at == '#' || *at == ';')
        return;
    if (length > LINE_MAX_BYTES) {
        add_fault(reader->config, reader->line, "the line is longer than 190 bytes");
        return;
    }
    const bool heading = *at == '[';
    Text line = {0};
    text_format(&line, "%.*s\n%s", (int)length, at, heading ? "=\n" : "");
    if (ini_parse_string(line.bytes, heading ? take_section : take_setting, reader) != 0)
        add_fault(reader->config, reader->line, "expected 'name = value' or '[section]'");
    text_free(&line);
}

static void read_lines(Config *config, const char *at)
{
    Reader reader = {.config = config, .section = memory_copy_string("")};
    while (*at) {
        at += strspn(at, " \t");
        const size_t length = strcspn(at, "\n");
        reader.line++;
        read_line(&reader, at, length);
        at += length + (at[length] == '\n');
    }
    free(reader.section);
}

Config config_read(const char *path)
{
    Config config = {.path = memory_copy_string(path)};
    Text bytes = {0}, text = {0};
    const int error = disk_read(path, CONFIG_MAX_BYTES, &bytes);
    if (!error && !decode_text(&text, text_string(&bytes), bytes.length))
        read_lines(&config, text_string(&text));
    else if (error != ENOENT && error != ENOTDIR)
        add_fault(&config, 0, strerror(error));
    text_free(&bytes);
    text_free(&text);
    return config;
}

Config config_load(void)
{
    char *folder = disk_own_folder("XDG_CONFIG_HOME", ".config");
    char *path = folder ? disk_join(folder, "config") : memory_copy_string("");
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
