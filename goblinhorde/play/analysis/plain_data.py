"""An analysis as `analyse --json` prints it, and as the API gives it."""

from typing import Any

from attrs import asdict

from goblinhorde.play.analysis.results import BattleAnalysis


def plain_data(battle: BattleAnalysis) -> dict[str, Any]:
    return {
        "title": battle.title,
        "outcome": battle.outcome,
        "quick": battle.quick,
        "commands": list(battle.numbers),
        "chances": list(battle.chances),
        "ledger": {name: round(term, 6) for name, term in asdict(battle.ledger).items()},
        "choices": battle.choices,
        "turns": battle.turns,
        "error_rate": round(battle.error_rate, 6),
        "turning_points": [
            {
                "command": one.number, "round": one.round, "before": one.before, "after": one.after,
                "what": one.words,
            }
            for one in battle.turning_points
        ],
        "mistakes": [
            {
                "command": one.number, "round": one.round, "cost": one.cost, "grade": one.grade,
                "played": one.played_words, "better": one.better_words, "why": one.why,
            }
            for one in battle.mistakes
        ],
        "caveat": battle.caveat,
    }  # fmt: skip
