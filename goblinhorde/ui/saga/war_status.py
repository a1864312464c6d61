"""How the war stands, at a glance: the day, the War Clock, renown, and who is on your side."""

from textual.content import Content

from goblinhorde.core.text import title
from goblinhorde.model.fallout import MOST_REGARD
from goblinhorde.model.state import Game
from goblinhorde.narration.grammar import familiar
from goblinhorde.rules.war.lookups import campaign_of
from goblinhorde.rules.war.renown import TITLES, rung
from goblinhorde.ui.adventure.boards import party
from goblinhorde.ui.widgets.text import spread, styled

_MOST_NOTCHES = 21


def clock_face(game: Game) -> Content:
    """A notch for each reading. Those that set off an episode stand out."""
    marks, now = {episode.mark for episode in campaign_of(game).episodes}, game.current_saga.clock
    first = max(1, min(now - _MOST_NOTCHES // 2, max(marks) - _MOST_NOTCHES + 1))
    notches = range(first, min(max(marks), first + _MOST_NOTCHES - 1) + 1)
    return Content("").join(
        styled("◆" if notch in marks else "━", "bold $foe")
        if notch <= now
        else styled("○" if notch in marks else "·", "$faint")
        for notch in notches
    )


def calendar(game: Game) -> Content:
    saga = game.current_saga
    return Content.assemble(
        ("Day ", "$faint"), (str(saga.day), "bold"), ("  War Clock ", "$faint"),
        (f"{saga.clock} ", "bold"), clock_face(game),
    )  # fmt: skip


def renown(game: Game) -> Content:
    points = game.current_saga.renown
    following = TITLES[rung(points) + 1 :]
    goal = f"/{following[0].renown}" if following else ""
    return Content.assemble(
        (title(TITLES[rung(points)].name), "bold $gold"), ("  Renown ", "$faint"), str(points),
        (goal, "$faint"),
    )  # fmt: skip


def regard(points: int) -> Content:
    style = "bold $good" if points > 0 else "bold $bad" if points else "$faint"
    return styled(f"{points:+}" if points else " 0", style)


def gauge(points: int) -> Content:
    """It fills from the middle: leftwards for a grudge."""
    against, in_favour = max(0, -points), max(0, points)
    return Content.assemble(
        ("·" * (MOST_REGARD - against), "$faint"), ("●" * against, "$bad"), ("│", "$faint"),
        ("●" * in_favour, "$good"), ("·" * (MOST_REGARD - in_favour), "$faint"),
    )  # fmt: skip


def tribes(game: Game) -> list[tuple[str, int]]:
    names = {id: tribe.name for id, tribe in campaign_of(game).tribes.items()}
    return _regards(names, game.current_saga.standing)


def gods(game: Game) -> list[tuple[str, int]]:
    names = {id: game.content.gods[id].name for id in campaign_of(game).shrines}
    return _regards(names, game.current_saga.favour)


def _regards(names: dict[str, str], points: dict[str, int]) -> list[tuple[str, int]]:
    return [(name.removeprefix("The "), points.get(id, 0)) for id, name in names.items()]


def opinions(game: Game) -> list[Content]:
    """Of those tribes and gods that have one, the strongest first."""
    held = sorted(
        (one for one in tribes(game) + gods(game) if one[1]), key=lambda one: -abs(one[1])
    )
    return [Content.assemble((f"{name} ", "$faint"), regard(points)) for name, points in held]


def party_lines(game: Game, width: int) -> list[Content]:
    """A short line for each boss."""
    lines = []
    for boss in party.leaders(game):
        gang = sum(one.standing for one in party.followers(game, boss))
        heads, health = styled(f" +{gang}" if gang else "", "$faint"), party.health(game, boss)
        name, room = styled(boss.name, "bold $goblin"), width - len(heads) - len(health) - 1
        name = name if name.cell_length <= room else styled(familiar(boss.name), "bold $goblin")
        lines.append(spread(name + heads, health, width))
    return lines
