"""Short sagas with odd parties, played at random, and saved and resumed after every command.

GOBLINHORDE_RANDOM_GAMES=20 plays that many with more parties, and missions between the episodes.
"""

import json
import os
import random
from functools import cache
from pathlib import Path

import pytest
from attrs import evolve

from goblinhorde.core import limits
from goblinhorde.model import commands as cmd
from goblinhorde.model.content import Content
from goblinhorde.model.log import Bookmark
from goblinhorde.model.options import Options
from goblinhorde.play.chapters import Chapters
from goblinhorde.play.history import History
from goblinhorde.play.kept_bosses import kept_bosses
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.play.state_checks import vet_playable, vet_record
from goblinhorde.play.verify import verify
from goblinhorde.rules import legal
from goblinhorde.rules.building.builder import builder_for
from goblinhorde.rules.building.finishing import random_boss
from goblinhorde.rules.decide import awaits_story, waiting_question
from goblinhorde.rules.engine.ruleset import ruleset_named
from goblinhorde.rules.engine.view import view
from goblinhorde.storage.codec import converter
from goblinhorde.storage.saves.log_format import FORMAT, parse_record, record_line
from goblinhorde.storage.saves.reading import Log
from tests.support.savage_words import assert_no_savage_words
from tests.support.small_sagas import episode, small_war
from tests.support.staged import LAST, battle, brawl, hazard, war

GAMES = range(int(os.environ.get("GOBLINHORDE_RANDOM_GAMES", "1")))
THOROUGH = len(GAMES) > 1
MOST_COMMANDS, UNDOING = 5000, 0.15
PARTIES = {
    "a loner": ("savage", "lump"),
    "twins with the longest names": ("savage", "w" * 80, "w" * 80),
    "made for these rules alone": ("swift", "native", "dwindle"),
}
if THOROUGH:
    PARTIES |= {
        "six": ("savage", "nettle", "plop", "gnash", "mother-mange", "kevin", "biscuit"),
        "six more": ("swift", "nettle", "lump", "gnash", "mother-mange", "sprocket", "ooblik"),
        "a legend": ("savage", "legend"),
        "a swimmer": ("swift", "plop"),
        "a rat lover": ("savage", "mother-mange"),
    }


@cache
def content():
    # Bosses must die for there to be heirs.
    murder = battle({"creature": "ogre", "at": "L", "wild_card": True})
    world = small_war(
        episode(acts=[hazard(prize=["loot"], **LAST)], won={"renown": 100}),
        episode(acts=[murder, brawl(**LAST)], place="twilight-wood"),
        episode(2 * THOROUGH, place="westside-plateau"),
        episode(4 * THOROUGH, acts=[war(**LAST)]),
    )
    swift = ruleset_named("swift").conversion.adapt(world)
    names = tuple(letter * limits.NAME_LENGTH for letter in "ABCD")
    bosses = (
        evolve(random_boss(world, "legend", xp=80), id="legend"),
        evolve(builder_for(swift).written(random_boss(swift, "native")), id="native"),
        evolve(world.bosses["grubnik"], id="w" * 80, name=names[0], gang_names=names[1:]),
    )
    return world | Content(bosses={boss.id: boss for boss in bosses})


def begun(party, dice):
    ruleset, *bosses = party
    ironman = dice.random() < 0.3
    options = Options(
        ironman=ironman,
        hard_to_squash=not ironman and dice.random() < 0.3,
        hindrance_cards=dice.random() < 0.3,
        luck_prompts=dice.choice(["always", "failures", "harm"]),
        chase_rules=dice.choice(["streamlined", "standard"]),
        chase_ending=dice.random() < 0.5,
    )
    return GameSetup(
        content(),
        bosses,
        seed=str(dice.random()),
        ruleset=ruleset,
        options=options,
        difficulty=dice.choice(["easy", "normal", "hard"]),
    ).saga("war")


def random_move(session, dice):
    game, side = session.game, legal.side_to_move(session.game)
    if awaits_story(game) or side == "foes" or not waiting_question(game):
        return [session.computer_move()]
    commands = legal.legal_commands(view(game, side))
    assert commands, "there is nothing to do"
    if game.ruleset == "swift":
        prompt = waiting_question(game).prompt(view(game, side))
        assert_no_savage_words([prompt.text, *(f"{c.title}. {c.text}" for c in prompt.choices)])
    records = [session.submit(dice.choice(commands))]
    if session.history.can_undo and dice.random() < UNDOING:
        records.append(session.submit(cmd.Undo()))
        assert session.game == game
    return records


def resume(history, record):
    """Take in one more line of the save, as if it were the last."""
    before, record = history.game, parse_record(record_line(record), FORMAT)
    history.add(record)
    vet_record(before, record, history.game)
    vet_playable(history.game)


def through_the_cache(mark):
    return converter().structure(json.loads(json.dumps(converter().unstructure(mark))), Bookmark)


def play_at_random(party, seed):
    dice = random.Random(f"{party} {seed}")
    session = begun(party, dice)
    records, resumed = list(session.history.standing), History(session.history.header)
    for record in records:
        resume(resumed, record)
    while not session.game.outcome:
        assert len(records) < MOST_COMMANDS, "it never ends"
        for record in random_move(session, dice):
            if THOROUGH and resumed.turns_chapter(record):
                assert through_the_cache(resumed.bookmark()) == resumed.bookmark()
            records.append(record)
            resume(resumed, record)
        assert resumed.game.steps == session.game.steps
    assert resumed.game == session.game
    log = Log(Path("random"), resumed.header, tuple(records), lines=tuple(range(len(records))))
    assert verify(log).decided == len(records)
    return resumed


@pytest.mark.slow
@pytest.mark.parametrize("seed", GAMES)
@pytest.mark.parametrize("party", PARTIES.values(), ids=PARTIES)
def test_a_saga_can_always_go_on_until_it_ends(party, seed):
    history = play_at_random(party, seed)
    assert "{" not in Chapters(history).chronicle()
    for boss in kept_bosses(history.game):
        assert builder_for(history.game.content).faults(boss) == []
