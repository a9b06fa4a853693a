/* Packs in the game: what the Packs page, a drop and a link ask of the shelf. */
#include "app_state.h"

bool packs_keep(App *app, const char *name, const Bundle *files)
{
    Diag diag = {0};
    PackId id = shelf_keep(app->store, name, files, &diag);
    app_report(app, &diag);
    if (id.text[0])
        app_notice(app, NOTICE_INFO, "Kept. Find it under Packs, on the title.");
    return id.text[0];
}
