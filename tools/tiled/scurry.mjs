// Lets Tiled 1.8 or later open and save Scurry's .chunk files. Copy this one file into Tiled's extensions folder.
// It is made by tools/tiled/bundle: edit the modules in tools/tiled/parts/.
/* global BinaryFile, File, Image, MapObject, TextFile, Tile, TileLayer, TileMap, Tileset, console, tiled */

// The text of a chunk: its encodings, its rows and its keys.

const AIR = ".";
const MAX_COLUMNS = 2000;
const MAX_ROWS = 64;
const MAX_BYTES = 1 << 20;

const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

function decodeNarrow(bytes) {
    try {
        return decodeURIComponent(bytes.map((byte) => (byte < 16 ? "%0" : "%") + byte.toString(16)).join(""));
    } catch (notUtf8) {
        return bytes.map((byte) => WINDOWS_1252[byte - 128] || String.fromCharCode(byte)).join("");
    }
}

function decodeWide(bytes, low) {
    const unit = (_, i) => String.fromCharCode(bytes[2 * i + low] + 256 * bytes[2 * i + 1 - low]);
    return Array.from({ length: bytes.length >> 1 }, unit).join("");
}

function readText(fileName) {
    const file = new BinaryFile(fileName, BinaryFile.ReadOnly);
    const bytes = file.size > MAX_BYTES ? null : Array.from(new Uint8Array(file.readAll()));
    file.close();
    if (!bytes) throw new Error("the file is too large: the limit is 1 MiB");
    const low = bytes[0] === 0xff || bytes[1] === 0 ? 0 : bytes[0] === 0xfe || bytes[0] === 0 ? 1 : -1;
    const text = low < 0 ? decodeNarrow(bytes) : decodeWide(bytes, low);
    return text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
}

function writeText(fileName, text) {
    const bytes = encodeURIComponent(text).match(/%..|./g);
    const file = new BinaryFile(fileName, BinaryFile.WriteOnly);
    file.write(new Uint8Array(bytes.map((b) => (b[0] === "%" ? parseInt(b.slice(1), 16) : b.charCodeAt(0)))).buffer);
    file.commit();
}

function headingOf(text) {
    const found = /^\s*\[([^\]]*)/.exec(text);
    return found && found[1].trim().toLowerCase();
}

// As in the game: '#' is ground too, so it starts a comment only where the rest of the line is mostly prose. All but
// the first release's glyphs count as prose.
function isMargin(text) {
    const words = /^\s*#{1,3}([^#].*)$/.exec(text);
    const isProse = (character) => /[^\s.#=o*RVmM^>wfH]/.test(character);
    if (words === null) {
        return /^\s*(;|$)/.test(text);
    }
    const ground = words[1].split("#").length - 1;
    return Array.from(words[1]).filter(isProse).length > (words[1][0] === " " ? 0 : 1) + ground;
}

// Splits the lines into those before the map's rows, the rows, and those after.
function splitChunk(text) {
    const lines = text.split("\n");
    let first = lines.findIndex((each) => headingOf(each) === "map") + 1;
    if (!first) throw new Error("there is no [map] section; add one, with rows of glyphs under it");
    let end = first;
    while (end < lines.length && headingOf(lines[end]) === null) end++;
    while (end > first && isMargin(lines[end - 1])) end--;
    while (first < end && isMargin(lines[first])) first++;
    return { before: lines.slice(0, first), rows: lines.slice(first, end), after: lines.slice(end) };
}

function gridOf(rows) {
    const grid = rows.map((row) => Array.from(row.replace(/ +$/, "").replace(/[ \xa0]/g, AIR)));
    const width = grid.reduce((most, cells) => Math.max(most, cells.length), 0);
    checkSize(width, grid.length);
    return grid.map((cells) => cells.concat(airRow(width - cells.length)));
}

function airRow(width) {
    return new Array(width).fill(AIR);
}

function checkSize(columns, rows) {
    if (columns > MAX_COLUMNS || rows > MAX_ROWS) {
        throw new Error(`the map is ${columns} columns by ${rows} rows; the limit is ${MAX_COLUMNS} by ${MAX_ROWS}`);
    }
}

// What leads up to the value (with the key in it), the value, and the comment.
const KEY_LINE = /^(\s*(\w+)\s*=(?:\s*(?=[^\s;#])| ?))([^;#]*?)(\s*(?:[;#].*)?)$/;

// Calls change(key, value) for each key of [chunk]. It gives the new value, or undefined to remove the line.
function changeKeys(lines, change) {
    let section = null;
    const changeLine = (text) => {
        section = headingOf(text) || section;
        const found = section === "chunk" && KEY_LINE.exec(text);
        if (!found) return text;
        const value = change(found[2].toLowerCase(), found[3]);
        return value === undefined ? null : found[1] + value + found[4];
    };
    return lines.map(changeLine).filter((text) => text !== null);
}

// Paints tiles. A shape is a function that gives a point's distance from its edge, below 0 inside, and a picture is a
// list of [colour, shape], from back to front.

const CELL = 32;

const oval = (cx, cy, rx, ry) => (x, y) => (Math.hypot((x - cx) / rx, (y - cy) / ry) - 1) * Math.min(rx, ry);
const disc = (cx, cy, radius) => oval(cx, cy, radius, radius);
const above = (shape, edge) => (x, y) => Math.max(shape(x, y), y - edge);
const grown = (shape, by) => (x, y) => shape(x, y) - by;

function toSegment(x, y, [ax, ay, bx, by]) {
    const along = ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2);
    const part = Math.max(0, Math.min(along, 1));
    return Math.hypot(x - ax - (bx - ax) * part, y - ay - (by - ay) * part);
}

function segments(xys) {
    return Array.from({ length: xys.length / 2 - 1 }, (_, i) => xys.slice(2 * i, 2 * i + 4));
}

function line(radius, ...xys) {
    const parts = segments(xys);
    return (x, y) => parts.reduce((least, part) => Math.min(least, toSegment(x, y, part)), Infinity) - radius;
}

// Convex, with its corners listed clockwise.
function polygon(...xys) {
    const ring = xys.concat(xys.slice(0, 2));
    const edges = segments(ring);
    const edge = line(0, ...ring);
    const holds = (x, y) => edges.every(([ax, ay, bx, by]) => (bx - ax) * (y - ay) >= (by - ay) * (x - ax));
    return (x, y) => (holds(x, y) ? -edge(x, y) : edge(x, y));
}

function pixel(picture, x, y) {
    let alpha = 0;
    let sums = [0, 0, 0];
    for (const [colour, shape] of picture) {
        const cover = Math.max(0, Math.min(0.5 - shape(x, y), 1));
        sums = sums.map((sum, i) => sum * (1 - cover) + ((colour >> (16 - 8 * i)) & 255) * cover);
        alpha += (1 - alpha) * cover;
    }
    return alpha && sums.reduce((argb, sum) => argb * 256 + Math.round(sum / alpha), Math.round(alpha * 255));
}

const painted = new Map();

function paint(picture) {
    if (!painted.has(picture)) {
        const image = new Image(CELL, CELL, Image.Format_ARGB32);
        for (let y = 0; y < CELL; y++) {
            for (let x = 0; x < CELL; x++) image.setPixel(x, y, pixel(picture, x + 0.5, y + 0.5));
        }
        painted.set(picture, image);
    }
    return painted.get(picture);
}

// The tileset: each glyph's name, and its picture in the colours of the game's meadow.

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

const SOIL = [[0x6b4431, () => -1], [0x5a3b2c, oval(8, 18, 3, 2)], [0x7e6361, oval(23, 26, 3.5, 2)]];

// `depth` is the distance under the surface.
function turf(depth) {
    const band = (bottom) => (x, y) => Math.max(-depth(x, y), depth(x, y) - bottom(x));
    const wavy = (bottom) => band((x) => bottom + 1.6 * Math.sin((x * Math.PI) / 8));
    const soil = SOIL.map(([colour, shape]) => [colour, (x, y) => Math.max(shape(x, y), -depth(x, y))]);
    return soil.concat([[DARK_GRASS, wavy(10)], [GRASS, wavy(7)], [INK, band(() => 1.4)]]);
}

const STRANGER = inked(0x9b6bd6, grown(polygon(8, 8, 24, 8, 24, 24, 8, 24), 5)).concat([
    [WHITE, line(1.6, 11.5, 12, 13, 8.5, 18, 8, 20.5, 12, 16, 16, 16, 18.5)],
    [WHITE, disc(16, 24, 2)],
]);

// A tile's id is its place in this list, which saved maps rely on: add at the end.
const GLYPHS = [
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
function glyphNamed(name) {
    const wanted = (name || "").trim().toLowerCase().replace(/[_-]/g, " ").replace(/^slopes?$/, "slope up");
    const known = GLYPHS.find((each) => wanted === each.name || wanted === `${each.name}s`);
    return known && known.glyph;
}

const isSlope = (glyph) => glyph === "/" || glyph === "\\";
const isFloor = (glyph) => "#=~L".includes(glyph) || isSlope(glyph);
const isTerrain = (glyph) => "|:".includes(glyph) || isFloor(glyph);

// A chunk becomes one tile layer. Its header's keys become the map's properties, and the rest of its text waits in
// the property `text`, so that saving changes only what was edited.

function tileLayerOf(grid, map) {
    const tileset = new Tileset("Scurry");
    tileset.setTileSize(CELL, CELL);
    const add = ({ glyph, name, picture }) => {
        const tile = tileset.addTile();
        tile.setImage(paint(picture));
        tile.setProperty("glyph", glyph);
        tile.setProperty("name", name);
        return tile;
    };
    const tiles = new Map(GLYPHS.map((known) => [known.picture === SOIL ? "soil" : known.glyph, add(known)]));
    for (const glyph of new Set([].concat(...grid))) {
        if (glyph !== AIR && !tiles.has(glyph)) tiles.set(glyph, add({ glyph, name: "other", picture: STRANGER }));
    }
    map.addTileset(tileset);

    const layer = new TileLayer("map");
    layer.width = map.width;
    layer.height = map.height;
    const edit = layer.edit();
    grid.forEach((cells, y) => cells.forEach((glyph, x) => {
        const buried = glyph === "#" && y > 0 && "#/\\".includes(grid[y - 1][x]);
        if (glyph !== AIR) edit.setTile(x, y, tiles.get(buried ? "soil" : glyph));
    }));
    edit.apply();
    return layer;
}

function read(fileName) {
    const { before, rows, after } = splitChunk(readText(fileName));
    const grid = gridOf(rows);
    if (!grid.length) throw new Error("the map is empty; draw at least a row of ground, such as ########");
    const map = new TileMap();
    map.setSize(grid[0].length, grid.length);
    map.setTileSize(CELL, CELL);
    map.backgroundColor = "#bfe6f5";
    const lift = (key, value) => {
        if (key === "text" || map.property(key) !== undefined) return value;
        map.setProperty(key, value);
        return `<${key}>`;
    };
    map.setProperty("text", changeKeys(before, lift).concat(rows, changeKeys(after, lift)).join("\n"));
    map.addLayer(tileLayerOf(grid, map));
    return map;
}

// From a thing's outline to the cells that it covers. A box is {left, top, right, bottom}, in cells.

const HAIR = 1e-6; // decides for an edge that runs through the very centre of a cell

function boxOf(points) {
    const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
    for (const [x, y] of points) {
        box.left = Math.min(box.left, x);
        box.top = Math.min(box.top, y);
        box.right = Math.max(box.right, x);
        box.bottom = Math.max(box.bottom, y);
    }
    return box;
}

const nearest = (value) => Math.floor(value + 0.5 + HAIR);
const middleCell = (low, high) => Math.floor((low + high) / 2 + HAIR);

// The whole cells whose centres are in a box. One that is narrower than a cell gets those that its middle is in.
function wholeBox({ left, top, right, bottom }) {
    const span = (low, high) =>
        high - low > 1 ? [nearest(low), nearest(high)] : [middleCell(low, high), middleCell(low, high) + 1];
    const [across, down] = [span(left, right), span(top, bottom)];
    return { left: across[0], top: down[0], right: across[1], bottom: down[1] };
}

function cellsIn(box, bounds) {
    const cells = [];
    for (let y = Math.max(box.top, bounds.top); y < Math.min(box.bottom, bounds.bottom); y++) {
        for (let x = Math.max(box.left, bounds.left); x < Math.min(box.right, bounds.right); x++) cells.push({ x, y });
    }
    return cells;
}

const edgesOf = (points) => points.map((point, i) => point.concat(points[(i + 1) % points.length]));

function holds(edges, x, y) {
    const crosses = ([ax, ay, bx, by]) => ay > y !== by > y && x < ax + ((bx - ax) * (y - ay)) / (by - ay);
    return edges.filter(crosses).length % 2 === 1;
}

function cellsWithin(points, bounds) {
    const edges = edgesOf(points);
    const isInside = ({ x, y }) => holds(edges, x + 0.5 - HAIR, y + 0.5 - HAIR);
    return cellsIn(wholeBox(boxOf(points)), bounds).filter(isInside);
}

function cellsAlong(points, bounds) {
    const cells = new Map();
    for (const [ax, ay, bx, by] of edgesOf(points).slice(0, -1)) {
        const isFlat = Math.abs(bx - ax) >= Math.abs(by - ay);
        const isOn = ({ x, y }) =>
            isFlat
                ? y === Math.floor(ay + ((by - ay) * (x + 0.5 - ax)) / (bx - ax || 1) + HAIR)
                : x === Math.floor(ax + ((bx - ax) * (y + 0.5 - ay)) / (by - ay) + HAIR);
        const { left, top, right, bottom } = wholeBox(boxOf([[ax, ay], [bx, by]]));
        const [wider, taller] = isFlat ? [0, 1] : [1, 0];
        const near = { left: left - wider, top: top - taller, right: right + wider, bottom: bottom + taller };
        for (const cell of cellsIn(near, bounds).filter(isOn)) cells.set(`${cell.x},${cell.y}`, cell);
    }
    return Array.from(cells.values());
}

// An edge that rises or falls, as a run of slope for each row that it crosses.
function slopeCells([ax, ay, bx, by], bounds) {
    const cells = [];
    const columnAt = (y) => nearest(ax + ((bx - ax) * (y - ay)) / (by - ay));
    const glyph = (bx - ax) * (by - ay) < 0 ? "/" : "\\";
    for (let y = Math.max(Math.min(ay, by), bounds.top); y < Math.min(Math.max(ay, by), bounds.bottom); y++) {
        const run = boxOf([[columnAt(y), y], [columnAt(y + 1), y + 1]]);
        for (const { x } of cellsIn(run, bounds)) cells.push({ x, y, glyph });
    }
    return cells;
}

// Ground whose corners are moved to the nearest corners of cells, with slopes along its upper edges.
function hillCells(outline, bounds, say) {
    const points = outline.map((point) => point.map(nearest));
    const edges = edgesOf(points);
    const cells = new Map(cellsWithin(points, bounds).map((cell) => [`${cell.x},${cell.y}`, cell]));
    for (const edge of edges.filter(([ax, ay, bx, by]) => ax !== bx && ay !== by)) {
        const [ax, ay, bx, by] = edge;
        if (Math.abs(by - ay) > Math.abs(bx - ax) || !holds(edges, (ax + bx) / 2, (ay + by) / 2 + HAIR)) {
            say("has an edge that is steeper than 45 degrees or overhangs, which becomes steps");
        } else {
            for (const cell of slopeCells(edge, bounds)) cells.set(`${cell.x},${cell.y}`, cell);
        }
    }
    return Array.from(cells.values());
}

const isClosed = (points) => String(points[0]) === String(points[points.length - 1]);

// An open line of ground is its surface, with ground under it down to the bottom of the map.
const isSurface = ({ glyph, shape, points }) => glyph === "#" && shape === "polyline" && !isClosed(points);

function spreadCells(thing, box, bounds, say) {
    const { glyph, shape, points } = thing;
    const isDrawn = shape === "polygon" || shape === "polyline";
    const feet = [points[points.length - 1], points[0]].map(([x]) => [x, Math.max(bounds.bottom, box.bottom)]);
    if (isSurface(thing)) return hillCells(points.concat(feet), bounds, say);
    if (shape === "polyline" && glyph !== "#") return cellsAlong(points, bounds);
    const hill = isDrawn && glyph === "#" ? hillCells(points, bounds, say) : [];
    if (hill.length) return hill;
    const whole = wholeBox(box);
    const isThin = whole.right - whole.left === 1 || whole.bottom - whole.top === 1;
    return isThin ? cellsIn(whole, bounds) : cellsWithin(points, bounds);
}

// Terrain and rocks take any size. An area of coins, gems or hearts is filled with them, but a picture of one is one.
function spreads({ glyph, shape }) {
    const isArea = shape !== "tile" && shape !== "ellipse";
    return isTerrain(glyph) || "RV".includes(glyph) || (isArea && "o*+".includes(glyph));
}

function overhangs({ left, top, right, bottom }, bounds) {
    return left < bounds.left || top < bounds.top || right > bounds.right || bottom > bounds.bottom;
}

// The cells within `bounds`, as {x, y}, and with a glyph if that is not the thing's. say(cause) reports a change.
function cellsOf(thing, bounds, say) {
    const box = boxOf(thing.points);
    const whole = wholeBox(box);
    const cells = spreads(thing) ? spreadCells(thing, box, bounds, say) : [];
    if (cells.length && overhangs(whole, bounds)) say("reaches outside the map, and is cut off there");
    if (cells.length) return cells;

    const [x, y] = [(box.left + box.right) / 2, (box.top + box.bottom) / 2];
    if (x < bounds.left || y < bounds.top || x > bounds.right || y > bounds.bottom) return [];
    if (whole.right - whole.left > 1 || whole.bottom - whole.top > 1) {
        say(`is larger than a cell, but becomes one '${thing.glyph}', at its middle`);
    }
    return [{ x: Math.min(middleCell(x, x), bounds.right - 1), y: Math.min(middleCell(y, y), bounds.bottom - 1) }];
}

// From a map to rows of glyphs. Whatever is left out, moved or made up is told to warn(message).

const RUN_OUT = 16; // columns in which a jump over the last rock lands, at any shipped speed
const GROUND_WORDS = /(^|[^a-z])(ground|terrain|floor|solid|collision|wall|platform|land)s?($|[^a-z])/i;
const SCENERY_WORDS = /back|fore|sky|cloud|decor|scenery/i;
const ADVICE = "a layer's name or a class such as 'ground' or 'coin' gives one";

const unknownOf = ({ things }) => things.filter((thing) => !thing.glyph);

// Where nothing is called ground: the layers with another word for it, or else the only tile layer.
function guessGround(map, layers, warn) {
    if (layers.some(({ things }) => things.some(({ glyph }) => glyph === "#"))) return;
    const open = layers.filter((each) => unknownOf(each).length);
    const named = open.filter(({ layer }) => GROUND_WORDS.test(layer.name));
    const tiled = open.filter(({ layer }) => layer.isTileLayer);
    const isScenery = ({ layer, things }) => SCENERY_WORDS.test(layer.name) || things.length === map.width * map.height;
    for (const each of named.length || tiled.length !== 1 || isScenery(tiled[0]) ? named : tiled) {
        for (const thing of unknownOf(each)) thing.glyph = "#";
        warn(`${each.label} is taken for the ground, since no layer is named 'ground'`);
    }
}

function reportLeftOut(each, warn) {
    const unknown = unknownOf(each);
    if (each.layer.isImageLayer) {
        warn(`${each.label} is left out, as a chunk holds no pictures`);
    } else if (unknown.length && each.layer.isTileLayer && unknown.length === each.things.length) {
        warn(`${each.label} is left out, as its tiles stand for no glyph; ${ADVICE}`);
    } else if (unknown.length && each.layer.isTileLayer) {
        const { left, top } = wholeBox(boxOf(unknown[0].points));
        const which = `${unknown.length} in all, the first at ${left}, ${top}`;
        warn(`${each.label} has tiles that are left out, as they stand for no glyph: ${which}`);
    } else {
        for (const { label } of unknown) warn(`${label} is left out, as it stands for no glyph; ${ADVICE}`);
    }
}

// An infinite map is as large as what is exported from it.
function boundsOf(map, things) {
    if (!map.infinite || !things.length) return { left: 0, top: 0, right: map.width, bottom: map.height };
    const ends = [];
    for (const thing of things) {
        const box = boxOf(thing.points);
        const { left, top, right, bottom } = wholeBox(box);
        ends.push([left, top], [right, isSurface(thing) ? Math.round(box.bottom) + 1 : bottom]);
    }
    return boxOf(ends);
}

// Each cell of each thing, as {glyph, x, y, thing}, counted from the corner of the bounds.
function marksOf(things, bounds, warn) {
    const marks = [];
    for (const thing of things) {
        const say = (cause) => warn(`${thing.label} ${cause}`);
        const cells = cellsOf(thing, bounds, say);
        if (!cells.length && thing.isObject) throw new Error(`${thing.label} is outside the map`);
        if (!cells.length) say("has tiles that an offset moves outside the map, and they are left out");
        if (thing.isUpsideDown) say("has a slope that is upside down, which becomes ground");
        for (const { x, y, glyph } of cells) {
            marks.push({ glyph: glyph || thing.glyph, x: x - bounds.left, y: y - bounds.top, thing });
        }
    }
    return marks;
}

// A flat row of ground under the lowest mark, and room to land at its end.
function addGround(grid, marks) {
    const lowest = marks.length ? marks.reduce((most, { y }) => Math.max(most, y), 0) : grid.length - 2;
    const rocks = marks.filter(({ glyph, thing }) => glyph === "R" && thing.isObject);
    const width = rocks.reduce((most, { x }) => Math.max(most, x + 1 + RUN_OUT), grid[0].length);
    grid.forEach((cells) => cells.push(...airRow(width - cells.length)));
    grid.splice(lowest + 1, grid.length, airRow(width).fill("#"));
}

// Tiles and terrain stay where they are, over whatever was there.
function stamp(grid, { glyph, x, y, thing }, warn) {
    const old = grid[y][x];
    if (old !== AIR && old !== glyph) warn(`${thing.label} puts a '${glyph}' over a '${old}', which is lost`);
    grid[y][x] = glyph;
}

// A rock falls onto what is under it, and an object whose cell is taken goes on top of what is there.
// Gives the number of rows that it added at the top to make room.
function place(grid, { glyph, x, thing }, y, warn) {
    const floor = grid.findIndex((cells, row) => row >= y && isFloor(cells[x]));
    let row = glyph === "R" && floor >= 0 ? floor : y;
    while (row >= 0 && grid[row][x] !== AIR) row--;
    if (row > y) warn(`${thing.label} is moved down, to stand on the floor`);
    if (row < y) warn(`${thing.label} is moved up, as its cell is taken`);
    if (row < 0) grid.unshift(airRow(grid[0].length));
    grid[Math.max(row, 0)][x] = glyph;
    return row < 0 ? 1 : 0;
}

function fill(grid, marks, warn) {
    const isLoose = ({ glyph, thing }) => thing.isObject && !isTerrain(glyph);
    const turn = ({ glyph }) => (glyph === "R" ? 0 : 1);
    for (const mark of marks.filter((each) => !isLoose(each))) stamp(grid, mark, warn);
    let rowsAdded = 0;
    for (const mark of marks.filter(isLoose).sort((a, b) => turn(a) - turn(b) || b.y - a.y)) {
        rowsAdded += place(grid, mark, mark.y + rowsAdded, warn);
        checkSize(grid[0].length, grid.length);
    }
}

// A foreign map is one that did not begin as a chunk.
function gridOfMap(map, layers, isForeign, warn) {
    if (isForeign) guessGround(map, layers, warn);
    const things = layers.reduce((all, each) => all.concat(each.things.filter((thing) => thing.glyph)), []);
    const labels = layers.filter((each) => each.things.length).map((each) => each.label);
    if (labels.length && !things.length) {
        throw new Error(`nothing in ${labels.join(" or ")} stands for a glyph; ${ADVICE}`);
    }
    layers.forEach((each) => reportLeftOut(each, warn));

    const bounds = boundsOf(map, things);
    checkSize(bounds.right - bounds.left, bounds.bottom - bounds.top);
    const grid = Array.from({ length: bounds.bottom - bounds.top }, () => airRow(bounds.right - bounds.left));
    const marks = marksOf(things, bounds, warn);
    if (isForeign && !marks.some(({ glyph }) => isFloor(glyph))) {
        addGround(grid, marks);
        warn(`the map has no ground, so flat ground is made up, ${grid[0].length} columns long; add a layer 'ground'`);
    }
    fill(grid, marks, warn);
    checkSize(grid[0].length, grid.length);
    return grid;
}

// Where a tileset's image or file is missing, a script sees its tile objects as plain rectangles, which Tiled anchors
// at another corner. Only the map's own file tells them apart.

// By the id of each tile object, its tileset. A copy of the map lies beside `fileName` while this runs.
function tilesetsOfLostTiles(map, fileName) {
    const found = new Map();
    if (!map.tilesets.some((tileset) => tileset.tileCount < tileset.nextTileId)) return found;
    const copyName = `${fileName}.${Date.now()}.tmx`;
    const failure = tiled.mapFormat("tmx").write(map, copyName);
    if (failure) throw new Error(failure);
    const copy = new TextFile(copyName, TextFile.ReadOnly);
    const text = copy.readAll();
    copy.close();
    File.remove(copyName);

    const numberOf = (key, tag) => Number(new RegExp(` ${key}="(\\d+)"`).exec(tag)[1]);
    const firsts = text.match(/<tileset [^>]*/g).map((tag) => numberOf("firstgid", tag));
    for (const tag of text.match(/<object [^>]* gid="\d+"/g) || []) {
        const tileId = numberOf("gid", tag) % 2 ** 28; // the top bits are its flips
        found.set(numberOf("id", tag), map.tilesets[firsts.filter((first) => first <= tileId).length - 1]);
    }
    return found;
}

// What a map shows, and where. Each tile and object is a thing:
//   glyph   what it stands for, if anything
//   shape   "tile", "rectangle", "ellipse", "polygon" or "polyline"
//   points  its outline as Tiled draws it, measured in cells
//   label   its name in a message
//   isObject, and isUpsideDown for a slope

const ELLIPSE_POINTS = 32;
const LEFTWARDS = 1e-3; // in pixels: a tile that straddles two cells evenly stays in its own

const classOf = (owner) => ("className" in owner ? owner.className : owner.type);

// By the property, which may come from a template or a tile, or else by the class.
function glyphOf(owner, label) {
    const glyph = owner ? owner.resolvedProperty("glyph") : undefined;
    if (glyph === undefined) return owner ? glyphNamed(classOf(owner)) : undefined;
    if (Array.from(String(glyph)).length === 1 && !/[;[\t\n]/.test(glyph)) return String(glyph);
    throw new Error(`${label}: a 'glyph' property must be one character that a map can hold, not '${glyph}'`);
}

// A slope is known by its solid corner. `move` takes that through the thing's flips and turns.
function turned(thing, move) {
    if (!isSlope(thing.glyph)) return thing;
    const [x, y] = move(thing.glyph === "/" ? 1 : -1, 1);
    return Object.assign(thing, { glyph: y < 0 ? "#" : x > 0 ? "/" : "\\", isUpsideDown: y < 0 });
}

function corners(left, top, width, height) {
    return [[left, top], [left + width, top], [left + width, top + height], [left, top + height]];
}

// A tile stands on the bottom left corner of its cell. One whose image is missing is null, or has no size.
function tileThing(map, { layer, dx, dy, glyph, label }, column, row) {
    const tile = layer.tileAt(column, row);
    const flags = layer.flagsAt(column, row);
    const swap = (x, y) => (flags & Tile.FlippedAntiDiagonally ? [y, x] : [x, y]);
    const sign = (flag) => (flags & flag ? -1 : 1);
    const [width, height] = tile && tile.width > 0 ? swap(tile.width, tile.height) : [map.tileWidth, map.tileHeight];
    const offset = tile ? tile.tileset.tileOffset : { x: 0, y: 0 };
    const left = column + (dx + offset.x - LEFTWARDS) / map.tileWidth;
    const top = row + 1 + (dy + offset.y - height) / map.tileHeight;
    const points = corners(left, top, width / map.tileWidth, height / map.tileHeight);
    return turned({ glyph: glyphOf(tile, label) || glyph, shape: "tile", points, label }, (...corner) => {
        const [x, y] = swap(...corner);
        return [x * sign(Tile.FlippedHorizontally), y * sign(Tile.FlippedVertically)];
    });
}

// Most of a large map is ground, so a run of one plain tile of it is a single thing.
function addRow(things, map, entry, row, start, end) {
    const { layer } = entry;
    for (let column = start; column < end; ) {
        const thing = tileThing(map, entry, column, row);
        const tile = layer.tileAt(column++, row);
        const fits = tile && tile.width === map.tileWidth && tile.height === tile.width;
        const joins = fits && thing.glyph === "#" && !thing.isUpsideDown;
        for (; joins && column < end && layer.tileAt(column, row) === tile; column++) {
            thing.points[1][0] = ++thing.points[2][0];
        }
        things.push(thing);
    }
}

function tileThings(map, entry) {
    const things = [];
    for (const { x, y, width, height } of entry.layer.region().rects) {
        for (let row = y; row < y + height; row++) addRow(things, map, entry, row, x, x + width);
    }
    return things;
}

// The alignments are numbered in reading order, and the tileset's offset is stretched with the tile.
function tileObjectCorners({ width, height }, tile) {
    const { objectAlignment, tileOffset } = tile.tileset;
    const anchor = (objectAlignment || Tileset.BottomLeft) - Tileset.TopLeft;
    const left = tileOffset.x * (tile.width > 0 ? width / tile.width : 1) - (width * (anchor % 3)) / 2;
    const top = tileOffset.y * (tile.height > 0 ? height / tile.height : 1) - (height * Math.floor(anchor / 3)) / 2;
    return corners(left, top, width, height);
}

// An object's shape, and its outline in pixels from its position, before it is rotated.
function outlineOf(object, lostTileset) {
    const { width, height } = object;
    const listed = () => (object.polygon.length ? Array.from(object.polygon, ({ x, y }) => [x, y]) : [[0, 0]]);
    const onEllipse = (_, i) => {
        const angle = (2 * Math.PI * i) / ELLIPSE_POINTS;
        return [(width * (1 + Math.cos(angle))) / 2, (height * (1 + Math.sin(angle))) / 2];
    };
    if (object.tile || lostTileset) return ["tile", tileObjectCorners(object, object.tile || { tileset: lostTileset })];
    if (object.shape === MapObject.Polygon) return ["polygon", listed()];
    if (object.shape === MapObject.Polyline) return ["polyline", listed()];
    if (object.shape === MapObject.Ellipse) return ["ellipse", Array.from({ length: ELLIPSE_POINTS }, onEllipse)];
    return ["rectangle", corners(0, 0, width, height)];
}

function objectThing(map, entry, object, lostTileset) {
    const name = object.name ? ` '${object.name}'` : "";
    const label = `object${object.id ? ` ${object.id}` : ""}${name} at ${object.x}, ${object.y} in ${entry.label}`;
    const angle = (object.rotation * Math.PI) / 180;
    const rotate = (x, y) => [x * Math.cos(angle) - y * Math.sin(angle), x * Math.sin(angle) + y * Math.cos(angle)];
    const [shape, outline] = outlineOf(object, lostTileset);
    const points = outline
        .map((point) => rotate(...point))
        .map(([x, y]) => [(object.x + entry.dx + x) / map.tileWidth, (object.y + entry.dy + y) / map.tileHeight]);
    const implied = object.shape === MapObject.Text ? undefined : entry.glyph || glyphNamed(object.name);
    const glyph = glyphOf(object, label) || glyphOf(object.tile, label) || implied;
    return turned({ glyph, shape, points, label, isObject: true }, (x, y) =>
        rotate(object.tileFlippedHorizontally ? -x : x, object.tileFlippedVertically ? -y : y),
    );
}

// A group hands down its offset and its glyph.
function layersIn(map, lostTiles, group) {
    return [].concat(...Array.from({ length: group.layer.layerCount }, (_, i) => {
        const layer = group.layer.layerAt(i);
        const label = `layer '${layer.name}'`;
        const glyph = glyphOf(layer, label) || glyphNamed(layer.name) || group.glyph;
        const entry = { layer, label, glyph, dx: group.dx + layer.offset.x, dy: group.dy + layer.offset.y };
        if (layer.isGroupLayer) return layersIn(map, lostTiles, entry);
        const thingOf = (object) => objectThing(map, entry, object, lostTiles.get(object.id));
        const things = layer.isTileLayer ? tileThings(map, entry) : Array.from(layer.objects || [], thingOf);
        return [{ layer, label, things }];
    }));
}

// The layers, bottom first, each with its things.
function layersOf(map, lostTiles) {
    // Tiled 1.8 forgets a tile's tileset if no script holds on to that.
    return layersIn(map, lostTiles, { layer: map, dx: 0, dy: 0, held: Array.from(map.tilesets) });
}

// Writes a map as a chunk, into the text that it was opened from if it has one.

const KEYS = [
    "format", "kind", "tier", "weight", "min_speed", "max_speed", "needs", "breather", "crowd", "gentle", "boss",
    "biomes", "introduces",
];
const NEW_CHUNK = "[chunk]\nformat = 1\n\n[map]\n#\n";

// A row that still holds the same cells keeps its spelling, with spaces for air or a short end.
function spellRows(grid, rows) {
    const old = gridOf(rows);
    return grid.map((cells, y) => {
        const was = y - grid.length + old.length;
        const isSame = was >= 0 && old[was].join("") === cells.join("");
        return isSame && (y > 0 || !isMargin(rows[was])) ? rows[was] : cells.join("");
    });
}

// Only the top and the bottom row can be taken for comments.
function guardRows(rows, warn) {
    const bottom = rows[rows.length - 1];
    if (isMargin(bottom)) {
        const start = bottom.slice(0, 20);
        throw new Error(`the bottom row, '${start}', would be read as a comment; begin it with 4 cells of ground`);
    }
    if (!isMargin(rows[0])) return rows;
    warn("the top row would be read as a comment, so a row of air is added above it");
    const taller = [AIR.repeat(Array.from(rows[0]).length)].concat(rows);
    checkSize(gridOf(rows)[0].length, taller.length);
    return taller;
}

function valueOf(map, key) {
    const value = map.property(key);
    if (/[\n;#]/.test(String(value))) throw new Error(`the property '${key}' must be one line, without ';' or '#'`);
    return value === undefined ? undefined : value === true ? "yes" : value === false ? "no" : String(value);
}

function textOf(map, layers, warn) {
    const text = map.property("text");
    const isForeign = !/^\s*\[\s*map\s*\]/im.test(String(text));
    const { before, rows, after } = splitChunk(isForeign ? NEW_CHUNK : text);
    const written = new Set(isForeign ? [] : ["text"]);
    const update = (key, typed) => {
        const value = written.has(key) ? undefined : valueOf(map, key);
        written.add(key);
        return value === undefined && typed !== `<${key}>` ? typed : value;
    };
    const body = guardRows(spellRows(gridOfMap(map, layers, isForeign, warn), rows), warn);
    const lines = changeKeys(before, update).concat(body, changeKeys(after, update));
    for (const key of Object.keys(map.properties()).filter((each) => !written.has(each) && !KEYS.includes(each))) {
        warn(`the map's property '${key}' is left out, as it is none of a chunk's keys: ${KEYS.join(", ")}`);
    }
    const added = KEYS.filter((key) => !written.has(key) && valueOf(map, key) !== undefined);
    let at = lines.findIndex((each) => headingOf(each) === "chunk") + 1;
    if (added.length && !at) lines.splice(at++, 0, "[chunk]", "");
    while (at < lines.length && /^\s*\w/.test(lines[at])) at++;
    lines.splice(at, 0, ...added.map((key) => `${key} = ${valueOf(map, key)}`));
    return lines.join("\n");
}

function checkMap(map) {
    if (map.orientation !== TileMap.Orthogonal) {
        throw new Error("a chunk is an orthogonal map; change that under Map > Map Properties");
    }
    if (!map.infinite) checkSize(map.width, map.height);
}

// Messages name the chunk, since Tiled does not tell a script which file the command line gave it.
function write(map, fileName) {
    const warnings = new Set();
    try {
        checkMap(map);
        const layers = layersOf(map, tilesetsOfLostTiles(map, fileName));
        writeText(fileName, textOf(map, layers, (message) => warnings.add(`${fileName}: warning: ${message}`)));
    } catch (mistake) {
        const error = `${fileName}: error: ${mistake.message}`;
        console.error(error); // the command line does not print what is returned
        return error;
    }
    for (const warning of warnings) {
        tiled.warn(warning); // for the editor's Issues view
        console.warn(warning); // for the terminal
    }
    return undefined;
}

// Tells Tiled of the format.

tiled.registerMapFormat("chunk", { name: "Scurry chunk", extension: "chunk", read, write });
