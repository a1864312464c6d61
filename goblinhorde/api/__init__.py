"""What the package exports: thin faces on the engine, which leave it free to change."""

from goblinhorde.api.content import Content, load_content
from goblinhorde.api.game import Game
from goblinhorde.api.log import Log, read_log
from goblinhorde.api.starting import resume, start_adventure, start_saga, start_skirmish
from goblinhorde.api.view import Command, Figure, View
from goblinhorde.core.refusal import Refusal
from goblinhorde.storage.faults import BadFile

__all__ = [
    "BadFile",
    "Command",
    "Content",
    "Figure",
    "Game",
    "Log",
    "Refusal",
    "View",
    "load_content",
    "read_log",
    "resume",
    "start_adventure",
    "start_saga",
    "start_skirmish",
]
