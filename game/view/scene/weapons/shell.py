"""The look of the shell: a horned ball, the paths that its fuse shows, and the fragments."""

import math
from collections.abc import Sequence

from game.config import load_config
from game.duel.arena import SUBUNITS
from game.duel.events import ComboUsed, Event
from game.duel.rules import ComboSpec, Rules
from game.duel.state import State
from game.duel.weapons.shell import FuseLit, ShellBurst, fragment_velocities
from game.language import N_
from game.view.palette import Colour
from game.view.scene.effects import PLAYER_COLOURS, WHITE_HOT, Effects, scaled
from game.view.scene.model_instance import ModelInstance
from game.view.scene.models import ModelLibrary
from game.view.scene.ship import ShipView
from game.view.scene.tuning import EffectsFile
from game.view.scene.weapons.base import Flight
from game.view.scene.weapons.looks import plasma_sprites
from game.view.scene.weapons.signature import BEHIND_HULLS, FAR, NEAR, WARNINGS, SignatureView
from game.view.ui.brush import Brush

LENGTH, BALL_RADIUS = 32, 10
REDRAW_FRAMES = 12


class ShellTuning(EffectsFile, frozen=True):
    margin: float
    path_length: float
    shake: float


class ShellView(SignatureView):
    kind, label = "shell", N_("Shell")

    def __init__(self, effects: Effects, models: ModelLibrary) -> None:
        super().__init__(effects, models)
        self._tuning = load_config("effects/shell", ShellTuning)
        self._paths = self._new_sprites(effects.pipeline.blended, "shell_path", WARNINGS)
        self._fragments = plasma_sprites(effects, "shell_fragment", BEHIND_HULLS + 1, self.kind)
        self._glows = self._new_sprites(effects.pipeline.additive, "shell_glow", BEHIND_HULLS)
        self._model = models.projectile("shell", LENGTH)
        self._pools = [[self._new_instance(player)] for player in (0, 1)]
        self._showing = False

    @staticmethod
    def paint_icon(brush: Brush, spec: ComboSpec, x: float, y: float, unit: float, colour: Colour) -> None:
        brush.disc(x - 2.5 * unit, y - 2.5 * unit, 7.2 * unit, colour)
        brush.stroke(x, y, x + 3.2 * unit, y + 3.2 * unit, 4.4 * unit, colour)
        spark_x, spark_y = x + 7 * unit, y + 7 * unit
        for dx, dy in ((4.5, 0), (0, 4.5), (-4.5, 0), (0, -4.5)):
            brush.wedge(spark_x, spark_y, spark_x + dx * unit, spark_y + dy * unit, 2.4 * unit, colour)

    def warm_up(self, at: tuple[float, float]) -> None:
        self._pools[0][0].pose((*at, NEAR), 0, 0, 0, 0)
        self._pools[0][0].light()

    def start_round(self, ships: Sequence[ShipView], rules: Rules) -> None:
        super().start_round(ships, rules)
        self._angles = [math.atan2(up, across) for across, up in fragment_velocities(rules.shell)]
        self._fuses: dict[tuple[float, float], int] = {}
        """The ticks left for each shell that has stopped, by its place."""

    def follow(self, state: State, flights: Sequence[Flight]) -> None:
        super().follow(state, flights)
        lit = (each for each in state.projectiles if each.leg == "fuse") if flights else ()
        self._fuses = {(each.x / SUBUNITS, each.y / SUBUNITS): each.fuse for each in lit}

    def on_event(self, event: Event, state: State) -> None:
        super().on_event(event, state)
        match event:
            case ComboUsed(player) if self._uses_it(event, state):
                self._ships[player].fire("shell_fires", 1.6)
            case FuseLit(player, x, y):
                self._effects.burst("fuse", (x, y), PLAYER_COLOURS[player])
            case ShellBurst(player, x, y):
                self._effects.burst("shell_bursts", (x, y), PLAYER_COLOURS[player])
                self._effects.flash((x, y), PLAYER_COLOURS[player], 20)
                self._effects.shake(self._tuning.shake)

    def end_round(self, state: State) -> None:
        super().end_round(state)
        for each in state.projectiles:
            if each.kind == "shell" and each.leg != "ring":
                self._effects.burst(
                    "shell_dies", (each.x / SUBUNITS, each.y / SUBUNITS), PLAYER_COLOURS[each.owner]
                )

    def draw(self, alpha: float, flights: Sequence[Flight]) -> None:
        if flights or self._showing:
            whole = [each for each in flights if each.leg != "ring" and self._fade == 1]
            for player, pool in enumerate(self._pools):
                shells = [each for each in whole if each.owner == player]
                pool += [self._new_instance(player) for _ in shells[len(pool) :]]
                for shell, instance in zip(shells, pool, strict=False):
                    self._draw_shell(shell, instance, alpha)
                for instance in pool[len(shells) :]:
                    instance.hide()
            self._showing = bool(whole)

    def draw_projectile(self, flight: Flight, at: tuple[float, float]) -> None:
        if flight.leg == "ring":
            radius, angle = self._rules.shell.radius + 1.5, math.atan2(flight.vy, flight.vx)
            extent = (min(flight.flown / 2 + radius, radius * 8), radius * 2.4, radius * 2.4)
            params = (flight.owner, radius, self._effects.now + angle, 0)
            self._fragments.add(at, angle, extent, PLAYER_COLOURS[flight.owner], 1, params)

    def clear(self) -> None:
        for instance in self._pools[0] + self._pools[1]:
            instance.hide()
            instance.impostor.release()

    def _draw_shell(self, shell: Flight, instance: ModelInstance, alpha: float) -> None:
        effects, rules, colour = self._effects, self._rules.shell, PLAYER_COLOURS[shell.owner]
        at, burnt = (shell.x - shell.dx * (1 - alpha), shell.y - shell.dy * (1 - alpha)), 0.0
        if shell.leg == "fuse":
            burnt = 1 - (self._fuses[shell.x, shell.y] - alpha) / rules.fuse_ticks
            self._draw_paths(shell.owner, at, burnt)
        elif effects.every(40):
            effects.burst("shell_smoke", at, colour)
        radius = rules.radius + self._tuning.margin
        reach, params = radius * (3 + 1.5 * burnt), (shell.owner, 0, 0, 0)
        self._glows.add(at, 0, (reach, reach, reach), colour, 1 + burnt * effects.flashes, params)
        # It starts at its ship's centre, so it is behind the hull until it has left the barrel.
        depth = NEAR if shell.age * rules.speed > self._rules.hull.nose else FAR
        instance.pose((*at, depth), 14, -4 * (shell.age + alpha), 0, 14, radius / BALL_RADIUS)
        flashed = 0.5 * burnt**3 * effects.flashes
        instance.light(wash=scaled(colour, 0.6 + burnt), flash=WHITE_HOT, flashed=flashed)

    def _draw_paths(self, player: int, at: tuple[float, float], burnt: float) -> None:
        radius, strength = self._rules.shell.radius, 0.7 + 0.25 * burnt
        extent = (0, self._tuning.path_length * min(0.5 + 2.5 * burnt, 1), radius + 2)
        for angle in self._angles:
            self._paths.add(at, angle, extent, PLAYER_COLOURS[player], strength, (player, burnt, radius, 0))

    def _new_instance(self, player: int) -> ModelInstance:
        instance = ModelInstance(self._effects, 4 + player, REDRAW_FRAMES)
        instance.set_model(self._model, player)
        return instance
