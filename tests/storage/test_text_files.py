"""Bytes become text by detection, and a write changes nothing but the text."""

import os
import stat
import subprocess
import sys
from pathlib import Path

import pytest

from goblinhorde.storage import folders
from goblinhorde.storage.crash_reports import write_report
from goblinhorde.storage.faults import BadFile
from goblinhorde.storage.text_files import decoded, read_text, write_text

WESTERN = 'name = "Épée of Müller"\ntext = "It’s sharp."\n'


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *(
            (WESTERN, e)
            for e in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
        ),
        ('# Мои монстры\n[gear.pin]\nname = "Скалка"\n', "cp1251"),
        ('[gear.club]\nname = "ゴブリンの棍棒"\n', "cp932"),
        ("# plain\n" * 30_000 + WESTERN, "utf-8"),
        ("", "utf-8"),
    ],
    ids=lambda value: value[:12],
)
def test_text_is_read_however_it_was_saved(tmp_path, text, encoding):
    (tmp_path / "file").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert read_text(tmp_path / "file") == text


def test_a_picture_is_not_text():
    with pytest.raises(BadFile, match="this is not text"):
        decoded(b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR" + bytes(40), Path("goblin.png"))


@pytest.mark.slow
def test_a_launch_with_settings_a_pack_and_a_boss_detects_no_encoding(home):
    write_text(folders.settings_file(), "# réglages\nspeed = 'slow'\n")
    write_text(folders.packs() / "mine.toml", "\ufeff[gear.pin]\nname = “Скалка”\n")
    write_text(folders.bosses() / "grub.toml", 'base = "grubnik"\nname = "Grüb"\n')
    launch = """
import sys, goblinhorde.ui.app
from goblinhorde.storage import settings
from goblinhorde.storage.packs.library import opening_library
print(settings.load_settings().speed, opening_library().skipped, "chardet" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", launch]).split() == [
        b"slow",
        b"()",
        b"False",
    ]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_a_replaced_file_keeps_its_permissions(tmp_path, mode):
    path = tmp_path / "file"
    path.touch()
    path.chmod(mode)
    os.utime(path, (0, 0))
    write_text(path, "new")
    assert (path.read_text(), stat.S_IMODE(path.stat().st_mode)) == ("new", mode)
    assert path.stat().st_mtime > 0


def test_a_read_only_file_is_left_alone(tmp_path, monkeypatch):
    (tmp_path / "file").write_text("old")
    # Root may write to anything, whatever its mode.
    monkeypatch.setattr(os, "access", lambda *_: False)
    with pytest.raises(BadFile, match="read-only"):
        write_text(tmp_path / "file", "new")
    assert (tmp_path / "file").read_text() == "old"


def full_disk(*_):
    raise OSError(28, "No space left on device")


def test_a_failed_write_removes_the_folders_that_it_made_and_no_others(tmp_path, monkeypatch):
    (tmp_path / "mine").mkdir()
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(BadFile, match="no space left"):
        write_text(tmp_path / "mine" / "packs" / "new" / "file.toml", "text")
    assert list(tmp_path.rglob("*")) == [tmp_path / "mine"]


def test_a_failed_report_leaves_no_folder(home, monkeypatch):
    monkeypatch.setattr("tempfile.mkstemp", full_disk)
    assert (write_report("trouble"), home.exists()) == (None, False)
