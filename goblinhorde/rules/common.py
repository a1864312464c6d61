"""Actions that are written against the ruleset seam, so that any ruleset can offer them."""

from typing import Any

from goblinhorde.rules.battle.areas import Bombarding
from goblinhorde.rules.battle.healing import FirstAid
from goblinhorde.rules.battle.hiding import Hide
from goblinhorde.rules.battle.knacks import Dangle, MakeAnExample, WakeFromVision
from goblinhorde.rules.hindrances import Invoking
from goblinhorde.rules.powers.casting import Casting, LetLapse
from goblinhorde.rules.technique import Technique

COMMON_TECHNIQUES: tuple[Technique[Any], ...] = (
    Bombarding(), Casting(), FirstAid(), MakeAnExample(), Hide(), Invoking(), Dangle(),
    WakeFromVision(), LetLapse(),
)  # fmt: skip
