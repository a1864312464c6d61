"""Tips, each given once as its moment comes: a lesson's own, or the first skirmish's on keys."""

from collections.abc import Sequence

from goblinhorde.core.text import fill
from goblinhorde.model import commands as cmd
from goblinhorde.model.log import Record
from goblinhorde.model.tips import Cue, Tip
from goblinhorde.play.history import History
from goblinhorde.play.session import Session
from goblinhorde.presenter.battle.controller import BattleController
from goblinhorde.presenter.battle.cues import cues
from goblinhorde.presenter.battle.intent_commands import turn_of
from goblinhorde.presenter.driver import Driver
from goblinhorde.presenter.keys import KeyMap
from goblinhorde.rules.engine.ruleset import rules_of

# They suit any scenario, for a pack may put its own first. Each fits on one line at 80 columns.
_HINTS: dict[Cue, str] = {
    "start": "you are the @. Arrows and {next} move the cursor; {confirm} does the rest.",
    "end-turn": "the gang (g) acts for itself. Its plan is on the map: {confirm} accepts.",
    "attack": "{menu} lists every trick you could try on this foe, with the odds.",
    "gang-can-help": "goblins beside a foe help you hit. {gang_first} sends the gang in first.",
    "rolled": "{unfold} unfolds the dice behind the story; {inspect} inspects anybody.",
    "low-luck": "short of {term:Bennies}? {invoke} invokes {term:a Hindrance}, which earns one.",
    "later-turn": "stuck? {hint} suggests a move, and {threats} shows where foes can strike.",
}
KEY_HINTS = tuple(Tip(when=cue, text=f"Hint: {text}") for cue, text in _HINTS.items())


class Tutorial:
    def __init__(self, tips: Sequence[Tip], key_map: KeyMap) -> None:
        self._to_come = [tip for tip in tips if tip.text]
        self._key_map = key_map
        self.tip: Tip | None = None
        self._given_in: tuple[int, str | None] | None = None

    def follow(self, controller: BattleController) -> None:
        """Call it when the driver comes to rest. A tip lasts while it fits, or until the next."""
        now, turn = cues(controller), turn_of(controller.view)
        if new := next((tip for tip in self._to_come if tip.when in now), None):
            self._to_come.remove(new)
            self.tip, self._given_in = new, turn
        elif self.tip and not (self.tip.when in now and turn == self._given_in):
            self.tip = None

    def catch_up(self, history: History) -> None:
        """Pass over the tips that were given before the game was put away."""
        past = History(history.header)
        for record in history.standing if self._to_come else ():
            if past.standing and _was_waited_for(record, past.standing[-1]):
                controller = BattleController(Driver(Session(past)))
                controller.refresh()
                self.follow(controller)
            past.add(record)

    def answer(self, controller: BattleController) -> str:
        """The choice that the tip on show speaks for, if that is on offer."""
        prompt, wanted = controller.driver.prompt, self.tip.answer if self.tip else ""
        return wanted if prompt and any(one.id == wanted for one in prompt.choices) else ""

    def words(self, controller: BattleController) -> str:
        text = " ".join(self.tip.text.split()) if self.tip else ""
        return fill(rules_of(controller.view).terms.fill(text), self._key_map.blanks)


def _was_waited_for(record: Record, previous: Record) -> bool:
    """One key walks up and strikes, and one plays all of the gang's turn."""
    if isinstance(record.command, cmd.Answer):
        return record.by == "player"
    if previous.by == "gang":
        return record.by == "player" and not isinstance(record.command, cmd.EndTurn)
    walked = previous.by == "player" and isinstance(previous.command, cmd.Move)
    return record.by in ("player", "gang") and not walked
