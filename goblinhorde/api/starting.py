"""Beginning a game, or going on with one. The player's settings and packs play no part."""

import datetime
import unicodedata
from collections.abc import Collection, Sequence
from numbers import Number
from typing import Literal, Unpack, get_args

from goblinhorde.api.arguments import AnyPath, checked_path, checked_text, known, wrong_type
from goblinhorde.api.content import Content, load_content
from goblinhorde.api.game import Game
from goblinhorde.api.options import OptionalRules, checked_options
from goblinhorde.core import limits
from goblinhorde.core.refusal import Refusal
from goblinhorde.core.text import control_character, join
from goblinhorde.model.adventure_defs import FORMS, Form
from goblinhorde.model.vocabulary import Difficulty
from goblinhorde.play.daily import day_named, today
from goblinhorde.play.session import Session
from goblinhorde.play.setup import generated
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.rules.engine.ruleset import ruleset_named
from goblinhorde.storage.saves.reading import read_log

Rules = Literal["savage", "swift"]


def start_skirmish(
    scenario: str = "cave-mouth",
    *,
    date: str | datetime.date | None = None,
    difficulty: Difficulty = "normal",
    bosses: Sequence[str] = (),
    seed: str | float | None = None,
    rules: Rules = "savage",
    content: Content | None = None,
    save: AnyPath | None = None,
    **options: Unpack[OptionalRules],
) -> Game:
    """One battle. With no bosses, the scenario's own fight it.

    "random" is made up from the seed, and "daily" is the fight of `date`, or else of today.
    """
    setup = _setup(content, bosses, seed, rules, options, difficulty)
    written = setup.content.scenarios
    known({**generated.DESCRIPTIONS, **written}, scenario, "scenario")
    if scenario == generated.DAILY and scenario not in written:
        chosen = {"seed": seed is not None, "bosses": bool(bosses)}
        generated.vet_daily([*(name for name in chosen if chosen[name]), *options])
        setup, fight = generated.daily_fight(_day(date), setup)
    elif date is not None:
        raise Refusal("a date is for the daily fight alone")
    else:
        fight = written.get(scenario) or generated.random_skirmish(setup)
    return _begun(setup.skirmish(fight), save)


def start_adventure(
    adventure: str | None = None,
    *,
    form: Form | None = None,
    difficulty: Difficulty = "normal",
    bosses: Sequence[str] = (),
    seed: str | float | None = None,
    rules: Rules = "savage",
    content: Content | None = None,
    save: AnyPath | None = None,
    **options: Unpack[OptionalRules],
) -> Game:
    """A written adventure; or, with no id, a new one of this difficulty, made from the seed."""
    setup = _setup(content, bosses, seed, rules, options, difficulty)
    if form not in (None, *FORMS):
        raise Refusal(f"the forms are {join(FORMS)}, and {form!r} is none of them")
    if adventure is None:
        adventure_def = setup.generate(form=form)
    elif difficulty != "normal" or form:
        what = "form" if form else "difficulty"
        raise Refusal(f"a {what} is for a new adventure, not a written one")
    else:
        adventure_def = known(setup.content.lone_adventures, adventure, "adventure")
    return _begun(setup.adventure(adventure_def), save)


def start_saga(
    campaign: str | None = None,
    *,
    difficulty: Difficulty = "normal",
    bosses: Sequence[str] = (),
    seed: str | float | None = None,
    rules: Rules = "savage",
    content: Content | None = None,
    save: AnyPath | None = None,
    **options: Unpack[OptionalRules],
) -> Game:
    """A whole war. With no id, it is the campaign that comes with the game."""
    setup = _setup(content, bosses, seed, rules, options, difficulty)
    campaigns = setup.content.campaigns
    id = next(iter(campaigns)) if campaign is None or campaign == "" else campaign
    return _begun(setup.saga(known(campaigns, id, "campaign").id), save)


def resume(path: AnyPath) -> Game:
    """Go on with a save, and append to it. Raises BadFile."""
    path = checked_path(path, "path")
    records = read_log(path).records
    return Game(Session.resume(path), records)


def _setup(
    content: Content | None,
    bosses: Sequence[str],
    seed: object,
    rules: str,
    options: OptionalRules,
    difficulty: Difficulty = "normal",
) -> GameSetup:
    ruleset_named(checked_text(rules, "rules"))
    if not isinstance(content, Content | None):
        raise wrong_type("content", "what load_content returns", content)
    if not isinstance(bosses, Collection) or isinstance(bosses, bytes | bytearray):
        raise wrong_type("bosses", "a list of ids", bosses)
    entries = (content or load_content())._entries
    ids = [bosses] if isinstance(bosses, str) else bosses
    if len(ids) > limits.BOSSES:
        raise Refusal(f"a party has at most {limits.BOSSES} bosses, not {len(ids)}")
    party, checked_seed = [known(entries.bosses, id, "boss").id for id in ids], _seed(seed)
    known(dict.fromkeys(get_args(Difficulty)), difficulty, "difficulty")
    return GameSetup(
        entries,
        party or None,
        seed=checked_seed,
        ruleset=rules,
        difficulty=difficulty,
        options=checked_options(options),
    )


def _day(date: object) -> datetime.date:
    if date is None:
        return today()
    if isinstance(date, datetime.date):
        return datetime.date(date.year, date.month, date.day)
    if not isinstance(date, str):
        raise wrong_type("date", "a date, or text such as 2027-01-31", date)
    return day_named(date)


def _seed(seed: object) -> str | None:
    if seed is None:
        return None
    if isinstance(seed, bool) or not isinstance(seed, str | Number):
        raise wrong_type("seed", "text or a number", seed)
    refusal = Refusal(f"a seed is 1 to {limits.NAME_LENGTH} characters of plain text")
    try:
        text = unicodedata.normalize("NFC", str(seed))
    except ValueError:
        # Python will not write out a number of thousands of digits.
        raise refusal from None
    if control_character(text, one_line=True) or not 0 < len(text) <= limits.NAME_LENGTH:
        raise refusal
    return text


def _begun(session: Session, save: AnyPath | None) -> Game:
    if save is not None:
        session.start_saving(checked_path(save, "save"))
    return Game(session, session.history.standing)
