"""How the party stands: on one line, on two for each boss, or at length."""

from collections.abc import Iterator

from textual.content import Content

from goblinhorde.core.text import capital, join
from goblinhorde.model.figure import Figure
from goblinhorde.model.state import Game
from goblinhorde.narration.grammar import familiar
from goblinhorde.narration.marks import marks_of
from goblinhorde.presenter.battle.focus import condition_words
from goblinhorde.presenter.battle.picture import FALLEN_GOBLIN, ink_of
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.figures.profile import profile
from goblinhorde.ui.adventure.boards.drawing import Block, fitted
from goblinhorde.ui.battle.captions import luck
from goblinhorde.ui.widgets.text import BLANK, spread, styled

_GAP = Content("   ")


def leaders(game: Game) -> list[Figure]:
    """The bosses, standing or not."""
    return [game.figures[id] for id in game.party.bosses if id in game.figures]


def followers(game: Game, boss: Figure) -> list[Figure]:
    return [one for one in game.figures.values() if one.unit == boss.unit and one.role != "boss"]


def health(game: Game, figure: Figure) -> Content:
    hurt = figure.wounds or figure.fatigue or not figure.standing
    rattled = next((one.name for one in figure.conditions if one.rattled), "")
    words = [
        rules_of(game).sheets.summary(game, figure).health * bool(hurt or not rattled),
        rattled,
    ]
    return styled(", ".join(filter(None, words)), "bold $bad" if hurt or rattled else "$faint")


def badge(game: Game, figure: Figure) -> Content:
    if not figure.standing:
        return styled(FALLEN_GOBLIN, "$faint")
    return styled(marks_of(game)[figure.id], f"bold ${ink_of(figure)}")


def _name(game: Game, boss: Figure) -> Content:
    return badge(game, boss) + styled(f" {boss.name}", "bold $goblin")


def _fact(label: str, value: Content | str) -> Content:
    return styled(f"{label} ", "$faint") + value


def _stores(game: Game, boss: Figure) -> list[Content]:
    power = [_fact("Power", str(boss.power_points))] if profile(game, boss).arcana else []
    return [luck(game, boss), _fact("Knick-knacks", str(boss.knick_knacks)), *power]


def _gang(game: Game, boss: Figure) -> Content:
    return _fact(
        "Gang", Content(" ").join(badge(game, one) for one in followers(game, boss)) or "none"
    )


def _heads(game: Game, boss: Figure) -> int:
    return sum(one.standing for one in followers(game, boss))


def strip(game: Game, width: int) -> Content:
    """The fullest of five wordings that fits."""

    def wordings(boss: Figure) -> list[Content]:
        name, hurts = _name(game, boss), health(game, boss)
        pips = styled("●" * min(boss.luck, 5) or "○", "$gold")
        gang = styled(f"+{_heads(game, boss)}", "$faint")
        harm = [hurts] if boss.wounds or boss.fatigue or not boss.standing else []
        return [
            _GAP.join([name + " " + hurts, *_stores(game, boss), _gang(game, boss)]),
            Content(" ").join([name, hurts, pips, gang]),
            Content(" ").join([styled(familiar(boss.name), "bold $goblin"), *harm, pips, gang]),
            Content(" ").join([badge(game, boss), *harm, pips]),
            badge(game, boss) + styled("!" * len(harm), "bold $bad"),
        ]

    lines = [_GAP.join(parts) for parts in zip(*map(wordings, leaders(game)), strict=True)]
    fitting = next((line for line in lines if line.cell_length <= width), None)
    return fitted(fitting or (lines[-1] if lines else BLANK), width)


def roster(game: Game, width: int) -> Block:
    """A line for each boss, and in a small party a second for the gang's names."""
    lines: Block = []
    for boss in leaders(game):
        facts = [_name(game, boss) + " " + health(game, boss), *_stores(game, boss)]
        names = join([one.name for one in followers(game, boss) if one.standing])
        if len(leaders(game)) > 2:
            lines.append(Content("  ").join([*facts, _fact("Gang", str(_heads(game, boss)))]))
        else:
            lines += _GAP.join(facts), Content("  ") + _fact("Gang", names or "none")
    return [fitted(line, width) for line in lines]


def at_length(game: Game, width: int, height: int) -> Block:
    """For a side panel. The less room, the less is said of each, but no boss is left out."""
    for named in (True, False):
        lines = [line for boss in leaders(game) for line in _account(game, boss, width, named)]
        if len(lines[:-1]) <= height:
            return lines[:-1]
    lines = [line for boss in leaders(game) for line in _in_brief(game, boss, width)]
    return lines if len(lines) <= height else lines[::2]


def _in_brief(game: Game, boss: Figure, width: int) -> Block:
    heads = styled(f" +{_heads(game, boss)}", "$faint")
    return [spread(_name(game, boss) + heads, health(game, boss), width), _purse(game, boss, width)]


def _purse(game: Game, boss: Figure, width: int) -> Content:
    """Where there is no room for all three, knick-knacks matter least in a scene."""
    stores = _stores(game, boss)
    line = Content("  ").join(stores)
    return fitted(line if line.cell_length <= width else Content("  ").join(stores[::2]), width)


def _account(game: Game, boss: Figure, width: int, named: bool) -> Iterator[Content]:
    yield spread(_name(game, boss), health(game, boss), width)
    yield _purse(game, boss, width)
    if not named:
        yield from (fitted(_gang(game, boss), width), BLANK)
        return
    defences = rules_of(game).sheets.summary(game, boss).defences
    yield fitted(Content("  ").join(_fact(name, value) for name, value in defences), width)
    for condition in boss.conditions:
        words = condition_words(game, condition)
        name = capital(condition.name)
        yield from Content.assemble((name, "$gold"), f": {words}" if words else "").wrap(width)
    gear = [game.content.gear[id].name for id in dict.fromkeys(boss.gear)]
    yield from _fact("Gear", ", ".join(gear) or "none").wrap(width)
    for one in followers(game, boss):
        name_line = Content("  ") + fitted(badge(game, one), 3) + one.name
        yield spread(name_line, health(game, one), width)
    yield BLANK
