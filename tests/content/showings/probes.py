"""Probes that read one number, or one yes or no. In a drawing, `/` starts a new row."""

from goblinhorde.core.dice import Die
from goblinhorde.model import events as ev
from goblinhorde.model.commands import Attack, Maneuver, Run
from goblinhorde.model.figure import UNAWARE, Condition
from goblinhorde.model.rolls import total
from goblinhorde.rules import legal
from goblinhorde.rules.battle.muster import blank_figure
from goblinhorde.rules.battle.routes import routes
from goblinhorde.rules.building import traits
from goblinhorde.rules.building.budget import budget
from goblinhorde.rules.building.requirements import edge_unmet, power_slots, power_unmet
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.savage.blows import toughness_against
from goblinhorde.tactics.valuation import worth
from tests.content.showings.stage import human, play

ADJACENT, APART = "@ s", "@ . . s"
DOZING = Condition(UNAWARE, "Unaware")


def away(squares):
    return "@ " + ". " * (squares - 1) + "s"


def of_kind(*kinds):
    return human(kinds=list(kinds))


def reading(measure, drawing=APART, **setup):
    return lambda stage: measure(stage.fight(drawing, **setup))


def defence(name, who="@", drawing=APART, **setup):
    def measure(fight):
        shown = dict(rules_of(fight.game).sheets.summary(fight.game, fight[who]).defences)[name]
        return int(shown) if shown.isdigit() else shown

    return reading(measure, drawing, **setup)


PARRY, TOUGHNESS, PACE = defence("Parry"), defence("Toughness"), defence("Pace")


def die(trait):
    return reading(lambda fight: fight.check("@", trait).sides)


def roll(trait, *tags, who="@", drawing=APART, **setup):
    """All the modifiers of a roll that concerns `s`."""

    def measure(fight):
        check = rules_of(fight.game).checks.make(fight.game, fight[who], trait, tags, fight["s"])
        return total(check.modifiers)

    return reading(measure, drawing, **setup)


def charisma(*kinds):
    return roll("persuasion", s=of_kind(*kinds))


def foreseen(command, drawing=ADJACENT, side="check", **setup):
    """All the modifiers in a command's preview: of its `check`, or of the roll `against` it."""
    return reading(lambda f: total(getattr(f.forecast(command), side).modifiers), drawing, **setup)


def to_hit(*styles, weapon="", drawing=ADJACENT, **setup):
    return foreseen(Attack("@", "s", weapon, styles), drawing, **setup)


def attack_dice(style, drawing=ADJACENT):
    """The dice and total modifier of an attack in that style, if it is allowed."""

    def measure(fight):
        attack = Attack("@", "s", styles=(style,))
        check = None if legal.refusal(fight.game, attack) else fight.forecast(attack).check
        return check and (check.dice, total(check.modifiers))

    return reading(measure, drawing)


def to_be_hit(drawing=ADJACENT, **setup):
    return foreseen(Attack("s", "@"), drawing, **setup)


ARCHER = human(gear=["bow"], skills={"shooting": "d6"})
SHOT_AT = foreseen(Attack("s", "@", "bow"), APART, s=ARCHER)
RESIST_TAUNT = foreseen(Maneuver("s", "taunt", "@"), side="against")


def written(blow):
    """Such as "d6+d4+2 AP 1 head"."""
    plus = total(blow.modifiers)
    words = ["+".join(f"d{sides}" for sides in blow.dice) + (f"{plus:+}" if plus else "")]
    words += [f"AP {blow.ap}"] * bool(blow.ap) + [blow.location] * (blow.location != "torso")
    return " ".join(words)


def blows(fight):
    return [written(event.blow) for event in fight.told(ev.DamageRolled)]


def damage(*styles, weapon="", who="@", target="s", drawing=ADJACENT, **setup):
    attack = Attack(who, target, weapon, styles)

    def measure(fight):
        return None if legal.refusal(fight.game, attack) else written(fight.forecast(attack).blow)

    return reading(measure, drawing, **setup)


def raise_damage(weapon="", drawing=ADJACENT, **setup):
    attack = Attack("@", "s", weapon)

    def measure(fight):
        return None if legal.refusal(fight.game, attack) else blows(play(fight, attack, 6, 3))[0]

    return reading(measure, drawing, **setup)


def toughness_to(attack, drawing=ADJACENT, **setup):
    return reading(lambda f: toughness_against(f.game, f.forecast(attack).blow), drawing, **setup)


def can(command, drawing=ADJACENT, **setup):
    """A command may be given as a function of the fight, if it needs a cell."""

    def measure(fight):
        return not legal.refusal(fight.game, command(fight) if callable(command) else command)

    return reading(measure, drawing, **setup)


def _running_die(fight):
    return play(fight, Run("@")).told(ev.Ran)[0].throw.sides


RUNNING_DIE = reading(_running_die)
MOVES = reading(lambda fight: any(r.cost for r in routes(fight.game, fight["@"]).values()))
# Squares swum in one turn.
SWIM = reading(lambda fight: max(routes(fight.game, fight["@"])), "@ ~ ~ ~ ~ ~ ~ ~ . s")


def carrying(items):
    return roll("agility", gear=["cudgel"] * items)


def appeal_to(*kinds):
    """How many times as keen a computer player is on the boss as on another Wild Card."""

    def measure(fight):
        return worth(fight.game, fight["s"], fight["@"]) / worth(fight.game, fight["s"], fight["t"])

    rival = human({"side": "goblins", "role": "boss", "unit": "t"}, wild_card=True)
    return reading(measure, "@ . s . t", s=of_kind(*kinds), t=rival)


def fresh(resource, **setup):
    """What the boss starts an adventure with."""

    def measure(fight):
        sheet = fight.game.content.sheets[fight["@"].creature]
        return getattr(blank_figure(fight.game, sheet, "goblins", "boss"), resource)

    return reading(measure, **setup)


def _step_as_die(step):
    return None if step == traits.UNSKILLED else str(Die.at_step(step))


def free_die(trait, **sheet):
    return lambda on: _step_as_die(traits.free_steps(on.content, on.boss(**sheet))[trait])


def best_die(trait, **sheet):
    """The most that can be bought, with any steps that Edges add."""

    def probe(stage):
        content, boss = stage.content, stage.boss(**sheet)
        bought = traits.highest_steps(content, boss)[trait]
        return _step_as_die(bought + traits.shifts(content, boss)[trait])

    return probe


def free_edges(stage):
    return budget(stage.content, stage.boss()).free_edges.of


def may_take(edge, **sheet):
    return lambda on: not any(edge_unmet(on.content, on.boss(**sheet), on.content.edges[edge]))


def may_learn(power, **sheet):
    return lambda on: not any(power_unmet(on.content, on.boss(**sheet), on.content.powers[power]))


def powers_known(**sheet):
    return lambda stage: power_slots(stage.content, stage.boss(**sheet))
