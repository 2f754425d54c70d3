"""The end of a round: slow motion, the loser's explosion and fall, and the winner's victory."""

import math
from collections.abc import Sequence

from game.config import load_config
from game.duel.arena import GROUND, TICK_RATE, WIDTH
from game.duel.state import State
from game.view.scene.animation import Animation, Animations, Animator
from game.view.scene.boss.ship import BossView
from game.view.scene.boss.wreck import BossWreck
from game.view.scene.effects import BLACK, FIRE, WHITE_HOT, Effects, scaled, smoothstep
from game.view.scene.model_instance import yaw_for
from game.view.scene.pose import Pose
from game.view.scene.ship import ShipView
from game.view.scene.tuning import RoundEndTuning

GRAVITY = 520.0
LAUNCH_SPEED = 70.0
HIDDEN_SECONDS = 0.24
GLIDE_SECONDS = 0.5
RESTING_HEIGHT = GROUND + 11.0


class Wreck:
    """A knocked-out ship. Its path depends on time alone, so a replay can seek into it."""

    def __init__(self, effects: Effects, ship: ShipView, tuning: RoundEndTuning) -> None:
        self._effects, self._tuning = effects, tuning
        self._ship = ship
        ship.hull.cloak(0)
        drop = max(ship.at[1] - RESTING_HEIGHT, 0)
        self._fall_seconds = (LAUNCH_SPEED + math.sqrt(LAUNCH_SPEED**2 + 2 * GRAVITY * drop)) / GRAVITY

    def show_last_hit(self) -> None:
        self._effects.burst("last_blow", self._ship.at, self._ship.colour)

    def draw(self, seconds: float) -> None:
        """Draw it `seconds` of scene time after the last hit."""
        effects, ship = self._effects, self._ship
        fuse = self._tuning.fuse_seconds
        ship.hull.impostor.outline(BLACK, effects.ship_tuning.outline if seconds < fuse else 0)
        if seconds < fuse:
            self._draw_shaking(seconds / fuse)
            return
        seconds -= fuse
        if seconds < effects.dt:
            effects.burst("explosion", ship.at, ship.colour, angle=math.pi / 2 - 0.22 * ship.facing)
            effects.flash(ship.at, FIRE, 60)
            effects.shake(self._tuning.shake)

        falling = min(seconds, self._fall_seconds)
        share = falling / self._fall_seconds
        x = min(max(ship.at[0] - ship.facing * 55 * share, 30), WIDTH - 30)
        y = ship.at[1] + (LAUNCH_SPEED - GRAVITY * falling / 2) * falling
        ship.hull.pose((x, y, ship.depth), yaw_for(ship.facing) + 24 * share, -14 * share, 330 * share, 14)
        # The fireball hides it at first.
        if seconds < HIDDEN_SECONDS:
            ship.hull.hide()
            return
        ship.hull.light(wash=scaled((1, 0.2, 0.03), 0.1 + 1.2 * math.exp(-seconds * 1.6)), shading=0.1)
        if 0 <= seconds - self._fall_seconds < effects.dt:
            effects.burst("crash", (x, GROUND + 6), effects.dust, angle=math.pi / 2)
            effects.flash((x, y), FIRE, 20)
        if effects.every(30 if share < 1 else 13):
            effects.burst("wreck", (x, y + 6), angle=math.pi / 2)

    def _draw_shaking(self, share: float) -> None:
        effects, ship = self._effects, self._ship
        x, y = ship.at
        at = (x - ship.facing * 5 * share + math.sin(share * 50), y + math.sin(share * 37), ship.depth)
        ship.hull.pose(at, yaw_for(ship.facing), 9 * share, 0, effects.ship_tuning.tilt + 14 * share)
        wash = scaled(FIRE, 3 * share * effects.flashes)
        ship.hull.light(wash=wash, flash=WHITE_HOT, flashed=share**2 * 0.8 * effects.flashes)


class RoundEnd:
    """Runs from the round's last tick until the next round. It can start part of the way through."""

    def __init__(self, effects: Effects, ships: Sequence[ShipView], state: State) -> None:
        self._effects = effects
        self._tuning = load_config("effects/round_end", RoundEndTuning)
        self._ships = ships
        self._winner = state.results[-1].winner
        self._victory_at, self._victory_up = self._tuning.victory_at, self._tuning.victory_up
        self._wrecks: dict[int, Wreck | BossWreck] = {}
        for player, ship in enumerate(ships):
            if state.ships[player].hp:
                continue
            if isinstance(ship, BossView):
                self._wrecks[player] = BossWreck(effects, ship)
                sinking = ship.resources.tuning.sinking
                self._victory_at, self._victory_up = sinking.victory_at, sinking.victory_up
            else:
                self._wrecks[player] = Wreck(effects, ship, self._tuning)
        self._real_seconds = self._seconds = 0.0
        for _ in range(state.rules.match.aftermath_ticks - state.wait):
            self.advance(1 / TICK_RATE)
        self._victory: Animator | None = None
        if self._winner is not None:
            winner, seconds = ships[self._winner], self._real_seconds - self._victory_at
            self._victory = Animator(effects, winner, _victory_of(winner), seconds)

    @property
    def settled(self) -> float:
        """From 0 on the round's last tick to 1 when the victory starts."""
        return smoothstep(self._real_seconds / self._victory_at)

    def show_last_hit(self) -> None:
        for wreck in self._wrecks.values():
            wreck.show_last_hit()

    def advance(self, dt: float) -> float:
        """Advance by `dt` real seconds, and return the scene seconds that this is in slow motion."""
        tuning, speed = self._tuning, 1.0
        if self._wrecks:
            recovered = smoothstep((self._real_seconds - tuning.slow_seconds) / tuning.recover_seconds)
            speed = tuning.slow_speed + (1 - tuning.slow_speed) * recovered
        self._real_seconds += dt
        self._seconds += dt * speed
        return dt * speed

    def draw(self) -> None:
        seconds = self._real_seconds - self._victory_at
        for player, ship in enumerate(self._ships):
            if player in self._wrecks:
                self._wrecks[player].draw(self._seconds)
                ship.pose = Pose()  # Or it would build up, and show if the knockout is rolled back.
            elif self._victory and player == self._winner and seconds > 0:
                self._victory.draw(seconds, self._glide(ship, smoothstep(seconds / GLIDE_SECONDS)))
            else:
                ship.draw()

    def _glide(self, ship: ShipView, share: float) -> tuple[float, float]:
        """The point `share` of the way from the winner to where its victory has room."""
        (x, y), (left, right), (low, high) = ship.at, self._tuning.victory_across, self._victory_up
        return x + (min(max(x, left), right) - x) * share, y + (min(max(y, low), high) - y) * share


def _victory_of(ship: ShipView) -> Animation:
    if isinstance(ship, BossView):
        return ship.resources.tuning.victory
    return load_config("effects/victories", Animations).looks[ship.look]
