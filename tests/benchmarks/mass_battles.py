"""How much numbers and boons count in a mass battle, for four Heroic bosses under the computer.

python -m tests.benchmarks.mass_battles [GAMES]
"""

import sys
from statistics import mean

from goblinhorde.model.adventure_defs import AdventureDef
from goblinhorde.model.scene_defs import Branch, FoeGroup
from goblinhorde.model.scene_kinds.mass_battle import Army, Boon, MassBattleDef
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.play.setup.party import ready_party
from goblinhorde.rules.engine.ruleset import ruleset_names
from goblinhorde.storage.packs.library import shipped_content
from tests.benchmarks.report import figure, run

# The horde's size, the enemy's, and the sum of the boons.
FIELDS = ((1, 2, 0), (2, 3, 0), (1, 1, 0), (3, 2, 0), (2, 3, 2), (1, 1, -2))


def fought(content, bosses, field, seed, ruleset):
    horde, enemy, boons = field
    act = MassBattleDef(
        kind="mass-battle", name="The Field", commander=FoeGroup(creature="knight"),
        horde=Army(name="the horde", size=1000 * horde),
        enemy=Army(name="the army", size=1000 * enemy), boons=(Boon(name="gods", modifier=boons),),
        success=Branch(ends="won"), failure=Branch(ends="lost"),
    )  # fmt: skip
    script = AdventureDef(id="field", name="The Field", scenes={"field": act})
    session = GameSetup(content, bosses, seed=seed, ruleset=ruleset).adventure(script)
    for _ in session.play_out():
        pass
    return session.game


def main():
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 200
    for ruleset in ruleset_names():
        content, bosses = ready_party(shipped_content(), "heroic", 4, ruleset)
        for field in FIELDS:
            ends = [fought(content, bosses, field, f"war {n}", ruleset) for n in range(games)]
            rounds = mean(game.current_scene.round for game in ends)
            name = "{}:{} with boons of {:+}".format(*field) + f", {ruleset}, {rounds:.1f} rounds"
            figure(name, 100 * mean(game.outcome == "won" for game in ends), unit="%")


if __name__ == "__main__":
    run(main)
