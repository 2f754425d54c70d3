"""What a boss is doing: the race for a slot that it claims, and its stagger. It depends only on the state."""

from game.duel.arena import WIDTH
from game.duel.rules import BOSS, ComboSpec, cost
from game.duel.state import BossState, State
from game.language import tr
from game.view.hud.label_layout import overlap
from game.view.hud.ship_labels import HULL, SEE_THROUGH
from game.view.hud.slots import slot_area
from game.view.palette import DIM, ENERGY, INK, PLAYERS, WHITE, Colour, faded
from game.view.scene.weapons import combo_icon
from game.view.ui import glyphs
from game.view.ui.brush import Brush, Pair, Rect, around
from game.view.ui.canvas import HUD, SHIP_LABELS, Canvas, Layer

_TAG = around(0, 0, 124, 34)
"""The plate on the boss's hull."""
_TAG_BEHIND = 40
"""From the hull's centre, to leave its reactor and its guns in view."""
_CALL_HEIGHT, _BAR_HEIGHT = 21, 4
_FADE_TICKS = 5


class _Timed:
    """A plate, and a bar along its bottom that shows the time without being repainted."""

    def __init__(self, canvas: Canvas, depth: int) -> None:
        self.plate, self.bar = Layer(canvas, depth), Layer(canvas, depth + 1)

    def place(self, at: Pair, area: Rect, colour: Colour, share: float, opacity: float) -> None:
        """`area` is the plate's, round `at`. The bar fills `share` of it, from the boss's end."""
        self.bar.show(_bar, area.width - 8, colour)
        self.plate.node.set_pos(at[0], 0, at[1])
        self.bar.node.set_pos(at[0] + area.right - 6, 0, at[1] + area.bottom + 2)
        self.bar.node.set_sx(max(share, 0.001))
        for layer in (self.plate, self.bar):
            layer.node.set_alpha_scale(opacity)

    def clear(self) -> None:
        self.plate.clear()
        self.bar.clear()


class BossStatus:
    def __init__(self, canvas: Canvas) -> None:
        self._call, self._tag = _Timed(canvas, HUD + 3), _Timed(canvas, SHIP_LABELS - 3)
        self.layers = [layer for each in (self._call, self._tag) for layer in (each.plate, each.bar)]

    def draw(self, state: State, facings: glyphs.Facings, alpha: float) -> None:
        boss = state.boss if state.phase == "fight" else None
        if boss and boss.claim:
            shortfall = _shortfall(state, boss.claim)
            self._draw_call(state, boss, boss.claim, shortfall, alpha)
            self._tag.plate.show(_claim, state.rules.combos[boss.claim], facings, shortfall)
            self._place_tag(state, boss, PLAYERS[BOSS], _progress(boss, alpha), alpha)
            return
        self._call.clear()
        if boss and boss.stage == "stagger":
            self._tag.plate.show(_stagger, state.boss_rules.stagger_damage)
            self._place_tag(state, boss, PLAYERS[1 - BOSS], 1 - _progress(boss, alpha), alpha)
        else:
            self._tag.clear()

    def _draw_call(self, state: State, boss: BossState, combo: str, shortfall: str, alpha: float) -> None:
        slot = slot_area(list(state.rules.combos), combo)
        width = max(slot.width, 120)
        x = min(max(slot.x + 7, width / 2 + 6), WIDTH - width / 2 - 6)
        area = Rect(x - width / 2, slot.top + 3, width, _CALL_HEIGHT)
        if shortfall:
            text, colour = shortfall, WHITE
        elif state.cooldowns[combo]:
            text, colour = tr("GET READY"), WHITE
        else:
            text, colour = tr("FIRE IT FIRST!"), ENERGY
        self._call.plate.show(_call, slot, area, text, colour)
        self._call.place((0, 0), area, PLAYERS[BOSS], _progress(boss, alpha), _opacity(boss, alpha))

    def _place_tag(self, state: State, boss: BossState, colour: Colour, share: float, alpha: float) -> None:
        ship = state.ships[BOSS]
        at = ship.x - ship.facing * _TAG_BEHIND, ship.y - ship.dy * (1 - alpha)
        fighter = around(state.ships[1 - BOSS].x, state.ships[1 - BOSS].y, *HULL)
        covers = overlap(around(*at, _TAG.width, _TAG.height), fighter)
        self._tag.place(at, _TAG, colour, share, SEE_THROUGH if covers else _opacity(boss, alpha))


def _shortfall(state: State, combo: str) -> str:
    """What to say if the player cannot pay for the combo, and otherwise nothing."""
    fighter = state.ships[1 - BOSS]
    price = cost(state.rules.combos[combo], fighter.spec)
    if price > fighter.spec.ep:
        return tr("DODGE IT!")
    return tr("NEEDS {cost} EP", cost=price) if price > fighter.ep else ""


def _progress(boss: BossState, alpha: float) -> float:
    return min(1, (boss.age + alpha) / boss.length)


def _opacity(boss: BossState, alpha: float) -> float:
    return min(1, (boss.age + alpha) / _FADE_TICKS)


def _bar(brush: Brush, width: float, colour: Colour) -> None:
    brush.box(Rect(-width, 0, width, _BAR_HEIGHT), WHITE, to_right=colour)


def _timed_plate(brush: Brush, area: Rect, colour: Colour) -> None:
    brush.plate(area, faded(INK, 0.92))
    brush.plate(area, colour, outline=1.2)
    brush.box(Rect(area.left + 2, area.bottom + 2, area.width - 8, _BAR_HEIGHT), DIM)


def _call(brush: Brush, slot: Rect, area: Rect, text: str, colour: Colour) -> None:
    """A frame round the slot, and above it what the player can do."""
    brush.plate(around(slot.x, slot.y, slot.width + 5, slot.height + 5), PLAYERS[BOSS], outline=2.5)
    _timed_plate(brush, area, PLAYERS[BOSS])
    brush.headline(text, area.x, area.y + 3, 12.5, colour, align="centre", room=area.width - 12)


def _claim(brush: Brush, spec: ComboSpec, facings: glyphs.Facings, shortfall: str) -> None:
    """The combo, and its motion or else the `shortfall`, so that the player need not look down."""
    _timed_plate(brush, _TAG, PLAYERS[BOSS])
    combo_icon(brush, spec, _TAG.left + 17, 3, 19, PLAYERS[BOSS])
    motion = Rect(_TAG.left + 34, _TAG.bottom + 8, _TAG.width - 40, _TAG.height - 10)
    if shortfall:
        brush.headline(shortfall, motion.x, motion.y, 12.5, align="centre", room=motion.width)
    else:
        glyphs.motion_rows(brush, spec.motion, facings, motion, 19, 1)


def _stagger(brush: Brush, multiple: int) -> None:
    colour, room = PLAYERS[1 - BOSS], _TAG.width - 12
    _timed_plate(brush, _TAG, colour)
    brush.headline(tr("STAGGERED"), 1, 8.5, 14, colour, align="centre", room=room)
    brush.headline(tr("DAMAGE ×{multiple}", multiple=multiple), -1, -4, 10.5, align="centre", room=room)
