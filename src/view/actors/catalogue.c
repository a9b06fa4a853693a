#include <stdlib.h>
#include <string.h>

#include "scurry/content.h"
#include "scurry/file.h"
#include "skin_file.h"

static void check_rigs(const Res *res, const Ini *ini, Diag *diag)
{
    for (int i = 0; i < ini->section_count; i++) {
        const IniEntry *entry = ini_entry(&ini->sections[i], "rig");
        if (!entry || !span_size(entry->value))
            continue;
        char *name = span_copy(entry->value);
        char *folder = strpbrk(name, "/\\:") || name[0] == '.' ? NULL : res_asset(res, "rigs/%s", name);
        if (!folder || !file_is_folder(folder))
            diag_error(diag, entry->value_place, "there is no rig '%s'; 'rig' is the plain name of a folder in rigs/",
                       text_excerpt(entry->value).text);
        free(folder);
        free(name);
    }
}

static void read_file(const Res *res, bool is_shop, Catalogue *catalogue, Diag *diag)
{
    const char *name = is_shop ? "shop.ini" : "skins.ini";
    char *own = path_join(res->folder, name);
    ResIni file = {0};
    if (res_ini_read(res, name, (ResIniRule){CONTENT_MAX_FILE_BYTES, .optional = is_shop}, &file, diag)) {
        if (is_shop)
            shop_file_read(&file.ini, !file_exists(own), catalogue, diag);
        else
            skin_file_read(&file.ini, catalogue, diag);
        check_rigs(res, &file.ini, diag);
    }
    res_ini_free(&file);
    free(own);
}

Catalogue *catalogue_load(const Res *res, Diag *diag)
{
    int errors = diag->errors;
    Catalogue *catalogue = mem_alloc(1, sizeof *catalogue);
    ware_add(catalogue, WARE_SCARF, span_of("Classic"));
    ware_add(catalogue, WARE_TRAIL, span_of("Ribbon"));
    read_file(res, false, catalogue, diag);
    read_file(res, true, catalogue, diag);
    if (diag->errors == errors)
        return catalogue;
    free(catalogue);
    return NULL;
}

const Ware *catalogue_find(const Catalogue *catalogue, WareKind kind, const char *id)
{
    for (int i = 0; id && i < catalogue->counts[kind]; i++)
        if (text_is(catalogue->wares[kind][i].id, id))
            return &catalogue->wares[kind][i];
    return NULL;
}

const Ware *catalogue_choose(const Catalogue *catalogue, WareKind kind, const char *id)
{
    const Ware *ware = catalogue_find(catalogue, kind, id);
    return ware ? ware : catalogue->wares[kind];
}

Colour ware_colour(const Ware *scarf, int stage)
{
    return scarf->colours[stage % scarf->colour_count];
}
