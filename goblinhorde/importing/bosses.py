"""One of the game's own bosses comes back as a boss, if it is still a legal build."""

from collections import Counter
from collections.abc import Sequence

from attrs import evolve

from goblinhorde.importing.draft import Draft, quoted
from goblinhorde.importing.lists import items
from goblinhorde.importing.numbers import Numbers, numbers_of, posed
from goblinhorde.rules.building.traits import with_free_dice
from goblinhorde.storage.validation.entries import flaws


def mind_the_boss(draft: Draft, printed: Numbers, gangs: Sequence[str]) -> None:
    """What only a boss has is taken out of `printed`, if this is none."""
    if draft.is_boss and (cause := _why_not(draft, printed)):
        draft.is_boss = False
        draft.warn(f"it is a creature, and not a boss to lead: {cause}")
    for gang in gangs:
        if not (draft.is_boss and _can_lead(draft, gang)):
            draft.keep(f"Gang: {gang}", f"the gang {quoted(gang)} has no rules effect")
    if not draft.is_boss and "knick-knacks" in printed:
        held = printed.pop("knick-knacks")
        draft.keep(f"Knick-knacks: {held}", "only a boss has a use for knick-knacks")


def _why_not(draft: Draft, printed: Numbers) -> str:
    if flaw := next(flaws(draft.library | draft.entries, "bosses", draft.sheet), ""):
        return flaw
    if draft.sheet.attributes and with_free_dice(draft.library, draft.sheet) != draft.sheet:
        return "it lacks dice that its race or its Edges give"
    worked_out = numbers_of(posed(draft))
    differs = any(worked_out[name] != value for name, value in printed.items())
    return "its numbers are not those of its build" if differs else ""


def _can_lead(draft: Draft, gang: str) -> bool:
    """Only the printed gang tells how many of its members were swapped for followers."""
    listed = Counter({one.name: one.count for one in items(gang, lambda _: False)})
    for swapped in range(posed(draft).gang_size + 1):
        trial = evolve(draft, sheet=evolve(draft.sheet, swapped_gang=swapped))
        if listed == Counter(member.name for member in posed(trial).retinue):
            draft.sheet = trial.sheet
            return True
    return False
