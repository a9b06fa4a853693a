#include <stdlib.h>

#include "scurry/file.h"
#include "scurry/system_fonts.h"
#include "wide.h"

/* What Windows comes with, which between them have nearly every script. */
static const char *const names[] = {
    "seguibl.ttf",  "segoeuib.ttf", "arialbd.ttf",                  /* Greek, Cyrillic, Armenian and Georgian */
    "msyhbd.ttc",   "YuGothB.ttc",  "msjhbd.ttc",   "malgunbd.ttf", /* Chinese, Japanese and Korean */
    "meiryob.ttc",  "msgothic.ttc", "simsun.ttc",   "simsunb.ttf",  "LeelaUIb.ttf", "NirmalaB.ttf", "Nirmala.ttc",
    "ebrimabd.ttf", "gadugib.ttf",  "mmrtextb.ttf", "seguisym.ttf", "seguiemj.ttf", "seguihis.ttf",
};

static char *paths[COUNT_OF(names)];

static int list_fonts(void)
{
    wchar_t wide[MAX_PATH] = {0};
    GetSystemWindowsDirectoryW(wide, MAX_PATH);
    char *folder = wide_to_path(wide, -1);
    int count = 0;
    for (int i = 0; i < COUNT_OF(names); i++) {
        char *path = mem_format("%s/Fonts/%s", folder, names[i]);
        if (file_exists(path))
            paths[count++] = path;
        else
            free(path);
    }
    free(folder);
    return count;
}

bool system_font_for(uint32_t character, int rank, SystemFont *out)
{
    (void)character;
    static int count = -1;
    if (count < 0)
        count = list_fonts();
    if (rank < count)
        *out = (SystemFont){paths[rank]};
    return rank < count;
}
