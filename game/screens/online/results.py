"""The results of an online match, and the agreement on a rematch."""

from game.language import tr
from game.screens.fight.set_results import SetResults
from game.screens.online.fight import OnlineFight
from game.screens.online.select import OnlineSelect
from game.screens.online.status import player_name
from game.screens.replays.viewer import Viewer
from game.view.palette import ALERT, ENERGY, GOOD, INK, WHITE, Colour, faded
from game.view.ui.brush import Brush, Rect
from game.view.ui.widgets import Prompt, Row


class OnlineResults(SetResults):
    def __init__(self, fight: OnlineFight, select: OnlineSelect) -> None:
        super().__init__(fight, self._result_rows)
        self._fight, self._select, self._lobby = fight, select, select.session.lobby
        self._played = fight.mode.agreement.terms
        self._shown: object = None

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._shown != (
            shown := (self._opponent_status(), self._fight.score, [side.ready for side in self._select.sides])
        ):
            self._shown = shown
            self.refresh()

    def back(self) -> None:
        if self._ready:
            self._select.set_ready(False)

    def deliberate_prompts(self) -> list[Prompt]:
        return super().deliberate_prompts() + ([self.prompt("back", tr("Not ready"))] if self._ready else [])

    def paint_behind(self, brush: Brush) -> None:
        super().paint_behind(brush)
        for player, side in enumerate(self._select.sides if not self._select.session.failure else ()):
            self.paint_ready_plate(brush, player, side.ready, tr("Not ready"))
        text, colour = self._opponent_status()
        if text:
            width = min(brush.font.width(text, "display", 12), self.area.width - 26)
            plate = Rect(self.area.left, self.area.bottom - 22, width + 26, 20)
            brush.plate(plate, faded(INK, 0.86))
            brush.plate(plate, colour, outline=1.2)
            brush.headline(text, plate.left + 13, plate.y, 12, colour, room=width + 1)

    @property
    def _ready(self) -> bool:
        return self._select.sides[self._select.player].ready

    @property
    def _rules_changed(self) -> bool:
        return self._played != self._lobby.terms

    def _result_rows(self) -> list[Row]:
        watch = Row(tr("Watch the replay"), self._watch)
        if self._select.session.failure:
            return [watch, Row(tr("Leave"), self._select.leave)]
        return [
            Row(self.rematch_label(), self._rematch, value=tr("Waiting…") if self._ready else ""),
            Row(tr("Change ships"), self._fight.leave),
            watch,
            Row(tr("Leave"), self._select.ask_to_leave),
        ]

    def _opponent_status(self) -> tuple[str, Colour]:
        """What the other player has done since the match."""
        if failure := self._select.session.failure:
            return failure.heading, ALERT
        other = 1 - self._select.player
        name, side = player_name(self._select.session, other), self._select.sides[other]
        if self._rules_changed:
            return tr("{name} has changed the rules", name=name), ENERGY
        changed = side.choice != self._fight.mode.agreement.picked[other]
        if side.ready and changed:
            return tr("{name} is ready with {ship}", name=name, ship=self._select.ship_name(other)), GOOD
        if side.ready:
            return tr("{name} wants a rematch", name=name), GOOD
        if changed or ((pick := self._lobby.picks[other]) and pick.choosing):
            return tr("{name} is choosing a ship", name=name), WHITE
        return "", WHITE

    def _rematch(self) -> None:
        """New rules must be seen before they are accepted."""
        if self._rules_changed:
            self._fight.leave()
        else:
            self._select.set_ready(not self._ready)

    def _watch(self) -> None:
        """Taking over would open a second match, whose menu could end the session without asking."""
        replay = self._fight.mode.recorder.replay()
        self.ui.screens.push(Viewer(self.ui, self._fight.profile, replay, may_take_over=False))
