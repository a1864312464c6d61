"""Which screen suits a game as it stands. Each is imported only when it is wanted."""

from functools import partial

from textual.screen import Screen

from goblinhorde.model.scene_kinds.battle import Battle
from goblinhorde.presenter.driver import Driver


def screen_for(driver: Driver, news: int | None = None) -> Screen[None]:
    """`news` is the first beat that a screen which has just closed may not have shown."""
    game, save = driver.game, driver.session.save
    path = save.path if save else None
    if game.saga and game.outcome:
        from goblinhorde.ui.endings.saga_ending import EndingScreen

        driver.session.close()
        return EndingScreen(driver.session.history, path)
    if game.outcome and game.current_adventure.script:
        from goblinhorde.ui.endings.verdict import VerdictScreen

        driver.session.close()
        return VerdictScreen(driver.session.history, path)
    if game.outcome and news is not None:
        from goblinhorde.ui.endings.aftermath import AftermathScreen

        driver.session.close()
        return AftermathScreen(driver.session.history, path)
    if isinstance(game.scene, Battle):
        from goblinhorde.presenter.battle.deployment import wants_briefing
        from goblinhorde.ui.battle.briefing import OpeningBriefingScreen

        field = partial(_battle_screen, driver)
        return OpeningBriefingScreen(driver, field) if wants_briefing(driver) else field()
    if game.saga:
        from goblinhorde.ui.saga.screen import SagaScreen

        return SagaScreen(driver, news)
    from goblinhorde.ui.adventure.screen import SceneScreen

    return SceneScreen(driver, news)


def _battle_screen(driver: Driver) -> Screen[None]:
    from goblinhorde.rules.battle.deployment import open_zone
    from goblinhorde.ui.battle.deployment import DeploymentScreen
    from goblinhorde.ui.battle.screen import BattleScreen

    return DeploymentScreen(driver) if open_zone(driver.view) else BattleScreen(driver)
