import multiprocessing
import os
import time
from contextlib import closing, contextmanager
from itertools import count, islice
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from goblinhorde.play import parallel
from goblinhorde.play.parallel import WorkerLost, parallel_map


def slow_at_first(number):
    time.sleep(0.2 * (number == 0))
    return number, os.getpid()


@pytest.mark.slow
def test_results_keep_their_order_and_endless_input_is_read_only_as_needed():
    numbers = count()
    with closing(parallel_map(slow_at_first, numbers, 2)) as results:
        found, workers = zip(*islice(results, 20), strict=True)
    assert found == tuple(range(20))
    assert len(set(workers) - {os.getpid()}) == 2
    assert next(numbers) < 100
    assert not multiprocessing.active_children()


@pytest.mark.parametrize(("items", "jobs"), [([1, 2, 3], 1), ([1], 8), ([], 8)])
def test_work_that_cannot_be_shared_starts_no_process(items, jobs):
    assert list(parallel_map(slow_at_first, items, jobs)) == [(n, os.getpid()) for n in items]


def test_an_error_comes_in_its_turn():
    results = parallel_map(int, ["1", "pie", "3"], 2)
    assert next(results) == 1
    with pytest.raises(ValueError, match="pie"):
        next(results)
    assert not multiprocessing.active_children()


def test_a_worker_that_dies_is_reported_rather_than_waited_for():
    with pytest.raises(WorkerLost):
        list(parallel_map(os._exit, [1, 1], 2))


def test_abandoned_work_stops_in_mid_task():
    answers = iter([False, False, True])
    assert not list(parallel_map(time.sleep, [3600], 1, abandoned=lambda: next(answers)))
    assert not multiprocessing.active_children()


def test_windows_is_never_asked_to_wait_on_more_pipes_than_it_can(monkeypatch):
    @contextmanager
    def echoing_worker():
        sent = []
        yield Mock(send=sent.append, recv=lambda: (sent[-1], None))

    def wait(pipes, timeout):
        waited_on.append(len(pipes))
        return pipes

    waited_on = []
    monkeypatch.setattr(parallel, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(parallel, "_worker", echoing_worker)
    monkeypatch.setattr(parallel, "wait", wait)
    assert list(parallel_map(int, range(300), 256)) == list(range(300))
    assert max(waited_on) == 61
