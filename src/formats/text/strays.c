/* Finding stray moves. Text is cut into words, and words of moves that follow one another with only
 * blanks, commas, quotes or a line end between them make a run. */
#include "formats/text/strays.h"

#include <string.h>

#include "base/memory.h"
#include "base/scan.h"
#include "formats/model/moves.h"
#include "formats/model/runlength.h"
#include "formats/text/line.h"

enum { WORD_MAX_LETTERS = 6, LABEL_MAX_LENGTH = 80, MOST_GROWTH = 64 };

typedef struct {
    const char *start, *end;
    const char *looked_at; /* how far the text was looked through */
    char step;             /* the letter for a word that is a single step, or else '\0' */
} MoveWord;

typedef struct {
    const char *start, *end;
    Text written; /* as Solution.parts */
} MoveRun;

static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

static bool in_word(char character)
{
    return line_is_letter(character) || is_digit(character) || character == '_';
}

static bool read_step_name(const char *at, const char *end, MoveWord *word)
{
    static const char *const names[] = {"left", "up", "right", "down", "←", "↑", "→", "↓"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *past =
            (*at | 0x20) == (*names[i] | 0x20) ? line_match(at, end, names[i]) : NULL;
        if (past && (past == end || !in_word(*at) || !in_word(*past))) {
            *word = (MoveWord){at, past, past, "lurd"[i % DIRECTIONS]};
            return true;
        }
    }
    return false;
}

/* Whether a word of moves starts at `at`. It ends in a letter, or in the bracket of a group. */
static bool read_word(const char *at, const char *end, MoveWord *word)
{
    if (read_step_name(at, end, word))
        return true;
    const char *stop = at, *ahead = at;
    size_t depth = 0;
    bool letters = false;
    for (; ahead < end && strchr("lurdLURD0123456789()", *ahead); ahead++) {
        if (*ahead == '(' ? ahead == at || depth++ == GROUPS_MAX_DEPTH
                          : *ahead == ')' && depth-- == 0)
            break;
        letters |= line_is_letter(*ahead);
        if (letters && depth == 0 && !is_digit(*ahead) && (ahead + 1 == end || !in_word(ahead[1])))
            stop = ahead + 1;
    }
    *word = (MoveWord){at, stop, ahead, (char)(stop == at + 1 ? *at : '\0')};
    return stop > at;
}

/* Steps past a word that is not moves, or one other character, or an escape such as "\r". */
static const char *skip_other(const char *at, const char *end)
{
    if (!in_word(*at))
        return at + (*at == '\\' && end - at > 1 && line_is_letter(at[1]) ? 2 : 1);
    while (at < end && (in_word(*at) || (*at == '(' && is_digit(at[-1]))))
        at++;
    return at;
}

/* Finds the word that carries on a run, and says in `gap` what comes before it: '\n', ',' or ' '.
 */
static bool read_next_word(const char *at, const char *end, MoveWord *word, char *gap)
{
    for (*gap = ' '; at < end && strchr(" \t\n,;+\"'", *at); at++) {
        if (*at == '\n' && *gap == '\n')
            return false;
        if (*gap != '\n' && *at != ' ' && *at != '\t')
            *gap = *at == '\n' ? '\n' : ',';
    }
    return at < end && read_word(at, end, word);
}

/* Finds the first run from `at` on. Single steps are not parts of their own. */
static bool find_run(const char *at, const char *end, MoveRun *run)
{
    MoveWord word;
    for (;; at = skip_other(word.looked_at > at ? word.looked_at - 1 : at, end)) {
        if (at >= end)
            return false;
        if (read_word(at, end, &word))
            break;
    }
    run->start = at;
    text_cut(&run->written, 0);
    for (size_t on_line = 1;; on_line++) {
        if (word.step)
            text_add_char(&run->written, word.step);
        else
            text_add_bytes(&run->written, word.start, (size_t)(word.end - word.start));
        run->end = word.end;
        const bool after_step = word.step != '\0';
        char gap;
        if (!read_next_word(run->end, end, &word, &gap))
            return true;
        if (gap != ' ' && (!after_step || !word.step || (gap == '\n' && on_line > 1)))
            text_add_char(&run->written, gap);
        on_line = gap == '\n' ? 0 : on_line;
    }
}

/* Counts that are too large for moves show something else, such as the hexadecimal "4821937d". */
static bool spell_out(Text *moves, const MoveRun *run)
{
    Text joined = {0};
    for (size_t i = 0; i < run->written.length; i++)
        if (run->written.bytes[i] != ',')
            text_add_char(&joined, run->written.bytes[i]);
    text_cut(moves, 0);
    const bool sound = runlength_expand(NULL, text_string(&joined), joined.length,
                                        MOST_GROWTH * joined.length) == RUNS_OK &&
                       !moves_parse(moves, text_string(&joined), joined.length, NULL);
    text_free(&joined);
    return sound;
}

bool strays_could_be_word(const char *moves)
{
    return strlen(moves) <= WORD_MAX_LETTERS && (!*moves || !strpbrk(moves + 1, "LURD"));
}

/* Whether the run is the value of something, as in "best: dull" or <Best>dull</Best>. */
static bool is_a_value(const MoveRun *run, const char *line)
{
    const char *at = run->start;
    while (at > line && strchr(" \t[", at[-1]))
        at--;
    return at > line && strchr(":=\"',>", at[-1]);
}

/* The text before a run on its line, if that is short, says what a solution's title would. */
static FoundBy judge_label(const StrayScan *scan, const MoveRun *run)
{
    const size_t length = (size_t)(run->start - scan->at);
    char label[LABEL_MAX_LENGTH + 1] = "";
    if (length <= LABEL_MAX_LENGTH)
        memcpy(label, scan->at, length);
    const FoundBy found_by = notes_found_by(label, NULL);
    return found_by > scan->found_by ? found_by : scan->found_by;
}

static bool add_run(const StrayScan *scan, const MoveRun *run, Text *moves)
{
    const size_t length = (size_t)(run->end - run->start);
    if (!spell_out(moves, run) ||
        (strays_could_be_word(moves->bytes) && !is_a_value(run, scan->at) &&
         (moves->length == 1 || moves->length == length)))
        return true;
    const char *written = run->written.bytes;
    collection_add_bare(scan->collection,
                        &(Solution){.moves = moves->bytes,
                                    .file = scan->file,
                                    .line = scan->line,
                                    .cursor = moves->length,
                                    .found_by = judge_label(scan, run),
                                    .parts = strpbrk(written, ",\n") ? written : NULL,
                                    .stray = true,
                                    .nearest = scan->nearest});
    return collection_spend(scan->collection, moves->length > length ? moves->length - length : 0);
}

void strays_skip_to(StrayScan *scan, uint32_t line)
{
    for (; scan->collection && scan->line < line && *scan->at; scan->line++)
        scan->at = scan_next_line(scan->at);
}

bool strays_scan_to(StrayScan *scan, uint32_t line)
{
    StrayScan end = *scan;
    strays_skip_to(&end, line);
    MoveRun run = {.end = scan->at};
    Text moves = {0};
    bool fits = true;
    for (const char *at = scan->at; fits && find_run(run.end, end.at, &run);) {
        for (; at < run.start; at++) {
            if (*at == '\n') {
                scan->at = at + 1;
                scan->line++;
            }
        }
        fits = add_run(scan, &run, &moves);
    }
    text_free(&run.written);
    text_free(&moves);
    *scan = end;
    return fits;
}

bool strays_at_end(Text *moves, const char *text, const char *end)
{
    MoveRun run = {.end = text};
    bool found = false;
    while (find_run(run.end, end, &run))
        found = true;
    for (const char *at = run.end; found && at < end; at++)
        found = !in_word(*at);
    found = found && is_a_value(&run, text) && spell_out(moves, &run) &&
            !strays_could_be_word(moves->bytes);
    text_free(&run.written);
    return found;
}

bool strays_are_all(Text *moves, const char *text)
{
    MoveRun run = {0};
    const char *end = text + strlen(text);
    const bool all =
        find_run(text, end, &run) && run.start == text && run.end == end && spell_out(moves, &run);
    text_free(&run.written);
    return all;
}
