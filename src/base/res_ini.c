/* An INI asset, through the packs. */
#include <stdlib.h>

#include "scurry/res.h"

/* Takes over `path`. */
static bool lay_file(ResIni *out, char *path, ResIniRule rule, Diag *diag)
{
    *MEM_PUSH(out->kept.paths, out->kept.count) = path;
    char *text = text_read(path, rule.limit, diag);
    if (!text)
        return false;
    *MEM_PUSH(out->kept.paths, out->kept.count) = text;
    Ini ini = ini_parse(path, text, NULL, diag);
    if (out->ini.file && !(rule.is_whole && rule.is_whole(&ini))) {
        ini_lay(&out->ini, &ini);
    } else {
        ini_free(&out->ini);
        out->ini = ini;
    }
    return true;
}

bool res_ini_read(const Res *res, const char *name, ResIniRule rule, ResIni *out, Diag *diag)
{
    Res bare = res_bare(res);
    bare.built_in = rule.own ? NULL : bare.built_in;
    char *own = res_asset(&bare, "%s", name);
    bool there = file_exists(own), ok = !there || lay_file(out, mem_string(own), rule, diag);
    for (int i = 0; i < res->pack_count; i++) {
        char *path = pack_find(res->packs[i], name);
        there |= path != NULL;
        ok &= !path || lay_file(out, path, rule, diag);
    }
    if (!there && !rule.optional)
        ok = lay_file(out, mem_string(own), rule, diag); /* for its message */
    free(own);
    return ok;
}

void res_ini_free(ResIni *file)
{
    ini_free(&file->ini);
    file_list_free(&file->kept);
}
