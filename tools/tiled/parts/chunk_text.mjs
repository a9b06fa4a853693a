// The text of a chunk: its encodings, its rows and its keys.
/* global BinaryFile */

export const AIR = ".";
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

export function readText(fileName) {
    const file = new BinaryFile(fileName, BinaryFile.ReadOnly);
    const bytes = file.size > MAX_BYTES ? null : Array.from(new Uint8Array(file.readAll()));
    file.close();
    if (!bytes) throw new Error("the file is too large: the limit is 1 MiB");
    const low = bytes[0] === 0xff || bytes[1] === 0 ? 0 : bytes[0] === 0xfe || bytes[0] === 0 ? 1 : -1;
    const text = low < 0 ? decodeNarrow(bytes) : decodeWide(bytes, low);
    return text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
}

export function writeText(fileName, text) {
    const bytes = encodeURIComponent(text).match(/%..|./g);
    const file = new BinaryFile(fileName, BinaryFile.WriteOnly);
    file.write(new Uint8Array(bytes.map((b) => (b[0] === "%" ? parseInt(b.slice(1), 16) : b.charCodeAt(0)))).buffer);
    file.commit();
}

export function headingOf(text) {
    const found = /^\s*\[([^\]]*)/.exec(text);
    return found && found[1].trim().toLowerCase();
}

// As in the game: '#' is ground too, so it starts a comment only where the rest of the line is mostly prose. All but
// the first release's glyphs count as prose.
export function isMargin(text) {
    const words = /^\s*#{1,3}([^#].*)$/.exec(text);
    const isProse = (character) => /[^\s.#=o*RVmM^>wfH]/.test(character);
    if (words === null) {
        return /^\s*(;|$)/.test(text);
    }
    const ground = words[1].split("#").length - 1;
    return Array.from(words[1]).filter(isProse).length > (words[1][0] === " " ? 0 : 1) + ground;
}

// Splits the lines into those before the map's rows, the rows, and those after.
export function splitChunk(text) {
    const lines = text.split("\n");
    let first = lines.findIndex((each) => headingOf(each) === "map") + 1;
    if (!first) throw new Error("there is no [map] section; add one, with rows of glyphs under it");
    let end = first;
    while (end < lines.length && headingOf(lines[end]) === null) end++;
    while (end > first && isMargin(lines[end - 1])) end--;
    while (first < end && isMargin(lines[first])) first++;
    return { before: lines.slice(0, first), rows: lines.slice(first, end), after: lines.slice(end) };
}

export function gridOf(rows) {
    const grid = rows.map((row) => Array.from(row.replace(/ +$/, "").replace(/[ \xa0]/g, AIR)));
    const width = grid.reduce((most, cells) => Math.max(most, cells.length), 0);
    checkSize(width, grid.length);
    return grid.map((cells) => cells.concat(airRow(width - cells.length)));
}

export function airRow(width) {
    return new Array(width).fill(AIR);
}

export function checkSize(columns, rows) {
    if (columns > MAX_COLUMNS || rows > MAX_ROWS) {
        throw new Error(`the map is ${columns} columns by ${rows} rows; the limit is ${MAX_COLUMNS} by ${MAX_ROWS}`);
    }
}

// What leads up to the value (with the key in it), the value, and the comment.
const KEY_LINE = /^(\s*(\w+)\s*=(?:\s*(?=[^\s;#])| ?))([^;#]*?)(\s*(?:[;#].*)?)$/;

// Calls change(key, value) for each key of [chunk]. It gives the new value, or undefined to remove the line.
export function changeKeys(lines, change) {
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
