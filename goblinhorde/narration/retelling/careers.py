"""What each figure did in a game, and how it ended for them, added up from the log."""

from collections import defaultdict
from collections.abc import Iterable
from copy import deepcopy

from attrs import Factory, define

from goblinhorde.model import events as ev
from goblinhorde.model.event_base import Event
from goblinhorde.model.figure import FigureId
from goblinhorde.model.rolls import Blow


@define
class Career:
    attacks: int = 0
    hits: int = 0
    best_damage: int = 0
    felled: list[FigureId] = Factory(list)
    mishaps: int = 0
    invocations: int = 0
    shields_used: int = 0
    fires: int = 0
    # The boss who held this one up against the latest blow, if one did.
    shielded: FigureId = ""
    # The latest blow taken, and how the figure last went down, left or came round.
    blow: Blow | None = None
    fall: ev.Fell | None = None
    exit: ev.Left | None = None
    revival: ev.Revived | None = None
    succeeds: FigureId = ""
    # Lost to an adventure's hazards, and not in a fight.
    mislaid: bool = False


def careers(events: Iterable[Event]) -> dict[FigureId, Career]:
    """Any figure may be looked up: one who did nothing has an empty career."""
    of: dict[FigureId, Career] = defaultdict(Career)
    foreseen, off_the_map = deepcopy(of), False
    for event in events:
        match event:
            case ev.TraitRolled(roll) if "attack" in roll.check.tags:
                of[roll.check.actor].attacks += 1
                of[roll.check.actor].hits += bool(roll.degree)
            case ev.DamageRolled(blow, total=total):
                of[blow.victim].blow, of[blow.victim].shielded = blow, ""
                of[blow.attacker].best_damage = max(of[blow.attacker].best_damage, total)
            case ev.MeatShielded(boss, shield):
                of[boss].shields_used += 1
                of[shield].blow, of[shield].shielded = of[boss].blow, boss
            case ev.Fell(figure, by=by):
                of[figure].fall, of[figure].revival = event, None
                of[by].felled.append(figure)
            case ev.Left(figure):
                of[figure].exit, of[figure].mislaid = event, off_the_map
            case ev.Revived(figure):
                of[figure].revival = event
            case ev.Promoted(figure, succeeds):
                of[figure].succeeds = succeeds
            case ev.Mishapped(figure):
                of[figure].mishaps += 1
            case ev.HindranceInvoked(figure):
                of[figure].invocations += 1
            case ev.GroundChanged(how="lit", by=by):
                of[by].fires += 1
            case ev.BattleBegan():
                off_the_map = False
            case ev.SceneBegan(kept=kept):
                off_the_map = True
                # Those who go on are judged by how their last scene ends.
                for figure in kept:
                    of[figure].exit = of[figure].revival = None
                    of[figure].shielded = ""
            case ev.TurnForeseen():
                foreseen = deepcopy(of)
            case ev.TurnRelived():
                of = deepcopy(foreseen)
    return of
