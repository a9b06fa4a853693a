#include "motif.h"

#include <math.h>

enum { MOST_CORNERS = 14 };

static const int corner_counts[] = {
    [MOTIF_DISC] = MOST_CORNERS, [MOTIF_STAR] = 10, [MOTIF_LEAF] = 10, [MOTIF_SLIP] = 4, [MOTIF_DROP] = 12};

static Vertex corner(Motif motif, int index)
{
    double angle = 2 * M_PI * (index + (motif.shape == MOTIF_SLIP ? 0.5 : 0)) / corner_counts[motif.shape];
    double reach = motif.radius * (motif.shape == MOTIF_STAR && index % 2 ? 0.5 : 1);
    double x = cos(angle) * reach, y = sin(angle) * reach;
    y *= motif.shape == MOTIF_LEAF   ? 0.55 * fabs(sin(angle))
         : motif.shape == MOTIF_DROP ? 0.75 * fabs(sin(angle / 2))
         : motif.shape == MOTIF_SLIP ? 0.55
                                     : 1;
    double c = cos(motif.turn), s = sin(motif.turn);
    return (Vertex){motif.x + x * c - y * s, motif.y + x * s + y * c, motif.fill};
}

void motif_draw(Canvas *canvas, Motif motif)
{
    int count = corner_counts[motif.shape];
    Vertex corners[MOST_CORNERS + 1];
    for (int i = 0; i <= count; i++)
        corners[i] = corner(motif, i);
    for (int i = 0; i < count; i++)
        canvas_triangles(canvas, (Vertex[]){{motif.x, motif.y, motif.fill}, corners[i], corners[i + 1]}, 3);
    for (int i = 0; i < count; i++)
        canvas_line(canvas, corners[i].x, corners[i].y, corners[i + 1].x, corners[i + 1].y,
                    motif.outline ? motif.outline_px : 1, motif.outline ? motif.outline : motif.fill);
}
