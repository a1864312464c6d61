import pytest
from attrs import evolve

from goblinhorde.core.refusal import Refusal
from goblinhorde.model import commands as cmd
from goblinhorde.model import events as ev
from goblinhorde.play.branching import compare, summarise, take_over
from goblinhorde.play.history import History
from goblinhorde.play.kept_bosses import kept_bosses
from goblinhorde.play.save_list import delete_save, rename_save
from goblinhorde.play.session import Session
from goblinhorde.play.timeline import Timeline
from goblinhorde.play.verify import Verified, verify
from goblinhorde.rules.engine.ruleset import RULES_VERSION
from goblinhorde.storage.saves.files import saved_games
from goblinhorde.storage.saves.reading import read_log
from tests.support.saved import KINDS, finish, lines_of, played, saved, store


def rolls(records):
    return [e.roll for record in records for e in record.events if isinstance(e, ev.TraitRolled)]


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("fresh", [False, True])
def test_a_branch_stands_alone_and_verifies_and_the_original_is_untouched(kind, fresh):
    log = saved(played(kind))
    original, then = log.path.read_bytes(), Timeline(log.header, log.records).at(9)
    branch = take_over(log, 9, fresh_dice=fresh)
    assert evolve(branch.game, seed=then.seed) == evolve(then, branched=True)
    assert not branch.history.can_undo
    finish(branch)
    assert log.path.read_bytes() == original
    log.path.unlink()
    copy = read_log(branch.save.path)
    assert copy.header.branched_from == "game.jsonl"
    assert verify(copy) == Verified(len(copy.records))
    assert (rolls(copy.records) == rolls(log.records)) != fresh


def test_a_branch_earns_no_xp_and_nobody_is_kept_from_it():
    original = played("adventure")
    branch = finish(take_over(saved(original), len(original.standing) - 1))
    assert original.game.current_adventure.xp and kept_bosses(original.game)
    assert branch.game.outcome == original.game.outcome
    assert not branch.game.current_adventure.xp and not kept_bosses(branch.game)


@pytest.mark.parametrize(("moment", "why"), [(1, "not begun"), (None, "over"), (9999, "only")])
def test_a_moment_with_nothing_to_play_is_refused_and_no_file_is_made(moment, why):
    log = saved(played())
    with pytest.raises(Refusal, match=why):
        take_over(log, moment)
    assert saved_games() == [log.path]


def test_what_was_undone_is_left_behind_but_a_change_of_rules_in_it_is_not():
    path = saved(played(moves=4)).path
    header, *records = lines_of(path)
    store(path, [header | {"rules": RULES_VERSION - 1}, *records])
    session = Session.resume(path)
    session.submit(cmd.SetOptions(evolve(session.game.options, hindrance_cards=True)))
    session.submit(cmd.Undo())
    session.computer_move()
    session.close()
    branch = finish(take_over(read_log(path), 7))
    copy = read_log(branch.save.path)
    assert not branch.game.options.hindrance_cards
    assert verify(copy) == Verified(len(copy.records) - 6, folded=6)


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
def test_the_outcomes_are_compared_after_a_rename_but_not_after_a_deletion(kind):
    log = saved(played(kind))
    branch = History.of(read_log(finish(take_over(log, 5, fresh_dice=True)).save.path))
    renamed = rename_save(log.path, "first try")
    before, after = compare(branch)
    assert (before, after) == (summarise(played(kind)), summarise(branch))
    assert (before.outcome, after.outcome) == (played(kind).game.outcome, branch.game.outcome)
    delete_save(renamed)
    assert compare(branch) is None and compare(played(kind)) is None
