/* Bytes in whatever encoding, to the one kind of text that the readers take. */
#ifndef FORMATS_BYTES_DECODE_H
#define FORMATS_BYTES_DECODE_H

#include <stdbool.h>
#include <stdint.h>

#include "formats/model/problem.h"

/* iconv's name for the encoding of text that is not Unicode. Zeroed, it is Windows-1252. */
typedef struct {
    char name[40];
} Encoding;

/* False, with nothing set, if this system's iconv knows no such encoding. */
bool decode_choose(Encoding *encoding, const char *name);

/* Appends valid UTF-8 whose lines end in '\n' alone, with plain spaces for no-break ones, and with
 * no colour codes, invisible characters, or control characters but the tab. Returns NULL, or what
 * is wrong. */
const char *decode_text(Text *out, const char *bytes, size_t length);

/* As decode_text(), in a given encoding. If some of the text may have been read in the wrong one,
 * sets `doubt`. */
const char *decode_file(Text *out, const char *bytes, size_t length, const Encoding *encoding,
                        Problem *doubt);

/* Appends the name of an archive's member as UTF-8. If it is not that already, it is taken to be in
 * `encoding` or, with `from_dos`, in the DOS code page that goes with it, as zip files have them.
 * False if that was a guess, as no encoding has been named. */
bool decode_file_name(Text *out, const char *name, const Encoding *encoding, bool from_dos);

/* Steps past the next character of some UTF-8, and returns what decode_text() makes of it. That is
 * 0 for a colour code or a character that it drops. */
uint32_t decode_next(const char **at, const char *end);

/* Whether the bytes start with too many control characters to be text, as a picture does. */
bool decode_is_binary(const char *bytes, size_t length);

/* The rest is for changing some lines of a plain text file, and keeping every other byte. */

typedef struct {
    const char *encoding; /* iconv's name: "UTF-8", "WINDOWS-1252", "UTF-16LE" and so on */
    const char *line_end; /* that of its first line: "\n", "\r\n" or "\r" */
    uint32_t lines;       /* one more than it has line ends */
} TextForm;

/* The result may point into `encoding`. */
TextForm decode_form(const char *bytes, size_t length, const Encoding *encoding);

/* Where each line starts in the bytes, by its number from 1, for the caller to free. Line 1 starts
 * after any byte order mark, and the line after the last one at `length`. */
size_t *decode_line_offsets(const char *bytes, size_t length);

/* Appends some of a file's bytes as UTF-8, with nothing dropped or tidied. */
void decode_exactly(Text *out, const TextForm *form, const char *bytes, size_t length);

/* The way back: appends UTF-8 text in a file's encoding and with its line ends. False, with nothing
 * appended, if the encoding lacks one of the characters. */
bool decode_restore(Text *out, const TextForm *form, const char *text);

#endif
