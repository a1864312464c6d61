"""Stand-ins for the master's looking ahead, so that a test can say what it thinks."""

from goblinhorde.tactics.estimate import as_chance
from goblinhorde.tactics.search import appraisal, verdicts


def opine(monkeypatch, odds_of, *, played_out=None, at_first=None):
    """The goblins' log-odds for each option. Its chance played out, and its first stage, agree
    with those unless they are given."""

    class Appraisal:
        def __init__(self, view, commands):
            self.commands = commands

        def own_turn(self):
            yield
            return (at_first or odds_of)(self.commands)

        def with_replies(self):
            yield
            return odds_of(self.commands)

    def play_out(start, commands, trial):
        yield
        return played_out(commands) if played_out else as_chance(odds_of(commands))

    for module in (appraisal, verdicts):
        monkeypatch.setattr(module, "Appraisal", Appraisal)
    monkeypatch.setattr(verdicts, "play_out", play_out)
