"""What the builders share: where res/ is, and turning SVG into small PNG files."""

import subprocess
from pathlib import Path

RES = Path(__file__).resolve().parents[2] / "res"


def document(width: float, height: float, body: str) -> str:
    """An SVG file around `body`."""
    size = f'width="{width:g}" height="{height:g}" viewBox="0 0 {width:g} {height:g}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>\n{body}\n</svg>\n'


def render(svg: str | Path, png: Path, zoom: float = 1, colours: int = 256, dither: bool = False) -> None:
    """Draws SVG text, or an SVG file, as a PNG of at most `colours` colours. 0 keeps them all."""
    source = svg.read_bytes() if isinstance(svg, Path) else svg.encode()
    data = subprocess.run(["rsvg-convert", "--zoom", str(zoom)], input=source, stdout=subprocess.PIPE, check=True)
    png.parent.mkdir(parents=True, exist_ok=True)
    png.write_bytes(data.stdout)
    shrink(png, colours, dither)


def shrink(png: Path, colours: int = 256, dither: bool = False) -> None:
    """Makes a PNG file smaller, in place."""
    if colours:
        options = ["--force", "--strip", "--speed", "3", "--floyd=0.6" if dither else "--nofs"]
        subprocess.run(["pngquant", *options, "--output", str(png), str(colours), str(png)], check=True)
    subprocess.run(["optipng", "-quiet", "-o1", "-strip", "all", str(png)], check=True)
