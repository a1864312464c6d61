import pytest
from attrs import evolve

from goblinhorde.core.grid import NOWHERE
from goblinhorde.model import events as ev
from goblinhorde.model.content import Content
from goblinhorde.model.effects import Shift
from goblinhorde.model.figure import Condition
from goblinhorde.model.vocabulary import RANKS
from goblinhorde.narration.compendium.stat_block import stat_block
from goblinhorde.play.kept_bosses import kept_bosses
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.play.setup.party import ready_party
from goblinhorde.rules.building.advances import legal_advances, take_advance
from goblinhorde.rules.building.budget import budget
from goblinhorde.rules.building.legality import build_faults, knick_knacks
from goblinhorde.rules.figures.profile import profile
from goblinhorde.rules.reducers import fold
from goblinhorde.storage.packs.bosses import fresh_boss_path, write_boss
from goblinhorde.storage.packs.library import load_library, shipped_content
from tests.support.every_scene import begin, finished, written

CONTENT = shipped_content()
BAD_BACK = (Shift("strength", -1),)


def kept_after(*events, boss="grubnik"):
    (kept,) = kept_bosses(fold(begin(0, [boss]).game, [ev.Introduced(CONTENT), *events]))
    return kept


def saved_and_loaded(boss):
    path = fresh_boss_path(CONTENT, boss.name)
    write_boss(path, boss)
    library = load_library()
    assert library.skipped == ()
    return library.content.bosses[path.stem]


def setting_out(boss):
    content, script = written()
    game = GameSetup(content | Content(bosses={boss.id: boss}), [boss.id]).adventure(script).game
    return game, game.figures[boss.id]


def test_a_boss_keeps_his_xp_and_can_spend_it(home):
    game = finished(1).game
    (kept,) = kept_bosses(game)
    assert kept.xp == game.current_adventure.xp["grubnik"] >= 5
    advanced = take_advance(CONTENT, kept, legal_advances(CONTENT, kept)[0])
    assert build_faults(CONTENT, advanced) == []
    assert not home.exists()


def test_plunder_is_kept_beyond_the_budget_and_costs_nothing_next_time():
    plunder = ("plate-armor", "human-sword", "living-metal-blade")
    kept = saved_and_loaded(kept_after(*(ev.GearGained("grubnik", id, NOWHERE) for id in plunder)))
    usual = CONTENT.bosses["grubnik"]
    assert (kept.gear, kept.spoils) == ((*usual.gear, *plunder), plunder)
    assert knick_knacks(CONTENT, kept) == knick_knacks(CONTENT, usual)
    assert setting_out(kept)[1].gear == kept.gear
    assert setting_out(kept)[1].knick_knacks == setting_out(usual)[1].knick_knacks
    assert build_faults(CONTENT, evolve(kept, spoils=()))


def test_lost_gear_stays_lost():
    first, *rest = CONTENT.bosses["grubnik"].gear
    assert kept_after(ev.GearLost("grubnik", first, NOWHERE)).gear == tuple(rest)


@pytest.mark.parametrize("id", ["grubnik", "morga", "skarn"])
def test_only_a_permanent_injury_is_kept_and_it_still_hurts(id):
    kept = kept_after(
        ev.ConditionGained(id, Condition("injury:0", "Bad back", "ever", BAD_BACK)),
        ev.ConditionGained(id, Condition("injury:1", "Gammy leg", "healed")),
        boss=id,
    )
    kept = saved_and_loaded(kept)
    game, figure = setting_out(kept)
    healthy = profile(*setting_out(CONTENT.bosses[id])).die("strength")
    assert profile(game, figure).die("strength") == healthy.shifted(-1) < healthy
    assert "Scar (Bad back)" in stat_block(CONTENT, kept)
    assert [scar.name for scar in kept_bosses(game)[0].scars] == ["Bad back"]


def test_an_heir_is_a_new_boss_with_half_the_xp_for_each_funeral():
    founder = next(boss for boss in CONTENT.bosses.values() if boss.xp == 45)
    game = begin(0, [founder.id]).game
    first, second, *_ = (figure for figure in game.figures.values() if figure.role == "gang")
    game = fold(game, [ev.Died(founder.id), ev.Promoted(first.id, founder.id, 22)])
    (heir,) = kept_bosses(fold(game, [ev.Rewarded(first.id, 5, 1)]))
    assert (heir.name, heir.pronoun, heir.gear) == (first.name, first.pronoun, first.gear)
    assert heir.xp == 22 + 6 and heir.id not in CONTENT.sheets
    assert budget(CONTENT, heir).advances.left == 5
    assert setting_out(saved_and_loaded(heir))[1].wild_card
    (last,) = kept_bosses(fold(game, [ev.Died(first.id), ev.Promoted(second.id, first.id, 0)]))
    assert (last.name, last.xp) == (second.name, 11)


def test_the_dead_are_not_kept():
    assert kept_bosses(fold(begin(0).game, [ev.Died("grubnik")])) == []


@pytest.mark.parametrize("rank", RANKS)
def test_there_is_a_ready_party_of_every_rank(rank):
    content, party = ready_party(CONTENT, rank, 2)
    assert len(set(party)) == 2 and GameSetup(content, party).rank == rank
    assert [build_faults(content, content.bosses[id]) for id in party] == [[], []]
