/* Dealing the course: which chunk comes next, at what speed, and with which enemies. */
#include <string.h>

#include "tick.h"

enum { MAX_DEALER_TICKS = 1 << 28 };

/* What a deal would like. When no chunk fits, the wishes are dropped from the last to the first. */
typedef enum Wish { WISH_NONE, WISH_TIER, WISH_FRESH, WISH_MOOD } Wish;

typedef struct Order {
    const Content *content;
    const Dealer *dealer;
    unsigned moves;
    double speed_px_s;
    int tier, biome, older_percent;
    bool introduces; /* it must bring something that the run has not met */
    Wish wishes;     /* all up to this one */
} Order;

/* A breather after strain; else a newly opened tier at once; else anything but a second breather. */
static bool suits_mood(const Order *order, const Chunk *chunk)
{
    if (order->dealer->strain >= order->content->rules.tuning.course.strain)
        return chunk->breather;
    if (order->tier > order->dealer->tier)
        return chunk->tier == order->tier && !chunk->breather;
    return !chunk->breather || order->dealer->strain > 0;
}

/* The kinds in it that take learning. */
static unsigned novelties_of(const Chunk *chunk)
{
    unsigned kinds = 0;
    for (int kind = 0; kind < ITEM_KIND_COUNT; kind++)
        kinds |= item_types[kind].goal ? BIT(kind) : 0;
    return chunk->kinds_held & kinds;
}

static uint64_t weight_of(const Order *order, int index)
{
    const struct CourseTuning *tuning = &order->content->rules.tuning.course;
    const Chunk *chunk = &order->content->chunks[index];
    if (chunk->kind != CHUNK_TRAIL || !chunk_allows_speed(chunk, order->speed_px_s) || (chunk->needs & ~order->moves) ||
        (order->wishes >= WISH_TIER && chunk->tier > order->tier) ||
        (order->wishes >= WISH_MOOD && !suits_mood(order, chunk)) ||
        (order->biome && !(chunk->biome_bits & BIT(order->biome - 1))) ||
        (order->introduces && !(chunk->introduces && (novelties_of(chunk) & ~order->dealer->met))))
        return 0;
    for (int i = 0; order->wishes >= WISH_FRESH && i < tuning->no_repeat; i++)
        if (order->dealer->recent[i] == index)
            return 0;
    uint64_t weight = (uint64_t)chunk->weight;
    for (int tier = 1; tier < TIER_COUNT; tier++)
        weight *= tier >= chunk->tier && tier < order->tier ? (uint64_t)order->older_percent : 100;
    return weight;
}

static int draw(Order order, uint64_t roll, Wish most)
{
    for (int wishes = (int)most; wishes >= WISH_NONE; wishes--) {
        order.wishes = (Wish)wishes;
        uint64_t total = 0;
        for (int i = 0; i < order.content->chunk_count; i++)
            total += weight_of(&order, i);
        uint64_t left = total ? roll % total : 0;
        for (int i = 0; total && i < order.content->chunk_count; i++) {
            uint64_t weight = weight_of(&order, i);
            if (left < weight)
                return i;
            left -= weight;
        }
    }
    return NO_CHUNK;
}

/* Which of `count` steps has been reached: at the listed times, or else at even ones. */
static int step_at(int ticks, const NumberList *times_s, int step_ticks, int count)
{
    int step = times_s->count ? 0 : ticks / step_ticks;
    while (step < times_s->count && ticks >= times_s->values[step] * TICKS_PER_SECOND)
        step++;
    return step < count ? step : count - 1;
}

double course_speed_at(const Tuning *tuning, int ticks)
{
    const NumberList *speeds = &tuning->run.speeds_px_s;
    return speeds->values[step_at(ticks, &tuning->run.speed_times_s, tuning->run.step_ticks, speeds->count)];
}

int course_tier_at(const Tuning *tuning, int ticks)
{
    return 1 + step_at(ticks, &tuning->course.tier_times_s, tuning->course.tier_ticks, TIER_COUNT);
}

bool course_can_deal(const Content *content, const Chunk *chunk, double speed_px_s)
{
    unsigned moves = content->rules.modes[MODE_ENDLESS].moves | BIT(BUTTON_JUMP) | BIT(BUTTON_CROUCH);
    return chunk->kind == CHUNK_TRAIL && chunk->weight && !(chunk->needs & ~moves) &&
           chunk_allows_speed(chunk, speed_px_s) && (chunk->biome_bits || !content->rules.tuning.course.biomes.count);
}

/* Once the last tier has joined, the run goes on getting harder as the older ones thin out. */
static int older_percent_at(const struct CourseTuning *tuning, int ticks)
{
    const NumberList *times_s = &tuning->tier_times_s;
    double last = times_s->count ? times_s->values[times_s->count - 1] * TICKS_PER_SECOND
                                 : (TIER_COUNT - 1.0) * tuning->tier_ticks;
    double part = tuning->late_percent ? fmax(0, fmin((ticks - last) / tuning->ramp_ticks, 1)) : 0;
    return tuning->older_percent + (int)((tuning->late_percent - tuning->older_percent) * part);
}

static void deal_endless(const Content *content, const RunSpec *spec, Dealer *dealer, Stretch *out)
{
    const Tuning *tuning = &content->rules.tuning;
    out->speed_px_s = course_speed_at(tuning, dealer->ticks);
    if (dealer->serial == 0)
        return;
    Order order = {content,
                   dealer,
                   content->rules.modes[spec->mode].moves | BIT(BUTTON_JUMP) | BIT(BUTTON_CROUCH),
                   out->speed_px_s,
                   .tier = course_tier_at(tuning, dealer->ticks),
                   out->biome,
                   older_percent_at(&tuning->course, dealer->ticks),
                   .introduces = true};
    uint64_t roll = rng_next(&dealer->rng);
    out->chunk = dealer->introduced ? NO_CHUNK : draw(order, roll, WISH_NONE);
    dealer->introduced = out->chunk != NO_CHUNK;
    order.introduces = false;
    if (dealer->introduced)
        dealer->met |= novelties_of(&content->chunks[out->chunk]);
    else
        out->chunk = draw(order, roll, WISH_MOOD);
    if (out->chunk == NO_CHUNK)
        return;
    const Chunk *chunk = &content->chunks[out->chunk];
    memmove(dealer->recent + 1, dealer->recent, sizeof dealer->recent - sizeof dealer->recent[0]);
    dealer->recent[0] = out->chunk;
    dealer->strain = chunk->breather ? 0 : dealer->strain + (dealer->strain < tuning->course.strain ? chunk->tier : 0);
    dealer->tier = chunk->breather ? dealer->tier : order.tier;
}

/* Flat ground opens a level, follows each of its clearings, and goes on past its end. */
static void deal_level(const Content *content, const RunSpec *spec, Dealer *dealer, Stretch *out)
{
    const Level *level = content_level(content, spec->level);
    out->speed_px_s = level->speed_px_s;
    bool rest = dealer->step == 0 || content->chunks[level->chunks[dealer->step - 1]].kind == CHUNK_CLEARING;
    if (dealer->step == level->chunk_count || (rest && !dealer->rested))
        return;
    out->chunk = level->chunks[dealer->step++];
    out->last = dealer->step == level->chunk_count;
}

static void deal_practice(const Content *content, const RunSpec *spec, Dealer *dealer, Stretch *out)
{
    (void)content;
    out->speed_px_s = spec->speed_px_s;
    out->chunk = spec->loop || dealer->serial == 0 ? spec->chunk : NO_CHUNK;
    out->last = !spec->loop && dealer->serial == 0;
}

Dealer course_start(const RunSpec *spec)
{
    Dealer dealer = {.rng = rng_start(spec->seed, STREAM_COURSE)};
    for (int i = 0; i < MAX_RECENT_CHUNKS; i++)
        dealer.recent[i] = NO_CHUNK;
    return dealer;
}

void course_spawn(const Content *content, const RunSpec *spec, Stretch *stretch)
{
    const Chunk *chunk = stretch_chunk(content, stretch);
    stretch->enemy_count = chunk ? chunk->spawn_count : 0;
    for (int i = 0; chunk && i < chunk->spawn_count; i++) {
        const Spawn *spawn = &chunk->spawns[i];
        const EnemyKind *kind = &content->rules.enemies[spawn->kind];
        Actor actor = {.x = stretch->start + (spawn->column + 0.5) * CELL_PX,
                       .y = (spawn->row - 1.0) * CELL_PX - spawn->sink_px,
                       .life = kind->life,
                       .facing = -1,
                       .grounded = kind->behaviour != BEHAVIOUR_FLYER};
        stretch->enemies[i] = (Enemy){.actor = actor, .kind = spawn->kind};
        stretch->enemies[i].wary = kind->opening_ticks && chunk->kind == CHUNK_CLEARING && !chunk->gentle;
        /* Enemies of the trail draw no random numbers, so that one proof holds for every seed. */
        if (chunk->kind == CHUNK_CLEARING)
            stretch->enemies[i].rng =
                rng_start(spec->seed, hash_word(hash_word(STREAM_ENEMIES, (uint64_t)stretch->serial), (uint64_t)i));
    }
}

void course_deal(const Content *content, const RunSpec *spec, Dealer *dealer, Stretch *out)
{
    static void (*const deals[MODE_COUNT])(const Content *, const RunSpec *, Dealer *,
                                           Stretch *) = {deal_endless, deal_endless, deal_level, deal_practice};
    *out = (Stretch){.start = dealer->x, .chunk = NO_CHUNK, .serial = dealer->serial};
    const struct CourseTuning *course = &content->rules.tuning.course;
    out->biome = course->biomes.count ? 1 + dealer->ticks / course->biome_ticks % course->biomes.count : 0;
    deals[spec->mode](content, spec, dealer, out);
    movers_place(content, out);
    course_spawn(content, spec, out);

    const Chunk *chunk = stretch_chunk(content, out);
    double step = step_of(out->speed_px_s);
    int ticks = chunk ? (int)ceil(chunk_width_px(chunk) / step) : content->rules.tuning.run.safe_ticks;
    out->length = ticks * step;
    dealer->x += out->length;
    dealer->ticks += dealer->ticks < MAX_DEALER_TICKS ? ticks : 0;
    dealer->rested = !chunk;
    dealer->serial++;
}

const char *stretch_biome(const Content *content, const RunSpec *spec, const Stretch *stretch, int later)
{
    const NameList *biomes = &content->rules.tuning.course.biomes;
    const Level *level = spec->mode == MODE_JOURNEY ? content_level(content, spec->level) : NULL;
    if (level && level->biome[0])
        return level->biome;
    if (spec->mode == MODE_PRACTICE && content->chunks[spec->chunk].biomes.count)
        return content->chunks[spec->chunk].biomes.names[0];
    return stretch->biome ? biomes->names[(stretch->biome - 1 + later) % biomes->count] : NULL;
}

int stretch_step(const Content *content, const RunSpec *spec, const Stretch *stretch)
{
    if (spec->mode != MODE_JOURNEY || stretch->chunk == NO_CHUNK)
        return -1;
    const Level *level = content_level(content, spec->level);
    int step = 0;
    for (int serial = 1; serial < stretch->serial; step++)
        serial += 1 + (content->chunks[level->chunks[step]].kind == CHUNK_CLEARING);
    return step;
}

double course_end_x(const Content *content, const Stretch *stretch)
{
    return stretch->start + (stretch->last ? chunk_width_px(stretch_chunk(content, stretch)) : stretch->length);
}

double course_gate_x(const Content *content, const Stretch *stretch)
{
    return stretch->start + chunk_width_px(stretch_chunk(content, stretch)) -
           content->rules.tuning.course.gate_inset_px;
}

bool stretch_gate(const Content *content, const RunSpec *spec, const Stretch *stretch, double *x, bool *open)
{
    const Chunk *chunk = stretch_chunk(content, stretch);
    if (!chunk || (chunk->kind != CHUNK_CLEARING && !(stretch->last && spec->mode == MODE_JOURNEY)))
        return false;
    *x = course_gate_x(content, stretch);
    *open = true;
    for (int i = 0; chunk->kind == CHUNK_CLEARING && i < stretch->enemy_count; i++)
        *open &= !stretch->enemies[i].actor.life;
    return true;
}
