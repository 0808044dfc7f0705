/* Decoding input with libtermkey.
 *
 * The library is fed a byte at a time, which lets us keep from it what it mishandles: sequences
 * with many parameters or with marks such as ? and $ (it overruns arrays), 8-bit controls, control
 * strings and pasted text. It also means that a sequence which is never finished is dropped whole,
 * and not typed. */
#include "tui/term/input.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include <termkey.h>

#include "base/memory.h"
#include "base/text.h"
#include "formats/model/limits.h"

enum { ESC = 0x1B, BEL = 0x07, MAX_SEQUENCE = 24, MAX_SEPARATORS = 6 };
enum { PASTE_START = 200, CSI_ARGUMENTS = 32 };
static const char paste_end[] = "\033[201~";

/* How long to wait for the rest of something that is known to have begun, beyond a lone Escape. */
static const double sequence_patience = 0.75, paste_patience = 2;

typedef enum { READING_KEYS, SKIPPING_SEQUENCE, SKIPPING_STRING, READING_PASTE } Mode;

/* What has followed a sequence's first two bytes. An X10 mouse report goes on after its end. */
typedef enum { BODY_NUMBERS, BODY_MARKED, BODY_ENDED } Body;

struct Decoder {
    TermKey *termkey;
    bool utf8;
    double escape_delay, last_byte_at;
    Text queue;
    size_t taken; /* how much of the queue has been dealt with */
    Mode mode;
    bool escaped;   /* what the library holds starts with ESC */
    int separators; /* in what it holds */
    Body body;
    Text paste;
    size_t paste_end_seen;
    bool paste_too_long;
};

/* Hides two kinds of terminfo entry. The mouse's makes the library take SGR reports for X10 ones,
 * and a VT100's function keys are the bytes of other terminals' keypad digits. */
static const char *filter_terminfo(const char *name, const char *value, void *unused)
{
    (void)unused;
    const bool keypad = value && strncmp(value, "\033O", 2) == 0 && value[2] >= 'p';
    return keypad || strcmp(name, "key_mouse") == 0 ? NULL : value;
}

Decoder *decoder_new(const char *term, bool utf8, double escape_delay)
{
    TermKey *termkey =
        termkey_new_abstract(term, TERMKEY_FLAG_NOSTART | TERMKEY_FLAG_CONVERTKP |
                                       (utf8 ? TERMKEY_FLAG_UTF8 : TERMKEY_FLAG_RAW));
    if (!termkey)
        return NULL;
    termkey_hook_terminfo_getstr(termkey, filter_terminfo, NULL);
    termkey_start(termkey);
    Decoder *decoder = memory_new(1, sizeof *decoder);
    *decoder = (Decoder){.termkey = termkey, .utf8 = utf8, .escape_delay = escape_delay};
    return decoder;
}

void decoder_free(Decoder *decoder)
{
    if (!decoder)
        return;
    termkey_destroy(decoder->termkey);
    text_free(&decoder->queue);
    text_free(&decoder->paste);
    free(decoder);
}

void decoder_feed(Decoder *decoder, const char *bytes, size_t length, double now)
{
    if (decoder->taken == decoder->queue.length) {
        text_cut(&decoder->queue, 0);
        decoder->taken = 0;
    }
    text_add_bytes(&decoder->queue, bytes, length);
    decoder->last_byte_at = now;
}

static size_t held(const Decoder *decoder)
{
    return termkey_get_buffer_size(decoder->termkey) -
           termkey_get_buffer_remaining(decoder->termkey);
}

static bool holds_lone_escape(const Decoder *decoder)
{
    return decoder->escaped && held(decoder) == 1;
}

static void drop_held(Decoder *decoder)
{
    TermKeyKey key;
    while (termkey_getkey_force(decoder->termkey, &key) == TERMKEY_RES_KEY)
        continue;
}

double decoder_deadline(const Decoder *decoder)
{
    const double escape_due = decoder->last_byte_at + decoder->escape_delay;
    if (decoder->mode == READING_PASTE)
        return escape_due + paste_patience;
    if (decoder->mode != READING_KEYS || holds_lone_escape(decoder))
        return escape_due;
    return held(decoder) > 0 ? escape_due + sequence_patience : (double)INFINITY;
}

static Key named_key(TermKeySym symbol)
{
    static const Key keys[TERMKEY_N_SYMS] = {
        [TERMKEY_SYM_UP] = KEY_ARROW_UP,     [TERMKEY_SYM_DOWN] = KEY_ARROW_DOWN,
        [TERMKEY_SYM_LEFT] = KEY_ARROW_LEFT, [TERMKEY_SYM_RIGHT] = KEY_ARROW_RIGHT,
        [TERMKEY_SYM_ENTER] = KEY_RETURN,    [TERMKEY_SYM_KPENTER] = KEY_RETURN,
        [TERMKEY_SYM_ESCAPE] = KEY_ESCAPE,   [TERMKEY_SYM_TAB] = KEY_TAB,
        [TERMKEY_SYM_BACKSPACE] = KEY_ERASE, [TERMKEY_SYM_DEL] = KEY_ERASE,
        [TERMKEY_SYM_DELETE] = KEY_DELETE,   [TERMKEY_SYM_INSERT] = KEY_INSERT,
        [TERMKEY_SYM_HOME] = KEY_TOP,        [TERMKEY_SYM_FIND] = KEY_TOP,
        [TERMKEY_SYM_END] = KEY_BOTTOM,      [TERMKEY_SYM_SELECT] = KEY_BOTTOM,
        [TERMKEY_SYM_PAGEUP] = KEY_PAGE_UP,  [TERMKEY_SYM_PAGEDOWN] = KEY_PAGE_DOWN,
    };
    return symbol > 0 && symbol < TERMKEY_N_SYMS ? keys[symbol] : NO_KEY;
}

static Key to_key(const TermKeyKey *key)
{
    const bool ctrl = key->modifiers & TERMKEY_KEYMOD_CTRL;
    Key named = NO_KEY;
    if (key->type == TERMKEY_TYPE_UNICODE) {
        const long code = key->code.codepoint;
        if (ctrl)
            return code >= 'a' && code <= 'z' ? key_with_ctrl((Key)code) : NO_KEY;
        return code > 0 && code < KEY_FIRST_NAMED && key_is_text((Key)code) ? (Key)code : NO_KEY;
    }
    if (key->type == TERMKEY_TYPE_KEYSYM)
        named = named_key(key->code.sym);
    else if (key->type == TERMKEY_TYPE_FUNCTION && key->code.number >= 1 &&
             key->code.number <= KEY_FUNCTION_COUNT)
        named = KEY_FUNCTION + key->code.number - 1;
    if (named == NO_KEY)
        return NO_KEY;
    return named | (ctrl ? KEY_CTRL : 0) | (key->modifiers & TERMKEY_KEYMOD_SHIFT ? KEY_SHIFT : 0);
}

static bool to_mouse(Decoder *decoder, const TermKeyKey *key, Input *input)
{
    static const InputKind presses[] = {
        [1] = INPUT_PRESS, [3] = INPUT_RIGHT_CLICK, [4] = INPUT_WHEEL_UP, [5] = INPUT_WHEEL_DOWN};
    TermKeyMouseEvent event;
    int button, row, column;
    termkey_interpret_mouse(decoder->termkey, key, &event, &button, &row, &column);
    *input = (Input){.x = column - 1, .y = row - 1};
    if (event == TERMKEY_MOUSE_RELEASE)
        input->kind = INPUT_RELEASE;
    else if (event == TERMKEY_MOUSE_DRAG && button == 1)
        input->kind = INPUT_DRAG;
    else if (event == TERMKEY_MOUSE_PRESS && button > 0 && button < (int)COUNT_OF(presses))
        input->kind = presses[button];
    return input->kind != INPUT_KEY;
}

static void notice_paste(Decoder *decoder, const TermKeyKey *key)
{
    long arguments[CSI_ARGUMENTS];
    size_t count = COUNT_OF(arguments);
    unsigned long command;
    if (termkey_interpret_csi(decoder->termkey, key, arguments, &count, &command) !=
            TERMKEY_RES_KEY ||
        command != '~' || count != 1 || arguments[0] != PASTE_START)
        return;
    decoder->mode = READING_PASTE;
    decoder->paste_end_seen = 0;
    decoder->paste_too_long = false;
    text_cut(&decoder->paste, 0);
}

/* Takes what the library has decoded, up to the first thing that means something to us. */
static bool take_decoded(Decoder *decoder, Input *input)
{
    TermKeyKey key;
    while (termkey_getkey(decoder->termkey, &key) == TERMKEY_RES_KEY) {
        if (key.type == TERMKEY_TYPE_UNKNOWN_CSI)
            notice_paste(decoder, &key);
        *input = (Input){.kind = INPUT_KEY, .key = to_key(&key)};
        if (key.type == TERMKEY_TYPE_MOUSE ? to_mouse(decoder, &key, input) : input->key != NO_KEY)
            return true;
    }
    return false;
}

/* Gives up on whatever has begun. Only a paste or a lone Escape is of any use unfinished. */
static bool finish(Decoder *decoder, Input *input)
{
    const bool paste = decoder->mode == READING_PASTE, escape = holds_lone_escape(decoder);
    drop_held(decoder);
    decoder->mode = READING_KEYS;
    if (paste)
        *input = (Input){.kind = INPUT_PASTE,
                         .paste = decoder->paste_too_long ? NULL : text_string(&decoder->paste),
                         .paste_length = decoder->paste.length};
    else
        *input = (Input){.kind = INPUT_KEY, .key = KEY_ESCAPE};
    return paste || escape;
}

/* Returns whether the byte ends the paste. */
static bool add_to_paste(Decoder *decoder, char byte)
{
    if (byte == paste_end[decoder->paste_end_seen])
        return ++decoder->paste_end_seen == strlen(paste_end);
    decoder->paste_too_long |= decoder->paste.length >= INPUT_MAX_BYTES;
    if (!decoder->paste_too_long) {
        text_add_bytes(&decoder->paste, paste_end, decoder->paste_end_seen);
        if (byte != ESC)
            text_add_char(&decoder->paste, byte);
    }
    decoder->paste_end_seen = byte == ESC;
    return false;
}

static bool ends_sequence(unsigned char byte)
{
    return byte >= '@' && byte <= '~';
}

/* Follows a sequence's body. Of those with marks, only mouse reports are of any use. */
static bool ends_badly(Decoder *decoder, unsigned char byte)
{
    if (!decoder->escaped || held(decoder) < 2 || decoder->body == BODY_ENDED)
        return false;
    const bool marked = decoder->body == BODY_MARKED;
    if (ends_sequence(byte))
        decoder->body = BODY_ENDED;
    else if ((byte < '0' || byte > '9') && byte != ';')
        decoder->body = BODY_MARKED;
    return marked && ends_sequence(byte) && byte != 'M' && byte != 'm';
}

static void push(Decoder *decoder, unsigned char byte)
{
    if (held(decoder) == 0) {
        const unsigned char first_lead_byte = 0xC2;
        if (byte >= 0x80 && (!decoder->utf8 || byte < first_lead_byte))
            return;
        decoder->escaped = byte == ESC;
        decoder->separators = 0;
        decoder->body = BODY_NUMBERS;
    }
    decoder->separators += byte == ';';
    if (ends_badly(decoder, byte) || decoder->separators > MAX_SEPARATORS ||
        held(decoder) == MAX_SEQUENCE) {
        drop_held(decoder);
        decoder->mode = ends_sequence(byte) ? READING_KEYS : SKIPPING_SEQUENCE;
    } else {
        termkey_push_bytes(decoder->termkey, (const char *)&byte, 1);
    }
}

/* Deals with the next byte, unless it first has to end what came before. */
static bool take_byte(Decoder *decoder, Input *input)
{
    const unsigned char byte = (unsigned char)decoder->queue.bytes[decoder->taken];
    if (decoder->mode == READING_PASTE) {
        decoder->taken++;
        return add_to_paste(decoder, (char)byte) && finish(decoder, input);
    }
    const bool begun = decoder->mode != READING_KEYS || held(decoder) > 0;
    if (holds_lone_escape(decoder) ? byte != '[' && byte != 'O' && byte != ']'
                                   : begun && byte < ' ' && byte != BEL)
        return finish(decoder, input);

    decoder->taken++;
    if (holds_lone_escape(decoder) && byte == ']') {
        drop_held(decoder);
        decoder->mode = SKIPPING_STRING;
    } else if (decoder->mode == READING_KEYS) {
        push(decoder, byte);
    } else if (decoder->mode == SKIPPING_STRING ? byte == BEL : ends_sequence(byte)) {
        decoder->mode = READING_KEYS;
    }
    return false;
}

bool decoder_next(Decoder *decoder, double now, Input *input)
{
    while (!take_decoded(decoder, input)) {
        if (decoder->taken == decoder->queue.length)
            return now >= decoder_deadline(decoder) && finish(decoder, input);
        if (take_byte(decoder, input))
            break;
    }
    return true;
}
