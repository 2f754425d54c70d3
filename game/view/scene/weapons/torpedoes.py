"""The look of torpedoes."""

import math
from collections.abc import Sequence

from game.config import load_config
from game.duel.arena import GROUND, TICK_RATE
from game.duel.events import Event, Hit
from game.duel.rules import ComboSpec
from game.duel.state import State
from game.duel.weapons.torpedoes import TorpedoTurned
from game.language import N_
from game.view.palette import Colour, faded
from game.view.scene.effects import PLAYER_COLOURS, Effects, scaled
from game.view.scene.model_instance import ModelInstance, yaw_for
from game.view.scene.models import ModelLibrary
from game.view.scene.tuning import EffectsFile
from game.view.scene.weapons.base import Flight, WeaponView
from game.view.ui.brush import Brush

LENGTH = 20
DEPTH = -90
PITCH = {"drop": -62.0, "run": 0.0, "climb": 90.0}
POOLED = 4
REDRAW_FRAMES = 12


class TorpedoTuning(EffectsFile, frozen=True):
    scale: float
    shake: float
    trail_rate: float


class TorpedoView(WeaponView):
    label = N_("Torpedo")

    def __init__(self, effects: Effects, models: ModelLibrary) -> None:
        super().__init__(effects, models)
        self._tuning = load_config("effects/torpedoes", TorpedoTuning)
        self._model = models.projectile("torpedo", LENGTH)
        self._pools = [[self._new_instance(player, n) for n in range(POOLED)] for player in (0, 1)]
        self._drawn = [0, 0]

    @staticmethod
    def paint_icon(brush: Brush, spec: ComboSpec, x: float, y: float, unit: float, colour: Colour) -> None:
        for across, rise in ((-4.2, 3.2), (4.2, -3.2)):
            _paint_torpedo(brush, x + across * unit, y + rise * unit, unit, colour)

    def follow(self, state: State, flights: Sequence[Flight]) -> None:
        for flight in flights:
            if flight.leg != "climb":
                flight.facing = 1 if state.ships[1 - flight.owner].x >= flight.x else -1
            if flight.leg == "run" and not flight.vx:  # It has just landed, and the round could end now.
                flight.vx = flight.facing * state.rules.torpedo.speed

    def on_event(self, event: Event, state: State) -> None:
        effects, up = self._effects, math.pi / 2
        match event:
            case TorpedoTurned(player, "drop", x, y):
                effects.burst("launch", (x, y - 14), PLAYER_COLOURS[player], angle=-up)
            case TorpedoTurned(player, leg, x):
                effects.burst("dust_cloud", (x, GROUND + 3), effects.dust, angle=up)
                if leg == "climb":
                    effects.burst("lift_off", (x, GROUND + 2), PLAYER_COLOURS[player], angle=up)
            case Hit(target, "torpedoes", x=x, y=y):
                angle = self._ships[target].angle_to(x, y)
                effects.burst("blast", (x, y), PLAYER_COLOURS[1 - target], angle=angle)
                effects.shake(self._tuning.shake)

    def coast(self, flights: Sequence[Flight]) -> None:
        for flight in flights:
            if flight.leg == "drop" and flight.y <= GROUND + 5:
                flight.leg, flight.vx, flight.vy = "run", -flight.vy * flight.facing, 0

    def draw(self, alpha: float, flights: Sequence[Flight]) -> None:
        for player, pool in enumerate(self._pools):
            needed = sum(flight.owner == player for flight in flights)
            pool += [self._new_instance(player, n) for n in range(len(pool), needed)]
            for instance in pool[needed : self._drawn[player]]:
                instance.hide()
        self._drawn = [0, 0]

    def draw_projectile(self, flight: Flight, at: tuple[float, float]) -> None:
        effects, colour = self._effects, PLAYER_COLOURS[flight.owner]
        instance = self._pools[flight.owner][self._drawn[flight.owner]]
        self._drawn[flight.owner] += 1
        pitch = PITCH[flight.leg]
        if flight.leg == "drop":  # It levels out just above the ground.
            pitch *= min(max((at[1] - GROUND - 10) / 45, 0), 1)
        flight.pitch = effects.ease(flight.pitch, pitch, 30)
        flight.yaw = effects.ease(flight.yaw, yaw_for(flight.facing), 20)
        instance.pose((*at, DEPTH), flight.yaw, flight.pitch, 0, 12, self._tuning.scale)
        instance.light(wash=scaled(colour, 0.9))
        instance.draw_engines(0.5 if flight.leg == "drop" else 0.95)
        if pieces := effects.every(self._tuning.trail_rate):
            flown = math.hypot(flight.vx, flight.vy) * pieces * TICK_RATE / self._tuning.trail_rate
            engine, back = instance.locate(self._model.engines[0].at), math.atan2(-flight.vy, -flight.vx)
            effects.burst("torpedo_trail", engine, colour, angle=back, length=min(flown, flight.flown))
        if flight.leg == "run" and effects.every(20):
            angle = math.pi / 2 + 0.7 * flight.facing
            effects.burst("dust", (at[0], GROUND + 1), effects.dust, angle=angle, carry=(flight.vx * 12, 0))

    def clear(self) -> None:
        for instance in self._pools[0] + self._pools[1]:
            instance.hide()
            instance.impostor.release()

    def _new_instance(self, player: int, index: int) -> ModelInstance:
        instance = ModelInstance(self._effects, 2 * index + player, REDRAW_FRAMES)
        instance.set_model(self._model, player)
        return instance


def _paint_torpedo(brush: Brush, x: float, y: float, unit: float, colour: Colour) -> None:
    def at(along: float, aside: float = 0) -> tuple[float, float]:
        return x + (0.6 * along + 0.8 * aside) * unit, y + (0.8 * along - 0.6 * aside) * unit

    brush.stroke(*at(-3), *at(7), 4 * unit, colour)
    for side in (-1, 1):
        brush.wedge(*at(-1.2, side), *at(-6.5, 4.4 * side), 3.6 * unit, colour)
    brush.wedge(*at(-6), *at(-12), 2.8 * unit, faded(colour, 0.6))
