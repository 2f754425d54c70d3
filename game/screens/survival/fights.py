"""The course of a survival run: the next opponent and the fight, until the ending."""

from game.duel.arena import TICK_RATE, WIDTH
from game.duel.match import is_decided
from game.files.profile import Profile
from game.language import tr
from game.modes.survival import Challenger, Survival
from game.screens.arcade import lineup
from game.screens.arcade.ending import MENU, paint_ending, paint_result
from game.screens.common.dialog import ask
from game.screens.common.labels import tag
from game.screens.common.screen import Screen, Ui
from game.screens.fight.match_screen import MatchScreen
from game.screens.fight.seats import Seat
from game.screens.survival.between import BetweenFights
from game.view.exhibit import Exhibit
from game.view.palette import ENERGY, GOOD, INK, MUTED, PLAYERS, WHITE, faded
from game.view.ui import widgets
from game.view.ui.brush import SLANT, Action, Brush, Rect, around
from game.view.ui.widgets import MARGIN, RIGHT, Row


class NextOpponent(BetweenFights):
    area = lineup.MENU
    pitch = 28

    def __init__(self, ui: Ui, profile: Profile, run: Survival, after: MatchScreen | None = None) -> None:
        super().__init__(ui, after)
        self._profile, self._run, self.stage = profile, run, run.stage
        first = max(0, run.fights_won - 1)
        self._now = run.fights_won - first
        self._rungs = [
            _rung(fight + 1, run.challenger(fight)) for fight in range(first, first + lineup.RUNGS)
        ]

    def title(self) -> str:
        return tr("Fight {number}", number=self._run.fights_won + 1)

    def rows(self) -> list[Row]:
        fight = Row(tr("Fight!"), self._fight, hint=self._hint())
        if not self._run.fights_won:
            return [fight, Row(tr("Back"), self.leave)]
        return [fight, Row(tr("Give up"), lambda: _ask_to_give_up(self.ui, self._give_up))]

    def exhibits(self) -> list[Exhibit]:
        return lineup.exhibits(self._run.spec, self._rungs, self._now)

    def paint_behind(self, brush: Brush) -> None:
        run, challenger = self._run, self._run.next_challenger
        brush.text(f"{tr('Survival')} · {tr(run.rules.name)}", RIGHT, 413, 12, align="right", room=300)
        lineup.paint_rungs(brush, self._rungs, self._now)
        _paint_hp(brush, lineup.paint_name(brush, 0, run.spec), 0, run.hp, run.spec.hp, run.repaired)
        _paint_hp(brush, lineup.paint_name(brush, 1, challenger.spec), 1, challenger.hp, challenger.spec.hp)
        box = around(WIDTH / 2, 218, 170, 116)
        widgets.panel(brush, box, ENERGY)
        brush.headline(tr("Fights won").upper(), box.x, box.top - 18, 12, MUTED, align="centre", room=150)
        brush.headline(str(run.fights_won), box.x, box.y + 1, 56, align="centre", room=150)
        record, ink = tr("Record: {score}", score=run.old_record or "–"), ENERGY
        if run.fights_won > run.old_record:
            record, ink = tr("NEW RECORD"), GOOD
        brush.headline(record, box.x, box.bottom + 18, 14, ink, align="centre", room=150)

    def _hint(self) -> str:
        if self._run.next_challenger.rank:
            return tr("Opponents now fly upgraded ships, and your repairs get smaller.")
        return tr("Each win repairs up to {percent}% of your HP.", percent=self._run.config.repair_percent)

    def _fight(self) -> None:
        self.replace_with(SurvivalFight(self.ui, self._profile, self._run))

    def _give_up(self) -> None:
        self.replace_with(SurvivalEnding(self.ui, self._profile, self._run))


class SurvivalFight(MatchScreen):
    mode_name = "survival"

    def __init__(self, ui: Ui, profile: Profile, run: Survival) -> None:
        seats = Seat(), Seat(cpu=run.next_challenger.step)
        super().__init__(ui, profile, self.new_match(profile, run.next_setup(), run.stage, seats), seats)
        self._run, self._has_ended = run, False

    def save(self) -> None:
        """This comes at the end of the match, and again on leaving, which may be just after the KO."""
        if is_decided(self.mode.state) and not self._has_ended:
            self._has_ended = True
            self._run.end_fight(self.mode.state)
        super().save()

    def results(self) -> Screen:
        following = SurvivalEnding if self._run.is_over else NextOpponent
        return following(self.ui, self.profile, self._run, self)

    def abandon(self) -> None:
        if self._run.fights_won:
            _ask_to_give_up(self.ui, super().abandon)
        else:
            super().abandon()


class SurvivalEnding(BetweenFights):
    """Ship select, with the records, lies below it."""

    area = MENU._replace(height=92)

    def __init__(self, ui: Ui, profile: Profile, run: Survival, after: MatchScreen | None = None) -> None:
        super().__init__(ui, after)
        self._profile, self._run = profile, run
        if run.fights_won > run.old_record:
            ui.mixer.play("success")

    def rows(self) -> list[Row]:
        return [
            Row(tr("Try again"), self._again),
            Row(tr("Records"), self.replace_with),
            Row(tr("Quit to title"), self.ui.screens.go_home),
        ]

    def exhibits(self) -> list[Exhibit]:
        return [Exhibit(self._run.spec, 0, 580, 210, 4.0)]

    def paint_behind(self, brush: Brush) -> None:
        run, last = self._run, self._run.next_challenger
        names = {"ship": last.spec.name, "strength": _strength(last)}
        if run.is_over:
            story = tr("Stopped by {ship} ({strength}).", **names)
        else:
            story = tr("Withdrew in one piece, before meeting {ship} ({strength}).", **names)
        is_record = run.fights_won > run.old_record
        paint_ending(brush, tr("GAME OVER"), run.spec, tr(run.rules.name), story, is_triumph=is_record)
        paint_result(brush, tr("Fights won"), run.fights_won, run.old_record)
        minutes, seconds = divmod(run.ticks_fought // TICK_RATE, 60)
        widgets.caption(brush, tr("Time survived"), MARGIN, 258, 200)
        brush.headline(f"{minutes}:{seconds:02}", MARGIN, 235, 26)

    def _again(self) -> None:
        old = self._run
        run = Survival(old.ruleset, old.rules, old.ship, old.records)
        self.replace_with(NextOpponent(self.ui, self._profile, run))


def _ask_to_give_up(ui: Ui, give_up: Action) -> None:
    text = tr("A survival run cannot be resumed. The fights that you have won count for the record.")
    ui.screens.push(ask(ui, tr("Give up this run?"), text, (tr("Give up"), give_up)))


def _strength(challenger: Challenger) -> str:
    return tr("Elite {rank}", rank=challenger.rank) if challenger.rank else tag(1, challenger.step)


def _rung(number: int, challenger: Challenger) -> lineup.Rung:
    return lineup.Rung(number, challenger.spec, _strength(challenger))


def _paint_hp(brush: Brush, plate: Rect, player: int, hp: int, full: int, repaired: int = 0) -> None:
    """A bar under a ship's name. What was just repaired is green."""
    bar = Rect(plate.left - 4, plate.bottom - 15, plate.width, 10)
    for points, colour in ((full, faded(INK, 0.85)), (hp, GOOD), (hp - repaired, PLAYERS[player])):
        brush.box(bar._replace(width=bar.width * points / full), colour, slant=SLANT)
    brush.headline(f"{tr('HP')} {hp} / {full}", bar.left, bar.bottom - 12, 13, WHITE)
    if repaired:
        text = tr("+{points} repaired", points=repaired)
        brush.headline(text, bar.right, bar.bottom - 12, 13, GOOD, align="right", room=110)
