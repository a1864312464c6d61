"""Telling a journey."""

from goblinhorde.core.text import count
from goblinhorde.model import events as ev
from goblinhorde.model.atlas import Way
from goblinhorde.narration.tellers.adventure import open_with
from goblinhorde.narration.tellers.page import Page, Tellers
from goblinhorde.rules.war.lookups import atlas_of

tells = Tellers()
tells.silent(ev.HexReached)

_WAYS: dict[Way, tuple[str, ...]] = {
    "foot": ("on foot", "on foot, complaining", "in single file, more or less"),
    "wolf": ("at a lope", "at a lope, tongues out"),
    "raft": ("with a raft in mind", "with high hopes of a raft"),
    "swim": ("by water, with no boat", "by the wettest way"),
}


@tells
def set_out(page: Page, event: ev.SetOut) -> None:
    place, way = page.game.content.places[event.place], page.vary(*_WAYS[event.way])
    page.say(f"The party sets out for {place.called} {way}{', and skips lunch' * event.forced}.")
    page.settle()


@tells
def encounter_met(page: Page, event: ev.EncounterMet) -> None:
    encounter = atlas_of(page.game).encounters[event.encounter]
    open_with(page, f"On the way: {encounter.name}", encounter.text)


@tells
def journey_ended(page: Page, event: ev.JourneyEnded) -> None:
    place = page.game.content.places[event.place]
    when = f"After {count(event.days, 'day')}" if event.days else "Before lunch"
    page.say(f"{when}, the party is {place.at}.")
    page.settle()
