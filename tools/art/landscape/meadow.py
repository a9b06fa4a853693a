"""A bright morning: snow peaks, a waterfall, a windmill among fields, and pines."""

from .forms import birds, broadleaf, cumulus, fern, foliage, high_clouds, house, mountain, pine, spark, spire, sun, tuft
from .pen import Sheet, box, disc, ellipse, faint, land, path, placed, polygon, sprite, stroke, waves, within

CLOUD = ("#d5eef5", "#ffffff")
FALL_X, MILL_X = 330, 690


def clouds() -> None:
    sheet = Sheet("meadow/clouds", 230, 370)
    for x, y, width in [(170, 292, 170), (430, 335, 96), (560, 262, 120), (850, 240, 150), (1080, 312, 190)]:
        sheet.add(placed(cumulus(sheet.random, width, CLOUD), x, y))
    sheet.save(16)


def peaks() -> None:
    sheet = Sheet("meadow/peaks", 80, 300)
    for x, width in [(60, 420), (420, 460), (760, 400), (1040, 440)]:
        sheet.add(placed(cumulus(sheet.random, width, ("#d9f0f0", "#f3fbf6")), x, 105))
    for x, height in [(20, 120), (300, 130), (470, 115), (790, 135), (1130, 140)]:
        sheet.add(
            placed(mountain(sheet.random, height, 170, ("#9cc6dc", "#b0d6e4"), ("#cfe6f2", "#f0f9fb"), 0.2), x, 76)
        )
    for x, height in [(150, 175), (600, 212), (960, 180)]:
        rock, snow = ("#78a8cc", "#9ac5dd"), ("#c4def1", "#ffffff")
        sheet.add(placed(mountain(sheet.random, height, height * 1.15, rock, snow, 0.32), x, 76))
    sheet.add(land(waves(88, (3, 4, 0)), "#b0d6e4"))
    sheet.save()


def bluff(sheet: Sheet, left: float, right: float, top: float) -> None:
    """A table of rock columns, with turf and trees on it."""
    outline = [
        (left - 26, 40),
        (left - 10, top - 46),
        (left - 8, top - 18),
        (left, top),
        (right, top),
        (right + 7, top - 24),
        (right + 12, top - 52),
        (right + 30, 40),
    ]
    columns = polygon(
        [(right - 16, top), (right - 10, top - 40), (right - 14, 40), (right + 40, 40), (right + 40, top)], "#a3c4c2"
    )
    for x in sheet.spread(int(right - left) // 15, left, right):
        y, width = top - sheet.between(0, 40), sheet.between(5, 11)
        facet = [(x, y), (x + width, y - 4), (x + width + 1, y - 44), (x + 2, y - 66)]
        columns += polygon(facet, sheet.random.choice(["#93b8bb", "#709ca8"]))
    sheet.add(within(polygon(outline, "#7fa9b1"), columns))
    for x in sheet.spread(int(right - left) // 8, left + 2, right - 2):
        if abs(x - FALL_X) > 21:
            sheet.add(placed(spire(sheet.between(11, 22), sheet.random.choice(["#5fa5a0", "#6db2a3"])), x, top + 1))
    sheet.add(
        *(
            ellipse(x, top - 1, 8, sheet.between(2.5, 5.5), "#86c6a0")
            for x in sheet.spread(int(right - left) // 7, left, right)
        )
    )


def falls() -> None:
    sheet = Sheet("meadow/falls", 50, 200)
    ridge = waves(100, (2, 13, 1.2), (5, 7, 0.3), (9, 2, 2))
    sheet.add(*(placed(spire(sheet.between(11, 21), "#7ab8b4"), x, ridge(x) - 2) for x in sheet.spread(170)))
    sheet.add(land(ridge, "#7ab8b4"))
    for left, right, top in [(195, 290, 138), (380, 450, 124), (262, 398, 168), (1010, 1090, 140), (1070, 1130, 118)]:
        bluff(sheet, left, right, top)
    sheet.add(box(FALL_X - 17, 50, 34, 116, "#6893a3"), box(FALL_X - 13, 50, 26, 121, "#bfeaf5", 5))
    sheet.add(ellipse(FALL_X, 168, 14, 4, "#f4fdff"))
    front = waves(70, (3, 7, 0), (7, 3, 1))
    sheet.add(
        *(
            disc(x, sheet.between(70, 82), sheet.between(7, 12), "#f4fdff")
            for x in sheet.spread(9, FALL_X - 30, FALL_X + 30)
        )
    )
    sheet.add(
        *(
            placed(spire(sheet.between(12, 22), "#69ada6"), x, front(x) - 2)
            for x in sheet.spread(150)
            if abs(x - FALL_X) > 34
        )
    )
    sheet.add(land(front, "#69ada6"))
    sheet.save(48)
    streaks = [(x, sheet.between(0, 40), sheet.between(9, 22)) for x in (-10, -6, -2, 2, 6, 10)]
    frames = [
        "".join(
            box(x - 1, y - 40 * (k + i / 10), 2.2, length, "#ffffff", 1.1)
            for x, y, length in streaks
            for k in range(-2, 3)
        )
        for i in range(10)
    ]
    sprite("meadow/water", 26, 84, *frames, zoom=2, colours=8)


def windmill() -> str:
    tower = within(
        polygon([(-14, -8), (14, -8), (8, 46), (-8, 46)], "#d9d6bd"),
        polygon([(1, -8), (20, -8), (20, 46), (0, 46)], "#fbf3d9"),
    )
    cap = within(path("M-11,45 Q-10,58 0,63 Q10,58 11,45Z", "#bd6f63"), box(0, 44, 12, 20, "#dd8a70"))
    details = box(-3.5, -2, 7, 12, "#8a7d74", 3) + box(-2, 26, 4, 6, "#8a7d74", 2) + stroke("M-15,17 H15", "#a98a76", 2)
    return tower + cap + details


def fields() -> None:
    sheet = Sheet("meadow/fields", 20, 150)
    back, front = waves(64, (2, 12, 1.1), (5, 6, 3.4)), waves(42, (3, 9, 0.4), (4, 5, 2))
    for x in sheet.spread(26):
        if abs(x - MILL_X) > 60:
            sheet.add(
                placed(
                    broadleaf(sheet.random, sheet.between(17, 28), ("#5ba98b", "#7cc08f"), "#5b9484"), x, back(x) - 5
                )
            )
    sheet.add(placed(windmill(), MILL_X, 78))
    strips = ""
    for i in range(16):
        x, tone = i * 80, ["#a3d494", "#c8df94", "#8ec994", "#b2da92"][i % 4]
        strips += path(f"M{x},100 Q{x - 10},50 {x - 70},20 h82 Q{x + 72},50 {x + 82},100", tone)
    sheet.add(within(land(back, "#a3d494"), strips + placed(strips, 1280, 0) + placed(strips, -1280, 0)))
    for x, size in [(745, 0.55), (632, 0.42), (90, 0.5), (128, 0.4)]:
        sheet.add(placed(house(("#d9d6bd", "#fbf3d9"), ("#d27f6b", "#b5675e"), "#8a8a86"), x, back(x) - 3, size))
    sheet.add(*(placed(foliage(sheet.random, 9, 6, ("#5ba98b", "#74bb8c")), x, front(x) + 1) for x in sheet.spread(40)))
    sheet.add(land(front, "#9ad28e"), land(front, "#7fc28b", 3))
    sheet.save(56)
    sail = box(1, 9, 9, 29, "#fffaf0") + stroke("M0,0 V39 M0,9 H10 V38 H0 M0,19 H10 M0,29 H10", "#a98a76", 1.1)
    sprite(
        "meadow/sails",
        84,
        84,
        "".join(placed(sail, 0, 0, 1, 90 * i) for i in range(4)) + disc(0, 0, 3, "#8a6a5c"),
        colours=24,
    )


def woods() -> None:
    sheet = Sheet("meadow/woods", 0, 140)
    ground = waves(20, (3, 5, 1), (7, 3, 0))
    for left, right in [(20, 250), (470, 600), (880, 1130)]:
        for tones, low, high in [(("#4f9f8d", "#62b195"), 60, 108), (("#41927f", "#58a987"), 42, 80)]:
            for x in sheet.spread((right - left) // 30, left, right):
                sheet.add(placed(pine(sheet.random, sheet.between(low, high), tones, "#3f8379"), x, ground(x) - 4))
    for x in (300, 425, 810, 1200):
        sheet.add(
            placed(broadleaf(sheet.random, sheet.between(48, 66), ("#4fa37f", "#78c184"), "#3f8379"), x, ground(x))
        )
    sheet.add(*(placed(foliage(sheet.random, 17, 11, ("#4a9c7e", "#63b382")), x, ground(x)) for x in sheet.spread(34)))
    sheet.add(land(ground, "#4a9c7e"))
    sheet.save(32)


def near() -> None:
    sheet = Sheet("meadow/near", -10, 270)
    for x, height in [(70, 170), (135, 250), (760, 215), (825, 140)]:
        sheet.add(placed(pine(sheet.random, height, ("#22645f", "#37876c"), "#2c625c"), x, 2))
    posts = "".join(box(x, -4, 4.5, 30, "#4f8f78", 2) for x in range(0, 151, 30))
    sheet.add(placed(posts + stroke("M-5,20 L158,21 M-5,11 L158,10", "#4f8f78", 2.6), 380, 2))
    ground = waves(5, (5, 2, 0), (11, 1.5, 1))
    sheet.add(*(placed(tuft(sheet.random, sheet.between(9, 16), "#348870", 6), x, ground(x)) for x in sheet.spread(44)))
    sheet.add(land(ground, "#348870"))
    sheet.save(24)


def fringe() -> None:
    sheet = Sheet("meadow/fringe", 0, 60)
    for x in sheet.spread(5):
        sheet.add(placed(fern(sheet.random, sheet.between(40, 54), "#1c4a3e"), x, -2))
        sheet.add(placed(tuft(sheet.random, 34, "#143830"), x + sheet.between(30, 50), 0))
        stem = stroke("M0,0 Q-4,16 0,32", "#143830", 1.8) + "".join(
            placed(ellipse(0, 4, 2, 3.6, "#7fa596"), 0, 32, 1, 60 * i) for i in range(6)
        )
        sheet.add(
            placed(stem + faint(disc(0, 32, 2, "#b9a453"), 1), x - sheet.between(44, 70), 0, sheet.between(0.7, 1))
        )
    sheet.add(*(placed(tuft(sheet.random, sheet.between(12, 22), "#143830", 7), x, 0) for x in sheet.spread(16)))
    sheet.save(16)


def build() -> None:
    sun("meadow", "#fffdf0", "#fff8d6")
    high_clouds("meadow/high", CLOUD)
    birds("meadow/bird", "#4a7896")
    spark("meadow/pollen", "#ffffff", "#fffbd0")
    for draw in (clouds, peaks, falls, fields, woods, near, fringe):
        draw()
