/* What can be said of content without playing it. */
#include <string.h>

#include "scurry/file.h"
#include "scurry/name.h"
#include "scurry/solve.h"

enum { FEW_IN_A_TIER = 3 };

/* Base ground, with room to stand on it. */
static bool is_open_column(const Chunk *chunk, int column)
{
    bool open = chunk_cell(chunk, column, 0) == item_type_ground();
    for (int row = 1; row <= 2; row++) {
        const ItemType *cell = chunk_cell(chunk, column, row);
        open &= cell == item_type_air() || cell->collected || (cell->contact == CONTACT_FLOOR && !cell->ride);
    }
    for (int i = 0; i < chunk->spawn_count; i++)
        open &= chunk->spawns[i].column != column || chunk->spawns[i].row > 2;
    return open;
}

static void review_name(const Content *content, const Chunk *chunk, Diag *diag)
{
    int index = (int)(chunk - content->chunks);
    Place start = {chunk->file, 1, 1};
    for (int i = 0; i < content->chunk_count; i++) {
        const Chunk *other = &content->chunks[i];
        if (i < index && content->level_count && strcmp(content->chunk_keys[i], content->chunk_keys[index]) == 0) {
            diag_warning(diag, start, "%s has the same name, so levels get that one; rename one of them", other->file);
            return;
        }
        if (chunk->weight && other->weight && strlen(other->name) < strlen(chunk->name) &&
            strcmp(chunk->glyphs, other->glyphs) == 0 && name_is_copy(chunk->file, other->file)) {
            diag_warning(diag, start, "this copy has the same map as %s, and both are in use; change it or delete it",
                         path_name(other->file));
            return;
        }
    }
}

void review_chunk(const Content *content, const Chunk *chunk, Diag *diag)
{
    review_name(content, chunk, diag);
    const NameList *course = &content->rules.tuning.course.biomes;
    if (!chunk->biome_bits && course->count && chunk->weight)
        diag_warning(diag, chunk->biomes_place,
                     "[course] biomes lists none of these, so Endless never deals the chunk");
    int lead_in = content->rules.tuning.fair.lead_in_columns, column = 0;
    while (column < lead_in && is_open_column(chunk, column))
        column++;
    if (column < lead_in)
        diag_warning(diag, chunk_place(chunk, column, 0),
                     "the start cannot be joined to another chunk: begin with %d columns of clear base ground",
                     lead_in);
    if (!is_open_column(chunk, chunk->columns - 1))
        diag_warning(diag, chunk_place(chunk, chunk->columns - 1, 0),
                     "the end cannot be joined to another chunk: finish on clear base ground");
}

/* How many chunks Endless can deal at a speed (0 for any) in any of some biomes, within a range of tiers. */
static int count_dealt(const Content *content, double speed_px_s, unsigned biomes, int from_tier, int to_tier)
{
    const NumberList *speeds = &content->rules.tuning.run.speeds_px_s;
    int count = 0;
    for (const Chunk *chunk = content->chunks; chunk < content->chunks + content->chunk_count; chunk++) {
        bool allowed = false;
        for (int i = 0; i < speeds->count; i++)
            allowed |= (speed_px_s == 0 || speed_px_s == speeds->values[i]) &&
                       course_can_deal(content, chunk, speeds->values[i]);
        count += allowed && (chunk->biome_bits & biomes || !content->rules.tuning.course.biomes.count) &&
                 chunk->tier >= from_tier && chunk->tier <= to_tier;
    }
    return count;
}

void review_pool(const Content *content, Diag *diag)
{
    const Tuning *tuning = &content->rules.tuning;
    const NumberList *speeds = &tuning->run.speeds_px_s;
    for (int i = 0; i < speeds->count; i++) {
        const NumberList *times_s = &tuning->run.speed_times_s;
        int tier = course_tier_at(tuning, i && i <= times_s->count ? (int)times_s->values[i - 1] * TICKS_PER_SECOND
                                                                   : i * tuning->run.step_ticks);
        int count = count_dealt(content, speeds->values[i], ~0U, 1, tier);
        for (int biome = 0; biome < tuning->course.biomes.count; biome++)
            count = (int)fmin(count, count_dealt(content, speeds->values[i], BIT(biome), 1, tier));
        if (count <= tuning->course.no_repeat)
            diag_warning(
                diag, content_tuning_place(content, "run", "speeds"),
                "too few chunks at %d px/s: %d can be dealt when that speed begins, and it takes %d to avoid repeats",
                (int)speeds->values[i], count, tuning->course.no_repeat + 1);
        if (speeds->values[i] * NOTICE_TICKS > SIGHT_AHEAD_PX * TICKS_PER_SECOND)
            diag_warning(diag, content_tuning_place(content, "run", "speeds"),
                         "at %d px/s a hazard may be in view for less than 0.8 s", (int)speeds->values[i]);
    }
    for (int tier = 1; tier <= TIER_COUNT; tier++) {
        int count = count_dealt(content, 0, ~0U, tier, tier);
        if (count < FEW_IN_A_TIER)
            diag_warning(diag, content_tuning_place(content, "course", "tier_time"),
                         "too few chunks in tier %d: %d can be dealt, and it takes %d to bring something new", tier,
                         count, FEW_IN_A_TIER);
    }
}
