"""The way to each mode from the title, for `Player.choose`, and shortcuts through some screens."""

VERSUS, ONLINE, SOLO, REPLAYS, MANUAL, OPTIONS = range(6)
ARCADE, SURVIVAL, TRIALS, TRAINING, TUTORIAL = ((SOLO, row) for row in range(5))
MODES = (VERSUS,), (ONLINE,), ARCADE, SURVIVAL, TRIALS, TRAINING, TUTORIAL, (REPLAYS,), (MANUAL,), (OPTIONS,)


def end_match(player, winner):
    """Cut a match short: each round runs out of time with `winner` ahead."""
    match = player.screen
    while player.screen is match:
        if match.state.phase == "fight":
            match.state.ships[1 - winner].hp, match.state.time_left = 1, 1
        match.state.wait = min(match.state.wait, 2)
        player.wait()


def answer(player, hardware, *controls):
    """Press controls in a joystick's set-up."""
    for control in controls:
        for move in (hardware.press, hardware.release):
            move(control)
            player.wait(2)
