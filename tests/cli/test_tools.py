import pytest
from icepool import d, highest

from goblinhorde import __version__
from goblinhorde.model.content import KINDS
from goblinhorde.storage.packs.library import shipped_content, shipped_with_saga
from goblinhorde.storage.revealed_secrets import note_revealed


def acing(sides):
    return d(sides).explode(depth=12)


@pytest.mark.parametrize(
    ("words", "target", "die"),
    [
        (["s8"], 4, highest(acing(8), acing(6))),
        (["E6"], 7, acing(6)),
        (["s4", "-2"], 4, highest(acing(4), acing(6)) - 2),
        (["2D6! + 1"], 12, 2 @ acing(6) + 1),
        (["d8!+3d4–2"], 9, acing(8) + 3 @ d(4) - 2),
        (["2d6"], 9, 2 @ d(6)),
    ],
)
def test_odds_agree_with_icepool(run, words, target, die):
    odds = run.json("odds", *words, "--target", target)
    assert odds["success"] == pytest.approx(float(die.probability(">=", target)), abs=1e-12)
    assert odds["raise"] == pytest.approx(float(die.probability(">=", target + 4)), abs=1e-12)


def test_snake_eyes_fail_whatever_the_bonus(run):
    assert run.json("odds", "s4+9")["success"] == pytest.approx(23 / 24)


def test_odds_never_round_to_a_certainty(run):
    assert "<0.01%" in run("odds", "e4", "--target", "600").stdout
    assert "81.25%" in run("odds", "s8").stdout


def test_feats_and_flaws_are_listed_as_swift_has_them(run):
    feats = {one["id"] for one in run.json("list", "feats")}
    assert {*shipped_content().feats, "magic"} <= feats
    assert "quick" not in feats
    assert {one["id"] for one in run.json("list", "flaws")} == set(shipped_content().hindrances)


def test_swift_odds_are_those_of_action_dice(run):
    wanted = {"dice": "2d12", "target": 7, "success": 0.75, "critical": 0.25}
    assert run.json("odds", "2d12", "--rules", "swift") == wanted
    assert "no trait dice" in run("odds", "s8", "--rules", "swift", status=2).stderr


@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind not in ("feats", "secrets")])
def test_every_kind_can_be_listed(run, kind):
    listed = {one["id"]: (one["name"], one["origin"]) for one in run.json("list", kind.upper())}
    shipped = shipped_content().of(kind) or shipped_with_saga().of(kind)
    assert listed == {id: (entry.name, entry.origin) for id, entry in shipped.items()}
    assert [line.split()[0] for line in run("list", kind).stdout.splitlines()] == list(listed)


def test_no_list_gives_away_a_secret_or_an_episode(run, home):
    assert run.json("list", "secrets") == []
    secret = next(iter(shipped_with_saga().secrets))
    note_revealed([secret, "one-from-a-lost-pack"])
    # With a pack installed, the saga is always loaded.
    (home / "packs" / "empty").mkdir(parents=True)
    assert [one["id"] for one in run.json("list", "secrets")] == [secret]
    assert {one["id"] for one in run.json("list", "adventures")} == {*shipped_content().adventures}


def test_the_version(run):
    assert run("--version").stdout == f"goblinhorde {__version__}\n"


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["odds", "fish"], "'fish' is not dice"),
        (["odds", "101d6"], "1 to 100 dice"),
        (["odds", "s8", "--target", "99999999"], "--target"),
        (["odds", "s8", "--traget", "5"], "did you mean '--target'"),
        (["list", "edge"], "did you mean 'edges'"),
        (["list"], "scenarios"),
    ],
)
def test_bad_usage_gets_one_line(run, words, message):
    (line,) = run.error(2, *words).splitlines()
    assert message in line
