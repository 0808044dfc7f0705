/* Joining old lines and new ones. */
#include "formats/splice.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/scan.h"

void splice_open(Splice *splice, const char *bytes, size_t length, const Encoding *encoding)
{
    *splice = (Splice){.bytes = bytes,
                       .form = decode_form(bytes, length, encoding),
                       .offsets = decode_line_offsets(bytes, length)};
    splice->end = splice->form.lines + 1;
    decode_file(&splice->decoded, bytes, length, encoding, &(Problem){0});
    text_add_char(&splice->decoded, '\n');
    splice->lines = memory_new(splice->end, sizeof *splice->lines);
    char *at = splice->decoded.bytes;
    for (uint32_t line = 1; line < splice->end; line++) {
        splice->lines[line] = scan_cut(&at, '\n');
    }
}

void splice_close(Splice *splice)
{
    free(splice->offsets);
    free(splice->lines);
    text_free(&splice->decoded);
    text_free(&splice->out);
}

void splice_restart(Splice *splice)
{
    text_cut(&splice->out, 0);
    text_add_bytes(&splice->out, splice->bytes, splice->offsets[1]);
    splice->lacks_character = false;
    splice->loss.line = 0;
}

static bool lacks_last_line_end(const Splice *splice)
{
    return splice->offsets[splice->end - 1] < splice->offsets[splice->end];
}

void splice_copy(Splice *splice, uint32_t first, uint32_t end)
{
    if (first >= end)
        return;
    text_add_bytes(&splice->out, splice->bytes + splice->offsets[first],
                   splice->offsets[end] - splice->offsets[first]);
    if (end == splice->end && lacks_last_line_end(splice))
        splice_write(splice, "\n");
}

void splice_write(Splice *splice, const char *text)
{
    if (!decode_restore(&splice->out, &splice->form, text))
        splice->lacks_character = true;
}

void splice_read_exactly(const Splice *splice, uint32_t line, Text *text)
{
    decode_exactly(text, &splice->form, splice->bytes + splice->offsets[line],
                   splice->offsets[line + 1] - splice->offsets[line]);
}

void splice_write_exactly(Splice *splice, const Text *text)
{
    TextForm as_it_is = splice->form;
    as_it_is.line_end = "\n";
    splice->lacks_character |= !decode_restore(&splice->out, &as_it_is, text_string(text));
    if (!strpbrk(text_string(text), "\r\n"))
        splice_write(splice, "\n");
}

void splice_finish(Splice *splice)
{
    Text line_end = {0};
    Text *out = &splice->out;
    if (lacks_last_line_end(splice) && decode_restore(&line_end, &splice->form, "\n") &&
        out->length >= line_end.length &&
        memcmp(out->bytes + out->length - line_end.length, line_end.bytes, line_end.length) == 0)
        text_cut(out, out->length - line_end.length);
    text_free(&line_end);
}

bool splice_is_blank(const Splice *splice, uint32_t line)
{
    const char *text = splice_line(splice, line);
    return text[strspn(text, " \t")] == '\0';
}
