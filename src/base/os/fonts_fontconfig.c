#include <fontconfig/fontconfig.h>
#include <stdlib.h>

#include "scurry/system_fonts.h"

static FcFontSet *sorted;

static void forget(void)
{
    if (sorted)
        FcFontSetDestroy(sorted);
    FcFini();
}

/* The order follows the user's language too, which decides between Chinese and Japanese forms. */
static void sort_fonts(void)
{
    FcPattern *wish = FcNameParse((const FcChar8 *)"sans-serif:black");
    FcConfigSubstitute(NULL, wish, FcMatchPattern);
    FcDefaultSubstitute(wish);
    sorted = FcFontSort(NULL, wish, FcFalse, NULL, &(FcResult){FcResultMatch});
    FcPatternDestroy(wish);
    atexit(forget);
}

static bool is(const FcPattern *font, const char *property)
{
    FcBool value = FcFalse;
    FcPatternGetBool(font, property, 0, &value);
    return value;
}

bool system_font_for(uint32_t character, int rank, SystemFont *out)
{
    static bool asked;
    if (!asked)
        sort_fonts();
    asked = true;
    for (int i = 0; sorted && i < sorted->nfont; i++) {
        const FcPattern *font = sorted->fonts[i];
        FcCharSet *characters = NULL;
        FcChar8 *path = NULL;
        if (FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) != FcResultMatch ||
            !FcCharSetHasChar(characters, character) || !is(font, FC_OUTLINE) || is(font, FC_VARIABLE) ||
            FcPatternGetString(font, FC_FILE, 0, &path) != FcResultMatch || rank-- > 0)
            continue;
        *out = (SystemFont){(const char *)path};
        FcPatternGetInteger(font, FC_INDEX, 0, &out->index);
        return true;
    }
    return false;
}
