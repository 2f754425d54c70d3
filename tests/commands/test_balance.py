"""`navicelle balance`."""

import json
import subprocess
import sys
from collections import Counter
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace
from PIL import Image

from game.cli import main
from game.commands.balancing import heat_map
from game.commands.balancing.figures import Figures, Record, SignatureFigures
from game.commands.balancing.matches import Entrant, Outcome, play, series
from game.commands.balancing.report import report
from game.duel.match import new_match
from game.duel.rules import Setup
from game.files.rulesets import load_rules
from game.files.scripts import parse_script
from game.modes.tally import Tallies, Tally
from tests.support.duels import SIGNATURES, classic, scripted_ticks, signature_rules, tuned
from tests.support.pilots import Script, level

SHORT = """version = 1
name = "Short & <sharp>"
[match]
rounds_to_win = 1
max_rounds = 1
round_seconds = 4
countdown_ticks = 0
aftermath_ticks = 1
"""


@pytest.fixture
def flags(tmp_path):
    (tmp_path / "short.toml").write_text(SHORT, encoding="utf-8")
    return ["balance", "--rules", str(tmp_path / "short.toml"), "--matches", "2", "--jobs", "1"]


def test_json_holds_every_pair_and_the_bar_goes_to_stderr(flags, capsys):
    assert main([*flags, "--json"]) == 0
    out, err = capsys.readouterr()
    figures = json.loads(out)
    rates = figures["win_rate"]
    assert list(rates) == list(classic().ships)
    for ship, row in rates.items():
        assert set(row) == set(rates) - {ship}
        assert all(rate + rates[foe][ship] == 1 for foe, rate in row.items())
    assert figures["rounds"]["count"] == 20
    assert 0 < figures["rounds"]["median_seconds"] <= 4
    assert sum(figures["damage_share"].values()) == pytest.approx(1)
    assert "20/20" in err


def test_the_figures_depend_on_the_seed_and_not_on_the_jobs(flags, capsys):
    def figures(*more):
        assert main([*flags, "--json", *more]) == 0
        return json.loads(capsys.readouterr().out) | {"seed": None}

    command = [sys.executable, "-m", "game", *flags, "--json", "--jobs", "2"]
    spread = json.loads(subprocess.run(command, capture_output=True, check=True).stdout) | {"seed": None}
    assert figures() == spread != figures("--seed", "-1")


def test_the_text_and_the_svg_name_every_ship_and_say_who_played(flags, capsys, tmp_path):
    assert main([*flags, "--heat-map", str(tmp_path / "map.svg")]) == 0
    out = capsys.readouterr().out
    drawn = " ".join(ElementTree.parse(tmp_path / "map.svg").getroot().itertext())
    for words in ("CPU play", "Short & <sharp>", "confidence", *(s.name for s in classic().ships.values())):
        assert words in out
        assert words in drawn
    assert "median" in out
    assert "torpedoes" in out


def test_a_lower_step_can_fly_and_is_named(flags, capsys):
    def figures(*more):
        assert main([*flags, "--json", *more]) == 0
        return json.loads(capsys.readouterr().out)

    usual, easier = figures(), figures("--cpu", "Easy+")
    assert (usual["cpu"], easier["cpu"]) == ("expert", "easy+")
    assert usual["damage_share"] != easier["damage_share"]


def test_the_png_shades_each_cell_by_its_win_rate(flags, capsys, tmp_path):
    assert main([*flags, "--json", "--heat-map", str(tmp_path / "map.PNG")]) == 0
    rates = json.loads(capsys.readouterr().out)["win_rate"]
    image = Image.open(tmp_path / "map.PNG").convert("RGB")
    for column, foe in list(enumerate(rates))[1:]:
        x = heat_map.MARGIN + heat_map.NAMES + column * (heat_map.CELL_WIDTH + heat_map.GAP)
        assert image.getpixel((x + 2, heat_map.HEADING + 2)) == heat_map.shade(rates["spacex-2099"][foe])
    assert len(image.getcolors(100_000)) > 50  # The lettering's soft edges.


@pytest.mark.parametrize(
    ("flag", "value", "words"),
    [
        ("--matches", "0", "from 1 to"),
        ("--matches", "many", "whole number"),
        ("--seed", "1.5", "whole number"),
        ("--jobs", "1000", "from 1 to 61"),
        ("--heat-map", "map.jpg", ".png or .svg"),
        ("--heat-map", "nowhere/map.svg", "folder that exists"),
    ],
)
def test_a_bad_value_is_refused_before_any_match(flag, value, words, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["balance", flag, value])
    message = capsys.readouterr().err.splitlines()[-1]
    assert flag in message
    assert words in message


def test_an_unknown_ruleset_is_named_with_the_nearest(capsys):
    assert main(["balance", "--rules", "turnament"]) == 2
    assert "Did you mean 'tournament'?" in capsys.readouterr().err


def test_sides_alternate_and_the_score_follows_the_entrant():
    rules = tuned(match={"rounds_to_win": 1})
    dummy = Entrant("tough-thug", level(), lambda *_: Script())
    outcomes = [play(pairing) for pairing in series(rules, Entrant("roadster", level()), dummy, 2, 0)]
    assert [(each.score, each.left_score) for each in outcomes] == [(1, 1), (1, 0)]
    assert all(each.tallies[0].fired and not each.tallies[1].fired for each in outcomes)


def test_a_draw_counts_half():
    idle = Entrant("roadster", level(), lambda *_: Script())
    drawn = play(next(series(tuned(match={"round_seconds": 1}), idle, idle, 1, 0)))
    assert (drawn.score, drawn.round_seconds, drawn.timeouts) == (0.5, [1] * 5, 5)
    ships = ("roadster", "hellraiser")
    outcomes = [Outcome(ships, False, score, [9.0], 0, (Tally(), Tally())) for score in (1, 0.5)]
    assert Figures(classic(), 0, outcomes).records[ships[::-1]].rate == 0.25


@pytest.mark.parametrize(
    ("points", "interval"), [(50, (0.4038, 0.5962)), (0, (0, 0.0370)), (100, (0.9630, 1))]
)
def test_the_interval_is_wilsons(points, interval):
    assert Record(100, points).interval == pytest.approx(interval, abs=1e-4)


@pytest.mark.parametrize(
    ("combo", "ramming", "key"),
    [("shot", "false", "shot (combo)"), ("ram", "true", "ram (combo)"), ("ram", "false", "ram")],
)
def test_a_combo_may_have_the_id_of_plain_fire_or_of_ramming(tmp_path, combo, ramming, key):
    (path := tmp_path / "a.toml").write_text(
        f"{SHORT}ramming = {ramming}\n[combos.{combo}]\nname = 'Mine'\nmotion = ['up short']\n"
        "weapon = 'shots'\ncost = 0\ndamage = 3\ncooldown_ticks = 0\ndeflectable = false"
    )
    rules, tallies = load_rules(str(path)), Tallies()
    rules = replace(rules, ships={"a": (ship := replace(rules.ships["roadster"], deflector=0)), "b": ship})
    for tick in scripted_ticks(new_match(Setup(rules, ("a", "b"))), 90, "fire:1 up:1 idle:1 special:1"):
        tallies.on_confirmed(tick)
    figures = Figures(rules, 0, [Outcome(("a", "b"), False, 1, [1.5], 0, tallies.players)])
    shares = figures.as_json()["damage_share"]
    assert (shares["shot"], shares[key]) == (0.25, 0.75)
    assert key in report(figures).splitlines()[-4]


def test_a_doubtful_number_is_warned_of_before_the_matches(flags, tmp_path, capsys):
    (tmp_path / "short.toml").write_text(SHORT.replace("= 4", "= 1.000"), encoding="utf-8")
    assert main([*flags, "--matches", "1"]) == 0
    assert "match.round_seconds: 1.000 is read as 1" in capsys.readouterr().err


def test_empty_ticks_are_those_fought_with_no_projectile_or_live_beam():
    def ticks(script):
        rules = tuned(match={"round_seconds": 3, "rounds_to_win": 1, "max_rounds": 1, "countdown_ticks": 9})
        pilot = Entrant("roadster", level(), lambda *_: Script(bytes(9) + parse_script(script)))
        outcome = play(next(series(rules, pilot, Entrant("roadster", level(), lambda *_: Script()), 1, 0)))
        return outcome.fought_ticks, outcome.empty_ticks

    assert ticks("idle:1") == (180, 180)
    assert ticks("left:18 special:1") == (180, 180 - classic().beam.live_ticks)
    assert ticks("fire:1") == (180, 180 - 28)  # 330 units from the nose to the hit box, at 12 a tick.


def test_each_signature_has_its_uses_and_its_ships_wins_without_it(flags, tmp_path, capsys):
    (tmp_path / "short.toml").write_text(f'base = "overdrive"\n{SHORT}'.replace("= 4", "= 2"), "utf-8")
    assert main([*flags, "--matches", "1", "--json"]) == 0
    out, err = capsys.readouterr()
    figures = json.loads(out)
    assert "30/30" in err
    assert (figures["rounds"]["count"], figures["rounds"]["short_share"]) == (10, 1)
    assert [each["weapon"] for each in figures["signatures"].values()] == list(SIGNATURES)
    assert any(each["uses_per_round"] for each in figures["signatures"].values())


def test_the_report_compares_each_ship_with_and_without_its_signature():
    rules, ships = signature_rules(), ("dash", "guard")
    rules = replace(rules, ships={ship: rules.ships[ship] for ship in ships})
    tallies = Tally(combos=Counter(signature=5)), Tally()
    usual = [Outcome(ships, False, score, [7.9, 8], 0, tallies, 100, 10) for score in (1, 0.5)]
    without = [Outcome(ships, False, score, [1], 0, tallies, 100, 100) for score in (0, 0.5)]
    figures = Figures(rules, 0, usual, without)
    assert figures.signatures == {"dash": SignatureFigures("dash", 2.5, 0.75, 0.25)}
    for words in ("50.0% last under 8 s", "on screen: 10.0%", "2.5        75.0%    25.0%"):
        assert words in report(figures)
