"""What a boss could boast of in a game, each with the truth of the matter."""

from collections import Counter
from collections.abc import Iterator, Sequence

from attrs import frozen

from goblinhorde.core.text import capital, join, number
from goblinhorde.model import events as ev
from goblinhorde.model.event_base import Event, FigureEvent
from goblinhorde.model.figure import Figure
from goblinhorde.model.scene import MaplessScene
from goblinhorde.model.state import Game
from goblinhorde.narration.grammar import Person, times
from goblinhorde.narration.retelling.careers import careers
from goblinhorde.narration.tellers.scene_telling import telling_for
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.figures.blanks import words_for
from goblinhorde.rules.figures.falling import true_side

_WALLOP = 16


@frozen
class Claim:
    # Its lines are in the table `boast-OCCASION`.
    occasion: str
    truth: str
    # The number to be exaggerated, and the foe and the goblin concerned.
    amount: int = 1
    target: Figure | None = None
    friend: Figure | None = None
    # Too good to be left out by chance.
    prime: bool = False


class ClaimFinder:
    """The game's figures must include those who have departed."""

    def __init__(self, game: Game, events: Sequence[Event]) -> None:
        self.game, self.events, self.careers = game, events, careers(events)
        everyone = game.figures.values()
        self.goblins = [f for f in everyone if true_side(game, f) == "goblins"]
        # A game that is still going on keeps its secrets.
        met = {id for e in events if isinstance(e, ev.SightChanged) for id in e.spotted}
        known = (f for f in everyone if game.current_adventure.outcome or f.seen or f.id in met)
        self.foes = [f for f in known if true_side(game, f) == "foes"]
        # A living boss, or else a dead one, or else whoever is left.
        self.teller = min(
            self.goblins, key=lambda f: (f.role != "boss", f.status == "dead"), default=None
        )

    @property
    def commonest_foes(self) -> str:
        kinds = Counter(filter(None, (Person.of(self.game, foe).kind for foe in self.foes)))
        return kinds.most_common(1)[0][0] if kinds else "enemies"

    def claims(self, boss: Figure) -> list[Claim]:
        """In the order of telling."""
        return [
            *self._scenes(), *self._odds(), *self._swings(boss), *self._champion(boss),
            *self._gang(boss), *self._fortunes(boss),
        ]  # fmt: skip

    def _scenes(self) -> Iterator[Claim]:
        scene, told, failures = None, set[str](), 0
        party = {goblin.id for goblin in self.goblins}
        for event in self.events:
            if isinstance(event, ev.SceneBegan):
                scene, failures = event.scene, 0
            elif isinstance(event, ev.TraitRolled) and event.roll.check.actor in party:
                failures += not event.roll.degree
            elif isinstance(event, ev.SceneEnded) and isinstance(scene, MaplessScene):
                kind = scene.kind
                if telling_for(kind).boasted and kind not in told:
                    told.add(kind)
                    went = "did go well" if event.outcome == "won" else "went badly"
                    if failures:
                        went += f", with {_counted(failures, 'failed roll')}"
                    yield Claim(kind, f'"{scene.act.name}" {went}.')

    def _odds(self) -> Iterator[Claim]:
        foes, goblins = len(self.foes), len(self.goblins)
        if foes:
            truth = f"There {'was' if foes == 1 else 'were'} {number(foes)}"
            truth += f", against the goblins' {number(goblins)}." if goblins >= foes else "."
            yield Claim("odds", truth, foes, prime=True)

    def _swings(self, boss: Figure) -> Iterator[Claim]:
        career, his = self.careers[boss.id], words_for(self.game, boss)["his"]
        felled = sum(foe.id in career.felled for foe in self.foes)
        others = sum(foe.status in ("down", "dead") for foe in self.foes) - felled
        rest = f" {capital(number(others))} fell without {his} help." if others else ""
        if felled:
            yield Claim("slaughter", f"{capital(number(felled))}.{rest}", felled)
        elif career.attacks:
            yield Claim("no-kills", f"None.{rest}")
        elif self.foes:
            yield Claim("never-swung", f"{boss.name} never made an attack.")
        if (misses := career.attacks - career.hits) > 1:
            yield Claim("misses", f"Missed {times(misses)} out of {number(career.attacks)}.")
        # A champion gets a claim of his own.
        lesser = {foe.id for foe in self.foes if not foe.wild_card}
        rolled = (event for event in self.events if isinstance(event, ev.DamageRolled))
        blows = (event for event in rolled if event.blow.victim in lesser)
        best = max((e for e in blows if e.blow.attacker == boss.id), key=_total, default=None)
        if best and best.total >= _WALLOP:
            truth = f"{best.total} damage ({best.blow.cause.lower()}). Fair enough."
            yield Claim("wallop", truth, target=self.game.figures[best.blow.victim])

    def _champion(self, boss: Figure) -> Iterator[Claim]:
        champions = [foe for foe in self.foes if foe.wild_card or foe.role == "leader"]
        for foe in champions[-1:]:
            fall = self.careers[foe.id].fall if foe.status in ("down", "dead") else None
            victor = self.game.figures.get(fall.by) if fall else None
            if fall is None:
                health = rules_of(self.game).sheets.summary(self.game, foe).health
                about = f"is still about ({health})" if self.game.outcome else "is still about"
                state = "got away" if self.careers[foe.id].exit else about
                yield Claim("champion-standing", f"{foe.name} {state}.", target=foe)
            elif victor is boss:
                truth = f"{foe.name} did fall to {boss.name} ({fall.cause.lower()})."
                yield Claim("champion-felled", truth, target=foe, prime=True)
            elif victor in self.goblins and victor:
                truth = f"{victor.name} did it ({fall.cause.lower()})."
                yield Claim("champion-stolen", truth, target=foe, friend=victor, prime=True)

    def _gang(self, boss: Figure) -> Iterator[Claim]:
        figures, of = self.game.figures, self.careers
        shields = [
            figures[event.shield]
            for event in self.events
            if isinstance(event, ev.MeatShielded) and event.figure == boss.id
        ]
        if shields:
            names = list(dict.fromkeys(shield.name for shield in shields))
            used = join(names) if len(names) <= 3 else _counted(len(names), "goblin")
            truth = f"{used} served as {'Meat Shields' if names[1:] else 'a Meat Shield'}, unasked."
            yield Claim("shield", truth, friend=shields[0], prime=True)
        gang = [goblin for goblin in self.goblins if goblin is not boss]
        for goblin in gang:
            fall = of[goblin.id].fall
            if fall and fall.by != goblin.id and figures.get(fall.by) in self.goblins:
                truth = f"{figures[fall.by].name} felled {goblin.name} ({fall.cause.lower()})."
                yield Claim("friendly-fire", truth, friend=goblin, prime=True)
                break
        if ran := [goblin for goblin in gang if self._fled(goblin)]:
            company = f", and so did {number(len(ran) - 1)} more" if ran[1:] else ""
            yield Claim("deserters", f"{ran[0].name} ran away{company}.", friend=ran[0])
        if fires := sum(of[goblin.id].fires for goblin in self.goblins):
            yield Claim("fire", f"The goblins started {_counted(fires, 'fire')}.", fires)

    def _fortunes(self, boss: Figure) -> Iterator[Claim]:
        career = self.careers[boss.id]
        own = [e for e in self.events if isinstance(e, FigureEvent) and e.figure == boss.id]
        if mishaps := [event for event in own if isinstance(event, ev.Mishapped)]:
            yield Claim("mishap", mishaps[0].telling, prime=True)
        spent = sum(-e.change for e in own if isinstance(e, ev.LuckChanged) and e.change < 0)
        if spent > 2:
            yield Claim("luck", f"It took {_counted(spent, *rules_of(self.game).terms.luck_name)}.")
        if career.succeeds:
            late = self.game.figures[career.succeeds]
            yield Claim("heir", f"{late.name} died, and {boss.name} was nearest.", friend=late)
        wounds = sum(event.wounds for event in own if isinstance(event, ev.Wounded))
        if career.fall:
            killer = self.game.figures.get(career.fall.by)
            cause = career.fall.cause.lower()
            by = f"{killer.name} ({cause})" if killer else cause
            dead = boss.status == "dead"
            truth = f"{'Killed' if dead else 'Knocked flat'} by {by}."
            yield Claim("dead" if dead else "floored", truth, prime=True)
        elif wounds:
            yield Claim(
                "wounded", f"{capital(_counted(wounds, rules_of(self.game).terms['wound']))}."
            )
        else:
            yield Claim("unhurt", "Not a scratch.")
        if self._fled(boss):
            yield Claim("fled", f"{boss.name} ran away.", prime=True)

    def _fled(self, goblin: Figure) -> bool:
        career = self.careers[goblin.id]
        return bool(career.exit and career.exit.how == "fled" and not career.mislaid)


def _total(rolled: ev.DamageRolled) -> int:
    return rolled.total


def _counted(how_many: int, noun: str, plural: str = "") -> str:
    return f"{number(how_many)} {noun if how_many == 1 else plural or noun + 's'}"
