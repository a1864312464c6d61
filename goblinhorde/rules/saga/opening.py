"""The start of a saga: the prologue, and straight on into the first episode."""

from itertools import count

from attrs import evolve, frozen

from goblinhorde.core import limits
from goblinhorde.core.grid import NOWHERE
from goblinhorde.core.refusal import Refusal
from goblinhorde.model import events as ev
from goblinhorde.model.commands import BeginSaga
from goblinhorde.model.content import Content
from goblinhorde.model.entries import Creature
from goblinhorde.model.saga import Saga
from goblinhorde.model.scene import Road
from goblinhorde.rules.battle.muster import muster_boss
from goblinhorde.rules.building.builder import builder_for
from goblinhorde.rules.engine.resolution import Resolution, Task
from goblinhorde.rules.figures.names import NUMERALS, extended
from goblinhorde.rules.saga.camp import MakeCamp
from goblinhorde.rules.saga.chapters import PauseToRead, begin_chapter
from goblinhorde.rules.saga.jobs import episode_job
from goblinhorde.rules.war.lookups import campaign_of


def begin_saga(resolution: Resolution, command: BeginSaga) -> None:
    content = resolution.game.content
    campaign = content.campaigns.get(command.campaign)
    if resolution.game.adventure:
        raise Refusal("This game has already begun.")
    if not 1 <= len(command.bosses) <= limits.BOSSES:
        raise Refusal(f"A party has from 1 to {limits.BOSSES} bosses.")
    if campaign is None or not all(boss in content.bosses for boss in command.bosses):
        raise Refusal("The campaign and its bosses must be introduced first.")
    atlas, sheets = content.atlases[campaign.atlas], _own_sheets(content, command.bosses)
    saga = Saga(
        campaign=campaign.id, atlas=atlas.id, difficulty=command.difficulty,
        at=atlas.sites[atlas.home], visited=(atlas.home,), served=tuple(sheets),
    )  # fmt: skip
    resolution.emit(
        ev.Introduced(Content(bosses=sheets)),
        ev.AdventureBegan(campaign.name),
        ev.SceneBegan(Road()),
        ev.SagaBegan(saga),
    )
    for place, sheet in enumerate(sheets.values(), 1):
        muster_boss(resolution, sheet, NOWHERE, str(place) * (len(sheets) > 1))
    resolution.then(
        PauseToRead(resolution.game.party.bosses[0], "Begin"), BeginFirstChapter(), MakeCamp()
    )


def _own_sheets(content: Content, bosses: tuple[str, ...]) -> dict[str, Creature]:
    """Each boss will grow in his own way, under the rules being played, even if he is a twin."""
    builder, sheets = builder_for(content), dict[str, Creature]()
    for place, id in enumerate(bosses, 1):
        sheet = content.bosses[id]
        if elders := bosses[: place - 1].count(id):
            ids = (f"{id[:48]}-{number}" for number in count(place))
            free = next(one for one in ids if one not in sheets and one not in content.sheets)
            name = extended(sheet.name, NUMERALS[elders])
            sheet = evolve(sheet, id=free, name=name, gang_names=())
        sheets[sheet.id] = sheet if builder.owns(sheet) else builder.adopted(sheet)
    return sheets


@frozen
class BeginFirstChapter(Task):
    tag = "enlisting"

    def run(self, resolution: Resolution) -> None:
        begin_chapter(
            resolution, episode_job(resolution.game, campaign_of(resolution.game).episodes[0])
        )
