"""The names of keys and pad buttons, as the settings store them, and their fixed uses."""

from string import ascii_lowercase, digits

DIRECTIONS = ("up", "down", "left", "right")
ARROWS = {f"arrow_{direction}": direction for direction in DIRECTIONS}
FIXED_KEYS = {"escape": "pause", "enter": "confirm", "tab": "extra", "backspace": "more"}
"""No binding can take these, so nobody is locked out of the menus."""

KEYS = (
    *ascii_lowercase,
    *digits,
    *"`-=[]\\;',./<*+",
    *ARROWS,
    *("space", "lshift", "rshift", "lcontrol", "rcontrol", "lalt", "ralt", "lmeta", "rmeta", "menu"),
    *("insert", "delete", "home", "end", "page_up", "page_down"),
    *("caps_lock", "num_lock", "scroll_lock", "print_screen", "pause", "help"),
    *(f"f{number}" for number in range(1, 17)),
)
"""The keys that can be bound. Each is a position, named by what it carries on a US keyboard."""

DPAD = {f"dp{direction}": direction for direction in DIRECTIONS}
STICK = {f"stick{direction}": direction for direction in DIRECTIONS}
TRIGGERS = ("lefttrigger", "righttrigger")
PAD_MENU = {**DPAD, **STICK, "a": "confirm", "b": "back", "start": "pause", "y": "extra", "x": "more"}
RESERVED_BUTTONS = ("start", "guide")
"""Start pauses, and the guide button belongs to the system."""

PAD_BUTTONS = (
    *"abxy",
    *DPAD,
    *TRIGGERS,
    *("leftshoulder", "rightshoulder", "leftstick", "rightstick", "back", "misc1", "touchpad"),
    *(f"paddle{number}" for number in range(1, 5)),
)
"""The pad controls that can be bound, by SDL's names."""

SPARE_BUTTONS = {
    "rightshoulder": "fire",
    "righttrigger": "fire",
    "leftshoulder": "special",
    "lefttrigger": "special",
}
"""What these do while unbound, so that a finger can hold fire and leave the thumb free."""
