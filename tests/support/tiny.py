"""The smallest whole game: one goblin against one farmer, with no written lines in its log."""

from functools import cache

from attrs import evolve

from goblinhorde.generation.custom_battles import open_field
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.storage.packs.library import shipped_content


@cache
def tiny_game():
    shipped = shipped_content()
    names = {
        id: evolve(table, lines=table.lines[:2])
        for id, table in shipped.tables.items()
        if id.endswith("names")
    }
    content = evolve(shipped, tables=names, mishaps={}, shenanigans={})
    field = open_field(content, [(1, "gang-member")], [(1, "farmer")])
    session = GameSetup(content, [], seed="tiny").skirmish(field)
    list(session.play_out())
    return session.history
