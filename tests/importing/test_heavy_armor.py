"""Heavy Armor, wherever a block mentions it."""

import pytest

from goblinhorde.model.effects import Adjust, Ward
from tests.importing.pastes import having

HEAVY = Ward("none", unless=("heavy-weapon",))


def read(printed):
    pasted = having(f"Special Abilities:\n- {printed}")
    effects = [one for ability in pasted.entries.abilities.values() for one in ability.effects]
    return effects, " ".join(pasted.warnings)


@pytest.mark.parametrize(
    "printed",
    [
        "Heavy Armor",
        "Heavy Armour: Can only be hurt by Heavy Weapons.",
        "Armor +3 (Heavy Armor)",
        "Armor +3: Baked clay. This counts as Heavy Armor.",
        "Size +9\n- Gargantuan: Heavy Armor, +3 Wounds.",
        "Size +9\n- Gargantuan: Heavy Armor.",
    ],
)
def test_it_is_played_and_the_warning_says_how(printed):
    effects, warnings = read(printed)
    assert HEAVY in effects
    assert "only a weakness or a heavy weapon" in warnings and "Not played" not in warnings
    assert (Adjust("armor", 3) in effects) == ("Armor +3" in printed)


def test_the_warning_names_all_that_gets_through():
    _, warnings = read("Heavy Armor")
    assert all(
        name in warnings for name in ("Burst", "Blast,", "Fire bottle", "Blasting keg", "HW")
    )


@pytest.mark.parametrize(
    "printed",
    [
        "Armor +3: This is not Heavy Armor.",
        "Armor +3: Heavy Armor from the front.",
        "Heavy Armor +3: Plate.",
        "Heavy Armor: It wears a great deal of plate.",
        "Armor +3: Heavy armor, dented.",
    ],
)
def test_it_is_not_played_where_it_is_denied_or_limited_or_only_weighty(printed):
    effects, warnings = read(printed)
    assert HEAVY not in effects and warnings
