#include "scurry/judge.h"

#include "scurry/number.h"
#include "scurry/ration.h"

static const Finding *finding_of(const Judge *judge)
{
    return inquiry_finding(judge->inquiry, 0);
}

static const Chunk *chunk_of(const Judge *judge)
{
    return &judge->content->chunks[finding_of(judge)->proof.chunk];
}

void judge_forget(Judge *judge)
{
    inquiry_free(judge->inquiry);
    *judge = (Judge){0};
}

static bool share(void *inquiry)
{
    return inquiry_work(inquiry, INQUIRY_SHARE_STEPS);
}

bool judge_work(Judge *judge, const Content *content, RunSpec spec, bool real_time)
{
    const Proof *proof = judge->content ? &finding_of(judge)->proof : NULL;
    if (!proof || proof->chunk != spec.chunk || proof->speed_px_s != spec.speed_px_s) {
        judge_forget(judge);
        *judge = (Judge){content, inquiry_new(content, &(Question){spec.chunk, spec.speed_px_s}, 1)};
    }
    return chunk_of(judge)->kind == CHUNK_TRAIL && ration_spend(real_time, share, judge->inquiry);
}

static Caption describe(const Judge *judge)
{
    const Finding *finding = finding_of(judge);
    const Proof *proof = &finding->proof;
    Caption speed = caption("%s px/s", number_text(proof->speed_px_s, 1).text);
    int column = chunk_column(chunk_of(judge), proof->x) + 1;
    if (!finding->final && finding->stuck)
        return caption("Proving at %s: stuck at column %d...", speed.text, column);
    if (!finding->final)
        return caption("Proving at %s...", speed.text);
    if (proof->verdict == VERDICT_FAIR)
        return caption("Fair at %s", speed.text);
    if (proof->verdict == VERDICT_UNDECIDED)
        return caption("Undecided at %s: too many ways to try", speed.text);
    const char *cause = proof->unseen ? " is out of view" : proof->untidy ? " cannot be left standing" : "";
    return caption("%s at %s: column %d%s", proof->verdict == VERDICT_TIGHT ? "Too tight" : "No route", speed.text,
                   column, cause);
}

void judge_draw(const Judge *judge, const Context *context, bool playing)
{
    enum { TEXT_SIZE = 12, HEIGHT = 22 };
    if (!judge->content || chunk_of(judge)->kind != CHUNK_TRAIL)
        return;
    Verdict verdict = inquiry_verdict(judge->inquiry);
    bool upright = rect_is_upright(context->safe), fair = verdict == VERDICT_FAIR;
    Caption text = describe(judge);
    Rect area = rect_padded(context->safe, 8, playing ? 0 : 48);
    cut_bottom(&area, upright ? 122 : 24, 0);
    Rect line = playing ? cut_bottom(&area, HEIGHT, 0) : cut_top(&area, HEIGHT, 0);
    double width = ui_text_width(context->ui, TEXT_SIZE, text.text) + 34;
    Rect box = playing && !upright ? cut_right(&line, width, 0) : rect_centred(line, width, HEIGHT);
    Colour colour = fair ? UI_GREEN : verdict == VERDICT_UNDECIDED ? UI_GOLD : UI_RED;
    ui_box(context->ui, rect_inset(box, -1.5), HEIGHT / 2.0 + 1.5, colour);
    ui_box(context->ui, box, HEIGHT / 2.0, UI_INK);
    Icon icon = fair ? ICON_TICK : verdict == VERDICT_UNDECIDED ? ICON_TARGET : ICON_CROSS;
    ui_icon(context->ui, icon, box.x + 13, rect_mid_y(box), (IconStyle){13, colour});
    ui_text(context->ui, box.x + 24, rect_mid_y(box), (TextStyle){TEXT_SIZE, UI_CREAM, .max_width = box.width - 30},
            text.text);
}
