/* What stb.c offers beyond stb's own headers. */
#ifndef SCURRY_STB_H
#define SCURRY_STB_H

#include <stdint.h>

/* The checksum of a PNG chunk, by the function that stb_image_write keeps to itself. */
uint32_t stb_crc32(const uint8_t *bytes, int size);

#endif
