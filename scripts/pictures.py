"""Makes the pictures in docs/pictures, by playing until there is something worth showing.

Name some pictures to make only those.
"""

import asyncio
import os
import re
import sys
import tempfile
from collections.abc import Callable, Coroutine
from functools import partial
from itertools import islice
from pathlib import Path
from unittest.mock import patch

from attrs import frozen
from flipbook import Frame, flipbook

from goblinhorde.generation.adventures.assembly import generate
from goblinhorde.model.commands import Attack
from goblinhorde.model.content import Content
from goblinhorde.model.events import StuntDone
from goblinhorde.model.scene import MaplessScene, Road
from goblinhorde.model.scene_kinds.chase import ChaseDef
from goblinhorde.play.session import Session
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.storage import folders
from goblinhorde.storage.packs.library import load_library, shipped_with_saga
from goblinhorde.storage.saves.reading import read_log
from goblinhorde.storage.settings import Settings
from goblinhorde.tactics.cunning_player import choose
from goblinhorde.ui.app import GoblinHordeApp
from goblinhorde.ui.battle.screen import BattleScreen
from goblinhorde.ui.saga.screen import SagaScreen
from goblinhorde.ui.screens.game_screen import GameScreen

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
MOST_KEYS = 150
# The film's stunt comes within this many moves, and the film starts this many before it.
EARLY_MOVES, RUN_UP, MOST_FRAMES = 40, 2, 150
# Its rest at either end and its shortest frame, in seconds. A stranger needs longer than a player.
REST, BLINK, SLOWER = 1.4, 0.12, 1.6


@frozen
class Subject:
    size: tuple[int, int]
    # The game for a seed, unless that seed is not worth playing.
    begin: Callable[[Content, str], Session | None]
    worth_a_picture: Callable[[GameScreen], bool]


def first_skirmish(content: Content, seed: str) -> Session:
    return GameSetup(content, seed=seed).skirmish(content.scenarios["cave-mouth"])


def mid_charge(screen: GameScreen) -> bool:
    """The boss is about to charge a foe whom his gang has surrounded."""
    if not isinstance(screen, BattleScreen) or len(screen.story.beats) <= 6:
        return False
    intent, view = screen.intent, screen.driver.view
    charging = intent and intent.route and any(isinstance(c, Attack) for c in intent.commands)
    crowded = len(view.standing("goblins")) >= 4 and len(view.standing("foes")) >= 4
    return bool(intent and charging and crowded and "gang up" in intent.detail)


def raid_with_a_chase(content: Content, seed: str) -> Session | None:
    script = generate(content, seed)
    if not any(isinstance(act, ChaseDef) for act in script.scenes.values()):
        return None
    return GameSetup(content, ["grubnik"], seed=seed).adventure(script)


def mid_chase(screen: GameScreen) -> bool:
    """Everybody holds a card, and the boss has a choice of things to do with his."""
    scene, prompt = screen.driver.view.scene, screen.driver.prompt
    if not (isinstance(scene, MaplessScene) and prompt and scene.order and scene.round >= 3):
        return False
    return all(scene.hands.values()) and sum(bool(one.check) for one in prompt.choices) >= 3


def saga_in_camp(content: Content, seed: str) -> Session | None:
    """Some chapters in, with missions on offer."""
    content = shipped_with_saga() | content
    session = GameSetup(content, ["grubnik"], seed=seed).saga(next(iter(content.campaigns)))
    for _ in session.play_out():
        saga = session.game.current_saga if session.game.saga else None
        if saga and len(saga.chapters) >= 6 and len(saga.offers) > 1:
            return session
    return None


def picking_a_job(screen: GameScreen) -> bool:
    return isinstance(screen, SagaScreen) and screen.planning and bool(screen.planner.destination)


def raid_on_a_site(content: Content, seed: str) -> Session | None:
    """Some rooms in, with a choice of ways on."""
    script = generate(content, seed, form="site")
    session = GameSetup(content, ["grubnik"], seed=seed).adventure(script)
    for _ in session.play_out():
        if isinstance(session.game.scene, Road) and len(session.game.current_adventure.path) >= 3:
            return session
    return None


def picking_a_way(screen: GameScreen) -> bool:
    prompt = screen.driver.prompt
    return bool(isinstance(screen.driver.view.scene, Road) and prompt and len(prompt.choices) > 1)


SUBJECTS = {
    "site": Subject((138, 42), raid_on_a_site, picking_a_way),
    "camp": Subject((138, 42), saga_in_camp, picking_a_job),
    "battle": Subject((138, 42), first_skirmish, mid_charge),
    "chase": Subject((138, 42), raid_with_a_chase, mid_chase),
}


async def photograph(subject: Subject, seed: str) -> str | None:
    library = load_library()
    if (session := subject.begin(library.content, seed)) is None:
        return None
    app = GoblinHordeApp(library, Settings(speed="instant", hints=False), session=session)
    async with app.run_test(size=subject.size) as pilot:
        for _ in range(MOST_KEYS):
            await pilot.pause(0)
            await app.workers.wait_for_complete()
            if session.game.outcome or not isinstance(screen := app.screen, GameScreen):
                break
            if subject.worth_a_picture(screen):
                if isinstance(screen, BattleScreen):
                    screen.pondering.begin()
                    await app.workers.wait_for_complete()
                await pilot.pause()
                return app.export_screenshot()
            screen.act("confirm")
    return None


async def photograph_a_replay() -> str:
    log = read_log(folders.shipped("saves") / "pie-heist-lost.jsonl")
    app = GoblinHordeApp(load_library(), Settings(), replay=log)
    async with app.run_test(size=(146, 46)) as pilot:
        await pilot.press("down", "down", "right_square_bracket")
        # The analysis begins after a lull.
        await pilot.pause(1)
        await app.workers.wait_for_complete()
        await pilot.pause()
        return app.export_screenshot()


def before_a_stunt(content: Content, seed: str) -> Session | None:
    """A few moves before the goblins send something heavy through several foes."""
    begin = partial(GameSetup(content, seed=seed).skirmish, content.scenarios["downhill"])
    for moves, record in enumerate(islice(begin().play_out(), EARLY_MOVES)):
        if any(isinstance(one, StuntDone) and len(one.caught) >= 3 for one in record.events):
            session = begin()
            list(islice(session.play_out(), max(0, moves - RUN_UP)))
            return session
    return None


async def film(seed: str) -> str | None:
    """A few turns as the game plays them, with a frame wherever it pauses."""
    library, frames = load_library(), list[Frame]()
    if (session := before_a_stunt(library.content, seed)) is None:
        return None
    app = GoblinHordeApp(library, Settings(speed="brisk", hints=False), session=session)

    async def shoot(screen: GameScreen, seconds: float) -> None:
        if len(frames) < MOST_FRAMES:
            await asyncio.sleep(0.02)
            frames.append((app.export_screenshot(), max(BLINK, seconds * SLOWER)))
        else:
            screen.act("confirm")

    with patch.object(GameScreen, "pause", shoot):
        async with app.run_test(size=(138, 42)) as pilot:
            while len(frames) < MOST_FRAMES and not session.game.outcome:
                await pilot.pause()
                await app.workers.wait_for_complete()
                screen = app.screen
                assert isinstance(screen, BattleScreen)
                await shoot(screen, REST)
                screen.driver.autopilot = choose
                screen.play_moves()
                await app.workers.wait_for_complete()
    return flipbook([*frames[:-1], (frames[-1][0], REST * SLOWER)])


def first_of(attempt: Callable[[str], Coroutine[None, None, str | None]]) -> str:
    return next(filter(None, (asyncio.run(attempt(str(seed))) for seed in range(100))))


def keep(name: str, svg: str) -> None:
    path = PICTURES / f"{name}.svg"
    path.write_text(self_contained(svg), encoding="utf-8")
    print(path)


def self_contained(svg: str) -> str:
    """With the reader's own monospaced font, so that showing it fetches nothing."""
    svg = re.sub(r"\s*@font-face \{.*?\}", "", svg, flags=re.DOTALL)
    svg = re.sub(r"\s*<!--.*?-->", "", svg)
    svg = svg.replace("Fira Code, monospace", "Fira Code, DejaVu Sans Mono, Menlo, monospace")
    return svg.replace("<svg ", '<svg xml:space="preserve" ', 1)


def main() -> None:
    makers = {name: partial(first_of, partial(photograph, one)) for name, one in SUBJECTS.items()}
    makers["replay"] = partial(first_of, lambda _: photograph_a_replay())
    makers["skirmish"] = partial(first_of, film)
    if unknown := set(sys.argv[1:]) - set(makers):
        sys.exit(f"There is no picture '{min(unknown)}'. There are: {', '.join(makers)}.")
    os.environ.pop("NO_COLOR", None)
    with tempfile.TemporaryDirectory() as home:
        os.environ["GOBLINHORDE_HOME"] = home
        for name in sys.argv[1:] or makers:
            keep(name, makers[name]())


if __name__ == "__main__":
    main()
