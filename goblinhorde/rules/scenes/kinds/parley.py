"""A parley: three exchanges with somebody who wants something. The margin sets the deal."""

from attrs import evolve, frozen

from goblinhorde.model import events as ev
from goblinhorde.model.figure import Figure
from goblinhorde.model.forecasts import Choice
from goblinhorde.model.rolls import Modifier, Roll
from goblinhorde.model.scene_kinds.parley import ParleyDef, ParleyScene, Pitch
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import Attribute, Tag
from goblinhorde.rules.engine.resolution import AfterRoll, Resolution, Task
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.figures.checks import attempt
from goblinhorde.rules.figures.effects import stat
from goblinhorde.rules.figures.party import best_of, bosses
from goblinhorde.rules.figures.profile import Profile, profile
from goblinhorde.rules.scenes.roll_question import RollQuestion, roll_choice
from goblinhorde.rules.scenes.scene_rules import SceneRules, pressure
from goblinhorde.rules.scenes.transitions import begin_mapless_scene, begin_round, end_mapless_scene
from goblinhorde.rules.scenes.upshots import ApplyUpshot

EXCHANGES = 3
DEAL, BARGAIN = 3, 5


@frozen
class Line:
    """A way of putting it, and what a failure, a success and a raise add to the margin."""

    title: str
    text: str
    trait: Pitch
    resisted_by: Attribute
    tags: tuple[Tag, ...]
    scores: tuple[int, int, int] = (0, 1, 2)


_USUAL = "Scores one, or two on {term:a raise}."
LINES = {
    "flatter": Line("Flatter", _USUAL, "persuasion", "spirit", ()),
    "lie": Line(
        "Lie", "Scores two, or three on {term:a raise}; a failure loses one.",
        "persuasion", "smarts", ("lie",), (-1, 2, 3),
    ),
    "threaten": Line("Threaten", _USUAL, "intimidation", "spirit", ("test-of-will",)),
    "mock": Line("Mock", _USUAL, "taunt", "smarts", ("test-of-will",)),
}  # fmt: skip
_BEST = max(line.scores[-1] for line in LINES.values())


def deal_at(scene_def: ParleyDef) -> int:
    """Nothing short of a bargain wins a finale."""
    return BARGAIN if scene_def.finale else DEAL


def resistance_penalty(listener: Profile, line: Line) -> int:
    """The penalty for the listener's die: none for a d6."""
    return min(listener.die(line.resisted_by).step - 1, 2)


def _begin(resolution: Resolution, scene_def: ParleyDef) -> None:
    begin_mapless_scene(resolution, scene_def, [evolve(scene_def.who, count=1)])
    if scene_def.wants:
        resolution.emit(ev.Narrated(scene_def.wants))
    resolution.then(StartExchange())


def _listener(game: Game) -> Figure:
    return next(figure for figure in game.figures.values() if figure.side == "foes")


@frozen
class StartExchange(Task):
    tag = "talking"

    def run(self, resolution: Resolution) -> None:
        scene = resolution.game.playing(ParleyScene)
        scene_def = scene.act
        margin, needed = scene.points("goblins"), deal_at(scene_def)
        if margin >= BARGAIN:
            end_mapless_scene(resolution, success=True, reason="A deal, and a very good one.")
            resolution.then(*map(ApplyUpshot, scene_def.bargain))
        elif scene.round >= EXCHANGES or margin + _BEST * (EXCHANGES - scene.round) < needed:
            deal = margin >= needed
            end_mapless_scene(resolution, success=deal, reason="A deal." if deal else "No deal.")
        else:
            begin_round(resolution)
            resolution.then(ChoosePitch(bosses(resolution.game)[0].id), self)


@frozen
class ChoosePitch(RollQuestion):
    tag = "pitching"

    def situation(self, game: Game) -> str:
        margin = game.playing(ParleyScene).points("goblins")
        exchange = f"Exchange {game.current_scene.round} of {EXCHANGES}."
        terms = f"{DEAL} makes a deal, and {BARGAIN} a bargain"
        if game.playing(ParleyScene).act.finale:
            terms = f"nothing short of {BARGAIN} will do"
        return f"{exchange} The margin is {margin}: {terms}."

    def options(self, game: Game) -> list[Choice]:
        """In the last exchange, only the lines that could still change the deal are offered."""
        margin, last = (
            game.playing(ParleyScene).points("goblins"),
            game.current_scene.round == EXCHANGES,
        )
        return [
            self._option(game, id, line)
            for id, line in LINES.items()
            if not last or margin + line.scores[-1] >= deal_at(game.playing(ParleyScene).act)
        ]

    def _option(self, game: Game, id: str, line: Line) -> Choice:
        scene, listener = game.playing(ParleyScene), _listener(game)
        scene_def = scene.act
        wits = resistance_penalty(profile(game, listener), line)
        terms = rules_of(game).terms
        extra = (
            Modifier(f"{listener.name}'s {terms.trait_name(line.resisted_by)}", -wits),
            Modifier("just the thing", 2 * (line.trait == scene_def.likes)),
            Modifier("a sore point", -2 * (line.trait == scene_def.hates)),
            Modifier("heard it before", -(f"said:{id}" in scene.passed)),
            pressure(game),
        )
        tags: tuple[Tag, ...] = ("parley", *line.tags)
        make = rules_of(game).checks.make
        checks = (
            make(game, boss, line.trait, tags, listener, (*extra, *_craft(game, boss, line)))
            for boss in bosses(game)
        )
        check = best_of(game, checks)
        option = roll_choice(game, id, line.title, terms.fill(line.text), check)
        (_, success), (_, great) = option.chances
        chances = (1 - success, success - great, great)
        worths = [_worth(game, points) for points in line.scores]
        return evolve(option, gain=2 + sum(p * w for p, w in zip(chances, worths, strict=True)))

    def choose(self, resolution: Resolution, option: Choice) -> None:
        resolution.first_time(f"said:{option.id}")
        if option.check:
            attempt(resolution, option.check, ResolvePitch(option.id))


def _craft(game: Game, boss: Figure, line: Line) -> list[Modifier]:
    """Nobody has to like a practised liar to believe him."""
    if "lie" not in line.tags or line.trait not in profile(game, boss).traits:
        return []
    charisma = stat(game, boss, "charisma", _listener(game), (line.trait, "parley", *line.tags))
    return [Modifier("a practised liar", max(0, -charisma))]


def _worth(game: Game, points: int) -> float:
    """In the last exchange only reaching a deal counts, and a bargain breaks a tie."""
    if game.current_scene.round < EXCHANGES:
        return points
    margin = game.playing(ParleyScene).points("goblins") + points
    return (margin >= deal_at(game.playing(ParleyScene).act)) + 0.001 * (margin >= BARGAIN)


@frozen
class ResolvePitch(AfterRoll):
    tag = "replying"
    line: str

    def run(self, resolution: Resolution, roll: Roll) -> None:
        scene_def = resolution.game.playing(ParleyScene).act
        mood, replies = (
            ("pleased", scene_def.pleased) if roll.degree else ("displeased", scene_def.displeased)
        )
        unheard = (reply for n, reply in enumerate(replies) if resolution.first_time(f"{mood}:{n}"))
        if reply := next(unheard, None):
            resolution.emit(ev.Narrated(reply))
        if points := LINES[self.line].scores[min(roll.degree, 2)]:
            resolution.emit(ev.Scored("goblins", points))


RULES = SceneRules(summary="A parley: somebody to talk round.", begin=_begin)
