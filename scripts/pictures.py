"""Makes docs/pictures/battle.svg, by playing the first skirmish until the fighting is thick."""

import asyncio
import os
import re
import tempfile
from pathlib import Path

from goblinhorde.model.commands import Attack
from goblinhorde.play.session import Session
from goblinhorde.storage.packs import load_library
from goblinhorde.storage.settings import Settings
from goblinhorde.ui.app import GoblinHordeApp
from goblinhorde.ui.battle.screen import BattleScreen

PICTURE = Path(__file__).resolve().parent.parent / "docs" / "pictures" / "battle.svg"
SIZE = (138, 42)


def worth_a_picture(screen: BattleScreen) -> bool:
    """The boss is about to charge a foe whom his gang has surrounded."""
    intent, view = screen.intent, screen.driver.view
    charging = intent and intent.route and any(isinstance(c, Attack) for c in intent.commands)
    crowded = len(view.standing("goblins")) >= 4 and len(view.standing("foes")) >= 4
    return bool(intent and charging and crowded and "gang up" in intent.detail)


async def photograph(seed: str) -> str | None:
    library = load_library()
    session = Session.skirmish(library.content, library.content.scenarios["cave-mouth"], seed=seed)
    app = GoblinHordeApp(library, Settings(speed="instant", hints=False), session=session)
    async with app.run_test(size=SIZE) as pilot:
        await app.workers.wait_for_complete()
        while isinstance(screen := app.screen, BattleScreen) and not session.game.outcome:
            if worth_a_picture(screen) and len(screen.story.beats) > 6:
                await pilot.pause()
                return app.export_screenshot()
            screen.act("confirm")
            await app.workers.wait_for_complete()
    return None


def self_contained(svg: str) -> str:
    """With the reader's own monospaced font, so that showing it fetches nothing."""
    svg = re.sub(r"\s*@font-face \{.*?\}", "", svg, flags=re.DOTALL)
    svg = re.sub(r"\s*<!--.*?-->", "", svg)
    svg = svg.replace("Fira Code, monospace", "Fira Code, DejaVu Sans Mono, Menlo, monospace")
    return svg.replace("<svg ", '<svg xml:space="preserve" ', 1)


def main() -> None:
    os.environ.pop("NO_COLOR", None)
    with tempfile.TemporaryDirectory() as home:
        os.environ["GOBLINHORDE_HOME"] = home
        svg = next(filter(None, (asyncio.run(photograph(str(seed))) for seed in range(100))))
    PICTURE.write_text(self_contained(svg), encoding="utf-8")
    print(PICTURE)


if __name__ == "__main__":
    main()
