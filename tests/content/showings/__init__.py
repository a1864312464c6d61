"""For each entry, what the real engine does without it and with it."""

from tests.content.showings.edges import EDGES
from tests.content.showings.gear import GEAR
from tests.content.showings.hindrances import HINDRANCES
from tests.content.showings.powers import POWERS
from tests.content.showings.races import RACES, TRAITS
from tests.content.showings.shenanigans import SHENANIGANS

SHOWINGS = {
    "races": RACES,
    "abilities": TRAITS,
    "edges": EDGES,
    "hindrances": HINDRANCES,
    "gear": GEAR,
    "powers": POWERS,
    "shenanigans": SHENANIGANS,
}
