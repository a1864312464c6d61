import pytest

from goblinhorde.generation.custom_battles import open_field
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.play.verify import verify
from goblinhorde.rules.building.budget import budget
from goblinhorde.rules.building.legality import build_faults
from goblinhorde.rules.building.preview import preview_sheet
from goblinhorde.rules.building.requirements import power_slots
from goblinhorde.storage.packs.library import shipped_content
from goblinhorde.storage.saves.reading import read_log

CONTENT = shipped_content()
each_boss = pytest.mark.parametrize("boss", CONTENT.bosses.values(), ids=CONTENT.bosses)


@each_boss
def test_a_ready_boss_is_legal_and_fully_spent(boss):
    assert build_faults(CONTENT, boss) == []
    assert budget(CONTENT, boss).fully_spent
    assert len(boss.powers) == power_slots(CONTENT, boss)


@pytest.mark.slow
@each_boss
def test_a_ready_boss_gets_through_a_fight_that_verifies(boss, tmp_path):
    field = open_field(CONTENT, (), [(2, "soldier")])
    session = GameSetup(CONTENT, [boss.id], seed=boss.id).skirmish(field)
    session.start_saving(tmp_path / "fight.jsonl")
    actors = {getattr(record.command, "actor", None) for record in session.play_out()}
    session.close()
    assert session.game.outcome and boss.id in actors
    verify(read_log(tmp_path / "fight.jsonl"))


def test_the_ready_bosses_cover_the_setting():
    bosses = CONTENT.bosses.values()
    wanted = {id for id, edge in CONTENT.edges.items() if edge.arcana}
    wanted |= {
        "amphiblin",
        "barghest",
        "canitaur",
        "psioblin",
        "troblin",
        "rat-lover",
        "psychonaut",
    }
    assert wanted <= {edge for boss in bosses for edge in boss.edges}
    assert {boss.race for boss in bosses} == set(CONTENT.races)
    assert sum(boss.rank != "novice" for boss in bosses) >= 2


def test_the_horde_is_thirty_goblins():
    party = [CONTENT.bosses[id] for id in CONTENT.scenarios["horde"].bosses]
    assert [len(preview_sheet(CONTENT, boss).retinue) for boss in party] == [4] * 6
