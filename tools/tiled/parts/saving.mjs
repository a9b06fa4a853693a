// Writes a map as a chunk, into the text that it was opened from if it has one.
/* global console, tiled, TileMap */
import { AIR, changeKeys, checkSize, gridOf, headingOf, isMargin, splitChunk, writeText } from "./chunk_text.mjs";
import { gridOfMap } from "./grid.mjs";
import { tilesetsOfLostTiles } from "./lost_tiles.mjs";
import { layersOf } from "./things.mjs";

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
export function write(map, fileName) {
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
