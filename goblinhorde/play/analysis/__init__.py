"""Was it the dice, or was it me? The chances, the ledger and the mistakes of each battle.

Long work is a generator that yields every few milliseconds, and may be dropped at any of them.
"""

from goblinhorde.play.analysis.judging import Judgement, judging
from goblinhorde.play.analysis.results import (
    ACCEPTED,
    GRADES,
    BattleAnalysis,
    Grade,
    Ledger,
    Mistake,
    TurningPoint,
    in_points,
)
from goblinhorde.play.analysis.running import Progress, analyse, analysing

__all__ = [
    "ACCEPTED", "GRADES", "BattleAnalysis", "Grade", "Judgement", "Ledger", "Mistake", "Progress",
    "TurningPoint", "analyse", "analysing", "in_points", "judging",
]  # fmt: skip
