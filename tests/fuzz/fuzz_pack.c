/* Any bytes are a pack or are refused with a cause, and no file of a pack lies outside it. A zip's checksums keep the
 * fuzzer from its files' text, so what is no zip is taken for a bundle: a name on a line, its text, and a line of --.
 */
#include <string.h>

#include "play.h"

static Pack *open_bundle(const uint8_t *data, size_t size, Diag *diag)
{
    char *all = text_decode(data, size, "fuzz", DIAG_IGNORED);
    Bundle files = {0};
    for (Span rest = span_of(all ? all : ""), line; span_next_line(&rest, &line);) {
        const char *end = strstr(rest.start, "\n--\n");
        char *name = span_copy(line), *text = span_copy((Span){rest.start, end ? end : rest.end});
        bundle_put(&files, name, text);
        rest.start = end ? end + strlen("\n--\n") : rest.end;
        free(name);
        free(text);
    }
    Pack *pack = pack_of_bundle("fuzz", &files, diag);
    bundle_free(&files);
    free(all);
    return pack;
}

static void play(Pack *pack)
{
    Sources sources = {0};
    sources_read(&sources, &(Res){"tests/frozen/content-1", .packs = {pack}, 1}, NULL, true, DIAG_IGNORED);
    Content *content = content_build(&sources, DIAG_IGNORED);
    if (content && content->level_count)
        play_a_little(content,
                      (RunSpec){.mode = MODE_JOURNEY, .level = content->levels[content->level_count - 1].number});
    content_free(content);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Diag diag = {0};
    Pack *pack = size && *data == 'P' ? pack_of_zip("fuzz.zip", data, size, &diag) : open_bundle(data, size, &diag);
    if (!pack == !diag.errors)
        abort();
    for (int i = 0; pack && i < pack->file_count; i++) {
        const PackFile *file = &pack->files[i];
        if (!path_stays_inside(file->name) || !pack_holds(pack, file->path) || !file_is_plain(file->path))
            abort();
    }
    if (pack)
        play(pack);
    pack_free(pack);
    diag_free(&diag);
    return 0;
}
