"""Starting a battle, on its own or in an adventure."""

from attrs import evolve

from goblinhorde.core import limits
from goblinhorde.core.grid import NOWHERE
from goblinhorde.core.refusal import Refusal
from goblinhorde.model import events as ev
from goblinhorde.model.commands import BeginSkirmish
from goblinhorde.model.scenario import GOAL, START, Scenario
from goblinhorde.model.scene_kinds.battle import Battle
from goblinhorde.rules.battle.deployment import MarkOutZone
from goblinhorde.rules.battle.layout import lay_out, marks
from goblinhorde.rules.battle.muster import (
    deploy,
    muster_boss,
    muster_force,
    opening_forces,
    party_size,
)
from goblinhorde.rules.battle.rounds import ReviewBattle, RollSurprise, StartRound, can_take_turns
from goblinhorde.rules.battle.shenanigans import OfferShenanigans
from goblinhorde.rules.battle.twists import spring_twist
from goblinhorde.rules.engine.resolution import Resolution
from goblinhorde.rules.engine.ruleset import rules_of


def begin_skirmish(resolution: Resolution, command: BeginSkirmish) -> None:
    content = resolution.game.content
    if resolution.game.adventure:
        raise Refusal("This game has already begun.")
    if len(command.bosses) > limits.BOSSES:
        raise Refusal(f"A party has at most {limits.BOSSES} bosses.")
    scenario = content.scenarios.get(command.scenario)
    if scenario is None or not all(boss in content.sheets for boss in command.bosses):
        raise Refusal("The scenario and its bosses must be introduced first.")
    resolution.emit(ev.AdventureBegan(scenario.name, difficulty=command.difficulty))
    begin_battle(resolution, scenario, command.bosses)
    spring_twist(resolution)


def begin_battle(resolution: Resolution, scenario: Scenario, bosses: tuple[str, ...] = ()) -> None:
    """`bosses` are sheets to muster. A party that is already on the road just walks on."""
    content, party = resolution.game.content, resolution.game.party.bosses
    units = resolution.game.scene.units if resolution.game.scene else {}
    battle = Battle(scenario=scenario.id, tiles=lay_out(content, scenario), sky=scenario.light)
    goal = next(iter(marks(scenario, GOAL)), NOWHERE)
    resolution.emit(
        ev.BattleBegan(evolve(battle, goal=goal, units=units, foe_luck=len(bosses + party)))
    )
    # The forces go first, so that a crowd of goblins never stands on a foe's mark.
    arriving = party_size(resolution.game, (content.sheets[boss] for boss in bosses))
    for force in opening_forces(scenario, limits.FIGURES - len(resolution.game.figures) - arriving):
        muster_force(resolution, force)
    starts = marks(scenario, START)
    if (bosses or party) and not starts:
        raise Refusal(f"The map of {scenario.name} has no {START} for a boss to start on.")
    for place, boss in enumerate(party):
        deploy(resolution, resolution[boss], starts[place % len(starts)], len(party) - place - 1)
    for place, boss in enumerate(bosses):
        number = str(place + 1) if len(bosses) > 1 else ""
        muster_boss(resolution, content.sheets[boss], starts[place % len(starts)], number)
    for boss in resolution.game.party.bosses if scenario.rattled else ():
        rules_of(resolution.game).harm.rattle(resolution, boss)
    game = resolution.game
    ambushed = (
        unit.id
        for unit in game.battle.units.values()
        if scenario.ambush not in (None, unit.side) and can_take_turns(game, unit.id)
    )
    resolution.then(
        ReviewBattle(),
        *(OfferShenanigans(boss) for boss in game.party.bosses if scenario.shenanigans),
        *map(RollSurprise, ambushed),
        StartRound(),
    )
    if game.options.deployment and scenario.deployment and scenario.ambush != "foes":
        resolution.then(MarkOutZone())
