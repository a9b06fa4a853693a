/* The ways into the editor. */
#ifndef SCURRY_WORKSHOP_PAGES_H
#define SCURRY_WORKSHOP_PAGES_H

#include "scurry/page.h"
#include "scurry/workshop.h"

extern const Page workshop_page;

/* Opens the page that edits a draft. That is handed the draft's name, and keeps what workshop_find() gives for it. */
Request request_editing(const Draft *draft);

/* Each is opened with the name of a draft. The first sets its keys. The second sends it as a link at once if it is
 * proved fair, and otherwise warns first; with no name it sends the whole workshop. */
extern const Page form_page, send_page;

#endif
