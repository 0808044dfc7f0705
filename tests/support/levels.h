/* Reading level files in tests, and saying on one line what they held. */
#ifndef SUPPORT_LEVELS_H
#define SUPPORT_LEVELS_H

#include "support/testing.h"

#include "formats/read.h"

/* A board as a file has it, and as a summary does. */
#define SMALL "#####\n#@$.#\n#####\n"
#define SMALL_ROWS "#####|#@$.#|#####"
#define BENT "  ####\n###  #\n#@$ .#\n#  ###\n####\n"
#define BENT_ROWS "  ####|###  #|#@$ .#|#  ###|####"

/* The warning about an open board, and about one that starts on this line. */
#define NOT_ENCLOSED "this board is not enclosed: has it lost a row, or leading spaces?\n"
#define OPEN_AT(line) "pack:" #line ": " NOT_ENCLOSED

/* The warning about text in some other encoding, after its file and line. */
#define NOT_UTF8 "this is not UTF-8, so it was read as Windows-1252: --encoding names another\n"

/* The levels in some bytes, as the file "pack". A refusal fails the test. */
Collection *levels_read(const char *text);
Collection *levels_read_bytes(const char *bytes, size_t length, const char *legend);

/* One of its levels, for the caller to free. Fails the test if it is unplayable. */
Level *levels_playable(const Collection *collection, size_t index);

/* Fails the test unless the collection has this summary, and frees it. A summary is a line for each
 * level: its rows with | between them; then, of those it has, ' "TITLE"', ' by AUTHOR',
 * ' solved N' for its valid solutions, and ' ! line N: PROBLEM'. Warnings come last. */
void assert_collection(Collection *collection, const char *summary);
void assert_levels(const char *text, const char *summary);

/* Fails the test unless the bytes are refused with a message that holds `part`. */
void assert_refused(const char *bytes, size_t length, const char *part);

#endif
