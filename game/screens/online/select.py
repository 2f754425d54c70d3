"""Ship select for online play: each player picks their ship and handicap, and the host picks the rules."""

from functools import partial

from game.config import stage_names
from game.controls import Menu
from game.duel.rules import Rules
from game.files.names import look_up
from game.files.profile import Profile
from game.files.rulesets import usable_rulesets
from game.files.settings import ENDLESS, Choices
from game.language import tr
from game.modes.sets import SetScore
from game.modes.setup import with_options
from game.net.connection import HOST
from game.net.session import Session
from game.screens.common.dialog import ask
from game.screens.common.match_options import MatchOptionsMenu, handicap_row
from game.screens.common.menu import OFFSETS, cycled
from game.screens.common.screen import Ui
from game.screens.common.ship_select import ShipSelect, Side
from game.screens.online.flags import Flags
from game.screens.online.status import DELAYS, Status, player_tag, set_delay
from game.view.palette import INK, PLAYERS
from game.view.ui import widgets
from game.view.ui.brush import Brush, Rect
from game.view.ui.canvas import SCREEN, Layer
from game.view.ui.widgets import RIGHT, Prompt, Row

EXTERNAL_RULES = ""
"""The key of rules that are not among this player's rulesets: the host's, or those of `--rules`."""


class OnlineSelect(ShipSelect):
    """It shows the session's lobby. `follow_lobby` brings it up to date."""

    def __init__(self, ui: Ui, profile: Profile, flags: Flags, session: Session) -> None:
        super().__init__(ui, profile)
        self.session, self.player, self.hosting = session, session.player, session.player == HOST
        self._own_ships = {ship for rules in self.rulesets.values() for ship in rules.ships}
        self._status_layer = Layer(ui.canvas, SCREEN)
        self._status_layer.node.reparent_to(self.layer.node, 1)
        self._status = Status(self._status_layer, session, RIGHT, 20, 10, "right")
        self._shown: object = None
        if rules := flags.rules or session.lobby.rules:
            self.choices = Choices()
            self._use(rules)
        stored = profile.settings
        self.sides[self.player] = Side(
            self._first_ship(flags.ship), stored.match.random_ships[0] and not flags.ship
        )
        self.sides[1 - self.player].random = False
        session.lobby.set_handicap(stored.online.hp_percent)

    @property
    def turn(self) -> int:
        return self.player

    def follow_lobby(self) -> None:
        lobby, own = self.session.lobby, self.sides[self.player]
        if not self.hosting and lobby.rules and lobby.rules is not self.rules:
            self._use(lobby.rules)
            self.set_ready(False)
        for player, (side, pick) in enumerate(zip(self.sides, lobby.picks, strict=True)):
            was_ready, side.ready = side.ready, bool(pick and pick.ready)
            if side is not own and pick and pick.ship in (None, *self.rules.ships):
                side.choose(pick.ship)
            if side.ready and not was_ready and player != self.player:
                self.ui.mixer.play("join")
        self.stage = lobby.stage if lobby.stage in stage_names() else None
        sides = [(side.choice, side.ready) for side in self.sides]
        shown = sides, lobby.terms, list(lobby.names), self.session.score
        if shown != self._shown:
            self._shown = shown
            for screen in {self, self.ui.screens.top}:  # The match options show both ships too.
                screen.refresh()

    def set_ready(self, ready: bool) -> None:
        side = self.sides[self.player]
        side.ready = ready
        self.session.lobby.pick(side.choice, ready, choosing=self.ui.screens.top is self)

    def pick(self, player: int, ship: str | None) -> None:
        super().pick(player, ship)
        self.set_ready(False)

    def set_handicap(self, hp_percent: int) -> None:
        self.profile.settings.online.hp_percent = hp_percent
        self.session.lobby.set_handicap(hp_percent)

    def is_unknown(self, player: int) -> bool:
        """A random ship is drawn from the match's seed."""
        return self.sides[player].random

    def enter(self) -> None:
        self._offer_rules()
        super().enter()
        self.set_ready(False)
        self.follow_lobby()

    def close(self) -> None:
        self._status_layer.destroy()
        super().close()

    def save_choices(self) -> None:
        """Only names that this player's own files have are stored."""
        stored, side = self.profile.settings.match, self.sides[self.player]
        stored.random_ships = side.random, stored.random_ships[1]
        if side.ship in self._own_ships:
            stored.ships = side.ship, stored.ships[1]
        if self.ruleset != EXTERNAL_RULES:
            stored.rules = self.ruleset
        self.profile.save()

    def command(self, menu: Menu) -> None:
        command, session = menu.command, self.session
        if command in ("up", "down"):
            set_delay(self.profile, session, cycled(DELAYS, session.input_delay, -OFFSETS[command]))
            self.ui.mixer.play("move")
        elif command == "more":
            self.ui.mixer.play("confirm")
            self.set_ready(False)
            self.ui.screens.push(LobbyOptions(self))
        elif command != "extra":
            super().command(menu)
        elif self.hosting:
            super().command(menu)
            self._offer_rules()
            self.set_ready(False)
        else:
            self.ui.notices.say(tr("The host chooses the rules."))

    def command_side(self, player: int, command: str) -> None:
        if player != self.player:
            return
        if command != "confirm":
            super().command_side(player, command)
        elif not self.sides[player].ready:
            self.ui.mixer.play("confirm")
            self.save_choices()
            self.set_ready(True)

    def undo(self, player: int) -> None:
        if self.sides[player].ready:
            self.set_ready(False)
        else:
            self.ask_to_leave()

    def ask_to_leave(self) -> None:
        text = tr("The connection closes. To play again, one of you must host again.")
        self.ui.screens.push(ask(self.ui, tr("Leave the online game?"), text, (tr("Leave"), self.leave)))

    def score_at_start(self) -> SetScore:
        return self.session.score.for_next_match(self.session.lobby.first_to)

    def hp_percent(self, player: int) -> int:
        return self.session.lobby.hp_percents[player]

    def is_choosing(self, player: int) -> bool:
        return player == self.player and not self.sides[player].ready

    def side_label(self, player: int) -> str:
        return player_tag(self.session, player)

    def ruleset_prompt(self) -> Prompt:
        prompt = super().ruleset_prompt()
        return prompt if self.hosting else prompt._replace(keys=(), click=None)

    def ruleset_note(self) -> str:
        lobby = self.session.lobby
        match, stage = (lobby.rules or self.rules).match, stage_names().get(lobby.stage)
        parts = [
            tr(stage) if stage else tr("Random stage"),
            tr("Endless set")
            if lobby.first_to == ENDLESS
            else tr("Set: first to {wins}", wins=lobby.first_to),
            tr("Rounds to win: {rounds}", rounds=match.rounds_to_win),
            tr("{seconds} s", seconds=match.round_seconds),
        ]
        return " · ".join(parts + [tr("Ramming")] * match.ramming)

    def prompts(self) -> list[Prompt]:
        ship, ready, _ = super().prompts()
        delay = Prompt(self.ui.prompter.keys("up", "down"), tr("Delay"), partial(self.press, "up"))
        options = self.prompt("more", tr("Match options") if self.hosting else tr("Handicap"))
        if self.sides[self.player].ready:
            return [delay, options, self.prompt("back", tr("Not ready"))]
        return [ship, ready, delay, options, self.prompt("back", tr("Leave"))]

    def draw(self, dt: float) -> None:
        super().draw(dt)
        if self.layer.visible:
            self._status.draw(dt)
        else:
            self._status_layer.clear()

    def paint_pilot(self, brush: Brush, player: int, label: Rect) -> None:
        if player == self.player:
            width = brush.font.width(tr("YOU"), "display", 10) + 12
            badge = Rect(label.right + 9 if player else label.left - width - 7, label.y - 7, width, 14)
            brush.plate(badge, PLAYERS[player])
            brush.headline(tr("YOU"), badge.x, badge.y, 10, INK, align="centre")

    def paint_footer(self, brush: Brush) -> None:
        widgets.prompts(brush, self.prompts(), room=480)

    def _use(self, rules: Rules) -> None:
        self.rulesets = {**(usable_rulesets() if self.hosting else {}), EXTERNAL_RULES: rules}
        self.set_ruleset(
            next((name for name, each in self.rulesets.items() if each == rules), EXTERNAL_RULES)
        )

    def _first_ship(self, wanted: str | None) -> str:
        """`wanted` is a ship's id or its name."""
        ships = self.rules.ships
        ids = {spec.name: ship for ship, spec in ships.items()} | {ship: ship for ship in ships}
        found = look_up(wanted or self.profile.settings.match.ships[0], reversed(ids))
        if wanted and not found:
            self.ui.notices.say(tr("The host's rules have no ship called {name}.", name=wanted))
        return ids[found] if found else next(iter(ships))

    def _offer_rules(self) -> None:
        if self.hosting:
            stage = look_up(self.choices.stage, stage_names()) or "random"
            self.session.lobby.set_rules(with_options(self.rules, self.choices), stage, self.choices.first_to)


class LobbyOptions(MatchOptionsMenu):
    """A guest has only its own handicap."""

    def __init__(self, select: OnlineSelect) -> None:
        super().__init__(select)
        self._online, self.stage = select, select.stage

    def rows(self) -> list[Row]:
        select = self._online
        ship = None if select.is_unknown(select.player) else select.spec(select.player)
        hp_percent = select.hp_percent(select.player)
        handicap = handicap_row(tr("Your handicap"), hp_percent, select.set_handicap, ship)
        rows = [self.length_row(), handicap, *super().rows()] if select.hosting else [handicap]
        return [*rows, Row(tr("Done"), self.leave)]
