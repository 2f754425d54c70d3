"""The top of the screen: names, HP, EP, the timer and rounds won."""

from collections.abc import Sequence

from game.duel.arena import HEIGHT, TICK_RATE, WIDTH
from game.duel.events import Event, Hit
from game.duel.rules import BOSS, BossRules, ShipSpec
from game.duel.state import State
from game.language import tr
from game.view.palette import ALERT, DIM, ENERGY, INK, MUTED, PLAYERS, WHITE, faded
from game.view.ui import glyphs
from game.view.ui.brush import SLANT, Align, Brush, Rect, around, mixed
from game.view.ui.canvas import HUD, Canvas, Layer, MemoLayer

TRAIL_HOLD = 0.6
"""Seconds for which lost HP stays lit before it drains."""
TRAIL_DRAIN = 0.8
"""Full bars a second."""
LOW_HP = 0.25
LAST_SECONDS = 10

_MARGIN = 14
_BAR = 300
_BAR_START = _MARGIN + 42
_BOSS_BAR = Rect(_BAR_START + 10, 415, _BAR - 8, 18.5)
_PHASE_GAP = 4


class Gauges:
    def __init__(self, canvas: Canvas, *, timed: bool) -> None:
        self._timed = timed
        self._plates, self._timer = Layer(canvas, HUD), Layer(canvas, HUD)
        self._hp_bars = Layer(canvas, HUD), Layer(canvas, HUD)
        self._ep_bars = MemoLayer(canvas, HUD), MemoLayer(canvas, HUD)
        self.layers = [self._plates, self._timer, *self._hp_bars, *self._ep_bars]
        self._trails = [0.0, 0.0]
        self._holds = [0.0, 0.0]

    def on_tick(self, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, Hit):
                self._holds[event.target] = TRAIL_HOLD

    def reset(self) -> None:
        self._trails = [0.0, 0.0]

    def draw(self, state: State, tags: tuple[str, str], dt: float) -> None:
        specs = state.ships[0].spec, state.ships[1].spec
        to_win = state.rules.match.rounds_to_win if self._timed and not state.boss else 0
        self._plates.show(_plates, specs, tags, state.wins, to_win, bool(state.boss))
        self._timer.show(_timer, -(-state.time_left // TICK_RATE) if self._timed else None)
        for player, ship in enumerate(state.ships):
            self._holds[player] -= dt
            drained = TRAIL_DRAIN * ship.spec.hp * dt if self._holds[player] < 0 else 0
            self._trails[player] = max(ship.hp, self._trails[player] - drained)
            trail = round(self._trails[player])
            if state.boss and player == BOSS:
                shielded = state.boss.stage == "break"
                self._hp_bars[player].show(_boss_bar, state.boss_rules, ship.hp, trail, shielded)
                self._ep_bars[player].show(_phase, state.boss.phase, len(state.boss_rules.phases))
            else:
                self._hp_bars[player].show(_hp_bar, player, ship.hp, trail, ship.spec.hp)
                self._ep_bars[player].show(_ep_bar, player, ship.ep, ship.spec.ep)


def _x(player: int, x: float) -> float:
    """Player 2's gauges mirror player 1's."""
    return WIDTH - x if player else x


def _area(player: int, left: float, bottom: float, width: float, height: float) -> Rect:
    return Rect(WIDTH - left - width if player else left, bottom, width, height)


def _plates(
    brush: Brush,
    specs: tuple[ShipSpec, ShipSpec],
    tags: tuple[str, str],
    wins: tuple[int, int],
    to_win: int,
    boss: bool,
) -> None:
    for player, spec in enumerate(specs):
        colour, slant = PLAYERS[player], -SLANT if player else SLANT
        outward: Align = "right" if player else "left"
        brush.box(_area(player, -8, 411, 376, HEIGHT - 411), faded(INK, 0.72), slant=slant)
        tag = _area(player, _MARGIN, 436.5, brush.font.width(tags[player], "display", 9) + 12, 11)
        brush.box(tag, colour, slant=slant)
        brush.headline(tags[player], tag.x, tag.y, 9, INK, align="centre")
        start = _MARGIN + tag.width + 7
        room = 350 - 13 * to_win - start
        brush.headline(spec.name.upper(), _x(player, start), 442, 11, align=outward, room=room)
        brush.text(tr("HP"), _x(player, _MARGIN), 428, 8.5, MUTED, align=outward)
        if not (boss and player == BOSS):
            brush.text(tr("EP"), _x(player, _MARGIN), 417, 8.5, MUTED, align=outward)
        for number in range(to_win):
            x = _x(player, 356 - 13 * number)
            brush.disc(x, 442, 4.4, colour if number < wins[player] else MUTED, outline=1)
            if number < wins[player]:
                brush.disc(x, 442, 2.7, WHITE)


def _timer(brush: Brush, seconds: int | None) -> None:
    brush.box(around(WIDTH / 2, 433, 48, 44), faded(INK, 0.8), radius=7)
    colour = MUTED if seconds is None else ALERT if seconds <= LAST_SECONDS else WHITE
    text = "∞" if seconds is None else str(seconds)
    brush.headline(text, WIDTH / 2 - 1, 426.5, 26, colour, align="centre", room=42)


def _hp_bar(brush: Brush, player: int, hp: int, trail: int, full: int) -> None:
    lost = [WHITE] * (trail - hp) + [faded(DIM, 0.7)] * (full - trail)
    area = _area(player, _BAR_START, 422.5, _BAR, 11)
    glyphs.segments(brush, area, [PLAYERS[player]] * hp + lost, widest=14.4, backwards=bool(player))
    colour = ALERT if hp <= full * LOW_HP else WHITE
    brush.headline(str(hp), _x(player, _MARGIN + 27), 428, 13, colour, align="centre")


def _ep_bar(brush: Brush, player: int, ep: int, full: int) -> None:
    area = _area(player, _BAR_START - 2, 414.5, _BAR, 5)
    glyphs.segments(brush, area, glyphs.filled(ep, full, ENERGY), widest=11.4, backwards=bool(player))
    brush.headline(str(ep), _x(player, _MARGIN + 27), 417, 10, ENERGY, align="centre")


def _boss_bar(brush: Brush, rules: BossRules, hp: int, trail: int, shielded: bool) -> None:
    """One length of bar for each phase. The last phase's is the outermost."""
    count, (start, bottom, width, height) = len(rules.phases), _BOSS_BAR
    pitch = (width + _PHASE_GAP) / count
    for phase in range(count):
        low, high = rules.hp_after(phase), rules.hp_after(phase - 1)
        left = start + pitch * (count - 1 - phase)
        fills = (high, faded(DIM, 0.7)), (trail, WHITE), (hp, MUTED if shielded else PLAYERS[BOSS])
        for level, colour in fills:
            length = (pitch - _PHASE_GAP) * min(1, (level - low) / max(high - low, 1))
            area = _area(BOSS, left, bottom, length, height)
            brush.box(area, mixed(colour, INK, 0.2), slant=-SLANT, to_top=colour)
    colour = ALERT if hp <= rules.hp * LOW_HP else WHITE
    brush.headline(str(hp), _x(BOSS, _MARGIN + 31), 428, 13, colour, align="centre", room=31)


def _phase(brush: Brush, phase: int, count: int) -> None:
    text = tr("PHASE {number}/{count}", number=phase + 1, count=count)
    brush.text(text, _x(BOSS, _MARGIN), 417, 8.5, MUTED, align="right", room=48)
