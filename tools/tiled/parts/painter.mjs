// Paints tiles. A shape is a function that gives a point's distance from its edge, below 0 inside, and a picture is a
// list of [colour, shape], from back to front.
/* global Image */

export const CELL = 32;

export const oval = (cx, cy, rx, ry) => (x, y) => (Math.hypot((x - cx) / rx, (y - cy) / ry) - 1) * Math.min(rx, ry);
export const disc = (cx, cy, radius) => oval(cx, cy, radius, radius);
export const above = (shape, edge) => (x, y) => Math.max(shape(x, y), y - edge);
export const grown = (shape, by) => (x, y) => shape(x, y) - by;

function toSegment(x, y, [ax, ay, bx, by]) {
    const along = ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2);
    const part = Math.max(0, Math.min(along, 1));
    return Math.hypot(x - ax - (bx - ax) * part, y - ay - (by - ay) * part);
}

function segments(xys) {
    return Array.from({ length: xys.length / 2 - 1 }, (_, i) => xys.slice(2 * i, 2 * i + 4));
}

export function line(radius, ...xys) {
    const parts = segments(xys);
    return (x, y) => parts.reduce((least, part) => Math.min(least, toSegment(x, y, part)), Infinity) - radius;
}

// Convex, with its corners listed clockwise.
export function polygon(...xys) {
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

export function paint(picture) {
    if (!painted.has(picture)) {
        const image = new Image(CELL, CELL, Image.Format_ARGB32);
        for (let y = 0; y < CELL; y++) {
            for (let x = 0; x < CELL; x++) image.setPixel(x, y, pixel(picture, x + 0.5, y + 0.5));
        }
        painted.set(picture, image);
    }
    return painted.get(picture);
}
