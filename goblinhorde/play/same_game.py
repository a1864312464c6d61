"""The command line that sets a game up again, for a friend who has only what the game ships."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial

from attrs import asdict, evolve, frozen

from goblinhorde.core.quoting import command_line, suits_any_shell
from goblinhorde.core.refusal import Refusal
from goblinhorde.core.text import join
from goblinhorde.generation.adventures.draws import NothingFits
from goblinhorde.model import commands as cmd
from goblinhorde.model.adventure_defs import AdventureDef, Form
from goblinhorde.model.options import Options
from goblinhorde.play.daily import day_of
from goblinhorde.play.history import History
from goblinhorde.play.session import Session
from goblinhorde.play.setup import generated
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.rules.engine.ruleset import RULES_VERSION
from goblinhorde.storage.packs.library import shipped_content, shipped_with_saga

Beginning = cmd.BeginSkirmish | cmd.BeginAdventure | cmd.BeginSaga
# Some words of a command line, and the game that they begin.
_Way = tuple[list[str], Callable[[], Session]]
_SWITCHES = {"luck_prompts": "benny-prompts"}
_NONE = (
    "No command sets this one up: it was made or altered by hand, or came from a pack or from"
    " another version of the game."
)
_OLDER = "It was played under older rules, so the same moves may now come out differently."
_CHANGED = "Not all of its ingredients are as the game now ships them, so expect differences."
_POSIX = "Its seed is quoted for a shell such as bash. In cmd or PowerShell, quote it their way."


@frozen
class SameGame:
    # Empty if there is none.
    command: str
    # A sentence for each way in which it falls short.
    caveats: tuple[str, ...] = ()


def same_game(history: History, first: History | None = None) -> SameGame:
    """A saga's later chapter needs its `first`. Each command is tried before it is promised."""
    first = first or history
    opening = _opening(first)
    if not (opening and isinstance(begin := opening[-1], Beginning)):
        return SameGame("", (_NONE,))
    header, saga = first.header, isinstance(begin, cmd.BeginSaga)
    content = shipped_with_saga() if saga else shipped_content()
    strangers = [id for id in begin.bosses if id not in content.bosses]
    setup = GameSetup(
        content, None if strangers else begin.bosses,
        seed=header.seed, ruleset=header.ruleset, options=header.options,
    )  # fmt: skip
    nearest = SameGame("", (_NONE,))
    for words, begun in _ways(first, begin, setup):
        with suppress(Refusal, NothingFits):
            again = begun().history
            if again.game.title == first.game.title:
                exact = _opening(again) == opening
                caveats = [*_caveats(history, () if exact else strangers, exact=exact)]
                caveats += [_POSIX] * (not all(map(suits_any_shell, words)))
                found = SameGame(command_line(["goblinhorde", *words]), tuple(caveats))
                if exact:
                    return found
                nearest = nearest if nearest.command else found
    return nearest


def _opening(history: History) -> list[cmd.Command]:
    return [_as_played(record.command) for record in history.standing[:2]]


def _as_played(command: cmd.Command) -> cmd.Command:
    """A scheme is only ever printed, and older saves have none."""
    if not isinstance(command, cmd.Introduce):
        return command
    adventures = {id: evolve(one, scheme="") for id, one in command.content.adventures.items()}
    return evolve(command, content=evolve(command.content, adventures=adventures))


def _caveats(history: History, strangers: Sequence[str], *, exact: bool) -> Iterator[str]:
    header, game = history.header, history.game
    if strangers:
        names = join([game.content.sheets[id].name for id in strangers])
        yield f"The game does not come with {names}, so bring your own with --boss, or make do."
    if header.rules != RULES_VERSION:
        yield _OLDER
    elif not (exact or strangers):
        yield _CHANGED
    if game.seed != header.seed:
        yield "It was taken over partway with fresh dice, and these are the ones it began with."


def _ways(first: History, begin: Beginning, setup: GameSetup) -> Iterator[_Way]:
    content = setup.content
    if isinstance(begin, cmd.BeginAdventure):
        yield from _adventures(first.game.content.adventures[begin.script], setup)
        return
    setup = evolve(setup, difficulty=begin.difficulty)
    if isinstance(begin, cmd.BeginSaga):
        if begin.campaign in content.campaigns:
            yield ["saga", begin.campaign, *_flags(setup)], partial(setup.saga, begin.campaign)
    elif day := day_of(first.game):
        daily, scenario = generated.daily_fight(day, setup)
        words = ["skirmish", generated.DAILY, "--date", str(day), *_rules(setup)]
        yield words, partial(daily.skirmish, scenario)
    elif begin.scenario == generated.RANDOM_ID:
        words = ["skirmish", generated.RANDOM, *_flags(setup, chases=False)]
        yield words, lambda: setup.skirmish(generated.random_skirmish(setup))
    elif written := content.scenarios.get(begin.scenario):
        setup = evolve(setup, bosses=None) if begin.bosses == written.bosses else setup
        words = ["skirmish", written.id, *_flags(setup, chases=False)]
        yield words, partial(setup.skirmish, written)


def _adventures(played: AdventureDef, setup: GameSetup) -> Iterator[_Way]:
    if written := setup.content.lone_adventures.get(played.id):
        yield ["adventure", written.id, *_flags(setup)], partial(setup.adventure, written)
    fitted = evolve(setup, difficulty=played.difficulty)
    words = ["adventure", *["--rank", played.rank] * (played.rank != setup.rank), *_flags(fitted)]

    def begun(form: Form | None) -> Session:
        return fitted.adventure(fitted.generate(played.rank, form=form))

    yield words, partial(begun, None)
    if played.form:
        yield [*words, "--form", played.form], partial(begun, played.form)


def _rules(setup: GameSetup) -> list[str]:
    difficulty = ["--difficulty", setup.difficulty] * (setup.difficulty != "normal")
    return ["--rules", setup.ruleset, *difficulty]


def _flags(setup: GameSetup, *, chases: bool = True) -> list[str]:
    words = ["--seed", setup.seed, *_rules(setup)]
    words += (word for id in setup.party for word in ("--boss", id))
    for name, value in asdict(setup.options).items():
        if value != getattr(Options(), name) and (chases or not name.startswith("chase")):
            switch = _SWITCHES.get(name, name.replace("_", "-"))
            words += [f"--{'no-' * (value is False)}{switch}", *[value] * isinstance(value, str)]
    return words
