"""Generated adventures: that their parts agree, and that every path through them makes sense."""

import os
import subprocess
import sys
from collections import Counter
from functools import cache
from typing import get_args

import pytest

from goblinhorde.generation.adventures.assembly import generate
from goblinhorde.generation.adventures.casting import PARTS
from goblinhorde.generation.adventures.draws import NothingFits
from goblinhorde.generation.adventures.preview import outline
from goblinhorde.model.adventure_defs import FORMS, AdventureDef
from goblinhorde.model.content import Content, references
from goblinhorde.model.generator_tables import GeneratedKind
from goblinhorde.model.vocabulary import ATTRIBUTES, RANKS
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.rules.battle.strength import strength
from goblinhorde.storage.codec import converter
from goblinhorde.storage.packs.library import shipped_content
from goblinhorde.storage.validation.entries import flaws

CONTENT = shipped_content()


@cache
def sample():
    """Every premise several times over, at each Rank and for parties of one to three."""
    ranks = [RANKS[number // 70] for number in range(350)]
    return [
        (
            generate(CONTENT, str(number), rank=rank, party=1 + number % 3),
            outline(CONTENT, str(number), rank=rank).ids,
        )
        for number, rank in enumerate(ranks)
    ]


def of_form(form):
    return [script for script, _ in sample() if script.form == form]


def paths(script, starts=None):
    """Through a trail."""
    for id in starts or script.start:
        act = script.scenes[id]
        onward = list(dict.fromkeys(one for b in act.branches.values() for one in b.next))
        yield from ([act, *rest] for rest in paths(script, onward)) if onward else [[act]]


def usual_finale(script):
    return [act for act in script.scenes.values() if act.finale][-1]


def acts(kind):
    return [(s, act) for s, _ in sample() for act in s.scenes.values() if act.kind == kind]


def premise_of(ids):
    return CONTENT.premises[ids["mission"][1]]


def foes_of(act):
    if act.kind == "battle":
        return [force for force in act.forces if force.side == "foes"]
    return [act.who] if act.kind == "parley" else list(getattr(act, "foes", ()))


@pytest.mark.slow
def test_every_adventure_would_pass_as_a_file():
    for script, _ in sample():
        assert list(flaws(CONTENT, "adventures", script)) == []
        assert [ref for ref in references(script) if ref[1] not in CONTENT.of(ref[0])] == []


@pytest.mark.slow
def test_the_sample_holds_every_premise_and_kind_of_scene():
    assert {premise_of(ids).id for _, ids in sample()} == set(CONTENT.premises)
    assert all(acts(kind) for kind in get_args(GeneratedKind))


@pytest.mark.slow
def test_the_villain_of_the_briefing_is_in_the_finale_and_nowhere_before():
    for script, ids in sample():
        villain, last = premise_of(ids).villain, usual_finale(script)
        assert villain.name in script.text
        if last.kind == "task":
            assert (villain.short or villain.name) in last.text
        else:
            assert (foes_of(last)[0].name, foes_of(last)[0].pronoun) == (
                villain.name, villain.pronoun,
            )  # fmt: skip
        earlier = (act for act in script.scenes.values() if not act.finale)
        assert villain.name not in [foe.name for act in earlier for foe in foes_of(act)]


@pytest.mark.slow
def test_the_finale_is_fought_for_the_premises_prize_by_the_missions_rule():
    for script, ids in sample():
        last = usual_finale(script)
        mission = CONTENT.missions[ids["mission"][0]]
        assert last.kind == mission.finale
        if last.kind == "battle":
            assert last.objective.prize == premise_of(ids).prize
            assert last.objective.kind == mission.objective.kind


@pytest.mark.slow
def test_the_foes_are_met_at_the_place_and_named_in_the_briefing():
    for script, ids in sample():
        place, faction = CONTENT.places[ids["place"][0]], CONTENT.factions[ids["foe"][0]]
        assert faction.id in place.met
        assert place.at in script.text
        assert faction.many.lower() in script.text.lower()
        for act in script.scenes.values():
            assert act.habitat in place.habitats
            if act.kind in ("quick-skirmish", "ambush"):
                assert {band.creature for band in act.foes} <= set(faction.troops)


@pytest.mark.slow
def test_an_ambush_is_laid_for_the_foes_of_the_battle_that_follows():
    for script, act in acts("ambush"):
        ways = (script.scenes[id] for id in {*act.success.next, *act.failure.next})
        (battle,) = (way for way in ways if way.kind == "battle")
        waiting = Counter()
        for force in foes_of(battle):
            waiting[force.creature] += force.count
        assert all(band.count <= waiting[band.creature] for band in act.foes)
        assert len({trap.trait for trap in act.traps}) >= 5


def test_any_boss_has_a_chance_at_a_hazard_and_a_real_choice():
    own = (premise.scene for premise in CONTENT.premises.values())
    for sketch in (one for one in (*CONTENT.sketches.values(), *own) if one.approaches):
        free = [way for way in sketch.approaches if not (way.spends or way.asks_for_talent)]
        traits = [approach.trait for approach in free]
        assert 2 <= len(set(traits)) == len(traits) <= 4, sketch.name
        assert set(traits) & set(ATTRIBUTES), sketch.name
        assert len({(one.prize, one.price, one.gives) for one in free}) > 1, sketch.name


def test_every_listener_has_an_answer_to_every_pitch():
    own = (one for premise in CONTENT.premises.values() for one in (premise.scene, premise.finale))
    talks = [one for one in (*CONTENT.sketches.values(), *own) if one.wants]
    assert len(talks) > 100
    assert [one.name for one in talks if len(one.replies) != 4] == []


@pytest.mark.slow
def test_scenes_have_all_their_props():
    assert {len(act.moments) for kind in ("chase", "task") for _, act in acts(kind)} == {5}
    assert {len(script.flight) for script, _ in sample()} == {15}
    for _, act in acts("interlude"):
        assert list(Counter(tale.suit for tale in act.tales).values()) == [2, 2, 2, 2]
    assert any("pedlar" in act.success.upshots and s.wares for s, act in acts("parley"))


@pytest.mark.slow
def test_a_twist_does_to_its_scene_what_its_entry_says():
    for script, ids in (one for one in sample() if (one[0].party, one[0].rank) == (1, "novice")):
        twist = CONTENT.twists[ids["twist"][0]]
        (act,) = (act for act in script.scenes.values() if act.twist)
        assert act.kind in twist.kinds
        assert (act.twist.goblins, act.twist.foes) == (twist.goblins, twist.foes)
        assert twist.light in (None, act.light)
        if twist.strewn:
            assert act.map.count(CONTENT.terrain[twist.strewn].symbol) >= 3
        if twist.entrance:
            assert act.forces[0].round == twist.entrance
        for arrival in twist.arrivals:
            arrived = [(force.side, force.count, force.round) for force in act.forces]
            assert (arrival.side, arrival.count, arrival.round) in arrived


@pytest.mark.slow
def test_a_siege_comes_in_waves():
    sieges = [act for _, act in acts("battle") if act.objective.kind == "hold"]
    assert sieges
    assert all(len({force.round for force in foes_of(act)}) > 1 for act in sieges)


@pytest.mark.slow
@pytest.mark.parametrize("harder", [{"difficulty": "hard"}, {"party": 3}, {"strength": 14}])
def test_the_foes_grow_with_the_challenge_and_the_story_stays(harder):
    def measure(script):
        foes = (foe for act in script.scenes.values() for foe in foes_of(act))
        return sum(foe.count * strength(CONTENT, "savage", foe.creature) for foe in foes)

    usual = [generate(CONTENT, str(seed)) for seed in range(10)]
    tough = [generate(CONTENT, str(seed), **harder) for seed in range(10)]
    assert sum(map(measure, tough)) > 1.1 * sum(map(measure, usual))
    assert [script.text for script in tough] == [script.text for script in usual]


@pytest.mark.slow
def test_a_novice_is_not_sent_after_a_troll():
    for script, ids in sample():
        for entry in (premise_of(ids), CONTENT.rewards[ids["reward"][0]]):
            assert RANKS.index(entry.rank) <= RANKS.index(script.rank)


@pytest.mark.slow
def test_a_thousand_seeds_make_different_adventures():
    made = [outline(CONTENT, str(seed)).ids for seed in range(1000)]
    kinds = {(ids["mission"][0], ids["place"], ids["foe"], ids["twist"]) for ids in made}
    assert len(kinds) >= 950


@pytest.mark.parametrize("stem", ["", "pie day "])
def test_seeds_that_count_up_do_not_repeat_a_premise(stem):
    made = [outline(CONTENT, f"{stem}{seed}").ids["mission"] for seed in range(40)]
    assert len(set(made)) == 40


# What may change with each part, because it must agree with it.
FOLLOWERS = {
    "form": {"twist", "scenes"},
    "mission": {"form", "place", "foe", "twist", "scenes"},
    "place": {"foe", "twist", "scenes"},
}


@pytest.mark.parametrize("part", PARTS)
def test_a_reroll_changes_its_part_and_only_what_must_agree_with_it(part):
    for seed in (f"{number} goblins" for number in range(25)):
        for times in range(2):
            before, after = (outline(CONTENT, seed, {part: times + more}).ids for more in (0, 1))
            changed = {one for one in PARTS if before[one] != after[one]}
            assert changed - FOLLOWERS.get(part, set()) == {part}


@pytest.mark.parametrize("part", ["patron", "reward"])
def test_a_new_patron_or_reward_leaves_the_maps_and_foes_alone(part):
    assert generate(CONTENT, "7", rerolls={part: 1}).scenes == generate(CONTENT, "7").scenes


def test_the_preview_is_of_the_adventure_and_keeps_the_twist_back():
    for seed in map(str, range(20)):
        shown, script = (
            outline(CONTENT, seed, {"foe": 1}),
            generate(CONTENT, seed, rerolls={"foe": 1}),
        )
        assert (shown.title, shown.briefing) == (script.name, script.text)
        assert shown.ids["scenes"] == tuple(script.scenes)
        assert tuple(shown.parts) == PARTS
        secrets = [CONTENT.twists[shown.ids["twist"][0]].name, script.scenes[script.start[0]].text]
        assert not any(secret in str(shown.parts) for secret in secrets)


@pytest.mark.slow
def test_no_two_chases_of_an_adventure_share_a_line_of_scenery():
    for script, _ in sample():
        chases = (one.moments for one in script.scenes.values() if one.kind == "chase")
        told = [*script.flight, *(line for moments in chases for line in moments)]
        assert len(set(told)) == len(told), script.name


def test_an_unknown_part_is_refused_by_name():
    with pytest.raises(ValueError, match=r"no part called 'foes' \(did you mean 'foe'\?\)"):
        generate(CONTENT, "1", rerolls={"foes": 1})


def test_empty_tables_are_named():
    with pytest.raises(NothingFits, match="no mission that fits"):
        generate(Content(), "1")


@pytest.mark.parametrize("seed", ["", "{villain}", "[a|b]", "鬼", "9" * 5000])
def test_any_text_is_a_seed(seed):
    assert list(flaws(CONTENT, "adventures", generate(CONTENT, seed))) == []


@pytest.mark.slow
def test_a_seed_makes_the_same_adventure_under_any_hash_seed():
    program = (
        "from goblinhorde.storage.packs.library import shipped_content as content\n"
        "from goblinhorde.generation.adventures.assembly import generate\n"
        "print(ascii([generate(content(), str(seed)) for seed in range(12)]))"
    )
    settings = os.environ | {"PYTHONHASHSEED": "77"}
    printed = subprocess.check_output([sys.executable, "-c", program], env=settings, text=True)
    assert printed.strip() == ascii([generate(CONTENT, str(seed)) for seed in range(12)])


def test_the_written_adventures_use_every_kind_of_scene_between_them():
    kinds = {act.kind for script in CONTENT.adventures.values() for act in script.scenes.values()}
    assert kinds == set(get_args(GeneratedKind))
    assert {script.form or "trail" for script in CONTENT.adventures.values()} == set(FORMS)


@pytest.mark.parametrize("id", CONTENT.adventures)
def test_a_written_adventure_can_be_played_to_its_end(id):
    session = GameSetup(CONTENT, ["grubnik"], seed="1").adventure(CONTENT.adventures[id])
    assert len(list(session.play_out())) > 10
    assert session.game.outcome in ("won", "drawn", "lost")


def test_an_adventure_for_the_largest_party_can_be_read_back_from_a_save():
    scripts = (
        generate(CONTENT, str(seed), rank="legendary", difficulty="hard", party=6)
        for seed in range(40)
    )
    crowded = next(
        script
        for script in scripts
        for act in script.scenes.values()
        if any(band.count > 30 for band in getattr(act, "foes", ()))
    )
    assert converter().structure(converter().unstructure(crowded), AdventureDef) == crowded
