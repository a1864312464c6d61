"""Telling an adventure's course: written lines, scenes, omens, rewards, and the journal."""

import re

from goblinhorde.core.text import count, fill, number
from goblinhorde.model import events as ev
from goblinhorde.model.event_base import Event
from goblinhorde.model.scene import MaplessScene, Outcome, Road
from goblinhorde.model.scene_defs import Omen
from goblinhorde.narration.tellers.page import Page, Tellers
from goblinhorde.narration.tellers.passages import Passage, Tone

tells = Tellers()
# A trap's damage has been told by then.
tells.silent(ev.SceneEntered, ev.CasualtyNoted)

_TWIST = "twist"
# In characters: written text that is any longer is a paragraph, and no mere line of the story.
_A_LINE = 150
_ENDINGS: dict[Outcome, str] = {
    "won": "The adventure is won!",
    "lost": "The adventure is lost.",
    "drawn": "The adventure is half won.",
}
_OMENS: dict[Omen, tuple[str, Tone]] = {
    "surprise": ("The goblins will have surprise on their side in the next fight.", "good"),
    "ambushed": ("Somebody is lying in wait: the next fight will be an ambush.", "bad"),
    "alert": ("Word gets ahead. In the next fight the foes will be awake, with {n} more.", "bad"),
    "thin-foes": ("There will be {n} {foes} fewer in the next fight.", "good"),
}


def paragraphs(text: str) -> list[str]:
    """Written text is wrapped for its file, and only a blank line parts it."""
    return [" ".join(part.split()) for part in re.split(r"\n\s*\n", text) if part.strip()]


def open_with(page: Page, heading: str, text: str) -> None:
    page.begin(Passage(text=heading, tone="heading", prose=bool(text.strip())))
    for paragraph in paragraphs(text):
        page.begin(Passage(text=paragraph, prose=True))
    page.settle()


@tells
def narrated(page: Page, event: ev.Narrated) -> None:
    scene = page.game.current_scene
    if not event.heading:
        parts = paragraphs(event.text)
        for part in parts:
            page.begin(Passage(text=part, prose=len(parts) > 1 or len(part) > _A_LINE))
    elif isinstance(scene, Road) and not page.game.current_adventure.path:
        open_with(page, event.heading, event.text)
    elif isinstance(scene, Road) or scene.outcome:
        open_with(page, f"{event.heading}'s verdict", event.text)
    else:
        text = " ".join([f"A twist: {event.heading.rstrip('.!?')}!", *paragraphs(event.text)])
        page.begin(Passage(text=text, tone="funny", key=(_TWIST, event.heading)))


def is_twist_effect(page: Page, event: Event) -> bool:
    """A twist's own words have said what it does to everybody."""
    key = page.current.key if page.current else ()
    return isinstance(event, ev.ConditionGained) and key == (_TWIST, event.condition.name)


@tells
def scene_began(page: Page, event: ev.SceneBegan) -> None:
    if isinstance(event.scene, MaplessScene):
        open_with(page, event.scene.act.name, event.scene.act.text)
    page.settle()


@tells
def scene_ended(page: Page, event: ev.SceneEnded) -> None:
    page.say(event.reason, "good" if event.outcome == "won" else "bad")
    page.settle()


@tells
def omen_noted(page: Page, event: ev.OmenNoted) -> None:
    """The same omen again is added to the first."""
    (text, tone), key = _OMENS[event.omen], ("omen", event.omen)
    times = page.game.current_adventure.omens.count(event.omen) + 1
    words = {"n": number(times), "foes": "foe" if times == 1 else "foes"}
    page.rejoin(key)
    page.rewrite(Passage(text=fill(text, words), tone=tone, key=key))
    page.close()


@tells
def omens_fulfilled(page: Page, event: ev.OmensFulfilled) -> None:
    if page.game.current_adventure.casualties:
        page.preface(Passage(text="The traps have left their mark.", tone="good"))
    page.close()


@tells
def rewarded(page: Page, event: ev.Rewarded) -> None:
    page.add_to_group("reward", event.figure, _earnings(event), "good")


def describe_reward(name: str, reward: ev.Rewarded) -> str:
    return f"{name} {_earnings(reward)}."


def _earnings(reward: ev.Rewarded) -> str:
    mayhem = f": {reward.xp} for coming back and {reward.mayhem} for mayhem" * bool(reward.mayhem)
    return f"earns {count(reward.xp + reward.mayhem, 'XP', 'XP')}{mayhem}"


@tells
def adventure_ended(page: Page, event: ev.AdventureEnded) -> None:
    if page.game.current_adventure.script:
        open_with(page, _ENDINGS[event.outcome], "")


def _aside(page: Page, text: str) -> None:
    """Whatever was being told carries on afterwards, as though nobody had spoken."""
    interrupted, spare = page.draft.current, page.draft.spare
    page.draft.spare = ()
    page.begin(Passage(text=" ".join(text.split()), key=("aside",)))
    page.draft.current, page.draft.spare = interrupted, spare


def full_answer(event: ev.OracleAnswered) -> str:
    """An "and" or a "but" with nothing to follow is left hanging, for the player to finish."""
    if event.rider:
        return f"{event.answer} {event.rider}"
    return event.answer + ("..." if "," in event.answer else ".")


@tells
def oracle_answered(page: Page, event: ev.OracleAnswered) -> None:
    asked = f'The oracle is asked "{event.question}"' if event.question else "The oracle is asked"
    twist = f" A twist: {event.twist}" if event.twist else ""
    _aside(page, f"{asked} ({event.likelihood.replace('-', ' ')}): {full_answer(event)}{twist}")


@tells
def prompt_drawn(page: Page, event: ev.PromptDrawn) -> None:
    _aside(page, f"The oracle suggests: {event.line}")


@tells
def noted(page: Page, event: ev.Noted) -> None:
    _aside(page, f"Journal: {event.text}")
