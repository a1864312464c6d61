"""A breather between scenes. The first is free; a second gives the foes time to wake up."""

from attrs import frozen

from goblinhorde.model import events as ev
from goblinhorde.model.figure import Figure, FigureId
from goblinhorde.model.forecasts import Choice, Prompt
from goblinhorde.model.rolls import Roll
from goblinhorde.model.state import Game
from goblinhorde.model.steps import Step
from goblinhorde.rules.battle.afflictions import expire
from goblinhorde.rules.battle.turn_start import RollRegeneration
from goblinhorde.rules.engine.resolution import AfterRoll, Question, Resolution, Task
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.figures.checks import RollCheck
from goblinhorde.rules.figures.effects import granted, granter, stat
from goblinhorde.rules.figures.party import bosses
from goblinhorde.rules.scenes.trouble import stir_trouble
from goblinhorde.rules.scenes.upshots import recruit_one, upshots_worth, vacancies

POWER_POINTS = 5
_HASTE = "Another breather is not worth alerting the foes."
_RESPITES = {
    "mend": ("{term:Mend a wound}", "Each boss is rid of one.", 0.3),
    "rest": ("Shake off Fatigue", "Everybody has a lie-down.", 0.28),
    "recharge": (f"Regain {POWER_POINTS} Power Points", "Each caster stares at nothing.", 0.15),
    "recruit": ("Recruit a goblin", "Each gang that is short gains one.", 0.2),
}


def _drained(game: Game, figure: Figure) -> int:
    return stat(game, figure, "power-points") - figure.power_points


def _need(game: Game, boss: Figure, respite: str) -> int:
    match respite:
        case "mend":
            return boss.wounds
        case "rest":
            return max(member.fatigue for member in game.members(boss.unit))
        case "recharge":
            return (_drained(game, boss) + POWER_POINTS - 1) // POWER_POINTS
    return max(0, vacancies(game, boss))


def road_steps(game: Game) -> list[Step]:
    """What time alone does for the party, and then its choice of respite."""
    steps: list[Step] = []
    for boss in bosses(game):
        if granted(game, boss, "hourly-healing"):
            steps.append(RollRegeneration(boss.id))
        if granted(game, boss, "boast") and "boast" not in boss.spent:
            steps.append(TellBoast(boss.id))
    return [*steps, OfferRest(bosses(game)[0].id)]


@frozen
class TellBoast(Task):
    tag = "boasting"
    figure: FigureId

    def run(self, resolution: Resolution) -> None:
        boss = resolution[self.figure]
        resolution.emit(
            ev.Spent(boss.id, "boast"),
            ev.Remarked(boss.id, f"{boss.name} tells it again, with more giants in it."),
            ev.LuckChanged(boss.id, 1, granter(resolution.game, boss, "boast")),
        )


@frozen
class OfferRest(Question):
    tag = "resting"
    second: bool = False

    def prompt(self, game: Game) -> Prompt:
        price, terms = upshots_worth(["alert"]) * self.second, rules_of(game).terms
        needs = {id: max(_need(game, boss, id) for boss in bosses(game)) for id in _RESPITES}
        choices = [
            Choice(
                id=id,
                title=terms.fill(title),
                text=terms.sentence(f"rest.{id}", text),
                gain=gain * (1 + 0.2 * needs[id]) + 1.5 * price,
            )
            for id, (title, text, gain) in _RESPITES.items()
            if needs[id]
        ]
        # A free respite is never worth turning down, so with only one there is nothing to ask.
        if self.second or not choices:
            choices.append(Choice(id="press-on", title="Press on", reason=_HASTE))
        if self.second:
            return Prompt("A second breather would alert the foes.", tuple(choices))
        return Prompt("There is time for one breather.", tuple(choices))

    def answer(self, resolution: Resolution, choice: str) -> None:
        if choice == "press-on":
            return
        what = rules_of(resolution.game).terms.fill(_RESPITES[choice][0]).lower()
        resolution.emit(ev.Narrated(f"The party stops for a breather: {what}."))
        if self.second:
            resolution.emit(ev.OmenNoted("alert"))
            stir_trouble(resolution, 1)
        else:
            resolution.then(OfferRest(self.who, second=True))
        for boss in bosses(resolution.game):
            take_respite(resolution, boss, choice)


def take_respite(resolution: Resolution, boss: Figure, respite: str) -> None:
    if not _need(resolution.game, boss, respite):
        return
    if respite in ("mend", "rest") and granted(resolution.game, boss, "own-food"):
        check = rules_of(resolution.game).checks.make(resolution.game, boss, "survival")
        resolution.then(RollCheck(check, ResolveForage(respite)))
    else:
        _benefit(resolution, boss, respite)


@frozen
class ResolveForage(AfterRoll):
    """One who eats only what he found himself gets nothing from a rest on an empty stomach."""

    tag = "foraging"
    respite: str

    def run(self, resolution: Resolution, roll: Roll) -> None:
        boss = resolution[roll.check.actor]
        if roll.degree:
            _benefit(resolution, boss, self.respite)
        else:
            resolution.emit(
                ev.Remarked(boss.id, f"{boss.name} finds nothing fit to eat, and sulks.")
            )


def _benefit(resolution: Resolution, boss: Figure, respite: str) -> None:
    match respite:
        case "mend":
            resolution.emit(ev.Healed(boss.id, 1))
            if not resolution[boss.id].wounds:
                expire(resolution, resolution[boss.id], "healed")
        case "rest":
            tired = (member for member in resolution.game.members(boss.unit) if member.fatigue)
            resolution.emit(*(ev.Fatigued(member.id, -member.fatigue) for member in tired))
        case "recharge":
            resolution.emit(
                ev.PowerPointsChanged(boss.id, min(POWER_POINTS, _drained(resolution.game, boss)))
            )
        case "recruit":
            recruit_one(resolution, boss.id)
