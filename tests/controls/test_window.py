"""Real key presses in a real window."""

import json
import os
import subprocess
import sys

from game.duel.buttons import FIRE, UP
from tests.support.display import virtual_display

# What each layout prints on its keys, in the order of their X11 key codes.
KEYCAPS = {
    "it": "1234567890'Ì QWERTYUIOPÈ+ ASDFGHJKLÒÀ\\ ÙZXCVBNM,.- <",
    "fr": "&É\"'(-È_ÇÀ)= AZERTYUIOP^$ QSDFGHJKLMÙ² *WXCVBN,;:! <",
    "es": "1234567890'¡ QWERTYUIOP`+ ASDFGHJKLÑ´º ÇZXCVBNM,.- <",
    "ru": "1234567890-= ЙЦУКЕНГШЩЗХЪ ФЫВАПРОЛДЖЭЁ \\ЯЧСМИТЬБЮ. /",
}


def test_real_keys_play_bind_and_are_labelled_on_every_layout():
    # A display of its own, since the layout belongs to the whole server.
    with virtual_display("320x240") as display:
        command = [sys.executable, "-m", "tests.controls.real_window"]
        result = subprocess.run(
            command, env=os.environ | {"DISPLAY": display}, capture_output=True, text=True
        )
    assert result.returncode == 0, result.stderr
    report = json.loads(result.stdout)
    assert report["held"] == [UP, 0], "auto-repeat must make no presses"
    assert report["held into the focus"] == []
    assert report["fullscreen"] == ["ToggleFullscreen"] * 5
    assert report["frames late"] == 0
    assert report["modified"] == [UP, 0], "Shift and Ctrl must change nothing"
    for layout, keycaps in KEYCAPS.items():
        labels, plays = zip(*report["layouts"][layout].values(), strict=True)
        assert "".join(labels) == keycaps.replace(" ", "")
        assert all(play == [FIRE, 0] for play in plays), layout
