"""Events: what has happened. Each carries its outcome, so folding one never consults a rule.

They are filed by subject, and used as one vocabulary: `ev.Moved`, `ev.SagaBegan`. Those that
only one kind of mapless scene has are with that kind, in `scene_kinds`.
"""

# ruff: noqa: F403
from goblinhorde.model.events.acting import *
from goblinhorde.model.events.battle import *
from goblinhorde.model.events.game import *
from goblinhorde.model.events.harm import *
from goblinhorde.model.events.memory import *
from goblinhorde.model.events.moving import *
from goblinhorde.model.events.saga import *
from goblinhorde.model.events.scenes import *
from goblinhorde.model.events.story import *
from goblinhorde.model.events.travel import *
