"""What the launch says about mods."""

from tests.support.player import launched

SHIP = "hp = 8\nep = 30\nmovement = 7\nattack = 2\ndeflector = 4\n"


def test_each_problem_has_a_page_and_accents_are_drawn_composed(user_folder):
    user_folder.mkdir()
    (user_folder / "wasp.toml").write_text(SHIP)
    (user_folder / "settings.toml").write_text("language = 'en'\nsound.music = 1.000")
    (user_folder / "gamecontrollerdb.txt").write_text("<html>")
    with launched() as player:
        assert player.sees("gamecontrollerdb.txt: it is a web page")
        player.choose("Next problem (2 more)")
        assert player.sees("wasp.toml: this ship is not loaded. Move it to ships")
        player.choose("Next problem (1 more)")
        assert player.sees("settings.toml: sound.music: 1.000 is read as 1.")
        player.choose("OK")
        assert player.at == "Title" and player.profile.settings.sound.music == 1
        font = player.ui.canvas.font
        drawn = [font.line(text, "body", 20).node.get_tight_bounds() for text in ("A\u0300", "\xc0")]
        assert drawn[0] == drawn[1]
