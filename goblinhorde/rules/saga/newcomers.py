"""Taking on another boss, when the party's title leaves room for one."""

from attrs import evolve, frozen

from goblinhorde.core.grid import NOWHERE
from goblinhorde.core.text import title
from goblinhorde.model.entries import Creature
from goblinhorde.model.events import BossJoined
from goblinhorde.model.forecasts import Choice, Prompt
from goblinhorde.model.state import Game
from goblinhorde.rules.battle.muster import muster_boss
from goblinhorde.rules.building.builder import builder_for
from goblinhorde.rules.building.finishing import random_boss
from goblinhorde.rules.building.seeded_picks import SeededPicks
from goblinhorde.rules.engine.resolution import Question, Resolution
from goblinhorde.rules.figures.party import bosses
from goblinhorde.rules.saga.refit import refit, rewrite
from goblinhorde.rules.war.renown import most_bosses

_CANDIDATES = 3
# A newcomer has this much less XP than the party's best.
JUNIOR = 5
_STRANGER, _NOBODY = "stranger", "nobody"


def has_vacancy(game: Game) -> bool:
    return len(bosses(game)) < most_bosses(game)


def _joining_xp(game: Game) -> int:
    return max(0, max(game.content.sheets[boss.creature].xp for boss in bosses(game)) - JUNIOR)


def ask_around(resolution: Resolution, who: str) -> None:
    game = resolution.game
    free = (
        id
        for id, sheet in game.content.bosses.items()
        if id not in game.current_saga.served and sheet.xp <= _joining_xp(game)
    )
    # Asking again in the same camp turns up the same faces.
    whims = SeededPicks(f"{game.seed} newcomers {len(game.current_saga.chapters)}")
    resolution.then(ChooseNewBoss(who, tuple(whims.ordered(dict.fromkeys(free, 1))[:_CANDIDATES])))


@frozen
class ChooseNewBoss(Question):
    tag = "choosing-a-boss"
    candidates: tuple[str, ...]

    def prompt(self, game: Game) -> Prompt:
        content = game.content
        known = [
            Choice(
                id=f"boss:{sheet.id}",
                title=f"{sheet.name}, {content.races[sheet.race or ''].name.lower()}",
                text=sheet.text,
                gain=1 / place,
            )
            for place, sheet in enumerate((content.bosses[id] for id in self.candidates), 1)
        ]
        stranger = Choice(id=_STRANGER, title="A stranger", text="Could be anybody.", gain=0.1)
        rank = evolve(content.sheets[game.figures[self.who].creature], xp=_joining_xp(game)).rank
        text = f"Who will bring a gang along? Whoever it is will be {title(rank)}."
        return Prompt(text, (*known, stranger, Choice(id=_NOBODY, title="Nobody, for now")))

    def candidate(self, game: Game, choice: str) -> Creature | None:
        """As he is known, before the Advances that he has earned since."""
        return game.content.bosses.get(choice.partition(":")[2])

    def answer(self, resolution: Resolution, choice: str) -> None:
        if choice == _NOBODY:
            return
        sheet = _seasoned(resolution.game, choice)
        rewrite(resolution, sheet)
        muster_boss(resolution, sheet, NOWHERE, "")
        resolution.emit(BossJoined(resolution.game.party.bosses[-1]))
        refit(resolution)


def _seasoned(game: Game, choice: str) -> Creature:
    """The newcomer's sheet, with the Advances that he has earned elsewhere."""
    content, xp = game.content, _joining_xp(game)
    seed, builder = f"{game.seed} boss {len(game.current_saga.served)}", builder_for(content)
    if choice == _STRANGER:
        sheet = random_boss(content, seed)
        sheet = evolve(sheet, id=f"{sheet.id[:48]}-{len(game.current_saga.served)}")
    else:
        sheet = content.bosses[choice.removeprefix("boss:")]
    sheet = sheet if builder.owns(sheet) else builder.adopted(sheet)
    return builder.finish(evolve(sheet, xp=xp), seed)
