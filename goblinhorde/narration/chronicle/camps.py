"""What a chapter leaves behind: grudges, friends, titles, and new faces in camp."""

from collections.abc import Iterator

from goblinhorde.core.text import join
from goblinhorde.model import events as ev
from goblinhorde.narration.chronicle.notes import ChapterNotes
from goblinhorde.narration.chronicle.paragraphs import ParagraphWriter
from goblinhorde.rules.war.alliances import ALLY, DEVOUT
from goblinhorde.rules.war.lookups import campaign_of

# Of those who earn a surname in one chapter, so many have it told in full.
_SURNAMES_TOLD = 1


def consequences(notes: ChapterNotes) -> Iterator[str]:
    yield from (changed.telling for changed in notes.of(ev.NemesisChanged))
    yield from (closed.telling for closed in notes.of(ev.ThreadClosed))
    yield from (opened.telling for opened in notes.of(ev.ThreadOpened))


def camp_changes(writer: ParagraphWriter, notes: ChapterNotes) -> Iterator[str]:
    surnames = notes.of(ev.SurnameEarned)
    yield from (earned.telling for earned in surnames[:_SURNAMES_TOLD])
    for game, earned in notes.at(ev.TitleEarned)[-1:]:
        wording = writer.vary(
            "{name} is made {title}.", "From now on {name} answers only to {title}.",
            "The tribe now addresses {name} as {title}.",
        )  # fmt: skip
        yield wording.format(name=game.figures[earned.figure].name, title=f'"{earned.title}"')
    if joined := [game.figures[one.figure].name for game, one in notes.at(ev.BossJoined)]:
        verb = writer.vary("join{s} the party", "turn{s} up, and stay{s}", "throw{s} in with you")
        yield f"{join(joined)} {verb.format(s='s' * (len(joined) == 1))}."
    yield from _visits(writer, notes)
    yield from _allegiances(notes)


def _visits(writer: ParagraphWriter, notes: ChapterNotes) -> Iterator[str]:
    campaign = campaign_of(notes.game)
    errands = {
        line: f"call on the {tribe.name} tribe"
        for tribe in campaign.tribes.values()
        for line in (tribe.welcome, tribe.rebuff)
    } | {
        one.offering: f"take an offering to {notes.game.content.gods[id].in_words}"
        for id, one in campaign.shrines.items()
    }
    for line in notes.camp.lines:
        if line in errands and writer.is_new(line):
            when = writer.vary("Afterwards", "Before the next job", "With days in hand,")
            yield from (f"{when} you {errands[line]}.", line)


def _allegiances(notes: ChapterNotes) -> Iterator[str]:
    """Only where a line that counts in the last battle has been crossed."""
    game, before = notes.game, notes.start.saga
    standing, favour = (before.standing, before.favour) if before else ({}, {})
    for id, tribe in campaign_of(game).tribes.items():
        if turn := _crossing(standing.get(id, 0), game.current_saga.standing.get(id, 0), ALLY):
            yield f"The {tribe.name} tribe is {turn.format('your ally', 'at feud with you')}."
    for id in campaign_of(game).shrines:
        if turn := _crossing(favour.get(id, 0), game.current_saga.favour.get(id, 0), DEVOUT):
            god = game.content.gods[id].in_words
            yield f"You are {turn.format('in favour', 'in disgrace')} with {god}."


def _crossing(was: int, now: int, mark: int) -> str:
    """With blanks for the good state and the bad."""
    before, after = ((n >= mark) - (n <= -mark) for n in (was, now))
    blank = "{0}" if (after or before) > 0 else "{1}"
    return "" if before == after else f"{'now' if after else 'no longer'} {blank}"
