"""Stand-ins for the master's looking ahead, so that a test can say what it thinks."""

from goblinhorde.tactics.estimate import as_chance
from goblinhorde.tactics.search import appraisal, verdicts


def opine(monkeypatch, odds_of, chance_of=None):
    """An option has these log-odds in a rehearsal, and that chance (or the same) played out."""

    class Appraisal:
        def __init__(self, view, commands):
            self.commands = commands

        def own_turn(self):
            yield
            return odds_of(self.commands)

        with_replies = own_turn

    def play_out(start, commands, trial):
        yield
        return chance_of(commands) if chance_of else as_chance(odds_of(commands))

    for module in (appraisal, verdicts):
        monkeypatch.setattr(module, "Appraisal", Appraisal)
    monkeypatch.setattr(verdicts, "play_out", play_out)
