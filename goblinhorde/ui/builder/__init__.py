"""The boss builder: the list of bosses, and the editor behind it."""

from goblinhorde.ui.builder.boss_list import BossListScreen

__all__ = ["BossListScreen"]
