"""A chase: the moments, the two sides on a track, and what each runner holds."""

from textual.content import Content
from textual.geometry import clamp

from goblinhorde.core import cards
from goblinhorde.model.figure import Figure
from goblinhorde.model.scene import Unit
from goblinhorde.model.scene_kinds.chase import ChaseScene
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import OTHER_SIDE, Side
from goblinhorde.rules.scenes.kinds.chase.runners import CARRYING, length_of, quarry, runner
from goblinhorde.rules.scenes.kinds.chase.vehicles import loose_vehicles, vehicle_of
from goblinhorde.ui.adventure.boards import party
from goblinhorde.ui.adventure.boards.drawing import (
    Block,
    Board,
    Room,
    beside,
    card,
    centred,
    fitted,
    in_the_middle,
)
from goblinhorde.ui.widgets.text import BLANK, styled

_INKS: dict[Side, str] = {"goblins": "$goblin", "foes": "$foe"}
# In columns: the words before a lane, a point of lead, a pack of runners, and words by a card.
_LABEL, _POINT, _PACK, _CAPTION, _LEAST_CAPTION = 12, 4, 9, 22, 7


def board(game: Game, room: Room) -> Board:
    hunted, length = quarry(game), length_of(game.playing(ChaseScene).act)
    now, width = clamp(game.current_scene.round, 1, length), room.width - _LABEL
    posts = [_PACK + (width - _PACK - 2) * n // length for n in range(1, length + 1)]
    lead = game.playing(ChaseScene).points(hunted) - game.playing(ChaseScene).points(
        OTHER_SIDE[hunted]
    )
    # A tie escapes, so pursuers draw level only once they are a point ahead.
    behind = _POINT * (lead + 1 if game.options.chase_ending else 2)
    lanes = [
        _lane(game, hunted, "Quarry", posts[now - 1], width),
        _lane(game, OTHER_SIDE[hunted], "Pursuers", posts[now - 1] - behind, width),
    ]
    gap = [BLANK] if room.tall else []
    lines = [_ruler(posts, now, width), *gap, *lanes, *gap, *_hands(game, room)]
    return Board(f"Moment {now} of {length}: {_prospect(game, lead)}", lines)


def _prospect(game: Game, lead: int) -> str:
    if not game.options.chase_ending:
        return "unstopped quarry escapes"
    if lead == 0:
        return "level, and a tie escapes"
    return f"{'quarry' if lead > 0 else 'pursuers'} ahead by {abs(lead)}"


def _ruler(posts: list[int], now: int, width: int) -> Content:
    line = BLANK
    for moment, post in enumerate(posts, 1):
        number, ink = f" {moment} ", "$gold" if moment <= now else "$rule"
        road = ("━" if moment <= now else "─") * (post + 2 - len(number) - line.cell_length)
        line += styled(road, ink)
        line += styled(number, "bold reverse $gold" if moment == now else "$faint")
    return fitted(styled("Moment", "$faint"), _LABEL) + fitted(line, width)


def _lane(game: Game, side: Side, role: str, front: int, width: int) -> Content:
    running = (unit for unit in game.current_scene.units.values() if runner(game, unit.id))
    figures = [one for unit in running if unit.side == side for one in game.members(unit.id)]
    figures.sort(key=lambda one: one.wild_card)
    pack = styled("".join(one.mark[:1] for one in figures)[1 - _PACK :], f"bold {_INKS[side]}")
    pack += styled("»" if figures else "", _INKS[side])
    heads = pack.cell_length
    # In the lane, where a small screen has room for them.
    loads = [driven.name.lower() for one in figures if (driven := vehicle_of(game, one))]
    loads += [game.playing(ChaseScene).act.prize for one in figures if one.has(CARRYING)]
    if side == "goblins" and (loose := loose_vehicles(game)):
        loads.append(f"to steal: {', '.join(one.name.lower() for one in loose.values())}")
    pack += styled(f" {', '.join(dict.fromkeys(loads))} "[: width - _PACK] * bool(loads), "$gold")
    start = clamp(front + 1 - heads, 0, width - pack.cell_length)
    ground = "· " * width
    score = str(game.playing(ChaseScene).points(side)) * game.options.chase_ending
    label = Content.assemble((f"{role:9}", _INKS[side]), (score, "bold"))
    rest = ground[start + pack.cell_length : width]
    return fitted(label, _LABEL) + styled(ground[:start], "$rule") + pack + styled(rest, "$rule")


def _holding(game: Game, unit: Unit) -> str | None:
    """A card if the ruleset deals them, and otherwise its word for a place in the order."""
    scene = game.playing(ChaseScene)
    if unit.id in scene.hands:
        return cards.face(held) if (held := scene.hands[unit.id]) else ""
    waiting = None if runner(game, unit.id) else ""
    return next((slot.label for slot in scene.order if slot.unit == unit.id), waiting)


def _hands(game: Game, room: Room) -> Block:
    units = sorted(game.current_scene.units.values(), key=lambda unit: unit.side != "goblins")
    share = room.width // max(len(units), 1)
    blocks = [_hand(game, unit, share - 1, tall=room.tall) for unit in units]
    return in_the_middle(beside(blocks), room.width)


def _hand(game: Game, unit: Unit, width: int, *, tall: bool) -> Block:
    label, figure = _holding(game, unit), runner(game, unit.id)
    face = card(label, tall=tall)
    name = styled(unit.name, f"bold {_INKS[unit.side]}" if figure else "$faint")
    notes = _notes(game, figure, label) if figure else [styled("out of it", "$faint")]
    room = min(_CAPTION, width - face[0].cell_length - 1)
    if room < _LEAST_CAPTION:
        return [centred(line, width) for line in (*face, name)]
    if name.cell_length > room:
        name = name.split(" ")[0] if name.plain.count(" ") == 1 and unit.side == "goblins" else name
    words = [*[BLANK] * tall, name, *notes[: len(face) - 1 - tall]]
    return beside([face, [fitted(line, room) for line in words]])


def _notes(game: Game, figure: Figure, label: str | None) -> Block:
    heads = len(game.members(figure.unit))
    state = party.health(game, figure)
    if not figure.wild_card and heads > 1:
        state = styled(f"×{heads} ", "$faint") + state
    passing = [one.name for one in figure.conditions if not one.rattled and one.until == "scene"]
    words = ["no card"] * (label == "") + passing
    return [state, styled(", ".join(words), "$gold")]
