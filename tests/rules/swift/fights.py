"""Drawn battles under Swift."""

from goblinhorde.rules.swift.conditions import stagger
from tests.support import drawn


def sheet(figure=None, *, agility=0, brawn=0, guile=0, feats=(), flaws=(), **fields):
    """+0 in everything, with a hatchet and no Karma: Resilience 8, and no reroll is offered."""
    block = {"agility": agility, "brawn": brawn, "guile": guile}
    block |= {"feats": list(feats), "flaws": list(flaws)}
    return drawn.Piece(
        {"gear": ["hatchet"], "swift": block, **fields}, {"luck": 0, **(figure or {})}
    )


def champion(figure=None, **fields):
    return sheet(figure, wild_card=True, **fields)


def given(drawing, *, boss=None, **details):
    """Foes are plain Mooks, unless they are described."""
    mooks = {mark: sheet() for mark in drawing if mark.isalpha() and mark not in drawn.GANG}
    return drawn.given(drawing, ruleset="swift", boss=boss or sheet(), **(mooks | details))


def staggered(fight, *ids):
    return fight.call(lambda resolution: [stagger(resolution, id) for id in ids])


def next_round(fight):
    """Everybody does nothing, until somebody is asked whether to rush."""
    now = fight.game.battle.round
    while fight.game.battle.round == now:
        fight.end_turn()
    return fight


def order(fight):
    return [slot.unit for slot in fight.game.battle.order]
