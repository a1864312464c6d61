"""Powers that go off by themselves: death throes, auras, and bodies that hurt to hit."""

from attrs import frozen

from goblinhorde.core.grid import NOWHERE
from goblinhorde.model import events as ev
from goblinhorde.model.effects import IN_MELEE, Occasion, Reaction
from goblinhorde.model.figure import Figure, FigureId, MaybeFigureId
from goblinhorde.model.state import Game
from goblinhorde.model.steps import Step
from goblinhorde.rules.battle.afflictions import kind_of
from goblinhorde.rules.battle.powers.effects import unleash
from goblinhorde.rules.battle.powers.spell import Spell
from goblinhorde.rules.engine.resolution import Resolution, Task
from goblinhorde.rules.figures.profile import profile


def reactions_to(game: Game, figure: FigureId, upon: Occasion, other: FigureId = "") -> list[Step]:
    reacts = any(one.upon == upon for one in profile(game, game.figures[figure]).reactions)
    return [TriggerReactions(figure, upon, other)] if reacts else []


def is_spent(owner: Figure, reaction: Reaction) -> bool:
    """Whether it has gone off as often as it can in this round."""
    return _key(reaction) in owner.spent_this_round and not _is_tireless(reaction)


def _key(reaction: Reaction) -> str:
    return f"reaction:{reaction.reaction}"


def _is_tireless(reaction: Reaction) -> bool:
    return reaction.every_time and reaction.upon in IN_MELEE


@frozen
class TriggerReactions(Task):
    """A figure's reactions to one event go off."""

    tag = "reacting"
    figure: FigureId
    upon: Occasion
    other: MaybeFigureId = ""

    def run(self, resolution: Resolution) -> None:
        for reaction in profile(resolution.game, resolution[self.figure]).reactions:
            if reaction.upon == self.upon:
                self._set_off(resolution, reaction)

    def _set_off(self, resolution: Resolution, reaction: Reaction) -> None:
        game, owner = resolution.game, resolution[self.figure]
        power = game.content.powers[reaction.reaction]
        # A body that hurts to hit is no kinder for the blow having felled it.
        able = owner.standing or _is_tireless(reaction) or self.upon == "falling"
        if not able or owner.cell == NOWHERE or is_spent(owner, reaction):
            return
        at = game.figures.get(self.other) if power.target in ("foe", "cone") else owner
        affliction = power.forms[0].affliction
        if at is None or at.cell == NOWHERE or (affliction and at.has(kind_of(affliction))):
            return
        spell = Spell(owner.id, power, power.forms[0], at.cell)
        if self.upon in ("turn-start", "turn-end") and spell.hostile and not spell.victims(game):
            return
        resolution.emit(ev.Spent(owner.id, _key(reaction), this_round=True))
        resolution.emit(ev.Maneuvered(owner.id, power.name, f"{{name}} reacts: {power.name}."))
        unleash(resolution, spell, None)
