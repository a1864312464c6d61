"""A siege: the player decides how to spend the days before they come."""

from attrs import evolve

from goblinhorde.generation.adventures.forms.stages import dilemma, finales, hub, then
from goblinhorde.generation.adventures.slots import Layout
from goblinhorde.model.generator_tables import Role

# The days that each kind of work takes.
_WORKS: dict[Role, int] = {"walls": 1, "stakes": 2, "muster": 2, "sally": 2}
_SIDELINES: tuple[Role, ...] = ("errand", "forage", "envoy", "fortify")
_DAYS, _SHORT_DAYS = 5, 3


def lay_out(layout: Layout) -> None:
    short = layout.cast.short
    layout.name, layout.days = "Dig in, then hold on", _SHORT_DAYS if short else _DAYS
    before = then(layout, (), layout.cast.premise.scene)
    works = [layout.add(layout.draw(role), days=days) for role, days in _WORKS.items()]
    layout.stage += 1
    works += (layout.add(layout.draw(*_SIDELINES), days=1) for _ in range(2 - short))
    layout.stage += 1
    (last_night,) = dilemma(layout, ())
    last_night.sketch = evolve(last_night.sketch, lure="Down tools, and wait for them")
    hub(layout, before, works, last_night)
    layout.next_stage([last_night], *finales(layout))
