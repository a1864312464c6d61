"""Telling the frame of a battle: rounds and turns, comings and goings, the ground, the end."""

from attrs import evolve

from goblinhorde.core import cards
from goblinhorde.core.text import count
from goblinhorde.model import events as ev
from goblinhorde.model.commands import GiveOrder
from goblinhorde.model.figure import FigureId, UnitId
from goblinhorde.model.scene import OrderKind, Outcome, Stance
from goblinhorde.narration.grammar import sentence, subtitled
from goblinhorde.narration.marks import called
from goblinhorde.narration.tellers.adventure import open_with
from goblinhorde.narration.tellers.page import Page, Tellers, tone_of
from goblinhorde.narration.tellers.passages import Passage, Tone
from goblinhorde.tactics.valuation import stands_guard

tells = Tellers()
tells.silent(
    ev.Introduced, ev.OptionsSet, ev.ChanceUsed, ev.Suspended, ev.Undone, ev.CardDrawn,
    ev.DeckShuffled, ev.MilestonePassed, ev.TurnForeseen, ev.AdventureBegan, ev.HintTaken,
)  # fmt: skip

OUTCOMES: dict[Outcome, str] = {"won": "Victory!", "lost": "Defeat.", "drawn": "A draw."}
_JOKER = cards.face(cards.JOKERS[0])
_ORDERS: dict[OrderKind, str] = {
    "close": "Stay close!", "mob": "Get {target}!", "shoot": "Throw things!",
    "hold": "Stay put!", "go": "Over there!", "use": "{stunt}!", "flee": "Run away!",
}  # fmt: skip
_STANCES: dict[Stance, str] = {
    "careful": "Try not to die!", "steady": "As you were!", "reckless": "I've got spares!",
}  # fmt: skip
_LEAVING = {"fled": "runs off", "escaped": "gets clean away", "vanished": "is suddenly gone"}


def _in_view(page: Page, unit: UnitId) -> list[FigureId]:
    return [member.id for member in page.game.members(unit) if page.sees(member.id)]


def _unit_says(page: Page, unit: UnitId, predicate: str, tone: Tone = "plain") -> None:
    """A unit goes by its leader's name, if it has one in view."""
    members, leader = _in_view(page, unit), page.game.battle.units[unit].leader
    if people := [page.person(id) for id in ([leader] if leader in members else members)]:
        page.begin(Passage(text=sentence(people, [predicate], named=1), tone=tone, actor=people[0]))


@tells
def branched(page: Page, event: ev.Branched) -> None:
    dice = "fresh dice" if event.seed else "the same dice"
    page.say(f"Here the story takes another turn, with {dice}.")
    page.settle()


@tells
def tallied(page: Page, event: ev.Tallied) -> None:
    working = ", ".join(f"{part.value} for {part.name}" for part in event.parts)
    page.say(f"Ironman score: {event.score} ({working}).")


@tells
def battle_began(page: Page, event: ev.BattleBegan) -> None:
    scenario = page.game.content.scenarios[event.battle.scenario]
    # A lone skirmish has shown its text before it was chosen.
    text = scenario.text if page.game.current_adventure.script else ""
    open_with(page, subtitled(scenario.name, scenario.objective.text), text)


@tells
def round_began(page: Page, event: ev.RoundBegan) -> None:
    page.say(f"Round {event.round}", "heading")
    page.settle()


@tells
def turns_ordered(page: Page, event: ev.TurnsOrdered) -> None:
    units, passages = page.game.battle.units, page.draft.passages
    known = [slot for slot in event.order if _in_view(page, slot.unit)]
    headings = (n for n in reversed(range(len(passages))) if passages[n].tone == "heading")
    page.draft.current = next(headings, None)
    if known:
        page.detail(
            ", ".join(f"{one.label} {called(page.game, one).name}".strip() for one in known)
        )
    for slot in known:
        if slot.label == _JOKER:
            tone: Tone = "good" if units[slot.unit].side == "goblins" else "bad"
            _unit_says(page, slot.unit, "draws a Joker", tone)
    page.settle()


@tells
def turn_began(page: Page, event: ev.TurnBegan) -> None:
    page.settle()


@tells
def turn_held(page: Page, event: ev.TurnHeld) -> None:
    if not stands_guard(page.game, event.unit):
        _unit_says(page, event.unit, "goes on Hold")
    page.settle()


@tells
def hold_ended(page: Page, event: ev.HoldEnded) -> None:
    interrupted = page.draft.current
    if not stands_guard(page.game, event.unit):
        _unit_says(page, event.unit, "comes off Hold")
    page.draft.current = interrupted


@tells
def turn_relived(page: Page, event: ev.TurnRelived) -> None:
    text = f"{page.name(event.figure)} blinks. None of that has happened yet."
    page.say(text, "funny", event.figure)
    page.settle()


@tells
def order_given(page: Page, event: ev.OrderGiven) -> None:
    target = event.order.target
    shout = _ORDERS[event.order.kind].replace("{target}", page.name(target) if target else "them")
    if event.order.kind == "use":
        shout = shout.replace("{stunt}", page.game.board.stunt_at(event.order.cell).name)
    # Nobody bellows at himself, and an order that has been carried out lapses without a word.
    if len(page.game.members(event.unit)) > 1 and isinstance(page.record.command, GiveOrder):
        _bellow(page, event.unit, shout)


@tells
def stance_set(page: Page, event: ev.StanceSet) -> None:
    _bellow(page, event.unit, _STANCES[event.stance])


def _bellow(page: Page, unit: UnitId, shout: str) -> None:
    leader = page.game.battle.units[unit].leader
    if leader and page.game.figures[leader].standing and page.sees(leader):
        page.say(f'{page.name(leader)} bellows: "{shout}"', about=leader)


@tells
def unit_arrived(page: Page, event: ev.UnitArrived) -> None:
    under_way = page.game.battle.round > 0
    for figure in event.figures:
        if not page.sees(figure.id) or figure.id not in page.after.figures:
            continue
        page.draft.met |= {figure.id}
        if figure.role == "captive":
            page.add_to_group("captives", figure.id, "is in need of rescue")
        elif not under_way:
            stance = "turns up" if figure.side == "goblins" else "is in the way"
            page.add_to_group("muster", figure.id, stance)
        else:
            tone = tone_of(page.person(figure.id), helps=True)
            fresh = "" if figure.role in ("gang", "follower") else "Reinforcements!"
            page.add_to_group(f"arrival{fresh}", figure.id, "joins the fight", tone, fresh)
        page.close()


@tells
def sight_changed(page: Page, event: ev.SightChanged) -> None:
    """Only a first sighting is news: the map shows who is in view from then on."""
    interrupted = page.draft.current
    for id in event.spotted:
        if id not in page.draft.met and page.game.figures[id].side == "foes":
            page.draft.met |= {id}
            page.add_to_group("sighting", id, "comes into view")
    page.draft.current = interrupted


@tells
def left(page: Page, event: ev.Left) -> None:
    page.add_to_group("leaving", event.figure, _LEAVING[event.how])
    page.close()


@tells
def enlisted(page: Page, event: ev.Enlisted) -> None:
    figure = page.game.figures[event.figure]
    if figure.standing:
        page.add_result(
            figure.id, "joins the gang" if figure.side == event.side else "changes sides"
        )


@tells
def ground_changed(page: Page, event: ev.GroundChanged) -> None:
    ground = page.game.board.terrain[event.cells[0]].name.lower() if event.cells else "ground"
    if event.how == "wrecked":
        # The stunt has a sentence of its own for that.
        return
    if event.how in ("opened", "shut"):
        if event.by and page.sees(event.by):
            # The state that it was in is no part of its name: nobody shuts "the open door".
            verb = "opens" if event.how == "opened" else "slams"
            page.add_to_group("door", event.by, f"{verb} the {ground.split()[-1]}")
    elif event.how == "lit" and event.by and page.sees(event.by) and not page.current:
        page.say(f"{page.name(event.by)} sets light to the {ground}.", about=event.by)
    elif event.how == "lit":
        page.note(f"The {ground} goes up in flames.")
    elif event.how == "broken":
        page.note(f"A square of the {ground} comes down.")
    elif event.how == "conjured":
        conjured = page.game.content.terrain[event.terrain].name.lower()
        page.note(f"The {conjured} fills {count(len(event.cells), 'square')}.")
    else:
        news = {"spread": "The fire spreads.", "burnt-out": "Some of the fire burns out."}
        text = news.get(event.how, f"The {ground} fades away.")
        if not page.rejoin((text,)):
            page.begin(Passage(text=text, key=(text,)))
        page.close()


@tells
def stunt_done(page: Page, event: ev.StuntDone) -> None:
    stunt = page.game.content.terrain[event.terrain].stunt
    if stunt and stunt.result:
        page.rewrite(evolve(page.return_to(event.figure) or Passage(), upshot=stunt.result))


@tells
def zone_laid(page: Page, event: ev.ZoneLaid) -> None:
    dark = event.zone.light in ("dim", "dark", "pitch-black")
    page.note("Darkness falls." if dark else "Light floods the place.")


@tells
def battle_ended(page: Page, event: ev.BattleEnded) -> None:
    page.say(f"{OUTCOMES[event.outcome]} {event.reason}", "heading")
    page.settle()


@tells
def promoted(page: Page, event: ev.Promoted) -> None:
    heir, boss = page.person(event.figure), page.person(event.succeeds)
    text = f"{heir.name} takes {boss.name}'s hat, and with it the gang."
    page.begin(Passage(text=text, tone="funny", actor=heir, subject=boss))
    page.close()
