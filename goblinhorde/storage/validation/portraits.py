"""What can be wrong with a portrait."""

from collections.abc import Iterator

from goblinhorde.core.text import count, did_you_mean
from goblinhorde.model.content import Content
from goblinhorde.model.portraits import ANYBODY, CLEAR, PAINTS, SIZE, Portrait


def portrait_flaws(content: Content, portrait: Portrait) -> Iterator[str]:
    rows = portrait.rows
    if len(rows) != SIZE:
        yield f"its picture has {count(len(rows), 'row')}, and needs {SIZE}"
    for number, row in enumerate(rows[:SIZE], 1):
        if len(row) != SIZE:
            yield f"row {number} of its picture has {count(len(row), 'square')}, and needs {SIZE}"
    if strays := sorted(set("".join(rows)) - {CLEAR, *PAINTS}):
        colours = " ".join(PAINTS)
        yield f"{strays[0]!r} in its picture is no colour; use {colours}, or {CLEAR} for none"
    if not portrait.shows:
        yield "it needs at least one creature, race or kind that it `shows`"
    kinds = (kind for one in content.sheets.values() for kind in one.kinds)
    racial = (kind for race in content.races.values() for kind in race.kinds)
    known = {ANYBODY, *content.sheets, *content.races, *kinds, *racial}
    for id in portrait.shows:
        if id not in known:
            hint = did_you_mean(id, sorted(known))
            yield f"it `shows` {id!r}, which is no creature, boss, race or kind{hint}"
