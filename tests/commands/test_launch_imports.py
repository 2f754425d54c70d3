"""Libraries that are slow to import stay out of a launch to the title."""

import subprocess
import sys
from pathlib import Path

ONLINE = {"aioice", "asyncio", "dns", "ifaddr", "monocypher", "websockets"}
OTHERS = {"charset_normalizer", "multiprocessing", "tqdm", "wakepy"}


def test_the_title_and_the_stock_rules_need_none_of_them():
    script = (
        "import sys, game.cli, game.commands.graphical; from game.files.rulesets import usable_rulesets;"
        " usable_rulesets(); print(*sys.modules)"
    )
    root = Path(__file__).resolve().parents[2]
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=root, capture_output=True, text=True, check=True
    )
    loaded = set(done.stdout.split())
    assert "game.screens.title" in loaded
    assert not loaded & (ONLINE | OTHERS)
