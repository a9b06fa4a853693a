#include "support.h"

#include <stdlib.h>
#include <string.h>

const char *source_path(const char *relative)
{
    static char paths[8][4096];
    static int next;
    const char *root = getenv("SCURRY_SOURCE");
    char *path = paths[next++ % 8];
    snprintf(path, sizeof paths[0], "%s/%s", root ? root : ".", relative);
    return path;
}

static Content *without_errors(Content *content, Diag *diag)
{
    diag_print(diag, stderr);
    assert_int_equal(diag->errors, 0);
    diag_free(diag);
    return content;
}

Content *shipped_content(void)
{
    Diag diag = {0};
    return without_errors(content_load(&(Res){source_path("res")}, NULL, NULL, &diag), &diag);
}

Content *content_with_chunk(const char *chunk_text, const char *overlay)
{
    Diag diag = {0};
    Sources sources = {0};
    sources_read_rules(&sources, source_path("res"), NULL, &diag);
    sources_add(&sources, SOURCE_OVERLAY, "overlay.ini", overlay ? overlay : "", &diag);
    sources_add(&sources, SOURCE_CHUNK, "test.chunk", chunk_text, &diag);
    return without_errors(content_build(&sources, &diag), &diag);
}

void assert_reported(const Diag *diag, const char *text)
{
    bool found = false;
    for (int i = 0; i < diag->count; i++) {
        char *line = diag_describe(&diag->items[i]);
        found |= strstr(line, text) != NULL;
        free(line);
    }
    if (!found) {
        diag_print(diag, stderr);
        fail_msg("no diagnostic says \"%s\"", text);
    }
}

const Res *shipped_res(void)
{
    static Res res;
    if (!res.folder)
        res.folder = mem_string(source_path("res"));
    return &res;
}
