"""Whether the scenes with no map are fair: chases between equals, and quick skirmishes.

python -m tests.benchmarks.scenes [GAMES]
"""

import sys
from collections import defaultdict
from functools import cache
from itertools import product
from statistics import mean

from attrs import evolve

from goblinhorde.core.chance import Stream
from goblinhorde.generation.adventures.forces import pick_foes
from goblinhorde.generation.maps import draw_map
from goblinhorde.generation.maps.landscapes import LANDSCAPES
from goblinhorde.model.adventure_defs import AdventureDef
from goblinhorde.model.commands import Answer
from goblinhorde.model.content import Content
from goblinhorde.model.options import Options
from goblinhorde.model.scenario import Objective
from goblinhorde.model.scene_defs import Branch, FoeGroup
from goblinhorde.model.scene_kinds.battle import BattleDef
from goblinhorde.model.scene_kinds.chase import ChaseDef
from goblinhorde.play.parallel import parallel_map
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.storage.packs.library import shipped_content
from tests.benchmarks.report import figure, run

FIGHTS = (("patrol", "easy"), ("battle", "normal"), ("battle", "hard"), ("finale", "normal"))
ENDINGS = {"success": Branch(ends="won"), "failure": Branch(ends="lost")}


def play(content, act, boss, seed, way="only", options=None):
    script = AdventureDef(id="test", name="Test", scenes={"only": act})
    session = GameSetup(content, [boss], seed=seed, options=options).adventure(script)
    session.submit(Answer(way))
    for _ in session.play_out():
        pass
    return session.game.outcome == "won"


def novices():
    return [id for id, boss in shipped_content().bosses.items() if boss.rank == "novice"]


@cache
def with_doubles():
    doubles = (
        evolve(boss, id=f"{id}-double", name="Double", wild_card=True)
        for id, boss in shipped_content().bosses.items()
    )
    return shipped_content() | Content(creatures={double.id: double for double in doubles})


def caught(job):
    """A ready boss and a Wild Card with the same sheet, each the quarry half the time."""
    rules, number = job
    content, boss = with_doubles(), novices()[number // 2 % len(novices())]
    role = ("quarry", "pursuers")[number % 2]
    act = ChaseDef(
        kind="chase",
        name="Chase",
        goblins=role,
        foes=(FoeGroup(creature=f"{boss}-double"),),
        **ENDINGS,
    )
    won = play(content, act, boss, f"chase {number}", options=Options(chase_rules=rules))
    return won == (role == "pursuers")


def fight(job):
    """A fight to a rout against a faction's foes on a generated map, with its boss and seed."""
    stakes, difficulty, number = job
    content, seed = shipped_content(), f"fight {number}"
    chance, factions = Stream(seed, "benchmark"), defaultdict(list)
    for creature in content.creatures.values():
        if creature.faction and not creature.wild_card:
            factions[creature.faction].append(creature.id)
    pool = chance.pick([ids for ids in factions.values() if len(ids) > 2])
    bands = pick_foes(
        content, pool, seed, budget_kind=stakes, rank="novice", difficulty=difficulty, party=1
    )
    forces = tuple(evolve(band.as_force(), at=at) for band, at in zip(bands, "abc", strict=False))
    drawn = draw_map(content, chance.pick(list(LANDSCAPES)), seed, Objective(), forces)
    act = BattleDef(
        kind="battle", name="Fight", map=drawn.map, legend=drawn.legend, forces=forces, **ENDINGS
    )
    return content, act, chance.pick(novices()), seed


def both_ways(job):
    setting = fight(job)
    return play(*setting), play(*setting, "quick:only")


def main():
    games = int(sys.argv[1]) if sys.argv[1:] else 1000
    for rules in ("streamlined", "standard"):
        share = 100 * mean(parallel_map(caught, product([rules], range(games))))
        figure(f"A {rules} chase between equals, caught", share, unit="%", at_least=35, at_most=65)
    for stakes, difficulty in FIGHTS:
        results = parallel_map(both_ways, product([stakes], [difficulty], range(games)))
        on_map, quickly = (100 * mean(way) for way in zip(*results, strict=True))
        name = f"A {stakes} on {difficulty}, won {on_map:.0f}% on a map and {quickly:.0f}% quickly"
        # A finale is never settled quickly, so its gap is only for information.
        most = None if stakes == "finale" else 10
        figure(name, abs(on_map - quickly), unit="points apart", at_most=most)


if __name__ == "__main__":
    run(main)
