"""The shared slots at the bottom centre: each combo's motion, cooldown, last user and costs."""

from collections.abc import Sequence
from typing import Literal

from game.duel.arena import TICK_RATE, WIDTH
from game.duel.events import ComboUsed, Denied, Event, Refused, SlotReady
from game.duel.rules import BOSS, ComboSpec, ShipSpec, cost
from game.duel.state import Ship, State
from game.language import tr
from game.view.hud.weapon_texts import own_combo
from game.view.palette import ALERT, DIM, INK, MUTED, PLATE, PLAYERS, WHITE, Colour, faded
from game.view.scene.weapons import combo_icon
from game.view.ui import glyphs
from game.view.ui.brush import SLANT, Align, Brush, Rect, around
from game.view.ui.canvas import HUD, Canvas, Layer, MemoLayer

Affordable = Literal["can", "not yet", "never"]
_Prices = tuple[tuple[int, Affordable] | bool, ...]
"""Each player's. For a boss it is only whether it ever claims the slot."""

FLASH_SECONDS = 0.45
DENIAL_SECONDS = 0.9
REDUCED_FLASH = 0.4
"""A flash's opacity with reduced flashes."""
_WIDEST, _HEIGHT, _GAP, _BOTTOM = 153, 39, 5, 4
_COST = 23
_OUTWARD: tuple[Align, Align] = "left", "right"


class Slot:
    def __init__(self, canvas: Canvas, combo: str, area: Rect) -> None:
        self._combo, self._area = combo, area
        # The animated parts have their own layers, so that the panel is seldom repainted.
        self._panel = MemoLayer(canvas, HUD)
        self._bar, self._overlay = Layer(canvas, HUD + 1), Layer(canvas, HUD + 2)
        self.layers = [self._panel, self._bar, self._overlay]
        self._flash, self._flash_left = WHITE, 0.0
        self._denial: Denied | None = None

    def on_event(self, event: Event) -> None:
        match event:
            case Denied(combo=self._combo):
                self._denial, self._flash_left = event, DENIAL_SECONDS
            case _ if self._denial:
                pass  # No flash replaces DENIED.
            case SlotReady(self._combo):
                self._flash, self._flash_left = WHITE, FLASH_SECONDS
            case ComboUsed(player, self._combo):
                self._flash, self._flash_left = PLAYERS[player], FLASH_SECONDS
            case Refused(combo=self._combo):
                self._flash, self._flash_left = ALERT, FLASH_SECONDS

    def withdraw(self, events: Sequence[Event]) -> None:
        if self._denial and any(
            isinstance(each, Denied) and each.player == self._denial.player for each in events
        ):
            self.reset()

    def reset(self) -> None:
        self._denial, self._flash_left = None, 0

    def draw_panel(self, state: State, tags: tuple[str, str], facings: glyphs.Facings) -> None:
        spec, left = state.rules.combos[self._combo], state.cooldowns[self._combo]
        first, second = state.ships
        takers = state.taken_by[self._combo] if left else ()
        seconds = -(-left // TICK_RATE)
        if state.boss:  # It pays nothing, and has no signature.
            claims = any(each.slot == self._combo for each in state.boss_rules.patterns.values())
            prices: _Prices = _price(spec, first), claims
            ships = first.spec, first.spec
        else:
            prices, ships = (_price(spec, first), _price(spec, second)), (first.spec, second.spec)
        self._panel.show(_panel, self._area, spec, ships, prices, seconds, takers, tags, facings)
        if left:
            self._bar.show(_cooldown, self._area, takers)
            self._bar.node.set_x(self._area.left + _COST)
            self._bar.node.set_sx(left / spec.cooldown_ticks)
        else:
            self._bar.clear()

    def draw_overlay(
        self, tags: tuple[str, str], armed: Sequence[str | None], dt: float, *, reduced_flashes: bool
    ) -> None:
        self._flash_left -= dt
        opacity = min(1, self._flash_left / FLASH_SECONDS)
        if opacity <= 0:
            self._denial, opacity = None, 1
            if self._combo not in armed:
                self._overlay.clear()
                return
            self._overlay.show(_armed, self._area, tuple(n for n in (0, 1) if armed[n] == self._combo))
        elif self._denial:
            self._overlay.show(_denial, self._area, self._denial.player, tags, reduced_flashes)
            opacity = min(1, 3 * opacity)
        else:
            self._overlay.show(_flash, self._area, self._flash)
            opacity *= REDUCED_FLASH if reduced_flashes else 1
        self._overlay.node.set_alpha_scale(opacity)


def make_slots(canvas: Canvas, combos: Sequence[str]) -> list[Slot]:
    return [Slot(canvas, combo, slot_area(combos, combo)) for combo in combos]


def slot_area(combos: Sequence[str], combo: str) -> Rect:
    pitch = min(_WIDEST + _GAP, (WIDTH - 10) / len(combos))
    left = (WIDTH - len(combos) * pitch + _GAP) / 2
    return Rect(left + combos.index(combo) * pitch, _BOTTOM, pitch - _GAP, _HEIGHT)


def _price(spec: ComboSpec, ship: Ship) -> tuple[int, Affordable]:
    price = cost(spec, ship.spec)
    return price, "can" if price <= ship.ep else "not yet" if price <= ship.spec.ep else "never"


def _short_tag(tags: tuple[str, str], player: int) -> str:
    """`CPU`, `Boss`, `P1` or `P2`: a slot has room for four letters."""
    word = tags[player].split()[0]
    return word if len(word) <= 4 else tr("P{number}", number=player + 1)


def _panel(
    brush: Brush,
    area: Rect,
    spec: ComboSpec,
    ships: tuple[ShipSpec, ShipSpec],
    prices: _Prices,
    seconds: int,
    takers: tuple[int, ...],
    tags: tuple[str, str],
    facings: glyphs.Facings,
) -> None:
    brush.plate(area, faded(INK if seconds else PLATE, 0.94))
    for player, price in enumerate(prices):
        cell = Rect(area.right - _COST if player else area.left, area.bottom, _COST, area.height)
        if isinstance(price, bool):
            _pennant(brush, cell, flies=price, cooling=bool(seconds))
        else:
            _cost(brush, cell, *price, PLAYERS[player], cooling=bool(seconds))
    brush.plate(area, DIM if seconds else faded(MUTED, 0.7), outline=0.8)
    opacity, own = 0.55 if seconds else 1, [own_combo(spec, ship) for ship in ships]
    left, right, title_y = area.left + _COST + 2, area.right - _COST - 2, area.top - 7
    side = min(24, (right - left) / 4)
    icon = Rect(left, area.bottom + 3, side, area.height - 6)
    motion = Rect(icon.right + 3, area.bottom + 2.5, right - icon.right - 5, 23.5)
    if own[0] == own[1]:
        ink = faded(WHITE, opacity)
        brush.text(tr(own[0].name), motion.left + 1, title_y, 9.5, ink, room=motion.width + 3)
        if seconds:
            _countdown(brush, icon, seconds, takers, tags)
        else:
            combo_icon(brush, own[0], icon.x - 1, icon.y, side - 3, ink)
    else:  # Each player's own weapon is on their side, small enough not to pass for an arrow.
        motion, room = motion._replace(width=motion.width - side - 1), (right - left) / 2 - 2
        for player, weapon in enumerate(own):
            ink, align = faded(PLAYERS[player], opacity), _OUTWARD[player]
            icon = Rect(right - side if player else left, icon.bottom, side, motion.height)
            x = right + 1 if player else left + 3
            brush.text(tr(weapon.name), x, title_y, 9.5, ink, align=align, room=room)
            if takers[:1] == (player,):
                _countdown(brush, icon, seconds, takers, tags)
            else:
                combo_icon(brush, weapon, icon.x, icon.y, side * 0.68, ink)
    glyphs.motion_rows(brush, spec.motion, facings, motion, 15, opacity)


def _countdown(
    brush: Brush, area: Rect, seconds: int, takers: tuple[int, ...], tags: tuple[str, str]
) -> None:
    step, text = area.height * 0.22, tr("{seconds} s", seconds=seconds)
    brush.headline(text, area.x + 0.5, area.y + step, 11, align="centre", room=area.width + 1)
    # Styled like the player's tag at the top of the screen, so that it is not mistaken for a cost.
    tag = around(area.x - 1.5, area.y - step, area.width, 10)
    brush.plate(tag, PLAYERS[takers[0]] if len(takers) == 1 else WHITE)
    taker = _short_tag(tags, takers[0]) if len(takers) == 1 else "1+2"
    brush.headline(taker, tag.x, tag.y, 8.5, INK, align="centre", room=area.width)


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
    brush.headline(str(price), cell.x + 0.5, cell.y + 6, 14, ink, align="centre", room=_COST - 3)
    if affordable == "never":
        brush.stroke(cell.x - 8, cell.y - 1, cell.x + 11, cell.y + 11, 1.5, ALERT)
        brush.text(tr("never"), cell.x - 2, cell.y - 8, 8.5, ALERT, align="centre", room=_COST)
    else:
        brush.text(tr("EP"), cell.x - 2, cell.y - 8, 8.5, ink, align="centre")


def _pennant(brush: Brush, cell: Rect, *, flies: bool, cooling: bool) -> None:
    """A boss's end of a slot. Its flag is on those that it races for."""
    brush.plate(cell, INK)
    if flies:
        colour = faded(PLAYERS[BOSS], 0.55 if cooling else 1)
        brush.stroke(cell.x - 6.5, cell.y - 10, cell.x - 2.5, cell.y + 10, 1.5, colour)
        brush.wedge(cell.x - 3, cell.y + 5, cell.x + 9.5, cell.y + 3, 10, colour)


def _cooldown(brush: Brush, area: Rect, takers: tuple[int, ...]) -> None:
    bar = Rect(-3, area.bottom, area.width - 2 * _COST - 2, 2.5)
    brush.box(bar, PLAYERS[takers[0]], to_right=PLAYERS[takers[-1]])


def _flash(brush: Brush, area: Rect, colour: Colour) -> None:
    brush.plate(area, faded(colour, 0.5))
    brush.plate(area, colour, outline=2)


def _denial(brush: Brush, area: Rect, player: int, tags: tuple[str, str], dark: bool) -> None:
    """It covers the slot. The denied player's end has their tag."""
    brush.plate(area, INK if dark else ALERT)
    brush.plate(area, ALERT, outline=2)
    end = Rect(area.right - 34 if player else area.left, area.bottom, 34, area.height)
    brush.plate(end, PLAYERS[player])
    brush.headline(_short_tag(tags, player), end.x - 0.5, end.y, 12, INK, align="centre", room=32)
    x, room = area.x + (-17 if player else 17), area.width - 46
    brush.headline(tr("DENIED"), x + 1, area.y - 1, 25, INK, align="centre", room=room)
    brush.headline(tr("DENIED"), x, area.y, 25, ALERT if dark else WHITE, align="centre", room=room)


def _armed(brush: Brush, area: Rect, players: tuple[int, ...]) -> None:
    outline = Rect(area.left - 2, area.bottom - 2, area.width + 4, area.height + 4)
    brush.plate(outline, PLAYERS[players[0]], outline=2, to_right=PLAYERS[players[-1]])
