"""Telling harm and its undoing: damage, conditions, wounds, going down and getting up."""

from attrs import evolve

from goblinhorde.core.text import count
from goblinhorde.model import events as ev
from goblinhorde.model.figure import FLEEING, HIDDEN, INVOKING, PRONE, SUMMONED, Condition
from goblinhorde.rules.falling import LASTING
from goblinhorde.story.dice_words import damage_line
from goblinhorde.story.narration.page import Page, Tellers
from goblinhorde.story.narration.passages import Chorus, Passage

tells = Tellers()

INJURY = "injury"
_STATES = {PRONE: "is flat on the ground", FLEEING: "turns tail", HIDDEN: "is hidden"}
_ADJECTIVE_ENDINGS = ("ed", "ing", "en", "held", "bound", "stuck", "blind", "asleep")
_SHIELDINGS = (
    "{boss} holds up {shield}.",
    "{boss} steps smartly behind {shield}.",
    "{shield} volunteers, with {boss}'s help.",
    "{boss} finds a use for {shield}.",
)


@tells
def damage_rolled(page: Page, event: ev.DamageRolled) -> None:
    blow = event.blow
    if not page.sees(blow.victim):
        return
    victim, current = page.person(blow.victim), page.current
    if not (current and current.actor and current.actor.id == blow.attacker):
        known = blow.attacker and page.sees(blow.attacker)
        attacker = page.person(blow.attacker) if known else None
        text = f"{victim.name} meets the {blow.cause.lower().removeprefix('a ')}."
        page.begin(Passage(text=text, actor=attacker, subject=victim))
    page.detail(damage_line(victim.name, event))
    toll = page.toll(victim.id)
    bit = toll.bit or event.total >= event.resistance
    page.charge(evolve(toll, damage=(*toll.damage, event.total), bit=bit))


@tells
def meat_shielded(page: Page, event: ev.MeatShielded) -> None:
    boss, shield = page.person(event.figure), page.person(event.shield)
    names = {"boss": boss.name, "shield": shield.name}
    text = f"Meat Shield! {page.vary(*_SHIELDINGS).format_map(names)}"
    page.begin(Passage(text=text, tone="funny", actor=boss))


@tells
def soaked(page: Page, event: ev.Soaked) -> None:
    said = f"soaks {count(event.wounds, 'wound')}" if event.wounds else "soaks nothing"
    toll = page.toll(event.figure)
    page.charge(evolve(toll, first=(*toll.first, said)))


@tells
def wounded(page: Page, event: ev.Wounded) -> None:
    toll = page.toll(event.figure)
    page.charge(evolve(toll, wounds=toll.wounds + event.wounds, harmed=True))


@tells
def healed(page: Page, event: ev.Healed) -> None:
    if event.wounds:
        page.befall(event.figure, f"is {count(event.wounds, 'wound')} better")


@tells
def fatigued(page: Page, event: ev.Fatigued) -> None:
    said = "is wearier" if event.levels > 0 else "gets {his} breath back"
    page.befall(event.figure, said, harmed=event.levels > 0)


@tells
def fell(page: Page, event: ev.Fell) -> None:
    page.charge(evolve(page.toll(event.figure), fate="is down", harmed=True))


def _counted(page: Page, figure: str, predicate: str) -> bool:
    """After a battle the fallen are looked over, and told of together."""
    if page.game.stage.outcome:
        page.chorus("counting", figure, predicate)
    return bool(page.game.stage.outcome)


@tells
def died(page: Page, event: ev.Died) -> None:
    if not _counted(page, event.figure, "does not get up again"):
        page.charge(evolve(page.toll(event.figure), fate="is dead", harmed=True))


@tells
def revived(page: Page, event: ev.Revived) -> None:
    if not _counted(page, event.figure, "wakes up in a sack" if event.captive else "comes round"):
        page.befall(event.figure, "is back on {his} feet")


def _state(condition: Condition) -> str:
    name = condition.name
    if condition.kind.startswith(INJURY):
        return f"is left with an injury ({name.lower()})"
    described = condition.rattled or name.split(" ")[0].lower().endswith(_ADJECTIVE_ENDINGS)
    return _STATES.get(condition.kind) or (f"is {name}" if described else f"gets {name}")


@tells
def condition_gained(page: Page, event: ev.ConditionGained) -> None:
    condition, figure = event.condition, page.game.figures[event.figure]
    dealt = (slot.label for slot in page.game.stage.order if slot.unit == figure.unit)
    if condition.kind in (INVOKING, SUMMONED) or condition.name in dealt:
        return
    current = page.current
    own = current is None or (current.actor is not None and current.actor.id == figure.id)
    plain_to_see = condition.rattled or condition.glyph or condition.until in LASTING
    if own and not plain_to_see:
        # Such as the lowered guard after a Wild Attack: part of the action, and no result of it.
        page.detail(f"{figure.name}  {condition.name}. {condition.text}".strip())
    elif condition.until in LASTING:
        page.befall(figure.id, _state(condition), harmed=True)
    elif (said := _state(condition)) not in (toll := page.toll(figure.id)).passing:
        harmed = toll.harmed or condition.rattled
        page.charge(evolve(toll, passing=(*toll.passing, said), harmed=harmed))


@tells
def condition_lost(page: Page, event: ev.ConditionLost) -> None:
    """Most conditions lapse unremarked. Getting free, or over a fright, is worth a word."""
    figure, current = page.game.figures[event.figure], page.current
    condition = figure.condition(event.kind)
    if not (condition and figure.standing) or page.game.stage.outcome:
        return
    if isinstance(current, Chorus) and current.key[0] == "recover" and condition.rattled:
        page.chorus("recover", figure.id, "shakes it off")
    elif condition.rattled and (toll := page.toll(figure.id)).passing:
        passing = tuple(said for said in toll.passing if said != _state(condition))
        page.charge(evolve(toll, passing=passing))
    elif condition.rattled or condition.escapable:
        page.befall(figure.id, f"is no longer {condition.name}")
