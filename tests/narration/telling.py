"""A drawn fight with a chronicle kept of it."""

from goblinhorde.model.log import Record
from goblinhorde.narration.running_story import RunningStory


class Told:
    def __init__(self, fight, *, omniscient=False):
        self.fight = fight
        self.chronicle = RunningStory(omniscient)
        self.records = []

    def do(self, command, dice=None, deal=()):
        before = self.fight.game
        self.fight.do(command, dice, deal)
        self.records.append(Record(len(self.records) + 1, "player", command, self.fight.events))
        self.chronicle.add(self.records[-1], before, self.fight.game)
        return self

    @property
    def beats(self):
        return self.chronicle.beats

    @property
    def texts(self):
        return [beat.text for beat in self.beats]
