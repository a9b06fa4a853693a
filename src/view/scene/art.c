#include "art.h"

#include <stdlib.h>
#include <string.h>

#include "item_looks.h"
#include "scurry/name.h"

enum { MAX_PICTURE_SIDE = 1024 };

static const SpriteFile files[SPRITE_OF_ITEMS] = {
    [SPRITE_FLAG] = {"flag", FLAG_FRAMES},
    [SPRITE_FLAME] = {"flame", FLAME_FRAMES},
    [SPRITE_PROP] = {"prop", PROP_KINDS},
    [SPRITE_ARCH] = {"arch"},
    [SPRITE_DOOR] = {"door"},
    [SPRITE_WAY_ON] = {"way-on"},
    [SPRITE_FINISH] = {"finish"},
    [SPRITE_SIGN] = {"sign"},
    [SPRITE_TORCH] = {"torch"},
    [SPRITE_BUNTING] = {"bunting"},
    [SPRITE_GLOW] = {"glow"},
    [SPRITE_SHOT] = {"shot", 0, SPRITE_FREE | SPRITE_HAZARD},
    [SPRITE_SHADOW] = {"shadow", 0, SPRITE_FREE},
    [SPRITE_PUFF] = {"puff", 0, SPRITE_FREE},
    [SPRITE_SPARK] = {"spark", 0, SPRITE_FREE},
    [SPRITE_STAR] = {"star", 0, SPRITE_FREE},
    [SPRITE_BURST] = {"burst", 0, SPRITE_FREE},
    [SPRITE_RING] = {"ring", 0, SPRITE_FREE},
    [SPRITE_STREAK] = {"streak", 0, SPRITE_FREE},
    [SPRITE_SLASH] = {"slash", 0, SPRITE_FREE},
    [SPRITE_PAPER] = {"paper", 0, SPRITE_FREE},
    [SPRITE_LEAF] = {"leaf", 0, SPRITE_FREE},
    [SPRITE_CHEVRON] = {"chevron", 0, SPRITE_FREE},
    [SPRITE_HEART] = {"heart", 0, SPRITE_FREE},

    [SPRITE_SOIL] = {"soil", 0, SPRITE_TILES_X | SPRITE_TILES_Y | SPRITE_SHEET},
    [SPRITE_TOP] = {"top", 0, SPRITE_TILES_X},
    [SPRITE_UNDERSIDE] = {"underside", 0, SPRITE_TILES_X | SPRITE_HAZARD},
    [SPRITE_LEDGE] = {"ledge", 0, SPRITE_TILES_X},
    [SPRITE_DEEP] = {"deep"},
    [SPRITE_WALL] = {"wall", 2, SPRITE_TILES_Y | SPRITE_HAZARD},
    [SPRITE_TOP_END] = {"top-end", 2},
    [SPRITE_NOOK] = {"nook", 2},
    [SPRITE_CORNER] = {"corner", 2},
    [SPRITE_LEDGE_END] = {"ledge-end", 2},
    [SPRITE_SHARD] = {"shard", SHARD_KINDS, SPRITE_FREE},
    [SPRITE_SPRAY] = {"spray", 0, SPRITE_FREE},
    [SPRITE_DUST] = {"dust", 0, SPRITE_FREE},
    [SPRITE_PLANT] = {"plant", PLANT_KINDS},
    [SPRITE_BURIED] = {"buried", BURIED_KINDS},
};

int art_ground(const Art *art, const char *name)
{
    for (int set = 0; set < art->set_count; set++)
        if (set != ART_COMMON && name_is(art->sets[set].name, name))
            return set;
    return ART_DEFAULT;
}

static void add_set(Art *art, const char *name)
{
    for (int set = 0; set < art->set_count; set++)
        if (name_is(art->sets[set].name, name))
            return;
    MEM_PUSH(art->sets, art->set_count)->name = mem_string(name);
}

/* Takes over `folder`, which may be NULL. */
static void find_sets(Art *art, char *folder, Diag *diag)
{
    FileList entries = {0};
    if (folder && file_is_folder(folder))
        file_list(folder, "", &entries, diag);
    for (int i = 0; i < entries.count && art->set_count <= ART_MAX_SETS; i++)
        if (file_is_folder(entries.paths[i]))
            add_set(art, path_name(entries.paths[i]));
    if (art->set_count > ART_MAX_SETS)
        diag_error(diag, WHOLE_FILE(folder), "past the limit of %d folders of pictures", ART_MAX_SETS);
    file_list_free(&entries);
    free(folder);
}

static void find_picture(Art *art, int set, int id, Sprite sprite, Diag *diag)
{
    if (set > ART_COMMON && !file_exists(sprite.path)) {
        free(sprite.path); /* the default's stands in */
        return;
    }
    art->sets[set].sprites[id] = sprite;
    for (const Sprite *other = art->sets[set].sprites; other < &art->sets[set].sprites[id]; other++)
        if (other->path && strcmp(other->path, sprite.path) == 0)
            return; /* two items share it, and it has been checked */
    Pixels size = {0};
    if (!pixels_probe(sprite.path, &size, diag))
        return;
    if (size.width > MAX_PICTURE_SIDE || size.height > MAX_PICTURE_SIDE)
        diag_error(diag, WHOLE_FILE(sprite.path), "the picture is %d by %d pixels; the limit here is %d a side",
                   size.width, size.height, MAX_PICTURE_SIDE);
    else if (!art->canvas)
        pixels_check(sprite.path, diag);
}

static void find_pictures(Art *art, const Res *res, int first_id, SpriteFile file, Diag *diag)
{
    bool per_biome = file.traits & SPRITE_PER_BIOME || (first_id >= SPRITE_SOIL && first_id < SPRITE_OF_ITEMS);
    for (int set = 0; file.name && set < art->set_count; set++)
        for (int i = 0; (set != ART_COMMON) == per_biome && (i == 0 || i < file.count); i++) {
            char *path = file.count ? res_asset(res, "art/stage/%s/%s-%d.png", art->sets[set].name, file.name, i)
                                    : res_asset(res, "art/stage/%s/%s.png", art->sets[set].name, file.name);
            find_picture(art, set, first_id + i, (Sprite){path, .width = 1, .height = 1, .traits = file.traits}, diag);
        }
}

Art *art_load(Canvas *canvas, const Res *res, Diag *diag)
{
    Art *art = mem_alloc(1, sizeof *art);
    int errors = diag->errors;
    art->canvas = canvas;
    add_set(art, "meadow");
    add_set(art, "common");
    find_sets(art, path_join(res->folder, "art/stage"), diag);
    if (res->built_in && diag->errors == errors)
        find_sets(art, path_join(res->built_in, "art/stage"), diag);
    for (int i = 0; i < res->pack_count && diag->errors == errors; i++)
        find_sets(art, pack_find(res->packs[i], "art/stage"), diag);
    Res quiet = res_quiet(res);
    char *folder = res_asset(&quiet, "art/stage");
    if (!file_is_folder(folder))
        diag_error(diag, WHOLE_FILE(folder), "this folder of pictures is missing");
    bool found = diag->errors == errors;
    free(folder);
    for (int id = 0; found && id < SPRITE_OF_ITEMS; id++)
        find_pictures(art, res, id, files[id], diag);
    for (ItemKind kind = 0; found && kind < ITEM_KIND_COUNT; kind++)
        for (int i = 0; i < ITEM_MAX_PICTURES; i++)
            find_pictures(art, res, art_item_sprite(kind, i, 0), item_looks[kind].pictures[i], diag);
    if (diag->errors == errors)
        return art;
    art_free(art);
    return NULL;
}

void art_free(Art *art)
{
    if (!art)
        return;
    for (ArtSet *set = art->sets; set < art->sets + art->set_count; set++) {
        for (int id = 0; id < SPRITE_COUNT; id++) {
            image_free(set->sprites[id].image);
            free(set->sprites[id].path);
        }
        free(set->name);
    }
    plate_free(&art->unfinished.plate);
    pixels_free(&art->unfinished.pixels);
    free(art->sets);
    free(art);
}
