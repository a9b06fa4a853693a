// From a map to rows of glyphs. Whatever is left out, moved or made up is told to warn(message).
import { AIR, airRow, checkSize } from "./chunk_text.mjs";
import { boxOf, cellsOf, isSurface, wholeBox } from "./cover.mjs";
import { isFloor, isTerrain } from "./glyphs.mjs";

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
export function gridOfMap(map, layers, isForeign, warn) {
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
