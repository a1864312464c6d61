"""Blows as they are shown: frames, trails, and the foes' turn summed up."""

from itertools import groupby

import pytest

from goblinhorde.model.commands import Answer, Attack, EndTurn, Move
from goblinhorde.model.figure import HIDDEN, Condition
from goblinhorde.model.log import Record
from goblinhorde.presenter.battle import animation, menus, picture, trails
from goblinhorde.presenter.moves.happenings import Strike
from goblinhorde.presenter.moves.recap import recap
from goblinhorde.presenter.moves.recent_moves import RecentMoves
from goblinhorde.presenter.moves.shown_dice import Deal, ShownRoll
from goblinhorde.presenter.segments import Segment
from tests.presenter.support import DrawnBattle
from tests.support.drawn import custom, given, luckless

ARCHER = custom(gear=["bow"], skills={"shooting": "d6"})


class Watched:
    def __init__(self, drawing, **details):
        self.fight, self.recent = given(drawing, **details), RecentMoves()

    def do(self, command, dice=None, deal=()):
        before = self.fight.game
        record = Record(1, "computer", command, self.fight.do(command, dice, deal).events)
        self.recent.add(Segment(record, before, self.fight.game))
        return self

    @property
    def frames(self):
        move = self.recent.latest
        return list(animation.frames(move.seen, move.before, move.after, ascii_only=False))

    @property
    def words(self):
        return changes(label.text for frame in self.frames for label in frame.labels)

    @property
    def trails(self):
        view = self.recent.latest.after
        return trails.with_trails(picture.scene(view), view, self.recent.fresh_tracks())

    @property
    def recap(self):
        return recap(self.recent.since_the_player_acted()).text


def changes(things):
    return [thing for thing, _ in groupby(things)]


def test_an_arrow_flies_from_the_archer_square_by_square_and_misses():
    watched = Watched("@ . . . s", turn="s", s=ARCHER).do(Attack("s", "@", "bow"), dice=[2])
    heads = [
        cell
        for frame in watched.frames
        for cell, look in enumerate(frame.picture)
        if look.ink == "gold"
    ]
    assert heads == [3, 2, 1]
    assert [label for frame in watched.frames for label in frame.labels] == [(0, "miss", "ink")]


@pytest.mark.parametrize(
    ("damage", "said"), [([1, 2], "3: no harm"), ([3, 3], "6: Shaken"), ([5, 5], "10: DOWN!")]
)
def test_a_blow_lands_with_its_number(damage, said):
    watched = Watched("@ s . . t u", boss=luckless(), s=custom())
    assert watched.do(Attack("@", "s"), dice=[5, 1, *damage]).words[0] == said


def test_swift_blows_land_in_swift_words():
    watched = Watched("@ s .", turn="s", ruleset="swift", boss=luckless(), s=custom())
    (said,) = watched.do(Attack("s", "@"), dice=[11, 5, 5, ...]).words
    assert "health level" in said or "Staggered" in said


def test_a_die_is_seen_to_ace_before_its_total_is_known():
    watched = Watched("@ s . . t u", boss=luckless(), s=custom())
    watched.do(Attack("@", "s"), dice=[6, 6, 3, 1, 1, 1, 1])
    rolls = changes(frame.table[0] for frame in watched.frames if frame.table)
    assert [(roll.dice[0].faces, roll.aces, roll.sum) for roll in rolls] == [
        ((6,), 1, ""),
        ((6, 6), 2, ""),
        ((6, 6, 3), 2, "= 15 against 5: two raises"),
    ]


def test_a_figure_stands_until_its_damage_is_rolled_and_then_falls_in_the_dust():
    watched = Watched("@ s . . t u", boss=luckless(), s=custom())
    frames = watched.do(Attack("@", "s"), dice=[5, 1, 5, 5]).frames
    shown = changes((frame.picture[1].counter, frame.picture[2].text) for frame in frames)
    assert shown == [(True, "· "), (True, "* "), (True, "° "), (False, "· ")]


def test_cards_are_dealt_one_by_one_and_none_to_a_foe_who_was_never_seen():
    watched = Watched("@ . s # t").do(EndTurn()).do(EndTurn())
    watched.do(EndTurn(), deal=["KS", "9H", "2C"])
    deals = [one for frame in watched.frames for one in frame.table if isinstance(one, Deal)]
    labels = [[hand.label for hand in deal.hands] for deal in deals]
    assert labels == [[], ["K♠"], ["K♠", "9♥"]]


def test_a_foe_who_walks_out_of_sight_is_not_followed():
    watched = Watched("@ . s .\n# # # .\n. . . .", turn="s").do(Move("s", 9))
    assert {frame.cell for frame in watched.frames}.isdisjoint({7, 9, 10})
    assert [cell for cell, look in enumerate(watched.trails) if look.trail] == [2]


def test_a_hidden_foe_moves_without_a_frame_a_trail_or_a_word():
    lurker = custom({"conditions": (Condition(HIDDEN, "Hidden"),)})
    watched = Watched("@ . t # . s .", turn="s", s=lurker).do(Move("s", 4))
    assert watched.recent.latest.seen == watched.recent.last_foes_turn() == []
    assert not watched.recap


def test_trails_leave_every_mark_alone_and_last_until_the_player_acts():
    watched = Watched("@ . . . . s\ng . . . . .", turn="s", s=ARCHER)
    watched.do(Move("s", 3)).do(Attack("s", "@", "bow"), dice=[2]).do(EndTurn())
    row = watched.trails[:6]
    assert [look.trail for look in row] == ["", "╌", "╌", "", trails.TRACKS, trails.TRACKS]
    assert [look.text for look in row if look.wash] == ["@ ", "s "]
    assert watched.recap == "1 attack, and no harm done."
    watched.do(Move("@", 1))
    assert not any(look.trail or look.wash for look in watched.trails) and not watched.recap
    again = [one for move in watched.recent.last_foes_turn() for one in move.seen]
    assert sum(isinstance(one, Strike) for one in again) == 1


def test_a_volley_leaves_only_the_ends_of_its_shots():
    archers = dict.fromkeys("stuv", custom({"unit": "s"}, gear=["bow"], skills={"shooting": "d6"}))
    watched = Watched("@ . . . . . s t u v", turn="s", **archers)
    for archer in "stuv":
        watched.do(Attack(archer, "@", "bow"), dice=[3])
        assert watched.trails[3].trail == ("" if archer == "v" else "╌")
    assert [cell for cell, look in enumerate(watched.trails) if look.trail] == [1, 2, 5]


def test_the_foes_turn_is_summed_up_with_the_boss_first():
    ganged = custom({"unit": "s"})
    watched = Watched("g s . @ t", turn="s", boss=luckless(), s=ganged, t=ganged, g=custom())
    watched.do(Attack("s", "g"), dice=[5, 5, 5])
    watched.do(Attack("t", "@"), dice=[5, 5, 4]).do(EndTurn(), dice=[1, 2])
    assert watched.recap == "@: takes 1 wound, Shaken, by t (t); g (g): down, by s (s)."


def test_a_question_in_the_foes_turn_is_part_of_it():
    watched = Watched("@ s .", turn="s", s=custom()).do(Attack("s", "@"), dice=[5, 5, 4])
    assert watched.recent.foes_are_acting
    watched.do(Answer("soak"), dice=[4, 1]).do(EndTurn())
    assert not watched.recent.foes_are_acting
    assert watched.recap == "@: hit (1 Benny spent), by s (s)."
    assert [type(roll) for roll in watched.recent.rolls(2)] == [ShownRoll, ShownRoll]


def test_a_hundred_blows_take_less_than_ten_times_as_long_as_three():
    watched = Watched("@ . . . s", turn="s", s=ARCHER).do(Attack("s", "@", "bow"), dice=[2])
    frames, view = watched.frames, watched.recent.latest.after

    def seconds(blows):
        return sum(frame.seconds for frame in animation.Pace().timed(frames * blows, view))

    assert seconds(100) < 10 * seconds(3)


def test_undoing_back_to_the_start_of_the_turn_brings_back_the_foes_turn():
    battle = DrawnBattle("@ . . . . . . . . . . . . . . . . . . s", ruleset="swift")
    battle.commit(battle.controller.end_turn())
    recent, start = battle.driver.recent, battle["@"].cell
    summary = recap(recent.since_the_player_acted()).text
    assert summary
    for x in (1, 2):
        battle.commit(battle.point((x, 0)))
    while battle["@"].cell != start:
        assert not recap(recent.since_the_player_acted()).text
        battle.commit(menus.undo(battle.controller))
    assert recap(recent.since_the_player_acted()).text == summary
