import pytest


def test_a_creature_or_a_boss_is_found_by_id_or_name(run):
    assert "Toughness: 9 (3)" in run("boss", "Knight").stdout
    assert run("boss", "grubnik").stdout == run("boss", "Grubnik Earbiter").stdout


def test_a_random_boss_can_be_saved_checked_and_printed(run, tmp_path):
    words = ("boss", "--random", "--seed", "pie day", "--race", "Half-Human", "--xp", 20)
    (tmp_path / "mine.toml").write_bytes(run(*words, "--toml").stdout_bytes)
    run("check", "mine.toml")
    assert run("boss", "mine.toml").stdout == run(*words).stdout
    assert "Seasoned half-human boss" in run(*words).stdout


@pytest.mark.parametrize(
    ("words", "status", "cause"),
    [
        ((), 2, "name a boss"),
        (("grubnik", "--random"), 2, "name a boss"),
        (("grubnik", "--seed", "1"), 2, "go with --random"),
        (("grubnick",), 2, "did you mean 'grubnik'"),
        (("--random", "--race", "goblim"), 2, "did you mean 'goblin'"),
        (("knight", "--toml"), 2, "--toml is for one boss"),
        (("gone.toml",), 1, "gone.toml: no such file"),
    ],
)
def test_a_mistake_is_named(run, words, status, cause):
    assert cause in run.error(status, "boss", *words)
