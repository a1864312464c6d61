"""Adventurers who get away, what they take with them, and how they are finished."""

from typing import Literal

from attrs import evolve

from goblinhorde.core.grid import NOWHERE
from goblinhorde.model.events import NemesisChanged
from goblinhorde.model.figure import Condition, Figure
from goblinhorde.model.saga_memory import LESSON, SCAR, Blame, Nemesis
from goblinhorde.model.state import Game
from goblinhorde.rules.engine.resolution import Resolution
from goblinhorde.rules.figures.effects import granted
from goblinhorde.rules.figures.party import surviving_bosses, survivors
from goblinhorde.rules.figures.profile import profile
from goblinhorde.rules.figures.saga_lines import about, deal, here, line
from goblinhorde.rules.saga.memory.graveyard import known_as
from goblinhorde.rules.war.lookups import campaign_of

MOST_AT_LARGE, MOST_REMEMBERED, MOST_MARKS = 3, 20, 3
# The chances in six that one who was left lying gets up again, by his escapes so far.
_GETS_UP, _MERCY = (3, 2), 2
Escape = Literal["fled", "stood", "fell"]


def settle_nemeses(resolution: Resolution) -> None:
    """Old enemies escape again or are finished, and at most one new one is made."""
    room = len(resolution.game.current_saga.memory.at_large) < MOST_AT_LARGE
    for foe in _adventurers(resolution.game):
        known = resolution.game.current_saga.memory.nemesis(foe.name)
        if not (known or room):
            continue
        if how := _escape(resolution, foe, known):
            _scar(resolution, foe, known, how)
            room = room and known is not None
        elif known:
            victor = _culprit(resolution.game, foe)
            if victor not in survivors(resolution.game):
                victor = _boss_of(resolution.game, victor.unit)
            words = about(known) | {"goblin": victor.name}
            _note(resolution, evolve(known, finished=True), line(resolution, "finished", words))
    for nemesis in resolution.game.current_saga.memory.at_large:
        if all(goblin.id != nemesis.grudge for goblin in survivors(resolution.game)):
            _hand_down(resolution, nemesis)


def _adventurers(game: Game) -> list[Figure]:
    """The human Wild Cards, with names of their own, whom the party has fought in this chapter."""
    memory = game.current_saga.memory
    finished = {nemesis.name for nemesis in memory.nemeses if nemesis.finished}
    # One who is met in several scenes is judged by the last.
    met = {
        foe.name: foe
        for foe in game.everyone.values()
        if foe.side == "foes" and foe.wild_card and "human" in profile(game, foe).kinds
        if known_as(game, foe) == foe.name and foe.name not in finished
        if foe.id in memory.blames or foe.last_seen != NOWHERE
    }
    return list(met.values())


def _escape(resolution: Resolution, foe: Figure, known: Nemesis | None) -> Escape | None:
    if foe.status in ("standing", "gone"):
        return "stood" if foe.standing else "fled"
    if has_a_part_to_play(resolution.game, foe.name):
        return "fell"
    escapes = known.escapes if known else 0
    if foe.status == "dead" or escapes >= len(_GETS_UP):
        return None
    spared = any(
        granted(resolution.game, goblin, "merciful") for goblin in survivors(resolution.game)
    )
    return "fell" if resolution.pick(6, "nemeses") < _GETS_UP[escapes] + _MERCY * spared else None


def has_a_part_to_play(game: Game, name: str) -> bool:
    """Whether an episode that is yet to come has him in it."""
    episodes = campaign_of(game).episodes[game.current_saga.episodes :]
    adventure_defs = filter(None, (game.content.adventures.get(one.adventure) for one in episodes))
    return any(
        one.name == name
        for adventure_def in adventure_defs
        for scene_def in adventure_def.scenes.values()
        for one in scene_def.cast
    )


def _culprit(game: Game, foe: Figure) -> Figure:
    """The goblin who last hurt him. If none did, he blames the management."""
    striker = game.everyone.get(game.current_saga.memory.blames.get(foe.id, Blame()).by)
    ours = striker and striker.side == "goblins" and striker.role in ("boss", "gang")
    return striker if striker and ours else _boss_of(game, "")


def _boss_of(game: Game, unit: str) -> Figure:
    bosses = surviving_bosses(game)
    return next((boss for boss in bosses if boss.unit == unit), bosses[0])


def _scar(resolution: Resolution, foe: Figure, known: Nemesis | None, how: Escape) -> None:
    game = resolution.game
    culprit, memento = (
        _culprit(game, foe),
        deal(resolution, SCAR, list(game.content.mementos.values())),
    )
    scar = Condition(
        f"{SCAR}:{memento.id}", memento.name, "ever", memento.effects, about=memento.id
    )
    scars, lessons = (known.scars, known.lessons) if known else ((), ())
    nemesis = Nemesis(
        name=foe.name, creature=foe.creature, pronoun=foe.pronoun,
        scars=(*(one for one in scars if one != scar), scar)[-MOST_MARKS:],
        lessons=(*lessons, *_lesson(game, lessons))[-MOST_MARKS:],
        grudge=culprit.id, grudge_name=culprit.name,
        place=here(game), chapter=len(game.current_saga.chapters),
        escapes=known.escapes + 1 if known else 1,
    )  # fmt: skip
    words = about(nemesis) | {"scar": memento.text}
    hurt = game.current_saga.memory.blames.get(foe.id, Blame()).by == culprit.id
    scarring = "scarred-again" if known else "scarred" if hurt else "scarred-by-accident"
    telling = f"{line(resolution, f'escape-{how}', words)} {line(resolution, scarring, words)}"
    _note(resolution, nemesis, telling)


def _lesson(game: Game, learned: tuple[Condition, ...]) -> list[Condition]:
    """The answer to the goblins' favourite trick, of those that he cannot answer yet."""
    habits, known = game.current_saga.memory.habits, {one.about for one in learned}
    lessons = [one for one in game.content.lessons.values() if one.id not in known]
    best = max(lessons, key=lambda one: habits.get(one.habit, 0) * one.weight, default=None)
    if best is None:
        return []
    return [Condition(f"{LESSON}:{best.id}", best.name, "ever", best.effects, about=best.id)]


def _hand_down(resolution: Resolution, nemesis: Nemesis) -> None:
    """A grudge outlives the goblin, and falls on his boss or his heir."""
    lost = resolution.game.everyone.get(nemesis.grudge)
    heir = _boss_of(resolution.game, lost.unit if lost else "")
    changed = evolve(
        nemesis, grudge=heir.id, grudge_name=heir.name, inherited_from=nemesis.grudge_name
    )
    words = about(changed) | {"about": nemesis.grudge_name}
    _note(resolution, changed, line(resolution, "handed-down", words))


def _note(resolution: Resolution, nemesis: Nemesis, telling: str) -> None:
    others = sum(one.name != nemesis.name for one in resolution.game.current_saga.memory.nemeses)
    resolution.emit(NemesisChanged(nemesis, telling, max(0, others + 1 - MOST_REMEMBERED)))
