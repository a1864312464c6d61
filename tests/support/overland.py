"""A party in a saga, on the shipped atlas or on a small drawn one."""

from attrs import evolve

from goblinhorde.core.grid import NOWHERE
from goblinhorde.model import events as ev
from goblinhorde.model.content import Content
from goblinhorde.model.saga import Saga
from goblinhorde.model.scene import Camp
from goblinhorde.model.state import Adventure, Game
from goblinhorde.rules.battle.muster import muster_boss
from goblinhorde.rules.engine.ruleset import ruleset_named
from goblinhorde.rules.saga.travel.itineraries import itineraries
from goblinhorde.rules.saga.travel.journey import ChooseItinerary
from goblinhorde.storage.packs.library import shipped_with_saga
from tests.support.drawn import custom, entry
from tests.support.staged import Raid

LANDS = shipped_with_saga().atlases["goblin-lands"]
HERE, THERE = "shadowglade-forest", "twilight-wood"


def strip(ground, *, borders=None, flows=None, encounters=None):
    """One row of hexes, from HERE in the west to THERE in the east, with a river if it `flows`."""
    length = len(ground)
    rivers = {}
    if flows:
        source = {"column": 1 if flows == "e" else length, "row": 1}
        rivers["brook"] = {"name": "Brook", "source": source, "course": [flows] * (length - 1)}
    drawn = entry(
        "atlases", LANDS.id, home=HERE, map=ground, borders=borders or "r" * length, grounds={},
        territories={}, rivers=rivers, encounters=encounters or {},
        places={HERE: {"column": 1, "row": 1}, THERE: {"column": length, "row": 1}},
    )  # fmt: skip
    return evolve(drawn, grounds=LANDS.grounds, territories=LANDS.territories)


class Party(Raid):
    def plans(self, place):
        return itineraries(self.game, place)

    def ways(self, place=THERE):
        """The days that each would take."""
        return {plan.id: plan.days for plan in self.plans(place)}

    def plan(self, id, place=THERE):
        return next(plan for plan in self.plans(place) if plan.id == id)

    def go(self, way, dice=None, place=THERE):
        """By any way that is open, whether or not it is worth offering."""
        return self.call(lambda table: ChooseItinerary("boss", place, 0).answer(table, way), dice)

    @property
    def days_out(self):
        return self.game.current_saga.day - 1


def goblin(*edges, **fields):
    return custom(race="goblin", edges=list(edges), **fields)


def party_on(atlas, *pieces, ruleset="savage", seed="test", purse=0, **saga):
    """The bosses have no luck, and so are offered no rerolls."""
    ids = dict(zip(("boss", "second"), pieces or (goblin(),), strict=False))
    bosses = {id: entry("bosses", id, **piece.sheet) for id, piece in ids.items()}
    rules = ruleset_named(ruleset)
    content = rules.conversion.adapt(shipped_with_saga())
    own = (
        rules.conversion.adapt(shipped_with_saga() | Content(bosses=bosses))
        if content.ruleset
        else None
    )
    content |= Content(bosses=own.bosses if own else bosses, atlases={atlas.id: atlas})
    saga = {"at": atlas.sites[atlas.home], **saga}
    war = Saga(campaign=next(iter(content.campaigns), ""), atlas=atlas.id, **saga)
    game = Game(
        seed=seed, ruleset=ruleset, content=content, saga=war, adventure=Adventure(title="")
    )

    def muster(table):
        table.emit(ev.SceneBegan(Camp()))
        for id in ids:
            muster_boss(table, content.bosses[id], NOWHERE, "")

    party = Party(game).call(muster)
    for id in ids:
        party.change(id, luck=0, knick_knacks=purse)
    return party
