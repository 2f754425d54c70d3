from game.files.replays.codec import read_replay
from game.files.replays.library import list_replays
from tests.support.menus import MANUAL, TUTORIAL, end_match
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
    "left:5 idle:9 left:7 special:2",
    "idle:100 left:22 special:2",
    "left:5 idle:9 left:7 special:2",
]


def test_the_tutorial_is_offered_and_can_be_played_through_by_the_keys():
    with launched(first_time=True) as player:
        player.tap("enter")
        course = player.screen.mode
        for number, answer in enumerate(ANSWERS):
            assert course.number == number
            attempt = course.attempt
            for step in answer.split():
                for _ in range(int(step.split(":")[1])):
                    if course.attempt is attempt:
                        player.hold(step.split(":")[0])
            player.hold("idle")
            player.until(lambda number=number: course.number > number, most=600)
        assert player.sees("A REAL FIGHT") and player.sees("14/14")
    with launched(first_time=True) as player:
        assert player.at == "Title"


def reach_the_fight(player):
    player.choose(TUTORIAL)
    player.tap("escape")
    player.choose("Skip to the fight")


def test_a_lost_fight_can_be_tried_again_and_a_won_one_leads_on(player):
    reach_the_fight(player)
    player.tap("g", "f")  # Still pressing from the last lesson.
    assert player.at == "FightIntroduction"
    player.choose("Fight!")
    assert player.screen.mode.pilots == ("human", "easy")
    end_match(player, 1)
    player.focus("Try again")
    assert player.sees("Try the torpedoes")
    player.tap("enter")
    assert player.screen.state.wins == (0, 0)
    end_match(player, 0)
    player.focus("Continue")
    assert player.sees("The tutorial is complete")
    player.tap("enter")
    assert [read_replay(entry.path).mode for entry in list_replays()] == ["tutorial"] * 2
    player.choose("Training")
    assert player.at == "TrainingSelect"


def test_the_fight_can_be_skipped_before_it_or_during_it(player):
    reach_the_fight(player)
    player.wait(30)
    player.choose("Skip the fight")
    assert player.sees("READY TO FLY")
    player.choose("Quit to title")
    reach_the_fight(player)
    player.tap("enter", "escape")
    player.choose("Skip the fight")
    assert player.sees("READY TO FLY") and not player.ui.screens.has_fight


def test_the_manual_the_lesson_and_the_pause_say_that_the_beams_warning_follows_the_targets_speed(player):
    note = "The slower its target, the longer its warning lasts."
    player.choose(MANUAL)
    assert player.sees(note)
    player.tap("escape")
    player.choose(TUTORIAL)
    while not player.sees("ESCAPE THE BEAM"):
        player.tap("backspace")
    assert player.sees("for longer if its target is slow")
    player.tap("escape")
    assert player.sees(note)
