"""Telling scenes with no map, and the road between them: rounds, cards, scores and luggage."""

from attrs import evolve

from goblinhorde.core import cards
from goblinhorde.core.grid import NOWHERE
from goblinhorde.core.text import capital, count, number
from goblinhorde.model import events as ev
from goblinhorde.model.adventure_defs import (
    AmbushDef,
    ChaseDef,
    InterludeDef,
    MassBattleDef,
    ParleyDef,
    QuickSkirmishDef,
    TaskDef,
)
from goblinhorde.model.commands import BeginAdventure, BeginSaga
from goblinhorde.model.figure import Figure, FigureId
from goblinhorde.model.state import MaplessScene, Road
from goblinhorde.narration.grammar import a, sentence
from goblinhorde.narration.tellers import harm, rolls
from goblinhorde.narration.tellers.attempts import Rummage, answered, runners
from goblinhorde.narration.tellers.page import Page, Tellers, tone_of
from goblinhorde.narration.tellers.passages import ActionPassage, Passage, Tone
from goblinhorde.rules.scenes import task
from goblinhorde.rules.scenes.barter import ChoosePurchase
from goblinhorde.rules.scenes.chase import length_of, quarry
from goblinhorde.rules.scenes.interlude import THEMES

tells = Tellers()
# Each runner's card is told as it is kept.
tells.silent(ev.TurnsOrdered)

_JACK = 11
_NO_CARD = ("falls over {his} feet", "takes a wrong turning", "stops for a stitch")
_LOW_CARD = ("puffs along", "keeps going", "takes the long way round", "scrambles on")
_HIGH_CARD = ("finds a short cut", "puts on a spurt", "gets the inside line")


@tells
def round_began(page: Page, event: ev.RoundBegan) -> None:
    match page.game.mapless_scene.act:
        case ChaseDef() as chase:
            page.say(f"Moment {event.round} of {length_of(chase)}", "heading")
        case TaskDef():
            page.say(f"Round {event.round} of {task.ROUNDS}", "heading")
        case QuickSkirmishDef() | MassBattleDef():
            page.say(f"Round {event.round}", "heading")
    page.settle()


@tells
def unit_arrived(page: Page, event: ev.UnitArrived) -> None:
    for figure in (one for one in event.figures if one.id in page.after.figures):
        page.draft.met |= {figure.id}
        if stance := _joining(page, figure) if figure.side == "goblins" else _stance(page):
            page.chorus("muster", figure.id, stance)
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


def _stance(page: Page) -> str:
    match page.game.mapless_scene.act:
        case ChaseDef(goblins=role):
            return "gives chase" if role == "quarry" else "makes a run for it"
        case ParleyDef():
            return ""
        case QuickSkirmishDef():
            return "is in the way"
        case MassBattleDef():
            return "commands the enemy"
    return "is on the way"


@tells
def card_shown(page: Page, event: ev.CardShown) -> None:
    card, scene_def = event.card, page.game.mapless_scene.act
    if isinstance(scene_def, ChaseDef):
        _tell_running(page, event)
    elif isinstance(scene_def, InterludeDef):
        suits = [theme for suit, theme in THEMES.items() if suit[0].upper() == card[-1]]
        teller, theme = runners(page, event.unit)[0], "".join(suits) or "any kind"
        page.say(f"{teller.name} draws the {cards.face(card)}: a tale of {theme}.", about=teller.id)
    elif cards.is_club(card):
        page.say(f"The card is the {cards.face(card)}: a complication!", "bad")
    else:
        page.detail(f"The card is the {cards.face(card)}")


def _tell_running(page: Page, event: ev.CardShown) -> None:
    if not (people := runners(page, event.unit)):
        return
    card = event.card
    ways = _NO_CARD if not card else _LOW_CARD if cards.rank(card) < _JACK else _HIGH_CARD
    turn = page.game.current_scene.round + list(page.game.current_scene.units).index(event.unit)
    said = sentence(people, [ways[turn % len(ways)]], named=1).removesuffix(".")
    maneuver = page.rejoin(("attempt", event.unit)) or Passage(actor=people[0])
    page.rewrite(evolve(maneuver, text=f"{said}: {cards.face(card) if card else 'no card'}."))
    page.close()


@tells
def scored(page: Page, event: ev.Scored) -> None:
    scene = page.game.mapless_scene
    total = scene.points(event.side) + event.points
    match scene.act:
        case ChaseDef() if page.game.options.chase_ending:
            _tell_ground_gained(page, event, total)
        case TaskDef():
            page.note(f"That makes {min(total, task.SUCCESSES)} of {task.SUCCESSES}.")
        case ParleyDef():
            page.note(f"(The margin is now {total}.)")
        case QuickSkirmishDef() if event.points > 0:
            page.say(f"That is {count(total, 'token')} of trouble.")
        case QuickSkirmishDef() if total:
            page.note(f"{capital(number(total))} {'token' if total == 1 else 'tokens'} to go.")


def _tell_ground_gained(page: Page, event: ev.Scored, total: int) -> None:
    score = {side: page.game.mapless_scene.points(side) for side in ("goblins", "foes")}
    score |= {event.side: total}
    gain = "gain ground" if event.side == quarry(page.game) else "close in"
    text = f"The {event.side} {gain} (goblins {score['goblins']}, foes {score['foes']})."
    if isinstance(page.current, ActionPassage):
        page.note(text)
    else:
        page.say(text, "good" if event.side == "goblins" else "bad")
        page.close()


@tells
def dropped_out(page: Page, event: ev.DroppedOut) -> None:
    if people := runners(page, event.unit):
        page.say(sentence(people, ["is out of the chase"]), tone_of(people[0], helps=False))


@tells
def tokens_rolled(page: Page, event: ev.TokensRolled) -> None:
    hits = sum(throw.total >= event.needed for throw in event.throws)
    landed = f"{number(hits)} {'blow lands' if hits == 1 else 'blows land'}"
    verb = "hit back" if page.game.current_scene.round else "strike first"
    tone: Tone = "bad" if hits else "plain"
    page.say(f"The foes {verb}: {landed if hits else 'everybody ducks'}.", tone)
    page.detail(f"Tokens  {', '.join(map(str, event.throws))} against {event.needed}")


@tells
def damage_rolled(page: Page, event: ev.DamageRolled) -> None:
    """A trap's own line has told how it struck, and so has wading in."""
    scene_def = page.game.scene.act if isinstance(page.game.scene, MaplessScene) else None
    if isinstance(scene_def, AmbushDef | MassBattleDef) and page.current:
        harm.add_damage(page, event)
    else:
        harm.damage_rolled(page, event)


@tells
def left(page: Page, event: ev.Left) -> None:
    is_goblin = page.person(event.figure).side == "goblins"
    page.chorus("leaving", event.figure, "is not seen again" if is_goblin else "gets no further")


@tells
def knick_knacks_changed(page: Page, event: ev.KnickKnacksChanged) -> None:
    current, some = page.current, _knick_knacks(abs(event.change))
    if isinstance(answered(page)[0], ChoosePurchase):
        page.close()
        page.befall(event.figure, f"parts with {some}")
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
    if not (isinstance(search, Rummage) and search.actor and search.actor.id == finder):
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
            page.befall(event.figure, f"gets {gear}")


@tells
def power_points_changed(page: Page, event: ev.PowerPointsChanged) -> None:
    if isinstance(page.game.scene, Road) and event.change > 0:
        page.befall(event.figure, f"is {count(event.change, 'Power Point')} better off")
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
