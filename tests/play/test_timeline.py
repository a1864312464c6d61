import random
from itertools import accumulate

import pytest

from goblinhorde.play import timeline as seeking
from goblinhorde.rules.reducers import fold
from tests.support.long_logs import long_log
from tests.support.saved import KINDS, played


@pytest.mark.parametrize("kind", KINDS)
def test_seeking_in_any_order_gives_the_state_that_folding_does(kind):
    header, records = played(kind).header, played(kind).standing
    folded = accumulate(records, lambda g, r: fold(g, r.events), initial=header.first_state())
    moments, timeline = list(enumerate(folded)), seeking.Timeline(header, records)
    random.Random(kind).shuffle(moments)
    assert all(timeline.at(moment) == game for moment, game in moments)


def test_a_seek_folds_few_events_however_long_the_log(monkeypatch):
    header, records = long_log(10_000, "cave-mouth")
    timeline, folded = seeking.Timeline(header, records), []
    monkeypatch.setattr(seeking, "fold", lambda game, events: folded.append(len(list(events))))
    for moment in range(0, len(timeline), 7):
        timeline.at(moment)
    assert 100 < max(folded) < 200
