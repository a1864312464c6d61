"""Appending to a save, so that nothing that has been shown is ever lost."""

import contextlib
import os
from collections.abc import Callable, Iterable
from io import FileIO
from pathlib import Path

from attrs import evolve
from filelock import FileLock, Timeout

from goblinhorde.core import limits
from goblinhorde.model.log import Header, Record
from goblinhorde.storage import locks
from goblinhorde.storage.faults import BadFile, Fault, os_fault
from goblinhorde.storage.saves import log_format
from goblinhorde.storage.saves.log_format import header_line, is_torn, parse_record, record_line
from goblinhorde.storage.saves.reading import Log, read_log

_EXISTS = "this file exists already: resume it, or choose another name"


class SaveChanged(BadFile):
    """The file is no longer the one that the game opened. The game can go on in a new one."""

    def __init__(self, path: Path, how: str) -> None:
        cause = f"another program has {how} this file. Go on in a new file, to keep both"
        super().__init__(Fault(path, "", f"could not save: {cause}"))


def torn_file(save: Path) -> Path:
    """Where a line that a crash cut short is set aside."""
    return save.with_name(f"{save.name}.torn")


def _sync_folder(folder: Path) -> None:
    """A power cut could otherwise lose a new file's name. Not every system can do this."""
    with contextlib.suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _stamp(file: FileIO) -> tuple[int, ...]:
    """Changes whenever the file is written to or replaced."""
    status = os.fstat(file.fileno())
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


class SaveFile:
    """The one writer of a save. Each record is on the disk before `append` returns."""

    def __init__(self, path: Path) -> None:
        # Neither a change of folder nor of a link may lead to another file.
        self.path = Path(os.path.realpath(path))
        self._lock = FileLock(self.path.with_name(f".{self.path.name}.lock"), thread_local=False)
        # Every whole line, so that the game outlives whatever happens to its file.
        self._contents = bytearray()
        self._last_stamp: tuple[int, ...] = ()
        # The format of the last line.
        self._format = log_format.FORMAT
        try:
            self._lock.acquire(timeout=0)
        except Timeout:
            raise BadFile(Fault(path, "", "another game has this save open")) from None
        except OSError as error:
            raise self._cannot_save(os_fault(path, error).cause) from None

    @classmethod
    def create(
        cls,
        path: Path,
        header: Header,
        opening: Iterable[Record],
        earlier: bytes | memoryview = b"",
    ) -> "SaveFile":
        """Start a save with the commands that set its game up. Never overwrites.

        `earlier` is the lines of any chapters before those, which keep the header's format.
        """
        header = header if earlier else evolve(header, format=log_format.FORMAT)
        lines = [header_line(header), bytes(earlier) + b"\n" * (earlier[-1:] not in (b"", b"\n"))]
        version = header.format
        for record in opening:
            lines.append(_checked_line(path, record, version))
            version = log_format.FORMAT
        return cls._holding(path, b"".join(lines), version)

    def move_to(self, path: Path) -> "SaveFile":
        """A new save of all that this game has read and written, whatever its file now holds."""
        if Path(os.path.realpath(path)) == self.path and not self.path.exists():
            # A deleted save's name is free again, but for its lock.
            self.close()
        moved = self._holding(path, bytes(self._contents), self._format)
        self.close()
        return moved

    @classmethod
    def _holding(cls, path: Path, contents: bytes, version: int) -> "SaveFile":
        try:
            if path.is_dir():
                raise BadFile(Fault(path, "", "this is a folder: name a file to save in"))
            path.touch(exist_ok=False)
        except FileExistsError:
            raise BadFile(Fault(path, "", _EXISTS)) from None
        except FileNotFoundError:
            raise BadFile(Fault(path, "", f"there is no folder {path.parent} to save in")) from None
        except OSError as error:
            raise _cannot_save(path, os_fault(path, error).cause) from None
        with contextlib.ExitStack() as on_failure:
            on_failure.callback(path.unlink, missing_ok=True)
            save = cls(path)
            on_failure.callback(save.close)
            save._write(contents)
            save._format = version
            on_failure.pop_all()
        _sync_folder(save.path.parent)
        return save

    @classmethod
    def reopen(cls, path: Path, read: Callable[[Path], Log] = read_log) -> tuple["SaveFile", Log]:
        """The log is read under the lock, so that no other game can have added to it."""
        try:
            # Before locking, which would leave a file beside a save that is not there.
            path.open("r+b").close()
        except OSError as error:
            raise BadFile(os_fault(path, error)) from None
        save = cls(path)
        try:
            log = read(path)
        except BaseException:
            save.close()
            raise
        save._contents, save._format = bytearray(log.whole), log.format
        return save, log

    def append(self, record: Record) -> None:
        """Raises BadFile, with the file as it was."""
        self._write(_checked_line(self.path, record, self._format))
        self._format = log_format.FORMAT

    def discard(self) -> None:
        """Close and delete one that was created only to see that it could be."""
        self.close()
        self.path.unlink()

    def close(self) -> None:
        locks.release(self._lock)

    def _write(self, data: bytes) -> None:
        if not self._lock.is_locked:
            raise self._cannot_save("the save has been closed")
        if len(self._contents) + len(data) >= limits.LOG_BYTES:
            raise self._cannot_save(f"a save is at most {limits.LOG_BYTES >> 20} MB")
        try:
            with FileIO(self.path, "r+") as file:
                if _stamp(file) != self._last_stamp:
                    self._catch_up(file)
                # An editor may have dropped the last line break.
                data = b"\n" * (bytes(self._contents[-1:]) not in (b"", b"\n")) + data
                self._add(file, data)
                self._last_stamp = _stamp(file)
        except FileNotFoundError:
            raise SaveChanged(self.path, "moved or deleted") from None
        except OSError as error:
            raise self._cannot_save(os_fault(self.path, error).cause) from None
        self._contents += data

    def _catch_up(self, file: FileIO) -> None:
        """The file must hold this game's lines, and after them only blanks or one torn line."""
        too_large = os.fstat(file.fileno()).st_size > limits.LOG_BYTES
        found = b"" if too_large else file.readall()
        if too_large or not found.startswith(self._contents):
            raise SaveChanged(self.path, "changed")
        rest = found[len(self._contents) :]
        if not rest.strip():
            self._contents += rest
        elif is_torn(rest):
            with torn_file(self.path).open("ab") as side_file:
                side_file.write(rest + b"\n")
                side_file.flush()
                os.fsync(side_file.fileno())
            file.truncate(len(self._contents))
        else:
            raise SaveChanged(self.path, "added to")

    def _add(self, file: FileIO, data: bytes) -> None:
        end = file.seek(len(self._contents))
        try:
            written = 0
            while written < len(data):
                written += file.write(data[written:])
            os.fsync(file.fileno())
        except OSError:
            file.truncate(end)
            raise

    def _cannot_save(self, cause: str) -> BadFile:
        return _cannot_save(self.path, cause)


def _cannot_save(path: Path, cause: str) -> BadFile:
    return BadFile(Fault(path, "", f"could not save: {cause}"))


def unreadable(path: Path, cause: str) -> BadFile:
    return _cannot_save(path, f"this move could not be read back: {cause}")


def _checked_line(path: Path, record: Record, version: int) -> bytes:
    """What could not be read back is not written. The first line in a newer format says so."""
    newer = log_format.FORMAT if version != log_format.FORMAT else 0
    try:
        line = record_line(evolve(record, format=newer))
        parse_record(line, version)
    except ValueError as error:
        raise unreadable(path, str(error)) from None
    return line
