"""A hazard: one roll, by one of several approaches, each with its own prize and price."""

from attrs import evolve, frozen

from goblinhorde.core.text import capital
from goblinhorde.model import events as ev
from goblinhorde.model.forecasts import Choice
from goblinhorde.model.rolls import Check, Roll
from goblinhorde.model.scene_defs import Upshot
from goblinhorde.model.scene_kinds.hazard import Approach, HazardDef, HazardScene
from goblinhorde.model.state import Game
from goblinhorde.rules.engine.resolution import AfterRoll, Resolution
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.figures.checks import attempt
from goblinhorde.rules.figures.party import best_check, bosses, ease_modifier
from goblinhorde.rules.scenes.roll_question import RollQuestion, roll_choice
from goblinhorde.rules.scenes.scene_rules import Chances, SceneRules, pressure
from goblinhorde.rules.scenes.transitions import as_begun, begin_mapless_scene, end_mapless_scene
from goblinhorde.rules.scenes.upshots import ApplyUpshot, describe_upshots, upshots_worth

# For computer players: what it is worth to stay on the better branch.
_ON_COURSE = 0.3


def _begin(resolution: Resolution, scene_def: HazardDef) -> None:
    begin_mapless_scene(resolution, scene_def)
    resolution.then(ChooseApproach(bosses(resolution.game)[0].id))


def approach_check(game: Game, approach: Approach) -> Check:
    extra = (ease_modifier(approach.modifier), pressure(game))
    return best_check(game, (approach.trait,), approach.tags, extra)


def raise_prize(scene_def: HazardDef) -> Upshot:
    """Luck would be no use once the adventure is over."""
    return "loot" if scene_def.success.ends else "gain-luck"


@frozen
class ChooseApproach(RollQuestion):
    tag = "approaching"

    def situation(self, game: Game) -> str:
        prize = describe_upshots(game, [raise_prize(game.playing(HazardScene).act)])
        return f"How to get past? {capital(rules_of(game).terms['a raise'])} also earns {prize}."

    def options(self, game: Game) -> list[Choice]:
        scene_def, options = game.playing(HazardScene).act, []
        for place, approach in enumerate(scene_def.approaches):
            earns = f"Earns {describe_upshots(game, approach.prize)}." if approach.prize else ""
            risks = f"Risks {describe_upshots(game, approach.price)}." if approach.price else ""
            text, check = f"{earns} {risks}".strip(), approach_check(game, approach)
            option = roll_choice(game, f"way-{place}", approach.name, text, check)
            gain = option.gain * (_ON_COURSE + upshots_worth(approach.prize))
            gain += option.chances[-1][1] * upshots_worth([raise_prize(scene_def)])
            options.append(
                evolve(option, gain=1 + gain + (1 - option.gain) * upshots_worth(approach.price))
            )
        return options

    def choose(self, resolution: Resolution, option: Choice) -> None:
        approach = resolution.game.playing(HazardScene).act.approaches[
            int(option.id.removeprefix("way-"))
        ]
        attempt(resolution, approach_check(resolution.game, approach), ResolveApproach(approach))


@frozen
class ResolveApproach(AfterRoll):
    tag = "crossing"
    approach: Approach

    def run(self, resolution: Resolution, roll: Roll) -> None:
        approach, success = self.approach, bool(roll.degree)
        extra = [raise_prize(resolution.game.playing(HazardScene).act)] * (roll.degree > 1)
        if telling := approach.passed if success else approach.failed:
            resolution.emit(ev.Narrated(telling))
        end_mapless_scene(
            resolution, success=success, reason="It works." if success else "It does not work."
        )
        resolution.then(*map(ApplyUpshot, (*approach.prize, *extra) if success else approach.price))


def _prospects(game: Game, scene_def: HazardDef) -> Chances:
    there = as_begun(game, scene_def)
    checks = (approach_check(there, approach) for approach in scene_def.approaches)
    return (("at best", max(rules_of(game).checks.odds(there, check).success for check in checks)),)


RULES = SceneRules(
    summary="A hazard: pick an approach, and roll once.", begin=_begin, prospects=_prospects
)
