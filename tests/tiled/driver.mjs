// Lets one launch of Tiled do many jobs. Exporting to jobs.json as `jobs` runs those that the file lists, each of
// which opens one file, may edit the map, and saves another; the file is then replaced by their error messages.
/* global tiled, TextFile */

const formatOf = (path) => tiled.mapFormat(path.split(".").pop());

function edit(map, { cells = [], properties = {} }) {
    for (const [x, y, glyph] of cells) {
        const change = map.layerAt(0).edit();
        change.setTile(x, y, map.tilesets[0].tiles.find((tile) => tile.property("glyph") === glyph) || null);
        change.apply();
    }
    for (const [key, value] of Object.entries(properties)) {
        if (value === null) map.removeProperty(key);
        else map.setProperty(key, value);
    }
}

function run(job) {
    try {
        const map = formatOf(job.source).read(job.source);
        edit(map, job);
        return formatOf(job.target).write(map, job.target) || "";
    } catch (mistake) {
        return String(mistake);
    }
}

tiled.registerMapFormat("jobs", {
    name: "Test jobs",
    extension: "json",
    write(unused, path) {
        const list = new TextFile(path, TextFile.ReadOnly);
        const errors = JSON.parse(list.readAll()).map(run);
        list.close();
        const answers = new TextFile(path, TextFile.WriteOnly);
        answers.write(JSON.stringify(errors));
        answers.commit();
    },
});
