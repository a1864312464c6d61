"""A hunt: the player decides who did it, or where it lairs."""

from attrs import evolve

from goblinhorde.generation.adventures.casting import allows
from goblinhorde.generation.adventures.forms.stages import (
    DEFEAT,
    dilemma,
    finales,
    hub,
    own_scene,
)
from goblinhorde.generation.adventures.slots import Layout, Slot
from goblinhorde.model.generator_tables import Role, Sketch, Suspect
from goblinhorde.model.scene_defs import Branch
from goblinhorde.model.scene_kinds.dilemma import Option

_LEADS: tuple[tuple[Role, ...], ...] = (("local",), ("road", "lookout"), ("patrol", "road"))
_DAYS, _SHORT_DAYS = 4, 3


def lay_out(layout: Layout) -> None:
    cast, draws = layout.cast, layout.cast.scene_draws
    cases = (
        one for one in layout.content.cases.values() if allows(one.stances, cast.mission.stance)
    )
    case = draws.entry("case", cases)
    culprit = draws.pick("culprit", case.suspects)
    layout.question = case.text
    layout.name, layout.days = case.name, _SHORT_DAYS if cast.short else _DAYS
    before = dilemma(layout, own_scene(layout, (), "outset"))
    leads, clues = [], {}
    for roles, clue in zip(_LEADS, draws.shuffled("clues", culprit.clues), strict=True):
        leads.append(layout.add(layout.draw(*roles), days=1, bare=True))
        clues[clue] = layout.plant(evolve(case.clues[clue], kind="secret"))
        leads[-1].also_gives(clues[clue])
    leads += (layout.add(layout.draw("errand"), days=1) for _ in range(2 - cast.short))
    layout.stage += 1
    guess = layout.add(Sketch(name=case.name, role="dilemma", lure=case.lure, text=case.reckoning))
    hub(layout, before, leads, guess)
    wrong_turn = layout.add(layout.draw("wrong-turn"))
    wrong_turn.success, wrong_turn.failure = Branch(ends="drawn", ending="near-miss"), DEFEAT
    layout.stage += 1
    layout.next_stage(own_scene(layout, [guess], "doorstep"), *finales(layout))
    options = [_option(one, one is culprit, clues, guess, wrong_turn) for one in case.suspects]
    guess.sketch = evolve(guess.sketch, options=tuple(options))


def _option(
    suspect: Suspect, guilty: bool, clues: dict[str, str], guess: Slot, wrong_turn: Slot
) -> Option:
    return Option(
        name=suspect.name,
        about=suspect.about,
        text=suspect.right if guilty else suspect.wrong,
        clues=tuple(id for clue, id in clues.items() if clue in suspect.clues),
        upshots=("surprise",) if guilty else (),
        next=guess.success.next if guilty else (wrong_turn.id,),
    )
