"""The player's settings, in `settings.toml`."""

from typing import Literal

import tomli_w
from attrs import Factory, frozen

from goblinhorde.model.commands import Refusal
from goblinhorde.model.state import Options
from goblinhorde.model.words import Id, Name
from goblinhorde.rules.ruleset import ruleset_named, ruleset_names
from goblinhorde.storage import folders
from goblinhorde.storage.codec import CONVERSION_ERRORS, causes, converter
from goblinhorde.storage.faults import BadFile, Fault
from goblinhorde.storage.text_files import read_toml, write_text


@frozen(kw_only=True)
class Settings:
    theme: Literal["dark", "light", "colour-blind"] = "dark"
    ascii: bool = False
    speed: Literal["slow", "brisk", "instant"] = "brisk"
    hints: bool = True
    # What a new game starts with.
    ruleset: Id = ruleset_names()[0]
    options: Options = Options()
    # From the name of an action to the key, or keys with commas between, that should do it.
    keys: dict[Id, Name] = Factory(dict)


def load_settings() -> Settings:
    path = folders.settings_file()
    if not path.exists():
        return Settings()
    try:
        settings = converter(typed_by_hand=True).structure(read_toml(path), Settings)
        ruleset_named(settings.ruleset)
    except CONVERSION_ERRORS as error:
        raise BadFile(*(Fault(path, place, cause) for place, cause in causes(error))) from None
    except Refusal as unknown:
        raise BadFile(Fault(path, "ruleset", str(unknown))) from None
    return settings


def save_settings(settings: Settings) -> None:
    write_text(folders.settings_file(), tomli_w.dumps(converter().unstructure(settings)))
