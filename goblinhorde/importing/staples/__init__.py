"""The abilities that most bestiaries share, each read with its printed figures."""

from collections.abc import Callable

from goblinhorde.importing.ability_lists import Printed
from goblinhorde.importing.draft import Draft
from goblinhorde.importing.staples import (
    breaths,
    bulk,
    charges,
    gazes,
    heavy_armor,
    innate,
    knacks,
    natures,
    reactions,
    riders,
    swarms,
    wards,
)
from goblinhorde.importing.staples.gaits import read_gait
from goblinhorde.importing.staples.running import read_running
from goblinhorde.importing.staples.senses import read_sense

# It says whether it has taken the ability.
Reader = Callable[[Draft, Printed], bool]

READERS: tuple[Reader, ...] = (
    heavy_armor.read,
    bulk.read_armor,
    bulk.read_size,
    natures.read_nature,
    natures.read_regeneration,
    natures.read_fear,
    wards.read_ward,
    reactions.read,
    swarms.read_bites,
    read_gait,
    read_running,
    read_sense,
    breaths.read,
    charges.read,
    riders.read,
)
# These go by the wording, and are asked only about what nothing else knows.
LAST_RESORTS: tuple[Reader, ...] = (innate.read, gazes.read, breaths.read_unnamed, *knacks.READERS)
