"""The scenes of a printed adventure: what to read aloud, what to roll, and where it leads."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Generic, TypeVar

from attrs import frozen

from goblinhorde.core.text import capital, count, fill, join
from goblinhorde.model.adventure_defs import AdventureDef
from goblinhorde.model.content import Content
from goblinhorde.model.options import Options
from goblinhorde.model.scene_defs import Branch, FoeGroup, SceneDef, Upshot
from goblinhorde.model.scene_kinds import module_for
from goblinhorde.model.vocabulary import Trait
from goblinhorde.narration import markdown as md
from goblinhorde.narration.compendium.effects import describe_effects
from goblinhorde.rules.engine.ruleset import Ruleset, rules_behind, ruleset_named
from goblinhorde.rules.scenes.scene_rules import pressure_on
from goblinhorde.rules.scenes.upshots import describe_upshots_under, upshots_worth

D = TypeVar("D", bound=SceneDef)
_ANYBODY = {
    "name": "the boss", "he": "he", "him": "him", "his": "his", "himself": "himself",
    "weapon": "weapon", "target": "the victim", "friend": "a bystander",
}  # fmt: skip


def trait_roll(content: Content, trait: Trait, modifier: int) -> str:
    name = rules_behind(content).terms.trait_name(trait)
    return f"{name} {modifier:+}" if modifier else name


def about_anybody(line: str) -> str:
    """A line with blanks, told of nobody in particular."""
    opening = re.sub(r"(^\s*|[.!?]\"?\s+)\{(name|target)\}", r"\1{capital_\2}", line)
    capitals = {f"capital_{blank}": capital(words) for blank, words in _ANYBODY.items()}
    return fill(opening, _ANYBODY | capitals)


def as_sentences(*sentences: str) -> str:
    said = (sentence.strip() for sentence in sentences if sentence.strip())
    return " ".join(one + "." * (one[-1].isalnum() or one[-1] == ")") for one in said)


@frozen
class SceneWriter:
    content: Content
    adventure_def: AdventureDef
    ruleset: str

    def ways(self, ids: Sequence[str]) -> str:
        """`scene 2`, or each of a choice with what the players are told of it."""
        numbers = {id: place for place, id in enumerate(self.adventure_def.scenes, 1)}
        if len(ids) == 1:
            return f"scene {numbers[ids[0]]}"
        scenes = self.adventure_def.scenes
        lures = [f'"{scenes[id].lure or scenes[id].name}" (scene {numbers[id]})' for id in ids]
        return f"the players' choice of {join(lures, 'or')}"

    def scene(self, id: str) -> Iterator[str]:
        scene_def, number = (
            self.adventure_def.scenes[id],
            list(self.adventure_def.scenes).index(id) + 1,
        )
        yield f"## {number}. {md.inline(scene_def.name)}"
        kind = capital(scene_def.kind.replace("-", " "))
        yield f"*{kind}; {scene_def.habitat}, {scene_def.light}.*"
        yield md.quoted(scene_def.text)
        if twist := scene_def.twist:
            sides = (("Goblins", twist.goblins), ("Foes", twist.foes))
            rules = [f"{who}: {describe_effects(self.content, fx)}" for who, fx in sides if fx]
            # A text with figures in it has given its own rules.
            rules = [] if re.search(r"[+-]\d", twist.text) else rules
            yield md.labelled(f"Twist, {twist.name}", as_sentences(twist.text, *rules))
        yield from sheet_for(scene_def.kind).blocks(self, scene_def)
        branches = scene_def.branches.items()
        if len(branches) == 1:
            yield md.labelled("Then", self._branch(scene_def.success))
        else:
            yield md.bullets(
                md.labelled(capital(name), self._branch(one)) for name, one in branches
            )

    def _branch(self, branch: Branch) -> str:
        onward = f"The adventure is {branch.ends}" if branch.ends else ""
        onward = onward or f"Go to {self.ways(branch.next)}"
        return as_sentences(branch.text, self.upshots(branch.upshots), onward)

    def upshots(self, upshots: Sequence[Upshot]) -> str:
        rules = ruleset_named(self.ruleset)
        gains = [one for one in upshots if upshots_worth([one]) > 0]
        lots = (("Gain", gains), ("Price", [one for one in upshots if one not in gains]))
        return as_sentences(
            *(f"{label}: {describe_upshots_under(rules, lot)}" for label, lot in lots if lot)
        )

    def pressure(self, scene_def: SceneDef) -> int:
        return pressure_on(ruleset_named(self.ruleset), scene_def, self.adventure_def.difficulty)

    def pressed_roll(self, scene_def: SceneDef, trait: Trait, modifier: int) -> str:
        return trait_roll(self.content, trait, modifier + self.pressure(scene_def))

    def foe_group(self, band: FoeGroup) -> str:
        sheet = self.content.sheets[band.creature]
        kind = count(band.count, sheet.name, sheet.plural) if band.count > 1 else sheet.name
        notes = [kind] * bool(band.name) + [rules_behind(self.content).terms["Wild Card"]] * (
            band.wild_card or sheet.wild_card
        )
        return (band.name or kind) + f" ({', '.join(notes)})" * bool(notes)

    def foe_groups(self, bands: Iterable[FoeGroup]) -> str:
        return join([self.foe_group(band) for band in bands])


@frozen(kw_only=True)
class SceneSheet(Generic[D]):
    """What a printed adventure asks of each kind of scene, whose answers are in `scene_kinds`."""

    # The Markdown between the scene's text and its branches.
    blocks: Callable[[SceneWriter, D], Iterable[str]]
    # How the kind is played, in a few sentences. Its `{term:...}` blanks will be filled.
    rules: Callable[[Ruleset, Options], str]
    # Its place among the other kinds' rules.
    order: int = 99
    # The kinds that it can turn into, whose rules are needed too.
    leads_to: Callable[[D], Iterable[str]] = lambda scene_def: ()
    has_stat_blocks: bool = True


def sheet_for(kind: str) -> SceneSheet[Any]:
    sheet: SceneSheet[Any] = module_for("narration.scene_kinds", kind).SHEET
    return sheet
