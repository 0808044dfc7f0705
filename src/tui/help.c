/* The help screen. */
#include "tui/help.h"

#include <string.h>

#include "base/memory.h"
#include "tui/common/frame.h"
#include "tui/common/page.h"

enum {
    COLUMN_WIDTH = 39,
    KEYS_WIDTH = 15,
    MOST_COLUMNS = 3,
    LEGEND_GAP = 2,
    EVERYDAY_KEY_WIDTH = 10
};

/* The help page's own copy of what it is about. */
typedef struct {
    Scope scope;
    HelpTopic topic;
    Message more; /* below its notes */
} HelpPage;

/* Returns the rows taken. Large squares get a blank row above them, lest they run together. */
static int draw_legend(Ui *ui, const HelpTopic *topic, int top)
{
    const int end = canvas_bounds(ui->canvas).width;
    const int width = square_width(ui->legend_size), height = square_height(ui->legend_size);
    int x = 1, rows = 0;
    for (const LegendEntry *entry = topic->legend; entry && entry->name; entry++) {
        if (rows == 0 || x + width + 1 + canvas_width(entry->name) > end) {
            x = 1;
            rows += height + (height > 1);
        }
        x = frame_legend(ui, x, top + rows - height, entry->sample, ui->legend_size, entry->name) +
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

/* Returns the rows taken, which fill the window's first page if they do not overflow it. */
static int draw_everyday(Ui *ui, const Offer *keys, int top, int rows_above)
{
    const int end = canvas_bounds(ui->canvas).width;
    int rows = 1;
    for (; keys->label; keys++, rows++) {
        const KeyName key = frame_key_name(ui, keys->command);
        frame_text(ui, 1, top + rows, EVERYDAY_KEY_WIDTH, TONE_KEY,
                   *key.text ? key.text : "no key");
        frame_text(ui, EVERYDAY_KEY_WIDTH, top + rows, end, TONE_PLAIN, keys->label);
    }
    frame_words(ui, 1, top + rows + 1, end, TONE_QUIET, message_of(SAY_HELP_GOES_ON));
    rows += 2;
    const int left = page_rows(ui) - rows_above;
    return rows < left ? left : rows;
}

static int draw_help(Ui *ui, const void *contents, int top)
{
    const HelpPage *page = contents;
    const HelpTopic *topic = &page->topic;
    int rows = topic->draw_signs ? topic->draw_signs(ui, top) : draw_legend(ui, topic, top);
    if (topic->everyday)
        rows += draw_everyday(ui, topic->everyday, top + rows, rows);
    rows += draw_commands(ui, page->scope, top + rows) + 1;
    Text notes = {0};
    text_format(&notes, "%s%s", topic->notes, page->more.phrase == SAY_NOTHING ? "" : "\n\n");
    ui_words(ui, page->more, &notes);
    rows += page_paragraphs(ui, text_string(&notes), top + rows);
    text_free(&notes);
    return rows;
}

void help_open(Ui *ui, const ViewOps *screen, Message more)
{
    HelpPage *page = memory_new(1, sizeof *page);
    *page =
        (HelpPage){screen->scope,
                   screen->help ? *screen->help : (HelpTopic){.title = "Help", .notes = ""}, more};
    page_open(ui, page->topic.title, draw_help, page);
}
