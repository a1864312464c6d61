"""What a poison does when its words give only its strength, which the editions differ over."""

from attrs import evolve

from goblinhorde.core.dice import Damage
from goblinhorde.importing.draft import Draft
from goblinhorde.importing.phrases import pattern
from goblinhorde.importing.wording import nearest
from goblinhorde.model.effects import Result, Rider
from goblinhorde.narration.compendium.effects import describe_effect

MILD = Rider(("sickness",), "hurt", resist="vigor", qualities=("poison",))
_2D6 = Damage((6, 6))
_SICK: tuple[Result, ...] = ("wound", "fatigue", "fatigue")
_LETHAL = pattern(r"\b(?:lethal|deadly)\b")
_KNOCKOUT = pattern(r"\b(?:knock-?out|sleep)\b")
_PARALYSIS = pattern(r"\bparaly\w+")
_VENOMOUS = pattern(r"\bvenomous\b")
_LATER = {
    _LETHAL: evolve(MILD, rider=("stunned", "wound", "death"), rounds=_2D6),
    _KNOCKOUT: evolve(MILD, rider=("knockout",)),
    _PARALYSIS: evolve(MILD, rider=("paralysed",), rounds=_2D6),
}
_EARLIER = {
    _LETHAL: evolve(MILD, rider=("death",), anyway=_SICK, rounds=_2D6),
    _KNOCKOUT: evolve(MILD, rider=("knockout",), anyway=("knockout",)),
    _PARALYSIS: evolve(MILD, rider=("knockout",), anyway=("paralysed",), rounds=_2D6),
    _VENOMOUS: evolve(MILD, rider=_SICK, anyway=_SICK),
}
# What each of those does in its book besides, and what is said of one with no strength.
_UNPLAYED = {
    _EARLIER[_LETHAL]: "Exhaustion even on a raise",
    _EARLIER[_KNOCKOUT]: "Fatigue even on a raise",
    _EARLIER[_PARALYSIS]: "Fatigue even on a raise",
    _EARLIER[_VENOMOUS]: "death in 2d6 minutes on a failure, or Exhaustion even on a raise",
}


def at_its_strength(draft: Draft, usual: Rider, words: str) -> Rider:
    """Whatever is not a poison stays as it is."""
    if usual != MILD:
        return usual
    strengths = _LATER if draft.later_edition else _EARLIER
    return next((one for name, one in strengths.items() if name.search(words)), MILD)


def own_up_to_strength(draft: Draft, name: str, words: str, rider: Rider) -> None:
    """Only the later edition's poisons are played in full from a name alone."""
    # The game's own way of putting it leaves nothing to a book.
    if draft.later_edition or "poison" not in rider.qualities or "A victim" in words:
        return
    played = describe_effect(draft.known, evolve(rider, weapons=()))
    for usual, unplayed in _UNPLAYED.items():
        if (rider.rider, rider.anyway) == (usual.rider, usual.anyway):
            nearest(draft, name, f"the Deluxe edition's. {played}", [unplayed])
    if rider.rider == MILD.rider and "mild" not in f"{name} {words}".lower():
        nearest(draft, name, f"a mild poison, since it names no strength. {played}", [])
