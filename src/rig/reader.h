/* Reading the members of DragonBones JSON. A missing or null member gives its default; one of the wrong type or out
 * of range is reported and gives its default too, so that one pass finds every mistake. */
#ifndef SCURRY_RIG_READER_H
#define SCURRY_RIG_READER_H

#include <jansson.h>

#include "scurry/text.h"
#include "timeline.h"

#define READER_MAX_NUMBER 1e6

typedef struct Reader {
    const char *file;
    Diag *diag;
    bool failed;
    char subject[2 * sizeof(Excerpt)]; /* what is being read, such as "bone 'tail': " */
} Reader;

/* The file's top object, or NULL. With an object, reader_close() must follow, which frees all JSON made since. */
json_t *reader_open(Reader *reader, const char *text);
void reader_close(void);
void reader_enter(Reader *reader, const char *kind, const char *name);
void reader_error(Reader *reader, const char *format, ...) PRINTF_LIKE(2, 3);
void reader_warning(Reader *reader, const char *format, ...) PRINTF_LIKE(2, 3);

/* `object` may be NULL. */
double read_within(Reader *reader, json_t *object, const char *key, double fallback, double min, double max);
double read_number(Reader *reader, json_t *object, const char *key, double fallback);
bool read_switch(Reader *reader, json_t *object, const char *key, bool fallback);
const char *read_text(Reader *reader, json_t *object, const char *key, const char *fallback);
json_t *read_object(Reader *reader, json_t *object, const char *key);

/* Lists of objects and of numbers. NULL, which Jansson takes for an empty list, if there is none. */
json_t *read_objects(Reader *reader, json_t *object, const char *key);
json_t *read_numbers(Reader *reader, json_t *object, const char *key);

/* From the object's "transform", and from a colour object. */
RigTransform read_transform(Reader *reader, json_t *object);
RigColour read_colour(Reader *reader, json_t *colour);

/* clip.c: adds an animation to a rig whose bones and slots are read. */
void read_clip(Reader *reader, json_t *animation, Rig *rig);

#define QUOTED(name) (text_excerpt(span_of(name)).text)
#define DEGREES (M_PI / 180)

#endif
