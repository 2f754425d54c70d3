"""The lessons, their demonstrations and their advice."""

from collections import deque

import pytest
from msgspec.structs import replace

from game.config import load_config
from game.duel.buttons import DOWN, FIRE, IDLE, UP
from game.duel.match import new_match
from game.files.scripts import parse_script
from game.files.settings import Controls, Settings
from game.modes.mode import Mode
from game.modes.practice.lessons import TutorialConfig
from game.modes.practice.tutorial import Tutorial, final_fight
from game.modes.runner import MatchRunner
from game.modes.sources import cpu_source, idle_source, script_source

CONFIG = load_config("tutorial", TutorialConfig)
LESSONS = CONFIG.lessons


def tutorial_at(title, script="", long_ticks=None):
    """The tutorial at a lesson, in which the player presses `script`."""
    settings = Settings(controls=Controls(long_press_ticks=long_ticks))
    tutorial = Tutorial(settings, script_source(parse_script(script)))
    while tutorial.lesson.title != title:
        tutorial.skip()
    return tutorial


def played(title, script):
    tutorial = tutorial_at(title, script)
    for _ in parse_script(script):
        tutorial.advance()
    return tutorial


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.title)
@pytest.mark.parametrize("long_ticks", [8, 18, 40])
def test_each_demonstration_succeeds_and_then_hands_over(lesson, long_ticks):
    tutorial = tutorial_at(lesson.title, long_ticks=long_ticks)
    tutorial.begin(demonstrate=True)
    passed = False
    for _ in range(1200):
        tutorial.advance()
        passed |= tutorial.passed
        if not tutorial.demonstrating:
            break
    assert passed
    assert (tutorial.lesson, tutorial.remark, tutorial.passed) == (lesson, "Your turn.", False)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.title)
def test_no_lesson_is_passed_by_doing_nothing(lesson):
    tutorial, remarks = tutorial_at(lesson.title), set()
    first = tutorial.attempt
    for _ in range(900):
        tutorial.advance()
        remarks.add(tutorial.remark)
        assert not tutorial.passed
        if tutorial.attempt is not first:
            break
    assert remarks == {"", lesson.advice}
    assert tutorial.remark == ""  # The advice does not stay up through the next attempt.


@pytest.mark.parametrize(
    ("title", "script", "reason"),
    [
        ("Triple shot", "right:4 idle:4 right:18", "Second press too long"),
        ("Triple shot", "right:18 idle:4 right:4", "First press too long"),
        ("Triple shot", "right:4 idle:4 right:4 idle:21", "Special came too late"),
        ("Triple shot", "right:4 idle:21 right:4", "Second press came too late"),
        ("Triple shot", "right:4 idle:2 up:3 idle:2 right:4", "Second press came after another direction"),
        ("Triple shot", "right:4", "Second press missing: it is forward"),
        ("Triple shot", "left:4 idle:4 left:4", "First press missing: it is forward"),
        ("Triple shot", "left:20", "First press missing"),
        ("Ground-to-air torpedoes", "down:20 idle:3 down:10", "Second press too short"),
        ("Laser beam", "left:17", "Press too short"),
        ("Laser beam", "left:20 right:3", "Pressing forward afterwards cancelled it"),
        ("Laser beam", "left:1 left+down:19 left:2 left+down:19", "also made Torpedoes"),
        ("Fan", "right:4 up:4 down:4", "Third press missing: it is back"),
        ("Fan", "right:4 up:4 left:4 down:19", "Fourth press too long"),
    ],
)
def test_a_failed_motion_gets_its_precise_reason(title, script, reason):
    tutorial = played(title, f"{script} special:1 idle:5")
    assert reason in tutorial.remark
    assert not tutorial.passed


def test_a_second_attempt_is_judged_on_its_own():
    tutorial = played("Triple shot", "right:4 idle:4 right:18 special:1 idle:25 right:4 special:1 idle:5")
    assert "Second press missing" in tutorial.remark


def newcomer():
    """Holds fire, and flies to the height that the opponent had half a second ago. No combo, no dodge."""
    heights = deque(maxlen=30)

    def buttons(state, step):
        heights.append(state.ships[1].y)
        gap = heights[0] - state.ships[0].y
        return FIRE | (UP if gap > 15 else DOWN if gap < -15 else IDLE)

    return buttons


def winner_of_the_fight(source, seed):
    state = new_match(replace(final_fight(CONFIG), seed=seed))
    Mode(MatchRunner(state, (source, cpu_source(CONFIG.fight.cpu, 1, seed))), ("script", "easy")).run()
    return state.leader


def test_a_newcomer_mostly_wins_the_last_fight_but_not_by_doing_nothing():
    assert [winner_of_the_fight(newcomer(), seed) for seed in range(8)].count(0) >= 5
    assert winner_of_the_fight(idle_source, 0) == 1
