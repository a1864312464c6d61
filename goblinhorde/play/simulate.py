"""Many fights of one battle, with the computer playing both sides."""

from collections.abc import Callable, Generator
from contextlib import closing

from attrs import frozen

from goblinhorde.core.gc import gc_paused
from goblinhorde.model.commands import Command
from goblinhorde.model.options import Options
from goblinhorde.model.scenario import Scenario
from goblinhorde.play.parallel import parallel_map
from goblinhorde.play.session import Session
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.play.tally import Tally, tally_of
from goblinhorde.tactics.cunning_player import Tactics
from goblinhorde.tactics.foes import foes_level
from goblinhorde.tactics.levels import LEVELS


@frozen(kw_only=True)
class Matchup:
    """All that decides a run of fights, so that any one of them can be fought again alone."""

    opening: tuple[Command, ...]
    seed: str
    ruleset: str = "savage"
    options: Options = Options()
    # The goblins' level of tactics, and the foes'.
    tactics: tuple[str, str] = ("cunning", "cunning")
    # It plays the goblins from a higher layer, in place of their level. Workers import it by name.
    player: Callable[[Session, Tactics], None] | None = None
    # Something about the party that the player should be told.
    notice: str = ""

    @classmethod
    def of(
        cls, setup: GameSetup, scenario: Scenario, tactics: tuple[str, str] | None = None
    ) -> "Matchup":
        tactics = tactics or ("cunning", foes_level(setup.difficulty))
        opening, notice = setup.skirmish_commands(scenario)
        return cls(
            opening=tuple(opening), seed=setup.seed, ruleset=setup.ruleset, options=setup.options,
            tactics=tactics, notice=notice,
        )  # fmt: skip

    def begin(self, number: int) -> Session:
        """The first fight has the seed `SEED:1`."""
        seed = f"{self.seed}:{number}"
        return Session.begin(self.opening, seed=seed, ruleset=self.ruleset, options=self.options)

    @gc_paused()
    def fight(self, number: int) -> Session:
        session, (goblins, foes) = self.begin(number), self.tactics
        if self.player:
            self.player(session, LEVELS[foes])
        else:
            for _ in session.play_out(LEVELS[goblins], LEVELS[foes]):
                pass
        return session

    def tally(self, number: int) -> Tally:
        return tally_of(number, self.fight(number).history)


def running_tally(
    matchup: Matchup,
    fights: int,
    jobs: int | None = None,
    *,
    abandoned: Callable[[], bool] | None = None,
) -> Generator[Tally, None, None]:
    """The total after each fight, in their order, however many jobs share them."""
    total, numbers = Tally(), range(1, fights + 1)
    with closing(parallel_map(matchup.tally, numbers, jobs, abandoned=abandoned)) as tallies:
        for one in tallies:
            total += one
            yield total
