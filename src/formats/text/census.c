/* Telling rows from text, one line at a time. What a line alone cannot settle is left to scan.c. */
#include "formats/text/census.h"

#include "formats/model/runlength.h"
#include "formats/text/grid.h"

/* What a line is made of. */
typedef struct {
    size_t walls, floors, stars, players, crates, targets;
    size_t digits, brackets, bars, unknown;
    char first, last; /* the outermost characters that are neither floor nor a bar */
    size_t span;      /* squares from the first to the last */
    bool words;
    bool starts_as_row; /* two walls and a piece come before any unknown character */
} Census;

char census_square(char character)
{
    static const char squares[128] = {
        ['#'] = '#', [' '] = ' ', ['-'] = ' ', ['_'] = ' ', ['.'] = '.', ['$'] = '$', ['b'] = '$',
        ['*'] = '*', ['B'] = '*', ['@'] = '@', ['p'] = '@', ['+'] = '+', ['P'] = '+'};
    if ((unsigned char)character >= sizeof squares)
        return '\0';
    return squares[(unsigned char)character];
}

/* Three letters that differ from their neighbours, unlike a stretch of some unknown terrain. */
static bool starts_word(const char *at, const char *end)
{
    return end - at >= 3 && line_is_letter(at[0]) && line_is_letter(at[1]) &&
           line_is_letter(at[2]) && at[0] != at[1] &&
           !(census_square(at[1]) && (census_square(at[0]) || census_square(at[2])));
}

static void count_other(Census *census, char character)
{
    if (character >= '0' && character <= '9') {
        census->digits++;
    } else if (character == '(' || character == ')') {
        census->brackets++;
    } else if (character == '|') {
        census->bars++;
    } else if (((unsigned char)character & 0xC0) != 0x80 && census->unknown++ == 0) {
        census->starts_as_row =
            census->walls >= 2 && census->players + census->crates + census->targets > 0;
    }
}

static Census take_census(const char *at, const char *end)
{
    Census census = {0};
    for (size_t squares = 0; at < end; at++) {
        const char square = census_square(*at);
        census.walls += square == '#';
        census.floors += square == ' ';
        census.stars += square == '*';
        census.players += square == '@' || square == '+';
        census.crates += square == '$';
        census.targets += square == '.';
        if (!square)
            count_other(&census, *at);
        census.words = census.words || starts_word(at, end);
        squares += square && (census.first || square != ' ');
        if (square != ' ' && *at != '|') {
            census.last = *at;
            census.span = squares;
            if (!census.first)
                census.first = *at;
        }
        at += *at == GRID_UNKNOWN && at + 1 < end;
    }
    return census;
}

static unsigned traits_of(const Census *census, bool ends_in_bar)
{
    const bool pieces = census->players + census->crates + census->targets > 0;
    const bool counted = census->digits > 0;
    unsigned traits = (census->walls ? HAS_WALL : 0U) | (counted ? HAS_COUNTS : 0U);
    if (census->words && !census->starts_as_row)
        return traits | HAS_UNKNOWN | HAS_WORDS;
    traits |=
        (census->players ? HAS_PLAYER : 0U) | (census->crates + census->stars ? HAS_CRATE : 0U);
    if (census->players + census->crates > 0 || (pieces && !census->unknown))
        traits |= HAS_PIECE;
    if (census->bars >= (ends_in_bar ? 3U : 2U) && census->walls > 0)
        traits |= HAS_ROWS | IS_LID;
    if (census->unknown)
        return traits | HAS_UNKNOWN;
    if (ends_in_bar)
        traits |= IS_BARRED;
    if (!pieces && census->walls >= (counted ? 1U : 3U) && census->walls * 2 >= census->span)
        traits |= census->walls == census->span ? IS_LID | IS_SOLID : IS_LID;
    return traits;
}

static LineKind kind_of_clean(const Census *census, bool ends_in_bar)
{
    if (census->span == 0)
        return LINE_FILLER;
    if (ends_in_bar || (census->bars > 0 && census->players > 0))
        return LINE_ROW;
    if (census->walls > 0) /* but "#3." is a title */
        return census->digits && census->walls == 1 && census->last != '#' ? LINE_LOOSE : LINE_ROW;
    if (census->digits > 0)
        return LINE_FILLER;
    const bool rule = census->stars >= 3 && census->stars == census->span;
    return census->first == '*' && census->last == '*' && !rule ? LINE_ROW : LINE_LOOSE;
}

static LineKind kind_of_odd(const Census *census)
{
    const bool framed = census->first == '#' && census->last == '#';
    const bool pieces = census->players + census->crates > 0;
    if (census->starts_as_row)
        return LINE_ROW;
    if (census->words)
        return census->walls >= (census->first == '#' ? 2U : 3U) ? LINE_LOOSE : LINE_TEXT;
    if (census->walls >= 2 && (framed || pieces || !census->digits))
        return LINE_ROW;
    if (census->walls >= 2)
        return LINE_LOOSE;
    return census->digits ? LINE_TEXT : LINE_FILLER;
}

void census_classify(Line *line)
{
    const char *content = line_content(line);
    Census census = take_census(content, line->end);

    /* Among bars, a count that is cut in two is a wrapped board's. Anywhere else it is text. */
    if (census.unknown + census.bars == 0 && census.digits + census.brackets > 0 &&
        runlength_expand(NULL, content, (size_t)(line->end - content), SIZE_MAX) == RUNS_MALFORMED)
        census.unknown = 1;
    const bool ends_in_bar = line->end[-1] == '|';
    line->traits = traits_of(&census, ends_in_bar);
    line->kind = census.unknown ? kind_of_odd(&census) : kind_of_clean(&census, ends_in_bar);
}

bool census_is_plain_row(const char *start, const char *end)
{
    const Census census = take_census(start, end);
    return census.walls >= 2 && census.unknown + census.digits == 0;
}
