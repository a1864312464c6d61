"""An interlude: a card sets the kind of tale that a boss tells, for a luck point."""

from attrs import frozen

from goblinhorde.core import cards
from goblinhorde.core.text import fill
from goblinhorde.model import events as ev
from goblinhorde.model.figure import FigureId
from goblinhorde.model.outlook import Choice, Prompt
from goblinhorde.model.script import InterludeAct, Suit, Tale
from goblinhorde.model.state import Game
from goblinhorde.rules.scenes.party import bosses
from goblinhorde.rules.scenes.staging import begin_vignette, end_vignette
from goblinhorde.rules.table import Question, Table
from goblinhorde.rules.telling import words_for

THEMES: dict[Suit, str] = {
    "clubs": "tragedy", "spades": "victory", "hearts": "love", "diamonds": "desire",
}  # fmt: skip


def begin_interlude(table: Table, act: InterludeAct) -> None:
    begin_vignette(table, act)
    teller = min(bosses(table.game), key=lambda boss: boss.luck)
    table.emit(ev.CardShown(teller.unit, table.draw_card()))
    table.then(Reminiscing(teller.id))


@frozen
class Reminiscing(Question):
    tag = "reminiscing"
    turns_page = True

    def _suits(self, game: Game) -> list[Suit]:
        """A Joker leaves the choice to the teller."""
        card = game.vignette.hands[game.figures[self.who].unit]
        return [suit for suit in THEMES if cards.is_joker(card) or suit[0].upper() == card[-1]]

    def _tales(self, game: Game) -> list[Tale]:
        return [tale for tale in game.playing(InterludeAct).tales if tale.suit in self._suits(game)]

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

    def answer(self, table: Table, choice: str) -> None:
        tale = self._tales(table.game)[int(choice.removeprefix("tale-"))]
        _tell(table, self.who, fill(tale.text, words_for(table.game, table[self.who])))

    def answer_in_words(self, table: Table, choice: str, text: str) -> None:
        _tell(table, self.who, text or "It is mostly gestures.")


def _tell(table: Table, teller: FigureId, tale: str) -> None:
    table.emit(ev.TaleTold(teller, tale), ev.LuckChanged(teller, 1, "a tale"))
    end_vignette(table, success=True, reason="The tale is told.")
