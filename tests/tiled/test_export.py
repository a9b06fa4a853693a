"""Maps that were not made for Scurry: where their tiles and objects land, and what the export says of the rest."""

import random

from tiled_support import TiledTest, main, objects, tiles, tmx

FLIP_X, FLIP_Y, FLIP_DIAGONAL = 1 << 31, 1 << 30, 1 << 29
ALIGNMENTS = "unspecified topleft top topright left center right bottomleft bottom bottomright".split()
FLOOR = tiles("ground", "0" * 32, "1" * 8)
TYPED = '<tileset firstgid="1" name="a"><tile id="0"/><tile id="1" type="Rock"/><tile id="2" type="slope"/></tileset>'


def box(x, y, width, height):
    return f'x="{x}" y="{y}" width="{width}" height="{height}"'


def drawn(layer, shape, points):
    return f'<objectgroup name="{layer}"><object id="1" x="0" y="0"><{shape} points="{points}"/></object></objectgroup>'


class Export(TiledTest):
    def convert(self, *layers, status=0, **attributes):
        source = self.write("a.tmx", tmx(*layers, **attributes))
        return self.export("chunk", source, self.folder / "a.chunk", status)

    def rows(self):
        return (self.folder / "a.chunk").read_text().split("[map]\n")[1].split()

    def assert_export(self, layers, rows, *warnings, **attributes):
        """`rows` leaves out the air at the top, and `warnings` are all that is said."""
        said = [line for line in self.convert(*layers, **attributes).splitlines() if "a.chunk: warning: " in line]
        rows = rows.split()
        self.assertEqual(self.rows(), ["." * len(rows[0])] * (len(self.rows()) - len(rows)) + rows)
        self.assertEqual(len(said), len(warnings), said)
        for line, warning in zip(said, warnings):
            self.assertRegex(line, warning)


class Placing(Export):
    def test_rectangles_become_all_the_cells_that_they_cover(self):
        ground = objects("ground", box(0, 64, 47, 17), box(81, 48, 47, 32), box(96, 64, 32, 16))
        ledge = objects("ledges", box(16, 32, 48, 3), box(80, 0, 32, 16) + ' rotation="90"')
        self.assert_export(
            [ground, ledge, objects("coins", box(0, 0, 48, 16))], "ooo.=... ....=... .===.... .....### ###..###"
        )

    def test_a_tile_object_lands_in_the_cell_in_which_tiled_draws_it(self):
        rng = random.Random(1)
        self.write("dot.ppm", b"P6\n12 8\n255\n" + b"\xff" * 3 * 12 * 8)
        tilesets, places = "", []
        for i, alignment in enumerate(ALIGNMENTS * 3):
            offset = f'<tileoffset x="{rng.randint(-9, 9)}" y="{rng.randint(-9, 9)}"/>'
            tile = '<tile id="0"><image source="dot.ppm"/></tile>'
            tilesets += f'<tileset firstgid="{i + 1}" name="a" objectalignment="{alignment}">{offset}{tile}</tileset>'
            where = box(200 * i + rng.randint(90, 110), rng.randint(70, 90), rng.randint(12, 24), rng.randint(8, 16))
            gid = i + 1 + rng.choice([0, FLIP_X, FLIP_Y])
            places.append(f'gid="{gid}" {where} rotation="{rng.choice([0, 90, 180, rng.randrange(360)])}"')
        self.convert(objects("coins", *places), tileset=tilesets, width=300, height=16, tilewidth=20, tileheight=10)
        width, pixels = self.render(self.folder / "a.tmx")
        lit = [(i % width + 0.5, i // width + 0.5) for i, pixel in enumerate(pixels) if pixel[0] > 127]
        coins = sorted((x, y) for y, row in enumerate(self.rows()) for x, glyph in enumerate(row) if glyph == "o")
        self.assertEqual(len(coins), len(places))
        for i, (column, row) in enumerate(coins):
            xs, ys = zip(*(point for point in lit if point[0] // 200 == i))
            self.assertAlmostEqual(sum(xs) / len(xs), 20 * column + 10, delta=10.75, msg=places[i])
            self.assertAlmostEqual(sum(ys) / len(ys), 10 * row + 5, delta=5.75, msg=places[i])

    def test_offsets_of_layers_groups_and_tilesets_add_up(self):
        coins = tiles("art", "2" + "0" * 39, attributes='offsetx="32" offsety="-2"')
        shifted = '<tileset firstgid="1" name="a"><tile id="0"/></tileset>'
        shifted += '<tileset firstgid="2" name="b"><tileoffset x="16" y="16"/><tile id="0"/></tileset>'
        group = f'<group name="Coins" offsetx="16"><group offsety="32">{coins}</group></group>'
        self.assert_export([FLOOR, group], "....o... ########", tileset=shifted)

    def test_an_infinite_map_is_cut_down_to_what_it_holds(self):
        piece = '<chunk x="-18" y="40" width="4" height="1">1,1,0,1</chunk>'
        layers = [f'<layer name="ground"><data encoding="csv">{piece}</data></layer>']
        self.assert_export(layers + [objects("gem", 'x="-250" y="630"')], "..*. ##.#", infinite=1)
        self.assertEqual(len(self.rows()), 2)
        self.assertIn("the limit is 2000", self.convert(objects("ground", box(0, 0, 1e9, 1e9)), infinite=1, status=1))

    def test_a_missing_tileset_moves_and_loses_nothing(self):
        lost = '<tileset firstgid="1" name="a" tilewidth="16" tileheight="16"><image source="gone.png"/></tileset>'
        coins = objects("coin", f'gid="{FLIP_X + 1}" {box(0, 64, 16, 16)}', f'gid="9" {box(32, 64, 16, 16)}')
        layers = [FLOOR, coins, objects("gem", box(64, 48, 16, 16))]
        self.assert_export(layers, "o.o.*... ########", tileset=lost + '<tileset firstgid="9" source="gone.tsx"/>')
        self.assertEqual([path.name for path in self.folder.glob("*.tmx")], ["a.tmx"])

    def test_classes_templates_and_names_are_followed(self):
        gem = '<object><properties><property name="glyph" value="*"/></properties></object>'
        self.write("gem.tx", f"<template>{gem}</template>")
        self.write("wasp.tx", '<template><object type="wasp"/></template>')
        self.write("typed.tsx", TYPED)
        self.write("rock.tx", '<template><tileset firstgid="1" source="typed.tsx"/><object gid="2"/></template>')
        things = ['template="gem.tx" x="1" y="50"', 'template="wasp.tx" x="17" y="50"', 'name="coin" x="33" y="50"']
        things += [f'gid="2" {box(48, 64, 16, 16)}', f'template="rock.tx" {box(64, 64, 16, 16)}']
        layers = [tiles("ground", "0" * 31, "2", "1" * 8), objects("things", *things)]
        self.assert_export(layers, "*foRR..R ########", tileset=TYPED)

    def test_a_flipped_or_turned_slope_is_the_other_one(self):
        row = [3, 3 + FLIP_X, 3 + FLIP_DIAGONAL, 3 + FLIP_DIAGONAL + FLIP_X, 3 + FLIP_Y, 0, 0, 0]
        turned = objects(
            "a", f'gid="{3 + FLIP_X}" {box(80, 64, 32, 16)}', f'gid="3" {box(112, 48, 16, 16)} rotation="90"'
        )
        layers = [tiles("ground", "0" * 24, row, "1" * 8), turned]
        self.assert_export(layers, r"/\/\#\\\ ########", "layer 'ground' .*upside down", tileset=TYPED)

    def test_polygons_and_lines_of_ground_get_slopes(self):
        hill = r".../\\.. .//###\. ########"
        self.assert_export([drawn("ground", "polyline", "0,64 16,63 49,48 64,32 96,48 112,64 128,64")], hill)
        self.assert_export([drawn("ground", "polygon", "0,80 128,80 128,64 112,64 96,48 64,32 48,48 16,64 0,64")], hill)
        self.assert_export([drawn("ground", "polygon", "0,80 64,48 64,80")], "..//.... //##....")
        self.assert_export([drawn("ground", "polygon", "0,80 32,16 32,80")], ".#...... " * 2 + "##......", "steeper")
        self.assert_export([FLOOR, drawn("ledge", "polyline", "16,48 64,48")], ".===.... ########")


class Saying(Export):
    def test_a_sole_or_aptly_named_layer_is_taken_for_the_ground(self):
        cells, coin = ("0" * 32, "11100111"), objects("coin", 'x="1" y="50"')
        self.assert_export([tiles("Tile Layer 1", *cells), coin], "o....... ###..###", "'Tile Layer 1' is taken for")
        layers = [tiles("hills", "1" * 40), tiles("Main terrain", *cells)]
        self.assert_export(layers, "###..###", "'Main terrain' is taken for", "'hills' is left out")

    def test_flat_ground_is_announced_and_never_stands_for_a_whole_map(self):
        layers = [tiles(name, "0" * 32, "11100111") for name in ("one", "two")]
        self.assertRegex(self.convert(*layers, status=1), "a.chunk: error: nothing in layer 'one' or layer 'two'")
        layers.append(objects("coin", 'x="1" y="50"'))
        self.assert_export(layers, "o....... ########", "'one' is left", "'two' is left", "flat ground is made up")

    def test_all_that_is_left_out_or_moved_is_named(self):
        layers = [
            '<properties><property name="teir" value="2"/></properties><imagelayer name="sky"/>',
            objects("ground", f'id="1" {box(0, 64, 500, 16)}'),
            tiles("mixed", "0" * 24, "21000001", "0" * 8),
            tiles("gems", "0" * 24, "10000001", "0" * 8, attributes='offsetx="16"'),
            objects("things", 'id="2" name="door" x="5" y="6"', 'id="3" type="rock" x="40" y="1"'),
            objects("wasp", f'id="4" {box(64, 16, 48, 48)}'),
            objects("coin", 'id="5" x="20" y="50"'),
            tiles("ledge", "0" * 24, "10000000", "0" * 8),
        ]
        warnings = [
            "layer 'sky' is left out",
            "layer 'mixed' has tiles that are left out.* 2 in all, the first at 1, 3",
            "object 2 'door' at 5, 6 in layer 'things' is left out",
            "object 1 .* is cut off",
            "layer 'gems' .* outside the map",
            "object 4 .* becomes one 'f'",
            "layer 'ledge' puts a '=' over a 'R'",
            "object 3 .* is moved down",
            "object 5 .* is moved up",
            "property 'teir' is left out",
        ]
        self.assert_export(layers, ".o...f.. =*R..... ########", *warnings, tileset=TYPED)

    def test_no_row_is_written_as_a_comment(self):
        layers = [tiles("ground", "1" + "0" * 31, "1" * 8), objects("crumbling ledge", box(16, 0, 48, 16))]
        self.assert_export(layers, "#~~~.... " + "........ " * 3 + "########", "top row would be read as a comment")
        self.assertEqual(len(self.rows()), 6)
        layers = [tiles("ground", "0" * 32, "10000000"), objects("lift", box(16, 64, 48, 16))]
        self.assertIn("the bottom row, '#LLL....', would be read as a comment", self.convert(*layers, status=1))


if __name__ == "__main__":
    main()
