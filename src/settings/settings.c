/* Reading the settings. */
#include "settings/settings.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "base/memory.h"
#include "store/disk/preferences.h"

static const char *const themes[THEME_COUNT + 1] = {[THEME_DEFAULT] = "default",
                                                    [THEME_ROGUE] = "rogue",
                                                    [THEME_PLAIN] = "plain",
                                                    [THEME_CONTRAST] = "contrast",
                                                    [THEME_TILES] = "tiles"};
static const char *const sizes[SQUARES_COUNT + 1] = {[SQUARES_AUTO] = "auto",
                                                     [SQUARES_FILL] = "fill",
                                                     [SQUARES_SMALL] = "small",
                                                     [SQUARES_NORMAL] = "normal",
                                                     [SQUARES_LARGE] = "large"};
static const char *const charsets[] = {
    [CHARSET_AUTO] = "auto", [CHARSET_UNICODE] = "unicode", [CHARSET_ASCII] = "ascii", NULL};

static const char *const animations[] = {
    [ANIMATE_AUTO] = "auto", [ANIMATE_ON] = "on", [ANIMATE_OFF] = "off", NULL};

/* Those at odd places mean "on". */
static const char *const switches[] = {"off", "on", "no", "yes", "false", "true", "0", "1", NULL};

/* A value is one of some words, or a number in a range, or else the name of an encoding. */
typedef struct {
    const char *section, *name;
    const char *const *words;
    double least, most;
    const char *unit; /* NULL unless it is a number */
} SettingForm;

typedef struct {
    double number; /* or the place of a word in its list */
    Encoding encoding;
} SettingValue;

static const SettingForm forms[] = {
#define WORD(section, name, member, type, list) {section, name, .words = (list)},
#define SWITCH(section, name, member) {section, name, .words = switches},
#define NUMBER(section, name, member, type, least, most, unit, worth)                              \
    {section, name, NULL, least, most, unit},
#define ENCODING(section, name, member) {section, name, .unit = NULL},
#include "settings/settings.def"
#undef ENCODING
#undef WORD
#undef SWITCH
#undef NUMBER
};

static void assign(Settings *settings, const char *wanted, SettingValue value)
{
#define ASSIGN(name, member, expression)                                                           \
    if (strcmp(wanted, name) == 0)                                                                 \
        settings->member = (expression);
#define WORD(section, name, member, type, list) ASSIGN(name, member, (type)(int)value.number)
#define SWITCH(section, name, member) ASSIGN(name, member, (int)value.number % 2 == 1)
#define NUMBER(section, name, member, type, least, most, unit, worth)                              \
    ASSIGN(name, member, (type)(value.number * (worth)))
#define ENCODING(section, name, member) ASSIGN(name, member, value.encoding)
#include "settings/settings.def"
#undef ENCODING
#undef WORD
#undef SWITCH
#undef NUMBER
#undef ASSIGN
}

/* The word's place in the list, or -1. */
static int find_word(const char *const *words, const char *word)
{
    for (int i = 0; words[i]; i++)
        if (strcasecmp(word, words[i]) == 0)
            return i;
    return -1;
}

static bool parse_value(const SettingForm *form, const char *text, SettingValue *value)
{
    if (form->words) {
        value->number = find_word(form->words, text);
        return value->number >= 0;
    }
    if (!form->unit)
        return decode_choose(&value->encoding, text);
    char *end;
    value->number = strtod(text, &end);
    return end != text && *end == '\0' && value->number >= form->least &&
           value->number <= form->most;
}

static void say_expected(const SettingForm *form, const Setting *line, Text *cause)
{
    text_format(cause, "%s must be ", line->name);
    if (form->words == switches)
        text_add(cause, "on or off");
    else if (!form->words && !form->unit)
        text_add(cause, "a name that iconv knows, such as GBK");
    else if (!form->words)
        text_format(cause, "from %.10g to %.10g%s", form->least, form->most, form->unit);
    else
        for (const char *const *word = form->words; *word; word++)
            text_format(cause, "%s%s", word == form->words ? "" : word[1] ? ", " : " or ", *word);
    text_format(cause, ", not '%s'", line->value);
}

/* No two settings share a name, so one that comes before any section is understood too. */
static void apply(Settings *settings, const Setting *line, Text *cause)
{
    const SettingForm *form = forms;
    while (form < forms + COUNT_OF(forms) && strcmp(line->name, form->name) != 0)
        form++;
    SettingValue value = {0};
    if (strcmp(line->section, "keys") == 0)
        bindings_set(&settings->bindings, line->name, line->value, cause);
    else if (form == forms + COUNT_OF(forms))
        text_format(cause, "there is no setting called '%s'", line->name);
    else if (*line->section && strcmp(line->section, form->section) != 0)
        text_format(cause, "%s belongs in [%s]", line->name, form->section);
    else if (!parse_value(form, line->value, &value))
        say_expected(form, line, cause);
    else
        assign(settings, form->name, value);
}

void settings_read(Settings *settings, Config *config)
{
    *settings = (Settings){
        .budget = {.seconds = 3,
                   .memory_mib = SOLVER_DEFAULT_MIB,
                   .threads = sysconf(_SC_NPROCESSORS_ONLN) > 1 ? 2 : 1,
                   .low_priority = true},
        .think = true,
        .terminal = {.mouse = true, .escape_delay = ESCAPE_DELAY_AUTO},
    };
    bindings_default(&settings->bindings);
    for (size_t i = 0; i < config->count; i++) {
        Text cause = {0};
        apply(settings, &config->settings[i], &cause);
        if (cause.length > 0)
            config_reject(config, &config->settings[i], "%s", cause.bytes);
        text_free(&cause);
    }
    settings->configured_theme = settings->theme;
    settings->configured_squares = settings->squares;
    settings->configured_clock = settings->clock;
    settings->configured_live = settings->live;
    settings->configured_dead_squares = settings->dead_squares;
}

/* A preference holds the chosen word, and then the word that the config file had at the time. */
static void remember(Store *store, const char *name, const char *chosen, const char *configured)
{
    Text value = {0};
    text_format(&value, "%s %s", chosen, configured);
    preference_set(store, name, chosen == configured ? NULL : value.bytes);
    text_free(&value);
}

static int recall(Store *store, const char *name, const char *const *words, int configured)
{
    char *value = preference_get(store, name), *space = value ? strchr(value, ' ') : NULL;
    int chosen = -1;
    if (space && find_word(words, space + 1) == configured) {
        *space = '\0';
        chosen = find_word(words, value);
    }
    free(value);
    return chosen < 0 ? configured : chosen;
}

void settings_remember(const Settings *settings, Store *store)
{
    remember(store, "theme", themes[settings->theme], themes[settings->configured_theme]);
    remember(store, "squares", sizes[settings->squares], sizes[settings->configured_squares]);
}

void settings_remember_switch(const Settings *settings, const char *name, Store *store)
{
    if (strcmp(name, "clock") == 0)
        remember(store, name, switches[settings->clock], switches[settings->configured_clock]);
    else if (strcmp(name, "live") == 0)
        remember(store, name, switches[settings->live], switches[settings->configured_live]);
    else
        remember(store, name, switches[settings->dead_squares],
                 switches[settings->configured_dead_squares]);
}

void settings_recall(Settings *settings, Store *store)
{
    settings->clock = recall(store, "clock", switches, settings->configured_clock) % 2 == 1;
    settings->live = recall(store, "live", switches, settings->configured_live) % 2 == 1;
    settings->dead_squares =
        recall(store, "dead-squares", switches, settings->configured_dead_squares) % 2 == 1;
    settings->theme = (ThemeName)recall(store, "theme", themes, (int)settings->configured_theme);
    settings->squares =
        (SquareSize)recall(store, "squares", sizes, (int)settings->configured_squares);
}

const char *settings_name(size_t index)
{
    return index < COUNT_OF(forms) ? forms[index].name : NULL;
}

const char *settings_theme_word(ThemeName theme)
{
    return themes[theme];
}

const char *settings_squares_word(SquareSize squares)
{
    return sizes[squares];
}
