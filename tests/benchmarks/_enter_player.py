"""Presses Enter for `enter.py`, in whichever commit is the working folder, and prints its wins."""

import sys

from attrs import evolve

from goblinhorde.play.session import Session
from goblinhorde.storage.packs.library import shipped_content

try:
    from goblinhorde.generation.custom_battles import open_field
    from goblinhorde.play.setup.skirmish import skirmish_opening
    from goblinhorde.presenter.battle.enter_key import play_by_enter
    from goblinhorde.rules.engine.ruleset import ruleset_named
    from goblinhorde.tactics.cunning_player import choose
except ImportError:
    # The release had Enter only in its screens, so what those did with it is repeated here.
    from goblinhorde.rules.ruleset import ruleset_named
    from goblinhorde.story.custom import open_field
    from goblinhorde.story.skirmish import skirmish_opening
    from goblinhorde.tactics.judgement import best_choice
    from goblinhorde.ui.battle.controller import Controller
    from goblinhorde.ui.driver import Driver

    from goblinhorde.model.commands import Answer
    from goblinhorde.rules.decide import waiting_question
    from goblinhorde.ui.battle import menus

    choose = None

    def play_by_enter(session, foes):
        controller = Controller(driver := Driver(session))
        while True:
            while driver.advance():
                pass
            controller.take_stock()
            if not controller.in_play:
                return
            if driver.prompt:
                driver.interject(Answer(suggested(driver)))
                continue
            intent = controller.intent
            while not intent.refusal and (intent.kind == "menu" or intent.shortcut == "menu"):
                intent = (intent.rows or menus.full_menu(controller))[0]
            stuck = intent.refusal or driver.refusal or intent.kind == "action"
            controller.commit(controller.end_turn() if stuck else intent)

    def suggested(driver):
        view, prompt = driver.view, driver.prompt
        plain = tuple(c for c in prompt.choices if not c.id.startswith(("invoke:", "dangle:")))
        asked = view.figures[waiting_question(driver.game).who]
        return prompt.habit or best_choice(view, asked, evolve(prompt, choices=plain)).id


def wins(ruleset, bosses, foes, fights):
    content, rules = shipped_content(), ruleset_named(ruleset)
    roster = [(int(n), id) for n, id in (force.split(":") for force in foes.split(","))]
    adapted = getattr(rules, "conversion", rules).adapt(content)
    opening = skirmish_opening(adapted, open_field(content, (), roster), bosses.split(","))
    for number in range(int(fights)):
        session = Session.begin(opening, seed=f"enter:{number}", ruleset=ruleset)
        play_by_enter(session, choose)
        yield session.game.outcome == "won"


if __name__ == "__main__":
    print(sum(wins(*sys.argv[1:])))
