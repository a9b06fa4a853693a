/* The fonts that are installed on this machine. A browser names none of its own, so its build lacks this. */
#ifndef SCURRY_SYSTEM_FONTS_H
#define SCURRY_SYSTEM_FONTS_H

#include <stdbool.h>
#include <stdint.h>

typedef struct SystemFont {
    const char *path; /* lasts as long as the program */
    int index;        /* of the font in a file that holds several */
} SystemFont;

/* The fonts that may have a character, one for each `rank` from 0 on, with heavy sans-serif ones first. False past the
 * last. The system is asked nothing until the first call. For the main thread. */
bool system_font_for(uint32_t character, int rank, SystemFont *out);

#endif
