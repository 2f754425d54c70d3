"""What ship select says about a ship: its stats, its description and its combos."""

from game.duel.rules import ComboSpec, Rules, ShipSpec, cost, weapon_of
from game.language import N_, tr
from game.screens.common.descriptions import ship_description
from game.view.hud.weapon_texts import WEAPON_TEXTS, damage_text, own_combo
from game.view.palette import ALERT, DIM, ENERGY, INK, MUTED, WHITE, Colour, faded
from game.view.scene.weapons import combo_icon
from game.view.ui import glyphs
from game.view.ui.brush import SLANT, Brush, Rect

STATS = {
    "hp": N_("HP"),
    "ep": N_("EP"),
    "movement": N_("MOVEMENT"),
    "attack": N_("ATTACK"),
    "deflector": N_("DEFLECTOR"),
}
MAX_SEGMENTS = 10
"""A longer scale is drawn as one bar."""
NAME_X, MOTION_X, COST_X, DAMAGE_X = 22, 150, 264, 312
"""The table's columns, from its left."""
EFFECT_HEIGHT = 12


def paint_stats(brush: Brush, rules: Rules, ship: ShipSpec, area: Rect, colour: Colour) -> None:
    """Each bar is full for the ruleset's best ship."""
    brush.box(area, faded(INK, 0.7), radius=3)
    left, right, pitch = area.left + 9, area.right - 9, (area.height - 8) / len(STATS)
    for number, (stat, name) in enumerate(STATS.items()):
        y, value = area.top - 4 - (number + 0.5) * pitch, getattr(ship, stat)
        best = max(1, *(getattr(each, stat) for each in rules.ships.values()))
        brush.text(tr(name), left, y + 3, 9, MUTED, room=right - left - 22)
        brush.headline(str(value), right, y + 4, 13, align="right")
        bar = Rect(left + 1, y - 7.5, right - left - 1, 4)
        if best <= MAX_SEGMENTS:
            glyphs.segments(brush, bar, glyphs.filled(value, best, colour), widest=bar.width)
        else:
            brush.box(bar, faded(DIM, 0.7), slant=SLANT)
            brush.box(bar._replace(width=bar.width * value / best), colour, slant=SLANT)


def paint_unknown(brush: Brush, x: float, y: float, colour: Colour) -> None:
    """In place of the hull of a random ship."""
    brush.disc(x, y, 46, faded(INK, 0.7))
    brush.disc(x, y, 46, colour, outline=2.5)
    brush.headline("?", x - 3, y, 68, colour, align="centre")


def paint_card(brush: Brush, rules: Rules, ship: str, area: Rect, facing: int) -> None:
    """The description, over a table of the combos."""
    spec = rules.ships[ship]
    brush.paragraph(ship_description(rules, ship), area._replace(bottom=area.top - 28, height=28), 10.5)
    top = area.top - 34
    brush.box(Rect(area.left, top, COST_X - 16, 0.8), DIM)
    brush.text(tr("EP"), area.left + COST_X, top, 8.5, MUTED, align="centre")
    brush.text(tr("DAMAGE"), area.left + DAMAGE_X, top, 8.5, MUTED, align="centre", room=44)
    top -= 5
    signature = next((combo for combo in rules.combos.values() if combo.weapon == "signature"), None)
    text = WEAPON_TEXTS.get(weapon_of(signature, spec)) if signature else None
    pitch = min(24, (top - area.bottom - (EFFECT_HEIGHT if text else 0)) / len(rules.combos))
    for combo in rules.combos.values():
        top -= pitch
        row, name = Rect(area.left, top, area.width, pitch), tr(combo.name)
        if text and combo is signature:
            name, top = f"{name}: {tr(own_combo(combo, spec).name)}", top - EFFECT_HEIGHT
            band = Rect(row.left - 6, top - 1, row.width + 12, row.top - top + 1)
            brush.box(band, faded(DIM, 0.6), to_right=faded(DIM, 0.25))
            brush.box(band._replace(width=1.5), ENERGY)
            brush.text(tr(text.effect), row.left + NAME_X, top + 6, 9.5, ENERGY, room=row.width - NAME_X)
        _paint_combo(brush, rules, spec, combo, name, row, facing)


def _paint_combo(
    brush: Brush, rules: Rules, ship: ShipSpec, combo: ComboSpec, name: str, row: Rect, facing: int
) -> None:
    left, y, price = row.left, row.y, cost(combo, ship)
    payable = price <= ship.ep
    ink, size = WHITE if payable else MUTED, min(13, row.height - 2)
    combo_icon(brush, own_combo(combo, ship), left + 8, y, min(17, row.height - 3), ink)
    brush.text(name, left + NAME_X, y, 10.5, ink, room=MOTION_X - NAME_X - 6)
    fitting = (COST_X - MOTION_X - 16) / glyphs.motion_width(combo.motion, 1)
    glyphs.motion(brush, combo.motion, left + MOTION_X, y, min(size, fitting), ink, facing=facing)
    brush.headline(str(price), left + COST_X, y, size, ENERGY if payable else ALERT, align="centre", room=28)
    if payable:
        brush.headline(damage_text(rules, combo, ship), left + DAMAGE_X, y, size, align="centre", room=44)
    else:
        brush.text(tr("never"), left + DAMAGE_X, y, 11, ALERT, align="centre", room=44)
