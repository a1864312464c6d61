import re
from collections import Counter

import pytest
from attrs import evolve

from goblinhorde.model import events as ev
from goblinhorde.model.commands import (
    Answer,
    Attack,
    EndTurn,
    GiveOrder,
    Invoke,
    Maneuver,
    Move,
    Undo,
)
from goblinhorde.model.content import Content
from goblinhorde.model.event_base import Event
from goblinhorde.model.log import Record
from goblinhorde.model.scene import Order
from goblinhorde.model.scene_kinds import scene_kinds
from goblinhorde.narration.running_story import RunningStory
from goblinhorde.narration.tellers import TELLERS
from goblinhorde.narration.tellers.scene_telling import telling_for
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.rules import legal
from goblinhorde.rules.decide import acting_unit
from goblinhorde.rules.reducers import fold
from goblinhorde.storage.packs.library import shipped_content
from tests.narration.telling import Told
from tests.support.drawn import custom, entry, given
from tests.support.tags import types_by_tag


def goblin(name, **figure):
    return custom({"name": name, "side": "goblins", **figure})


def foe(name, **figure):
    return custom({"name": name, **figure}, name="Guard")


GRUB = custom({"name": "Grubnik"})


def test_every_type_of_event_is_told_or_listed_as_silent():
    own = (event for kind in scene_kinds() for event in telling_for(kind).tellers)
    assert {*TELLERS, *own} == set(types_by_tag(Event).values())


def test_an_attack_and_its_result_are_one_beat():
    told = Told(given("@ s . . t u", boss=GRUB, s=foe("Bert")))
    told.do(Attack("@", "s"), dice=[6, 3, 2, 5, 4, 2])
    beat = told.beats[0]
    assert beat.text == "Grubnik swings his hatchet at Bert: a raise, 11 damage, and he is down."
    assert beat.details == (
        "Grubnik  d6 [6+3], wild d6 [2] = 9 against Parry 5: a raise",
        "Hatchet  d6 [5] + d6 [4] + d6 [2] = 11 against Bert's Toughness 5",
    )
    assert (beat.tone, beat.figures, beat.record) == ("good", ("@", "s"), 1)


@pytest.mark.parametrize(
    ("pronoun", "ending"), [("she", "and she is Shaken."), ("they", "and Bert is Shaken.")]
)
def test_a_result_agrees_with_its_victim(pronoun, ending):
    told = Told(given("@ s .", s=foe("Bert", pronoun=pronoun)))
    assert told.do(Attack("@", "s"), dice=[5, 1, 3, 2]).texts[0].endswith(ending)


def test_a_hit_that_does_nothing_says_so():
    told = Told(given("@ s .", boss=GRUB, s=foe("Bert"))).do(Attack("@", "s"), dice=[5, 1, 1, 2])
    assert told.texts == ["Grubnik swings his hatchet at Bert: a hit, 3 damage, and no harm done."]


def test_a_gang_s_rolls_gather_by_target():
    gang = {mark: goblin(name) for mark, name in zip("ghi", ("Snik", "Wart", "Pib"), strict=True)}
    told = Told(given("g s . . @\nh i t . .", s=foe("Bert"), t=foe("Tom"), **gang))
    told.do(Attack("g", "s"), dice=[1]).do(Attack("i", "t"), dice=[1])
    told.do(Attack("h", "s"), dice=[5, 3, 3])
    assert told.texts == [
        "Two goblins lay into Bert: one hits, and he is Shaken.",
        "Pib swings his hatchet at Tom: a miss.",
    ]
    assert [line.split()[0] for line in told.beats[0].details] == ["Snik", "Wart", "Hatchet"]


def test_rolls_gather_across_the_answers_that_interrupt_them():
    guards = {"s": foe("Guard 1", unit="s"), "t": foe("Guard 2", unit="s")}
    told = Told(given("s @ t .", boss=GRUB, turn="s", **guards))
    told.do(Attack("s", "@"), dice=[5, 5, 4])
    assert told.texts == ["Guard 1 swings his hatchet at Grubnik: a hit, 9 damage."]
    told.do(Answer("soak"), dice=[5, 2]).do(Attack("t", "@"), dice=[1])
    assert told.texts == [
        "Two guards lay into Grubnik: one hits, and Grubnik spends a Benny and soaks 1 wound."
    ]
    assert len(told.beats[0].details) == 4


def test_a_reroll_replaces_the_verdict_and_keeps_both_rolls():
    told = Told(given("@ s .", boss=GRUB, s=foe("Bert"))).do(Attack("@", "s"), dice=[2, 3])
    (beat,) = told.do(Answer("reroll"), dice=[5, 1, 3, 2]).beats
    assert beat.text == (
        "Grubnik swings his hatchet at Bert: a hit, 5 damage, and he is Shaken."
        " Rerolled for a Benny."
    )
    assert [line.partition("  ")[0] for line in beat.details[:2]] == ["Grubnik", "Grubnik, again"]


def test_a_meat_shield_has_a_beat_of_its_own():
    fight = given("s @ g . . h i", boss=GRUB, s=foe("Bert"), turn="s")
    told = Told(fight).do(Attack("s", "@"), dice=[5, 5, 5]).do(Answer("shield"))
    beat = told.beats[1]
    assert beat.text.startswith("Meat Shield! ") and beat.text.endswith(" g is down.")
    assert (beat.tone, beat.figures) == ("funny", ("@", "g"))


def test_an_invocation_is_told_before_the_action_that_it_spoils():
    lines = ["{name} sulks."]
    sulky = entry("hindrances", "sulky", severity="minor", spoils=["attack"], lines=lines)
    boss = custom({"name": "Grubnik"}, hindrances={"sulky": "minor"})
    fight = given("@ s .", boss=boss, s=foe("Bert"), extra=Content(hindrances={"sulky": sulky}))
    told = Told(fight).do(Invoke("@", "sulky")).do(Attack("@", "s"), dice=[5, 2], deal=["9H"])
    assert told.texts == [
        "Grubnik sulks. (Sulky: +1 Benny.)",
        "Grubnik swings his hatchet at Bert: a miss.",
    ]
    assert told.beats[0].details == ("Grubnik  invokes Sulky, and draws 9♥",)


def test_a_rout_and_the_end_are_told():
    guards = {"s": foe("Guard 1", unit="s"), "t": foe("Guard 2", unit="s")}
    told = Told(given("@ s . t", **guards)).do(Attack("@", "s"), dice=[5, 1, 5, 5, 2, 3])
    assert told.texts[1:] == [
        "Guard 2 turns tail.",
        "Guard 2 runs off.",
        "Victory! The foes are beaten.",
    ]
    assert "Spirit for morale d6 [2], wild d6 [3]" in told.beats[1].details[0]


def test_the_fallen_are_counted_and_an_heir_is_named():
    game = given("@ g h . s", boss=GRUB, g=goblin("Snik"), h=goblin("Wart")).game
    events = (
        ev.Fell("@", "Sword", "s"),
        ev.BattleEnded("lost", "It went badly."),
        ev.Died("@"),
        ev.Revived("h", 0, captive=True),
        ev.Promoted("g", "@", 0),
    )
    chronicle = RunningStory()
    chronicle.add(Record(1, "computer", EndTurn(), events), game, fold(game, events))
    assert [beat.text for beat in chronicle.beats] == [
        "Grubnik is down.",
        "Defeat. It went badly.",
        "Grubnik does not get up again. Wart wakes up in a sack.",
        "Snik takes Grubnik's hat, and with it the gang.",
    ]


def test_a_plain_move_is_not_told():
    fight = given("@ . . . . s")
    assert Told(fight).do(Move("@", fight.cell(2, 0))).beats == []


def test_names_are_never_taken_for_blanks():
    fight = given("@ s .", boss=custom({"name": "{target}[/]"}), s=foe("{his}"))
    told = Told(fight).do(Maneuver("@", "taunt", "s"), dice=[3, 5])
    assert told.texts[0].startswith("{target}[/] ") and "{his}" in told.texts[0]


def test_a_written_line_is_never_filled_again():
    game, chronicle = given("@ s .").game, RunningStory()
    line = "{name} trips over {his} {weapon}."
    events = (ev.Mishapped("@", line), ev.Remarked("@", line))
    chronicle.add(Record(1, "computer", EndTurn(), events), game, game)
    assert [beat.text for beat in chronicle.beats] == [line, line]


@pytest.mark.parametrize("omniscient", [False, True])
def test_foes_behind_a_wall_are_told_only_to_the_omniscient(omniscient):
    fight = given("@ . # . s\n. . # . .", s=foe("Bert"), turn="s")
    told = Told(fight, omniscient=omniscient).do(Maneuver("s", "defend"))
    told.do(EndTurn()).do(EndTurn(), deal=["RJ", "BJ"])
    assert ("Bert" in repr(told.beats)) == omniscient
    assert "Round 2" in told.texts and "@ draws a Joker." in told.texts


def test_reinforcements_arrive_in_one_beat():
    game = given("@ . s t u", **{mark: foe(f"Guard {n}") for n, mark in enumerate("stu")}).game
    events = tuple(ev.UnitArrived(game.battle.units[id], (game.figures[id],)) for id in "stu")
    chronicle = RunningStory()
    chronicle.add(Record(1, "computer", EndTurn(), events), game, game)
    (beat,) = chronicle.beats
    assert (beat.text, beat.tone) == ("Reinforcements! Three guards join the fight.", "bad")


def test_an_undo_takes_its_beats_back():
    content = shipped_content()
    session = GameSetup(content, seed="undo").skirmish(content.scenarios["cave-mouth"])
    while legal.side_to_move(session.game) == "foes" or not acting_unit(session.game):
        session.computer_move()
    header, opening = session.history.header, list(session.history.standing)
    order = session.submit(GiveOrder(acting_unit(session.game), Order("hold")))
    before = RunningStory.of(header, opening).beats
    assert "Stay put!" in RunningStory.of(header, [*opening, order]).beats[-1].text
    assert RunningStory.of(header, [*opening, order, session.submit(Undo())]).beats == before


@pytest.fixture(
    scope="module",
    params=["cave-mouth", *sorted(one.id for one in shipped_content().skirmishes)[-3:]],
)
def history(request):
    content = shipped_content()
    session = GameSetup(content, seed="told").skirmish(content.scenarios[request.param])
    list(session.play_out())
    return session.history


@pytest.mark.slow
def test_every_die_of_a_whole_game_is_shown(history):
    thrown = Counter()
    for event in (event for record in history.standing for event in record.events):
        match event:
            case ev.TraitRolled(roll):
                thrown.update(map(str, filter(None, (*roll.throws, roll.wild))))
            case ev.DamageRolled(throws=throws) | ev.DieRolled(throws=throws):
                thrown.update(map(str, throws))
            case ev.Ran(throw=throw) if throw:
                thrown[str(throw)] += 1
    beats = RunningStory.of(history.header, history.standing, omniscient=True).beats
    details = "\n".join(line for beat in beats for line in beat.details)
    assert Counter(re.findall(r"d\d+ \[[\d+]+\]", details)) == thrown


def test_a_whole_game_is_told_in_finished_sentences(history):
    beats = RunningStory.of(history.header, history.standing).beats
    headings = [beat.text for beat in beats if beat.tone == "heading"]
    assert headings[1:-1] == [f"Round {n + 1}" for n in range(history.game.battle.round)]
    assert headings[-1].startswith(("Victory!", "Defeat.", "A draw."))
    for beat in beats:
        assert beat.tone == "heading" or re.fullmatch(r'[A-Z"].*[.!?")]', beat.text), beat
        assert not re.search(r"[{}]|  |\.\.|\ba [aeio]", beat.text), beat


def test_no_foe_is_named_before_the_goblins_have_seen_it(history):
    game, chronicle, met = history.header.first_state(), RunningStory(), set()
    for record in history.standing:
        before, game = game, fold(game, record.events)
        met |= {id for e in record.events if isinstance(e, ev.SightChanged) for id in e.spotted}
        met |= {f.id for f in game.figures.values() if f.side == "goblins" or not f.standing}
        chronicle.add(record, before, game)
        assert {id for beat in chronicle.beats for id in beat.figures} <= met
    assert chronicle.beats == RunningStory.of(history.header, history.standing).beats


def test_a_mutineer_is_named_for_his_parting_blow():
    content = shipped_content()
    mutinous = evolve(content, shenanigans={"career-move": content.shenanigans["career-move"]})
    session = GameSetup(mutinous, seed="promotion").skirmish(content.scenarios["pie-heist"])
    chronicle, before = RunningStory(), session.game
    record = session.submit(Answer("accept"))
    chronicle.add(record, before, session.game)
    blow = next(one.blow for one in record.events if isinstance(one, ev.DamageRolled))
    mutineer, boss = (before.figures[id].name for id in (blow.attacker, blow.victim))
    assert any(
        beat.text.startswith(f"{mutineer}'s spear catches {boss}") for beat in chronicle.beats
    )
