"""Hiding, being found, and guards who have not noticed anything yet."""

from attrs import frozen

from goblinhorde.core.refusal import Refusal
from goblinhorde.model import events as ev
from goblinhorde.model.figure import HIDDEN, UNAWARE, Condition, Figure, UnitId
from goblinhorde.model.forecasts import Forecast, Stakes
from goblinhorde.model.rolls import Check, Roll
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import OTHER_SIDE
from goblinhorde.rules.battle.shared_maneuver import SharedManeuver
from goblinhorde.rules.battle.sight import alarm, cover, gloom_for, sees_cell
from goblinhorde.rules.engine.milestones import Milestone
from goblinhorde.rules.engine.resolution import AfterRoll, Resolution
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.figures.checks import attempt, contest
from goblinhorde.rules.figures.circumstances import NEAR, senses
from goblinhorde.rules.figures.effects import granted
from goblinhorde.rules.figures.profile import profile

_HIDDEN = Condition(HIDDEN, "Hidden", glyph="?", text="Unseen. The first attack has the Drop.")


def _exposer(game: Game, figure: Figure, foes: list[Figure]) -> Figure | None:
    """A foe from whom a figure has neither cover nor darkness, or who is right beside it."""
    for foe in foes:
        if game.distance(foe, figure) <= 1 and not foe.has(UNAWARE):
            return foe
        if _sniffs_out(game, foe, figure):
            return foe
        veiled = gloom_for(game, foe, figure.cell) or granted(game, figure, "unseen")
        if not veiled and sees_cell(game, foe, figure.cell):
            in_the_open = not cover(game, foe.cell, figure.cell)
            if in_the_open:
                return foe
    return None


def _sniffs_out(game: Game, foe: Figure, figure: Figure) -> bool:
    keen = senses(game, foe, figure, "blindsight") or senses(game, foe, figure, "scent")
    return keen and not foe.has(UNAWARE) and game.board.clear(foe.cell, figure.cell)


def _known_foes(game: Game, figure: Figure) -> list[Figure]:
    return [foe for foe in game.standing(OTHER_SIDE[figure.side]) if foe.seen and foe.fighting]


def find_the_hidden(resolution: Resolution) -> None:
    """As any turn ends. Until then, one can dash from cover and strike unseen."""
    game = resolution.game
    for figure in game.occupants.values() if HIDDEN in game.census.kinds else ():
        if not figure.has(HIDDEN):
            continue
        foes = game.standing(OTHER_SIDE[figure.side])
        if finder := _exposer(game, figure, [foe for foe in foes if foe.fighting]):
            resolution.emit(ev.Remarked(finder.id, f"{finder.name} spots {figure.name}."))
            resolution.lift(figure.id, HIDDEN)


def stays_unaware(resolution: Resolution, unit: UnitId) -> bool:
    """As its turn comes, a dozing unit wakes if it sees a foe, or a friend nearby is in trouble."""
    game = resolution.game
    members = game.members(unit)
    if not any(member.has(UNAWARE) for member in members):
        return False
    for guard in members:
        if any(_disturbs(game, guard, other) for other in game.figures.values()):
            alarm(resolution, guard.id)
            return False
    return all(member.has(UNAWARE) for member in members)


def _disturbs(game: Game, guard: Figure, other: Figure) -> bool:
    if other.status in ("gone", "unseen") or other.role == "captive":
        return False
    near = game.distance(guard, other) <= NEAR
    if other.side != guard.side:
        noticed = near or not gloom_for(game, guard, other.cell)
        return other.standing and other.seen and noticed and sees_cell(game, guard, other.cell)
    return near and (not other.standing or Milestone.PROVOKED.passed(game, other.unit))


class Hide(SharedManeuver):
    kind = "hide"
    title = "Hide"
    text = (
        "{term:Stealth}, in cover or darkness. Foes lose you, and your first attack has the Drop."
    )
    telling = "{name} tries to look like scenery."

    def available(self, game: Game, actor: Figure, target: Figure) -> bool:
        return not actor.has(HIDDEN)

    def vet_on(self, game: Game, actor: Figure, target: Figure) -> None:
        rules_of(game).actions.vet(actor, self.kind)
        if foe := _exposer(game, actor, _known_foes(game, actor)):
            if _sniffs_out(game, foe, actor):
                raise Refusal(f"{foe.name} needs no eyes to find {actor.name}: get further off.")
            raise Refusal(f"{foe.name} has a clear view of {actor.name}: find cover or darkness.")

    def forecast_on(self, game: Game, actor: Figure, target: Figure) -> Forecast:
        check, against = self._checks(game, actor)
        chance = rules_of(game).checks.odds(game, check, against).success
        return Forecast(
            check=check, against=against, chances=(("hidden", chance),), ploy=True,
            impacts=((actor.id, -0.15 * chance),),
        )  # fmt: skip

    def perform_on(self, resolution: Resolution, actor: Figure, target: Figure) -> None:
        check, against = self._checks(resolution.game, actor)
        rules_of(resolution.game).actions.take(resolution, actor.id, self.kind)
        if against:
            contest(resolution, check, against, ResolveHide())
        else:
            attempt(resolution, check, ResolveHide())

    def _checks(self, game: Game, actor: Figure) -> tuple[Check, Check | None]:
        """Stealth, opposed by the keenest active guard nearby if there is one."""
        rules = rules_of(game)
        near = [foe for foe in _known_foes(game, actor) if game.distance(foe, actor) <= NEAR]
        guards = [foe for foe in near if not foe.has(UNAWARE)]
        guard = max(guards, key=lambda foe: profile(game, foe).die("notice"), default=None)
        nearest = guard or next(iter(near), None)
        check = rules.checks.make(game, actor, "stealth", ("hide",), nearest, action=True)
        return check, rules.checks.make(
            game, guard, "notice", ("resist",), actor
        ) if guard else None


@frozen
class ResolveHide(AfterRoll):
    tag = "hiding"

    def run(self, resolution: Resolution, roll: Roll) -> None:
        if roll.degree:
            resolution.give(roll.check.actor, _HIDDEN)

    def stakes(self, game: Game, check: Check) -> Stakes:
        return Stakes("Trying to hide", ("still in plain sight", "hidden"))
