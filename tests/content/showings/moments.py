"""Probes that play out a moment of a fight, and report what came of it."""

from collections.abc import Callable

from attrs import evolve, frozen

from goblinhorde.model import events as ev
from goblinhorde.model.commands import Answer, Attack, Cast, EndTurn, Maneuver, Move
from goblinhorde.model.figure import HIDDEN, MOUNTED, UNAWARE, Condition
from goblinhorde.model.rolls import Blow, Modifier, total
from goblinhorde.model.scenario import Force
from goblinhorde.rules import legal
from goblinhorde.rules.battle import areas, morale
from goblinhorde.rules.battle.muster import muster_boss, muster_force
from goblinhorde.rules.battle.rounds import RollSurprise, StartRound, StartTurn, give_turn
from goblinhorde.rules.building.advances import legal_advances
from goblinhorde.rules.engine.resolution import Task
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.savage.conditions import SHAKEN
from tests.content.showings.probes import ADJACENT, APART, blows, reading
from tests.content.showings.stage import human, out_of_turn, play, take
from tests.support.drawn import creature

WITH_GANG = "g @ . . s"
LURKING = Condition(HIDDEN, "Hidden")


@frozen
class _Doing(Task):
    work: Callable

    def run(self, table):
        self.work(table)


def hurt(fight, amount, *faces, victim="@", tags=("melee",)):
    exactly = (Modifier("exactly", amount),)
    blow = Blow(victim=victim, attacker="s", cause="A test", dice=(), modifiers=exactly, tags=tags)
    return take(fight, rules_of(fight.game).harm.deal(blow), *faces)


def answer(fight, choice, *faces):
    """If that is one of the choices."""
    return play(fight, Answer(choice), *faces) if choice in fight.choices else fight


def do(fight, command, *faces):
    """If it is legal."""
    return fight if legal.refusal(fight.game, command) else play(fight, command, *faces)


def _modifiers(fight):
    return total(fight.rolls[0].check.modifiers)


def conditions(figure):
    return [condition.name for condition in figure.conditions]


# Rolls that the engine calls for


def recovery(who="@", drawing=WITH_GANG):
    shaken = {"conditions": (SHAKEN,)}
    setup = shaken if who == "@" else {who: creature("gang-member", **shaken)}
    return reading(lambda fight: _modifiers(take(fight, StartTurn(who))), drawing, **setup)


def soak(before=lambda fight: fight, **setup):
    return reading(lambda f: _modifiers(answer(hurt(before(f), 14), "soak")), luck=1, **setup)


def foe_soak(weapon="", **setup):
    """The boss hits a Wild Card hard enough to wound it."""

    def measure(fight):
        return _modifiers(answer(play(fight, Attack("@", "s", weapon), 5, 2, 5, 5), "soak"))

    return reading(measure, ADJACENT, s=human(wild_card=True), **setup)


SURPRISE = reading(lambda fight: _modifiers(take(fight, RollSurprise("@"))))
DIVE = reading(lambda f: total(areas.dive_check(f.game, f["@"], f["s"]).modifiers))
INCAPACITATION = reading(lambda fight: _modifiers(hurt(fight, 9)), WITH_GANG, wounds=3)
STRUCK_ON_A_ONE = reading(
    lambda f: [e.blow.victim for e in play(f, Attack("@", "s"), 1, 2).told(ev.DamageRolled)],
    "g @ s t",
)
PAID_REROLL = reading(
    lambda f: _modifiers(answer(play(f, Attack("@", "s")), "reroll")), ADJACENT, luck=1
)


def _fear(fight):
    check = morale.fear_check(fight.game, fight["@"], fight["s"])
    return total(check.modifiers) if check else "immune"


FEAR = reading(_fear)


def asked_after(command, *faces, drawing=ADJACENT, **setup):
    return reading(lambda fight: play(fight, command, *faces).choices, drawing, **setup)


def ways_out(drawing=WITH_GANG, tags=("melee",), **setup):
    """The choices when a blow would wound."""
    return reading(lambda fight: hurt(fight, 12, tags=tags).choices, drawing, **setup)


def _shielded(fight):
    answer(hurt(fight, 24), "shield")
    return fight["@"].wounds


WOUNDS_BEHIND_A_GOBLIN = reading(_shielded, WITH_GANG, luck=1)
SHAKEN_TWICE = reading(lambda fight: hurt(fight, 8)["@"].wounds, conditions=(SHAKEN,))


# Turns and movement


def card_kept(*dealt):
    def measure(fight):
        fight.run(StartRound(), deal=dealt)
        return next(slot.label for slot in fight.game.battle.order if slot.unit == "@")

    return reading(measure)


def free_attacks_on_leaving(*faces):
    def measure(fight):
        return len(play(fight, Move("@", fight.cell(0, 0)), *faces).told(ev.Attacked))

    return reading(measure, ". . @ s / . . . t")


def _greetings(fight):
    attacks = 0
    for row, foe in enumerate("st"):
        out_of_turn(fight, Move(foe, fight.cell(1, row)))
        attacks += len(fight.told(ev.Attacked))
    return attacks


FIRST_STRIKES = reading(_greetings, "@ . . s / . . . t")


def _trap(fight):
    play(fight, EndTurn())
    play(fight, Move("s", fight.cell(3, 0)))
    return blows(answer(fight, "spring", 5))


TRAP = reading(_trap, "@ . . . s", luck=1)


def _second_thoughts(fight):
    take(fight, _Doing(lambda table: give_turn(table, "@")))
    play(fight, Move("@", fight.cell(1, 0)))
    return do(fight, Maneuver("@", "second-sight")).where("@")


WHERE_AFTER_A_VISION = reading(_second_thoughts)
SALT_FATIGUE = reading(
    lambda f: take(play(f, Move("@", f.cell(1, 0))), StartTurn("@"))["@"].fatigue, "@ { . . s"
)
ACTIONS_LOST = reading(lambda f: len(take(f, StartTurn("@"), 1)["@"].effort.actions))


def _posted(fight):
    guard = Force(creature=fight["@"].creature, at="s", unaware=True)
    (arrival,) = take(fight, _Doing(lambda t: muster_force(t, guard))).told(ev.UnitArrived)
    return arrival.figures[0].has(UNAWARE)


DOZES_ON_GUARD = reading(_posted)


# The gang

_FIELD = "@ . . . . s / . . . . . . / . . . . . ."


def followers(measure, **setup):
    """Muster the boss afresh, and measure those who come too."""

    def mustered(fight):
        sheet = fight.game.content.sheets[fight["@"].creature]
        take(fight, _Doing(lambda table: muster_boss(table, sheet, fight.cell(1, 1), "2")))
        arrivals = [figure for event in fight.told(ev.UnitArrived) for figure in event.figures]
        return measure(fight, arrivals[1:])

    return reading(mustered, _FIELD, **{"race": "goblin", **setup})


def retinue(**setup):
    return followers(lambda fight, gang: [figure.creature for figure in gang], **setup)


def gang_pace(**setup):
    return followers(
        lambda f, gang: {rules_of(f.game).sheets.pace(f.game, one) for one in gang}, **setup
    )


GANG_SIZE = followers(lambda fight, gang: len(gang))
MOUNT = reading(lambda fight: fight["@"].has(MOUNTED) and fight["@"].condition(MOUNTED).about)


def _example(fight):
    do(fight, Maneuver("@", "make-an-example", "g"), 5)
    return fight["g"].status, total(fight.check("h", "fighting").modifiers)


AN_EXAMPLE = reading(_example, "h g @ . . s")
GANG_CAN_SOAK = reading(lambda f: "soak" in hurt(f, 9, victim="g").choices, WITH_GANG, luck=1)


# Attacks


def knocked_to(drawing):
    return reading(lambda fight: play(fight, Attack("@", "s"), 6, 3).where("s"), drawing)


def _gloat(fight):
    play(fight, Attack("@", "s"), 5, 2, 5, 5)
    return [roll.check.trait for roll in fight.rolls if roll.check.actor == "@"]


ROLLS_ON_FELLING = reading(_gloat, "@ s . t u")


def _merciless(fight):
    first = blows(play(fight, Attack("@", "s"), 5))
    return first + (blows(play(fight, Answer("reroll"))) if fight.choices else [])


REROLLED_DAMAGE = reading(_merciless, "@ s . t", luck=1)
GEAR_AFTER_A_ONE = reading(lambda f: play(f, Attack("@", "s"), 1)["@"].gear, ADJACENT)
GEAR_AFTER_A_TRICK = reading(
    lambda fight: play(fight, Maneuver("@", "agility-trick", "s"), 6, 3)["@"].gear,
    ADJACENT,
    s=human(gear=["cudgel", "shiv"]),
)


def reloads(weapon, shots=1, **setup):
    """Actions spent before it can shoot again. The shots all miss."""

    def measure(fight):
        shot = Attack("@", "s", weapon)
        if weapon not in fight["@"].gear:
            return None
        for _ in range(shots):
            if legal.refusal(fight.game, shot):
                return "ran dry"
            out_of_turn(fight, shot)
        for actions in range(5):
            if not legal.refusal(fight.game, shot):
                return actions
            out_of_turn(fight, Maneuver("@", "reload"))
        raise AssertionError("it never reloads")

    return reading(measure, **setup)


def _eaten(fight):
    return not legal.refusal(hurt(fight, 9, 5, 5, 5, 5).game, Maneuver("s", "devour", "@"))


def eaten_by(*kinds):
    return reading(_eaten, "g . . @ s", wounds=3, s=human(kinds=list(kinds)))


# Powers


def cast(power, form=0, at="@"):
    """The command, aimed at a figure or a point."""
    return lambda f: Cast("@", f[at].cell if isinstance(at, str) else f.cell(*at), power, form)


def casting(power, measure, *faces, form=0, at="s", drawing=APART, **setup):
    def after(fight):
        return measure(do(fight, cast(power, form, at)(fight), *(faces or (5,))))

    return reading(after, drawing, **setup)


def shaped(form):
    def change(fight):
        out_of_turn(fight, cast("barghest-shape", form)(fight), 5)
        return fight

    return change


def new_skill_die(stage):
    """What an Advance buys Knowledge at."""
    boss = evolve(stage.boss(race="goblin", hindrances={"curious": "major"}, xp=5), skills={})
    bought = legal_advances(stage.content, boss)
    return {str(die) for one in bought for trait, die in one.dice if trait == "knowledge"}
