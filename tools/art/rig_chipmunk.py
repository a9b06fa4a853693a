"""The chipmunk's bones, slots and skins, and the words in which its poses are written."""

from rig_export import Skin, Slot
from rig_motion import Motion, Pose, keyed, plant, pose

OPEN, SHUT, GLAD, KEEN, WIDE, OUCH, OUT = range(7)
SMILE, GRIN, GASP = range(3)
FAR = {"color": {"rM": 80, "gM": 74, "bM": 76}}

BONES: dict[str, tuple[str, float, float]] = {
    "root": ("", 0, 0),
    "grip": ("root", 15, -37),
    "spin": ("root", 0, -28),
    "hip": ("spin", -1, -16),
    "tail": ("hip", -6, -18),
    "torso": ("hip", -1, -16),
    "web": ("torso", 1, -20),
    "scarf": ("torso", -7.5, -30.5),
    "head": ("torso", 2, -33),
    "ear": ("head", -2, -52),
    "hat": ("head", 5, -52),
    "far_ear": ("head", 5.5, -52.5),
    "near_arm": ("torso", 1, -26.5),
    "near_paw": ("near_arm", 1, -21),
    "far_arm": ("torso", 3, -27),
    "far_paw": ("far_arm", 3, -21.5),
    "near_thigh": ("hip", -1, -16),
    "near_shin": ("near_thigh", -1, -9),
    "near_foot": ("near_shin", -1, -2.5),
    "far_thigh": ("hip", 1, -16),
    "far_shin": ("far_thigh", 1, -9),
    "far_foot": ("far_shin", 1, -2.5),
}
SLOTS = [
    Slot("tail", "tail", ["tail"]),
    Slot("web", "web", ["web"], extra={"displayIndex": -1}),
    *(
        Slot(f"far_{part}", f"far_{part}", [part], f"near_{part}", FAR)
        for part in ("arm", "paw", "shin", "foot", "thigh")
    ),
    Slot("far_ear", "far_ear", ["ear"], "ear", FAR),
    Slot("torso", "torso", ["torso"]),
    *(Slot(f"near_{part}", f"near_{part}", [part]) for part in ("shin", "foot", "thigh")),
    Slot("scarf", "torso", ["collar"], extra={"color": {"rM": 91, "gM": 20, "bM": 25}}),
    Slot("ear", "ear", ["ear"]),
    Slot("head", "head", ["head"]),
    Slot("hat", "hat", ["tuft"]),
    Slot("eye", "head", ["eye", "eye-shut", "eye-glad", "eye-keen", "eye-wide", "eye-ouch", "eye-out"]),
    Slot("mouth", "head", ["smile", "grin", "gasp"]),
    *(Slot(f"near_{part}", f"near_{part}", [part]) for part in ("arm", "paw")),
]


def coat(colours: str, hat: str) -> Skin:
    """Fur, its shade and its light, the belly and its shade, the stripes, and the iris."""
    own = "ee8a34 cf6a24 fbb05a fff1d2 f0d2a2 5a2a16 6b3a1c"
    return Skin(dict(zip(own.split(), colours.split())), {"tuft": hat})


SKINS = {
    "default": Skin(),
    "ember": coat("e2472b b52f24 ff7d4a ffe2a0 f7bd68 4a1418 e08a12", "flame"),
    "frost": coat("b9dcf2 8db7de e2f4ff ffffff d9e8f7 3a5c96 2f8fd8", "cap"),
    "shadow": coat("625c80 4a4566 857ea8 d6d0ea b0a8cf 262238 b06cff", "band"),
    "golden": coat("ffc62e e59a14 ffe680 fffbe2 f7e3a0 a3590c 1f9a62", "crown"),
    "moss": coat("7fbf4a 5c9a3a aee070 f4f8d0 d5e0a0 2f4f22 7a4c24", "acorn"),
    "blossom": coat("ff9ec4 e876a6 ffc6dc fff4f6 f8d4de a8386c 3fa060", "flower"),
    "aviator": coat("e3c596 c4a06c f5e0b8 fffaf0 ecdcc0 8a5a30 2f7fc8", "goggles"),
    "pirate": coat("9a5a3a 7a4228 bd7c52 f2dcb8 d8b88c 33180e 1f9a62", "tricorn"),
    "viking": coat("35b5a8 238c88 74dcc8 effcf0 c2e6d8 124a50 e08a12", "horns"),
    "dapper": coat("f4f2ee d0ccd0 ffffff ffffff e2dee2 26222c d8344a", "topper"),
    "wizard": coat("a872ee 8450cc cba2ff f6ecff dcc6f4 3a1f78 f0b020", "steeple"),
    "robot": coat("a4b0bc 7c8896 d4dde6 e8f0f6 b8c6d2 1fc4e8 10d8ff", "aerial"),
}


def solve(p: Pose) -> None:
    for side in "near", "far":
        plant(p, side, 7, 6.5)
    p["far_ear_r"] = p["ear_r"] + 14
    p["web_sx"] = 0.7 * (p["spread"] - 1)  # folded in every other clip, so that a cross-fade opens it


def arms(near: float, near_elbow: float, far: float, far_elbow: float) -> Pose:
    """Degrees forward from hanging straight down."""
    return pose(near_arm_r=-near, near_paw_r=-near_elbow, far_arm_r=-far, far_paw_r=-far_elbow)


def feet(near: tuple[float, float, float], far: tuple[float, float, float]) -> Pose:
    """Each is how far forward, how far up, and how far its toes point down."""
    return pose(near_x=near[0], near_y=-near[1], near_r=near[2], far_x=far[0], far_y=-far[1], far_r=far[2])


def body(x: float, y: float, lean: float, look: float, tail: float, ears: float = 0) -> Pose:
    """The hip's shift, the lean, the head's angle to the ground, and how far tail and ears are swept back."""
    return pose(hip_x=x, hip_y=y, torso_r=lean, head_r=look - lean, tail_r=-tail, ear_r=-ears)


def face(eye: int, mouth: int = SMILE) -> Pose:
    return pose(eye_show=eye, mouth_show=mouth)


def acted(keys: dict[int, Pose]) -> Motion:
    return keyed(keys, lag={"tail_r": 3, "tail_k": 4, "ear_r": 3})
