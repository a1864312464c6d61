"""What comes of a scene: gains and losses now, and omens for the next fight."""

from collections import Counter
from collections.abc import Iterable

from attrs import frozen

from goblinhorde.core.grid import NOWHERE
from goblinhorde.core.text import join, number
from goblinhorde.model import events as ev
from goblinhorde.model.figure import Figure, FigureId, MaybeFigureId
from goblinhorde.model.rolls import Roll
from goblinhorde.model.scene_defs import Upshot
from goblinhorde.model.state import Game
from goblinhorde.rules.battle.muster import gang_of, has_room, recruit
from goblinhorde.rules.engine.resolution import AfterRoll, Resolution, Task
from goblinhorde.rules.engine.ruleset import Ruleset, rules_of
from goblinhorde.rules.figures.checks import RollCheck
from goblinhorde.rules.figures.fatigue import tire
from goblinhorde.rules.figures.party import (
    adventure_def_of,
    best_check,
    bosses,
    can_use,
    would_encumber,
)
from goblinhorde.rules.figures.wards import most_wounds
from goblinhorde.rules.scenes.barter import RollHaggle
from goblinhorde.rules.scenes.omens import OMENS

# How each reads, and what it is worth to a computer player. 0.03 is about a point of chance.
_MEANINGS: dict[Upshot, tuple[str, float]] = {
    "surprise": ("surprise", 0.15),
    "ambushed": ("an ambush", -0.2),
    "alert": ("alerted foes", -0.25),
    "thin-foes": ("one foe fewer", 0.22),
    "tired": ("Fatigue", -0.1),
    "wounded": ("{term:a wound}", -0.15),
    "lose-goblin": ("a lost goblin", -0.15),
    "gain-goblin": ("a recruit", 0.18),
    "lose-knick-knack": ("a lost knick-knack", -0.03),
    "gain-knick-knack": ("a knick-knack", 0.03),
    "lose-luck": ("a lost {term:Benny}", -0.08),
    "gain-luck": ("{term:a Benny}", 0.08),
    "loot": ("loot", 0.05),
    "pedlar": ("a pedlar", 0.05),
}
_SEVERAL: dict[Upshot, str] = {
    "thin-foes": "foes fewer", "lose-goblin": "lost goblins", "gain-goblin": "recruits",
    "lose-knick-knack": "lost knick-knacks", "gain-knick-knack": "knick-knacks",
    "lose-luck": "lost {term:Bennies}", "gain-luck": "{term:Bennies}",
}  # fmt: skip


def describe_upshots(game: Game, upshots: Iterable[Upshot], *, short: bool = False) -> str:
    return describe_upshots_under(rules_of(game), upshots, short=short)


def describe_upshots_under(
    rules: Ruleset, upshots: Iterable[Upshot], *, short: bool = False
) -> str:
    whens = {} if short else dict.fromkeys(("surprise", "ambushed"), " in the next fight")
    counted = Counter(upshots).items()
    return join([rules.terms.fill(_words(*pair)) + whens.get(pair[0], "") for pair in counted])


def _words(upshot: Upshot, times: int) -> str:
    once = _MEANINGS[upshot][0]
    if times == 1:
        return once
    return f"{number(times)} {_SEVERAL[upshot]}" if upshot in _SEVERAL else f"{once} (×{times})"


def upshots_worth(upshots: Iterable[Upshot]) -> float:
    return sum(_MEANINGS[upshot][1] for upshot in upshots)


@frozen
class ApplyUpshot(Task):
    tag = "befalling"
    upshot: Upshot
    # The gang member whom the story has named. If his boss loses a goblin, it is this one.
    named: MaybeFigureId = ""

    def run(self, resolution: Resolution) -> None:
        upshot, game = self.upshot, resolution.game
        if not bosses(game):
            return
        if omen := next((omen for omen in OMENS if omen == upshot), None):
            resolution.emit(ev.OmenNoted(omen))
        elif upshot == "pedlar" and adventure_def_of(game).wares:
            resolution.then(RollHaggle())
        elif upshot == "loot":
            resolution.then(RollCheck(best_check(game, ("notice",), ("loot",)), ResolveLoot()))
        else:
            for boss in bosses(game):
                _apply_to_boss(resolution, boss, upshot, self.named)


def upshot_steps(upshots: Iterable[Upshot], named: MaybeFigureId = "") -> list[ApplyUpshot]:
    return [ApplyUpshot(one, named if one == "lose-goblin" else "") for one in upshots]


def _apply_to_boss(
    resolution: Resolution, boss: Figure, upshot: Upshot, named: MaybeFigureId
) -> None:
    followers = resolution.game.gang(boss)
    match upshot:
        case "wounded" if boss.wounds < most_wounds(resolution.game, boss):
            resolution.emit(ev.Wounded(boss.id, 1))
        case "tired" | "wounded":
            tire(resolution, boss.id, bruise=True)
        case "lose-goblin" if any(one.id == named for one in followers):
            resolution.emit(ev.Left(named, "vanished"))
        case "lose-goblin" if followers:
            resolution.emit(ev.Left(resolution.choose(followers).id, "vanished"))
        case "gain-goblin":
            recruit_one(resolution, boss.id)
        case "lose-knick-knack" if boss.knick_knacks:
            resolution.emit(ev.KnickKnacksChanged(boss.id, -1))
        case "gain-knick-knack":
            resolution.emit(ev.KnickKnacksChanged(boss.id, 1))
        case "lose-luck" if boss.luck:
            resolution.emit(ev.LuckChanged(boss.id, -1, "bad luck"))
        case "gain-luck":
            resolution.emit(ev.LuckChanged(boss.id, 1, "good luck"))


def vacancies(game: Game, boss: Figure) -> int:
    return sum(role == "gang" for _, role in gang_of(game, boss)) - len(game.gang(boss))


def recruit_one(resolution: Resolution, boss: FigureId) -> None:
    """A loner gets nobody."""
    kinds = [
        creature for creature, role in gang_of(resolution.game, resolution[boss]) if role == "gang"
    ]
    if kinds and has_room(resolution.game, resolution[boss].cell):
        recruit(resolution, resolution[boss], kinds[0], "gang")


@frozen
class ResolveLoot(AfterRoll):
    """A knick-knack, and on a raise something that the finder can use and carry as well."""

    tag = "looting"

    def run(self, resolution: Resolution, roll: Roll) -> None:
        finder, loot = resolution[roll.check.actor], adventure_def_of(resolution.game).loot
        if not roll.degree:
            resolution.emit(ev.Remarked(finder.id, f"{finder.name} finds nothing but lint."))
            return
        resolution.emit(ev.KnickKnacksChanged(finder.id, 1))
        new = [
            gear
            for gear in loot
            if gear not in finder.gear and can_use(resolution.game, finder, gear)
            if not would_encumber(resolution.game, finder, gear)
        ]
        if roll.degree > 1 and new:
            resolution.emit(ev.GearGained(finder.id, resolution.choose(new), NOWHERE))
