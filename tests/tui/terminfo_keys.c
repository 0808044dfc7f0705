/* Every key capability of real terminfo entries is read as the right key, or as nothing. It goes by
 * what this system's entries say, so it is `make check-terminfo`, and no part of `make check`. */
#include "support/testing.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <term.h>

#include "base/memory.h"
#include "base/text.h"
#include "tui/term/input.h"

/* Every host has these. */
static const char *const basic_terms[] = {"xterm", "xterm-256color", "screen", "linux", "vt100"};

/* Each of these is tried if the host has it. On Debian most come with ncurses-term. */
static const char other_terms[] =
    "Eterm alacritty ansi cons25 cygwin dtterm foot gnome gnome-256color hurd iTerm2.app kitty "
    "konsole konsole-256color mach mintty mlterm ms-terminal nsterm pcansi putty putty-256color "
    "rxvt rxvt-unicode rxvt-unicode-256color screen-256color screen.xterm-256color st st-256color "
    "sun teken teraterm terminator terminology tmux tmux-256color vscode vt102 vt220 vt320 vt420 "
    "vte-256color wsvt25 xterm-color xterm-r6 xterm-vt220 xterm-xfree86";

/* Keys that must work wherever an entry has them. */
static const struct {
    const char *capability;
    Key key;
} plain_keys[] = {
    {"kcuu1", KEY_ARROW_UP},    {"kcud1", KEY_ARROW_DOWN}, {"kcub1", KEY_ARROW_LEFT},
    {"kcuf1", KEY_ARROW_RIGHT}, {"khome", KEY_TOP},        {"kend", KEY_BOTTOM},
    {"kpp", KEY_PAGE_UP},       {"knp", KEY_PAGE_DOWN},    {"kich1", KEY_INSERT},
    {"kdch1", KEY_DELETE},      {"kbs", KEY_ERASE},        {"kent", KEY_RETURN},
    {"kfnd", KEY_TOP},          {"kslt", KEY_BOTTOM},      {"kcbt", KEY_TAB | KEY_SHIFT},
    {"kspd", KEY_STOP},
};

/* With Shift. A digit after the name gives other modifiers, in xterm's numbering. */
static const struct {
    const char *capability;
    Key key;
} modified_keys[] = {
    {"kUP", KEY_ARROW_UP},     {"kDN", KEY_ARROW_DOWN}, {"kLFT", KEY_ARROW_LEFT},
    {"kRIT", KEY_ARROW_RIGHT}, {"kHOM", KEY_TOP},       {"kEND", KEY_BOTTOM},
    {"kPRV", KEY_PAGE_UP},     {"kNXT", KEY_PAGE_DOWN}, {"kIC", KEY_INSERT},
    {"kDC", KEY_DELETE},       {"kFND", KEY_TOP},
};

/* Capabilities that entries give to whichever key they like, and the keys seen to have them. */
static const struct {
    const char *capabilities, *keys;
} loose_keys[] = {
    {" kind kri ", " Shift-Up Shift-Down Ctrl-Up Ctrl-Down Up Down "},
    {" ka1 ka3 kc1 kc3 kll ", " Home End PageUp PageDown "},
    {" kel ked kclr kdl1 kil1 krmir ",
     " End Ctrl-End Shift-End Ctrl-Delete Shift-Delete Ctrl-Insert Shift-Insert "},
    {" knxt kprv kcbt2 ", " Tab Shift-Tab "},
    {" kpNUM kpDIV kpMUL kpSUB ", " F1 F2 F3 F4 "},
};

typedef struct {
    char name[16];
    const char *bytes;
    Key key; /* the one that it must give, if any */
} Capability;

typedef struct {
    Capability all[512];
    size_t count;
} Entry;

static void add(Entry *entry, const char *name, Key key)
{
    const char *bytes = tigetstr(name);
    if (!bytes || (intptr_t)bytes == -1)
        return;
    for (size_t i = 0; i < entry->count; i++)
        if (strcmp(entry->all[i].name, name) == 0)
            return;
    assert_true(entry->count < COUNT_OF(entry->all));
    Capability *capability = &entry->all[entry->count++];
    *capability = (Capability){.bytes = bytes, .key = key};
    snprintf(capability->name, sizeof capability->name, "%s", name);
}

static Key required_key(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(plain_keys); i++)
        if (strcmp(name, plain_keys[i].capability) == 0)
            return plain_keys[i].key;
    const long number = name[1] == 'f' ? strtol(name + 2, NULL, 10) : 0;
    return number >= 1 && number <= KEY_FUNCTION_COUNT ? KEY_FUNCTION + (Key)number - 1 : NO_KEY;
}

static void read_entry(Entry *entry)
{
    static const char *const extended[] = {"ka2",   "kb1",   "kb3",   "kc2",   "kcbt2", "kp1",
                                           "kp2",   "kp3",   "kp4",   "kp5",   "kp6",   "kp7",
                                           "kp8",   "kp9",   "kpADD", "kpCMA", "kpDIV", "kpDOT",
                                           "kpMUL", "kpNUM", "kpSUB", "kpZRO", "kxIN",  "kxOUT"};
    static const Key modifiers[] = {[5] = KEY_CTRL, [6] = KEY_CTRL | KEY_SHIFT, [8] = 0};
    for (size_t i = 0; i < COUNT_OF(modified_keys); i++) {
        add(entry, modified_keys[i].capability, modified_keys[i].key | KEY_SHIFT);
        for (size_t digit = 3; digit < COUNT_OF(modifiers); digit++) {
            char name[16];
            snprintf(name, sizeof name, "%s%zu", modified_keys[i].capability, digit);
            add(entry, name, modifiers[digit] ? modified_keys[i].key | modifiers[digit] : NO_KEY);
        }
    }
    for (size_t i = 0; strnames[i]; i++)
        if (strnames[i][0] == 'k' && strcmp(strnames[i], "kmous") != 0)
            add(entry, strnames[i], required_key(strnames[i]));
    for (size_t i = 0; i < COUNT_OF(extended); i++)
        add(entry, extended[i], NO_KEY);
}

static bool has_word(const char *words, const char *word)
{
    char padded[40];
    snprintf(padded, sizeof padded, " %s ", word);
    return strstr(words, padded);
}

static bool is_beyond_f12(const Capability *capability)
{
    return capability->name[1] == 'f' &&
           strtol(capability->name + 2, NULL, 10) > KEY_FUNCTION_COUNT;
}

/* Whether the key is one that the capability may give, though it need not give any. */
static bool may_give(const Capability *capability, Key key)
{
    for (size_t i = 0; i < COUNT_OF(loose_keys); i++)
        if (has_word(loose_keys[i].capabilities, capability->name) &&
            has_word(loose_keys[i].keys, key_name(key).text))
            return true;
    /* From F13 they are the twelve keys again, with modifiers. */
    const Key bare = key & ~(KEY_SHIFT | KEY_CTRL);
    return is_beyond_f12(capability) && bare != key && bare >= KEY_FUNCTION;
}

static bool is_right(const Entry *entry, const Capability *capability, Key key)
{
    /* The keypad is "ESC O" and a letter, whatever an entry calls it, and gives its own symbols. */
    const char *bytes = capability->bytes;
    if (strncmp(bytes, "\033O", 2) == 0 && bytes[2] >= 'j' && bytes[2] <= 'y')
        return key == bytes[2] - 'p' + '0';
    /* These are the plain arrows on most terminals, though rxvt and PuTTY give some a modifier. */
    static const Key arrows[] = {KEY_ARROW_UP, KEY_ARROW_DOWN, KEY_ARROW_RIGHT, KEY_ARROW_LEFT};
    if (bytes[0] == '\033' && strlen(bytes) == 3 && strchr("[O", bytes[1]) &&
        strchr("ABCD", bytes[2]))
        return key == arrows[bytes[2] - 'A'];
    if (capability->key == NO_KEY && (key == NO_KEY || may_give(capability, key)))
        return true;
    /* Some entries give two keys the same bytes, and then either will do. */
    for (const Capability *twin = entry->all; twin < entry->all + entry->count; twin++)
        if (strcmp(twin->bytes, bytes) == 0 && twin->key == key &&
            (key != NO_KEY || is_beyond_f12(twin)))
            return true;
    return false;
}

/* The Alt key of macOS terminals sends ESC before another key, which is read as those two keys. */
static bool is_alt_prefixed(const Capability *capability)
{
    return capability->name[strlen(capability->name) - 1] == '3' &&
           capability->bytes[0] == '\033' && strchr("\033bf", capability->bytes[1]);
}

/* A letter is typed straight after the key, to show that the key neither spills nor swallows. */
static void check_key(const char *term, const Entry *entry, const Capability *capability,
                      Decoder *decoder, Text *faults)
{
    decoder_feed(decoder, capability->bytes, strlen(capability->bytes), 0);
    decoder_feed(decoder, "x", 1, 0);
    Key keys[16] = {NO_KEY};
    size_t count = 0;
    for (Input input; count < COUNT_OF(keys) && decoder_next(decoder, 60, &input);)
        keys[count++] = input.key;
    if ((count == 1 || count == 2) && keys[count - 1] == 'x' &&
        is_right(entry, capability, count == 2 ? keys[0] : NO_KEY))
        return;
    text_format(faults, "%s %s, then x, gave:", term, capability->name);
    for (size_t i = 0; i < count; i++)
        text_format(faults, " %s", key_name(keys[i]).text);
    text_add_char(faults, '\n');
}

/* Returns how many capabilities it tried: none if the host lacks the entry. */
static size_t check_term(const char *term, Text *faults)
{
    int found;
    if (setupterm(term, STDERR_FILENO, &found) != 0)
        return 0;
    TERMINAL *loaded = cur_term;
    Entry entry = {0};
    read_entry(&entry);
    Decoder *decoder = decoder_new(term, true, 0.25);
    for (size_t i = 0; i < entry.count; i++)
        if (!is_alt_prefixed(&entry.all[i]))
            check_key(term, &entry, &entry.all[i], decoder, faults);
    decoder_free(decoder);
    del_curterm(loaded);
    return entry.count;
}

TEST(each_key_of_each_terminal_is_right_or_nothing)
{
    Text faults = {0};
    size_t terms = 0, keys = 0;
    for (; terms < COUNT_OF(basic_terms); terms++) {
        const size_t count = check_term(basic_terms[terms], &faults);
        assert_true(count > 0);
        keys += count;
    }
    char *names = memory_copy_string(other_terms), *rest = NULL;
    for (char *term = strtok_r(names, " ", &rest); term; term = strtok_r(NULL, " ", &rest)) {
        const size_t count = check_term(term, &faults);
        terms += count > 0;
        keys += count;
    }
    free(names);
    print_message("%zu capabilities of %zu terminals\n", keys, terms);
    fputs(text_string(&faults), stderr);
    assert_int_equal(faults.length, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_key_of_each_terminal_is_right_or_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
