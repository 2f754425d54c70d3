"""The move list, and a ship's figures: what ship select, pause and the manual show."""

from collections.abc import Sequence

from game.duel.motions import PRESSES
from game.duel.rules import ComboSpec, Rules, ShipSpec, cost, damage
from game.duel.weapons import max_hits
from game.language import N_, tr
from game.view.palette import ALERT, ENERGY, MUTED, WHITE, Colour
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
DIRECTION_NAMES = (N_("forward"), N_("back"), N_("up"), N_("down"))
"""Listed only for the catalogue."""


def motion_words(spec: ComboSpec) -> str:
    return ", ".join(
        tr(N_("hold {direction}") if long else N_("tap {direction}"), direction=tr(direction))
        for direction, long in (PRESSES[press] for press in spec.motion)
    )


def paint_move_list(brush: Brush, rules: Rules, area: Rect) -> None:
    pitch = min(46.0, area.height / len(rules.combos))
    for number, spec in enumerate(rules.combos.values()):
        y = area.top - (number + 0.5) * pitch
        left, glyphs_left = area.left + 36, area.left + area.width * 0.47
        combo_icon(brush, spec, area.left + 13, y, min(26, pitch - 6), ENERGY)
        brush.headline(tr(spec.name), left, y + 7, 13, room=glyphs_left - left - 6)
        brush.text(motion_words(spec), left, y - 8.5, 9.5, MUTED, room=area.right - left)
        size = min(15, (area.right - glyphs_left - 72) / glyphs.motion_width(spec.motion, 1))
        end = glyphs.motion(brush, spec.motion, glyphs_left, y + 7, size)
        brush.text("+ " + tr("SPECIAL"), end + 6, y + 7, 10, ENERGY, room=66)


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
