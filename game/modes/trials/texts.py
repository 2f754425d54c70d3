"""A trial's conditions and results in words, for the screens and for `check`."""

from game.duel.arena import TICK_RATE
from game.duel.rules import Setup
from game.files.trial_records import BRONZE, GOLD, SILVER
from game.files.trials import PLAIN_FIRE, Measure, Medals, Trial
from game.language import N_, tr
from game.modes.trials.judge import Verdict

MEDAL_NAMES = {BRONZE: N_("Bronze"), SILVER: N_("Silver"), GOLD: N_("Gold")}
MEASURE_NAMES: dict[Measure, str] = {
    "seconds": N_("Time"),
    "rings": N_("Rings"),
    "hits": N_("Hits landed"),
    "back_hits": N_("Hits from behind"),
    "damage": N_("Damage dealt"),
    "knockouts": N_("K.O."),
    "denials": N_("Slots denied"),
    "parries": N_("Parries"),
    "satellites": N_("Satellites shot down"),
    "shots": N_("Shots fired"),
    "combos": N_("Combos used"),
    "energy": N_("EP spent"),
    "distance": N_("Distance flown"),
    "hits_taken": N_("Hits taken"),
    "opponent_combos": N_("Opponent's combos"),
}


def amount(measure: Measure, value: int) -> str:
    if measure != "seconds":
        return str(value)
    whole, hundredths = divmod(round(100 * value / TICK_RATE), 100)
    return tr("{whole}.{hundredths} s", whole=whole, hundredths=str(hundredths).zfill(2))


def result(measure: Measure, value: int) -> str:
    return f"{tr(MEASURE_NAMES[measure])}: {amount(measure, value)}"


def requirement(medals: Medals, medal: int) -> str:
    """What a medal takes, without the measure's name."""
    needed = medals.threshold(medal)
    if needed is None:
        return tr("Complete it")
    value = amount(medals.measure, needed)
    if medals.more_is_better:
        return tr("{value} or more", value=value)
    return tr("{value} or less", value=value) if needed else value


def conditions(trial: Trial) -> list[tuple[str, str]]:
    """The goal, the time, the limits, the HP and the weapons: a name and a value for each."""
    seconds = tr("{seconds} s", seconds=trial.setup.rules.match.round_seconds)
    lines = [(tr(MEASURE_NAMES[count]), str(needed)) for count, needed in trial.goal.items()]
    lines.append((tr("Time limit") if trial.goal else tr("Last for"), seconds))
    for count, most in trial.limits.items():
        lines.append((tr(MEASURE_NAMES[count]), tr("at most {value}", value=most) if most else "0"))
    if hp := trial.setup.start_hp:
        lines.append((tr("Starting HP"), tr("{yours} against {theirs}", yours=hp[0], theirs=hp[1])))
    if trial.weapons is not None:
        names = [weapon_name(trial.setup, weapon) for weapon in trial.weapons]
        lines.append((tr("Weapons"), ", ".join(names) or tr("none allowed")))
    return lines


def weapon_name(setup: Setup, weapon: str) -> str:
    return tr("Plain fire") if weapon == PLAIN_FIRE else tr(setup.rules.combos[weapon].name)


def why_it_failed(trial: Trial, verdict: Verdict) -> str:
    if verdict.limit:
        name, most = tr(MEASURE_NAMES[verdict.limit]), trial.limits[verdict.limit]
        return tr("{count}: the limit is {most}.", count=name, most=most)
    match verdict.failure:
        case "weapon":
            return tr("{weapon}: not allowed in this trial.", weapon=weapon_name(trial.setup, verdict.weapon))
        case "knocked out":
            return tr("You were knocked out.")
        case "opponent knocked out":
            return tr("The opponent was knocked out before the goal was reached.")
        case "no medal":
            reached, needed = result(trial.medals.measure, verdict.value), requirement(trial.medals, BRONZE)
            return f"{reached}. " + tr("{medal} needs {value}.", medal=tr(MEDAL_NAMES[BRONZE]), value=needed)
    return tr("The time ran out.")
