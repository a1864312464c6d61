"""Cutting saves short and killing games: a little for the tests, and a lot for a benchmark."""

import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

from goblinhorde.play.history import History
from goblinhorde.play.session import Session
from goblinhorde.play.timeline import Timeline
from goblinhorde.play.verify import verify
from goblinhorde.storage.faults import BadFile
from goblinhorde.storage.saves.log_format import digest
from goblinhorde.storage.saves.reading import read_log

# It prints each command's number and the dice used, as a screen would show them: after submitting.
_PLAYER = """
import sys, time
from pathlib import Path
from tests.support.saved import begun
session = begun(sys.argv[2], sys.argv[3])
session.start_saving(Path(sys.argv[1]))
print(session.history.length, session.game.counters, flush=True)
for record in session.play_out():
    print(record.number, session.game.counters, flush=True)
time.sleep(60)
"""


def cut_at(path, data, places):
    """Open `data` cut at each place. Returns how many were opened, and how many refused."""
    path.write_bytes(data)
    whole = read_log(path)
    timeline, opened, refused = Timeline(whole.header, whole.records), 0, 0
    for place in places:
        path.write_bytes(data[:place])
        # A line that lacks only its line break is whole.
        commands = data[: place + 1].count(b"\n") - 1
        if commands < 1 or timeline.at(commands).adventure is None:
            try:
                Session.resume(path).close()
            except BadFile as error:
                assert path.name in str(error) and path.read_bytes() == data[:place]
                refused += 1
                continue
            raise AssertionError(f"a save of {place} bytes was opened")
        with closing(Session.resume(path)) as session:
            assert session.game == timeline.at(commands)
            assert bool(session.notice) == (b"\n" not in data[place - 1 : place + 1])
            if not session.game.outcome:
                session.computer_move()
                assert path.read_bytes() == b"".join(data.splitlines(True)[: commands + 2])
        opened += 1
    return opened, refused


def kill_a_game(path, kind, chance):
    """Returns the number of commands that had been shown, and whether the game was over."""
    root = Path(__file__).parents[2]
    words = [sys.executable, "-c", _PLAYER, path, kind, path.stem]
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True, cwd=root) as game:
        shown = [game.stdout.readline() for _ in range(chance.randint(1, 25))]
        time.sleep(chance.random() / 20)
        game.kill()
        shown += game.stdout.readlines()
    number, counters = [line for line in shown if line.endswith("\n")][-1].strip().split(" ", 1)
    log = read_log(path)
    assert str(Timeline(log.header, log.records).at(int(number)).counters) == counters
    assert len(log.records) - int(number) in (0, 1)
    with closing(Session.resume(path)) as session:
        over = bool(session.game.outcome)
        list(session.play_out())
    assert verify(read_log(path)).folded == 0
    assert digest(History.of(read_log(path)).game) == digest(session.game)
    return int(number), over
