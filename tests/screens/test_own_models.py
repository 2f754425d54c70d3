"""A player's model in the whole game: its nose on each screen, and the notice when it is refused."""

import msgspec

from game.duel.rules import ShipSpec
from game.view.scene.models import ModelLibrary
from tests.support.gltf import Gltf
from tests.support.player import launched

SHIP = "hp = 9\nep = 9\nmovement = 7\nattack = 1\ndeflector = 0\nmodel = 'wasp'\nnose = '-z'"


def test_the_nose_reaches_menus_and_fights_and_a_notice_gives_cause_and_fix(user_folder, monkeypatch):
    gltf = Gltf()
    gltf.require("KHR_draco_mesh_compression")
    gltf.save(user_folder / "models" / "wasp.glb")
    (user_folder / "ships").mkdir()
    (user_folder / "ships" / "wasp.toml").write_text(SHIP, encoding="utf-8")
    asked, load = [], ModelLibrary.ship
    monkeypatch.setattr(ModelLibrary, "ship", lambda self, ship: asked.append(ship) or load(self, ship))
    with launched() as player:
        player.tap("enter", "a", "a")  # Past the random ship to the last.
        assert player.sees("wasp.glb cannot be loaded")
        assert player.sees("compressed with Draco") and player.sees("Export it without compression.")
        player.tap(*["enter"] * 3)
        player.play("idle:2")
        assert player.screen.state.ships[0].spec.nose == "-z"
    assert [ship.nose for ship in asked if getattr(ship, "model", "") == "wasp"][:3] == ["-z"] * 3
    assert "wasp" not in asked


def test_the_usual_nose_is_left_out_of_replays_so_that_the_first_release_reads_them():
    assert b"nose" not in msgspec.json.encode(ShipSpec("Wasp", 1, 1, 1, 1, 0, "wasp"))
    assert b'"nose":"-z"' in msgspec.json.encode(ShipSpec("Wasp", 1, 1, 1, 1, 0, "wasp", "-z"))
