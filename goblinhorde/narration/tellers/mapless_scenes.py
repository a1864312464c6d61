"""Telling what scenes with no map share with the road between them: arrivals, gear and luck."""

from attrs import evolve

from goblinhorde.core.grid import NOWHERE
from goblinhorde.core.text import capital, count, number
from goblinhorde.model import events as ev
from goblinhorde.model.commands import BeginAdventure, BeginSaga
from goblinhorde.model.figure import Figure, FigureId
from goblinhorde.model.scene import Road
from goblinhorde.narration.grammar import a
from goblinhorde.narration.tellers import harm, rolls
from goblinhorde.narration.tellers.attempts import LootSearch, answered
from goblinhorde.narration.tellers.page import Page, Tellers
from goblinhorde.narration.tellers.passages import ActionPassage
from goblinhorde.narration.tellers.scene_telling import telling_of
from goblinhorde.rules.scenes.barter import ChoosePurchase

tells = Tellers()
# A kind of scene tells its own cards and scores.
tells.silent(ev.TurnsOrdered, ev.CardShown, ev.Scored)


@tells
def round_began(page: Page, event: ev.RoundBegan) -> None:
    page.settle()


def head_round(page: Page, heading: str) -> None:
    page.say(heading, "heading")
    page.settle()


@tells
def unit_arrived(page: Page, event: ev.UnitArrived) -> None:
    for figure in (one for one in event.figures if one.id in page.after.figures):
        page.draft.met |= {figure.id}
        is_goblin = figure.side == "goblins"
        if (
            stance := _joining(page, figure)
            if is_goblin
            else telling_of(page.game).foes_arrive(page.game)
        ):
            page.add_to_group("muster", figure.id, stance)
        page.close()


def _joining(page: Page, goblin: Figure) -> str:
    match page.record.command:
        case BeginAdventure():
            return "sets out"
        case BeginSaga():
            return "awaits orders"
    # A new boss is announced, gang and all, by an event of his own.
    bosses = (event.figure for event in page.record.events if isinstance(event, ev.BossJoined))
    return "" if goblin.unit in bosses else "joins the gang"


def add_damage_to_passage(page: Page, event: ev.DamageRolled) -> None:
    """For a scene in which the passage in hand has already told how the blow struck."""
    if page.current:
        harm.add_damage(page, event)
    else:
        harm.damage_rolled(page, event)


@tells
def left(page: Page, event: ev.Left) -> None:
    is_goblin = page.person(event.figure).side == "goblins"
    page.add_to_group(
        "leaving", event.figure, "is not seen again" if is_goblin else "gets no further"
    )


@tells
def knick_knacks_changed(page: Page, event: ev.KnickKnacksChanged) -> None:
    current, some = page.current, _knick_knacks(abs(event.change))
    if isinstance(answered(page)[0], ChoosePurchase):
        page.close()
        page.add_result(event.figure, f"parts with {some}")
    # A maneuver or a mishap has told of its own price.
    elif isinstance(current, ActionPassage) or (current and current.tone == "funny"):
        return
    elif event.change < 0:
        page.tally(event.figure, -event.change, lambda n: f"loses {_knick_knacks(n)}", "bad")
    elif not _turned_up(page, event.figure, some):
        page.tally(event.figure, event.change, lambda n: f"pockets {_knick_knacks(n)}", "good")


def _turned_up(page: Page, finder: FigureId, find: str) -> bool:
    """Add it to a search for loot that is being told. Returns whether there is one."""
    search = page.current
    if not (isinstance(search, LootSearch) and search.actor and search.actor.id == finder):
        return False
    page.rewrite(evolve(search, finds=(*search.finds, find)))
    return True


def _knick_knacks(how_many: int) -> str:
    return "a knick-knack" if how_many == 1 else f"{number(how_many)} knick-knacks"


@tells
def gear_gained(page: Page, event: ev.GearGained) -> None:
    if event.cell == NOWHERE:
        gear = page.game.content.gear[event.gear].name.lower()
        gear = gear if gear.endswith("armor") else a(gear)
        if not _turned_up(page, event.figure, gear):
            page.add_result(event.figure, f"gets {gear}")


@tells
def power_points_changed(page: Page, event: ev.PowerPointsChanged) -> None:
    if isinstance(page.game.scene, Road) and event.change > 0:
        page.add_result(event.figure, f"is {count(event.change, 'Power Point')} better off")
    else:
        rolls.power_points_changed(page, event)


@tells
def luck_changed(page: Page, event: ev.LuckChanged) -> None:
    if event.change > 0:
        rolls.luck_changed(page, evolve(event, reason=capital(event.reason)))
    elif event.reason == "bad luck":
        lost = -event.change
        page.tally(event.figure, lost, lambda n: f"loses {rolls.luck_words(page, n)}", "bad")
    else:
        rolls.luck_changed(page, event)
