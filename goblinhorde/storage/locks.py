"""Locks that leave no file behind."""

from contextlib import suppress
from pathlib import Path

from filelock import BaseFileLock


def release(lock: BaseFileLock) -> None:
    """The file goes while it is still held, or the next holder's could be the one deleted.

    filelock refuses whoever was just then locking the deleted file.
    """
    if lock.is_locked:
        with suppress(OSError):
            Path(lock.lock_file).unlink()
        lock.release()
