#include "solids.h"

#include <math.h>

void solids_init(Solids *solids, cpSpace *space)
{
    *solids = (Solids){space};
    for (int i = 0; i < MAX_SOLIDS; i++)
        solids->shapes[i] = cpPolyShapeAlloc();
}

static void clear(Solids *solids)
{
    while (solids->count)
        cpSpaceRemoveShape(solids->space, (cpShape *)solids->shapes[--solids->count]);
}

void solids_free(Solids *solids)
{
    clear(solids);
    for (int i = 0; i < MAX_SOLIDS; i++)
        cpfree(solids->shapes[i]); /* a box shape owns no other memory */
}

void solids_lay(Solids *solids, const Contour *contour)
{
    clear(solids);
    for (int i = 0; i < contour->piece_count && solids->count < MAX_SOLIDS; i++) {
        const ContourPiece *piece = &contour->pieces[i];
        if (piece->kind != PIECE_SOIL && piece->kind != PIECE_LEDGE)
            continue;
        double bottom =
            piece->kind == PIECE_LEDGE ? piece->box.top - CELL_PX / 2.0 : fmax(piece->box.bottom, -CHUNK_BEDROCK_PX);
        /* Ground that reaches the edge of the view is extended past it. */
        bool endless = piece->box.right == contour->columns[contour->column_count - 1].right;
        cpBB box =
            cpBBNew(piece->box.left, bottom, piece->box.right + (endless ? 2 * SIGHT_AHEAD_PX : 0), piece->box.top);
        cpShape *shape =
            (cpShape *)cpBoxShapeInit2(solids->shapes[solids->count++], cpSpaceGetStaticBody(solids->space), box, 0);
        cpShapeSetElasticity(shape, 1);
        cpShapeSetFriction(shape, 1);
        cpSpaceAddShape(solids->space, shape);
    }
}
