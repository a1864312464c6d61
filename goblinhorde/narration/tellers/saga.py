"""Telling a saga between its adventures: chapters, the War Clock, reputations and the ending."""

from goblinhorde.core.text import count, number
from goblinhorde.model import events as ev
from goblinhorde.narration.tellers.adventure import open_with
from goblinhorde.narration.tellers.page import Page, Tellers
from goblinhorde.rules.war.lookups import campaign_of

tells = Tellers()
# A chapter is headed by its briefing, and closed by its verdict.
tells.silent(
    ev.ChapterBegan, ev.ChapterDecided, ev.ChoreDone, ev.DaysPassed, ev.JobsOffered,
    ev.PartyRefitted, ev.PlaceVisited,
)  # fmt: skip


@tells
def saga_began(page: Page, event: ev.SagaBegan) -> None:
    campaign = page.game.content.campaigns[event.saga.campaign]
    open_with(page, campaign.name, campaign.text)


@tells
def saga_ended(page: Page, event: ev.SagaEnded) -> None:
    open_with(page, event.title, event.text)


@tells
def fallout_settled(page: Page, event: ev.FalloutSettled) -> None:
    game, fallout = page.game, event.fallout
    content, saga = game.content, game.current_saga
    tribes = campaign_of(game).tribes
    if fallout.renown:
        _swing(page, "Renown in the tribe", saga.renown, fallout.renown)
    for id, swing in fallout.standing.items():
        _swing(page, f"Standing with the {tribes[id].name} tribe", saga.standing.get(id, 0), swing)
    for id, swing in fallout.favour.items():
        _swing(page, f"Favour with {content.gods[id].in_words}", saga.favour.get(id, 0), swing)
    for id in fallout.ruins:
        place = content.places[id]
        scar = f"There is a lasting scar on the map {place.at}."
        page.say(f"{place.settlement} is a ruin, and will stay one." if place.settlement else scar)
    for id in fallout.secrets:
        open_with(page, f"A secret: {content.secrets[id].name}", content.secrets[id].text)
    page.close()


def _swing(page: Page, what: str, before: int, swing: int) -> None:
    rises = swing > 0
    page.say(
        f"{what} {'rises' if rises else 'falls'} to {before + swing}.", "good" if rises else "bad"
    )


@tells
def clock_moved(page: Page, event: ev.ClockMoved) -> None:
    cause = "Word of the mayhem spreads" if event.cause == "mayhem" else "The days go by"
    reading = page.game.current_saga.clock + event.ticks
    page.say(f"{cause}: the War Clock moves {count(event.ticks, 'notch', 'notches')} to {reading}.")
    page.close()


@tells
def advanced(page: Page, event: ev.Advanced) -> None:
    page.say(f"{page.name(event.figure)} advances: {event.what}.", "good", event.figure)
    page.close()


@tells
def boss_joined(page: Page, event: ev.BossJoined) -> None:
    followers = len(page.game.members(event.figure)) - 1
    gang = f", with a gang of {number(followers)}" if followers > 0 else ""
    page.say(f"{page.name(event.figure)} joins the party{gang}.", "good", event.figure)
    page.close()


@tells
def title_earned(page: Page, event: ev.TitleEarned) -> None:
    page.say(f"{page.name(event.figure)} is now addressed as {event.title}.", "good", event.figure)
    page.close()
