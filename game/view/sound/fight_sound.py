"""Plays the sound effects of a match."""

from game.duel.arena import TICK_RATE
from game.duel.listener import MAX_ROLLBACK, Listener, Rollback, Tick
from game.duel.state import State
from game.view.sound.cues import cues
from game.view.sound.mixer import Mixer

WIND_UP = "wind-up"


class FightSound(Listener):
    """Each step starts an effect at most once, however often the step is rolled back."""

    def __init__(self, mixer: Mixer) -> None:
        self._mixer = mixer
        self._paused = False
        self._used = {WIND_UP}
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
            self._mixer.mute(WIND_UP)

    def stop(self) -> None:
        """Mute the match's effects, but not the menus' or the music."""
        self._recent.clear()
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
                skip = (present_step - tick.step) / TICK_RATE if key in started else 0
                self._mixer.play(*cue, skip=skip, tag=(tick.step, key))
                self._used.add(cue.name)
        started.update({key: key in wanted for key in (*started, *wanted)})

    def _follow_wind_ups(self, state: State) -> None:
        """They follow the state and not events, so they stay in time after a pause, a hitch or a seek."""
        running = state.phase == "fight" and not self._paused
        for player, ship in enumerate(state.ships):
            if running and ship.beam and not ship.beam.live:
                self._mixer.end_in(WIND_UP, (ship.beam.wind_up - ship.beam.age) / TICK_RATE, ship.x, player)
            else:
                self._mixer.mute(WIND_UP, player)
