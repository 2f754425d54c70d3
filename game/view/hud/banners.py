"""Banners for the round, the countdown, a boss's phases, the KO and the winner. They follow the state."""

from typing import NamedTuple

from game.duel.arena import TICK_RATE, WIDTH
from game.duel.match import countdown_number, is_decided
from game.duel.rules import BOSS
from game.duel.state import BossState, State
from game.language import tr
from game.view.palette import ALERT, ENERGY, INK, PLAYERS, WHITE, Colour, faded
from game.view.ui.brush import Brush, Rect
from game.view.ui.canvas import BANNER, Canvas, Layer

FIGHT_TICKS = 30
RESULT_TICKS = 85
"""How long "K.O." is shown before the winner is named."""
SINKING_TICKS = 240
"""When the winner is named after a boss's destruction."""
PHASE_TICKS = 80
ENTRANCE_TICKS = 7
HEIGHTS = 322, 235, 125
BELOW_VICTORY = 112
"""The height of the winner's name: the scene keeps the winner above it, except over a boss's wreck."""
BELOW_SHIPS = 110
"""The height of a boss's warning, which leaves the entrances in view."""


class Banner(NamedTuple):
    title: str
    line: str = ""
    colour: Colour = WHITE
    digit: int = 0
    alarm: bool = False
    """Whether it spans the screen, between hazard stripes."""


class Banners:
    def __init__(self, canvas: Canvas) -> None:
        self._layer = Layer(canvas, BANNER)
        self.layers = [self._layer]
        self._phase_height: tuple[int, float] | None = None
        """The tick on which a boss's break began, and its banner's height, which stays as the ships move."""
        self._counted_down = False
        """Whether a countdown was drawn. A playback that starts after it shows no "FIGHT!" either."""

    def draw(self, state: State, alpha: float) -> None:
        rules = state.rules.match
        fought = rules.round_seconds * TICK_RATE - state.time_left
        self._counted_down |= state.phase == "countdown"
        if state.phase == "countdown" and state.boss:
            line = tr("THE {ship} APPROACHES", ship=state.ships[BOSS].spec.name.upper())
            banner = Banner(tr("WARNING"), line, ALERT, countdown_number(state), alarm=True)
            self._show(banner, rules.countdown_ticks - state.wait + alpha, state.wait, BELOW_SHIPS)
        elif state.phase == "countdown":
            last = state.round == rules.max_rounds or min(state.wins) == rules.rounds_to_win - 1 > 0
            title = tr("FINAL ROUND") if last else tr("ROUND {number}", number=state.round)
            age = rules.countdown_ticks - state.wait + alpha
            self._show(Banner(title, digit=countdown_number(state)), age, state.wait)
        elif state.phase == "fight" and self._counted_down and fought < FIGHT_TICKS:
            self._show(Banner(tr("FIGHT!"), colour=ENERGY), fought + alpha, FIGHT_TICKS - fought - alpha)
        elif state.phase == "fight" and state.boss and state.boss.stage == "break":
            self._draw_phase(state, state.boss, alpha)
        elif state.phase == "aftermath":
            self._draw_result(state, rules.aftermath_ticks - state.wait + alpha)
        else:
            self._layer.clear()

    def _draw_phase(self, state: State, boss: BossState, alpha: float) -> None:
        last = boss.phase == len(state.boss_rules.phases) - 1
        title = tr("FINAL PHASE") if last else tr("PHASE {number}", number=boss.phase + 1)
        left = min(PHASE_TICKS, boss.length) - boss.age - alpha
        if not self._phase_height or self._phase_height[0] != state.tick - boss.age:
            self._phase_height = state.tick - boss.age, clear_height(state)
        self._show(Banner(title, colour=PLAYERS[BOSS]), boss.age + alpha, left, self._phase_height[1])

    def _draw_result(self, state: State, age: float) -> None:
        result = state.results[-1]
        if age < RESULT_TICKS:
            knock_out = tr("DOUBLE K.O.") if result.winner is None else tr("K.O.")
            banner = Banner(knock_out if result.reason == "ko" else tr("TIME"))
            # Skip the entrance, so that it appears with the hit.
            self._show(banner, age + ENTRANCE_TICKS, RESULT_TICKS - age, clear_height(state))
            return
        decided, sunk = is_decided(state), state.boss and not state.ships[BOSS].hp
        winner = state.leader if decided else result.winner
        if winner is None:
            title, line, colour = tr("DRAW"), "", WHITE
        else:
            title, colour = state.ships[winner].spec.name.upper(), PLAYERS[winner]
            line = tr("WINS THE MATCH") if decided else tr("WINS THE ROUND")
            if title == state.ships[1 - winner].spec.name.upper():
                title = f"{tr('P{number}', number=winner + 1)} · {title}"
        y = clear_height(state) if result.winner is None else BELOW_VICTORY
        start, y = (SINKING_TICKS, HEIGHTS[0]) if sunk else (RESULT_TICKS, y)
        self._show(Banner(title, line, colour), age - start, state.wait, y)

    def _show(self, banner: Banner, age: float, left: float, y: float = HEIGHTS[0]) -> None:
        """`age` and `left` are ticks."""
        if min(age, left) < 0:
            self._layer.clear()
            return
        self._layer.show(_banner, banner)
        arrived = min(1.0, age / ENTRANCE_TICKS)
        self._layer.node.set_pos(WIDTH / 2 - 60 * (1 - arrived) ** 2, 0, y)
        self._layer.node.set_alpha_scale(max(0.0, min(arrived, left / ENTRANCE_TICKS)))


def clear_height(state: State) -> float:
    """The first of `HEIGHTS` at which a banner covers no ship."""
    return max(HEIGHTS, key=lambda y: min(80, *(abs(y - ship.y) for ship in state.ships)))


def _banner(brush: Brush, banner: Banner) -> None:
    title, line, colour, digit, alarm = banner
    size = 46 if line else 58
    if alarm:
        _hazard_band(brush, colour)
    else:
        _plate(brush, min(680.0, brush.font.width(title, "display", size)) / 2 + 40, colour)
    brush.headline(title, -2, 8 if line else 0, size, colour, align="centre", room=680)
    if line:
        brush.headline(line, -6, -20, 15, align="centre")
    if digit:
        y = 120 if alarm else -64
        brush.disc(0, y, 24, faded(INK, 0.62))
        brush.disc(0, y, 24, ENERGY, outline=2)
        brush.headline(str(digit), -1, y, 36, ENERGY, align="centre")


def _plate(brush: Brush, reach: float, colour: Colour) -> None:
    brush.plate(Rect(-reach, -31, 2 * reach, 62), faded(INK, 0.62))
    for side in (-1, 1):
        for number, width in enumerate((7, 3)):
            x = side * (reach + 8 + 10 * number)
            brush.plate(Rect(x - width / 2, -31, width, 62), colour)


def _hazard_band(brush: Brush, colour: Colour) -> None:
    reach = WIDTH // 2 + 72  # It slides in, and must still span the screen.
    brush.box(Rect(-reach, -43, 2 * reach, 86), faded(INK, 0.72))
    for bottom in (-41, 34):
        for left in range(-reach, reach, 24):
            brush.box(Rect(left, bottom, 13, 7), colour, slant=1)
