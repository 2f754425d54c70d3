"""The viewer's timeline, its jumps and its overlays."""

import pytest
from msgspec.structs import replace

from game.config import BOSS_PILOT
from game.duel.match import new_match
from game.files.replays.codec import read_replay
from game.files.rulesets import load_rules
from game.modes.boss import boss_setup
from game.modes.marks import LEAD_STEPS, Mark, Marks
from game.modes.match import RecordedMatch
from game.modes.playback import verify
from game.modes.runner import MatchRunner
from game.modes.sources import idle_source
from game.screens.replays import viewer as viewer_module
from game.screens.replays.panel import PanelVisibility
from game.screens.replays.timeline import BAR, COLUMN, Timeline
from game.screens.replays.viewer import Viewer
from game.view.ui.brush import Brush, around
from tests.support.pads import VirtualPad
from tests.support.replays import STORED

REPLAY = read_replay(STORED / "heavyweights.navreplay")
FIRST_HIT, SECOND_HIT, KO = (step - LEAD_STEPS for step in (171, 224, 1320))
SECOND_ROUND = 1500


@pytest.fixture
def viewer(game):
    """Paused at the start."""
    game.ui.screens.push(viewer := Viewer(game.ui, game.profile, REPLAY))
    viewer.pause()
    viewer.mode.index(2000)
    game.wait()
    return viewer


def after_each(viewer, press, controls):
    steps = []
    for control in controls:
        press(control)
        steps.append(viewer.mode.runner.step)
    return steps


def opacity(viewer):
    return round(viewer.layer.node.get_sa(), 2)


@pytest.mark.parametrize("keys", ["eeqccz", [".", ".", ",", "page_down", "page_down", "page_up"]])
def test_keys_jump_by_hits_and_by_rounds(game, viewer, keys):
    assert after_each(viewer, game.tap, keys) == [FIRST_HIT, SECOND_HIT, FIRST_HIT, KO, SECOND_ROUND, KO]


def test_a_pads_shoulders_and_triggers_jump_and_are_named(game, viewer):
    def press(control):
        for change in (pad.press, pad.release):
            change(control)
            game.wait()

    with VirtualPad() as pad:
        game.wait()
        controls = "rightshoulder", "righttrigger", "righttrigger", "lefttrigger", "leftshoulder"
        assert after_each(viewer, press, controls) == [FIRST_HIT, KO, SECOND_ROUND, KO, 877 - LEAD_STEPS]
        assert game.sees("LB RB Hits LT RT Rounds")
    game.wait()


def test_the_mouse_jumps_by_the_prompts_and_by_the_timeline(game, viewer):
    def click_on_bar(step):
        viewer.point(BAR.left + BAR.width * step / REPLAY.length, BAR.y + 8, clicked=True)
        game.wait()

    assert after_each(viewer, game.click, ["E", "Hits", "Q", "C"]) == [FIRST_HIT, SECOND_HIT, FIRST_HIT, KO]
    assert after_each(viewer, click_on_bar, [1350, 640, 1100]) == [KO, 643 - LEAD_STEPS, 1100]
    game.click("Play")
    game.click("W")
    assert viewer.speed == 2
    game.click("S")
    assert viewer.speed == 1


def test_quick_presses_keep_going_back_while_it_plays(game, viewer):
    game.tap("c", "c", "enter")
    game.wait(10)
    game.tap("z")
    assert KO <= viewer.mode.runner.step < KO + 5
    game.wait(LEAD_STEPS)
    assert viewer.state.phase == "aftermath"
    game.tap("z")
    assert KO <= viewer.mode.runner.step < KO + 5


def test_a_jump_into_the_unindexed_part_waits_and_stalls_no_frame(game, monkeypatch):
    monkeypatch.setattr(viewer_module, "INDEX_SECONDS", 0)
    game.ui.screens.push(viewer := Viewer(game.ui, game.profile, REPLAY))
    viewer.pause()
    game.tap("e")
    assert (viewer.mode.runner.step, viewer.mode.indexed) == (0, 2 * viewer_module.INDEX_STEPS)
    game.wait(20)
    assert viewer.mode.runner.step == FIRST_HIT


def test_the_overlays_hide_and_the_panel_comes_back_for_a_moment(game, viewer):
    game.tap("c")
    assert any(column.layer.labels for column in viewer._columns)
    game.tap("backspace", "backspace", "d")
    game.wait(15)
    assert (opacity(viewer), viewer.shows_cursor) == (0, False)
    assert not any(column.layer.labels for column in viewer._columns)
    game.click("Back")  # A click where a hidden prompt was only brings the panel back.
    game.wait(15)
    assert game.screen is viewer and opacity(viewer) > 0
    game.wait(130)
    assert opacity(viewer) == 0
    game.tap("backspace")
    game.wait(15)
    assert opacity(viewer) > 0 and any(column.layer.labels for column in viewer._columns)


def test_a_column_of_inputs_moves_out_of_a_ships_way_and_stays_solid(game, viewer):
    def is_at_the_top(*places):
        for ship, place in zip(viewer.state.ships, places, strict=True):
            ship.x, ship.y = place
        game.wait(15)
        assert [column.layer.node.get_sa() for column in viewer._columns] == [1, 1]
        return [column.layer.labels[0].area.y > 225 for column in viewer._columns]

    viewer.mode.seek(KO)
    assert is_at_the_top((400, 200), (750, 385)) == [True, False]
    assert is_at_the_top((400, 200), (750, 225)) == [True, False]
    assert is_at_the_top((750, 385), (750, 80)) == [True, False]
    assert is_at_the_top((50, 300), (750, 80)) == [False, True]


def test_the_panel_is_solid_while_paused_and_gives_way_to_a_ship_that_is_stepped(game, viewer):
    viewer.mode.seek(10)
    viewer.state.ships[0].x, viewer.state.ships[0].y = 400, 385
    game.wait(150)
    assert opacity(viewer) == 1
    game.tap("d")
    game.wait(15)
    assert opacity(viewer) == 0
    game.tap("w")
    game.wait(15)
    assert opacity(viewer) == 1


def test_in_play_the_panel_gives_way_to_a_ship_and_does_not_blink():
    panel, behind, beside = PanelVisibility(), around(400, 385, 76, 40), around(50, 385, 76, 40)
    opacities = []
    for hull, seconds in (
        (behind, 1.5),
        (behind, 1),
        (beside, 0.8),
        (behind, 0.1),
        (beside, 0.8),
        (beside, 1),
    ):
        for _ in range(round(seconds * 60)):
            panel.update(1 / 60, [hull], hidden=False, playing=True)
        opacities.append(panel.opacity)
    assert opacities == [1, 0, 0, 0, 0, 1]


def test_a_trials_scripted_opponent_is_not_called_a_player(game):
    replay = replace(REPLAY, mode="trial", pilots=("human", "script"))
    game.ui.screens.push(Viewer(game.ui, game.profile, replay))
    game.wait()
    assert game.sees("Opponent") and not game.sees("P2")


def test_only_player_1_can_be_taken_over_from_a_boss_fight(game):
    state = new_match(boss_setup(load_rules(), "roadster", "easy", seed=1))
    match = RecordedMatch(
        MatchRunner(state, [idle_source] * 2), ("human", BOSS_PILOT), "cinder", journal=False
    )
    for _ in range(300):
        match.advance()
    game.ui.screens.push(viewer := Viewer(game.ui, game.profile, match.recorder.replay()))
    viewer.mode.seek(290)
    game.tap("tab")
    assert [row.label for row in game.screen.rows()] == ["Play on from here"]
    game.tap("enter")
    game.wait(120)
    replay = game.screen.mode.recorder.replay()
    assert (replay.pilots, verify(replay)) == (("human", BOSS_PILOT), None) and replay.length > 300
    game.ui.screens.go_home()


def test_a_hit_on_every_step_of_a_long_replay_takes_few_shapes(game):
    marks = Marks()
    marks.all += [Mark(step, "hit", step % 2, 0.01) for step in range(50_000)]
    brush = Brush(game.ui.canvas.font, 1)
    Timeline(marks, 50_000).paint_marks(brush, len(marks.all))
    assert BAR.width / COLUMN < len(brush.vertices) / 4 < 2 * BAR.width / COLUMN + 5
