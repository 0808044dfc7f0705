/* Decoding input with libtermkey.
 *
 * We find where each sequence ends, and give the library one whole sequence at a time. Left to
 * itself it hands back a sequence that it does not know as the letters in it, which here are moves.
 * This way such a sequence, or one that is never finished, is dropped whole. */
#include "tui/term/input.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include <termkey.h>

#include "base/memory.h"
#include "base/text.h"
#include "tui/term/paste.h"
#include "tui/term/sequence.h"
#include "tui/term/terminfo.h"

/* In seconds: how much longer than for a lone ESC to wait for the rest of a sequence, and how long
 * a paste may take before the player is told of it. */
static const double sequence_patience = 0.75, slow_paste = 1;

struct Decoder {
    TermKey *termkey;
    Text terminfo_keys; /* the sequences in the terminal's entry, each followed by a zero byte */
    bool utf8;
    double escape_delay, last_read_at;
    Text queue;
    size_t taken;          /* how much of the queue has been dealt with */
    KeySequence sequence;  /* begun, and not yet complete */
    KeySequence timed_out; /* what was given up as overdue since the last read */
    GraphicsQuery *query;  /* or NULL */
    Paste paste;
    double paste_slow_at; /* when to send INPUT_PASTE_STALLED; INFINITY once it is sent */
    bool interrupt_due;   /* Ctrl-C has ended a paste, and has still to come as a key */
};

typedef enum { TERMINFO_LACKS, TERMINFO_STARTS, TERMINFO_HAS } TerminfoMatch;

/* A terminal's own entry comes before the general grammar, which some keys do not follow. */
static TerminfoMatch match_terminfo(const Decoder *decoder, const char *bytes, size_t count)
{
    TerminfoMatch match = TERMINFO_LACKS;
    const Text *keys = &decoder->terminfo_keys;
    for (size_t at = 0; at < keys->length; at += strlen(keys->bytes + at) + 1) {
        const size_t length = strlen(keys->bytes + at);
        if (length < count || memcmp(keys->bytes + at, bytes, count) != 0)
            continue;
        if (length == count)
            return TERMINFO_HAS;
        match = TERMINFO_STARTS;
    }
    return match;
}

/* libtermkey asks this about each key capability as it starts. It leaks memory if it is given the
 * same bytes for two keys. Built without unibilium, it loads the entry with curses, and then fails
 * to look anything up. */
static const char *filter_terminfo(const char *name, const char *value, void *context)
{
    Decoder *decoder = context;
    if ((intptr_t)value == -1)
        value = terminfo_string(name);
    if (!sequence_trusts_terminfo(name, value) ||
        match_terminfo(decoder, value, strlen(value)) == TERMINFO_HAS)
        return NULL;
    text_add_bytes(&decoder->terminfo_keys, value, strlen(value) + 1);
    return value;
}

Decoder *decoder_new(const char *term, bool utf8, double escape_delay)
{
    TermKey *termkey =
        termkey_new_abstract(term, TERMKEY_FLAG_NOSTART | TERMKEY_FLAG_CONVERTKP |
                                       (utf8 ? TERMKEY_FLAG_UTF8 : TERMKEY_FLAG_RAW));
    if (!termkey)
        return NULL;
    Decoder *decoder = memory_new(1, sizeof *decoder);
    *decoder = (Decoder){.termkey = termkey, .utf8 = utf8, .escape_delay = escape_delay};
    termkey_hook_terminfo_getstr(termkey, filter_terminfo, decoder);
    termkey_start(termkey);
    return decoder;
}

void decoder_free(Decoder *decoder)
{
    if (!decoder)
        return;
    termkey_destroy(decoder->termkey);
    text_free(&decoder->terminfo_keys);
    text_free(&decoder->queue);
    text_free(&decoder->paste.text);
    free(decoder);
}

void decoder_pass_replies(Decoder *decoder, GraphicsQuery *query)
{
    decoder->query = query;
}

static bool is_lone_escape(const KeySequence *sequence)
{
    return sequence->length == 1 && sequence->bytes[0] == BYTE_ESC;
}

static bool ends_control_string(const KeySequence *begun, const char *bytes, size_t length)
{
    KeySequence sequence = *begun;
    for (size_t i = 0; i < length && sequence_accepts(&sequence, bytes[i]); i++) {
        sequence_add(&sequence, bytes[i]);
        if (sequence_is_complete(&sequence))
            return true;
    }
    return false;
}

/* Whether a read is plainly the rest of the sequence that timed out: nobody types "[A" in one go.
 * The rest of a paste's start marker or of a control string counts however late it is. */
static bool is_late_rest(const KeySequence *begun, const char *bytes, size_t length, double quiet)
{
    if (is_lone_escape(begun) && length > 1 && quiet < sequence_patience)
        return bytes[0] == '[' || bytes[0] == 'O' || sequence_opens_control_string(bytes[0]);
    if (sequence_is_control_string(begun))
        return ends_control_string(begun, bytes, length);
    if (begun->length == 0 || strncmp(begun->bytes, PASTE_START, begun->length) != 0)
        return false;
    const char *rest = &PASTE_START[begun->length];
    return length >= strlen(rest) && memcmp(bytes, rest, strlen(rest)) == 0;
}

void decoder_feed(Decoder *decoder, const char *bytes, size_t length, double now)
{
    if (length == 0)
        return;
    const double quiet = now - decoder->last_read_at;
    if (is_late_rest(&decoder->timed_out, bytes, length, quiet))
        decoder->sequence = decoder->timed_out;
    decoder->timed_out = (KeySequence){0};
    const bool was_open = paste_is_open(&decoder->paste);
    if (decoder->sequence.length == 0)
        paste_note_read(&decoder->paste, bytes, length, quiet, now);
    if (!was_open)
        decoder->paste_slow_at = now + slow_paste;
    if (decoder->taken == decoder->queue.length) {
        text_cut(&decoder->queue, 0);
        decoder->taken = 0;
    }
    text_add_bytes(&decoder->queue, bytes, length);
    decoder->last_read_at = now;
}

double decoder_deadline(const Decoder *decoder)
{
    if (paste_is_open(&decoder->paste)) {
        const double exit_at = paste_exit_time(&decoder->paste);
        return exit_at < decoder->paste_slow_at ? exit_at : decoder->paste_slow_at;
    }
    if (decoder->sequence.length == 0)
        return INFINITY;
    return decoder->last_read_at + decoder->escape_delay +
           (is_lone_escape(&decoder->sequence) ? 0 : sequence_patience);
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
    if (key->modifiers & ~(TERMKEY_KEYMOD_CTRL | TERMKEY_KEYMOD_SHIFT))
        return NO_KEY;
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

/* Returns whether the library reads the sequence as exactly one thing, and one that we know. */
static bool interpret(Decoder *decoder, const KeySequence *sequence, Input *input)
{
    termkey_push_bytes(decoder->termkey, sequence->bytes, sequence->length);
    TermKeyKey key, next;
    int count = 0;
    for (; termkey_getkey_force(decoder->termkey, &next) == TERMKEY_RES_KEY; count++)
        key = next;
    if (count != 1)
        return false;
    if (key.type == TERMKEY_TYPE_MOUSE)
        return to_mouse(decoder, &key, input);
    *input = (Input){.kind = INPUT_KEY, .key = to_key(&key)};
    return input->key != NO_KEY;
}

/* Puts bytes at the front of the queue. */
static void put_back(Decoder *decoder, const char *bytes, size_t length)
{
    Text *queue = &decoder->queue;
    const size_t waiting = queue->length - decoder->taken;
    if (decoder->taken < length) {
        text_add_bytes(queue, bytes, length - decoder->taken);
        memmove(queue->bytes + length, queue->bytes + decoder->taken, waiting);
        decoder->taken = length;
    }
    decoder->taken -= length;
    memcpy(queue->bytes + decoder->taken, bytes, length);
}

/* Ends a sequence that will never be complete. A lone ESC is Escape, and so is one before what was
 * plainly typed. The rest means nothing. */
static bool cut_sequence_short(Decoder *decoder, Input *input)
{
    const KeySequence cut = decoder->sequence;
    const bool escape = is_lone_escape(&cut) || sequence_could_be_typed(&cut);
    decoder->sequence = (KeySequence){0};
    if (escape && cut.length > 1)
        put_back(decoder, cut.bytes + 1, cut.length - 1);
    else if (!escape && sequence_is_control_string(&cut) && cut.bytes[cut.length - 1] == BYTE_ESC &&
             decoder->taken < decoder->queue.length)
        sequence_add(&decoder->sequence, BYTE_ESC); /* that starts whatever has cut it short */
    *input = (Input){.kind = INPUT_KEY, .key = KEY_ESCAPE};
    return escape;
}

/* Like each take_ function, it returns whether it has filled in `input`. */
static bool take_key_byte(Decoder *decoder, char byte, Input *input)
{
    KeySequence sequence = decoder->sequence;
    sequence_add(&sequence, byte);
    const TerminfoMatch match = match_terminfo(decoder, sequence.bytes, sequence.length);
    if (match == TERMINFO_LACKS && !sequence_accepts(&decoder->sequence, byte))
        return cut_sequence_short(decoder, input); /* the byte stays in the queue */
    decoder->taken++;

    /* A byte that starts no character in this locale. Some are controls to libtermkey. */
    const unsigned char first = (unsigned char)sequence.bytes[0];
    const bool stray = first >= 0x80 && (!decoder->utf8 || first < 0xC2);
    const bool unfinished = match == TERMINFO_STARTS ||
                            (match == TERMINFO_LACKS && !stray && !sequence_is_complete(&sequence));
    decoder->sequence = unfinished ? sequence : (KeySequence){0};
    if (unfinished)
        return false;
    if (decoder->query)
        graphics_query_hear(decoder->query, &sequence);
    if (strcmp(sequence.bytes, PASTE_START) == 0) {
        paste_begin(&decoder->paste);
        decoder->paste_slow_at = decoder->last_read_at + slow_paste;
        return false;
    }
    return (match == TERMINFO_HAS || (!stray && sequence_to_xterm(&sequence))) &&
           interpret(decoder, &sequence, input);
}

static bool take_paste_byte(Decoder *decoder, char byte, Input *input)
{
    Paste *paste = &decoder->paste;
    const bool wanted = paste->state == PASTE_ARRIVING;
    decoder->taken++;
    if (!paste_add(paste, byte))
        return false;
    if (!wanted) {
        *input = (Input){.kind = INPUT_PASTE_ABANDONED};
    } else if (paste->too_long) {
        text_free(&paste->text);
        *input = (Input){.kind = INPUT_PASTE_TOO_LONG};
    } else {
        *input = (Input){.kind = INPUT_PASTE,
                         .paste = text_string(&paste->text),
                         .paste_length = paste->text.length};
    }
    return true;
}

static bool take_queued(Decoder *decoder, Input *input)
{
    while (decoder->taken < decoder->queue.length) {
        const char byte = decoder->queue.bytes[decoder->taken];
        if (paste_is_open(&decoder->paste) ? take_paste_byte(decoder, byte, input)
                                           : take_key_byte(decoder, byte, input))
            return true;
    }
    return false;
}

static bool take_overdue(Decoder *decoder, double now, Input *input)
{
    if (now < decoder_deadline(decoder))
        return false;
    if (paste_is_open(&decoder->paste)) {
        decoder->paste_slow_at = INFINITY;
        *input = (Input){.kind = INPUT_PASTE_STALLED};
        return true;
    }
    decoder->timed_out = decoder->sequence;
    return cut_sequence_short(decoder, input);
}

bool decoder_next(Decoder *decoder, double now, Input *input)
{
    if (decoder->interrupt_due) {
        decoder->interrupt_due = false;
        *input = (Input){.kind = INPUT_KEY, .key = KEY_INTERRUPT};
        return true;
    }
    if (now >= paste_exit_time(&decoder->paste)) {
        decoder->interrupt_due = paste_give_up(&decoder->paste) == KEY_INTERRUPT;
        *input = (Input){.kind = INPUT_PASTE_ABANDONED};
        return true;
    }
    return take_queued(decoder, input) || take_overdue(decoder, now, input);
}
