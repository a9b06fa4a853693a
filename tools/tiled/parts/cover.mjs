// From a thing's outline to the cells that it covers. A box is {left, top, right, bottom}, in cells.
import { isTerrain } from "./glyphs.mjs";

const HAIR = 1e-6; // decides for an edge that runs through the very centre of a cell

export function boxOf(points) {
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
export function wholeBox({ left, top, right, bottom }) {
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
export const isSurface = ({ glyph, shape, points }) => glyph === "#" && shape === "polyline" && !isClosed(points);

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
export function cellsOf(thing, bounds, say) {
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
