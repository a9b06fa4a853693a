/* scurry pose: one moment of a DragonBones rig, as matrices or as a picture. */
#include <math.h>
#include <stdlib.h>

#include "cli.h"
#include "scurry/actors.h"
#include "scurry/file.h"
#include "scurry/number.h"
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

extern const Subcommand cli_pose;

static void report_missing_clip(const Rig *rig, const char *name, Diag *diag)
{
    Buffer names = {0};
    for (int i = 0; i < rig->clip_count; i++)
        buffer_format(&names, "%s'%s'", i ? ", " : "", text_excerpt(span_of(rig->clips[i].name)).text);
    diag_error(diag, WHOLE_FILE(rig->file), "there is no animation '%s'; the armature has %s",
               text_excerpt(span_of(name)).text, names.size ? names.data : "none");
    buffer_free(&names);
}

/* Bones need no atlas, but one that is there must be sound. */
static bool load_atlas(Rig *rig, bool needed, Diag *diag)
{
    char *file = rig_atlas_file(rig);
    bool wanted = needed || file_exists(file);
    free(file);
    return !wanted || rig_load_atlas(rig, diag);
}

static bool describe(const Rig *rig, const RigPose *pose, Buffer *json, Diag *diag)
{
    buffer_format(json, "{\"bones\": {");
    for (int i = 0; i < rig->bone_count; i++) {
        Matrix m = pose->bones[i].matrix;
        double values[] = {m.a, m.b, m.c, m.d, m.tx, m.ty};
        buffer_format(json, "%s", i ? ", " : "");
        text_append_json(json, rig->bones[i].name);
        for (int k = 0; k < COUNT_OF(values); k++) {
            if (!(fabs(values[k]) <= LARGEST_NUMBER)) {
                diag_error(diag, WHOLE_FILE(rig->file), "bone '%s': its parents' scales make it too large to pose",
                           text_excerpt(span_of(rig->bones[i].name)).text);
                return false;
            }
            buffer_format(json, "%s%s", k ? ", " : ": [", number_text(values[k], 5).text);
        }
        buffer_format(json, "]");
    }
    buffer_format(json, "}}");
    return true;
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
    Buffer json = {0};
    if (load_atlas(rig, options->picture != NULL, diag) && describe(rig, &pose, &json, diag) &&
        (!options->picture || actors_save_pose(rig, &pose, options->picture, diag)))
        puts(json.data);
    buffer_free(&json);
    rig_pose_free(&pose);
}

static int run(int argc, char **argv)
{
    PoseOptions options = {0};
    Arguments arguments = cli_parse(&cli_pose, argc, argv, (OptionSet[]){{pose_options, &options}, {0}});
    Diag diag = {0};
    Rig *rig = rig_load(arguments.operands[0], options.armature, &diag);
    if (rig)
        show(rig, &options, &diag);
    rig_free(rig);
    return cli_report(&diag);
}

const Subcommand cli_pose = {"pose", "SKELETON.json", "Print the bones of a DragonBones rig as JSON, or draw it.", 1, 1,
                             run};
