// What a map shows, and where. Each tile and object is a thing:
//   glyph   what it stands for, if anything
//   shape   "tile", "rectangle", "ellipse", "polygon" or "polyline"
//   points  its outline as Tiled draws it, measured in cells
//   label   its name in a message
//   isObject, and isUpsideDown for a slope
/* global MapObject, Tile, Tileset */
import { glyphNamed, isSlope } from "./glyphs.mjs";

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
export function layersOf(map, lostTiles) {
    // Tiled 1.8 forgets a tile's tileset if no script holds on to that.
    return layersIn(map, lostTiles, { layer: map, dx: 0, dy: 0, held: Array.from(map.tilesets) });
}
