"""What a battle is for: how far along it is, and when it is over."""

from collections.abc import Callable

from goblinhorde.core import limits
from goblinhorde.core.caching import Cache
from goblinhorde.core.grid import NOWHERE, Cell
from goblinhorde.model.figure import BOUND, SUMMONED, Figure
from goblinhorde.model.forecasts import Progress
from goblinhorde.model.scenario import Force
from goblinhorde.model.scene import Outcome
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import Side
from goblinhorde.rules.battle.arrivals import expected_forces, is_yet_to_come
from goblinhorde.rules.battle.layout import marks, symbols
from goblinhorde.rules.battle.muster import head_count
from goblinhorde.rules.battle.unhurtable import why_it_dragged_on
from goblinhorde.rules.engine.milestones import Milestone
from goblinhorde.rules.figures.falling import true_side

Verdict = tuple[Outcome, str]


def _foes(game: Game) -> list[Figure]:
    everyone = game.figures.values()
    return [f for f in everyone if true_side(game, f) == "foes" and f.role != "follower"]


def _foe_forces(game: Game) -> list[Force]:
    """The briefing names these, so counting them gives away nothing that is out of sight."""
    forces = expected_forces(game).values()
    return [force for force in forces if force.side == "foes" and not force.captive]


def _still_to_come(game: Game) -> list[Force]:
    return [force for force in _foe_forces(game) if is_yet_to_come(game, force)]


def _beaten(foe: Figure) -> bool:
    return foe.status != "unseen" and not (foe.fighting and foe.side == "foes")


def _escaped(game: Game, figure: str) -> bool:
    return Milestone.ESCAPED.passed(game, figure)


def _captives(game: Game) -> list[Figure]:
    return [figure for figure in game.figures.values() if figure.role == "captive"]


def _leaders(game: Game) -> list[Figure]:
    leaders = [one for one in game.figures.values() if one.role == "leader"]
    return [leader for leader in leaders if true_side(game, leader) == "foes"]


def _leaders_are_down(game: Game) -> bool:
    """All of them, including any who are out of sight or still on their way."""
    leaders, scenario = _leaders(game), game.scenario
    if not leaders or any(leader.status not in ("down", "dead") for leader in leaders):
        return False
    briefed = sum(head_count(scenario, force) for force in _foe_forces(game) if force.leader)
    return len(leaders) >= briefed


def _unburnt(game: Game) -> tuple[Cell, ...]:
    wanted = game.scenario.objective.terrain
    return tuple(cell for cell, ground in enumerate(game.board.terrain) if ground.id == wanted)


def _burnt(game: Game) -> int:
    scenario, wanted = game.scenario, game.scenario.objective.terrain
    fuel = (mark for mark, one in symbols(game.content, scenario).items() if one.id == wanted)
    drawn = (cell for mark in fuel for cell in marks(scenario, mark))
    return sum(game.board.terrain[cell].id != wanted for cell in drawn)


_PROGRESS = Cache[None, Progress]()


def progress(game: Game) -> Progress:
    return _PROGRESS.get(game.position, None, lambda: _progress(game))


def _progress(game: Game) -> Progress:
    objective, battle = game.scenario.objective, game.battle
    wanted, text = objective.count, objective.text
    goal = () if battle.goal == NOWHERE else (battle.goal,)
    match objective.kind:
        case "rout":
            foes = _foes(game)
            briefed = sum(head_count(game.scenario, force) for force in _foe_forces(game))
            detail = f"{sum(map(_beaten, foes))} of {max(briefed, len(foes))} beaten"
            return Progress(text=text, detail=detail)
        case "hold":
            detail = f"round {min(max(battle.round, 1), wanted)} of {wanted}"
            return Progress(text=text, detail=detail, goblin_goals=goal, foe_goals=goal)
        case "steal" if battle.carrier:
            carrier = game.figures.get(battle.carrier)
            detail = f"{carrier.name if carrier else 'Somebody'} has it; now get out"
            exits = game.board.exits
            return Progress(text=text, detail=detail, goblin_goals=exits, foe_goals=exits)
        case "steal":
            return Progress(text=text, detail="not yet taken", goblin_goals=goal, foe_goals=goal)
        case "slay":
            leaders = _leaders(game)
            in_view = tuple(f.cell for f in leaders if f.standing and f.seen)
            detail = "done" if _leaders_are_down(game) else "still standing"
            return Progress(text=text, detail=detail, goblin_goals=in_view)
        case "rescue":
            captives = _captives(game)
            detail = f"{sum(_escaped(game, f.id) for f in captives)} of {wanted} out"
            tied = tuple(f.cell for f in captives if f.standing and f.has(BOUND))
            return Progress(text=text, detail=detail, goblin_goals=tied)
        case "burn":
            detail = f"{min(_burnt(game), wanted)} of {wanted} alight"
            return Progress(text=text, detail=detail, goblin_goals=_unburnt(game))


def still_wanted(game: Game) -> int:
    """How many more captives must get out, or squares be set alight."""
    objective = game.scenario.objective
    if objective.kind == "burn":
        return objective.count - _burnt(game)
    return objective.count - sum(_escaped(game, captive.id) for captive in _captives(game))


def _steal(game: Game) -> Verdict | None:
    if _escaped(game, game.battle.carrier):
        return "won", f"{game.figures[game.battle.carrier].name} got away with it."
    return None


def _slay(game: Game) -> Verdict | None:
    leaders = _leaders(game)
    if runaway := next((leader for leader in leaders if leader.status == "gone"), None):
        return "lost", f"{runaway.name} got away."
    if _leaders_are_down(game):
        return "won", f"{leaders[-1].name} is down."
    return None


def _rescue(game: Game) -> Verdict | None:
    captives, wanted = _captives(game), game.scenario.objective.count
    if sum(_escaped(game, captive.id) for captive in captives) >= wanted:
        return "won", "The captives are out."
    if sum(captive.standing or _escaped(game, captive.id) for captive in captives) < wanted:
        return "lost", "There are too few captives left to rescue."
    return None


def _burn(game: Game) -> Verdict | None:
    return ("won", "It is all ablaze.") if _burnt(game) >= game.scenario.objective.count else None


_VERDICTS: dict[str, Callable[[Game], Verdict | None]] = {
    "steal": _steal, "slay": _slay, "rescue": _rescue, "burn": _burn,
}  # fmt: skip


def _counts(figure: Figure) -> bool:
    return figure.fighting and not figure.has(SUMMONED)


_IN_THE_FIGHT = Cache[None, set[Side]]()


def _sides_in_the_fight(game: Game) -> set[Side]:
    """A charmed goblin may yet come to his senses, but a charmed foe is as good as beaten."""
    sides: set[Side] = set()
    if any(true_side(game, f) == "goblins" and _counts(f) for f in game.figures.values()):
        sides.add("goblins")
    if any(map(_counts, game.standing("foes"))):
        sides.add("foes")
    return sides


def objective_verdict(game: Game) -> Verdict | None:
    """Whether the objective itself has been met, or can no longer be."""
    judge = _VERDICTS.get(game.scenario.objective.kind)
    return judge(game) if judge else None


def verdict(game: Game) -> Verdict | None:
    """How the battle has ended, if it has. Beating every foe wins any objective but a kill."""
    if found := objective_verdict(game):
        return found
    in_the_fight = _IN_THE_FIGHT.get(game.census, None, lambda: _sides_in_the_fight(game))
    if "goblins" not in in_the_fight:
        return "lost", "No goblin is left in the fight."
    if "foes" not in in_the_fight and not _still_to_come(game):
        hunted = game.scenario.objective.kind == "slay"
        if not (hunted and any(leader.standing for leader in _leaders(game))):
            return "won", "The foes are beaten."
    return None


def verdict_as_round_ends(game: Game) -> Verdict | None:
    objective, battle = game.scenario.objective, game.battle
    if objective.kind == "hold":
        taker = game.occupants.get(battle.goal)
        if taker and taker.side == "foes" and taker.fighting:
            return "lost", f"{taker.name} has taken {objective.prize}."
        if battle.round >= objective.count:
            return "won", "The goblins held out."
    if 0 < objective.deadline <= battle.round:
        return "lost", objective.too_late
    if battle.round >= limits.ROUNDS:
        enough = f"After {limits.ROUNDS} rounds, everybody has had enough."
        return "drawn", " ".join((enough, *why_it_dragged_on(game)))
    return None
