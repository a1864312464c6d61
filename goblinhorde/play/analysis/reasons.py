"""Why one choice was better than another, from the odds of the turn that each leads to."""

from collections.abc import Iterator
from contextlib import suppress
from statistics import fmean

from attrs import frozen

from goblinhorde.core.text import count, join, percent
from goblinhorde.core.work import Work
from goblinhorde.model import commands as cmd
from goblinhorde.model.figure import FigureId
from goblinhorde.model.forecasts import Choice
from goblinhorde.model.state import Game
from goblinhorde.rules.battle.hits import friends_beside
from goblinhorde.rules.battle.objectives import progress
from goblinhorde.rules.decide import acting_unit, resolve, waiting_question
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.figures.luck import luck_left
from goblinhorde.rules.legal import side_to_move
from goblinhorde.rules.reducers import MISFITS
from goblinhorde.tactics.advice import advice
from goblinhorde.tactics.danger import danger
from goblinhorde.tactics.outlook import ForeseenTurn, turns_ahead
from goblinhorde.tactics.rehearsal import Rehearsed
from goblinhorde.tactics.search.appraisal import puts_off
from goblinhorde.tactics.search.options import ORDERS, Option

# A reason's weight is roughly the wounds that hang on it. A lighter one is not worth giving.
_WORTH_SAYING, _A_BOSS, _A_SQUARE = 0.08, 2.0, 0.05
_MOST_LISTED = 3
_WAITING = "Waiting would have kept the turn in hand until the foes had moved."
_NO_ONE_THING = "No one roll shows it: the next turns simply go better the other way."
Reason = tuple[float, str]


@frozen
class _Line:
    """The rest of the turn after a choice, and the foes' answer to it."""

    turns: list[ForeseenTurn]
    waits: bool

    @property
    def steps(self) -> tuple[Rehearsed, ...]:
        return self.turns[0].steps

    @property
    def blows(self) -> list[float]:
        return _blows(self.steps, "foes")

    @property
    def replies(self) -> list[float]:
        return _blows(tuple(step for turn in self.turns[1:] for step in turn.steps), "goblins")

    def attack_by(self, actor: FigureId) -> Rehearsed | None:
        own = (one for one in self.steps if one.command.actor == actor)
        return next((one for one in own if one.forecast.blow and one.forecast.chances), None)


def _blows(steps: tuple[Rehearsed, ...], side: str) -> list[float]:
    """The chance of each to wound one of that side."""
    wounds = ((step.before.figures[id], odds) for step in steps for id, odds in step.wounds.items())
    return [odds for victim, odds in wounds if victim.side == side]


def why_better(view: Game, played: Option, better: Option) -> Work[str]:
    reasons: list[Reason] = []
    if waiting_question(view):
        return _about_answers(view, played[0], better[0])
    # A choice that ends the battle, or that leads out of sight, has no next turn to foresee.
    with suppress(*MISFITS):
        if side_to_move(view) == "goblins":
            worse, other = (yield from _line(view, played)), (yield from _line(view, better))
            reasons += _attacking(view, played[0], worse, other)
            if other.waits and not worse.waits:
                reasons.append((_WORTH_SAYING, _WAITING))
            reasons += (*_exposure(view, worse, other), *_errand(view, worse, other))
    weighty = sorted((one for one in reasons if one[0] >= _WORTH_SAYING), reverse=True)
    if weighty:
        return " ".join(words for _, words in weighty[:2])
    usual = advice(view)
    return f"The other way: {usual.reason}" if better == (usual.command,) else _NO_ONE_THING


def _line(view: Game, option: Option) -> Work[_Line]:
    deeds, over, waits = [], False, False
    for command in option:
        if isinstance(command, ORDERS):
            view = resolve(view, command)[1]
        elif isinstance(command, cmd.FigureCommand):
            waits = puts_off(view, command)
            deeds += [command] * (not waits)
        over = waits or isinstance(command, cmd.EndTurn)
    turns, unit = [], view.members(acting_unit(view) or "")
    for turn in turns_ahead(view, deeds, () if over else [one.id for one in unit]):
        turns.append(turn)
        yield
    return _Line(turns, waits)


def _attacking(view: Game, first: cmd.Command, worse: _Line, other: _Line) -> Iterator[Reason]:
    """One reason at most: the chooser's own blow, or else the whole unit's."""
    actor = getattr(first, "actor", "") or view.battle.units[acting_unit(view) or ""].leader
    own = _own_blow(worse.attack_by(actor), other.attack_by(actor))
    gain = sum(other.blows) - sum(worse.blows)
    if own and own[0] >= max(_WORTH_SAYING, gain / 2):
        yield own
    elif other.blows and not worse.waits:
        verb = rules_of(view).terms.harm_verb
        yield (
            gain,
            f"That made {_volley(worse.blows, verb)} this turn."
            f" The other way made {_volley(other.blows, verb)}.",
        )


def _volley(blows: list[float], verb: str) -> str:
    if not blows:
        return "no attack"
    attacks, each = count(len(blows), "attack"), [percent(one) for one in sorted(blows)]
    if len(set(each)) == 1:
        return f"{attacks} at {each[0]} to {verb}"
    if len(blows) <= _MOST_LISTED:
        return f"{attacks} at {join(each)} to {verb}"
    return f"{attacks} averaging {percent(fmean(blows))} to {verb}"


def _own_blow(struck: Rehearsed | None, missed: Rehearsed | None) -> Reason | None:
    if missed is None:
        return None
    name, (verb, odds) = (
        missed.before.figures[missed.command.actor].name,
        missed.forecast.chances[-1],
    )
    if struck is None:
        return odds, f"{name} passed up {percent(odds)} to {verb} {_victim(missed)}."
    did, had = struck.forecast.chances[-1]
    if _victim(struck) == _victim(missed) and _help(missed) > _help(struck):
        how = "swung too soon" if _help(struck) else "swung alone"
        then = f"With the gang sent in first it was {percent(odds)}."
        return odds - had, f"{name} {how}: {percent(had)} to {did}. {then}"
    whom = f" to {verb} {_victim(missed)}" * (_victim(struck) != _victim(missed) or did != verb)
    then = f"The other way it was {percent(odds)}{whom}."
    return odds - had, f"{name} had {percent(had)} to {did} {_victim(struck)}. {then}"


def _victim(step: Rehearsed) -> str:
    return step.before.figures[step.forecast.blow.victim].name if step.forecast.blow else ""


def _help(step: Rehearsed) -> int:
    game, check, blow = step.before, step.forecast.check, step.forecast.blow
    if not (check and blow and "melee" in check.tags):
        return 0
    return friends_beside(game, game.figures[check.actor], game.figures[blow.victim])


def _exposure(view: Game, worse: _Line, other: _Line) -> Iterator[Reason]:
    """One reason at most: the weightiest of the ways that it laid the goblins open."""
    terms, found = rules_of(view).terms, []
    free = [sum([len(s.route.provokes) for s in line.steps if s.route]) for line in (worse, other)]
    found.append(((free[0] - free[1]) / 4, f"It gave the foes {count(free[0], 'free attack')}."))
    for boss in view.members(acting_unit(view) or ""):
        if boss.wild_card:
            risk, less = (danger(line.turns, boss.id) for line in (worse, other))
            words = (
                f"It put {boss.name}'s danger at about {percent(risk)}, against {percent(less)}."
            )
            found.append((_A_BOSS * (risk - less), words))
    if worse.replies:
        answer, milder = (_volley(line.replies, terms.harm_verb) for line in (worse, other))
        words = f"The foes could answer with {answer}; the other way, {milder}."
        found.append((sum(worse.replies) - sum(other.replies), words))
    yield max(found)


def _errand(view: Game, worse: _Line, other: _Line) -> Iterator[Reason]:
    ends = [line.turns[0].after for line in (worse, other)]
    left = len(ends[1].standing("goblins")) - len(ends[0].standing("goblins"))
    if left > 0:
        yield left, f"It left the fight {count(left, 'goblin')} short."
    if goals := progress(view).goblin_goals:
        carrier = view.battle.carrier
        far, near = (
            min(
                end.grid.nearest(one.cell, goals)
                for one in end.standing("goblins")
                if one.id == carrier or not carrier
            )
            for end in ends
        )
        who = view.figures[carrier].name if carrier else "the nearest goblin"
        words = f"It left {who} {count(far, 'square')} from the objective, against {near}."
        yield _A_SQUARE * (far - near), words


def _about_answers(view: Game, played: cmd.Command, better: cmd.Command) -> str:
    question, usual = waiting_question(view), advice(view)
    offered = {cmd.Answer(one.id): one for one in question.prompt(view).choices} if question else {}
    taken, missed = (next(c for a, c in offered.items() if a == one) for one in (played, better))
    told = [f'"{one.title}": {_promise(one)}.' for one in (taken, missed) if _promise(one)]
    if question and taken.costs_luck and not missed.costs_luck:
        one, many = rules_of(view).terms.luck_name
        left = luck_left(view, view.figures[question.who])
        told.append(f"It cost {f'the last {one}' if left == 1 else f'one of {left} {many}'}.")
    return " ".join(told) or (usual.reason if usual.command == better else _NO_ONE_THING)


def _promise(choice: Choice) -> str:
    odds = (f'{percent(chance)} for "{name}"' for name, chance in choice.chances[:2])
    return ", ".join(odds) or choice.outcome.rstrip(".")
