/* The memory of a Scene. */
#include "game/scene/scene.h"

#include <assert.h>
#include <stdarg.h>
#include <stdlib.h>

#include "base/memory.h"

void scene_free(Scene *scene)
{
    Messages *const lists[] = {&scene->caution,     &scene->lessons,      &scene->counts,
                               &scene->ending.fate, &scene->ending.score, &scene->ending.summary};
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        messages_free(lists[i]);
    for (int32_t i = 0; i < scene->option_count; i++) {
        scene_board_free(&scene->options[i].board);
        messages_free(&scene->options[i].about);
    }
    for (size_t i = 0; i < scene->text_count; i++)
        free(scene->texts[i]);
    free(scene->texts);
    free(scene->history.rows);
    free(scene->history.stretches);
    scene_board_free(&scene->board);
}

const char *scene_text(Scene *scene, const char *format, ...)
{
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_format_list(&text, format, arguments);
    va_end(arguments);
    scene->texts =
        memory_grow(scene->texts, &scene->text_capacity, scene->text_count + 1, sizeof(char *));
    return scene->texts[scene->text_count++] = text_release(&text);
}

void scene_offer(Scene *scene, const Offer *offers)
{
    for (; offers->label; offers++) {
        assert(scene->offer_count < MOST_OFFERS);
        scene->offers[scene->offer_count++] = *offers;
    }
}
