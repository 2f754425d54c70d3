"""The sound of a fight, driven by the duel's state and events."""

from collections.abc import Sequence

from game.duel.arena import TICK_RATE
from game.duel.events import Event
from game.duel.state import State
from game.view.sound.cues import cues
from game.view.sound.mixer import Mixer

WIND_UP = "wind-up"


class FightSound:
    """Plays what each tick calls for, and keeps each laser's wind-up in step with its beam."""

    def __init__(self, mixer: Mixer) -> None:
        self._mixer = mixer
        self._paused = False
        self._played = {WIND_UP}

    def on_tick(self, state: State, events: Sequence[Event]) -> None:
        """Call it after each tick of the duel."""
        for cue in cues(state, events, self._mixer.config.fight):
            self._mixer.play(*cue)
            self._played.add(cue.name)
        # The wind-up follows the state, so it finds its place again after a pause, a hitch or a seek.
        running = state.phase == "fight" and not self._paused
        for player, ship in enumerate(state.ships):
            if running and ship.beam and not ship.beam.live:
                self._mixer.end_in(WIND_UP, (ship.beam.wind_up - ship.beam.age) / TICK_RATE, ship.x, player)
            else:
                self._mixer.hush(WIND_UP, player)

    def pause(self, paused: bool) -> None:
        """Hold the wind-ups until the first tick after the pause. Short effects ring out."""
        self._paused = paused
        if paused:
            self._mixer.hush(WIND_UP)

    def stop(self) -> None:
        """Silence the fight, on leaving, resetting or seeking it. Menu sounds and the music carry on."""
        for name in self._played:
            self._mixer.hush(name)
