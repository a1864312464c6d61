"""Beginning a game, or going on with one. The player's settings and packs play no part."""

import unicodedata
from collections.abc import Collection, Sequence
from numbers import Number
from typing import Literal, get_args

from goblinhorde.api.arguments import AnyPath, checked_path, checked_text, known, wrong_type
from goblinhorde.api.content import Content, load_content
from goblinhorde.api.game import Game
from goblinhorde.core import limits
from goblinhorde.core.refusal import Refusal
from goblinhorde.core.text import control_character
from goblinhorde.generation.adventures import generate
from goblinhorde.model import content as model
from goblinhorde.model.adventure_defs import Difficulty
from goblinhorde.model.vocabulary import RANKS
from goblinhorde.play.party import party_rank, ready_party
from goblinhorde.play.session import Session, fresh_seed
from goblinhorde.rules.engine.ruleset import ruleset_named
from goblinhorde.storage.saves.reading import read_log

Rules = Literal["savage", "swift"]


def start_skirmish(
    scenario: str = "cave-mouth",
    *,
    bosses: Sequence[str] = (),
    seed: str | float | None = None,
    rules: Rules = "savage",
    content: Content | None = None,
    save: AnyPath | None = None,
) -> Game:
    """One battle. With no bosses, the scenario's own fight it."""
    entries, party = _gathered(content, bosses, rules)
    chosen = known(entries.scenarios, scenario, "scenario")
    session = Session.skirmish(entries, chosen, party or None, seed=_seed(seed), ruleset=rules)
    return _begun(session, save)


def start_adventure(
    adventure: str | None = None,
    *,
    difficulty: Difficulty = "normal",
    bosses: Sequence[str] = (),
    seed: str | float | None = None,
    rules: Rules = "savage",
    content: Content | None = None,
    save: AnyPath | None = None,
) -> Game:
    """A written adventure; or, with no id, a new one of this difficulty, made from the seed."""
    (entries, party), seed = _gathered(content, bosses, rules), _seed(seed)
    _vet(difficulty)
    if adventure is None:
        rank = party_rank(entries, party) if party else RANKS[0]
        adventure_def = generate(
            entries, seed, rank=rank, difficulty=difficulty, party=len(party) or 1
        )
    elif difficulty != "normal":
        raise Refusal("a difficulty is for a new adventure, not a written one")
    else:
        adventure_def = known(entries.lone_adventures, adventure, "adventure")
    if not party:
        entries, party = ready_party(entries, adventure_def.rank, adventure_def.party, rules)
    return _begun(Session.adventure(entries, adventure_def, party, seed=seed, ruleset=rules), save)


def start_saga(
    campaign: str | None = None,
    *,
    difficulty: Difficulty = "normal",
    bosses: Sequence[str] = (),
    seed: str | float | None = None,
    rules: Rules = "savage",
    content: Content | None = None,
    save: AnyPath | None = None,
) -> Game:
    """A whole war. With no id, it is the campaign that comes with the game."""
    entries, party = _gathered(content, bosses, rules)
    _vet(difficulty)
    id = next(iter(entries.campaigns)) if campaign is None or campaign == "" else campaign
    chosen = known(entries.campaigns, id, "campaign")
    if not party:
        entries, party = ready_party(entries, RANKS[0])
    session = Session.saga(
        entries, chosen.id, party, difficulty=difficulty, seed=_seed(seed), ruleset=rules
    )
    return _begun(session, save)


def resume(path: AnyPath) -> Game:
    """Go on with a save, and append to it. Raises BadFile."""
    path = checked_path(path, "path")
    records = read_log(path).records
    return Game(Session.resume(path), records)


def _gathered(
    content: Content | None, bosses: Sequence[str], rules: str
) -> tuple[model.Content, list[str]]:
    ruleset_named(checked_text(rules, "rules"))
    if not isinstance(content, Content | None):
        raise wrong_type("content", "what load_content returns", content)
    if not isinstance(bosses, Collection) or isinstance(bosses, bytes | bytearray):
        raise wrong_type("bosses", "a list of ids", bosses)
    entries = (content or load_content())._entries
    ids = [bosses] if isinstance(bosses, str) else bosses
    if len(ids) > limits.BOSSES:
        raise Refusal(f"a party has at most {limits.BOSSES} bosses, not {len(ids)}")
    return entries, [known(entries.bosses, id, "boss").id for id in ids]


def _seed(seed: object) -> str:
    if isinstance(seed, bool) or not isinstance(seed, str | Number | None):
        raise wrong_type("seed", "text or a number", seed)
    refusal = Refusal(f"a seed is 1 to {limits.NAME_LENGTH} characters of plain text")
    try:
        text = fresh_seed() if seed is None else unicodedata.normalize("NFC", str(seed))
    except ValueError:
        # Python will not write out a number of thousands of digits.
        raise refusal from None
    if control_character(text, one_line=True) or not 0 < len(text) <= limits.NAME_LENGTH:
        raise refusal
    return text


def _vet(difficulty: str) -> None:
    known(dict.fromkeys(get_args(Difficulty)), difficulty, "difficulty")


def _begun(session: Session, save: AnyPath | None) -> Game:
    if save is not None:
        session.start_saving(checked_path(save, "save"))
    return Game(session, session.history.standing)
