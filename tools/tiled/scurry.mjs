// Lets Tiled 1.8 or later open and save Scurry's .chunk files. Copy this one file into Tiled's extensions folder.
//
// A chunk becomes one tile layer. Its header's keys become the map's properties, and the rest of its text waits in
// the property `text`, so that saving changes only what was edited.
/* global tiled, BinaryFile, Image, Tileset, TileMap, TileLayer */

const CELL = 32;
const MAX_COLUMNS = 2000;
const MAX_ROWS = 64;
const MAX_BYTES = 1 << 20;
const RUN_OUT = 16; // columns in which a jump over the last rock lands, at any shipped speed
const AIR = ".";
const KEYS = ["format", "kind", "tier", "weight", "min_speed", "max_speed", "needs", "breather", "crowd"];
const NEW_CHUNK = "[chunk]\nformat = 1\n\n[map]\n#\n";

// Pictures. A shape is a function that gives a point's distance from its edge, below 0 inside.

const INK = 0x3a2013;
const WHITE = 0xfff5df;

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

// A picture is a list of [colour, shape], from back to front.
const inked = (colour, shape) => [[INK, grown(shape, 1.4)], [colour, shape]];
const eye = (x, y) => [[WHITE, disc(x, y, 2.4)], [INK, disc(x - 0.6, y, 1.3)]];
const spots = (y) => [[WHITE, disc(10, y, 2)], [WHITE, disc(17, y - 5, 2.3)], [WHITE, disc(23, y + 1, 1.7)]];
const mushroom = (colour, cap, marks) => inked(0xf3dbab, line(3.2, 16, 20, 16, 28)).concat(inked(colour, cap), marks);
const CAP = above(oval(16, 19, 13, 14), 19);

const SOIL = [[0x8f5e36, () => -1], [0x7a4d2b, oval(8, 18, 3, 2)], [0xa67446, oval(23, 26, 3.5, 2)]];
const TURF = SOIL.concat([
    [0x3f8f2a, (x, y) => y - 10 - 1.6 * Math.sin((x * Math.PI) / 8)],
    [0x6cc63f, (x, y) => y - 7 - 1.6 * Math.sin((x * Math.PI) / 8)],
    [INK, (x, y) => y - 1.4],
]);
const STRANGER = inked(0x9b6bd6, grown(polygon(8, 8, 24, 8, 24, 24, 8, 24), 5)).concat([
    [WHITE, line(1.6, 11.5, 12, 13, 8.5, 18, 8, 20.5, 12, 16, 16, 16, 18.5)],
    [WHITE, disc(16, 24, 2)],
]);

// A layer that has one of these names, or its plural, is a layer of that glyph.
const GLYPHS = [
    ["#", "ground", TURF],
    ["#", "soil", SOIL],
    ["=", "ledge", inked(0xc98443, line(5.5, -9, 7, 41, 7)).concat([[0xe5ab6b, line(1, -9, 4, 41, 4)]], [
        [0x8f5e36, line(0.7, 6, 9, 19, 9)],
    ])],
    ["o", "coin", inked(0xf2a516, disc(16, 16, 10.5)).concat([
        [0xffce32, disc(16, 16, 8)],
        [0xf2a516, line(1.4, 16, 12, 16, 20)],
        [WHITE, disc(21, 10.5, 1.6)],
    ])],
    ["*", "gem", inked(0x31a8df, polygon(10, 6, 22, 6, 28, 13, 16, 28, 4, 13)).concat([
        [0x9fe3ff, polygon(10, 6, 22, 6, 28, 13, 4, 13)],
        [0x62c8f2, polygon(11, 13, 21, 13, 16, 27)],
    ])],
    ["R", "rock", inked(0x8d929c, polygon(2, 30.5, 4, 14, 13, 3, 24, 6, 30, 18, 30, 30.5)).concat([
        [0xbfc4cc, polygon(13, 3, 24, 6, 30, 18, 18, 15)],
        [0x6e727d, polygon(2, 30.5, 4, 14, 12, 22, 13, 30.5)],
    ])],
    ["V", "hanging rock", inked(0x3f8f2a, line(1.5, 16, -3, 16, 8)).concat(
        inked(0x8d929c, polygon(8, 6, 24, 6, 29, 15, 17, 30, 3, 15)),
        [[0xbfc4cc, polygon(16, 6, 24, 6, 29, 15, 19, 16)], [0x6cc63f, line(1.6, 9, 7, 23, 7)]],
    )],
    ["m", "board", mushroom(0xe8453f, CAP, spots(14))],
    ["M", "giant board", mushroom(0xf98f27, above(oval(16, 20, 14.6, 18), 23), spots(15))],
    ["^", "spring board", mushroom(0x62be38, CAP, [[WHITE, line(1.6, 11, 15, 16, 10, 21, 15)]])],
    [">", "sprint board", mushroom(0x31a8df, CAP, [
        [WHITE, line(1.3, 11, 9, 15, 12.5, 11, 16)],
        [WHITE, line(1.3, 17, 9, 21, 12.5, 17, 16)],
    ])],
    ["w", "beetle", [[INK, line(1.2, 9, 30, 12, 24, 16, 30, 20, 24, 23, 30, 25, 24)]].concat(
        inked(0x4a3b5c, disc(8, 21, 5.5)),
        inked(0x7a56c2, above(oval(19, 23, 11, 13), 25)),
        [[0xc3a8f5, line(1.2, 20, 13.5, 25, 17)], [INK, line(1, 6, 16, 3, 10)]],
        eye(7, 20),
    )],
    ["f", "wasp", inked(0xdff4ff, oval(18, 8, 6, 5)).concat(
        [[INK, polygon(25, 17, 32, 23, 24, 24)]],
        inked(0xffce32, oval(18, 20, 9, 6.5)),
        [[INK, line(1.3, 17, 14.5, 17, 25.5)], [INK, line(1.3, 22.5, 15.5, 22.5, 24.5)]],
        inked(0xffce32, disc(8, 18, 5.5)),
        eye(7, 17),
    )],
    ["H", "badger", [[INK, line(3, 13, 24, 13, 29)], [INK, line(3, 25, 24, 25, 29)]].concat(
        inked(0x6e727d, oval(19, 16, 11.5, 11.5)),
        inked(0x4b4e57, disc(13, 7, 2.5)),
        inked(WHITE, grown(polygon(4, 18, 10, 11, 14, 13, 13, 19), 2.5)),
        [[INK, line(2.2, 6, 17, 14, 11.5)], [INK, disc(2.5, 18.5, 2)]],
        eye(10, 14),
    )],
].map(([glyph, name, picture]) => ({ glyph, name, picture }));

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

// The text of a chunk.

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

// As in the game: '#' is ground too, so it starts a comment only where the line could be no row.
function isMargin(text) {
    const words = /^\s*#{1,3}([^#].*)$/.exec(text);
    const isStrange = (character) => /[^\s.]/.test(character) && !GLYPHS.some((known) => known.glyph === character);
    if (words === null) {
        return /^\s*(;|$)/.test(text);
    }
    const ground = words[1].split("#").length - 1;
    return Array.from(words[1]).filter(isStrange).length > (words[1][0] === " " ? 0 : 1) + ground;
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

// Opening.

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
        const buried = glyph === "#" && y > 0 && grid[y - 1][x] === "#";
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

// Saving.

function glyphNamed(name) {
    const wanted = (name || "").trim().toLowerCase().replace(/[_-]/g, " ");
    const known = GLYPHS.find((each) => wanted === each.name || wanted === `${each.name}s`);
    return known && known.glyph;
}

function ownGlyph(thing) {
    const glyph = thing ? thing.property("glyph") : undefined;
    if (glyph !== undefined && Array.from(String(glyph)).length !== 1) {
        throw new Error(`a 'glyph' property must be one character, not '${glyph}'`);
    }
    return glyph === undefined ? undefined : String(glyph);
}

// The tile and object layers, bottom first, each with its offset in pixels.
function layersOf(parent, dx, dy) {
    return [].concat(...Array.from({ length: parent.layerCount }, (_, i) => {
        const layer = parent.layerAt(i);
        const [x, y] = [dx + layer.offset.x, dy + layer.offset.y];
        return layer.isGroupLayer ? layersOf(layer, x, y) : [{ layer, dx: x, dy: y }];
    }));
}

function stampTiles(grid, layer) {
    const fallback = glyphNamed(layer.name);
    grid.forEach((cells, y) => cells.forEach((glyph, x) => {
        const tile = layer.tileAt(x, y);
        cells[x] = (tile && (ownGlyph(tile) || fallback)) || glyph;
    }));
}

// Each object that stands for a glyph, with the cell that its middle is in.
function objectsOf(map, { layer, dx, dy }) {
    const found = [];
    for (let i = 0; i < layer.objectCount; i++) {
        const object = layer.objectAt(i);
        const kind = "className" in object ? object.className : object.type;
        const glyph = ownGlyph(object) || ownGlyph(object.tile) || glyphNamed(kind) || glyphNamed(layer.name);
        const x = (object.x + dx + object.width / 2) / map.tileWidth;
        const y = (object.y + dy + ((object.tile ? -1 : 1) * object.height) / 2) / map.tileHeight;
        if (!glyph) continue;
        if (x < 0 || y < 0 || x > map.width || y > map.height) {
            throw new Error(`the object at ${object.x}, ${object.y} in layer '${layer.name}' is outside the map`);
        }
        found.push({ glyph, x: Math.min(Math.floor(x), map.width - 1), y: Math.min(Math.floor(y), map.height - 1) });
    }
    return found;
}

const isFloor = (glyph) => glyph === "#" || glyph === "=";

// A map with no ground gets a flat row of it under the lowest thing that it has, and room to land at its end.
function addGround(grid, objects) {
    const used = objects.map((object) => object.y);
    grid.forEach((cells, y) => cells.some((glyph) => glyph !== AIR) && used.push(y));
    const lowest = used.length ? used.reduce((a, b) => Math.max(a, b)) : grid.length - 2;
    const width = objects.reduce((most, { glyph, x }) => Math.max(most, glyph === "R" ? x + 1 + RUN_OUT : 0), 0);
    grid.forEach((cells) => cells.push(...airRow(Math.max(0, width - cells.length))));
    grid.splice(lowest + 1, grid.length, airRow(grid[0].length).fill("#"));
}

// A rock falls onto what is under it, and an object whose cell is taken goes on top of what is there.
// Gives the number of rows that it added at the top to make room.
function place(grid, { glyph, x, y }) {
    const floor = grid.findIndex((cells, row) => row >= y && isFloor(cells[x]));
    let row = glyph === "R" && floor >= 0 ? floor : y;
    while (row >= 0 && grid[row][x] !== AIR) row--;
    if (row < 0) grid.unshift(airRow(grid[0].length));
    grid[Math.max(row, 0)][x] = glyph;
    return row < 0 ? 1 : 0;
}

function gridOfMap(map, isForeign) {
    if (map.infinite || map.orientation !== TileMap.Orthogonal) {
        throw new Error("a chunk is an orthogonal map of fixed size; change that under Map > Map Properties");
    }
    checkSize(map.width, map.height);
    const grid = Array.from({ length: map.height }, () => airRow(map.width));
    const layers = layersOf(map, 0, 0);
    layers.filter(({ layer }) => layer.isTileLayer).forEach(({ layer }) => stampTiles(grid, layer));
    const objects = [].concat(...layers.filter(({ layer }) => layer.isObjectLayer).map((each) => objectsOf(map, each)));
    const hasFloor = grid.some((cells) => cells.some(isFloor)) || objects.some(({ glyph }) => isFloor(glyph));
    if (isForeign && !hasFloor) addGround(grid, objects);

    const turn = ({ glyph }) => (isFloor(glyph) ? 0 : glyph === "R" ? 1 : 2);
    let rowsAdded = 0;
    for (const { glyph, x, y } of objects.sort((a, b) => turn(a) - turn(b) || b.y - a.y)) {
        rowsAdded += place(grid, { glyph, x, y: y + rowsAdded });
    }
    checkSize(grid[0].length, grid.length);
    return grid;
}

// A row that still holds the same cells keeps its spelling, with spaces for air or a short end.
function spellRows(grid, rows) {
    const old = gridOf(rows);
    return grid.map((cells, y) => {
        const was = y - grid.length + old.length;
        const isSame = was >= 0 && old[was].join("") === cells.join("");
        return isSame && (y > 0 || !isMargin(rows[was])) ? rows[was] : cells.join("");
    });
}

function valueOf(map, key) {
    const value = map.property(key);
    if (/[\n;#]/.test(String(value))) throw new Error(`the property '${key}' must be one line, without ';' or '#'`);
    return value === undefined ? undefined : value === true ? "yes" : value === false ? "no" : String(value);
}

function textOf(map) {
    const text = map.property("text");
    const isForeign = !/^\s*\[\s*map\s*\]/im.test(String(text));
    const { before, rows, after } = splitChunk(isForeign ? NEW_CHUNK : text);
    const written = new Set();
    const fill = (key, typed) => {
        const value = key === "text" || written.has(key) ? undefined : valueOf(map, key);
        written.add(key);
        return value === undefined && typed !== `<${key}>` ? typed : value;
    };
    const lines = changeKeys(before, fill).concat(spellRows(gridOfMap(map, isForeign), rows), changeKeys(after, fill));
    const added = KEYS.filter((key) => !written.has(key) && valueOf(map, key) !== undefined);
    let at = lines.findIndex((each) => headingOf(each) === "chunk") + 1;
    if (added.length && !at) lines.splice(at++, 0, "[chunk]", "");
    while (at < lines.length && /^\s*\w/.test(lines[at])) at++;
    lines.splice(at, 0, ...added.map((key) => `${key} = ${valueOf(map, key)}`));
    return lines.join("\n");
}

function write(map, fileName) {
    try {
        writeText(fileName, textOf(map));
        return undefined;
    } catch (mistake) {
        return mistake.message;
    }
}

tiled.registerMapFormat("chunk", { name: "Scurry chunk", extension: "chunk", read, write });
