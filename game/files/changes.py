"""Lists what a ruleset changes in its base, with each value as the game read it."""

import json
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import asdict, replace

from game.duel.rules import Rules, ShipSpec, look_of, signature_of


def changes(base: Rules, rules: Rules) -> list[str]:
    """Lines such as `shot.speed = 20 (was 12)`."""
    before = dict(_values(base, ""))
    return [
        f"{key} = {value} ({f'was {before[key]}' if key in before else 'new'})"
        for key, value in _values(rules, "")
        if key not in ("name", "description") and value != before.get(key)
    ]


def _values(value: object, key: str) -> Iterator[tuple[str, str]]:
    if isinstance(value, ShipSpec):
        value = replace(value, look=look_of(value), signature=signature_of(value))
    value = asdict(value) if isinstance(value, Struct) else value
    if isinstance(value, dict):
        for name, item in value.items():
            yield from _values(item, f"{key}.{name}" if key else name)
    else:
        yield key, _written(value)


def _written(value: object) -> str:
    if isinstance(value, tuple):
        return f"[{', '.join(map(_written, value))}]"
    return f"{value:g}" if isinstance(value, float) else json.dumps(value, ensure_ascii=False)
