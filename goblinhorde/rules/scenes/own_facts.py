"""Facts that the player has made up. Each is good for one roll, or for help at the end."""

from collections.abc import Iterator
from itertools import count

from attrs import frozen

from goblinhorde.core import limits
from goblinhorde.core.refusal import Refusal
from goblinhorde.model import events as ev
from goblinhorde.model.effects import Bonus
from goblinhorde.model.facts import OWN, Fact, FactKind
from goblinhorde.model.figure import Condition, Figure
from goblinhorde.model.forecasts import Choice, Prompt
from goblinhorde.model.scene_defs import Upshot
from goblinhorde.model.state import Game
from goblinhorde.rules.engine.resolution import Question, Resolution
from goblinhorde.rules.scenes.upshots import ApplyUpshot, describe_upshots

CALLING_ON, BONUS = "calling-on", 2
# What each is called if the player will not say, and what it comes to in the last scene.
KINDS: dict[FactKind, tuple[str, Upshot]] = {
    "thing": ("something handy", "gain-luck"),
    "person": ("somebody obliging", "thin-foes"),
    "secret": ("something worth knowing", "surprise"),
}


def own_facts(game: Game) -> dict[str, Fact]:
    facts = game.adventure.facts if game.adventure else {}
    return {id: fact for id, fact in facts.items() if id.startswith(OWN)}


def gain_own_fact(resolution: Resolution, kind: FactKind, words: str) -> None:
    name = " ".join(words.split()) or KINDS[kind][0]
    if len(name) > limits.NAME_LENGTH:
        raise Refusal(f"That is {len(name)} characters, and a name has {limits.NAME_LENGTH}.")
    id = next(id for n in count(1) if (id := f"{OWN}{n}") not in own_facts(resolution.game))
    resolution.emit(ev.FactGained(id, Fact(name=name, kind=kind)))


def kept_for_the_end(game: Game, kind: FactKind) -> str:
    return describe_upshots(game, [KINDS[kind][1]], short=True)


@frozen
class NameFact(Question):
    tag = "naming"
    kind: FactKind

    def prompt(self, game: Game) -> Prompt:
        use = f"+{BONUS} on one roll or, kept to the end, {kept_for_the_end(game, self.kind)}."
        own = Choice(id="own", title="Give it a name", text=use, takes_text=True)
        plain = Choice(id="plain", title=f"Call it {KINDS[self.kind][0]}", text=use)
        return Prompt("What have you come away with?", (own, plain), unadvised=True)

    def answer(self, resolution: Resolution, choice: str) -> None:
        gain_own_fact(resolution, self.kind, "")

    def answer_in_words(self, resolution: Resolution, choice: str, text: str) -> None:
        gain_own_fact(resolution, self.kind, text)


def offers_to_call_on(game: Game, roller: Figure) -> Iterator[Choice]:
    for id, fact in () if roller.has(CALLING_ON) else own_facts(game).items():
        text = f"+{BONUS} on the next roll. Kept, it is {kept_for_the_end(game, fact.kind)}."
        key = f"call-on:{id.removeprefix(OWN)}:{roller.id}"
        yield Choice(id=key, title=f"Make use of {fact.name}", text=text)


def call_on(resolution: Resolution, number: str, roller: str) -> None:
    name = own_facts(resolution.game)[OWN + number].name
    resolution.emit(ev.FactLost(OWN + number))
    resolution.give(roller, Condition(CALLING_ON, name, effects=(Bonus(BONUS),), once=True))


def cash_in_own_facts(resolution: Resolution) -> None:
    game = resolution.game
    for id, fact in own_facts(game).items():
        resolution.emit(ev.FactRecalled(id, "", kept_for_the_end(game, fact.kind)), ev.FactLost(id))
    resolution.then(*(ApplyUpshot(KINDS[fact.kind][1]) for fact in own_facts(game).values()))
