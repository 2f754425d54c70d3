"""The move list, and the notes on weapons that go with it."""

from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter
from typing import cast

from game.duel.motions import PRESSES
from game.duel.rules import ComboSpec, WeaponKind, weapon_of
from game.duel.state import State
from game.language import N_, tr
from game.view.hud.weapon_texts import WEAPON_TEXTS, own_combo
from game.view.palette import ENERGY, MUTED, PLAYERS, Colour
from game.view.scene.weapons import combo_icon, view_class
from game.view.ui import glyphs
from game.view.ui.brush import Brush, Rect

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


def paint_move_list(brush: Brush, combos: Sequence[ComboSpec], facings: glyphs.Facings, area: Rect) -> None:
    pitch = min(46.0, area.height / len(combos))
    for number, spec in enumerate(combos):
        y, left, keys_left = area.top - (number + 0.5) * pitch, area.left + 30, area.right - 146
        combo_icon(brush, spec, area.left + 11, y, 22, ENERGY)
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
    weapon = cast(WeaponKind, spec.weapon)
    text, start, right = WEAPON_TEXTS[weapon], left + 30, left + width
    combo_icon(brush, spec, left + 11, y, 20, colour)
    name = brush.headline(tr(view_class(weapon).label), start, y + 6, 10.5, colour)
    brush.text(tr(text.effect), name.right + 6, y + 6, 9.5, room=right - name.right - 6)
    brush.text(text.counter_line(), start, y - 6, 9.5, MUTED, room=right - start)
