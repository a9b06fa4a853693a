/* One thing that the player is asked for: a key of a draft, its title, one of its lines, or any text. */
#ifndef SCURRY_SETTING_H
#define SCURRY_SETTING_H

#include "gallery.h"

enum { SETTING_TEXT_SIZE = TYPED_SIZE };

typedef struct Setting {
    Draft *draft;
    const char *label, *help;
    const char *absent; /* what it is without the key; NULL if the key must be there */
    const Field *field; /* NULL for the title and for a line */
    char section[NAME_SIZE];
    char *answer; /* with no draft, where the text goes: SETTING_TEXT_SIZE bytes */
    int line;
} Setting;

/* A page that asks for settings begins its state with this. */
typedef struct Asker {
    Gallery gallery;
    Setting setting;
} Asker;

Setting setting_of_title(Draft *draft);
Setting setting_of_line(Draft *draft, int line);
Setting setting_of_key(Draft *draft, const char *section, const Field *field);

/* As it is typed; "" if the key is absent. */
Caption setting_value(const Setting *setting);

/* "" takes the key away. Gives why it is refused, or "". */
Caption setting_set(const Context *context, const Setting *setting, const char *value);

bool setting_is_number(const Setting *setting);
bool setting_is_list(const Setting *setting);
bool setting_is_on(const Setting *setting); /* of a switch */

/* What there is to choose from, which is nothing for what must be typed. */
Lineup setting_choices(const Context *context, const Setting *setting);

/* choice_page.c. Flips a switch, or opens the page that suits the Asker's setting. */
Request setting_request(const Context *context, const Setting *setting);

extern const Page text_page, number_page;

#endif
