"""Writing a rig as DragonBones 5.5 files.

Its parts are the groups of one SVG file, drawn where they stand in the setup pose, in world pixels from the middle of
the feet. Motion is sampled, and only the keys that straight lines cannot stand in for are kept.
"""

import io
import json
import subprocess
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from PIL import Image, ImageFilter

from common import RES, shrink
from rig_motion import TICKS_PER_SECOND, Clip, Pose, pose

Json = dict[str, Any]

ZOOM = 4  # atlas pixels to a world pixel: enough for the grown hero at 1080p
MARGIN = 4  # clear pixels round a part, so that its edge stays smooth when it is turned and reduced
RIM, RIM_PX, RIM_COLOUR = "-rim", 1.4, "#fff8e6"
SVG = "{http://www.w3.org/2000/svg}"

# The list in the file, its members and their channels, the value at rest, and the error that may be left.
TIMELINES: list[tuple[str, dict[str, str], float, float]] = [
    ("translateFrame", {"x": "x", "y": "y"}, 0, 0.25),
    ("rotateFrame", {"rotate": "r", "skew": "k"}, 0, 1.6),
    ("scaleFrame", {"x": "sx", "y": "sy"}, 1, 0.012),
]


@dataclass
class Slot:
    name: str
    bone: str
    parts: list[str]
    drawn_at: str = ""  # the bone that its parts are drawn on in the SVG, if it borrows them
    extra: Json = field(default_factory=dict)


@dataclass
class Skin:
    colours: dict[str, str] = field(default_factory=dict)  # replacements in the SVG
    parts: dict[str, str] = field(default_factory=dict)


@dataclass
class Rig:
    name: str
    bones: dict[str, tuple[str, float, float]]  # the parent, and the joint's place in the SVG
    slots: list[Slot]  # from back to front
    clips: list[Clip]
    solve: Callable[[Pose], None]  # works out bones from the rig's own channels
    skins: dict[str, Skin] = field(default_factory=lambda: {"default": Skin()})
    atlas_width: int = 512
    svg: str = ""  # the name of its file of parts, if that is not its own


@dataclass
class Part:
    name: str
    image: Image.Image
    middle: tuple[float, float]


def tidy(value: float, places: int = 1) -> float:
    value = round(value, places)
    return int(value) if value == int(value) else value


def rim_of(image: Image.Image) -> Image.Image:
    """Its shape, a little larger all round. Drawn behind a figure, it sets a dark outline off from a dark backdrop."""
    solid = image.getchannel("A").point(lambda alpha: 255 * (alpha > 128))
    rim = Image.new("RGBA", image.size, RIM_COLOUR)
    blurred = solid.filter(ImageFilter.GaussianBlur(RIM_PX * ZOOM * 0.7))
    rim.putalpha(blurred.point(lambda alpha: min(max(alpha - 12, 0) * 18, 255)))
    return rim


def draw_part(source: str, group: str, name: str) -> Part:
    """The group NAME-rim is made from the group NAME."""
    root = ElementTree.fromstring(source)
    for child in root.findall(SVG + "g"):
        child.attrib.pop("display", None)
        if child.get("id") != group.removesuffix(RIM):
            root.remove(child)
    command = ["rsvg-convert", "--width", str(int(float(root.attrib["viewBox"].split()[2]) * ZOOM))]
    done = subprocess.run(command, input=ElementTree.tostring(root), stdout=subprocess.PIPE, check=True)
    image = Image.open(io.BytesIO(done.stdout)).convert("RGBA")
    image = rim_of(image) if group.endswith(RIM) else image
    box = image.getchannel("A").getbbox()
    assert box, f"the SVG has no part '{group}'"
    left, top = map(float, root.attrib["viewBox"].split()[:2])
    middle = left + (box[0] + box[2]) / 2 / ZOOM, top + (box[1] + box[3]) / 2 / ZOOM
    return Part(name, image.crop((box[0] - MARGIN, box[1] - MARGIN, box[2] + MARGIN, box[3] + MARGIN)), middle)


def dress(rig: Rig, skin_name: str, parts: list[Part]) -> Json:
    """One skin. It adds to `parts` those that do not look like one already there."""
    skin = rig.skins[skin_name]
    source = (Path(__file__).parent / "parts" / f"{rig.svg or rig.name}.svg").read_text()
    for old, new in skin.colours.items():
        source = source.replace(old, new)
    slots = []
    for slot in rig.slots:
        _, x, y = rig.bones[slot.drawn_at or slot.bone]
        displays: list[Json] = []
        for group in (skin.parts.get(group, group) for group in slot.parts):
            drawn = draw_part(source, group, f"{skin_name}/{group}")
            part = next((old for old in parts if old.image == drawn.image), drawn)
            parts += [part] * (part is drawn)
            place = {"x": tidy(drawn.middle[0] - x, 3), "y": tidy(drawn.middle[1] - y, 3)}
            displays.append({"name": part.name, "transform": place})
        if skin_name == "default" or any(not display["name"].startswith("default/") for display in displays):
            slots.append({"name": slot.name, "display": displays})
    return {"name": skin_name, "slot": slots}


def pack(rig: Rig, parts: list[Part], png: Path) -> Json:
    """Shelves, tallest first."""
    regions: list[Json] = []
    x = y = bottom = 0
    parts = sorted(parts, key=lambda part: -part.image.height)
    for part in parts:
        width, height = part.image.size
        if x + width > rig.atlas_width:
            x, y = 0, bottom
        regions.append({"name": part.name, "x": x, "y": y, "width": width, "height": height})
        x, bottom = x + width, max(bottom, y + height)
    atlas = Image.new("RGBA", (rig.atlas_width, bottom))
    for part, region in zip(parts, regions):
        atlas.paste(part.image, (region["x"], region["y"]))
    atlas.save(png)
    shrink(png)
    size = {"width": atlas.width, "height": atlas.height}
    return {"name": rig.name, "imagePath": png.name, "scale": ZOOM, **size, "SubTexture": regions}


def needed_keys(values: list[list[float]], first: int, last: int, tolerance: float) -> list[int]:
    """The ticks from `first` and before `last` that must be keys."""

    def error(tick: int) -> float:
        share = (tick - first) / (last - first)
        return max(abs(a + (b - a) * share - v) for a, b, v in zip(values[first], values[last], values[tick]))

    worst = max(range(first, last), key=error)
    if error(worst) <= tolerance:
        if abs(values[last][0] - values[first][0]) < 170 or last - first == 1:  # a tween takes the short way round
            return [first]
        worst = (first + last) // 2
    return needed_keys(values, first, worst, tolerance) + needed_keys(values, worst, last, tolerance)


def frames(keys: dict[int, Json], ticks: int) -> list[Json]:
    starts = sorted(keys)
    return [{"duration": end - start, **keys[start]} for start, end in zip(starts, starts[1:] + [ticks])]


def bone_timelines(bone: str, poses: list[Pose]) -> Json:
    timelines = {}
    last = len(poses) - 1
    for name, members, rest, tolerance in TIMELINES:
        values = [[p[f"{bone}_{channel}"] for channel in members.values()] for p in poses]
        if max(abs(value) for row in values for value in row) <= tolerance:
            continue
        keys: dict[int, Json] = {}
        for tick in [0] if values.count(values[0]) > last else needed_keys(values, 0, last, tolerance) + [last]:
            rounded = {member: tidy(rest + value, 2 if rest else 1) for member, value in zip(members, values[tick])}
            keys[tick] = {"tweenEasing": 0} if tick < last else {}
            keys[tick].update({member: value for member, value in rounded.items() if value != rest})
        timelines[name] = frames(keys, last)
    return timelines


def animation(rig: Rig, clip: Clip) -> Json:
    poses = [pose(clip.motion(tick), t=tick / TICKS_PER_SECOND) for tick in range(clip.ticks + 1)]
    for p in poses:
        rig.solve(p)
    result: Json = {"name": clip.name, "duration": clip.ticks, "playTimes": int(not clip.loops), "slot": []}
    result["bone"] = [{"name": bone, **lists} for bone in rig.bones if (lists := bone_timelines(bone, poses))]
    for slot in rig.slots:
        shown = [int(p[f"{slot.name}_show"]) + slot.extra.get("displayIndex", 0) for p in poses]
        changes = {tick: {"value": value} for tick, value in enumerate(shown) if not tick or value != shown[tick - 1]}
        if any(p[f"{slot.name}_show"] for p in poses):
            result["slot"].append({"name": slot.name, "displayFrame": frames(changes, clip.ticks)})
    footstep = {"name": "footstep", "floats": [tidy(clip.stride * TICKS_PER_SECOND / clip.ticks)]}
    events: dict[int, Json] = {tick: {"events": [footstep]} for tick in clip.footsteps}
    if clip.attack is not None:
        events[clip.attack] = {"events": [{"name": "attack"}]}
    if events:
        result["frame"] = frames({0: {}, **events}, clip.ticks)
    return result


def export(rig: Rig) -> None:
    folder = RES / "rigs" / rig.name
    folder.mkdir(parents=True, exist_ok=True)
    bones: list[Json] = []
    for name, (parent, x, y) in rig.bones.items():
        _, from_x, from_y = rig.bones.get(parent, ("", 0, 0))
        place = {"x": tidy(x - from_x), "y": tidy(y - from_y)}
        bones.append({"name": name, "parent": parent, "transform": place} if parent else {"name": name})
    parts: list[Part] = []
    armature = {
        "type": "Armature",
        "name": rig.name,
        "frameRate": TICKS_PER_SECOND,
        "bone": bones,
        "slot": [{"name": slot.name, "parent": slot.bone, **slot.extra} for slot in rig.slots],
        "skin": [dress(rig, skin, parts) for skin in rig.skins],
        "animation": [animation(rig, clip) for clip in rig.clips],
    }
    skeleton = {"name": rig.name, "version": "5.5", "frameRate": TICKS_PER_SECOND, "armature": [armature]}
    for ending, content in ("ske", skeleton), ("tex", pack(rig, parts, folder / f"{rig.name}_tex.png")):
        (folder / f"{rig.name}_{ending}.json").write_text(json.dumps(content, separators=(",", ":")) + "\n")
