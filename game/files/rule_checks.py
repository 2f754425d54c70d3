"""Refuses a ruleset whose values are each in range but do not work together."""

from collections.abc import Iterable
from pathlib import Path
from typing import get_args

from game.duel.rules import Gun, Rules, Setup
from game.files.errors import BadFileError
from game.files.limits import storable
from game.files.models import check_model_is_a_name
from game.files.projectile_limit import MAX_PROJECTILES, how_to_lower, max_projectiles


def check_rules(file: Path, rules: Rules) -> None:
    arena = rules.arena
    for low, high in (("left", "right"), ("bottom", "top")):
        if getattr(arena, low) >= getattr(arena, high):
            raise BadFileError(file, f"arena.{low}", f"it must be less than arena.{high}")
    check_start(file, "arena.start", arena.start, rules)
    if rules.match.max_rounds < rules.match.rounds_to_win:
        problem = f"nobody could win. Write at least {rules.match.rounds_to_win}, which is rounds_to_win"
        raise BadFileError(file, "match.max_rounds", problem)
    if (aim := rules.satellite.aim_ticks) >= (interval := rules.satellite.interval_ticks):
        problem = f"it aims for {aim} ticks, but fires every {interval}"
        raise BadFileError(
            file, "satellite.aim_ticks", f"{problem}. Write less than satellite.interval_ticks"
        )
    motions: dict[tuple[str, ...], str] = {}
    for combo, spec in rules.combos.items():
        if (first := motions.setdefault(spec.motion, combo)) != combo:
            raise BadFileError(file, f"combos.{combo}.motion", f"'{first}' has this motion. Choose another")
    for ship, stats in rules.ships.items():
        check_model_is_a_name(file, f"ships.{ship}.model", stats.model)
    if (count := max_projectiles(rules)) > MAX_PROJECTILES:
        problem = f"{count} projectiles could be in flight at once, and the limit is {MAX_PROJECTILES}"
        raise BadFileError(file, "", f"{problem}. {how_to_lower(rules)}")


def check_boss(file: Path, setup: Setup) -> None:
    """For a replay, which is the only file that can hold a boss."""
    boss, rules = setup.boss, setup.rules
    if not boss:
        return
    used = {name for phase in boss.phases for name in (*phase.patterns, *phase.close_patterns)}
    slots_fit = all(
        each.fits_slot(rules) for each in boss.patterns.values() if each.slot or each.kind == "beam"
    )
    for key, sound, problem in (
        ("boss.guns", set(boss.guns) == set(get_args(Gun)), "a gun is missing"),
        ("boss.heights", boss.heights[0] <= boss.heights[1], "the lower must come first"),
        ("boss.hp", boss.hp >= len(boss.phases), "a phase has no HP"),
        ("boss.phases", used <= set(boss.patterns), "a phase names a pattern that is missing"),
        ("boss.patterns", slots_fit, "a pattern's slot is not a combo with its weapon"),
        # These two keep the bound on the cost of playing it.
        ("match.max_rounds", rules.match.max_rounds == 1, "a boss fight has only one round"),
        ("freeze.ticks", not rules.freeze.ticks, "a boss fight has no hit freeze"),
    ):
        if not sound:
            raise BadFileError(file, key, f"{problem}. Get another copy")


def has_control_character(rules: Rules, *other_texts: str) -> bool:
    """For rules from a replay or an online host. Unlike a ruleset file's, their texts are not cleaned."""
    texts = [*other_texts, rules.name, rules.description, *rules.ships, *rules.combos]
    texts += [spec.name for table in (rules.ships, rules.combos) for spec in table.values()]
    texts += [ship.model + ship.description for ship in rules.ships.values()]
    return any(storable(text, None) != text for text in texts)


def check_start(file: Path, key: str, start: Iterable[tuple[int, int]], rules: Rules) -> None:
    arena = rules.arena
    for number, (x, y) in enumerate(start):
        if not (arena.left <= x <= arena.right and arena.bottom <= y <= arena.top):
            allowed = f"x from {arena.left} to {arena.right} and y from {arena.bottom} to {arena.top}"
            raise BadFileError(file, f"{key}[{number}]", f"[{x}, {y}] is out of reach. Write {allowed}")
