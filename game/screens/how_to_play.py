"""How to play: the controls, the rules in brief and the combos, on one screen."""

from game.controls import Menu
from game.files.rulesets import load_rules
from game.language import tr
from game.screens.common.labels import device_name
from game.screens.common.menu import BACK
from game.screens.common.prompts import fight_prompts
from game.screens.common.screen import Screen, Ui
from game.view.hud import move_list
from game.view.palette import ENERGY, MUTED
from game.view.ui import glyphs, widgets
from game.view.ui.brush import Brush, Rect
from game.view.ui.widgets import MARGIN


class HowToPlay(Screen):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self._rules = load_rules()

    def command(self, menu: Menu) -> None:
        if menu.command in (*BACK, "confirm"):
            self.ui.mixer.play("back")
            self.leave()

    def paint(self, brush: Brush) -> None:
        widgets.dim_screen(brush, 0.3)
        widgets.heading(brush, tr("How to play"))
        self._paint_controls(brush, Rect(MARGIN, 282, 352, 108))
        self._paint_rules(brush, Rect(MARGIN, 42, 352, 232))
        self._paint_combos(brush, Rect(396, 42, 368, 348))
        widgets.prompts(brush, [self.prompt("back", tr("Back"))])

    def _paint_controls(self, brush: Brush, box: Rect) -> None:
        widgets.panel(brush, box)
        inputs = self.ui.inputs
        columns = box.left + 112, box.left + 222, box.left + 284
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
                    "Take two rounds, by bringing your opponent's HP to zero. At time-out, the larger share"
                    " of HP wins."
                ),
            ),
            (tr("Energy"), tr("Every shot and combo costs EP. One point comes back each second.")),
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
            brush.paragraph(text, Rect(box.left + 14, top - 40, box.width - 28, 32), 11)

    def _paint_combos(self, brush: Brush, box: Rect) -> None:
        widgets.panel(brush, box)
        left, width = box.left + 14, box.width - 28
        widgets.caption(brush, tr("Combos"), left, box.top - 16, width)
        move_list.paint_move_list(brush, self._rules, Rect(left, box.top - 220, width, 190))
        legend = [
            ("forward short", tr("Short: a quick tap.")),
            ("forward long", tr("Long: hold for about a third of a second.")),
        ]
        for number, (press, text) in enumerate(legend):
            y = box.bottom + 104 - 23 * number
            glyphs.motion(brush, [press], left, y, 15)
            brush.text(text, left + 42, y, 11, room=width - 42)
        text = tr(
            "Enter the motion, then press special. Forward is always towards your opponent: the ships turn "
            "round as they pass each other."
        )
        brush.paragraph(text, Rect(left, box.bottom + 10, width, 50), 11, MUTED)
