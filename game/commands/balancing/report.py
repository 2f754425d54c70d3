"""The figures as text."""

from collections.abc import Sequence

from game.commands.balancing.figures import SHORT_ROUND_SECONDS, Figures


def columns(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]).rstrip() for row in rows
    )


def caption(figures: Figures) -> str:
    cpu = figures.cpu
    return f"CPU play, {cpu} against {cpu}: {figures.matches} matches a pair, seed {figures.seed}"


def report(figures: Figures) -> str:
    names = {ship: spec.name for ship, spec in figures.rules.ships.items()}
    wins = [
        [name, *("-" if foe == ship else str(figures.records[ship, foe]) for foe in names)]
        for ship, name in names.items()
    ]
    groups = [*((name, [ship]) for ship, name in names.items()), ("All ships", list(names))]
    damage = [
        [name, *(f"{share:.0%}" for share in figures.damage_share(ships).values())] for name, ships in groups
    ]
    short, median, long = (figures.round_length(share) for share in (0.1, 0.5, 0.9))
    return "\n".join(
        [
            f"{figures.rules.name}. {caption(figures)}",
            "",
            "Matches won by the row's ship, a draw counting half (95% confidence interval)",
            columns([["", *names.values()], *wins]),
            f"The left side won {figures.left}",
            "",
            f"Rounds: {len(figures.round_seconds)}; median {median:.1f} s; "
            f"eight in ten last {short:.1f} to {long:.1f} s; {figures.timeout_share:.1%} end on time; "
            f"{figures.short_round_share:.1%} last under {SHORT_ROUND_SECONDS} s",
            f"Ticks with no projectile or live beam on screen: {figures.empty_share:.1%}",
            "",
            *_signatures(figures),
            "Share of the damage dealt, by weapon",
            columns([["", *figures.weapons], *damage]),
        ]
    )


def _signatures(figures: Figures) -> list[str]:
    rows = [
        [
            figures.rules.ships[ship].name,
            each.weapon,
            f"{each.uses_per_round:.1f}",
            f"{each.win_rate:.1%}",
            str(figures.without[ship]),
        ]
        for ship, each in figures.signatures.items()
    ]
    heading = ["", "signature", "uses a round", "matches won", "won without it"]
    return ["Signatures, against all the other ships", columns([heading, *rows]), ""] if rows else []
