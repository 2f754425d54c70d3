"""The move list, and a ship's figures: what ship select, pause and the manual show."""

from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter
from typing import cast

from game.duel.motions import PRESSES
from game.duel.rules import ComboSpec, Rules, ShipSpec, WeaponKind, cost, damage, weapon_of
from game.duel.state import State
from game.duel.weapons import max_hits
from game.language import N_, tr
from game.view.hud.weapon_texts import WEAPON_TEXTS, own_combo
from game.view.palette import ALERT, ENERGY, MUTED, PLAYERS, WHITE, Colour
from game.view.scene.weapons import combo_icon
from game.view.ui import glyphs
from game.view.ui.brush import Brush, Rect

STATS = {
    "hp": N_("HP"),
    "ep": N_("EP"),
    "movement": N_("MOVEMENT"),
    "attack": N_("ATTACK"),
    "deflector": N_("DEFLECTOR"),
}
NOTE_HEIGHT = 28
DIRECTION_NAMES = (N_("forward"), N_("back"), N_("up"), N_("down"))
"""Listed only for the catalogue."""


def motion_words(spec: ComboSpec) -> str:
    """Such as "hold down twice" or "tap forward, up, back, down". It is right for either facing."""
    phrases = []
    for long, presses in groupby((PRESSES[press] for press in spec.motion), key=itemgetter(1)):
        directions, verb = (
            [tr(name) for name, _ in presses],
            N_("hold {direction}") if long else N_("tap {direction}"),
        )
        if directions == directions[:1] * 2:
            phrases.append(tr("{press} twice", press=tr(verb, direction=directions[0])))
        else:
            phrases.append(tr(verb, direction=", ".join(directions)))
    return ", ".join(phrases)


def slot_icon(brush: Brush, spec: ComboSpec, x: float, y: float, size: float, colour: Colour) -> None:
    """A combo's icon for both players: a star if each has a weapon of their own."""
    if spec.weapon == "signature":
        glyphs.star(brush, x, y, size, colour)
    else:
        combo_icon(brush, spec, x, y, size, colour)


def paint_move_list(brush: Brush, combos: Sequence[ComboSpec], facings: glyphs.Facings, area: Rect) -> None:
    pitch = min(46.0, area.height / len(combos))
    for number, spec in enumerate(combos):
        y, left, keys_left = area.top - (number + 0.5) * pitch, area.left + 30, area.right - 146
        slot_icon(brush, spec, area.left + 11, y, 22, ENERGY)
        brush.headline(tr(spec.name), left, y + 6, 13, room=keys_left - left - 4)
        brush.text(motion_words(spec), left, y - 7, 9.5, MUTED, room=keys_left - left - 4)
        glyphs.motion_rows(brush, spec.motion, facings, Rect(keys_left, y - 13, 88, 26), 16)
        brush.text("+ " + tr("SPECIAL"), area.right, y, 10, ENERGY, align="right", room=54)


def explained_weapons(state: State) -> list[tuple[ComboSpec, Colour]]:
    """The fight's weapons that have a text. Those that only one ship has come first, in its colour."""
    users: dict[WeaponKind, dict[int, ComboSpec]] = {}
    for player, ship in enumerate(state.ships):
        for spec in state.rules.combos.values():
            if (weapon := weapon_of(spec, ship.spec)) in WEAPON_TEXTS:
                users.setdefault(weapon, {})[player] = own_combo(spec, ship.spec)
    return [
        (own[min(own)], ENERGY if len(own) > 1 else PLAYERS[min(own)])
        for own in sorted(users.values(), key=len)
    ]


def paint_weapon_note(
    brush: Brush, spec: ComboSpec, colour: Colour, left: float, y: float, width: float
) -> None:
    """Two lines, `NOTE_HEIGHT` high: what one of `explained_weapons` does, and how to beat it."""
    text, start, right = WEAPON_TEXTS[cast(WeaponKind, spec.weapon)], left + 30, left + width
    combo_icon(brush, spec, left + 11, y, 20, colour)
    name = brush.headline(tr(text.name), start, y + 6, 10.5, colour)
    brush.text(tr(text.effect), name.right + 6, y + 6, 9.5, room=right - name.right - 6)
    brush.text(text.counter_line(), start, y - 6, 9.5, MUTED, room=right - start)


def paint_stats(brush: Brush, ship: ShipSpec, roster: Sequence[ShipSpec], area: Rect, colour: Colour) -> None:
    pitch = area.height / len(STATS)
    for number, (stat, name) in enumerate(STATS.items()):
        y, value = area.top - (number + 0.5) * pitch, getattr(ship, stat)
        best = max(getattr(each, stat) for each in roster)
        brush.text(tr(name), area.left, y + 3, 9, MUTED, room=area.width - 24)
        brush.headline(str(value), area.right, y, 15, align="right")
        bar = Rect(area.left + 1, y - 6.5, area.width - 26, 4)
        glyphs.segments(brush, bar, glyphs.filled(value, max(1, best), colour), widest=bar.width)


def paint_costs(brush: Brush, rules: Rules, ship: ShipSpec, area: Rect) -> None:
    cost_x, damage_x = area.right - 62, area.right - 18
    brush.text(tr("EP"), cost_x, area.top - 7, 9, MUTED, align="centre")
    brush.text(tr("DAMAGE"), damage_x, area.top - 7, 9, MUTED, align="centre", room=44)
    pitch = (area.height - 14) / len(rules.combos)
    for number, spec in enumerate(rules.combos.values()):
        y, price = area.top - 14 - (number + 0.5) * pitch, cost(spec, ship)
        payable = price <= ship.ep
        ink = WHITE if payable else MUTED
        combo_icon(brush, spec, area.left + 9, y, min(18, pitch - 2), ink)
        brush.text(tr(spec.name), area.left + 24, y, 10.5, ink, room=cost_x - area.left - 36)
        brush.headline(str(price), cost_x, y, 13, ENERGY if payable else ALERT, align="centre")
        if payable:
            hits = max_hits(rules, spec, ship)
            dealt = (f"{hits}×" if hits > 1 else "") + str(damage(spec, ship))
            brush.headline(dealt, damage_x, y, 13, align="centre", room=44)
        else:
            brush.text(tr("never"), damage_x, y, 11, ALERT, align="centre", room=44)
