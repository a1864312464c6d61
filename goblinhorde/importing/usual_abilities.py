"""The special abilities that most books share, by their usual names."""

from goblinhorde.importing.spelling import Lexicon
from goblinhorde.model.effects import Bonus, Cancel, Effect, Grant

# The game's own abilities, by the names that other books give them.
OURS = {
    "Aquatic": "swimmer", "Amphibious": "swimmer", "Flight": "flier", "Flying": "flier",
    "Fly": "flier", "Darkvision": "night-eyes", "Night Vision": "night-eyes",
    "Fearless": "fearless", "Undead": "undead", "Hardy": "hardy", "Immobile": "rooted",
    "Regeneration": "regeneration", "Fast Regeneration": "regeneration",
    "Regeneration Fast": "regeneration", "Immunity Fire": "fireproof",
    "Immune to Fire": "fireproof", "Immunity to Fire": "fireproof", "Fire Immunity": "fireproof",
}  # fmt: skip
# Those that it has no entry for, but can express.
MADE: dict[str, tuple[Effect, ...]] = {
    "Low Light Vision": (Cancel("darkness", limit=2),),
    "Infravision": (Cancel("darkness", half=True),),
    "Construct": (
        Bonus(2, on=("recover",)),
        Grant("lifeless"),
        Cancel("wounds"),
    ),
}
# These only repeat what a Size within their range does by itself.
SCALES = {"Small": range(-50, -1), "Large": range(4, 8), "Huge": range(8, 51)}
GO_FOR_THE_THROAT = "Go for the Throat"
NUMBERED = ("Armor", "Size", "Fear")
USUAL = Lexicon(
    [
        *(
            (name, name)
            for name in (*OURS, *MADE, *NUMBERED, *SCALES, GO_FOR_THE_THROAT, "Wild Card")
        ),
        ("Natural Armor", "Armor"),
        ("Terror", "Fear"),
    ]
)
