"""Scenes that are settled by a count: a task, a quick skirmish and a parley."""

from textual.content import Content
from textual.geometry import clamp

from goblinhorde.core import cards
from goblinhorde.core.text import count, join
from goblinhorde.model.adventure_defs import ParleyDef, TaskDef
from goblinhorde.model.figure import Figure
from goblinhorde.model.state import Game
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.scenes import parley as talks
from goblinhorde.rules.scenes import task as work
from goblinhorde.rules.scenes.quick_skirmish import breaking_point
from goblinhorde.ui.adventure.boards import party
from goblinhorde.ui.adventure.boards.drawing import (
    Block,
    Board,
    Room,
    beside,
    boxes,
    card,
    centred,
    framed,
    in_the_middle,
    labelled,
    wrapped,
)
from goblinhorde.ui.widgets.text import BLANK, styled


def task(game: Game, room: Room) -> Board:
    scene, tall = game.mapless_scene, room.tall
    done, held = min(scene.points("goblins"), work.SUCCESSES), next(iter(scene.hands.values()), "")
    traits = join(
        [*dict.fromkeys(map(rules_of(game).terms.trait_name, game.playing(TaskDef).traits))], "or"
    )
    club = styled("A Club: trouble!", "bold $bad") if cards.is_club(held) else BLANK
    ticks = boxes(done, work.SUCCESSES, "$good", tall=tall)
    clock = boxes(scene.round, work.ROUNDS, "$gold", tall=tall)
    tallies = [
        *labelled("Successes", ticks, f"{done} of {work.SUCCESSES}"),
        *labelled("Rounds", clock, f"{scene.round} of {work.ROUNDS}"),
        *labelled("Takes", [Content(traits)]),
    ]
    face = card(cards.face(held) if held else None, tall=tall)
    trouble = [*[BLANK] * (len(face) // 2), centred(club, 16)]
    lines = in_the_middle(beside([tallies, face, trouble], 2), room.width)
    return Board(f"{done} of {work.SUCCESSES} done", lines)


def quick_skirmish(game: Game, room: Room) -> Board:
    tokens, inside = game.mapless_scene.points("foes"), min(44, (room.width - 13) // 2)
    ours = [one for one in game.figures.values() if one.side == "goblins"]
    standing = count(len(game.standing("goblins")), "goblin")
    foes = join(list(dict.fromkeys(_foe_name(game, one) for one in game.standing("foes"))))

    def camp(heading: str, pieces: Content, note: str, ink: str) -> Block:
        rows = [
            styled(heading, f"bold {ink}"),
            *[BLANK] * room.tall,
            *(wrapped(pieces, inside - 2, 1 + room.tall) or [BLANK]),
            *[BLANK] * room.tall,
            *wrapped(styled(note, "$faint"), inside - 2, 1 + room.tall),
        ]
        return framed((centred(row, inside) for row in rows), inside, ink, 3 + 4 * room.tall)

    crowd = Content(" ").join(map(party.badge, ours))
    if crowd.cell_length > (inside - 2) * (1 + room.tall):
        crowd = Content("").join(party.badge(one)[:1] for one in ours)
    breaks = f", breaking at {point}" if (point := breaking_point(game)) and foes else ""
    goblins = camp(standing, crowd, "", "$goblin")
    pile = camp(count(tokens, "token") + breaks, styled("● " * tokens, "$foe"), foes, "$foe")
    against = [*[BLANK] * (len(pile) // 2), styled("against", "$faint")]
    lines = in_the_middle(beside([goblins, against, pile]), room.width)
    return Board(f"Round {max(game.current_scene.round, 1)}", lines)


def _foe_name(game: Game, foe: Figure) -> str:
    return game.current_scene.units[foe.unit].name


def parley(game: Game, room: Room) -> Board:
    scene, margin = game.mapless_scene, game.mapless_scene.points("goblins")
    marks = range(clamp(margin, -talks.EXCHANGES, 0), max(margin, talks.BARGAIN) + 1)
    step = min(14, room.width // len(marks))
    deal = talks.deal_at(game.playing(ParleyDef))
    names = {0: "no deal", talks.BARGAIN: "bargain", deal: "deal"}

    def notch(mark: int) -> Block:
        ink = "$gold" if mark >= talks.BARGAIN else "$good" if mark >= deal else "$faint"
        rail = "━" if mark >= deal else "─"
        number = styled(f" {mark} ", f"bold {'reverse ' * (mark == margin)}{ink}")
        left = (step - number.cell_length) // 2
        right = step - left - number.cell_length
        return [
            centred(styled("▼" if mark == margin else "", "bold $goblin"), step),
            styled(rail * left, ink) + number + styled(rail * right, ink),
            centred(styled(names.get(mark, ""), ink), step),
        ]

    listener = next((one.name for one in game.figures.values() if one.side == "foes"), "")
    talk = Content.assemble(
        ("With ", "$faint"), (listener, "bold $foe"), ("   Exchange ", "$faint")
    )
    talk += boxes(scene.round, talks.EXCHANGES, "$gold", tall=False)[0]
    scale = in_the_middle(beside([notch(mark) for mark in marks], 0), room.width)
    lines = [centred(talk, room.width), *[BLANK] * room.tall, *scale]
    return Board(f"Margin {margin}", lines)
