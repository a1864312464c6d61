"""Taking Advances in camp, and learning the powers that they make room for."""

from attrs import evolve, frozen

from goblinhorde.core.caching import Cache
from goblinhorde.core.text import count, title
from goblinhorde.model.content import Content
from goblinhorde.model.entries import Creature
from goblinhorde.model.events import Advanced
from goblinhorde.model.forecasts import Choice, Prompt
from goblinhorde.model.powers import Power
from goblinhorde.model.state import Game
from goblinhorde.rules.building.advances import Advance
from goblinhorde.rules.building.builder import builder_for
from goblinhorde.rules.building.requirements import power_slots, power_unmet
from goblinhorde.rules.engine.resolution import Question, Resolution
from goblinhorde.rules.saga.refit import rewrite

_NOTHING = Choice(id="later", title="Not now")


def _sheet(game: Game, figure: str) -> Creature:
    return game.content.bosses[game.figures[figure].creature]


_ADVANCES = Cache[str, dict[str, Advance]]()


def _open_to(content: Content, sheet: Creature) -> dict[str, Advance]:
    """By the id of the choice, the most fitting first."""

    def ranked() -> dict[str, Advance]:
        builder = builder_for(content)
        advances = builder.ranked(sheet, builder.advances(sheet))
        return {f"take:{one.label(content)}": one for one in advances}

    return _ADVANCES.get(content, sheet.id, ranked)


@frozen
class ChooseAdvance(Question):
    tag = "advancing"

    def prompt(self, game: Game) -> Prompt:
        content, sheet = game.content, _sheet(game, self.who)
        choices = [
            Choice(id=id, title=one.label(content), text=_about(content, one), gain=1 / place)
            for place, (id, one) in enumerate(_open_to(content, sheet).items(), 1)
        ]
        left = count(builder_for(content).advances_left(sheet), "Advance")
        text = f"{sheet.name} is {title(sheet.rank)}, with {sheet.xp} XP, and has {left} to take."
        return Prompt(text, (*choices, _NOTHING))

    def gives(self, game: Game, choice: str) -> Advance | None:
        return _open_to(game.content, _sheet(game, self.who)).get(choice)

    def answer(self, resolution: Resolution, choice: str) -> None:
        if choice == _NOTHING.id:
            return
        content, sheet = resolution.game.content, _sheet(resolution.game, self.who)
        advance = _open_to(content, sheet)[choice]
        rewrite(resolution, builder_for(content).advanced(sheet, advance))
        resolution.emit(Advanced(self.who, advance.label(content)))
        resolution.then(ChoosePower(self.who), self)


def _about(content: Content, advance: Advance) -> str:
    return content.edges[advance.edge].text if advance.edge else ""


def _learnable(content: Content, sheet: Creature) -> list[Power]:
    if len(sheet.powers) >= power_slots(content, sheet):
        return []
    unknown = (power for power in content.powers.values() if power.id not in sheet.powers)
    return [power for power in unknown if not any(power_unmet(content, sheet, power))]


@frozen
class ChoosePower(Question):
    tag = "learning"

    def prompt(self, game: Game) -> Prompt:
        sheet = _sheet(game, self.who)
        choices = (
            Choice(
                id=f"learn:{power.id}",
                title=power.name,
                text=power.text,
                gain=0.5 + 0.5 * any(form.damage for form in power.forms),
            )
            for power in _learnable(game.content, sheet)
        )
        return Prompt(f"{sheet.name} has room for another power.", (*choices, _NOTHING))

    def gives(self, game: Game, choice: str) -> Power | None:
        return game.content.powers.get(choice.partition(":")[2])

    def answer(self, resolution: Resolution, choice: str) -> None:
        if (power := self.gives(resolution.game, choice)) is None:
            return
        sheet = _sheet(resolution.game, self.who)
        rewrite(resolution, evolve(sheet, powers=(*sheet.powers, power.id)))
        resolution.emit(Advanced(self.who, f"the power {power.name}"))
        resolution.then(self)
