// Where a tileset's image or file is missing, a script sees its tile objects as plain rectangles, which Tiled anchors
// at another corner. Only the map's own file tells them apart.
/* global File, TextFile, tiled */

// By the id of each tile object, its tileset. A copy of the map lies beside `fileName` while this runs.
export function tilesetsOfLostTiles(map, fileName) {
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
