"""Plays the sound effects of a match."""

from collections.abc import Sequence
from typing import NamedTuple

from game.duel.arena import TICK_RATE
from game.duel.listener import MAX_ROLLBACK, Listener, Rollback, Tick
from game.duel.state import State
from game.view.sound.cues import Cue, cues
from game.view.sound.mixer import Mixer
from game.view.sound.wind_ups import WindUp, wind_ups


class _Played(NamedTuple):
    began: int
    """The present step when it was first heard, which for a corrected tick is later than its own."""
    playing: bool


class _Cancelled(NamedTuple):
    step: int
    began: int


class FightSound(Listener):
    """An effect starts once, however often its step is rolled back, and even if it moves to a nearby one."""

    def __init__(self, mixer: Mixer) -> None:
        self._mixer = mixer
        self._paused = False
        self._used: set[str] = set()
        self._winding_up: set[tuple[str, int]] = set()
        self._recent: dict[int, dict[tuple[str, float], _Played]] = {}
        """For each recent step: each effect that it started, by name and pitch."""
        self._cancelled: dict[str, _Cancelled] = {}
        """By name, each effect that was cancelled and has not been played since."""

    def on_start(self, state: State) -> None:
        self.stop()

    def on_shown(self, tick: Tick) -> None:
        self._recent.pop(tick.step - MAX_ROLLBACK, None)
        self._play([tick])
        self._follow_wind_ups(tick.state)

    def on_rollback(self, rollback: Rollback) -> None:
        self._play(rollback.ticks)
        self._follow_wind_ups(rollback.ticks[-1].state)

    def pause(self, paused: bool) -> None:
        """Mute the wind-ups until the first tick after the pause. Short effects play to their end."""
        self._paused = paused
        if paused:
            self._keep_wind_ups([])

    def stop(self) -> None:
        """Mute the match's effects, but not the menus' or the music."""
        self._recent.clear()
        self._cancelled.clear()
        self._keep_wind_ups([])
        for name in self._used:
            self._mixer.mute(name)

    def _play(self, ticks: Sequence[Tick]) -> None:
        config, present = self._mixer.config.fight, ticks[-1].step
        wanted = {
            tick.step: {(cue.name, cue.pitch): cue for cue in cues(tick.state, tick.events, config)}
            for tick in ticks
        }
        for step, step_cues in wanted.items():
            started = self._recent.setdefault(step, {})
            for key, (began, playing) in started.items():
                if playing and key not in step_cues:
                    self._mixer.cancel(key[0], tag=(step, key))
                    started[key] = _Played(began, playing=False)
                    self._cancelled[key[0]] = _Cancelled(step, began)
        for step, step_cues in wanted.items():
            for key, cue in step_cues.items():
                if key not in self._recent[step] or not self._recent[step][key].playing:
                    self._start(cue, step, present)

    def _start(self, cue: Cue, step: int, present: int) -> None:
        """An effect that was lately cancelled, on this step or another, resumes from where it would be."""
        key, started = (cue.name, cue.pitch), self._recent[step]
        cancelled = self._cancelled.pop(cue.name, None)
        if key in started:
            began = started[key].began
        else:
            began = cancelled.began if cancelled and present - cancelled.step <= MAX_ROLLBACK else present
        skip = cue.skip + (present - began) / TICK_RATE
        self._mixer.play(cue.name, cue.x, cue.pitch, cue.gain, skip=skip, tag=(step, key))
        self._used.add(cue.name)
        started[key] = _Played(began, playing=True)

    def _follow_wind_ups(self, state: State) -> None:
        """They follow the state and not events, so they stay in time after a freeze, a pause or a seek."""
        running = state.phase == "fight" and not state.freeze and not self._paused
        self._keep_wind_ups(list(wind_ups(state)) if running else [])

    def _keep_wind_ups(self, wanted: list[WindUp]) -> None:
        voices = {(each.name, each.player) for each in wanted}
        for name, player in self._winding_up - voices:
            self._mixer.mute(name, player)
        self._winding_up = voices
        for name, player, ticks, x in wanted:
            self._mixer.end_in(name, ticks / TICK_RATE, x, player)
