"""The gang's plan for this turn: its steps, the words for them, and what should come of it."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from goblinhorde.core.caching import Cache
from goblinhorde.core.text import capital, count, join, number
from goblinhorde.model import commands as cmd
from goblinhorde.model.figure import Figure, FigureId
from goblinhorde.model.scene import Unit
from goblinhorde.model.state import Game
from goblinhorde.rules import legal
from goblinhorde.rules.battle.areas import range_bands
from goblinhorde.rules.battle.weapons import chosen_weapon, delivery
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.tactics.rehearsal import Rehearsed, rehearse

_RANGES = ("short", "medium", "long")
_MOST_NAMED = 2
# An expected number below this would be shown as 0.0.
_NEGLIGIBLE = 0.05

_PLANS = Cache[str, tuple[Rehearsed, ...]]()


def followers(view: Game, unit: Unit) -> list[FigureId]:
    """All of a unit but its boss. Any who were steered by hand come first, having gone first."""
    members = [f for f in view.members(unit.id) if not (f.role == "boss" and f.id == unit.leader)]
    return [f.id for f in sorted(members, key=lambda figure: not figure.effort.moved)]


def planned(view: Game, unit: Unit) -> tuple[Rehearsed, ...]:
    return _PLANS.get(view, unit.id, lambda: tuple(rehearse(view, followers(view, unit))))


def gang_plan(view: Game, unit: Unit) -> tuple[cmd.FigureCommand, ...]:
    return tuple(step.command for step in planned(view, unit))


def plan_words(steps: Sequence[Rehearsed]) -> str:
    """Such as: 4 javelins at long range on Sir Aldous: about 0.6 down. Pib moves."""
    attacks = [(one, one.command) for one in steps if isinstance(one.command, cmd.Attack)]
    strikers = {attack.actor for _, attack in attacks}
    blows = capital(_attack_words(attacks))
    if result := _result(steps):
        blows = f"{blows}: about {result}" if blows else f"About {result}"
    rest = _other_words([step for step in steps if step.command.actor not in strikers])
    return " ".join(f"{part}." for part in (blows, rest) if part)


def plan_gist(steps: Sequence[Rehearsed]) -> str:
    """Short enough for a row of a menu: what the plan should gain, and what it risks."""
    free = sum(len(step.route.provokes) for step in steps if step.route)
    exposed = sum(step.forecast.exposure > 0 for step in steps)
    guarded = sum(step.forecast.exposure < 0 for step in steps)
    gain = _result(steps)
    if not (gain or any(isinstance(step.command, cmd.Attack) for step in steps)):
        gain = "no attack"
    parts = (
        gain or "no harm",
        f"{exposed} off guard" * bool(exposed),
        f"{guarded} on guard" * bool(guarded),
        f"risks {count(free, 'free attack')}" * bool(free),
    )
    return ", ".join(filter(None, parts))


def expected_harm(steps: Sequence[Rehearsed]) -> tuple[float, float]:
    """Lesser foes down, and wounds to greater ones before any luck is spent. It is an estimate.

    A blow that was meant for one who has fallen goes to another, if another is about as near.
    """
    down = wounds = 0.0
    standing: dict[FigureId, float] = defaultdict(lambda: 1.0)
    for step in steps:
        for id, chance in step.wounds.items():
            if (victim := step.before.figures[id]).side == "goblins":
                continue
            if victim.wild_card:
                wounds += chance
                continue
            # The chance that the blow is still looking for somebody to land on.
            unspent = 1.0
            for foe in (victim, *_stand_ins(step, victim)):
                felled, unspent = (
                    unspent * standing[foe.id] * chance,
                    unspent * (1 - standing[foe.id]),
                )
                standing[foe.id] -= felled
                down += felled
    return down, wounds


def _stand_ins(step: Rehearsed, victim: Figure) -> list[Figure]:
    view, actor = step.before, step.before.figures[step.command.actor]
    near = view.distance(actor, victim) + 1
    others = (foe for foe in view.standing("foes") if foe.id != victim.id and not foe.wild_card)
    return [foe for foe in others if view.distance(actor, foe) <= near]


def _result(steps: Sequence[Rehearsed]) -> str:
    wounds = rules_of(steps[0].before).terms["wounds"] if steps else ""
    harm = zip(expected_harm(steps), ("down", wounds), strict=True)
    return join([f"{amount:.1f} {what}" for amount, what in harm if amount >= _NEGLIGIBLE])


def _attack_words(attacks: Sequence[tuple[Rehearsed, cmd.Attack]]) -> str:
    if not attacks:
        return ""
    ways = Counter(_way(step.before, attack) for step, attack in attacks)
    weapons = [count(n, weapon, _plural(weapon)) + manner for (weapon, manner), n in ways.items()]
    foes = [*{one.target: step.before.figures[one.target].name for step, one in attacks}.values()]
    return f"{join(weapons)} on {join(foes) if len(foes) <= _MOST_NAMED else f'{len(foes)} foes'}"


def _way(view: Game, attack: cmd.Attack) -> tuple[str, str]:
    """The weapon, and its range and style."""
    actor, target = view.figures[attack.actor], view.figures[attack.target]
    weapon, manner = chosen_weapon(view, attack), ""
    if delivery(view, actor, target, weapon) != "melee":
        bands = range_bands(view, actor, weapon)[: len(_RANGES) - 1]
        manner = f" at {_RANGES[sum(view.distance(actor, target) > far for far in bands)]} range"
    if attack.styles:
        # A label is the weapon, and then its styles.
        manner += f" ({', '.join(legal.label(view, attack).title.split(', ')[1:])})"
    return weapon.name.lower(), manner


def _plural(weapon: str) -> str:
    if weapon.endswith("knife"):
        return f"{weapon[:-2]}ves"
    hisses = weapon.endswith(("ch", "sh", "ss", "x"))
    return weapon + ("es" if hisses else "" if weapon.endswith("s") else "s")


def _other_words(steps: Sequence[Rehearsed]) -> str:
    phrases: dict[FigureId, tuple[str, str]] = {}
    for step in steps:
        if not (isinstance(step.command, cmd.Move) and step.command.actor in phrases):
            phrases[step.command.actor] = _step_words(step.before, step.command)
    clauses: list[str] = []
    figures = steps[0].before.figures if steps else {}
    for (one, many), alike in Counter(phrases.values()).items():
        names = [figures[id].name for id, did in phrases.items() if did == (one, many)]
        several = f"{number(alike)} of them"
        who = join(names) if alike <= 3 else several if clauses else capital(several)
        clauses.append(f"{who} {one if alike == 1 else many}")
    return "; ".join(clauses)


def _step_words(view: Game, step: cmd.FigureCommand) -> tuple[str, str]:
    """In the singular, and in the plural."""
    match step:
        case cmd.Move():
            return "moves", "move"
        case cmd.Run():
            return "runs", "run"
        case cmd.Leave():
            return "leaves", "leave"
    what = legal.label(view, step).title
    if isinstance(step, cmd.Interact):
        what = f"to {what[0].lower()}{what[1:]}"
    elif isinstance(step, cmd.Maneuver) and step.target:
        what += f" on {view.figures[step.target].name}"
    return f"tries {what}", f"try {what}"
