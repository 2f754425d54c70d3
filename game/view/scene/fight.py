"""One round on the screen: hands each tick and event to the ship, projectile or laser that shows it."""

from collections.abc import Sequence

from game.duel.arena import TICK_RATE
from game.duel.events import BeamFired, ComboUsed, Deflected, Event, Fired, Hit, RoundOver, TorpedoTurned
from game.duel.state import State
from game.view.scene.craft import Craft
from game.view.scene.effects import BLACK, Effects, scaled
from game.view.scene.fighter import Fighter
from game.view.scene.finale import Finale
from game.view.scene.laser import Laser
from game.view.scene.projectiles import Projectiles


class Fight:
    """Reads the state and keeps no part of it. It borrows the scene's nodes and makes none."""

    def __init__(
        self, effects: Effects, crafts: Sequence[Craft], projectiles: Projectiles, state: State
    ) -> None:
        self._effects = effects
        self._projectiles = projectiles
        self._fighters = [
            Fighter(craft, effects, ship) for craft, ship in zip(crafts, state.ships, strict=True)
        ]
        first, second = self._fighters
        self._lasers = Laser(effects, first, second, state.rules), Laser(effects, second, first, state.rules)
        self._finale: Finale | None = None
        if state.phase in ("countdown", "fight"):
            self._follow(state)
            return
        self._finale = Finale(effects, self._fighters, state)
        for _ in range(state.rules.match.aftermath_ticks - state.wait):
            self._finale.slow(1 / TICK_RATE)

    @property
    def focus(self) -> float:
        """The x midway between the ships."""
        return (self._fighters[0].at[0] + self._fighters[1].at[0]) / 2

    @property
    def brightest(self) -> Laser:
        """The laser that lights the scene the most."""
        first, second = self._lasers
        return first if first.glow >= second.glow else second

    def on_tick(self, state: State, events: Sequence[Event]) -> None:
        """Take in a tick."""
        if self._finale is None:
            self._follow(state)
            for event in events:
                self._show(event, state)

    def draw(self, alpha: float, dt: float) -> None:
        """Draw a frame."""
        if self._finale:
            alpha = 1.0
            self._effects.advance(self._finale.slow(dt))
            self._projectiles.coast()
            for laser in self._lasers:
                laser.coast()
        else:
            self._effects.advance(dt)
        for fighter in self._fighters:
            fighter.place(alpha)
        for laser in self._lasers:
            laser.draw(alpha)
        beam = self.brightest
        if beam.glow:
            self._effects.beams.node.set_shader_input("clash", self._lasers[0].clash(self._lasers[1]))
        for fighter in self._fighters:
            nearness = max(1 - abs(fighter.at[1] - beam.nose[1]) / 260, 0)
            fighter.wash = scaled(beam.colour, 1.6 * beam.glow * nearness) if beam.glow else BLACK
        if self._finale:
            self._finale.draw()
        else:
            for fighter in self._fighters:
                fighter.draw()
        self._projectiles.draw(alpha)

    def _follow(self, state: State) -> None:
        for fighter, laser, ship in zip(self._fighters, self._lasers, state.ships, strict=True):
            fighter.follow(ship, flying=state.phase == "fight")
            laser.follow(ship)
        self._projectiles.follow(state)

    def _show(self, event: Event, state: State) -> None:
        match event:
            case Fired(player=player):
                self._fighters[player].fire("muzzle", _weight(state, player))
            case ComboUsed(player=player, combo=combo) if state.rules.combos[combo].weapon == "shots":
                self._fighters[player].fire("volley", _weight(state, player) * 1.3)
            case Hit():
                self._fighters[event.target].take(event)
            case Deflected():
                self._fighters[event.target].deflect(event)
            case TorpedoTurned():
                self._projectiles.turn(event)
            case BeamFired(player=player):
                self._lasers[player].ignite()
            case RoundOver():
                for fighter, laser, ship in zip(self._fighters, self._lasers, state.ships, strict=True):
                    fighter.place(1)
                    if not ship.hp:
                        laser.stop()
                self._finale = Finale(self._effects, self._fighters, state)
                self._finale.strike()


def _weight(state: State, player: int) -> float:
    """How heavy the player's gun looks: 1 at an ATTACK of 2."""
    return 0.72 + 0.14 * min(state.ships[player].spec.attack, 8)
