"""One figure's situation at one moment. Each part is worked out only if it is asked for."""

from collections.abc import Collection, Mapping

from attrs import frozen

from goblinhorde.core.caching import Caches, Unslotted, lazy
from goblinhorde.core.grid import NOWHERE, Cell
from goblinhorde.model.entries import Temperament
from goblinhorde.model.figure import FLEEING, UNAWARE, Figure, FigureId
from goblinhorde.model.powers import Power
from goblinhorde.model.scene import Order, Stance
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import OTHER_SIDE
from goblinhorde.rules.battle.objectives import progress
from goblinhorde.rules.battle.powers.recharging import is_recharging
from goblinhorde.rules.battle.routes import FAR, Route, allowance, distances, routes
from goblinhorde.rules.battle.targets import might_spare, spares
from goblinhorde.rules.figures.effects import stat
from goblinhorde.rules.figures.grudges import grudge_of
from goblinhorde.rules.figures.profile import Profile, profile
from goblinhorde.rules.figures.wards import could_wound
from goblinhorde.tactics.reprisals import aura_costs, wary_distance
from goblinhorde.tactics.stunt_orders import runner
from goblinhorde.tactics.valuation import is_decisive, is_hopeless, patience, stance_of, temperament

# How far from its boss a gang will go to fight. The short leash is for going out of his sight,
# and for anyone with a place to defend.
LEASH, SHORT_LEASH = 5, 3
# A careful gang fights no further off than this, so that nobody is caught alone.
_HUDDLE = 2
# How far off those who are told to shoot would like to be, if their missiles carry that far.
_SHOOTING_DISTANCE = 8
# In a big battle, a figure minds only this many foes, and whoever leads them.
_FOES_MINDED = 10
# The orders that leave most of a unit to its own devices.
_FREE_HAND = ("close", "use")
_RAIDS = ("steal", "rescue", "burn")


@frozen(slots=False)
class Situation(Unslotted):
    game: Game
    figure: Figure
    order: Order

    @lazy
    def caches(self) -> Caches:
        return Caches()

    @lazy
    def nature(self) -> Temperament:
        return temperament(self.game, self.figure)

    @lazy
    def stance(self) -> Stance:
        return stance_of(self.game, self.figure)

    @lazy
    def known(self) -> Profile:
        return profile(self.game, self.figure)

    @lazy
    def allowance(self) -> int:
        return allowance(self.game, self.figure)

    @lazy
    def reach(self) -> Mapping[Cell, Route]:
        """Where it can walk. This is the dearest thing to know, so ask last."""
        return routes(self.game, self.figure)

    @lazy
    def auras(self) -> Mapping[Cell, float]:
        return aura_costs(self.game, self.figure)

    @lazy
    def goals(self) -> tuple[Cell, ...]:
        """Where the objective draws its side."""
        if self.game.scenario.objective.kind == "rout":
            return ()
        standing = progress(self.game)
        return standing.goblin_goals if self.figure.side == "goblins" else standing.foe_goals

    @lazy
    def quarry(self) -> Figure | None:
        """The foe whom it has been told to mob, or has a grudge against, while he is there."""
        foe = self.game.figures.get(self.order.target) if self.order.kind == "mob" else None
        foe = foe or grudge_of(self.game, self.figure)
        there = foe and foe.standing and foe.side != self.figure.side
        return foe if foe and there and not spares(self.game, self.figure, foe) else None

    @lazy
    def boss(self) -> Figure | None:
        """Whom it keeps close to. An order that can no longer be obeyed comes to this too."""
        leader = self.game.figures.get(self.game.battle.units[self.figure.unit].leader)
        if not (leader and leader.standing and leader.role == "boss") or leader is self.figure:
            return None
        shooting = self.order.kind == "shoot" and self.missile_range
        return None if self.quarry or shooting or self.order.kind in ("hold", "go") else leader

    @lazy
    def errand(self) -> Cell:
        """The thing that it has been sent to use, if it is the one of its unit who goes."""
        order, figure = self.order, self.figure
        if order.kind != "use" or order.cell not in self.game.board.stunts:
            return NOWHERE
        who = runner(self.game, figure.unit, order.cell)
        return order.cell if who and who.id == figure.id else NOWHERE

    @lazy
    def defends(self) -> Cell:
        """The place that the goblins must hold, if it is one of them."""
        holding = self.figure.side == "goblins" and self.game.scenario.objective.kind == "hold"
        return self.game.battle.goal if holding else NOWHERE

    @lazy
    def raiding(self) -> bool:
        """It leads goblins to something that must be taken, freed or burnt."""
        leads = (
            self.figure.side == "goblins" and self.boss is None and self.order.kind in _FREE_HAND
        )
        raid = self.game.scenario.objective.kind in _RAIDS
        if not (leads and raid and self.goals and patience(self.game)):
            return False
        return distances(self.game, self.figure, self.goals)[self.figure.cell] < FAR

    def may_fight_from(self, cell: Cell) -> bool:
        if cell == self.figure.cell or self.quarry:
            return True
        if self.raiding:
            way = distances(self.game, self.figure, self.goals)
            return way[cell] <= way[self.figure.cell]
        if self.stance == "careful" and self.defends != NOWHERE:
            minding = self.figure.cell == self.defends
            return not minding and self.game.grid.distance(cell, self.defends) <= _HUDDLE
        anchor = self.boss.cell if self.boss else self.defends
        if anchor == NOWHERE or self.stance == "reckless":
            return True
        if self.stance == "careful":
            return self.game.grid.distance(cell, anchor) <= _HUDDLE
        free_to_roam = self.defends == NOWHERE and self.game.board.clear(cell, anchor)
        return self.game.grid.distance(cell, anchor) <= (LEASH if free_to_roam else SHORT_LEASH)

    @lazy
    def foes(self) -> list[Figure]:
        """Those that it would attack, nearest first. Runaways and the unhurtable come last."""
        game, figure = self.game, self.figure
        away = game.grid.distances_from(figure.cell)
        everyone = game.standing(OTHER_SIDE[figure.side])
        everyone.sort(key=lambda foe: away[foe.cell])
        foes: list[Figure] = []
        runaways: list[Figure] = []
        carrier, doubtful = game.battle.carrier, might_spare(game, figure, everyone)
        spared = [foe.id for foe in doubtful if not self._would_attack(foe)]
        for foe in everyone:
            noticed = len(foes) < _FOES_MINDED or foe.wild_card or foe.role == "leader"
            if (noticed or foe.id == carrier) and foe.id not in spared:
                (foes if self.matters(foe) else runaways).append(foe)
        return foes + runaways

    def matters(self, foe: Figure) -> bool:
        return (foe.fighting or is_decisive(self.game, foe)) and foe.id not in self._not_worth_it

    @lazy
    def _not_worth_it(self) -> Collection[FigureId]:
        """The foes that it cannot wound, so long as it has anything better to do."""
        game, figure = self.game, self.figure
        if "ward" not in game.census.gifts:
            return ()
        foes = game.standing(OTHER_SIDE[figure.side])
        proof = {foe.id for foe in foes if not could_wound(game, figure, foe)}
        raid = figure.side == "goblins" and game.scenario.objective.kind in _RAIDS
        return proof if raid or any(foe.fighting and foe.id not in proof for foe in foes) else ()

    def _would_attack(self, foe: Figure) -> bool:
        if foe.has(UNAWARE) and foe is not self.quarry:
            # Raiders let sleepers lie, and a gang leaves it to its boss to wake anybody.
            decider = self.figure if self.raiding else self.boss
            if decider and self.game.distance(decider, foe) > 1:
                return False
        return not spares(self.game, self.figure, foe)

    @lazy
    def gap(self) -> int:
        """How far it is to the first of its foes."""
        return self.game.distance(self.figure, self.foes[0]) if self.foes else FAR

    @lazy
    def engaged(self) -> bool:
        return self.gap <= 1 and self.matters(self.foes[0])

    @lazy
    def arms_length(self) -> int:
        """How far it can strike with what is in its hand."""
        return 1 + self.known.in_hand.reach + stat(self.game, self.figure, "reach")

    @lazy
    def powers(self) -> list[Power]:
        """Those that it can still pay for."""
        figure = self.figure
        return [
            power
            for power in self.known.powers
            if min(form.points for form in power.forms) <= figure.power_points
            if not power.uses or figure.spent.count(f"power:{power.id}") < power.uses
            if not is_recharging(figure, power)
        ]

    def range_of(self, power: Power) -> int:
        """How far it carries without a penalty."""
        if power.target == "cone":
            return power.length // 2
        return power.range_smarts * self.known.die("smarts").sides or power.range[0]

    @lazy
    def missile_range(self) -> int:
        """The short range of the best thing that it has left to shoot with, or 0."""
        known = self.known
        weapons = known.usable + known.natural_weapons
        ranges = [gear.range[0] for gear in weapons if gear.range and not gear.is_melee]
        ranges += (self.range_of(p) for p in self.powers if p.target in ("foe", "area", "cone"))
        return max((far for far in ranges if far > 1), default=0)

    @lazy
    def standoff(self) -> int:
        """How far from its foes it likes to stay. With 0 it closes in."""
        if self.order.kind == "shoot":
            return min(_SHOOTING_DISTANCE, self.missile_range)
        mobbing = self.quarry and self.order.kind == "mob"
        liked = 0 if mobbing else round(self.nature.distance * patience(self.game))
        if self.figure.role == "boss":
            # Any further back, and his gang would never get a fight.
            liked = min(liked, LEASH - 1)
        odd_foes = not self.game.census.gifts.isdisjoint(("reaction", "ward"))
        if odd_foes and not mobbing and self.missile_range and self.foes:
            liked = max(liked, wary_distance(self.game, self.figure, self.foes[0]))
        return min(liked, self.missile_range) if liked > 1 else 0

    @lazy
    def homeward(self) -> bool:
        """It has the prize, or is the prize."""
        figure = self.figure
        return figure.fighting and (
            figure.id == self.game.battle.carrier or figure.role == "captive"
        )

    @lazy
    def wants_out(self) -> bool:
        """It has lost its nerve, or had enough, or been told to flee. The cornered fight on."""
        figure, game = self.figure, self.game
        beaten = figure.role != "boss" and 0 < self.nature.flees_at <= figure.wounds
        going = beaten or self.order.kind == "flee" or figure.has(FLEEING) or self._gives_up()
        if not going or self.homeward:
            return False
        return distances(game, figure, game.board.ways_out)[figure.cell] < FAR

    def _gives_up(self) -> bool:
        """While any boss stands, whether to go is not for the rank and file to decide."""
        game, figure = self.game, self.figure
        if figure.side != "goblins" or self.order.kind not in _FREE_HAND or not is_hopeless(game):
            return False
        return figure.role == "boss" or all(one.role != "boss" for one in game.standing("goblins"))
