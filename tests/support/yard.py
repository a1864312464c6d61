"""A small skirmish of the tests' own."""

from goblinhorde.model.content import Content
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.rules import legal
from goblinhorde.storage.packs.library import Library, shipped_content
from tests.support.drawn import ALL_D6, entry

YARD = """
# # # # # . . . . . . . . . . . . . . .
# , , . . . . . . & . . . ~ . . . . . .
# , . . . . . . . . . . . ~ . . . & . .
# , . . @ . . . . b . . . = . . . . . .
# , . . . . . . . . . . . ~ . . b . . .
# # , . . . . . % . . . . ~ . . . . . .
# # # . . . . . . . . . . ~ . . . . . .
"""


def yard_library(boss_name="Grub"):
    """One scenario, boss and foe of the tests' own, so that no change of balance matters."""
    shipped = shipped_content()
    sheet = {"attributes": ALL_D6, "skills": {"fighting": "d8"}, "gear": ["club"]}
    content = Content(
        terrain=shipped.terrain,
        gear={"club": entry("gear", "club", damage="Str+d6")},
        tables={"runts": entry("tables", "runts", lines=["Snik", "Wart", "Pib", "Mudge"])},
        races={"imp": entry("races", "imp", gang="runt")},
        creatures={
            "runt": entry("creatures", "runt", names="runts", **sheet),
            "bully": entry("creatures", "bully", plural="Bullies", glyph="b", **sheet),
        },
        bosses={"grub": entry("bosses", "grub", name=boss_name, race="imp", **sheet)},
        scenarios={
            "yard": entry(
                "scenarios", "yard", name="The Yard", map=YARD, bosses=["grub"],
                shenanigans=False, forces=[{"creature": "bully", "at": "b"}],
            )
        },
    )  # fmt: skip
    return Library(content)


def yard_session(library=None, *, until=None):
    """The first of a run of seeds in which the goblins move first, or a moment that suits."""
    content = (library or yard_library()).content
    for seed in range(200):
        session = GameSetup(content, seed=str(seed)).skirmish(content.scenarios["yard"])
        if until is None and legal.side_to_move(session.game) == "goblins":
            return session
        for _ in session.play_out() if until else ():
            if until(session.game):
                return session
    raise AssertionError("no seed led to such a moment")
