/* scurry pose: one moment of a DragonBones rig or a sprite sheet, as matrices or as a picture. */
#include <math.h>
#include <stdlib.h>

#include "cli.h"
#include "json_output.h"
#include "scurry/actors.h"
#include "scurry/file.h"
#include "scurry/rig.h"

#define LARGEST_NUMBER 1e9

typedef struct PoseOptions {
    const char *armature, *animation, *picture;
    double time_s;
} PoseOptions;

static const Option pose_options[] = {
    {"armature", "NAME", "which of the file's armatures (the first)", OPTION_TEXT, offsetof(PoseOptions, armature)},
    {"animation", "NAME", "which clip (none: the setup pose)", OPTION_TEXT, offsetof(PoseOptions, animation)},
    {"time", "S", "seconds into the clip (0)", OPTION_NUMBER, offsetof(PoseOptions, time_s), 0, 1e9},
    {"picture", "FILE.png", "also draw the pose, from the atlas beside the skeleton", OPTION_TEXT,
     offsetof(PoseOptions, picture)},
    {0},
};

static void report_missing_clip(const Rig *rig, const char *name, Diag *diag)
{
    Buffer names = {0};
    for (int i = 0; i < rig->clip_count; i++)
        buffer_format(&names, "%s'%s'", i ? ", " : "", text_excerpt(span_of(rig->clips[i].name)).text);
    diag_error(diag, WHOLE_FILE(rig->file), "there is no animation '%s'; the %s has %s",
               text_excerpt(span_of(name)).text, rig->is_sheet ? "sheet" : "armature",
               names.size ? names.data : "none");
    buffer_free(&names);
}

/* Bones need no atlas, but if the rig has one, its mistakes are reported. */
static bool load_atlas(Rig *rig, bool needed, Diag *diag)
{
    char *file = rig_atlas_file(rig);
    bool wanted = !rig->is_sheet && (needed || file_exists(file));
    free(file);
    return !wanted || rig_load_atlas(rig, diag);
}

static bool describe(const Rig *rig, const RigPose *pose, json_t *bones, Diag *diag)
{
    for (int i = 0; i < rig->bone_count; i++) {
        Matrix m = pose->bones[i].matrix;
        double values[] = {m.a, m.b, m.c, m.d, m.tx, m.ty};
        json_t *matrix = json_array();
        json_object_set_new(bones, rig->bones[i].name, matrix);
        for (int k = 0; k < COUNT_OF(values); k++) {
            if (!(fabs(values[k]) <= LARGEST_NUMBER)) {
                diag_error(diag, WHOLE_FILE(rig->file), "bone '%s': its parents' scales make it too large to pose",
                           text_excerpt(span_of(rig->bones[i].name)).text);
                return false;
            }
            json_array_append_new(matrix, output_number(values[k], 5));
        }
    }
    return true;
}

static json_t *describe_sheet(const Rig *rig, const RigPose *pose)
{
    json_t *clips = json_object();
    for (const RigClip *clip = rig->clips; clip && clip < rig->clips + rig->clip_count; clip++)
        json_object_set_new(clips, clip->name,
                            json_pack("{si so sb}", "frames", clip->frames, "rate", output_number(clip->frame_rate, 5),
                                      "loop", !clip->plays));
    return json_pack("{so si si so}", "image", output_text(rig->image_file), "frames", rig->region_count, "frame",
                     pose->slots->display + 1, "clips", clips);
}

static void show(Rig *rig, const PoseOptions *options, Diag *diag)
{
    const RigClip *clip = options->animation ? rig_find_clip(rig, options->animation) : NULL;
    if (options->animation && !clip) {
        report_missing_clip(rig, options->animation, diag);
        return;
    }
    RigPose pose = rig_pose_new(rig);
    rig_sample(rig, clip, options->time_s, &pose);
    json_t *bones = json_object();
    if (load_atlas(rig, options->picture != NULL, diag) && describe(rig, &pose, bones, diag) &&
        (!options->picture || actors_save_pose(rig, &pose, options->picture, diag)))
        output_line(json_pack("{sO so*}", "bones", bones, "sheet", rig->is_sheet ? describe_sheet(rig, &pose) : NULL));
    json_decref(bones);
    rig_pose_free(&pose);
}

static int run(int argc, char **argv)
{
    PoseOptions options = {0};
    Arguments arguments = cli_parse(&cli_pose, argc, argv, (OptionSet[]){{pose_options, &options}, {0}});
    Diag diag = {0};
    const char *file = arguments.operands[0];
    bool is_sheet = text_ends_with(file, ".ini") || text_ends_with(file, ".png");
    if (is_sheet && options.armature)
        cli_usage_error(&cli_pose, "--armature goes with a skeleton, and this is a sprite sheet");
    Rig *rig = is_sheet ? actors_read_sheet(file, &diag) : rig_load(file, options.armature, &diag);
    if (rig)
        show(rig, &options, &diag);
    rig_free(rig);
    return cli_report(&diag);
}

const Subcommand cli_pose = {"pose",
                             "SKELETON.json|sheet.ini",
                             "Print a moment of a DragonBones rig or a sprite sheet as JSON, or draw it.",
                             1,
                             1,
                             run};
