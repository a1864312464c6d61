"""Requests from outside that the program end."""

import signal
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager

# Windows has no SIGHUP.
TERMINATION = tuple(one for one in signal.Signals if one.name in ("SIGTERM", "SIGHUP"))


@contextmanager
def stop_on(signals: Iterable[signal.Signals], stop: Callable[[int], object]) -> Iterator[None]:
    """Calls `stop` with the status by which a shell reports that signal.

    It is called only once: a closing window can send two, and the second must not cut the
    cleanup short.
    """
    stopping = False

    def handle(number: int, _: object) -> None:
        nonlocal stopping
        if not stopping:
            stopping = True
            stop(128 + number)

    with ExitStack() as restore:
        for one in signals:
            # As under nohup.
            if signal.getsignal(one) != signal.SIG_IGN:
                restore.callback(signal.signal, one, signal.signal(one, handle))
        yield
