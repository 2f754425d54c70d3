"""The screen of a recorded match, and the devices of its players."""

from msgspec.structs import replace

from game.controls import Device, Menu, Plugged, Signal
from game.duel.match import new_match
from game.duel.rules import Setup, Start
from game.files.profile import Profile
from game.language import tr
from game.modes.final_blow import BlowFinder, BlowPlayback
from game.modes.match import RecordedMatch
from game.modes.runner import MatchRunner
from game.modes.setup import with_threshold
from game.modes.sources import cpu_source
from game.screens.common.labels import tag
from game.screens.common.prompts import fight_prompts
from game.screens.common.screen import Screen, Ui
from game.screens.fight.fight_screen import FightScreen
from game.screens.fight.final_blow import FinalBlow
from game.screens.fight.mash_guard import MashGuard
from game.screens.fight.pause import Pause
from game.screens.fight.seats import Seats, pilots_of
from game.view.ui import widgets
from game.view.ui.brush import Brush
from game.view.ui.widgets import Prompt, Row


class MatchScreen(FightScreen[RecordedMatch]):
    """A subclass says which screen follows the match, and what its pause menu adds."""

    mode_name = ""
    """What its replays give as their mode."""
    shows_final_blow = False
    """Whether its last hit is played again before its results."""

    def __init__(self, ui: Ui, profile: Profile, match: RecordedMatch, seats: Seats) -> None:
        super().__init__(ui, profile, match)
        self.seats = seats
        self.guard = MashGuard(self.player_of)
        """For the screens that follow the match."""
        self._blows = BlowFinder(match.runner.step, match.state)
        match.runner.listeners.append(self._blows)
        self._controls = self.add_layer()
        self._pads: list[Device | None] = [None, None]
        """For two players who did not join in ship select: a pad each, besides their half of the keyboard."""
        self._assign_pads()

    def new_match(self, profile: Profile, setup: Setup, stage: str, seats: Seats) -> RecordedMatch:
        rival = profile.records.rival
        sources = [
            cpu_source(seat.cpu, n, setup.seed, rival, against_person=not seats[1 - n].cpu)
            if seat.cpu
            else self.human(n)
            for n, seat in enumerate(seats)
        ]
        state = new_match(replace(setup, rules=with_threshold(setup.rules, profile.settings)))
        return RecordedMatch(MatchRunner(state, sources), pilots_of(seats), stage, mode=self.mode_name)

    def results(self) -> Screen:
        raise NotImplementedError

    def before_results(self) -> list[Screen]:
        """The screens to show first, in order. Each closes by itself."""
        blow = self._blows.final_blow(self.state) if self.shows_final_blow else None
        if blow and blow.step <= (replay := self.mode.recorder.replay()).length:
            return [FinalBlow(self, BlowPlayback(blow, replay), self.guard)]
        return []

    def pause_rows(self) -> list[Row]:
        return []

    def name_of(self, player: int) -> str:
        """The player's tag, after their number if the other has the same."""
        tags = self.tags()
        return tags[player] if tags[0] != tags[1] else f"{tag(player)} · {tags[player]}"

    def player_of(self, device: Device) -> int | None:
        return next((player for player in (0, 1) if device in self.devices(player)), None)

    def devices(self, player: int) -> list[Device]:
        """Against the CPU, a player can use every device."""
        seat, pad, inputs = self.seats[player], self._pads[player], self.ui.inputs
        if seat.cpu:
            return []
        if self.seats[1 - player].cpu:
            return inputs.devices
        return [seat.device or inputs.keyboards[player]] + ([pad] if pad else [])

    def relies_on(self, pad: Device) -> bool:
        alone = sum(not seat.cpu for seat in self.seats) == 1
        return alone or pad in self.devices(0) + self.devices(1)

    def command(self, menu: Menu) -> None:
        self.guard.note(menu)
        super().command(menu)

    def poll(self, now: float) -> None:
        self.guard.now = now

    def update(self, dt: float) -> None:
        if any(self.devices(player) and not self.active_device(player) for player in (0, 1)):
            self.pause()  # A player has no connected device.
        else:
            super().update(dt)

    def draw(self, dt: float) -> None:
        super().draw(dt)
        opening = self.state.phase == "countdown" and self.state.round == 1
        devices = [self.active_device(player) if opening else None for player in (0, 1)]
        self._controls.show(
            _paint_controls,
            [fight_prompts(each) if each else [] for each in devices],
            self.state.rules.arena.start,
        )

    def finish(self) -> None:
        self.save()
        if self.mode.recorder.stopped_at is not None:
            self.ui.notices.say(tr("The replay stops early: the match had more than a replay can hold."))
        self.ui.screens.push(self.results(), *reversed(self.before_results()))

    def pause(self) -> None:
        self.mode.recorder.flush()
        self.ui.screens.push(Pause(self, self.pause_rows, self._reassign_seat))

    def enter(self) -> None:
        self._assign_pads()
        super().enter()

    def signal(self, signal: Signal) -> None:
        if isinstance(signal, Plugged):
            self._assign_pads()
        super().signal(signal)

    def close(self) -> None:
        self.save()
        super().close()

    def save(self) -> None:
        self.profile.save()
        if not self.mode.recorder.save():
            self.profile.report_disk_error()

    def _assign_pads(self) -> None:
        if any(seat.cpu or seat.device for seat in self.seats):
            return
        free = [pad for pad in self.ui.inputs.pads if pad not in self._pads]
        for player, pad in enumerate(self._pads):
            if free and not (pad and pad.connected):
                self._pads[player] = free.pop(0)

    def _reassign_seat(self, menu: Menu) -> None:
        """Give the seat of an unplugged pad to the free device that resumed the match."""
        if menu.device in self.devices(0) + self.devices(1) or menu.fixed:
            return
        for seat in self.seats:
            if seat.device and not seat.cpu and not seat.connected:
                seat.device = menu.device
                return


def _paint_controls(brush: Brush, prompts: list[list[Prompt]], start: Start) -> None:
    for own, (x, y) in zip(prompts, start, strict=True):
        if own:
            widgets.prompt_strip(brush, own, y - 46, max(170, min(630, x)))
