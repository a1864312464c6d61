"""The foes' intentions, drawn on the map and put into words."""

from collections.abc import Mapping

from goblinhorde.core.text import count, percent
from goblinhorde.model import commands as cmd
from goblinhorde.model.figure import UNAWARE, Figure, FigureId
from goblinhorde.model.state import Game
from goblinhorde.narration.grammar import familiar
from goblinhorde.narration.marks import marks_of
from goblinhorde.presenter.battle import picture
from goblinhorde.presenter.battle.foresight import Prospect
from goblinhorde.rules import legal
from goblinhorde.rules.battle.weapons import chosen_weapon, delivery
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.tactics.intentions import Intention
from goblinhorde.tactics.rehearsal import Rehearsed

# With more foes than this, those who are only walking would bury the map in arrows.
_CROWD = 8
_VERBS = {"melee": "strike", "thrown": "throw at", "shot": "shoot"}


def with_intentions(
    scene: picture.Picture, view: Game, meant: Mapping[FigureId, Intention], pointed: Figure | None
) -> picture.Picture:
    """Where each will stop, and whom it will go for. The one who is pointed at shows its way."""
    scene = list(scene)
    if pointed and (own := meant.get(pointed.id)):
        picture.blast(scene, own.deed.forecast.area if own.deed else (), "foe")
        picture.footprints(scene, view, own.path, "foe")
    for id, one in meant.items():
        if len(meant) > _CROWD and not (one.target or (pointed and pointed.id == id)):
            continue
        # The prize, or a fallen goblin, matters more than a guess.
        if len(one.path) > 1 and scene[one.path[-1]].ink not in ("gold", "faint"):
            picture.trace(scene, one.path[-1], picture.HEADED + _initial(marks_of(view)[id]), "foe")
    victims = {view.figures[one.target].cell for one in meant.values() if one.target}
    picture.flag(scene, victims, picture.BLAST, "foe")
    return scene


def _initial(mark: str) -> str:
    """What tells it from its neighbours: the 1 of s1, but the A of Al."""
    return mark[0] if mark.istitle() and mark.isalpha() else mark[-1]


def foretold(view: Game, prospect: Prospect, figure: Figure | None) -> str:
    """Such as: Will probably charge Grubnik: hit 61%, wound 24%."""
    if figure is None or not figure.standing:
        return ""
    if figure.id in prospect.dangers:
        hurt = rules_of(view).terms["wounded"]
        return f"Danger: {percent(prospect.dangers[figure.id])} to be {hurt}"
    meant = prospect.intentions.get(figure.id)
    if meant is None:
        return "Will do nothing until alerted." * bool(prospect.dangers and figure.has(UNAWARE))
    will = "If able, will probably" if figure.stunned else "Will probably"
    if meant.deed is None:
        return f"{will} {'move' if len(meant.path) > 1 else 'stay put'}."
    deed = _deed_words(meant.deed, meant)
    chances = meant.deed.forecast.chances[1 if _is_sure(meant.deed) else 0 : 2]
    if not (meant.target and chances):
        return f"{will} {deed}."
    odds = (f"{name} {percent(chance)}" for name, chance in chances)
    return f"{will} {deed}: {', '.join(odds)}."


def _is_sure(deed: Rehearsed) -> bool:
    """It takes no roll, as a breath does not, and so has no odds of working to show."""
    return isinstance(deed.command, cmd.Cast) and not deed.forecast.check


def _name(figure: Figure) -> str:
    return familiar(figure.name) if figure.role == "boss" else figure.name


def _deed_words(deed: Rehearsed, meant: Intention) -> str:
    game, command = deed.before, deed.command
    actor, target = game.figures[command.actor], game.figures.get(meant.target)
    if isinstance(command, cmd.Attack) and target:
        how = delivery(game, actor, target, chosen_weapon(game, command))
        verb = "charge" if how == "melee" and len(meant.path) > 1 else _VERBS[how]
        return f"{verb} {_name(target)}"
    if isinstance(command, cmd.DoStunt):
        return game.board.stunt_at(command.cell).name.lower()
    if isinstance(command, cmd.Leave):
        return "leave"
    if _is_sure(deed) and target:
        caught = (id for id, impact in deed.forecast.impacts if impact > 0 and id != target.id)
        others = sum(game.figures[id].side == target.side for id in caught)
        whom = _name(target) + f" and {count(others, 'other')}" * bool(others)
        return f"use {legal.label(game, command).title} on {whom}"
    return f"try {legal.label(game, command).title}{f' on {target.name}' if target else ''}"
