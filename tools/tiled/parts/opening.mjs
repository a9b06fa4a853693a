// A chunk becomes one tile layer. Its header's keys become the map's properties, and the rest of its text waits in
// the property `text`, so that saving changes only what was edited.
/* global Tileset, TileMap, TileLayer */
import { AIR, changeKeys, gridOf, readText, splitChunk } from "./chunk_text.mjs";
import { GLYPHS, SOIL, STRANGER } from "./glyphs.mjs";
import { CELL, paint } from "./painter.mjs";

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

export function read(fileName) {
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
