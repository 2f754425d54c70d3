"""A match that is played for real, and recorded."""

from functools import partial

from game.controls import Device, Menu, Plugged, Signal
from game.duel.match import new_match, step
from game.duel.rules import Start
from game.duel.state import State
from game.duel.tally import Tally, add_events
from game.files.replays import Recorder, Replay
from game.screens import pilots
from game.screens.duel_screen import DuelScreen
from game.screens.game import Game
from game.screens.pause import Pause
from game.screens.plans import Plan, with_threshold
from game.screens.screen import Screen
from game.view.ui import widgets
from game.view.ui.brush import Brush
from game.view.ui.widgets import Prompt, Row


class Match(DuelScreen):
    """A mode's own class says what follows the match (`ending`), and what its pause menu adds."""

    def __init__(self, game: Game, plan: Plan, resume: tuple[State, Replay, int] | None = None) -> None:
        """`resume` is a state to go on from, with the replay and the number of its steps that led there."""
        seats = plan.seats
        names = seats[0].cpu or "human", seats[1].cpu or "human"
        setup = plan.setup if resume else with_threshold(plan.setup, game.settings)
        super().__init__(game, resume[0] if resume else new_match(setup), plan.stage, names)
        self.plan = plan
        self._first_tick = self.state.tick
        self.tallies = Tally(), Tally()
        self.recorder = Recorder(setup, self.stage, names, journal=True, prefix=resume and resume[1:])
        self.sources = [
            pilots.cpu(seat.cpu, player, plan.setup.seed)
            if seat.cpu
            else pilots.human(game.hub, partial(self.devices, player))
            for player, seat in enumerate(seats)
        ]
        self._controls = self.add_aid()
        self._pads: list[Device | None] = [None, None]
        """For two players who did not join in ship select: a pad each, beside their half of the keyboard."""
        self._hand_out_pads()

    def ending(self) -> Screen:
        raise NotImplementedError

    def pause_rows(self) -> list[Row]:
        return []

    def devices(self, player: int) -> list[Device]:
        pad = self._pads[player]
        return pilots.devices_of(self.game.hub, self.plan.seats, player) + ([pad] if pad else [])

    def relies_on(self, pad: Device) -> bool:
        alone = sum(not seat.cpu for seat in self.plan.seats) == 1
        return alone or pad in self.devices(0) + self.devices(1)

    def update(self, dt: float) -> None:
        if any(self.devices(player) and not self.device_in_hand(player) for player in (0, 1)):
            self.pause()  # A ship is never left a sitting target, however its pad went missing.
        else:
            super().update(dt)

    def draw(self, dt: float) -> None:
        super().draw(dt)
        opening = self.state.phase == "countdown" and self.state.round == 1
        devices = [self.device_in_hand(player) if opening else None for player in (0, 1)]
        self._controls.show(
            _paint_controls,
            [pilots.fight_prompts(each) if each else [] for each in devices],
            self.state.rules.arena.start,
        )

    def tick(self, ticks_left: int) -> None:
        first, second = (source(self.state, ticks_left) for source in self.sources)
        events = step(self.state, first, second)
        self.recorder.record(first, second, self.state)
        add_events(self.tallies, self.state.rules, events)
        self.present(events)
        if self.state.phase == "over":
            self._seal()
            self.game.screens.push(self.ending())

    def pause(self) -> None:
        self.recorder.flush()
        self.game.screens.push(Pause(self.game, self, self.pause_rows, self._offer_seat))

    def enter(self) -> None:
        self._hand_out_pads()
        super().enter()

    def signal(self, signal: Signal) -> None:
        if isinstance(signal, Plugged):
            self._hand_out_pads()
        super().signal(signal)

    def close(self) -> None:
        self._seal()
        super().close()

    def _seal(self) -> None:
        if not self.recorder.seal() and self.state.tick > self._first_tick:
            self.game.warn_of_disk()

    def _hand_out_pads(self) -> None:
        if any(seat.cpu or seat.device for seat in self.plan.seats):
            return
        free = [pad for pad in self.game.hub.pads if pad not in self._pads]
        for player, pad in enumerate(self._pads):
            if free and not (pad and pad.connected):
                self._pads[player] = free.pop(0)

    def _offer_seat(self, menu: Menu) -> None:
        """A player whose pad is gone for good can go on with any free device, by resuming with it."""
        if menu.device in self.devices(0) + self.devices(1) or menu.fixed:
            return
        for seat in self.plan.seats:
            if seat.device and not seat.cpu and not seat.attended:
                seat.device = menu.device
                return


def _paint_controls(brush: Brush, prompts: list[list[Prompt]], start: Start) -> None:
    """Under each player's ship in the first countdown, for those who have read nothing."""
    for own, (x, y) in zip(prompts, start, strict=True):
        if own:
            widgets.prompt_strip(brush, own, y - 46, max(170, min(630, x)))
