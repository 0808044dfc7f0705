/* The help screen. */
#include "tui/help.h"

#include <string.h>

#include "base/memory.h"
#include "tui/common/badge.h"
#include "tui/common/frame.h"
#include "tui/common/page.h"

enum { COLUMN_WIDTH = 39, KEYS_WIDTH = 15, MOST_COLUMNS = 3, LEGEND_GAP = 2 };

static const struct {
    Look look;
    unsigned scopes;
    const char *name;
} legend[] = {
    {LOOK_PLAYER, SCOPE_PUZZLE | SCOPE_DUNGEON, "you"},
    {LOOK_BAT, SCOPE_DUNGEON, "bat"},
    {LOOK_BAT_ON_TARGET, SCOPE_DUNGEON, "bat on target"},
    {LOOK_GOLD, SCOPE_DUNGEON, "gold"},
    {LOOK_STAIRS_OPEN, SCOPE_DUNGEON, "stairs"},
    {LOOK_STAIRS_LOCKED, SCOPE_DUNGEON, "locked stairs"},
    {LOOK_WARNED, SCOPE_DUNGEON, "a bat would bite you here"},
    {LOOK_DOORWAY, SCOPE_DUNGEON, "doorway: crates cannot pass"},
    {LOOK_CRATE, SCOPE_PUZZLE | SCOPE_DUNGEON, "crate"},
    {LOOK_TARGET, SCOPE_PUZZLE | SCOPE_DUNGEON, "target"},
    {LOOK_CRATE_HOME, SCOPE_PUZZLE | SCOPE_DUNGEON, "crate on target"},
    {LOOK_PLAYER_ON_TARGET, SCOPE_PUZZLE | SCOPE_DUNGEON, "you on target"},
};

/* What is said above and below the keys. */
typedef struct {
    Scope scope;
    const char *title, *notes;
} Topic;

static const Topic topics[] = {
    {SCOPE_PUZZLE, "Help: push every crate onto a target. A crate cannot be pulled.",
     "Mouse: click a square to walk there. Click a crate to see where it can go, then click or "
     "drag to send it. The wheel undoes and redoes, and the keys on the bottom line can be "
     "clicked.\n\n"
     "Paste moves (LURD) to play them, or a board to open it.\n\n"
     "Your game is saved as you play. The keys, the theme and more can be set in the config file: "
     "see man cratecrawl."},
    {SCOPE_DUNGEON, "Help: the stairs open when every crate is on a target.",
     "Step into a bat to swat it, or push a crate onto it. A bat next to you bites, and nothing "
     "heals. Waiting costs 1 gold. Undo restores everything but hearts.\n\n"
     "Mouse: click a square to travel there, or a crate and then a square to send it."},
    {SCOPE_SOLUTIONS, "Help: the solutions of this level",
     "Your own come first, then those in the level's file, then the solver's. Using one that is "
     "not "
     "yours makes the game in progress count as aided."},
    {SCOPE_LIST, "Help: choosing a level",
     "Type a number to jump to that level. Moving left leads to the packs, the endless levels and "
     "the dungeon. Results are moves:pushes, and par is the best solution that came with the "
     "level."},
};

/* Returns the rows taken. Large squares get a blank row above them, lest they run together. */
static int draw_legend(Ui *ui, Scope scope, int top)
{
    const int end = canvas_bounds(ui->canvas).width;
    const int width = square_width(ui->legend_size), height = square_height(ui->legend_size);
    int x = 1, rows = 0;
    for (size_t i = 0; i < COUNT_OF(legend); i++) {
        if (!(legend[i].scopes & scope))
            continue;
        if (rows == 0 || x + width + 1 + canvas_width(legend[i].name) > end) {
            x = 1;
            rows += height + (ui->legend_size == SIZE_LARGE);
        }
        x = frame_legend(ui, x, top + rows - height,
                         theme_glyph(&ui->theme, legend[i].look, ui->legend_size), legend[i].name) +
            LEGEND_GAP;
    }
    return rows;
}

/* Returns the rows taken: keys that are too many for their column go on to the next row. */
static int draw_command(Ui *ui, Command command, int left, int y)
{
    const Key *keys = ui->settings.bindings.keys[command];
    const int end = left + COLUMN_WIDTH;
    int x = left, rows = 1;
    canvas_text(ui->canvas, left + KEYS_WIDTH + 1, y, end, (Style){0}, command_info(command)->help);
    if (keys[0] == NO_KEY)
        frame_text(ui, x, y, end, TONE_QUIET, "no key");
    for (size_t i = 0; i < MAX_COMMAND_KEYS && keys[i] != NO_KEY; i++) {
        const KeyName name = key_name(keys[i]);
        if (x + canvas_width(name.text) > left + KEYS_WIDTH) {
            x = left;
            rows++;
        }
        x = frame_text(ui, x, y + rows - 1, end, TONE_KEY, name.text) + 1;
    }
    return rows;
}

/* Each group of commands goes at the foot of the shortest column. */
static int draw_commands(Ui *ui, Scope scope, int top)
{
    const int room = canvas_bounds(ui->canvas).width / (COLUMN_WIDTH + 1);
    const int columns = room < MOST_COLUMNS ? room : MOST_COLUMNS;
    int heights[MOST_COLUMNS] = {0}, column = 0, tallest = 0;
    const char *group = "";
    for (Command command = COMMAND_UP; command < COMMAND_COUNT; command++) {
        const CommandInfo *info = command_info(command);
        /* In a run that key only says why it is off. */
        if (!(info->scopes & scope) || (command == COMMAND_SOLUTION && scope != SCOPE_PUZZLE))
            continue;
        const bool opens_group = strcmp(info->group, group) != 0;
        for (int other = 0; opens_group && other < columns; other++)
            column = heights[other] < heights[column] ? other : column;
        const int left = 1 + column * (COLUMN_WIDTH + 1);
        if (opens_group) {
            group = info->group;
            frame_text(ui, left, top + heights[column] + 1, left + COLUMN_WIDTH, TONE_STRONG,
                       group);
            heights[column] += 2;
        }
        heights[column] += draw_command(ui, command, left, top + heights[column]);
        tallest = heights[column] > tallest ? heights[column] : tallest;
    }
    return tallest;
}

static int draw_help(Ui *ui, const void *contents, int top)
{
    const Topic *topic = contents;
    int rows = topic->scope == SCOPE_LIST ? badge_draw_legend(ui, top)
                                          : draw_legend(ui, topic->scope, top);
    rows += draw_commands(ui, topic->scope, top + rows) + 1;
    return rows + page_paragraphs(ui, topic->notes, top + rows);
}

void help_open(Ui *ui, Scope scope)
{
    Topic *topic = memory_new(1, sizeof *topic);
    for (size_t i = 0; i < COUNT_OF(topics); i++)
        if (topics[i].scope == scope)
            *topic = topics[i];
    page_open(ui, topic->title, draw_help, topic);
}
