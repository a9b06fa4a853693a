/* The one copy of stb's implementations: PNG alone, in memory alone. */
#include "stb.h"

#include "scurry/pixels.h"

#ifndef __clang_analyzer__
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_FAILURE_USERMSG
#define STBI_MAX_DIMENSIONS PIXELS_MAX_SIDE
#define STBI_WRITE_NO_STDIO
#include <stb_image.h>
#include <stb_image_write.h>

#ifndef __clang_analyzer__
uint32_t stb_crc32(const uint8_t *bytes, int size)
{
    return stbiw__crc32((unsigned char *)bytes, size);
}
#endif
