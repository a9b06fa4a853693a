#include "path.h"

#include <math.h>

double point_distance(StrokePoint a, StrokePoint b)
{
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

double point_cross(StrokePoint origin, StrokePoint a, StrokePoint b)
{
    return (a.x - origin.x) * (b.y - origin.y) - (a.y - origin.y) * (b.x - origin.x);
}

double path_chord(Path path)
{
    return point_distance(path.points[0], path.points[path.count - 1]);
}

double path_length(Path path)
{
    double length = 0;
    for (int i = 1; i < path.count; i++)
        length += point_distance(path.points[i - 1], path.points[i]);
    return length;
}

double path_straightness(Path path)
{
    double length = path_length(path);
    return length > 0 ? path_chord(path) / length : 0;
}

double path_radius(Path path)
{
    double area = 0, chord = path_chord(path);
    for (int i = 2; i < path.count; i++)
        area += point_cross(path.points[0], path.points[i - 1], path.points[i]) / 2;
    return area != 0 ? chord * chord * chord / (12 * fabs(area)) : INFINITY;
}

Path path_resample(Path path, StrokePoint *out, int count)
{
    double step = path_length(path) / (count - 1), walked = 0;
    int made = 0;
    for (int i = 1; i < path.count; i++) {
        StrokePoint from = path.points[i - 1], to = path.points[i];
        double length = point_distance(from, to);
        for (; made < count - 1 && made * step < walked + length; made++) {
            double part = (made * step - walked) / length;
            out[made] = (StrokePoint){from.x + (to.x - from.x) * part, from.y + (to.y - from.y) * part};
        }
        walked += length;
    }
    while (made < count)
        out[made++] = path.points[path.count - 1];
    return (Path){out, count};
}

Path path_thin(Path path, double step, StrokePoint *out)
{
    int kept = 0;
    for (int i = 0; i < path.count; i++)
        if (i == 0 || i == path.count - 1 || point_distance(out[kept - 1], path.points[i]) >= step)
            out[kept++] = path.points[i];
    return (Path){out, kept};
}
