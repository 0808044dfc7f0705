/* A line is moves, a command from the one table, or one of a few requests that take
 * the place of pointing and of the browser. */
#include "grammar/requests.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/path.h"
#include "base/scan.h"
#include "base/unicode.h"
#include "formats/model/moves.h"
#include "grammar/choosing.h"

enum { MOST_QUOTED = 40 };

static const char blanks[] = " \t\r";

/* A line's first word, in small letters, and the rest of it without blanks at either end. */
typedef struct {
    Application *application;
    const char *word;
    char *rest;
    Outcome *outcome;
} TypedLine;

/* Says something about what was typed, which is cut short and made safe to show. */
static void say_quoting(Outcome *outcome, Message (*say)(String), const char *typed)
{
    Text clean = {0};
    unicode_add_clean(&clean, typed, strnlen(typed, MOST_QUOTED));
    outcome_say(outcome, say(text_string(&clean)));
    text_free(&clean);
}

static void give(const TypedLine *line, Action action)
{
    Outcome *outcome = line->outcome;
    session_do(line->application->session, &action, outcome);
    if (outcome->ignored)
        say_quoting(outcome, SAY_LINE_MEANS_NOTHING, line->word);
}

/* Reads the names of `least` to two squares. Returns how many, or 0 after saying what is wrong. */
static size_t read_places(const TypedLine *line, size_t least, const char *usage, Place places[2])
{
    Scene scene;
    session_scene(line->application->session, &scene);
    const Region board = scene.board.region;
    scene_free(&scene);
    if (board.width == 0) {
        say_quoting(line->outcome, SAY_LINE_MEANS_NOTHING, line->word);
        return 0;
    }
    size_t count = 0;
    char *rest = NULL;
    for (char *word = strtok_r(line->rest, blanks, &rest); word && count <= 2;
         word = strtok_r(NULL, blanks, &rest)) {
        if (strcmp(word, "to") == 0 || ++count > 2)
            continue;
        if (!words_read_place(word, &places[count - 1]) ||
            !region_holds(board, places[count - 1])) {
            say_quoting(line->outcome, SAY_NO_SUCH_SQUARE, word);
            outcome_say(line->outcome, message_continuing(SAY_SQUARES_NAMED(
                                           region_place(board, region_size(board) - 1))));
            return 0;
        }
    }
    if (count >= least && count <= 2)
        return count;
    outcome_say(line->outcome, SAY_LINE_USAGE(usage));
    return 0;
}

static void go(const TypedLine *line)
{
    Place places[2];
    const size_t count =
        read_places(line, strcmp(line->word, "send") == 0 ? 2 : 1, "go D4, or send D4 F2", places);
    if (count == 1)
        give(line, (Action){ACTION_WALK, .place = places[0]});
    else if (count == 2)
        give(line, (Action){ACTION_SEND, .place = places[0], .destination = places[1]});
}

static void look(const TypedLine *line)
{
    Place places[2];
    const size_t count = read_places(line, 1, "look D4", places);
    for (size_t i = 0; i < count; i++)
        give(line, (Action){ACTION_INSPECT, .place = places[i]});
}

/* The rest of the line as a number, or 0. */
static size_t number_of(const TypedLine *line)
{
    uint32_t number;
    scan_count(line->rest, UINT32_MAX, &number);
    return number;
}

static void read_row(const TypedLine *line)
{
    give(line, (Action){ACTION_READ_ROW, .number = number_of(line)});
}

static void read_board(const TypedLine *line)
{
    give(line, (Action){.kind = ACTION_READ_BOARD});
}

static void paste(const TypedLine *line)
{
    give(line, (Action){ACTION_PASTE, .text = line->rest, .length = strlen(line->rest)});
}

static void jump(const TypedLine *line)
{
    uint32_t move;
    if (strcasecmp(line->rest, "end") == 0)
        give(line, (Action){ACTION_JUMP, .number = SIZE_MAX});
    else if (scan_count(line->rest, UINT32_MAX - 1, &move))
        give(line, (Action){ACTION_JUMP, .number = move});
    else
        outcome_say(line->outcome, SAY_LINE_USAGE("jump 120, or jump end"));
}

static void give_name(const TypedLine *line)
{
    Text name = {0};
    unicode_set_label(&name, line->rest, strlen(line->rest));
    if (name.length > 0)
        give(line, (Action){ACTION_NAME, .text = name.bytes});
    else
        outcome_say(line->outcome, SAY_LINE_USAGE("name, and then the words"));
    text_free(&name);
}

static void choose(const TypedLine *line)
{
    choosing_obey(line->application, line->word, line->rest, line->outcome);
}

/* The path that the line names, with ~/ for the home folder, for the caller to free; or NULL, after
 * saying why there is none. "-" would be the player's own input. */
static char *read_path(const TypedLine *line)
{
    const char *home = getenv("HOME");
    if (line->application->context.policy->hides_paths)
        outcome_say(line->outcome, SAY_NO_FILES_HERE);
    else if (!*line->rest || strcmp(line->rest, "-") == 0)
        outcome_say(line->outcome, SAY_LINE_NEEDS_FILE(line->word));
    else
        return home && scan_starts(line->rest, "~/") ? path_join(home, line->rest + 2)
                                                     : memory_copy_string(line->rest);
    return NULL;
}

static void use_file(const TypedLine *line)
{
    char *path = read_path(line);
    Text error = {0};
    if (!path)
        return;
    if (strcmp(line->word, "open") != 0)
        give(line, (Action){strcmp(line->word, "import") == 0 ? ACTION_IMPORT : ACTION_EXPORT,
                            .text = path});
    else if (library_open_source(&line->application->library, path, &error))
        line->outcome->choice = CHOICE_LEVEL;
    else
        outcome_say(line->outcome, SAY_CANNOT_OPEN(text_string(&error)));
    text_free(&error);
    free(path);
}

static const struct {
    const char *word, *usage, *help;
    void (*obey)(const TypedLine *line);
    bool needs_more; /* alone, the word is a command of the table */
} requests[] = {
    {"look", "look D4", "say what is on a square", look, true},
    {"row", "row 3", "read a row", read_row, false},
    {"board", "board", "read every row", read_board, false},
    {"go", "go D4", "walk to a square", go, true},
    {"send", "send D4 F2", "take the crate on one square to another", go, false},
    {"paste", "paste LURD", "play moves that came from elsewhere", paste, false},
    {"jump", "jump 120", "go to a move of this line, or with jump end, to the last", jump, false},
    {"name", "name WORDS", "bookmark this position under a name", give_name, false},
    {"packs", "packs", "list the packs", choose, false},
    {"pack", "pack 2", "open a pack, by number or by name", choose, false},
    {"recent", "recent", "list the packs last played", choose, false},
    {"search", "search WORDS", "find packs and levels by name, title or author", choose, false},
    {"levels", "levels", "list this pack's levels; a number says where to start", choose, false},
    {"level", "level 5", "go to a level", choose, false},
    {"open", "open FILE", "play the levels of a file, a folder or a pack", use_file, false},
    {"import", "import FILE", "take in a file's solutions and saved games", use_file, false},
    {"export", "export FILE", "write yours for this pack to a new file", use_file, false},
};

static bool is_offered(const Application *application, size_t request)
{
    return requests[request].obey != use_file || !application->context.policy->hides_paths;
}

bool requests_take_file(const char *word)
{
    for (size_t i = 0; i < COUNT_OF(requests); i++)
        if (strcmp(word, requests[i].word) == 0)
            return requests[i].obey == use_file;
    return false;
}

void requests_list_words(const Application *application, Scope scope, Names *words)
{
    for (size_t i = 0; i < COUNT_OF(requests); i++)
        if (is_offered(application, i))
            names_add(words, memory_copy_string(requests[i].word));
    for (size_t i = 0; i < RUN_KINDS; i++)
        names_add(words, memory_copy_string(run_kinds[i]->name));
    for (Command command = COMMAND_UP; command < COMMAND_COUNT; command++)
        if (command_info(command)->scopes & scope)
            names_add(words, memory_copy_string(command_info(command)->name));
}

static void give_help(const TypedLine *line)
{
    outcome_say(line->outcome, SAY_LINES_HELP_MOVES);
    for (size_t i = 0; i < COUNT_OF(requests); i++)
        if (is_offered(line->application, i))
            outcome_say(line->outcome, SAY_LINES_HELP_COMMAND(requests[i].usage, requests[i].help));
    for (size_t i = 0; i < RUN_KINDS; i++)
        outcome_say(line->outcome, SAY_LINES_HELP_COMMAND(run_kinds[i]->name, run_kinds[i]->help));
    for (Command command = COMMAND_UP; command < COMMAND_COUNT; command++) {
        const CommandInfo *info = command_info(command);
        if (info->scopes & session_scope(line->application->session) &&
            !command_has(command, FLAG_SCREEN_ONLY))
            outcome_say(line->outcome, SAY_LINES_HELP_COMMAND(info->name, info->help));
    }
}

/* Outside a replay, which it takes over, `go` needs a square. */
static void run_command(const TypedLine *line, Command command)
{
    if (command == COMMAND_HELP) {
        give_help(line);
    } else if (*line->rest && number_of(line) == 0) {
        say_quoting(line->outcome, SAY_LINE_NOT_UNDERSTOOD, line->rest);
    } else if (command == COMMAND_GO) {
        session_do(line->application->session, &(Action){.command = command}, line->outcome);
        if (line->outcome->ignored)
            go(line);
    } else if (command_has(command, FLAG_SCREEN_ONLY)) {
        say_quoting(line->outcome, SAY_LINE_MEANS_NOTHING, line->word);
    } else {
        give(line, (Action){.command = command, .number = number_of(line)});
    }
}

/* LURD, with any run-length counts; or LURD with '.' for a wait. */
static bool read_typed_moves(const char *line, Text *moves)
{
    if (line[strspn(line, "udlrUDLR. \t\r")])
        return !moves_parse(moves, line, strlen(line), NULL) && moves->length > 0;
    for (; *line; line++)
        if (!strchr(blanks, *line))
            text_add_char(moves, *line);
    return true;
}

static void split(char *text, TypedLine *line)
{
    size_t length = strlen(text);
    while (length > 0 && strchr(blanks, text[length - 1]))
        text[--length] = '\0';
    line->word = text += strspn(text, blanks);
    for (; *text && !strchr(blanks, *text); text++)
        *text = (char)tolower((unsigned char)*text);
    line->rest = text + strspn(text, blanks);
    *text = '\0';
}

bool requests_understood(const char *text)
{
    char *copy = memory_copy_string(text);
    TypedLine line;
    Text moves = {0};
    copy[scan_line_length(copy)] = '\0';
    bool understood = read_typed_moves(copy, &moves) && moves.length > 0;
    split(copy, &line);
    understood |=
        command_find(line.word, strlen(line.word)) != COMMAND_NONE || run_kind_find(line.word);
    for (size_t i = 0; i < COUNT_OF(requests); i++)
        understood |= strcmp(line.word, requests[i].word) == 0;
    text_free(&moves);
    free(copy);
    return understood;
}

Command requests_obey(Application *application, char *text, Outcome *outcome)
{
    TypedLine line = {.application = application, .word = "moving", .outcome = outcome};
    Text moves = {0};
    const bool are_moves = read_typed_moves(text, &moves);
    if (are_moves)
        give(&line, (Action){ACTION_MOVES, .text = text_string(&moves), .length = moves.length});
    text_free(&moves);
    if (are_moves)
        return COMMAND_NONE;

    split(text, &line);
    for (size_t i = 0; i < COUNT_OF(requests); i++) {
        if (strcmp(line.word, requests[i].word) == 0 && (*line.rest || !requests[i].needs_more)) {
            requests[i].obey(&line);
            return COMMAND_NONE;
        }
    }
    const Command command =
        strcmp(line.word, "?") == 0 ? COMMAND_HELP : command_find(line.word, strlen(line.word));
    if (run_kind_find(line.word))
        choose(&line);
    else if (command == COMMAND_NONE)
        say_quoting(outcome, SAY_LINE_NOT_UNDERSTOOD, line.word);
    else if (command == COMMAND_QUIT ||
             (application->context.real_time && !*line.rest && command != COMMAND_HELP))
        return command;
    else
        run_command(&line, command);
    return COMMAND_NONE;
}
