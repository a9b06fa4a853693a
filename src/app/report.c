/* Telling the player, and the terminal. */
#include <stdlib.h>
#include <string.h>

#include "app_state.h"

void app_log(const App *app, const char *what, const char *text)
{
    if (app->options.verbose)
        fprintf(stderr, "scurry: %s: %s\n", what, text);
}

void app_notice(App *app, NoticeKind kind, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = mem_vformat(format, arguments);
    va_end(arguments);
    notices_add(&app->notices, kind, text);
    app_log(app, "notice", text);
    free(text);
}

/* A link is no file, and the reason for refusing one names it. */
static void show_one(App *app, const Diagnostic *item)
{
    if (strcmp(item->file, "link") == 0 && item->severity == SEVERITY_ERROR && !item->line)
        app_notice(app, NOTICE_WARNING, "%s.", caption_capitalised(item->message).text);
    else
        app_notice(app, NOTICE_WARNING, "%s%s: %s", path_name(item->file),
                   item->line ? caption(":%d", item->line).text : "", item->message);
}

void app_show(App *app, const Diag *diag)
{
    int shown = diag->count < MAX_NOTICES ? diag->count : MAX_NOTICES - 2;
    for (const Diagnostic *item = diag->items; shown && item < diag->items + shown; item++)
        show_one(app, item);
    if (shown < diag->count)
        app_notice(app, NOTICE_WARNING, "And %d more, listed in the %s.", diag->count - shown,
                   PLATFORM_IS_BROWSER ? "browser's console" : "terminal");
}

void app_report(App *app, Diag *diag)
{
    /* A folder that cannot be written fails every save. The window says so each time, and the terminal once. */
    uint64_t hash = 0;
    for (const Diagnostic *item = diag->items; diag->count && item < diag->items + diag->count; item++)
        hash = hash_bytes(hash_bytes(hash, item->file, strlen(item->file)), item->message, strlen(item->message));
    if (diag->count && hash != app->last_report) {
        app->last_report = hash;
        diag_print(diag, stderr);
    }
    app_show(app, diag);
    diag_free(diag);
}

void app_save(App *app)
{
    Diag diag = {0};
    store_save(app->store, &diag);
    app_report(app, &diag);
}
