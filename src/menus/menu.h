/* The menu of an open page. */
#ifndef SCURRY_MENU_H
#define SCURRY_MENU_H

#include "scurry/page_stack.h"

Menu menu_of(const OpenPage *open, const Context *context);
Rect menu_panel(const Menu *menu);
Rect menu_frame(const Context *context);
Request menu_handle(OpenPage *open, const Context *context, const Presses *presses);
void menu_draw(const OpenPage *open, const Context *context);

#endif
