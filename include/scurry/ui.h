/* Text, shapes, icons and widgets, drawn over the scene.
 *
 * Lengths here are *units*, not pixels: the safe part of any window holds UI_WIDTH by UI_HEIGHT of them, or upright
 * the other way round, and more along one side. On a phone a unit is a CSS pixel or a little more. Everything is
 * rasterised once at its size in pixels and then copied unscaled, which is crisp, and cheap without a GPU. */
#ifndef SCURRY_UI_H
#define SCURRY_UI_H

#include "scurry/canvas.h"
#include "scurry/res.h"

enum {
    UI_WIDTH = 640,
    UI_HEIGHT = 360,
    UI_THUMB = 44,     /* the least side of anything that is pressed */
    UI_LEAST_TEXT = 14 /* in an upright window, smaller text is measured and set at this size */
};

#define UI_INK 0x3A2013FFU
#define UI_BARK 0x7E5432FFU
#define UI_WOOD 0xC98443FFU
#define UI_SAND 0xF3DBABFFU
#define UI_CREAM 0xFFF5DFFFU
#define UI_GOLD 0xFFCE32FFU
#define UI_ORANGE 0xF98F27FFU
#define UI_RED 0xE8453FFFU
#define UI_GREEN 0x62BE38FFU
#define UI_BLUE 0x31A8DFFFU
#define UI_PLUM 0x9B6BD6FFU
#define UI_STONE 0xB3A590FFU

typedef struct Ui Ui;

/* NULL with a diagnostic if the font, or the art under `res`, is missing or damaged. */
Ui *ui_new(Canvas *canvas, const Res *res, const char *font, Diag *diag);
void ui_free(Ui *ui);

/* Reports what ui_new() would of the art, with no canvas. */
void ui_check(const Res *res, Diag *diag);

/* Starts a frame. `safe` is the part of `window` that no notch covers, both in pixels. Gives `safe` in units. */
Rect ui_begin(Ui *ui, Rect window, Rect safe);
Rect ui_window(const Ui *ui);  /* in units; its corner is (0, 0) */
double ui_scale(const Ui *ui); /* pixels to a unit */

/* Shifts and fades all that is drawn from here on. ui_begin() sets (0, 0, 1). */
void ui_layer(Ui *ui, double dx, double dy, double opacity);

/* While it foresees, a glyph or an icon that has yet to be made is left out, and noted in place of the last notes. */
void ui_foresee(Ui *ui, bool foreseeing);

/* Makes a few of those. False if there are none. */
bool ui_work(Ui *ui);
bool ui_is_behind(const Ui *ui); /* whether there are any */

/* In units, and under the layer's shift. */
Rect ui_pixels(const Ui *ui, Rect area);

/* Geometry. */

Rect rect_inset(Rect area, double by);
Rect rect_around(double x, double y, double width, double height);
bool rect_holds(Rect area, double x, double y);

/* Text. */

typedef enum Align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct TextStyle {
    double size;
    Colour colour;
    Align align;
    Colour outline;   /* 0 for none; it comes with a shadow */
    double max_width; /* 0 for any; longer text is set smaller, and then cut short with an ellipsis */
    double swell;     /* for a moment's emphasis: 0.2 stretches it by a fifth */
} TextStyle;

/* One line of UTF-8, with `y` at the middle of its capitals. All digits are one width. Gives the width. */
double ui_text(Ui *ui, double x, double y, TextStyle style, const char *text);
double ui_text_width(Ui *ui, double size, const char *text);

/* The same across an area's middle and within its width. Upright, where that would cut it short, it is broken into
 * lines instead. */
double ui_text_in(Ui *ui, Rect area, TextStyle style, const char *text);

/* Lines broken at LF and to the area's width, from its top; those that do not fit are left out. Gives the height. */
double ui_paragraph(Ui *ui, Rect area, TextStyle style, const char *text);
double ui_paragraph_height(Ui *ui, double width, double size, const char *text);

/* Such as 12,345. */
typedef struct CountText {
    char text[32];
} CountText;

CountText ui_count(int64_t count);

/* Shapes, with smooth edges. */

void ui_box(Ui *ui, Rect area, double radius, Colour colour);
void ui_disc(Ui *ui, double x, double y, double radius, Colour colour);
void ui_ring(Ui *ui, double x, double y, double radius, double thickness, Colour colour);

/* In the order of the cells of art/ui/icons.svg, eight to a row. */
typedef enum Icon {
    ICON_NONE,
    ICON_PLAY,
    ICON_PAUSE,
    ICON_RETRY,
    ICON_HOME,
    ICON_GEAR,
    ICON_SHARE,
    ICON_FILM,
    ICON_LEFT,
    ICON_RIGHT,
    ICON_UP,
    ICON_DOWN,
    ICON_TICK,
    ICON_CROSS,
    ICON_LOCK,
    ICON_CALENDAR,
    ICON_MAP,
    ICON_SHIRT,
    ICON_TARGET,
    ICON_CHART,
    ICON_SEED,
    ICON_KEYBOARD,
    ICON_MUSIC,
    ICON_SPEAKER,
    ICON_BOLT,
    ICON_HAND,
    ICON_FLAG,
    ICON_FORWARD,
    ICON_REWIND,
    ICON_PASTE,
    ICON_ERASE,
    ICON_POWER,
    ICON_COIN,
    ICON_GEM,
    ICON_HEART,
    ICON_HEART_EMPTY,
    ICON_STAR,
    ICON_STAR_EMPTY,
    ICON_TROPHY,
    ICON_MUSHROOM,
    ICON_ROCK,
    ICON_PAW,
    ICON_EXPAND,
    ICON_CONTRAST,
    ICON_BELL,
    ICON_SNAIL,
    ICON_LEAF,
    ICON_STICK,
    /* From here on, of art/ui/tools.svg. */
    ICON_UNDO,
    ICON_REDO,
    ICON_PENCIL,
    ICON_RUBBER,
    ICON_SELECT,
    ICON_PAN,
    ICON_MORE,
    ICON_TILES,
    ICON_COPY,
    ICON_CUT,
    ICON_BIN,
    ICON_WARNING,
    ICON_QUESTION,
    ICON_ZOOM_IN,
    ICON_ZOOM_OUT,
    ICON_STRETCH,
    ICON_ADD_COLUMN,
    ICON_DROP_COLUMN,
    ICON_ADD_ROW,
    ICON_DROP_ROW,
    ICON_PLUS,
    ICON_MINUS,
    ICON_DOTS,
    ICON_FILL,
    ICON_COUNT
} Icon;

typedef struct IconStyle {
    double size;
    Colour tint;
    Colour outline; /* 0 for none */
    double swell;
} IconStyle;

/* Centred on (x, y). */
void ui_icon(Ui *ui, Icon icon, double x, double y, IconStyle style);

/* Twice as wide as it is high. */
void ui_logo(Ui *ui, double x, double y, double width);

/* What the Journey's map and its ending are put together from: art/map/LAND/PIECE.png. */
typedef enum Land { LAND_MEADOW, LAND_AUTUMN, LAND_NIGHT, LAND_SNOW, LAND_COUNT } Land;

typedef enum MapPiece {
    PIECE_HORIZON, /* its ends join */
    PIECE_PATCH,
    PIECE_POND,
    PIECE_FLOWERS,
    PIECE_BUSH,
    PIECE_ROCK,
    PIECE_TREE,
    PIECE_TALL_TREE,
    PIECE_LANDMARK,
    PIECE_BOSS,
    PIECE_COUNT
} MapPiece;

extern const char *const land_names[LAND_COUNT + 1]; /* those of the biomes that they show, and then NULL */

/* Standing on (x, y). Each width is a picture of its own in the cache, so use few. */
void ui_piece(Ui *ui, Land land, MapPiece piece, double x, double y, double width);

/* Widgets. They only draw: what is pressed or chosen is the caller's to know. */

typedef struct ButtonLook {
    const char *label; /* or NULL */
    Icon icon;
    Colour colour;
    bool focused, pressed;
    bool stacked; /* the icon is above the label, not beside it */
} ButtonLook;

void ui_panel(Ui *ui, Rect area);
void ui_ribbon(Ui *ui, double x, double y, Colour colour, const char *title);
void ui_ribbon_within(Ui *ui, double x, double y, Colour colour, const char *title,
                      double max_width); /* of the title */
void ui_button(Ui *ui, Rect area, ButtonLook look);
void ui_focus(Ui *ui, Rect area, double radius); /* goes under what it marks */
void ui_bar(Ui *ui, Rect area, double fraction, Colour colour);
void ui_slider(Ui *ui, Rect track, double fraction);
void ui_toggle(Ui *ui, Rect area, bool on);

/* Hints: the picture of a key, a pad's button or a gesture. */

typedef enum HintKind { HINT_NONE, HINT_KEY, HINT_PAD, HINT_SWIPE, HINT_TAP, HINT_CIRCLE, HINT_STICK } HintKind;

typedef struct Hint {
    HintKind kind;
    const char *name; /* of the key or the button, or the way of a swipe. Up, Down, Left and Right become arrows */
    bool twice;       /* a key that is pressed twice shows twice */
} Hint;

/* Centred on (x, y), and `size` high. A gesture is acted out as `time_s` runs. */
void ui_hint(Ui *ui, double x, double y, double size, Hint hint, double time_s);
double ui_hint_width(Ui *ui, double size, Hint hint);

#endif
