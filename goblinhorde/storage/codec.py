"""Between model values and plain data, strictly: no type is guessed and no key is ignored."""

from functools import cache
from typing import Any, Literal, get_args

import attrs
from cattrs import Converter

from goblinhorde.core.dice import Damage, Die
from goblinhorde.core.text import did_you_mean
from goblinhorde.model.effects import Effect
from goblinhorde.model.scene import MaplessScene
from goblinhorde.model.scene_defs import SceneDef
from goblinhorde.model.scene_kinds import SceneKind, scene_kinds
from goblinhorde.model.tagged import is_family
from goblinhorde.rules.tagged_types import type_tagged
from goblinhorde.storage.strict_hooks import Hook, expect, field_names, shown, strict_converter

# An effect is told by the one field of its own that has no default.
_EFFECTS = {
    next(f.name for f in attrs.fields(kind) if f.default is attrs.NOTHING): kind
    for kind in get_args(Effect)
}
_SCENE_KIND: Any = Literal.__getitem__(tuple(scene_kinds()))


def _dice(raw: Any, kind: type[Die] | type[Damage]) -> Die | Damage:
    if not isinstance(raw, str):
        raise TypeError(f'expected dice in quotes, such as "d8", not {shown(raw)}')
    return kind.parse(raw)


@cache
def converter(*, typed_by_hand: bool = False, explain: bool = True) -> Converter:
    """A strict converter that also knows effects, scenes, tagged families and dice."""
    made = strict_converter(typed_by_hand=typed_by_hand, explain=explain)

    def structure_effect(raw: Any, _: Any) -> Any:
        keys = field_names(expect(raw, dict))
        kind = next((kind for key, kind in _EFFECTS.items() if key in keys), None)
        if kind is None:
            hint = "".join(did_you_mean(key, _EFFECTS) for key in keys)
            raise ValueError(f"an effect needs one of: {', '.join(_EFFECTS)}{hint}")
        return made.structure(raw, kind)

    def kind_of_scene(raw_def: Any) -> SceneKind:
        word = field_names(expect(raw_def, dict)).get("kind", "")
        return scene_kinds()[made.structure(word, _SCENE_KIND)]

    def structure_scene_def(raw: Any, _: Any) -> Any:
        return made.structure(raw, kind_of_scene(raw).definition)

    def structure_mapless_scene(raw: Any, _: Any) -> Any:
        state = kind_of_scene(raw.get("act", {})).state
        if not issubclass(state, MaplessScene):
            raise ValueError("this kind of scene has a map")
        return made.structure(raw, state)

    @cache
    def hook_for(family: Any, tag: str) -> Hook:
        if not (kind := type_tagged(family, tag)):
            raise ValueError(f"unknown {family.__name__.lower()} {tag[:40]!r}")
        return structure_mapless_scene if kind is MaplessScene else made.get_structure_hook(kind)

    def structure_tagged(raw: Any, family: Any) -> Any:
        fields = dict(expect(raw, dict))
        return hook_for(family, expect(fields.pop("type", ""), str))(fields, None)

    made.register_structure_hook_func(is_family, structure_tagged)
    made.register_structure_hook_func(lambda kind: kind == Effect, structure_effect)
    made.register_structure_hook_func(lambda kind: kind is SceneDef, structure_scene_def)
    made.register_unstructure_hook_func(
        is_family,
        lambda value: {"type": value.tag, **made.unstructure(value)},
    )
    made.register_unstructure_hook_func(lambda kind: kind is SceneDef, made.unstructure)
    for notation in (Die, Damage):
        made.register_structure_hook(notation, _dice)
        made.register_unstructure_hook(notation, str)
    return made
