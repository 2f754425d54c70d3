"""Scenarios: their defaults, their scripts and their mistakes."""

import io

import pytest

from game.duel.buttons import FIRE, RIGHT, UP
from game.files.errors import BadFileError
from game.files.scenarios import load_scenario
from game.files.trace import Trace
from game.modes.scenario import ScenarioMode

SHIPS = 'ships = ["roadster", "hellraiser"]\n'
PLAIN = SHIPS + "ticks = 9\n"


def test_the_defaults_are_one_round_of_classic_with_no_countdown(write):
    scenario = load_scenario(write("a.toml", PLAIN))
    mode = ScenarioMode(scenario)
    mode.run()
    state = mode.state
    assert (scenario.setup.seed, state.rules.name, state.rules.match.ramming) == (0, "Classic", False)
    assert mode.runner.step == state.tick == 9
    assert [(ship.x, ship.y) for ship in state.ships] == [(200, 225), (600, 225)]


def test_it_stops_at_the_end_of_the_round(write):
    write("short.toml", "match.round_seconds = 1")
    scenario = load_scenario(write("a.toml", SHIPS + "ticks = 500\nrules = 'short.toml'"))
    mode = ScenarioMode(scenario)
    mode.run()
    assert mode.runner.step == 60


def test_case_and_spacing_do_not_matter(write):
    content = (
        'Ships = [" SpaceX 2099", "BLACK_FANG_V2"]\nTICKS = 5\nP1 = """Up + FIRE : 2,\n\tIdle:1 right:1"""'
    )
    scenario = load_scenario(write("a.toml", content))
    assert scenario.setup.ships == ("spacex-2099", "black-fang-v2")
    assert scenario.scripts == (bytes([UP | FIRE, UP | FIRE, 0, RIGHT]), b"")


@pytest.mark.parametrize(
    ("content", "key", "words"),
    [
        (SHIPS, "ticks", "missing"),
        (SHIPS + "ticks = -1", "ticks", "from 0 to 216000"),
        ("ticks = 1\nships = ['roadster']", "ships", "exactly 2"),
        ("ticks = 1\nships = ['roadster', 'helraiser']", "ships[1]", "Did you mean 'hellraiser'"),
        (PLAIN + "sed = 1", "sed", "Did you mean 'seed'"),
        (PLAIN + "rules = 'classic.'", "rules", "Did you mean 'classic'"),
        (PLAIN + "stage = 'glaceir'", "stage", "Did you mean 'glacier'"),
        (PLAIN + "start = [[0, 225], [600, 225]]", "start[0]", "x from 50 to 750"),
        (PLAIN + "p1 = 'frie:3'", "p1", "Did you mean 'fire'"),
        (PLAIN + "p1 = 'fire+:3'", "p1", "Allowed: up, down"),
        (PLAIN + "p2 = 'fire'", "p2", "buttons:ticks"),
        (PLAIN + "p2 = 'fire:-3'", "p2", "buttons:ticks"),
        (PLAIN + "p2 = 'fire:999999999'", "p2", "limit of 216000"),
        (PLAIN + "cpu1 = 'exprt'", "cpu1", "Did you mean 'expert'"),
        (PLAIN + "cpu2 = 5", "cpu2", "Allowed: easy, easy+, easy++"),
        (PLAIN + "cpu2 = true", "cpu2", "Allowed: easy"),
        (PLAIN + "cpu2 = 'easy'\np2 = 'fire:1'", "cpu2", "p2 gives this player a script too"),
        (PLAIN + "cpu = 'easy'", "cpu", "Did you mean 'cpu"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_mistake_names_the_file_the_key_and_the_fix(write, content, key, words):
    with pytest.raises(BadFileError) as caught:
        load_scenario(path := write("a.toml", content))
    assert (caught.value.file, caught.value.key) == (path, key) and words in caught.value.problem


def test_naming_a_broken_ship_gives_that_ships_mistake(write, user_folder):
    ship = write(user_folder / "ships" / "wasp.toml", "hp = 0")
    with pytest.raises(BadFileError) as caught:
        load_scenario(write("a.toml", "ticks = 1\nships = ['wasp', 'roadster']"))
    assert (caught.value.file, caught.value.key) == (ship, "hp")


def trace_of(path):
    ScenarioMode(load_scenario(path)).run(Trace(out := io.StringIO()))
    return out.getvalue()


def test_a_cpu_is_named_or_numbered_and_its_fight_follows_the_seed(write):
    def fight(seed, cpu):
        return trace_of(write("a.toml", f"{SHIPS}ticks = 300\nseed = {seed}\np1 = 'up:9'\nCPU2 = {cpu}"))

    assert '"type": "combo", "player": 1' in fight(1, "'expert'")
    assert fight(1, "'expert'") == fight(1, "' Expert'") == fight(1, 4)
    assert len({fight(1, 4), fight(2, 4), fight(1, 1)}) == 3
