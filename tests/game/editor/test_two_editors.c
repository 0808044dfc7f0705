/* Two editors and an outside writer on one file lose nothing, whatever the order of their acts.
 *
 * Each act leaves a numbered mark: a wall in that column of a level's second row, or that number in
 * its title, author or notes. In the end every mark must be in the file or in the player's pack. */
#include "support/levels.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/editing.h"
#include "support/scratch.h"

enum { SEEDS = 60, MARKS = 40, WINDOWS = 2 };

#define OWN_PACK "XDG_DATA_HOME/cratecrawl/levels/my-levels.sok"

typedef uint64_t MarkSet;

typedef struct {
    Random random;
    Sitting *home; /* it only owns the saved data */
    Sitting *windows[WINDOWS];
    char *path;
    MarkSet owed;
} Workshop;

static void add_level(Text *file, const char *title)
{
    Text wall = {0};
    for (int i = 0; i < MARKS + 2; i++)
        text_add_char(&wall, '#');
    text_format(file, "\n%s\n#%*s#\n#@$.%*s#\n%s\nTitle: %s\n", wall.bytes, MARKS, "", MARKS - 3,
                "", wall.bytes, title);
    text_free(&wall);
}

static MarkSet marks_in(const Revision *level)
{
    MarkSet marks = 0;
    const char *row = strchr(level->rows, '\n') + 1;
    for (int mark = 0; mark < MARKS; mark++) {
        char word[16];
        snprintf(word, sizeof word, "<%d>", mark);
        if (row[mark + 1] == '#' || strstr(level->title, word) || strstr(level->author, word) ||
            strstr(level->notes, word))
            marks |= (MarkSet)1 << mark;
    }
    return marks;
}

static MarkSet marks_on_show(const Sitting *window)
{
    const Edits *edits = &editing_state(window)->edits;
    MarkSet marks = 0;
    for (size_t i = 0; i < edits->count; i++)
        marks |= marks_in(&edits->levels[i].text);
    return marks;
}

static MarkSet marks_saved(const Workshop *shop, const char *name)
{
    char *text = scratch_read(shop->home->home, name);
    Collection *levels = text ? levels_read(text) : collection_new();
    MarkSet marks = 0;
    for (size_t i = 0; i < collection_count(levels); i++) {
        const Revision level = revision_of(levels, i);
        marks |= marks_in(&level);
    }
    collection_free(levels);
    free(text);
    return marks;
}

static void draw(Sitting *window, int mark)
{
    const Place corner = editing_state(window)->sketch.region.corner;
    const Place place = {corner.column + mark + 1, corner.row + 1};
    Outcome outcome = {0};
    session_do(window->application.session, &(Action){ACTION_PRESS, .place = place}, &outcome);
    session_do(window->application.session, &(Action){ACTION_RELEASE, .place = place}, &outcome);
    outcome_clear(&outcome);
}

static void describe(Sitting *window, int mark, int32_t field)
{
    const Revision *level = &editor_current(editing_state(window))->text;
    const char *const fields[] = {level->title, level->author, level->notes};
    Text details = {0};
    for (int32_t i = 0; i < 3; i++) {
        text_format(&details, "%s%s", i > 0 ? "\n" : "", fields[i]);
        if (i == field)
            text_format(&details, "x<%d>", mark);
    }
    Outcome outcome = {0};
    session_do(window->application.session, &(Action){ACTION_DESCRIBE, .text = details.bytes},
               &outcome);
    outcome_clear(&outcome);
    text_free(&details);
}

/* Adds a level, or else a line under one of the titles. */
static void write_from_outside(Workshop *shop, int mark)
{
    char *old = scratch_read(shop->home->home, "set.sok"), word[16];
    snprintf(word, sizeof word, "x<%d>", mark);
    const char *title = strstr(old, "Title:");
    while (random_pick(&shop->random, 2) && strstr(title + 1, "Title:"))
        title = strstr(title + 1, "Title:");
    const char *rest = strchr(title, '\n') + 1;
    const int32_t kind = random_pick(&shop->random, 3);
    Text file = {0};
    text_add_bytes(&file, old, (size_t)(rest - old));
    if (kind > 0)
        text_format(&file, "%s: %s\n", kind == 1 ? "Author" : "Date", word);
    text_add(&file, rest);
    if (kind == 0)
        add_level(&file, word);
    scratch_write(shop->home->home, "set.sok", file.bytes);
    text_free(&file);
    free(old);
}

/* A kill comes after the work has been kept, and leaves the file of its lock behind. */
static void end_window(Sitting *window, bool killed)
{
    Editor *editor = (Editor *)window->application.session;
    Outcome outcome = {0};
    session_save(&editor->session, &outcome);
    outcome_clear(&outcome);
    if (killed && editor->source.slot.claimed) {
        close(editor->source.slot.lock);
        editor->source.slot.claimed = false;
    }
    sitting_close(window);
}

static Sitting *open_window(const Workshop *shop)
{
    return editing_open(shop->path, &(SittingSetup){.beside = shop->home});
}

/* The player may drop what is recovered, but that must never be the other window's work. */
static void reopen(Workshop *shop, int32_t which)
{
    end_window(shop->windows[which], random_pick(&shop->random, 2));
    Sitting *window = shop->windows[which] = open_window(shop);
    if (random_pick(&shop->random, 4) > 0)
        return;
    const MarkSet recovered = marks_on_show(window);
    editing_type_ahead(window, "z");
    shop->owed &= ~(recovered & ~marks_on_show(window) & ~marks_on_show(shop->windows[1 - which]));
}

static void take_turn(Workshop *shop, int mark)
{
    static const char *const keys[] = {"S", "S", "R", "RS", "W", "W", "n", "p", "Y", ")"};
    const int32_t which = random_pick(&shop->random, WINDOWS), act = random_pick(&shop->random, 8);
    Sitting *window = shop->windows[which];
    shop->owed |= (MarkSet)1 << mark;
    if (act < 3)
        describe(window, mark, act);
    else if (act < 6)
        draw(window, mark);
    else
        write_from_outside(shop, mark);
    Outcome outcome = {0};
    session_save(window->application.session, &outcome);
    outcome_clear(&outcome);
    while (random_pick(&shop->random, 2))
        editing_type_ahead(window, keys[random_pick(&shop->random, sizeof keys / sizeof *keys)]);
    if (random_pick(&shop->random, 6) == 0)
        reopen(shop, which);
}

static void save_all_that_waits(const Workshop *shop)
{
    for (bool recovered = true; recovered;) {
        Sitting *window = open_window(shop);
        recovered = strstr(window->said.bytes, "Recovered") || strstr(window->said.bytes, "waits");
        assert_contains(editing_type(window, "S"), "Saved");
        sitting_close(window);
    }
}

TEST(nothing_that_anyone_drew_or_wrote_is_lost)
{
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        Workshop shop = {.random = {seed}, .home = sitting_with(SMALL)};
        shop.path = scratch_path(shop.home->home, "set.sok");
        Text file = {0};
        add_level(&file, "One");
        add_level(&file, "Two");
        scratch_write(shop.home->home, "set.sok", file.bytes);
        for (int i = 0; i < WINDOWS; i++)
            shop.windows[i] = open_window(&shop);
        for (int mark = 0; mark < MARKS; mark++)
            take_turn(&shop, mark);
        for (int i = 0; i < WINDOWS; i++)
            end_window(shop.windows[i], false);
        save_all_that_waits(&shop);
        const MarkSet lost =
            shop.owed & ~marks_saved(&shop, "set.sok") & ~marks_saved(&shop, OWN_PACK);
        if (lost)
            fail_msg("seed %u lost the marks %llx", (unsigned)seed, (unsigned long long)lost);
        text_free(&file);
        free(shop.path);
        sitting_close(shop.home);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_that_anyone_drew_or_wrote_is_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
