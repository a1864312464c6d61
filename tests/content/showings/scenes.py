"""Probes that play a scene with no map, or the road after one."""

from goblinhorde.model.commands import Answer
from goblinhorde.model.options import Options
from tests.content.showings.stage import play
from tests.support import staged


def _setup(stage, **figure):
    """Nobody is asked to invoke, so the dice fall alike with a Hindrance and without."""
    boss, options = staged.able(figure, **stage.sheet), Options(luck_prompts="harm")
    return {"boss": boss, "extra": stage.extra, "options": options}


def leaping(stage):
    return staged.playing(staged.hazard(tags=["jump"]), **_setup(stage)).bonus("way-0")


def pitching(line):
    return lambda stage: staged.playing(staged.parley(), **_setup(stage)).bonus(line)


def knick_knacks_looted(stage):
    """On a roll of 4."""
    return staged.after("loot", dice=[4, 2], **_setup(stage, knick_knacks=0)).boss.knick_knacks


def price_of_armor(stage):
    """After haggling with a roll of 4."""
    setup = _setup(stage, knick_knacks=9)
    raid = staged.after("pedlar", dice=[4, 2], wares=["decent-armor"], **setup)
    return 9 - raid.answer("buy:decent-armor").boss.knick_knacks


def luck_after_two_roads(stage):
    raid = staged.after(then=[staged.hazard()], **_setup(stage))
    return raid.onward().answer("way-0", [5, 5]).boss.luck


def wounds_after_a_breather(*faces):
    """Of two. The faces are for any roll that the road calls for."""

    def probe(stage):
        raid = staged.playing(staged.hazard(prize=["wounded"] * 2), **_setup(stage))
        return play(raid, Answer("way-0"), 5, 5, *faces).boss.wounds

    return probe
