"""Small experiments on `s`, a foe with d6 in everything, and `g`, the goblin that it faces.

A probe takes a stage, which draws a battle around the subject, and returns one result.
"""

import tomllib
from collections import deque

from attrs import evolve

from goblinhorde.core import chance
from goblinhorde.generation.custom_battles import open_field
from goblinhorde.model import events as ev
from goblinhorde.model.commands import Attack, Cast, EndTurn, Maneuver, Run
from goblinhorde.model.content import Content
from goblinhorde.model.figure import FLEEING, PRONE, UNAWARE, Effort
from goblinhorde.model.rolls import total
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.rules import legal
from goblinhorde.rules.battle.morale import fear_check
from goblinhorde.rules.battle.routes import allowance, routes
from goblinhorde.rules.decide import resolve
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.figures.profile import profile
from goblinhorde.rules.reducers import fold
from goblinhorde.rules.savage.blows import toughness_against
from goblinhorde.rules.savage.conditions import SHAKEN
from goblinhorde.rules.savage.derived import parry
from goblinhorde.storage import folders
from tests.support.drawn import Fight, custom, entry, given

SKILLS = dict.fromkeys(("fighting", "shooting", "throwing", "intimidation", "taunt"), "d6")
SKILLS |= dict.fromkeys(("notice", "persuasion"), "d6")
TOOLS = {
    "test-axe": {"damage": "2d6"},
    "test-brand": {"damage": "2d6", "qualities": ["fire"]},
    "test-wand": {"damage": "2d6", "qualities": ["magic"]},
    "test-bow": {"damage": "2d6", "skill": "shooting", "range": [12, 24, 48]},
    "test-maul": {"damage": "2d6+20"},
    "test-needle": {
        "inflicts": {"name": "Ill", "resist": "vigor", "qualities": ["poison"], "damage": "d4"}
    },
}
TOOLBOX = Content(gear={id: entry("gear", id, **fields) for id, fields in TOOLS.items()})
BESIDE, APART, WITH_FRIEND = "s g", "s . . g", "f s g"


def ids_in(file, kind):
    return set(tomllib.loads((folders.shipped("content") / file).read_text("utf-8"))[kind])


def each_left_out(effects):
    return [effects[:place] + effects[place + 1 :] for place in range(len(effects))]


def stage_for(extra, **subject):
    """`f` is the subject's friend and `h` the goblin's. Two far-off bystanders keep it a battle."""

    def stage(drawing=BESIDE, *, turn="s", s=(), g=(), f=(), bystanders=True, **setting):
        def piece(side, unit, changes=(), **sheet):
            sheet = {"skills": SKILLS, "gear": ["test-axe", "test-bow"], **sheet, **dict(changes)}
            return custom({"side": side, "unit": unit, "luck": 0, **sheet.pop("now", {})}, **sheet)

        rows = [row.split() for row in drawing.split("/")]
        width = max(4, *map(len, rows))
        rows += [["#"] * width, ["x", "y", "#", "z"]] if bystanders else []
        pieces = {
            "s": piece("foes", "s", s, **subject),
            "f": piece("foes", "s", f),
            "g": piece("goblins", "g", g),
            **{mark: piece("goblins", "g") for mark in "hz"},
            **{mark: piece("foes", "s") for mark in "xy"},
        }
        text = "\n".join(" ".join(row + ["."] * (width - len(row))) for row in rows)
        drawn = {mark: one for mark, one in pieces.items() if mark in text}
        return given(text, turn=turn, extra=TOOLBOX | extra, **setting, **drawn)

    return stage


def play(fight, command, *faces):
    """The battle after a command, in which the dice show these faces and then all 2s."""
    loaded = deque(faces)

    def draw(seed, stream, counter, choices):
        if stream == "dice":
            return (loaded.popleft() if loaded else 2) - 1
        return chance.draw(seed, stream, counter, choices)

    events, game = resolve(fight.game, command, draw)
    after = Fight(game)
    after.events = events
    return after


def modifier_rolled(fight, actor, tag):
    """The modifier on a roll that the last command caused, or None if there was no such roll."""
    checks = (event.roll.check for event in fight.told(ev.TraitRolled))
    return next((total(c.modifiers) for c in checks if c.actor == actor and tag in c.tags), None)


def after_moving(squares):
    return {"now": {"effort": Effort(moved=squares)}}


SHAKEN_NOW = {"now": {"conditions": (SHAKEN,)}}


def wounded(wounds=1):
    return {"wild_card": True, "now": {"wounds": wounds}}


def _attack(stage, actor, drawing, weapon, setting):
    target = "s" if actor == "g" else "g"
    sheet = {"gear": [weapon] if weapon else [], **setting.get(actor, {})}
    fight = stage(drawing, turn=actor, **{**setting, actor: sheet})
    return fight, Attack(actor, target, weapon)


def to_hit(drawing=BESIDE, weapon="test-axe", by="s", **setting):
    def probe(stage):
        fight, attack = _attack(stage, by, drawing, weapon, setting)
        return total(fight.forecast(attack).check.modifiers)

    return probe


def to_be_hit(drawing=BESIDE, weapon="test-axe", **setting):
    return to_hit(drawing, weapon, "g", **setting)


def damage_bonus(drawing=BESIDE, weapon="test-axe", by="s", **setting):
    def probe(stage):
        fight, attack = _attack(stage, by, drawing, weapon, setting)
        return total(fight.forecast(attack).blow.modifiers)

    return probe


def toughness(drawing=BESIDE, weapon="test-axe", **setting):
    def probe(stage):
        fight, attack = _attack(stage, "g", drawing, weapon, setting)
        return toughness_against(fight.game, fight.forecast(attack).blow)

    return probe


def parries(drawing=BESIDE, **setting):
    def probe(stage):
        fight, attack = _attack(stage, "g", drawing, "test-axe", setting)
        return fight.forecast(attack).check.target

    return probe


def standing_in(terrain, probe):
    def on_that_ground(stage):
        def laid(*drawing, **setting):
            fight = stage(*drawing, **setting)
            change = ev.GroundChanged((fight["s"].cell,), terrain, "conjured")
            return Fight(fold(fight.game, [change]))

        return probe(laid)

    return on_that_ground


def blow_by(actor, *faces, see, drawing=BESIDE, weapon="test-axe", **setting):
    """What is to be seen once an attack has been rolled. A 5 hits, and 2d6 of 5 only Shakes."""

    def probe(stage):
        return see(play(*_attack(stage, actor, drawing, weapon, setting), *faces))

    return probe


def felled(see, drawing=BESIDE):
    return blow_by("g", 5, see=see, drawing=drawing, weapon="test-maul")


def attempts(maneuver):
    def probe(stage):
        return total(stage().forecast(Maneuver("s", maneuver, "g")).check.modifiers)

    return probe


def resists(maneuver):
    def probe(stage):
        return total(stage(turn="g").forecast(Maneuver("g", maneuver, "s")).against.modifiers)

    return probe


def against_fear(who="s", drawing=BESIDE):
    def probe(stage):
        fight = stage(drawing)
        check = fear_check(fight.game, fight[who], fight["g"])
        return check and total(check.modifiers)

    return probe


def next_turn(see, *faces, drawing=APART, **setting):
    """What is to be seen as the subject's turn starts."""
    return lambda stage: see(play(stage(drawing, turn="g", **setting), EndTurn(), *faces))


recovery = next_turn(lambda fight: modifier_rolled(fight, "s", "recover"), s=SHAKEN_NOW)


def running_die(stage):
    (ran,) = play(stage(APART), Run("s")).told(ev.Ran)
    return ran.throw.sides


def cost_across(terrain):
    def probe(stage):
        fight = stage(f"s {terrain} . # g")
        route = routes(fight.game, fight["s"]).get(fight.cell(2, 0))
        return route and route.cost

    return probe


def moves(who="s", drawing=APART):
    def probe(stage):
        fight = stage(drawing)
        return allowance(fight.game, fight[who])

    return probe


def sees_in_the_dark(stage):
    return stage("s . . . . . . . . . . . g", light="dark")["g"].seen


def may_attack(**setting):
    return lambda stage: not legal.refusal(stage(**setting).game, Attack("s", "g"))


def natural_attack(stage):
    """What it attacks with when it has no gear."""
    fight = stage(s={"gear": []})
    weapons = profile(fight.game, fight["s"]).weapons
    if not weapons[-1].is_melee:
        fight = stage(APART, s={"gear": []})
    (attacked,) = play(fight, Attack("s", "g", weapons[-1].id)).told(ev.Attacked)
    return attacked.weapon


def starts_unaware(stage):
    content = stage().game.content
    field = open_field(content, [(1, "gang-member")], [(1, stage()["s"].creature)])
    dozing = evolve(field, forces=tuple(evolve(f, unaware=f.side == "foes") for f in field.forces))
    records = GameSetup(content, seed="doze").skirmish(dozing).history.standing
    arrivals = (e for record in records for e in record.events if isinstance(e, ev.UnitArrived))
    return any(figure.has(UNAWARE) for arrival in arrivals for figure in arrival.figures)


def damage_dealt(fight, victim):
    return [e.blow.dice for e in fight.told(ev.DamageRolled) if e.blow.victim == victim]


def newcomers(fight):
    return [figure.creature for figure in fight.game.figures.values() if len(figure.id) > 1]


def examine(fight, who="g"):
    """Everything about a figure that a weapon or a power might change."""
    game, figure, rules = fight.game, fight[who], rules_of(fight.game)
    other = fight["g" if figure.unit == "s" else "s"]
    axe = game.content.gear["test-axe"]

    def modifier(actor, trait, *tags, against=None):
        return total(rules.checks.make(game, actor, trait, tags, against).modifiers)

    return {
        "parry": parry(game, figure),
        "toughness": toughness_against(game, rules.harm.weapon_blow(game, other, figure, axe)),
        "moves": allowance(game, figure),
        "attack": modifier(figure, "fighting", "attack", "melee", against=other),
        "attacked at": modifier(other, "fighting", "attack", "melee", against=figure),
        "damage": total(rules.harm.weapon_blow(game, figure, other, axe).modifiers),
        "recovery": modifier(figure, "spirit", "recover"),
        **{
            trait: rules.checks.make(game, figure, trait, ()).sides
            for trait in ("agility", "strength")
        },
        "state": _state(figure),
        "side": figure.side,
        "gear": figure.gear,
        "hit by": damage_dealt(fight, who),
        "each turn": _damage_as_turn_starts(fight, who),
        "can wriggle": any(condition.escapable for condition in figure.conditions),
        "newcomers": newcomers(fight),
    }


def _state(figure):
    states = {"shaken": figure.rattled, "prone": figure.has(PRONE), "fleeing": figure.has(FLEEING)}
    return " and ".join(name for name, so in states.items() if so) or figure.status


def _damage_as_turn_starts(fight, who):
    return damage_dealt(play(fight, EndTurn()), who)


def differences(before, after):
    return {key: value for key, value in after.items() if value != before[key]}


def cast(fight, power, at, *faces):
    return play(fight, Cast("s", fight.cell(*at), power), *faces)
