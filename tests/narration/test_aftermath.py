import pytest
from attrs import evolve

from goblinhorde.core.text import blanks, fill
from goblinhorde.model import events as ev
from goblinhorde.model.commands import EndTurn
from goblinhorde.model.log import Record
from goblinhorde.model.rolls import Blow, Check, Roll
from goblinhorde.narration.retelling.aftermath import aftermath, tribute_tables
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.rules.figures.blanks import BLANKS, words_for
from goblinhorde.storage.packs.library import shipped_content

CONTENT = shipped_content()
SCENARIO = CONTENT.scenarios["cave-mouth"]
OPENING = GameSetup(CONTENT, seed="wake").skirmish(SCENARIO).history
FIGURES = OPENING.game.figures
BOSS = OPENING.game.party.bosses[0]
PIB, MATE = [f.id for f in FIGURES.values() if f.role == "gang"][:2]
FOE = next(f.id for f in FIGURES.values() if f.side == "foes")


def after(*events):
    return aftermath(OPENING.header, [*OPENING.standing, Record(99, "computer", EndTurn(), events)])


def hit(victim, by, cause, *tags):
    blow = Blow(victim=victim, attacker=by, cause=cause, dice=(), tags=tags)
    return ev.DamageRolled(blow, (), 12, 4, "Toughness")


def felled(victim, by=FOE, cause="Sword", *tags):
    return [hit(victim, by, cause, *tags), ev.Fell(victim, cause, by)]


def swing(actor, degree):
    check = Check(actor=actor, trait="fighting", tags=("attack",), sides=6)
    return ev.TraitRolled(Roll(check=check, throws=(), totals=(0,), degrees=(degree,)))


def lines(table, goblin, killer):
    words = words_for(OPENING.game, FIGURES[goblin], FIGURES.get(killer), FIGURES[BOSS])
    return [fill(line, words) for line in CONTENT.tables[table].lines]


FALLS = {
    "meat-shield": [
        hit(BOSS, FOE, "Sword"),
        ev.MeatShielded(BOSS, PIB),
        ev.Fell(PIB, "Sword", FOE),
    ],
    "friendly-fire": felled(PIB, MATE),
    "own-goal": felled(PIB, PIB),
    "pit": felled(PIB, FOE, CONTENT.terrain["pit"].name),
    "fire": felled(PIB, "", "Fire", "fire"),
    "boss": felled(BOSS),
    "felled-a-foe": [*felled(FOE, PIB), *felled(PIB)],
    "shot": felled(PIB, FOE, "Bow", "ranged"),
    "never-hit": [swing(PIB, 0), *felled(PIB)],
    "never-swung": felled(PIB),
    "any": [swing(PIB, 1), *felled(PIB)],
}
SURVIVALS = {
    "captured": [*felled(PIB), ev.Revived(PIB, 0, captive=True)],
    "came-round": [*felled(PIB), ev.Revived(PIB, 0)],
    "fled": [ev.Left(PIB, "fled")],
    "heir": [*felled(BOSS), ev.Died(BOSS), ev.Promoted(PIB, BOSS, 0)],
    "felled-a-foe": felled(FOE, PIB),
    "any": [swing(PIB, 1)],
}


@pytest.mark.parametrize("occasion", FALLS)
def test_an_epitaph_fits_the_fall(occasion):
    fall = FALLS[occasion][-1]
    (tribute,) = after(*FALLS[occasion]).fallen
    assert tribute.name == FIGURES[fall.figure].name
    assert tribute.epitaph in lines(f"epitaph-{occasion}", fall.figure, fall.by)


@pytest.mark.parametrize("occasion", SURVIVALS)
def test_a_toast_fits_the_survivor(occasion):
    (tribute,) = (t for t in after(*SURVIVALS[occasion]).survivors if t.name == FIGURES[PIB].name)
    assert tribute.epitaph in lines(f"toast-{occasion}", PIB, "")


def test_a_meat_shield_is_remembered_as_one():
    ending = after(*FALLS["meat-shield"])
    assert ending.fallen[0].fate == f"stood in front of {FIGURES[BOSS].name}"
    assert f"Best at delegating: {FIGURES[BOSS].name}, 1 Meat Shield" in ending.honours


def test_no_two_goblins_share_an_epitaph():
    gang = [f.id for f in FIGURES.values() if f.role == "gang"]
    fallen = after(*(event for id in gang for event in felled(id, id))).fallen
    assert len({tribute.epitaph for tribute in fallen}) == len(gang) > 3


def test_a_turn_that_was_only_a_vision_earns_no_honours():
    assert after(*felled(FOE, PIB)).honours
    assert not after(ev.TurnForeseen(), *felled(FOE, PIB), ev.TurnRelived(BOSS)).honours


def test_the_lines_use_only_known_blanks_and_all_enter_the_log():
    tables = {id: CONTENT.tables[id] for _, id in tribute_tables(CONTENT)}
    used = {blank for table in tables.values() for line in table.lines for blank in blanks(line)}
    assert used and used <= set(BLANKS)
    assert tables.items() <= OPENING.game.content.tables.items()


def test_a_game_without_the_tables_still_has_an_aftermath():
    tables = {id: t for id, t in CONTENT.tables.items() if not id.startswith(("epitaph", "toast"))}
    history = GameSetup(evolve(CONTENT, tables=tables), seed="wake").skirmish(SCENARIO).history
    assert {one.epitaph for one in aftermath(history.header, history.standing).survivors} == {""}


def test_a_finished_game_accounts_for_every_goblin():
    session = GameSetup(CONTENT, seed="wake").skirmish(SCENARIO)
    list(session.play_out())
    game, ending = session.game, aftermath(session.history.header, session.history.standing)
    goblins = sorted(f.name for f in game.figures.values() if f.side == "goblins")
    assert sorted(tribute.name for tribute in (*ending.fallen, *ending.survivors)) == goblins
    assert (ending.outcome, ending.rounds) == (game.outcome, game.battle.round)
    assert ending.reason and ending.text == getattr(SCENARIO, game.outcome)
