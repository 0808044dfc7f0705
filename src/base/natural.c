/* Comparing names in natural order. */
#include "base/natural.h"

#include <ctype.h>
#include <string.h>

/* Compares the numbers that start at `*a` and `*b`, and steps past them. */
static int compare_numbers(const char **a, const char **b)
{
    *a += strspn(*a, "0");
    *b += strspn(*b, "0");
    const size_t a_digits = strspn(*a, "0123456789"), b_digits = strspn(*b, "0123456789");
    if (a_digits != b_digits)
        return a_digits < b_digits ? -1 : 1;
    *a += a_digits;
    *b += b_digits;
    return strncmp(*a - a_digits, *b - b_digits, a_digits);
}

/* A dot comes first, so "set.sok" is before "set 2.sok". */
static int rank(char character)
{
    if (character == '.')
        return 1;
    return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : (unsigned char)character;
}

int natural_compare(const char *a, const char *b)
{
    const int tie = strcmp(a, b);
    while (*a && *b) {
        const int order = isdigit((unsigned char)*a) && isdigit((unsigned char)*b)
                              ? compare_numbers(&a, &b)
                              : rank(*a++) - rank(*b++);
        if (order != 0)
            return order;
    }
    return *a || *b ? rank(*a) - rank(*b) : tie;
}
