/* The grammar of what terminals send, and their dialects.
 *
 * CSI is "ESC [" and SS3 is "ESC O". Each is followed by parameters and then one final byte.
 *
 * A control string is a terminal's reply to some program's question, and never a key. It is ESC and
 * a byte that says which kind (DCS, OSC, APC, PM or SOS), then text, then "ESC \" or BEL. */
#include "tui/term/sequence.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/scan.h"

enum { BYTE_BEL = 0x07, X10_REPORT_BYTES = 6, MAX_PARAMETERS = 4, TYPED_MAX_BYTES = 8 };

static const char digits[] = "0123456789", parameter_bytes[] = "0123456789;";
static const char x10_report[] = "\033[M";         /* then a byte each for button, column and row */
static const char linux_function_key[] = "\033[["; /* then a letter */

static bool is_one_of(char byte, const char *choices)
{
    return byte != '\0' && strchr(choices, byte);
}

static size_t utf8_length(unsigned char first)
{
    return first >= 0xF0 ? 4 : first >= 0xE0 ? 3 : first >= 0xC2 ? 2 : 1;
}

bool sequence_opens_control_string(char byte)
{
    return is_one_of(byte, "P]_^X");
}

bool sequence_is_control_string(const KeySequence *sequence)
{
    return sequence->bytes[0] == BYTE_ESC && sequence_opens_control_string(sequence->bytes[1]);
}

bool sequence_could_be_typed(const KeySequence *sequence)
{
    const char first = sequence->bytes[2];
    return sequence_is_control_string(sequence) && sequence->length <= TYPED_MAX_BYTES &&
           !is_one_of(first, "0123456789>!$+=") && !(sequence->bytes[1] == '_' && first == 'G');
}

bool sequence_accepts(const KeySequence *sequence, char byte)
{
    const unsigned char code = (unsigned char)byte;
    if (sequence->length == 0)
        return true;
    if (sequence->bytes[0] != BYTE_ESC)
        return (code & 0xC0) == 0x80;
    if (sequence->length == 1)
        return is_one_of(byte, "[O\\") || sequence_opens_control_string(byte);
    if (sequence_is_control_string(sequence))
        return sequence->bytes[sequence->length - 1] == BYTE_ESC
                   ? byte == '\\'
                   : code >= ' ' || code == BYTE_BEL || code == BYTE_ESC;
    /* An X10 report has 0 for a column or row that is too large for a byte. */
    return code >= ' ' || (code == 0 && scan_starts(sequence->bytes, x10_report));
}

void sequence_add(KeySequence *sequence, char byte)
{
    if (sequence->length < SEQUENCE_MAX_BYTES)
        sequence->length++;
    else
        sequence->bytes[sequence->length - 2] = sequence->bytes[sequence->length - 1];
    sequence->bytes[sequence->length - 1] = byte;
    sequence->bytes[sequence->length] = '\0';
}

/* Whether a CSI or SS3 has one number, and nothing else, before its last byte. */
static bool has_one_number(const KeySequence *sequence)
{
    return sequence->length > 3 && strspn(sequence->bytes + 2, digits) == sequence->length - 3;
}

static bool csi_is_complete(const KeySequence *sequence)
{
    const char last = sequence->bytes[sequence->length - 1];
    if (scan_starts(sequence->bytes, x10_report))
        return sequence->length == X10_REPORT_BYTES;
    if (scan_starts(sequence->bytes, linux_function_key))
        return sequence->length > strlen(linux_function_key);
    /* rxvt ends shifted keys with '$', which the standard does not count as a final byte. */
    return (last >= '@' && last <= '~') || (last == '$' && has_one_number(sequence));
}

bool sequence_is_complete(const KeySequence *sequence)
{
    if (sequence->bytes[0] != BYTE_ESC)
        return sequence->length >= utf8_length((unsigned char)sequence->bytes[0]);
    const char last = sequence->bytes[sequence->length - 1];
    if (sequence_is_control_string(sequence))
        return last == BYTE_BEL ||
               (last == '\\' && sequence->bytes[sequence->length - 2] == BYTE_ESC);
    switch (sequence->bytes[1]) {
    case '[':
        return sequence->length > 2 && csi_is_complete(sequence);
    case 'O':
        return sequence->length > 2 && !is_one_of(last, parameter_bytes);
    default:
        return sequence->length > 1;
    }
}

static void respell(KeySequence *sequence, const char *bytes)
{
    *sequence = (KeySequence){0};
    while (*bytes)
        sequence_add(sequence, *bytes++);
}

static void respell_from_table(KeySequence *sequence)
{
    static const struct {
        const char *sent, *xterm;
    } dialects[] = {
        /* rxvt's arrows with Shift, and with Ctrl */
        {"\033[a", "\033[1;2A"},
        {"\033[b", "\033[1;2B"},
        {"\033[c", "\033[1;2C"},
        {"\033[d", "\033[1;2D"},
        {"\033Oa", "\033[1;5A"},
        {"\033Ob", "\033[1;5B"},
        {"\033Oc", "\033[1;5C"},
        {"\033Od", "\033[1;5D"},
        /* The Linux console's F1 to F5 */
        {"\033[[A", "\033[11~"},
        {"\033[[B", "\033[12~"},
        {"\033[[C", "\033[13~"},
        {"\033[[D", "\033[14~"},
        {"\033[[E", "\033[15~"},
        /* st's Delete and Insert. Its terminfo entry has them only for keypad mode. */
        {"\033[P", "\033[3~"},
        {"\033[4h", "\033[2~"},
    };
    for (size_t i = 0; i < COUNT_OF(dialects); i++)
        if (strcmp(sequence->bytes, dialects[i].sent) == 0)
            respell(sequence, dialects[i].xterm);
}

/* xterm gives a key's modifiers as a second parameter: 2 is Shift, 5 is Ctrl and 6 is both. */
static void respell_modifiers(KeySequence *sequence)
{
    const char *parameters = sequence->bytes + 2;
    const int length = (int)sequence->length - 3;
    const char final = sequence->bytes[sequence->length - 1];
    char xterm[2 * SEQUENCE_MAX_BYTES];
    if (sequence->bytes[1] == 'O' && length > 0) {
        /* Konsole sends "SS3 2 P" for Shift-F1, and older GNOME terminals "SS3 1;2 P". */
        snprintf(xterm, sizeof xterm, "\033[%s%s", has_one_number(sequence) ? "1;" : "",
                 parameters);
        respell(sequence, xterm);
    } else if (has_one_number(sequence) && is_one_of(final, "$^@")) {
        /* rxvt changes the final '~'. */
        const int modifiers = final == '$' ? 2 : final == '^' ? 5 : 6;
        snprintf(xterm, sizeof xterm, "\033[%.*s;%d~", length, parameters, modifiers);
        respell(sequence, xterm);
    }
}

/* libtermkey overruns its arrays on a CSI with many parameters, or with marks such as '?'. */
static bool is_plain_csi(const KeySequence *sequence)
{
    const char *at = sequence->bytes + 2, *final = sequence->bytes + sequence->length - 1;
    if (*at == '<' && is_one_of(*final, "Mm")) /* an SGR mouse report */
        at++;
    int parameters = 1;
    for (; is_one_of(*at, parameter_bytes); at++)
        parameters += *at == ';';
    return at == final && *final >= '@' && *final <= '~' && parameters <= MAX_PARAMETERS;
}

bool sequence_to_xterm(KeySequence *sequence)
{
    if (sequence->bytes[0] != BYTE_ESC || scan_starts(sequence->bytes, x10_report))
        return true;
    if (!is_one_of(sequence->bytes[1], "[O"))
        return false;
    respell_from_table(sequence);
    respell_modifiers(sequence);
    return sequence->length < SEQUENCE_MAX_BYTES &&
           (sequence->bytes[1] == 'O' || is_plain_csi(sequence));
}

bool sequence_trusts_terminfo(const char *name, const char *value)
{
    if (!value || !*value || strlen(value) >= SEQUENCE_MAX_BYTES)
        return false;
    /* With key_mouse, libtermkey takes SGR reports for X10 ones. It takes the other two for the
     * page keys, which they are not. */
    if (strcmp(name, "key_mouse") == 0 || strcmp(name, "key_next") == 0 ||
        strcmp(name, "key_previous") == 0)
        return false;
    /* libtermkey knows this Shift-Tab by itself, and cons25 needs the same bytes for F14. */
    if (strcmp(name, "key_btab") == 0 && strcmp(value, "\033[Z") == 0)
        return false;
    /* Tab, Enter, Ctrl-C and Ctrl-Z stay what they are: the Linux console calls Ctrl-Z "suspend".
     */
    if (is_one_of(value[0], "\t\r\003\032"))
        return false;
    /* A VT100's function keys from F5 are what other terminals send for the keypad's digits. */
    if (scan_starts(value, "\033O") && value[2] >= 'p')
        return false;
    /* terminfo calls xterm's Shift-F1 "F13", but the bytes themselves name the key and modifier. */
    const bool beyond_f12 = scan_take(&name, "key_f") && scan_leading_number(name, 10) > 12;
    return !(beyond_f12 && (strchr(value, ';') || scan_starts(value, "\033O")));
}
