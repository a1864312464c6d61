"""The few hints with which the first skirmish teaches itself. Each is given once."""

from goblinhorde.core.text import fill
from goblinhorde.model import commands as cmd
from goblinhorde.presenter.battle.controller import BattleController
from goblinhorde.presenter.keys import KeyMap
from goblinhorde.rules.engine.ruleset import rules_of

# Each fits on one line at 80 columns.
_HINTS = {
    "start": "you are the @. Arrows and {next} move the cursor; {confirm} does the rest.",
    "finish": "the gang (g) acts for itself. Its plan is on the map: {confirm} accepts.",
    "attack": "{menu} lists every trick you could try on this foe, with the odds.",
    "dice": "{unfold} unfolds the dice behind the story; {inspect} inspects anybody.",
    "gang-up": "each goblin beside a foe helps you hit. {gang_first} sends the gang in first.",
    "stuck": "stuck? {hint} suggests a move, and {threats} shows where foes can strike.",
    "invoke": "short of {luck}? {invoke} invokes {term:a Hindrance}, which earns one.",
}


class Tutorial:
    def __init__(self, key_map: KeyMap) -> None:
        self._key_map = key_map
        self._given: set[str] = set()

    def next(self, controller: BattleController) -> str:
        """The first that fits this moment of the player's turn, and has not been given."""
        actor, intent, view = controller.actor, controller.intent, controller.view
        attacking = bool(intent.commands) and isinstance(intent.commands[-1], cmd.Attack)
        fitting = {
            "start": True,
            "finish": intent.kind == "end-turn" and bool(intent.plan),
            "attack": attacking,
            "gang-up": attacking and any(isinstance(s, cmd.Move) for s in controller.plan),
            "dice": any(beat.details for beat in controller.driver.story.beats[-3:]),
            "invoke": actor is not None and actor.role == "boss" and actor.luck <= 1,
            "stuck": view.battle.round > 1,
        }
        for name, fits in fitting.items():
            if fits and name not in self._given:
                self._given.add(name)
                words = self._key_map.blanks | {"luck": rules_of(view).terms.luck_name[1]}
                return f"Hint: {fill(rules_of(view).terms.fill(_HINTS[name]), words)}"
        return ""
