"""The battle screen: it turns actions into calls on the controller, and draws the result."""

from collections.abc import Mapping, Sequence

from textual.app import ComposeResult

from goblinhorde.core.grid import NOWHERE
from goblinhorde.model.commands import Answer
from goblinhorde.model.log import Record
from goblinhorde.model.state import Game
from goblinhorde.model.tips import Tip
from goblinhorde.play.goals import goals_of
from goblinhorde.presenter import questions
from goblinhorde.presenter.battle import cursor_moves, enter_key, foe_plans, menus, picture
from goblinhorde.presenter.battle.controller import BattleController
from goblinhorde.presenter.battle.focus import boss_in_focus, figure_at
from goblinhorde.presenter.battle.intent import Intent
from goblinhorde.presenter.battle.overlays import Overlays
from goblinhorde.presenter.battle.tutorial import KEY_HINTS, Tutorial
from goblinhorde.presenter.driver import Driver
from goblinhorde.presenter.keys import SHORTCUTS, key_meaning
from goblinhorde.rules.battle.deployment import open_zone
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.ui.battle import captions
from goblinhorde.ui.battle.adviser import THINKING, Adviser
from goblinhorde.ui.battle.battle_view import BattleView
from goblinhorde.ui.battle.briefing import BriefingScreen
from goblinhorde.ui.battle.lower_panel import LowerPanel
from goblinhorde.ui.battle.map_view import MapView
from goblinhorde.ui.battle.menu_stack import MenuStack
from goblinhorde.ui.battle.news import News
from goblinhorde.ui.battle.pondering import Pondering
from goblinhorde.ui.battle.projector import Projector
from goblinhorde.ui.screens.game_screen import GameScreen
from goblinhorde.ui.screens.sheet import SheetScreen
from goblinhorde.ui.widgets.key_bar import KeyBar
from goblinhorde.ui.widgets.text import styled


class BattleScreen(GameScreen):
    def __init__(self, driver: Driver) -> None:
        super().__init__(driver)
        self.controller = BattleController(self.driver)
        self.overlays = Overlays(self.controller)
        self.battle_view = BattleView(self.story)
        self.menus = MenuStack(lambda: self.app.key_map)
        self.pondering = Pondering(self, self._pondered)
        self.adviser = Adviser(self, self.overlays, self._advised)
        news, self._keys = News(self.story), KeyBar(self.app.key_map)
        self._lower_panel = LowerPanel(self.menus, self.question_view, news)
        self._intent = self._lower_panel.enter_line
        self._projector = Projector(self, self.battle_view, self._intent, news, self._keys)
        self._warning = ""
        # Said in place of a question's heading.
        self._remark = ""
        # The map as it stands, without and with the reach of whoever is steered.
        self._scene: picture.Picture = []
        self._reach: picture.Picture = []
        # Only a second click on a cell commits, so that the odds are seen first.
        self._clicked = NOWHERE
        self._tutorial = Tutorial(self._tips(), self.app.key_map)
        self._tutorial.catch_up(driver.session.history)

    def _tips(self) -> Sequence[Tip]:
        app, game = self.app, self.driver.game
        if game.scenario.is_lesson:
            return game.scenario.tips
        # The library is asked last, since a resumed game has not loaded it.
        teaches = app.settings.hints and not game.current_adventure.script
        first = teaches and game.battle.round <= 1 and game.battle.scenario == app.scenarios[0].id
        return KEY_HINTS if first else ()

    def compose(self) -> ComposeResult:
        yield from (self.battle_view, self._lower_panel, self._keys)

    def on_resize(self) -> None:
        if self.left_scene:
            return
        self._fit_lower_panel()
        self.call_after_refresh(self._draw)

    # Showing

    async def animate_move(self, record: Record, before: Game) -> None:
        self._fit_lower_panel()
        self.controller.cursor = await self._projector.play_latest(self.controller.cursor)

    def await_player(self) -> None:
        if open_zone(self.driver.view):
            # An undo has gone back to before round 1.
            self.leave_scene()
            return
        controller = self.controller
        controller.refresh()
        self._clicked = NOWHERE
        self._build_scene()
        self._projector.rest()
        self._remark = controller.alarm and f"Over to you: {controller.alarm}"
        self._warning = self.driver.refusal or self._remark
        self._lower_panel.remove_class("-wordy")
        self._tutorial.follow(controller)
        if answer := self._tutorial.answer(controller):
            self._point_at(answer)
        self._draw()

    def settings_changed(self) -> None:
        if not (self.app.settings.hints or self.driver.game.scenario.is_lesson):
            self._tutorial = Tutorial((), self.app.key_map)
        if not (self.busy or self.left_scene):
            self._build_scene()
            self._draw()

    def _build_scene(self) -> None:
        view, finder = self.driver.view, self.controller.finder
        self._scene = picture.scene(view, ascii_only=self.app.settings.ascii)
        self._reach = picture.with_reach(self._scene, view, finder.reach if finder else ())
        self._scene, self._reach = map(self.overlays.overlaid, (self._scene, self._reach))

    @property
    def intent(self) -> Intent | None:
        """What Enter will do, unless it will answer a question."""
        if self.menus:
            return self.menus.pointed_at
        if ending := enter_key.at_the_end(self.driver):
            return ending
        if self.overlays.hint:
            return self.overlays.hint.intent
        return enter_key.on_the_map(self.controller)

    def _draw(self, *, follow: bool = True) -> None:
        self._paint(follow=follow)
        idle = not (self.busy or self.adviser.thinking)
        if self.controller.unit and idle and (intent := self.intent):
            work = self.overlays.working_out(intent, self.menus.rows)
            self.pondering.want(work, at_once=bool(self.menus))
        else:
            self.pondering.drop()

    def _pondered(self) -> None:
        self.menus.show_again()
        self._paint(follow=False)

    def _paint(self, *, follow: bool) -> None:
        if self.busy or not self._scene:
            return
        controller, view, intent = self.controller, self.driver.view, self.intent
        # The gang's plan is easier to read without the boss's reach beneath it.
        scene = self._scene if intent is None or intent.kind == "end-turn" else self._reach
        prospect, pointed = self.overlays.prospect(intent), figure_at(view, controller.cursor)
        scene = foe_plans.with_intentions(scene, view, prospect.intentions, pointed)
        scene = picture.with_intent(scene, view, intent) if intent else scene
        scene = picture.with_cursor(scene, controller.cursor)
        followed = controller.cursor if follow else NOWHERE
        self.battle_view.map.show(view.grid, scene, followed, actor=controller.actor)
        self.battle_view.caption(
            self.driver.game,
            view,
            controller.cursor,
            controller.actor,
            targets=prospect.targets,
            foretold=foe_plans.foretold(view, prospect, pointed),
        )
        self._fit_lower_panel()
        if intent and self.menus:
            self._intent.show(captions.small_print(intent).stylize_before("italic"))
        elif intent:
            key, width = self.app.key_map.caption("confirm"), self.size.width - 2
            note = styled(self._warning, "bold $bad") or styled(self._thinking, "$faint")
            note = note or styled(*self.overlays.note(intent))
            judged, judging = self.overlays.judged(intent), self.overlays.is_judged(intent)
            self._intent.show(captions.enter_line(judged, key, note, width, judging=judging))
            if note or captions.small_print(intent).cell_length > width:
                self._lower_panel.add_class("-wordy")
        self._keys.show(self.key_offers())

    def key_offers(self) -> Mapping[str, str]:
        keys = (
            captions.TURN_KEYS if self.controller.unit and not self.asked else captions.OTHER_KEYS
        )
        keys = captions.QUESTION_KEYS if self.driver.prompt and self.driver.prompt.topic else keys
        return captions.MENU_KEYS if self.menus else keys

    def _fit_lower_panel(self) -> None:
        rows = self.battle_view.lower_panel_height(self.driver.view.grid)
        heading = self._thinking or self._remark or self.question_heading
        self._lower_panel.fit(rows, heading if self.asked else None, self.tip)

    @property
    def tip(self) -> str:
        return self._tutorial.words(self.controller)

    @property
    def _thinking(self) -> str:
        return THINKING * self.adviser.thinking

    # Acting

    def command(self, action: str) -> None:
        if self.adviser.heeds(action):
            return
        self._warning = self._remark = ""
        if self.menus:
            self._in_menu(action)
        elif not (self.asked and self.answer(action)):
            self._on_map(action)
        self._draw()

    def _in_menu(self, action: str) -> None:
        if action == "confirm" and (intent := self.intent):
            self.commit(intent)
        elif action in ("menu", "left"):
            self.menus.back()
        elif action and action != "right" and not self.menus.chooser.navigate(action):
            self.menus.clear()
            self._on_map(action)

    def _on_map(self, action: str) -> None:
        controller = self.controller
        if action in cursor_moves.ARROWS:
            controller.nudge(action)
        elif action in ("next", "previous"):
            controller.cycle(back=action == "previous")
        elif action in ("page-up", "page-down"):
            page = max(1, self.story.size.height - 1)
            self.story.scroll_lines(page if action == "page-down" else -page)
        elif action == "confirm" and (intent := self.intent):
            self.commit(intent)
        elif action == "menu":
            there = self.driver.view.occupants.get(controller.cursor)
            subject = there or self.driver.view.board.terrain[controller.cursor]
            self._open("Your call" if self.asked else subject.name, self.full_menu())
        elif action == "inspect":
            self._inspect()
        elif action == "briefing":
            goals = goals_of(self.driver.session.history)
            self.app.push_screen(BriefingScreen(self.driver.game, goals))
        elif action == "threats":
            self.overlays.shows_threats = not self.overlays.shows_threats
            self._build_scene()
        elif action == "again":
            self._projector.play_foes_turn_again(controller.cursor, self._draw)
            self._fit_lower_panel()
        elif action == "hint" and controller.in_play:
            self.adviser.ask()
        elif action == "finish" and controller.in_play:
            self._open("Hand over to the computer", [menus.FINISH])
        elif action == enter_key.MOVE_ON or (action == "quit" and self.driver.session.game.outcome):
            self.leave_scene()
        elif action == "quit":
            self.app.go_to_title()
        elif not (controller.unit and not self.asked and self._in_turn(action)):
            super().command(action)

    def _advised(self, taken: bool) -> None:
        hint = self.overlays.hint
        if self.driver.prompt and hint and isinstance(answer := hint.intent.commands[0], Answer):
            self._point_at(answer.choice)
            self._remark, self.overlays.hint = hint.reason, None
        self._draw()
        if taken:
            self.send("confirm")

    def _point_at(self, choice: str) -> None:
        if prompt := self.driver.prompt:
            self.question_view.ask(prompt.text, questions.offered(self.driver)[0], choice)

    def _in_turn(self, action: str) -> bool:
        controller = self.controller
        if action == "undo":
            self.commit(menus.undo(controller))
        elif action == "end-turn":
            self.commit(controller.end_turn())
        elif action == "gang-first":
            self._open("The gang's plan", [controller.gang_first()])
        elif action == "orders":
            self._open("Gang orders", menus.orders(controller), "There is no gang to order about.")
        elif action in SHORTCUTS:
            meaning = key_meaning(rules_of(self.controller.view).terms, action)
            rows = menus.shortcut_menu(controller, action)
            self._open(meaning, rows, f"{meaning}: nothing of the kind for this square.")
        else:
            return False
        return True

    def full_menu(self) -> list[Intent]:
        return menus.full_menu(self.controller)

    def _open(self, heading: str, rows: Sequence[Intent], otherwise: str = "") -> None:
        if not rows:
            self._warning = otherwise
            return
        self.menus.open(heading, rows)

    def commit(self, intent: Intent) -> None:
        if intent.refusal:
            shown = intent == self.intent
            self._warning = "Not possible, and nothing was spent." if shown else intent.refusal
        elif intent.kind == "menu":
            self._open(intent.title.rstrip("…"), intent.rows)
        elif intent.standing:
            self.menus.clear()
            self.stand(intent.standing)
        elif intent.kind == "action":
            self.menus.clear()
            self.act(intent.shortcut)
        else:
            self.menus.clear()
            self.adviser.drop()
            self.controller.commit(intent)
            if intent.kind == "steer":
                self._build_scene()
            else:
                self.play_moves()

    def _inspect(self) -> None:
        view = self.driver.view
        figure = figure_at(view, self.controller.cursor) or self.controller.actor
        if figure := figure or boss_in_focus(view):
            self.app.push_screen(SheetScreen(view, figure))

    def on_chooser_moved(self) -> None:
        self._draw()

    def on_map_view_pointed(self, pointed: MapView.Pointed) -> None:
        if self.busy and pointed.button:
            self.send("")
        if self.busy or (self.menus and not pointed.button):
            return
        again, self._clicked = pointed.cell == self._clicked, pointed.cell
        if not pointed.button:
            self._clicked = NOWHERE
        self.menus.clear()
        if pointed.cell != self.controller.cursor:
            self.adviser.drop()
        self.controller.cursor = pointed.cell
        if pointed.for_menu:
            self.send("menu")
        elif pointed.button and again and not self.asked:
            self.send("confirm")
        else:
            self._draw(follow=False)
