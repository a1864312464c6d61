"""Battles drawn as small maps, with scripted dice.

Each letter, digit or `@` on the map is a figure, and is also its id. Unless told otherwise,
`@` is a boss, `g h i j` are his gang, `K` is a knight and any other mark is a soldier.
"""

from collections import deque

import pytest
from attrs import evolve, frozen

from goblinhorde.core import cards, chance
from goblinhorde.core.grid import NOWHERE
from goblinhorde.core.refusal import Refusal
from goblinhorde.model import events as ev
from goblinhorde.model.commands import Answer, BeginSkirmish, EndTurn, SetOptions
from goblinhorde.model.content import KINDS, Content
from goblinhorde.model.options import Options
from goblinhorde.model.rolls import Blow, Modifier
from goblinhorde.model.scenario import GOAL, Objective, Scenario
from goblinhorde.model.scene import Slot, Unit
from goblinhorde.model.scene_kinds.battle import Battle
from goblinhorde.model.state import Game
from goblinhorde.model.steps import Turn
from goblinhorde.rules import legal
from goblinhorde.rules.battle.layout import lay_out, marks
from goblinhorde.rules.battle.muster import blank_figure
from goblinhorde.rules.battle.rounds import RunBetweenTurns
from goblinhorde.rules.battle.sight import update_sight
from goblinhorde.rules.decide import acting_unit, resolve, waiting_question
from goblinhorde.rules.engine.resolution import AfterRoll, Resolution, Task
from goblinhorde.rules.engine.ruleset import rules_of, ruleset_named
from goblinhorde.rules.engine.view import view
from goblinhorde.rules.figures.checks import RollCheck
from goblinhorde.rules.reducers import fold
from goblinhorde.storage.codec import converter
from goblinhorde.storage.packs.library import shipped_content

GANG = "ghij"
ALL_D6 = dict.fromkeys(("agility", "smarts", "spirit", "strength", "vigor"), "d6")


def entry(kind, id, **fields):
    """An entry, from fields as they are written in TOML."""
    fields = {"id": id, "name": id.replace("-", " ").title(), **fields}
    return converter(typed_by_hand=True).structure(fields, KINDS[kind])


@frozen
class Piece:
    """A creature's id or a sheet's fields, and changes to the figure, such as its wounds."""

    sheet: str | dict
    changes: dict


def creature(id, **changes):
    return Piece(id, changes)


def fallen(id, **changes):
    return creature(id, status="down", **changes)


def custom(figure=None, *, attributes=None, **fields):
    """A sheet of its own: d6 in every attribute and in Fighting, with a hatchet.

    That makes Parry 5 and Toughness 5.
    """
    sheet = {"skills": {"fighting": "d6"}, "gear": ["hatchet"], **fields}
    return Piece({**sheet, "attributes": ALL_D6 | (attributes or {})}, figure or {})


def luckless(figure=None, **fields):
    """A custom sheet with no luck left, so that no reroll or Soak is offered."""
    return custom({"luck": 0, **(figure or {})}, **fields)


def gifted(*effects, **fields):
    """Content to pass as `extra`: an ability called Gift, for `abilities=["gift"]`."""
    return Content(abilities={"gift": entry("abilities", "gift", effects=list(effects), **fields)})


def skirmish(drawing, forces, *, boss=None, dice=None, deal=(), seed="test", **fields):
    """A scenario begun in the ordinary way. The boss, if the map has an `@`, is `boss`."""
    ruleset, fields = fields.pop("ruleset", "savage"), {"shenanigans": False, **fields}
    scenario = entry("scenarios", "drawn", map=drawing, forces=forces, **fields)
    bosses = {"boss": entry("bosses", "boss", **(boss or custom()).sheet)} if "@" in drawing else {}
    content = shipped_content() | Content(scenarios={"drawn": scenario}, bosses=bosses)
    game = Game(
        seed=seed, ruleset=ruleset, content=ruleset_named(ruleset).conversion.adapt(content)
    )
    return Fight(game).do(BeginSkirmish("drawn", tuple(bosses)), dice, deal)


@frozen
class _Nothing(AfterRoll):
    def run(self, table, roll):
        pass


@frozen
class _Calling(Task):
    rule: object

    def run(self, table):
        self.rule(table)


class Fight:
    """A battle in mid-turn. `events` holds those of the last command."""

    def __init__(self, game):
        self.game = game
        self.events = ()

    def __getitem__(self, id):
        return self.game.figures[id]

    def cell(self, x, y):
        return self.game.grid.at(x, y)

    def do(self, command, dice=None, deal=()):
        """Faces are used in order, and must come out even. Without any, the seed rolls.

        After a final `...`, the seed rolls the rest. Cards come as listed, and then by the seed.
        """
        faces, hand = deque(dice or ()), deque(deal)

        def scripted(seed, stream, counter, choices):
            if stream == "dice" and dice is not None and list(faces) != [...]:
                assert faces, f"a d{choices} was rolled that the test did not expect"
                assert faces[0] <= choices, f"a d{choices} cannot show {faces[0]}"
                return faces.popleft() - 1
            if stream == "cards" and hand:
                if choices == len(cards.DECK):
                    drawn.clear()
                deck = [card for card in cards.DECK if card not in drawn]
                assert len(deck) == choices, "cards cannot be scripted across a partial refill"
                drawn.append(hand.popleft())
                return deck.index(drawn[-1])
            return chance.draw(seed, stream, counter, choices)

        drawn = list(self.game.drawn)
        self.events, after = resolve(self.game, command, scripted)
        assert fold(self.game, self.events) == after
        assert list(faces) in ([], [...]), f"these faces were never rolled: {list(faces)}"
        self.game = after
        return self

    def answer(self, choice, dice=None, deal=()):
        return self.do(Answer(choice), dice, deal)

    def run(self, step, dice=None, deal=()):
        """Take a step out of turn, as if something had led to it."""
        self.game = evolve(self.game, steps=(*self.game.steps, step))
        # Any command sets the waiting steps going, and this one changes nothing.
        return self.do(SetOptions(self.game.options), dice, deal)

    def call(self, rule, dice=None, deal=()):
        """Apply a function of the table, such as a rule that no command leads straight to."""
        return self.run(_Calling(rule), dice, deal)

    def hurt(self, victim, damage, dice=None, **blow):
        """Land a blow of exactly this much damage."""
        exactly = (Modifier("exactly", damage),)
        blow = Blow(victim=victim, cause="A test", dice=(), modifiers=exactly, **blow)
        return self.run(rules_of(self.game).harm.deal(blow), dice)

    def check(self, id, trait, *tags):
        return rules_of(self.game).checks.make(self.game, self[id], trait, tags)

    def attempt(self, check, dice=None, deal=()):
        """Make a roll from which nothing follows."""
        return self.run(RollCheck(check, _Nothing()), dice, deal)

    def finish_round(self, deal=()):
        """Everyone does nothing until the next round's cards have been dealt."""
        now = self.game.battle.round
        while self.game.battle.round == now and not self.game.outcome:
            self.do(Answer(self.choices[-1]) if self.choices else EndTurn(), deal=deal)
        return self

    def end_turn(self, dice=None, deal=()):
        return self.do(EndTurn(), dice, deal)

    def refusal(self, command):
        """Why a command is refused. It must be."""
        with pytest.raises(Refusal) as refused:
            resolve(self.game, command)
        return str(refused.value)

    def only(self, kind, *entries):
        """Have no other entries of a kind, so that a draw from them is certain."""
        content = evolve(self.game.content, **{kind: {one.id: one for one in entries}})
        self.game = evolve(self.game, content=content)
        return self

    def post(self, unit, guards):
        units = self.game.battle.units
        units = units | {unit: evolve(units[unit], guards=guards)}
        self.game = evolve(self.game, scene=evolve(self.game.battle, units=units))
        return self

    def where(self, id):
        return self.game.grid.points[self[id].cell]

    @property
    def acting(self):
        return acting_unit(self.game)

    @property
    def rolls(self):
        return [event.roll for event in self.told(ev.TraitRolled)]

    @property
    def prompt(self):
        """The waiting question, as its own side sees it."""
        seen = view(self.game, legal.side_to_move(self.game))
        return waiting_question(seen).prompt(seen)

    @property
    def choices(self):
        question = waiting_question(self.game)
        return [choice.id for choice in question.prompt(self.game).choices] if question else []

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def forecast(self, command):
        assert not legal.refusal(self.game, command), legal.refusal(self.game, command)
        return legal.forecast(self.game, command)

    def modifiers(self, command):
        return {one.name: one.value for one in self.forecast(command).check.modifiers}


def given(
    drawing,
    *,
    boss=None,
    turn="@",
    extra=None,
    foe_luck=0,
    seed="test",
    ruleset="savage",
    options=None,
    light="daylight",
    habitat="plains",
    objective=None,
    legend=None,
    **pieces,
):
    """`turn` is a figure whose unit is to act. `extra` is content to add to what ships."""
    scenario = Scenario(
        id="drawn", name="Drawn", map=drawing, forces=(), light=light, habitat=habitat,
        objective=objective or Objective(), legend=legend or {},
    )  # fmt: skip
    drawn = dict.fromkeys(mark for mark in "".join(scenario.rows) if mark.isalnum() or mark == "@")
    drawn = {mark: None for mark in drawn if mark not in scenario.legend}
    pieces = {mark: _default(mark) for mark in drawn} | pieces | ({"@": boss} if boss else {})
    sheets = {
        f"sheet-{ord(mark)}": entry("creatures", f"sheet-{ord(mark)}", **piece.sheet)
        for mark, piece in pieces.items()
        if isinstance(piece.sheet, dict)
    }
    content = shipped_content() | (extra or Content())
    content |= Content(creatures=sheets, scenarios={scenario.id: scenario})
    content = ruleset_named(ruleset).conversion.adapt(content)
    battle = Battle(
        scenario=scenario.id, tiles=lay_out(content, scenario), sky=light, foe_luck=foe_luck,
        goal=next(iter(marks(scenario, GOAL)), NOWHERE),
    )  # fmt: skip
    game = Game(seed=seed, ruleset=ruleset, content=content, options=options or Options())
    game = fold(game, [ev.AdventureBegan(scenario.name), ev.BattleBegan(battle)])
    for mark in sorted(drawn, key=lambda mark: mark != "@"):
        game = fold(game, [_arrival(game, mark, pieces[mark])])
    first = game.figures[turn].unit
    order = sorted(game.battle.units, key=lambda unit: unit != first)
    began = [ev.RoundBegan(1), ev.TurnsOrdered(tuple(map(Slot, order)))]
    game = fold(game, began)
    game = evolve(game, scene=evolve(game.battle, called=(first,)))
    resolution = Resolution(game, chance.draw)
    update_sight(resolution)
    return Fight(evolve(resolution.game, steps=(RunBetweenTurns(), Turn(first))))


def _default(mark):
    if mark == "@":
        return custom()
    return creature("gang-member" if mark in GANG else "knight" if mark == "K" else "soldier")


def _arrival(game, mark, piece):
    id = piece.sheet if isinstance(piece.sheet, str) else f"sheet-{ord(mark)}"
    ours = mark == "@" or mark in GANG or id == "gang-member"
    side = piece.changes.get("side", "goblins" if ours else "foes")
    role = "boss" if mark == "@" else "gang" if side == "goblins" else "troop"
    figure = blank_figure(game, game.content.sheets[id], side, role)
    unit = piece.changes.get("unit", "@" if side == "goblins" else mark)
    (cell,) = marks(game.scenario, mark)
    figure = evolve(figure, id=mark, name=mark, mark=mark, unit=unit, cell=cell)
    leader = unit if unit == mark or unit in game.figures else ""
    known = game.battle.units.get(unit) or Unit(id=unit, name=unit, side=side, leader=leader)
    return ev.UnitArrived(known, (evolve(figure, **piece.changes),))
