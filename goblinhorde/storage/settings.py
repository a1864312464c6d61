"""The player's settings, in `settings.toml`."""

from typing import Literal

from attrs import Factory, frozen

from goblinhorde.model.state import Options
from goblinhorde.model.words import Id, Name
from goblinhorde.storage import folders
from goblinhorde.storage.codec import CONVERSION_ERRORS, causes, converter
from goblinhorde.storage.faults import BadFile, Fault
from goblinhorde.storage.text_files import read_toml


@frozen(kw_only=True)
class Settings:
    theme: Literal["dark", "light", "colour-blind"] = "dark"
    ascii: bool = False
    speed: Literal["slow", "brisk", "instant"] = "brisk"
    hints: bool = True
    # What a new game starts with.
    options: Options = Options()
    # From the name of an action to the key, or keys with commas between, that should do it.
    keys: dict[Id, Name] = Factory(dict)


def load_settings() -> Settings:
    path = folders.settings_file()
    if not path.exists():
        return Settings()
    try:
        return converter(typed_by_hand=True).structure(read_toml(path), Settings)
    except CONVERSION_ERRORS as error:
        raise BadFile(*(Fault(path, place, cause) for place, cause in causes(error))) from None
