"""The labels of keys and pad buttons."""

from game.controls.names import ARROWS, DPAD

_ARROW_SIGNS = "↑↓←→"
_KEY_WORDS = {
    "escape": "Esc",
    "enter": "Enter",
    "tab": "Tab",
    "backspace": "Backspace",
    "space": "Space",
    "lshift": "Left Shift",
    "rshift": "Right Shift",
    "lcontrol": "Left Ctrl",
    "rcontrol": "Right Ctrl",
    "lalt": "Left Alt",
    "ralt": "Right Alt",
    "lmeta": "Left Meta",
    "rmeta": "Right Meta",
    "menu": "Menu key",
    "insert": "Ins",
    "delete": "Del",
    "home": "Home",
    "end": "End",
    "page_up": "Page Up",
    "page_down": "Page Down",
    "caps_lock": "Caps Lock",
    "num_lock": "Num Lock",
    "scroll_lock": "Scroll Lock",
    "print_screen": "Print Screen",
    "pause": "Pause",
    "help": "Help",
}
_SHAPES = {"a": "Cross", "b": "Circle", "x": "Square", "y": "Triangle"}

WORD_LABELS = (*_KEY_WORDS.values(), *_SHAPES.values())
"""The labels that need translating. Every other one is printed the same in all countries."""

NAMED_KEYS = _KEY_WORDS | dict(zip(ARROWS, _ARROW_SIGNS, strict=True))
"""The keys whose label is the same in every layout."""

_ANY_PAD = {
    **{letter: letter.upper() for letter in "abxy"},
    **dict(zip(DPAD, _ARROW_SIGNS, strict=True)),
    **{f"paddle{number}": f"P{number}" for number in range(1, 5)},
    "touchpad": "Touchpad",
}
_OWN_NAMES = (
    *("leftshoulder", "rightshoulder", "lefttrigger", "righttrigger", "leftstick", "rightstick"),
    *("back", "start", "guide", "misc1"),
)


def _family(*labels: str) -> dict[str, str]:
    return _ANY_PAD | dict(zip(_OWN_NAMES, labels, strict=True))


XBOX = _family("LB", "RB", "LT", "RT", "LS", "RS", "View", "Start", "Guide", "Share")
PLAYSTATION = _family("L1", "R1", "L2", "R2", "L3", "R3", "Share", "Options", "PS", "Mic") | _SHAPES
NINTENDO = _family("L", "R", "ZL", "ZR", "LS", "RS", "-", "+", "HOME", "Capture")

PAD_FAMILIES = {
    "PS3": PLAYSTATION | {"back": "Select", "start": "Start"},
    "PS4": PLAYSTATION,
    "PS5": PLAYSTATION | {"back": "Create"},
    "XBOX360": XBOX | {"back": "BACK"},
    "NINTENDO_SWITCH_PRO": NINTENDO,
    "NINTENDO_SWITCH_JOYCON_LEFT": NINTENDO,
    "NINTENDO_SWITCH_JOYCON_RIGHT": NINTENDO,
    "NINTENDO_SWITCH_JOYCON_PAIR": NINTENDO,
}
"""By SDL's controller type. Other pads mostly copy the Xbox's lettering."""
