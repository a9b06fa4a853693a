#include "solids.h"

#include <math.h>

#include "skyline.h"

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
        cpfree(solids->shapes[i]); /* a shape of four corners owns no other memory */
}

static cpShape *make_wedge(cpPolyShape *shape, cpBody *body, const ContourPiece *slope)
{
    Box box = slope->box;
    double bottom = fmax(box.bottom - 1, -CHUNK_BEDROCK_PX);
    cpVect corners[] = {{box.right, bottom},
                        {box.right, skyline_straight(slope, box.right)},
                        {box.left, skyline_straight(slope, box.left)},
                        {box.left, bottom}};
    return (cpShape *)cpPolyShapeInitRaw(shape, body, COUNT_OF(corners), corners, 0);
}

static cpShape *make_slab(cpPolyShape *shape, cpBody *body, const ContourPiece *piece, const Contour *contour)
{
    double bottom =
        piece->kind == PIECE_LEDGE ? piece->box.top - CELL_PX / 2.0 : fmax(piece->box.bottom, -CHUNK_BEDROCK_PX);
    /* Ground that reaches the edge of the view is extended past it. */
    bool endless = piece->box.right == contour->columns[contour->column_count - 1].right;
    cpBB box = cpBBNew(piece->box.left, bottom, piece->box.right + (endless ? 2 * SIGHT_AHEAD_PX : 0), piece->box.top);
    return (cpShape *)cpBoxShapeInit2(shape, body, box, 0);
}

void solids_lay(Solids *solids, const Contour *contour)
{
    clear(solids);
    cpBody *body = cpSpaceGetStaticBody(solids->space);
    for (int i = 0; i < contour->piece_count && solids->count < MAX_SOLIDS; i++) {
        const ContourPiece *piece = &contour->pieces[i];
        if (piece->kind != PIECE_SOIL && piece->kind != PIECE_LEDGE && !piece->grade)
            continue;
        cpPolyShape *spare = solids->shapes[solids->count++];
        cpShape *shape = piece->grade ? make_wedge(spare, body, piece) : make_slab(spare, body, piece, contour);
        cpShapeSetElasticity(shape, 1);
        cpShapeSetFriction(shape, 1);
        cpSpaceAddShape(solids->space, shape);
    }
}
