"""A nemesis on the table: what he brings with him, whom he wants, and what he has to say."""

from attrs import evolve

from goblinhorde.model.effects import Bonus
from goblinhorde.model.events import NemesisReturned, Spent
from goblinhorde.model.figure import UNAWARE, Condition, Figure
from goblinhorde.model.saga_memory import GRUDGE
from goblinhorde.model.state import Game
from goblinhorde.rules.engine.resolution import Resolution
from goblinhorde.rules.figures.saga_lines import about, deal, line

_SPITE = Bonus(1, on=("attack", "damage"))


def as_remembered(game: Game, figure: Figure) -> Figure:
    """A foe who is being mustered, with his scars, lessons and grudge if he is a nemesis."""
    nemesis = game.saga.memory.nemesis(figure.name) if game.saga else None
    if nemesis is None or figure.side != "foes":
        return figure
    grudge = Condition(
        GRUDGE, "Grudge", "ever", (_SPITE,), against=nemesis.grudge,
        text=f"Goes for {nemesis.grudge_name}, with +1 to hit and to damage.",
    )  # fmt: skip
    marks = (grudge, *nemesis.lessons, *nemesis.scars)
    return evolve(figure, conditions=(*figure.conditions, *marks))


def grudge_of(game: Game, figure: Figure) -> Figure | None:
    """The goblin whom a nemesis is after, if that one is standing where he can be seen."""
    grudge = figure.condition(GRUDGE) if figure.conditions else None
    goblin = game.figures.get(grudge.against) if grudge else None
    return goblin if goblin and goblin.standing and goblin.side != figure.side else None


def air_grudges(resolution: Resolution) -> None:
    """Each nemesis has his say once in an adventure, as soon as he is awake and in view."""
    saga, content = resolution.game.saga, resolution.game.content
    for nemesis in saga.memory.at_large if saga else ():
        foe = next((f for f in resolution.game.standing("foes") if f.name == nemesis.name), None)
        if foe is None or not foe.seen or foe.has(UNAWARE) or _has_spoken(resolution.game, foe):
            continue
        words = about(nemesis) | {
            "about": nemesis.inherited_from,
            "scar": content.mementos[nemesis.scars[-1].about].text,
        }
        said = [
            line(resolution, "entrance", words),
            line(resolution, "inherited-grudge" if nemesis.inherited_from else "grudge", words),
            *(
                deal(resolution, one.kind, content.lessons[one.about].lines)
                for one in nemesis.lessons[-1:]
            ),
        ]
        resolution.emit(Spent(foe.id, GRUDGE), NemesisReturned(foe.id, " ".join(said)))


def _has_spoken(game: Game, foe: Figure) -> bool:
    """He is a new figure in each scene that he is written into."""
    figures = game.everyone.values()
    return any(GRUDGE in one.spent for one in figures if one.name == foe.name)
