/* libzip's config.h. The game only unpacks, with the part of zlib that FreeType carries, which cannot deflate. */
#include <zlib.h>

#include "zipconf.h"

#define HAVE_FILENO
#define HAVE_FSEEKO
#define HAVE_FTELLO
#define HAVE_SNPRINTF
#define HAVE_STDBOOL_H
#define HAVE_STRCASECMP
#define HAVE_STRDUP
#define HAVE_STRINGS_H
#define HAVE_UNISTD_H
#define SIZEOF_OFF_T 8
#define SIZEOF_SIZE_T __SIZEOF_SIZE_T__

#undef deflateInit2
#define deflateInit2(...) Z_STREAM_ERROR
#define deflate(...) Z_STREAM_ERROR
#define deflateEnd(...) Z_STREAM_ERROR
