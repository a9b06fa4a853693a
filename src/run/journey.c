#include "scurry/journey.h"

#include <stdio.h>

enum { REGION_LEAST_EXTRAS = 3 }; /* levels that go by number may change biome at every step */

static bool starts_region(const Content *content, int first, int index)
{
    const Level *opener = &content->levels[first], *level = &content->levels[index];
    if (index - first == REGION_MAX_LEVELS || !opener->order != !level->order)
        return true;
    return !text_is(level->biome, opener->biome) && (level->order || index - first >= REGION_LEAST_EXTRAS);
}

Region journey_region(const Content *content, int index)
{
    Region region = {1, 0, 1};
    for (; region.end < content->level_count; region.end++) {
        if (!starts_region(content, region.first, region.end))
            continue;
        if (region.end > index)
            break;
        region.number++;
        region.first = region.end;
    }
    return region;
}

LevelLabel journey_label(const Content *content, int index)
{
    LevelLabel label;
    Region region = journey_region(content, index);
    if (content->levels[index].order)
        snprintf(label.text, sizeof label.text, "%d-%d", region.number, index - region.first + 1);
    else
        snprintf(label.text, sizeof label.text, "%d", content->levels[index].own_number);
    return label;
}

int journey_index(const Content *content, int number)
{
    const Level *level = content_level(content, number);
    return level ? (int)(level - content->levels) : -1;
}

int journey_stars(const Content *content, const Store *store, int index)
{
    int number = content->levels[index].number;
    int plain = store_level_stars(store, number, false), assisted = store_level_stars(store, number, true);
    return plain > assisted ? plain : assisted;
}

/* As if the map went by numbers, and all below Profile.open_through were finished. */
static bool is_open_by_number(const Content *content, const Store *store, int number)
{
    int64_t through = store_profile(store)->open_through;
    for (int i = 0; i < content->level_count; i++)
        if (content->levels[i].number >= through && content->levels[i].number < number)
            return false;
    return true;
}

bool journey_is_open(const Content *content, const Store *store, int index)
{
    return index == 0 || journey_stars(content, store, index - 1) || journey_stars(content, store, index) ||
           is_open_by_number(content, store, content->levels[index].number);
}

int journey_frontier(const Content *content, const Store *store)
{
    int last_open = 0;
    for (int i = 0; i < content->level_count; i++) {
        if (!journey_is_open(content, store, i))
            continue;
        if (!journey_stars(content, store, i))
            return i;
        last_open = i;
    }
    return last_open;
}

int journey_finale(const Content *content)
{
    int index = 0;
    while (index < content->level_count && content->levels[index].order)
        index++;
    return index - 1;
}
