/* Questions about a pack's files. */
#include <stdlib.h>
#include <string.h>

#include "pack_parts.h"
#include "scurry/name.h"

char *pack_find(const Pack *pack, const char *name)
{
    char *key = name_in_form(span_of(name), NAME_FOLDED), *path = NULL;
    size_t size = strlen(key);
    for (const PackFile *file = pack->files; !path && file < pack->files + pack->file_count; file++) {
        if (strncmp(file->key, key, size) != 0 || (file->key[size] && file->key[size] != '/'))
            continue;
        path = mem_string(file->path);
        for (const char *rest = file->key + size; *rest; rest++)
            if (*rest == '/')
                *strrchr(path, '/') = '\0';
    }
    free(key);
    return path;
}

bool pack_holds(const Pack *pack, const char *path)
{
    size_t size = strlen(pack->folder);
    char *found = strncmp(path, pack->folder, size) == 0 && path[size] == '/' ? pack_find(pack, path + size + 1) : NULL;
    bool holds = found != NULL;
    free(found);
    return holds;
}

bool pack_texts(const Pack *pack, bool (*wanted)(const char *name), Bundle *out, Diag *diag)
{
    bool ok = true;
    for (const PackFile *file = pack->files; file < pack->files + pack->file_count; file++) {
        if (!place_is_text(file->name) || !wanted(file->name))
            continue;
        char *text = text_read(file->path, PACK_MAX_TEXT_BYTES, diag);
        if (text)
            bundle_put(out, file->name, text);
        ok &= text != NULL;
        free(text);
    }
    return ok;
}

bool pack_bundle(const Pack *pack, Bundle *out, Diag *diag)
{
    for (const PackFile *file = pack->files; file < pack->files + pack->file_count; file++)
        if (!place_is_text(file->name)) {
            diag_error(diag, WHOLE_FILE(file->path), "this file is not text, so send the pack as a zip");
            return false;
        }
    return pack_texts(pack, place_is_text, out, diag);
}

/* By its header. A file that is no PNG counts as 0, and its reader refuses it. */
static uint64_t pixels_of(const char *path)
{
    enum { WIDTH_AT = 16, HEADER_BYTES = 24 };
    Buffer file = {0};
    uint64_t sides[2] = {0};
    if (file_read(path, PACK_MAX_BYTES, &file, DIAG_IGNORED) && file.size >= HEADER_BYTES &&
        memcmp(file.data + WIDTH_AT - 4, "IHDR", 4) == 0)
        for (int i = 0; i < HEADER_BYTES - WIDTH_AT; i++)
            sides[i / 4] = sides[i / 4] << 8 | (uint8_t)file.data[WIDTH_AT + i];
    buffer_free(&file);
    return sides[0] * sides[1];
}

bool pack_pictures_fit(const Pack *pack, Diag *diag)
{
    uint64_t room = PACK_MAX_PIXELS;
    for (const PackFile *file = pack->files; file < pack->files + pack->file_count; file++) {
        uint64_t pixels = text_ends_with(file->name, ".png") ? pixels_of(file->path) : 0;
        if (pixels > room) {
            diag_error(diag, WHOLE_FILE(file->path), "with this picture the pack is past the limit of %d megapixels",
                       PACK_MAX_PIXELS >> 20);
            return false;
        }
        room -= pixels;
    }
    return true;
}

bool pack_fonts_fit(const Pack *pack, Diag *diag)
{
    int count = 0;
    for (const PackFile *file = pack->files; file < pack->files + pack->file_count; file++)
        if (span_starts_with(span_of(file->key), "fonts/") && ++count > PACK_MAX_FONTS) {
            diag_error(diag, WHOLE_FILE(file->path), "with this font the pack is past the limit of %d in fonts/",
                       PACK_MAX_FONTS);
            return false;
        }
    return true;
}

bool pack_is_at(const char *path)
{
    if (!file_is_folder(path))
        return text_ends_with(path, ".zip");
    FileList list = {0};
    file_list(path, "", &list, DIAG_IGNORED);
    bool found = false;
    for (int i = 0; i < list.count; i++)
        found |= place_is_part(path_name(list.paths[i]));
    file_list_free(&list);
    return found;
}
