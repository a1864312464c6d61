"""The end of a chapter, while those who departed in it are still known."""

from goblinhorde.model.events import RollCalled
from goblinhorde.rules.memory.graveyard import bury_the_dead
from goblinhorde.rules.memory.nemeses import settle_nemeses
from goblinhorde.rules.memory.notes import faded_habits
from goblinhorde.rules.memory.threads import close_threads, open_threads, welcome_back
from goblinhorde.rules.memory.veterans import honour_veterans, service_now
from goblinhorde.rules.saga.war import next_episode
from goblinhorde.rules.table import Table


def remember(table: Table, *, won: bool) -> None:
    """For a party that still has a boss, once the chapter's fallout has been settled."""
    bury_the_dead(table)
    settle_nemeses(table)
    service, thread = service_now(table.game), table.game.war.chapters[-1].job.thread
    if won and thread and thread.kind == "lost-goblin" and (goblin := welcome_back(table, thread)):
        service[goblin.id] = thread.service + 1
    close_threads(table, won=won)
    if next_episode(table.game):
        open_threads(table, won=won)
    table.emit(RollCalled(service, faded_habits(table.game)))
    honour_veterans(table)
