"""Training and the tutorial, as a part of the walk through every screen."""

from tests.support.menus import TRAINING, TUTORIAL


def training(player):
    player.choose(TRAINING)
    player.tap("tab", "tab")
    yield "overdrive-select"
    player.tap("tab")
    yield "training-select"
    player.tap("d", "enter", "enter", "escape")
    player.choose(4)
    yield "training-menu"
    player.tap("escape")
    player.play("fire:110 down:22 idle:3 down:22 special:3 up:44 right:5 idle:4 right:5 special:2")
    yield "training"


def tutorial(player):
    player.choose(TUTORIAL)
    while player.at == "TutorialScreen":
        if player.screen.mode.lesson.combo == "triple":
            player.play("right:4 idle:4 right:22 special:1 idle:5")
        yield f"lesson-{player.screen.mode.number + 1:02}"
        player.tap("backspace")
    yield "tutorial-done"
