"""The end of an adventure: which ending it is, what is said of it, and what it earns."""

from attrs import frozen

from goblinhorde.core.grid import NOWHERE
from goblinhorde.model import events as ev
from goblinhorde.model.scene import Outcome
from goblinhorde.model.state import Game
from goblinhorde.rules.engine.resolution import Resolution, Task
from goblinhorde.rules.figures.party import adventure_def_of, surviving_bosses
from goblinhorde.rules.scenes.rewards import reward

WIPED_OUT = "wiped-out"


def closing_words(game: Game) -> str:
    """Of an adventure or a lone skirmish, once it is over."""
    outcome = game.current_adventure.outcome
    if outcome and not game.current_adventure.script:
        return {"won": game.scenario.won, "lost": game.scenario.lost}.get(outcome, "")
    return _verdict(game, outcome) if outcome else ""


def _verdict(game: Game, outcome: Outcome) -> str:
    """The patron's, and then what is remembered of the goblins' doings."""
    adventure_def = adventure_def_of(game)
    said = {"won": adventure_def.won, "drawn": adventure_def.drawn, "lost": adventure_def.lost}
    facts = game.current_adventure.facts.values() if surviving_bosses(game) else ()
    deeds = " ".join(fact.verdict for fact in facts if fact.verdict)
    return "\n\n".join(filter(None, (said[outcome], deeds)))


@frozen
class EndAdventure(Task):
    tag = "ending"
    outcome: Outcome
    caught: bool = False
    ending: str = ""

    def run(self, resolution: Resolution) -> None:
        game, adventure_def = resolution.game, adventure_def_of(resolution.game)
        if said := _verdict(game, self.outcome):
            resolution.emit(ev.Narrated(said, adventure_def.patron))
        living = surviving_bosses(game)
        if self.outcome == "won" and adventure_def.prize and living:
            resolution.emit(ev.GearGained(living[0].id, adventure_def.prize, NOWHERE))
        reward(resolution, caught=self.caught)
        if self.ending:
            resolution.emit(ev.EndingReached(self.ending))
        resolution.emit(ev.AdventureEnded(self.outcome))
