"""A replay in one line, for the command line."""

from game.files.replays.replay import Replay


def summary(replay: Replay) -> str:
    """Who fought, under which rules, for how long, and how it ended."""
    rules = replay.setup.rules
    names = [rules.ships[ship].name for ship in replay.setup.ships]
    score = f"{replay.wins[0]}-{replay.wins[1]}"
    if replay.winner is not None:
        ending = f"player {replay.winner + 1} ({names[replay.winner]}) wins, {score}"
    else:
        ending = f"a draw, {score}" if replay.finished else f"unfinished at {score}"
    return f"{names[0]} against {names[1]}, {rules.name} rules, {replay.length} steps: {ending}"
