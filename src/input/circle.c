/* Whether a stroke is a circle. People draw ovals that overshoot or stop short, so it is the stroke's convex hull
 * that must be an ellipse, and the stroke must go around that near its rim. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "path.h"

/* The moments of a filled polygon: its area, its centroid and the covariance about that. */
typedef struct Blob {
    double area;
    StrokePoint middle;
    double xx, xy, yy;
} Blob;

static int compare_points(const void *left, const void *right)
{
    const StrokePoint *a = left, *b = right;
    return a->x != b->x ? (a->x > b->x) - (a->x < b->x) : (a->y > b->y) - (a->y < b->y);
}

/* Andrew's monotone chain. The result is closed: its last point is its first. */
static Path convex_hull(Path path, StrokePoint out[2 * STROKE_MAX_POINTS])
{
    StrokePoint sorted[STROKE_MAX_POINTS];
    memcpy(sorted, path.points, (size_t)path.count * sizeof *sorted);
    qsort(sorted, (size_t)path.count, sizeof *sorted, compare_points);
    int size = 0, fixed = 1;
    for (int i = 0; i < 2 * path.count - 1; i++) {
        StrokePoint point = sorted[i < path.count ? i : 2 * path.count - 2 - i];
        if (i == path.count)
            fixed = size;
        while (size > fixed && point_cross(out[size - 2], out[size - 1], point) <= 0)
            size--;
        out[size++] = point;
    }
    return (Path){out, size};
}

/* Sums a fan of triangles from the first corner. Only the area is valid if that is 0. */
static Blob blob_of(Path hull)
{
    StrokePoint origin = hull.points[0];
    Blob sum = {0};
    for (int i = 2; i < hull.count; i++) {
        double ax = hull.points[i - 1].x - origin.x, ay = hull.points[i - 1].y - origin.y;
        double bx = hull.points[i].x - origin.x, by = hull.points[i].y - origin.y;
        double area = (ax * by - ay * bx) / 2;
        sum.area += area;
        sum.middle.x += area * (ax + bx) / 3;
        sum.middle.y += area * (ay + by) / 3;
        sum.xx += area * (ax * ax + ax * bx + bx * bx) / 6;
        sum.yy += area * (ay * ay + ay * by + by * by) / 6;
        sum.xy += area * (2 * ax * ay + ax * by + bx * ay + 2 * bx * by) / 12;
    }
    if (sum.area <= 0)
        return (Blob){0};
    double x = sum.middle.x / sum.area, y = sum.middle.y / sum.area;
    return (Blob){sum.area,
                  {origin.x + x, origin.y + y},
                  sum.xx / sum.area - x * x,
                  sum.xy / sum.area - x * y,
                  sum.yy / sum.area - y * y};
}

static double determinant(const Blob *blob)
{
    return blob->xx * blob->yy - blob->xy * blob->xy;
}

static bool is_ellipse(const Blob *blob, const struct CircleTuning *tuning)
{
    if (determinant(blob) <= 0)
        return false;
    /* An ellipse's covariance has the eigenvalues (a/2)² and (b/2)², and no shape of its area has a smaller product. */
    double spread = sqrt(determinant(blob));
    double major = (blob->xx + blob->yy) / 2 + hypot((blob->xx - blob->yy) / 2, blob->xy);
    return 4 * sqrt(major) >= tuning->min_mm && spread / major >= tuning->min_axis_ratio &&
           4 * M_PI * spread / blob->area <= tuning->max_corners;
}

static double sweep_radians(Path path, StrokePoint middle)
{
    double sweep = 0;
    for (int i = 1; i < path.count; i++) {
        StrokePoint a = path.points[i - 1], b = path.points[i];
        sweep +=
            atan2(point_cross(middle, a, b), (a.x - middle.x) * (b.x - middle.x) + (a.y - middle.y) * (b.y - middle.y));
    }
    return fabs(sweep);
}

static double percent_on_rim(Path path, const Blob *blob, double rim)
{
    StrokePoint even[SHAPE_POINTS];
    path_resample(path, even, SHAPE_POINTS);
    int count = 0;
    for (int i = 0; i < SHAPE_POINTS; i++) {
        double x = even[i].x - blob->middle.x, y = even[i].y - blob->middle.y;
        double radius_squared = (blob->yy * x * x - 2 * blob->xy * x * y + blob->xx * y * y) / determinant(blob) / 4;
        count += radius_squared >= rim * rim;
    }
    return 100.0 * count / SHAPE_POINTS;
}

bool path_is_circle(Path path, const struct CircleTuning *tuning)
{
    StrokePoint corners[2 * STROKE_MAX_POINTS] = {{0}};
    Blob blob = blob_of(convex_hull(path, corners));
    return is_ellipse(&blob, tuning) && sweep_radians(path, blob.middle) >= RADIANS(tuning->sweep_degrees) &&
           percent_on_rim(path, &blob, tuning->rim) >= tuning->rim_percent;
}
