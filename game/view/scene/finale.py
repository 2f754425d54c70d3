"""The end of a round: slow motion, the loser's explosion and fall, and the winner's flourish."""

import math
from collections.abc import Sequence

from game.duel.arena import GROUND, WIDTH
from game.duel.state import State
from game.view.scene.effects import FIRE, Effects, scaled, smooth
from game.view.scene.fighter import HIT_FLASH, Fighter

GRAVITY = 520.0
TOSS = 70.0
HIDDEN_SECONDS = 0.24
RESTING_HEIGHT = GROUND + 11.0


class Wreck:
    """A knocked-out ship. Its path depends on time alone, so a replay can seek into it."""

    def __init__(self, effects: Effects, fighter: Fighter) -> None:
        self._effects = effects
        self._fighter = fighter
        drop = max(fighter.at[1] - RESTING_HEIGHT, 0)
        self._fall_seconds = (TOSS + math.sqrt(TOSS**2 + 2 * GRAVITY * drop)) / GRAVITY

    def draw(self, seconds: float) -> None:
        """Show it `seconds` of the scene's time after the last blow."""
        effects, fighter = self._effects, self._fighter
        fuse = effects.tuning.knockout.fuse_seconds
        if seconds < fuse:
            self._shudder(seconds / fuse)
            return
        seconds -= fuse
        if seconds < effects.dt:
            effects.burst("explosion", fighter.at, fighter.colour, angle=math.pi / 2 - 0.22 * fighter.facing)
            effects.flash(fighter.at, FIRE, 60)
            effects.shake(effects.tuning.shake.knockout)

        falling = min(seconds, self._fall_seconds)
        share = falling / self._fall_seconds
        x = min(max(fighter.at[0] - fighter.facing * 55 * share, 30), WIDTH - 30)
        y = fighter.at[1] + (TOSS - GRAVITY * falling / 2) * falling
        fighter.craft.pose(
            (x, y, fighter.depth), 90 * fighter.facing - 90 + 24 * share, -14 * share, 330 * share, 14
        )
        # It is lost in the fireball at first, and comes out of it charred.
        if seconds < HIDDEN_SECONDS:
            fighter.craft.hide()
            return
        fighter.craft.finish(wash=scaled((1, 0.2, 0.03), 0.1 + 1.2 * math.exp(-seconds * 1.6)), shading=0.1)
        if 0 <= seconds - self._fall_seconds < effects.dt:
            effects.burst("crash", (x, GROUND + 6), effects.dust, angle=math.pi / 2)
            effects.flash((x, y), FIRE, 20)
        if effects.every(30 if share < 1 else 13):
            effects.burst("wreck", (x, y + 6), angle=math.pi / 2)

    def _shudder(self, share: float) -> None:
        effects, fighter = self._effects, self._fighter
        x, y = fighter.at
        at = (x - fighter.facing * 5 * share + math.sin(share * 50), y + math.sin(share * 37), fighter.depth)
        fighter.craft.pose(at, 90 * fighter.facing - 90, 9 * share, 0, effects.tuning.ship.tilt + 14 * share)
        fighter.craft.finish(wash=scaled(FIRE, 3), flash=HIT_FLASH, flashed=share**2 * 0.8 * effects.flashes)


class Finale:
    """Plays from the round's last tick for as long as the duel stands still."""

    def __init__(self, effects: Effects, fighters: Sequence[Fighter], state: State) -> None:
        self._effects = effects
        self._tuning = effects.tuning.knockout
        self._fighters = fighters
        self._winner = state.results[-1].winner
        self._wrecks = {
            player: Wreck(effects, fighters[player]) for player, ship in enumerate(state.ships) if not ship.hp
        }
        self._watched = self._seconds = 0.0
        self._saluted = True

    def strike(self) -> None:
        """Mark the last blow."""
        for player in self._wrecks:
            self._effects.burst("last_blow", self._fighters[player].at, self._fighters[player].colour)

    def slow(self, dt: float) -> float:
        """Let `dt` of the player's time go by, and say how much of the scene's that is."""
        tuning, speed = self._tuning, 1.0
        if self._wrecks:
            recovered = smooth((self._watched - tuning.slow_seconds) / tuning.recover_seconds)
            speed = tuning.slow_speed + (1 - tuning.slow_speed) * recovered
        self._watched += dt
        self._seconds += dt * speed
        return dt * speed

    def draw(self) -> None:
        """Draw both ships."""
        effects, tuning = self._effects, self._tuning
        flourish = min(max((self._watched - tuning.flourish_at) / tuning.flourish_seconds, 0), 1)
        for player, fighter in enumerate(self._fighters):
            if player in self._wrecks:
                self._wrecks[player].draw(self._seconds)
            elif player != self._winner:
                fighter.draw()
            else:
                fighter.draw(flourish)
                if 0 < flourish < 1 and effects.every(20):
                    for engine in fighter.craft.model.engines:
                        at, astern = fighter.craft.locate(engine.at), (-260.0 * fighter.facing, 0.0)
                        effects.burst("glitter", at, fighter.colour, carry=astern)
                if flourish == 1 and not self._saluted:
                    effects.burst("salute", fighter.at, fighter.colour)
                self._saluted = flourish == 1
