"""A game as plain text: its story, with or without the dice, and its aftermath."""

from collections.abc import Iterator, Sequence

from goblinhorde.model.commands import BeginSaga
from goblinhorde.model.log import Header, Record
from goblinhorde.model.state import Game
from goblinhorde.narration.retelling.aftermath import Aftermath, aftermath
from goblinhorde.narration.running_story import RunningStory, starts_paragraph


def transcript(
    header: Header,
    records: Sequence[Record],
    start: Game | None = None,
    *,
    dice: bool = False,
    omniscient: bool = False,
) -> Iterator[str]:
    """Lines to print. `records` are those that stand, from `start` or the start of the game."""
    beats = RunningStory.of(header, records, omniscient, start).beats
    for earlier, beat in zip((None, *beats), beats, strict=False):
        heading = beat.tone == "heading"
        if earlier and (heading or starts_paragraph(earlier, beat)):
            yield ""
        yield beat.text if heading else f"  {beat.text}"
        yield from (f"      {line}" for line in beat.details if dice)
    if (start and start.saga) or any(isinstance(one.command, BeginSaga) for one in records):
        # A saga buries its own dead, and tells its own ending.
        return
    ending = aftermath(header, records)
    unfinished = f"The {'adventure' if ending.patron else 'fight'} is not over."
    yield from _ending(ending) if ending.outcome else ("", unfinished)


def _ending(ending: Aftermath) -> Iterator[str]:
    # A patron's verdict is part of the story.
    if ending.text and not ending.patron:
        yield f"  {' '.join(ending.text.split())}"
    yield from ("", "Goals") if ending.goals else ()
    yield from (f"  {one.goal.text} ({one.remark})" for one in ending.goals)
    for heading, tributes in (("The fallen", ending.fallen), ("The rest", ending.survivors)):
        yield from ("", heading) if tributes else ()
        yield from (f"  {one.name}: {one.fate}. {one.epitaph}".rstrip() for one in tributes)
    yield from ("", "Honours") if ending.honours else ()
    yield from (f"  {honour}" for honour in ending.honours)
