"""A hazard: one roll, by one of several approaches, each with its own prize and price."""

from attrs import evolve, frozen

from goblinhorde.core.text import capital, join
from goblinhorde.model import events as ev
from goblinhorde.model.figure import MaybeFigureId
from goblinhorde.model.forecasts import Choice, Stakes
from goblinhorde.model.rolls import Check, Roll
from goblinhorde.model.scene_defs import Upshot
from goblinhorde.model.scene_kinds.hazard import Approach, HazardDef, HazardScene
from goblinhorde.model.state import Game
from goblinhorde.rules.engine.resolution import AfterRoll, Resolution
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.figures.checks import attempt
from goblinhorde.rules.figures.party import best_check, bosses, ease_modifier
from goblinhorde.rules.scenes.facts import (
    describe_facts,
    fact_names,
    facts_worth,
    give_facts,
    lose_facts,
    success_worth,
)
from goblinhorde.rules.scenes.roll_question import (
    RollQuestion,
    hanging_on_it,
    roll_choice,
    with_a_reroll,
)
from goblinhorde.rules.scenes.scene_rules import OTHER_WAY, Chances, SceneRules, pressure
from goblinhorde.rules.scenes.talents import Opening, opening
from goblinhorde.rules.scenes.transitions import as_begun, begin_mapless_scene, end_mapless_scene
from goblinhorde.rules.scenes.trouble import TROUBLE_WORTH, change_trouble, keeps_trouble, noise_of
from goblinhorde.rules.scenes.upshots import describe_upshots, upshot_steps, upshots_worth

_ORACLES = Approach(
    name="Look for the other way", trait="notice", modifier=3,
    passed="It is just round the corner, and has a handrail.",
    failed="There is one. You hear all about it afterwards.",
)  # fmt: skip


def _begin(resolution: Resolution, scene_def: HazardDef) -> None:
    begin_mapless_scene(resolution, scene_def)
    resolution.then(ChooseApproach(bosses(resolution.game)[0].id))


def open_approaches(game: Game) -> dict[int, tuple[Approach, Opening]]:
    """By their places."""
    scene = game.playing(HazardScene)
    ways = enumerate((*scene.act.approaches, *[_ORACLES] * (OTHER_WAY in scene.passed)))
    return {place: (way, found) for place, way in ways if (found := opening(game, way))}


def approach_check(game: Game, approach: Approach, found: Opening) -> Check | None:
    if approach.trait is None:
        return None
    extra = (ease_modifier(approach.modifier), *pressure(game))
    return best_check(game, (approach.trait,), approach.tags, extra, among=found.rollers(game))


def approach_chance(game: Game, approach: Approach, found: Opening) -> float:
    check = approach_check(game, approach, found)
    return rules_of(game).checks.odds(game, check).success if check else 1.0


def raise_prize(scene_def: HazardDef) -> Upshot:
    """Luck would be no use once the adventure is over."""
    return "loot" if scene_def.success.ends else "gain-luck"


@frozen
class ChooseApproach(RollQuestion):
    tag = "approaching"
    unadvised = True

    def situation(self, game: Game) -> str:
        prize = describe_upshots(game, [raise_prize(game.playing(HazardScene).act)])
        return f"How to get past? {capital(rules_of(game).terms['a raise'])} also earns {prize}."

    def options(self, game: Game) -> list[Choice]:
        return [_option(game, place, *way) for place, way in open_approaches(game).items()]

    def choose(self, resolution: Resolution, option: Choice) -> None:
        approach, found = open_approaches(resolution.game)[int(option.id.removeprefix("way-"))]
        told = evolve(
            approach, passed=found.told(approach.passed), failed=found.told(approach.failed)
        )
        if option.check:
            attempt(resolution, option.check, ResolveApproach(told, found.follower))
        else:
            resolution.emit(ev.Narrated(f"{found.told(approach.name).rstrip('.!')}."))
            _settle(resolution, told, 1, found.follower)


def _option(game: Game, place: int, approach: Approach, found: Opening) -> Choice:
    scene_def, id = game.playing(HazardScene).act, f"way-{place}"
    prizes = [*describe_facts(game, approach.gives), describe_upshots(game, approach.prize)]
    sentences = {
        "Slow:": "trouble +1" * approach.slow,
        "Uses up": fact_names(game, approach.spends),
        "Earns": join(list(filter(None, prizes))),
        "Risks": describe_upshots(game, approach.price),
    }
    text = " ".join(f"{verb} {what}." for verb, what in sentences.items() if what)
    title, check = found.title(approach.name), approach_check(game, approach, found)
    option = Choice(id=id, title=title, text=text, chances=(("success", 1.0),), gain=1.0)
    if check:
        option = roll_choice(game, id, title, text, check)
    gain = swing = _swing(game, approach)
    if check:
        gain = with_a_reroll(game, check, option.gain, swing)
        gain += option.chances[-1][1] * upshots_worth([raise_prize(scene_def)])
    gain += upshots_worth(approach.price) - facts_worth(game, approach.spends)
    return evolve(option, gain=1 + gain + TROUBLE_WORTH * approach.slow)


def _swing(game: Game, approach: Approach) -> float:
    """What its success is worth to a computer player, as against its failure."""
    own = upshots_worth(approach.prize) - upshots_worth(approach.price)
    scenes = success_worth(game, game.playing(HazardScene).act)
    return own + scenes + facts_worth(game, approach.gives)


@frozen
class ResolveApproach(AfterRoll):
    tag = "crossing"
    approach: Approach
    named: MaybeFigureId = ""

    def stakes(self, game: Game, check: Check) -> Stakes:
        return hanging_on_it(_swing(game, self.approach))

    def run(self, resolution: Resolution, roll: Roll) -> None:
        _settle(resolution, self.approach, roll.degree, self.named)


def _settle(resolution: Resolution, approach: Approach, degree: int, named: MaybeFigureId) -> None:
    success = bool(degree)
    extra = [raise_prize(resolution.game.playing(HazardScene).act)] * (degree > 1)
    if telling := approach.passed if success else approach.failed:
        resolution.emit(ev.Narrated(telling))
    lose_facts(resolution, approach.spends)
    give_facts(resolution, approach.gives * success)
    upshots = (*approach.prize, *extra) if success else approach.price
    smoothly = degree > 1 and not approach.slow
    stirred = (noise_of(upshots) - smoothly) * keeps_trouble(resolution.game)
    change_trouble(resolution, approach.slow + stirred)
    end_mapless_scene(
        resolution, success=success, reason="It works." if success else "It does not work."
    )
    resolution.then(*upshot_steps(upshots, named))


def _prospects(game: Game, scene_def: HazardDef) -> Chances:
    """A way that asks for a fact is not known of until it is seen."""
    there = as_begun(game, scene_def)
    ways = (way for way in open_approaches(there).values() if not way[0].facts_needed)
    return (("at best", max(approach_chance(there, *way) for way in ways)),)


RULES = SceneRules(
    summary="A hazard: pick an approach, and roll once.",
    begin=_begin,
    prospects=_prospects,
    calls_for=lambda scene_def: [way.trait for way in scene_def.approaches],
    shortcut=lambda game: 0,
)
