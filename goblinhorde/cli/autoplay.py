"""`--auto`: the computer plays a game to its end, and the result is printed."""

from goblinhorde.cli.output import reading, show, show_json, warn
from goblinhorde.cli.results import result
from goblinhorde.narration.retelling.transcript import transcript
from goblinhorde.play.chapters import Chapters
from goblinhorde.play.daily_result import daily_result
from goblinhorde.play.session import Session


def autoplay(session: Session, *, as_json: bool, ascii: bool) -> None:
    if session.notice:
        warn(session.notice)
    for _ in session.play_out():
        pass
    history = session.history
    if as_json:
        show_json(result(history))
    elif history.game.saga:
        with reading() as progress:
            told = Chapters(history, session.save.path if session.save else None).chronicle(
                progress
            )
        show([told], ascii=ascii)
    else:
        story = transcript(history.header, history.standing)
        ending = daily_result(history) or [f"Seed: {history.header.seed}"]
        show([*story, "", *ending], ascii=ascii)
