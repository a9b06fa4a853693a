#include "solids.h"

#include <math.h>
#include <stdlib.h>

void solids_init(Solids *solids, cpSpace *space)
{
    *solids = (Solids){space};
    for (int i = 0; i < MAX_SOLIDS; i++)
        solids->shapes[i] = cpPolyShapeAlloc();
}

void solids_free(Solids *solids)
{
    for (int i = 0; i < MAX_SOLIDS; i++)
        cpfree(solids->shapes[i]); /* a box keeps its sides inside itself */
}

void solids_clear(Solids *solids)
{
    while (solids->count)
        cpSpaceRemoveShape(solids->space, (cpShape *)solids->shapes[--solids->count]);
}

void solids_lay(Solids *solids, const Contour *contour)
{
    solids_clear(solids);
    for (int i = 0; i < contour->run_count && solids->count < MAX_SOLIDS; i++) {
        const ContourRun *run = &contour->runs[i];
        if (run->kind != RUN_SOIL && run->kind != RUN_LEDGE)
            continue;
        double bottom =
            run->kind == RUN_LEDGE ? run->box.top - CELL_PX / 2.0 : fmax(run->box.bottom, -CHUNK_BEDROCK_PX);
        /* What runs on out of view is taken to go on as it is. */
        bool endless = run->box.right == contour->columns[contour->column_count - 1].right;
        cpBB box = cpBBNew(run->box.left, bottom, run->box.right + (endless ? 2 * SIGHT_AHEAD_PX : 0), run->box.top);
        cpShape *shape =
            (cpShape *)cpBoxShapeInit2(solids->shapes[solids->count++], cpSpaceGetStaticBody(solids->space), box, 0);
        cpShapeSetElasticity(shape, 1);
        cpShapeSetFriction(shape, 1);
        cpSpaceAddShape(solids->space, shape);
    }
}
