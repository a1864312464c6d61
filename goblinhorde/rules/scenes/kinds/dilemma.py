"""A dilemma: no roll, and no right answer; or a guess, which has one."""

from attrs import evolve, frozen

from goblinhorde.core.text import join
from goblinhorde.model.forecasts import Choice, Prompt
from goblinhorde.model.scene_defs import Branch
from goblinhorde.model.scene_kinds.dilemma import DilemmaDef, DilemmaScene, Option, OptionTaken
from goblinhorde.model.state import Game
from goblinhorde.rules.engine.resolution import Question, Resolution
from goblinhorde.rules.figures.party import adventure_def_of, bosses
from goblinhorde.rules.scenes.facts import branch_worth, gains_and_losses
from goblinhorde.rules.scenes.scene_rules import SceneRules
from goblinhorde.rules.scenes.talents import Opening, opening
from goblinhorde.rules.scenes.transitions import begin_mapless_scene, end_mapless_scene

_ENDS = {"won": "wins", "drawn": "ends", "lost": "loses"}
# For computer players.
_ENDING_WORTH = {None: 0, "won": 9, "drawn": -2, "lost": -9}


def _begin(resolution: Resolution, scene_def: DilemmaDef) -> None:
    begin_mapless_scene(resolution, scene_def)
    resolution.then(ChooseOption(bosses(resolution.game)[0].id))


def open_options(game: Game) -> dict[int, tuple[Option, Opening]]:
    """By their places."""
    options = enumerate(game.playing(DilemmaScene).act.options)
    return {place: (one, found) for place, one in options if (found := opening(game, one))}


def _stakes(game: Game, branch: Branch) -> str:
    gains, losses = gains_and_losses(game, branch)
    sentences = (
        f"Brings {join(gains)}." * bool(gains),
        f"The price: {join(losses)}." * bool(losses),
        f"It {_ENDS[branch.ends]} the adventure." if branch.ends else "",
    )
    return " ".join(filter(None, sentences))


@frozen
class ChooseOption(Question):
    tag = "agonising"
    turns_page = True

    def prompt(self, game: Game) -> Prompt:
        scene_def, choices = game.playing(DilemmaScene).act, []
        for place, (option, found) in open_options(game).items():
            choice = Choice(id=f"option-{place}", title=found.title(option.name), text=option.about)
            if scene_def.clues:
                fits = option in adventure_def_of(game).suspects(game.current_adventure.facts)
                reason = "Nothing that you have found rules it out."
                choices.append(evolve(choice, gain=fits, reason=reason))
            else:
                branch = scene_def.branch_of(option)
                gain = branch_worth(game, branch) + _ENDING_WORTH[branch.ends]
                text = f"{option.about} {_stakes(game, branch)}".strip()
                choices.append(evolve(choice, text=text, gain=gain))
        question = "Which is it?" if scene_def.clues else "What will you do?"
        return Prompt(question, tuple(choices), unadvised=True)

    def answer(self, resolution: Resolution, choice: str) -> None:
        resolution.emit(OptionTaken(int(choice.removeprefix("option-"))))
        end_mapless_scene(resolution, success=True, reason="So be it.")


def _taken(game: Game) -> tuple[Option, Opening]:
    return open_options(game)[game.playing(DilemmaScene).taken or 0]


def _branch(game: Game, scene_def: DilemmaDef, success: bool) -> Branch:
    option, found = _taken(game)
    branch = scene_def.branch_of(option)
    return evolve(branch, text=found.told(branch.text))


RULES = SceneRules(
    summary="A decision, with no roll.",
    begin=_begin,
    branch=_branch,
    named=lambda game: _taken(game)[1].follower,
    guess=lambda *_: 1.0,
)
