"""Each stock ship's own sounds. A module gives `bolt`, `roar`, `entrance`, `victory` and its signature's."""

from collections.abc import Callable
from functools import partial

import weapons
from synth import Signal

from ships import ammiraglia, black_fang, hellraiser, roadster, spacex, tough_thug

SHIPS = {
    "spacex-2099": spacex,
    "tough-thug": tough_thug,
    "black-fang-v2": black_fang,
    "roadster": roadster,
    "hellraiser": hellraiser,
}

_BY_LOOK: dict[str, Callable[[], Signal]] = {
    f"{look}/{name}": make
    for look, ship in SHIPS.items()
    for name, make in {
        "shot": partial(weapons.shot, ship.bolt),
        "triple": partial(weapons.triple, ship.bolt),
        "fan": partial(weapons.fan, ship.bolt),
        "beam": partial(weapons.beam, ship.roar),
        "entrance": ship.entrance,
        "victory": ship.victory,
    }.items()
}
EFFECTS: dict[str, Callable[[], Signal]] = {
    **_BY_LOOK,
    "combo-satellite": spacex.satellite_drop,
    "satellite-aim": spacex.satellite_aim,
    "satellite-shot": spacex.satellite_shot,
    "satellite-hit": spacex.satellite_hit,
    "satellite-destroyed": spacex.satellite_destroyed,
    "combo-charge": tough_thug.charge_warning,
    "charge-wind-up": tough_thug.charge_wind_up,
    "charge": tough_thug.charge,
    "charge-hit": tough_thug.charge_hit,
    "blocked": tough_thug.blocked,
    "combo-guard": black_fang.guard_warning,
    "guard": black_fang.guard,
    "guard-hit": black_fang.guard_hit,
    "parry": black_fang.parry,
    "combo-dash": roadster.dash_warning,
    "dash-wind-up": roadster.dash_wind_up,
    "dash": roadster.dash,
    "dash-hit": roadster.dash_hit,
    "trail": roadster.trail,
    "combo-shell": hellraiser.shell_launch,
    "shell-fuse": hellraiser.shell_fuse,
    "shell-burst": hellraiser.shell_burst,
    "shell-hit": hellraiser.shell_hit,
    "ammiraglia/entrance": ammiraglia.entrance,
    "ammiraglia/aim": ammiraglia.aim,
    "ammiraglia/shot": ammiraglia.shot,
    "ammiraglia/salvo": ammiraglia.salvo,
    "ammiraglia/claim": ammiraglia.claim,
    "ammiraglia/claim-clock": ammiraglia.claim_clock,
    "ammiraglia/stagger": ammiraglia.stagger,
    "ammiraglia/phase-break": ammiraglia.phase_break,
    "ammiraglia/destruction": ammiraglia.destruction,
    "ammiraglia/victory": ammiraglia.victory,
    "ammiraglia/beam": partial(weapons.beam, ammiraglia.roar),
}
