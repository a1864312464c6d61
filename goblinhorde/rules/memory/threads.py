"""Unfinished business: what a chapter leaves open, and what it closes."""

from collections.abc import Iterator

from attrs import evolve

from goblinhorde.core.grid import NOWHERE
from goblinhorde.model.events import ThreadClosed, ThreadOpened, UnitArrived
from goblinhorde.model.figure import Figure
from goblinhorde.model.memory import QUIRK, Thread
from goblinhorde.model.state import Game
from goblinhorde.rules.battle.muster import gang_of, has_room, recruit
from goblinhorde.rules.memory.graveyard import bury, grave_here, killer_of, the_dead
from goblinhorde.rules.memory.lines import here, line, person
from goblinhorde.rules.memory.nemeses import has_a_part_to_play
from goblinhorde.rules.profile import profile
from goblinhorde.rules.saga.war import campaign_of, episode_in_hand
from goblinhorde.rules.scenes.party import surviving_bosses, survivors
from goblinhorde.rules.table import Table

# The chapters for which a trail stays warm. A nemesis's never cools.
PATIENCE = 6


def close_threads(table: Table, *, won: bool) -> None:
    """The one that was taken up, and any that have gone cold."""
    saga = table.game.war
    taken = saga.chapters[-1].job.thread
    for thread in saga.memory.threads:
        if thread.kind == "nemesis":
            nemesis = saga.memory.nemesis(thread.about)
            if nemesis is None or nemesis.chapter != thread.chapter:
                table.emit(ThreadClosed(thread))
        elif thread == taken:
            _close(table, thread, "won" if won else "lost")
        elif thread.kind == "slight" and saga.standing.get(thread.id, 0) >= 0:
            table.emit(ThreadClosed(thread))
        elif len(saga.chapters) - thread.chapter >= PATIENCE:
            _close(table, thread, "cold")


def _close(table: Table, thread: Thread, how: str) -> None:
    words = person(thread.about, thread.pronoun) | {"about": thread.about}
    if thread.kind == "lost-goblin" and how != "won":
        epitaph = line(table, "epitaph-never-found", words)
        grave = grave_here(table.game, thread.about, "mislaid and never got back", epitaph)
        quirk = thread.quirk.name if thread.quirk else ""
        grave = evolve(grave, place=thread.place, service=thread.service, quirk=quirk)
        table.emit(ThreadClosed(thread))
        bury(table, grave)
    else:
        telling = "" if how == "cold" else line(table, f"{thread.kind}-{how}", words)
        table.emit(ThreadClosed(thread, telling))


def welcome_back(table: Table, thread: Thread) -> Figure | None:
    """A rescued goblin joins the first gang that there is, just as he was."""
    game = table.game
    bosses = surviving_bosses(game)
    boss = next((b for b in bosses if any(role == "gang" for _, role in gang_of(game, b))), None)
    if boss is None or not has_room(game, NOWHERE):
        return None
    sheet = game.content.sheets[thread.creature]
    goblin = recruit(table, evolve(boss, cell=NOWHERE), sheet, "gang", thread.about)
    conditions = (*goblin.conditions, *filter(None, [thread.quirk]))
    goblin = evolve(goblin, pronoun=thread.pronoun, conditions=conditions)
    table.emit(UnitArrived(game.stage.units[boss.unit], (goblin,)))
    return goblin


def open_threads(table: Table, *, won: bool) -> None:
    """One of each kind at a time, besides one for each nemesis."""
    for thread in list(_loose_ends(table.game, won=won)):
        rivals = (one for one in table.game.war.memory.threads if one.kind == thread.kind)
        if thread.kind == "nemesis":
            if all(one.about != thread.about for one in rivals):
                table.emit(ThreadOpened(thread))
        elif not any(rivals):
            words = person(thread.about, thread.pronoun) | {"about": thread.about}
            table.emit(ThreadOpened(thread, line(table, thread.kind, words)))


def _loose_ends(game: Game, *, won: bool) -> Iterator[Thread]:
    saga, memory = game.war, game.war.memory
    job = saga.chapters[-1].job
    blank = Thread(kind="nemesis", about="", place=here(game), chapter=len(saga.chapters))
    for one in memory.at_large:
        if not has_a_part_to_play(game, one.name):
            yield evolve(blank, about=one.name, place=one.place, chapter=one.chapter)
    if not (won or job.episode or job.thread):
        yield evolve(blank, kind="lost-mission", about=job.title, id=job.premise)
    for goblin in _mislaid(game)[:1]:
        yield evolve(
            blank, kind="lost-goblin", about=goblin.name, creature=goblin.creature,
            pronoun=goblin.pronoun, service=memory.service.get(goblin.id, 0),
            quirk=goblin.condition(QUIRK),
        )  # fmt: skip
    for goblin in the_dead(game):
        killer, missed = killer_of(game, goblin), goblin.role == "boss" or goblin.has(QUIRK)
        if missed and killer and "human" in profile(game, killer).kinds:
            yield evolve(blank, kind="vengeance", about=goblin.name, pronoun=goblin.pronoun)
    for id, tribe in campaign_of(game).tribes.items():
        if saga.standing.get(id, 0) < 0 and not (job.thread and job.thread.id == id):
            yield evolve(blank, kind="slight", about=tribe.name, place=tribe.home, id=id)
    # Only the party's own handiwork is worth going back to defend.
    for id in (episode_in_hand(game) or job).won.ruins if won else ():
        if village := game.content.places[id].settlement:
            yield evolve(blank, kind="refugees", about=village, place=id)


def _mislaid(game: Game) -> list[Figure]:
    """Those of the gangs who are neither here nor dead, the longest-serving first."""
    present, service = {one.id for one in survivors(game)}, game.war.memory.service
    lost = (
        goblin
        for goblin in game.everyone.values()
        if goblin.role == "gang" and goblin.side == "goblins"
        if goblin.status == "gone" and goblin.id not in present
    )
    return sorted(lost, key=lambda goblin: -service.get(goblin.id, 0))
