#include "scurry/command.h"

#include <stddef.h>

const char *const button_names[BUTTON_COUNT + 1] = {"jump", "crouch", "special", "dash", "dodge", "strike", NULL};
