"""The obvious thing to do about a cell, and the obvious cell to do something about."""

from attrs import evolve

from goblinhorde.core.grid import Cell
from goblinhorde.model import commands as cmd
from goblinhorde.model.figure import BOUND, PRONE, Figure
from goblinhorde.model.scene import Order
from goblinhorde.model.state import Game
from goblinhorde.presenter.battle.action_finder import ActionFinder, danger
from goblinhorde.presenter.battle.intent import Intent
from goblinhorde.rules.battle.interacting import use_of
from goblinhorde.rules.battle.routes import allowance
from goblinhorde.rules.battle.stunt_areas import area_of
from goblinhorde.rules.figures.profile import profile
from goblinhorde.tactics.advice import advice
from goblinhorde.tactics.cunning_player import next_step
from goblinhorde.tactics.situation import Situation
from goblinhorde.tactics.threats import THREAT_RANGE

_FOES_WEIGHED = 6
# In figures: what a free attack is likely to cost, and the least that is worth a throw.
_PRICE_OF_DANGER, _WORTH_A_THROW = 0.7, 0.15


def foes_by_distance(view: Game, origin: Cell) -> list[Figure]:
    """Runaways come last."""
    foes = view.standing("foes")
    return sorted(foes, key=lambda foe: (not foe.fighting, view.grid.distance(origin, foe.cell)))


def merit(intent: Intent) -> float:
    return intent.worth - _PRICE_OF_DANGER * (danger(intent.route) if intent.route else 0)


def _plain(command: cmd.FigureCommand) -> bool:
    if isinstance(command, cmd.Attack):
        return not command.styles
    return isinstance(command, cmd.Cast | cmd.Bombard)


def _keeps_distance(view: Game, actor: Figure) -> bool:
    known = profile(view, actor)
    nature = view.content.temperaments.get(known.creature.temperament or "")
    shoots = any(weapon.skill == "shooting" for weapon in known.weapons)
    return shoots or bool(nature and nature.distance)


def best_attack(finder: ActionFinder, foe: Figure) -> Intent | None:
    """A plain blow if one can be struck, unless shooting is this figure's way."""
    view, actor = finder.view, finder.actor
    melee = {weapon.id for weapon in profile(view, actor).weapons if weapon.is_melee}
    blows, shots, specials = list[Intent](), list[Intent](), list[Intent]()
    for intent in finder.options(foe.cell, _plain):
        command = intent.commands[-1]
        stands = intent.route.path[-1] if intent.route else actor.cell
        if intent.refusal:
            continue
        if not isinstance(command, cmd.Attack):
            specials += [intent] * (intent.worth > 0 and not intent.warning)
        elif command.weapon not in melee:
            shots.append(intent)
        elif view.grid.distance(stands, foe.cell) <= 1 + _reach(view, command.weapon):
            blows.append(intent)
    if _keeps_distance(view, actor):
        choices = shots + specials + [blow for blow in blows if blow.route is None] or blows
    else:
        choices = blows or [shot for shot in shots if shot.worth > _WORTH_A_THROW]
    best = max(choices, key=merit, default=None)
    # A power's title ends in its price, and "3 points at" reads as pointing.
    pause = "," if best and isinstance(best.commands[-1], cmd.Cast) else ""
    return best and evolve(best, title=f"{best.title}{pause} at {foe.name}")


def _reach(view: Game, weapon: str) -> int:
    return view.content.gear[weapon].reach if weapon in view.content.gear else 0


def _preparation(finder: ActionFinder) -> Intent | None:
    """What a shooter must do before the next shot, such as reloading."""
    if not _keeps_distance(finder.view, finder.actor):
        return None
    own = finder.options(finder.actor.cell, lambda one: isinstance(one, cmd.Maneuver))
    return next((one for one in own if one.worth > 0 and not (one.refusal or one.chances)), None)


def recovery(finder: ActionFinder) -> Intent | None:
    """For one who is off balance but can act, where it is worth the action. Luck is never spent."""
    actor = finder.actor
    if not actor.rattled or actor.stunned:
        return None
    own = finder.options(actor.cell, lambda one: isinstance(one, cmd.Maneuver))
    first = next((one for one in own if one.shortcut == "recover"), None)
    return first if first and first.worth > 0 and not first.refusal else None


def _advance(finder: ActionFinder, cell: Cell, name: str) -> Intent | None:
    step = finder.step_toward((cell,))
    if step is None or finder.view.grid.distance(finder.actor.cell, cell) <= 1:
        return None
    walk = finder.walk(step)
    return evolve(walk, title=f"Walk toward {name}", detail=f"Out of reach. {walk.detail}")


def against(finder: ActionFinder, foe: Figure) -> Intent:
    found = best_attack(finder, foe) or _preparation(finder)
    if found := found or _advance(finder, foe.cell, foe.name):
        return found
    refusals = (one.refusal for one in finder.options(foe.cell, _plain) if one.refusal)
    return Intent(title=f"Attack {foe.name}", refusal=next(refusals, "Too far to reach this turn."))


def interaction(finder: ActionFinder, cell: Cell) -> Intent | None:
    """Using what is in a cell, unless that is a place to stand: nobody means to burn every bush."""
    view = finder.view
    use, ground = use_of(view, finder.actor, cell), view.board.terrain[cell]
    wanted = ground.id == view.scenario.objective.terrain
    if use in (None, "shut") or (use == "burn" and ground.cost and not wanted):
        return None
    found = finder.options(cell, lambda command: isinstance(command, cmd.Interact))
    if found and found[0].refusal:
        step = _advance(finder, cell, "it")
        return evolve(step, detail=f"{found[0].title}: {found[0].refusal}") if step else found[0]
    return next(iter(found), None)


def stunt(finder: ActionFinder, cell: Cell) -> Intent | None:
    """The best way to use the thing in a cell; or else the way there, and what it would do."""
    view = finder.view
    if cell not in view.board.stunts:
        return None
    best = finder.options(cell, lambda one: isinstance(one, cmd.DoStunt) and one.cell == cell)[0]
    if not best.refusal:
        return best
    area, step = tuple(area_of(view.board, cell)), _advance(finder, cell, "it")
    if step is None:
        return evolve(best, refusal=f"{best.refusal} {best.detail}")
    return evolve(step, detail=f"{best.title}: {best.detail}", area=area)


def explained(finder: ActionFinder, walk: Intent) -> Intent:
    """A square that the computer has picked comes with its reason, for it may look like flight."""
    advised = advice(finder.view, [finder.actor.id])
    return evolve(walk, detail=advised.reason) if walk.commands == (advised.command,) else walk


def suggestion(finder: ActionFinder, goals: tuple[Cell, ...]) -> Cell | None:
    """Where the cursor should start. With nothing, the figure has done all it sensibly can."""
    view, actor = finder.view, finder.actor
    effort, foes = actor.effort, foes_by_distance(view, actor.cell)
    if actor.has(BOUND):
        return None
    if recovery(finder):
        return actor.cell
    if actor.id == view.battle.carrier:
        step = finder.step_toward(goals)
        # One who is hemmed in has to fight his way out.
        if step is not None or all(near.side == actor.side for near in view.beside(actor.cell)):
            return step
        foes = [foe for foe in foes if view.distance(actor, foe) <= 1]
    # Enter on a foe is an attack, whatever lies at its feet.
    clear = (goal for goal in goals if all(foe.cell != goal for foe in foes))
    for goal in sorted(clear, key=lambda cell: view.grid.distance(actor.cell, cell))[:3]:
        job = interaction(finder, goal)
        if job and not job.refusal and isinstance(job.commands[-1], cmd.Interact):
            return goal
    # One who has just chosen where to stand is not nagged to walk on.
    settled = effort.moved > 0 and not (effort.run and allowance(view, actor) >= effort.run)
    # There are always more foes than time to burn things in, so only those alongside come first.
    me = Situation(view, actor, Order())
    raiding = view.scenario.objective.kind == "burn" and me.raiding and not me.engaged
    step = finder.step_toward(goals) if raiding and not (settled or effort.actions) else None
    if step is not None:
        return step
    attacks = (best_attack(finder, foe) for foe in foes[:_FOES_WEIGHED])
    rooted = effort.committed or (raiding and settled)
    sound = [one for one in attacks if one and not (one.route and rooted)]
    if sound:
        return max(sound, key=lambda one: merit(one) + view.occupants[one.cell].fighting).cell
    if foes and _preparation(finder):
        return foes[0].cell
    if settled or effort.committed or actor.stunned:
        exposed = any(view.distance(actor, foe) <= THREAT_RANGE for foe in foes)
        return actor.cell if exposed and actor.has(PRONE) and finder.reach else None
    if effort.actions and not effort.run:
        return None
    if isinstance(move := next_step(view, [actor]), cmd.Move):
        return move.to
    rumours = tuple(f.last_seen for f in view.figures.values() if f.status == "unseen")
    middle = view.grid.at(view.grid.width // 2, view.grid.height // 2)
    aims = goals or tuple(foe.cell for foe in foes[:1]) or rumours or (middle,)
    step = finder.step_toward(aims)
    return actor.cell if step is None and actor.has(PRONE) and finder.reach else step
