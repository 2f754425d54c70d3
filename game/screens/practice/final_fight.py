"""The tutorial's last step: an ordinary match against the CPU, and the screen that introduces it."""

from game.controls import Menu
from game.duel.arena import WIDTH
from game.files.profile import Profile
from game.language import tr
from game.modes.practice.lessons import TutorialConfig
from game.modes.practice.tutorial import final_fight
from game.screens.common.labels import tag
from game.screens.common.menu import INPUT_DELAY_SECONDS, MenuScreen
from game.screens.common.screen import Screen, Ui
from game.screens.fight.match_screen import MatchScreen
from game.screens.fight.results import Results
from game.screens.fight.seats import Seat
from game.screens.practice.what_next import WhatNext
from game.view.exhibit import Exhibit
from game.view.palette import ENERGY, MUTED, PLAYERS
from game.view.ui import widgets
from game.view.ui.brush import Brush, Rect
from game.view.ui.widgets import MARGIN, RIGHT, Prompt, Row

_SHIPS_X = 215, 585


class FightIntroduction(MenuScreen):
    area = Rect(MARGIN + 6, 76, 220, 60)

    def __init__(self, ui: Ui, profile: Profile, config: TutorialConfig) -> None:
        super().__init__(ui)
        self._profile, self._config, self.stage = profile, config, config.fight.stage
        setup = final_fight(config)
        self._rules, self._ships = setup.rules, [setup.rules.ships[ship] for ship in setup.ships]

    def title(self) -> str:
        return tr("A real fight")

    def rows(self) -> list[Row]:
        ui, profile = self.ui, self._profile
        return [
            Row(tr("Fight!"), lambda: ui.screens.pop(self, TutorialFight(ui, profile, self._config))),
            Row(tr("Skip the fight"), lambda: ui.screens.pop(self, WhatNext(ui, profile))),
        ]

    def command(self, menu: Menu) -> None:
        if menu.fixed or self.age >= INPUT_DELAY_SECONDS:
            super().command(menu)

    def back(self) -> None:
        """Back is disabled here: it shares a button with special, which the last lesson asks for."""

    def prompts(self) -> list[Prompt]:
        return super().prompts()[:1]

    def exhibits(self) -> list[Exhibit]:
        return [
            Exhibit(ship, player, _SHIPS_X[player], 295, 2.3, turning=False, facing=1 - 2 * player)
            for player, ship in enumerate(self._ships)
        ]

    def paint_behind(self, brush: Brush) -> None:
        steps = self._config.steps
        brush.headline(f"{steps}/{steps}", RIGHT, 412, 14, MUTED, align="right")
        brush.headline(tr("VS"), WIDTH / 2, 295, 44, ENERGY, align="centre")
        for player, pilot in enumerate(("human", self._config.fight.cpu)):
            x, name = _SHIPS_X[player], self._ships[player].name.upper()
            brush.headline(name, x, 218, 22, align="centre", room=300)
            brush.headline(tag(player, pilot), x, 197, 13, PLAYERS[player], align="centre")
        box = Rect(286, 52, RIGHT - 286, 116)
        widgets.panel(brush, box, ENERGY)
        text = tr(
            "The lessons are over: this opponent moves and shoots back. Bring its HP to zero to take a "
            "round, and take {rounds} rounds to win.",
            rounds=self._rules.match.rounds_to_win,
        )
        brush.paragraph(text, Rect(box.left + 14, box.top - 52, box.width - 28, 38), 13)
        text = tr(
            "Now EP runs out and the slots cool down, so line up before you fire. The combos are along the "
            "bottom of the screen, and in the pause menu."
        )
        brush.paragraph(text, Rect(box.left + 14, box.bottom + 6, box.width - 28, 52), 13, MUTED)


class TutorialFight(MatchScreen):
    mode_name = "tutorial"

    def __init__(self, ui: Ui, profile: Profile, config: TutorialConfig) -> None:
        seats = Seat(), Seat(cpu=config.fight.cpu)
        super().__init__(
            ui, profile, self.new_match(profile, final_fight(config), config.fight.stage, seats), seats
        )
        self._config = config

    def results(self) -> Screen:
        if self.state.leader == 0:
            rows = [Row(tr("Continue"), self._go_on), Row(tr("Rematch"), self._retry)]
            return Results(self, lambda: rows, tr("Well flown! The tutorial is complete."))
        rows = [Row(tr("Try again"), self._retry), Row(tr("Skip the fight"), self._go_on)]
        return Results(self, lambda: rows, self._advice())

    def pause_rows(self) -> list[Row]:
        return [Row(tr("Restart match"), self._retry), Row(tr("Skip the fight"), self._go_on)]

    def _advice(self) -> str:
        if not self.mode.tallies.players[0].combos:
            return tr("Try the torpedoes, which need no aim: hold down twice, then press special.")
        return tr("Save your EP until you are level with your opponent, and climb or dive when it fires.")

    def _retry(self) -> None:
        self.ui.screens.pop(self, TutorialFight(self.ui, self.profile, self._config))

    def _go_on(self) -> None:
        self.ui.screens.pop(self, WhatNext(self.ui, self.profile))
