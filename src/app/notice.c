/* The queue of notices. */
#include <math.h>
#include <stdlib.h>

#include "core.h"
#include "scurry/file.h"
#include "scurry/hash.h"

#define LEAST_LIFE_S 3.0
#define READING_S_PER_BYTE 0.06

static void drop(App *app, int index)
{
    app->notice_count--;
    memmove(app->notices + index, app->notices + index + 1, (size_t)(app->notice_count - index) * sizeof(Notice));
}

void app_notice(App *app, NoticeKind kind, const char *format, ...)
{
    Notice notice = {.kind = kind};
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&text, format, arguments);
    va_end(arguments);
    size_t size = SDL_utf8strlcpy(notice.text, text.data, sizeof notice.text);
    buffer_free(&text);
    notice.life_s = fmax(LEAST_LIFE_S, (double)size * READING_S_PER_BYTE);

    for (int i = app->notice_count - 1; i >= 0; i--)
        if (strcmp(app->notices[i].text, notice.text) == 0)
            drop(app, i);
    if (app->notice_count == MAX_NOTICES)
        drop(app, 0);
    app->notices[app->notice_count++] = notice;
    app_log(app, "notice", notice.text);
}

void app_report(App *app, Diag *diag)
{
    /* A folder that cannot be written fails every save. The screen says so each time, and the terminal once. */
    uint64_t hash = 0;
    for (const Diagnostic *item = diag->items; diag->count && item < diag->items + diag->count; item++)
        hash = hash_bytes(hash_bytes(hash, item->file, strlen(item->file)), item->message, strlen(item->message));
    if (diag->count && hash != app->core->last_report) {
        app->core->last_report = hash;
        diag_print(diag, stderr);
    }
    for (int i = 0; i < diag->count && i < MAX_NOTICES; i++)
        app_notice(app, NOTICE_WARNING, "%s: %s", path_name(diag->items[i].file), diag->items[i].message);
    diag_free(diag);
}

void notices_age(App *app)
{
    for (int i = app->notice_count - 1; i >= 0 && !app->core->hidden; i--) {
        app->notices[i].age_s += app->elapsed_s;
        if (app->notices[i].age_s >= app->notices[i].life_s) {
            drop(app, i);
            app_wake(app);
        }
    }
}
