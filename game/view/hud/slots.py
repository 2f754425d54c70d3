"""The shared slots at the bottom centre: each combo's motion, cooldown, last user and costs."""

from collections.abc import Sequence
from typing import Literal

from game.duel.arena import TICK_RATE, WIDTH
from game.duel.events import ComboUsed, Event, Refused, SlotReady
from game.duel.rules import ComboSpec, cost
from game.duel.state import Ship, State
from game.language import tr
from game.view.palette import ALERT, DIM, INK, MUTED, PLATE, PLAYERS, WHITE, Colour, faded
from game.view.scene.weapons import combo_icon
from game.view.ui import glyphs
from game.view.ui.brush import SLANT, Brush, Rect, around
from game.view.ui.canvas import HUD, Canvas, Layer

Affordable = Literal["can", "not yet", "never"]

FLASH_SECONDS = 0.45
_WIDEST, _HEIGHT, _GAP, _BOTTOM = 166, 36, 14, 6
_COST = 27


class Slots:
    def __init__(self, canvas: Canvas, combos: Sequence[str]) -> None:
        width = min(_WIDEST, (WIDTH - 16) / len(combos) - _GAP)
        left = (WIDTH - len(combos) * (width + _GAP) + _GAP) / 2
        self._areas = {
            combo: Rect(left + number * (width + _GAP), _BOTTOM, width, _HEIGHT)
            for number, combo in enumerate(combos)
        }
        self._panels = {combo: Layer(canvas, HUD) for combo in combos}
        # The animated parts have their own layers, so that the panels are seldom repainted.
        self._bars = {combo: Layer(canvas, HUD + 1) for combo in combos}
        self._outlines = {combo: Layer(canvas, HUD + 2) for combo in combos}
        self._flashes: dict[str, tuple[Colour, float]] = {}
        self.layers = [*self._panels.values(), *self._bars.values(), *self._outlines.values()]

    def on_tick(self, events: Sequence[Event]) -> None:
        for event in events:
            match event:
                case SlotReady(combo):
                    self._flashes[combo] = WHITE, FLASH_SECONDS
                case ComboUsed(player, combo):
                    self._flashes[combo] = PLAYERS[player], FLASH_SECONDS
                case Refused(combo=str(combo)):
                    self._flashes[combo] = ALERT, FLASH_SECONDS

    def reset(self) -> None:
        self._flashes.clear()

    def draw(self, state: State, tags: tuple[str, str], armed: Sequence[str | None], dt: float) -> None:
        for combo, spec in state.rules.combos.items():
            area, left = self._areas[combo], state.cooldowns[combo]
            takers = state.taken_by[combo] if left else ()
            prices = _price(spec, state.ships[0]), _price(spec, state.ships[1])
            self._panels[combo].show(_panel, area, spec, prices, -(-left // TICK_RATE), takers, tags)
            bar = self._bars[combo]
            if left:
                bar.show(_cooldown, area, takers)
                bar.node.set_x(area.left + _COST)
                bar.node.set_sx(left / spec.cooldown_ticks)
            else:
                bar.clear()
            self._draw_outline(combo, tuple(player for player in (0, 1) if armed[player] == combo), dt)

    def _draw_outline(self, combo: str, armed_by: tuple[int, ...], dt: float) -> None:
        outline, area = self._outlines[combo], self._areas[combo]
        colour, seconds = self._flashes.get(combo, (WHITE, 0))
        if seconds > 0:
            self._flashes[combo] = colour, seconds - dt
            outline.show(_flash, area, colour)
            outline.node.set_alpha_scale(seconds / FLASH_SECONDS)
        elif armed_by:
            outline.show(_armed, area, armed_by)
            outline.node.set_alpha_scale(1)
        else:
            outline.clear()


def _price(spec: ComboSpec, ship: Ship) -> tuple[int, Affordable]:
    price = cost(spec, ship.spec)
    return price, "can" if price <= ship.ep else "not yet" if price <= ship.spec.ep else "never"


def _panel(
    brush: Brush,
    area: Rect,
    spec: ComboSpec,
    prices: tuple[tuple[int, Affordable], ...],
    seconds: int,
    takers: tuple[int, ...],
    tags: tuple[str, str],
) -> None:
    brush.plate(area, faded(INK if seconds else PLATE, 0.94))
    for player, (price, affordable) in enumerate(prices):
        cell = Rect(area.right - _COST if player else area.left, area.bottom, _COST, area.height)
        _cost(brush, cell, price, affordable, PLAYERS[player], cooling=bool(seconds))
    brush.plate(area, DIM if seconds else faded(MUTED, 0.7), outline=0.8)
    ink = faded(MUTED, 0.75) if seconds else WHITE
    icon_x, left = area.left + _COST + 17, area.left + _COST + 33
    room = area.right - _COST - left - 2
    if seconds:
        colour = PLAYERS[takers[0]] if len(takers) == 1 else WHITE
        taker = tags[takers[0]].split()[0] if len(takers) == 1 else "1+2"
        brush.headline(tr("{seconds} s", seconds=seconds), icon_x, area.y + 8, 12, align="centre", room=27)
        # Styled like the player's tag at the top of the screen, so that it is not mistaken for a cost.
        tag = around(icon_x - 2.5, area.y - 6.5, 26, 11)
        brush.plate(tag, colour)
        brush.headline(taker, tag.x, tag.y, 9, INK, align="centre", room=24)
    else:
        combo_icon(brush, spec, icon_x, area.y, 22, WHITE)
    brush.text(tr(spec.name), left + 1, area.y + 9, 9.5, ink, room=room)
    size = min(13.0, room / glyphs.motion_width(spec.motion, 1) - 0.6)
    glyphs.motion(brush, spec.motion, left - 1, area.y - 5.5, size, ink)


def _cost(
    brush: Brush, cell: Rect, price: int, affordable: Affordable, colour: Colour, *, cooling: bool
) -> None:
    """In the player's colour if they can pay, grey if not yet, struck out if never."""
    brush.plate(cell, INK)
    ink = faded(MUTED, 0.6)
    if affordable == "can":
        ink = faded(colour, 0.7 if cooling else 1)
        brush.box(cell, faded(colour, 0.12 if cooling else 0.42), slant=SLANT, to_top=faded(colour, 0.08))
        brush.plate(Rect(cell.left - SLANT * (cell.height - 2.5) / 2, cell.bottom, cell.width, 2.5), ink)
    brush.headline(str(price), cell.x + 0.5, cell.y + 6, 14, ink, align="centre", room=22)
    if affordable == "never":
        brush.stroke(cell.x - 8, cell.y - 1, cell.x + 11, cell.y + 11, 1.5, ALERT)
        brush.text(tr("never"), cell.x - 2, cell.y - 8, 8.5, ALERT, align="centre", room=_COST - 2)
    else:
        brush.text(tr("EP"), cell.x - 2, cell.y - 8, 8.5, ink, align="centre")


def _cooldown(brush: Brush, area: Rect, takers: tuple[int, ...]) -> None:
    bar = Rect(-3, area.bottom, area.width - 2 * _COST - 2, 2.5)
    brush.box(bar, PLAYERS[takers[0]], to_right=PLAYERS[takers[-1]])


def _flash(brush: Brush, area: Rect, colour: Colour) -> None:
    brush.plate(area, faded(colour, 0.5))
    brush.plate(area, colour, outline=2)


def _armed(brush: Brush, area: Rect, players: tuple[int, ...]) -> None:
    outline = Rect(area.left - 2, area.bottom - 2, area.width + 4, area.height + 4)
    brush.plate(outline, PLAYERS[players[0]], outline=2, to_right=PLAYERS[players[-1]])
