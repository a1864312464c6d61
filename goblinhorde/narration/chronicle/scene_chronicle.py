"""What a chronicle asks of each kind of scene, whose answers are in `scene_kinds`."""

from collections.abc import Callable, Iterable
from typing import Any, Generic, TypeVar

from attrs import frozen

from goblinhorde.model.scene import Outcome
from goblinhorde.model.scene_defs import SceneDef
from goblinhorde.model.scene_kinds import module_for
from goblinhorde.model.state import Game
from goblinhorde.narration.chronicle.notes import PlayedScene
from goblinhorde.narration.chronicle.paragraphs import ParagraphWriter

D = TypeVar("D", bound=SceneDef)


@frozen(kw_only=True)
class SceneChronicle(Generic[D]):
    # Sentences to follow the scene's own text.
    setting: Callable[[ParagraphWriter, PlayedScene, D], Iterable[str]] = (
        lambda writer, played, scene_def: ()
    )
    # Sentences to follow those on who fell.
    result: Callable[[PlayedScene], Iterable[str]] = lambda played: ()
    # How it went, if it broke out of another scene. It is given the state as it ended.
    as_sequel: Callable[[ParagraphWriter, Game, Outcome], str] | None = None
    # Whether it can be picked as the scene that mattered most.
    can_be_turning_point: bool = True
    # Whether the setting has a paragraph to itself.
    two_paragraphs: bool = False


def chronicle_for(kind: str) -> SceneChronicle[Any]:
    chronicle: SceneChronicle[Any] = module_for("narration.scene_kinds", kind).CHRONICLE
    return chronicle
