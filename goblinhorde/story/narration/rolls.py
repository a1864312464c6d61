"""Telling dice and luck. A roll joins the action that called for it, or makes a line of its own."""

from attrs import evolve

from goblinhorde.core.text import count, title
from goblinhorde.model import events as ev
from goblinhorde.model.commands import Answer
from goblinhorde.model.rolls import Roll
from goblinhorde.rules.ruleset import rules_of
from goblinhorde.story.dice_words import roll_line
from goblinhorde.story.grammar import sentence
from goblinhorde.story.narration.page import Page, Tellers, tone_of
from goblinhorde.story.narration.passages import Chorus, Deed, Passage

tells = Tellers()

# Rolls that need no action to call for them: how a success is told, and how a failure is.
_TRIALS = {
    "recover": ("shakes it off", "is still seeing stars"),
    "fear": ("keeps {his} nerve", "gets a nasty fright"),
    "surprise": ("smells trouble", "suspects nothing"),
    "interrupt": ("tries to get in first", "is too slow to interrupt"),
    "incapacitation": ("clings on", "takes a turn for the worse"),
    "jump": ("makes the jump", "does not make the jump"),
    "notice": ("has a good look round", "peers about in vain"),
}
# Rolls that are only ever a reply to what somebody else has done.
_REPLIES = ("soak", "dive", "resist", "incapacitation", "riding")


@tells
def trait_rolled(page: Page, event: ev.TraitRolled) -> None:
    roll, check = event.roll, event.roll.check
    reroll = page.record.command == Answer("reroll") and not page.has_rolled
    page.has_rolled = True
    if not page.sees(check.actor):
        return
    who, current, tags = page.person(check.actor), page.current, (*check.tags, check.trait)
    line = roll_line(f"{who.name}, again" if reroll else who.name, roll)
    acting = current is not None and not isinstance(current, Chorus)
    if current and acting and (reroll or current.awaits(roll)) and "morale" not in tags:
        page.rewrite(current.rolled(who, roll))
    elif "morale" in tags:
        page.begin(Passage(actor=who, text=f"{who.name} wavers.", key=("morale", who.unit)))
    elif not _is_reply(current, roll):
        # Looking for a hidden foe, and failing, must not show that there is one.
        if check.other and not page.sees(check.other):
            return
        _trial(page, roll, reroll=reroll)
    page.detail(line)


def _is_reply(current: Passage | None, roll: Roll) -> bool:
    check = roll.check
    if current is None or "recover" in check.tags:
        return False
    if isinstance(current, Chorus) and "incapacitation" in check.tags:
        return check.actor in (toll.who.id for toll in current.tolls if toll.fate == "is down")
    opposed = isinstance(current, Deed) and "fear" not in check.tags
    return opposed or any(tag.startswith(_REPLIES) for tag in (*check.tags, check.trait))


def _trial(page: Page, roll: Roll, *, reroll: bool) -> None:
    check = roll.check
    if reroll and not roll.degree and page.current:
        return
    if "incapacitation" in check.tags and page.game.stage.outcome:
        # Waking up or not is told by the event that follows.
        page.chorus("counting", check.actor, "is prodded with a stick")
        return
    topic = next((tag for tag in (*check.tags, check.trait) if tag in _TRIALS), check.trait)
    made = f"{{his}} {title(check.trait)} roll"
    passed, failed = _TRIALS.get(topic, (f"makes {made}", f"fails {made}"))
    page.chorus(topic, check.actor, passed if roll.degree else failed)


@tells
def contest_settled(page: Page, event: ev.ContestSettled) -> None:
    if isinstance(current := page.current, Deed):
        # A power may be resisted by several: it works if it works on any.
        page.rewrite(evolve(current, margin=max(current.margin or 0, event.degree)))
    elif isinstance(current, Chorus) and current.key[0] == "interrupt":
        said = "gets in first" if event.degree else _TRIALS["interrupt"][1]
        page.rewrite(current.with_part(page.person(event.figure), said))


@tells
def morale_tested(page: Page, event: ev.MoraleTested) -> None:
    members = page.game.members(event.unit)
    people = [page.person(f.id) for f in members if f.fighting and page.sees(f.id)]
    if not people:
        return
    said = ["thinks about running", "stays"] if event.held else ["has had enough"]
    rolled = page.rejoin(("morale", event.unit)) or Passage()
    tone = tone_of(people[0], helps=event.held)
    page.rewrite(evolve(rolled, text=sentence(people, said, named=1), tone=tone, key=()))


@tells
def die_rolled(page: Page, event: ev.DieRolled) -> None:
    name, faces = page.name(event.figure), ", ".join(map(str, event.throws))
    if page.current is None:
        page.chorus(event.purpose, event.figure, f"rolls for {event.purpose}")
    page.detail(f"{name}  {event.purpose}: {faces}")


@tells
def luck_changed(page: Page, event: ev.LuckChanged) -> None:
    who, (one, many) = page.person(event.figure), rules_of(page.game).luck_name
    if event.change < 0:
        passage = page.current or Passage(actor=who)
        costs = (*passage.costs, *[(who.name, event.reason)] * min(-event.change, 9))
        page.rewrite(evolve(passage, costs=costs, luck_name=(one, many)))
    elif not any(_invokes(other, who.id) for other in page.record.events):
        earned = f"a {one}" if event.change == 1 else count(event.change, one, many)
        page.say(f"{event.reason}! {who.name} earns {earned}.", tone_of(who, helps=True), who.id)
        page.close()


def _invokes(event: ev.Event, figure: str) -> bool:
    """An invocation tells of its own reward."""
    return isinstance(event, ev.HindranceInvoked) and event.figure == figure


@tells
def power_points_changed(page: Page, event: ev.PowerPointsChanged) -> None:
    page.detail(f"{page.name(event.figure)}  {event.change:+} Power Points")
