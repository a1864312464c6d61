"""`map` over all the processor's cores.

The standard library's pools read all their input at once, and then either cannot be stopped in
mid-task or wait for ever on a worker that has been killed.
"""

import multiprocessing
import os
import signal
import sys
import traceback
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, suppress
from itertools import chain, islice
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar, cast

T = TypeVar("T")
R = TypeVar("R")

# For each worker, how many results may wait behind one that is slow to come.
_BACKLOG = 32
# Seconds between looks at whether the work is still wanted.
_GLANCE = 0.05
# Windows cannot wait on 63 pipes at once. The standard library's pool stops here too.
_MOST_ON_WINDOWS = 61


class WorkerLost(Exception):
    def __init__(self) -> None:
        super().__init__("a worker process was ended from outside, perhaps for want of memory")


def cores() -> int:
    """Those that this process is allowed to use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def parallel_map(
    work: Callable[[T], R],
    items: Iterable[T],
    jobs: int | None = None,
    *,
    abandoned: Callable[[], bool] | None = None,
) -> Generator[R, None, None]:
    """The results in the order of the items, which are read only as they are needed.

    `work` is pickled once for each worker: a module's function, or a `partial` of one. Whatever
    it raises is raised here. Closing the generator, or Ctrl-C, ends the workers at once.

    One job runs in this process, except for a caller that gives `abandoned`: the results then
    stop as soon as that returns true, however long the work in hand would take.
    """
    waiting = iter(items)
    workers = jobs or cores()
    if sys.platform == "win32":
        workers = min(workers, _MOST_ON_WINDOWS)
    first = list(islice(waiting, workers))
    if len(first) <= 1 and abandoned is None:
        yield from map(work, chain(first, waiting))
        return
    with ExitStack() as crew:
        with _starting_workers():
            pipes = [crew.enter_context(_worker()) for _ in first]
        for pipe in pipes:
            with _minding_the_worker():
                pipe.send(work)
        yield from _share_out(pipes, chain(first, waiting), abandoned or (lambda: False))


def _share_out(
    idle: list[Connection], items: Iterator[Any], abandoned: Callable[[], bool]
) -> Iterator[Any]:
    numbered, backlog, due = enumerate(items), _BACKLOG * len(idle), 0
    busy: dict[Connection, int] = {}
    finished: dict[int, tuple[Any, Exception | None]] = {}
    while not abandoned():
        while idle and len(finished) < backlog and (task := next(numbered, None)):
            pipe = idle.pop()
            busy[pipe], item = task
            with _minding_the_worker():
                pipe.send(item)
        if due in finished:
            result, error = finished.pop(due)
            if error:
                raise error
            due += 1
            yield result
        elif not busy:
            return
        else:
            for pipe in cast(list[Connection], wait(list(busy), _GLANCE)):
                with _minding_the_worker():
                    finished[busy.pop(pipe)] = pipe.recv()
                idle.append(pipe)


@contextmanager
def _minding_the_worker() -> Iterator[None]:
    try:
        yield
    except (EOFError, ConnectionError):
        raise WorkerLost from None


@contextmanager
def _starting_workers() -> Iterator[None]:
    """Ctrl-C reaches every process of a terminal, so workers are born deaf to it."""
    if sys.platform == "win32":
        yield
        return
    # The tracker wants a real file for standard error, which a screen will have replaced.
    with redirect_stderr(sys.__stderr__):
        resource_tracker.ensure_running()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


@contextmanager
def _worker() -> Iterator[Connection]:
    # Every platform can spawn, and a process with threads cannot safely fork.
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(theirs,), daemon=True)
    with ours:
        with theirs:
            process.start()
        try:
            yield ours
        finally:
            process.kill()
            process.join()


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # A closed pipe means that the parent has gone.
    with suppress(EOFError, ConnectionError):
        work = pipe.recv()
        while True:
            pipe.send(_attempt(work, pipe.recv()))


def _attempt(work: Callable[[T], R], item: T) -> tuple[R | None, Exception | None]:
    try:
        return work(item), None
    except Exception as error:
        error.add_note(f"In a worker: {traceback.format_exc()}")
        return None, error
