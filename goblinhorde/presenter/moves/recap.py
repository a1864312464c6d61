"""What the foes' turn did to the goblins, in one sentence, the worst first."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from goblinhorde.core.text import count, join
from goblinhorde.model.figure import Figure, FigureId
from goblinhorde.model.state import Game
from goblinhorde.narration.grammar import familiar
from goblinhorde.narration.marks import marks_of
from goblinhorde.presenter.moves.happenings import Result, Strike, Walk
from goblinhorde.presenter.moves.recent_moves import SeenMove
from goblinhorde.rules.engine.ruleset import rules_of

# More than these are counted, and not named. A boss always has a clause of his own.
_NAMED = 2


class Recap(NamedTuple):
    text: str = ""
    harmful: bool = False


def recap(turn: Sequence[SeenMove]) -> Recap:
    """It has no text, if nothing was seen to happen."""
    if not turn:
        return Recap()
    seen = [one for move in turn for one in move.seen]
    strikes = [one for one in seen if isinstance(one, Strike) and _at_the_goblins(one)]
    hit = {one.who.id for one in seen if isinstance(one, Result) and one.is_damage and one.harms}
    alike: dict[tuple[FigureId, str], list[Figure]] = {}
    before, after = turn[0].before, turn[-1].after
    for now in after.figures.values():
        was = before.figures.get(now.id)
        if was is None or was.side != "goblins":
            continue
        if fate := ", ".join(_changes(after, was, now)) or "hit" * (now.id in hit):
            if (spent := was.luck - now.luck) > 0 and now.standing:
                fate += f" ({count(spent, *rules_of(after).terms.luck_name)} spent)"
            alike.setdefault((now.id if now.wild_card else "", fate), []).append(now)
    worst_first = sorted(alike, key=lambda key: (not key[0], key[1] != "down"))
    if harms := [_clause(after, alike[key], key[1], strikes) for key in worst_first]:
        return Recap(f"{'; '.join(harms)}.", harmful=True)
    if strikes:
        return Recap(f"{count(len(strikes), 'attack')}, and no harm done.")
    walkers = {one.who.id for one in seen if isinstance(one, Walk) and one.who.side == "foes"}
    return Recap(f"{count(len(walkers), 'foe')} moved, and none attacked." if walkers else "")


def _at_the_goblins(strike: Strike) -> bool:
    if strike.target:
        return strike.target.side == "goblins"
    return strike.attacker is not None and strike.attacker.side == "foes"


def _changes(view: Game, was: Figure, now: Figure) -> Iterator[str]:
    if not was.standing:
        return
    if not now.standing:
        yield "down" if now.status in ("down", "dead") else "gone"
        return
    terms = rules_of(view).terms
    if now.wounds > was.wounds:
        yield f"{terms.suffer_verb} {terms.harm(now.wounds - was.wounds)}"
    yield from (c.name for c in now.conditions if (c.rattled or c.glyph) and not was.has(c.kind))


def _clause(view: Game, goblins: Sequence[Figure], fate: str, strikes: Sequence[Strike]) -> str:
    """Such as "Snik (g3): down, by Sir Aldous (A)". Only a lone attacker is named."""
    if len(goblins) > _NAMED:
        return f"{count(len(goblins), 'goblin')}: {fate}"
    ids = {goblin.id for goblin in goblins}
    aimed = (one.attacker for one in strikes if one.target and one.target.id in ids)
    names = {_marked(view, attacker) if attacker else "somebody unseen" for attacker in aimed}
    blame = f", by {names.pop()}" if len(names) == 1 else ""
    return f"{join([_marked(view, goblin) for goblin in goblins])}: {fate}{blame}"


def _marked(view: Game, figure: Figure) -> str:
    """A boss has no need of his mark, nor of his surname."""
    if figure.role == "boss":
        return familiar(figure.name)
    mark = marks_of(view).get(figure.id)
    return f"{figure.name} ({mark})" if mark else figure.name
