"""What can be wrong with a scenario, or with the terrain that it is made of."""

from collections.abc import Iterator

from goblinhorde.core import limits
from goblinhorde.core.text import did_you_mean, join
from goblinhorde.model.content import Content
from goblinhorde.model.goals import MOST_GOALS, OF_FOES, OF_TERRAIN, Goal
from goblinhorde.model.scenario import GOAL, START, Force, Scenario, Terrain
from goblinhorde.model.stunts import Stunt
from goblinhorde.rules.battle.layout import symbols
from goblinhorde.rules.battle.muster import head_count
from goblinhorde.rules.building.preview import preview_sheet
from goblinhorde.rules.engine.ruleset import ruleset_named, ruleset_names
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
        yield from (f"its stunt {flaw}" for flaw in _stunt(content, terrain, terrain.stunt))
    elif terrain.found_in:
        yield "`found_in` is for terrain that has a `stunt`"


def _stunt(content: Content, terrain: Terrain, stunt: Stunt) -> Iterator[str]:
    reaches = stunt.damage or stunt.inflicts or stunt.leaves
    flaws = {
        "needs a `name` and a `telling`": not (stunt.name.strip() and stunt.telling.strip()),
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
        "is used up, so what it `becomes` cannot be itself": stunt.becomes == terrain.id,
    }
    yield from (flaw for flaw, found in flaws.items() if found)
    # A generated map may have the thing under any rules.
    for rules in map(ruleset_named, ruleset_names()):
        if stunt.frees and (cause := rules.conversion.misfit(content, content.sheets[stunt.frees])):
            yield f"frees the {stunt.frees}, which cannot be played under {rules.title}: {cause}"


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
    yield from _goals(content, scenario, used)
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
    needs = {
        f"a {START} for the bosses to start on": START in drawn or not scenario.bosses,
        f"a {GOAL} on the map": GOAL in drawn or objective.kind != "steal",
        "an exit": any(g.exit for g in used) or objective.kind not in ("steal", "rescue"),
        "a `count`": objective.count or objective.kind not in ("hold", "rescue", "burn"),
        "enough `terrain` that burns": fuel >= objective.count or objective.kind != "burn",
    }
    yield from (f"it needs {what}" for what, met in needs.items() if not met)
    lacking = _forces_lacking(scenario)
    yield from (f"it needs {what}" for what in lacking)
    for name in () if lacking else ruleset_names():
        for what in _forces_lacking(scenario.under(name)):
            yield f"it needs {what} under {name} too, whatever `count_for` says"


def _forces_lacking(scenario: Scenario) -> list[str]:
    forces, objective = scenario.forces, scenario.objective
    captives = sum(head_count(scenario, force) for force in forces if force.captive)
    needs = {
        "some foes": _foes(scenario),
        "a leader": any(force.leader for force in forces) or objective.kind != "slay",
        "enough captives": captives >= objective.count or objective.kind != "rescue",
    }
    return [what for what, met in needs.items() if not met]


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
        hunted = force.leader and scenario.objective.kind == "slay"
        if force.called_by and (hunted or force.captive):
            yield f"{called}, but the goblins have come for it, so it cannot stay away"


def _goals(content: Content, scenario: Scenario, used: list[Terrain]) -> Iterator[str]:
    texts = [goal.text for goal in scenario.goals]
    if len(texts) > MOST_GOALS:
        yield f"it has {len(texts)} goals, and there is room to show {MOST_GOALS}"
    for text in dict.fromkeys(text for text in texts if texts.count(text) > 1):
        yield f"two of its goals are called {text!r}, and results could not tell them apart"
    if not all(map(str.strip, texts)):
        yield "each goal needs a `text`"
    grounds = _grounds_in_play(content, used)
    for goal in scenario.goals:
        if flaw := _subject_flaw(scenario, goal, grounds) or _bounds_flaw(scenario, goal):
            yield f"the goal {goal.text!r} {flaw}"


def _grounds_in_play(content: Content, used: list[Terrain]) -> list[Terrain]:
    """What is drawn, and all that it can turn into."""
    grounds = list(used)
    for one in grounds:
        ids = [one.opens_to, one.shuts_to, one.burns_to, one.dies_to]
        ids += [one.stunt.becomes, one.stunt.leaves] if one.stunt else []
        later = (content.terrain[id] for id in ids if id in content.terrain)
        grounds += [ground for ground in later if ground not in grounds]
    return grounds


def _subject_flaw(scenario: Scenario, goal: Goal, grounds: list[Terrain]) -> str:
    for name, kinds in (("creature", OF_FOES), ("terrain", OF_TERRAIN)):
        if getattr(goal, name) and goal.counts not in kinds:
            return f"counts {goal.counts}, and a `{name}` is only for {join(kinds, 'or')}"
    if goal.creature and all(force.creature != goal.creature for force in _foes(scenario)):
        return f"is about the {goal.creature}, and there is none among the foes"
    named = [ground for ground in grounds if goal.terrain in (None, ground.id)]
    if goal.terrain and not named:
        return f"is about the {goal.terrain}, and there is none on the map"
    what = f"the {goal.terrain} is not" if goal.terrain else "nothing on the map is"
    if goal.counts in ("stunts", "caught") and not any(ground.stunt for ground in named):
        return f"counts {goal.counts}, and {what} a thing with a stunt"
    if goal.counts == "shoved" and not goal.terrain and not any(one.hazard for one in named):
        return f"counts shoved, and {what} a hazard: name the `terrain` that is meant"
    return ""


def _foes(scenario: Scenario) -> list[Force]:
    return [force for force in scenario.forces if force.side == "foes" and not force.captive]


def _bounds_flaw(scenario: Scenario, goal: Goal) -> str:
    if not goal.at_least and goal.at_most is None:
        return "needs a bound: `at_least` 1 or more, or `at_most`"
    if goal.at_most is not None and goal.at_most < goal.at_least:
        return f"has bounds that cross: at least {goal.at_least}, and at most {goal.at_most}"
    lowest, highest = int(goal.counts == "rounds"), _highest_tally(scenario, goal)
    if highest is None:
        return ""
    span = f"{goal.counts} can only be from {lowest} to {highest} here"
    if goal.allows(lowest) and goal.allows(highest):
        return f"comes with every win: {span}"
    if not any(map(goal.allows, range(lowest, highest + 1))):
        return f"can never be met: {span}"
    return ""


def _highest_tally(scenario: Scenario, goal: Goal) -> int | None:
    """Under any rules. None if the scenario sets no limit."""
    aim = scenario.objective
    if goal.counts == "rounds":
        return (aim.count if aim.kind == "hold" else aim.deadline) or limits.ROUNDS
    if goal.counts == "rescued":
        forces = [force for force in scenario.forces if force.captive]
    elif goal.counts in OF_FOES:
        forces = [force for force in _foes(scenario) if goal.creature in (None, force.creature)]
        forces = [force for force in forces if force.unaware or goal.counts != "alarms"]
    else:
        return None
    return sum(max([head_count(scenario, one), *one.count_for.values()]) for one in forces)
