"""Text that follows the ships: damage, deflections, denials, the armed combo and refusals."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.duel.arena import SUBUNITS
from game.duel.combos import refusal_reason
from game.duel.events import ComboUsed, Deflected, Denied, Event, Hit, Refused, RoundOver
from game.duel.listener import MAX_ROLLBACK
from game.duel.movement import extra_size
from game.duel.rules import BOSS, cost
from game.duel.state import Projectile, State
from game.duel.weapons.beam import BeamInterrupted
from game.duel.weapons.charge import Blocked
from game.duel.weapons.guard import Parried
from game.language import tr
from game.view.hit_weight import is_heavy
from game.view.hud.label_layout import free_place
from game.view.hud.label_painters import paint_armed, paint_damage, paint_denial, paint_refusal, paint_word
from game.view.hud.weapon_texts import own_combo
from game.view.palette import ALERT, PLAYERS, WHITE, Colour
from game.view.ui.brush import Brush, Pair, Rect, around
from game.view.ui.canvas import SHIP_LABELS, Canvas, Layer

MERGE_SECONDS = 0.25
"""Hits this close together show as one sum, as a point-blank fan's do."""
POP_SECONDS, FADE_SECONDS = 0.18, 0.2
HULL = 76, 40
"""About the size of a ship as it is drawn. Labels keep clear of it."""
SEE_THROUGH, PROJECTILE_REACH = 0.35, 12
"""An opaque label drops to this opacity while a projectile's centre is this near it."""


class Style(NamedTuple):
    seconds: float
    behind: float
    """How far it is from its ship's centre, away from the opponent."""
    above: float
    rise: float = 0
    pop: float = 0
    """How much larger it starts."""
    opaque: bool = False
    """Whether its text is on a plate, which would hide a projectile."""


DAMAGE = Style(0.9, behind=24, above=35, rise=12, pop=0.4)
DENIAL = Style(0.9, behind=0, above=-33, pop=1.1, opaque=True)
REFUSAL = Style(1.1, behind=0, above=-31, opaque=True)
HINT = Style(math.inf, behind=0, above=-31, opaque=True)
WORD = Style(0.7, behind=-22, above=29, rise=5, pop=0.25)


class _Label:
    def __init__(self, canvas: Canvas, player: int, style: Style) -> None:
        self.layer, self.player, self._style = Layer(canvas, SHIP_LABELS), player, style
        self.age = math.inf
        self._side = 1
        """1 where its style puts it, or -1 on the other side of the ship."""
        self._offset: Pair | None = None
        self._size, self._opacity = (0.0, 0.0), 1.0

    @property
    def alive(self) -> bool:
        return self.age < self._style.seconds

    def show(self, painter: Callable[..., Pair], *values: object) -> None:
        self.layer.show(self._paint, painter, values)

    def start(self) -> None:
        if not self.alive:
            self._side, self._offset, self._opacity = 1, None, 1
        self.age = 0

    def end(self) -> None:
        self.age = math.inf
        self.layer.clear()

    def place(self, ship: Rect, opponent: Rect, taken: list[Rect], bounds: Rect, *, pop: bool) -> Rect | None:
        """Move it beside `ship`, clear of `taken`. Returns its area, or None if there is no room."""
        style = self._style
        scale = 1 + pop * style.pop * max(0, 1 - self.age / POP_SECONDS) ** 2
        width, height = self._size
        # A boss's labels are outside its taller hull, at the end that the opponent is hitting.
        behind = style.behind - (ship.width - HULL[0]) * 0.7
        x = ship.x + behind * max(-1, min(1, (ship.x - opponent.x) / 30))
        above = style.above + math.copysign(ship.height - HULL[1], style.above) / 2
        above += style.rise * (1 - (1 - self.age / style.seconds) ** 3)
        if abs(opponent.x - ship.x) < HULL[0] and 0.2 < self._side * (opponent.y - ship.y) / above < 2.2:
            self._side, self._offset = -self._side, None  # Or it would seem to belong to the opponent.
        wanted = around(x, ship.y + self._side * above, width * scale, height * scale)
        last = self._offset and (ship.x + self._offset[0], ship.y + self._offset[1])
        if area := free_place(wanted, last, taken, bounds):
            self._offset = area.x - ship.x, area.y - ship.y
            self.layer.node.set_pos_hpr_scale(area.x, 0, area.y, 0, 0, 0, scale, scale, scale)
        return area

    def fade(self, area: Rect, projectiles: Sequence[Projectile], dt: float) -> None:
        if self._style.opaque and _covers_any(area, projectiles):
            self._opacity = SEE_THROUGH
        else:
            self._opacity = min(1, self._opacity + dt / FADE_SECONDS)
        self.layer.node.set_alpha_scale(min(self._opacity, (self._style.seconds - self.age) / FADE_SECONDS))

    def _paint(self, brush: Brush, painter: Callable[..., Pair], values: tuple[object, ...]) -> None:
        self._size = painter(brush, *values)


class ShipLabels:
    """No label leaves `bounds`, or covers a hull or another label. Only the `hinted` players get refusals."""

    def __init__(self, canvas: Canvas, bounds: Rect, hinted: tuple[bool, bool]) -> None:
        self._bounds, self._hinted = bounds, hinted
        pairs = [
            [_Label(canvas, n, style) for n in (0, 1)] for style in (DAMAGE, DENIAL, REFUSAL, HINT, WORD)
        ]
        self._damage, self._denials, self._refusals, self._hints, self._words = pairs
        self._labels = [label for pair in pairs for label in pair]
        """In the order in which they choose their places."""
        self._totals = [0, 0]
        self._withdrawn_at: dict[int, int] = {}
        """The tick on which a rollback last withdrew a hit on each player."""
        self._denied_combos = ["", ""]
        self.layers = [label.layer for label in self._labels]

    def on_tick(self, state: State, events: Sequence[Event]) -> None:
        for event in events:
            match event:
                case Hit(player, damage=damage):
                    earlier = self._totals[player] if self._damage[player].age < MERGE_SECONDS else 0
                    self._damage[player].start()
                    if state.tick <= self._withdrawn_at.pop(player, -math.inf) + MAX_ROLLBACK:
                        self._damage[player].age = POP_SECONDS  # The hit has only moved to another tick.
                    self._show_damage(state, player, earlier + damage)
                case Denied(player, combo) if not (state.boss and player == BOSS):  # It staggers instead.
                    spec = own_combo(state.rules.combos[combo], state.ships[player].spec)
                    self._denials[player].show(paint_denial, spec, player)
                    self._denials[player].start()
                    self._denied_combos[player] = combo
                    self._refusals[player].end()
                case Refused(player, combo=combo):
                    if self._hinted[player] and not self._was_denied(player, combo):
                        self._refusals[player].show(paint_refusal, refusal_text(state, event))
                        self._refusals[player].start()
                case RoundOver():
                    for label in self._denials + self._refusals:
                        label.end()
                case ComboUsed(player):
                    self._refusals[player].end()
                case Deflected(player) | BeamInterrupted(player) | Blocked(player) | Parried(player):
                    self._words[player].show(paint_word, *_word(event))
                    self._words[player].start()

    def withdraw(self, state: State, events: Sequence[Event]) -> None:
        for event in events:
            match event:
                case Hit(player, damage=damage):
                    self._show_damage(state, player, max(0, self._totals[player] - damage))
                    self._withdrawn_at[player] = state.tick
                case Denied(player):
                    self._denials[player].end()
                case Refused(player):
                    self._refusals[player].end()
                case Deflected(player) | BeamInterrupted(player) | Blocked(player) | Parried(player):
                    self._words[player].end()

    def reset(self) -> None:
        self._withdrawn_at.clear()
        for label in self._labels:
            label.end()

    def draw(self, state: State, armed: Sequence[str | None], alpha: float, dt: float, *, pop: bool) -> None:
        for player, combo in enumerate(armed):
            self._show_hint(state, player, combo)
        if not (shown := [label for label in self._labels if label.age < math.inf]):
            return
        lag = 1 - alpha if state.phase == "fight" else 0
        hulls = [_hull(state, player, lag) for player in (0, 1)]
        taken = hulls.copy()
        for label in shown:
            label.age += dt
            ship, opponent = hulls[label.player], hulls[1 - label.player]
            if label.alive and (area := label.place(ship, opponent, taken, self._bounds, pop=pop)):
                taken.append(area)
                label.fade(area, state.projectiles, dt)
            else:
                label.end()

    def _show_damage(self, state: State, player: int, total: int) -> None:
        self._totals[player] = total
        if total:
            self._damage[player].show(paint_damage, total, player, is_heavy(state, player, total))
        else:
            self._damage[player].end()

    def _show_hint(self, state: State, player: int, combo: str | None) -> None:
        hint = self._hints[player]
        if combo and not (self._refusals[player].alive or self._was_denied(player, combo)):
            spec = own_combo(state.rules.combos[combo], state.ships[player].spec)
            hint.show(paint_armed, spec, PLAYERS[player], not refusal_reason(state, player, combo))
            hint.start()
        else:
            hint.end()

    def _was_denied(self, player: int, combo: str | None) -> bool:
        """Whether DENIED already says why this combo cannot fire."""
        return self._denials[player].alive and self._denied_combos[player] == combo


def refusal_text(state: State, refused: Refused) -> str:
    if refused.combo is None:
        return tr("No combo entered")
    ship = state.ships[refused.player].spec
    spec = own_combo(state.rules.combos[refused.combo], ship)
    name, price = tr(spec.name), cost(spec, ship)
    if price > ship.ep:
        return tr("{combo}: this ship can never pay {cost} EP", combo=name, cost=price)
    if refused.reason == "cooldown":
        return tr("{combo}: slot on cooldown", combo=name)
    return tr("{combo}: needs {cost} EP", combo=name, cost=price)


def _hull(state: State, player: int, lag: float) -> Rect:
    ship, (across, up) = state.ships[player], extra_size(state, player)
    return around(ship.x - ship.dx * lag, ship.y - ship.dy * lag, HULL[0] + 2 * across, HULL[1] + 2 * up)


def _covers_any(area: Rect, projectiles: Sequence[Projectile]) -> bool:
    near = around(area.x, area.y, area.width + 2 * PROJECTILE_REACH, area.height + 2 * PROJECTILE_REACH)
    return any(near.contains(each.x / SUBUNITS, each.y / SUBUNITS) for each in projectiles)


def _word(event: Deflected | BeamInterrupted | Blocked | Parried) -> tuple[str, Colour]:
    match event:
        case Deflected(target):
            return tr("DEFLECTED"), PLAYERS[target]
        case BeamInterrupted():
            return tr("INTERRUPTED"), ALERT
        case Parried(returned=True):
            return tr("RETURNED"), WHITE
    return tr("BLOCKED"), WHITE
