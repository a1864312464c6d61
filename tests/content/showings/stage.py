"""A showing runs one probe twice, on a plain boss and on the same boss with an entry.

The plain boss has d6 in every trait, a hatchet and no Bennies: Parry 5, Toughness 5, Pace 6.
"""

from collections import deque
from collections.abc import Callable

from attrs import evolve, frozen

from goblinhorde.core import chance
from goblinhorde.model.commands import Answer, Attack, Cast, SetOptions
from goblinhorde.model.content import Content
from goblinhorde.model.figure import Effort
from goblinhorde.model.steps import Turn
from goblinhorde.model.vocabulary import SKILLS
from goblinhorde.rules.battle.shenanigans import OfferShenanigans
from goblinhorde.rules.decide import resolve, waiting_question
from goblinhorde.rules.figures.checks import OfferInvocation
from goblinhorde.storage.packs.library import shipped_content
from tests.support.drawn import custom, entry, given

_ON_THE_SHEET = (
    "race", "attributes", "skills", "edges", "hindrances", "gear", "powers", "swapped_gang",
)  # fmt: skip
_ON_THE_FIGURE = ("wounds", "luck", "conditions", "knick_knacks", "power_points")
# A d6 that succeeds, and one that gets one raise: against 4, Parry 5, or a foe who rolls 2.
SUCCESS, RAISE = (5,), (6, 3)


def play(fight, command, *faces):
    """Dice show these faces, and after them 2s, which fail without any mishap."""
    waiting = deque(faces)

    def loaded(seed, stream, counter, choices):
        if stream != "dice":
            return chance.draw(seed, stream, counter, choices)
        return (waiting.popleft() if waiting else 2) - 1

    fight.events, fight.game = resolve(fight.game, command, loaded)
    while isinstance(waiting_question(fight.game), OfferInvocation):
        events, fight.game = resolve(fight.game, Answer("roll"), loaded)
        fight.events += events
    return fight


def take(fight, step, *faces):
    fight.game = evolve(fight.game, steps=(*fight.game.steps, step))
    return play(fight, SetOptions(fight.game.options), *faces)


def out_of_turn(fight, command, *faces):
    """Afterwards it is the boss's turn again, with nothing done yet."""
    steps = fight.game.steps
    play(take(fight, Turn(command.actor)), command, *faces)
    rested = {id: evolve(figure, effort=Effort()) for id, figure in fight.game.figures.items()}
    fight.game = evolve(fight.game, steps=steps, figures=rested)


def human(figure=None, **sheet):
    return custom(figure, **{"kinds": ["human"], **sheet})


@frozen
class Stage:
    """What a probe sets its scene on."""

    extra: Content
    # What the boss's sheet has, whatever else the probe gives it.
    sheet: dict
    # What has happened before the probe looks, and the foe `W` who did it, if any.
    before: Callable | None = None
    culprit: object = None

    @property
    def content(self):
        return shipped_content() | self.extra

    def boss(self, **more):
        return entry("bosses", "boss", **self._piece(more, {}).sheet)

    def fight(self, drawing, **setup):
        sheet = {key: setup.pop(key) for key in _ON_THE_SHEET if key in setup}
        figure = {key: setup.pop(key) for key in _ON_THE_FIGURE if key in setup}
        # A map needs some bare ground, to tell what is under the figures.
        rows = [[*row.split(), "."] for row in drawing.split("/")]
        if self.culprit:
            rows += [["."] * len(rows[0]), ["W", *["."] * (len(rows[0]) - 1)]]
            setup["W"] = self.culprit
        foes = {mark: human() for row in rows for mark in row if mark in "stu"}
        fight = given(
            "\n".join(map(" ".join, rows)),
            boss=self._piece(sheet, {"luck": 0, "power_points": 10, **figure}),
            extra=self.extra | setup.pop("extra", Content()),
            **(foes | setup),
        )
        if self.before:
            self.before(fight)
        return fight

    def _piece(self, more, figure):
        sheet = {"gear": ["hatchet"], **more}
        sheet["skills"] = dict.fromkeys(SKILLS, "d6") | more.get("skills", {})
        for key, value in self.sheet.items():
            sheet[key] = [*value, *sheet.get(key, [])] if isinstance(value, list) else value
        return custom(figure, **sheet)


@frozen
class Showing:
    probe: Callable
    without: object
    with_it: object
    # How the entry is brought to bear: see `_bring`.
    how: dict

    def run(self, kind, subject, *, present=True):
        extra = Content(**{kind: {subject.id: subject}})
        if not present:
            edges = _earlier_edges(subject) if kind == "edges" else []
            return self.probe(Stage(extra, {"edges": edges}))
        return self.probe(Stage(extra, *_bring(kind, subject, **self.how)))


def shows(probe, without, with_it, **how):
    assert without != with_it
    return Showing(probe, without, with_it, how)


def but_not(probe, either_way, **how):
    """A case that an entry must leave alone."""
    return Showing(probe, either_way, either_way, how)


def _earlier_edges(edge):
    edges = shipped_content().edges
    return [id for needed in edge.needs.edges for id in (*_earlier_edges(edges[needed]), needed)]


def _bring(kind, subject, *, major=False, cast=None, struck=False, roll=SUCCESS):
    """With `cast` (a form) or `struck`, the power or weapon has already been used on the boss."""
    id = subject.id
    match kind:
        case "races":
            return ({"race": id},)
        case "edges":
            return ({"edges": [*_earlier_edges(subject), id]},)
        case "hindrances":
            minor = subject.severity != "major" and not major
            return ({"hindrances": {id: "minor" if minor else "major"}},)
        case "shenanigans":
            return {}, lambda fight: _find_out(fight, subject)
        case "gear" if struck:
            thrower = human(gear=[id], skills={"throwing": "d6", "shooting": "d6"})
            return {}, lambda fight: out_of_turn(fight, Attack("W", "@", id), *roll), thrower
        case "powers" if cast is not None:
            caster = "W" if subject.target == "foe" else "@"

            def casting(fight):
                out_of_turn(fight, Cast(caster, fight["@"].cell, id, cast), *roll)

            if caster == "@":
                return {"powers": [id]}, casting
            return {}, casting, human({"power_points": 10}, powers=[id])
    return ({kind: [id]},)


def _find_out(fight, prank):
    """With no other Shenanigan to draw."""
    only = evolve(fight.game.content, shenanigans={prank.id: prank})
    fight.game = evolve(fight.game, content=only)
    play(take(fight, OfferShenanigans("@")), Answer("accept"))
