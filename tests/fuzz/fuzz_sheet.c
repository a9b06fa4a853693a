/* A sheet.ini over a fixed picture. Whatever loads is posed in each of its clips. */
#include <assert.h>
#include <stdlib.h>

#include "scurry/mem.h"
#include "scurry/sheet.h"
#include "scurry/text.h"

enum { WIDTH = 48, HEIGHT = 32 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static bool load(const char *path, SheetPicture *out, Diag *diag)
{
    (void)path, (void)diag;
    *out = (SheetPicture){mem_alloc((size_t)WIDTH * HEIGHT, 4), WIDTH, HEIGHT};
    for (int i = 0; i < WIDTH * (HEIGHT - 8); i += 7)
        out->rgba[4 * i + 3] = 255;
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Diag diag = {0};
    char *text = text_decode(data, size, "sheet.ini", &diag);
    Rig *rig = text ? sheet_parse("nowhere/sheet.ini", text, load, &diag) : NULL;
    assert(!rig == (diag.errors > 0));
    for (int i = 0; rig && i < rig->region_count; i++)
        assert(rig->regions[i].x + rig->regions[i].width <= WIDTH &&
               rig->regions[i].y + rig->regions[i].height <= HEIGHT);
    for (int i = 0; rig && i < rig->clip_count; i++) {
        RigPose pose = rig_pose_new(rig);
        Matrix matrix;
        rig_sample(rig, &rig->clips[i], 0.37 * (double)size, &pose);
        assert(rig_place_slot(rig, &pose, 0, 0, &matrix) < rig->region_count);
        rig_pose_free(&pose);
    }
    rig_free(rig);
    free(text);
    diag_free(&diag);
    return 0;
}
