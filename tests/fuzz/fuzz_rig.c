/* A skeleton, then after a '~' its atlas. Whatever loads is posed at several times in each of its first clips. */
#include <assert.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "scurry/rig.h"
#include "scurry/text.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void pose_clips(const Rig *rig, bool has_atlas)
{
    static const double times_s[] = {0, 0.21, 0.75, 1e9};
    RigPose pose = rig_pose_new(rig), setup = rig_pose_new(rig);
    for (int i = 0; i < rig->clip_count && i < 4; i++)
        for (int k = 0; k < COUNT_OF(times_s); k++) {
            rig_sample(rig, &rig->clips[i], times_s[k], &pose);
            rig_mix(rig, &pose, &setup, 0.3);
            assert(rig_count_events(&rig->clips[i], "footstep", 0, times_s[k]) >= 0);
            for (int layer = 0; has_atlas && layer < rig->slot_count; layer++) {
                Matrix matrix;
                assert(rig_place_slot(rig, &pose, rig->skin_count - 1, pose.order[layer], &matrix) < rig->region_count);
            }
        }
    rig_pose_free(&pose);
    rig_pose_free(&setup);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Diag diag = {0};
    char *text = text_decode(data, size, "fuzz_ske.json", &diag), *atlas = text ? strchr(text, '~') : NULL;
    if (atlas)
        *atlas++ = '\0';
    Rig *rig = text ? rig_parse("fuzz_ske.json", text, NULL, &diag) : NULL;
    assert(!rig == (diag.errors > 0));
    if (rig)
        pose_clips(rig, atlas && rig_parse_atlas(rig, "fuzz_tex.json", atlas, &diag));
    rig_free(rig);
    free(text);
    diag_free(&diag);
    return 0;
}
