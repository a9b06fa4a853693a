"""The window icon, the logo and the sheet of icons, from the SVG files beside them; and the icon of scurry.exe."""

from common import RES, render
from PIL import Image

ICON_SIDES = (16, 24, 32, 48, 64, 256)

if __name__ == "__main__":
    for source in [RES / "art/icon.svg", *sorted((RES / "art/ui").glob("*.svg"))]:
        render(source, source.with_suffix(".png"))
    Image.open(RES / "art/icon.png").save(
        RES.parent / "tools/packaging/windows/scurry.ico", sizes=[(side, side) for side in ICON_SIDES]
    )
