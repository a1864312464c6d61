"""Scenes that are laid out as cards: an ambush's traps, a hazard's approaches, an interlude."""

from textual.content import Content

from goblinhorde.core import cards
from goblinhorde.core.text import count, percent
from goblinhorde.model.adventure_defs import AmbushDef, Approach, HazardDef, Trap
from goblinhorde.model.state import Game
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.figures.party import bosses
from goblinhorde.rules.scenes.ambush import time_for_traps
from goblinhorde.rules.scenes.hazard import approach_check
from goblinhorde.rules.scenes.interlude import THEMES
from goblinhorde.rules.scenes.upshots import describe
from goblinhorde.ui.adventure.boards import party
from goblinhorde.ui.adventure.boards.drawing import (
    Block,
    Board,
    Room,
    beside,
    card,
    centred,
    face_width,
    in_the_middle,
    spread_of,
    wrapped,
)
from goblinhorde.ui.widgets.text import BLANK, spread, styled

# By how well a trap was made.
_STATES = {
    None: ("", "$faint"),
    0: ("bungled", "$bad"),
    1: ("set", "$good"),
    2: ("set, and nasty", "$gold"),
}


def ambush(game: Game, room: Room) -> Board:
    traps, made = game.playing(AmbushDef).traps, game.mapless_scene.traps
    width = face_width(room, len(traps))
    faces = [_trap(game, trap, made.get(str(n)), width, room) for n, trap in enumerate(traps)]
    foes = (one for one in game.figures.values() if one.side == "foes")
    coming = Content("  ").join(
        party.badge(foe) + (" " + party.health(game, foe).plain if foe.wounds else "")
        for foe in foes
    )
    lines = [
        *in_the_middle(spread_of(faces, width), room.width),
        *[BLANK] * room.tall,
        centred(styled("Coming this way  ", "$faint") + coming, room.width),
    ]
    return Board(f"{len(made)} of {count(time_for_traps(game), 'trap')} tried", lines)


def _trap(game: Game, trap: Trap, degree: int | None, width: int, room: Room) -> tuple[Block, str]:
    state, ink = _STATES[degree]
    gap = [BLANK] if room.tall else []
    name = [*wrapped(styled(trap.name, "bold"), width, 2), BLANK][:2]
    harm = Content(f"{trap.damage} to {count(trap.victims, 'foe')}")
    last = (
        styled(state, f"bold {ink}")
        if state
        else styled(rules_of(game).terms.trait_name(trap.trait), "$faint")
    )
    return [*name, *gap, harm, *gap, last], ink


def hazard(game: Game, room: Room) -> Board:
    approaches = game.playing(HazardDef).approaches
    width = face_width(room, len(approaches))
    faces = [(_approach(game, approach, width, room), "$faint") for approach in approaches]
    return Board("One roll", in_the_middle(spread_of(faces, width), room.width))


def _approach(game: Game, approach: Approach, width: int, room: Room) -> Block:
    # Once the roll is made, its odds are gone, and the ones that could be worked out would mislead.
    open = bosses(game) and not game.current_scene.outcome
    chance = (
        rules_of(game).checks.odds(game, approach_check(game, approach)).success if open else None
    )
    odds = BLANK if chance is None else styled(percent(chance), "bold $gold")
    # Every name takes as many lines as the longest, so that the odds stand in a row.
    names = (styled(one.name, "bold") for one in game.playing(HazardDef).approaches)
    depth = max(len(wrapped(name, width, 2)) for name in names)
    lines = [
        *[*wrapped(styled(approach.name, "bold"), width, depth), BLANK][:depth],
        spread(styled(rules_of(game).terms.trait_name(approach.trait), "$faint"), odds, width),
    ]
    if room.tall:
        filled = round(width * (chance or 0))
        bar = Content.assemble(("━" * filled, "$gold"), ("·" * (width - filled), "$rule"))
        lines += BLANK if chance is None else bar, BLANK
    for sign, upshots, ink in (("+", approach.prize, "$good"), ("-", approach.price, "$bad")):
        words = describe(game, upshots).replace(" in the next fight", "")
        lines += wrapped(styled(f"{sign} {words}" if words else "", ink), width, 2 + room.tall)
    return lines


def interlude(game: Game, room: Room) -> Board:
    held = next(iter(game.mapless_scene.hands.values()), "")
    themes = {suit[0].upper(): theme for suit, theme in THEMES.items()}

    def legend(suit: str) -> Content:
        called_for = held[-1:] == suit or cards.is_joker(held)
        words = f" {cards.SUITS[suit]} {themes[suit]} "
        return styled(words, "bold reverse $gold" if called_for else "$faint")

    face = card(cards.face(held) if held else None, tall=room.tall)
    words = [*[BLANK] * (len(face) // 2), Content(" ").join(map(legend, themes))]
    reward = f"A tale earns a {rules_of(game).terms.luck_name[0]}"
    return Board(reward, in_the_middle(beside([face, words], 3), room.width))
