"""Reading text however an editor saved it, and replacing a file whole or not at all."""

import os
import re
import shutil
import sys
import tempfile
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from errno import EACCES
from pathlib import Path

from goblinhorde.core import limits
from goblinhorde.storage.faults import BadFile, Fault, os_fault


def read_text(path: Path) -> str:
    return decoded(read_data(path), path)


def read_data(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return within_limit(file.read(limits.TEXT_FILE_BYTES + 1), path)
    except OSError as error:
        raise BadFile(os_fault(path, error)) from None


def within_limit(data: bytes, path: Path) -> bytes:
    if len(data) > limits.TEXT_FILE_BYTES:
        cause = f"larger than the limit of {limits.TEXT_FILE_BYTES >> 20} MB"
        raise BadFile(Fault(path, "", cause))
    return data


def encoding_of(data: bytes, path: Path) -> str:
    # Imported only now, since it takes a tenth of a second to load its models.
    import chardet

    # Among DOS, Mac and mainframe code pages too, one accent in a short file is often misread.
    found = chardet.detect(
        data,
        encoding_era=chardet.EncodingEra.MODERN_WEB,
        max_bytes=limits.TEXT_FILE_BYTES,
        prefer_superset=False,
        compat_names=False,
        no_match_encoding=None,
    )
    if found["encoding"] is None:
        raise BadFile(Fault(path, "", "this is not text: save it as UTF-8"))
    return found["encoding"]


def decoded(data: bytes, path: Path) -> str:
    try:
        return normalised(data.decode(encoding_of(data, path)))
    except UnicodeDecodeError:
        raise BadFile(Fault(path, "", "a character is cut short: save it as UTF-8")) from None


def normalised(text: str) -> str:
    """One kind of line end, and one way to write each accent."""
    return unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", text))


def write_text(path: Path, text: str) -> None:
    write_data(path, text.encode())


def write_data(path: Path, data: bytes) -> None:
    """Replace a file whole, or not at all. Raises BadFile."""
    try:
        # A link stays a link, and the file that it names is replaced.
        real = Path(os.path.realpath(path))
        with (
            folder_if_used(real.parent),
            tempfile.TemporaryDirectory(dir=real.parent, prefix=".") as folder,
        ):
            draft = Path(folder) / "draft"
            with draft.open("wb") as file:
                if real.exists():
                    _copy_permissions(real, draft)
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(real)
    except OSError as error:
        raise BadFile(os_fault(path, error)) from None


def _copy_permissions(original: Path, draft: Path) -> None:
    # A rename asks only the folder's leave, and would replace a file that was made read-only.
    if not os.access(original, os.W_OK):
        raise PermissionError(EACCES, "the file is read-only")
    if sys.platform != "win32":
        status = original.stat()
        # Anyone may keep the group, but only root the owner.
        with suppress(OSError):
            os.chown(draft, -1, status.st_gid)
            os.chown(draft, status.st_uid, -1)
    shutil.copystat(original, draft)


@contextmanager
def folder_if_used(folder: Path) -> Iterator[None]:
    """Make a folder and its parents, and afterwards remove those of them that are left empty."""
    missing = [one for one in (folder, *folder.parents) if not os.path.lexists(one)]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        yield
    finally:
        for made in missing:
            with suppress(OSError):
                made.rmdir()
