/* The run-length form. */
#include "formats/model/runlength.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "base/memory.h"
#include "formats/model/limits.h"

typedef struct {
    uint64_t start, count;
} RepeatGroup;

/* Sizes stop growing here, past every limit, so that their products cannot overflow. */
static uint64_t capped(uint64_t size)
{
    return size < INT32_MAX ? size : INT32_MAX;
}

/* Repeats what lies between the group's start and `size`, and returns the new size. */
static uint64_t repeat(char *room, RepeatGroup group, uint64_t size)
{
    const uint64_t length = size - group.start, total = capped(length * group.count);
    for (uint64_t done = length; room && done < total; done *= 2)
        memcpy(room + group.start + done, room + group.start,
               (size_t)(done < total - done ? done : total - done));
    return capped(group.start + total);
}

/* Measures the expansion, and writes it too if `room` is not NULL. */
static RunsResult walk(char *room, const char *at, const char *end, uint64_t *size)
{
    RepeatGroup groups[GROUPS_MAX_DEPTH];
    size_t depth = 0;
    for (*size = 0; at < end; at++) {
        const bool counted = *at >= '0' && *at <= '9';
        RepeatGroup group = {*size, counted ? 0 : 1};
        for (; at < end && *at >= '0' && *at <= '9'; at++)
            group.count = capped(group.count * 10 + (uint64_t)(*at - '0'));
        if (at == end || group.count == 0 || (*at == ')' && (counted || depth == 0)))
            return RUNS_MALFORMED;
        if (*at == '(') {
            if (depth == GROUPS_MAX_DEPTH)
                return RUNS_TOO_DEEP;
            groups[depth++] = group;
        } else if (*at == ')') {
            *size = repeat(room, groups[--depth], *size);
        } else {
            if (room)
                room[*size] = *at;
            *size = repeat(room, group, *size + 1);
        }
    }
    return depth == 0 ? RUNS_OK : RUNS_MALFORMED;
}

RunsResult runlength_expand(Text *out, const char *text, size_t length, size_t limit)
{
    uint64_t size;
    const RunsResult result = walk(NULL, text, text + length, &size);
    if (result != RUNS_OK)
        return result;
    if (size > limit)
        return RUNS_TOO_LONG;
    if (out) {
        out->bytes = memory_grow(out->bytes, &out->capacity, out->length + (size_t)size + 1, 1);
        walk(out->bytes + out->length, text, text + length, &size);
        out->length += (size_t)size;
        out->bytes[out->length] = '\0';
    }
    return RUNS_OK;
}

void runlength_pack(Text *out, const char *text, size_t length)
{
    for (size_t start = 0, end = 0; start < length; start = end) {
        while (end < length && text[end] == text[start])
            end++;
        if (end - start >= 3)
            text_format(out, "%zu%c", end - start, text[start]);
        else
            text_add_bytes(out, text + start, end - start);
    }
}
