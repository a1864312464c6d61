"""The map in words: what is in a hex, the ways to a place, and the legend."""

from collections.abc import Iterator

from textual.content import Content

from goblinhorde.core.hexes import Hex
from goblinhorde.core.text import count, join
from goblinhorde.model.state import Game
from goblinhorde.rules.saga.travel.dangers import danger
from goblinhorde.rules.saga.travel.itineraries import (
    Itinerary,
    describe_risks,
    timing,
)
from goblinhorde.rules.war.lookups import atlas_of, campaign_of
from goblinhorde.ui.saga.atlas_drawing import SIGNS, ink, sign, wash
from goblinhorde.ui.widgets.text import styled

_DANGERS = (("safe", "$good"), ("uneasy", "$ink"), ("risky", "$gold"), ("deadly", "$bad"))
_GOING = {"open": "", "slow": "half speed", "none": "no walking"}
_ARRIVALS = {"surprise": ("early", "$good"), "alert": ("late", "$bad"), None: ("in time", "")}
_COMPASS = {
    "ne": "north-east", "e": "east", "se": "south-east", "sw": "south-west", "w": "west",
    "nw": "north-west",
}  # fmt: skip
_COMMA = Content(", ")


def heading(game: Game, hex: Hex) -> str:
    atlas = atlas_of(game)
    if place := atlas.place_in.get(hex):
        return game.content.places[place].name
    river = atlas.river_in.get(hex) if atlas.ground(hex).going != "none" else None
    return atlas.rivers[river].name if river else atlas.ground(hex).name


def hex_summary(game: Game, hex: Hex) -> Content:
    """Its ground, its owner and its danger, on one line."""
    atlas = atlas_of(game)
    ground, territory = atlas.ground(hex), atlas.territory(hex)
    standing = game.current_saga.standing.get(territory.tribe or "")
    facts = [
        Content.assemble(
            (ground.name, "bold"), f" ({going})" if (going := _GOING[ground.going]) else ""
        ),
        Content.assemble((territory.name, "bold"), f" ({standing:+})" if standing else ""),
        styled(*_DANGERS[danger(game, hex)]),
    ]
    if hex in atlas.falls:
        facts.append(styled("falls: no rafts", "$water"))
    elif hex in atlas.downstream:
        bearing = atlas.grid.bearing(hex, atlas.downstream[hex])
        facts.append(styled(f"flows {_COMPASS[bearing]}", "$water"))
    return _COMMA.join(facts)


def lore(game: Game, hex: Hex) -> Content:
    atlas = atlas_of(game)
    place = atlas.place_in.get(hex)
    country = f"{atlas.ground(hex).text} {atlas.territory(hex).text}"
    text = game.content.places[place].text if place else country
    return styled(" ".join(text.split()), "italic $faint")


def news_of(game: Game, hex: Hex) -> Content:
    """What the war has to do with a hex."""
    return Content(" ").join(styled(*one) for one in _news(game, hex))


def _news(game: Game, hex: Hex) -> Iterator[tuple[str, str]]:
    saga, campaign, place = game.current_saga, campaign_of(game), atlas_of(game).place_in.get(hex)
    if hex == saga.at:
        yield "You are here.", "bold $goblin"
    if place == atlas_of(game).home:
        yield "Home.", "$goblin"
    for job in (job for job in saga.offers if job.place == place):
        yield f"{job.title}, by day {job.due}.", "bold $foe" if job.episode else "bold $gold"
    if place in saga.ruins:
        yield "The war has left it in ruins.", "$bad"
    for tribe in (tribe for tribe in campaign.tribes.values() if tribe.home == place):
        yield f"Seat of the {tribe.name} tribe.", ""
    if gods := [
        game.content.gods[id].name for id, s in campaign.shrines.items() if s.place == place
    ]:
        yield f"Shrine: {join(gods)}.", ""
    if foes := [one.name for one in saga.memory.at_large if one.place == place]:
        yield f"Last seen here: {join(foes)}.", "$foe"
    if graves := sum(grave.place == place for grave in saga.memory.graves):
        yield f"{count(graves, 'grave')}.", "$faint"


def way_line(game: Game, plan: Itinerary, due_day: int) -> Content:
    day = game.current_saga.day + plan.days
    word, style = _ARRIVALS[timing(day, due_day)] if due_day else ("", "")
    return Content.assemble(
        (f"{plan.title} ", "$gold"),
        (count(plan.days, "day"), "bold"),
        ", " if word else "",
        (word, style),
        (f"  {describe_risks(game, plan)}", "$faint"),
    )


def key_to_signs(*, ascii_only: bool) -> list[Content]:
    names = {"party": "you", "episode": "the war"}
    return [
        Content.assemble(sign(name, ascii_only=ascii_only), (f" {names.get(name, name)}", "$faint"))
        for name in SIGNS
        if name != "trail"
    ]


def key_to_grounds(game: Game, *, ascii_only: bool) -> list[Content]:
    return [
        Content.assemble(
            ((one.ascii if ascii_only else one.look).strip(), ink(one.colour)),
            (f" {one.name.lower()}", "$faint"),
        )
        for one in atlas_of(game).grounds.values()
    ]


def key_to_lands(game: Game) -> list[Content]:
    return [
        Content.assemble(
            (one.symbol, f"{ink(one.colour)} {wash(one.colour)}".strip()),
            (f" {one.name.removesuffix(' land')}", "$faint"),
        )
        for one in atlas_of(game).territories.values()
    ]


def flowed(items: list[Content], width: int) -> list[Content]:
    """As many to a line as fit, and none broken."""
    lines: list[Content] = []
    for item in items:
        if lines and lines[-1].cell_length + 2 + item.cell_length <= width:
            lines[-1] += Content("  ") + item
        else:
            lines.append(item)
    return lines
