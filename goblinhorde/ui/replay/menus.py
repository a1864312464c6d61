"""Lists that open over a replay or the saves, so that nothing needs a key to be learnt."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import Static

from goblinhorde.model.figure import Figure
from goblinhorde.model.saga import Chapter
from goblinhorde.model.state import Game
from goblinhorde.presenter import keys
from goblinhorde.presenter.battle.picture import ink_of
from goblinhorde.presenter.replay.controller import ReplayController
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.ui.replay.listings import outcome_word
from goblinhorde.ui.screens.action_screen import ActionScreen
from goblinhorde.ui.widgets.chooser import Chooser, MenuItem, Row
from goblinhorde.ui.widgets.text import BLANK, styled


class MenuScreen(ActionScreen):
    """The key that a row names picks it at once."""

    def __init__(
        self,
        heading: str,
        items: Sequence[MenuItem],
        text: str = "",
        shortcuts: Sequence[str] = (),
        index: int = 0,
    ) -> None:
        super().__init__()
        self._heading, self._items, self._text = heading, items, text
        self.own_keys = self._shortcuts = shortcuts
        self._chooser = Chooser([row for row, _ in items])
        self._chooser.index = index

    def compose(self) -> ComposeResult:
        with Vertical(classes="card"):
            yield Static(styled(self._heading, "bold $gold"))
            if self._text:
                yield Static(styled(self._text))
            yield self._chooser

    def act(self, action: str) -> None:
        if action == "confirm":
            self._pick(self._chooser.index)
        elif self._chooser.navigate(action):
            return
        elif action in self._shortcuts:
            self._pick(self._shortcuts.index(action))
        else:
            super().act(action)

    def _pick(self, index: int) -> None:
        self.app.pop_screen()
        self._items[index][1]()

    def on_click(self, event: events.Click) -> None:
        if event.widget is self:
            self.send("menu")


def action_menu(
    heading: str, key_map: keys.KeyMap, titles: Mapping[str, str], act: Callable[[str], None]
) -> MenuScreen:
    """A menu of actions, each beside its key."""
    items = [
        (Row(title, aside=styled(_key(key_map, action), "$gold")), partial(act, action))
        for action, title in titles.items()
    ]
    return MenuScreen(heading, items, shortcuts=list(titles))


def _key(key_map: keys.KeyMap, action: str) -> str:
    """In a menu, these keys are the menu's own."""
    return "" if action in ("confirm", "page-up", "page-down") else key_map.caption(action)


def actions(
    key_map: keys.KeyMap,
    controller: ReplayController,
    act: Callable[[str], None],
    *,
    branched: bool,
) -> MenuScreen:
    game, index = controller.game, controller.index
    offered = {
        "quit": ("Leave the replay", True),
        "chapters": ("Go to a chapter", bool(index.chapter)),
        "take-over": ("Take over from here", not game.options.ironman),
        "post-mortem": ("The post-mortem: was it the dice?", True),
        "boast": ("The boast", True),
        "chronicle": ("The chronicle", True),
        "compare": ("This branch beside its original", branched),
        "search": ("Find in the story", True),
        "next-match": ("Next match", bool(controller.matches)),
        "last-match": ("Last match", bool(controller.matches)),
        "follow": ("Stop following" if controller.followed else "Follow a figure", True),
        "inspect": ("Inspect a figure", True),
        "look": ("Look around the map", controller.on_map),
        "next-mark": (keys.key_meaning(rules_of(game).terms, "next-mark"), bool(index.marks)),
        "last-mark": (keys.key_meaning(rules_of(game).terms, "last-mark"), bool(index.marks)),
        "unfold": ("Show or hide the dice", True),
        "log": ("The whole story so far", True),
        "faster": ("Faster", True),
        "slower": ("Slower", True),
        "help": ("Help", True),
    }
    titles = {action: title for action, (title, possible) in offered.items() if possible}
    return action_menu("Replay", key_map, titles, act)


def figures(
    question: str, controller: ReplayController, callback: Callable[[Figure], None]
) -> MenuScreen:
    view = controller.view

    def row(figure: Figure) -> Row:
        health = styled(rules_of(view).sheets.summary(view, figure).health, f"${ink_of(figure)}")
        return Row(figure.name, "foe" if figure.side == "foes" else "", health, not figure.standing)

    return MenuScreen(question, [(row(one), partial(callback, one)) for one in controller.cast])


def chapters(game: Game, current: int, turn_to: Callable[[int], None]) -> MenuScreen:
    """The episodes are starred."""

    def row(number: int, chapter: Chapter) -> Row:
        title = f"{number:2} {'★' if chapter.job.episode else ' '} {chapter.job.title}"
        verdict = outcome_word(chapter.outcome) if chapter.outcome else BLANK
        day = styled(f"day {chapter.day:<4}", "$faint")
        return Row(title, aside=day + verdict.truncate(4, pad=True))

    items = [
        (row(n, one), partial(turn_to, n)) for n, one in enumerate(game.current_saga.chapters, 1)
    ]
    return MenuScreen(game.title, items, index=current - 1)
