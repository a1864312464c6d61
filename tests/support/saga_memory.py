"""Sagas in which something worth remembering has just happened."""

from goblinhorde.core.grid import NOWHERE
from goblinhorde.model import events as ev
from goblinhorde.model.commands import Answer
from goblinhorde.model.scenario import Force
from goblinhorde.rules.battle.muster import muster_group
from goblinhorde.rules.decide import resolve
from goblinhorde.rules.engine.resolution import AfterScene
from tests.support.small_sagas import PASS, War, episode, small_war

ALDOUS = "Sir Aldous"
# What the draw for getting up again can give.
GETS_UP, STAYS_DOWN = 0, 5


class Remembering(War):
    """Every episode is one hazard, so whatever a fight would have done is done by hand."""

    def __init__(self, *later, first=None, **setup):
        super().__init__(small_war(first or episode(), *(later or [episode(9)])), **setup)
        self.read_on().onward()

    @property
    def memory(self):
        return self.saga.memory

    def happen(self, *events):
        return self.call(lambda table: table.emit(*events))

    def meet(self, name=ALDOUS, creature="knight", *, wild_card=True):
        """The new foe's id."""
        sheet = self.content.needed_by([("creatures", creature)]) - self.game.content
        force = Force(creature=creature, at="", name=name, wild_card=wild_card)
        self.happen(ev.Introduced(sheet)).call(lambda table: muster_group(table, force, [NOWHERE]))
        return self.foes[-1].id

    def finish(self, luck=GETS_UP, dice=PASS):
        """On to the reckoning. The fallen stay fallen."""
        for boss in self.game.party.bosses:
            self.change(boss, luck=0)
        faces = list(dice)

        def loaded(seed, stream, counter, choices):
            if stream == "nemeses":
                return luck
            return faces.pop(0) - 1 if faces and stream == "dice" else 0

        self.events, self.game = resolve(self.game, Answer("way-0"), loaded)
        return self

    def next_episode(self):
        return self.camp().answer("job:0").read_on().onward()

    def kill(self, goblin, by="", cause="Sword"):
        return self.happen(ev.Fell(goblin, cause, by), ev.Died(goblin))

    def job_for(self, kind):
        offers = enumerate(self.camp().saga.offers)
        return next((n, one) for n, one in offers if one.thread and one.thread.kind == kind)

    def take(self, kind):
        """The script of the mission that takes up a kind of thread."""
        self.answer(f"job:{self.job_for(kind)[0]}")
        return self.game.content.adventures[self.game.current_adventure.script]

    def skip_to(self, outcome):
        """The mission in hand ends, without being played."""

        def end(table):
            table.emit(ev.AdventureEnded(outcome))
            table.steps[:] = [step for step in table.steps if isinstance(step, AfterScene)]

        return self.call(end)
