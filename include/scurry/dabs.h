/* What a page that is drawn on gets beyond a menu's presses: every move of every pointer, and keys as they are. */
#ifndef SCURRY_DABS_H
#define SCURRY_DABS_H

#include <stdint.h>

enum { HELD_SHIFT = 1, HELD_CTRL = 2 /* or Command */ };

typedef enum DabPhase { DAB_DOWN, DAB_MOVE, DAB_UP } DabPhase;

/* The mouse moves as NIB_LEFT, whichever buttons are down. */
typedef enum Nib { NIB_LEFT, NIB_MIDDLE, NIB_RIGHT, NIB_FINGER } Nib;

typedef struct Dab {
    DabPhase phase;
    Nib nib;
    int64_t finger;
    double x, y; /* in units */
} Dab;

/* Any other key is the character that is printed on it, in lower case. */
typedef enum NamedKey {
    NAMED_LEFT = 0x110000,
    NAMED_RIGHT,
    NAMED_UP,
    NAMED_DOWN,
    NAMED_HOME,
    NAMED_END,
    NAMED_PAGE_UP,
    NAMED_PAGE_DOWN,
    NAMED_ENTER,
    NAMED_ESCAPE,
    NAMED_TAB,
    NAMED_DELETE,
    NAMED_BACKSPACE,
    NAMED_F1,
    NAMED_F2,
    NAMED_F4,
    NAMED_F8,
} NamedKey;

typedef struct Chord {
    int key; /* or 0 */
    unsigned held;
} Chord;

enum { MAX_DABS = 64 }; /* any more wait for the next frame */

typedef struct Dabs {
    Dab items[MAX_DABS];
    int count;
    unsigned held;
    double wheel_x, wheel_y; /* notches: to the right, and away from the player */
    Chord chord;             /* that went down or repeats. It came after the text in Presses.typed */
} Dabs;

#endif
