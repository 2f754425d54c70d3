"""Training and the tutorial, as a part of the walk through every screen."""

from tests.support.menus import TRAINING, TUTORIAL, end_match

RECORD, AIDS, TIMINGS = 2, 4, 5


def training(player):
    player.choose(TRAINING)
    player.tap("tab", "tab")
    yield "overdrive-select"
    player.tap("d", "enter", "enter")
    player.play("left:3 idle:3 left:3 special:1 idle:80")
    yield "training-timing-bar"
    player.tap("escape")
    player.choose(TIMINGS)
    yield "training-timings-overdrive"
    player.tap("escape")
    player.choose(-3)
    player.tap("tab")
    yield "training-select"
    player.tap("enter", "enter", "escape")
    player.choose(TIMINGS)
    yield "training-timings"
    player.tap("escape")
    player.focus(AIDS)
    yield "training-menu"
    player.tap("enter", "enter")
    yield "training-aids"
    player.tap("escape", "escape")
    player.play("fire:110 down:22 idle:3 down:22 special:3 up:44 right:5 idle:4 right:5 special:2")
    yield "training"
    player.tap("escape")
    player.choose(RECORD)
    yield "training-count-in"
    player.play("idle:120 up:70")
    yield "training-recording"


def tutorial(player):
    player.choose(TUTORIAL)
    while player.at == "TutorialScreen":
        if player.screen.mode.lesson.combo == "triple":
            player.play("right:4 idle:4 right:22 special:1 idle:5")
        yield f"lesson-{player.screen.mode.number + 1:02}"
        player.tap("backspace")
    yield "tutorial-fight-introduction"
    player.tap("enter")
    yield "tutorial-fight"
    for winner, name in ((1, "tutorial-lost"), (0, "tutorial-won")):
        end_match(player, winner)
        player.focus(0)
        yield name
        player.tap("enter")
    yield "tutorial-done"
