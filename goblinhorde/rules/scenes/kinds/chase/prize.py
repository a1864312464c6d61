"""What the quarry is carrying, and what becomes of it when its bearer is stopped."""

from attrs import frozen

from goblinhorde.core.text import capital
from goblinhorde.model import events as ev
from goblinhorde.model.figure import Condition, Figure
from goblinhorde.model.rolls import Roll
from goblinhorde.model.scene_kinds.chase import ChaseScene
from goblinhorde.model.vocabulary import OTHER_SIDE
from goblinhorde.rules.engine.resolution import AfterRoll, Resolution, Task
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.figures.checks import attempt
from goblinhorde.rules.scenes.kinds.chase.runners import CARRYING, is_group, quarry, runners
from goblinhorde.rules.scenes.transitions import end_mapless_scene

PRIZE_RULE = "If its bearer is stopped, another must catch it with Agility, or the pursuers have it"


def hand_prize_to(resolution: Resolution, bearer: Figure) -> None:
    if prize := resolution.game.playing(ChaseScene).act.prize:
        resolution.give(bearer.id, Condition(CARRYING, f"carrying {prize}", text=f"{PRIZE_RULE}."))


def _seize(resolution: Resolution) -> None:
    prize, hunted = resolution.game.playing(ChaseScene).act.prize, quarry(resolution.game)
    reason = f"The {OTHER_SIDE[hunted]} pounce on {prize}."
    end_mapless_scene(resolution, success=hunted == "foes", reason=reason)


@frozen
class CheckOnPrize(Task):
    tag = "check-on-prize"

    def run(self, resolution: Resolution) -> None:
        game = resolution.game
        prize, hunted = game.playing(ChaseScene).act.prize, runners(game, quarry(game))
        pursued = runners(game, OTHER_SIDE[quarry(game)])
        if not (prize and pursued) or any(one.has(CARRYING) for one in hunted):
            return
        if not hunted:
            _seize(resolution)
            return
        heir = hunted[0]
        telling = f"{capital(prize)} goes flying, and {heir.name} dives for it."
        resolution.emit(ev.Remarked(heir.id, telling))
        check = rules_of(game).checks.make(
            game, heir, "agility", ("catch",), group=is_group(game, heir)
        )
        attempt(resolution, check, ResolveCatch())


@frozen
class ResolveCatch(AfterRoll):
    tag = "resolve-catch"

    def run(self, resolution: Resolution, roll: Roll) -> None:
        if not roll.degree:
            _seize(resolution)
            return
        heir, prize = resolution[roll.check.actor], resolution.game.playing(ChaseScene).act.prize
        resolution.emit(ev.Remarked(heir.id, f"{heir.name} snatches {prize}, and runs on."))
        hand_prize_to(resolution, heir)
