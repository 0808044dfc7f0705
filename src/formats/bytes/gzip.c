/* Undoing gzip, through zlib. */
#include "formats/bytes/gzip.h"

#define ZLIB_CONST
#include <zlib.h>

enum { EXPECT_GZIP_HEADER = 16, CHUNK_BYTES = 16 * 1024 };

static bool starts_stream(const char *bytes, size_t length)
{
    return length >= 2 && (unsigned char)bytes[0] == 0x1F && (unsigned char)bytes[1] == 0x8B;
}

static const char *inflate_members(z_stream *stream, Text *out, size_t most, bool *junk)
{
    for (;;) {
        unsigned char chunk[CHUNK_BYTES];
        stream->next_out = chunk;
        stream->avail_out = sizeof chunk;
        const int status = inflate(stream, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END)
            return status == Z_BUF_ERROR ? "the gzip data is cut short"
                                         : "the gzip data is damaged";
        text_add_bytes(out, (const char *)chunk, sizeof chunk - stream->avail_out);
        if (out->length > most)
            return NULL;
        if (status != Z_STREAM_END)
            continue;
        while (stream->avail_in > 0 && *stream->next_in <= ' ' && *stream->next_in != 0x1F) {
            stream->next_in++; /* padding, or a newline added on the way */
            stream->avail_in--;
        }
        if (!starts_stream((const char *)stream->next_in, stream->avail_in)) {
            *junk = stream->avail_in > 0;
            return NULL;
        }
        inflateReset(stream);
    }
}

const char *gzip_expand(Text *out, const char *bytes, size_t length, size_t most, bool *junk)
{
    z_stream stream = {.next_in = (const Bytef *)bytes, .avail_in = (uInt)length};
    if (inflateInit2(&stream, EXPECT_GZIP_HEADER + MAX_WBITS) != Z_OK)
        return "out of memory";
    const char *fault = inflate_members(&stream, out, most, junk);
    inflateEnd(&stream);
    return fault;
}
