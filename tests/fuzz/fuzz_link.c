/* Each input is tried as a message, and as a body that is then sealed, since no mutation of a whole link gets past its
 * checksum. A course that is accepted must make a link that holds the same. */
#include <stdlib.h>
#include <string.h>

#include "../../src/link/letters.h"
#include "scurry/file.h"
#include "scurry/link.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void send_on(const Link *link)
{
    char *text = link_of_course(link->name, &link->files, NULL, DIAG_IGNORED);
    Link again;
    if (!text || !link_read(text, &again, DIAG_IGNORED) || again.files.count != link->files.count)
        abort();
    for (int i = 0; i < link->files.count; i++)
        if (!path_stays_inside(link->files.files[i].name) ||
            strcmp(link->files.files[i].text, again.files.files[i].text) != 0)
            abort();
    link_free(&again);
    free(text);
}

static void try_text(const char *text)
{
    Diag diag = {0};
    Link link;
    bool opened = link_read(text, &link, &diag);
    if (opened == (diag.errors > 0))
        abort();
    if (opened && !link.replay)
        send_on(&link);
    link_free(&link);
    diag_free(&diag);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Buffer bytes = {0};
    buffer_append(&bytes, data, size);
    try_text(bytes.data);
    char *sealed = letters_write(NULL, LINK_FORMAT, &bytes);
    try_text(sealed);
    free(sealed);
    buffer_free(&bytes);
    return 0;
}
