"""An interlude: a card sets the kind of tale that a boss tells, for a luck point."""

from attrs import frozen

from goblinhorde.core import cards
from goblinhorde.core.text import fill
from goblinhorde.model import events as ev
from goblinhorde.model.figure import FigureId
from goblinhorde.model.forecasts import Choice, Prompt
from goblinhorde.model.scene_kinds.interlude import (
    InterludeDef,
    InterludeScene,
    Suit,
    Tale,
    TaleTold,
)
from goblinhorde.model.state import Game
from goblinhorde.rules.engine.resolution import Question, Resolution
from goblinhorde.rules.figures.blanks import words_for
from goblinhorde.rules.figures.party import bosses
from goblinhorde.rules.scenes.scene_rules import SceneRules
from goblinhorde.rules.scenes.transitions import begin_mapless_scene, end_mapless_scene
from goblinhorde.rules.scenes.trouble import stir_trouble

THEMES: dict[Suit, str] = {
    "clubs": "tragedy", "spades": "victory", "hearts": "love", "diamonds": "desire",
}  # fmt: skip


def _begin(resolution: Resolution, scene_def: InterludeDef) -> None:
    begin_mapless_scene(resolution, scene_def)
    teller = min(bosses(resolution.game), key=lambda boss: boss.luck)
    resolution.emit(ev.CardShown(teller.unit, resolution.draw_card()))
    resolution.then(ChooseTale(teller.id))


@frozen
class ChooseTale(Question):
    tag = "reminiscing"
    turns_page = True

    def _suits(self, game: Game) -> list[Suit]:
        """A Joker leaves the choice to the teller."""
        card = game.playing(InterludeScene).card
        return [suit for suit in THEMES if cards.is_joker(card) or suit[0].upper() == card[-1]]

    def _tales(self, game: Game) -> list[Tale]:
        return [
            tale
            for tale in game.playing(InterludeScene).act.tales
            if tale.suit in self._suits(game)
        ]

    def prompt(self, game: Game) -> Prompt:
        suits = self._suits(game)
        theme = f"of {THEMES[suits[0]]}" if len(suits) == 1 else "of any kind"
        told = (
            Choice(id=f"tale-{place}", title=tale.name, gain=0.1)
            for place, tale in enumerate(self._tales(game))
        )
        own = Choice(id="own", title="Write your own", takes_text=True)
        return Prompt(
            f"The card calls for a tale {theme} from {game.figures[self.who].name}.", (*told, own)
        )

    def answer(self, resolution: Resolution, choice: str) -> None:
        tale = self._tales(resolution.game)[int(choice.removeprefix("tale-"))]
        _tell(
            resolution, self.who, fill(tale.text, words_for(resolution.game, resolution[self.who]))
        )

    def answer_in_words(self, resolution: Resolution, choice: str, text: str) -> None:
        _tell(resolution, self.who, text or "It is mostly gestures.")


def _tell(resolution: Resolution, teller: FigureId, tale: str) -> None:
    resolution.emit(TaleTold(teller, tale), ev.LuckChanged(teller, 1, "a tale"))
    stir_trouble(resolution, -1)
    end_mapless_scene(resolution, success=True, reason="The tale is told.")


RULES = SceneRules(
    summary="An interlude: a tale, and no danger.", begin=_begin, guess=lambda *_: 1.0, toll=-0.25
)
