"""The window icon, the logo and the sheet of icons, from the SVG files beside them."""

from common import RES, render

if __name__ == "__main__":
    for source in [RES / "art/icon.svg", *sorted((RES / "art/ui").glob("*.svg"))]:
        render(source, source.with_suffix(".png"))
