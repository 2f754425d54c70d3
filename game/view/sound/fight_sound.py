"""Plays the sound effects of a match."""

from game.duel.arena import TICK_RATE
from game.duel.listener import MAX_ROLLBACK, Listener, Rollback, Tick
from game.duel.state import State
from game.view.sound.cues import cues
from game.view.sound.mixer import Mixer
from game.view.sound.wind_ups import WindUp, wind_ups


class FightSound(Listener):
    """Each step starts an effect at most once, however often the step is rolled back."""

    def __init__(self, mixer: Mixer) -> None:
        self._mixer = mixer
        self._paused = False
        self._used: set[str] = set()
        self._winding_up: set[tuple[str, int]] = set()
        self._recent: dict[int, dict[tuple[str, float], bool]] = {}
        """For each recent step: each effect that it started, by name and pitch; False if cancelled."""

    def on_start(self, state: State) -> None:
        self.stop()

    def on_shown(self, tick: Tick) -> None:
        self._recent.pop(tick.step - MAX_ROLLBACK, None)
        self._play(tick, tick.step)
        self._follow_wind_ups(tick.state)

    def on_rollback(self, rollback: Rollback) -> None:
        for tick in rollback.ticks:
            self._play(tick, rollback.ticks[-1].step)
        self._follow_wind_ups(rollback.ticks[-1].state)

    def pause(self, paused: bool) -> None:
        """Mute the wind-ups until the first tick after the pause. Short effects play to their end."""
        self._paused = paused
        if paused:
            self._keep_wind_ups([])

    def stop(self) -> None:
        """Mute the match's effects, but not the menus' or the music."""
        self._recent.clear()
        self._keep_wind_ups([])
        for name in self._used:
            self._mixer.mute(name)

    def _play(self, tick: Tick, present_step: int) -> None:
        wanted = {
            (cue.name, cue.pitch): cue for cue in cues(tick.state, tick.events, self._mixer.config.fight)
        }
        started = self._recent.setdefault(tick.step, {})
        for key in started.keys() - wanted.keys():
            self._mixer.cancel(key[0], tag=(tick.step, key))
        for key, cue in wanted.items():
            if not started.get(key):
                # One that an earlier rollback cancelled resumes from where it would be by now.
                late = (present_step - tick.step) / TICK_RATE if key in started else 0
                self._mixer.play(
                    cue.name, cue.x, cue.pitch, cue.gain, skip=cue.skip + late, tag=(tick.step, key)
                )
                self._used.add(cue.name)
        started.update({key: key in wanted for key in (*started, *wanted)})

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
