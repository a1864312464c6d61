"""What content says for the sake of Swift d12. Other rules pay it no heed."""

from typing import Annotated

from attrs import frozen

from goblinhorde.model.vocabulary import Between, HindranceId, Id

Rating = Annotated[int, Between(-5, 10)]


@frozen(kw_only=True)
class SwiftBlock:
    """Whatever it leaves out is converted from the rest of the sheet."""

    agility: Rating | None = None
    brawn: Rating | None = None
    guile: Rating | None = None
    speed: Annotated[int, Between(0, 30)] | None = None
    # Feats, or Edges that carry over as Feats.
    feats: tuple[Id, ...] | None = None
    flaws: tuple[HindranceId, ...] | None = None
    # The sheet was written for other rules, and has been converted.
    converted: bool = False
