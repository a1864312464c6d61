"""What can be wrong with a scenario, or with the terrain that it is made of."""

from collections.abc import Iterator

from goblinhorde.core import limits
from goblinhorde.core.text import did_you_mean
from goblinhorde.model.content import Content
from goblinhorde.model.scenario import GOAL, START, Scenario, Terrain
from goblinhorde.model.stunts import Stunt
from goblinhorde.rules.battle.layout import symbols
from goblinhorde.rules.battle.muster import head_count
from goblinhorde.rules.building.preview import preview_sheet
from goblinhorde.rules.engine.ruleset import ruleset_names
from goblinhorde.storage.validation.maps import walking_flaws


def terrain_flaws(content: Content, terrain: Terrain) -> Iterator[str]:
    symbol = terrain.symbol
    if symbol.isalnum() or symbol in (START, GOAL, " "):
        yield f"its symbol cannot be a space, a letter, a digit, {START} or {GOAL}: those are marks"
    twins = [t.id for t in content.terrain.values() if t.symbol == symbol and t.id != terrain.id]
    if symbol and twins:
        yield f"its symbol {symbol!r} is already that of {twins[0]}"
    if not (terrain.look and terrain.ascii and terrain.ascii.isascii()):
        yield "it needs a `look` and a plain `ascii` one, each two columns wide"
    if terrain.stunt:
        yield from (f"its stunt {flaw}" for flaw in _stunt(content, terrain.stunt))
    elif terrain.found_in:
        yield "`found_in` is for terrain that has a `stunt`"


def _stunt(content: Content, stunt: Stunt) -> Iterator[str]:
    reaches = stunt.damage or stunt.inflicts or stunt.leaves
    flaws = {
        "needs a `shape`, for its damage, `inflicts` or `leaves`": reaches
        and stunt.shape == "none",
        "has a shape, and does nothing in it": stunt.shape != "none" and not reaches,
        "needs a `length`": stunt.aimed and not stunt.length,
        "needs a `radius`": stunt.shape == "around" and not stunt.radius,
        'needs `linked` and shape = "linked" together': bool(stunt.linked)
        != (stunt.shape == "linked"),
        "`helps`, and so needs `inflicts` and no damage": stunt.helps
        and (stunt.damage or not stunt.inflicts),
        "cannot leave terrain that nobody can stand in": stunt.leaves
        and not content.terrain[stunt.leaves].cost,
        "has no Strength of its own: write its damage in dice": stunt.damage
        and stunt.damage.strength,
    }
    yield from (flaw for flaw, found in flaws.items() if found)


def battle_flaws(content: Content, scenario: Scenario) -> Iterator[str]:
    party = sum(
        1 + len(preview_sheet(content, content.bosses[id]).retinue) for id in scenario.bosses
    )
    yield from list(_scenario(content, scenario, party)) or walking_flaws(content, scenario, party)


def _scenario(content: Content, scenario: Scenario, party: int) -> Iterator[str]:
    rows, objective = scenario.rows, scenario.objective
    if not rows or max(len(rows), len(rows[0])) > limits.MAP_SIDE:
        yield f"a map is from 1x1 to {limits.MAP_SIDE}x{limits.MAP_SIDE}"
        return
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            yield f"map row {number} has {len(row)} squares, but row 1 has {len(rows[0])}"
    drawn = "".join(rows)
    grounds = symbols(content, scenario)
    for mark in sorted(set(drawn) - {*grounds, START, GOAL, *(f.at for f in scenario.forces)}):
        yield f"{mark!r} on the map is neither terrain nor the mark of a force"
    for force in scenario.forces:
        if not force.at or force.at not in drawn or force.at in grounds:
            yield f"the {force.creature} force needs a letter or digit `at` that is on the map"
        for name in set(force.count_for).difference(ruleset_names()):
            yield f"there are no rules called {name!r}{did_you_mean(name, ruleset_names())}"
    if objective.deadline and objective.kind == "hold":
        yield "a `hold` ends after its `count` of rounds, and cannot have a `deadline`"
    used = [ground for symbol, ground in grounds.items() if symbol in drawn]
    yield from _stunts_on_the_map(scenario, used)
    if not any(ground.plain for ground in used):
        yield "the map has no plain ground to stand on"
    if sum(head_count(scenario, force) for force in scenario.forces) > limits.FIGURES:
        yield f"a battle has at most {limits.FIGURES} figures"
    opening = sum(head_count(scenario, force) for force in scenario.forces if force.round == 1)
    opening += party
    room = sum(mark not in grounds or bool(grounds[mark].cost) for mark in drawn)
    if opening > room:
        yield f"it starts with {opening} figures, and the map has room for {room}"
    if party >= limits.FIGURES:
        yield f"its party is {party} figures, and a battle has at most {limits.FIGURES}"
    if len(scenario.bosses) > limits.BOSSES:
        yield f"a party has at most {limits.BOSSES} bosses"
    targets = (
        mark for mark, one in grounds.items() if one.id == objective.terrain and one.burns_to
    )
    fuel = sum(map(drawn.count, targets))
    captives = sum(head_count(scenario, force) for force in scenario.forces if force.captive)
    needs = {
        f"a {START} for the bosses to start on": START in drawn or not scenario.bosses,
        "some foes": any(f.side == "foes" and not f.captive for f in scenario.forces),
        f"a {GOAL} on the map": GOAL in drawn or objective.kind != "steal",
        "an exit": any(g.exit for g in used) or objective.kind not in ("steal", "rescue"),
        "a leader": any(force.leader for force in scenario.forces) or objective.kind != "slay",
        "a `count`": objective.count or objective.kind not in ("hold", "rescue", "burn"),
        "enough captives": captives >= objective.count or objective.kind != "rescue",
        "enough `terrain` that burns": fuel >= objective.count or objective.kind != "burn",
    }
    yield from (f"it needs {what}" for what, met in needs.items() if not met)


def _stunts_on_the_map(scenario: Scenario, used: list[Terrain]) -> Iterator[str]:
    present = {ground.id for ground in used}
    for mark in scenario.legend:
        if not mark.strip() or mark in (START, GOAL):
            yield f"its legend cannot have a space, {START} or {GOAL} as a mark"
    for ground in used:
        if ground.stunt and ground.stunt.linked and ground.stunt.linked not in present:
            yield f"the {ground.id} needs some {ground.stunt.linked} on the map to act on"
    usable = {ground.id for ground in used if ground.stunt}
    for force in scenario.forces:
        called = f"the {force.creature} force is `called_by` {force.called_by}"
        if force.called_by and force.called_by not in usable:
            yield f"{called}, which is not a thing on the map with a stunt"
        if force.called_by and force.round == 1:
            yield f"{called}, and so needs a later `round`"
