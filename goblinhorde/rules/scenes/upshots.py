"""What comes of a scene: gains and losses now, and omens for the next fight."""

from collections.abc import Iterable

from attrs import frozen

from goblinhorde.core.grid import NOWHERE
from goblinhorde.core.text import join
from goblinhorde.model import events as ev
from goblinhorde.model.figure import Figure, FigureId
from goblinhorde.model.rolls import Roll
from goblinhorde.model.script import Upshot
from goblinhorde.model.state import Game
from goblinhorde.rules.battle.muster import gang_of, has_room, recruit
from goblinhorde.rules.checks import Attempting
from goblinhorde.rules.fatigue import tire
from goblinhorde.rules.ruleset import Ruleset, rules_of
from goblinhorde.rules.scenes.barter import Haggling
from goblinhorde.rules.scenes.omens import OMENS
from goblinhorde.rules.scenes.party import best_check, bosses, burdens, can_use, script_of
from goblinhorde.rules.table import Sequel, Table, Task

# How each reads, and what it is worth to a computer player.
_MEANINGS: dict[Upshot, tuple[str, float]] = {
    "surprise": ("surprise in the next fight", 0.3),
    "ambushed": ("an ambush in the next fight", -0.3),
    "alert": ("alerted foes", -0.25),
    "thin-foes": ("one foe fewer", 0.2),
    "tired": ("Fatigue", -0.2),
    "wounded": ("a wound", -0.25),
    "lose-goblin": ("a lost goblin", -0.2),
    "gain-goblin": ("a recruit", 0.2),
    "lose-knick-knack": ("a lost knick-knack", -0.03),
    "gain-knick-knack": ("a knick-knack", 0.03),
    "lose-luck": ("a lost {luck}", -0.2),
    "gain-luck": ("a {luck}", 0.2),
    "loot": ("loot", 0.05),
    "pedlar": ("a pedlar", 0.05),
}


def describe(game: Game, upshots: Iterable[Upshot]) -> str:
    return describe_with(rules_of(game), upshots)


def describe_with(rules: Ruleset, upshots: Iterable[Upshot]) -> str:
    luck = rules.luck_name[0]
    return join([rules.glossary(_MEANINGS[one][0]).replace("{luck}", luck) for one in upshots])


def worth(upshots: Iterable[Upshot]) -> float:
    return sum(_MEANINGS[upshot][1] for upshot in upshots)


@frozen
class Befalling(Task):
    tag = "befalling"
    upshot: Upshot

    def run(self, table: Table) -> None:
        upshot, game = self.upshot, table.game
        if not bosses(game):
            return
        if omen := next((omen for omen in OMENS if omen == upshot), None):
            table.emit(ev.OmenNoted(omen))
        elif upshot == "pedlar" and script_of(game).wares:
            table.then(Haggling())
        elif upshot == "loot":
            table.then(Attempting(best_check(game, ("notice",), ("loot",)), Looting()))
        else:
            for boss in bosses(game):
                _befall(table, boss, upshot)


def _befall(table: Table, boss: Figure, upshot: Upshot) -> None:
    followers = table.game.gang(boss)
    match upshot:
        case "wounded" if boss.wounds < table.rules.wounds_borne:
            table.emit(ev.Wounded(boss.id, 1))
        case "tired" | "wounded":
            tire(table, boss.id, bruise=True)
        case "lose-goblin" if followers:
            table.emit(ev.Left(table.choose(followers).id, "vanished"))
        case "gain-goblin":
            recruit_one(table, boss.id)
        case "lose-knick-knack" if boss.knick_knacks:
            table.emit(ev.KnickKnacksChanged(boss.id, -1))
        case "gain-knick-knack":
            table.emit(ev.KnickKnacksChanged(boss.id, 1))
        case "lose-luck" if boss.luck:
            table.emit(ev.LuckChanged(boss.id, -1, "bad luck"))
        case "gain-luck":
            table.emit(ev.LuckChanged(boss.id, 1, "good luck"))


def vacancies(game: Game, boss: Figure) -> int:
    return sum(role == "gang" for _, role in gang_of(game, boss)) - len(game.gang(boss))


def recruit_one(table: Table, boss: FigureId) -> None:
    """A loner gets nobody."""
    kinds = [creature for creature, role in gang_of(table.game, table[boss]) if role == "gang"]
    if kinds and has_room(table.game, table[boss].cell):
        recruit(table, table[boss], kinds[0], "gang")


@frozen
class Looting(Sequel):
    """A knick-knack, and on a raise something that the finder can use and carry as well."""

    tag = "looting"

    def run(self, table: Table, roll: Roll) -> None:
        finder, loot = table[roll.check.actor], script_of(table.game).loot
        if not roll.degree:
            table.emit(ev.Remarked(finder.id, f"{finder.name} finds nothing but lint."))
            return
        table.emit(ev.KnickKnacksChanged(finder.id, 1))
        new = [
            gear
            for gear in loot
            if gear not in finder.gear and can_use(table.game, finder, gear)
            if not burdens(table.game, finder, gear)
        ]
        if roll.degree > 1 and new:
            table.emit(ev.GearGained(finder.id, table.choose(new), NOWHERE))
