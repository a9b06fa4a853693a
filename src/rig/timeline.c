#include "timeline.h"

#include <math.h>

double angle_wrap(double angle)
{
    angle = fmod(angle + M_PI, M_PI * 2);
    return angle + (angle > 0 ? -M_PI : M_PI);
}

static double cubic(const double points[4], double t)
{
    double u = 1 - t;
    return u * u * u * points[0] + 3 * t * u * u * points[1] + 3 * u * t * t * points[2] + t * t * t * points[3];
}

/* The height at `x` of a chain of bezier segments. */
static double curve_height(const RigKey *key, double x)
{
    if (x <= 0 || x >= 1)
        return x > 0;
    const double *p = key->list, *last = key->list + key->list_count - 8;
    while (p < last && p[6] < x)
        p += 6;
    double xs[] = {p[0], p[2], p[4], p[6]}, ys[] = {p[1], p[3], p[5], p[7]};
    if (p == key->list || p == last) { /* the runtime stretches the outer segments from corner to corner */
        xs[0] = ys[0] = 0;
        xs[3] = ys[3] = 1;
    }
    double low = 0, high = 1, t = 0;
    while (high - low > 0.0001) {
        t = (low + high) / 2;
        *(cubic(xs, t) < x ? &low : &high) = t;
    }
    return cubic(ys, t);
}

static double ease(const RigKey *key, double progress)
{
    if (key->tween ==
        TWEEN_CURVE) { /* the runtime joins a few samples with straight lines, which shows in short keys */
        double pieces = key->length + 2, piece = floor(progress * pieces);
        double from = curve_height(key, piece / pieces), to = curve_height(key, (piece + 1) / pieces);
        return from + (to - from) * (progress * pieces - piece);
    }
    if (key->easing < 0)
        return progress - key->easing * (progress * progress - progress);
    if (key->easing <= 1)
        return progress + key->easing * (progress - progress * progress);
    return progress + (key->easing - 1) * ((1 - cos(progress * M_PI)) / 2 - progress);
}

static int key_at(const RigTimeline *timeline, double frame)
{
    int low = 0, high = timeline->key_count - 1;
    while (low < high) {
        int middle = (low + high + 1) / 2;
        if (timeline->keys[middle].frame <= frame)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

const RigKey *timeline_sample(const RigClip *clip, const RigTimeline *timeline, double time_s,
                              double values[KEY_VALUES])
{
    time_s = time_s * timeline->speed + timeline->offset * clip->duration_s;
    bool ended = !clip->frames || (clip->plays && time_s >= clip->plays * clip->duration_s);
    bool repeats = !clip->plays || time_s < (clip->plays - 1) * clip->duration_s;
    double frame = ended ? clip->frames : fmod(time_s, clip->duration_s) * clip->frame_rate;
    if (frame < 0)
        frame += clip->frames;

    int index = key_at(timeline, frame);
    const RigKey *key = &timeline->keys[index];
    bool last = index == timeline->key_count - 1;
    /* The runtime keeps keys as floats, and their rounding decides which way an exact half turn wraps. */
    for (int i = 0; i < KEY_VALUES; i++)
        values[i] = (float)key->values[i];
    if (key->tween == TWEEN_NONE || (last && !repeats))
        return key;
    const RigKey *next = last ? timeline->keys : key + 1;
    double progress = ease(key, (frame - key->frame) / key->length);
    for (int i = 0; i < KEY_VALUES; i++) {
        double change = (double)(float)next->values[i] - values[i];
        values[i] += (last && timeline->channel == CHANNEL_ROTATE ? angle_wrap(change) : change) * progress;
    }
    return key;
}
