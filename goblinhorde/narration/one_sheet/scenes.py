"""The scenes of a printed adventure: what to read aloud, what to roll, and where it leads."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import assert_never

from attrs import evolve, frozen

from goblinhorde.core.text import capital, count, fill, join, title
from goblinhorde.model import adventure_defs as defs
from goblinhorde.model.adventure_defs import AdventureDef, Branch, FoeGroup, SceneDef, Upshot
from goblinhorde.model.content import Content
from goblinhorde.model.scenario import GOAL, START, Force, Scenario, Terrain
from goblinhorde.model.vocabulary import Trait
from goblinhorde.narration import markdown as md
from goblinhorde.narration.compendium.effects import describe_effects
from goblinhorde.rules.battle.muster import head_count
from goblinhorde.rules.building.preview import preview_sheet
from goblinhorde.rules.engine.ruleset import rules_behind, ruleset_named
from goblinhorde.rules.figures.party import pressure_on
from goblinhorde.rules.figures.profile import profile
from goblinhorde.rules.scenes import armies, parley
from goblinhorde.rules.scenes.chase import length_of
from goblinhorde.rules.scenes.quick_skirmish import bands_of, tokens_for
from goblinhorde.rules.scenes.upshots import describe_with, worth

_ANYBODY = {
    "name": "the boss", "he": "he", "him": "him", "his": "his", "himself": "himself",
    "weapon": "weapon", "target": "the victim", "friend": "a bystander",
}  # fmt: skip


def _roll(content: Content, trait: Trait, modifier: int) -> str:
    name = rules_behind(content).terms.trait_name(trait)
    return f"{name} {modifier:+}" if modifier else name


def _told(line: str) -> str:
    """A line with blanks, told of nobody in particular."""
    opening = re.sub(r"(^\s*|[.!?]\"?\s+)\{(name|target)\}", r"\1{capital_\2}", line)
    capitals = {f"capital_{blank}": capital(words) for blank, words in _ANYBODY.items()}
    return fill(opening, _ANYBODY | capitals)


def _stopped(*sentences: str) -> str:
    said = (sentence.strip() for sentence in sentences if sentence.strip())
    return " ".join(one + "." * (one[-1].isalnum() or one[-1] == ")") for one in said)


@frozen
class Scenes:
    content: Content
    script: AdventureDef
    ruleset: str

    def ways(self, ids: Sequence[str]) -> str:
        """`scene 2`, or each of a choice with what the players are told of it."""
        numbers = {id: place for place, id in enumerate(self.script.scenes, 1)}
        if len(ids) == 1:
            return f"scene {numbers[ids[0]]}"
        scenes = self.script.scenes
        lures = [f'"{scenes[id].lure or scenes[id].name}" (scene {numbers[id]})' for id in ids]
        return f"the players' choice of {join(lures, 'or')}"

    def scene(self, id: str) -> Iterator[str]:
        scene_def, number = self.script.scenes[id], list(self.script.scenes).index(id) + 1
        yield f"## {number}. {md.inline(scene_def.name)}"
        kind = capital(scene_def.kind.replace("-", " "))
        yield f"*{kind}; {scene_def.habitat}, {scene_def.light}.*"
        yield md.quoted(scene_def.text)
        if twist := scene_def.twist:
            sides = (("Goblins", twist.goblins), ("Foes", twist.foes))
            rules = [f"{who}: {describe_effects(self.content, fx)}" for who, fx in sides if fx]
            # A text with figures in it has given its own rules.
            rules = [] if re.search(r"[+-]\d", twist.text) else rules
            yield md.labelled(f"Twist, {twist.name}", _stopped(twist.text, *rules))
        yield from self._play(scene_def)
        if isinstance(scene_def, defs.InterludeDef):
            yield md.labelled("Then", self._branch(scene_def.success))
        else:
            branches = (("Success", scene_def.success), ("Failure", scene_def.failure))
            yield md.bullets(md.labelled(name, self._branch(one)) for name, one in branches)

    def _branch(self, branch: Branch) -> str:
        onward = f"The adventure is {branch.ends}" if branch.ends else ""
        onward = onward or f"Go to {self.ways(branch.next)}"
        return _stopped(branch.text, self._upshots(branch.upshots), onward)

    def _upshots(self, upshots: Sequence[Upshot]) -> str:
        rules = ruleset_named(self.ruleset)
        gains = [one for one in upshots if worth([one]) > 0]
        lots = (("Gain", gains), ("Price", [one for one in upshots if one not in gains]))
        return _stopped(*(f"{label}: {describe_with(rules, lot)}" for label, lot in lots if lot))

    def _pressure(self, scene_def: SceneDef) -> int:
        return pressure_on(ruleset_named(self.ruleset), scene_def, self.script.difficulty)

    def _pressed(self, scene_def: SceneDef, trait: Trait, modifier: int) -> str:
        return _roll(self.content, trait, modifier + self._pressure(scene_def))

    def _play(self, scene_def: SceneDef) -> Iterable[str]:
        match scene_def:
            case defs.BattleDef():
                return self._battle(scene_def)
            case defs.ChaseDef():
                return self._chase(scene_def)
            case defs.TaskDef():
                rolls = join(
                    [
                        self._pressed(scene_def, trait, scene_def.modifier)
                        for trait in scene_def.traits
                    ],
                    "or",
                )
                return md.labelled("Roll", _stopped(rolls)), md.numbered(scene_def.moments)
            case defs.QuickSkirmishDef():
                foes = _stopped(f"{self._bands(scene_def.foes)}: {self._tokens(scene_def.foes)}")
                return [md.labelled("Foes", foes)]
            case defs.AmbushDef():
                return md.labelled("Foes", _stopped(self._bands(scene_def.foes))), _traps(
                    self.content, scene_def
                )
            case defs.ParleyDef():
                return self._parley(scene_def)
            case defs.HazardDef():
                return [self._approaches(scene_def)]
            case defs.InterludeDef():
                tales = ((f"{title(t.suit)}, {t.name}", _told(t.text)) for t in scene_def.tales)
                return [md.bullets(md.labelled(*tale) for tale in tales)]
            case defs.MassBattleDef():
                return self._mass_battle(scene_def)
            case _:
                assert_never(scene_def)

    def _band(self, band: FoeGroup) -> str:
        sheet = self.content.sheets[band.creature]
        kind = count(band.count, sheet.name, sheet.plural) if band.count > 1 else sheet.name
        notes = [kind] * bool(band.name) + [rules_behind(self.content).terms["Wild Card"]] * (
            band.wild_card or sheet.wild_card
        )
        return (band.name or kind) + f" ({', '.join(notes)})" * bool(notes)

    def _bands(self, bands: Iterable[FoeGroup]) -> str:
        return join([self._band(band) for band in bands])

    def _tokens(self, bands: Iterable[FoeGroup]) -> str:
        total = sum(
            band.count * tokens_for(self.content, self.ruleset, band.creature, wild_card=wild)
            for band in bands
            for wild in [band.wild_card or self.content.sheets[band.creature].wild_card]
        )
        return count(max(1, round(total)), "token")

    def _battle(self, scene_def: defs.BattleDef) -> Iterator[str]:
        scenario = scene_def.scenario("")
        ambush = f"The {scene_def.ambush} lie in ambush" if scene_def.ambush else ""
        yield md.labelled(
            "Objective", _stopped(scene_def.objective.text, self._aim(scene_def), ambush)
        )
        yield md.fenced([*map(" ".join, scenario.rows), "", *self._legend(scenario)])
        if not scene_def.finale:
            yield md.labelled("As a quick skirmish", f"{self._tokens(bands_of(scenario))}.")

    def _aim(self, scene_def: defs.BattleDef) -> str:
        aim = scene_def.objective
        fuel = self.content.terrain[aim.terrain].name.lower() if aim.terrain else ""
        return {
            "rout": "It is won when every foe is down or running",
            "hold": f"It is won by holding out for {count(aim.count, 'round')}"
            + f" with no foe taking the {GOAL}" * (GOAL in scene_def.map),
            "steal": f"It is won by carrying {aim.prize} from the {GOAL} to a way out",
            "slay": "It is won when the leader is down",
            "rescue": f"It is won by getting {count(aim.count, 'captive')} to a way out",
            "burn": f"It is won by burning {count(aim.count, 'square')} of {fuel}",
        }[aim.kind]

    def _legend(self, scenario: Scenario) -> Iterator[str]:
        drawn = set("".join(scenario.rows))
        yield f"{START}  The bosses start here, with their gangs around them"
        if GOAL in drawn:
            yield f"{GOAL}  {capital(scenario.objective.prize)}"
        yield from (f"{force.at}  {self._force(scenario, force)}" for force in scenario.forces)
        grounds = (ground for ground in self.content.terrain.values() if ground.symbol in drawn)
        yield from (f"{ground.symbol}  {_ground(ground)}" for ground in grounds)

    def _force(self, scenario: Scenario, force: Force) -> str:
        size = head_count(scenario, force)
        band = FoeGroup(
            creature=force.creature, count=size, name=force.name, wild_card=force.wild_card
        )
        notes = {
            "the leader": force.leader,
            "tied up": force.captive,
            "on the goblins' side": force.side == "goblins" and not force.captive,
            "unaware": force.unaware,
            f"arriving in round {force.round}": force.round > 1,
        }
        return ", ".join([self._band(band), *(note for note, true in notes.items() if true)])

    def _chase(self, scene_def: defs.ChaseDef) -> Iterator[str]:
        pressure = self._pressure(scene_def)
        notes = (
            f"{self._bands(scene_def.foes)}",
            f"{length_of(scene_def)} rounds",
            f"The goblins maneuver at {pressure:+}" * bool(pressure),
            "Rough going: -2 to maneuver" * scene_def.rough,
            "Afloat: nobody is faster, and nobody rides" * scene_def.afloat,
        )
        label = "The goblins flee from" if scene_def.goblins == "quarry" else "The goblins pursue"
        yield md.labelled(label, _stopped(*notes))
        yield md.numbered(scene_def.moments)

    def _mass_battle(self, scene_def: defs.MassBattleDef) -> Iterator[str]:
        rows = (
            (
                armies.army_name(scene_def, side),
                f"{armies.troops(scene_def, side, tokens):,}",
                str(tokens),
            )
            for side, tokens in armies.first_tokens(scene_def).items()
        )
        yield md.table(("Army", "Troops", "Tokens"), rows)
        commander = evolve(scene_def.commander, count=1, wild_card=True)
        yield md.labelled("The enemy's commander", _stopped(self._band(commander)))
        troops = [(one, f"{one.size:+,} troops, counted above") for one in scene_def.contingents]
        boons = [(one, f"{one.modifier:+} to command") for one in scene_def.boons]
        for lot in (troops, boons):
            yield md.bullets(md.labelled(one.name, _stopped(what, one.text)) for one, what in lot)
        rolls = dict.fromkeys(self._pressed(scene_def, trait, 0) for trait in armies.COMMAND_TRAITS)
        yield md.labelled("The goblins command with", _stopped(join([*rolls], "or")))
        yield md.numbered(scene_def.moments)

    def _parley(self, scene_def: defs.ParleyDef) -> Iterator[str]:
        posed = preview_sheet(
            self.content, self.content.sheets[scene_def.who.creature], self.ruleset
        )
        listener = profile(posed.game, posed.figure)
        yield md.labelled("With", _stopped(self._band(scene_def.who), scene_def.wants))
        pitches = (
            (
                line.title,
                self._pressed(scene_def, line.trait, taste - parley.sharpness(listener, line)),
            )
            for line in parley.LINES.values()
            for taste in [2 * (line.trait == scene_def.likes) - 2 * (line.trait == scene_def.hates)]
        )
        yield md.table(("Pitch", "Roll"), pitches)
        if scene_def.finale:
            yield f"Nothing short of a margin of {parley.deal_at(scene_def)} is a deal."
        lines = {
            "To a good pitch": " / ".join(scene_def.pleased),
            "To a bad one": " / ".join(scene_def.displeased),
            "On a bargain": describe_with(ruleset_named(self.ruleset), scene_def.bargain),
        }
        yield md.bullets(md.labelled(*line) for line in lines.items())

    def _approaches(self, scene_def: defs.HazardDef) -> str:
        rows = (
            (
                way.name,
                self._pressed(scene_def, way.trait, way.modifier),
                _stopped(way.passed, self._upshots(way.prize)),
                _stopped(way.failed, self._upshots(way.price)),
            )
            for way in scene_def.approaches
        )
        return md.table(("Approach", "Roll", "If it works", "If not"), rows)


def _traps(content: Content, scene_def: defs.AmbushDef) -> str:
    rows = (
        (
            trap.name,
            _roll(content, trap.trait, trap.modifier),
            f"{trap.damage} to {count(trap.victims, 'foe')}",
            _told(trap.text),
        )
        for trap in scene_def.traps
    )
    return md.table(("Trap", "Roll", "Damage", "When it is sprung"), rows)


def _ground(ground: Terrain) -> str:
    notes = {
        "impassable": not ground.cost,
        f"{ground.cost} to enter": ground.cost > 1,
        "blocks sight": ground.opaque,
        f"cover -{ground.cover}": ground.cover,
        ground.shade: ground.shade != "glare",
        "a drop": ground.drop,
        f"{ground.hazard} damage": ground.hazard,
        "burns": ground.burns_to,
    }
    said = ", ".join(note for note, true in notes.items() if true)
    return f"{ground.name}: {said}" if said else ground.name
