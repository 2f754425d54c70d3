"""How to play: the controls, the rules in brief and the combos, then a page on Overdrive's signatures."""

from functools import partial

from game.controls import Menu
from game.duel.rules import LOOKS, weapon_of
from game.files.rulesets import STOCK_OVERDRIVE, load_rules
from game.language import tr
from game.screens.common.labels import device_name
from game.screens.common.menu import BACK
from game.screens.common.prompts import fight_prompts
from game.screens.common.screen import Screen, Ui
from game.view.hud import move_list
from game.view.hud.weapon_texts import WEAPON_TEXTS, own_combo
from game.view.palette import DIM, ENERGY, MUTED
from game.view.scene.weapons import combo_icon
from game.view.ui import glyphs, widgets
from game.view.ui.brush import Brush, Rect
from game.view.ui.widgets import MARGIN, RIGHT, Prompt


class HowToPlay(Screen):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self._rules, self._overdrive = load_rules(), load_rules(STOCK_OVERDRIVE)
        self._second_page = False

    def command(self, menu: Menu) -> None:
        if menu.command in (*BACK, "confirm"):
            self.ui.mixer.play("back")
            self.leave()
        elif menu.command in ("left", "right"):
            self.ui.mixer.play("move")
            self._second_page = not self._second_page

    def paint(self, brush: Brush) -> None:
        widgets.dim_screen(brush, 0.3)
        widgets.heading(brush, tr("How to play"))
        brush.headline(f"{1 + self._second_page}/2", RIGHT, 412, 14, MUTED, align="right")
        if self._second_page:
            self._paint_signatures(brush, Rect(MARGIN, 42, RIGHT - MARGIN, 348))
        else:
            self._paint_controls(brush, Rect(MARGIN, 282, 330, 108))
            self._paint_rules(brush, Rect(MARGIN, 42, 330, 232))
            self._paint_combos(brush, Rect(374, 42, 390, 348))
        other = tr("The basics") if self._second_page else tr("Overdrive's signatures")
        turn = Prompt(self.ui.prompter.keys("left", "right"), other, partial(self.press, "right"))
        widgets.prompts(brush, [turn, self.prompt("back", tr("Back"))])

    def _paint_controls(self, brush: Brush, box: Rect) -> None:
        widgets.panel(brush, box)
        inputs = self.ui.inputs
        columns = box.left + 110, box.left + 208, box.left + 266
        widgets.caption(brush, tr("Controls"), box.left + 14, box.top - 16, 92)
        for prompt, x in zip(fight_prompts(inputs.last_used), columns, strict=True):
            brush.text(prompt.text, x, box.top - 16, 10, MUTED)
        pads = [inputs.last_used] if inputs.last_used.is_pad else inputs.pads[:1]
        for number, device in enumerate([*inputs.keyboards, *pads]):
            y = box.top - 40 - 23 * number
            brush.text(tr("Pad") if device.is_pad else device_name(device), box.left + 14, y, 10.5, room=92)
            for prompt, x in zip(fight_prompts(device), columns, strict=True):
                widgets.prompt(brush, prompt._replace(text=""), x, y, 15)

    def _paint_rules(self, brush: Brush, box: Rect) -> None:
        widgets.panel(brush, box)
        points = [
            (
                tr("Win"),
                tr(
                    "Take a round by bringing your opponent's HP to zero. At time-out, the larger share"
                    " of HP takes it."
                ),
            ),
            (
                tr("Energy"),
                tr(
                    "Every shot and combo costs EP. It comes back at a point a second under the"
                    " Classic rules, and faster under the others."
                ),
            ),
            (
                tr("Deflector"),
                tr("A shot that lands rolls a die, and may bounce off. Torpedoes and the laser never do."),
            ),
            (
                tr("Shared slots"),
                tr("A combo that one player uses is on cooldown for both. Take it first to deny it."),
            ),
        ]
        for number, (name, text) in enumerate(points):
            top = box.top - 17 - 55 * number
            widgets.caption(brush, name, box.left + 14, top, box.width - 28, ENERGY)
            brush.paragraph(text, Rect(box.left + 14, top - 40, box.width - 28, 32), 10.5)

    def _paint_combos(self, brush: Brush, box: Rect) -> None:
        widgets.panel(brush, box)
        left, width = box.left + 14, box.width - 28
        widgets.caption(brush, tr("Combos"), left, box.top - 16, width)
        combos = list(self._rules.combos.values())
        move_list.paint_move_list(brush, combos, (1, -1), Rect(left, box.top - 188, width, 160))
        if beam := next((spec for spec in combos if spec.weapon == "beam"), None):
            move_list.paint_weapon_note(brush, beam, ENERGY, left, box.top - 210, width)
        for y in (box.top - 191, box.top - 230):
            brush.box(Rect(left, y, width, 0.7), DIM)
        legend = [
            ("forward short", tr("Short: a quick tap.")),
            ("forward long", tr("Long: hold for about a third of a second.")),
        ]
        for number, (press, text) in enumerate(legend):
            y = box.bottom + 100 - 21 * number
            glyphs.motion(brush, [press], left, y, 15)
            brush.text(text, left + 42, y, 11, room=width - 42)
        text = tr(
            "Enter the motion, then press special. Forward is always towards your opponent. These are the "
            "arrows at the start: in a fight they turn round when the ships pass each other."
        )
        brush.paragraph(text, Rect(left, box.bottom + 4, width, 60), 11, MUTED)

    def _paint_signatures(self, brush: Brush, box: Rect) -> None:
        widgets.panel(brush, box)
        left, rules = box.left + 14, self._overdrive
        spec = rules.combos["signature"]
        widgets.caption(brush, tr(rules.name), left, box.top - 16, 300, ENERGY)
        text = tr("A fifth shared slot, with one motion for everybody. Its weapon depends on the ship.")
        brush.paragraph(text, Rect(left, box.top - 58, 330, 32), 11)
        move_list.paint_move_list(brush, [spec], (1, -1), Rect(box.right - 334, box.top - 56, 320, 44))
        for number, look in enumerate(LOOKS):
            ship, y = rules.ships[look], box.top - 92 - 56 * number
            own, words = own_combo(spec, ship), WEAPON_TEXTS[weapon_of(spec, ship)]
            brush.box(Rect(left, y + 28, box.width - 28, 0.7), DIM)
            combo_icon(brush, own, left + 22, y, 36, ENERGY)
            brush.headline(tr(own.name).upper(), left + 56, y + 8, 18, ENERGY, room=140)
            brush.text(ship.name, left + 56, y - 10, 11, room=140)
            brush.text(tr(words.effect), left + 210, y + 9, 13, room=box.width - 238)
            brush.text(words.counter_line(), left + 210, y - 9, 12, MUTED, room=box.width - 238)
