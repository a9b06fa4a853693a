// The tileset: each glyph's name, and its picture in the colours of the game's meadow.
import { above, disc, grown, line, oval, polygon } from "./painter.mjs";

const INK = 0x241a2b;
const WHITE = 0xfff4d6;
const [GRASS, DARK_GRASS, WOOD] = [0x8bd24a, 0x4fa338, 0xa9713f];
const [STONE, LIT_STONE, DARK_STONE] = [0x564e68, 0x706881, 0x3e354a];

const inked = (colour, shape) => [[INK, grown(shape, 1.4)], [colour, shape]];
const eye = (x, y) => [[WHITE, disc(x, y, 2.4)], [INK, disc(x - 0.6, y, 1.3)]];
const upwards = (colour, y) => [colour, line(1.4, 12, y + 4, 16, y, 20, y + 4)];
const onwards = (colour, x) => [colour, line(1.3, x, 9, x + 4, 12.5, x, 16)];
const mushroom = (colour, cap, marks) => inked(WHITE, line(3.2, 16, 20, 16, 28)).concat(inked(colour, cap), marks);
const CAP = above(oval(16, 19, 13, 14), 19);

export const SOIL = [[0x6b4431, () => -1], [0x5a3b2c, oval(8, 18, 3, 2)], [0x7e6361, oval(23, 26, 3.5, 2)]];

// `depth` is the distance under the surface.
function turf(depth) {
    const band = (bottom) => (x, y) => Math.max(-depth(x, y), depth(x, y) - bottom(x));
    const wavy = (bottom) => band((x) => bottom + 1.6 * Math.sin((x * Math.PI) / 8));
    const soil = SOIL.map(([colour, shape]) => [colour, (x, y) => Math.max(shape(x, y), -depth(x, y))]);
    return soil.concat([[DARK_GRASS, wavy(10)], [GRASS, wavy(7)], [INK, band(() => 1.4)]]);
}

export const STRANGER = inked(0x9b6bd6, grown(polygon(8, 8, 24, 8, 24, 24, 8, 24), 5)).concat([
    [WHITE, line(1.6, 11.5, 12, 13, 8.5, 18, 8, 20.5, 12, 16, 16, 16, 18.5)],
    [WHITE, disc(16, 24, 2)],
]);

// A tile's id is its place in this list, which saved maps rely on: add at the end.
export const GLYPHS = [
    ["#", "ground", turf((x, y) => y)],
    ["#", "soil", SOIL],
    ["=", "ledge", inked(WOOD, line(5.5, -9, 7, 41, 7)).concat([
        [GRASS, line(1.7, -9, 3.2, 41, 3.2)],
        [0x7a5338, line(0.7, 6, 9, 19, 9)],
    ])],
    ["o", "coin", inked(0xe0950f, disc(16, 16, 10.5)).concat([
        [0xffc928, disc(16, 16, 8)],
        [0xe0950f, line(1.4, 16, 12, 16, 20)],
        [WHITE, disc(21, 10.5, 1.6)],
    ])],
    ["*", "gem", inked(0xbb47d2, polygon(10, 6, 22, 6, 28, 13, 16, 28, 4, 13)).concat([
        [0xfce6fd, polygon(10, 6, 22, 6, 28, 13, 4, 13)],
        [0xe473df, polygon(11, 13, 21, 13, 16, 27)],
    ])],
    ["R", "rock", inked(STONE, polygon(2, 30.5, 4, 14, 13, 3, 24, 6, 30, 18, 30, 30.5)).concat([
        [LIT_STONE, polygon(13, 3, 24, 6, 30, 18, 18, 15)],
        [DARK_STONE, polygon(2, 30.5, 4, 14, 12, 22, 13, 30.5)],
    ])],
    ["V", "hanging rock", inked(0x3f8f3a, line(1.5, 16, -3, 16, 8)).concat(
        inked(STONE, polygon(8, 6, 24, 6, 29, 15, 17, 30, 3, 15)),
        [[LIT_STONE, polygon(16, 6, 24, 6, 29, 15, 19, 16)], [0x3f8f3a, line(1.6, 9, 7, 23, 7)]],
    )],
    ["m", "board", mushroom(0x2fb4e8, CAP, [upwards(WHITE, 10)])],
    ["M", "giant board", mushroom(0xe5484d, above(oval(16, 20, 14.6, 18), 23), [
        [WHITE, disc(9, 15, 2.2)],
        [WHITE, disc(17, 9, 2.5)],
        [WHITE, disc(23, 17, 2)],
    ])],
    ["^", "spring board", mushroom(0x9a5cf0, CAP, [upwards(WHITE, 8), upwards(WHITE, 13)])],
    [">", "sprint board", mushroom(0xe5484d, CAP, [onwards(INK, 11), onwards(INK, 17)])],
    ["w", "beetle", [[INK, line(1.2, 9, 30, 12, 24, 16, 30, 20, 24, 23, 30, 25, 24)]].concat(
        inked(WHITE, polygon(17, 11, 20, 4, 23, 11)),
        inked(0x3d2c55, disc(8, 21, 5.5)),
        inked(0xff3d62, above(oval(19, 23, 11, 13), 25)),
        [[0xffb648, line(1, 10, 24, 28, 24)], [INK, line(1, 6, 16, 3, 10)]],
        eye(6, 20),
    )],
    ["f", "wasp", inked(0xdff4ff, oval(18, 8, 6, 5)).concat(
        [[INK, polygon(25, 17, 32, 23, 24, 24)]],
        inked(0x3d3266, oval(18, 20, 9, 6.5)),
        [[0xff3d62, line(1.3, 17, 14.5, 17, 25.5)], [0xff3d62, line(1.3, 22.5, 15.5, 22.5, 24.5)]],
        inked(0x3d3266, disc(8, 18, 5.5)),
        eye(7, 17),
    )],
    ["H", "badger", [[INK, line(3, 13, 24, 13, 29)], [INK, line(3, 25, 24, 25, 29)]].concat(
        inked(0x8b8fa6, oval(19, 16, 11.5, 11.5)),
        inked(0x55566e, disc(13, 7, 2.5)),
        inked(0xf8f4ec, grown(polygon(4, 18, 10, 11, 14, 13, 13, 19), 2.5)),
        [[INK, line(2.2, 6, 17, 14, 11.5)], [INK, disc(2.5, 18.5, 2)]],
        eye(10, 14),
    )],
    ["/", "slope up", turf((x, y) => (x + y - 32) / Math.SQRT2)],
    ["\\", "slope down", turf((x, y) => (y - x) / Math.SQRT2)],
    ["|", "vine", inked(DARK_GRASS, line(1.8, 16, -4, 16, 2, 14, 10, 18, 22, 16, 30, 16, 36)).concat(
        inked(GRASS, oval(22, 9, 5, 2.6)),
        inked(GRASS, oval(10, 23, 5, 2.6)),
    )],
    ["O", "boulder", inked(DARK_STONE, disc(16, 16, 14.4)).concat([
        [STONE, disc(17.5, 14.5, 12.2)],
        [LIT_STONE, oval(21, 9, 4.5, 3)],
        [INK, line(0.8, 8, 13, 13, 17, 12, 22, 17, 25)],
    ])],
    ["L", "lift", inked(WOOD, line(5.5, -9, 7, 41, 7)).concat(
        [[LIT_STONE, line(1.7, -9, 3.2, 41, 3.2)]],
        inked(WHITE, polygon(11, 21, 16, 16, 21, 21)),
        inked(WHITE, polygon(11, 25, 21, 25, 16, 30)),
    )],
    ["~", "crumbling ledge", inked(0xddb98f, polygon(1.5, 1.5, 15, 1.5, 11, 12, 1.5, 12)).concat(
        inked(0xddb98f, polygon(19, 1.5, 30.5, 1.5, 30.5, 12, 15, 12)),
        inked(0xddb98f, disc(11, 19, 1.8)),
        inked(0xddb98f, disc(20, 25, 1.4)),
    )],
    [":", "updraft", inked(0xdff4ff, line(1.6, 8, 13, 16, 5, 24, 13)).concat(
        inked(0xdff4ff, line(1.6, 8, 27, 16, 19, 24, 27)),
    )],
    ["+", "heart", inked(0xe5484d, line(6.5, 10.5, 11.5, 16, 19, 21.5, 11.5)).concat(
        inked(0xe5484d, polygon(6, 16.5, 26, 16.5, 16, 28)),
        [[0xe5484d, line(6.5, 10.5, 11.5, 16, 19, 21.5, 11.5)], [WHITE, disc(9.5, 10, 1.8)]],
    )],
].map(([glyph, name, picture]) => ({ glyph, name, picture }));

// The glyph of that name, in any letter case and in the plural.
export function glyphNamed(name) {
    const wanted = (name || "").trim().toLowerCase().replace(/[_-]/g, " ").replace(/^slopes?$/, "slope up");
    const known = GLYPHS.find((each) => wanted === each.name || wanted === `${each.name}s`);
    return known && known.glyph;
}

export const isSlope = (glyph) => glyph === "/" || glyph === "\\";
export const isFloor = (glyph) => "#=~L".includes(glyph) || isSlope(glyph);
export const isTerrain = (glyph) => "|:".includes(glyph) || isFloor(glyph);
