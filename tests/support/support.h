/* What the unit tests share: cmocka, the shipped resources, and a run on a chunk given as text. */
#ifndef SCURRY_TEST_SUPPORT_H
#define SCURRY_TEST_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#include <cmocka.h>

#include "scurry/res.h"
#include "scurry/sim.h"

#define TEST(name) static void name(void **unused __attribute__((unused)))

/* A path in the source tree. It lasts for the next few calls. */
const char *source_path(const char *relative);

/* All of res/. */
const Res *shipped_res(void);
Content *shipped_content(void);

/* The shipped rules with `overlay` (may be NULL) laid over them, and this chunk alone. */
Content *content_with_chunk(const char *chunk_text, const char *overlay);

/* Fails unless one of the diagnostics, as printed, contains `text`. */
void assert_reported(const Diag *diag, const char *text);

#endif
