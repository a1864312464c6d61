"""Setting up a skirmish that nobody has written: a random one, or a day's."""

from datetime import date
from functools import partial

from attrs import evolve

from goblinhorde.core.refusal import Refusal
from goblinhorde.model.options import Options
from goblinhorde.model.scenario import Scenario
from goblinhorde.model.vocabulary import Difficulty
from goblinhorde.play import daily
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.play.setup.trials import evened
from goblinhorde.rules.engine.ruleset import ruleset_named
from goblinhorde.storage.packs.library import shipped_content

# What a front end takes in place of a scenario's id, unless a pack has one of that name.
RANDOM, DAILY = "random", "daily"
# The id that a random one has in its save.
RANDOM_ID = "random-skirmish"
DESCRIPTIONS = {RANDOM: "A new fight, from the seed", DAILY: "Today's fight, for everybody"}


def random_skirmish(setup: GameSetup) -> Scenario:
    """From the seed, for the party or else for a ready boss. Raises Refusal."""
    # The generator is slow to import, and a written skirmish has no use for it.
    from goblinhorde.generation.adventures.draws import NothingFits
    from goblinhorde.generation.skirmishes.assembly import generate_skirmish

    conversion = ruleset_named(setup.ruleset).conversion
    conversion.vet_party(setup.content, setup.party)
    content = conversion.adapt(setup.content)
    try:
        return evened(
            setup, partial(generate_skirmish, content, RANDOM_ID, setup.seed, setup.party)
        )
    except NothingFits as error:
        raise Refusal(str(error)) from None


def daily_setup(day: date, ruleset: str, difficulty: Difficulty) -> GameSetup:
    """No pack and no setting has any say in it."""
    return GameSetup(
        shipped_content(), seed=daily.seed_of(day), ruleset=ruleset, difficulty=difficulty,
        options=Options(deployment=True),
    )  # fmt: skip


def daily_fight(day: date, wanted: GameSetup) -> tuple[GameSetup, Scenario]:
    """Of what is wanted, only the ruleset and the difficulty count."""
    setup = daily_setup(day, wanted.ruleset, wanted.difficulty)
    # Seeds that count upwards are dealt from a deck, so no premise is soon back.
    made = random_skirmish(evolve(setup, seed=f"day {day.toordinal()}"))
    return setup, evolve(made, id=setup.seed, name=daily.TITLE + made.name)


def vet_daily(given: list[str]) -> None:
    """`given` names each choice that the player has made, and that a daily fight makes itself."""
    if given:
        cause = "the daily fight is the same for everybody, with its own boss, dice and rules"
        raise Refusal(f"{cause}: leave out {given[0]}")
