/* The table of settings. */
#include "tui/common/settings.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"

typedef enum {
    SETTING_THEME,
    SETTING_SQUARES,
    SETTING_GLYPHS,
    SETTING_CLOCK,
    SETTING_LIVE,
    SETTING_DEAD_SQUARES,
    SETTING_TIME,
    SETTING_MEMORY,
    SETTING_THREADS,
    SETTING_ESCAPE_DELAY,
    SETTING_MOUSE,
    SETTING_COUNT,
} SettingName;

static const char *const themes[] = {"default", "rogue", "plain", "contrast", NULL};
static const char *const sizes[] = {"auto", "small", "normal", "large", NULL};
static const char *const glyphs[] = {"auto", "unicode", "ascii", NULL};
static const char *const switches[] = {"off", "on", "no", "yes", "false", "true", "0", "1", NULL};

/* A value is one of some words, or else a number in a range. */
typedef struct {
    const char *section, *name;
    const char *const *words;
    double least, most;
    const char *expected;
} Rule;

static const Rule rules[SETTING_COUNT] = {
    [SETTING_THEME] = {"screen", "theme", themes, .expected = "default, rogue, plain or contrast"},
    [SETTING_SQUARES] = {"screen", "squares", sizes, .expected = "auto, small, normal or large"},
    [SETTING_GLYPHS] = {"screen", "glyphs", glyphs, .expected = "auto, unicode or ascii"},
    [SETTING_CLOCK] = {"screen", "clock", switches, .expected = "on or off"},
    [SETTING_LIVE] = {"helpers", "live", switches, .expected = "on or off"},
    [SETTING_DEAD_SQUARES] = {"helpers", "dead-squares", switches, .expected = "on or off"},
    [SETTING_TIME] = {"solver", "time", NULL, 0.001, 3600, "from 0.001 to 3600 seconds"},
    [SETTING_MEMORY] = {"solver", "memory", NULL, 1, 1048576, "from 1 to 1048576 MiB"},
    [SETTING_THREADS] = {"solver", "threads", NULL, 1, SOLVER_MAX_THREADS, "from 1 to 64"},
    [SETTING_ESCAPE_DELAY] = {"input", "escape-delay", NULL, 0, 5000, "from 0 to 5000 ms"},
    [SETTING_MOUSE] = {"input", "mouse", switches, .expected = "on or off"},
};

/* A word's value is its place in the list. */
static bool parse_value(const Rule *rule, const char *text, double *value)
{
    if (!rule->words) {
        char *end;
        *value = strtod(text, &end);
        return end != text && *end == '\0' && *value >= rule->least && *value <= rule->most;
    }
    for (int i = 0; rule->words[i]; i++) {
        *value = i;
        if (strcasecmp(text, rule->words[i]) == 0)
            return true;
    }
    return false;
}

static void assign(Settings *settings, SettingName name, double value)
{
    const uint32_t whole = (uint32_t)value;
    const bool on = whole % 2 == 1;
    switch (name) {
    case SETTING_THEME:
        settings->theme = (ThemeName)whole;
        break;
    case SETTING_SQUARES:
        settings->squares = (Squares)whole;
        break;
    case SETTING_GLYPHS:
        settings->glyphs = (Glyphs)whole;
        break;
    case SETTING_CLOCK:
        settings->clock = on;
        break;
    case SETTING_LIVE:
        settings->live = on;
        break;
    case SETTING_DEAD_SQUARES:
        settings->dead_squares = on;
        break;
    case SETTING_TIME:
        settings->budget.seconds = value;
        break;
    case SETTING_MEMORY:
        settings->budget.memory_mib = whole;
        break;
    case SETTING_THREADS:
        settings->budget.threads = whole;
        break;
    case SETTING_ESCAPE_DELAY:
        settings->escape_delay = value / 1000;
        break;
    case SETTING_MOUSE:
        settings->mouse = on;
        break;
    case SETTING_COUNT:
        break;
    }
}

/* No two settings share a name, so one that comes before any section is understood too. */
static void apply(Settings *settings, const Setting *line, Text *cause)
{
    SettingName name = SETTING_THEME;
    while (name < SETTING_COUNT && strcmp(line->name, rules[name].name) != 0)
        name++;
    double value;
    if (strcmp(line->section, "keys") == 0)
        bindings_set(&settings->bindings, line->name, line->value, cause);
    else if (name == SETTING_COUNT)
        text_format(cause, "there is no setting called '%s'", line->name);
    else if (*line->section && strcmp(line->section, rules[name].section) != 0)
        text_format(cause, "%s belongs in [%s]", line->name, rules[name].section);
    else if (!parse_value(&rules[name], line->value, &value))
        text_format(cause, "%s must be %s, not '%s'", line->name, rules[name].expected,
                    line->value);
    else
        assign(settings, name, value);
}

void settings_read(Settings *settings, Config *config)
{
    *settings = (Settings){
        .mouse = true,
        .budget = {.seconds = 3, .memory_mib = SOLVER_DEFAULT_MIB, .threads = 1},
        .escape_delay = 0.25,
    };
    bindings_default(&settings->bindings);
    for (size_t i = 0; i < config->count; i++) {
        Text cause = {0};
        apply(settings, &config->settings[i], &cause);
        if (cause.length > 0)
            config_reject(config, &config->settings[i], "%s", cause.bytes);
        text_free(&cause);
    }
}

const char *settings_name(size_t index)
{
    return index < SETTING_COUNT ? rules[index].name : NULL;
}

const char *settings_theme_word(ThemeName theme)
{
    return themes[theme];
}

const char *settings_squares_word(Squares squares)
{
    return sizes[squares];
}
