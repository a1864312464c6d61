"""What a battle is for: every way in which `rules.battle.objectives` can end it, in words."""

from collections.abc import Iterator, Sequence

from attrs import frozen

from goblinhorde.core import limits
from goblinhorde.core.grid import NOWHERE, Cell
from goblinhorde.core.text import capital, count, join
from goblinhorde.model.state import Game
from goblinhorde.narration.goals import MARKS, GoalResult
from goblinhorde.rules.battle.arrivals import expected_forces, is_yet_to_come
from goblinhorde.rules.battle.hangover import is_hung_over
from goblinhorde.rules.battle.muster import head_count
from goblinhorde.rules.battle.objectives import progress
from goblinhorde.rules.battle.twists import twist_of
from goblinhorde.tactics.foes import foes_deliberate

_AMBUSHES = {
    "goblins": "You lie in ambush, and may catch them napping.",
    "foes": "It is an ambush, and for once not yours. You fight from where you stand.",
}


@frozen(kw_only=True)
class Briefing:
    title: str
    text: str
    aim: str
    # Each is a heading and its sentences. None is empty.
    sections: tuple[tuple[str, tuple[str, ...]], ...]


def briefing(game: Game, goals: Sequence[GoalResult] = ()) -> Briefing:
    """From the whole game, as the headline is, for an objective counts foes out of sight."""
    scenario, standing = game.scenario, progress(game)
    sections = {
        "To win": tuple(_wins(game)),
        "To lose": tuple(_losses(game)),
        "Goals": tuple(_goal(game, one) for one in goals),
        "Ground": tuple(_ground(game)),
        "Beware": tuple(_warnings(game)),
    }
    return Briefing(
        title=with_difficulty(scenario.name, game),
        text=" ".join(scenario.text.split()),
        aim=f"{standing.text}: {standing.detail}" if game.battle.round else standing.text,
        sections=tuple((heading, lines) for heading, lines in sections.items() if lines),
    )


def with_difficulty(title: str, game: Game) -> str:
    """An adventure's battles do not differ by it, and a lesson is offered on only one."""
    adventure = game.current_adventure
    unsaid = adventure.script or (game.scenario.is_lesson and adventure.difficulty == "normal")
    return title if unsaid else f"{title}, on {adventure.difficulty}"


def _goal(game: Game, result: GoalResult) -> str:
    remark = f" ({result.remark})" if game.battle.round else ""
    return f"{MARKS[result.state]} {result.goal.text}{remark}"


def _leaders(game: Game) -> list[str]:
    """By the names that they go by once met, since a saga may have given them new ones."""
    scenario, names = game.scenario, []
    met = [f for f in game.figures.values() if f.role == "leader" and f.seen]
    for force in scenario.forces:
        if force.leader and force.side == "foes" and not force.captive:
            kind = game.content.sheets[force.creature].name.lower()
            known = (f.name for f in met if f.creature == force.creature and f.name not in names)
            several = head_count(scenario, force) > 1
            names.append(
                f"every leading {kind}" if several else force.name or next(known, f"the {kind}")
            )
    return names or ["their leader"]


def _fuel(game: Game) -> str:
    return game.content.terrain[game.scenario.objective.terrain or ""].name.lower()


def _wins(game: Game) -> Iterator[str]:
    aim = game.scenario.objective
    match aim.kind:
        case "rout":
            yield "Leave every foe down or running."
            return
        case "slay":
            yield f"Bring down {join(_leaders(game))}. Nobody else matters."
            return
        case "hold":
            yield f"Hold out until round {aim.count} ends."
        case "steal":
            yield f"Pick up {aim.prize}, and carry it to a way out."
        case "rescue":
            yield f"Cut {count(aim.count, 'captive')} loose, and get that many to a way out."
        case "burn":
            yield f"Set fire to {count(aim.count, 'square')} of {_fuel(game)}."
    yield "Or leave every foe down or running."


def _losses(game: Game) -> Iterator[str]:
    aim = game.scenario.objective
    if aim.kind == "hold" and game.battle.goal != NOWHERE:
        yield f"A foe stands on {aim.prize} as any round ends."
    elif aim.kind == "slay":
        yield f"{capital(join(_leaders(game), 'or'))} gets off the map."
    elif aim.kind == "rescue":
        yield f"So many captives fall that you cannot get {aim.count} out."
    if aim.deadline:
        yield f"Round {aim.deadline} ends, and you have not won."
    yield "Every goblin is down, gone or running."


def _ground(game: Game) -> Iterator[str]:
    things = dict.fromkeys(game.board.terrain[cell].name.lower() for cell in game.board.stunts)
    if things:
        yield f"Either side can use the {join([*things])}. Point at one to see how."


def _warnings(game: Game) -> Iterator[str]:
    scenario, now = game.scenario, max(1, game.battle.round)
    if foes_deliberate(game):
        yield "These foes think ahead, and will not always do the obvious thing."
    if any(is_hung_over(game, foe) for foe in game.figures.values()):
        yield "The foes are hung over, and will touch nothing that they need not."
    if twist := twist_of(game):
        yield f"{twist.name}: {' '.join(twist.text.split())}"
    if scenario.ambush and now == 1:
        yield _AMBUSHES[scenario.ambush]
    late = [one for one in expected_forces(game).values() if is_yet_to_come(game, one)]
    foes = [force for force in late if force.side == "foes" and not force.captive]
    for caller in dict.fromkeys(force.called_by for force in foes):
        rounds = sorted({force.round for force in foes if force.called_by == caller})
        when = f"round{'s' * (len(rounds) > 1)} {join([*map(str, rounds)])}"
        stunt = game.content.terrain[caller].stunt if caller else None
        unless = f", unless you {stunt.name.lower()}." if stunt else ". They count too."
        yield f"More foes arrive in {when}{unless}"
    aim = scenario.objective
    if not (aim.deadline or (aim.kind == "hold" and aim.count <= limits.ROUNDS)):
        yield f"After {limits.ROUNDS} rounds it is a draw."


def objective_at(view: Game, cell: Cell) -> str:
    """What a cell has to do with winning or losing, short enough for the side panel; or nothing."""
    aim, battle = view.scenario.objective, view.battle
    if aim.kind in ("steal", "rescue") and view.board.terrain[cell].exit:
        return f"To win, bring {aim.prize if aim.kind == 'steal' else 'the captives'} here."
    if battle.carrier or cell not in progress(view).goblin_goals:
        return ""
    match aim.kind:
        case "hold":
            return f"Lost if a foe ends a round on {aim.prize}. Hold {count(aim.count, 'round')}."
        case "steal":
            return f"To win, carry {aim.prize} to a way out."
        case "slay":
            return "Bring this one down to win. An escape loses."
        case "rescue":
            return f"Cut loose, and lead to a way out. {aim.count} out wins."
    return f"Set it alight. {aim.count} burnt wins."
