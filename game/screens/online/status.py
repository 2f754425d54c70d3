"""What the screens show of a session: the players' names, the ping and the input delay."""

from collections.abc import Callable

from game.duel.arena import TICK_RATE
from game.files.profile import Profile
from game.files.settings import MAX_INPUT_DELAY
from game.language import tr
from game.net.session import Session
from game.screens.common.labels import tag
from game.screens.common.menu import choice
from game.view.palette import ALERT, DIM, ENERGY, GOOD, INK, WHITE, faded
from game.view.ui.brush import Align, Brush, Rect
from game.view.ui.canvas import Layer
from game.view.ui.widgets import Row

DELAYS: list[int | None] = [None, *range(MAX_INPUT_DELAY + 1)]
PING_SECONDS = 0.5
"""The ping that is shown changes no more often."""
BAR_LIMITS_MS = (250, 150, 80)
"""One bar is always lit, and one more for each of these that the ping is under."""


class Status:
    """One line on its own layer, so that a new ping does not repaint the screen."""

    def __init__(self, layer: Layer, session: Session, x: float, y: float, size: float, align: Align) -> None:
        self._layer, self._session, self._place = layer, session, (x, y, size, align)
        self._ping: int | None = None
        self._age = 0.0

    def draw(self, dt: float) -> None:
        session = self._session
        self._age += dt
        if self._ping is None or self._age >= PING_SECONDS:
            self._ping, self._age = session.ping_ms, 0
        parts = [tr("Ping {ms} ms", ms="–" if self._ping is None else self._ping)]
        parts += [tr("relayed")] if session.relayed else []
        if session.input_delay is None:
            parts.append(tr("delay {ticks} (auto)", ticks=session.delay))
        else:
            parts.append(tr("delay {ticks}", ticks=session.input_delay))
        bars = 0 if self._ping is None else 1 + sum(self._ping < limit for limit in BAR_LIMITS_MS)
        self._layer.show(_paint, " · ".join(parts), bars, *self._place)


def player_tag(session: Session, player: int, pilot: str = "human") -> str:
    return " · ".join(filter(None, (tag(player, pilot), session.lobby.names[player].strip())))


def player_name(session: Session, player: int) -> str:
    return session.lobby.names[player].strip() or tag(player)


def set_delay(profile: Profile, session: Session, delay: int | None) -> None:
    """The setting is written with the next save, because a match must not wait for the disk."""
    session.input_delay = profile.settings.online.input_delay = delay


def delay_row(current: int | None, choose: Callable[[int | None], object]) -> Row:
    hint = tr("More delay means fewer corrections on screen. Automatic follows the ping.")
    return choice(tr("Input delay"), {delay: _delay_text(delay) for delay in DELAYS}, current, choose, hint)


def _delay_text(ticks: int | None) -> str:
    return tr("Automatic") if ticks is None else f"{ticks} ({round(1000 * ticks / TICK_RATE)} ms)"


def _paint(brush: Brush, text: str, bars: int, x: float, y: float, size: float, align: Align) -> None:
    width = brush.font.width(text, "body", size) + size * 3.4
    plate = Rect(x - width if align == "right" else x, y - size * 0.85, width, size * 1.7)
    brush.plate(plate, faded(INK, 0.72))
    colour = GOOD if bars > 2 else ENERGY if bars == 2 else ALERT
    for bar in range(len(BAR_LIMITS_MS) + 1):
        area = Rect(plate.left + size * (0.7 + 0.38 * bar), y - size / 2, size * 0.25, size * (bar + 1) / 4)
        brush.box(area, colour if bar < bars else DIM)
    brush.text(text, plate.left + size * 2.7, y, size, WHITE)
