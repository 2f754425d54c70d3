import pytest

from game.duel.buttons import IDLE
from game.duel.rules import Setup
from game.files.rulesets import load_rules
from game.files.scripts import parse_script
from game.files.settings import Controls, Settings
from game.screens.plans import with_threshold
from game.screens.practice.course import Course
from game.screens.practice.lessons import LESSONS, SEED, SHIPS
from tests.support.player import launched

# Not the demonstrations: a player's own, untidier way through each lesson.
ANSWERS = [
    "up:27 right:42 idle:5 down:47 right:36 idle:9 left:80",
    "down:12 right:80",
    "fire:100 idle:8 fire:200",
    "up:18 fire:400",
    "right:9 idle:12 right:6 right+special:3",
    "down:25 idle:9 down:21 down+special:4",
    "left:12 left+up:6 left:20 left+special:2",
    "right:4 right+up:4 up:4 up+left:4 left:4 left+down:4 down:5 special:3",
    "idle:185 up:55",
    "idle:252 left:25",
    "idle:100 left:22 special:2",
]


def course_at(title, long_ticks=None):
    course = Course(
        with_threshold(
            Setup(load_rules(), SHIPS, SEED), Settings(controls=Controls(long_press_ticks=long_ticks))
        )
    )
    while course.lesson.title != title:
        course.skip()
    return course


def play(course, script):
    for buttons in parse_script(script):
        course.tick(buttons)


def test_the_tutorial_is_offered_and_can_be_played_through_by_the_keys():
    with launched(first_time=True) as player:
        player.tap("enter")
        course = player.screen.course
        for number, answer in enumerate(ANSWERS):
            assert course.number == number
            attempt = course.attempt
            for step in answer.split():
                for _ in range(int(step.split(":")[1])):
                    if course.attempt is attempt:
                        player.hold(step.split(":")[0])
            player.hold("idle")
            player.until(lambda number=number: course.number > number, most=600)
        assert player.sees("READY TO FLY")
    with launched(first_time=True) as player:
        assert player.at == "Title"


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.title)
@pytest.mark.parametrize("long_ticks", [8, 18, 40])
def test_each_demonstration_succeeds_and_then_hands_over(lesson, long_ticks):
    course = course_at(lesson.title, long_ticks)
    course.begin(demonstrate=True)
    passed = False
    for _ in range(1200):
        course.tick(IDLE)
        passed |= course.passed
        course.move_on()
        if not course.demonstrating:
            break
    assert passed
    assert (course.lesson, course.remark, course.passed) == (lesson, "Your turn.", False)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.title)
def test_no_lesson_is_passed_by_doing_nothing(lesson):
    course = course_at(lesson.title)
    for _ in range(900):
        course.tick(IDLE)
        assert not course.passed
        course.move_on()
    assert course.remark == lesson.advice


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
    course = course_at(title)
    play(course, f"{script} special:1 idle:5")
    assert reason in course.remark
    assert not course.passed


def test_a_second_attempt_is_judged_on_its_own():
    course = course_at("Triple shot")
    play(course, "right:4 idle:4 right:18 special:1 idle:25 right:4 special:1 idle:5")
    assert "Second press missing" in course.remark
